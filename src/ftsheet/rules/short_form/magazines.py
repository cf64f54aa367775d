"""Reading a magazine's load, as in `3 std salvos, 1 ER salvo`, as the mass that it takes."""

from typing import TYPE_CHECKING

from ftsheet.rules.choices import flag_names
from ftsheet.rules.short_form.vocabulary import PLAIN_WORDS, SALVO_WORDS

if TYPE_CHECKING:
    from ftsheet.rules.entries import SystemEntry


class Salvos:
    """Some salvos of one kind."""

    def __init__(self, number: int, variant: str, length: int) -> None:
        self.number = number
        self.variant = variant
        """The variant of the magazine that holds only this kind; empty for standard salvos."""
        self.length = length
        """How many words name them."""


def salvo_mass(entry: "SystemEntry", variant: str = "") -> int:
    """Return the mass of one salvo in a magazine, or in a variant of it. It is 0 for any other type of system."""
    if entry.get("panel") != "magazines" or entry.get("rating", {}).get("name") != "mass":
        return 0
    tracks = entry.get("variants", {}).get(variant, {}).get("tracks") or entry.get("tracks")
    return tracks[0].get("mass", 0) if tracks else 0


def find_salvos(words: list[str], entry: "SystemEntry") -> Salvos | None:
    """Return the salvos that some words begin with, if they begin with a number, any kind, and `salvos`."""
    end = next((index for index, word in enumerate(words) if word in SALVO_WORDS), None)
    if end is None or not words[0].isdecimal() or not salvo_mass(entry):
        return None
    kind = "".join(words[1:end])
    if kind in ("", *PLAIN_WORDS):
        return Salvos(int(words[0]), "", end + 1)
    flag = flag_names(entry).get(kind)
    return Salvos(int(words[0]), flag.value, end + 1) if flag and flag.key == "variant" else None
