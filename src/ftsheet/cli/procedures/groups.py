"""The `resolve` command, which lists the registry's procedures and forgives the usual slips in typing."""

from typing import Any

import click

from ftsheet.cli.command_types import Group
from ftsheet.cli.main import unknown_command
from ftsheet.cli.procedures.commands import command_for, help_for
from ftsheet.cli.procedures.slips import mend_slips, refuse_repeats
from ftsheet.messages.english import nearest, quote
from ftsheet.messages.problems import InputError
from ftsheet.procedures.registry import OTHER_GAMES, RESOLVE, ProcedureGroup, proper_name

_FIRST_WEAPON = "ftsheet.first_weapon"
_WORDS = "ftsheet.words"


class Procedures(Group):
    """A command for each procedure of a group, made only when it is called."""

    def __init__(self, name: str, procedures: ProcedureGroup, **settings: Any) -> None:
        super().__init__(name, help=help_for(procedures.help), **settings)
        self.procedures = procedures

    def list_commands(self, ctx: click.Context) -> list[str]:
        return self.procedures.names

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in self.procedures.names:
            return command_for(cmd_name, self.procedures.load(cmd_name), ctx.meta.get(_WORDS))
        if ctx.resilient_parsing:
            return None
        raise unknown_command(cmd_name, self.list_commands(ctx))


class _Resolve(Procedures):
    """Means `resolve fire` unless a procedure or another game is named."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted([*self.procedures.names, *OTHER_GAMES], key=lambda name: name != "fire")

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in OTHER_GAMES:
            return Procedures(cmd_name, OTHER_GAMES[cmd_name], subcommand_metavar="PROCEDURE [ARGS]...")
        return super().get_command(ctx, cmd_name)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or args[0] in ctx.help_option_names:
            return super().parse_args(ctx, args)
        name, words = proper_name(args[0]), args[1:]
        if name not in self.list_commands(ctx):
            name, words = "fire", args
            ctx.meta[_FIRST_WEAPON] = args[0]
        if not ctx.resilient_parsing:
            procedure = None if name in OTHER_GAMES else self.procedures.load(name)
            refuse_repeats(words, procedure)
            if procedure:
                words = ctx.meta[_WORDS] = mend_slips(words, procedure)
        return super().parse_args(ctx, [name, *words])

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except InputError as failure:
            # `resolve treshold` is taken for a weapon until it proves not to be one.
            word = ctx.meta.get(_FIRST_WEAPON, "")
            meant = nearest(word, self.list_commands(ctx))
            if meant and failure.problems[0].code == "unknown-system" and abs(len(word) - len(meant)) < 2:
                raise click.UsageError(f"unknown weapon or procedure {quote(word)}; did you mean `{meant}`?") from None
            raise

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[Any]:
        """The first word may be a weapon too."""
        from click.shell_completion import CompletionItem

        from ftsheet.cli.options import complete_systems

        weapons = complete_systems(ctx, None, incomplete) if incomplete else []
        return [*super().shell_complete(ctx, incomplete), *map(CompletionItem, weapons)]


resolve = _Resolve("resolve", RESOLVE, subcommand_metavar="WEAPON... | PROCEDURE [ARGS]...")
