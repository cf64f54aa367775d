"""Dice that are rolled for the player, or that the player rolled. A rule asks for them the same way in both cases."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

SIDES = 6
FACES = range(1, SIDES + 1)

_MOST_FACES_QUOTED = 12
_MOST_PURPOSES_QUOTED = 8


class DieRequest(NamedTuple):
    """One die that a rule wants rolled, and what it is for."""

    purpose: str
    effects: tuple[str, ...] = ("",) * SIDES
    """What each face does, from 1 up, in a player's words. It is empty for a face that does nothing."""


class Roll(NamedTuple):
    """A die that was asked for, and the face that it showed."""

    request: DieRequest
    face: int

    @property
    def effect(self) -> str:
        """What this face does, in a player's words."""
        return self.request.effects[self.face - 1]


class DiceError(Exception):
    """The entered dice are too few or too many."""


class Dice:
    """A source of six-sided dice, which keeps every roll in `log`. A subclass says where the faces come from."""

    def __init__(self) -> None:
        self.log: list[Roll] = []

    def roll(self, request: DieRequest) -> int:
        """Roll one die, and return its face."""
        return self.roll_all([request])[0]

    def roll_all(self, requests: Sequence[DieRequest]) -> list[int]:
        """Roll several dice in one throw, and return their faces in the order of the requests."""
        faces = self._faces(requests) if requests else []
        self.log += map(Roll, requests, faces)
        return faces

    def finish(self) -> None:
        """Say that no more dice are wanted. Raises `DiceError` if entered dice are left over."""

    def _faces(self, requests: Sequence[DieRequest]) -> list[int]:
        """Give a face for each request."""
        raise NotImplementedError


class RandomDice(Dice):
    """Dice that the computer rolls. The same seed always gives the same faces."""

    def __init__(self, seed: int | None = None) -> None:
        from random import Random

        super().__init__()
        self._random = Random(seed).random

    def _faces(self, requests: Sequence[DieRequest]) -> list[int]:
        # `random()` is the one method whose sequence Python promises to keep, so a seed gives the same dice for good.
        return [1 + int(SIDES * self._random()) for _ in requests]


class EnteredDice(Dice):
    """Dice that the player rolled at the table, used in the order given.

    When they run out, `more` is called with words such as "2 more dice, for re-rolls", and returns further faces.
    Without `more`, running out raises `DiceError`.
    """

    def __init__(self, faces: Iterable[int], more: Callable[[str], Iterable[int]] | None = None) -> None:
        super().__init__()
        self._unused = list(faces)
        self._more = more

    def _faces(self, requests: Sequence[DieRequest]) -> list[int]:
        while len(self._unused) < len(requests):
            wanted = _describe_missing_dice(requests[len(self._unused) :])
            if self._more is None:
                raise DiceError(f"too few dice; roll {wanted}, and add to the end of the list")
            self._unused += self._more(wanted)
        faces = self._unused[: len(requests)]
        del self._unused[: len(requests)]
        return faces

    def finish(self) -> None:
        if not self._unused:
            return
        spare = ",".join(map(str, self._unused[:_MOST_FACES_QUOTED]))
        if len(self._unused) > _MOST_FACES_QUOTED:
            spare += "..."
        given = len(self.log) + len(self._unused)
        raise DiceError(f"too many dice: this takes {len(self.log)} of the {given}; remove the rest ({spare})")


class SharedDice(Dice):
    """The dice of one part of a longer roll. It draws on the whole roll's dice, and logs just its own.

    In the whole roll, `prefix` goes before each die's purpose.
    """

    def __init__(self, whole: Dice, prefix: str = "") -> None:
        super().__init__()
        self._whole, self._prefix = whole, prefix

    def _faces(self, requests: Sequence[DieRequest]) -> list[int]:
        return self._whole.roll_all([each._replace(purpose=self._prefix + each.purpose) for each in requests])


@lru_cache(maxsize=256)
def on_at_least(roll: int, effect: str) -> tuple[str, ...]:
    """The `effects` of a die that has `effect` on `roll` or more, and otherwise does nothing."""
    return tuple(effect if face >= roll else "" for face in FACES)


def face_runs(request: DieRequest) -> list[tuple[str, str]]:
    """List the faces that do something, each with its effect. Like neighbours are joined, as in `("4–5", "1")`."""
    runs = []
    first = 1
    for effect, alike in groupby(request.effects):
        last = first + len(list(alike)) - 1
        if effect:
            runs.append((f"{first}–{last}" if last > first else str(first), effect))
        first = last + 1
    return runs


def _describe_missing_dice(requests: Sequence[DieRequest]) -> str:
    """Word what the player has still to roll, as in `3 more dice, for beams (2), re-rolls (1)`."""
    counts = Counter(request.purpose for request in requests)
    purposes = [f"{purpose} ({count})" if len(counts) > 1 else purpose for purpose, count in counts.items()]
    if len(purposes) > _MOST_PURPOSES_QUOTED:
        purposes = [*purposes[:_MOST_PURPOSES_QUOTED], "..."]
    noun = "die" if len(requests) == 1 else "dice"
    return f"{len(requests)} more {noun}, for {', '.join(purposes)}"
