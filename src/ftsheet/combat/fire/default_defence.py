"""The point defence that a target fires at one battery's ordnance, when its player has not chosen."""

from ftsheet.combat.attack.allotment import defend_by_default
from ftsheet.combat.attack.engagement import Engagement, Target
from ftsheet.combat.attack.plan import Shot
from ftsheet.combat.weapons.fittings import name_with_arcs
from ftsheet.combat.weapons.point_defence import kill_dice_at
from ftsheet.messages.english import listing
from ftsheet.messages.text import advice, option
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.tags import Tag


def meet_with_defences(
    shots: list[Shot], target: Target, options: frozenset[str]
) -> tuple[list[Shot], tuple[Fitting, ...]]:
    """Return the shots with the target's point defence against them, and the defences that fire."""
    if target.nearby_pds and all(shot.weapon.as_weapon.intercepted == "bolt" for shot in shots if shot.is_ordnance):
        target = target._replace(point_defence=(*target.nearby_pds, *target.point_defence))
    if target.chooses_defences:
        shots, used = defend_by_default(Engagement(shots, target, options).plan, target.point_defence)
    else:
        shots, used = _share_evenly(shots, target, options)
    for index, shot in enumerate(shots):
        if "fighter-morale" in options and shot.is_flown and not shot.weapon.tagged(Tag.NO_MORALE):
            shots[index] = shot._replace(checks_morale=True)
    return shots, used


def describe_chosen_defences(defences: tuple[Fitting, ...]) -> str:
    """Return a note on what a target that may keep its defences has fired, and how to choose otherwise."""
    if not defences:
        fix = advice("name any with ", option("defence"))
        return "It holds its defences back, as none would prevent enough damage" + fix + "."
    fix = advice("choose others with ", option("defence"), ", or none with ", option("pds", 0))
    return f"It defends itself with {listing(map(name_with_arcs, defences))}" + fix + "."


def _share_evenly(shots: list[Shot], target: Target, options: frozenset[str]) -> tuple[list[Shot], tuple[Fitting, ...]]:
    """Share the target's point defence among the salvos, bolts and groups that it can fire at."""
    shots, used = list(shots), []
    incoming = [index for index, shot in enumerate(shots) if shot.is_ordnance]
    for defence in target.point_defence:
        one = defence._replace(number=1)
        dice_at = {index: kill_dice_at(one, shots[index].weapon, options) for index in incoming}
        in_reach = [index for index in incoming if dice_at[index]]
        if not in_reach:
            continue
        used.append(defence)
        for _ in range(defence.number):
            index = min(in_reach, key=lambda each: len(shots[each].defences))
            shots[index] = shots[index]._replace(defences=(*shots[index].defences, *dice_at[index]))
    return shots, tuple(used)
