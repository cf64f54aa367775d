"""Advises a designer whose systems weigh more than the ship's mass, or less."""

import math
from collections.abc import Iterator

from ftsheet.construction.costs.bill import mass_used, ship_lines, sum_points
from ftsheet.construction.costs.pricing import price
from ftsheet.design.model import MAX_MASS, Design, Hull
from ftsheet.messages.english import counted, listing
from ftsheet.messages.problems import InputError
from ftsheet.rules.fitting import SystemRequest, fit
from ftsheet.rules.tags import Tag

_USUAL_ADDITIONS = (("screen", 1), ("beam", 3), ("beam", 2), ("pds", None), ("k-gun", 1), ("spicule", None))
"""Everyday systems to suggest, best first, each as a type and a rating."""
_MOST_SYSTEMS_SUGGESTED = 2


def too_heavy_advice(design: Design, excess: float) -> str:
    """Return the fix for a design whose load is `excess` over its mass."""
    shed = f"take out {excess} mass"
    mass = smallest_mass(design) if design.whole else None
    advice = f"{shed}, or {_advise_resizing(design, mass)}" if mass else shed
    for option, repriced in _try_other_prices(design):
        if mass_used(repriced) <= design.mass:
            npv = sum_points(ship_lines(repriced)).npv
            return f"{advice}; or add option `{option}`, which makes this load legal, at {npv} NPV"
    return advice


def _try_other_prices(design: Design) -> Iterator[tuple[str, Design]]:
    """Yield each option that changes prices and that the design could add, with the design at those prices."""
    if not design.whole:
        return
    for name, option in design.catalogue.options.items():
        if "reprice" not in option or name in design.catalogue.chosen:
            continue
        try:
            catalogue = design.catalogue.with_options([name])
        except InputError:
            # An option that the design has already excludes it.
            continue
        systems = [
            system._replace(
                spec=catalogue.spec(system.type, system.variants, {**system.settings, "rating": system.rating})
            )
            for system in design.systems
        ]
        yield name, design._replace(catalogue=catalogue, systems=tuple(systems))


def spare_mass_advice(design: Design, spare: float) -> str:
    """Return some ways to use `spare` mass."""
    room = int(spare)
    if room < 1:
        return "only a weapon of mass 0.5 would fit"
    boxes = f"{counted(room, 'box')} of {'hull or armour' if design.kind == 'ship' else 'armour'}"
    uses = [*_suggest_thrust(design, room), *_suggest_systems(design, room), boxes]
    advice = f"it would allow {listing(uses, 'or')}"
    mass = smallest_mass(design)
    return f"{advice}; or {_advise_resizing(design, mass)}" if mass and mass < design.mass else advice


def smallest_mass(design: Design) -> int | None:
    """Return the least mass that carries the design's load, with more hull boxes if that mass needs them."""
    # The load never falls as the mass rises, so climbing to each load in turn skips no answer.
    mass = 1
    while mass <= MAX_MASS:
        load = mass_used(_resize(design, mass))
        if load <= mass:
            return mass
        mass = math.ceil(load)
    return None


def _resize(design: Design, mass: int) -> Design:
    """Return the design at another mass, with the hull boxes that the rules then require."""
    if design.kind == "base":
        return design._replace(mass=mass, hull=Hull(design.catalogue.figure("base_structure", ship_mass=mass)))
    least = design.catalogue.figure("least_hull", ship_mass=mass)
    hull = design.hull if design.hull.boxes_at(mass) >= least else design.hull._replace(boxes=least, percent=0)
    return design._replace(mass=mass, hull=hull)


def _advise_resizing(design: Design, mass: int) -> str:
    hull = _resize(design, mass).hull
    boxes = "" if hull == design.hull or design.kind == "base" else f" and `hull: {hull.boxes}`"
    return f"write `mass: {mass}`{boxes}, the smallest hull that carries this load"


def _suggest_thrust(design: Design, spare: int) -> list[str]:
    """Return the highest usual thrust that the spare mass would buy, if it would buy any more."""
    for drive in design.systems:
        if drive.tagged(Tag.DRIVE) and drive.rating:
            room = spare + price(drive, design.mass, design.catalogue).mass
            for thrust in range(design.catalogue.construction["usual_thrust"], drive.rating, -1):
                if price(drive._replace(rating=thrust), design.mass, design.catalogue).mass <= room:
                    return [f"thrust {thrust}"]
    return []


def _suggest_systems(design: Design, spare: int) -> list[str]:
    """Return the best everyday systems that fit, of a technology that the ship already has."""
    catalogue = design.catalogue
    technologies = {tech for system in design.systems for tech in system.spec.tech} or {"human"}
    fitted_types = {system.type for system in design.systems}
    suggestions = []
    for name, rating in _USUAL_ADDITIONS:
        if name not in catalogue.systems:
            continue
        system = fit(SystemRequest(name, rating=rating), catalogue)
        system = system._replace(arc_count=min(system.spec.arcs, default=0))
        if system.spec.shield and (design.ground or name in fitted_types):
            continue
        if technologies & set(system.spec.tech) and price(system, design.mass, catalogue).mass <= spare:
            suggestions.append(f"a `{name}-{rating}`" if rating else f"a `{name}`")
    return suggestions[:_MOST_SYSTEMS_SUGGESTED]
