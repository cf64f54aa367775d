"""Text for a terminal: colour only where it is wanted, no control code but ours, and no letter it cannot show."""

import os
import re
import sys
from collections.abc import Iterable, Sequence
from typing import TextIO

import click

from ftsheet.flags import json_with_flags, with_flags
from ftsheet.messages.problems import Problem, show_controls
from ftsheet.messages.text import Text

GAME_VARIABLE = "FTSHEET_GAME"
"""The environment variable that names the game for every command typed in a terminal."""

_PLAIN = str.maketrans({"×": "x", "–": "-", "−": "-", "·": "-", "°": " degrees", "±": "+/-", "→": ">", "█": "#"})
_BLOCKS = " ▏▎▍▌▋▊▉█"
_OWN_CODE = re.compile(r"\0(\x1b\[[0-9;]*m)")
"""Our own colour codes follow a zero byte, which no file's name, argument or design can hold. `say` drops the byte."""


def coloured(text: str, colour: str | None = None, background: str | None = None, *, stress: str = "") -> str:
    """Return the text in one of click's colours, and with a `stress` of `bold` or `dim`, for `say` to print."""
    codes = click.style("|", colour, background, bold=stress == "bold" or None, dim=stress == "dim" or None)
    start, _, end = codes.replace("\x1b", "\0\x1b").partition("|")
    return start + text + end


def bold(text: str) -> str:
    """Return the text in bold, for a figure or a heading."""
    return coloured(text, stress="bold")


def dim(text: str) -> str:
    """Return the text dimmed, for a detail."""
    return coloured(text, stress="dim")


def alarming(text: str) -> str:
    """Return the text in red, for bad news."""
    return coloured(text, "red", stress="bold")


def styled(text: str) -> str:
    """Return a message with its options written as flags, and its stress as the terminal's codes."""
    if not isinstance(text, Text):
        return text
    styles = {"bold": bold, "dim": dim, "alarming": alarming}
    return "".join(styles[span.stress](span.words) if span.stress else span.words for span in with_flags(text).spans)


def say(text: str = "", *, to_stderr: bool = False) -> None:
    """Print a line, in colour only at a terminal that wants it, and in letters that the stream can encode."""
    stream = sys.stderr if to_stderr else sys.stdout
    wants_colour = stream.isatty() and not os.environ.get("NO_COLOR")
    if wants_colour and sys.platform == "win32":
        from colorama import just_fix_windows_console

        just_fix_windows_console()
    text = _with_only_our_codes(text)
    if not can_show(text, stream):
        encoding = stream.encoding or "ascii"
        text = text.translate(_PLAIN).encode(encoding, "backslashreplace").decode(encoding)
    click.echo(text, err=to_stderr, color=wants_colour)


def _with_only_our_codes(text: str) -> str:
    """Return the text as a terminal is to get it, with every other control character spelt out."""
    pieces = _OWN_CODE.split(text)
    pieces[::2] = map(show_controls, pieces[::2])
    return "".join(pieces)


def say_json(data: object) -> None:
    """Print data as JSON, with any options that its messages name written as flags."""
    import json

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
        severity = coloured(problem.severity, "red" if problem.severity == "error" else "yellow", stress="bold")
        line = f"{problem.place or 'ftsheet'}: {severity}: {with_flags(problem.message)}"
        say(line.replace("\n", "\\n"), to_stderr=True)


def bar(share: float, width: int) -> str:
    """Return a bar of a chart, filling `share` of `width` columns."""
    eighths = round(8 * width * share)
    if not can_show(_BLOCKS, sys.stdout):
        return "#" * round(eighths / 8)
    return coloured((_BLOCKS[-1] * (eighths // 8) + _BLOCKS[eighths % 8]).rstrip(), "cyan")


def columns(rows: Sequence[Sequence[str]], aligns: str, indent: str = "  ") -> list[str]:
    """Return rows as aligned lines. `aligns` has a `<` or a `>` for each column. An empty column is left out."""
    widths = [max((_width(row[n]) for row in rows), default=0) for n in range(len(aligns))]

    def padded(text: str, n: int) -> str:
        padding = " " * (widths[n] - _width(text))
        return text + padding if aligns[n] == "<" else padding + text

    return [(indent + "  ".join(padded(text, n) for n, text in enumerate(row) if widths[n])).rstrip() for row in rows]


def _width(text: str) -> int:
    return len(show_controls(_OWN_CODE.sub("", text)))
