"""Weapons that must sit out a turn: between shots, before an overload, or to change their setting."""

from collections.abc import Iterator

from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.combat.weapons.fittings import UnfiredWeapon
from ftsheet.messages.problems import Reason
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.tags import Tag

_REMEMBERED = (Tag.EVERY_OTHER_TURN, Tag.OVERLOAD, Tag.SLOW_TO_SET)
"""The tags of the weapons whose shot in one turn matters in the next."""
_MAY_BE_RESTING = frozenset((Tag.EVERY_OTHER_TURN, Tag.OVERLOADED, Tag.SLOW_TO_SET))


def leave_out_resting(ship: ShipState, weapons: list[Fitting]) -> tuple[list[Fitting], list[UnfiredWeapon]]:
    """Split weapons into those that are rested enough and those that are not.

    One that needs a rest is given the ids of just the units that fire, so that the right ones are recorded.
    """
    if all(_MAY_BE_RESTING.isdisjoint(weapon.spec.tags) for weapon in weapons):
        return weapons, []
    able, unfired = list(weapons), []
    taken: set[str] = set()
    # Those that may be resting choose their units first, as the others can fire from any.
    for index in sorted(range(len(weapons)), key=lambda each: _MAY_BE_RESTING.isdisjoint(weapons[each].spec.tags)):
        weapon = weapons[index]
        if not weapon.ids:
            continue
        rested = [unit for unit in weapon.ids if unit not in taken and not _must_rest(ship, weapon, unit)]
        firing = sorted(rested, key=ship.fired.__contains__)[: weapon.number]
        taken.update(firing)
        able[index] = weapon._replace(number=len(firing), ids=tuple(firing))
        if len(firing) < weapon.number:
            unfired.append(UnfiredWeapon(weapon._replace(number=weapon.number - len(firing)), _why_resting(weapon)))
    return [weapon for weapon in able if weapon.number], unfired


def record_settings_fired(ship: ShipState, weapon: Fitting) -> None:
    """Note the setting that some like weapons have fired in, if it takes them a turn to change it."""
    if weapon.tagged(Tag.SLOW_TO_SET):
        ship.settings_fired = {**ship.settings_fired, **dict.fromkeys(weapon.ids, _setting_of(weapon))}


def remember_shots(ship: ShipState) -> None:
    """At the end of a turn, keep those of its shots that bear on the next one."""
    remembered = {unit.id for tag in _REMEMBERED for unit in ship.entry.tagged(tag)}.intersection(ship.fired)
    units = [unit for unit in ship.built.units if unit.id in remembered] if remembered else []
    ship.fired_last_turn = {unit.id: ship.settings_fired.get(unit.id, "") for unit in units}


def list_resting_alerts(ship: ShipState) -> Iterator[str]:
    """Yield what last turn's shots forbid a ship in this one."""
    if not ship.fired_last_turn:
        return
    resting = [
        unit.fitting
        for unit in ship.built.tagged(Tag.EVERY_OTHER_TURN)
        if unit.id in ship.fired_last_turn and unit.id not in ship.marks
    ]
    for name in dict.fromkeys(weapon.name for weapon in resting):
        yield f"{name.lower()} cannot fire this turn"
    if any(unit.id in ship.fired_last_turn for unit in ship.built.tagged(Tag.SPINAL)):
        yield "no thrust, turn or FTL after its spinal shot"


def _must_rest(ship: ShipState, weapon: Fitting, unit_id: str) -> bool:
    if unit_id not in ship.fired_last_turn:
        return False
    if weapon.tagged(Tag.SLOW_TO_SET):
        return ship.fired_last_turn[unit_id] not in ("", _setting_of(weapon))
    return weapon.tagged(Tag.EVERY_OTHER_TURN) or weapon.tagged(Tag.OVERLOADED)


def _setting_of(weapon: Fitting) -> str:
    return " ".join(weapon.variants)


def _why_resting(weapon: Fitting) -> Reason:
    if weapon.tagged(Tag.SLOW_TO_SET):
        return Reason("resting", "it fired last turn, and must go a turn without firing to change its setting")
    if weapon.tagged(Tag.OVERLOADED):
        return Reason("resting", "it fired last turn, so it cannot be overloaded")
    return Reason("resting", "it fired last turn, and cannot fire in this one")
