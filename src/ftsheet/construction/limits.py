"""The construction rules that a catalogue states as data, under `limits`."""

from collections.abc import Iterator, Sequence

from ftsheet.construction.facts import Facts
from ftsheet.design.model import Design
from ftsheet.messages.problems import Place, Problem, error, warning
from ftsheet.rules.entries import LimitEntry
from ftsheet.rules.facts import facts_in
from ftsheet.rules.formula import Values, evaluate
from ftsheet.rules.spec import fill

_KEYS = {"ship_rows": "hull", "hull_boxes": "hull", "ship_layers": "armour", "count_drive": "ftl"}


def limit_faults(design: Design) -> Iterator[Problem]:
    facts = Facts(design)
    for name, limit in design.catalogue.data["limits"].items():
        if not limit.get("whole_fleet"):
            first = next(iter(facts_in((limit["of"], limit["most"]))), "")
            systems = [] if first in _KEYS else facts.systems_in(first)
            place = systems[-1].place if systems else design.place_of(_KEYS.get(first, "mass"))
            yield from _faults(name, limit, _values(limit, design), place)


def fleet_limit_faults(designs: Sequence[Design], place: Place) -> Iterator[Problem]:
    """A limit on a whole fleet counts the ships whose rules have it."""
    each = [
        (name, limit, d)
        for d in designs
        for name, limit in d.catalogue.data["limits"].items()
        if limit.get("whole_fleet")
    ]
    for name, limit in {name: limit for name, limit, _ in each}.items():
        ships = [_values(limit, design) for its_name, _, design in each if its_name == name]
        yield from _faults(name, limit, {fact: sum(ship[fact] for ship in ships) for fact in ships[0]}, place)


def _values(limit: LimitEntry, design: Design) -> Values:
    facts = Facts(design)
    return {"ship_mass": design.mass, **{fact: facts.value(fact) for fact in facts_in((limit["of"], limit["most"]))}}


def _faults(name: str, limit: LimitEntry, values: Values, place: Place | None) -> Iterator[Problem]:
    figures = {"of": evaluate(limit["of"], values), "most": evaluate(limit["most"], values)}
    if figures["of"] > figures["most"]:
        message = fill(limit["message"], {key: f"{float(figure):g}" for key, figure in figures.items()})
        yield (warning if limit.get("warning") else error)(name, message, place)
