"""The terminal's phrases, made fit for a page."""

import re
from collections.abc import Iterable, Mapping

from ftsheet.combat.shields.choice import NO_SHIELD
from ftsheet.messages.text import without_advice
from ftsheet.rules.fitting import Fitting

Phrase = list[tuple[str, str]]
"""Runs of text, each with its stress: `bold`, `dim`, `alarming` or none."""

_STRESSED = re.compile(r"((?:\x1b\[[1-9][0-9]?m)+)(.*?)\x1b\[0m", re.DOTALL)
_STRESSES = {"\x1b[1m": "bold", "\x1b[2m": "dim"}


def phrase(text: str) -> Phrase:
    parts = ["", *_STRESSED.split(text)]
    runs = [(parts[1], "")]
    for codes, stressed, plain in zip(parts[2::3], parts[3::3], parts[4::3], strict=True):
        runs += [(stressed, _STRESSES.get(codes, "alarming")), (plain, "")]
    return [run for run in runs if run[0]]


def phrases(lines: Iterable[str]) -> list[Phrase]:
    return [phrase(line) for line in lines]


def without_options(message: str) -> str:
    """Less its advice to add some `--option`, for which the page has a control."""
    return without_advice(message)


def shield_names(types: Mapping[str, list[Fitting]]) -> dict[str, str]:
    return {kind: units[0].name.partition(",")[0] for kind, units in types.items()} | {NO_SHIELD: "None"}
