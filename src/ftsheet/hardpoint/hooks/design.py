"""Puts a hardpoint ship into a `Design`, and takes it out again."""

from ftsheet.design.model import Design
from ftsheet.design.plugin_hooks import DesignHooks
from ftsheet.hardpoint.design.model import HardpointShip
from ftsheet.hardpoint.design.ship_reader import read_ship
from ftsheet.messages.problems import Problem
from ftsheet.source.nodes import Node


class _Hooks(DesignHooks):
    def read(self, design: Design, node: Node, problems: list[Problem]) -> Design:
        return design._replace(type=design.type or "Starship", plugin_ship=read_ship(node, problems))


def ship_of(design: Design) -> HardpointShip:
    """Return the ship inside a design that is known to be of this game."""
    assert isinstance(design.plugin_ship, HardpointShip)
    return design.plugin_ship


HOOKS = _Hooks()
