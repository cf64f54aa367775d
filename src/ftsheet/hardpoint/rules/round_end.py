"""The end of a round, and what happens by itself at the start of the next."""

from ftsheet.hardpoint.design.equipment import OVERBURN_ROUNDS, PULSE_CHARGE_ROUNDS
from ftsheet.hardpoint.design.model import HardpointShip
from ftsheet.hardpoint.design.terms import ModuleType
from ftsheet.hardpoint.rules import damage
from ftsheet.hardpoint.rules.hazard_trials import HAZARD_TRIALS, Hazard, call_for_trial
from ftsheet.hardpoint.rules.outcome import Outcome, OutcomeBuilder, Trial
from ftsheet.hardpoint.rules.readiness import find_running_module, has_failed, is_screen_on
from ftsheet.hardpoint.rules.repairs import remove_damage
from ftsheet.hardpoint.rules.state import NO_COUNTS, Missiles, State, with_added
from ftsheet.messages.english import counted
from ftsheet.messages.text import option


def end_round(ship: HardpointShip, state: State) -> Outcome:
    """End one ship's round: Heat, overburn, a pulse screen, effects that run out, and automatic repairs."""
    outcome = OutcomeBuilder()
    for step in (_update_heat, _count_overburn, _charge_pulse_screen, _expire_effects, _repair_automatically):
        state = step(ship, state, outcome)
    return outcome.settled(state)


def _update_heat(ship: HardpointShip, state: State, outcome: OutcomeBuilder) -> State:
    """Add the Heat of modules that make it every round, and then shed what the ship can."""
    for kind in (ModuleType.OVERBURN, ModuleType.GRAVITIC_PACKAGE):
        if module := find_running_module(ship, state, kind):
            state = damage.gain_heat(ship, state, module.heat, module.name, outcome)
    if state.heat and ship.heat_dissipation is None:
        outcome.say(f"Heat stays at {state.heat}: the file gives no `heat_dissipation`.")
    elif shed := min(state.heat, ship.heat_dissipation or 0):
        state = state._replace(heat=state.heat - shed)
        outcome.say(f"{shed} Heat shed, now {state.heat} of {ship.heat_threshold}.")
    return state


def _count_overburn(ship: HardpointShip, state: State, outcome: OutcomeBuilder) -> State:
    """Count the rounds of overburn running, and call for a Trial on every third."""
    rounds = state.overburn_rounds + 1 if find_running_module(ship, state, ModuleType.OVERBURN) else 0
    if rounds >= OVERBURN_ROUNDS:
        why = f"after {rounds} rounds of overburn, {HAZARD_TRIALS[Hazard.OVERBURN].why}"
        outcome.due.append(call_for_trial(Hazard.OVERBURN, why))
    return state._replace(overburn_rounds=rounds % OVERBURN_ROUNDS)


def _charge_pulse_screen(ship: HardpointShip, state: State, outcome: OutcomeBuilder) -> State:
    if state.pulsing:
        outcome.say(f"The pulse screen drops, and charges for {PULSE_CHARGE_ROUNDS} rounds.")
        return state._replace(pulsing=False, charging=PULSE_CHARGE_ROUNDS)
    if not state.charging or not is_screen_on(ship, state):
        return state
    if state.charging == 1:
        outcome.say("The pulse screen is charged.")
    return state._replace(charging=state.charging - 1)


def _expire_effects(ship: HardpointShip, state: State, outcome: OutcomeBuilder) -> State:
    """End all that lasts one round, and begin what was put off to the next."""
    held = state.held
    for part in ship.parts:
        if part.id in held:
            held = with_added(held, part.id, -1)
            if part.id not in held and has_failed(state, part.id):
                outcome.say(f"The Redundant Power Grid lets {part.name} go offline.")
    for missiles in state.missiles:
        outcome.say(f"{counted(missiles.number, 'missile')} from {missiles.attacker}: {_describe_fate(missiles)}.")
    return state._replace(
        held=held,
        missiles=tuple(missiles._replace(due=True) for missiles in state.missiles if not missiles.due),
        fired_before=state.fired,
        fired=frozenset(),
        hindered=state.hindered_next,
        hindered_next=0,
        stunned=frozenset(),
        intercepts=NO_COUNTS,
        evading=False,
        chaff=False,
        jamming=False,
    )


def _describe_fate(missiles: Missiles) -> str:
    if missiles.due:
        return "lost"
    return "attacking again this round" if missiles.locked else "seeking a new lock"


def _repair_automatically(ship: HardpointShip, state: State, outcome: OutcomeBuilder) -> State:
    """Have each repair module mend the most damaged system. Drones avoid a failed one, which takes a Trial."""
    for kind in (ModuleType.DAMAGE_CONTROL_GRID, ModuleType.REPAIR_DRONES):
        module = find_running_module(ship, state, kind)
        damaged = [part for part in ship.parts if part.id in state.damage and part.id not in state.detonated]
        if not module or not damaged:
            continue
        needs_no_trial = damaged
        if kind == ModuleType.REPAIR_DRONES:
            needs_no_trial = [part for part in damaged if not has_failed(state, part.id)]
        part = max(needs_no_trial or damaged, key=lambda part: state.damage[part.id])
        if needs_no_trial:
            state = remove_damage(ship, state, part.id, 1)
            outcome.say(f"{module.name} mends {part.name}: {state.damage.get(part.id, 0)} System Damage left.")
        else:
            follow_up = f"repair {part.id} " + option("damaged", f"{part.id}={state.damage[part.id]}")
            outcome.due.append(Trial("Craft", "Average", f"for the drones to mend {part.name}", follow_up=follow_up))
    return state
