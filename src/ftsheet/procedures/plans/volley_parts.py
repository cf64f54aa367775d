"""What fire at a ship and fire at craft both report about their volley."""

from collections.abc import Iterable

from ftsheet.combat.weapons.fittings import UnfiredWeapon, name_with_arcs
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
