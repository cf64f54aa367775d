"""A whole raid before any die is rolled: its attacks, the defences, their allotment, and the ships that are struck."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from ftsheet.combat.attack.allotment import Allotment, allot_defences, defended_shots, weigh_threat
from ftsheet.combat.attack.engagement import Engagement, Target
from ftsheet.combat.attack.plan import Shot
from ftsheet.combat.attack.rolled import Outcome, Sortie
from ftsheet.combat.fire.aimed_battery import check_size
from ftsheet.combat.fire.questions import TargetQuestion
from ftsheet.combat.fire.ship_source import ShipSource
from ftsheet.combat.fire.targets import only_target, targets_for
from ftsheet.combat.raid.attackers import Attacker, NamedAttacker, aim_attacker
from ftsheet.combat.raid.choices import read_choices
from ftsheet.combat.raid.defenders import Defender, RaidDefence, is_bolt, list_defences
from ftsheet.combat.weapons.fittings import UnfiredWeapon
from ftsheet.messages.problems import refuse
from ftsheet.messages.text import advice, option
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number


class RaidQuestion(NamedTuple):
    """What the players say about a raid. A ship that has two parts in it must have the same name in both."""

    ship: str
    attackers: Sequence[NamedAttacker]
    escorts: Sequence[str] = ()
    burst: Sequence[str] = ()
    """The other ships that its plasma bolts strike."""
    allot: Sequence[str] = ()
    """The defender's orders, which `read_choices` reads."""
    distance: Number | None = None
    target: TargetQuestion = TargetQuestion()
    busy_escorts: frozenset[str] = frozenset()
    """The escorts whose every ADFC is covering another ship."""
    aimed: Sequence[Attacker] = ()
    """Further attackers, whose volleys at the undefended target are already worked out."""
    again: bool = False
    """Attackers and defences that have fired in this turn fire again."""
    others: Mapping[str, TargetQuestion] = MappingProxyType({})
    """What is known of any escort or ship in the burst, by its name."""

    def ask_about(self, name: str) -> TargetQuestion:
        """Return the question that gives an escort, or a ship in the burst, as a target with no point defence."""
        return self.others.get(name, TargetQuestion())._replace(target=name, pds=0)


class Attack(NamedTuple):
    """One salvo, missile, bolt or group."""

    attacker: Attacker
    shot: Shot
    """What attacks, with its number in the raid and the dice that are allotted against it."""

    def list_sorties(self, outcome: Outcome) -> list[Sortie]:
        """Return the records, in the outcome of its raid, of how it fared."""
        return [each for each in outcome.sorties if each.shot.number_in_raid == self.shot.number_in_raid]


class StruckShip(NamedTuple):
    """A ship that a raid strikes, and the attacks that reach it."""

    name: str
    engagement: Engagement


class Raid(NamedTuple):
    """A raid that is ready to be rolled, or to have its odds worked out."""

    attackers: tuple[Attacker, ...]
    attacks: tuple[Attack, ...]
    defences: tuple[RaidDefence, ...]
    allotment: Allotment
    struck: tuple[StruckShip, ...]
    """The target, and then any other ships in the burst."""
    notes: tuple[str, ...]

    @property
    def unfired(self) -> list[UnfiredWeapon]:
        """The attackers' weapons that take no part, each with the reason."""
        return [each for attacker in self.attackers for each in attacker.volley.unfired]

    def systems_used(self) -> list[tuple[str, Fitting]]:
        """Return the defences that fire, each after the name of its ship."""
        rows = zip(self.defences, self.allotment, strict=True)
        return [(each.defender.name, each.defence.system._replace(number=sum(row))) for each, row in rows if any(row)]

    def escorts_using_adfc(self) -> list[str]:
        """Return the names of the escorts that give an ADFC to the target."""
        names = [
            each.defender.name
            for each, row in zip(self.defences, self.allotment, strict=True)
            if any(count and each.uses_adfc(attack.shot) for attack, count in zip(self.attacks, row, strict=True))
        ]
        return list(dict.fromkeys(names))


def plan_raid(question: RaidQuestion, ships: ShipSource) -> Raid:
    """Find a raid's attacks and defences, and allot the defences that the question leaves to the default."""
    catalogue = ships.catalogue(question.ship, *[each.firer for each in question.attackers])
    options = catalogue.in_force
    asked = question.target._replace(target=question.ship, pds=0)
    target = only_target(targets_for(asked, ships, catalogue))
    others = [only_target(targets_for(question.ask_about(name), ships, catalogue)) for name in question.burst]
    attackers = [
        aim_attacker(each, asked, target, ships, question.distance, again=question.again) for each in question.attackers
    ]
    attackers += question.aimed
    aimed = [(attacker, shot) for attacker in attackers for shot in attacker.volley.engagement.shots]
    shots = [shot._replace(number_in_raid=number) for number, (_, shot) in enumerate(aimed, 1)]
    _check_attacks(shots, attackers, question)

    notes = [note for attacker in attackers for note in attacker.volley.notes]
    defences = list_defences(_defenders(question, target, others, ships, catalogue), shots, ships, options, notes)
    offered = tuple(each.defence for each in defences)
    check_size(sum(each.volley.first_dice for each in attackers) + sum(each.system.number for each in offered))
    plans = [Engagement((), each, options).plan for each in (target, *others)]
    threats = tuple(weigh_threat(shot, plans if is_bolt(shot) else plans[:1]) for shot in shots)
    allotment = allot_defences(threats, offered, read_choices(question.allot, defences, len(shots), catalogue))

    shots = defended_shots(shots, offered, allotment)
    struck = [StruckShip(question.ship, Engagement(shots, target, options))]
    for name, other in zip(question.burst, others, strict=True):
        struck.append(StruckShip(name, Engagement(list(filter(is_bolt, shots)), other, options)))
    attacks = [Attack(attacker, shot) for (attacker, _), shot in zip(aimed, shots, strict=True)]
    return Raid(
        tuple(attackers), tuple(attacks), tuple(defences), allotment, tuple(struck), tuple(dict.fromkeys(notes))
    )


def _check_attacks(shots: Sequence[Shot], attackers: Sequence[Attacker], question: RaidQuestion) -> None:
    if not shots:
        causes = [f"{each.name}: {each.reason.text}" for attacker in attackers for each in attacker.volley.unfired]
        causes = causes or [note.rstrip(".") for attacker in attackers for note in attacker.volley.notes]
        because = f" ({'; '.join(causes)})" if causes else ""
        raise refuse("needs-weapons", f"nothing attacks{because}; name other attackers")
    if question.burst and not any(map(is_bolt, shots)):
        fix = advice("leave out ", option("burst"))
        raise refuse("conflict", "only a plasma bolt strikes several ships, and this raid has none" + fix)


def _defenders(
    question: RaidQuestion, target: Target, others: Sequence[Target], ships: ShipSource, catalogue: Catalogue
) -> list[Defender]:
    defenders = [Defender(question.ship, (target.shield,), is_target=True)]
    escorts = list(question.escorts)
    for name, other in zip(question.burst, others, strict=True):
        defenders.append(Defender(name, (other.shield,), is_escort=name in escorts, is_in_burst=True))
        if name in escorts:
            escorts.remove(name)
    for name in escorts:
        shields = tuple(each.shield for each in targets_for(question.ask_about(name), ships, catalogue).values())
        defenders.append(Defender(name, shields, is_escort=True))
    return [
        each._replace(has_free_adfc=each.name not in question.busy_escorts, fires_again=question.again)
        for each in defenders
    ]
