"""The catalogue's prices in words, for `ftsheet catalog` and the manual."""

import re
from itertools import pairwise
from typing import NamedTuple

from ftsheet.construction.pricing import price
from ftsheet.construction.ship import Ship, house_rules_used
from ftsheet.messages.english import capitalised, counted
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting, SystemRequest, fit, rating_rule
from ftsheet.rules.formula import Formula
from ftsheet.rules.tags import Tag

SECTIONS = {
    "weapons": ("weapons", "magazines"),
    "shields": ("shields", "emitters", "void"),
    "systems": ("systems", "bays", "holds", "power", "drives", "core", "hull", "regenerative"),
    "small-craft": (),
}
"""The panels whose systems each part of a listing holds."""

_CLASSES_SHOWN = 6


class Offer(NamedTuple):
    form: str
    mass: str
    points: str


def general_name(template: str) -> str:
    """A type's name without its number: `Beam` for `Class-{rating} beam`."""
    name = re.sub(r"^\w+-\{rating\} |(,| with| for)[^,]*\{rating\}.*$", "", template)
    return capitalised(name)


def house_rule_names(ship: Ship) -> list[str]:
    known = {**ship.design.catalogue.options, **ship.design.catalogue.systems}
    return [general_name(known[rule]["name"]) if rule in known else rule for rule in house_rules_used(ship)]


def example(type_id: str, catalogue: Catalogue, rating: int | None = None, flags: tuple[str, ...] = ()) -> Fitting:
    """The smallest system of a type."""
    rule = rating_rule(
        catalogue.systems[type_id], (flag for flag in flags if flag in catalogue.systems[type_id].get("variants", ()))
    )
    if rule and rating is None:
        rating = rule.get("default", rule.get("min", 1))
    fitting = fit(SystemRequest(type_id, rating=rating, flags=flags), catalogue)
    return fitting._replace(arc_count=min(fitting.spec.arcs, default=0))


def section_of(type_id: str, catalogue: Catalogue) -> str:
    sample = example(type_id, catalogue)
    panel = sample.spec.panel
    return (
        "small-craft"
        if sample.tagged(Tag.SMALL_CRAFT)
        else next(section for section, panels in SECTIONS.items() if panel in panels)
    )


def offers(type_id: str, catalogue: Catalogue) -> list[Offer]:
    """Each class and variant that has a price of its own."""
    entry = catalogue.systems[type_id]
    rule = entry.get("rating", {})
    is_by_class = bool(rule) and not rule.get("in_play") and "arcs" in entry
    classes = range(rule.get("min", 1), min(rule.get("max", _CLASSES_SHOWN), _CLASSES_SHOWN) + 1)
    ratings: list[int | None] = [*classes] if is_by_class and classes else [None]
    if rule and not is_by_class and any("mass" in case for case in entry.get("cases", ())):
        ratings = [1, 2]
    found = [_offer(example(type_id, catalogue, rating), catalogue, rating) for rating in ratings]
    for name, variant in entry.get("variants", {}).items():
        if {"mass", "points"} & variant.keys():
            offer = _offer(example(type_id, catalogue, flags=(name,)), catalogue, None)
            found.append(offer._replace(form=re.sub(r"(?=,|$)", f" {name}", offer.form, count=1)))
    return found


def _offer(fitting: Fitting, catalogue: Catalogue, rating: int | None) -> Offer:
    rule = catalogue.systems[fitting.type].get("rating", {})
    is_open = bool(rule) and rating is None and not rule.get("in_play")
    form = fitting.type + ("-N" if is_open else f"-{rating}" if rating is not None else "")
    formulas = " ".join(map(str, (*fitting.spec.mass, *fitting.spec.points)))
    if is_open or "pct" in formulas or "ship_mass" in formulas or fitting.spec.facts or fitting.spec.armament:
        mass, points = (_worded(chain, rating) for chain in (fitting.spec.mass, fitting.spec.points))
        points = (
            points.replace("ship's mass", "slots").replace("combat mass", "slots used")
            if fitting.tagged(Tag.SMALL_CRAFT)
            else points
        )
        return Offer(form, mass, "−" * fitting.tagged(Tag.REBATE) + points)
    counts = fitting.spec.arcs or (0,)
    prices = [price(fitting._replace(arc_count=count), 1, catalogue) for count in counts]
    steps = {(b.mass - a.mass, b.points - a.points) for a, b in pairwise(prices)}
    if len(counts) > 2 and len(steps) == 1 and counts[-1] - counts[0] == len(counts) - 1:
        heavier, dearer = steps.pop()
        form = f"{form}, {counts[0]} to {counts[-1]} arcs"
        return Offer(form, f"{prices[0].mass}, +{heavier} an arc", f"{prices[0].points}, +{dearer} an arc")
    if fitting.spec.arcs:
        form += f", {' / '.join(map(str, counts))} arcs" if len(counts) > 1 else f", {counted(counts[0], 'arc')}"
    return Offer(form, " / ".join(str(p.mass) for p in prices), " / ".join(str(p.points) for p in prices))


def _worded(chain: tuple[Formula, ...], rating: int | None) -> str:
    text = ", then ".join(map(str, chain))
    if rating is not None:
        text = text.replace(f" + (rating - {rating}) * pct(5)", "")
    text = re.sub(r"pct\(([^()]*)\)", lambda m: f"{m[1]}%" if m[1].isdecimal() else f"({m[1]})%", text)
    text = re.sub(r"^max\(([^,()]+), (.*)\)$", r"\2, at least \1", text)
    text = re.sub(r"^ceil\((.*)\)$", r"\1, rounded up", text)
    text = re.sub(r"\bround\(([^()]*)\)", r"\1", text)
    return text.replace("rating", "N").replace("ship_mass", "ship's mass").replace("*", "×").replace("_", " ")
