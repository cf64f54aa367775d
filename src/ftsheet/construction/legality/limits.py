"""Checks the construction rules that a catalogue states as data, under `limits`."""

from collections.abc import Iterator, Sequence

from ftsheet.construction.costs.facts import Facts
from ftsheet.design.model import Design
from ftsheet.messages.problems import Place, Problem, error, warning
from ftsheet.rules.entries import LimitEntry
from ftsheet.rules.facts import find_facts
from ftsheet.rules.formula import Values, evaluate, format_number
from ftsheet.rules.spec import fill_template

_DESIGN_KEY_OF_FACT = {"ship_rows": "hull", "hull_boxes": "hull", "ship_layers": "armour", "count_drive": "ftl"}


def limit_faults(design: Design) -> Iterator[Problem]:
    """Yield a problem for each limit on one ship that the design exceeds."""
    for name, limit in design.catalogue.data["limits"].items():
        if not limit.get("whole_fleet"):
            yield from _check_limit(name, limit, _fact_values(limit, design), _place_to_blame(limit, design))


def fleet_limit_faults(designs: Sequence[Design], place: Place) -> Iterator[Problem]:
    """Yield a problem for each limit on a whole fleet that is exceeded. It counts the ships whose rules have it."""
    limits: dict[str, LimitEntry] = {}
    designs_under: dict[str, list[Design]] = {}
    for design in designs:
        for name, limit in design.catalogue.data["limits"].items():
            if limit.get("whole_fleet"):
                limits[name] = limit
                designs_under.setdefault(name, []).append(design)
    for name, limit in limits.items():
        ships = [_fact_values(limit, design) for design in designs_under[name]]
        totals = {fact: sum(ship[fact] for ship in ships) for fact in ships[0]}
        yield from _check_limit(name, limit, totals, place)


def _place_to_blame(limit: LimitEntry, design: Design) -> Place | None:
    """Return where the design gives the first fact that the limit's formulas use."""
    fact = next(iter(find_facts((limit["of"], limit["most"]))), "")
    if fact in _DESIGN_KEY_OF_FACT:
        return design.place_of(_DESIGN_KEY_OF_FACT[fact])
    systems = Facts(design).systems_counted_by(fact)
    return systems[-1].place if systems else design.place_of("mass")


def _fact_values(limit: LimitEntry, design: Design) -> Values:
    facts = Facts(design)
    return {"ship_mass": design.mass, **{fact: facts.value(fact) for fact in find_facts((limit["of"], limit["most"]))}}


def _check_limit(name: str, limit: LimitEntry, values: Values, place: Place | None) -> Iterator[Problem]:
    actual, most = evaluate(limit["of"], values), evaluate(limit["most"], values)
    if actual > most:
        message = fill_template(limit["message"], {"of": format_number(actual), "most": format_number(most)})
        yield warning(name, message, place) if limit.get("warning") else error(name, message, place)
