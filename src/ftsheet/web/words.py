"""Messages as the page shows them: in runs with a stress, and with no advice about options, for it has controls."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

from ftsheet.combat.shields.choice import NO_SHIELD
from ftsheet.combat.weapons.fittings import UnfiredWeapon
from ftsheet.messages.paragraphs import Paragraph, Table
from ftsheet.messages.problems import InputError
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


def word_for_page(message: str) -> Text:
    """Return a message without its advice. Any option that is left is called by its control, and code is quoted."""
    spans = worded(without_advice(message), name_control).spans
    return Text(*(span._replace(words=_CODE.sub(r"“\1”", span.words)) for span in spans))


def phrases(lines: Iterable[str]) -> list[Phrase]:
    """Return each line, worded for the page, as runs of text that have one stress."""
    return [_runs(word_for_page(line)) for line in lines]


def list_lines(paragraphs: Iterable[Paragraph]) -> Iterator[str]:
    """Yield a report's words as lines for a narrow screen: a table's row is one line, and there are no charts."""
    for paragraph in paragraphs:
        for block in paragraph:
            if isinstance(block, str):
                yield block
            elif isinstance(block, Table):
                yield from (row if isinstance(row, str) else _row_as_line(row) for row in block.rows)


def describe_open_choice(failure: InputError) -> dict[str, object]:
    """Return why a plan cannot be made yet, and which field it `needs`, so that the page can point at a control."""
    problem = failure.problems[0]
    return {"needs": problem.needs, "problem": word_for_page(problem.message)}


def list_unfired(weapons: Iterable[UnfiredWeapon]) -> list[tuple[str, str]]:
    """Return the name of each weapon that does not fire, with the reason."""
    return [(each.name, word_for_page(each.reason.text)) for each in weapons]


def name_shields(types: Mapping[str, list[Fitting]]) -> dict[str, str]:
    """Return what to call each type of shield on a button, and the choice of none."""
    return {kind: units[0].short_name for kind, units in types.items()} | {NO_SHIELD: "None"}


def name_control(name: str, value: str = "") -> str:
    """Return what the page calls a field, with its value if one is given."""
    return f"{_CONTROL_NAMES.get(name) or name.replace('_', ' ')} {value}".rstrip()


def _runs(text: Text) -> Phrase:
    runs = groupby(text.spans, lambda span: span.stress)
    return [("".join(span.words for span in spans), stress) for stress, spans in runs]


def _row_as_line(cells: list[str]) -> str:
    name, *rest = cells
    return joined(" ", [name + ".", *filter(None, rest)])
