"""The `game end-turn` procedure."""

from typing import Annotated

from ftsheet.battle.repair_priority import count_idle_parties
from ftsheet.battle.state import BattleState
from ftsheet.battle.turn_end import end_turn
from ftsheet.dice.rolling import Dice, RandomDice
from ftsheet.fields.kinds import Switch
from ftsheet.fields.requests import Field
from ftsheet.messages.english import listing
from ftsheet.messages.paragraphs import Heading
from ftsheet.messages.text import advice, dim, option
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.partial_setups import GameAndDiceSetup
from ftsheet.procedures.plans.change_by_hand import step_report
from ftsheet.procedures.report import Report
from ftsheet.structs import Struct


class EndTurnRequest(Struct):
    """Roll for repairs, shields and core systems, and end the turn.

    It rolls the dice unless you give yours. They go ship by ship: repairs, then regeneration, then the power core,
    then any timer that lacks its die, then the FTL delay of a Globular Shield that was lost.

    Examples:
      ftsheet game end-turn battle.game --auto-repair
      ftsheet game end-turn battle.game --dice 5,2,6
    """

    auto_repair: Annotated[bool, Field(Switch(), "First put idle parties on the most urgent repairs.")] = False


class EndOfTurn(Plan):
    """Ends the turn as one step. It has no odds, since what each die is for depends on those before it."""

    def __init__(self, request: EndTurnRequest, context: Context) -> None:
        self._battle = context.require_battle()
        self._auto_repair = request.auto_repair
        self.heading = Heading(f"End of turn {self._battle.turn}")

    def answer(self, dice: Dice | None, battle: BattleState | None) -> Report:
        dice = dice or RandomDice()
        idle = [] if self._auto_repair else [ship.id for ship in self._battle.everyone() if count_idle_parties(ship)]
        title = end_turn(self._battle, dice, auto_repair=self._auto_repair)
        report = step_report(self._battle.finish_step(title, dice, ends_turn=True)).with_data({"idle_parties": idle})
        if self._battle.turn - 1 == self._battle.last_turn:
            last = "That was the scenario's last turn" + advice("`ftsheet game report` gives the score") + "."
            return report._replace(notes=[last])
        if not idle:
            return report
        fix = advice(option("auto_repair"), " gives them work")
        return report._replace(notes=[dim(f"Damage control parties were idle on {listing(idle)}" + fix + ".")])


PROCEDURE = Procedure(EndTurnRequest, EndOfTurn, GameAndDiceSetup)
