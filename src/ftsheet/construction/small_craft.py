"""Small craft, which are built from slots in place of mass and fly in groups: their price, rules and abilities."""

from collections.abc import Iterator
from typing import NamedTuple

from ftsheet.construction.costs.bill import BillLine, mass_used, sum_points, system_line
from ftsheet.construction.legality.design_rules import system_faults
from ftsheet.construction.units import Unit, units_of
from ftsheet.design.model import Design
from ftsheet.messages.english import counted
from ftsheet.messages.problems import Problem, error, warning
from ftsheet.rules.tags import Tag


class Moves(NamedTuple):
    """How far a small craft flies in a turn's first move, and in its optional second."""

    first: int
    second: int


_MOST_SLOTS = 5
_MOST_SLOTS_WITH_TWO_HITS = 3
_USUAL_ENDURANCE = 6
_USUAL_MOVES = Moves(18, 9)
_MOVES_BY_MODIFICATION = {"fast": Moves(27, 9), "slow": Moves(15, 6)}
_LEAST_PRICE = 1


class Boat(NamedTuple):
    """One craft of a group."""

    id: str
    design: Design
    units: tuple[Unit, ...]

    @property
    def hits(self) -> int:
        """The hits from fighters and point defence that destroy it."""
        return 2 if self.design.mass <= _MOST_SLOTS_WITH_TWO_HITS else 3

    @property
    def is_heavy(self) -> bool:
        """Whether it has the modification that makes it harder to hit."""
        return any(system.tagged(Tag.HEAVY) for system in self.design.systems)

    @property
    def endurance(self) -> int:
        """The turns of combat that it can fly before it must rearm."""
        return _USUAL_ENDURANCE + sum(system.rating for system in self.design.systems if system.type == "long-range")

    @property
    def moves(self) -> Moves:
        """How far it flies."""
        for system in self.design.systems:
            if system.type in _MOVES_BY_MODIFICATION:
                return _MOVES_BY_MODIFICATION[system.type]
        return _USUAL_MOVES


def boats_of(design: Design) -> tuple[Boat, ...]:
    """Return each craft of the group that the design describes."""
    designs = design.members or [design] * design.group
    return tuple(
        Boat(f"craft.{number}", each, tuple(units_of(each, f"craft.{number}.")))
        for number, each in enumerate(designs, 1)
    )


def craft_bill(design: Design) -> list[BillLine]:
    """Return the bill of one craft of the group."""
    frame_npv = design.catalogue.figure("craft_frame", ship_mass=design.mass)
    frame_cpv = design.catalogue.figure("craft_frame_cpv", ship_mass=design.mass)
    lines = [BillLine("frame", f"Frame, {design.mass} slots", 1, 0, frame_npv, frame_cpv)]
    lines += [system_line(system, design) for system in design.systems]
    npv_short, cpv_short = (max(0, _LEAST_PRICE - total) for total in sum_points(lines))
    if npv_short or cpv_short:
        lines.append(BillLine("least-price", "Raised to the minimum price", 1, 0, npv_short, cpv_short))
    return lines


def small_craft_faults(design: Design) -> Iterator[Problem]:
    """Yield each rule that a small craft's design breaks."""
    yield from system_faults(design)
    yield from _slot_faults(design)
    yield from _modification_faults(design)


def _slot_faults(design: Design) -> Iterator[Problem]:
    used, place = int(mass_used(design)), design.place_of("slots")
    if used > design.mass:
        excess = counted(used - design.mass, "slot")
        grow = f"write `slots: {used}`" if used <= _MOST_SLOTS else f"build a ship, as {_MOST_SLOTS} slots is the most"
        yield error("over-slots", f"over by {excess} ({used} of {design.mass}); take out {excess}, or {grow}", place)
    elif used < design.mass and design.whole:
        yield warning("spare-slots", f"{counted(design.mass - used, 'slot')} unused; add a weapon, or `cargo`", place)


def _modification_faults(design: Design) -> Iterator[Problem]:
    """Yield an error for a resized system, and for a modification that is given twice or with its opposite."""
    seen: set[str] = set()
    for system in design.systems:
        kind = "speed" if system.type in _MOVES_BY_MODIFICATION else system.type
        is_once_only = system.tagged(Tag.MODIFICATION) and not system.tagged(Tag.NON_COMBAT)
        if system.size:
            yield error("conflict", f"a small craft's systems come in one size; remove `{system.size}`", system.place)
        elif is_once_only and (kind in seen or system.number > 1):
            fault = "`fast` and `slow` exclude each other" if kind == "speed" else f"`{kind}` is given twice"
            yield error("conflict", f"{fault}; keep one", system.place)
        seen.add(kind)
