"""A procedure's report, laid out for a terminal."""

import os
from collections.abc import Iterable, Iterator, Mapping

from ftsheet.cli.console import GAME_VARIABLE, bar, columns, dim, styled
from ftsheet.flags import flag_for
from ftsheet.messages.paragraphs import Chart, FollowUp, Paragraph, Table
from ftsheet.phrases.chances import percent
from ftsheet.procedures.report import Report

_BAR_WIDTH = 24


def report_text(report: Report, given: Mapping[str, object]) -> str:
    """The whole report. `given` is what was typed, whose game and rules go into any command that should follow."""
    return paragraphs_text(report.text(), given)


def paragraphs_text(paragraphs: Iterable[Paragraph], given: Mapping[str, object]) -> str:
    """Some paragraphs, with an empty line between each two."""
    return "\n\n".join("\n".join(_lines(paragraph, given)) for paragraph in paragraphs)


def _lines(paragraph: Paragraph, given: Mapping[str, object]) -> Iterator[str]:
    for block in paragraph:
        if isinstance(block, Table):
            yield from _table_lines(block)
        elif isinstance(block, Chart):
            yield from _chart_lines(block)
        elif isinstance(block, FollowUp):
            yield dim(f"Next: {_command(block, given)}")
        else:
            yield styled(block)


def _table_lines(table: Table) -> list[str]:
    cells = [[styled(cell) for cell in row] for row in table.rows if not isinstance(row, str)]
    aligned = iter(columns(cells, table.aligns))
    return [styled(row) if isinstance(row, str) else next(aligned) for row in table.rows]


def _chart_lines(chart: Chart) -> list[str]:
    longest = max(each.chance for each in chart.bars)
    rows = [[each.label, percent(each.chance), bar(each.chance / longest, _BAR_WIDTH)] for each in chart.bars]
    return columns(rows, ">><")


def _command(follow_up: FollowUp, given: Mapping[str, object]) -> str:
    fields: list[tuple[str, object]] = [*follow_up.fields.items()]
    if given.get("game") not in (None, os.environ.get(GAME_VARIABLE)):
        fields.append(("game", given["game"]))
    for name in ("option", "include"):
        values = given.get(name)
        if isinstance(values, tuple):
            fields += [(name, value) for value in values]
    words = [f"{flag_for(name)} {_quoted(str(value))}" for name, value in fields]
    return " ".join(["ftsheet resolve", follow_up.procedure, *words, "--roll"])


def _quoted(word: str) -> str:
    """Double quotes are the only kind that every shell takes."""
    return f'"{word}"' if " " in word or "'" in word else word
