"""Small craft: their price, their rules and what they can do."""

from collections.abc import Iterator
from typing import NamedTuple

from ftsheet.construction.bill import BillLine, mass_used, system_line
from ftsheet.construction.legality import system_faults
from ftsheet.construction.units import Unit, units_of
from ftsheet.design.model import Design
from ftsheet.messages.english import counted
from ftsheet.messages.problems import Problem, error, warning
from ftsheet.rules.tags import Tag

_MOST_SLOTS = 5
_ENDURANCE = 6
_MOVES = {"": (18, 9), "fast": (27, 9), "slow": (15, 6)}


class Boat(NamedTuple):
    """One craft of a group."""

    id: str
    design: Design
    units: tuple[Unit, ...]

    @property
    def hits(self) -> int:
        """From fighters and point defence."""
        return 2 if self.design.mass <= 3 else 3

    @property
    def is_heavy(self) -> bool:
        return any(system.tagged(Tag.HEAVY) for system in self.design.systems)

    @property
    def endurance(self) -> int:
        return _ENDURANCE + sum(system.rating for system in self.design.systems if system.type == "long-range")

    @property
    def moves(self) -> tuple[int, int]:
        """Its move, and its second move."""
        return _MOVES[next((system.type for system in self.design.systems if system.type in _MOVES), "")]


def boats_of(design: Design) -> tuple[Boat, ...]:
    designs = design.members or [design] * design.group
    return tuple(Boat(f"craft.{n}", each, tuple(units_of(each, f"craft.{n}."))) for n, each in enumerate(designs, 1))


def craft_bill(design: Design) -> list[BillLine]:
    """Of one craft."""
    npv, cpv = (design.catalogue.figure(name, ship_mass=design.mass) for name in ("craft_frame", "craft_frame_cpv"))
    lines = [BillLine("frame", f"Frame, {design.mass} slots", 1, 0, npv, cpv)]
    lines += [system_line(system, design) for system in design.systems]
    short = [max(0, 1 - sum(figures)) for figures in ([line.points for line in lines], [line.cpv for line in lines])]
    return lines + [BillLine("least-price", "Raised to the least price", 1, 0, short[0], short[1])] * any(short)


def small_craft_faults(design: Design) -> Iterator[Problem]:
    single = {system.place for system in design.systems if system.tagged(Tag.MODIFICATION)}
    for found in system_faults(design):
        yield found._replace(message=found.message.removesuffix(", or fit several")) if found.place in single else found
    used, place = int(mass_used(design)), design.place_of("slots")
    if used > design.mass:
        larger = (
            f"write `slots: {used}`" if used <= _MOST_SLOTS else f"build a ship, as {_MOST_SLOTS} slots is the most"
        )
        over = counted(used - design.mass, "slot")
        yield error("over-slots", f"over by {over} ({used} of {design.mass}); take out {over}, or {larger}", place)
    elif used < design.mass and design.whole:
        yield warning("spare-slots", f"{counted(design.mass - used, 'slot')} unused; add a weapon, or `cargo`", place)
    fitted: list[str] = []
    for system in design.systems:
        kind = "speed" if system.type in _MOVES else system.type
        if system.size:
            yield error("conflict", f"a small craft's systems come in one size; remove `{system.size}`", system.place)
        elif (
            system.tagged(Tag.MODIFICATION)
            and not system.tagged(Tag.NON_COMBAT)
            and (kind in fitted or system.number > 1)
        ):
            fault = "`fast` and `slow` exclude each other" if kind == "speed" else f"`{kind}` is given twice"
            yield error("conflict", f"{fault}; keep one", system.place)
        fitted.append(kind)
