"""A key to just the icons and marks that a book's sheets use."""

from collections.abc import Iterator, Sequence

from ftsheet.book.flow import Flow
from ftsheet.book.plugin_hooks import designs_by_plugin
from ftsheet.construction.price_list import general_name
from ftsheet.construction.ship import Ship
from ftsheet.drawing.arrange import START, cell, column, layers, row
from ftsheet.drawing.items import Block, Item
from ftsheet.rules.fitting import Fitting
from ftsheet.sheet.damage_track import crew_star, threshold_label
from ftsheet.sheet.pen import REGENERATIVE, Pen
from ftsheet.sheet.symbols import arc_ring, badged, emblem

_PICTURE = 10.0
_LEAST_WIDTH, _GAP = 58.0, 4.0

_TRACKS = {
    "shield-point": ("Shield point", "Marked as its generator absorbs damage."),
    "craft": ("Fighter", "One craft of a group."),
    "endurance": ("Endurance", "One for each turn of combat, or for a second move."),
    "heat": ("Heat", "Marked as it builds up."),
    "salvo": ("Shot", "A salvo, or a one-shot weapon's load. Cross it off when fired."),
    "salvo-er": ("Extended-range salvo", "Reaches 36 mu."),
    "salvo-two-stage": ("Two-stage salvo", "Flies 16 to 24 mu on each of two turns."),
    "boarding-round": ("Boarding torpedo", "Cross it off when fired."),
    "rocket": ("Rocket", "Cross it off when fired."),
    "gunboat": ("Gunboat", "One boat of a squadron."),
    "mine": ("Mine", "Cross it off when laid."),
}

_Entry = tuple[Item, str, str]


def add_legend(flow: Flow, classes: Sequence[Ship]) -> None:
    flow.heading("Legend", "legend")
    across = max(1, int((flow.width + _GAP) / (_LEAST_WIDTH + _GAP)))
    width = (flow.width + _GAP) / across - _GAP
    others = [
        entry for hooks, designs in designs_by_plugin(classes) for entry in hooks.legend_entries(flow.pen, designs)
    ]
    entries = {
        name: (picture, name, text)
        for picture, name, text in (*_systems(flow.pen, classes), *_marks(flow.pen, classes), *others)
    }
    blocks = [_entry(flow.pen, entry, width) for entry in entries.values()]
    for start in range(0, len(blocks), across):
        flow.add(row(blocks[start : start + across], _GAP, START), 2)


def _entry(pen: Pen, entry: _Entry, width: float) -> Block:
    picture, name, text = entry
    room = width - _PICTURE - 1.5
    words = column(
        [*pen.typeface.wrapped(name, 7.5, room, bold=True), *pen.typeface.wrapped(text, 6.5, room)], 0.1, width=room
    )
    return row([cell(picture, _PICTURE, 7), words], 1.5, START)


def _systems(pen: Pen, classes: Sequence[Ship]) -> Iterator[_Entry]:
    order = (
        "weapons",
        "magazines",
        "systems",
        "bays",
        "holds",
        "shields",
        "emitters",
        "void",
        "power",
        "drives",
        "core",
        "hull",
    )
    units = [(unit, ship) for ship in classes for unit in ship.units if unit.fitting.spec.panel in order]
    units = [(unit, ship) for unit, ship in units if not ship.boats or unit.mass]
    seen = set()
    for unit, ship in sorted(units, key=lambda pair: order.index(pair[0].fitting.spec.panel)):
        fitting = unit.fitting
        name = _name(fitting, ship) + " (small craft)" * bool(ship.boats)
        if name not in seen:
            seen.add(name)
            yield emblem(pen, fitting, 7, mass=unit.mass), name, fitting.spec.summary


def _name(fitting: Fitting, ship: Ship) -> str:
    entry = ship.design.catalogue.systems[fitting.type]
    return general_name(entry["name"] if fitting.spec.icon == entry.get("icon", "") else fitting.spec.name)


def _marks(pen: Pen, classes: Sequence[Ship]) -> Iterator[_Entry]:
    mounts = [unit.fitting for ship in classes for unit in ship.units if unit.fitting.arcs]
    if mounts:
        yield (
            arc_ring(("FP", "F", "FS"), (), False, pen.tint),
            "Arcs",
            "The arcs that it covers are drawn. The bow is up.",
        )
    if any(mount.weak_arcs for mount in mounts):
        yield (
            arc_ring(("F",), ("FP", "FS"), False, pen.tint),
            "Weak arcs",
            "Through a shallow arc it fires a class lower.",
        )
    if any(mount.fixed for mount in mounts):
        yield arc_ring(("F",), (), True, pen.tint), "Fixed mount", "It fires only in a wedge of 30°."
    tracks = dict.fromkeys((t.mark, t.icon) for ship in classes for unit in ship.units for t in unit.tracks)
    for mark, icon in tracks:
        yield pen.mark_shape(mark, icon), *(_TRACKS.get(icon) or _TRACKS.get(mark) or _TRACKS["salvo"])
    if any(any(ship.void) for ship in classes):
        yield (
            pen.mark_shape("void-box"),
            "Void-shield box",
            "Armour that damage control can repair. Marked first in its layer.",
        )
    if any(ship.design.armour for ship in classes):
        yield pen.mark_shape("armour-box"), "Armour", "The outermost layer is on top. It is never repaired."
    if any(ship.in_panel("regenerative") for ship in classes):
        yield (
            pen.mark_shape("armour-box", REGENERATIVE),
            "Regenerative armour",
            "A lost box returns on 5+ each turn, and is gone for good on a 1.",
        )
    if any(ship.design.kind == "base" for ship in classes):
        yield (
            badged(pen, "hardening", "1", 7),
            "Hardening",
            "Each level blunts a nuclear strike, however much armour is lost.",
        )
    if any(ship.boats for ship in classes):
        yield pen.icon("gunboat", 7), "Small craft", "Its boxes are hits from fighters and point defence."
        yield pen.mark_shape("endurance"), *_TRACKS["endurance"]
    if not any(len(ship.rows) > 1 for ship in classes):
        return
    yield pen.mark_shape("hull-box"), "Hull box", "Cross off from the left, top row first. The last destroys the ship."
    if any(ship.stars for ship in classes):
        yield (
            layers(pen.mark_shape("hull-box"), crew_star(pen.box)),
            "Crew",
            "A damage control party, lost with its box.",
        )
    yield threshold_label(pen, 2), "Threshold", "When the row is gone, each system fails on this roll."
