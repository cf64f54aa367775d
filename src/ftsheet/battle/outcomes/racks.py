"""Gunboat racks that fail a threshold check. A die gives the connectors damaged, and the gunboats on them are lost."""

from collections.abc import Iterable

from ftsheet.battle.carried import list_aboard
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.battle.state import BattleState
from ftsheet.combat.checks.parts import Part
from ftsheet.combat.hazards import CONNECTORS_LOST, ONE_DIE_TABLES
from ftsheet.construction.stowage.berths import gunboats_by_rack
from ftsheet.dice.rolling import Dice
from ftsheet.messages.english import counted, listing
from ftsheet.rules.tags import Tag

_HOLDS_GUNBOATS = "small-craft"

_Gunboat = tuple[ShipState, str]
"""A group of small craft, and the id of one craft on its sheet."""


def roll_connectors(battle: BattleState, carrier: ShipState, lost: Iterable[Part], dice: Dice) -> list[Part]:
    """Roll for each rack among some lost parts. Return them all, with each rack's damage filled in."""
    parts = []
    for part in lost:
        if part.fitting and part.fitting.spec.holds == _HOLDS_GUNBOATS and part.tagged(Tag.EXTERNAL):
            part = part._replace(connectors=CONNECTORS_LOST[dice.roll(ONE_DIE_TABLES["rack"]) - 1])
            part = part._replace(effect=_describe_damage(part, _gunboats_lost(battle, carrier, part)))
        parts.append(part)
    return parts


def record_connectors(battle: BattleState, carrier: ShipState, lost: Iterable[Part]) -> None:
    """Cross off the gunboats that were on the damaged connectors of some lost parts."""
    for part in lost:
        if part.connectors:
            for group, boat in _gunboats_lost(battle, carrier, part):
                group.mark([boat])


def _describe_damage(rack: Part, gunboats: list[_Gunboat]) -> str:
    connectors = counted(rack.connectors, "connector")
    if not gunboats:
        return f"{connectors} lost, with no gunboat attached."
    groups = listing(dict.fromkeys(group.title for group, _ in gunboats))
    return f"{connectors} lost, with {counted(len(gunboats), 'gunboat')} of {groups}, not marked as launched."


def _gunboats_lost(battle: BattleState, carrier: ShipState, rack: Part) -> list[_Gunboat]:
    """Return the gunboats still attached to a rack's damaged connectors, which are its first."""
    holders = [unit for unit in carrier.built.units if unit.fitting.spec.holds == _HOLDS_GUNBOATS]
    dealt = gunboats_by_rack(carrier.built.design, (unit.fitting.capacity for unit in holders))
    places = next(places for unit, places in zip(holders, dealt, strict=True) if rack.id in unit.parts)
    carried = _carried_by(battle, carrier)
    groups = [carried[place] for place in places if place in carried]
    connected = [(group, boat.id) for group in groups for boat in group.built.boats]
    return [
        (group, boat) for group, boat in connected[: rack.connectors] if _is_attached(group) and boat not in group.marks
    ]


def _carried_by(battle: BattleState, carrier: ShipState) -> dict[int, ShipState]:
    """Return what a ship carries, by its place in the design. Any that an earlier battle destroyed are missing."""
    following = list_aboard(battle, carrier)
    carried = {}
    for place, ship in enumerate(carrier.built.carried):
        if entry := next((each for each in following if each.class_name == ship.design.class_name), None):
            following.remove(entry)
            carried[place] = battle.ship_state(entry.id)
    return carried


def _is_attached(group: ShipState) -> bool:
    """Say whether a group is still on its rack. One that has spent endurance or been hit must have left it."""
    has_fought = any(group.boxes[mark].track for mark in group.marks - group.entry.start.marks)
    return not (group.fate or group.is_launched or has_fought)
