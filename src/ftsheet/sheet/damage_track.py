"""Void boxes and armour, directly above the hull rows with their stars and threshold numbers."""

from functools import cache
from itertools import zip_longest

from ftsheet.construction.hull import threshold_roll
from ftsheet.construction.ship import Ship
from ftsheet.drawing import geometry
from ftsheet.drawing.arrange import START, cell, layers, row
from ftsheet.drawing.items import BLACK, Block, Figure, Item, Mark, Paint, Path
from ftsheet.sheet.pen import GROUP_GAP, MARK_GAP, Pen, track, track_width
from ftsheet.sheet.symbols import badged, emblem
from ftsheet.source.wording import roll_needed

_THRESHOLD_WIDTH = 4.8
_GENERATOR = 5.6


def hull_width(pen: Pen, ship: Ship) -> float:
    """What the hull rows need if they are not to wrap."""
    return track_width(ship.rows[0], pen.box) + _row_end_width(ship)


def protection_lines(pen: Pen, ship: Ship, width: float) -> list[Block]:
    """The outermost layer is on top. Within a layer the void boxes come first, as they are marked first."""
    lines: list[Block] = []
    by_layer = list(enumerate(zip_longest(ship.void, ship.design.armour, fillvalue=0), 1))
    for layer, (void, armour) in reversed(by_layer):
        runs = [pen.marks("void-box", f"void.{layer}", void), pen.marks("armour-box", f"armour.{layer}", armour)]
        label = [pen.capitals(f"L{layer}", 6, bold=False)] if len(by_layer) > 1 and any(ship.void) else []
        room = width - sum(item.width + GROUP_GAP for item in label)
        parts = [line for run in runs for line in track(run, room)]
        together = row([*parts, *label], GROUP_GAP)
        if parts and together.width <= width and len(by_layer) > 1:
            lines.append(together)
        else:
            lines += [row([part, *label], GROUP_GAP) for part in parts]
    return lines


def void_notes(pen: Pen, ship: Ship, width: float) -> list[Block]:
    """A Void Shield has no generator to lose, so its icon stands only beside its rule."""
    kinds = {unit.fitting.spec.reminder: unit.fitting for unit in ship.in_panel("void")}
    notes = [
        row([emblem(pen, void, _GENERATOR), pen.note(rule, width - _GENERATOR - 1)], 1) for rule, void in kinds.items()
    ]
    return [cell(note, width, across=START) for note in notes]


def hull_lines(pen: Pen, ship: Ship, width: float) -> list[Block]:
    boxes = pen.marks("hull-box", "hull", sum(ship.rows))
    for number in dict.fromkeys(ship.stars):
        boxes[number - 1] = layers(
            pen.mark_shape("hull-box"), crew_star(pen.box), mark=Mark("hull-box", f"hull.{number}")
        )
    lengths = [length for length in ship.rows if length]
    rows = [track(boxes[sum(lengths[:n]) :][:length], width - _row_end_width(ship)) for n, length in enumerate(lengths)]
    longest = rows[0][0].width
    lines: list[Block] = []
    for number, (*wrapped, last) in enumerate(rows, 1):
        end = [_generator(pen, ship, number)] if ship.generators else []
        end += [threshold_label(pen, number)] if number < len(rows) else []
        lines += [*wrapped, row([cell(last, longest, across=START), *end], MARK_GAP + 0.15)]
        if wrapped and number < len(rows):
            lines[-1] = cell(lines[-1], height=lines[-1].height + 1, down=START)
    return lines


def _row_end_width(ship: Ship) -> float:
    return _THRESHOLD_WIDTH + (_GENERATOR + 0.6) * bool(ship.generators) + 0.6


def threshold_label(pen: Pen, row_number: int) -> Item:
    return row([_pointer(), pen.capitals(roll_needed(threshold_roll(row_number)), 7.5)], 0.4)


def _generator(pen: Pen, ship: Ship, row_number: int) -> Item:
    unit, power = ship.in_panel("power")[0], ship.generators[row_number - 1]
    mark = Mark("system", f"power.{row_number}", unit.fitting.type, f"Generator of {power} power")
    icon = badged(pen, unit.fitting.spec.icon or "power-generator", str(power), _GENERATOR)
    return layers(icon, mark=mark)


@cache
def _pointer() -> Figure:
    return Figure(1, 1.6, (Path(geometry.polygon([(0, 0.8), (1, 0), (1, 1.6)]), Paint(None, BLACK)),))


@cache
def crew_star(box: float) -> Figure:
    size = 0.68 * box
    # A five-pointed star looks centred when it sits a little low.
    steps = tuple(
        (step, (*numbers[:1], *(y + 0.04 * size for y in numbers[1:]))) for step, numbers in geometry.star(size)
    )
    return Figure(size, size, (Path(steps, Paint(None, BLACK)),))
