"""The `threshold` procedure."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, NamedTuple

from ftsheet.combat.checks import threshold
from ftsheet.combat.checks.named_rows import check_for_rows
from ftsheet.combat.checks.parts import Part, list_working_parts
from ftsheet.combat.damage import DueCheck
from ftsheet.combat.fire.questions import HULL_DAMAGE, TARGET
from ftsheet.dice.rolling import Dice
from ftsheet.fields.kinds import Several, Whole, Wholes, Words
from ftsheet.fields.requests import Field
from ftsheet.messages.problems import bad_request
from ftsheet.messages.text import Text, advice, option
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.plans.system_checks import SystemChecks
from ftsheet.procedures.report import CheckToMake, Report

if TYPE_CHECKING:
    from ftsheet.battle.ships.ship_state import ShipState
    from ftsheet.battle.state import BattleState


class ThresholdRequest(NamedTuple):
    """Check every system of a ship at once.

    Without {row} it is the first row, or the last that {hull_damage} completes; in a game, the check that is due.
    The odds list the systems in the order that {dice} takes them.

    Examples:
      ftsheet resolve threshold --target nac/furious --row 2 --roll
      ftsheet resolve threshold --target nac/furious --row 2,3 --lost 2xPDS --lost drive
    """

    design: Annotated[str | None, Field(Words(), is_argument=True)] = None
    target: Annotated[str | None, TARGET] = None
    rows: Annotated[
        Sequence[int] | None,
        Field(Wholes(1, 9), "The rows that one attack completed, such as 2 or 1,2.", name="row", adds_up=True),
    ] = None
    hull_damage: Annotated[int, HULL_DAMAGE] = 0
    on: Annotated[int | None, Field(Whole(1, 6), "The lowest roll that fails, if you know it.")] = None
    lost: Annotated[
        Sequence[str],
        Field(Several(Words()), "Already knocked out or spent. Repeatable.", "SYSTEM", suggests="systems"),
    ] = ()
    systems: Annotated[int | None, Field(Whole(1, 500), "Without a design: how many systems roll.")] = None


class CheckInBattle(SystemChecks):
    """The check that a battle's ship owes; or one that the player asks for, which stands for that of its rows."""

    def __init__(self, battle: "BattleState", ship: "ShipState", asked: DueCheck | None) -> None:
        from ftsheet.battle.outcomes.checks import next_due, system_checks
        from ftsheet.battle.ships.notes import OwedCheck

        self._battle, self._ship = battle, ship
        self._owed = owed = OwedCheck(asked.fails_on, asked.rows) if asked else next_due(ship)
        title = f"{'Shield' if owed.shield_parts else 'Threshold'} check for {ship.title}"
        super().__init__(title, owed.fails_on, system_checks(ship, owed), facts={"rows": list(owed.rows)})

    def roll(self, dice: Dice) -> list[Part]:
        from ftsheet.battle.outcomes.racks import roll_connectors

        return roll_connectors(self._battle, self._ship, super().roll(dice), dice)

    def apply(self, result: list[Part], battle: "BattleState") -> None:
        from ftsheet.battle.outcomes.checks import record_check
        from ftsheet.battle.outcomes.racks import record_connectors

        record_check(self._ship, self._owed, result, battle.turn)
        record_connectors(battle, self._ship, result)

    def report(self, result: list[Part]) -> Report:
        return super().report(result)._replace(checks=CheckToMake.owed_by(self._ship))


def plan_threshold(request: ThresholdRequest, context: Context) -> Plan:
    """Plan the check of a design, of a battle's ship, or of a number of unnamed systems."""
    typed = request.design or request.target
    if bool(typed) == bool(request.systems) or (request.lost and not typed):
        ways = Text(option("target"), ", with any ", option("lost"), ", or a number of ", option("systems"))
        raise bad_request("conflict", "give either " + ways)
    if not typed:
        check = check_for_rows(request.rows, request.on, (), request.hull_damage)
        parts = [Part(str(number), "System") for number in range(1, (request.systems or 0) + 1)]
        checks = threshold.list_system_checks(parts, check, context.ships.catalogue().in_force)
        return SystemChecks("Threshold check", check.fails_on, checks, facts={"rows": list(check.rows)})
    ship = context.ships.ship(typed)
    threshold.require_checks(ship)
    if context.battle:
        if request.lost or request.hull_damage:
            fix = advice("leave out ", option("lost"), " and ", option("hull_damage"))
            raise bad_request("conflict", "the game knows what is lost" + fix)
        asked = check_for_rows(request.rows, request.on, ship.rows, 0) if request.rows or request.on else None
        return CheckInBattle(context.battle, context.battle.ship_state(typed), asked)
    check = check_for_rows(request.rows, request.on, ship.rows, request.hull_damage)
    parts = list_working_parts(ship, request.lost)
    checks = threshold.list_system_checks(parts, check, context.ships.catalogue(typed).in_force)
    certain = threshold.list_certain_losses(ship, check)
    return SystemChecks(f"Threshold check for {ship.title}", check.fails_on, checks, certain, {"rows": [*check.rows]})


PROCEDURE = Procedure(ThresholdRequest, plan_threshold)
