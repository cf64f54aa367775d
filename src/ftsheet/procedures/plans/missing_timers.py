"""The dice for a bridge or life support that was crossed off by hand. The end of the turn would roll them otherwise."""

from ftsheet.battle.outcomes.checks import roll_missing_timers
from ftsheet.battle.state import BattleState
from ftsheet.battle.status import ship_status
from ftsheet.dice.rolling import Dice, RandomDice
from ftsheet.messages.english import listing
from ftsheet.messages.paragraphs import Heading
from ftsheet.procedures.base import Plan
from ftsheet.procedures.plans.change_by_hand import step_report
from ftsheet.procedures.report import Report


class MissingTimers(Plan):
    """All of one ship's timers that lack their die, as one step."""

    def __init__(self, battle: BattleState, typed: str) -> None:
        self._battle, self._ship = battle, battle.in_action(typed)
        self.heading = Heading(f"Core systems of {self._ship.title}")

    def answer(self, dice: Dice | None, battle: BattleState | None) -> Report:
        dice, ship, turn = dice or RandomDice(), self._ship, self._battle.turn
        before = ship_status(ship, turn)["alerts"]
        roll_missing_timers(ship, turn, dice)
        dice.finish()
        if news := [alert for alert in ship_status(ship, turn)["alerts"] if alert not in before]:
            self._battle.events.append(f"{ship.title}: {listing(news)}.")
        return step_report(self._battle.finish_step(self.heading.one_line, dice))
