"""The game that a hardpoint command is played in."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ftsheet.cli.console import dim
from ftsheet.cli.options import GAME_VARIABLE, PATH_TEXT, together
from ftsheet.dice.rolling import Dice
from ftsheet.messages.english import quote

if TYPE_CHECKING:
    from ftsheet.battle.state import BattleState

Given = dict[str, Any]


def _at_the_game(procedure: Callable[..., None]) -> Callable[..., None]:
    @wraps(procedure)
    def run(**given: Any) -> None:
        given["entered"] = []
        if not given["game"]:
            procedure(**given)
            return
        from ftsheet.gamefile.play import play

        if given.get("rules") or given.get("options") or given.get("includes"):
            raise click.UsageError("a game holds its own rules; give --option and --include to `ftsheet game new`")

        def action(battle: "BattleState") -> list[Callable[[], None]]:
            answers: list[Callable[[], None]] = []
            procedure(**given, table=battle, battle=battle, answers=answers)
            return answers

        # Nothing is shown until its step is saved.
        for show_answer in play(Path(given["game"]), action):
            show_answer()

    return run


game_option = together(
    click.option(
        "--game", envvar=GAME_VARIABLE, type=PATH_TEXT, metavar="FILE", help="The battle that the ships are in."
    ),
    _at_the_game,
)


def battle_from(given: Mapping[str, Any]) -> "BattleState | None":
    return given.get("battle")


def record(given: Mapping[str, Any], title: Sequence[str], dice: Dice | None) -> tuple[Given, list[str]]:
    """Write the step to the game, if there is one, and give the JSON and the lines that say so."""
    battle = battle_from(given)
    if not battle or not (step := battle.finish_step(title[0], dice)):
        return {}, []
    return {"step": step.number}, [dim(f"Recorded as step {step.number}."), *map(dim, step.lines)]


def once_saved(given: Mapping[str, Any], show_answer: Callable[[], None]) -> None:
    if "answers" in given:
        given["answers"].append(show_answer)
    else:
        show_answer()


class Numbers(click.ParamType):  # type: ignore[type-arg]
    """Whole numbers, however they are separated."""

    name = "N,N"

    def __init__(self, least: int, most: int, noun: str) -> None:
        self._least, self._most, self._noun = least, most, noun

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> tuple[int, ...]:
        if isinstance(value, tuple):
            return value
        words = [word for word in re.split(r"[\s,/;\[\]]+", str(value)) if word]
        for word in words or [""]:
            if not (word.isdecimal() and len(word) < 10 and self._least <= int(word) <= self._most):
                fix = f"give whole numbers from {self._least} to {self._most:,}, with commas between"
                self.fail(f"{quote(word)} is not {self._noun}; {fix}", param, ctx)
        return tuple(map(int, words))
