"""Damage control. At the end of a turn, parties of crew roll to repair lost systems; a living ship regrows them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from ftsheet.combat.checks.parts import find_named_parts, list_working_parts
from ftsheet.combat.shields.base import ShieldContext, make_shield
from ftsheet.dice.rolling import FACES, Dice, DieRequest
from ftsheet.messages.english import counted, quote, roll_needed, squash
from ftsheet.messages.problems import refuse
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting, SystemRequest, fit
from ftsheet.rules.short_form import parse_short_form
from ftsheet.rules.tags import Tag

if TYPE_CHECKING:
    from ftsheet.construction.ship import Ship

MOST_PARTIES = 3
"""The most parties that may work on one system."""

_MOST_JOBS = 500
_MOST_DIGITS = 9
_REGROWS_ON = 4


class RepairJob(NamedTuple):
    """One try to repair one thing, with one die."""

    name: str
    parties: int
    """0 where a living ship regrows the system."""
    needs: int
    """The lowest face that succeeds, or the highest if it `rolls_low`."""
    effect: str = ""
    """A sentence on what to do if it succeeds."""
    rolls_low: bool = False

    @property
    def faces(self) -> range:
        """The faces that succeed."""
        return range(1, self.needs + 1) if self.rolls_low else range(self.needs, 7)

    @property
    def chance(self) -> float:
        """The chance of success."""
        return len(self.faces) / len(FACES)

    @property
    def roll(self) -> str:
        """The faces that succeed, as a player reads them: `5+`, or `1–2`."""
        if not self.rolls_low:
            return roll_needed(self.needs)
        return f"1–{self.needs}" if self.needs > 1 else "1"


def make_repair_job(name: str, parties: int, catalogue: Catalogue, effect: str = "") -> RepairJob:
    """Return a job for some parties. Each adds a face that succeeds: from 6 down, or in some editions from 1 up."""
    if "repair-rolls-low" in catalogue.in_force:
        return RepairJob(name, parties, parties, effect, rolls_low=True)
    return RepairJob(name, parties, 7 - parties, effect)


def make_regrowth_job(name: str, mass: float | None) -> RepairJob:
    """Return a living ship's try to regrow a system, which costs its mass in power. `mass` is None if unknown."""
    return RepairJob(f"{name}, for {mass or 'its mass in'} repair power", 0, _REGROWS_ON, "Consume 1 biomass.")


def read_repair_orders(
    orders: Sequence[str], parties: int, ship: "Ship | None", hull_lost: int, catalogue: Catalogue
) -> list[RepairJob]:
    """Return the jobs that some orders give, or one unnamed job if there are none. Refuse more than a ship can do."""
    jobs: list[RepairJob] = []
    for order in orders or [str(parties)]:
        system, assigned = split_order(order, parties)
        jobs += _list_jobs(system, assigned, ship, catalogue)
    if len(jobs) > _MOST_JOBS:
        raise refuse("too-many-dice", f"that is over {_MOST_JOBS} repairs; split it")
    if ship and not ship.living:
        wanted, left = sum(job.parties for job in jobs), count_parties(ship, hull_lost)
        if wanted > left:
            message = f"that takes {counted(wanted, 'party', 'parties')}, and {ship.design.class_name} has {left}"
            raise refuse("bad-parties", f"{message}; assign fewer")
    return jobs


def split_order(order: str, default_parties: int) -> tuple[str, int]:
    """Return the system and the parties of an order, which is `SYSTEM=PARTIES` or either of those alone."""
    system, _, number = order.rpartition("=")
    if not number.strip().isdecimal() or len(number) > _MOST_DIGITS:
        system, number = order, str(default_parties)
    if not 1 <= int(number) <= MOST_PARTIES:
        raise refuse("bad-parties", f"{number} parties on one system; put 1 to {MOST_PARTIES} on each")
    return system.strip(), int(number)


def count_parties(ship: "Ship", hull_lost: int) -> int:
    """Return a ship's parties: one for each starred hull box that it has left, and any that it bought."""
    return sum(star > hull_lost for star in ship.stars) + len(ship.tagged(Tag.REPAIR_PARTY))


def roll_repairs(jobs: Sequence[RepairJob], dice: Dice) -> list[bool]:
    """Roll the dice of some jobs together, and return whether each succeeded."""
    faces = dice.roll_all([_repair_die(job) for job in jobs])
    return [face in job.faces for job, face in zip(jobs, faces, strict=True)]


def _repair_die(job: RepairJob) -> DieRequest:
    return DieRequest(job.name, tuple("success" if face in job.faces else "" for face in FACES))


def _list_jobs(system: str, parties: int, ship: "Ship | None", catalogue: Catalogue) -> list[RepairJob]:
    """Return a job for each thing that one order names."""
    if not system:
        return [make_repair_job("Repair", parties, catalogue)]
    if squash(system) == "leech":
        return [make_repair_job("Leech", parties, catalogue, "The leech is dead.")]
    request = parse_short_form(system, catalogue)
    entry = catalogue.systems[request.type]
    if Tag.NO_REPAIR in entry.get("tags", ()):
        raise refuse("not-fitted", f"{quote(system)} is beyond repair; leave it out")
    # These roll no threshold checks, so they are not among a ship's parts.
    if entry.get("panel") in ("void", "power", "holds") and not entry.get("parts"):
        if entry["panel"] == "holds" or (ship and not ship.in_panel(entry["panel"])):
            raise refuse("not-fitted", f"the ship has no {quote(system)} that can be repaired; leave it out")
        if entry["panel"] == "void":
            return [make_repair_job("Void box", parties, catalogue, "Clear one void box.")] * request.number
        return [make_regrowth_job("Generator", request.rating)] * request.number
    if ship is None:
        return [_make_job_without_ship(request, parties, catalogue)] * request.number
    parts = find_named_parts(system, list_working_parts(ship), ship)
    if ship.living:
        masses = {part_id: unit.mass for unit in ship.units for part_id in unit.parts}
        return [make_regrowth_job(part.name, masses[part.id]) for part in parts]
    return [make_repair_job(part.name, parties, catalogue, _describe_repair(part.fitting)) for part in parts]


def _make_job_without_ship(request: SystemRequest, parties: int, catalogue: Catalogue) -> RepairJob:
    """Return the job for a system of no particular ship. Its rating makes no difference, so it may be left out."""
    rating = catalogue.systems[request.type].get("rating")
    if request.rating is None and rating is not None and "default" not in rating:
        fitting = fit(request._replace(rating=rating.get("min", 1)), catalogue)._replace(rating=0)
        name = request.type.replace("-", " ").capitalize()
    else:
        fitting = fit(request, catalogue)
        name = fitting.name
    return make_repair_job(name, parties, catalogue, _describe_repair(fitting))


def _describe_repair(fitting: Fitting | None) -> str:
    """Return a sentence on how a system comes back, or nothing if it simply works again."""
    if fitting and fitting.tagged(Tag.DRIVE):
        return "Clear one of its hits."
    if fitting and fitting.spec.shield:
        return make_shield([fitting], ShieldContext()).describe_repair()
    return ""
