"""What a ship's state is worth to its enemies. This is our reading of Continuum, section 4.12."""

from math import floor
from typing import Literal

from ftsheet.battle.overhaul import price_shot_or_craft
from ftsheet.battle.ships.boxes import count_whole_hull
from ftsheet.battle.ships.groups import list_groups
from ftsheet.battle.ships.notes import Fate
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.construction.ship import Ship
from ftsheet.rules.tags import Tag

Condition = Fate | Literal["crippled", "damaged", "lightly damaged", "intact"]

SCORING = (
    "The score is our reading of Continuum, section 4.12. A ship gives its enemies a quarter of its NPV if its hull is"
    " damaged; half if it has lost two rows, or all its weapons, fire control or thrust; and all of it if it is lost or"
    " withdrawn. Lost fighters count at their price. Damage from an earlier battle does not count again."
)

_PERCENT: dict[Condition, int] = {"intact": 0, "lightly damaged": 0, "damaged": 25, "crippled": 50}
_CRIPPLING_ROWS = 2


def judge_condition(ship: ShipState) -> Condition:
    """Return how badly a ship is hurt."""
    if ship.fate:
        return ship.fate
    built = ship.built
    whole = count_whole_hull(built)
    if len(built.rows) <= 1:
        # What has no rows is crippled at the point where a ship has lost two of its four.
        is_crippled = 2 * ship.hull_left <= whole
    else:
        has_lost_ability = _list_abilities(built) - _list_abilities(ship.as_it_stands)
        is_crippled = bool(has_lost_ability) or ship.rows_lost >= _CRIPPLING_ROWS
    if is_crippled:
        return "crippled"
    # A living ship eats its own hull from the far end, and that is no enemy's doing.
    if ship.hull_left + ship.damage.lost_from_end < whole:
        return "damaged"
    has_lost_something = any(box.kind in ("system", "armour") for mark, box in ship.boxes.items() if mark in ship.marks)
    return "lightly damaged" if has_lost_something else "intact"


def count_points_given(ship: ShipState) -> int:
    """Return the points that a ship, with its fighters and gunboats, gives to its enemies as it stands."""
    points = ship.built.own_price.npv * _PERCENT.get(judge_condition(ship), 100) // 100
    for group in list_groups(ship):
        lost = len(group.bay.marks("craft"))
        if group.is_launched or not ship.fate:
            lost -= group.strength
        points += floor(round(lost * price_shot_or_craft(ship.built, group.bay, "craft"), 6))
    return points


def _list_abilities(ship: Ship) -> set[str]:
    """Return which of the things that a warship needs it has. Weapons that run out are not counted."""
    abilities = set()
    for unit in ship.units:
        system = unit.fitting
        if system.spec.weapon and not any(map(system.tagged, (Tag.POINT_DEFENCE, Tag.ORDNANCE, Tag.ONE_SHOT))):
            abilities.add("weapons")
        if system.tagged(Tag.FIRECON):
            abilities.add("fire control")
        if system.tagged(Tag.DRIVE) and (system.rating or ship.living):
            abilities.add("thrust")
    return abilities
