"""What surrounds a request: whose dice, which rules, and which game.

A procedure takes all of a `Setup` unless it names one of those in `partial_setups.py`.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Annotated

from ftsheet.dice.rolling import Dice, EnteredDice, RandomDice
from ftsheet.fields.kinds import FilePath, Several, Switch, Whole, Wholes, Words
from ftsheet.fields.requests import Field, Includes
from ftsheet.messages.problems import bad_request
from ftsheet.messages.text import advice, option
from ftsheet.structs import Struct

FACES_OF_DICE = Wholes(1, 6)
OPTIONAL_GAME = Field(FilePath(), "The game file that the ships are in, and that records any result.")

MoreDice = Callable[[str], Iterable[int]]
"""Given words such as "2 more dice, for re-rolls", returns the faces that the player then rolls."""


class DiceChoice(Struct):
    """Whether the dice are rolled for the player, or were rolled by hand. With neither, the odds are wanted."""

    roll: Annotated[bool, Field(Switch(), "Roll the dice for you.")] = False
    seed: Annotated[int | None, Field(Whole(None, None), "The same seed rolls the same dice.")] = None
    faces: Annotated[
        Sequence[int] | None,
        Field(FACES_OF_DICE, "The dice that you rolled, in the order that you rolled them.", name="dice"),
    ] = None

    def make_dice(self, more: MoreDice | None = None) -> Dice | None:
        """Fresh dice for one run of a rule, or None for odds. `more` is asked if the entered dice run out."""
        if self.faces is not None:
            if self.roll or self.seed is not None:
                conflict = option("dice") + " reads your dice and " + option("roll") + " rolls its own"
                raise bad_request("conflict", conflict + "; give one of them")
            return EnteredDice(self.faces, more)
        if self.seed is not None and not self.roll:
            fix = advice("add ", option("roll"), ", or remove ", option("seed"))
            raise bad_request("conflict", option("seed") + " is for " + option("roll") + fix)
        return RandomDice(self.seed) if self.roll else None


class RulesChoice(Struct):
    """The edition, optional rules and house rules to play by."""

    rules: Annotated[str | None, Field(Words(), "The edition, when no design names one.", "EDITION")] = None
    options: Annotated[
        Sequence[str], Field(Several(Words()), "Switch on an optional rule. Repeatable.", "ID", "option")
    ] = ()
    includes: Annotated[Sequence[str], Field(Several(Words()), "Load house rules. Repeatable.", "FILE", "include")] = ()


class Setup(Struct):
    """Every part of a setup: for a procedure that has odds and dice, and works with or without a game."""

    dice: Annotated[DiceChoice, Includes()] = DiceChoice()
    rules: Annotated[RulesChoice, Includes()] = RulesChoice()
    game: Annotated[str | None, OPTIONAL_GAME] = None
    has_odds: bool = True
    """If not, the dice are rolled unless the player's are given."""
