"""What marking a sheet needs from a game that plugs in."""

from typing import Protocol, cast

from ftsheet.battle.ships.boxes import Box
from ftsheet.design.model import Design
from ftsheet.kinds import Plugin


class BoxHooks(Protocol):
    """Says what can be crossed off on another game's sheet."""

    def boxes(self, design: Design) -> dict[str, Box]:
        """Return all that can be crossed off, by id, in the order that it is marked."""

    def find_system_id(self, design: Design, typed: str) -> str:
        """Return the id of the system that a player names. Raises `InputError` if there is none, or several."""


def box_hooks(plugin: Plugin) -> BoxHooks:
    """Load a game's account of its sheets."""
    return cast(BoxHooks, plugin.load_hooks("battle"))
