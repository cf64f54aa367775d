"""What the readers of one ship share."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from ftsheet.messages.english import listing, quote
from ftsheet.messages.problems import InputError, Place, Problem, warning
from ftsheet.shipbuilder.fields import Fields
from ftsheet.source.nodes import Node

_MOST_NAMED = 12


class Reading:
    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self._objects: list[Fields] = []

    def fields(self, node: Node, what: str) -> Fields:
        self._objects.append(Fields(node, what))
        return self._objects[-1]

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """One fault does not hide the next."""
        try:
            yield
        except InputError as failure:
            self.problems += failure.problems

    def warn(self, code: str, message: str, place: Place) -> None:
        self.problems.append(warning(code, message, place))

    def report_unread(self) -> None:
        """Nothing is dropped silently."""
        places = {key: fields.place_of(key) for fields in reversed(self._objects) for key in fields.unread()}
        if keys := sorted(places, key=places.__getitem__):
            named = [*map(quote, keys[:_MOST_NAMED]), *[f"{len(keys) - _MOST_NAMED} more"] * (len(keys) > _MOST_NAMED)]
            verbs = ("has", "is") if len(keys) == 1 else ("have", "are")
            message = f"{listing(named)} {verbs[0]} no effect on the design, and {verbs[1]} left out"
            self.warn("left-out", message, places[keys[0]])


def located(value: Any, place: Place) -> Node:
    """Plain data as nodes, all at one place but for any that are nodes already."""
    if isinstance(value, Node):
        return value
    if isinstance(value, dict):
        return Node({key: located(item, place)._replace(key_place=place) for key, item in value.items()}, place)
    if isinstance(value, list):
        return Node([located(item, place) for item in value], place)
    return Node(value, place, str(value).lower() if isinstance(value, bool) else str(value))


def merged(forms: Iterable[tuple[str, Place]]) -> list[Node]:
    """Like short forms as one, with a count, where the first of them stood."""
    places: dict[str, list[Place]] = {}
    for form, place in forms:
        places.setdefault(form, []).append(place)
    return [located(f"{len(at)}x " * (len(at) > 1) + form, at[0]) for form, at in places.items()]
