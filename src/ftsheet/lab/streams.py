"""A battle's dice, in a separate stream for each use, so that a change to one ship disturbs few other rolls."""

from collections.abc import Callable, Sequence
from enum import IntEnum
from random import Random

from ftsheet.dice.rolling import SIDES, Dice, DieRequest


class DiceUse(IntEnum):
    """What a stream of dice is for. New dice start in stream 0, which gives the starting positions and initiative."""

    FIRE = 1
    CHECK = 2
    RAID = 3
    ORDER = 4
    DOGFIGHT = 5
    LAUNCH = 6
    END = 7


class StreamDice(Dice):
    """The dice of one battle of a run. Their faces depend only on the seed, the battle's number and the stream."""

    def __init__(self, seed: int, battle_number: int) -> None:
        super().__init__()
        self._names = seed, battle_number
        self._battle = seed << 24 | battle_number
        self._generator = Random(self._battle << 32)
        self._next_seed: int | None = None

    def start_stream(self, use: DiceUse, ship: int, count: int) -> None:
        """Go to the start of a stream: that of a ship's place in the battle, for its `count`th turn or check."""
        # Seeding takes longer than a volley's dice, and many streams are never drawn on.
        self._next_seed = self._battle << 32 | count << 16 | ship << 4 | use
        self.log = []

    def copy_at_start(self) -> "StreamDice":
        """Return new dice for the same battle."""
        return StreamDice(*self._names)

    def draw_fraction(self) -> float:
        """Return a number from 0 up to 1."""
        return self._open_stream()()

    def _open_stream(self) -> Callable[[], float]:
        if self._next_seed is not None:
            self._generator.seed(self._next_seed)
            self._next_seed = None
        return self._generator.random

    def _faces(self, requests: Sequence[DieRequest]) -> list[int]:
        fraction = self._open_stream()
        return [1 + int(SIDES * fraction()) for _ in requests]
