"""Messages as the page shows them: in runs with a stress, and with no advice about options, for it has controls."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

from ftsheet.combat.shields.choice import NO_SHIELD
from ftsheet.messages.paragraphs import Paragraph, Table
from ftsheet.messages.text import Text, joined, without_advice, worded
from ftsheet.rules.fitting import Fitting

Phrase = list[tuple[str, str]]
"""Runs of text, each with its stress: `bold`, `dim`, `alarming` or none."""

_CODE = re.compile("`([^`]*)`")
_CONTROL_NAMES = {
    "active": "the active shield",
    "firecons": "fire controls",
    "from": "the attacker",
    "from_active": "the attacker's shield",
    "hull_damage": "earlier damage",
    "pds": "point defence",
    "projected": "the distance projected",
    "target_arc": "the arc struck",
    "target_mass": "the target's mass",
    "target_speed": "the target's speed",
}
"""What the page calls the fields whose own names would puzzle a player."""


def for_the_page(message: str) -> Text:
    """A message without its advice. An option that it still names is called by its control, and code is quoted."""
    spans = worded(without_advice(message), name_control).spans
    return Text(*(span._replace(words=_CODE.sub(r"“\1”", span.words)) for span in spans))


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


def name_control(name: str, value: str = "") -> str:
    """What the page calls a field, with its value if one is given."""
    return f"{_CONTROL_NAMES.get(name) or name.replace('_', ' ')} {value}".rstrip()


def _runs(text: Text) -> Phrase:
    runs = groupby(text.spans, lambda span: span.stress)
    return [("".join(span.words for span in spans), stress) for stress, spans in runs]


def _row_as_line(cells: list[str]) -> str:
    name, *rest = cells
    return joined(" ", [name + ".", *filter(None, rest)])
