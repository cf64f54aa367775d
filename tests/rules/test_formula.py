from fractions import Fraction

import pytest

from ftsheet.messages.problems import InputError
from ftsheet.rules.formula import evaluate, evaluate_whole

VALUES = {"ship_mass": 250, "rating": 3}


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("2 ^ (rating - 1) + 1", 5),
        ("1 / 3 + 1 / 6", Fraction(1, 2)),
        ("0.1 * 3", Fraction(3, 10)),
        ("pct(5)", 13),
        ("pct(0.1)", 1),
        ("round(2.5) + round(3.5)", 7),
        ("max(1, min(rating, 2), 0)", 2),
        ("ceil(1.1) + floor(1.9)", 3),
        ("7 if rating >= 3 else 1 / 0", 7),
    ],
)
def test_arithmetic_is_exact(formula, value):
    assert evaluate(formula, VALUES) == value


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("1 / (rating - 3)", "divides by zero"),
        ("0 ^ -1", "divides by zero"),
        ("9 ^ 9 ^ 9", "power"),
        ("(9 ^ 64) ^ 64", "huge"),
        ("2 ^ 0.5", "whole power"),
        ("1e999", "not arithmetic"),
        ("5%", "pct(5)"),
        ("ratng", "did you mean `rating`?"),
        ("1 - rating", "0 or more"),
        ("open(rating)", "not arithmetic"),
        ("rating.real", "not arithmetic"),
        ("'a' * 3", "not arithmetic"),
        ("True", "not arithmetic"),
        ("(" * 140 + "1", "not arithmetic"),
        ("1 + " * 200 + "1", "too long"),
    ],
)
def test_anything_else_is_refused(formula, words):
    with pytest.raises(InputError, match="formula") as failure:
        evaluate_whole(formula, VALUES)
    assert words in str(failure.value)
