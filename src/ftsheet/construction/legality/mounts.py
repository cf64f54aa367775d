"""The rules for a weapon's arcs, which are the sixths of a circle that it can fire into.

There are two sets of six. The standard set has an arc dead ahead; the broadside set is turned by 30 degrees.
"""

from collections.abc import Iterator

from ftsheet.construction.costs.pricing import extra_arc_mass, price
from ftsheet.design.model import Design
from ftsheet.messages.english import counted, listing
from ftsheet.messages.problems import Problem, error, warning
from ftsheet.rules import arcs
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.tags import Tag

_BROADSIDE_PAIRS = (("FS", "AS"), ("AP", "FP"))
_EITHER_SET = f"only `{' '.join(arcs.STANDARD)}` or only `{' '.join(arcs.BROADSIDE)}`"


def check_mounts(design: Design, problems: list[Problem]) -> Design:
    """Add the faults of the design's arcs to `problems`, and return it with every mount pointing somewhere.

    A mount that gives only a count is centred on the bow. One that gives nothing cannot be costed, and is dropped,
    unless its type has a usual mount.
    """
    systems = []
    for system in design.systems:
        if system.spec.arcs and not system.arc_count and system.tagged(Tag.USUALLY_FEWEST_ARCS):
            system = system._replace(arc_count=system.spec.arcs[0])
        if system.spec.arcs and not system.arc_count:
            example = arcs.format_arcs(arcs.centred_on_bow(system.spec.arcs[0]))
            fault = f"{system.name} needs its arcs, as it comes with {_allowed_counts(system)}"
            problems.append(error("missing-arcs", f"{fault}; add them, such as `{example}`", system.place))
            design = design._replace(whole=False)
            continue
        if system.arc_count and not system.arcs:
            system = system._replace(arcs=arcs.centred_on_bow(system.arc_count))
            message = f"{system.name} names no arcs, so it is drawn on `{arcs.format_arcs(system.arcs)}`; name them"
            problems.append(warning("unnamed-arcs", message, system.place))
        if system.arcs:
            found = (
                _arcs_fault(system, design) or _unused_arcs_warning(system),
                _weak_arcs_fault(system, design),
                _no_saving_warning(system, design),
            )
            problems += [problem for problem in found if problem]
        systems.append(system)
    problems += _mixed_set_faults(systems)
    return design._replace(systems=tuple(systems))


def _allowed_counts(system: Fitting) -> str:
    """Return the numbers of arcs that the system comes with, in words."""
    allowed = system.spec.arcs
    if len(allowed) > 2 and allowed == tuple(range(allowed[0], allowed[-1] + 1)):
        return f"{allowed[0]} to {allowed[-1]} arcs"
    return counted(allowed[0], "arc") if len(allowed) == 1 else f"{listing(allowed, 'or')} arcs"


def _arcs_fault(system: Fitting, design: Design) -> Problem | None:
    """Return the first thing wrong with the number or the pattern of a mount's arcs."""
    name, place, all_arcs = system.name, system.place, system.arcs + system.weak_arcs
    # What a turret holds, and the prices of fixed mounts and weak arcs, depend on the exact number of arcs.
    needs_all_arcs = system.fixed or system.weak_arcs or system.tagged(Tag.TURRET)
    if (system.arc_count if needs_all_arcs else system.paid_arcs) not in system.spec.arcs:
        message = f"{name} cannot have {counted(system.arc_count, 'arc')}; give it {_allowed_counts(system)}"
        return error("bad-arcs", message, place)
    if system.fixed and system.arc_count != 1:
        fix = "name one arc" if 1 in system.spec.arcs else f"{name} has {_allowed_counts(system)}, so remove `fixed`"
        return error("bad-arcs", f"a fixed mount has one arc; {fix}", place)
    if _mixes_sets(all_arcs):
        message = f"`{' '.join(all_arcs)}` mixes standard and broadside arcs; use {_EITHER_SET}"
        return error("mixed-arcs", message, place)
    if system.tagged(Tag.BROADSIDE_PAIR) and system.arc_count == 2 and system.arcs not in _BROADSIDE_PAIRS:
        return error("bad-arcs", f"{name} has two arcs only as a broadside; give it `AP FP` or `FS AS`", place)
    may_have_gaps = system.spec.adjacent == "free" or "free-arcs" in design.catalogue.in_force
    if not may_have_gaps and not arcs.are_adjacent(all_arcs):
        make_problem = error if system.spec.adjacent == "required" else warning
        message = f"the arcs `{' '.join(all_arcs)}` are not side by side; use one unbroken run"
        return make_problem("bad-arcs", message, place)
    return None


