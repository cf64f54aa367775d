"""The `raid` procedure: all the ordnance and fighters that attack one ship, and all that fires back at them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from ftsheet.combat.attack.rolled import Outcome
from ftsheet.combat.fire.questions import AGAIN, TargetQuestion
from ftsheet.combat.odds.fire_odds import compared_odds
from ftsheet.combat.raid.attackers import NamedAttacker, read_attackers
from ftsheet.combat.raid.plan import RaidQuestion, plan_raid
from ftsheet.combat.raid.rolled import roll_raid
from ftsheet.combat.weapons.fittings import counted_name, name_with_arcs
from ftsheet.dice.rolling import Dice
from ftsheet.fields.kinds import Several, Words
from ftsheet.fields.rejoining import rejoin_short_forms
from ftsheet.fields.requests import Field, Includes
from ftsheet.messages.english import counted
from ftsheet.messages.paragraphs import Heading, Paragraph, Table
from ftsheet.messages.problems import InputError, refuse
from ftsheet.messages.text import advice, dim
from ftsheet.phrases.fire import describe_target, odds_in_full, unfired_and_notes
from ftsheet.phrases.fire_dice import dice_rows
from ftsheet.phrases.outcome import outcome_lines
from ftsheet.phrases.raid import allotment_table, attack_table, describe_spent_defences, list_odds_caveats
from ftsheet.procedures.base import Context, DicePlan, Procedure
from ftsheet.procedures.report import CheckToMake, JsonObject, Report
from ftsheet.procedures.shared_fields import RANGE, SHIP
from ftsheet.rules.formula import Number
from ftsheet.structs import Struct

if TYPE_CHECKING:
    from ftsheet.battle.state import BattleState

_TEXTS = Several(Words())


class RaidRequest(Struct):
    """Attack one ship with missiles, plasma bolts and fighters.

    An attacker is a group of a game, such as `CV1:2` or `CV1:1,2`; a ship, for all its ordnance; a ship and some of its
    launchers; or a short form. The defences are allotted where they save the most, and the answer shows how.

    Examples:
      ftsheet resolve raid phalon/keraph 2xSML "6 fighters"
      ftsheet resolve raid nac/victoria 2xSML --escort nac/furious --allot pds=2,1 --roll
      ftsheet resolve raid nac/victoria PBL4 --burst nac/furious --roll
    """

    ship: Annotated[str, SHIP._replace(suggests="designs")]
    attackers: Annotated[
        Sequence[str], Field(Several(Words(), rejoin_short_forms), placeholder="ATTACKER...", is_argument=True)
    ]
    escorts: Annotated[
        Sequence[str], Field(_TEXTS, "A friend within 6 mu that covers it. Repeatable.", "SHIP", "escort")
    ] = ()
    burst: Annotated[
        Sequence[str], Field(_TEXTS, "Another ship that its plasma bolts strike. Repeatable.", "SHIP")
    ] = ()
    allot: Annotated[
        Sequence[str],
        Field(_TEXTS, "How many of a defence fire at each attack, as pds=2,1; or `none`. Repeatable.", "DEFENCE=N,N"),
    ] = ()
    distance: Annotated[Number | None, RANGE._replace(help="The range, for ordnance whose dice depend on it.")] = None
    target: Annotated[TargetQuestion, Includes(without=("target", "pds", "defences"))] = TargetQuestion()
    again: Annotated[bool, AGAIN] = False


class RaidPlan(DicePlan[tuple[Outcome, ...]]):
    """A raid with its defences allotted. `raid` has the attacks, the defences and the allotment."""

    def __init__(self, request: RaidRequest, context: Context) -> None:
        self._battle = context.battle
        attackers = read_attackers(request.attackers, context.ships, context.ships.catalogue(request.ship))
        question = RaidQuestion(
            request.ship,
            attackers,
            request.escorts,
            request.burst,
            request.allot,
            request.distance,
            request.target,
            again=request.again,
        )
        self.raid = plan_raid(_in_battle(question, context.battle) if context.battle else question, context.ships)
        title = f"Raid of {counted(len(self.raid.attacks), 'attack')}"
        self.heading = Heading(title, describe_target(self.raid.struck[0].engagement.target))

    def odds(self) -> Report:
        raid = self.raid
        results = compared_odds([each.engagement for each in raid.struck])
        paragraphs = [attack_table(raid), allotment_table(raid, with_hint=True)]
        if rolls := dice_rows(raid.struck[0].engagement):
            paragraphs.append([Table(rolls, "><<")])
        for index, (struck, result) in enumerate(zip(raid.struck, results, strict=True)):
            paragraphs.append([*self._name_ship(index), *odds_in_full(result, struck.engagement.target)])
        paragraphs += [[dim(caveat)] for caveat in list_odds_caveats(raid)]
        return Report(self._as_json([result.as_json() for result in results]), paragraphs, notes=self._notes())

    def roll(self, dice: Dice) -> tuple[Outcome, ...]:
        return roll_raid(self.raid, dice)

    def apply(self, result: tuple[Outcome, ...], battle: "BattleState") -> None:
        from ftsheet.battle.outcomes.raid import record_raid

        record_raid(battle, self.raid, result)

    def report(self, result: tuple[Outcome, ...]) -> Report:
        raid = self.raid
        paragraphs = [attack_table(raid, result[0]), allotment_table(raid, with_hint=False)]
        checks: list[CheckToMake] = []
        for index, (struck, outcome) in enumerate(zip(raid.struck, result, strict=True)):
            lines = outcome_lines(outcome, struck.name, in_battle=bool(self._battle))
            spent = describe_spent_defences(raid) if index == 0 and not outcome.destroyed else []
            paragraphs.append([*self._name_ship(index), *lines, *spent])
            if self._battle:
                checks += CheckToMake.owed_by(self._battle.ship_state(struck.name))
            elif not outcome.destroyed:
                checks += [CheckToMake(struck.name, check) for check in outcome.checks]
        data = self._as_json([outcome.as_json() for outcome in result], result[0])
        return Report(data, paragraphs, notes=self._notes(), checks=checks)

    def _name_ship(self, index: int) -> list[str]:
        """The line above a ship's result, if there are several ships."""
        struck = self.raid.struck
        return [f"{describe_target(struck[index].engagement.target)}:"] if len(struck) > 1 else []

    def _notes(self) -> Paragraph:
        return unfired_and_notes(self.raid.unfired, self.raid.notes)

    def _as_json(self, by_ship: Sequence[JsonObject], outcome: Outcome | None = None) -> JsonObject:
        raid = self.raid
        attacks = []
        for attack in raid.attacks:
            fields: dict[str, object] = {"from": attack.attacker.firer, "weapon": counted_name(attack.shot.weapon)}
            if outcome:
                fields["lost"] = sum(each.lost for each in attack.list_sorties(outcome))
            attacks.append(fields)
        defences = [
            {
                "key": each.key,
                "ship": each.defender.name,
                "system": name_with_arcs(each.defence.system._replace(number=1)),
                "ready": each.defence.system.number,
                "allotted": list(row),
            }
            for each, row in zip(raid.defences, raid.allotment, strict=True)
        ]
        return {
            **by_ship[0],
            "attacks": attacks,
            "defences": defences,
            "burst": [{"ship": each.name, **data} for each, data in zip(raid.struck[1:], by_ship[1:], strict=True)],
            "not_fired": [{"weapon": each.name, "reason": each.reason.text} for each in raid.unfired],
            "notes": [*(outcome.notes if outcome else ()), *raid.notes],
        }


