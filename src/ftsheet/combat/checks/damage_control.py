"""The end of a turn: damage control, and shields that regenerate."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from ftsheet.combat.checks.threshold import named_parts, working_parts
from ftsheet.combat.shields.base import ShieldContext, make_shield
from ftsheet.dice.rolling import FACES, Dice, DieRequest
from ftsheet.messages.english import counted, quote, roll_needed, squash
from ftsheet.messages.problems import refuse
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting, fit
from ftsheet.rules.short_form import parse_short_form
from ftsheet.rules.tags import Tag

if TYPE_CHECKING:
    from ftsheet.construction.ship import Ship

MOST_PARTIES = 3
MOST_JOBS = 500

_REGROWS_ON = 4


class RepairJob(NamedTuple):
    name: str
    parties: int
    """0 where a living ship regrows the system."""
    needs: int
    effect: str = ""
    rolls_low: bool = False
    """It `needs` that roll or less."""
    is_leech: bool = False
    """Success kills a leech, and repairs nothing."""

    @property
    def faces(self) -> range:
        return range(1, self.needs + 1) if self.rolls_low else range(self.needs, 7)

    @property
    def chance(self) -> float:
        return len(self.faces) / 6

    @property
    def roll(self) -> str:
        """`5+`, or `1–2`."""
        return "1" + f"–{self.needs}" * (self.needs > 1) if self.rolls_low else roll_needed(self.needs)


def repair_jobs(
    orders: Sequence[str], parties: int, ship: "Ship | None", hull_lost: int, catalogue: Catalogue
) -> list[RepairJob]:
    """An order is `SYSTEM=PARTIES`, or a system alone, which gets `parties`, or just a number of parties."""
    jobs: list[RepairJob] = []
    for order in orders or [str(parties)]:
        jobs += (as_rolled(job, catalogue.in_force) for job in _jobs(*split_order(order, parties), ship, catalogue))
    if len(jobs) > MOST_JOBS:
        raise refuse("too-many-dice", f"that is over {MOST_JOBS} repairs; split it")
    if ship and not ship.living:
        wanted, left = sum(job.parties for job in jobs), parties_left(ship, hull_lost)
        if wanted > left:
            message = f"that takes {counted(wanted, 'party', 'parties')}, and {ship.design.class_name} has {left}"
            raise refuse("bad-parties", f"{message}; assign fewer")
    return jobs


def split_order(order: str, parties: int) -> tuple[str, int]:
    text, _, number = order.rpartition("=")
    if not number.strip().isdecimal() or len(number) > 9:
        text, number = order, str(parties)
    if not 1 <= int(number) <= MOST_PARTIES:
        raise refuse("bad-parties", f"{number} parties on one system; put 1 to {MOST_PARTIES} on each")
    return text.strip(), int(number)


def parties_left(ship: "Ship", hull_lost: int) -> int:
    return sum(star > hull_lost for star in ship.stars) + len(ship.tagged(Tag.REPAIR_PARTY))


def repair_roll(parties: int) -> int:
    return 7 - parties


def as_rolled(job: RepairJob, options: frozenset[str]) -> RepairJob:
    """An edition may give the same chance by the other end of the die: no more than the number of parties."""
    return job._replace(needs=job.parties, rolls_low=True) if job.parties and "repair-rolls-low" in options else job


def roll_repairs(jobs: Sequence[RepairJob], dice: Dice) -> list[bool]:
    faces = dice.roll_all(
        [DieRequest(job.name, tuple("success" * (face in job.faces) for face in FACES)) for job in jobs]
    )
    return [face in job.faces for job, face in zip(jobs, faces, strict=True)]


def _jobs(text: str, parties: int, ship: "Ship | None", catalogue: Catalogue) -> list[RepairJob]:
    needs = repair_roll(parties)
    if not text:
        return [RepairJob("Repair", parties, needs)]
    if squash(text) == "leech":
        return [RepairJob("Leech", parties, needs, "The leech is dead.", is_leech=True)]
    request = parse_short_form(text, catalogue)
    entry = catalogue.systems[request.type]
    if Tag.NO_REPAIR in entry.get("tags", ()):
        raise refuse("not-fitted", f"{quote(text)} is beyond repair; leave it out")
    if entry.get("panel") in ("void", "power", "holds") and not entry.get("parts"):
        if entry["panel"] == "holds" or (ship and not ship.in_panel(entry["panel"])):
            raise refuse("not-fitted", f"the ship has no {quote(text)} that can be repaired; leave it out")
        if entry["panel"] == "void":
            return [RepairJob("Void box", parties, needs, "Clear one void box.")] * request.number
        return [regrowth("Generator", request.rating)] * request.number
    if ship is None:
        needs_number = request.rating is None and "default" not in entry.get("rating", {"default": 0})
        fitting = fit(request._replace(rating=entry["rating"].get("min", 1)) if needs_number else request, catalogue)
        name = request.type.replace("-", " ").capitalize() if needs_number else fitting.name
        return [
            RepairJob(name, parties, needs, _effect(fitting._replace(rating=0) if needs_number else fitting))
        ] * request.number
    parts = named_parts(text, working_parts(ship), ship)
    if ship.living:
        masses = {part: unit.mass for unit in ship.units for part in unit.parts}
        return [regrowth(part.name, masses[part.id]) for part in parts]
    return [RepairJob(part.name, parties, needs, _effect(part.fitting) if part.fitting else "") for part in parts]


def regrowth(name: str, mass: float | None) -> RepairJob:
    return RepairJob(f"{name}, for {mass or 'its mass in'} repair power", 0, _REGROWS_ON, "Consume 1 biomass.")


def _effect(fitting: Fitting) -> str:
    if fitting.tagged(Tag.DRIVE):
        return "Clear one of its hits."
    return make_shield([fitting], ShieldContext()).when_repaired() if fitting.spec.shield else ""
