"""Other programs' files that can be named wherever a design can.

Each format is a package under `exchange/`, which lies above this layer. It implements `ForeignFormat` as `HOOKS` in
its `hooks.py`, which is imported only when a file that is not YAML is met.
"""

from collections.abc import Iterator, Mapping
from importlib import import_module
from pathlib import Path
from typing import Protocol, cast

from ftsheet.design.model import Design, Document
from ftsheet.messages.problems import Problem

FOREIGN_FORMATS = ("shipbuilder",)


class ForeignFormat(Protocol):
    """Reads one other program's files, and knows how that program prices a ship."""

    def read_documents(self, path: Path, text: str) -> list[Document]:
        """Return the file's ships and fleets as if they were written in YAML, or none if it is in another format."""

    def explain_stated_totals(self, design: Design, computed: Mapping[str, float]) -> Iterator[Problem]:
        """Warn if the totals that the program stored differ from the `computed` ones, and say why they do."""


def load_foreign_format(name: str) -> ForeignFormat:
    """Import and return one of `FOREIGN_FORMATS`."""
    return cast(ForeignFormat, import_module(f"ftsheet.exchange.{name}.hooks").HOOKS)
