"""What a procedure is: a typed request, and a function that turns it into a plan. A plan gives the report.

Planning finds the ships and checks the request against them, and changes nothing. So a page can show what a plan would
roll before any dice fall, and the same plan gives the odds or the result.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Generic, TypeVar

from ftsheet.combat.fire.ship_source import ShipSource
from ftsheet.dice.rolling import Dice
from ftsheet.fields.requests import Request
from ftsheet.messages.paragraphs import Heading
from ftsheet.messages.problems import refuse
from ftsheet.procedures.report import Report
from ftsheet.procedures.setup import Setup
from ftsheet.structs import Struct

if TYPE_CHECKING:
    from ftsheet.battle.state import BattleState

Result = TypeVar("Result")


class Context(Struct):
    """Where a request's ships are found, and the battle that keeps its result, if there is one."""

    ships: ShipSource
    battle: "BattleState | None" = None
    game_file: str | None = None
    """The battle's file as the caller named it, for an answer that says which command to run next."""

    @classmethod
    def of_battle(cls, battle: "BattleState", game_file: str | None = None) -> "Context":
        """The context in which ships are those of a battle, as they now stand."""
        return cls(battle, battle, game_file)

    def require_battle(self) -> "BattleState":
        """The battle, for a procedure that makes no sense without one."""
        if self.battle is None:
            raise refuse("no-game", "there is no game; start ftsheet with the file of one")
        return self.battle


class Plan:
    """A request that has been checked against its ships, and is ready to be answered."""

    heading = Heading("")
    """What is being asked, for a player who is about to roll."""

    def answer(self, dice: Dice | None, battle: "BattleState | None") -> Report:
        """Carry out the plan, as one step of the battle if there is one. With no dice, give the odds."""
        raise NotImplementedError


class FixedAnswer(Plan):
    """A plan that rolls nothing and changes nothing, so that its report is known already."""

    def __init__(self, report: Report) -> None:
        self._report = report

    def answer(self, dice: Dice | None, battle: "BattleState | None") -> Report:
        return self._report


class DicePlan(Plan, Generic[Result]):
    """A plan with odds, a roll, an effect on a battle, and a report of the result. Its reports get its heading."""

    takes_dice = True
    """False if there turns out to be nothing to roll for. Any dice that were entered are then no mistake."""

    def odds(self) -> Report:
        """What to roll, and the exact chances."""
        raise NotImplementedError

    def roll(self, dice: Dice) -> Result:
        """Play the rule with rolled or entered dice."""
        raise NotImplementedError

    def apply(self, result: Result, battle: "BattleState") -> None:
        """Mark the result on the battle's ships. Most results that are only read out need not."""

    def report(self, result: Result) -> Report:
        """The result as data and in words. In a battle it has been applied by now."""
        raise NotImplementedError

    def answer(self, dice: Dice | None, battle: "BattleState | None") -> Report:
        if dice is None:
            return self.odds()._replace(heading=self.heading)
        result = self.roll(dice)
        if self.takes_dice:
            dice.finish()
        return self.settle(result, dice, battle)

    def settle(self, result: Result, dice: Dice, battle: "BattleState | None") -> Report:
        """Apply a result as one step of the battle, if there is one, and report it with the dice that gave it."""
        if battle:
            self.apply(result, battle)
        report = self.report(result)._replace(heading=self.heading, rolls=dice.log)
        if battle:
            return report._replace(step=battle.finish_step(self.heading.one_line, dice))
        return report


class Procedure(Generic[Request]):
    """One thing that a player can ask or do. The docstring of its request is its help.

    `setup` is the request for all that surrounds it: the dice, the rules and the game.
    """

    def __init__(
        self,
        request: type[Request],
        plan: Callable[[Request, Context], Plan],
        setup: type[Struct] = Setup,
    ) -> None:
        self.request = request
        self.plan = plan
        self.setup = setup
