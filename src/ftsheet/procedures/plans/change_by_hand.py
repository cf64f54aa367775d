"""A change that a player makes to a battle by hand."""

from collections.abc import Callable

from ftsheet.battle.state import BattleState
from ftsheet.battle.steps import Step
from ftsheet.dice.rolling import Dice
from ftsheet.phrases.steps import step_lines
from ftsheet.procedures.base import Plan
from ftsheet.procedures.report import Report


class ChangeByHand(Plan):
    """`change` alters the battle, and returns the title for the step."""

    def __init__(self, change: Callable[[BattleState], str]) -> None:
        self._change = change

    def answer(self, dice: Dice | None, battle: BattleState | None) -> Report:
        assert battle, "its setup requires a game"
        return step_report(battle.finish_step(self._change(battle)))


def step_report(step: Step | None) -> Report:
    """The report whose whole content is a step; or None as its data, if nothing changed."""
    if step is None:
        return Report(None, [["Nothing changes."]])
    return Report(step.as_json(), [step_lines(step)], step=step, is_the_step=True)
