"""The `roll` procedure."""

from typing import Annotated

from ftsheet.combat.hazards import DICE_FOR_TABLE, ONE_DIE_TABLES
from ftsheet.dice import odds
from ftsheet.dice.rolling import Dice
from ftsheet.fields.kinds import Choice
from ftsheet.fields.requests import Field
from ftsheet.messages.english import capitalised
from ftsheet.messages.paragraphs import Heading, Table
from ftsheet.messages.text import bold
from ftsheet.phrases.chances import dice_count, percent
from ftsheet.procedures.base import Context, DicePlan, Procedure
from ftsheet.procedures.report import Report
from ftsheet.structs import Struct


class RollRequest(Struct):
    """Make a small roll, such as that for re-arming fighters.

    `rearm` says when landed fighters can launch again, `sweep` clears a mine, and `power-core` says whether a damaged
    core explodes. `charge` charges a wave gun, `rack` is for a damaged gunboat rack, and `ftl-delay` is for a Globular
    Shield. Under Continuum, `raid` is a transporter raid, `hangar` says whether a damaged hangar explodes, and
    `overload` is for an overloaded torpedo that rolled a 1.

    Example:
      ftsheet resolve roll power-core --roll
    """

    name: Annotated[str, Field(Choice(ONE_DIE_TABLES), placeholder=f"{{{'|'.join(ONE_DIE_TABLES)}}}", is_argument=True)]


class TableRoll(DicePlan[str]):
    """Its result is the table's entry, in words."""

    def __init__(self, request: RollRequest, context: Context) -> None:
        self._die, self._count = ONE_DIE_TABLES[request.name], DICE_FOR_TABLE.get(request.name, 1)
        self.heading = Heading(f"{self._die.purpose}: {dice_count(self._count)}")

    def odds(self) -> Report:
        chances = odds.outcomes(self.roll)
        rows = [[bold(percent(chance)), effect] for effect, chance in reversed(chances.items())]
        data = {"results": {effect: odds.rounded(chance) for effect, chance in chances.items()}}
        return Report(data, [[Table(rows, "><")]])

    def roll(self, dice: Dice) -> str:
        faces = dice.roll_all([self._die] * self._count)
        if self._count > 1:
            # The one table of several dice is the delay before a Globular Shield's ship can jump.
            return f"{sum(faces)} turns without FTL"
        return self._die.effects[faces[0] - 1] or "nothing happens"

    def report(self, result: str) -> Report:
        return Report({"result": result}, [[bold(f"{capitalised(result)}.")]])


PROCEDURE = Procedure(RollRequest, TableRoll)
