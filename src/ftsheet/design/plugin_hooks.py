"""What reading a design needs from a game that plugs in."""

from typing import Protocol, cast

from ftsheet.design.model import Design
from ftsheet.kinds import Plugin
from ftsheet.messages.problems import Problem
from ftsheet.source.nodes import Node


class DesignHooks(Protocol):
    """Reads the keys of another game's kind of design."""

    def read(self, design: Design, node: Node, problems: list[Problem]) -> Design:
        """Return `design`, which has its common keys, with `plugin_ship` read from the validated `node`."""


def design_hooks(plugin: Plugin) -> DesignHooks:
    """Load a game's reader."""
    return cast(DesignHooks, plugin.load_hooks("design"))
