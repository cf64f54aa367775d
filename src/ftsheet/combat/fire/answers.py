"""From the two sides of a question about fire to the battery, the targets and the volley."""

from ftsheet.combat.attack.engagement import Target
from ftsheet.combat.attack.rolled import Outcome, roll_fire
from ftsheet.combat.fire.battery import Battery
from ftsheet.combat.fire.questions import FireQuestion, TargetQuestion
from ftsheet.combat.fire.ship_source import ShipSource
from ftsheet.combat.fire.targets import only_target, targets_for
from ftsheet.combat.fire.volley import Band, Volley, bands, volley_at
from ftsheet.combat.weapons.bearing import read_bearing
from ftsheet.dice.rolling import Dice
from ftsheet.messages.problems import refuse
from ftsheet.messages.text import advice, option
from ftsheet.rules.formula import Number


def battery_for(fire: FireQuestion, target: TargetQuestion, ships: ShipSource, *, at_craft: bool = False) -> Battery:
    """The weapons that the firer brings to bear on this kind of target."""
    if not fire.weapons and not fire.firer:
        fix = advice("name weapons, such as `2xB3`, or a ship with ", option("from"))
        raise refuse("needs-weapons", "nothing is firing" + fix)
    at = "craft" if at_craft else _ship_or_ground(fire, target, ships)
    return Battery(fire, ships, ships.catalogue(fire.firer, target.target), at, read_bearing(target.target_arc))


def targets_against(fire: FireQuestion, target: TargetQuestion, ships: ShipSource) -> dict[str, Target]:
    """The target as this firer meets it, under each type of shield that may be the active one."""
    return targets_for(target, ships, ships.catalogue(target.target, fire.firer), fire.firer)


def prepare(fire: FireQuestion, target: TargetQuestion, ships: ShipSource) -> tuple[Battery, dict[str, Target]]:
    """Both sides of fire at a ship."""
    return battery_for(fire, target, ships), targets_against(fire, target, ships)


def volley_or_bands(battery: Battery, distance: Number | None, target: Target) -> Volley | list[Band]:
    """The volley at a range. With no range, one for each band; but just the one, if range makes no difference."""
    if distance is not None:
        return volley_at(battery, distance, target)
    found = bands(battery, target)
    if len(found) > 1:
        return found
    return found[0].volley if found else volley_at(battery, 0, target)


def roll_volley(battery: Battery, distance: Number, targets: dict[str, Target], dice: Dice) -> tuple[Volley, Outcome]:
    """Fire at a known range with no report in words, as a battle that the computer plays does."""
    volley = volley_at(battery, distance, only_target(targets))
    return volley, roll_fire(volley.engagement, dice)


def _ship_or_ground(fire: FireQuestion, target: TargetQuestion, ships: ShipSource) -> str:
    if target.target:
        return "ground" if ships.ship(target.target).design.ground else "ship"
    # Air or hardening puts a described target on the ground, unless it is a base that fires up through that air.
    is_from_ground = fire.firer and ships.ship(fire.firer).design.ground
    return "ground" if (target.atmosphere or target.hardening) and not is_from_ground else "ship"
