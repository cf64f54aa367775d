"""Plans the `resolve` procedure that a form names, and words its odds and its result for the page."""

from ftsheet.battle.outcomes.checks import list_parts_left
from ftsheet.combat.checks.parts import list_working_parts
from ftsheet.fields.kinds import Choice
from ftsheet.fields.requests import parameters_of
from ftsheet.messages.paragraphs import Table
from ftsheet.procedures.base import Context, Plan
from ftsheet.procedures.registry import RESOLVE, AnyProcedure
from ftsheet.procedures.report import Report
from ftsheet.procedures.short_forms import review_short_forms
from ftsheet.web.forms import Answer, Form
from ftsheet.web.table.dice_tray import TrayResult, list_other_effects
from ftsheet.web.table.raid import show_raid_result
from ftsheet.web.words import list_lines, phrases, word_for_page


def plan_procedure(context: Context, form: Form) -> Plan:
    """Plan the form's `procedure`. Its fields are under `values`, since some share a name with the tray's own."""
    procedure = _find_procedure(form)
    return procedure.plan(form.part("values").request(procedure.request), context)


def describe_odds(context: Context, form: Form) -> Answer:
    """Return what to roll and the chances, as lines and tables, with any warnings about what was typed."""
    report = plan_procedure(context, form).answer(None, context.battle)
    request = _find_procedure(form).request
    given = form.part("values").given(request)
    _, warnings = review_short_forms(parameters_of(request), given, context, is_from_shell=False)
    blocks: list[Answer] = []
    for paragraph in (*report.paragraphs, report.notes):
        for block in paragraph:
            if isinstance(block, str):
                blocks.append({"line": phrases([block])[0]})
            elif isinstance(block, Table):
                blocks.append({"rows": [phrases([row] if isinstance(row, str) else row) for row in block.rows]})
    return {
        "heading": phrases(report.heading.lines),
        "blocks": blocks,
        "warnings": [word_for_page(warning.message) for warning in warnings],
    }


def list_working_systems(context: Context, form: Form) -> Answer:
    """Return the id and the name of each system of a ship that can be knocked out, for a player to pick from."""
    name = form.required_text("ship")
    if context.battle:
        parts = list_parts_left(context.battle.ship_state(name))
    else:
        parts = list_working_parts(context.ships.ship(name))
    return {"working": {part.id: part.name for part in parts}}


def show_result(report: Report, context: Context, form: Form) -> TrayResult:
    """Return a result for the dice tray."""
    if form.text("procedure") == "raid":
        return show_raid_result(report, context, form)
    return TrayResult(list(list_lines(report.paragraphs)), list_other_effects(report, context, None))


def _find_procedure(form: Form) -> AnyProcedure:
    return RESOLVE.load(form.required("procedure", Choice(RESOLVE.names)))
