"""The procedures that the Fire view throws in the dice tray, by the names in its routes."""

from ftsheet.fields.kinds import Whole, Wholes
from ftsheet.procedures.base import Context, Plan
from ftsheet.procedures.report import Report
from ftsheet.procedures.resolve.threshold import ThresholdRequest, plan_threshold
from ftsheet.web.forms import Form
from ftsheet.web.table import any_procedure, fire
from ftsheet.web.table.dice_tray import TrayProcedure, TrayResult, list_other_effects
from ftsheet.web.words import list_lines


def _show_fire(report: Report, context: Context, form: Form) -> TrayResult:
    return TrayResult(list(list_lines(report.paragraphs)), list_other_effects(report, context, form.text("target")))


def _plan_check(context: Context, form: Form) -> Plan:
    """Plan the threshold check that is due in a game, or else the one that `fails_on` and `rows` describe."""
    request = ThresholdRequest(target=form.required_text("ship"))
    if not context.battle:
        fails_on, rows = form.optional("fails_on", Whole(1, 6)), form.optional("rows", Wholes(1, 9, longest=9))
        request = request._replace(on=fails_on or 6, rows=rows or ())
    return plan_threshold(request, context)


def _show_check(report: Report, context: Context, form: Form) -> TrayResult:
    return TrayResult(list(list_lines(report.paragraphs)), [] if report.step else None)


TRAY_PROCEDURES = {
    "fire": TrayProcedure(fire.plan_to_throw, _show_fire),
    "check": TrayProcedure(_plan_check, _show_check),
    "resolve": TrayProcedure(any_procedure.plan_procedure, any_procedure.show_result),
}
