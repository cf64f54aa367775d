"""The procedures that the Fleet view throws in the dice tray, by the names in their routes."""

from ftsheet.battle.state import BattleState
from ftsheet.fields.kinds import Whole
from ftsheet.procedures.base import Context, Plan
from ftsheet.procedures.game.end_turn import EndOfTurn, EndTurnRequest
from ftsheet.procedures.report import Report
from ftsheet.web.dice_tray import TrayProcedure, TrayResult
from ftsheet.web.forms import Form
from ftsheet.web.guard import Refusal


def require_turn(battle: BattleState, form: Form) -> None:
    """Refuse a form that was filled in during another turn, if it names its turn."""
    turn = form.optional("turn", Whole(1, 10**9))
    if turn and turn < battle.turn:
        raise Refusal(409, f"turn {turn} has already ended")
    if turn and turn > battle.turn:
        raise Refusal(409, f"the game has gone back to turn {battle.turn}")


def _plan_end_of_turn(context: Context, form: Form) -> Plan:
    require_turn(context.require_battle(), form)
    return EndOfTurn(EndTurnRequest(), context)


def _show_end_of_turn(report: Report, form: Form) -> TrayResult:
    lines = report.step.lines if report.step else ()
    return TrayResult(lines or ["Nothing to repair or regenerate."], [])


TURN_PROCEDURES = {"end-turn": TrayProcedure(_plan_end_of_turn, _show_end_of_turn)}
