"""`ftsheet game`, and what its commands share."""

import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import click

from ftsheet.cli.console import bold, dim, say, say_json
from ftsheet.cli.main import LazyGroup, commands_in
from ftsheet.cli.options import GAME_VARIABLE, PATH, as_meant
from ftsheet.cli.rejoining import with_dice_joined
from ftsheet.messages.english import quote

if TYPE_CHECKING:
    from ftsheet.battle.steps import Step

_MODULES = {
    "files": ("new",),
    "reports": ("status", "log"),
    "orders": ("active", "assign", "end-turn", "mark", "clear", "undo"),
}
_LAZY = commands_in("game", _MODULES)

file_argument = click.argument("file", type=PATH)


class _Game(LazyGroup):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """With the variable set, FILE may be left out."""
        usual = os.environ.get(GAME_VARIABLE)
        if (
            usual
            and args[:1]
            and args[0] in _LAZY
            and args[0] != "new"
            and not any(os.path.isfile(as_meant(word)) for word in args[1:])
        ):
            args = [args[0], usual, *args[1:]]
        elif (
            args[1:]
            and args[0] in _MODULES["orders"]
            and args[1].isalnum()
            and not os.path.exists(args[1])
            and not ctx.resilient_parsing
        ):
            raise click.UsageError(
                f"there is no game {quote(args[1])}; put the game's FILE first, or set {GAME_VARIABLE}"
            )
        return super().parse_args(ctx, with_dice_joined(args))


@click.group(cls=_Game, lazy=_LAZY | {"recover": "game.files:recover"})
def game() -> None:
    """Keep a battle's damage in a file.

    Give the file to `resolve`, `render`, `book` and `serve` with --game. If the variable FTSHEET_GAME names it,
    `resolve` needs no --game, and these commands need no FILE.

    \b
    Examples:
      ftsheet game new battle.game examples/home-fleet esu/rostov
      ftsheet resolve --game battle.game --from rostov --range 14 --target CE1 --roll
      ftsheet game status battle.game
      ftsheet game end-turn battle.game
    """


def step_lines(step: Mapping[str, Any]) -> list[str]:
    title = f"{dim('Step ' + str(step['step']) + ':')} {bold(step['title'])}"
    return [
        title,
        *(f"  {dim(dice)}" for dice in step.get("dice", ())),
        *(f"  {line}" for line in step.get("lines", ())),
    ]


def acknowledge(step: "Step | None", as_json: bool) -> None:
    if as_json:
        say_json(step.as_json() if step else None)
    else:
        say("\n".join(step_lines(step.as_json())) if step else "Nothing changes.")
