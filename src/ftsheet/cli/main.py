"""The `ftsheet` command. A command's module is imported only when it is called, so `resolve` starts quickly."""

import os
import sys
from collections.abc import Iterable, Mapping
from importlib import import_module
from typing import Any

import click

from ftsheet.cli.command_types import Group, printing_option
from ftsheet.cli.console import report
from ftsheet.messages.english import quote, suggestion
from ftsheet.messages.problems import InputError, RequestError, error

# Exit statuses.
INPUT_IS_WRONG = 1
CALL_IS_WRONG = 2
INTERRUPTED = 130


def unknown_command(typed: str, names: Iterable[str]) -> click.UsageError:
    """The error for a command that does not exist, with the nearest that does."""
    return click.UsageError(f"unknown command {quote(typed)}; {suggestion(typed, names)}")


class LazyGroup(Group):
    """A group that imports each command only when it is needed.

    `locations` maps a command's name to its `module:attribute`, where the module is under `ftsheet.cli`.
    """

    def __init__(self, *arguments: Any, locations: Mapping[str, str], **settings: Any) -> None:
        super().__init__(*arguments, **settings)
        self._locations = locations

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self._locations)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self._locations:
            # Shell completion parses half-typed words, and must not fail on them.
            if ctx.resilient_parsing:
                return None
            raise unknown_command(cmd_name, self.list_commands(ctx))
        module, _, attribute = self._locations[cmd_name].partition(":")
        command: click.Command = getattr(import_module(f"ftsheet.cli.{module}"), attribute)
        return command


def _describe_version(ctx: click.Context) -> str:
    from importlib.metadata import version

    return f"ftsheet, version {version('ftsheet')}"


@click.group(
    cls=LazyGroup,
    locations={
        "new": "new:new",
        "design": "design:design",
        "check": "check:check",
        "render": "render:render",
        "book": "book:book",
        "pack": "pack:pack",
        "resolve": "procedures.groups:resolve",
        "game": "procedures.game:game",
        "simulate": "lab:simulate",
        "worth": "lab:worth",
        "catalog": "catalog:catalog",
        "import": "exchange:import_files",
        "export": "exchange:export",
        "serve": "serve:serve",
    },
    params=[printing_option(["--version"], "Show the version and exit.", _describe_version)],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
def ftsheet() -> None:
    """Ship sheets, fleet books and exact odds for Full Thrust.

    \b
    Examples:
      ftsheet new Resolute --mass 80
      ftsheet check resolute.yaml
      ftsheet render resolute.yaml nac/victoria
      ftsheet book fleet.yaml
      ftsheet resolve 2xB3 3xB2 --range 14 --screen 1
    """


def run(arguments: list[str] | None = None) -> int:
    """Run a command, turning each failure that is not a bug into one clear line and an exit status."""
    try:
        # Wildcards are expanded by the loader, for every platform alike.
        status = ftsheet.main(arguments, "ftsheet", standalone_mode=False, windows_expand_args=False)
        sys.stdout.flush()
        return status if isinstance(status, int) else 0
    except InputError as failure:
        report(failure.problems)
        return CALL_IS_WRONG if isinstance(failure, RequestError) else INPUT_IS_WRONG
    except click.exceptions.NoArgsIsHelpError as failure:
        failure.show()
        return CALL_IS_WRONG
    except click.ClickException as failure:
        report([error("usage", " ".join(failure.format_message().split()))])
        return CALL_IS_WRONG
    except (click.Abort, KeyboardInterrupt):
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has gone, as `head` does. Discard the rest, or Python fails again when it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return INPUT_IS_WRONG
    except OSError as failure:
        message = failure.strerror or str(failure)
        if failure.filename:
            message += f": {failure.filename}"
        report([error("system", message)])
        return INPUT_IS_WRONG
