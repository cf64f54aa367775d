"""Hull Damage, Heat and System Damage, with whatever each sets off."""

from collections.abc import Mapping

from ftsheet.hardpoint.equipment import COLLAPSE_AT, REDUNDANT_GRID
from ftsheet.hardpoint.model import SCREEN, HardpointShip
from ftsheet.hardpoint.outcome import Account, Outcome, Trial
from ftsheet.hardpoint.readiness import has_failed, magazine_state, power_load, rounds_left, running
from ftsheet.hardpoint.state import State, added, with_count

_MAGAZINE_RISK = 3
_HELD_FOR = 2
"""The rest of this round, and one more."""


def lose_hull(ship: HardpointShip, state: State, points: int, account: Account) -> State:
    if not points:
        return state
    left = ship.hull - state.hull_lost - points
    over = f", with {-left} damage over" if left < 0 else ""
    account.say(f"{ship.title}: {max(0, left)} of {ship.hull} Hull Points left{over}.")
    return state._replace(hull_lost=ship.hull - max(0, left))


def gain_heat(ship: HardpointShip, state: State, heat: int, why: str, account: Account) -> State:
    if not heat:
        return state
    total = state.heat + heat
    crisis = " Heat Threshold reached." if total >= ship.heat_threshold else ""
    account.say(f"{ship.title}: +{heat} Heat from {why}, now {total} of {ship.heat_threshold}.{crisis}")
    return state._replace(heat=total)


def spend_rounds(ship: HardpointShip, state: State, part_id: str, rounds: int, account: Account) -> State:
    part = ship.part(part_id)
    if not part.rounds or not rounds:
        return state
    state = state._replace(spent=added(state.spent, part_id, rounds))
    left = rounds_left(ship, state, part_id)
    account.say(f"{part.name}: {left} of {part.rounds} left, {magazine_state(left, part.rounds)}.")
    return state


def check_power(ship: HardpointShip, state: State, account: Account, *, only_if_over: bool = False) -> None:
    load = power_load(ship, state)
    account.facts |= {"power_load": load, "power_crisis": load > ship.power}
    if load > ship.power:
        fix = "the engineer must shed load at once, or face a power crisis"
        account.say(f"Power Load {load} of {ship.power}, {load - ship.power} over: {fix}.")
    elif not only_if_over:
        account.say(f"Power Load {load} of {ship.power}.")


def damage_system(
    ship: HardpointShip, state: State, part_id: str, points: int, account: Account, *, on_target: bool = False
) -> State:
    """All that one hit does to one system."""
    if not points:
        return state
    name, had_failed = ship.part(part_id).name, has_failed(state, part_id)
    state = state._replace(damage=added(state.damage, part_id, points))
    total = state.damage[part_id]
    account.say(f"{name}: +{points} System Damage, now {total}.")

    def call_for(difficulty: str, why: str, procedure: str) -> None:
        account.due.append(Trial("Craft", difficulty, why, procedure=procedure, on_target=on_target))

    if part_id == SCREEN and ship.screen:
        state = state._replace(restarted=False)
        if total < COLLAPSE_AT:
            defence, reduction = (max(0, figure - total) for figure in (ship.screen.defence, ship.screen.reduction))
            account.say(f"The screen is overloaded: Defence {defence}, Reduction {reduction}.")
        elif not had_failed:
            account.say("The screen collapses.")
            state = _hold(ship, state, part_id, account)
            call_for("Average", "to restart the screen, for 1 crew action", "restore screen --offline screen")
    for weapon in ship.weapons:
        if weapon.id == part_id and part_id not in state.detonated:
            if weapon.family == "kinetic" and points >= _MAGAZINE_RISK:
                why = f"if the GM calls for it: {name} took {points} in one hit, and its magazine may explode"
                call_for("Average", why, f"trial magazine {part_id}")
            for tag in ("volatile", "unstable"):
                if tag in weapon.tags:
                    call_for("", f"because {name} is {tag.capitalize()} and was damaged", f"trial {tag} {part_id}")
    return state


def disable(ship: HardpointShip, state: State, part_id: str, account: Account) -> State:
    name = ship.part(part_id).name
    account.say(f"{name}: disabled.")
    why = f"to restore {name}, from next round"
    account.due.append(
        Trial("Craft", "Average", why, procedure=f"restore {part_id} --offline {part_id}", on_target=True)
    )
    if not has_failed(state, part_id):
        state = _hold(ship, state, part_id, account)
    return state._replace(offline=state.offline | {part_id}, stunned=state.stunned | {part_id})


def _hold(ship: HardpointShip, state: State, part_id: str, account: Account) -> State:
    if not running(ship, state, REDUNDANT_GRID):
        return state
    account.say("The Redundant Power Grid keeps it going, at reduced function, to the end of next round.")
    return state._replace(held=with_count(state.held, part_id, _HELD_FOR))


def take_damage(
    ship: HardpointShip,
    state: State,
    points: int = 0,
    *,
    internal: bool = False,
    systems: Mapping[str, int] | None = None,
    heat: int = 0,
) -> Outcome:
    """Harm that no weapon rolls for: a collision, which screens do not stop, or whatever the GM rules."""
    stopped = 0 if internal else min(points, ship.armour)
    account = Account(armour=stopped, hull_damage=points - stopped)
    if points:
        account.say(f"{points} damage{f' - {stopped} Armour' * bool(stopped)} = {points - stopped} Hull Damage.")
    state = lose_hull(ship, state, points - stopped, account)
    for typed, count in (systems or {}).items():
        state = damage_system(ship, state, ship.part(typed).id, count, account)
    return account.settle(gain_heat(ship, state, heat, "the damage", account))
