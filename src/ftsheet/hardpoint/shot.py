"""An attack as it is declared, and the Bane and Boon dice that go with it."""

from typing import NamedTuple

from ftsheet.hardpoint import equipment
from ftsheet.hardpoint.armoury import ENERGY
from ftsheet.hardpoint.model import HardpointShip, Weapon
from ftsheet.hardpoint.outcome import Dice, Trial, nonzero
from ftsheet.hardpoint.readiness import running, screen_against
from ftsheet.hardpoint.state import State


class Side(NamedTuple):
    ship: HardpointShip
    state: State
    key: str
    """Tells this ship from the others in a battle."""


class Shot(NamedTuple):
    weapon: Weapon
    range: str | None = None
    arc: str | None = None
    """Where the target is. Without it, as without a range, the gunner vouches that the weapon bears."""
    facing: str | None = None
    """The target's side that is struck."""
    aim: str | None = None
    """The system of a Precision attack."""
    by_sensor: bool = False
    small_craft: bool = False
    intercepted: int = 0
    bane_dice: int = 0
    boon_dice: int = 0
    """These two are the GM's, for the range band and Fire Control, whose tables are not built in."""


class Choices(NamedTuple):
    """What is decided after the roll. The first four each cost an extra Success a point."""

    damage: int = 0
    burn: bool = False
    systems: tuple[str, ...] = ()
    hinder: int = 0
    struck: str | None = None
    """The system that takes the weapon's own System Damage."""
    disable: tuple[str, ...] = ()

    @property
    def cost(self) -> int:
        return self.damage + self.burn + len(self.systems) + self.hinder


def attack_trial(attacker: Side, target: Side, shot: Shot, *, is_pursuit: bool = False) -> Trial:
    weapon = shot.weapon
    movement = nonzero(
        Dice(int(target.state.evading), "the target is evading"),
        _module_dice(target, equipment.OVERBURN, 1),
        _module_dice(target, equipment.GRAVITIC_PACKAGE, 2),
    )
    screen = screen_against(target.ship, target.state, shot.facing) if weapon.family in ENERGY else None
    banes = nonzero(
        *movement,
        Dice(-1 if movement and "accurate" in weapon.tags else 0, "Accurate"),
        *([Dice(screen.defence, f"the target's {screen.name}")] if screen else []),
        *_countermeasures(target, shot),
        Dice(target.ship.hardened if weapon.family == "disruption" else 0, "the target's hardened electronics"),
        # A missile that is already in flight does not feel its ship's manoeuvres.
        Dice(int(attacker.state.evading and not is_pursuit), "your own evasion"),
        Dice(
            int(bool(running(attacker.ship, attacker.state, equipment.OVERBURN)) and not is_pursuit),
            "your own overburn",
        ),
        Dice(shot.bane_dice, "from the GM"),
    )
    return Trial("Gunnery or Fire Control", "", "to hit", banes, nonzero(Dice(shot.boon_dice, "from the GM")))


def _countermeasures(target: Side, shot: Shot) -> list[Dice]:
    if shot.weapon.family == "kinetic":
        return []
    is_guided = shot.weapon.family == "guided"
    return [
        _module_dice(target, equipment.SCRAMBLER, int(is_guided or shot.by_sensor)),
        _module_dice(target, equipment.WARFARE_SUITE, 2 if is_guided else int(shot.by_sensor)),
        _module_dice(target, equipment.GHOSTS, min(target.state.ghosts, equipment.MOST_GHOSTS)),
        Dice(2 if is_guided and target.state.chaff else 0, "the target's chaff"),
    ]


def _module_dice(target: Side, module_type: str, number: int) -> Dice:
    is_on = running(target.ship, target.state, module_type)
    return Dice(number if is_on else 0, f"the target's {equipment.MODULES[module_type].name}")
