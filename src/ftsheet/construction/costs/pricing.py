"""The mass and points of one system."""

import math
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Formula, Number, evaluate, evaluate_whole, half_up
from ftsheet.rules.tags import Tag


class Price(NamedTuple):
    """What a system weighs and costs."""

    mass: float
    """Whole, or for a few weapons a half."""
    points: int
    cpv: int


@lru_cache(maxsize=256)
def price(fitting: Fitting, ship_mass: int, catalogue: Catalogue) -> Price:
    """Return the price of one unit, whatever the fitting's count, on a ship of this mass."""
    mass = _mass_with_arcs(fitting, ship_mass, fitting.paid_arcs)
    if fitting.fixed or fitting.weak_arcs:
        # A weak arc adds part of what a full arc would weigh, and a fixed mount saves part of it.
        extra_arcs = len(fitting.weak_arcs) * catalogue.exact_figure("weak_arc_share")
        if fitting.fixed:
            extra_arcs -= catalogue.exact_figure("fixed_mount_saving")
        mass = math.ceil(mass + extra_arcs * (extra_arc_mass(fitting, ship_mass) or 0))
    values = {**fitting.values, "ship_mass": ship_mass, "mass": mass}
    points = _apply_formulas(fitting.spec.points, "points", values)
    cpv = evaluate_whole(fitting.spec.cpv, {**values, "points": points})
    if fitting.tagged(Tag.REBATE):
        points, cpv = -points, -cpv
    usual = Price(tidy_mass(mass), points, cpv)
    return _resize(usual, fitting.size, ship_mass, catalogue) if fitting.size and mass else usual


def extra_arc_mass(fitting: Fitting, ship_mass: int) -> Number | None:
    """Return what one more firing arc would weigh, or None if no more can be bought."""
    wider = min((count for count in fitting.spec.arcs if count > fitting.arc_count), default=None)
    if wider is None:
        return None
    added = _mass_with_arcs(fitting, ship_mass, wider) - _mass_with_arcs(fitting, ship_mass, fitting.arc_count)
    return Fraction(added, wider - fitting.arc_count)


def tidy_mass(mass: Number | float) -> float:
    """Return a whole mass as an integer, so that it prints as one, and any other as a float."""
    return int(mass) if mass == int(mass) else float(mass)


def _mass_with_arcs(fitting: Fitting, ship_mass: int, arcs: int) -> Number:
    values = {**fitting.values, "ship_mass": ship_mass, "arcs": arcs}
    if not fitting.tagged(Tag.HALF_MASS):
        return _apply_formulas(fitting.spec.mass, "mass", values)
    for formula in fitting.spec.mass:
        values["mass"] = Fraction(half_up(2 * max(0, evaluate(formula, values))), 2)
    return values["mass"]


def _apply_formulas(formulas: tuple[Formula, ...], name: str, values: dict[str, Number]) -> int:
    """Evaluate each formula in turn. Each after the first sees the last result as `name`."""
    first, *later = formulas
    result = evaluate_whole(first, values, least=1)
    for formula in later:
        result = evaluate_whole(formula, {**values, name: result}, least=1)
    return result


def _resize(usual: Price, size: str, ship_mass: int, catalogue: Catalogue) -> Price:
    """Return the price of the `mini` form, at half the mass, or of the `maxi` form, at double."""
    mass = math.ceil(usual.mass / 2 if size == "mini" else 2 * usual.mass)

    def rescale(cost: int) -> int:
        usual_rate = cost / Fraction(usual.mass)
        return half_up(mass * catalogue.exact_figure(f"{size}_rate", rate=usual_rate, ship_mass=ship_mass))

    return Price(mass, rescale(usual.points), rescale(usual.cpv))
