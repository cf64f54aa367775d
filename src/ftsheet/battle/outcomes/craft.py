"""Recording fire at small craft, fighters, gunboats and ordnance."""

from collections.abc import Iterable, Sequence

from ftsheet.battle.ships.ammunition import list_own_defences, spend_shots
from ftsheet.battle.ships.turn_usage import record_controls, record_power
from ftsheet.battle.state import BattleState
from ftsheet.combat.craft.fire_at_craft import Flight, Hits, Mishap, make_flight
from ftsheet.combat.fire.fire_control import controls_needed
from ftsheet.rules.fitting import Fitting


def find_flight(battle: BattleState, target: str, evasion: int = 0) -> Flight:
    """Return the small craft or the group that a player names, as a target. Evasion once paid for lasts the turn."""
    if group := battle.group(target):
        return group.as_flight()
    ship = battle.in_action(target)
    hits_taken = [boat.hits - left for boat, left in zip(ship.built.boats, ship.hits_left, strict=True)]
    endurance = ship.evasion + len(ship.left("endurance"))
    return make_flight(ship.as_it_stands, max(evasion, ship.evasion), hits_taken, endurance)


def record_fire_at_craft(
    battle: BattleState, target: str, before: Flight, left: Hits, mishaps: Iterable[Mishap]
) -> None:
    """Record what fire did to craft. `left` has the hits that each of them can still take."""
    if group := battle.group(target):
        group.record_losses(sum(before.hits) - sum(left))
        return
    ship = battle.ship_state(target)
    ship.mark_next("endurance", before.evasion - ship.evasion)
    ship.evasion = before.evasion
    for boat, had, has in zip(ship.built.boats, before.hits, left, strict=True):
        ship.mark_next(f"{boat.id}.hit", had - has)
        if not has:
            ship.mark([boat.id])
    for mishap in mishaps:
        if mishap.weapon:
            ship.mark([mishap.weapon])
        else:
            ship.is_slowed = True


def record_shots(battle: BattleState, firer: str | None, weapons: Sequence[Fitting]) -> None:
    """Record what a ship or a group spends in firing at craft or ordnance."""
    if group := battle.group(firer):
        group.record_fire(weapons, at_craft=True)
    elif firer:
        ship = battle.ship_state(firer)
        own = list_own_defences(ship, weapons)
        battle.events += spend_shots(ship, own)
        if ship.built.living:
            record_power(ship, own)


def record_control_on_craft(
    battle: BattleState, firer: str | None, target: str | None, guns: Sequence[Fitting]
) -> None:
    """Record the one fire control that a ship needs to aim its guns at craft."""
    if firer and not battle.group(firer) and not (ship := battle.ship_state(firer)).built.boats:
        target_id = battle.target_id(target)
        if target_id not in ship.fire_controls:
            record_controls(ship, target_id, controls_needed(guns)[:1])
