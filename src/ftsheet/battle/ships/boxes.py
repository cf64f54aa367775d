"""All that can be crossed off on a Full Thrust ship's sheet, by the ids that its SVG uses.

A track is a numbered run of boxes, such as `hull.1` to `hull.30`. A system is one icon, such as `firecon.2`.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ftsheet.combat.checks.parts import list_working_parts, name_part
from ftsheet.construction.ship import Ship
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.hull import HOLDS, split_evenly

_NOUNS = {"shield-point": "shield point", "ammo": "shot"}
_PLURALS = {"shield-point": "shield points", "ammo": "shots", "hit": "hits"}
LOST_WITH_A_ROW = ("hold", "power")
"""The kinds of box that are lost when a row of hull boxes is, and that come back with it."""


class Box(NamedTuple):
    """One thing that can be crossed off."""

    name: str
    """The same for all the boxes of one track."""
    track: str = ""
    """The id without its number. Empty for a system's icon."""
    kind: str = "system"
    """`system`, `hold`, `power` or `boat` for an icon; else what its track counts, such as `hull` or `ammo`."""
    fitting: Fitting | None = None
    plural: str = ""
    """What several boxes of its track are called, if that is not its `name`."""


_Boxes = Iterator[tuple[str, Box]]


def list_full_thrust_boxes(ship: Ship) -> dict[str, Box]:
    """Return a ship's boxes by id, in the order that they are marked."""
    return dict([*_hull(ship), *_layers(ship), *_systems(ship), *_system_tracks(ship), *_power(ship), *_boats(ship)])


def track_noun(kind: str) -> str:
    """Return what one box of a kind of track is called."""
    return _NOUNS.get(kind, kind)


def make_owned_box(track: str, kind: str, owner: str) -> Box:
    """Return a box of a track that belongs to something, which `owner` names in words such as `in bay 2`."""
    noun = track_noun(kind)
    return Box(f"{noun} {owner}", track, kind, plural=f"{_PLURALS.get(kind, noun)} {owner}")


def _track(track: str, length: int, name: str, kind: str) -> _Boxes:
    return _numbered(Box(name, track, kind), length)


def _numbered(box: Box, length: int) -> _Boxes:
    return ((f"{box.track}.{number}", box) for number in range(1, length + 1))


def _hull(ship: Ship) -> _Boxes:
    if ship.design.kind == "settlement":
        return
    name = "hull"
    if ship.living:
        name = "biomass"
    elif ship.design.ground:
        name = "structure"
    yield from _track("hull", sum(ship.rows), name, "hull")


def _layers(ship: Ship) -> _Boxes:
    """Yield the void boxes and then the armour, each from its outermost layer."""
    for kind, layers in (("void", ship.void), ("armour", ship.armour)):
        for layer in range(len(layers), 0, -1):
            name = f"{kind} on layer {layer}" if len(layers) > 1 else kind
            boxes = list(_track(f"{kind}.{layer}", layers[layer - 1], name, kind))
            # Regenerative boxes follow the plain ones on the sheet, but their owner would rather lose them first.
            plain = count_plain_armour(ship, layer) if kind == "armour" else 0
            yield from boxes[plain:] + boxes[:plain]


def count_plain_armour(ship: Ship, layer: int) -> int:
    """Return how many boxes of an armour layer, counted from 1, are not regenerative."""
    return ship.design.armour[layer - 1] if layer <= len(ship.design.armour) else 0


def _systems(ship: Ship) -> _Boxes:
    names = {part: name_part(unit, unit.fitting.name_in_list) for unit in ship.units for part in unit.parts}
    for part in list_working_parts(ship):
        if not part.fitting:
            continue
        name = names[part.id]
        if ship.boats:
            name += f" of craft {part.id.split('.')[1]}"
        if part.failures_to_lose > 1:
            drive = part.fitting.label or part.fitting.short_name
            yield f"{part.id}.hit", Box(f"half the {drive.lower()}", fitting=part.fitting)
        yield part.id, Box(name, fitting=part.fitting)


def _system_tracks(ship: Ship) -> _Boxes:
    """Yield the boxes that belong to a system: its shots, shield points, craft or holds."""
    bays = {unit.id: number for number, unit in enumerate(ship.in_panel("bays"), 1)}
    for unit in ship.units:
        fitting = unit.fitting
        for kind in dict.fromkeys(track.mark for track in unit.tracks):
            owner = f"in bay {bays[unit.id]}" if unit.id in bays else f"of {fitting.label or fitting.short_name}"
            yield from _numbered(make_owned_box(f"{unit.id}.{kind}", kind, owner), len(unit.marks(kind)))
        if fitting.spec.panel == "holds" and not unit.parts:
            for number, size in enumerate(filter(None, split_evenly(fitting.rating, HOLDS)), 1):
                yield f"{unit.id}.{number}", Box(f"{fitting.type.capitalize()} hold of {size}", "", "hold", fitting)


def _power(ship: Ship) -> _Boxes:
    for row, power in enumerate(ship.generators, 1):
        yield f"power.{row}", Box(f"Generator of {power} power", "", "power", ship.in_panel("power")[0].fitting)


def _boats(ship: Ship) -> _Boxes:
    for number, boat in enumerate(ship.boats, 1):
        yield boat.id, Box(f"Craft {number}", kind="boat")
        yield from _numbered(make_owned_box(f"{boat.id}.hit", "hit", f"on craft {number}"), boat.hits)
    yield from _track("endurance", ship.endurance, "endurance", "endurance")


def count_whole_hull(ship: Ship) -> int:
    """Return an undamaged ship's hull boxes, or the hits of a group of small craft."""
    return sum(ship.rows) or sum(boat.hits for boat in ship.boats)
