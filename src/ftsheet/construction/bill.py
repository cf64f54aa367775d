"""A design's itemised bill. Every total is the sum of its lines."""

from fractions import Fraction
from typing import NamedTuple

from ftsheet.construction.pricing import plain, price
from ftsheet.design.model import Design
from ftsheet.messages.english import counted
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import evaluate_whole
from ftsheet.rules.tags import Tag


class BillLine(NamedTuple):
    """The figures cover its whole number."""

    type: str
    label: str
    number: int
    mass: float
    points: int
    cpv: int
    arcs: str = ""

    @property
    def title(self) -> str:
        return f"{self.number}× " * (self.number > 1) + self.label + f" ({self.arcs})" * bool(self.arcs)


def ship_lines(design: Design) -> list[BillLine]:
    """The ship itself, with empty bays."""
    figure, mass = design.catalogue.figure, design.mass
    systems = [system_line(system, design) for system in design.systems]
    non_combat = sum(line.mass for line, s in zip(systems, design.systems, strict=True) if s.tagged(Tag.NON_COMBAT))
    hull_cpv = figure("basic_hull_cpv", ship_mass=mass, combat_mass=Fraction(max(0, mass - non_combat)))
    is_base = design.kind == "base"
    lines = [
        BillLine(
            "basic-hull",
            f"{'Base' if is_base else 'Basic hull'}, mass {mass}",
            1,
            0,
            figure("basic_hull", ship_mass=mass),
            hull_cpv,
        )
    ]

    boxes, rows = design.hull.boxes_at(mass), design.hull.rows
    points = figure("base_structure_points" if is_base else "hull_points", ship_mass=mass, boxes=boxes, rows=rows)
    label = f"{'Structure' if is_base else 'Hull'}, {counted(boxes, 'box')}" + (
        "" if rows == 4 else f" in {counted(rows, 'row')}"
    )
    lines.append(BillLine("hull", label, 1, boxes, points, points))

    for layer, boxes in enumerate(design.armour, 1):
        points = figure("armour_points", ship_mass=mass, boxes=boxes, layer=layer)
        name = f"Armour layer {layer}" if len(design.armour) > 1 else "Armour"
        lines += [BillLine("armour", f"{name}, {counted(boxes, 'box')}", 1, boxes, points, points)] * (boxes > 0)
    return lines + systems


def system_line(system: Fitting, design: Design) -> BillLine:
    each, number = price(system, design.mass, design.catalogue), system.number
    label = system.name
    if system.turret:
        label += f" {system.turret}" if system.tagged(Tag.TURRET) else f" in turret {system.turret}"
    figures = (plain(number * each.mass), number * each.points, number * each.cpv)
    return BillLine(system.type, label, number, *figures, system.bearing)


def with_discounts(
    design: Design, lines: list[BillLine], craft: list[BillLine]
) -> tuple[list[BillLine], list[BillLine]]:
    """A system that changes the whole price shows the change on its own line, and its share for craft among theirs."""
    for system in (system for system in design.systems if system.spec.total):
        own, everything = (_change(system, part) for part in (lines, lines + craft))
        index = next(n for n, line in enumerate(lines) if line.type == system.type)
        lines = [
            *lines[:index],
            lines[index]._replace(points=lines[index].points + own[0], cpv=lines[index].cpv + own[1]),
            *lines[index + 1 :],
        ]
        if craft:
            share = (everything[0] - own[0], everything[1] - own[1])
            craft = [*craft, BillLine(system.type, f"{system.name}, on craft", 1, 0, *share)]
    return lines, craft


def _change(system: Fitting, lines: list[BillLine]) -> list[int]:
    totals = (sum(line.points for line in lines), sum(line.cpv for line in lines))
    return [evaluate_whole(system.spec.total, {"total": total}) - total for total in totals]


def mass_used(design: Design) -> float:
    systems = sum(s.number * price(s, design.mass, design.catalogue).mass for s in design.systems)
    return plain(design.hull.boxes_at(design.mass) + sum(design.armour) + systems)
