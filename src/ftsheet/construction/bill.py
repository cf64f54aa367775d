"""A design's itemised bill. Every total is the sum of its lines."""

from typing import NamedTuple

from ftsheet.construction.pricing import price
from ftsheet.design.model import Design
from ftsheet.rules.fitting import Fitting
from ftsheet.source.wording import counted


class Line(NamedTuple):
    """The figures cover its whole number."""

    type: str
    label: str
    number: int
    mass: int
    points: int
    cpv: int
    arcs: str = ""

    @property
    def title(self) -> str:
        return f"{self.number}× " * (self.number > 1) + self.label + f" ({self.arcs})" * bool(self.arcs)


def ship_lines(design: Design) -> list[Line]:
    """The ship itself, with empty bays."""
    figure, mass = design.catalogue.figure, design.mass
    systems = [system_line(system, design) for system in design.systems]
    non_combat = sum(line.mass for line, s in zip(systems, design.systems, strict=True) if s.tagged("non-combat"))
    hull_cpv = figure("basic_hull_cpv", ship_mass=mass, combat_mass=max(0, mass - non_combat))
    lines = [Line("basic-hull", f"Basic hull, mass {mass}", 1, 0, figure("basic_hull", ship_mass=mass), hull_cpv)]

    boxes, rows = design.hull.boxes_at(mass), design.hull.rows
    points = figure("hull_points", ship_mass=mass, boxes=boxes, rows=rows)
    label = f"Hull, {counted(boxes, 'box')}" + ("" if rows == 4 else f" in {counted(rows, 'row')}")
    lines.append(Line("hull", label, 1, boxes, points, points))

    for layer, boxes in enumerate(design.armour, 1):
        points = figure("armour_points", ship_mass=mass, boxes=boxes, layer=layer)
        name = f"Armour layer {layer}" if len(design.armour) > 1 else "Armour"
        lines += [Line("armour", f"{name}, {counted(boxes, 'box')}", 1, boxes, points, points)] * (boxes > 0)
    return lines + systems


def system_line(system: Fitting, design: Design) -> Line:
    mass, points, cpv = (system.number * figure for figure in price(system, design.mass, design.catalogue))
    return Line(system.type, system.name, system.number, mass, points, cpv, system.bearing)


def mass_used(design: Design) -> int:
    systems = sum(s.number * price(s, design.mass, design.catalogue).mass for s in design.systems)
    return design.hull.boxes_at(design.mass) + sum(design.armour) + systems
