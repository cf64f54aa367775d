"""Fire control, defences and other equipment; bays with their fighters; holds."""

from collections import Counter
from itertools import groupby

from ftsheet.construction.hull import HOLDS, split_evenly
from ftsheet.construction.ship import Ship
from ftsheet.construction.units import Unit
from ftsheet.drawing.arrange import CENTRE, START, column, fill_lines, flow, layers, row
from ftsheet.drawing.items import GREY, Block, Item, Mark
from ftsheet.drawing.typeface import SMALLEST
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.tags import Tag
from ftsheet.sheet.pen import GAP, MARK_GAP, Pen
from ftsheet.sheet.symbols import emblem, icons_of, symbols_of, system_mark, track_marks
from ftsheet.sheet.weapons import is_in_turret

_LIKE_GAP = 0.7
_UNLIKE_GAP = 2.2
_TOKEN_GAP = 0.25
_BAY_ICON = 7.0
_HOLD = 8.4
_WORD_GAP = 0.6
BOAT_NAMES = {"pds": "PDS", "ads": "ADS", "mkp": "MKP", "k_gun": "K-gun"}


def system_bands(pen: Pen, ship: Ship, width: float) -> list[Block]:
    """Like systems sit together: fire control first, point defence last."""
    units = [unit for unit in ship.in_panel("systems") if not is_in_turret(ship, unit)]
    first_named = list(dict.fromkeys(unit.fitting.type for unit in units))

    def order(unit: Unit) -> tuple[bool, bool, int]:
        fitting = unit.fitting
        return not fitting.tagged(Tag.FIRECON), bool(fitting.spec.point_defence), first_named.index(fitting.type)

    groups = [
        [symbol for unit in alike for symbol in symbols_of(pen, unit, width)]
        for _, alike in groupby(sorted(units, key=order), order)
    ]
    together = flow(
        [line for group in groups for line in flow(group, width, _LIKE_GAP, START)], width, _UNLIKE_GAP, START
    )
    if len(together) <= 1:
        return together
    return min(together, flow([symbol for group in groups for symbol in group], width, _LIKE_GAP, START), key=len)


def bay_bands(pen: Pen, ship: Ship, width: float) -> list[Block]:
    units = ship.in_panel("bays")
    bands = flow([_bay(pen, unit, number, width) for number, unit in enumerate(units, 1)], width, GAP, START)
    design = ship.design
    carried = [f"{craft.number}× {craft.name.lower()}" for craft in design.craft if craft.spec.stowed == "mass"]
    aboard = Counter(e.design.class_name for e in design.carried for _ in range(e.number * e.design.group))
    carried += [f"{number}× {name}" for name, number in aboard.items()]
    if carried:
        bands += [row([line]) for line in pen.typeface.wrapped(f"Carries {'; '.join(carried)}", SMALLEST, width)]
    return bands


def hold_bands(pen: Pen, ship: Ship, width: float) -> list[Block]:
    return flow(
        [line for unit in ship.in_panel("holds") for line in _holds(pen, unit, width)], width, _UNLIKE_GAP, START
    )


def _bay(pen: Pen, unit: Unit, number: int, width: float) -> Item:
    if not unit.tracks:
        empty = "empty" if unit.fitting.spec.holds in ("fighters", "gunboats") else ""
        return row(symbols_of(pen, unit, width, _BAY_ICON + 1, empty), _LIKE_GAP)
    icon = icons_of(pen, unit, _BAY_ICON)[0]
    if unit.load and unit.parts and unit.load.spec.badge:
        icon = layers(emblem(pen, unit.fitting, _BAY_ICON, unit.load.spec.badge), mark=system_mark(unit, unit.id))
    endurance = [pen.lettered(mark, str(n)) for n, mark in enumerate(track_marks(pen, unit, ("endurance",)), 1)]
    room = width - icon.width - MARK_GAP
    lines = [
        row(line, _TOKEN_GAP)
        for marks in (track_marks(pen, unit, ("craft",)), endurance + track_marks(pen, unit, ("ammo",)))
        for line in fill_lines(marks, room, _TOKEN_GAP)
    ]
    body = row([icon, column(lines, 0.35)], MARK_GAP)
    name = unit.fitting.label or (unit.load.label or unit.load.name if unit.load else "Drones")
    title = ", ".join(filter(None, (f"{number}: {name}", unit.fitting.size)))
    caption = pen.typeface.wrapped(title, SMALLEST, body.width, colour=GREY)
    return column([*caption, body, *_boat_lines(pen, unit.load, body.width)], 0.1)


def _boat_lines(pen: Pen, load: Fitting | None, width: float) -> list[Block]:
    """A squadron lists its boats in the order of their marks, never parting a count from its name."""
    if not load or not load.spec.armament:
        return []
    boats = [f"{load.settings[b]} {BOAT_NAMES.get(b, b)}" for b, _ in load.spec.armament if load.settings[b]]
    *first, last = boats + [f"ECM {load.settings['ecm']}"] * bool(load.settings.get("ecm")) or [""]
    words = [pen.text(text, SMALLEST) for text in (*(f"{boat}," for boat in first), last)]
    return [row(line, _WORD_GAP) for line in fill_lines(words, width, _WORD_GAP)]


def _holds(pen: Pen, unit: Unit, width: float) -> list[Block]:
    """Space is split into four holds, each showing its own size, unless it checks as one system."""
    fitting = unit.fitting
    holds: list[Item] = []
    sizes = [fitting.capacity] if unit.parts else filter(None, split_evenly(fitting.rating, HOLDS))
    for number, size in enumerate(sizes, 1):
        letter = pen.capitals(fitting.spec.badge or "H", SMALLEST, bold=False)
        label = column([letter, pen.capitals(str(size), 8 if size < 1000 else 7)], 1, CENTRE)
        mark = Mark(
            "system",
            unit.id if unit.parts else f"{unit.id}.{number}",
            fitting.type,
            f"{fitting.label or fitting.type} hold of {size}",
        )
        holds.append(layers(pen.icon(fitting.spec.icon or "hold", _HOLD), label, mark=mark))
    lines = flow(holds, width, MARK_GAP)
    if words := ", ".join(filter(None, (fitting.label, fitting.size))):
        lines[-1] = column([lines[-1], pen.note(words, max(lines[-1].width, 20))], 0.3, CENTRE)
    return lines
