"""What a designer can do about too much mass, or too little."""

import math

from ftsheet.construction.bill import mass_used
from ftsheet.construction.pricing import price
from ftsheet.design.model import Design, Hull
from ftsheet.messages.english import counted, listing
from ftsheet.rules.fitting import SystemRequest, fit
from ftsheet.rules.tags import Tag

MAX_MASS = 10_000

_USUAL_ADDITIONS = (("screen", 1), ("beam", 3), ("beam", 2), ("pds", None), ("k-gun", 1), ("spicule", None))


def smallest_mass(design: Design) -> int | None:
    """The least mass that carries the design's load, with more hull boxes if that mass needs them."""
    # The load never falls as the mass rises, so climbing to each load in turn skips no answer.
    mass = 1
    while mass <= MAX_MASS:
        load = mass_used(_at_mass(design, mass))
        if load <= mass:
            return mass
        mass = math.ceil(load)
    return None


def too_heavy_advice(design: Design, over: float) -> str:
    shed = f"take out {over} mass"
    mass = smallest_mass(design) if design.whole else None
    return f"{shed}, or {_resize_to(design, mass)}" if mass else shed


def spare_mass_advice(design: Design, spare: float) -> str:
    if (whole := int(spare)) < 1:
        return "only a weapon of half a mass would use it"
    boxes = f"{counted(whole, 'box')} of {'hull or ' * (design.kind == 'ship')}armour"
    uses = [*_more_thrust(design, whole), *_more_systems(design, whole), boxes]
    mass = smallest_mass(design)
    smaller = f"; or {_resize_to(design, mass)}" if mass and mass < design.mass else ""
    return f"it would allow {listing(uses, 'or')}{smaller}"


def _at_mass(design: Design, mass: int) -> Design:
    if design.kind == "base":
        return design._replace(mass=mass, hull=Hull(design.catalogue.figure("base_structure", ship_mass=mass)))
    least = design.catalogue.figure("least_hull", ship_mass=mass)
    hull = design.hull if design.hull.boxes_at(mass) >= least else design.hull._replace(boxes=least, percent=0)
    return design._replace(mass=mass, hull=hull)


def _resize_to(design: Design, mass: int) -> str:
    hull = _at_mass(design, mass).hull
    boxes = "" if hull == design.hull or design.kind == "base" else f" and `hull: {hull.boxes}`"
    return f"write `mass: {mass}`{boxes}, the smallest hull that carries this load"


def _more_thrust(design: Design, spare: int) -> list[str]:
    for drive in design.systems:
        if drive.tagged(Tag.DRIVE) and drive.rating:
            room = spare + price(drive, design.mass, design.catalogue).mass
            for thrust in range(design.catalogue.construction["usual_thrust"], drive.rating, -1):
                if price(drive._replace(rating=thrust), design.mass, design.catalogue).mass <= room:
                    return [f"thrust {thrust}"]
    return []


def _more_systems(design: Design, spare: int) -> list[str]:
    """The two largest everyday systems that fit, of a technology that the ship already has."""
    catalogue, found = design.catalogue, []
    races = {race for system in design.systems for race in system.spec.tech} or {"human"}
    for name, rating in _USUAL_ADDITIONS:
        if name not in catalogue.systems:
            continue
        system = fit(SystemRequest(name, rating=rating), catalogue)
        system = system._replace(arc_count=min(system.spec.arcs, default=0))
        is_new = not system.spec.shield or (not design.ground and all(other.type != name for other in design.systems))
        if is_new and races & set(system.spec.tech) and price(system, design.mass, catalogue).mass <= spare:
            found.append(f"a `{name}-{rating}`" if rating else f"a `{name}`")
    return found[:2]
