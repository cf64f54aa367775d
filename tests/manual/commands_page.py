"""The body of docs/commands.md, from each command's own help."""

import inspect
import textwrap
from collections import Counter

import click

from ftsheet.cli.main import ftsheet
from tests.manual.pages import code, table

_SHARED_FROM = 4
"""An option that this many commands have, word for word, is described only once."""


def commands():
    contexts = list(every_command(click.Context(ftsheet, info_name="ftsheet")))
    uses = Counter(option for context in contexts for option in _options(context))
    shared = [option for option, count in uses.items() if count >= _SHARED_FROM]
    parts = [part for context in contexts for part in _section(context, shared)]
    return "\n\n".join([*parts, "## Shared options", _option_table(shared)])


def every_command(context):
    yield context
    if isinstance(group := context.command, click.Group):
        for name in group.list_commands(context):
            yield from every_command(click.Context(group.get_command(context, name), context, name))


def _options(context):
    options = [parameter for parameter in context.command.params if isinstance(parameter, click.Option)]
    return [record for option in options if (record := option.get_help_record(context))]


def _section(context, shared):
    yield f"## {context.command_path}"
    yield f"`{' '.join([context.command_path, *context.command.collect_usage_pieces(context)])}`"
    for paragraph in inspect.cleandoc(context.command.help).split("\n\n"):
        if paragraph.startswith("\b"):
            lines = [line for line in paragraph.splitlines()[1:] if not line.startswith("Example")]
            yield "\n".join(["```sh", textwrap.dedent("\n".join(lines)), "```"])
        else:
            yield paragraph
    options = _options(context)
    if own := [option for option in options if option not in shared]:
        yield _option_table(own)
    if common := [usage.split()[0].rstrip(",") for usage, text in options if (usage, text) in shared]:
        yield f"[Shared options](#shared-options): {code(common)}."


def _option_table(options):
    return table(["Option", "Meaning"], [[f"`{usage}`", _plain(text)] for usage, text in options])


def _plain(text):
    return " ".join(text.replace("<=x<=", " to ").split())
