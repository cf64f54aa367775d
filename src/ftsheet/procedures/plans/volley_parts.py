"""What the plans for fire report about a volley."""

from collections.abc import Iterable

from ftsheet.combat.fire.volley import Volley
from ftsheet.combat.odds.fire_odds import FireOdds
from ftsheet.combat.weapons.fittings import UnfiredWeapon, name_with_arcs
from ftsheet.dice.odds import rounded
from ftsheet.procedures.report import JsonObject
from ftsheet.rules.fitting import Fitting


def volley_json(dice: int, weapons: Iterable[Fitting], unfired: Iterable[UnfiredWeapon]) -> JsonObject:
    """The number of first dice, the weapons that fire, and those that do not."""
    return {
        "dice": dice,
        "fired": [name_with_arcs(weapon) for weapon in weapons],
        "not_fired": unfired_json(unfired),
    }


def unfired_json(unfired: Iterable[UnfiredWeapon]) -> list[JsonObject]:
    """Each weapon that does not fire, with its reason in words and as a code."""
    return [{"weapon": each.name, "reason": each.reason.text, "code": each.reason.code} for each in unfired]


def odds_json(volley: Volley, result: FireOdds) -> JsonObject:
    """The odds of a volley at a ship, with what fires in it."""
    data = {**result.as_json(), **fired_json(volley), "notes": list(volley.notes)}
    if risk := risk_to_tubes(volley):
        data["p_tube_destroyed"] = rounded(risk)
    return data


def risk_to_tubes(volley: Volley) -> float:
    """Return the chance that an overloaded torpedo in a volley destroys its own tube."""
    tubes = len(volley.engagement.plan.overloaded)
    if not tubes:
        return 0

    from ftsheet.combat.weapons.overload import chance_of_losing_a_tube

    return chance_of_losing_a_tube(tubes)


def fired_json(volley: Volley) -> JsonObject:
    """As `volley_json`, for a volley at a ship."""
    return volley_json(volley.first_dice, volley.weapons, volley.unfired)
