"""Plain arithmetic on exact fractions. Python's parser reads a formula; nothing ever executes it."""

import ast
import math
import operator
import warnings
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import TYPE_CHECKING

from ftsheet.messages.english import quote, suggestion
from ftsheet.messages.problems import InputError, Place, refuse

if TYPE_CHECKING:
    from fractions import Fraction

    Number = int | Fraction
else:
    # Most lookups need no fraction, and `fractions` is slow to import.
    Number = object

Values = Mapping[str, Number]
"""The value of each name that a formula may use."""
Formula = str | int | float
_Term = Callable[[Values], Number]
"""A formula or a part of one, compiled to a function."""

MAX_LENGTH = 300
MAX_EXPONENT = 64
_MAX_BITS = 128


class LocatedFormula(str):
    """A formula from a user's file, so that its faults can point there."""

    place: Place


class _Fault(Exception):
    """What is wrong with a formula, as the rest of a sentence that begins with that formula."""


def divide(dividend: Number, divisor: Number) -> Number:
    """Return an exact quotient, as an `int` if it is whole."""
    whole, remainder = divmod(dividend, divisor)
    if not remainder:
        return whole

    from fractions import Fraction

    return Fraction(dividend, divisor)


def read_number(text: str) -> Number:
    """Return the exact value of text such as `12` or `12.5`. Raises `ValueError` if it is not a number."""
    if text.isdecimal():
        return int(text)

    from fractions import Fraction

    return Fraction(text)


def half_up(number: Number) -> int:
    """Round to the nearest, with halves up. Python's `round` sends halves to even, and misprices ships."""
    return (2 * number + 1) // 2


def percent_of(mass: Number, percent: Number) -> int:
    """Return a share of a ship's mass, rounded once, and never below 1."""
    return max(1, (2 * mass * percent + 100) // 200)


def format_number(number: Number) -> str:
    """Return a number as a player writes it: `12`, or `4.5`."""
    return f"{float(number):g}"


def evaluate(formula: Formula, values: Values) -> Number:
    """Work out a formula exactly. Refuse one that is not arithmetic, or that has no result for these values."""
    if isinstance(formula, int):
        return formula
    try:
        work_out, _ = _compile(str(formula))
        result = work_out(values)
    except ZeroDivisionError:
        raise _formula_error(formula, "divides by zero; guard the divisor, as in `max(1, rating - 1)`") from None
    except KeyError as missing:
        raise _formula_error(formula, _describe_unknown_name(missing.args[0], values)) from None
    except _Fault as fault:
        raise _formula_error(formula, str(fault)) from None
    return int(result) if result.denominator == 1 else result


def evaluate_whole(formula: Formula, values: Values, least: int = 0) -> int:
    """Work out and round a mass, a price or a count. Refuse one below 0; raise any but 0 itself to `least`."""
    result = evaluate(formula, values)
    if result < 0:
        raise _formula_error(formula, f"comes to {result}; keep it at 0 or more, as with `max(0, ...)`")
    return max(least, half_up(result)) if result else 0


def check_formula(formula: Formula, names: Iterable[str]) -> None:
    """Refuse a formula that is not arithmetic on these names, without working it out."""
    known = list(names)
    try:
        _, used = _compile(str(formula))
        for name in used:
            if name not in known:
                raise _Fault(_describe_unknown_name(name, known))
    except _Fault as fault:
        raise _formula_error(formula, str(fault)) from None


def _formula_error(formula: Formula, cause: str) -> InputError:
    return refuse("formula", f"the formula {quote(formula)} {cause}", getattr(formula, "place", None))


def _describe_unknown_name(name: str, known: Iterable[str]) -> str:
    return f"uses {quote(name)}, which has no value here; {suggestion(name, list(known))}"


def _power(base: Number, exponent: Number) -> Number:
    if exponent.denominator != 1 or abs(exponent.numerator) > MAX_EXPONENT:
        raise _Fault(f"raises to the power {exponent}; use a whole power, at most {MAX_EXPONENT}")
    power: Number = base ** abs(exponent.numerator)
    return divide(1, power) if exponent < 0 else power


def _check_size(number: Number) -> Number:
    if max(number.numerator.bit_length(), number.denominator.bit_length()) > _MAX_BITS:
        raise _Fault("makes a huge number; use smaller figures or powers")
    return number


_OPERATORS: dict[type, Callable[[Number, Number], Number]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: divide,
    ast.Pow: _power,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_ROUNDINGS: dict[str, Callable[[Number], int]] = {"ceil": math.ceil, "floor": math.floor, "round": half_up}
_EXTREMES: dict[str, Callable[[list[Number]], Number]] = {"min": min, "max": max}
_ONLY_ARITHMETIC = "use only numbers, names, + - * / ^, comparisons, and pct, min, max, ceil, floor or round"


@cache
def _compile(text: str) -> tuple[_Term, tuple[str, ...]]:
    """Return a function that works out a formula, and the names that the formula uses."""
    if len(text) > MAX_LENGTH:
        raise _Fault(f"is too long; keep it to {MAX_LENGTH} characters")
    source = " ".join(text.replace("^", "**").replace("×", "*").replace("−", "-").replace("–", "-").split())
    names: list[str] = []
    try:
        if not all(character.isalnum() or character in "_ .,()+-*/<>=!" for character in source):
            raise SyntaxError
        # Python would print a warning of its own for text such as `2if`.
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source, mode="eval")
        term = _compile_term(tree.body, names)
        return term, tuple(names)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        fix = "write a share of the ship's mass as `pct(5)`" if "%" in text else _ONLY_ARITHMETIC
        raise _Fault(f"is not arithmetic; {fix}") from None


def _compile_term(node: ast.expr, names: list[str]) -> _Term:
    """Compile an expression, and add the names that it uses to `names`. Raise `SyntaxError` if it is not allowed."""
    match node:
        case ast.Constant(value=number) if type(number) in (int, float):
            constant = _check_size(read_number(str(number)))
            return lambda values: constant
        case ast.Name(id=name):
            names.append(name)
            return lambda values: values[name]
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            negated = _compile_term(operand, names)
            return lambda values: -negated(values)
        case ast.BinOp(left, sign, right) | ast.Compare(left, [sign], [right]) if type(sign) in _OPERATORS:
            apply, first, second = _OPERATORS[type(sign)], _compile_term(left, names), _compile_term(right, names)
            return lambda values: _check_size(apply(first(values), second(values)))
        case ast.IfExp(test, body, orelse):
            holds, then, otherwise = (_compile_term(part, names) for part in (test, body, orelse))
            return lambda values: then(values) if holds(values) else otherwise(values)
        case ast.Call(ast.Name(id="pct"), [argument], []):
            names.append("ship_mass")
            percent = _compile_term(argument, names)
            return lambda values: percent_of(values["ship_mass"], percent(values))
        case ast.Call(ast.Name(id=name), [argument], []) if name in _ROUNDINGS:
            exact = _compile_term(argument, names)
            return lambda values: _ROUNDINGS[name](exact(values))
        case ast.Call(ast.Name(id=name), [_, _, *_] as arguments, []) if name in _EXTREMES:
            terms = [_compile_term(argument, names) for argument in arguments]
            return lambda values: _EXTREMES[name]([term(values) for term in terms])
    raise SyntaxError
