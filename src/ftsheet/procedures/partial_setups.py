"""The setups of procedures that take only some parts of a `Setup`."""

from typing import Annotated

from ftsheet.fields.kinds import FilePath
from ftsheet.fields.requests import Field, Includes
from ftsheet.procedures.setup import OPTIONAL_GAME, DiceChoice
from ftsheet.structs import Struct

GAME_FILE = Field(FilePath(), name="file", is_argument=True)


class OptionalGameSetup(Struct):
    """For a procedure that rolls no dice of ours, and works with or without a game."""

    game: Annotated[str | None, OPTIONAL_GAME] = None


class GameSetup(Struct):
    """For a procedure that needs a game, which is then its first argument."""

    game: Annotated[str, GAME_FILE]


class GameAndDiceSetup(Struct):
    """For a procedure that needs a game and has no odds. It rolls the dice unless the player's are given."""

    game: Annotated[str, GAME_FILE]
    dice: Annotated[DiceChoice, Includes()] = DiceChoice()
    has_odds: bool = False


class NoSetup(Struct):
    """For a procedure whose request says everything."""
