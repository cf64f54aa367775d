"""What a crew sets before the shooting: evasion, screens, ECM and what else draws power."""

from typing import NamedTuple

from ftsheet.hardpoint.design.equipment import MODULES, SCREENS
from ftsheet.hardpoint.design.model import SCREEN_ID, HardpointShip
from ftsheet.hardpoint.design.terms import Arc, ModuleType, ScreenType
from ftsheet.hardpoint.rules import damage
from ftsheet.hardpoint.rules.outcome import Outcome, OutcomeBuilder
from ftsheet.hardpoint.rules.readiness import find_running_module, is_screen_on, list_power_draws
from ftsheet.hardpoint.rules.state import State
from ftsheet.messages.english import counted
from ftsheet.messages.problems import refuse


class Orders(NamedTuple):
    """Settings to change, with the parts to switch `on` and `off`. None leaves a setting as it is."""

    on: tuple[str, ...] = ()
    off: tuple[str, ...] = ()
    evading: bool | None = None
    drifting: bool | None = None
    ghosts: int | None = None
    facing: Arc | None = None
    pulse: bool = False
    extra_load: int | None = None


def apply_orders(ship: HardpointShip, state: State, orders: Orders) -> State:
    """Return the state with these settings. Refuses an order for equipment that the ship lacks or cannot use yet."""
    if both := {ship.part(typed) for typed in orders.on} & {ship.part(typed) for typed in orders.off}:
        raise refuse("bad-choice", f"{min(both).name} is switched both on and off; choose one")
    for typed in (*orders.on, *orders.off):
        state = _switch(ship, state, typed, is_on=typed in orders.on)
    if orders.ghosts and not ship.modules_of(ModuleType.GHOST_ARRAY):
        raise refuse("not-fitted", f"{ship.title} has no Ghost Transmitter Array; give it no ghosts")
    for wanted, kind in ((orders.facing, ScreenType.DIRECTIONAL), (orders.pulse, ScreenType.PULSE)):
        if wanted and (ship.screen is None or ship.screen.type != kind):
            raise refuse("not-fitted", f"{ship.title} has no {SCREENS[kind].name}; leave out that order")
    if orders.pulse:
        if state.charging or not is_screen_on(ship, state):
            fix = f"wait {counted(state.charging, 'round')}" if state.charging else "restart it or switch it on"
            raise refuse("too-soon", f"the pulse screen is not ready; {fix}")
        state = state._replace(pulsing=True)
    return state._replace(
        evading=state.evading if orders.evading is None else orders.evading,
        drifting=state.drifting if orders.drifting is None else orders.drifting,
        ghosts=state.ghosts if orders.ghosts is None else orders.ghosts,
        facing=orders.facing or state.facing,
        extra_load=state.extra_load if orders.extra_load is None else orders.extra_load,
    )


def give_orders(ship: HardpointShip, state: State, orders: Orders) -> Outcome:
    """Apply orders, and show the power budget. With no orders, it only shows the budget."""
    state = apply_orders(ship, state, orders)
    outcome = OutcomeBuilder(loads=dict(list_power_draws(ship, state)))
    if orders.evading:
        outcome.say("Evading: 1 Bane die on incoming attacks, and on this ship's own.")
        if find_running_module(ship, state, ModuleType.EVASION_PLOT):
            outcome.say("The Evasion Plot System takes 1 Bane die off the Pilot Trial.")
    if orders.pulse:
        outcome.say("The screen is up for this round; then it charges for 2.")
    outcome.lines += [f"{load:>3}  {name}" for name, load in list_power_draws(ship, state)]
    damage.report_power(ship, state, outcome)
    outcome.facts["power_left"] = ship.power - outcome.facts["power_load"]
    return outcome.unsettled(state) if orders == Orders() else outcome.settled(state)


def _switch(ship: HardpointShip, state: State, typed: str, *, is_on: bool) -> State:
    """Switch the screen or a module on or off."""
    part = ship.part(typed)
    kind = next((module.type for module in ship.modules if module.id == part.id), None)
    if kind is None and part.id != SCREEN_ID:
        raise refuse("bad-choice", f"{part.name} has no switch; name the screen or a module")
    if kind == ModuleType.GHOST_ARRAY:
        if is_on:
            raise refuse("bad-choice", f"{part.name} runs while it has ghosts; say how many, from 1 to 3")
        return state._replace(ghosts=0)
    is_usually_on = kind is None or not MODULES[kind].starts_off
    if is_on == is_usually_on:
        return state._replace(switched=state.switched - {part.id})
    return state._replace(switched=state.switched | {part.id})
