"""What writing and reading a listing need from a game that plugs in."""

from typing import Protocol, cast

from ftsheet.design.model import Design
from ftsheet.kinds import Plugin


class ExchangeHooks(Protocol):
    """Writes a design of another game as the items of a listing, and reads those back."""

    def list_items(self, design: Design) -> list[str]:
        """Return lines that say all that is needed to build the design again, but for its title and its credit."""

    def is_headline(self, text: str) -> bool:
        """Say whether a line is the one under the title, which has the design's headline figures."""

    def read_item(self, text: str, keys: dict[str, object]) -> bool:
        """Add what one of those items says to a design's `keys`. Return False if it is not understood."""


def exchange_hooks(plugin: Plugin) -> ExchangeHooks:
    """Load a game's form of listing."""
    return cast(ExchangeHooks, plugin.load_hooks("exchange"))
