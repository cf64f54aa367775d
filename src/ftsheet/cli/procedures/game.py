"""The `game` command, which lists the registry's procedures for a game's file."""

import os

import click

from ftsheet.cli.console import GAME_VARIABLE
from ftsheet.cli.procedures.groups import Procedures
from ftsheet.cli.procedures.slips import mend_slips, refuse_repeats
from ftsheet.fields.kinds import path_as_meant
from ftsheet.messages.english import quote
from ftsheet.procedures.registry import GAME


class _Game(Procedures):
    """With the game's variable set, FILE may be left out."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(self.procedures.names, key=lambda name: name != "new")

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or args[0] not in self.procedures.names:
            return super().parse_args(ctx, args)
        name, *words = args
        procedure = self.procedures.load(name)
        if "game" in procedure.setup._fields:
            words = self._with_file(name, words, ctx)
        refuse_repeats(words, procedure)
        return super().parse_args(ctx, [name, *(words if ctx.resilient_parsing else mend_slips(words, procedure))])

    def _with_file(self, name: str, words: list[str], ctx: click.Context) -> list[str]:
        usual = os.environ.get(GAME_VARIABLE)
        if usual and not any(os.path.isfile(path_as_meant(word)) for word in words):
            return [usual, *words]
        is_a_ship = bool(words) and words[0].isalnum() and not os.path.exists(words[0])
        if is_a_ship and name not in ("status", "log") and not ctx.resilient_parsing:
            fix = f"put the game's FILE first, or set {GAME_VARIABLE}"
            raise click.UsageError(f"there is no game {quote(words[0])}; {fix}")
        return words


game = _Game("game", GAME)
