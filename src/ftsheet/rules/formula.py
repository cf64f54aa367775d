"""Plain arithmetic on exact fractions. Python's parser reads a formula; nothing ever executes it."""

import ast
import math
import operator
import warnings
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import cache
from typing import Any

from ftsheet.messages.english import quote, suggestion
from ftsheet.messages.problems import Place, refuse

Number = int | Fraction
Values = Mapping[str, Number]
Formula = str | int | float
_Term = Callable[[Values], Number]

MAX_LENGTH = 300
MAX_EXPONENT = 64
_MAX_BITS = 128


class LocatedFormula(str):
    """A formula from a user's file, so that its faults can point there."""

    place: Place


class _Fault(Exception):
    pass


def half_up(number: Number) -> int:
    """Round to the nearest, with halves up. Python's `round` sends halves to even, and misprices ships."""
    return (2 * number + 1) // 2


def percent_of(mass: Number, percent: Number) -> int:
    """A share of a ship's mass: rounded once, and never below 1."""
    return max(1, (2 * mass * percent + 100) // 200)


def evaluate(formula: Formula, values: Values) -> Number:
    if isinstance(formula, int):
        return formula
    try:
        result = _compile(str(formula))[0](values)
    except ZeroDivisionError:
        raise _refusal(formula, "divides by zero; guard the divisor, as in `max(1, rating - 1)`") from None
    except KeyError as missing:
        raise _refusal(formula, _unknown_name(missing.args[0], values)) from None
    except _Fault as fault:
        raise _refusal(formula, str(fault)) from None
    return int(result) if result.denominator == 1 else result


def evaluate_whole(formula: Formula, values: Values, least: int = 0) -> int:
    """A mass, a price or a count: rounded, and refused if it is below zero. Only zero comes to less than `least`."""
    result = evaluate(formula, values)
    if result < 0:
        raise _refusal(formula, f"comes to {result}; keep it at 0 or more, as with `max(0, ...)`")
    return max(least, half_up(result)) if result else 0


def check_formula(formula: Formula, names: Iterable[str]) -> None:
    """Refuse a formula that is not arithmetic on these names, without working it out."""
    known = list(names)
    try:
        for name in _compile(str(formula))[1]:
            if name not in known:
                raise _Fault(_unknown_name(name, known))
    except _Fault as fault:
        raise _refusal(formula, str(fault)) from None


def _refusal(formula: Formula, cause: str) -> Exception:
    return refuse("formula", f"the formula {quote(formula)} {cause}", getattr(formula, "place", None))


def _unknown_name(name: str, known: Iterable[str]) -> str:
    return f"uses {quote(name)}, which has no value here; {suggestion(name, list(known))}"


def _power(base: Number, exponent: Number) -> Number:
    if exponent.denominator != 1 or abs(exponent.numerator) > MAX_EXPONENT:
        raise _Fault(f"raises to the power {exponent}; use a whole power, at most {MAX_EXPONENT}")
    return Fraction(base) ** int(exponent)


def _bounded(number: Number) -> Number:
    if max(number.numerator.bit_length(), number.denominator.bit_length()) > _MAX_BITS:
        raise _Fault("makes a huge number; use smaller figures or powers")
    return number


_OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: Fraction,
    ast.Pow: _power,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_ROUNDINGS: dict[str, Callable[[Any], int]] = {"ceil": math.ceil, "floor": math.floor, "round": half_up}
_EXTREMES: dict[str, Callable[[Any], Any]] = {"min": min, "max": max}
_ONLY_ARITHMETIC = "use only numbers, names, + - * / ^, comparisons, and pct, min, max, ceil, floor or round"


@cache
def _compile(text: str) -> tuple[_Term, tuple[str, ...]]:
    if len(text) > MAX_LENGTH:
        raise _Fault(f"is too long; keep it to {MAX_LENGTH} characters")
    spelt = " ".join(text.replace("^", "**").replace("×", "*").replace("−", "-").replace("–", "-").split())
    names: list[str] = []
    try:
        if not all(character.isalnum() or character in "_ .,()+-*/<>=!" for character in spelt):
            raise SyntaxError
        # Python would warn of `2if`, on its own account and past our messages.
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(spelt, mode="eval")
        return _term(tree.body, names), tuple(names)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        fix = "write a share of the ship's mass as `pct(5)`" if "%" in text else _ONLY_ARITHMETIC
        raise _Fault(f"is not arithmetic; {fix}") from None


def _term(node: ast.expr, names: list[str]) -> _Term:
    match node:
        case ast.Constant(value=number) if type(number) in (int, float):
            constant = _bounded(number if isinstance(number, int) else Fraction(str(number)))
            return lambda values: constant
        case ast.Name(id=name):
            names.append(name)
            return lambda values: values[name]
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            negated = _term(operand, names)
            return lambda values: -negated(values)
        case ast.BinOp(left, sign, right) | ast.Compare(left, [sign], [right]) if type(sign) in _OPERATORS:
            apply, first, second = _OPERATORS[type(sign)], _term(left, names), _term(right, names)
            return lambda values: _bounded(apply(first(values), second(values)))
        case ast.IfExp(test, body, orelse):
            holds, then, otherwise = (_term(part, names) for part in (test, body, orelse))
            return lambda values: then(values) if holds(values) else otherwise(values)
        case ast.Call(ast.Name(id="pct"), [argument], []):
            names.append("ship_mass")
            percent = _term(argument, names)
            return lambda values: percent_of(values["ship_mass"], percent(values))
        case ast.Call(ast.Name(id=name), [argument], []) if name in _ROUNDINGS:
            exact = _term(argument, names)
            return lambda values: _ROUNDINGS[name](exact(values))
        case ast.Call(ast.Name(id=name), [_, _, *_] as arguments, []) if name in _EXTREMES:
            terms = [_term(argument, names) for argument in arguments]
            return lambda values: _EXTREMES[name]([term(values) for term in terms])
    raise SyntaxError
