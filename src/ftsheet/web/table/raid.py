"""The raid screen: what could join a raid, and the raid so far with its defences allotted."""

from ftsheet.combat.raid.defenders import is_bolt
from ftsheet.combat.raid.plan import Raid
from ftsheet.messages.problems import InputError
from ftsheet.phrases.fire_dice import dice_rows
from ftsheet.phrases.raid import name_attack, name_defence
from ftsheet.procedures.base import Context
from ftsheet.procedures.plans.attack_choices import list_raid_offers
from ftsheet.procedures.resolve.raid import RaidPlan, RaidRequest
from ftsheet.web.forms import Answer, Form
from ftsheet.web.table.fire import list_shield_choices
from ftsheet.web.words import describe_open_choice, list_unfired, phrases, word_for_page


def describe_raid(context: Context, form: Form) -> Answer:
    """Return the choices that are open, and the raid if all are made. One that is still to be made is no failure."""
    values = form.part("values")
    target = values.required_text("ship")
    answer: Answer = {"ready": False}
    try:
        answer["offers"] = [offer._asdict() for offer in list_raid_offers(context, target, form.text("firer"))]
        answer |= list_shield_choices(context, target, values.text("active"))
        if values.has("attackers"):
            plan = RaidPlan(values.request(RaidRequest), context)
            answer |= _describe_plan(plan.raid) | {"ready": True}
    except InputError as failure:
        answer |= describe_open_choice(failure)
    return answer


def _describe_plan(raid: Raid) -> Answer:
    defences = [
        {
            "key": each.key,
            "name": name_defence(each),
            "ready": each.defence.system.number,
            "allotted": list(row),
            "can_fire": [bool(dice) for dice in each.defence.dice],
        }
        for each, row in zip(raid.defences, raid.allotment, strict=True)
    ]
    return {
        "attacks": [name_attack(attack) for attack in raid.attacks],
        "defences": defences,
        "has_bolt": any(is_bolt(attack.shot) for attack in raid.attacks),
        "rolls": [phrases(row) for row in dice_rows(raid.struck[0].engagement)],
        "held": list_unfired(raid.unfired),
        "notes": [word_for_page(note) for note in raid.notes],
    }
