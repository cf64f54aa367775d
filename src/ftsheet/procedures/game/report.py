"""The `game report` procedure."""

from pathlib import Path
from typing import Annotated

from ftsheet.battle.account import Account, ShipAccount, SideAccount, make_account
from ftsheet.battle.account_words import describe_losses, describe_result, describe_ship, name_battle
from ftsheet.battle.scoring import SCORING
from ftsheet.battle.state import BattleState
from ftsheet.dice.rolling import Dice
from ftsheet.fields.kinds import FilePath, Switch, Words
from ftsheet.fields.requests import Field
from ftsheet.messages.paragraphs import Paragraph, Table
from ftsheet.messages.problems import bad_request
from ftsheet.messages.text import bold, dim, option
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.partial_setups import GameSetup
from ftsheet.procedures.report import JsonObject, Report
from ftsheet.structs import Struct


class ReportRequest(Struct):
    """Show each side's losses and score, and what each ship did.

    Examples:
      ftsheet game report battle.game
      ftsheet game report battle.game --pdf account.pdf
    """

    pdf: Annotated[str | None, Field(FilePath(), "Also print the account, with a chart.", "FILE")] = None
    paper: Annotated[str | None, Field(Words(), "The PDF's paper: a4, letter, a3, a5 or legal.", "SIZE")] = None
    font: Annotated[
        str | None, Field(FilePath(), "A TrueType file, for letters that the PDF's font lacks.", "FILE")
    ] = None
    overwrite: Annotated[bool, Field(Switch(), "Replace a file that ftsheet did not make.")] = False


class ReportPlan(Plan):
    """Reads the battle's log, and changes nothing in it."""

    def __init__(self, request: ReportRequest, context: Context) -> None:
        if not request.pdf and (request.paper or request.font or request.overwrite):
            raise bad_request("conflict", "those options are for a printed account; add " + option("pdf"))
        self._request, self._battle = request, context.require_battle()

    def answer(self, dice: Dice | None, battle: BattleState | None) -> Report:
        request, account = self._request, make_account(self._battle)
        heading = [bold(name_battle(account)), describe_result(account)]
        paragraphs = [heading, *(_tabulate_side(side, account) for side in account.sides), [dim(SCORING)]]
        report = Report(_account_json(account), paragraphs)
        if not request.pdf:
            return report
        from ftsheet.jobs.accounts import print_account

        settings = {"paper": request.paper, "font": request.font}
        warnings = print_account(account, Path(request.pdf), settings, overwrite=request.overwrite)
        notes = [*(each.message for each in warnings), f"Wrote {request.pdf}."]
        return report._replace(notes=notes).with_data({"file": request.pdf})


def _tabulate_side(side: SideAccount, account: Account) -> Paragraph:
    rows: list[list[str] | str] = [
        [dim(head) for head in ("Id", "Ship", "State", "Hull", "Dealt", "Taken", "Gives", "")]
    ]
    for ship in side.ships:
        hull = f"{ship.hull_by_turn[-1]}/{ship.hull}"
        figures = [str(figure or "") for figure in (ship.damage_dealt, ship.damage_taken, ship.points_given)]
        rows.append(
            [ship.entry.id, ship.entry.shown_name, ship.condition, hull, *figures, describe_ship(ship, account)]
        )
    heading = bold(f"{side.name} scores {side.score}") + f"  (its own ships: {describe_losses(side)})"
    return [heading, Table(rows, "<<<>>>><")]


def _account_json(account: Account) -> JsonObject:
    sides = [
        {
            "name": side.name,
            "score": side.score,
            "npv": side.npv,
            "points_given": sum(ship.points_given for ship in side.ships),
            "conditions": side.count_conditions(),
            "hull_by_turn": side.hull_by_turn,
            "ships": [_ship_json(ship) for ship in side.ships],
        }
        for side in account.sides
    ]
    leader = account.leader.name if account.leader else None
    return {"scenario": account.scenario or None, "turns": account.turns, "leader": leader, "sides": sides}


def _ship_json(ship: ShipAccount) -> JsonObject:
    entry = ship.entry
    about = {"id": entry.id, "name": entry.shown_name, "class": entry.class_name}
    figures = {key: value for key, value in ship._asdict().items() if key != "entry"}
    return {**about, "player": entry.player or None, **figures, "killed_by": list(ship.killed_by)}


PROCEDURE = Procedure(ReportRequest, ReportPlan, GameSetup)
