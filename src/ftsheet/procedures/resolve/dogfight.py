"""The `dogfight` procedure."""

from typing import TYPE_CHECKING, Annotated

from ftsheet.combat.craft.dogfight import make_dogfight_side, read_fighter_group, roll_dogfight
from ftsheet.combat.weapons.fittings import counted_name
from ftsheet.dice import odds
from ftsheet.dice.rolling import Dice
from ftsheet.fields.kinds import Words
from ftsheet.fields.requests import Field
from ftsheet.messages.paragraphs import Heading
from ftsheet.messages.problems import refuse
from ftsheet.messages.text import bold
from ftsheet.phrases.chances import dice_to_roll, odds_summary
from ftsheet.procedures.base import Context, DicePlan, Procedure
from ftsheet.procedures.report import Report
from ftsheet.structs import Struct

if TYPE_CHECKING:
    from ftsheet.battle.state import BattleState


class DogfightRequest(Struct):
    """Have two fighter groups fire at each other at once.

    In a game, a group is its ship and bay, such as CV1:2. With {dice}, give the first group's dice, then the
    second's, then the re-rolls in the same order.

    Examples:
      ftsheet resolve dogfight "5 standard" "6 heavy"
      ftsheet resolve dogfight "4 interceptors" "6 torpedo spent" --roll
    """

    first: Annotated[str, Field(Words(), is_argument=True, suggests="systems")]
    second: Annotated[str, Field(Words(), is_argument=True, suggests="systems")] = "fighters"


class Dogfight(DicePlan[list[int]]):
    """Its result is the kills of the first group and of the second. Either group may be one of a battle's."""

    def __init__(self, request: DogfightRequest, context: Context) -> None:
        texts = (request.first, request.second)
        self._in_battle = [context.battle.group(text) if context.battle else None for text in texts]
        known = [group for group in self._in_battle if group]
        if len(known) == 2 and known[0].title == known[1].title:
            raise refuse("conflict", f"{known[0].title} is on both sides of the dogfight; name another group")
        self._notes = [group.launch_warning for group in known if group.launch_warning]
        self._notes += [f"{group.title} has already fought in this turn." for group in known if group.has_fought]
        if battle := context.battle:
            self._notes += [warning for group in known for warning in battle.warn_of_rearming(group)]
        catalogue = context.ships.catalogue(*(group.title for group in known))
        self._groups, names = [], []
        for text, in_battle in zip(texts, self._in_battle, strict=True):
            group = in_battle.fitting if in_battle else read_fighter_group(text, catalogue)
            self._groups.append(group)
            names.append(f"{in_battle.title} {counted_name(group)}" if in_battle else counted_name(group))
        self.heading = Heading(f"Dogfight: {names[0]} against {names[1]}")
        self._labels = names if names[0] != names[1] else [f"{names[0]} (first)", f"{names[1]} (second)"]
        self._sides = [
            make_dogfight_side(group, label, enemy, catalogue)
            for group, label, enemy in zip(self._groups, self._labels, reversed(self._groups), strict=True)
        ]

    def odds(self) -> Report:
        kills = [side.kill_odds() for side in self._sides]
        charts = [odds_summary(f"Kills by {label}", each) for label, each in zip(self._labels, kills, strict=True)]
        rolls = dice_to_roll(die.request for side in self._sides for die in side.hand)
        return Report({"sides": [odds.as_json(each) for each in kills]}, [rolls, *charts], notes=self._notes)

    def roll(self, dice: Dice) -> list[int]:
        return roll_dogfight(self._sides, dice)

    def apply(self, result: list[int], battle: "BattleState") -> None:
        for group, lost in zip(self._in_battle, reversed(result), strict=True):
            if group:
                group.record_losses(lost)
                group.spend_endurance()

    def report(self, result: list[int]) -> Report:
        lines, left = [], []
        for group, label, lost in zip(self._groups, self._labels, reversed(result), strict=True):
            left.append(group.rating - lost)
            crossing_off = f"{label}: cross off " + bold(str(lost)) + f", leaving {group.rating - lost}."
            lines.append(crossing_off if lost else f"{label}: no losses.")
        return Report({"kills": result, "left": left}, [[*lines, "Each group spends 1 endurance."]], notes=self._notes)


PROCEDURE = Procedure(DogfightRequest, Dogfight)