def _in_battle(question: RaidQuestion, battle: "BattleState") -> RaidQuestion:
    """Name each ship by its id, and add what the battle knows of the escorts. Refuse a ship that is named twice."""
    from ftsheet.battle.outcomes.raid import has_adfc_for

    for name in (question.ship, *question.escorts, *question.burst):
        if group := battle.group(name):
            fix = "fighters defend with `resolve dogfight` or `resolve point-defence`"
            raise refuse("wrong-kind", f"{group.title} is a group, and a ship is wanted" + advice(fix))
    ship = battle.in_action(question.ship).id
    escorts = [battle.in_action(name).id for name in question.escorts]
    burst = [battle.in_action(name).id for name in question.burst]
    _refuse_repeats([ship, *escorts])
    _refuse_repeats([ship, *burst])
    busy = frozenset(name for name in escorts if not (question.again or has_adfc_for(battle.ship_state(name), ship)))
    attackers = _attackers_by_id(question.attackers, battle)
    if any(each.firer == ship for each in attackers):
        fix = "make another ship the target, and put it in the burst if its own bolt strikes it"
        raise refuse("conflict", f"{ship} is both an attacker and the target; {fix}")
    return question._replace(ship=ship, attackers=attackers, escorts=escorts, burst=burst, busy_escorts=busy)


def _attackers_by_id(attackers: Sequence[NamedAttacker], battle: "BattleState") -> list[NamedAttacker]:
    """Join all that is named for one ship, so that no launcher or round is counted twice."""
    joined: dict[str | int, NamedAttacker] = {}
    for index, (firer, weapons) in enumerate(attackers):
        if not firer:
            joined[index] = NamedAttacker(None, weapons)
            continue
        group = battle.group(firer)
        name = group.title if group else battle.ship_state(firer).id
        if earlier := joined.get(name):
            if group or not (earlier.weapons and weapons):
                raise _named_twice(name)
            weapons = earlier.weapons + weapons
        joined[name] = NamedAttacker(name, weapons)
    return list(joined.values())


def _refuse_repeats(names: Sequence[str]) -> None:
    for name in names:
        if names.count(name) > 1:
            raise _named_twice(name)


def _named_twice(name: str) -> InputError:
    return refuse("conflict", f"{name} is named twice in this raid; name it once")


PROCEDURE = Procedure(RaidRequest, RaidPlan)
