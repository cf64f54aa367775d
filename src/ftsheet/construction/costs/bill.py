"""A design's itemised bill. Every total is the sum of its lines."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from ftsheet.construction.costs.pricing import Price, price, tidy_mass
from ftsheet.design.model import USUAL_HULL_ROWS, Design
from ftsheet.messages.english import counted
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import evaluate_whole
from ftsheet.rules.tags import Tag


class Points(NamedTuple):
    """A price by both measures: the nominal points value, and the combat points value."""

    npv: int
    cpv: int


class BillLine(NamedTuple):
    """Some number of like items. Its mass and points are for them all."""

    type: str
    label: str
    number: int
    mass: float
    points: int
    cpv: int
    arcs: str = ""

    @property
    def title(self) -> str:
        """Its label with its count and arcs, such as `2× Class-2 beam (FP F FS)`."""
        title = f"{self.number}× {self.label}" if self.number > 1 else self.label
        return f"{title} ({self.arcs})" if self.arcs else title


def sum_points(lines: Sequence[BillLine]) -> Points:
    """Return the total price of some lines."""
    return Points(sum(line.points for line in lines), sum(line.cpv for line in lines))


def ship_lines(design: Design) -> list[BillLine]:
    """Return the bill of a ship or base with empty bays: its basic hull, its hull boxes, its armour, its systems."""
    systems = list(map(_label_entry, design.systems, _price_systems(design)))
    non_combat_mass = sum(
        line.mass for line, system in zip(systems, design.systems, strict=True) if system.tagged(Tag.NON_COMBAT)
    )
    return [_basic_hull_line(design, non_combat_mass), _hull_boxes_line(design), *_armour_lines(design), *systems]


def system_line(system: Fitting, design: Design) -> BillLine:
    """Return the line for one entry of a design's `systems` or `craft`."""
    return _label_entry(system, _price_entry(system, design))


def apply_discounts(
    design: Design, lines: list[BillLine], craft_lines: list[BillLine]
) -> tuple[list[BillLine], list[BillLine]]:
    """Return the ship's lines and its craft's, after each system that scales the whole price, such as `flawed`.

    The change to the ship's price goes on that system's own line, and the change to the craft's on a new one.
    """
    lines, craft_lines = list(lines), list(craft_lines)
    for system in design.systems:
        if not system.spec.total:
            continue
        on_ship, on_both = _price_change(system, lines), _price_change(system, lines + craft_lines)
        index = [line.type for line in lines].index(system.type)
        line = lines[index]
        lines[index] = line._replace(points=line.points + on_ship.npv, cpv=line.cpv + on_ship.cpv)
        if craft_lines:
            npv, cpv = on_both.npv - on_ship.npv, on_both.cpv - on_ship.cpv
            craft_lines.append(BillLine(system.type, f"{system.name}, on craft", 1, 0, npv, cpv))
    return lines, craft_lines


def mass_used(design: Design) -> float:
    """Return the mass of the design's hull boxes, armour and systems together."""
    systems = sum(entry.mass for entry in _price_systems(design))
    return tidy_mass(design.hull.boxes_at(design.mass) + sum(design.armour) + systems)


def _label_entry(system: Fitting, total: Price) -> BillLine:
    label = system.name
    if system.turret:
        label += f" {system.turret}" if system.tagged(Tag.TURRET) else f" in turret {system.turret}"
    return BillLine(system.type, label, system.number, total.mass, total.points, total.cpv, system.bearing)


def _price_entry(system: Fitting, design: Design) -> Price:
    """Return the price of all the units of one entry."""
    each, number = price(system, design.mass, design.catalogue), system.number
    return Price(tidy_mass(number * each.mass), number * each.points, number * each.cpv)


def _price_systems(design: Design) -> list[Price]:
    """Return the price of each entry of `systems`.

    Screen generators play as one screen of their total level, so they cost what it does, which rounds differently.
    The last of them takes the difference.
    """
    systems, catalogue = design.systems, design.catalogue
    prices = [_price_entry(system, design) for system in systems]
    screens = [index for index, system in enumerate(systems) if _is_plain_screen(system)]
    if sum(systems[index].number for index in screens) < 2:
        return prices
    last, level = systems[screens[-1]], sum(systems[index].number * systems[index].rating for index in screens)
    spec = catalogue.spec(last.type, (), {**last.settings, "rating": level})
    whole = price(last._replace(spec=spec, rating=level), design.mass, catalogue)
    others = [prices[index] for index in screens[:-1]]
    prices[screens[-1]] = Price(
        mass=tidy_mass(whole.mass - sum(other.mass for other in others)),
        points=whole.points - sum(other.points for other in others),
        cpv=whole.cpv - sum(other.cpv for other in others),
    )
    return prices


def _is_plain_screen(system: Fitting) -> bool:
    return system.type == "screen" and not system.variants and not system.size


def _basic_hull_line(design: Design, non_combat_mass: float) -> BillLine:
    """Return what a ship pays for its size alone."""
    npv = design.catalogue.figure("basic_hull", ship_mass=design.mass)
    combat_mass = Fraction(max(0, design.mass - non_combat_mass))
    cpv = design.catalogue.figure("basic_hull_cpv", ship_mass=design.mass, combat_mass=combat_mass)
    name = "Base" if design.kind == "base" else "Basic hull"
    return BillLine("basic-hull", f"{name}, mass {design.mass}", 1, 0, npv, cpv)


def _hull_boxes_line(design: Design) -> BillLine:
    boxes, rows = design.hull.boxes_at(design.mass), design.hull.rows
    name, figure = ("Structure", "base_structure_points") if design.kind == "base" else ("Hull", "hull_points")
    points = design.catalogue.figure(figure, ship_mass=design.mass, boxes=boxes, rows=rows)
    label = f"{name}, {counted(boxes, 'box')}"
    if rows != USUAL_HULL_ROWS:
        label += f" in {counted(rows, 'row')}"
    return BillLine("hull", label, 1, boxes, points, points)


def _armour_lines(design: Design) -> list[BillLine]:
    lines = []
    for layer, boxes in enumerate(design.armour, 1):
        points = design.catalogue.figure("armour_points", ship_mass=design.mass, boxes=boxes, layer=layer)
        name = f"Armour layer {layer}" if len(design.armour) > 1 else "Armour"
        if boxes:
            lines.append(BillLine("armour", f"{name}, {counted(boxes, 'box')}", 1, boxes, points, points))
    return lines


def _price_change(system: Fitting, lines: list[BillLine]) -> Points:
    """Return what the system's `total` formula adds to the price of these lines."""
    return Points(*(evaluate_whole(system.spec.total, {"total": total}) - total for total in sum_points(lines)))
