"""The construction rules that a catalogue states as data, under `limits`."""

from collections.abc import Iterator

from ftsheet.construction.facts import Facts
from ftsheet.design.model import Design
from ftsheet.rules.facts import facts_in
from ftsheet.rules.formula import evaluate
from ftsheet.rules.spec import fill
from ftsheet.source.problems import Problem, error, warning

_KEYS = {"ship_rows": "hull", "hull_boxes": "hull", "ship_layers": "armour"}


def limit_faults(design: Design) -> Iterator[Problem]:
    facts = Facts(design)
    for name, limit in design.catalogue.data["limits"].items():
        names = facts_in((limit["of"], limit["most"]))
        values = {"ship_mass": design.mass, **{fact: facts.value(fact) for fact in names}}
        figures = {key: evaluate(limit[key], values) for key in ("of", "most")}
        if figures["of"] > figures["most"]:
            systems = facts.systems_in(names[0]) if names else []
            place = systems[-1].place if systems else design.place_of(_KEYS.get(names[0], "mass") if names else "mass")
            message = fill(limit["message"], {key: f"{float(figure):g}" for key, figure in figures.items()})
            yield (warning if limit.get("warning") else error)(name, message, place)
