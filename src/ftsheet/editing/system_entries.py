"""One item of a design's `systems` or `craft` as a form holds it, and that item written as a short form again."""

from collections.abc import Mapping
from itertools import islice
from typing import TypedDict

from ftsheet.construction.costs.pricing import price
from ftsheet.construction.price_list import is_rated_in_design
from ftsheet.construction.stowage.magazines import magazine_faults
from ftsheet.design.model import Design
from ftsheet.drawing.arrange import row
from ftsheet.drawing.svg import write_svg
from ftsheet.messages.english import capitalised
from ftsheet.messages.problems import InputError
from ftsheet.rules import arcs as arc_rules
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting, SystemRequest, find_rating_fault, fit
from ftsheet.rules.ratings import MAX_RATING, rating_rule
from ftsheet.sheet.pen import Pen
from ftsheet.sheet.symbols.systems import draw_system_icon

_USUAL_ARC_COUNT = 3
_LOAD_FAULTS = ("over-load", "spare-load")


class SystemChoices(TypedDict):
    """All that a player chooses about a system."""

    type: str
    count: int
    rating: int | None
    arcs: list[str]
    weak_arcs: list[str]
    flags: list[str]
    settings: dict[str, int | str]
    """Only those that are not at their defaults."""


def read_choices(fitting: Fitting, catalogue: Catalogue) -> SystemChoices:
    """Return the choices that make this fitting."""
    entry = catalogue.systems[fitting.type]
    settings: dict[str, int | str] = {}
    for key, rule in entry.get("settings", {}).items():
        value = rule["choices"][fitting.settings[key]] if "choices" in rule else fitting.settings[key]
        if value != rule["default"]:
            settings[key] = value
    common: dict[str, int | str] = {"size": fitting.size, "turret": fitting.turret, "label": fitting.label}
    settings |= {key: value for key, value in common.items() if value}
    return SystemChoices(
        type=fitting.type,
        count=fitting.number,
        rating=fitting.rating if is_rated_in_design(entry) else None,
        arcs=list(fitting.arcs) if fitting.bearing else [],
        weak_arcs=list(fitting.weak_arcs),
        flags=[*fitting.variants, "fixed"] if fitting.fixed else list(fitting.variants),
        settings=settings,
    )


def describe_fitting(fitting: Fitting, design: Design, pen: Pen) -> dict[str, object]:
    """Return what a form shows of a system: its name, icon and rule, the price of one, and what may be chosen."""
    entry = design.catalogue.systems[fitting.type]
    mass, points, steps = None, None, None
    try:
        mass, points, _ = price(fitting, design.mass or 1, design.catalogue)
        icon = write_svg(row([draw_system_icon(pen, fitting, mass=mass)]), fitting.name, is_transparent=True).decode()
        steps = _find_rating_steps(fitting, design) if is_rated_in_design(entry) else None
    except InputError:
        # A faulty house rule is reported with the design's problems.
        icon = ""
    return {
        "name": capitalised(fitting.name),
        "summary": fitting.spec.summary,
        "icon": icon,
        "mass": 0 if fitting.spec.stowed else mass,
        "points": points,
        "arc_counts": [] if fitting.spec.arcs == (6,) else list(fitting.spec.arcs),
        "rating": rating_rule(entry, fitting.variants) if is_rated_in_design(entry) else None,
        "rating_steps": steps,
        "variants": [
            {"name": name, "group": variant.get("group"), "summary": variant.get("summary", "")}
            for name, variant in entry.get("variants", {}).items()
        ],
        "settings": entry.get("settings", {}),
    }


def _find_rating_steps(fitting: Fitting, design: Design) -> dict[str, int] | None:
    """Return the `least` rating that raises no complaint and the `step` to the next, or None if there are not two.

    A magazine steps by one salvo, whose mass depends on its load.
    """

    def is_sensible(rating: int) -> bool:
        system = fitting._replace(rating=rating, number=1)
        faults = magazine_faults(design._replace(systems=(system,)))
        return not find_rating_fault(system, design.catalogue) and not any(each.code in _LOAD_FAULTS for each in faults)

    rule = rating_rule(design.catalogue.systems[fitting.type], fitting.variants)
    found = list(islice(filter(is_sensible, range(rule.get("min", 1), rule.get("max", MAX_RATING) + 1)), 2))
    return {"least": found[0], "step": found[1] - found[0]} if len(found) == 2 else None


def choose_usual_arcs(fitting: Fitting, count: int = 0) -> Fitting:
    """Return the system with arcs ahead: `count` of them, or else three if it may have three, or else its fewest."""
    counts = fitting.spec.arcs
    count = count or (_USUAL_ARC_COUNT if _USUAL_ARC_COUNT in counts else min(counts, default=0))
    return fitting._replace(arcs=arc_rules.centred_on_bow(count), arc_count=count)


def write_system(choices: SystemChoices, catalogue: Catalogue) -> str | Mapping[str, str]:
    """Return the choices as a short form, such as `2x beam-2 FP F FS`; or as a long form, if they have a label."""
    settings = dict(choices["settings"])
    label = settings.pop("label", "")
    words = [f"{choices['count']}x"] if choices["count"] != 1 else []
    words.append(choices["type"] if choices["rating"] is None else f"{choices['type']}-{choices['rating']}")
    words += [*choices["flags"], *(f"{key}={value}" for key, value in settings.items())]
    if arcs := _choose_arcs(choices, catalogue):
        words.append(arc_rules.format_arcs(arcs))
        if choices["weak_arcs"]:
            words += ["weak", *choices["weak_arcs"]]
    return {"type": " ".join(words), "label": str(label)} if label else " ".join(words)


def _choose_arcs(choices: SystemChoices, catalogue: Catalogue) -> arc_rules.Arcs:
    """Return the arcs to write. A change of class or variant may give a system a choice of arcs, or take it away."""
    chosen = arc_rules.clockwise(choices["arcs"])
    if choices["type"] not in catalogue.systems:
        return chosen
    settings = tuple((key, str(value)) for key, value in choices["settings"].items())
    request = SystemRequest(choices["type"], rating=choices["rating"], flags=tuple(choices["flags"]), settings=settings)
    try:
        fitting = fit(request, catalogue)
    except InputError:
        return chosen
    if fitting.spec.arcs in ((), (6,)):
        return ()
    return chosen or choose_usual_arcs(fitting).arcs
