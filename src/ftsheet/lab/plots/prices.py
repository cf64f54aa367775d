"""The picture of what systems are worth: for each enemy, a bar of each one's worth beside a mark of its price."""

from collections.abc import Sequence

from ftsheet.drawing.arrange import END, START, column, row
from ftsheet.drawing.colours import BLACK, GREY, mix_with_white
from ftsheet.drawing.geometry import polygon
from ftsheet.drawing.shapes import Block, Paint, PaintedPath
from ftsheet.drawing.typeface import Typeface
from ftsheet.lab.plots.canvas import (
    AXIS,
    GRID,
    LOOKS,
    SMALL_SIZE,
    TEXT_SIZE,
    WIDTH,
    Canvas,
    choose_ticks,
    make_page,
    note_unused,
    wrap_text,
)
from ftsheet.lab.wording import describe_equivalent, describe_run
from ftsheet.lab.worth import SystemWorth, Worth

_NAMES, _FIGURES = 50.0, 38.0
"""The widths to the left and to the right of the bars."""
_WORTH_BAR, _PRICE_BAR = 3.8, 1.5
_WORTH = Paint(LOOKS[0].colour, mix_with_white(LOOKS[0].colour, 0.3), 0.3)
_BY_MASS, _BY_POINTS = Paint(BLACK, BLACK, 0.2), Paint(BLACK, "#ffffff", 0.3)
_MARK = 1.15
_AXIS_LABELS = 9.0


def name_worth(result: Worth) -> str:
    """Return the title of the picture."""
    return f"What is it worth, added to {result.design}?"


def draw_worth(typeface: Typeface, result: Worth) -> Block:
    """Draw the whole page. Every enemy's chart has the same scale."""
    figures = [0.0]
    for each in result.results:
        figures += [each.armour_for_mass, each.armour_for_points, _find_bar(each)]
    # One wide margin is not to squeeze every bar.
    reach = max(1, (max(figures) - min(figures)) / 4)
    least, most = min(figures) - reach, max(figures) + reach
    figures += [min(most, max(least, end)) for each in result.results for end in _find_span(each)]
    ticks = choose_ticks(min(figures), max(figures))
    parts = [_draw_key(typeface)]
    for enemy, name in {each.against: each.against_name for each in result.results}.items():
        ranked = sorted((each for each in result.results if each.against == enemy), key=lambda each: -_find_bar(each))
        heading = wrap_text(typeface, f"Against {name}", 11, bold=True)
        parts.append(column([heading, _draw_bars(typeface, ranked, ticks)], gap=2))
    summary = "A system is cheap if all of its margin is past both marks, and dear if it is short of both."
    notes = [f"ftsheet worth: {describe_run(result.settings, ' for each fit')}.", *note_unused(result.unused)]
    return make_page(typeface, name_worth(result), summary, parts, notes)


def _find_bar(worth: SystemWorth) -> float:
    """Return the length of a system's bar: its worth, or the least that it is worth if no more is known."""
    return worth.armour_equivalent if worth.is_bounded else max(0, worth.armour_equivalent - worth.margin)


def _find_span(worth: SystemWorth) -> tuple[float, float]:
    margin = worth.margin if worth.is_bounded else 0
    return _find_bar(worth) - margin, _find_bar(worth) + margin


def _draw_bars(typeface: Typeface, results: Sequence[SystemWorth], ticks: range) -> Block:
    def locate(boxes: float) -> float:
        return _NAMES + (WIDTH - _NAMES - _FIGURES) * (boxes - ticks[0]) / (ticks[-1] - ticks[0])

    names = [
        column(
            [
                wrap_text(typeface, each.system, TEXT_SIZE, _NAMES - 3, bold=True),
                typeface.text(f"{each.mass:g} mass, {each.points} points", SMALL_SIZE, colour=GREY),
            ]
        )
        for each in results
    ]
    bottom = sum(name.height + 3 for name in names)
    canvas = Canvas(WIDTH, bottom + _AXIS_LABELS)
    for tick in ticks:
        canvas.add_line([(locate(tick), 0), (locate(tick), bottom)], GRID if tick else AXIS)
        canvas.place(typeface.text(str(tick), SMALL_SIZE, colour=GREY), locate(tick), bottom + 1, down=START)
    unit = typeface.text("Boxes of plain armour", SMALL_SIZE, colour=GREY)
    canvas.place(unit, (locate(ticks[0]) + locate(ticks[-1])) / 2, canvas.height, down=END)
    top = 0.0
    for each, name in zip(results, names, strict=True):
        y = top + (name.height + 3) / 2
        top += name.height + 3
        canvas.place(name, 0, y, START)
        bar_y, end = y - 1.2, locate(_find_bar(each))
        canvas.add_bar(locate(0), end, bar_y, _WORTH_BAR, _WORTH)
        if each.is_bounded:
            least, most = _find_span(each)
            canvas.add_whisker(locate(least), locate(most), bar_y, locate(ticks[0]), locate(ticks[-1]))
        elif _find_bar(each):
            arrow = polygon([(end, bar_y - _WORTH_BAR / 2), (end + 2.5, bar_y), (end, bar_y + _WORTH_BAR / 2)])
            canvas.add_paths([PaintedPath(arrow, _WORTH)])
        price_y = bar_y + _WORTH_BAR / 2 + _PRICE_BAR
        _add_price_mark(canvas, locate(each.armour_for_points), price_y, _BY_POINTS, 1.35 * _MARK)
        _add_price_mark(canvas, locate(each.armour_for_mass), price_y, _BY_MASS, _MARK)
        figure, margin = (str(words) for words in describe_equivalent(each))
        words = [typeface.text(figure, 11, bold=True), typeface.text(margin, SMALL_SIZE, colour=GREY)]
        canvas.place(row(words, gap=1), WIDTH - _FIGURES + 4, y, START)
        is_settled = each.verdict in ("cheap", "dear")
        verdict = typeface.text(each.verdict, TEXT_SIZE, bold=is_settled, colour=BLACK if is_settled else GREY)
        canvas.place(verdict._replace(align=END), WIDTH, y, END)
    return canvas.finish()


def _add_price_mark(canvas: Canvas, x: float, y: float, paint: Paint, size: float) -> None:
    canvas.add_paths([PaintedPath(polygon([(x, y - size), (x + size, y + size), (x - size, y + size)]), paint)])


def _draw_key(typeface: Typeface) -> Block:
    bar, by_mass, by_points = Canvas(10, 4), Canvas(3, 4), Canvas(3, 4)
    bar.add_bar(0, 7, 2, _WORTH_BAR, _WORTH)
    bar.add_whisker(4.5, 9.5, 2)
    _add_price_mark(by_mass, 1.5, 2, _BY_MASS, _MARK)
    _add_price_mark(by_points, 1.5, 2, _BY_POINTS, 1.35 * _MARK)
    entries = (
        (bar, "Armour that does as well, with a 95% margin"),
        (by_mass, "Armour of the same mass"),
        (by_points, "Armour of the same points"),
    )
    return row([row([mark.finish(), typeface.text(words, SMALL_SIZE)], gap=1.5) for mark, words in entries], gap=7)
