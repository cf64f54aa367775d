"""Hull Damage, Heat and System Damage, with whatever each sets off."""

from collections.abc import Iterator, Mapping

from ftsheet.hardpoint.design.equipment import SCREEN_COLLAPSES_AT
from ftsheet.hardpoint.design.model import SCREEN_ID, HardpointShip, Weapon
from ftsheet.hardpoint.design.terms import Family, ModuleType, Tag
from ftsheet.hardpoint.rules.hazard_trials import Hazard, call_for_trial
from ftsheet.hardpoint.rules.outcome import Outcome, OutcomeBuilder, Trial
from ftsheet.hardpoint.rules.readiness import (
    count_shots_left,
    find_running_module,
    has_failed,
    magazine_state,
    overloaded_screen,
    power_load,
)
from ftsheet.hardpoint.rules.state import State, with_added, with_count
from ftsheet.messages.text import option

_DAMAGE_TO_RISK_MAGAZINE = 3
_ROUND_ENDS_HELD = 2
"""The Redundant Power Grid keeps a failed system going for the rest of this round, and one more."""


def lose_hull(ship: HardpointShip, state: State, points: int, outcome: OutcomeBuilder) -> State:
    """Take Hull Points off the ship, down to none."""
    if not points:
        return state
    left = ship.hull - state.hull_lost - points
    over = f", with {-left} damage over" if left < 0 else ""
    outcome.say(f"{ship.title}: {max(0, left)} of {ship.hull} Hull Points left{over}.")
    return state._replace(hull_lost=ship.hull - max(0, left))


def gain_heat(ship: HardpointShip, state: State, heat: int, why: str, outcome: OutcomeBuilder) -> State:
    """Add Heat to the ship. `why` names its source."""
    if not heat:
        return state
    total = state.heat + heat
    crisis = " Heat Threshold reached." if total >= ship.heat_threshold else ""
    outcome.say(f"{ship.title}: +{heat} Heat from {why}, now {total} of {ship.heat_threshold}.{crisis}")
    return state._replace(heat=total)


def spend_shots(ship: HardpointShip, state: State, part_id: str, shots: int, outcome: OutcomeBuilder) -> State:
    """Use up shots or charges, if the part has a magazine."""
    part = ship.part(part_id)
    if not part.shots or not shots:
        return state
    state = state._replace(spent=with_added(state.spent, part_id, shots))
    left = count_shots_left(ship, state, part_id)
    outcome.say(f"{part.name}: {left} of {part.shots} left, {magazine_state(left, part.shots)}.")
    return state


def report_power(ship: HardpointShip, state: State, outcome: OutcomeBuilder, *, only_if_over: bool = False) -> None:
    """Add the ship's Power Load to the outcome, with a warning if it is over capacity."""
    load = power_load(ship, state)
    outcome.facts |= {"power_load": load, "power_crisis": load > ship.power}
    if load > ship.power:
        fix = "the engineer must shed load at once, or face a power crisis"
        outcome.say(f"Power Load {load} of {ship.power}, {load - ship.power} over: {fix}.")
    elif not only_if_over:
        outcome.say(f"Power Load {load} of {ship.power}.")


def damage_system(
    ship: HardpointShip, state: State, part_id: str, points: int, outcome: OutcomeBuilder, *, on_target: bool = False
) -> State:
    """Deal all the System Damage that one hit does to one system. `on_target` goes on any Trials that follow."""
    if not points:
        return state
    name, had_failed = ship.part(part_id).name, has_failed(state, part_id)
    state = state._replace(damage=with_added(state.damage, part_id, points))
    total = state.damage[part_id]
    outcome.say(f"{name}: +{points} System Damage, now {total}.")
    trials = []
    if part_id == SCREEN_ID and ship.screen:
        state = state._replace(restarted=False)
        if total < SCREEN_COLLAPSES_AT:
            screen = overloaded_screen(ship.screen, state)
            outcome.say(f"The screen is overloaded: Defence {screen.defence}, Reduction {screen.reduction}.")
        elif not had_failed:
            outcome.say("The screen collapses.")
            state = _hold_on_redundant_grid(ship, state, part_id, outcome)
            why = "to restart the screen, for 1 crew action"
            trials.append(Trial("Craft", "Average", why, follow_up=_restore_follow_up(part_id)))
    for weapon in ship.weapons:
        if weapon.id == part_id and part_id not in state.detonated:
            trials += _list_damaged_weapon_trials(weapon, points)
    outcome.due += [trial._replace(on_target=on_target) for trial in trials]
    return state


def _list_damaged_weapon_trials(weapon: Weapon, points: int) -> Iterator[Trial]:
    """Yield the Trials that so much System Damage to a weapon, in one hit, calls for."""
    if weapon.family == Family.KINETIC and points >= _DAMAGE_TO_RISK_MAGAZINE:
        why = f"if the GM calls for it: {weapon.name} took {points} in one hit, and its magazine may explode"
        yield call_for_trial(Hazard.MAGAZINE, why, weapon)
    for tag in (Tag.VOLATILE, Tag.UNSTABLE):
        if tag in weapon.tags:
            why = f"because {weapon.name} is {tag.capitalize()} and was damaged"
            yield call_for_trial(Hazard(tag), why, weapon)


def disable_system(ship: HardpointShip, state: State, part_id: str, outcome: OutcomeBuilder) -> State:
    """Put one of the target's systems offline. It cannot be restored until next round."""
    name = ship.part(part_id).name
    outcome.say(f"{name}: disabled.")
    why = f"to restore {name}, from next round"
    outcome.due.append(Trial("Craft", "Average", why, follow_up=_restore_follow_up(part_id), on_target=True))
    if not has_failed(state, part_id):
        state = _hold_on_redundant_grid(ship, state, part_id, outcome)
    return state._replace(offline=state.offline | {part_id}, stunned=state.stunned | {part_id})


def _restore_follow_up(part_id: str) -> str:
    return f"restore {part_id} " + option("offline", part_id)


def _hold_on_redundant_grid(ship: HardpointShip, state: State, part_id: str, outcome: OutcomeBuilder) -> State:
    if not find_running_module(ship, state, ModuleType.REDUNDANT_GRID):
        return state
    outcome.say("The Redundant Power Grid keeps it going, at reduced function, to the end of next round.")
    return state._replace(held=with_count(state.held, part_id, _ROUND_ENDS_HELD))


def take_damage(
    ship: HardpointShip,
    state: State,
    points: int = 0,
    *,
    internal: bool = False,
    systems: Mapping[str, int] | None = None,
    heat: int = 0,
) -> Outcome:
    """Apply damage that no weapon rolls for, such as a collision's. Armour reduces it unless it is `internal`."""
    stopped = 0 if internal else min(points, ship.armour)
    outcome = OutcomeBuilder(armour=stopped, hull_damage=points - stopped)
    if points:
        armour = f" - {stopped} Armour" if stopped else ""
        outcome.say(f"{points} damage{armour} = {points - stopped} Hull Damage.")
    state = lose_hull(ship, state, points - stopped, outcome)
    for typed, count in (systems or {}).items():
        state = damage_system(ship, state, ship.part(typed).id, count, outcome)
    return outcome.settled(gain_heat(ship, state, heat, "the damage", outcome))
