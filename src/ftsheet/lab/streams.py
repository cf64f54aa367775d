"""A battle's dice, in a separate stream for each use, so that a change to one ship disturbs few other rolls."""

from collections.abc import Sequence
from enum import IntEnum
from random import Random

from ftsheet.dice.rolling import SIDES, Dice, DieRequest


class Use(IntEnum):
    """What a stream of dice is for."""

    TABLE = 0
    """The starting positions and initiative."""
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
        self._battle = seed << 24 | battle_number
        self._generator = Random(0)
        self.fraction = self._generator.random
        """Returns a number from 0 up to 1."""

    def start_stream(self, use: Use, ship: int, count: int) -> None:
        """Go to the start of a stream: that of a ship's place in the battle, for its `count`th turn or check."""
        self._generator.seed(self._battle << 32 | count << 16 | ship << 4 | use)
        self.log = []

    def _faces(self, requests: Sequence[DieRequest]) -> list[int]:
        fraction = self.fraction
        return [1 + int(SIDES * fraction()) for _ in requests]
