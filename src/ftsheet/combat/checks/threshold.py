"""A threshold check of every system of a ship at once."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from ftsheet.combat.damage import DueCheck
from ftsheet.construction.hull import HOLDS, split_evenly
from ftsheet.dice.odds import mapped, total_of
from ftsheet.dice.rolling import FACES, Dice, DieRequest, on_at_least
from ftsheet.messages.english import counted, quote
from ftsheet.messages.problems import refuse
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting, SystemRequest, matches
from ftsheet.rules.formula import evaluate
from ftsheet.rules.short_form import parse_short_form
from ftsheet.rules.tags import Tag

if TYPE_CHECKING:
    from ftsheet.construction.ship import Ship
    from ftsheet.construction.units import Unit


_OPEN_TO_EMP = (Tag.BY_KEY, Tag.FIRECON, Tag.FIELD, Tag.TURRET, Tag.JAMMER)


class Part(NamedTuple):
    """Something that can be knocked out."""

    id: str
    name: str
    effect: str = ""
    fitting: Fitting | None = None
    modifier: int = 0
    """Added to its die."""
    for_good: bool = False
    turns: int = 0
    """How long a core system's failure lasts, or how long until it tells."""

    def tagged(self, tag: Tag) -> bool:
        return self.fitting is not None and self.fitting.tagged(tag)


class SystemCheck(NamedTuple):
    """One die. If it stands for several parts, a second die picks among them."""

    parts: tuple[Part, ...]
    fails_on: int

    @property
    def name(self) -> str:
        kind = "Core systems" if self.parts[0].tagged(Tag.CRITICAL) else "Other core systems"
        return self.parts[0].name if len(self.parts) == 1 else kind

    @property
    def chance(self) -> float:
        return sum(face >= self.fails_on for face in FACES) / 6


def require_checks(ship: "Ship") -> None:
    if ship.design.kind not in ("ship", "base"):
        raise refuse("no-check", f"only ships and bases make threshold checks, and {ship.title} is neither")


def working_parts(ship: "Ship", lost: Iterable[str] = ()) -> list[Part]:
    """`lost` are short forms or ids. The drive is named once for each of its two hits."""
    parts = [part for unit in ship.units for part in _parts_of(unit, ship.design.mass)]
    for text in lost:
        for part in named_parts(text, parts, ship):
            index = parts.index(part)
            parts[index : index + 1] = [_again(part)] if _lives(part) > 1 else []
    return parts


def named_parts(text: str, parts: Sequence[Part], ship: "Ship") -> list[Part]:
    if by_id := [part for part in parts if part.id == text.lower()]:
        return by_id
    catalogue = ship.design.catalogue
    request = parse_short_form(text, catalogue)
    found = [part for part in parts if part.fitting and answers_to(request, part.fitting, catalogue)]
    if len(found) < request.number:
        has = f"it has {len(found)}" if found else "check the name against its sheet"
        raise refuse("not-fitted", f"{ship.design.class_name} has no working {quote(text)}; {has}")
    return found[: request.number]


def answers_to(request: SystemRequest, fitting: Fitting, catalogue: Catalogue) -> bool:
    """In play, `drive` is a ship's drive of any kind."""
    return matches(request, fitting, catalogue) or (request.type == "drive" and fitting.tagged(Tag.DRIVE))


def system_checks(parts: Sequence[Part], check: DueCheck, options: frozenset[str] = frozenset()) -> list[SystemCheck]:
    """A critical core system needs one more than the rest, so it is safe at the first threshold and does not roll."""
    fails_on, one_check = check.fails_on, "core-one-check" in options
    twice = len(check.rows) > 1 and "drive-checks-twice" in options
    ordinary = [p for p in parts if not p.tagged(Tag.CORE) for _ in range(1 + (twice and p.tagged(Tag.DRIVE)))]
    tests = [
        SystemCheck((part,), max(1, fails_on - part.modifier)) for part in ordinary if fails_on - part.modifier <= 6
    ]
    for critical in (True, False):
        cores = tuple(part for part in parts if part.tagged(Tag.CORE) and part.tagged(Tag.CRITICAL) == critical)
        sets = [cores] * bool(cores) if one_check else [(part,) for part in cores]
        tests += [SystemCheck(parts, fails_on + critical) for parts in sets if fails_on + critical <= 6]
    return tests


def losses_odds(tests: Iterable[SystemCheck]) -> dict[int, float]:
    """A part that checks several times is lost only once."""
    return total_of(
        mapped(total_of([{0: 1 - test.chance, 1: test.chance}] * times), partial(min, _lives(test.parts[0])))
        for test, times in _repeats(tests)
    )


def _repeats(tests: Iterable[SystemCheck]) -> list[tuple[SystemCheck, int]]:
    by_id: dict[str, list[SystemCheck]] = {}
    for test in tests:
        by_id.setdefault(test.parts[0].id, []).append(test)
    return [(alike[0], len(alike)) for alike in by_id.values()]


def _lives(part: Part) -> int:
    """A whole drive takes two failures."""
    is_whole = part.tagged(Tag.DRIVE) and "damaged" not in part.name and part.fitting and part.fitting.rating != 1
    return 2 if is_whole else 1