def _unused_arcs_warning(system: Fitting) -> Problem | None:
    """Return a warning for a mount that names fewer arcs than it comes with."""
    if system.arc_count == system.paid_arcs:
        return None
    fault = f"{system.name} names {counted(system.arc_count, 'arc')}, but pays for the {system.paid_arcs} of its mount"
    return warning("unused-arcs", f"{fault}; name {system.paid_arcs} to use them all", system.place)


def _weak_arcs_fault(system: Fitting, design: Design) -> Problem | None:
    """Return any fault in a mount's weak arcs, into which it fires as the class below its own."""
    if not system.weak_arcs:
        return None
    too_many = len(system.arcs + system.weak_arcs) > max(system.spec.arcs)
    if not system.spec.weapon or system.rating < 2:
        fault = "has no lower class to fire as"
    elif extra_arc_mass(system, design.mass) is None or too_many:
        fault = "cannot have that many arcs, weak or not"
    else:
        return None
    return error("bad-arcs", f"{system.name} {fault}; remove its weak arcs", system.place)


def _no_saving_warning(system: Fitting, design: Design) -> Problem | None:
    """Return a warning for a fixed mount that is no lighter than one with a full arc."""
    catalogue = design.catalogue
    if not (system.fixed and system.arc_count == 1 and catalogue.construction["fixed_mount_saving"]):
        return None
    if price(system._replace(fixed=False), design.mass, catalogue) != price(system, design.mass, catalogue):
        return None
    return warning("no-saving", f"fixing a {system.name} saves no mass; remove `fixed` for a full arc", system.place)


def _mixes_sets(names: arcs.Arcs) -> bool:
    return len({arcs.set_of(arc) for arc in names}) > 1


def _mixed_set_faults(systems: list[Fitting]) -> Iterator[Problem]:
    """Yield an error for each mount that does not use the same set of arcs as most. A ship has only one."""
    # Fixed and all-round mounts suit either set.
    aimed = [
        system
        for system in systems
        if 0 < len(system.arcs) < len(arcs.STANDARD) and not system.fixed and not _mixes_sets(system.arcs)
    ]
    broadside = [system for system in aimed if system.is_broadside]
    standard = [system for system in aimed if not system.is_broadside]
    if len(broadside) <= len(standard):
        strays, ship_set, fault = broadside, arcs.STANDARD, "broadside arcs, and this ship uses the standard ones"
    else:
        strays, ship_set, fault = standard, arcs.BROADSIDE, "standard arcs, and this ship uses the broadside ones"
    for system in strays:
        meant = arcs.clockwise(_likely_meant(arc, ship_set) for arc in system.arcs)
        fix = f"did you mean `{arcs.format_arcs(meant)}`? Use {_EITHER_SET}"
        yield error("mixed-arcs", f"`{arcs.format_arcs(system.arcs)}` is of the {fault}; {fix}", system.place)


def _likely_meant(arc: str, ship_set: arcs.Arcs) -> str:
    """Return the arc of the ship's set with the same letters, as `FP` is for `PF`, or else the next clockwise."""
    swapped = arc[::-1]
    if swapped in ship_set:
        return swapped
    return min(ship_set, key=lambda other: (arcs.CENTRE[other] - arcs.CENTRE[arc]) % 360)
