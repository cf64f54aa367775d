"""Plays a run's battles in batches, in this process or in several, with the same results either way."""

import gc
import signal
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from functools import lru_cache
from math import ceil
from typing import NamedTuple, Self

from ftsheet.construction.loader import Loader
from ftsheet.lab.added_systems import add_systems
from ftsheet.lab.limits import Settings
from ftsheet.lab.matchup import BattleResult, Matchup
from ftsheet.lab.sides import Side, load_side

Progress = Callable[[int, int], None]
"""Is told how many battles have been played, and how many are now expected in all."""

_SHIPS_IN_A_BATCH = 40
_ALLOCATIONS_A_COLLECTION = 20_000
_BATCHES_AHEAD = 2
"""How many batches are queued for each worker. A short queue keeps memory flat, and Ctrl-C prompt."""


class Trial(NamedTuple):
    """One set of battles, in the words that another process can build it from."""

    first: str
    second: str
    added: str = ""
    """What the first side's one ship is given besides."""


class Runner:
    """Plays trials under one set of settings. Use it in a `with`, which stops its processes."""

    def __init__(self, settings: Settings, progress: Progress | None = None) -> None:
        self.settings = settings
        self.expected = settings.battles
        """The battles that the whole run is thought to need."""
        self._played = 0
        self._progress = progress
        self._loader = Loader(settings.options, settings.includes)
        self._sides: dict[str, Side] = {}
        self._pool: ProcessPoolExecutor | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def load(self, typed: str) -> Side:
        """Return the side that some words name."""
        if typed not in self._sides:
            self._sides[typed] = load_side(typed, self._loader)
        return self._sides[typed]

    def set_up(self, trial: Trial) -> Matchup:
        """Return a trial's sides, ready to play."""
        return Matchup([add_systems(self.load(trial.first), trial.added), self.load(trial.second)], self.settings)

    def play(self, trial: Trial) -> Iterator[BattleResult]:
        """Yield the result of each of a trial's battles, in the order of their numbers."""
        ships = len(self.load(trial.first).fighting) + len(self.load(trial.second).fighting)
        size, battles = max(1, _SHIPS_IN_A_BATCH // ships), self.settings.battles
        if self.settings.workers == 1 or battles <= size:
            results = map(self.set_up(trial).play, range(battles))
            batches: Iterator[list[BattleResult]] = ([result] for result in results)
        else:
            batches = self._play_in_workers(trial, size)
        for batch in batches:
            yield from batch
            self._played += len(batch)
            if self._progress:
                self._progress(self._played, max(self._played, self.expected))

    def _play_in_workers(self, trial: Trial, size: int) -> Iterator[list[BattleResult]]:
        settings = self.settings
        if self._pool is None:
            # Ctrl-C reaches every process. Only this one is to act on it.
            workers = min(settings.workers, ceil(settings.battles / size))
            self._pool = ProcessPoolExecutor(
                workers, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)
            )
        waiting: deque[Future[list[BattleResult]]] = deque()
        for start in range(0, settings.battles, size):
            numbers = range(start, min(start + size, settings.battles))
            waiting.append(self._pool.submit(_play_batch, settings, trial, numbers))
            if len(waiting) > _BATCHES_AHEAD * settings.workers:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()


def _play_batch(settings: Settings, trial: Trial, numbers: range) -> list[BattleResult]:
    return list(map(_set_up_in_worker(settings, trial).play, numbers))


@lru_cache(maxsize=1)
def _set_up_in_worker(settings: Settings, trial: Trial) -> Matchup:
    return _start_worker(settings).set_up(trial)


@lru_cache(maxsize=1)
def _start_worker(settings: Settings) -> Runner:
    # Battles make many small values and few cycles, so the usual pace of collection is wasted time.
    gc.freeze()
    gc.set_threshold(_ALLOCATIONS_A_COLLECTION)
    return Runner(settings)
