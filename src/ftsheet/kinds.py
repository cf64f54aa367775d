"""The kinds of design that belong to other games. Each game is a package that plugs in here.

A layer that needs something from such a game declares a Protocol in a `plugin_hooks.py`. The game's package
implements it as `HOOKS` in `hooks/<layer>.py`, which is imported only when a design of that kind is met.
"""

from importlib import import_module
from typing import Literal

from ftsheet.structs import Struct

Layer = Literal["design", "construction", "exchange", "sheet", "book", "battle"]


class Plugin(Struct):
    """Another game, with its own kind of design."""

    name: str
    """Its package under `ftsheet`, and the word after `resolve` that leads to its procedures."""
    kind: str
    """The `kind` of its design files, which is also the name of their schema."""

    def load_hooks(self, layer: Layer) -> object:
        """Import and return the game's implementation of one layer's Protocol."""
        return import_module(f"ftsheet.{self.name}.hooks.{layer}").HOOKS


PLUGINS = (Plugin(name="hardpoint", kind="hardpoint-ship"),)


def find_plugin(kind: str) -> Plugin | None:
    """The game that a kind of design belongs to, or None if that is Full Thrust."""
    return next((plugin for plugin in PLUGINS if plugin.kind == kind), None)
