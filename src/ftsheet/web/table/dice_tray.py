"""The dice tray. A plan is run afresh with the dice tapped in so far, and either asks for more or gives its result."""

import json
from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import NamedTuple

from ftsheet.dice.rolling import Dice, DiceError, DieRequest, RandomDice
from ftsheet.fields.kinds import Switch
from ftsheet.procedures.base import Context, Plan
from ftsheet.procedures.report import CheckToMake, Report
from ftsheet.procedures.setup import FACES_OF_DICE
from ftsheet.web.forms import Answer, Form
from ftsheet.web.words import phrases, word_for_page


class TrayResult(NamedTuple):
    """What the tray shows once all the dice are in."""

    lines: Sequence[str]
    recorded: Sequence[str] | None = None
    """What else applying the result would do to the game; None if there is nothing to apply."""


class TrayProcedure(NamedTuple):
    """A procedure that the tray can throw: how to plan it from a form, and what to show of its report."""

    plan: Callable[[Context, Form], Plan]
    show: Callable[[Report, Context, Form], TrayResult]


class _MoreDiceWantedError(Exception):
    def __init__(self, requests: Sequence[DieRequest]) -> None:
        super().__init__()
        self.requests = requests


class TappedDice(Dice):
    """The faces that were tapped in. When they run out, it rolls the rest or stops the rule to ask for more."""

    def __init__(self, faces: Sequence[int], *, rolls_rest: bool = False) -> None:
        super().__init__()
        self._given = faces
        self._random = RandomDice() if rolls_rest else None

    def _faces(self, requests: Sequence[DieRequest]) -> list[int]:
        faces = list(self._given[len(self.log) : len(self.log) + len(requests)])
        if len(faces) == len(requests):
            return faces
        if self._random is None:
            raise _MoreDiceWantedError(requests)
        return faces + self._random.roll_all(requests[len(faces) :])

    def finish(self) -> None:
        if len(self._given) > len(self.log):
            raise DiceError(f"this takes {len(self.log)} dice, not {len(self._given)}; start again")


def throw(procedure: TrayProcedure, context: Context, form: Form) -> Answer:
    """Run a procedure with the dice in the form. Return those dice, and either the dice to roll next or the result.

    A result becomes a step of the context's battle, if there is one.
    """
    plan = procedure.plan(context, form)
    faces = form.optional("dice", FACES_OF_DICE) or ()
    dice = TappedDice(faces, rolls_rest=bool(form.optional("roll", Switch())))
    heading = phrases(plan.heading.lines)
    try:
        report = plan.answer(dice, context.battle)
    except _MoreDiceWantedError as stop:
        requests = [*(roll.request for roll in dice.log), *stop.requests]
        return {"heading": heading, "faces": faces, "asks": [*map(_describe_die, requests)], "result": None}
    shown = procedure.show(report, context, form)
    answer: Answer = {
        "heading": heading,
        "faces": [roll.face for roll in dice.log],
        "asks": [_describe_die(roll.request) for roll in dice.log],
        "result": {
            "lines": phrases(shown.lines),
            "recorded": shown.recorded,
            "checks": [_describe_check(check) for check in report.checks],
        },
    }
    # A player applies the result that was shown, or nothing.
    return answer | {"seen": sha256(json.dumps(answer).encode()).hexdigest()[:16]}


def list_other_effects(report: Report, context: Context, target: str | None) -> list[str] | None:
    """Return what a result does to the game besides marking its target, or None if it makes no step."""
    if not (report.step and context.battle):
        return None
    about_target = context.battle.latest_sentences.get(context.battle.target_id(target))
    return [word_for_page(line) for line in report.step.lines if line != about_target]


def _describe_die(request: DieRequest) -> Answer:
    return {"purpose": request.purpose, "effects": request.effects}


def _describe_check(due: CheckToMake) -> Answer:
    """Return the form that the page sends to roll a check that is due."""
    if due.check is None:
        return {"ship": due.ship}
    return {"ship": due.ship, "fails_on": due.check.fails_on, "rows": due.check.rows}
