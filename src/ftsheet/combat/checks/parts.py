"""The parts of a ship that a check can knock out, and finding those that a player names."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from ftsheet.combat.movement.drive import thrust_after_hit
from ftsheet.messages.english import quote
from ftsheet.messages.problems import refuse
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting, SystemRequest, matches
from ftsheet.rules.formula import evaluate
from ftsheet.rules.short_form import parse_short_form
from ftsheet.rules.tags import Tag, TagName

if TYPE_CHECKING:
    from ftsheet.construction.ship import Ship
    from ftsheet.construction.units import Unit


class Part(NamedTuple):
    """Something that is knocked out as one: a system, one box or generator of a system, or a shield point."""

    id: str
    """Its id on the ship's sheet."""
    name: str
    effect: str = ""
    """A sentence on what its loss does."""
    fitting: Fitting | None = None
    """The system that it is, or is a box of."""
    modifier: int = 0
    """Added to the die of its check."""
    for_good: bool = False
    """Whether, once lost, it is beyond repair."""
    turns: int = 0
    """How long a core system's failure lasts, or how long until it takes effect."""
    is_damaged: bool = False
    """Whether it is a drive that has already failed one check."""
    connectors: int = 0
    """For a gunboat rack that has failed, how many of its connectors are damaged."""

    def tagged(self, tag: TagName) -> bool:
        """Say whether its system has a tag."""
        return self.fitting is not None and self.fitting.tagged(tag)

    @property
    def failures_to_lose(self) -> int:
        """The failed checks that knock it out. An undamaged drive takes two, unless it has only thrust 1."""
        if self.fitting and self.tagged(Tag.DRIVE) and not self.is_damaged and self.fitting.rating != 1:
            return 2
        return 1

    def as_damaged_drive(self) -> "Part":
        """Return what is left of a drive after its first failed check."""
        return self._replace(name=f"{self.name} (damaged)", effect="Thrust is now 0.", is_damaged=True)


def list_working_parts(ship: "Ship", lost: Iterable[str] = ()) -> list[Part]:
    """Return a ship's parts, less those `lost`, which are short forms or ids. A drive is named once for each hit."""
    parts = [part for unit in ship.units for part in _list_unit_parts(unit, ship.design.mass)]
    return remove_lost_parts(parts, lost, ship)


def remove_lost_parts(whole: Iterable[Part], lost: Iterable[str], ship: "Ship") -> list[Part]:
    """Return some parts of a ship, less those `lost`, which are named as for `list_working_parts`."""
    parts = list(whole)
    for text in lost:
        for part in find_named_parts(text, parts, ship):
            if part.failures_to_lose > 1:
                parts[parts.index(part)] = part.as_damaged_drive()
            else:
                parts.remove(part)
    return parts


def find_named_parts(text: str, parts: Sequence[Part], ship: "Ship") -> list[Part]:
    """Return those of a ship's `parts` that an id or a short form names. Refuse if there are too few."""
    if with_id := [part for part in parts if part.id == text.lower()]:
        return with_id
    catalogue = ship.design.catalogue
    request = parse_short_form(text, catalogue)
    found = [part for part in parts if part.fitting and matches_in_play(request, part.fitting, catalogue)]
    if len(found) < request.number:
        fix = f"it has {len(found)}" if found else "check the name against its sheet"
        raise refuse("not-fitted", f"{ship.design.class_name} has no working {quote(text)}; {fix}")
    return found[: request.number]


def matches_in_play(request: SystemRequest, fitting: Fitting, catalogue: Catalogue) -> bool:
    """Say whether a system is one that a player names during a game, when `drive` means a drive of any type."""
    return matches(request, fitting, catalogue) or (request.type == "drive" and fitting.tagged(Tag.DRIVE))


def _list_unit_parts(unit: "Unit", ship_mass: int) -> list[Part]:
    fitting = unit.fitting
    name = name_part(unit, fitting.name)
    modifier = int(evaluate(fitting.spec.check, {**fitting.values, "ship_mass": ship_mass}))
    parts = [Part(part_id, name, _describe_loss(fitting), fitting, modifier) for part_id in unit.parts]
    if fitting.tagged(Tag.POINTS_CHECK):
        for number in range(1, fitting.rating + 1):
            parts.append(Part(f"{unit.id}.shield-point.{number}", f"{name}: a point"))
    return parts


def name_part(unit: "Unit", system_name: str) -> str:
    """Return what each part of a unit is called, given some form of its system's name."""
    fitting = unit.fitting
    name = f"{fitting.label or system_name} {fitting.bearing}".strip()
    if len(unit.parts) <= 1:
        return name
    if fitting.spec.shield and not fitting.tagged(Tag.ORDERED):
        return f"{name} generator"
    return f"{name} box"


def _describe_loss(fitting: Fitting) -> str:
    if fitting.tagged(Tag.DRIVE):
        # A living ship's drive has no rating: it buys thrust with power each turn.
        return f"Thrust is now {thrust_after_hit(fitting.rating)}." if fitting.rating else "Thrust now costs double."
    return fitting.spec.summary if fitting.tagged(Tag.CORE) else fitting.spec.if_lost