def chance_of_core_hit(tests: Iterable[SystemCheck], *, critical: bool = True) -> float:
    cores = [
        test for test in tests if test.parts[0].tagged(Tag.CORE) and test.parts[0].tagged(Tag.CRITICAL) == critical
    ]
    return 1 - losses_odds(cores).get(0, 0)


def roll_threshold(tests: Sequence[SystemCheck], dice: Dice) -> list[Part]:
    """One die a test; then the dice that pick a core system; then those for how long it lasts."""
    faces = dice.roll_all([DieRequest(test.name, on_at_least(test.fails_on, "lost")) for test in tests])
    failed = [test.parts for test, face in zip(tests, faces, strict=True) if face >= test.fails_on]
    picks = iter(dice.roll_all([_which(parts) for parts in failed if len(parts) > 1]))
    lost = [_picked(parts, next(picks)) if len(parts) > 1 else parts[0] for parts in failed]
    sixes = {test.parts[0].id for test, face in zip(tests, faces, strict=True) if face == 6}
    lost = [_for_good(part) if part.tagged(Tag.SENSORS) and part.id in sixes else part for part in lost]
    lost = [part for n, part in enumerate(lost) if lost[:n].count(part) < _lives(part)]
    lost = [_again(part) if part in lost[:n] and part.tagged(Tag.DRIVE) else part for n, part in enumerate(lost)]
    timers = iter(dice.roll_all([_how_long(part) for part in lost if part.tagged(Tag.TIMER)]))
    return [_timed(part, next(timers)) if part.tagged(Tag.TIMER) else part for part in lost]


def emp_checks(parts: Sequence[Part], rows_lost: int) -> list[SystemCheck]:
    """One for each hit of the turn, on the part that the attacker assigns it to."""
    if stray := next((part for part in parts if not is_open_to_emp(part)), None):
        raise refuse(
            "not-fitted",
            f"an EMP cannot affect {stray.name}; name a drive, FTL, fire control, screen, turret, ECM or field",
        )
    return [SystemCheck((part,), max(1, 7 - min(len(parts), 3) - rows_lost)) for part in parts]


def is_open_to_emp(part: Part) -> bool:
    return any(map(part.tagged, _OPEN_TO_EMP)) or bool(part.fitting and part.fitting.spec.shield)


def lost_without_a_roll(ship: "Ship", check: DueCheck) -> list[Part]:
    """A hold goes at each threshold, largest first, and a living ship's generator goes with its row."""
    lost = []
    for row in check.rows:
        for unit in (unit for unit in ship.in_panel("holds") if not unit.parts):
            if row <= HOLDS and (size := split_evenly(unit.fitting.rating, HOLDS)[row - 1]):
                lost.append(Part(f"{unit.id}.{row}", f"{unit.fitting.type.capitalize()} hold of {size}"))
        if row <= len(ship.generators):
            effect = f"{sum(ship.generators[row:])} power is left."
            lost.append(Part(f"power.{row}", f"Generator of {ship.generators[row - 1]} power", effect))
    return lost


def _parts_of(unit: "Unit", ship_mass: int) -> list[Part]:
    fitting = unit.fitting
    name = f"{fitting.label or fitting.name} {fitting.bearing}".strip()
    effect = fitting.spec.summary if fitting.tagged(Tag.CORE) else fitting.spec.if_lost
    if fitting.tagged(Tag.DRIVE):
        effect = f"Thrust is now {fitting.rating // 2}." if fitting.rating else "Thrust now costs double."
    if len(unit.parts) > 1:
        name = f"{name} {'generator' if fitting.spec.shield and not fitting.tagged(Tag.ORDERED) else 'box'}"
    modifier = int(evaluate(fitting.spec.check, {**fitting.values, "ship_mass": ship_mass}))
    parts = [Part(part, name, effect, fitting, modifier) for part in unit.parts]
    if fitting.tagged(Tag.POINTS_CHECK):
        parts += [Part(f"{unit.id}.shield-point.{n + 1}", f"{name}: a point") for n in range(fitting.rating)]
    return parts


def _again(drive: Part) -> Part:
    return drive._replace(name=f"{drive.name} (damaged)", effect="Thrust is now 0.")


def _for_good(part: Part) -> Part:
    return part._replace(effect="A natural 6: beyond repair.", for_good=True)


def _picked(parts: tuple[Part, ...], face: int) -> Part:
    return parts[(face - 1) * len(parts) // 6]


def _which(parts: tuple[Part, ...]) -> DieRequest:
    return DieRequest("Which core system", tuple(_picked(parts, face).name.lower() for face in FACES))


def _how_long(part: Part) -> DieRequest:
    lasting = part.tagged(Tag.LASTING_ON_SIX)
    return DieRequest(
        f"{part.name}, how long", tuple("for good" if lasting and f == 6 else counted(f, "turn") for f in FACES)
    )


def _timed(part: Part, face: int) -> Part:
    if not part.tagged(Tag.LASTING_ON_SIX):
        return part._replace(effect=f"It fails in {counted(face, 'turn')} unless repaired.", turns=face)
    if face == 6:
        return part._replace(effect="Out of control for good.", for_good=True)
    return part._replace(effect=f"Out of control for {counted(face, 'turn')} unless repaired.", turns=face)
