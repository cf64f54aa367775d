"""Counts the markers that a ship can put on the table."""

from collections import Counter
from collections.abc import Iterator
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
    number: int = 0
    """Its place among its ship's markers of that kind, from 1, in the order of the design."""


def list_markers(ship: Ship) -> list[Marker]:
    """List a ship's markers, by `COUNTING_RULE`. What small craft fire strikes at once, and needs none."""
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
            markers.append(marker._replace(number=counts[marker.kind]))
    kinds = list(counts)
    return sorted(markers, key=lambda marker: kinds.index(marker.kind))


def _list_unit_markers(unit: Unit) -> Iterator[Marker]:
    fitting = unit.fitting
    intercepted = fitting.as_weapon.intercepted
    if unit.load:
        if "empty" not in unit.load.variants:
            yield Marker("group", unit.load.short_name, unit.load.spec.icon or "fighter")
    elif fitting.spec.panel == "bays":
        if any(track.mark == "craft" for track in unit.tracks):
            yield Marker("group", "Drones", "fighter")
    elif intercepted and intercepted != "fighters":
        if fitting.type != _MAGAZINE_FED:
            marker = Marker(
                intercepted, _name_shot(fitting), _MARKER_ICONS.get(fitting.spec.icon, fitting.spec.icon) or "salvo"
            )
            yield from [marker] * max(1, len(unit.marks("ammo")))
    elif not fitting.tagged(Tag.ONE_SHOT) and not fitting.spec.weapon:
        for track in unit.tracks:
            if track.mark == "ammo" and track.icon in _ROUNDS:
                yield from [Marker(*_ROUNDS[track.icon], track.icon)] * track.length


def _name_shot(launcher: Fitting) -> str:
    """Name what a launcher or a rack fires, such as `Class-2 plasma bolt`."""
    return launcher.name.replace(" launcher", "").replace(" rack", "")
