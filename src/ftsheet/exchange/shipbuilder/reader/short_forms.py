"""A design's one-line entries, such as `beam-2 FP-FS`, each with the place of the JSON that it came from."""

from collections.abc import Iterable
from typing import NamedTuple

from ftsheet.messages.problems import Place
from ftsheet.source.nodes import Node, to_node


class ShortForm(NamedTuple):
    """One system or one group of craft, as a design would list it."""

    text: str
    place: Place


def merge_short_forms(forms: Iterable[ShortForm]) -> list[Node]:
    """Return a node for each different form, with a count such as `3x` if it is repeated, at its first place."""
    places_by_text: dict[str, list[Place]] = {}
    for form in forms:
        places_by_text.setdefault(form.text, []).append(form.place)
    return [
        to_node(f"{len(places)}x {text}" if len(places) > 1 else text, places[0])
        for text, places in places_by_text.items()
    ]
