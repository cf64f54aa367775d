"""Describes a ship's state in short phrases."""

from collections.abc import Iterator

from ftsheet.hardpoint.design.equipment import MODULES
from ftsheet.hardpoint.design.model import SCREEN_ID, HardpointShip, Part
from ftsheet.hardpoint.rules.outcome import describe_dice
from ftsheet.hardpoint.rules.readiness import (
    MagazineState,
    count_shots_left,
    has_failed,
    magazine_state,
    power_load,
    signature_banes,
)
from ftsheet.hardpoint.rules.state import State
from ftsheet.messages.english import counted


def describe_state(ship: HardpointShip, state: State) -> list[str]:
    """Return a phrase for each thing of note but the hull. A fresh ship within its power has none."""
    phrases = list(_describe_heat_and_power(ship, state))
    for part in ship.parts:
        if words := list(_describe_part(ship, state, part)):
            phrases.append(f"{part.name} {', '.join(words)}")
    return [*phrases, *_describe_settings(state), *_describe_threats(ship, state)]


def _describe_heat_and_power(ship: HardpointShip, state: State) -> Iterator[str]:
    if state.heat:
        reached = ", Threshold reached" if state.heat >= ship.heat_threshold else ""
        yield f"Heat {state.heat}/{ship.heat_threshold}{reached}"
    load = power_load(ship, state)
    if load > ship.power:
        yield f"Power Load {load}/{ship.power}"


def _describe_part(ship: HardpointShip, state: State, part: Part) -> Iterator[str]:
    is_screen = part.id == SCREEN_ID
    if part.id in state.detonated:
        yield "detonated"
    elif has_failed(state, part.id) and part.id in state.held:
        yield "failing"
    elif has_failed(state, part.id):
        yield "collapsed" if is_screen else "offline"
    if damage := state.damage.get(part.id):
        yield f"{'overload' if is_screen else 'damage'} {damage}"
    left = count_shots_left(ship, state, part.id)
    magazine = magazine_state(left, part.shots)
    if part.shots and magazine != MagazineState.LOADED:
        yield f"{magazine} ({left}/{part.shots})"
    if part.id in state.unloaded:
        yield "not loaded"
    if part.id in state.switched:
        starts_off = any(module.id == part.id and MODULES[module.type].starts_off for module in ship.modules)
        yield "on" if starts_off else "off"


def _describe_settings(state: State) -> Iterator[str]:
    """Yield how the ship is moving, and how its defences are set."""
    if state.evading:
        yield "evading"
    if state.drifting:
        yield "adrift"
    if state.ghosts:
        yield counted(state.ghosts, "ghost")
    if state.chaff:
        yield "chaff out"
    if state.facing != State().facing:
        yield f"screen facing {state.facing}"
    if state.pulsing:
        yield "screen pulsing"
    if state.charging:
        yield f"screen charging for {counted(state.charging, 'round')}"


def _describe_threats(ship: HardpointShip, state: State) -> Iterator[str]:
    """Yield the Bane dice, locks and missiles that are against the ship."""
    if state.hindered:
        yield f"{describe_dice(state.hindered, 'Bane')} on defence"
    signature = signature_banes(ship, state)
    if signature > signature_banes(ship, State()):
        yield f"{describe_dice(signature, 'Bane')} on Signature"
    for enemy in state.locked_by:
        yield f"locked by {enemy}"
    if state.missiles:
        yield f"{counted(sum(missiles.number for missiles in state.missiles), 'missile')} tracking"
