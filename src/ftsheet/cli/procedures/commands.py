"""Makes a click command from a procedure. Click only sorts the words; the procedure's own fields check them."""

import inspect
import re
import sys
from collections.abc import Iterable
from functools import partial
from typing import Any

import click

from ftsheet.cli.command_types import Command
from ftsheet.cli.console import GAME_VARIABLE, report, say, say_json
from ftsheet.cli.procedures.display import report_text
from ftsheet.fields.kinds import Choice, FilePath, Several, Switch
from ftsheet.fields.requests import Parameter, read_value
from ftsheet.flags import flag_for
from ftsheet.messages.english import mid_sentence
from ftsheet.messages.problems import RequestError, show_controls
from ftsheet.procedures.calling import call, parameters_for
from ftsheet.procedures.registry import AnyProcedure
from ftsheet.procedures.setup import FACES_OF_DICE


def command_for(name: str, procedure: AnyProcedure, words: list[str] | None = None) -> click.Command:
    """The command that runs a procedure, and prints its report as text or as JSON.

    If the `words` that it will be given are known, it may lack the options that they do not use.
    """
    declared = parameters_for(procedure)
    if words is not None:
        declared = _leave_out_unused(declared, words)
    parameters = [_argument(each) if each.field.is_argument else _option(each) for each in declared]
    parameters.append(click.Option(["--json", "as_json"], is_flag=True, help="Print JSON and nothing else."))
    help_text = help_for(procedure.request.__doc__ or "")
    return Command(name, params=parameters, callback=partial(_run, procedure), help=help_text)


def help_for(declared: str) -> str:
    """Declared help as click wants it: each `{field}` written as a flag, and the examples kept from being refilled."""
    with_flags = re.sub(r"\{([a-z_]+)\}", lambda field: flag_for(field[1]), inspect.cleandoc(declared))
    return with_flags.replace("\n\nExample", "\n\n\b\nExample")


def is_at_terminal() -> bool:
    """Whether there is someone to ask for more dice."""
    return sys.stdin.isatty() and sys.stderr.isatty()


def _run(procedure: AnyProcedure, /, as_json: bool, **typed: object) -> None:
    given = {name: value for name, value in typed.items() if value not in (None, ())}
    answer = call(procedure, given, _ask_for_dice if is_at_terminal() and not as_json else None, is_from_shell=True)
    report(answer.warnings)
    if as_json:
        say_json(answer.as_json())
    else:
        say(report_text(answer, given))


def _ask_for_dice(wanted: str) -> Iterable[int]:
    while True:
        try:
            return read_value("A die", FACES_OF_DICE, click.prompt(f"Roll {show_controls(wanted)}", err=True))
        except RequestError as failure:
            say(failure.problems[0].message, to_stderr=True)


def _leave_out_unused(parameters: list[Parameter], words: list[str]) -> list[Parameter]:
    """Spare click the making of dozens of options. It needs them all to give help, or to suggest a misspelt one."""
    typed = {word.partition("=")[0] for word in words if word.startswith("-")} - {"--json"}
    used = []
    for parameter in parameters:
        flags = typed.intersection(_flags_of(parameter))
        if flags or parameter.field.is_argument or parameter.is_required or parameter.name == "game":
            used.append(parameter)
            typed -= flags
    return parameters if typed else used


def _flags_of(parameter: Parameter) -> list[str]:
    return [f"-{name}" if len(name) == 1 else flag_for(name) for name in parameter.names]


def _argument(parameter: Parameter) -> click.Parameter:
    return click.Argument(
        [parameter.name],
        required=parameter.is_required,
        nargs=-1 if isinstance(parameter.field.kind, Several) else 1,
        metavar=parameter.field.placeholder or None,
        shell_complete=partial(_complete, parameter),
    )


def _option(parameter: Parameter) -> click.Parameter:
    field, kind, flags = parameter.field, parameter.field.kind, _flags_of(parameter)
    if field.opposite:
        flags[0] += f"/{flag_for(parameter.prefix + field.opposite)}"
    help_text = help_for("With {game}: " + mid_sentence(field.help) if field.needs_game else field.help)
    if isinstance(kind, Switch):
        return click.Option([*flags, parameter.name], is_flag=True, default=None, help=help_text)
    return click.Option(
        [*flags, parameter.name],
        required=parameter.is_required,
        multiple=isinstance(kind, Several) or field.adds_up,
        callback=_join_lists if field.adds_up else None,
        metavar=field.placeholder or kind.placeholder,
        help=f"{help_text} [{kind.bounds}]" if kind.bounds else help_text,
        envvar=GAME_VARIABLE if parameter.name == "game" else None,
        shell_complete=partial(_complete, parameter),
    )


def _join_lists(ctx: click.Context, param: click.Parameter, lists: tuple[str, ...]) -> str | None:
    return ",".join(lists) if lists else None


def _complete(parameter: Parameter, ctx: click.Context, param: click.Parameter, incomplete: str) -> list[Any]:
    from click.shell_completion import CompletionItem

    from ftsheet.cli.options import complete_designs, complete_systems

    field = parameter.field
    if field.suggests == "designs":
        return complete_designs(ctx, param, incomplete)
    if field.suggests == "systems":
        return complete_systems(ctx, param, incomplete)
    if isinstance(field.kind, Choice):
        return [choice for choice in field.kind.choices if choice.startswith(incomplete)]
    return [CompletionItem(incomplete, type="file")] if isinstance(field.kind, FilePath) else []
