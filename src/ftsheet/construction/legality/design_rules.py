"""The construction rules that a whole ship or base must keep. Those for firing arcs are in mounts.py."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from ftsheet.construction.costs.bill import mass_used
from ftsheet.construction.costs.facts import all_armour
from ftsheet.construction.costs.pricing import tidy_mass
from ftsheet.construction.legality.limits import limit_faults
from ftsheet.construction.legality.mass_advice import spare_mass_advice, too_heavy_advice
from ftsheet.construction.stowage.berths import craft_faults
from ftsheet.construction.stowage.magazines import magazine_faults
from ftsheet.construction.stowage.turrets import turret_faults
from ftsheet.design.foreign_formats import load_foreign_format
from ftsheet.design.model import USUAL_HULL_ROWS, Design
from ftsheet.messages.english import counted, listing, mid_sentence
from ftsheet.messages.problems import Place, Problem, error, warning
from ftsheet.rules.fitting import find_rating_fault
from ftsheet.rules.spec import general_name
from ftsheet.rules.tags import Tag


class _Technology(NamedTuple):
    """Something fitted that only some races have."""

    name: str
    races: Sequence[str]
    place: Place | None


def rule_faults(design: Design) -> Iterator[Problem]:
    """Yield each rule that the design breaks. If it was read only in part, skip any that the rest might mend."""
    yield from _mass_faults(design)
    yield from _hull_faults(design)
    yield from system_faults(design)
    yield from _shield_in_air_faults(design)
    if design.whole:
        yield from _missing_system_faults(design)
        yield from magazine_faults(design)
        yield from craft_faults(design)
        yield from turret_faults(design)
        yield from limit_faults(design)
        yield from _high_thrust_warnings(design)
        if "open-technology" not in design.catalogue.in_force:
            yield from _armour_order_warnings(design)
            yield from _mixed_technology_warnings(design)


def system_faults(design: Design) -> Iterator[Problem]:
    """Yield an error for each system whose rating is not allowed, or that one of the design's options forbids."""
    for system in design.systems:
        is_single = design.kind == "small-craft" and system.tagged(Tag.MODIFICATION)
        if fault := find_rating_fault(system, design.catalogue, can_fit_several=not is_single):
            yield error("bad-rating", fault, system.place)
        if system.spec.not_with in design.catalogue.chosen:
            message = f"this form of `{system.type}` cannot be used with option `{system.spec.not_with}`"
            yield error("conflict", f"{message}; use its plain form, or drop the option", system.place)


def stated_differences(design: Design, computed: Mapping[str, float]) -> Iterator[Problem]:
    """Warn of each total that the design's file states, if it is not the `computed` one."""
    if design.origin.foreign_format:
        yield from load_foreign_format(design.origin.foreign_format).explain_stated_totals(design, computed)
        return
    for name, (stated, place) in design.stated.items():
        if stated != computed[name]:
            what = name.replace("_", " ").replace("npv", "NPV").replace("cpv", "CPV")
            message = f"the stated {what} is {stated}, but it comes to {computed[name]}, which is the figure used"
            yield warning("stated-differs", f"{message}; correct the design or `stated`", place)


def _mass_faults(design: Design) -> Iterator[Problem]:
    used, place = mass_used(design), design.place_of("mass")
    if used > design.mass:
        excess = tidy_mass(used - design.mass)
        message = f"over by {excess} mass ({used} of {design.mass}); {too_heavy_advice(design, excess)}"
        yield error("over-mass", message, place)
    elif used < design.mass and design.whole:
        spare = tidy_mass(design.mass - used)
        yield warning("spare-mass", f"{spare} mass is unused; {spare_mass_advice(design, spare)}", place)


def _hull_faults(design: Design) -> Iterator[Problem]:
    catalogue, place = design.catalogue, design.place_of("hull")
    boxes, rows = design.hull.boxes_at(design.mass), design.hull.rows
    least = catalogue.figure("least_hull", ship_mass=design.mass)
    if 0 < boxes < least:
        message = f"mass {design.mass} needs more than {counted(boxes, 'hull box')}; give it at least {least}"
        yield error("weak-hull", message, place)
    fewest, most = catalogue.construction["least_rows"], catalogue.construction["most_rows"]
    if not fewest <= rows <= most:
        yield error("bad-rows", f"a hull cannot have {counted(rows, 'row')}; give it {fewest} to {most}", place)
    elif rows > USUAL_HULL_ROWS and 0 < boxes < rows and "own-rows" not in catalogue.in_force:
        message = f"{rows} rows need {rows} boxes, and it has {boxes}; use {USUAL_HULL_ROWS} rows, or add boxes"
        yield error("bad-rows", message, place)


def _shield_in_air_faults(design: Design) -> Iterator[Problem]:
    if not (design.ground and design.ground.air):
        return
    for system in design.systems:
        if system.spec.shield or system.spec.panel == "void":
            message = f"`{system.type}` cannot work in an atmosphere; remove it, or write `atmosphere: none`"
            yield error("not-on-a-base", message, system.place)


def _missing_system_faults(design: Design) -> Iterator[Problem]:
    """Yield a problem for each system that cannot work without another, which the design lacks."""
    types = {system.type for system in design.systems}
    for system in design.systems:
        needed = system.spec.needs
        if needed and needed not in types:
            entry = design.catalogue.systems.get(needed)
            name = mid_sentence(general_name(entry["name"])) if entry else needed
            message = f"the {mid_sentence(system.short_name)} has no {name}; add one (`{needed}`)"
            yield error("missing-system", message, system.place)
    needing_firecon = [
        system
        for system in design.systems
        if system.spec.weapon and system.spec.weapon.firecon != "none" and not system.tagged(Tag.HOUSE_FIRE)
    ]
    if needing_firecon and not any(system.tagged(Tag.FIRECON) for system in design.systems):
        message = "there is no fire control, so its weapons cannot fire at ships; add a `firecon`"
        yield warning("no-firecon", message, needing_firecon[0].place)


def _high_thrust_warnings(design: Design) -> Iterator[Problem]:
    usual = design.catalogue.construction["usual_thrust"]
    for system in design.systems:
        if system.tagged(Tag.DRIVE) and system.rating > usual:
            message = f"thrust {system.rating} is above the usual limit of {usual}; agree it with your opponent"
            yield warning("high-thrust", message, design.place_of("thrust"))


def _armour_order_warnings(design: Design) -> Iterator[Problem]:
    if any(outer > inner for inner, outer in pairwise(all_armour(design))):
        message = "an armour layer is longer than the one inside it; check that the innermost is listed first"
        yield warning("armour-order", message, design.place_of("armour"))


def _mixed_technology_warnings(design: Design) -> Iterator[Problem]:
    """Warn of the first thing fitted that the ship's main race does not have."""
    fitted = [_Technology(system.name, system.spec.tech, system.place) for system in design.systems if system.spec.tech]
    layered_armour_races = design.catalogue.construction["layered_armour_tech"]
    if len(design.armour) > 1 and layered_armour_races:
        fitted.append(_Technology("Layered armour", layered_armour_races, design.place_of("armour")))
    races = [race for each in fitted for race in each.races]
    main_race = max(races, key=races.count, default="")
    if foreign := next((each for each in fitted if main_race not in each.races), None):
        message = f"{foreign.name} is {listing(foreign.races, 'or')} technology, on a ship that is mostly {main_race}"
        yield warning("mixed-technology", f"{message}; agree it with your opponent", foreign.place)
