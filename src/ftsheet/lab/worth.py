"""What systems are worth on one design against some enemies, as the plain armour that would do as well."""

from array import array
from collections.abc import Sequence
from statistics import fmean
from typing import Literal, NamedTuple

from ftsheet.lab.added_systems import add_systems, name_armour
from ftsheet.lab.equivalence import Equivalent, Scores, find_equivalent, is_clearly_better
from ftsheet.lab.limits import Settings, require_within_limit
from ftsheet.lab.sides import Side
from ftsheet.lab.simulation import describe_settings
from ftsheet.lab.unused import Unused, list_unused
from ftsheet.lab.workers import Progress, Runner, Trial
from ftsheet.messages.english import quote
from ftsheet.messages.problems import bad_request, refuse
from ftsheet.messages.text import advice, option

Verdict = Literal["cheap", "fair", "dear", "unclear"]

ARMOUR_AMOUNTS = (0, 4, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256)
"""The amounts of armour that are tried, until one clearly beats every system."""
_USUAL_AMOUNTS_TRIED = 5


class SystemWorth(NamedTuple):
    """One system against one enemy."""

    system: str
    against: str
    """The enemy as it was typed."""
    against_name: str
    mass: float
    points: int
    """The NPV that the system itself adds."""
    armour_equivalent: float
    margin: float
    is_bounded: bool
    """False if no amount of armour that was tried did clearly better."""
    armour_for_mass: float
    """The boxes of armour that weigh as much as the system."""
    armour_for_points: float
    """The boxes of armour that cost as much."""
    verdict: Verdict
    p_win: float
    p_win_without: float


class Worth(NamedTuple):
    """The result of `worth`."""

    settings: Settings
    design: str
    results: tuple[SystemWorth, ...]
    """For each system in turn, one for each enemy."""
    unused: tuple[Unused, ...]

    def as_json(self) -> dict[str, object]:
        """Return what `worth --json` prints."""
        results = [
            {name: round(value, 4) if isinstance(value, float) else value for name, value in each._asdict().items()}
            for each in self.results
        ]
        unused = [each._asdict() for each in self.unused]
        return {**describe_settings(self.settings), "on": self.design, "results": results, "unused": unused}


class _Record(NamedTuple):
    """How a ship did in a set of battles. Its score is its share of hull left, less its enemy's."""

    scores: Scores
    p_win: float


def find_worth(
    systems: Sequence[str], design: str, enemies: Sequence[str], settings: Settings, progress: Progress | None = None
) -> Worth:
    """Play a design with each system added, and with more and more armour instead, on the same dice."""
    if not (systems and enemies and all(map(str.strip, systems))):
        raise bad_request("missing", "name at least one system, and one enemy with " + option("against"))
    with Runner(settings, progress) as runner:
        plain = runner.load(design)
        if len(plain.vessels) > 1:
            message = f"{quote(design)} is {len(plain.vessels)} ships"
            raise refuse("wrong-kind", message + advice("give one design with ", option("on")))
        fitted = {system: add_systems(plain, system) for system in systems}
        sides = {enemy: runner.load(enemy) for enemy in enemies}
        ships = sum(1 + len(side.fighting) for side in sides.values())
        require_within_limit(settings, ships * (len(fitted) + len(ARMOUR_AMOUNTS)))
        runner.expected = settings.battles * len(sides) * (len(fitted) + _USUAL_AMOUNTS_TRIED)
        rows = {}
        for enemy, side in sides.items():
            records = {system: _play(runner, Trial(design, enemy, system)) for system in fitted}
            by_amount = _play_more_armour(runner, Trial(design, enemy), [record.scores for record in records.values()])
            armour = {boxes: record.scores for boxes, record in by_amount.items()}
            for system, record in records.items():
                equivalent, price = find_equivalent(record.scores, armour), _find_price(plain, fitted[system])
                rows[system, enemy] = SystemWorth(
                    system=system,
                    against=enemy,
                    against_name=side.name,
                    mass=price.mass,
                    points=price.points,
                    armour_equivalent=equivalent.boxes,
                    margin=equivalent.margin,
                    is_bounded=equivalent.is_bounded,
                    armour_for_mass=price.armour_for_mass,
                    armour_for_points=price.armour_for_points,
                    verdict=_judge(equivalent, price),
                    p_win=record.p_win,
                    p_win_without=by_amount[0].p_win,
                )
    unused = dict.fromkeys(each for side in (*fitted.values(), *sides.values()) for each in list_unused(side))
    return Worth(
        settings, plain.name, tuple(rows[system, enemy] for system in fitted for enemy in sides), tuple(unused)
    )


def _play(runner: Runner, trial: Trial) -> _Record:
    scores, wins = array("d"), 0
    for result in runner.play(trial):
        (own_hull, enemy_hull), (own_left, enemy_left) = result.hull_by_turn[0], result.hull_by_turn[-1]
        scores.append(own_left / own_hull - enemy_left / enemy_hull)
        if result.winner == 0:
            wins += 1
    return _Record(scores, wins / len(scores))


def _play_more_armour(runner: Runner, trial: Trial, systems: Sequence[Scores]) -> dict[int, _Record]:
    """Play ever more armour, until it clearly beats every system, or until more of it changes nothing."""
    by_amount: dict[int, _Record] = {}
    for index, boxes in enumerate(ARMOUR_AMOUNTS):
        if index >= _USUAL_AMOUNTS_TRIED:
            runner.expected += runner.settings.battles
        by_amount[boxes] = record = _play(runner, trial._replace(added=name_armour(boxes)))
        if index and (
            all(is_clearly_better(record.scores, scores) for scores in systems)
            or fmean(record.scores) == fmean(by_amount[ARMOUR_AMOUNTS[index - 1]].scores)
        ):
            break
    runner.expected -= runner.settings.battles * max(0, _USUAL_AMOUNTS_TRIED - len(by_amount))
    return by_amount


class _Price(NamedTuple):
    mass: float
    points: int
    armour_for_mass: float
    armour_for_points: float


def _find_price(plain: Side, fitted: Side) -> _Price:
    boxes = ARMOUR_AMOUNTS[1]
    before, after, armoured = (side.vessels[0].ship for side in (plain, fitted, add_systems(plain, name_armour(boxes))))
    mass, points = round(after.mass_used - before.mass_used, 4), after.total_npv - before.total_npv
    armour_mass, armour_points = armoured.mass_used - before.mass_used, armoured.total_npv - before.total_npv
    return _Price(
        mass,
        points,
        boxes * mass / armour_mass if armour_mass else 0,
        boxes * points / armour_points if armour_points else 0,
    )


def _judge(equivalent: Equivalent, price: _Price) -> Verdict:
    """Call a system cheap if it surely beats the armour of its mass and that of its points; dear if both beat it."""
    least, most = sorted((price.armour_for_mass, price.armour_for_points))
    if equivalent.boxes - equivalent.margin > most:
        return "cheap"
    if not equivalent.is_bounded:
        return "unclear"
    if equivalent.boxes + equivalent.margin < least:
        return "dear"
    return "fair" if equivalent.margin <= max(2, most / 2) else "unclear"
