"""Options and kinds of value that several commands share."""

import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

import click

from ftsheet.messages.english import quote, suggestion

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

Command = TypeVar("Command", bound=Callable[..., Any])


def port_option(default: int) -> Callable[[Command], Command]:
    """Return the `--port` option of a command that starts a server."""
    help_text = f"The port to listen on: {default} unless given, or 0 for any that is free."
    return click.option("--port", type=click.IntRange(0, 65535), default=default, metavar="N", help=help_text)


def together(*decorators: Callable[[Any], Any]) -> Callable[[Command], Command]:
    """Return one decorator for several options, which the help lists in the order given."""

    def decorate(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


class Choices(click.ParamType):  # type: ignore[type-arg]
    """An option's value that is one or more of some words, with commas between."""

    def __init__(self, choices: Sequence[str]) -> None:
        self._choices = choices
        self.name = "choices"

    def get_metavar(self, param: click.Parameter, ctx: click.Context) -> str:
        return ",".join(self._choices)

    def convert(self, value: object, param: click.Parameter | None, ctx: click.Context | None) -> tuple[str, ...]:
        words = tuple(re.findall(r"[^\s,]+", str(value).lower()))
        for word in words or [""]:
            if word not in self._choices:
                self.fail(f"{quote(word)} is unknown; {suggestion(word, self._choices)}", param, ctx)
        return words


def complete_designs(ctx: click.Context, param: click.Parameter, incomplete: str) -> "list[CompletionItem]":
    """Return the shell's completions for a design: the stock ids that start with `incomplete`, or else files."""
    from click.shell_completion import CompletionItem

    from ftsheet.design.stock import stock_ids

    ids = [CompletionItem(name) for name in stock_ids() if incomplete and name.startswith(incomplete)]
    return ids or [CompletionItem(incomplete, type="file")]


def complete_systems(ctx: click.Context, param: click.Parameter | None, incomplete: str) -> list[str]:
    """Return the shell's completions for a system of any edition, after any count such as `2x`."""
    from ftsheet.rules.catalogue import EDITIONS, edition

    count = re.match(r"[0-9]+x", incomplete)
    prefix = count[0] if count else ""
    names = dict.fromkeys(prefix + name for rules in EDITIONS for name in edition(rules).systems)
    return [name for name in names if name.startswith(incomplete)]


paths_argument = click.argument("paths", nargs=-1, required=True, metavar="PATH...", shell_complete=complete_designs)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON and nothing else.")
rules_options = together(
    click.option("--option", "options", multiple=True, metavar="ID", help="Switch on an optional rule. Repeatable."),
    click.option("--include", "includes", multiple=True, metavar="FILE", help="Load house rules. Repeatable."),
)
