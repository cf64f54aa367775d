"""What our commands and groups do otherwise than click's own."""

from collections import Counter
from collections.abc import Callable

import click

from ftsheet.cli.console import report
from ftsheet.messages.english import quote
from ftsheet.messages.problems import Problem, warning


def printing_option(flags: list[str], help_text: str, make_text: Callable[[click.Context], str]) -> click.Option:
    """Return an option, such as `--help`, that prints some text and ends the command.

    Click's own such options look for a translation as they are made, which is a fortieth of the time of a lookup.
    """

    def print_and_exit(ctx: click.Context, param: click.Parameter, is_given: bool) -> None:
        if is_given and not ctx.resilient_parsing:
            click.echo(make_text(ctx))
            ctx.exit()

    return click.Option(flags, is_flag=True, is_eager=True, expose_value=False, help=help_text, callback=print_and_exit)


_HELP = printing_option(["-h", "--help"], "Show this message and exit.", click.Context.get_help)


class Command(click.Command):
    """A command that starts quickly."""

    def get_help_option(self, ctx: click.Context) -> click.Option:
        return _HELP


class Group(Command, click.Group):
    """A group that warns of an option given twice, of which click would keep the last value without a word."""

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, command, words = super().resolve_command(ctx, args)
        if command and not isinstance(command, click.Group) and not ctx.resilient_parsing:
            report(_find_repeats(command, words, ctx))
        return name, command, words


def _find_repeats(command: click.Command, words: list[str], parent: click.Context) -> list[Problem]:
    """Return a warning for each option that loses a value. Scripts override options so, and must not be refused."""
    # With resilient parsing, other mistakes are left for the real parse to report.
    ctx = click.Context(command, parent, resilient_parsing=True)
    values, _, given = command.make_parser(ctx).parse_args(list(words))
    warnings = []
    for option, times in Counter(given).items():
        if times == 1 or not isinstance(option, click.Option) or option.multiple:
            continue
        flags = "/".join([max(option.opts, key=len), *option.secondary_opts])
        fault = f"{flags} is given {'twice' if times == 2 else f'{times} times'}"
        if not option.is_flag:
            kept = quote(values[str(option.name)])
            warnings.append(
                warning("repeated-option", f"{fault}, and only its last value, {kept}, counts; give it once")
            )
        elif option.secondary_opts:
            warnings.append(warning("repeated-option", f"{fault}, and only the last counts; give it once"))
    return warnings
