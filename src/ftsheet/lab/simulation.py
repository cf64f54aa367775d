"""Many battles between two sides, and who wins them."""

from collections.abc import Iterable, Sequence
from math import sqrt
from typing import NamedTuple

from ftsheet.lab.limits import Settings, require_within_limit
from ftsheet.lab.matchup import BattleResult, Replay
from ftsheet.lab.sides import Side
from ftsheet.lab.unused import Unused, list_unused
from ftsheet.lab.workers import Progress, Runner, Trial

Z_95 = 1.959964
"""How many standard errors hold 95% of a normal distribution."""


class SideResult(NamedTuple):
    """How one side fared. A ship that is out of action counts as having no hull."""

    name: str
    npv: int
    cpv: int
    ships: int
    hull: int
    p_win: float
    margin: float
    """How far the true chance may be from `p_win`, with 95% confidence."""
    ships_left_mean: float
    hull_left_mean: float
    """The mean hull boxes that it ends with, over all battles, lost ones included."""
    hull_by_turn: tuple[float, ...]
    """The mean hull boxes at the start and after each turn. A battle that is over stays as it ended."""
    unused: tuple[Unused, ...]


class Simulation(NamedTuple):
    """The result of `simulate`."""

    settings: Settings
    p_draw: float
    turns_mean: float
    sides: tuple[SideResult, ...]

    def as_json(self) -> dict[str, object]:
        """Return what `simulate --json` prints."""
        sides = [
            {
                **{
                    name: round(value, 6) if isinstance(value, float) else value
                    for name, value in side._asdict().items()
                },
                "hull_by_turn": [round(hull, 3) for hull in side.hull_by_turn],
                "unused": [each._asdict() for each in side.unused],
            }
            for side in self.sides
        ]
        figures = {"p_draw": round(self.p_draw, 6), "turns_mean": round(self.turns_mean, 6)}
        return {**describe_settings(self.settings), **figures, "sides": sides}


def simulate(first: str, second: str, settings: Settings, progress: Progress | None = None) -> Simulation:
    """Play battles between two sides, each of which is a design, a fleet or `3x DESIGN`."""
    with Runner(settings, progress) as runner:
        sides = [runner.load(first), runner.load(second)]
        require_within_limit(settings, sum(len(side.fighting) for side in sides))
        return summarise(sides, settings, runner.play(Trial(first, second)))


def replay(first: str, second: str, settings: Settings, number: int = 0) -> Replay:
    """Return the tracks and the log of one of the battles that `simulate` plays with these settings."""
    return Runner(settings).set_up(Trial(first, second)).replay(number)


def summarise(sides: Sequence[Side], settings: Settings, results: Iterable[BattleResult]) -> Simulation:
    """Add up the results of a run's battles, keeping none of them."""
    battles, turns, longest = settings.battles, 0, 0
    wins, ships_left = [0, 0], [0, 0]
    hull_lost = [[0] * (settings.turns + 1) for _ in sides]
    for result in results:
        turns += result.turns
        longest = max(longest, len(result.hull_by_turn))
        if result.winner is not None:
            wins[result.winner] += 1
        for number in (0, 1):
            ships_left[number] += result.ships_left[number]
            for turn in range(1, len(result.hull_by_turn)):
                hull_lost[number][turn] += result.hull_by_turn[turn - 1][number] - result.hull_by_turn[turn][number]
    summaries = []
    for number, side in enumerate(sides):
        hull_by_turn = tuple(side.hull - sum(hull_lost[number][: turn + 1]) / battles for turn in range(longest))
        summaries.append(
            SideResult(
                name=side.name,
                npv=side.npv,
                cpv=side.cpv,
                ships=len(side.fighting),
                hull=side.hull,
                p_win=wins[number] / battles,
                margin=find_margin(wins[number], battles),
                ships_left_mean=ships_left[number] / battles,
                hull_left_mean=hull_by_turn[-1],
                hull_by_turn=hull_by_turn,
                unused=tuple(list_unused(side)),
            )
        )
    return Simulation(settings, (battles - sum(wins)) / battles, turns / battles, tuple(summaries))


def find_interval(share: float, battles: int) -> tuple[float, float]:
    """Return the least and the most that the true chance may be, given a share of wins: Wilson's 95% interval.

    Unlike the usual formula, this does not shrink to nothing for a side that has won every battle, or none.
    """
    spread = Z_95**2 / battles
    middle = (share + spread / 2) / (1 + spread)
    half_width = sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
    return middle - half_width, middle + half_width


def find_margin(wins: int, battles: int) -> float:
    """Return how far a share of wins may be from the true chance: the longer arm of its interval."""
    share = wins / battles
    return max(abs(end - share) for end in find_interval(share, battles))


def describe_settings(settings: Settings) -> dict[str, object]:
    """Return the JSON fields that say how a run was played, and so how to repeat it."""
    distance = settings.distance
    shown = distance if distance is None or isinstance(distance, int) else float(distance)
    return {"battles": settings.battles, "seed": settings.seed, "turn_limit": settings.turns, "range": shown}
