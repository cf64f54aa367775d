"""The `regenerate` procedure."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from ftsheet.combat.checks.regeneration import (
    RecoveryResult,
    list_recoveries,
    recovery_die,
    recovery_odds,
    roll_recoveries,
)
from ftsheet.combat.fire.questions import TargetQuestion
from ftsheet.combat.fire.targets import defensive_systems, shield_context_of
from ftsheet.combat.shields.changes import Recovery
from ftsheet.dice import odds
from ftsheet.dice.rolling import Dice
from ftsheet.fields.kinds import Several, Words
from ftsheet.fields.requests import Field, Includes
from ftsheet.messages.english import counted
from ftsheet.messages.paragraphs import Heading
from ftsheet.messages.problems import bad_request
from ftsheet.messages.text import advice, alarming, bold, option
from ftsheet.phrases.chances import dice_to_roll, odds_summary
from ftsheet.procedures.base import Context, DicePlan, Plan, Procedure
from ftsheet.procedures.report import Report
from ftsheet.structs import Struct

if TYPE_CHECKING:
    from ftsheet.battle.ships.ship_state import ShipState
    from ftsheet.battle.state import BattleState


class RegenerateRequest(Struct):
    """Clear shield points at the end of a turn.

    Give a burnt-out generator 0 marks: it does not roll. For a self-repairing Void Shield or regenerative armour,
    the marks are the boxes that are lost.

    Examples:
      ftsheet resolve regenerate damage-shield-4 --marks 2 --dice 5
      ftsheet resolve regenerate 2xdamage-shield-4 --marks 4,1
    """

    generators: Annotated[
        Sequence[str], Field(Several(Words()), placeholder="[SHIELD]...", is_argument=True, suggests="systems")
    ] = ()
    ship: Annotated[TargetQuestion, Includes(only=("target", "shields", "active", "marks"))] = TargetQuestion()


class Regeneration(DicePlan[list[RecoveryResult]]):
    """Its result says what came back to each generator or box."""

    def __init__(self, due: Sequence[Recovery], where: str = "") -> None:
        self._due = due
        self.heading = Heading(f"Regeneration of {counted(sum(each.marks for each in due), 'mark')}{where}")

    def odds(self) -> Report:
        total = odds.total_of(map(recovery_odds, self._due))
        rolls = dice_to_roll(recovery_die(each) for each in self._due if each.is_rolled)
        return Report(odds.as_json(total), [rolls, odds_summary("Marks cleared", total)])

    def roll(self, dice: Dice) -> list[RecoveryResult]:
        return roll_recoveries(self._due, dice)

    def report(self, result: list[RecoveryResult]) -> Report:
        cleared = [each.cleared for each in result]
        left = [due.marks - count for due, count in zip(self._due, cleared, strict=True)]
        lines: list[str] = []
        if len(self._due) > 1 and len({each.name for each in self._due}) == 1:
            lines.append("Clear " + bold(str(sum(cleared))) + f", leaving {sum(left)} marked.")
        else:
            for due, count, marked in zip(self._due, cleared, left, strict=True):
                if count:
                    lines.append(f"{due.name}: clear " + bold(str(count)) + f", leaving {marked} marked.")
        lost = sum(each.is_lost_for_good for each in result)
        if lost:
            lines.append(alarming(f"{counted(lost, 'box')} will never return."))
        data = {"cleared": sum(cleared), "marks_left": left, "lost_for_good": lost}
        return Report(data, [lines or [bold("Nothing clears.")]])


class RegenerationInBattle(Regeneration):
    """All that is due to a battle's ship."""

    def __init__(self, ship: "ShipState") -> None:
        from ftsheet.battle.outcomes.regeneration import list_recoveries_due

        self._ship, self._on_record = ship, list_recoveries_due(ship)
        super().__init__([each.recovery for each in self._on_record], f" on {ship.title}")

    def apply(self, result: list[RecoveryResult], battle: "BattleState") -> None:
        from ftsheet.battle.outcomes.regeneration import record_regeneration

        record_regeneration(self._ship, self._on_record, result)


def plan_regeneration(request: RegenerateRequest, context: Context) -> Plan:
    """Plan it from a battle's record, or from the marks that the request gives."""
    question = request.ship._replace(shields=(*request.ship.shields, *request.generators))
    if context.battle and question.target:
        ship = context.battle.in_action(question.target)
        if question.shields or question.marks:
            fix = advice("give just ", option("target"))
            raise bad_request("conflict", "the game knows its shields and their marks" + fix)
        return RegenerationInBattle(ship)
    if not question.marks:
        raise bad_request("missing-value", "say how many points are marked, such as " + option("marks", 2))
    catalogue = context.ships.catalogue(question.target)
    systems = defensive_systems(question, context.ships, catalogue)
    return Regeneration(list_recoveries(systems, question.active, shield_context_of(question), catalogue))


PROCEDURE = Procedure(RegenerateRequest, plan_regeneration)
