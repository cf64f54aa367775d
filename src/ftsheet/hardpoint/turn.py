"""The end of a round, and what happens by itself at the start of the next."""

from ftsheet.hardpoint import equipment, harm
from ftsheet.hardpoint.hazards import HAZARDS
from ftsheet.hardpoint.model import HardpointShip
from ftsheet.hardpoint.outcome import Account, Outcome, Trial
from ftsheet.hardpoint.readiness import has_failed, running, screen_is_on
from ftsheet.hardpoint.repairs import mend
from ftsheet.hardpoint.state import State, added
from ftsheet.messages.english import counted


def end_round(ship: HardpointShip, state: State) -> tuple[State, list[str]]:
    outcome = close_round(ship, state)
    return outcome.state, [*outcome.lines, *(f"Due: {trial.name}, {trial.why}." for trial in outcome.due)]


def close_round(ship: HardpointShip, state: State) -> Outcome:
    account = Account()
    for step in (_heat, _overburn, _pulse, _lapse, _automatic_repairs):
        state = step(ship, state, account)
    return account.settle(state)


def _heat(ship: HardpointShip, state: State, account: Account) -> State:
    for kind in (equipment.OVERBURN, equipment.GRAVITIC_PACKAGE):
        if module := running(ship, state, kind):
            state = harm.gain_heat(ship, state, module.heat, module.name, account)
    if state.heat and ship.heat_dissipation is None:
        account.say(f"Heat stays at {state.heat}: the file gives no `heat_dissipation`.")
    elif shed := min(state.heat, ship.heat_dissipation or 0):
        state = state._replace(heat=state.heat - shed)
        account.say(f"{shed} Heat shed, now {state.heat} of {ship.heat_threshold}.")
    return state


def _overburn(ship: HardpointShip, state: State, account: Account) -> State:
    rounds = state.overburn_rounds + 1 if running(ship, state, equipment.OVERBURN) else 0
    if rounds >= equipment.OVERBURN_ROUNDS:
        trial = HAZARDS["overburn"]
        account.due.append(
            trial._replace(why=f"after {rounds} rounds of overburn, {trial.why}", procedure="trial overburn")
        )
    return state._replace(overburn_rounds=rounds % equipment.OVERBURN_ROUNDS)


def _pulse(ship: HardpointShip, state: State, account: Account) -> State:
    if state.pulsing:
        account.say(f"The pulse screen drops, and charges for {equipment.PULSE_CHARGE_ROUNDS} rounds.")
        return state._replace(pulsing=False, charging=equipment.PULSE_CHARGE_ROUNDS)
    if not state.charging or not screen_is_on(ship, state):
        return state
    if state.charging == 1:
        account.say("The pulse screen is charged.")
    return state._replace(charging=state.charging - 1)


def _lapse(ship: HardpointShip, state: State, account: Account) -> State:
    """All that lasts a round."""
    held = state.held
    for part in ship.parts:
        if part.id in held:
            held = added(held, part.id, -1)
            if part.id not in held and has_failed(state, part.id):
                account.say(f"The Redundant Power Grid lets {part.name} go offline.")
    for missiles in state.missiles:
        fate = "lost" if missiles.due else "attacking again this round" if missiles.locked else "seeking a new lock"
        account.say(f"{counted(missiles.number, 'missile')} from {missiles.attacker}: {fate}.")
    fresh = State()
    return state._replace(
        held=held,
        missiles=tuple(missiles._replace(due=True) for missiles in state.missiles if not missiles.due),
        fired_before=state.fired,
        hindered=state.hindered_next,
        **{
            key: getattr(fresh, key)
            for key in ("fired", "stunned", "intercepts", "hindered_next", "evading", "chaff", "jamming")
        },
    )


def _automatic_repairs(ship: HardpointShip, state: State, account: Account) -> State:
    """Each goes to the most damaged system. Drones need no Trial for one that still works, so they choose those."""
    for kind in (equipment.CONTROL_GRID, equipment.REPAIR_DRONES):
        module = running(ship, state, kind)
        damaged = [part for part in ship.parts if part.id in state.damage and part.id not in state.detonated]
        if not module or not damaged:
            continue
        easy = [part for part in damaged if kind == equipment.CONTROL_GRID or not has_failed(state, part.id)]
        part = max(easy or damaged, key=lambda part: state.damage[part.id])
        if easy:
            state = mend(ship, state, part.id, 1)
            account.say(f"{module.name} mends {part.name}: {state.damage.get(part.id, 0)} System Damage left.")
        else:
            account.due.append(
                Trial(
                    "Craft",
                    "Average",
                    f"for the drones to mend {part.name}",
                    procedure=f"repair {part.id} --damaged {part.id}={state.damage[part.id]}",
                )
            )
    return state
