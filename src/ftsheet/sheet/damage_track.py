"""Void boxes and armour, directly above the hull rows with their stars and threshold numbers."""

from collections import Counter
from functools import cache
from itertools import zip_longest

from ftsheet.construction.hull import stealth_rows, threshold_roll
from ftsheet.construction.ship import Ship
from ftsheet.drawing import geometry
from ftsheet.drawing.arrange import START, cell, layers, row
from ftsheet.drawing.items import BLACK, Block, Figure, Item, Mark, Paint, Path
from ftsheet.messages.english import roll_needed
from ftsheet.sheet.pen import GROUP_GAP, MARK_GAP, REGENERATIVE, TOKEN, Pen, track, track_width
from ftsheet.sheet.symbols import badged, emblem

_THRESHOLD_WIDTH = 4.8
_GENERATOR = 5.6


def hull_width(pen: Pen, ship: Ship) -> float:
    """What the hull rows need if they are not to wrap."""
    return track_width(ship.rows[0], pen.box) + _row_end_width(ship)


def protection_lines(pen: Pen, ship: Ship, width: float) -> list[Block]:
    """The outermost layer is on top. Within a layer the void boxes come first, as they are marked first."""
    lines: list[Block] = []
    by_layer = list(enumerate(zip_longest(ship.void, ship.design.armour, ship.armour, fillvalue=0), 1))
    for layer, (void, plain, armour) in reversed(by_layer):
        circles = pen.marks("armour-box", f"armour.{layer}", plain)
        diamonds = pen.marks("armour-box", f"armour.{layer}", armour - plain, REGENERATIVE, first=plain + 1)
        runs = [pen.marks("void-box", f"void.{layer}", void), circles + diamonds]
        label = [pen.capitals(f"L{layer}", 6, bold=False)] if len(by_layer) > 1 and any(ship.void) else []
        room = width - sum(item.width + GROUP_GAP for item in label)
        if ship.design.kind == "base":
            # Each row of armour that is as long as one of structure is a level of hardening.
            columns = ship.rows[0]
            runs = [runs[0], *[runs[1][start : start + columns] for start in range(0, armour, columns)]]
        parts = [line for run in runs for line in track(run, room)]
        together = row([*parts, *label], GROUP_GAP)
        if parts and together.width <= width and len(by_layer) > 1:
            lines.append(together)
        else:
            lines += [row([part, *label], GROUP_GAP) for part in parts]
    return lines


def notes(pen: Pen, ship: Ship, width: float) -> list[Block]:
    """A Void Shield or a stealth hull has nothing to knock out, so its icon stands only beside its rule."""
    kinds = {unit.fitting.spec.reminder: unit.fitting for unit in (*ship.in_panel("void"), *ship.in_panel("hull"))}
    notes = [
        row([emblem(pen, void, _GENERATOR), pen.note(rule, width - _GENERATOR - 1)], 1) for rule, void in kinds.items()
    ]
    return [cell(note, width, across=START) for note in notes]


def hull_lines(pen: Pen, ship: Ship, width: float) -> list[Block]:
    boxes = pen.marks("hull-box", "hull", sum(ship.rows))
    for number, stars in Counter(ship.stars).items():
        crew = crew_star(pen.box) if stars == 1 else _several_stars(pen, stars)
        boxes[number - 1] = layers(pen.mark_shape("hull-box"), crew, mark=Mark("hull-box", f"hull.{number}"))
    stealthy = {row: unit for unit in ship.in_panel("hull") for row in stealth_rows(unit.fitting.rating)}
    lengths = [length for length in ship.rows if length]
    rows = [track(boxes[sum(lengths[:n]) :][:length], width - _row_end_width(ship)) for n, length in enumerate(lengths)]
    longest = rows[0][0].width
    lines: list[Block] = []
    for number, (*wrapped, last) in enumerate(rows, 1):
        end = [_generator(pen, ship, number)] if ship.generators else []
        end += [threshold_label(pen, number)] if number < len(rows) else []
        end += [emblem(pen, stealthy[number].fitting, TOKEN)] if number in stealthy else []
        lines += [*wrapped, row([cell(last, longest, across=START), *end], MARK_GAP + 0.15)]
        if wrapped and number < len(rows):
            lines[-1] = cell(lines[-1], height=lines[-1].height + 1, down=START)
    return lines


def _several_stars(pen: Pen, stars: int) -> Item:
    """A number, with a small star at its shoulder."""
    digit = pen.capitals(str(stars), 6)
    return row([digit, crew_star(min(2.4, (pen.box - 0.4 - digit.width) / 0.68))] if stars < 10 else [digit], 0, START)


def _row_end_width(ship: Ship) -> float:
    return (
        _THRESHOLD_WIDTH
        + (_GENERATOR + 0.6) * bool(ship.generators)
        + (TOKEN + 0.6) * bool(ship.in_panel("hull"))
        + 0.6
    )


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
