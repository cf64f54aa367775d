"""Text for a terminal: colour only where it is wanted, and nothing that the console cannot show."""

import json
import os
import sys
from collections.abc import Iterable, Sequence
from typing import TextIO

import click

from ftsheet.flags import json_with_flags, with_flags
from ftsheet.messages.problems import Problem

_PLAIN = str.maketrans({"×": "x", "–": "-", "−": "-", "·": "-", "°": " degrees", "±": "+/-", "→": ">", "█": "#"})
_BLOCKS = " ▏▎▍▌▋▊▉█"


def bold(text: str) -> str:
    """Return the text in bold, for a figure or a heading."""
    return click.style(text, bold=True)


def dim(text: str) -> str:
    """Return the text dimmed, for a detail."""
    return click.style(text, dim=True)


def alarming(text: str) -> str:
    """Return the text in red, for bad news."""
    return click.style(text, fg="red", bold=True)


def styled(text: str) -> str:
    """Return a message with its options written as flags, and its stress as the terminal's codes."""
    styles = {"bold": bold, "dim": dim, "alarming": alarming}
    return "".join(styles[span.stress](span.words) if span.stress else span.words for span in with_flags(text).spans)


def say(text: str = "", *, to_stderr: bool = False) -> None:
    """Print a line, in colour only at a terminal that wants it, and in letters that the stream can encode."""
    stream = sys.stderr if to_stderr else sys.stdout
    if not can_show(text, stream):
        encoding = stream.encoding or "ascii"
        text = text.translate(_PLAIN).encode(encoding, "backslashreplace").decode(encoding)
    click.echo(text, err=to_stderr, color=stream.isatty() and not os.environ.get("NO_COLOR"))


def say_json(data: object) -> None:
    """Print data as JSON, with any options that its messages name written as flags."""
    click.echo(json.dumps(json_with_flags(data), indent=2))


def can_show(text: str, stream: TextIO) -> bool:
    """Return whether a stream's encoding has every letter of the text."""
    try:
        text.encode(stream.encoding or "ascii")
    except UnicodeEncodeError:
        return False
    return True


def report(problems: Iterable[Problem]) -> None:
    """Print each problem on one line of standard error."""
    for problem in problems:
        severity = click.style(problem.severity, fg="red" if problem.severity == "error" else "yellow", bold=True)
        say(f"{problem.place or 'ftsheet'}: {severity}: {with_flags(problem.message)}", to_stderr=True)


def bar(share: float, width: int) -> str:
    """Return a bar of a chart, filling `share` of `width` columns."""
    eighths = round(8 * width * share)
    if not can_show(_BLOCKS, sys.stdout):
        return "#" * round(eighths / 8)
    return click.style((_BLOCKS[-1] * (eighths // 8) + _BLOCKS[eighths % 8]).rstrip(), fg="cyan")


def columns(rows: Sequence[Sequence[str]], aligns: str, indent: str = "  ") -> list[str]:
    """Return rows as aligned lines. `aligns` has a `<` or a `>` for each column. An empty column is left out."""
    widths = [max((len(click.unstyle(row[n])) for row in rows), default=0) for n in range(len(aligns))]

    def padded(text: str, n: int) -> str:
        padding = " " * (widths[n] - len(click.unstyle(text)))
        return text + padding if aligns[n] == "<" else padding + text

    return [(indent + "  ".join(padded(text, n) for n, text in enumerate(row) if widths[n])).rstrip() for row in rows]
