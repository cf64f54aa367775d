"""What a ship has used in this turn: its weapons and point defence, its fire controls and its power."""

from collections.abc import Iterable, Sequence

from ftsheet.battle.ships.ammunition import list_own_defences, why_unable_to_fire
from ftsheet.battle.ships.fire_phase import as_it_fires
from ftsheet.battle.ships.notes import with_added
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.combat.fire.fire_control import NONE_IN_USE, ControlsInUse
from ftsheet.combat.weapons.fittings import ALREADY_FIRED, UnfiredWeapon
from ftsheet.messages.problems import Reason
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.tags import Tag


def leave_out_used_defences(ship: ShipState, defences: Iterable[Fitting]) -> tuple[list[Fitting], list[UnfiredWeapon]]:
    """Split point defences into those that can still fire and those that the ship has fired this turn.

    Any beyond what the ship carries are taken to be a friend's, and can fire.
    """
    able, unfired = [], []
    taken = set(ship.fired)
    for defence in defences:
        used = 0
        for own in list_own_defences(ship, [defence]):
            fresh = [unit for unit in own.ids if unit not in taken][: own.number]
            taken.update(fresh)
            used = min(own.number - len(fresh), len(set(own.ids).intersection(ship.fired)))
        if used < defence.number:
            able.append(defence._replace(number=defence.number - used))
        if used:
            unfired.append(UnfiredWeapon(defence._replace(number=used), ALREADY_FIRED))
    return able, unfired


def leave_out_for_lone_weapon(ship: ShipState, weapons: list[Fitting]) -> tuple[list[Fitting], list[UnfiredWeapon]]:
    """Keep a weapon that must fire alone apart from the ship's other shots of the turn, whichever came first."""
    if not ship.fired:
        return weapons, []
    fired = [unit.fitting for unit in ship.built.units if unit.id in ship.fired]
    lone = next((weapon for weapon in fired if weapon.tagged(Tag.ALONE)), None)
    if lone:
        reason = Reason("fires-alone", f"the {lone.name.lower()} has fired this turn, and fires alone")
        return [], [UnfiredWeapon(weapon, reason) for weapon in weapons]
    if all(weapon.tagged(Tag.POINT_DEFENCE) for weapon in fired):
        return weapons, []
    reason = Reason("fires-alone", "it fires alone, and other weapons have fired this turn")
    unfired = [UnfiredWeapon(weapon, reason) for weapon in weapons if weapon.tagged(Tag.ALONE)]
    return [weapon for weapon in weapons if not weapon.tagged(Tag.ALONE)], unfired


def list_controls_in_use(ship: ShipState, target_id: str) -> ControlsInUse:
    """Return the fire controls that a ship has given out, as they bear on a shot at one target."""
    given = ship.fire_controls
    if not given:
        return NONE_IN_USE
    others = tuple(target for target in given if target != target_id)
    return ControlsInUse(given.get(target_id, ()), sum(map(len, given.values())), others)


def record_controls(ship: ShipState, target_id: str, controls: Sequence[str]) -> None:
    """Note that a ship has put some fire controls, named as `controls_needed` names them, on a target."""
    if controls:
        held = ship.fire_controls.get(target_id, ())
        ship.fire_controls = {**ship.fire_controls, target_id: with_added(held, controls)}


def record_power(ship: ShipState, weapons: Iterable[Fitting]) -> None:
    """Note the power that a living ship has put into some weapons."""
    for weapon in weapons:
        ship.power_spent += weapon.number * weapon.power_cost


def find_shield_power_cost(ship: ShipState, kind: str) -> int:
    """Return the power that a living ship pays to raise a type of shield for a turn, which is its generators' mass."""
    ids = ship.systems.generator_ids[kind]
    return round(sum(unit.mass for unit in ship.built.units if unit.id in ids))


def is_yet_to_fire(ship: ShipState) -> bool:
    """Say whether a ship could fire at another this turn and has not. Point defence and ordnance do not count."""
    if ship.built.design.plugin or ship.fire_controls or (ship.entry.aboard and not ship.is_launched):
        return False
    firing = as_it_fires(ship)
    if firing.fate or why_unable_to_fire(firing):
        return False
    guns = [unit for unit in ship.built.units if _is_gun(unit.fitting)]
    # A gun that is also point defence may have fired at fighters, which leaves the ship its turn to fire.
    if any(unit.id in ship.fired for unit in guns if ship.built.boats or not unit.fitting.spec.point_defence):
        return False
    working = firing.as_it_stands
    has_control = bool(working.boats or working.tagged(Tag.FIRECON))
    return any(
        _is_gun(unit.fitting)
        and unit.id not in ship.fired
        and (has_control or unit.fitting.as_weapon.firecon == "none")
        for unit in working.units
    )


def _is_gun(system: Fitting) -> bool:
    return bool(system.spec.weapon) and not system.tagged(Tag.POINT_DEFENCE) and not system.tagged(Tag.ORDNANCE)
