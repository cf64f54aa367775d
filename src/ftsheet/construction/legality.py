"""The construction rules that a whole design must keep. Those for arcs are in mounts.py."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

from ftsheet.construction.advice import spare_mass_advice, too_heavy_advice
from ftsheet.construction.berths import craft_faults
from ftsheet.construction.bill import mass_used
from ftsheet.construction.facts import all_armour
from ftsheet.construction.limits import limit_faults
from ftsheet.construction.pricing import plain
from ftsheet.construction.stowage import magazine_faults, turret_faults
from ftsheet.design.foreign_formats import load_foreign_format
from ftsheet.design.model import Design
from ftsheet.messages.english import counted, listing
from ftsheet.messages.problems import Problem, error, warning
from ftsheet.rules.fitting import rating_fault
from ftsheet.rules.tags import Tag


def rule_faults(design: Design) -> Iterator[Problem]:
    """Of a design that was read only in part, just the faults that the missing part cannot mend."""
    yield from _mass_budget(design)
    yield from _hull(design)
    yield from system_faults(design)
    yield from _shields_in_air(design)
    if design.whole:
        yield from _missing_companions(design)
        yield from magazine_faults(design)
        yield from craft_faults(design)
        yield from turret_faults(design)
        yield from limit_faults(design)
        yield from _oddities(design)
        yield from _mixed_technology(design)


def stated_differences(design: Design, computed: Mapping[str, float]) -> Iterator[Problem]:
    if design.origin.foreign_format:
        yield from load_foreign_format(design.origin.foreign_format).explain_stated_totals(design, computed)
        return
    for name, (stated, place) in design.stated.items():
        if stated != computed[name]:
            what = name.replace("_", " ").replace("npv", "NPV").replace("cpv", "CPV")
            message = f"the stated {what} is {stated}, but it comes to {computed[name]}, which is the figure used"
            yield warning("stated-differs", f"{message}; correct the design or `stated`", place)


def _mass_budget(design: Design) -> Iterator[Problem]:
    used, place = mass_used(design), design.place_of("mass")
    if used > design.mass:
        over = plain(used - design.mass)
        yield error(
            "over-mass", f"over by {over} mass ({used} of {design.mass}); {too_heavy_advice(design, over)}", place
        )
    elif used < design.mass and design.whole:
        spare = plain(design.mass - used)
        yield warning("spare-mass", f"{spare} mass is unused; {spare_mass_advice(design, spare)}", place)


def _hull(design: Design) -> Iterator[Problem]:
    boxes, rows, place = design.hull.boxes_at(design.mass), design.hull.rows, design.place_of("hull")
    least = design.catalogue.figure("least_hull", ship_mass=design.mass)
    fewest, most = (design.catalogue.construction[name] for name in ("least_rows", "most_rows"))
    if 0 < boxes < least:
        message = f"{counted(boxes, 'hull box')} will not hold mass {design.mass} together; give it at least {least}"
        yield error("weak-hull", message, place)
    if not fewest <= rows <= most:
        yield error("bad-rows", f"a hull cannot have {counted(rows, 'row')}; give it {fewest} to {most}", place)
    elif rows > 4 and 0 < boxes < rows and "own-rows" not in design.catalogue.in_force:
        yield error("bad-rows", f"{rows} rows need {rows} boxes, and it has {boxes}; use 4 rows, or add boxes", place)


def system_faults(design: Design) -> Iterator[Problem]:
    for system in design.systems:
        if fault := rating_fault(system, design.catalogue):
            yield error("bad-rating", fault, system.place)
        if system.spec.not_with in design.catalogue.chosen:
            message = f"this form of `{system.type}` cannot be used with option `{system.spec.not_with}`"
            yield error("conflict", f"{message}; use its plain form, or drop the option", system.place)


def _shields_in_air(design: Design) -> Iterator[Problem]:
    for system in design.systems if design.ground and design.ground.air else ():
        if system.spec.shield or system.spec.panel == "void":
            message = f"`{system.type}` cannot work in an atmosphere; remove it, or write `atmosphere: none`"
            yield error("not-on-a-base", message, system.place)


def _missing_companions(design: Design) -> Iterator[Problem]:
    types = {system.type for system in design.systems}
    for system in design.systems:
        if system.spec.needs and system.spec.needs not in types:
            yield error("missing-system", f"`{system.type}` needs `{system.spec.needs}`; add one", system.place)
    aimed = [
        system
        for system in design.systems
        if system.spec.weapon and system.spec.weapon.firecon != "none" and not system.tagged(Tag.HOUSE_FIRE)
    ]
    if aimed and not any(system.tagged(Tag.FIRECON) for system in design.systems):
        message = "there is no fire control, so its weapons cannot fire at ships; add a `firecon`"
        yield warning("no-firecon", message, aimed[0].place)


def _oddities(design: Design) -> Iterator[Problem]:
    usual = design.catalogue.construction["usual_thrust"]
    for system in design.systems:
        if system.tagged(Tag.DRIVE) and system.rating > usual:
            message = f"thrust {system.rating} is above the usual limit of {usual}; agree it with your opponent"
            yield warning("high-thrust", message, design.place_of("thrust"))
    is_free = "open-technology" in design.catalogue.in_force
    if not is_free and any(outer > inner for inner, outer in pairwise(all_armour(design))):
        message = "an armour layer is longer than the one inside it; check that the innermost is listed first"
        yield warning("armour-order", message, design.place_of("armour"))


def _mixed_technology(design: Design) -> Iterator[Problem]:
    if "open-technology" in design.catalogue.in_force:
        return
    fitted = [(s.name, s.spec.tech, s.place) for s in design.systems if s.spec.tech]
    if len(design.armour) > 1 and (tech := design.catalogue.construction["layered_armour_tech"]):
        fitted.append(("Layered armour", tech, design.place_of("armour")))
    races = [race for _, tech, _ in fitted for race in tech]
    usual = max(races, key=races.count, default="")
    if foreign := [(name, tech, place) for name, tech, place in fitted if usual not in tech]:
        name, tech, place = foreign[0]
        message = f"{name} is {listing(tech, 'or')} technology, on a ship that is mostly {usual}"
        yield warning("mixed-technology", f"{message}; agree it with your opponent", place)
