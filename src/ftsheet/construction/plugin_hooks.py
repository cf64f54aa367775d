"""What checking and describing a design need from a game that plugs in."""

from collections.abc import Mapping
from typing import Protocol, cast

from ftsheet.design.model import Design
from ftsheet.kinds import Plugin
from ftsheet.messages.problems import Problem


class ConstructionHooks(Protocol):
    """Checks and describes a design of another game."""

    def check(self, design: Design) -> list[Problem]:
        """Each way in which the design breaks its game's rules."""

    def hull_boxes(self, design: Design) -> int | None:
        """The length of its hull track, or None if too little of it could be read to draw or play it."""

    def report_json(self, design: Design) -> Mapping[str, object]:
        """The fields that its game adds to the JSON of `check`."""

    def headline_figures(self, design: Design) -> list[tuple[str, object]]:
        """The labelled figures for its title bar."""

    def particulars(self, design: Design) -> list[str]:
        """Short phrases for the facts that its bill does not show."""

    def bill_table(self, design: Design) -> tuple[list[list[str]], list[int]]:
        """Its bill as rows of cells, headings first, and the totals' indexes among the rows below the headings."""


def construction_hooks(plugin: Plugin) -> ConstructionHooks:
    """Load a game's construction rules."""
    return cast(ConstructionHooks, plugin.load_hooks("construction"))
