"""The `morale` procedure."""

from typing import Annotated

from ftsheet.combat.attack.engagement import passes_morale
from ftsheet.combat.weapons.fittings import GROUP_SIZE
from ftsheet.dice import odds
from ftsheet.dice.rolling import Dice
from ftsheet.fields.kinds import CountOrName, Whole
from ftsheet.fields.requests import Field, read_value
from ftsheet.messages.english import counted
from ftsheet.messages.paragraphs import Heading
from ftsheet.messages.problems import refuse
from ftsheet.messages.text import bold
from ftsheet.phrases.chances import percent
from ftsheet.procedures.base import Context, DicePlan, Procedure
from ftsheet.procedures.report import Report
from ftsheet.rules.tags import Tag
from ftsheet.structs import Struct


class MoraleRequest(Struct):
    """Check whether a fighter group attacks. LEFT is how many fighters it has left.

    Example:
      ftsheet resolve morale 4 --roll
    """

    left: Annotated[str, Field(CountOrName(), is_argument=True)]
    """A number of fighters, or the name of a battle's group."""


class Morale(DicePlan[bool]):
    """Its result is whether the group attacks."""

    def __init__(self, request: MoraleRequest, context: Context) -> None:
        group = context.battle.group(request.left) if context.battle else None
        if group and group.fitting.tagged(Tag.NO_MORALE):
            fighters = f"the {group.fitting.name.lower()} of {group.title}"
            raise refuse("no-check", f"{fighters} never check morale; let them attack")
        if group:
            self._left = min(GROUP_SIZE, group.fitting.rating)
        else:
            self._left = read_value("LEFT", Whole(1, GROUP_SIZE), request.left)
        self.heading = Heading(f"Morale of {counted(self._left, 'fighter')}")

    def odds(self) -> Report:
        chance = odds.outcomes(self.roll)[True]
        if self._left == GROUP_SIZE:
            rule = "A group that has no losses needs no morale check."
        else:
            rule = f"Roll 1 die: it attacks on {self._left} or less."
        return Report({"p_attacks": odds.rounded(chance)}, [[rule, "Attacks: " + bold(percent(chance))]])

    def roll(self, dice: Dice) -> bool:
        return passes_morale(self._left, dice)

    def report(self, result: bool) -> Report:
        verdict = "It attacks." if result else "It holds its fire, and spends no endurance."
        return Report({"attacks": result}, [[bold(verdict)]])


PROCEDURE = Procedure(MoraleRequest, Morale)
