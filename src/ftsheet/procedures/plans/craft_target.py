"""Checks on a request whose target may be craft, which take none of a ship's figures."""

from ftsheet.combat.fire.questions import TargetQuestion
from ftsheet.messages.problems import bad_request
from ftsheet.messages.text import advice, option
from ftsheet.procedures.base import Context
from ftsheet.procedures.plans.aiming import is_craft
from ftsheet.procedures.shared_fields import SmallCraftState, labels_of_given

_FOR_SHIPS_ONLY = (
    *("screen", "armour", "hull", "hull_rows", "hull_damage", "lost_from_end"),
    *("shields", "active", "marks", "pds", "defences", "atmosphere", "hardening"),
)


def check_is_at_craft(
    target: TargetQuestion, craft: SmallCraftState, kind: str | None, strength: int | None, context: Context
) -> bool:
    """Say whether the target is craft, by design or by `kind`. Raises `RequestError` for fields that do not suit it."""
    if context.battle and craft.hits:
        raise bad_request("conflict", "the game knows their hits" + advice("leave out ", option("hits")))
    is_group = bool(context.battle and context.battle.group(target.target))
    is_named = bool(target.target and is_craft(target.target, context))
    if not is_named and (craft.evasion or craft.hits):
        fix = advice("name their design with ", option("target"))
        raise bad_request("conflict", option("evasion") + " and " + option("hits") + " apply only to small craft" + fix)
    if target.target and kind and not is_group:
        raise bad_request("conflict", option("at") + " and " + option("target") + " both name the target; give one")
    if strength and not kind and not is_group:
        fix = advice("for small craft already hurt, give ", option("hits"))
        raise bad_request("conflict", option("strength") + " counts the craft of " + option("at") + fix)
    if not is_named and not kind:
        return False
    if stray := labels_of_given(target, _FOR_SHIPS_ONLY):
        raise bad_request("conflict", "craft have no use for " + stray[0] + "; leave it out")
    return True
