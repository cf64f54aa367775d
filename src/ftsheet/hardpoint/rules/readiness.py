"""What a ship in a given state can do: which systems work, what is left to fire, and the power that it draws."""

from enum import StrEnum

from ftsheet.hardpoint.design.equipment import MODULES, PULSE_CHARGE_LOAD, SCREEN_COLLAPSES_AT
from ftsheet.hardpoint.design.model import AI_CORE_ID, SCREEN_ID, HardpointShip, Module, Screen
from ftsheet.hardpoint.design.terms import Arc, ModuleType, ScreenType, Tag
from ftsheet.hardpoint.rules.state import State


class MagazineState(StrEnum):
    """How full a magazine is, in the rules' own words."""

    LOADED = "Loaded"
    LOW = "Low"
    EMPTY = "Empty"


def has_failed(state: State, part_id: str) -> bool:
    """Say whether a part is offline, or is a screen that has collapsed and not been restarted."""
    has_collapsed = (
        part_id == SCREEN_ID and state.damage.get(SCREEN_ID, 0) >= SCREEN_COLLAPSES_AT and not state.restarted
    )
    return has_collapsed or part_id in state.offline


def is_working(state: State, part_id: str) -> bool:
    """Say whether a part can be used. One that has failed still can while the Redundant Power Grid holds it."""
    return part_id in state.held or not has_failed(state, part_id)


def is_running(ship: HardpointShip, state: State, module: Module) -> bool:
    """Say whether a module works, has any AI Core that it needs, and is switched on."""
    spec = MODULES[module.type]
    if not is_working(state, module.id) or (
        spec.needs_ai and not (ship.has(AI_CORE_ID) and is_working(state, AI_CORE_ID))
    ):
        return False
    if module.type == ModuleType.GHOST_ARRAY:
        return state.ghosts > 0
    is_switched = module.id in state.switched
    return is_switched if spec.starts_off else not is_switched


def find_running_module(ship: HardpointShip, state: State, module_type: ModuleType) -> Module | None:
    """Return the first module of this type that is running, if any is."""
    return next((module for module in ship.modules_of(module_type) if is_running(ship, state, module)), None)


def is_screen_on(ship: HardpointShip, state: State) -> bool:
    """Say whether the ship has a screen that works and is switched on."""
    return ship.screen is not None and is_working(state, SCREEN_ID) and SCREEN_ID not in state.switched


def find_screen_against(ship: HardpointShip, state: State, facing: Arc | None) -> Screen | None:
    """Return the screen that meets a shot on this facing, if any. With no facing, the shot strikes the covered one."""
    screen = ship.screen
    if screen is None or not is_screen_on(ship, state) or (screen.type == ScreenType.PULSE and not state.pulsing):
        return None
    if screen.type == ScreenType.DIRECTIONAL and facing not in (None, state.facing):
        return None
    return overloaded_screen(screen, state)


def overloaded_screen(screen: Screen, state: State) -> Screen:
    """Return the screen with 1 off its Defence and its Reduction for each point of System Damage."""
    lost = state.damage.get(SCREEN_ID, 0)
    return screen._replace(defence=max(0, screen.defence - lost), reduction=max(0, screen.reduction - lost))


def count_shots_left(ship: HardpointShip, state: State, part_id: str) -> int:
    """Return the shots or charges that a part still holds."""
    return ship.part(part_id).shots - state.spent.get(part_id, 0)


def magazine_state(left: int, size: int) -> MagazineState:
    """Return the state of a magazine with so many shots left. It is Low from half full."""
    if left <= 0:
        return MagazineState.EMPTY
    return MagazineState.LOW if 2 * left <= size else MagazineState.LOADED


def list_power_draws(ship: HardpointShip, state: State) -> list[tuple[str, int]]:
    """Return the name and load of everything that draws power now. A weapon draws it in the round that it fires."""
    drawn = [("Base load", ship.base_load), ("Other load", state.extra_load)]
    if ship.screen and is_screen_on(ship, state):
        load = ship.screen.power
        if ship.screen.type == ScreenType.PULSE and not state.pulsing:
            load = PULSE_CHARGE_LOAD if state.charging else 0
        drawn.append((ship.screen.name, load))
    drawn += [(module.name, module.power) for module in ship.modules if is_running(ship, state, module)]
    drawn += [(weapon.name, weapon.power) for weapon in ship.weapons if weapon.id in state.fired]
    return [(name, load) for name, load in drawn if load]


def power_load(ship: HardpointShip, state: State) -> int:
    """Return all the power that the ship draws now."""
    return sum(load for _, load in list_power_draws(ship, state))


def signature_banes(ship: HardpointShip, state: State) -> int:
    """Return the Bane dice on Signature Management, the Trial to go unnoticed."""
    recently_fired = [weapon for weapon in ship.weapons if weapon.id in state.fired | state.fired_before]
    bloom = sum(weapon.tags.get(Tag.SIGNATURE_BLOOM, 0) for weapon in recently_fired)
    return bloom + (1 if find_running_module(ship, state, ModuleType.SCRAMBLER) else 0)
