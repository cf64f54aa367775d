"""The `board` procedure."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from ftsheet.combat.boarding import BoardingResult, boarding_odds, marine_dice, roll_boarding, send_boarders, team_die
from ftsheet.dice import odds
from ftsheet.dice.rolling import Dice
from ftsheet.fields.kinds import Whole, Wholes, Words
from ftsheet.fields.requests import Field
from ftsheet.messages.english import counted
from ftsheet.messages.paragraphs import Heading
from ftsheet.messages.problems import bad_request
from ftsheet.messages.text import advice, bold, dim, option
from ftsheet.phrases.chances import dice_to_roll, odds_summary
from ftsheet.procedures.base import Context, DicePlan, Procedure
from ftsheet.procedures.report import Report
from ftsheet.structs import Struct

if TYPE_CHECKING:
    from ftsheet.battle.state import BattleState


class BoardRequest(Struct):
    """Fight one turn of boarding. BOARDERS is the number of enemy parties aboard.

    Example:
      ftsheet resolve board 3 --marines 1 --teams 2,1 --roll
    """

    boarders: Annotated[int, Field(Whole(1, 50), is_argument=True)]
    marines: Annotated[int, Field(Whole(0, 50), "The defender's marine parties.")] = 0
    teams: Annotated[
        Sequence[int], Field(Wholes(1, 3), "The damage control parties that fight each boarder, such as 3,1.")
    ] = ()
    target: Annotated[str | None, Field(Words(), "The ship that is boarded.", "SHIP", needs_game=True)] = None
    at_hull: Annotated[
        int | None,
        Field(Whole(0, 50), "How many boarders attack the hull. Without it, all those that outnumber the marines."),
    ] = None


class Boarding(DicePlan[BoardingResult]):
    """The fight aboard one ship. A battle's ship brings its own marines."""

    def __init__(self, request: BoardRequest, context: Context) -> None:
        self._marines, self._teams = request.marines, request.teams
        if (request.at_hull or 0) > request.boarders:
            fix = advice("lower ", option("at_hull"))
            raise bad_request(
                "conflict", f"{request.at_hull} at the hull is more than the {request.boarders} aboard" + fix
            )
        if len(self._teams) > request.boarders:
            too_many = f"{len(self._teams)} teams for {request.boarders} boarding parties"
            raise bad_request("conflict", f"{too_many}; set one team on each at most")
        if request.target and (request.marines or not context.battle):
            fix = advice("add ", option("game"), ", with no ", option("marines"))
            raise bad_request("conflict", option("target") + " is a ship of a game, which knows its marines" + fix)
        self._ship = context.battle.in_action(request.target) if context.battle and request.target else None
        title = f"{counted(request.boarders, 'boarding party', 'boarding parties')} aboard"
        if self._ship:
            from ftsheet.battle.outcomes.boarding import list_marines

            self._marines = len(list_marines(self._ship))
            title += f" {self._ship.title}"
        self.heading = Heading(title)
        self._boarders = send_boarders(request.boarders, self._marines, request.at_hull)
        self._notes: list[str] = []
        if request.at_hull is None and self._boarders.at_marines:
            fix = advice(option("at_hull"), " N sends N of them at the hull")
            self._notes.append(dim(f"{self._boarders.at_marines} of them are taken to fight the marines" + fix + "."))

    def odds(self) -> Report:
        results = boarding_odds(self._boarders, self._marines, self._teams)
        boarders = odds.mapped(results, lambda result: result.boarders)
        hull = odds.mapped(results, lambda result: result.hull)
        rolls = dice_to_roll([*map(team_die, self._teams), *marine_dice(self._boarders, self._marines)])
        data = {**odds.as_json(hull), "boarders": odds.as_json(boarders)}
        return Report(
            data, [rolls, odds_summary("Boarders left", boarders), odds_summary("Hull damage", hull)], notes=self._notes
        )

    def roll(self, dice: Dice) -> BoardingResult:
        return roll_boarding(self._boarders, self._marines, self._teams, dice)

    def apply(self, result: BoardingResult, battle: "BattleState") -> None:
        from ftsheet.battle.outcomes.boarding import record_boarding

        if self._ship:
            record_boarding(battle, self._ship, result, sum(self._teams))

    def report(self, result: BoardingResult) -> Report:
        lines = ["Boarders left: " + bold(str(result.boarders)) + ". Marines left: " + bold(str(result.marines)) + "."]
        if result.hull:
            captured = "If that is its last box, the ship is captured."
            lines.append("Cross off " + bold(f"{result.hull} hull") + f". {captured}")
        return Report(
            {"boarders": result.boarders, "marines": result.marines, "hull": result.hull}, [lines], notes=self._notes
        )


PROCEDURE = Procedure(BoardRequest, Boarding)
