"""The raid screen: what could join a raid, and the raid so far with its defences allotted."""

from typing import cast

from ftsheet.combat.raid.defenders import is_bolt
from ftsheet.combat.raid.plan import Attack, Raid
from ftsheet.combat.weapons.fittings import counted_name
from ftsheet.messages.paragraphs import Table
from ftsheet.messages.problems import InputError
from ftsheet.messages.text import Text
from ftsheet.phrases.fire_dice import dice_rows
from ftsheet.phrases.raid import name_attack, name_defence
from ftsheet.procedures.base import Context
from ftsheet.procedures.plans.attack_choices import list_raid_offers
from ftsheet.procedures.plans.previews import forecast_raid
from ftsheet.procedures.report import Report
from ftsheet.procedures.resolve.raid import RaidPlan, RaidRequest
from ftsheet.web.forms import Answer, Form
from ftsheet.web.table.dice_tray import TrayResult, list_other_effects
from ftsheet.web.table.fire import describe_forecast, list_shield_choices
from ftsheet.web.words import describe_open_choice, list_lines, list_unfired, phrases, word_for_page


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
            answer |= _describe_plan(plan.raid, context) | {"ready": True}
    except InputError as failure:
        answer |= describe_open_choice(failure)
    return answer


def describe_odds(context: Context, form: Form) -> Answer:
    """Return the raid's chart and chances."""
    return describe_forecast(forecast_raid(RaidPlan(form.part("values").request(RaidRequest), context).raid))


def show_raid_result(report: Report, context: Context, form: Form) -> TrayResult:
    """Return a raid's damage, and then how each attack fared. The allotment is left out, as it has just been seen."""
    [attacks], _, *damage = report.paragraphs
    assert isinstance(attacks, Table)
    lines = list(list_lines(damage))
    rows = [row for row in attacks.rows if not isinstance(row, str)]
    for (number, name, fate), data in zip(rows, cast(list[Answer], report.fields["attacks"]), strict=True):
        lines.append(Text(number, ". ", name if context.battle else str(data["weapon"]), ": ", fate))
    return TrayResult(lines, list_other_effects(report, context, form.part("values").text("ship")))


def _name_attack(attack: Attack, context: Context) -> str:
    """Name an attack. Outside a game its firer is left out, since that id is only the server's key for a design."""
    return name_attack(attack) if context.battle else counted_name(attack.shot.weapon)


def _describe_plan(raid: Raid, context: Context) -> Answer:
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
        "attacks": [_name_attack(attack, context) for attack in raid.attacks],
        "defences": defences,
        "has_bolt": any(is_bolt(attack.shot) for attack in raid.attacks),
        "rolls": [phrases(row) for row in dice_rows(raid.struck[0].engagement)],
        "held": list_unfired(raid.unfired),
        "notes": [word_for_page(note) for note in raid.notes],
    }
