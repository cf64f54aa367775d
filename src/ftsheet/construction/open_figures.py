"""Works out the figure that `mass: auto`, `hull: rest` or `armour: rest` stands for."""

import math

from ftsheet.construction.costs.bill import mass_used
from ftsheet.construction.costs.facts import with_facts
from ftsheet.construction.costs.pricing import tidy_mass
from ftsheet.construction.legality.mounts import check_mounts
from ftsheet.design.model import MAX_MASS, Design, Hull
from ftsheet.messages.english import counted
from ftsheet.messages.problems import refuse
from ftsheet.rules.fitting import Fitting


def solve_open_figure(design: Design) -> Design:
    """Return the design with a number for its `open_key`. Raise `InputError` if no number will do."""
    if design.open_key == "mass":
        return _with_mass(design, _find_least_mass(design))
    # A system's mass may depend on the number of boxes, so each number is weighed, from the most that there could be.
    most = max(0, math.floor(design.mass - _weigh(_with_boxes(design, 0))))
    boxes = next((boxes for boxes in range(most, 0, -1) if _weigh(_with_boxes(design, boxes)) <= design.mass), 0)
    if design.open_key == "hull":
        least = max(1, design.catalogue.figure("least_hull", ship_mass=design.mass))
        if boxes < least:
            excess = tidy_mass(_weigh(_with_boxes(design, least)) - design.mass)
            fault = f"`hull: rest` leaves {counted(boxes, 'box')}, and mass {design.mass} needs at least {least}"
            raise refuse("over-mass", f"{fault}; take out {excess} mass, or raise `mass`")
    return _with_boxes(design, boxes)


def describe_open_figure(design: Design) -> str:
    """Return a phrase for what was chosen, or nothing if the design's file gives every figure."""
    if design.open_key == "mass":
        return f"`mass: auto` is {design.mass}"
    if design.open_key:
        boxes = design.hull.boxes if design.open_key == "hull" else sum(design.armour)
        return f"`{design.open_key}: rest` is {counted(boxes, 'box')}"
    return ""


def _find_least_mass(design: Design) -> int:
    """Return the least mass that carries the load.

    Shares of the mass are rounded, so a load may fit one mass and not the next. Every mass is therefore tried in turn,
    and to make that quick, the systems that weigh the same on any ship are weighed only once.
    """
    varying = design
    if not any(system.spec.facts for system in design.systems):
        varying = design._replace(systems=tuple(filter(_depends_on_ship, design.systems)))
    constant = _weigh(_with_mass(design, 1)) - _weigh(_with_mass(varying, 1))
    for mass in range(max(1, math.ceil(constant)), MAX_MASS + 1):
        if constant + _weigh(_with_mass(varying, mass)) <= mass:
            return mass
    load = _weigh(_with_mass(design, MAX_MASS))
    fault = f"no mass up to {MAX_MASS:,} carries this load, which comes to {load:,} at that size"
    raise refuse("over-mass", f"{fault}; cut what takes a share of the mass, such as thrust, screens or the hull")


def _depends_on_ship(system: Fitting) -> bool:
    # In a formula, `pct` is a share of the ship's mass.
    return any(name in str(formula) for formula in system.spec.mass for name in ("ship_mass", "pct"))


def _weigh(design: Design) -> float:
    # Faults in the mounts are reported when the design is built.
    return mass_used(with_facts(check_mounts(design, [])))


def _with_mass(design: Design, mass: int) -> Design:
    if design.kind == "base":
        return design._replace(mass=mass, hull=Hull(design.catalogue.figure("base_structure", ship_mass=mass)))
    return design._replace(mass=mass)


def _with_boxes(design: Design, boxes: int) -> Design:
    if design.open_key == "hull":
        return design._replace(hull=design.hull._replace(boxes=boxes))
    return design._replace(armour=(boxes,) if boxes else ())
