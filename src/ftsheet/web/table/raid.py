"""The raid screen: what could join a raid, and the raid so far with its defences allotted."""

from collections.abc import Iterator

from ftsheet.battle.ships.groups import list_groups
from ftsheet.combat.raid.defenders import is_bolt
from ftsheet.combat.raid.offers import list_launchers
from ftsheet.combat.raid.plan import Raid
from ftsheet.combat.weapons.fittings import counted_name
from ftsheet.messages.problems import InputError
from ftsheet.phrases.fire_dice import dice_rows
from ftsheet.phrases.raid import name_attack, name_defence
from ftsheet.procedures.base import Context
from ftsheet.procedures.resolve.raid import RaidPlan, RaidRequest
from ftsheet.web.forms import Answer, Form
from ftsheet.web.table.fire import list_shield_choices
from ftsheet.web.words import for_the_page, phrases


def describe_raid(context: Context, form: Form) -> Answer:
    """Return the choices that are open, and the raid if all are made. One that is still to be made is no failure."""
    values = form.part("values")
    target = values.required_text("ship")
    answer: Answer = {"ready": False}
    try:
        firer = form.text("firer")
        answer["offers"] = sorted(_list_offers(context, target, firer), key=lambda offer: offer["firer"] != firer)
        answer |= list_shield_choices(context, target, values.text("active"))
        if values.has("attackers"):
            plan = RaidPlan(values.request(RaidRequest), context)
            answer |= _describe_plan(plan.raid) | {"ready": True}
    except InputError as failure:
        problem = failure.problems[0]
        answer |= {"needs": problem.needs, "problem": for_the_page(problem.message)}
    return answer


def _list_offers(context: Context, target: str, firer: str | None) -> Iterator[Answer]:
    """Yield the groups and launchers that could attack: those of `firer`, and in a battle those of every enemy."""
    firers = [firer] if firer else []
    if battle := context.battle:
        defender = battle.ship_state(target)
        others = [ship for ship in battle.everyone() if ship is not defender]
        enemies = [ship for ship in others if ship.entry.side != defender.entry.side] or others
        for ship in others:
            for group in list_groups(ship):
                is_able = ship in enemies and group.strength and not (group.is_gunboats or group.has_fought)
                if is_able or group.title == firer:
                    yield {"firer": group.title, "form": "", "name": counted_name(group.fitting), "ready": 1}
        firers = [ship.id for ship in others if not ship.fate and (ship in enemies or ship.id == firer)]
    for name in firers:
        for each in list_launchers(name, context.ships):
            yield {"firer": name, "form": each.short_form, "name": each.name, "ready": each.ready}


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
        "held": [[each.name, for_the_page(each.reason.text)] for each in raid.unfired],
        "notes": [for_the_page(note) for note in raid.notes],
    }
