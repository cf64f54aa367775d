"""The procedures that the Fleet view throws in the dice tray, by the names in their routes."""

from ftsheet.messages.paragraphs import Heading
from ftsheet.messages.text import Text, spans_of
from ftsheet.procedures.base import Context, Plan
from ftsheet.procedures.game.active import ActiveRequest, ShieldOrder
from ftsheet.procedures.game.end_turn import EndOfTurn, EndTurnRequest
from ftsheet.procedures.game.order import MovementOrders, OrderRequest
from ftsheet.procedures.plans.battle_checks import AllChecks
from ftsheet.procedures.plans.missing_timers import MissingTimers
from ftsheet.procedures.report import Report
from ftsheet.web.forms import Form
from ftsheet.web.table.changes import require_turn
from ftsheet.web.table.dice_tray import TrayProcedure, TrayResult
from ftsheet.web.words import list_lines


def _plan_end_of_turn(context: Context, form: Form) -> Plan:
    require_turn(context.require_battle(), form)
    return EndOfTurn(form.request(EndTurnRequest), context)


def _show_end_of_turn(report: Report, context: Context, form: Form) -> TrayResult:
    lines = report.step.lines if report.step else ()
    notes = list_lines([report.notes]) if context.require_battle().is_over else ()
    return TrayResult([*(lines or ["Nothing to repair or regenerate."]), *notes], [])


def _plan_shield_order(context: Context, form: Form) -> Plan:
    return ShieldOrder(form.request(ActiveRequest), context)


def _plan_movement(context: Context, form: Form) -> Plan:
    require_turn(context.require_battle(), form)
    plan = MovementOrders(form.request(OrderRequest), context)
    plan.heading = Heading("Emergency thrust")
    return plan


def _plan_timers(context: Context, form: Form) -> Plan:
    return MissingTimers(context.require_battle(), form.required_text("ship"))


def _plan_all_checks(context: Context, form: Form) -> Plan:
    return AllChecks(context.require_battle())


def _show_all_checks(report: Report, context: Context, form: Form) -> TrayResult:
    if not report.step:
        return TrayResult(list(list_lines(report.paragraphs)))
    # The tray shows the dice itself. The step's number is left out too, since another player's change would alter it.
    lines = [_without_details(line) for line in list_lines(report.paragraphs[:1])]
    return TrayResult(["What each ship loses", *lines], [])


def _without_details(line: str) -> Text:
    return Text(*(span for span in spans_of(line) if span.stress != "dim"))


def _show_step(report: Report, context: Context, form: Form) -> TrayResult:
    return TrayResult(report.step.lines or [report.step.title], []) if report.step else TrayResult(["Nothing changes."])


TURN_PROCEDURES = {
    "end-turn": TrayProcedure(_plan_end_of_turn, _show_end_of_turn),
    "all-checks": TrayProcedure(_plan_all_checks, _show_all_checks),
    "timer": TrayProcedure(_plan_timers, _show_step),
    "order": TrayProcedure(_plan_movement, _show_step),
    "shield": TrayProcedure(_plan_shield_order, _show_step),
}
