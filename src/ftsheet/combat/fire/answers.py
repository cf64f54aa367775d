"""A question about fire, and its answer as JSON: what the command line and the Python API share."""

from typing import Any

from ftsheet.combat.attack.engagement import Target
from ftsheet.combat.attack.rolled import Outcome, roll_fire
from ftsheet.combat.fire.battery import Battery
from ftsheet.combat.fire.questions import FireQuestion, TargetQuestion
from ftsheet.combat.fire.ship_source import ShipSource
from ftsheet.combat.fire.targets import only_target, targets_for
from ftsheet.combat.fire.volley import Band, Volley, bands, volley_at
from ftsheet.combat.odds.fire_odds import fire_odds
from ftsheet.combat.weapons.bearing import read_bearing
from ftsheet.combat.weapons.fittings import counted_name
from ftsheet.dice.rolling import Dice
from ftsheet.messages.problems import refuse
from ftsheet.messages.text import advice, option
from ftsheet.rules.formula import Number


def battery_for(fire: FireQuestion, target: TargetQuestion, table: ShipSource, *, at_craft: bool = False) -> Battery:
    if not fire.weapons and not fire.firer:
        raise refuse(
            "needs-weapons",
            "nothing is firing" + advice("name weapons, such as `2xB3`, or a ship with ", option("from")),
        )
    is_below = (target.atmosphere or target.hardening) and not (fire.firer and table.ship(fire.firer).design.ground)
    at_ground = bool(table.ship(target.target).design.ground if target.target else is_below)
    aim = "craft" if at_craft else "ground" if at_ground else "ship"
    return Battery(fire, table, table.catalogue(fire.firer, target.target), aim, read_bearing(target.target_arc))


def prepare(fire: FireQuestion, target: TargetQuestion, table: ShipSource) -> tuple[Battery, dict[str, Target]]:
    return battery_for(fire, target, table), targets_for(
        target, table, table.catalogue(target.target, fire.firer), fire.firer
    )


def volley_or_bands(battery: Battery, distance: Number | None, target: Target) -> Volley | list[Band]:
    """Without a range there is still just one volley, if the range makes no difference."""
    if distance is not None:
        return volley_at(battery, distance, target)
    found = bands(battery, target)
    return found if len(found) > 1 else found[0].volley if found else volley_at(battery, 0, target)


def roll_volley(
    battery: Battery, distance: Number | None, targets: dict[str, Target], dice: Dice
) -> tuple[Volley, Outcome]:
    volley = volley_or_bands(battery, distance, only_target(targets))
    if not isinstance(volley, Volley):
        raise refuse("needs-range", "the dice depend on the range" + advice("give ", option("range")))
    # Out of range is an answer, whatever dice were offered.
    outcome = roll_fire(volley.engagement, dice)
    if volley.weapons:
        dice.finish()
    return volley, outcome


def fire_json(
    battery: Battery, distance: Number | None, targets: dict[str, Target], dice: Dice | None
) -> dict[str, Any]:
    if dice:
        volley, outcome = roll_volley(battery, distance, targets, dice)
        return {"rolls": rolls_of(dice), **outcome_json(volley, outcome)}
    found = volley_or_bands(battery, distance, only_target(targets))
    if isinstance(found, Volley):
        return _odds_json(found)
    return {"bands": [{"over": _plain(band.near), "to": _plain(band.far), **_odds_json(band.volley)} for band in found]}


def outcome_json(volley: Volley, outcome: Outcome) -> dict[str, Any]:
    return {**outcome.as_json(), **_volley_json(volley), "notes": [*outcome.notes, *volley.notes]}


def rolls_of(dice: Dice) -> list[int]:
    return [roll.face for roll in dice.log]


def _odds_json(volley: Volley) -> dict[str, Any]:
    return {**fire_odds(volley.engagement).as_json(), **_volley_json(volley), "notes": list(volley.notes)}


def _volley_json(volley: Volley) -> dict[str, Any]:
    return {
        "dice": volley.first_dice,
        "fired": [f"{counted_name(weapon)} {weapon.bearing}".strip() for weapon in volley.weapons],
        "not_fired": [{"weapon": unfired.name, "reason": unfired.reason.text} for unfired in volley.unfired],
    }


def _plain(distance: Number | None) -> float | None:
    return None if distance is None else int(distance) if distance.denominator == 1 else float(distance)
