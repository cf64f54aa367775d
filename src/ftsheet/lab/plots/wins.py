"""The picture of a simulation: each side's wins with their margin, and its strength turn by turn."""

from collections.abc import Sequence

from ftsheet.drawing.arrange import END, START, column
from ftsheet.drawing.colours import GREY, PALE
from ftsheet.drawing.shapes import Block, Disc, Paint
from ftsheet.drawing.typeface import Typeface
from ftsheet.lab.plots.canvas import (
    AXIS,
    GRID,
    LOOKS,
    SMALL_SIZE,
    TEXT_SIZE,
    WIDTH,
    Canvas,
    add_heading,
    choose_ticks,
    make_page,
    note_unused,
    wrap_text,
)
from ftsheet.lab.simulation import SideResult, Simulation
from ftsheet.lab.wording import describe_run, name_winner

_NAMES, _FIGURES = 48.0, 30.0
"""The widths to the left and to the right of the bars."""
_ROW, _BAR = 12.0, 7.0
_AXIS_LABELS = 5.0
_CURVES_LEFT, _CURVES_RIGHT, _CURVES_TOP, _CURVES_HEIGHT = 11.0, 42.0, 2.0, 56.0
_DOT = 1.9
_SETTLED = 0.015
"""The chart of strength ends once each side is within this share of its final hull."""
_QUARTERS = (0, 0.25, 0.5, 0.75, 1)


def name_match(result: Simulation) -> str:
    """Return the title of a simulation's pictures."""
    return " against ".join(side.name for side in result.sides)


def draw_simulation(typeface: Typeface, result: Simulation) -> Block:
    """Draw the whole page."""
    first, second = result.sides
    wins = "The true chance is within the black line, 19 times in 20."
    strength = "The share of its hull that each side has in action, on average over all battles, lost ones included."
    charts = [
        add_heading(typeface, "Battles won", wins, _draw_wins(typeface, result)),
        add_heading(typeface, "Strength by turn", strength, _draw_strength(typeface, result.sides)),
    ]
    summary = f"{name_winner(result)} A battle lasts {result.turns_mean:.1f} turns on average."
    notes = [f"ftsheet simulate: {describe_run(result.settings)}.", *note_unused((*first.unused, *second.unused))]
    return make_page(typeface, name_match(result), summary, charts, notes)


def _draw_wins(typeface: Typeface, result: Simulation) -> Block:
    def locate(share: float) -> float:
        return _NAMES + (WIDTH - _NAMES - _FIGURES) * min(1, max(0, share))

    names = [
        column(
            [
                wrap_text(typeface, side.name, TEXT_SIZE, _NAMES - 3, bold=True, colour=look.colour),
                typeface.text(f"{side.npv:,} NPV, {side.cpv:,} CPV", SMALL_SIZE, colour=GREY),
            ]
        )
        for side, look in zip(result.sides, LOOKS, strict=True)
    ]
    pitch = max(_ROW, *(name.height + 2 for name in names))
    bottom = 2 * pitch + _BAR
    canvas = Canvas(WIDTH, bottom + _AXIS_LABELS)
    for share in _QUARTERS:
        canvas.add_line([(locate(share), 0), (locate(share), bottom)], AXIS if share in (0, 0.5) else GRID)
        canvas.place(typeface.text(f"{share:.0%}", SMALL_SIZE, colour=GREY), locate(share), bottom + 1, down=START)
    figures_end = WIDTH - 11
    for place, (side, look) in enumerate(zip(result.sides, LOOKS, strict=True)):
        y = pitch * (place + 0.5)
        canvas.place(names[place], 0, y, START)
        canvas.add_bar(locate(0), locate(side.p_win), y, _BAR, Paint(look.colour, look.fill, 0.4))
        canvas.add_whisker(locate(side.p_win - side.margin), locate(side.p_win + side.margin), y)
        canvas.place(typeface.text(f"{side.p_win:.1%}", 13, bold=True, align=END), figures_end, y, END)
        canvas.place(typeface.text(f"± {100 * side.margin:.1f}", TEXT_SIZE, colour=GREY), figures_end + 1.5, y, START)
    y = 2 * pitch + _BAR / 2
    canvas.place(typeface.text("Draws", TEXT_SIZE, colour=GREY), 0, y, START)
    canvas.add_bar(locate(0), locate(result.p_draw), y, _BAR / 2, Paint(None, PALE))
    canvas.place(typeface.text(f"{result.p_draw:.1%}", TEXT_SIZE, colour=GREY, align=END), figures_end, y, END)
    return canvas.finish()


def _draw_strength(typeface: Typeface, sides: Sequence[SideResult]) -> Block:
    curves = [[hull / side.hull for hull in side.hull_by_turn] for side in sides]
    moving = [turn for curve in curves for turn, share in enumerate(curve) if abs(share - curve[-1]) > _SETTLED]
    turns = choose_ticks(0, max(moving, default=0) + 1)
    right, bottom = WIDTH - _CURVES_RIGHT, _CURVES_TOP + _CURVES_HEIGHT

    def locate(turn: int, share: float) -> tuple[float, float]:
        return _CURVES_LEFT + (right - _CURVES_LEFT) * turn / turns[-1], bottom - _CURVES_HEIGHT * share

    canvas = Canvas(WIDTH, bottom + _AXIS_LABELS + 1)
    for share in _QUARTERS:
        x, y = locate(0, share)
        canvas.add_line([(x, y), (right, y)], GRID if share else AXIS)
        canvas.place(typeface.text(f"{share:.0%}", SMALL_SIZE, colour=GREY, align=END), x - 2, y, END)
    for turn in turns:
        label = typeface.text(str(turn) if turn else "Start", SMALL_SIZE, colour=GREY)
        canvas.place(label, locate(turn, 0)[0], bottom + 2, down=START)
    for curve, look in zip(curves, LOOKS, strict=True):
        points = [locate(turn, curve[min(turn, len(curve) - 1)]) for turn in range(turns[-1] + 1)]
        canvas.add_line(points, Paint(look.colour, weight=0.7, dash=look.dash))
        for x, y in points[:: turns.step]:
            canvas.place(Disc(_DOT, _DOT, Paint(look.colour, look.fill, 0.35)), x, y)
    stronger, weaker = sorted((0, 1), key=lambda place: -curves[place][-1])
    labels = [
        wrap_text(
            typeface, f"{side.name}, {curve[-1]:.0%}", TEXT_SIZE, _CURVES_RIGHT - 3, bold=True, colour=look.colour
        )
        for side, curve, look in zip(sides, curves, LOOKS, strict=True)
    ]
    upper, lower = (locate(0, curves[place][-1])[1] for place in (stronger, weaker))
    overlap = max(0, (labels[0].height + labels[1].height) / 2 + 0.5 - (lower - upper))
    canvas.place(labels[stronger], right + 3, upper - overlap / 2, START)
    canvas.place(labels[weaker], right + 3, lower + overlap / 2, START)
    return canvas.finish()
