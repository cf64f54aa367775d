"""The procedures that the dice tray throws, by the names in its routes."""

from ftsheet.fields.kinds import Whole, Wholes
from ftsheet.procedures.base import Context, Plan
from ftsheet.procedures.report import Report
from ftsheet.procedures.resolve.threshold import ThresholdRequest, plan_threshold
from ftsheet.web.forms import Form
from ftsheet.web.table import any_procedure, fire
from ftsheet.web.table.dice_tray import TrayProcedure, TrayResult
from ftsheet.web.words import for_the_page, plain_lines


def _show_fire(report: Report, form: Form) -> TrayResult:
    lines = list(plain_lines(report.paragraphs))
    if not report.step:
        return TrayResult(lines)
    # What the target marks has been said already.
    target = f"{form.text('target')} "
    return TrayResult(lines, [for_the_page(line) for line in report.step.lines if not line.startswith(target)])


def _plan_check(context: Context, form: Form) -> Plan:
    """In a game, the check that is due. Otherwise the one that `fails_on` and `rows` describe."""
    request = ThresholdRequest(target=form.required_text("ship"))
    if not context.battle:
        fails_on, rows = form.optional("fails_on", Whole(1, 6)), form.optional("rows", Wholes(1, 9, longest=9))
        request = request._replace(on=fails_on or 6, rows=rows or ())
    return plan_threshold(request, context)


def _show_check(report: Report, form: Form) -> TrayResult:
    return TrayResult(list(plain_lines(report.paragraphs)), [] if report.step else None)


TRAY_PROCEDURES = {
    "fire": TrayProcedure(fire.plan_to_throw, _show_fire),
    "check": TrayProcedure(_plan_check, _show_check),
    "resolve": TrayProcedure(any_procedure.plan_procedure, any_procedure.show_result),
}
