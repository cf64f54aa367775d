"""The `game status` procedure."""

from typing import Annotated

from ftsheet.battle.sides import find_force
from ftsheet.battle.status import game_status
from ftsheet.fields.kinds import Words
from ftsheet.fields.requests import Field
from ftsheet.messages.problems import bad_request
from ftsheet.messages.text import option
from ftsheet.phrases.status import overview, ship_in_full, to_do_lines
from ftsheet.procedures.base import Context, FixedAnswer, Plan, Procedure
from ftsheet.procedures.partial_setups import GameSetup
from ftsheet.procedures.report import Report
from ftsheet.procedures.shared_fields import SHIP
from ftsheet.structs import Struct


class StatusRequest(Struct):
    """Show all ships and what the turn needs, or one SHIP in full.

    Examples:
      ftsheet game status battle.game
      ftsheet game status battle.game steadfast
    """

    ship: Annotated[str | None, SHIP] = None
    side: Annotated[str | None, Field(Words(), "Only the ships of this side.", "NAME")] = None
    player: Annotated[str | None, Field(Words(), "Only the ships of this player.", "NAME")] = None


def plan_status(request: StatusRequest, context: Context) -> Plan:
    """Read the battle as it stands."""
    battle = context.require_battle()
    if sum(map(bool, (request.ship, request.side, request.player))) > 1:
        raise bad_request("conflict", "give only one of a ship, " + option("side") + " and " + option("player"))
    if not request.ship:
        ships = None
        if request.side:
            ships = find_force(battle, request.side, ["side"])
        elif request.player:
            ships = find_force(battle, request.player, ["player"])
        status = game_status(battle, ships)
        return FixedAnswer(Report(status, [overview(status), to_do_lines(status["to_do"])]))
    ship = battle.ship_state(request.ship)
    status = game_status(battle, [ship])
    return FixedAnswer(Report(status, ship_in_full(status["ships"][0], ship)))


PROCEDURE = Procedure(StatusRequest, plan_status, GameSetup)
