"""The rules for arcs: how many, side by side, of one set, fixed or weak."""

from collections.abc import Iterator

from ftsheet.construction.pricing import extra_arc_mass, price
from ftsheet.design.model import Design
from ftsheet.messages.english import counted, listing
from ftsheet.messages.problems import Problem, error, warning
from ftsheet.rules import arcs
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.tags import Tag

_BROADSIDES = (("FS", "AS"), ("AP", "FP"))


def mounted(design: Design, problems: list[Problem]) -> Design:
    """The design with every mount pointing somewhere, and without those whose arcs cannot even be counted."""
    systems = []
    for system in design.systems:
        if system.spec.arcs and not system.arc_count:
            example = arcs.spelt(arcs.centred_on_bow(system.spec.arcs[0]))
            message = f"{system.name} needs its arcs, as it comes with {_counts(system)}; add them, such as `{example}`"
            problems.append(error("missing-arcs", message, system.place))
            design = design._replace(whole=False)
            continue
        if system.arc_count and not system.arcs:
            system = system._replace(arcs=arcs.centred_on_bow(system.arc_count))
            message = f"{system.name} names no arcs, so it is drawn on `{arcs.spelt(system.arcs)}`; name them"
            problems.append(warning("unnamed-arcs", message, system.place))
        problems += _mount_faults(system, design) if system.arcs else ()
        systems.append(system)
    problems += _mixed_sets(systems)
    return design._replace(systems=tuple(systems))


def _counts(system: Fitting) -> str:
    allowed = system.spec.arcs
    if len(allowed) > 2 and allowed == tuple(range(allowed[0], allowed[-1] + 1)):
        return f"{allowed[0]} to {allowed[-1]} arcs"
    return counted(allowed[0], "arc") if len(allowed) == 1 else f"{listing(allowed, 'or')} arcs"


def _mount_faults(system: Fitting, design: Design) -> Iterator[Problem]:
    name, place, every = system.name, system.place, system.arcs + system.weak_arcs
    is_free = system.spec.adjacent == "free" or "free-arcs" in design.catalogue.in_force
    if system.arc_count not in system.spec.arcs:
        yield error(
            "bad-arcs", f"{name} cannot have {counted(system.arc_count, 'arc')}; give it {_counts(system)}", place
        )
    elif system.fixed and system.arc_count != 1:
        fix = "name one arc" if 1 in system.spec.arcs else f"{name} has {_counts(system)}, so remove `fixed`"
        yield error("bad-arcs", f"a fixed mount has one arc; {fix}", place)
    elif len({arcs.set_of(arc) for arc in every}) > 1:
        message = f"`{' '.join(every)}` mixes standard and broadside arcs; use {_both_sets()}"
        yield error("mixed-arcs", message, place)
    elif system.tagged(Tag.BROADSIDE_PAIR) and system.arc_count == 2 and system.arcs not in _BROADSIDES:
        yield error("bad-arcs", f"{name} has two arcs only as a broadside; give it `AP FP` or `FS AS`", place)
    elif not is_free and not arcs.are_adjacent(every):
        fault = error if system.spec.adjacent == "required" else warning
        yield fault("bad-arcs", f"the arcs `{' '.join(every)}` are not side by side; use one unbroken run", place)
    if system.weak_arcs:
        if not system.spec.weapon or system.rating < 2:
            yield error("bad-arcs", f"{name} has no lower class to fire as; remove its weak arcs", place)
        elif extra_arc_mass(system, design.mass) is None or len(every) > max(system.spec.arcs):
            yield error("bad-arcs", f"{name} cannot have that many arcs, weak or not; remove its weak arcs", place)
    if system.fixed and system.arc_count == 1 and design.catalogue.construction["fixed_mount_saving"]:
        usual, fixed = (price(system._replace(fixed=f), design.mass, design.catalogue) for f in (False, True))
        if usual == fixed:
            yield warning("no-saving", f"fixing a {name} saves no mass; remove `fixed` for a full arc", place)


def _both_sets() -> str:
    return f"only `{' '.join(arcs.STANDARD)}` or only `{' '.join(arcs.BROADSIDE)}`"


def _mixed_sets(systems: list[Fitting]) -> Iterator[Problem]:
    """A ship uses one set of arcs. Fixed and all-round mounts suit either."""
    aimed = [s for s in systems if 0 < len(s.arcs) < 6 and not s.fixed and len(set(map(arcs.set_of, s.arcs))) == 1]
    broadside = [system for system in aimed if system.is_broadside]
    standard = [system for system in aimed if not system.is_broadside]
    strays, ring = (broadside, arcs.STANDARD) if len(broadside) <= len(standard) else (standard, arcs.BROADSIDE)
    for system in strays:
        meant = arcs.clockwise(_counterpart(arc, ring) for arc in system.arcs)
        kinds = ("standard", "broadside") if ring == arcs.BROADSIDE else ("broadside", "standard")
        message = f"`{arcs.spelt(system.arcs)}` is of the {kinds[0]} arcs, and this ship uses the {kinds[1]} ones"
        yield error("mixed-arcs", f"{message}; did you mean `{arcs.spelt(meant)}`? Use {_both_sets()}", system.place)


def _counterpart(arc: str, ring: arcs.Arcs) -> str:
    """`PF` is most likely a slip for `FP`; otherwise the next arc clockwise will do."""
    return (
        arc[::-1] if arc[::-1] in ring else min(ring, key=lambda other: (arcs.CENTRE[other] - arcs.CENTRE[arc]) % 360)
    )
