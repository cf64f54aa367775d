"""The `game overhaul` procedure."""

from collections.abc import Sequence
from typing import Annotated

from ftsheet.battle.overhaul import Job, overhaul
from ftsheet.battle.ships.descriptions import describe_marks
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.battle.sides import find_ships, is_survivor
from ftsheet.battle.state import BattleState
from ftsheet.dice.rolling import Dice
from ftsheet.fields.kinds import Several, Whole, Words
from ftsheet.fields.requests import Field
from ftsheet.messages.english import counted
from ftsheet.messages.paragraphs import Paragraph, Table
from ftsheet.messages.problems import refuse
from ftsheet.messages.text import dim
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.partial_setups import GameSetup
from ftsheet.procedures.report import Report
from ftsheet.structs import Struct


class OverhaulRequest(Struct):
    """Rearm and repair the survivors, between battles.

    WHO is a side, a player or a ship; without one, it is everybody. Each thing costs what it cost in the design. A
    budget goes on systems first, and then on ammunition, craft, hull and armour.

    Examples:
      ftsheet game overhaul battle.game
      ftsheet game overhaul battle.game Blue --budget 100
    """

    who: Annotated[Sequence[str], Field(Several(Words()), placeholder="[WHO]...", is_argument=True)] = ()
    budget: Annotated[int | None, Field(Whole(0, None), "The most points (NPV) to spend.")] = None


class OverhaulPlan(Plan):
    """Does all the work as one step, and gives the bill for each ship."""

    def __init__(self, request: OverhaulRequest, context: Context) -> None:
        self._request, self._battle = request, context.require_battle()
        self._ships = find_ships(self._battle, request.who)
        if not any(map(is_survivor, self._ships)):
            raise refuse("destroyed", "none of those ships has survived; name others")

    def answer(self, dice: Dice | None, battle: BattleState | None) -> Report:
        done, left = overhaul(self._ships, self._request.budget)
        spent, owing = _add_up(done), _add_up(left)
        step = self._battle.finish_step(f"Overhaul, for {counted(spent, 'point')}", in_port=True)
        rows: list[list[str] | str] = [[dim(head) for head in ("Ship", "Spent", "Still to pay", "Restored")]]
        bills = []
        for ship in self._ships:
            own_done, own_left = ([job for job in jobs if job.ship is ship] for jobs in (done, left))
            if own_done or own_left:
                marks = {"restored": [job.mark for job in own_done], "left": [job.mark for job in own_left]}
                bills.append({"id": ship.id, "spent": _add_up(own_done), **marks})
                figures = [str(_add_up(jobs) or "") for jobs in (own_done, own_left)]
                rows.append([ship.title, *figures, _name_jobs(ship, own_done)])
        total = f"Spent {counted(spent, 'point')}." + (f" The rest would cost {owing}." if left else "")
        paragraph: Paragraph = [Table(rows, "<>><"), total] if bills else ["There is nothing to repair."]
        data = {"spent": spent, "budget": self._request.budget, "cost_of_rest": owing, "ships": bills}
        return Report(data, [paragraph], step=step, is_the_step=True)


def _add_up(jobs: Sequence[Job]) -> int:
    return sum(job.cost for job in jobs)


def _name_jobs(ship: ShipState, jobs: Sequence[Job]) -> str:
    return ", ".join(describe_marks(ship, [job.mark for job in jobs]))


PROCEDURE = Procedure(OverhaulRequest, OverhaulPlan, GameSetup)
