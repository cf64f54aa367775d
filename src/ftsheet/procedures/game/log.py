"""The `game log` procedure."""

from itertools import groupby
from typing import Annotated

from ftsheet.fields.kinds import Whole
from ftsheet.fields.requests import Field
from ftsheet.messages.text import bold, dim
from ftsheet.phrases.steps import step_lines
from ftsheet.procedures.base import Context, FixedAnswer, Plan, Procedure
from ftsheet.procedures.partial_setups import GameSetup
from ftsheet.procedures.report import Report
from ftsheet.structs import Struct


class LogRequest(Struct):
    """List every step so far, with its dice.

    Example:
      ftsheet game log battle.game --last 5
    """

    last: Annotated[int | None, Field(Whole(1, None), "Only the last N steps.")] = None


def plan_log(request: LogRequest, context: Context) -> Plan:
    """List the steps, a paragraph for each turn. One that was undone keeps only its title."""
    steps = context.require_battle().steps
    undone = {step.undoes for step in steps}
    shown = steps[-request.last :] if request.last else steps
    paragraphs = []
    for turn, run in groupby(shown, lambda step: step.turn):
        lines: list[str] = [bold(f"Turn {turn}")]
        for step in run:
            if step.number in undone:
                lines.append(dim(f"Step {step.number} (undone): {step.title}"))
            else:
                lines += step_lines(step)
        paragraphs.append(lines)
    data = [{**step.as_json(), "undone": step.number in undone} for step in shown]
    return FixedAnswer(Report(data, paragraphs or [["Nothing has happened yet."]]))


PROCEDURE = Procedure(LogRequest, plan_log, GameSetup)
