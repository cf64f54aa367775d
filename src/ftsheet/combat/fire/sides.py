"""The two sides of a shot, made from a question: the battery that fires, and the target that it meets."""

from ftsheet.combat.attack.engagement import Target
from ftsheet.combat.fire.battery import Battery
from ftsheet.combat.fire.questions import FireQuestion, TargetQuestion
from ftsheet.combat.fire.ship_source import ShipSource
from ftsheet.combat.fire.targets import targets_for
from ftsheet.combat.weapons.bearing import read_bearing
from ftsheet.combat.weapons.fittings import TargetKind
from ftsheet.messages.problems import refuse
from ftsheet.messages.text import advice, option


def battery_for(fire: FireQuestion, target: TargetQuestion, ships: ShipSource, *, at_craft: bool = False) -> Battery:
    """Return the weapons that the firer brings to bear on this kind of target."""
    if not fire.weapons and not fire.firer:
        fix = advice("name weapons, such as `2xB3`, or a ship with ", option("from"))
        raise refuse("needs-weapons", "nothing is firing" + fix)
    at: TargetKind = "craft" if at_craft else _ship_or_ground(fire, target, ships)
    catalogue = ships.catalogue(fire.firer, target.target)
    return Battery(fire, ships, catalogue, at, read_bearing(target.target_arc), target.target)


def targets_against(fire: FireQuestion, target: TargetQuestion, ships: ShipSource) -> dict[str, Target]:
    """Return the target as this firer meets it, under each type of shield that may be the active one."""
    return targets_for(target, ships, ships.catalogue(target.target, fire.firer), fire.firer)


def _ship_or_ground(fire: FireQuestion, target: TargetQuestion, ships: ShipSource) -> TargetKind:
    if target.target:
        return "ground" if ships.ship(target.target).design.ground else "ship"
    # Air or hardening puts a described target on the ground, unless it is a base that fires up through that air.
    is_from_ground = fire.firer and ships.firing_ship(fire.firer).design.ground
    return "ground" if (target.atmosphere or target.hardening) and not is_from_ground else "ship"
