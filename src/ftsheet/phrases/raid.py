"""A raid in a player's words: its attacks, who fires at each, and how each fared."""

from ftsheet.combat.attack.rolled import Outcome
from ftsheet.combat.raid.defenders import RaidDefence, is_bolt
from ftsheet.combat.raid.plan import Attack, Raid
from ftsheet.combat.weapons.fittings import counted_name, name_with_arcs
from ftsheet.messages.english import listing
from ftsheet.messages.paragraphs import Paragraph, Table
from ftsheet.messages.text import advice, bold, dim, option
from ftsheet.rules.tags import Tag


def name_attack(attack: Attack) -> str:
    """`CV1:2, 6 standard fighters`. A loose weapon has only its name."""
    weapon = counted_name(attack.shot.weapon)
    return f"{attack.attacker.firer}, {weapon}" if attack.attacker.firer else weapon


def name_defence(defence: RaidDefence) -> str:
    """`3× Point defence system`, after its ship's name if it is not the target's."""
    systems = name_with_arcs(defence.defence.system)
    return systems if defence.defender.is_target else f"{defence.defender.name}, {systems}"


def attack_table(raid: Raid, outcome: Outcome | None = None) -> Paragraph:
    """The attacks by their numbers, and how each fared if the raid has been rolled."""
    rows: list[list[str]] = []
    for attack in raid.attacks:
        fate = _describe_fate(attack, outcome) if outcome else ""
        rows.append([bold(str(attack.shot.number_in_raid)), name_attack(attack), fate])
    return [Table(rows, "><<")]


def allotment_table(raid: Raid, *, with_hint: bool) -> Paragraph:
    """How many of each defence fire at each attack, and how many are kept back."""
    if not raid.defences:
        return ["Nothing can fire at the raid."]
    numbers = [f"At {attack.shot.number_in_raid}" for attack in raid.attacks]
    rows: list[list[str]] = [[dim(head) for head in ("", "Defence", *numbers, "Kept")]]
    for each, row in zip(raid.defences, raid.allotment, strict=True):
        counts = [str(count) if dice else dim("–") for count, dice in zip(row, each.defence.dice, strict=True)]
        rows.append([bold(each.key), name_defence(each), *counts, str(each.defence.system.number - sum(row))])
    table = Table(rows, "<<".ljust(len(rows[0]), ">"))
    if not with_hint:
        return [table]
    example = "A=" + ",".join(map(str, raid.allotment[0]))
    return [table, dim("The defender may change this" + advice("write a row as ", option("allot", example)) + ".")]


def describe_spent_defences(raid: Raid) -> list[str]:
    """Return a sentence that names the one-shot defences which the target has fired, if there are any."""
    spent = [
        counted_name(system)
        for ship, system in raid.systems_used()
        if ship == raid.struck[0].name and system.tagged(Tag.ONE_SHOT)
    ]
    return [f"The target has spent {listing(spent)}."] if spent else []


def list_odds_caveats(raid: Raid) -> list[str]:
    """Return a sentence for each thing that a raid's odds leave out."""
    if any(die.friendly_fire for attack in raid.attacks for die in attack.shot.defences):
        return ["An escort's scattergun does the ship 1 damage on a 1, which these odds leave out."]
    return []


def _describe_fate(attack: Attack, outcome: Outcome) -> str:
    sorties = attack.list_sorties(outcome)
    if not sorties:
        return "unopposed"
    if attack.shot.is_flown:
        lost = f"{sum(each.lost for each in sorties)} lost"
        holds_fire = sorties[0].past_defences and not sorties[0].attacked
        return f"{lost}; no attack" if holds_fire else lost
    left = sorties[0].past_defences
    if left is None:
        return "unopposed"
    if not left:
        return "stopped"
    return f"strength {left}" if is_bolt(attack.shot) else f"{left} through"
