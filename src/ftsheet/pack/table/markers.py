"""Counts the markers that a ship can put on the table."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from ftsheet.construction.ship import Ship
from ftsheet.construction.units import Unit
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.tags import Tag

MarkerKind = Literal["group", "salvo", "missile", "bolt", "mine"]

COUNTING_RULE = (
    "There is a marker for each fighter group and gunboat squadron aboard, for each salvo, missile and mine carried, "
    "and for each drone womb and bolt launcher. The markers of wombs and launchers are used again and again."
)

_ROUNDS: dict[str, tuple[MarkerKind, str]] = {
    "salvo": ("salvo", "Salvo"),
    "salvo-er": ("salvo", "Salvo, ER"),
    "salvo-two-stage": ("salvo", "Salvo, two-stage"),
    "mine": ("mine", "Mine"),
}
"""What is in a magazine or a minelayer, by the icon of its track."""
_MARKER_ICONS = {"smr": "salvo", "smr-er": "salvo-er", "smr-two-stage": "salvo-two-stage", "plasma-bolt": "plasma-bomb"}
"""What a launcher fires, by the launcher's own icon."""
_MAGAZINE_FED = "sml"


class Marker(NamedTuple):
    """One thing that a ship launches or lays."""

    kind: MarkerKind
    name: str
    icon: str
    boxes: Sequence[str] = ()
    """The ids of its boxes on the sheet; it is gone when all are crossed off. One that is used again has none."""
    number: int = 0
    """Its place among its ship's markers of that kind, from 1, in the order of the design."""


def list_markers(ship: Ship, marks: frozenset[str] = frozenset()) -> list[Marker]:
    """List a ship's markers by `COUNTING_RULE`, less those that its `marks` show to be spent or destroyed.

    What small craft fire strikes at once, and needs none.
    """
    if ship.boats:
        return []
    has_launcher = any(unit.fitting.type == _MAGAZINE_FED for unit in ship.units)
    counts: Counter[MarkerKind] = Counter()
    markers = []
    for unit in ship.units:
        if unit.fitting.spec.panel == "magazines" and not has_launcher:
            continue
        for marker in _list_unit_markers(unit):
            counts[marker.kind] += 1
            if not (marker.boxes and marks.issuperset(marker.boxes)):
                markers.append(marker._replace(number=counts[marker.kind]))
    kinds = list(counts)
    return sorted(markers, key=lambda marker: kinds.index(marker.kind))


def _list_unit_markers(unit: Unit) -> Iterator[Marker]:
    fitting = unit.fitting
    intercepted, shots = fitting.as_weapon.intercepted, unit.marks("ammo")
    if unit.load:
        if "empty" not in unit.load.variants:
            yield Marker("group", unit.load.short_name, unit.load.spec.icon or "fighter", unit.marks("craft"))
    elif fitting.spec.panel == "bays":
        if any(track.mark == "craft" for track in unit.tracks):
            yield Marker("group", "Drones", "fighter")
    elif intercepted and intercepted != "fighters":
        if fitting.type != _MAGAZINE_FED:
            marker = Marker(
                intercepted, _name_shot(fitting), _MARKER_ICONS.get(fitting.spec.icon, fitting.spec.icon) or "salvo"
            )
            yield from [marker._replace(boxes=[shot]) for shot in shots] or [marker]
    elif not fitting.tagged(Tag.ONE_SHOT) and not fitting.spec.weapon:
        icons = [track.icon for track in unit.tracks if track.mark == "ammo" for _ in range(track.length)]
        for icon, shot in zip(icons, shots, strict=True):
            if icon in _ROUNDS:
                yield Marker(*_ROUNDS[icon], icon, [shot])


def _name_shot(launcher: Fitting) -> str:
    """Name what a launcher or a rack fires, such as `Class-2 plasma bolt`."""
    return launcher.name.replace(" launcher", "").replace(" rack", "")
