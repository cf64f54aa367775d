"""A cache of limited size, for answers whose key is far cheaper to make than their question."""

from collections.abc import Hashable
from typing import TypeVar

_Value = TypeVar("_Value")


class Memo(dict[Hashable, _Value]):
    """A dict that is emptied when it is full. An answer must depend on nothing but its key."""

    def __init__(self, most: int = 4096) -> None:
        super().__init__()
        self._most = most

    def keep(self, key: Hashable, value: _Value) -> _Value:
        """Store a value, and return it."""
        if len(self) >= self._most:
            self.clear()
        self[key] = value
        return value
