"""Threshold checks. When a ship loses a whole row of hull boxes, each system rolls a die, and a high roll loses it.

Core systems, such as the bridge, are deep inside the ship and have rules of their own.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from typing import TYPE_CHECKING, NamedTuple

from ftsheet.combat.checks.parts import Part
from ftsheet.combat.damage import DueCheck
from ftsheet.dice.odds import mapped, total_of
from ftsheet.dice.rolling import FACES, Dice, DieRequest, on_at_least
from ftsheet.messages.english import counted
from ftsheet.messages.problems import refuse
from ftsheet.rules.hull import HOLDS, split_evenly
from ftsheet.rules.tags import Tag

if TYPE_CHECKING:
    from ftsheet.construction.ship import Ship


class SystemCheck(NamedTuple):
    """One die that may knock out a part. If it stands for several core systems, a second die picks among them."""

    parts: tuple[Part, ...]
    fails_on: int
    """The lowest face that loses the part."""

    @property
    def name(self) -> str:
        """What the die is rolled for."""
        if len(self.parts) == 1:
            return self.parts[0].name
        return "Core systems" if self.parts[0].tagged(Tag.CRITICAL) else "Other core systems"

    @property
    def chance(self) -> float:
        """The chance that it fails."""
        return sum(face >= self.fails_on for face in FACES) / len(FACES)

    @property
    def die(self) -> DieRequest:
        """The die to roll for it."""
        return _check_die(self.name, self.fails_on)


@lru_cache(maxsize=1024)
def _check_die(name: str, fails_on: int) -> DieRequest:
    return DieRequest(name, on_at_least(fails_on, "lost"))


def require_checks(ship: "Ship") -> None:
    """Refuse a design of a kind that makes no threshold checks."""
    if ship.design.kind not in ("ship", "base"):
        raise refuse("no-check", f"only ships and bases make threshold checks, and {ship.title} is neither")


def list_system_checks(parts: Sequence[Part], due: DueCheck, options: frozenset[str]) -> list[SystemCheck]:
    """Return the dice that some parts roll at a threshold, leaving out any that cannot fail."""
    drive_checks_twice = len(due.rows) > 1 and "drive-checks-twice" in options
    checks = []
    for part in parts:
        if not part.tagged(Tag.CORE):
            times = 2 if drive_checks_twice and part.tagged(Tag.DRIVE) else 1
            checks += [SystemCheck((part,), max(1, due.fails_on - part.modifier))] * times
    for critical in (True, False):
        cores = tuple(part for part in parts if _is_core(part, critical=critical))
        # A critical core system needs one more than the rest, so it is safe at the first threshold.
        fails_on = due.fails_on + 1 if critical else due.fails_on
        if cores and "core-one-check" in options:
            checks.append(SystemCheck(cores, fails_on))
        else:
            checks += [SystemCheck((part,), fails_on) for part in cores]
    return [check for check in checks if check.fails_on <= max(FACES)]


def list_certain_losses(ship: "Ship", due: DueCheck) -> list[Part]:
    """Return what is lost with each hull row, without a roll: the largest hold left, and a living ship's generator."""
    lost = []
    for row in due.rows:
        for unit in ship.in_panel("holds"):
            if unit.parts or row > HOLDS:
                continue
            if size := split_evenly(unit.fitting.rating, HOLDS)[row - 1]:
                lost.append(Part(f"{unit.id}.{row}", f"{unit.fitting.type.capitalize()} hold of {size}"))
        if row <= len(ship.generators):
            effect = f"{sum(ship.generators[row:])} power is left."
            lost.append(Part(f"power.{row}", f"Generator of {ship.generators[row - 1]} power", effect))
    return lost


def losses_odds(checks: Iterable[SystemCheck]) -> dict[int, float]:
    """Return the chance of each number of losses. A part that checks several times can be lost only once."""
    checks_by_part: dict[str, list[SystemCheck]] = {}
    for check in checks:
        checks_by_part.setdefault(check.parts[0].id, []).append(check)
    losses_by_part = []
    for part_checks in checks_by_part.values():
        failures = total_of({0: 1 - check.chance, 1: check.chance} for check in part_checks)
        losses_by_part.append(mapped(failures, partial(min, part_checks[0].parts[0].failures_to_lose)))
    return total_of(losses_by_part)


