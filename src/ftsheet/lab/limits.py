"""The settings of a run, and the limits that it is held to before any battle is played."""

import os
from fractions import Fraction
from math import isfinite
from typing import NamedTuple

from ftsheet.messages.problems import bad_request
from ftsheet.messages.text import advice, option

USUAL_BATTLES = 1000
USUAL_WORTH_BATTLES = 400
USUAL_TURNS = 40

MOST_BATTLES = 100_000
MOST_TURNS = 500
MOST_SHIPS = 100
"""The most ships on each side."""
MOST_RANGE = 1000
MOST_WORKERS = 61
"""The most processes that Windows allows in a pool."""
MOST_SHIP_TURNS = 100_000_000
"""The most that battles × ships × turns may come to."""
_MOST_SEED = 2**64


class Settings(NamedTuple):
    """How a run is played. Make it with `read_settings`."""

    battles: int
    seed: int
    turns: int
    distance: int | Fraction | None
    """The range at which all stand still and face the enemy; None for a battle with movement."""
    workers: int
    options: tuple[str, ...] = ()
    includes: tuple[str, ...] = ()


def read_settings(
    battles: int = USUAL_BATTLES,
    seed: int | None = None,
    turns: int = USUAL_TURNS,
    distance: float | None = None,
    workers: int | None = None,
    options: tuple[str, ...] = (),
    includes: tuple[str, ...] = (),
) -> Settings:
    """Check the settings of a run. With no seed it picks one, and with no number of workers it takes every core."""
    if seed is None:
        seed = int.from_bytes(os.urandom(2))
    if workers is None:
        workers = min(os.cpu_count() or 1, MOST_WORKERS)
    _require_whole("battles", battles, 1, MOST_BATTLES)
    _require_whole("seed", seed, 0, _MOST_SEED)
    _require_whole("turns", turns, 1, MOST_TURNS)
    _require_whole("workers", workers, 1, MOST_WORKERS)
    return Settings(battles, seed, turns, _read_range(distance), workers, options, includes)


def require_within_limit(settings: Settings, ships: int) -> None:
    """Refuse a run that would take too long. `ships` counts both sides, in each of the run's sets of battles."""
    if (work := settings.battles * ships * settings.turns) > MOST_SHIP_TURNS:
        message = f"battles × ships × turns comes to {work:,}, and the limit is {MOST_SHIP_TURNS:,}"
        raise bad_request("too-large", message + advice("lower ", option("battles"), " or ", option("turns")))


def _require_whole(name: str, value: object, least: int, most: int) -> None:
    if not isinstance(value, int) or isinstance(value, bool) or not least <= value <= most:
        raise bad_request("bad-value", option(name) + f" is {value!r}; give a whole number from {least} to {most:,}")


def _read_range(distance: object) -> int | Fraction | None:
    if distance is None:
        return None
    if not isinstance(distance, int | float) or not isfinite(distance) or not 0 <= distance <= MOST_RANGE:
        raise bad_request("bad-value", option("range") + f" is {distance!r}; give a number from 0 to {MOST_RANGE:,}")
    return int(distance) if distance == int(distance) else Fraction(str(distance))
