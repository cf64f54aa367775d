"""What a ship in a given state can do: which systems work, what is left to fire, and the power that it draws."""

from ftsheet.hardpoint import equipment
from ftsheet.hardpoint.equipment import COLLAPSE_AT, MODULES, PULSE_CHARGE_LOAD
from ftsheet.hardpoint.model import AI_CORE, SCREEN, HardpointShip, Module, Screen
from ftsheet.hardpoint.state import State


def has_failed(state: State, part_id: str) -> bool:
    has_collapsed = part_id == SCREEN and state.damage.get(SCREEN, 0) >= COLLAPSE_AT and not state.restarted
    return has_collapsed or part_id in state.offline


def works(state: State, part_id: str) -> bool:
    return part_id in state.held or not has_failed(state, part_id)


def is_running(ship: HardpointShip, state: State, module: Module) -> bool:
    spec = MODULES[module.type]
    if not works(state, module.id) or (spec.needs_ai and not (ship.has(AI_CORE) and works(state, AI_CORE))):
        return False
    return state.ghosts > 0 if module.type == equipment.GHOSTS else spec.starts_off == (module.id in state.switched)


def running(ship: HardpointShip, state: State, module_type: str) -> Module | None:
    return next((module for module in ship.modules_of(module_type) if is_running(ship, state, module)), None)


def screen_is_on(ship: HardpointShip, state: State) -> bool:
    return ship.screen is not None and works(state, SCREEN) and SCREEN not in state.switched


def screen_against(ship: HardpointShip, state: State, facing: str | None) -> Screen | None:
    """The screen that meets a shot on this facing, with its figures after overload. None means the covered facing."""
    screen = ship.screen
    if screen is None or not screen_is_on(ship, state) or (screen.type == "pulse" and not state.pulsing):
        return None
    if screen.type == "directional" and facing not in (None, state.facing):
        return None
    lost = state.damage.get(SCREEN, 0)
    return screen._replace(defence=max(0, screen.defence - lost), reduction=max(0, screen.reduction - lost))


def rounds_left(ship: HardpointShip, state: State, part_id: str) -> int:
    return ship.part(part_id).rounds - state.spent.get(part_id, 0)


def magazine_state(left: int, size: int) -> str:
    return "Empty" if left <= 0 else "Low" if 2 * left <= size else "Loaded"


def loads(ship: HardpointShip, state: State) -> list[tuple[str, int]]:
    """Everything that draws power now. A weapon draws it for the round in which it fires."""
    drawn = [("Base load", ship.base_load), ("Other load", state.extra_load)]
    if ship.screen and screen_is_on(ship, state):
        resting = PULSE_CHARGE_LOAD if state.charging else 0
        drawn.append(
            (ship.screen.name, resting if ship.screen.type == "pulse" and not state.pulsing else ship.screen.power)
        )
    drawn += [(module.name, module.power) for module in ship.modules if is_running(ship, state, module)]
    drawn += [(weapon.name, weapon.power) for weapon in ship.weapons if weapon.id in state.fired]
    return [(name, load) for name, load in drawn if load]


def power_load(ship: HardpointShip, state: State) -> int:
    return sum(load for _, load in loads(ship, state))


def signature_banes(ship: HardpointShip, state: State) -> int:
    glowing = [weapon for weapon in ship.weapons if weapon.id in state.fired | state.fired_before]
    bloom = sum(weapon.tags.get("signature-bloom", 0) for weapon in glowing)
    return bloom + bool(running(ship, state, equipment.SCRAMBLER))
