"""What a crew sets before the shooting: evasion, screens, ECM and what else draws power."""

from typing import NamedTuple

from ftsheet.hardpoint import equipment, harm
from ftsheet.hardpoint.equipment import MODULES
from ftsheet.hardpoint.model import SCREEN, HardpointShip
from ftsheet.hardpoint.outcome import Account, Outcome
from ftsheet.hardpoint.readiness import loads, running, screen_is_on
from ftsheet.hardpoint.state import State
from ftsheet.messages.english import counted
from ftsheet.messages.problems import refuse


class Orders(NamedTuple):
    """None leaves a thing as it is."""

    on: tuple[str, ...] = ()
    off: tuple[str, ...] = ()
    evading: bool | None = None
    drifting: bool | None = None
    ghosts: int | None = None
    facing: str | None = None
    pulse: bool = False
    extra_load: int | None = None


def ordered(ship: HardpointShip, state: State, orders: Orders) -> State:
    if both := {ship.part(typed) for typed in orders.on} & {ship.part(typed) for typed in orders.off}:
        raise refuse("bad-choice", f"{min(both).name} is switched both on and off; choose one")
    for typed in (*orders.on, *orders.off):
        state = _switched(ship, state, typed, is_on=typed in orders.on)
    if orders.ghosts and not ship.modules_of(equipment.GHOSTS):
        raise refuse("not-fitted", f"{ship.title} has no Ghost Transmitter Array; give it no ghosts")
    for wanted, kind in ((orders.facing, "directional"), (orders.pulse, "pulse")):
        if wanted and (ship.screen is None or ship.screen.type != kind):
            raise refuse("not-fitted", f"{ship.title} has no {equipment.SCREENS[kind].name}; leave out that order")
    if orders.pulse:
        if state.charging or not screen_is_on(ship, state):
            fix = f"wait {counted(state.charging, 'round')}" if state.charging else "restart it or switch it on"
            raise refuse("too-soon", f"the pulse screen is not ready; {fix}")
        state = state._replace(pulsing=True)
    plain = {key: getattr(orders, key) for key in ("evading", "drifting", "ghosts", "facing", "extra_load")}
    return state._replace(**{key: value for key, value in plain.items() if value is not None})


def give_orders(ship: HardpointShip, state: State, orders: Orders) -> Outcome:
    """With no orders, it only shows the power budget."""
    state = ordered(ship, state, orders)
    account = Account(loads=dict(loads(ship, state)))
    if orders.evading:
        account.say("Evading: 1 Bane die on incoming attacks, and on this ship's own.")
        if running(ship, state, equipment.EVASION_PLOT):
            account.say("The Evasion Plot System takes 1 Bane die off the Pilot Trial.")
    if orders.pulse:
        account.say("The screen is up for this round; then it charges for 2.")
    account.lines += [f"{load:>3}  {name}" for name, load in loads(ship, state)]
    harm.check_power(ship, state, account)
    account.facts["power_left"] = ship.power - account.facts["power_load"]
    return account.leave(state) if orders == Orders() else account.settle(state)


def _switched(ship: HardpointShip, state: State, typed: str, *, is_on: bool) -> State:
    part = ship.part(typed)
    kind = next((module.type for module in ship.modules if module.id == part.id), None)
    if kind is None and part.id != SCREEN:
        raise refuse("bad-choice", f"{part.name} has no switch; name the screen or a module")
    if kind == equipment.GHOSTS:
        if is_on:
            raise refuse("bad-choice", f"{part.name} runs while it has ghosts; say how many, from 1 to 3")
        return state._replace(ghosts=0)
    is_usual = is_on != (kind is not None and MODULES[kind].starts_off)
    return state._replace(switched=state.switched - {part.id} if is_usual else state.switched | {part.id})
