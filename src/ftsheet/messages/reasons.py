"""Why something that was asked for does not happen, where that is an answer and not an error."""

from typing import NamedTuple


class Reason(NamedTuple):
    """A code for programs to tell reasons apart by, and the words for a player."""

    code: str
    text: str
