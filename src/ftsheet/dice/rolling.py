"""Dice that are rolled for the player, or that the player rolled. A rule asks for them the same way in both cases."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

FACES = range(1, 7)


class DieRequest(NamedTuple):
    """A die that a rule wants."""

    purpose: str
    effects: tuple[str, ...] = ("",) * 6
    """What each face does, in a player's words. Empty for nothing."""


class Roll(NamedTuple):
    request: DieRequest
    face: int

    @property
    def effect(self) -> str:
        return self.request.effects[self.face - 1]


class DiceError(Exception):
    """The entered dice are too few or too many."""


class Dice:
    def __init__(self) -> None:
        self.log: list[Roll] = []

    def roll(self, request: DieRequest) -> int:
        return self.roll_all([request])[0]

    def roll_all(self, requests: Sequence[DieRequest]) -> list[int]:
        """Dice that are thrown together."""
        faces = self._faces(requests) if requests else []
        self.log += map(Roll, requests, faces)
        return faces

    def finish(self) -> None:
        """Called when the rule wants no more."""

    def _faces(self, requests: Sequence[DieRequest]) -> list[int]:
        raise NotImplementedError


class RandomDice(Dice):
    def __init__(self, seed: int | None = None) -> None:
        from random import Random

        super().__init__()
        self._random = Random(seed).random

    def _faces(self, requests: Sequence[DieRequest]) -> list[int]:
        # `random()` is the one method whose sequence Python promises to keep, so a seed gives the same dice for good.
        return [1 + int(6 * self._random()) for _ in requests]


class EnteredDice(Dice):
    """`more` is given a request such as "2 more dice, for re-rolls", and returns further faces."""

    def __init__(self, faces: Iterable[int], more: Callable[[str], Iterable[int]] | None = None) -> None:
        super().__init__()
        self._unused = list(faces)
        self._more = more

    def _faces(self, requests: Sequence[DieRequest]) -> list[int]:
        while len(self._unused) < len(requests):
            wanted = _request(requests[len(self._unused) :])
            if self._more is None:
                raise DiceError(f"too few dice; roll {wanted}, and add to the end of the list")
            self._unused += self._more(wanted)
        faces, self._unused = self._unused[: len(requests)], self._unused[len(requests) :]
        return faces

    def finish(self) -> None:
        if self._unused:
            spare = ",".join(map(str, self._unused[:12])) + ("..." if len(self._unused) > 12 else "")
            given = len(self.log) + len(self._unused)
            raise DiceError(f"too many dice: this takes {len(self.log)} of the {given}; remove the rest ({spare})")


def on_at_least(roll: int, effect: str) -> tuple[str, ...]:
    return tuple(effect if face >= roll else "" for face in FACES)


def face_runs(request: DieRequest) -> list[tuple[str, str]]:
    """The faces that do something, with like neighbours joined: `("4–5", "1")`."""
    runs = [
        (effect, [face for face, _ in run]) for effect, run in groupby(enumerate(request.effects, 1), lambda f: f[1])
    ]
    return [(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]), effect) for effect, run in runs if effect]


def _request(requests: Sequence[DieRequest]) -> str:
    purposes = Counter(request.purpose for request in requests)
    named = [f"{purpose} ({count})" if len(purposes) > 1 else purpose for purpose, count in purposes.items()]
    listed = ", ".join(named[:8]) + (", ..." if len(named) > 8 else "")
    return f"{len(requests)} more {'die' if len(requests) == 1 else 'dice'}, for {listed}"
