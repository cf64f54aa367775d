"""The catalogue's prices in words, for `ftsheet catalog` and the manual."""

import re
from itertools import pairwise
from typing import NamedTuple

from ftsheet.construction.costs.pricing import price
from ftsheet.construction.ship import Ship, house_rules_used
from ftsheet.messages.english import counted
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.entries import SystemEntry
from ftsheet.rules.fitting import Fitting, SystemRequest, fit
from ftsheet.rules.formula import Formula
from ftsheet.rules.ratings import rating_rule
from ftsheet.rules.spec import general_name
from ftsheet.rules.tags import Tag

SECTIONS = {
    "weapons": ("weapons", "magazines"),
    "shields": ("shields", "emitters", "void"),
    "systems": ("systems", "bays", "holds", "power", "drives", "core", "hull", "regenerative"),
    "small-craft": (),
}
"""Each section of the list, with the panels of a sheet whose systems it holds."""

_CLASSES_SHOWN = 6
_LONGEST_FORMULA_REPEATED = 60


class Offer(NamedTuple):
    """One row of the price list: a form of a system, with its mass and points as figures or as formulas in words."""

    form: str
    mass: str
    points: str


def house_rule_names(ship: Ship) -> list[str]:
    """Return the house rules that a ship uses, by their names in the catalogue where they have them."""
    known = {**ship.design.catalogue.options, **ship.design.catalogue.systems}
    return [general_name(known[rule]["name"]) if rule in known else rule for rule in house_rules_used(ship)]


def example(type_id: str, catalogue: Catalogue, rating: int | None = None, flags: tuple[str, ...] = ()) -> Fitting:
    """Return one system of a type, with its fewest arcs, and with its smallest rating unless one is given."""
    entry = catalogue.systems[type_id]
    rule = rating_rule(entry, (flag for flag in flags if flag in entry.get("variants", ())))
    if rule and rating is None:
        rating = rule.get("default", rule.get("min", 1))
    fitting = fit(SystemRequest(type_id, rating=rating, flags=flags), catalogue)
    return fitting._replace(arc_count=min(fitting.spec.arcs, default=0))


def section_of(type_id: str, catalogue: Catalogue) -> str:
    """Return the one of `SECTIONS` that lists a type."""
    sample = example(type_id, catalogue)
    if sample.tagged(Tag.SMALL_CRAFT):
        return "small-craft"
    return next(section for section, panels in SECTIONS.items() if sample.spec.panel in panels)


def is_rated_in_design(entry: SystemEntry) -> bool:
    """Return whether a design writes a number after this type, as it does in `beam-2`."""
    rule = entry.get("rating", {})
    return bool(rule) and not rule.get("in_play")


def offers(type_id: str, catalogue: Catalogue) -> list[Offer]:
    """Return a row for each class and variant of a type that has a price of its own."""
    entry = catalogue.systems[type_id]
    found = [_offer(example(type_id, catalogue, rating), catalogue, rating) for rating in _ratings_to_list(entry)]
    for name, variant in entry.get("variants", {}).items():
        if "mass" in variant or "points" in variant:
            offer = _offer(example(type_id, catalogue, flags=(name,)), catalogue, None, name)
            found.append(_shorten(offer, found[0]))
    return found


def _shorten(offer: Offer, plain: Offer) -> Offer:
    """Return a variant's row without repeating a long formula from the row of the plain system."""
    same_start = f"{plain.points}, then points"
    if len(plain.points) > _LONGEST_FORMULA_REPEATED and offer.points.startswith(same_start):
        return offer._replace(points=f"as `{plain.form}`{offer.points.removeprefix(same_start)}")
    return offer


def _ratings_to_list(entry: SystemEntry) -> list[int | None]:
    """Return the ratings that get a row each. None is one row for any rating."""
    rule = entry.get("rating", {})
    if is_rated_in_design(entry) and "arcs" in entry:
        highest = min(rule.get("max", _CLASSES_SHOWN), _CLASSES_SHOWN)
        return [*range(rule.get("min", 1), highest + 1)] or [None]
    if rule and any("mass" in case for case in entry.get("cases", ())):
        return [1, 2]
    return [None]


def _offer(fitting: Fitting, catalogue: Catalogue, rating: int | None, variant: str = "") -> Offer:
    is_for_any_rating = rating is None and is_rated_in_design(catalogue.systems[fitting.type])
    form = fitting.type
    if is_for_any_rating:
        form += "-N"
    elif rating is not None:
        form += f"-{rating}"
    if variant:
        form += f" {variant}"
    if is_for_any_rating or _price_depends_on_ship(fitting):
        return _offer_as_formulas(form, fitting, rating)
    return _offer_as_figures(form, fitting, catalogue)


def _price_depends_on_ship(fitting: Fitting) -> bool:
    formulas = " ".join(map(str, (*fitting.spec.mass, *fitting.spec.points)))
    return "pct" in formulas or "ship_mass" in formulas or bool(fitting.spec.facts or fitting.spec.armament)


def _offer_as_formulas(form: str, fitting: Fitting, rating: int | None) -> Offer:
    points = _formulas_in_words(fitting.spec.points, rating)
    if fitting.tagged(Tag.SMALL_CRAFT):
        points = points.replace("ship's mass", "slots").replace("combat mass", "slots used")
    if fitting.tagged(Tag.REBATE):
        points = f"−{points}"
    return Offer(form, _formulas_in_words(fitting.spec.mass, rating), points)


def _offer_as_figures(form: str, fitting: Fitting, catalogue: Catalogue) -> Offer:
    """Return a row with the price for each number of arcs, or with the price of each further arc if that is even."""
    counts = fitting.spec.arcs or (0,)
    prices = [price(fitting._replace(arc_count=count), 1, catalogue) for count in counts]
    steps = {(wider.mass - each.mass, wider.points - each.points) for each, wider in pairwise(prices)}
    are_consecutive = counts[-1] - counts[0] == len(counts) - 1
    if len(counts) > 2 and are_consecutive and len(steps) == 1:
        mass_step, points_step = steps.pop()
        return Offer(
            f"{form}, {counts[0]} to {counts[-1]} arcs",
            f"{prices[0].mass}, +{mass_step} an arc",
            f"{prices[0].points}, +{points_step} an arc",
        )
    if fitting.spec.arcs:
        form += f", {' / '.join(map(str, counts))} arcs" if len(counts) > 1 else f", {counted(counts[0], 'arc')}"
    return Offer(form, " / ".join(str(each.mass) for each in prices), " / ".join(str(each.points) for each in prices))


def _formulas_in_words(formulas: tuple[Formula, ...], rating: int | None) -> str:
    """Return a chain of formulas as a player would read it: `5%, at least 3` for `max(3, pct(5))`."""
    text = ", then ".join(map(str, formulas))
    if rating is not None:
        # At this rating the term is zero.
        text = text.replace(f" + (rating - {rating}) * pct(5)", "")
    text = re.sub(r"pct\((\d+)\)", r"\1%", text)
    text = re.sub(r"pct\(([^()]*)\)", r"(\1)%", text)
    text = re.sub(r"^max\(([^,()]+), (.*)\)$", r"\2, at least \1", text)
    text = re.sub(r"^ceil\((.*)\)$", r"\1, rounded up", text)
    text = re.sub(r"\bround\(([^()]*)\)", r"\1", text)
    return text.replace("rating", "N").replace("ship_mass", "ship's mass").replace("*", "×").replace("_", " ")
