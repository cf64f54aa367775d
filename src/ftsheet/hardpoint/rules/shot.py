"""An attack as it is declared, and the Bane and Boon dice that go with it."""

from collections.abc import Iterator
from typing import NamedTuple

from ftsheet.hardpoint.design.equipment import CHAFF_BANES, MODULES, MOST_GHOSTS
from ftsheet.hardpoint.design.model import Weapon
from ftsheet.hardpoint.design.terms import Arc, Family, ModuleType, RangeBand, Tag
from ftsheet.hardpoint.design.weapon_tables import ENERGY_FAMILIES
from ftsheet.hardpoint.rules.outcome import DiceModifier, Trial
from ftsheet.hardpoint.rules.readiness import find_running_module, find_screen_against
from ftsheet.hardpoint.rules.state import ShipInPlay


class Shot(NamedTuple):
    """What the gunner declares before the roll."""

    weapon: Weapon
    range: RangeBand | None = None
    arc: Arc | None = None
    """Where the target is. Without it, as without a range, the gunner vouches that the weapon bears."""
    facing: Arc | None = None
    """The target's side that is struck."""
    aim: str | None = None
    """The system that a Precision attack is aimed at."""
    by_sensor: bool = False
    small_craft: bool = False
    intercepted: int = 0
    """Missiles that the target's point defence has stopped."""
    bane_dice: int = 0
    """Added by the GM, as for the range band, whose table is not built in."""
    boon_dice: int = 0
    """Added by the GM, as for Fire Control, whose table is not built in."""


class HitChoices(NamedTuple):
    """What is decided after the roll. Each point of the first four costs one Success beyond the first."""

    damage: int = 0
    burn: bool = False
    systems: tuple[str, ...] = ()
    """Each takes 1 System Damage."""
    hinder: int = 0
    """Bane dice on the target's defence next round."""
    struck: str | None = None
    """The system that takes the weapon's own System Damage."""
    disable: tuple[str, ...] = ()

    @property
    def cost(self) -> int:
        """In extra Successes."""
        return self.damage + (1 if self.burn else 0) + len(self.systems) + self.hinder


def attack_trial(attacker: ShipInPlay, target: ShipInPlay, shot: Shot, *, is_pursuit: bool = False) -> Trial:
    """Return the Trial to hit. A pursuit is the second attack of missiles that missed."""
    banes = [*_list_movement_banes(target, shot.weapon), *_list_defence_banes(target, shot)]
    # A missile that is already in flight does not feel its ship's manoeuvres.
    if not is_pursuit:
        banes += _list_own_banes(attacker)
    banes.append(DiceModifier(shot.bane_dice, "from the GM"))
    boons = (DiceModifier(shot.boon_dice, "from the GM"),) if shot.boon_dice else ()
    return Trial("Gunnery or Fire Control", "", "to hit", tuple(bane for bane in banes if bane.number), boons)


def _list_movement_banes(target: ShipInPlay, weapon: Weapon) -> list[DiceModifier]:
    banes = [DiceModifier(1, "the target is evading")] if target.state.evading else []
    banes += _list_module_banes(target, ModuleType.OVERBURN, 1)
    banes += _list_module_banes(target, ModuleType.GRAVITIC_PACKAGE, 2)
    if banes and Tag.ACCURATE in weapon.tags:
        banes.append(DiceModifier(-1, "Accurate"))
    return banes


def _list_defence_banes(target: ShipInPlay, shot: Shot) -> Iterator[DiceModifier]:
    family = shot.weapon.family
    screen = find_screen_against(target.ship, target.state, shot.facing)
    if screen and family in ENERGY_FAMILIES:
        yield DiceModifier(screen.defence, f"the target's {screen.name}")
    if family == Family.GUIDED:
        yield from _list_module_banes(target, ModuleType.SCRAMBLER, 1)
        yield from _list_module_banes(target, ModuleType.WARFARE_SUITE, 2)
    elif family != Family.KINETIC and shot.by_sensor:
        yield from _list_module_banes(target, ModuleType.SCRAMBLER, 1)
        yield from _list_module_banes(target, ModuleType.WARFARE_SUITE, 1)
    if family != Family.KINETIC:
        yield from _list_module_banes(target, ModuleType.GHOST_ARRAY, min(target.state.ghosts, MOST_GHOSTS))
    if family == Family.GUIDED and target.state.chaff:
        yield DiceModifier(CHAFF_BANES, "the target's chaff")
    if family == Family.DISRUPTION:
        yield DiceModifier(target.ship.hardened, "the target's hardened electronics")


def _list_own_banes(attacker: ShipInPlay) -> Iterator[DiceModifier]:
    if attacker.state.evading:
        yield DiceModifier(1, "your own evasion")
    if find_running_module(attacker.ship, attacker.state, ModuleType.OVERBURN):
        yield DiceModifier(1, "your own overburn")


def _list_module_banes(target: ShipInPlay, module_type: ModuleType, number: int) -> Iterator[DiceModifier]:
    """Yield this many Bane dice, if the target has such a module running."""
    if find_running_module(target.ship, target.state, module_type):
        yield DiceModifier(number, f"the target's {MODULES[module_type].name}")
