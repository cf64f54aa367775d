"""Messages as the page shows them: in runs with a stress, and with no advice about options, for it has controls."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

from ftsheet.combat.shields.choice import NO_SHIELD
from ftsheet.messages.paragraphs import Paragraph, Table
from ftsheet.messages.text import Text, joined, without_advice, worded
from ftsheet.rules.fitting import Fitting

Phrase = list[tuple[str, str]]
"""Runs of text, each with its stress: `bold`, `dim`, `alarming` or none."""


def for_the_page(message: str) -> Text:
    """A message without its advice. An option that it still names is put into plain words."""
    return worded(without_advice(message), lambda name, value: f"{name.replace('_', ' ')} {value}".rstrip())


def phrases(lines: Iterable[str]) -> list[Phrase]:
    """Each line as its runs."""
    return [_runs(for_the_page(line)) for line in lines]


def plain_lines(paragraphs: Iterable[Paragraph]) -> Iterator[str]:
    """A report's words as lines for a narrow screen: a table's row is one line, and there are no charts."""
    for paragraph in paragraphs:
        for block in paragraph:
            if isinstance(block, str):
                yield block
            elif isinstance(block, Table):
                yield from (row if isinstance(row, str) else _row_as_line(row) for row in block.rows)


def shield_names(types: Mapping[str, list[Fitting]]) -> dict[str, str]:
    """What to call each type of shield on a button, and the choice of none."""
    return {kind: units[0].short_name for kind, units in types.items()} | {NO_SHIELD: "None"}


def _runs(text: Text) -> Phrase:
    runs = groupby(text.spans, lambda span: span.stress)
    return [("".join(span.words for span in spans), stress) for stress, spans in runs]


def _row_as_line(cells: list[str]) -> str:
    name, *rest = cells
    return joined(" ", [name + ".", *filter(None, rest)])
