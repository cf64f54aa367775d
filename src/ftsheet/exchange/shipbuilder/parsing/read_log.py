"""Collects the problems that are met while one ship or fleet is read."""

from collections.abc import Iterator
from contextlib import contextmanager

from ftsheet.exchange.shipbuilder.parsing.object_reader import ObjectReader
from ftsheet.messages.english import listing, quote
from ftsheet.messages.problems import InputError, Place, Problem, warning
from ftsheet.source.nodes import Node

_MOST_KEYS_NAMED = 12


class ReadLog:
    """The problems found so far, and every JSON object that was opened."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self._objects: list[ObjectReader] = []

    def open_object(self, node: Node, description: str) -> ObjectReader:
        """Return a reader of the node, and remember it for `warn_of_unread_keys`."""
        reader = ObjectReader(node, description)
        self._objects.append(reader)
        return reader

    @contextmanager
    def catching_errors(self) -> Iterator[None]:
        """Record an `InputError` from the block and carry on, so that one fault does not hide the next."""
        try:
            yield
        except InputError as failure:
            self.problems += failure.problems

    @contextmanager
    def leaving_out_faults(self) -> Iterator[None]:
        """Record an `InputError` from the block as a warning, for a value that the design can do without."""
        try:
            yield
        except InputError as failure:
            for problem in failure.problems:
                self.problems.append(warning("left-out", problem.message + " (it is left out)", problem.place))

    def warn(self, code: str, message: str, place: Place) -> None:
        """Record a warning."""
        self.problems.append(warning(code, message, place))

    def warn_of_unread_keys(self) -> None:
        """Record one warning that names the keys which nothing read, so that none is dropped silently."""
        places: dict[str, Place] = {}
        for reader in reversed(self._objects):
            places |= {key: reader.place_of(key) for key in reader.unread_keys()}
        keys = sorted(places, key=lambda key: places[key])
        if not keys:
            return
        named = [quote(key) for key in keys[:_MOST_KEYS_NAMED]]
        if len(keys) > _MOST_KEYS_NAMED:
            named.append(f"{len(keys) - _MOST_KEYS_NAMED} more")
        has, is_ = ("has", "is") if len(keys) == 1 else ("have", "are")
        self.warn("left-out", f"{listing(named)} {has} no effect on the design, and {is_} left out", places[keys[0]])
