"""All that can be crossed off on a ship's sheet, by the ids that its SVG uses."""

from collections.abc import Iterator
from typing import NamedTuple

from ftsheet.combat.checks.threshold import working_parts
from ftsheet.construction.hull import HOLDS, split_evenly
from ftsheet.construction.ship import Ship
from ftsheet.hardpoint.state import mark_ids
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.tags import Tag

_NOUNS = {"shield-point": "shield point", "ammo": "shot"}


class Box(NamedTuple):
    name: str
    """The same for all the boxes of one track."""
    track: str = ""
    """The id without its number. Empty for a system's icon."""
    kind: str = "system"
    fitting: Fitting | None = None


def boxes_of(ship: Ship) -> dict[str, Box]:
    """In the order that they are marked."""
    if ship.design.hardpoint:
        return dict(_hardpoint_boxes(ship))
    return {**dict(_body(ship)), **dict(_systems(ship)), **dict(_boats(ship))}


def _run(track: str, length: int, name: str, kind: str) -> Iterator[tuple[str, Box]]:
    return ((f"{track}.{number}", Box(name, track, kind)) for number in range(1, length + 1))


def _body(ship: Ship) -> Iterator[tuple[str, Box]]:
    if ship.design.kind != "settlement":
        yield from _run(
            "hull", sum(ship.rows), "biomass" if ship.living else "structure" if ship.design.ground else "hull", "hull"
        )
    for kind, layers in (("void", ship.void), ("armour", ship.armour)):
        for layer, boxes in reversed(list(enumerate(layers, 1))):
            run = list(_run(f"{kind}.{layer}", boxes, kind + f" on layer {layer}" * (len(layers) > 1), kind))
            # Regenerative boxes follow the plain ones on the sheet, but their owner would rather lose them first.
            plain = sum(ship.design.armour[layer - 1 : layer]) * (kind == "armour")
            yield from run[plain:] + run[:plain]


def _systems(ship: Ship) -> Iterator[tuple[str, Box]]:
    for part in working_parts(ship):
        if part.fitting:
            name = _bracketed(part.name) + f" of craft {part.id.split('.')[1]}" * bool(ship.boats)
            if part.tagged(Tag.DRIVE) and part.fitting.rating != 1:
                yield f"{part.id}.hit", Box(f"half the {name.partition(' (')[0].lower()}", fitting=part.fitting)
            yield part.id, Box(name, fitting=part.fitting)
    bays = {unit.id: number for number, unit in enumerate(ship.in_panel("bays"), 1)}
    for unit in ship.units:
        bay = bays.get(unit.id)
        owner = f"in bay {bay}" if bay else f"of {unit.fitting.label or unit.fitting.name.partition(',')[0]}"
        for kind in dict.fromkeys(track.mark for track in unit.tracks):
            name = f"{_NOUNS.get(kind, kind)} {owner}"
            yield from _run(f"{unit.id}.{kind}", len(unit.marks(kind)), name, kind)
        if unit.fitting.spec.panel == "holds" and not unit.parts:
            for number, size in enumerate(filter(None, split_evenly(unit.fitting.rating, HOLDS)), 1):
                yield (
                    f"{unit.id}.{number}",
                    Box(f"{unit.fitting.type.capitalize()} hold of {size}", "", "hold", unit.fitting),
                )
    for row, power in enumerate(ship.generators, 1):
        yield f"power.{row}", Box(f"Generator of {power} power", "", "power", ship.in_panel("power")[0].fitting)


def _bracketed(name: str) -> str:
    """`Damage Shield (4 points)`, as a comma would get lost in a list."""
    head, _, rest = name.partition(", ")
    return f"{head} ({rest})" if rest else head


def _boats(ship: Ship) -> Iterator[tuple[str, Box]]:
    for number, boat in enumerate(ship.boats, 1):
        yield boat.id, Box(f"Craft {number}", kind="boat")
        yield from _run(f"{boat.id}.hit", boat.hits, f"hit on craft {number}", "hit")
    yield from _run("endurance", ship.endurance, "endurance", "endurance")


def _hardpoint_boxes(ship: Ship) -> Iterator[tuple[str, Box]]:
    assert ship.design.hardpoint
    names = {part.id: part.name for part in ship.design.hardpoint.parts}
    for mark in mark_ids(ship.design.hardpoint):
        track = mark.rpartition(".")[0]
        owner, _, kind = track.rpartition(".")
        name = f"{_NOUNS.get(kind, kind)} of {names[owner]}" if owner else kind
        yield mark, Box(name, track, kind) if track else Box(names[mark])
