"""The mass and points of one system."""

import math
from fractions import Fraction
from typing import NamedTuple

from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Formula, Number, evaluate, evaluate_whole, half_up
from ftsheet.rules.tags import Tag


class Price(NamedTuple):
    mass: float
    """Whole, or for a few weapons a half."""
    points: int
    cpv: int


def price(fitting: Fitting, ship_mass: int, catalogue: Catalogue) -> Price:
    """For one unit, whatever the fitting's count."""
    mass: Number = _mass(fitting, ship_mass, fitting.arc_count)
    if fitting.fixed or fitting.weak_arcs:
        share = len(fitting.weak_arcs) * catalogue.exact_figure("weak_arc_share")
        share -= fitting.fixed * catalogue.exact_figure("fixed_mount_saving")
        mass = math.ceil(mass + share * (extra_arc_mass(fitting, ship_mass) or 0))
    values = {**fitting.values, "ship_mass": ship_mass, "mass": mass}
    points = _in_turn(fitting.spec.points, "points", values)
    cpv = evaluate_whole(fitting.spec.cpv, {**values, "points": points})
    usual = Price(plain(mass), -points, -cpv) if fitting.tagged(Tag.REBATE) else Price(plain(mass), points, cpv)
    return _resized(usual, fitting.size, ship_mass, catalogue) if fitting.size and mass else usual


def extra_arc_mass(fitting: Fitting, ship_mass: int) -> Number | None:
    """What one more arc would weigh, or None if no more can be bought."""
    wider = [count for count in fitting.spec.arcs if count > fitting.arc_count]
    if not wider:
        return None
    added = _mass(fitting, ship_mass, min(wider)) - _mass(fitting, ship_mass, fitting.arc_count)
    return Fraction(added, min(wider) - fitting.arc_count)


def plain(mass: Number | float) -> float:
    """A whole mass as an integer, so that it prints as one."""
    return int(mass) if mass == int(mass) else float(mass)


def _mass(fitting: Fitting, ship_mass: int, arcs: int) -> Number:
    values = {**fitting.values, "ship_mass": ship_mass, "arcs": arcs}
    if not fitting.tagged(Tag.HALF_MASS):
        return _in_turn(fitting.spec.mass, "mass", values)
    for formula in fitting.spec.mass:
        values["mass"] = Fraction(half_up(2 * max(0, evaluate(formula, values))), 2)
    return values["mass"]


def _in_turn(formulas: tuple[Formula, ...], name: str, values: dict[str, Number]) -> int:
    result = evaluate_whole(formulas[0], values, least=1)
    for formula in formulas[1:]:
        result = evaluate_whole(formula, {**values, name: result}, least=1)
    return result


def _resized(usual: Price, size: str, ship_mass: int, catalogue: Catalogue) -> Price:
    mass = math.ceil(usual.mass / 2 if size == "mini" else 2 * usual.mass)
    points, cpv = (
        half_up(mass * catalogue.exact_figure(f"{size}_rate", rate=cost / Fraction(usual.mass), ship_mass=ship_mass))
        for cost in (usual.points, usual.cpv)
    )
    return Price(mass, points, cpv)