def chance_of_core_hit(checks: Iterable[SystemCheck], *, critical: bool) -> float:
    """Return the chance of losing at least one of the critical core systems, or one of the others."""
    core_checks = [check for check in checks if _is_core(check.parts[0], critical=critical)]
    return 1 - losses_odds(core_checks).get(0, 0)


def roll_checks(checks: Sequence[SystemCheck], dice: Dice) -> list[Part]:
    """Return the parts lost. A die is rolled for each check, then to pick core systems, then to time their failures."""
    rolls = list(zip(checks, dice.roll_all([check.die for check in checks]), strict=True))
    failed = _pick_failed_parts([check for check, face in rolls if face >= check.fails_on], dice)
    rolled_six = {check.parts[0].id for check, face in rolls if face == 6}
    lost = []
    for part in _limit_repeated_failures(failed):
        if part.tagged(Tag.SENSORS) and part.id in rolled_six:
            part = part._replace(effect="A natural 6: beyond repair.", for_good=True)
        lost.append(part)
    return roll_timers(lost, dice)


def roll_timers(lost: Sequence[Part], dice: Dice) -> list[Part]:
    """Return some lost parts, with a die rolled for each bridge or life support to give its turns."""
    faces = iter(dice.roll_all([_timer_die(part) for part in lost if part.tagged(Tag.TIMER)]))
    return [_start_timer(part, next(faces)) if part.tagged(Tag.TIMER) else part for part in lost]


def _is_core(part: Part, *, critical: bool) -> bool:
    return part.tagged(Tag.CORE) and part.tagged(Tag.CRITICAL) == critical


def _pick_failed_parts(failed: Sequence[SystemCheck], dice: Dice) -> list[Part]:
    """Return the part that each failed check hits, rolling to pick one where a check stands for several."""
    faces = iter(dice.roll_all([_picking_die(check.parts) for check in failed if len(check.parts) > 1]))
    return [_pick_part(check.parts, next(faces)) if len(check.parts) > 1 else check.parts[0] for check in failed]


def _pick_part(parts: tuple[Part, ...], face: int) -> Part:
    """Return the part that a face picks. The faces are shared out among the parts in order."""
    return parts[(face - 1) * len(parts) // len(FACES)]


def _picking_die(parts: tuple[Part, ...]) -> DieRequest:
    return DieRequest("Which core system", tuple(_pick_part(parts, face).name.lower() for face in FACES))


def _limit_repeated_failures(failed: Iterable[Part]) -> list[Part]:
    """Drop the failures of parts that are already lost. A drive's second failure loses what the first one left."""
    lost = []
    failures: Counter[str] = Counter()
    for part in failed:
        failures[part.id] += 1
        if failures[part.id] == 1:
            lost.append(part)
        elif failures[part.id] <= part.failures_to_lose:
            lost.append(part.as_damaged_drive())
    return lost


def _timer_die(part: Part) -> DieRequest:
    effects = ["for good" if _lasts_for_good(part, face) else counted(face, "turn") for face in FACES]
    return DieRequest(f"{part.name}, how long", tuple(effects))


def _lasts_for_good(part: Part, face: int) -> bool:
    return part.tagged(Tag.LASTING_ON_SIX) and face == 6


def _start_timer(part: Part, face: int) -> Part:
    """Return a lost core system with the turns that a die gives: how long its loss lasts, or until it takes effect."""
    if _lasts_for_good(part, face):
        return part._replace(effect="Out of control for good.", for_good=True)
    if part.tagged(Tag.LASTING_ON_SIX):
        return part._replace(effect=f"Out of control for {counted(face, 'turn')} unless repaired.", turns=face)
    return part._replace(effect=f"It fails in {counted(face, 'turn')} unless repaired.", turns=face)
