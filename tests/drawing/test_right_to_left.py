"""Hebrew and Arabic in a PDF. The expected forms are those of Unicode's charts."""

import random
import unicodedata

import pytest

from ftsheet.drawing.right_to_left import arrange_for_drawing
from ftsheet.drawing.typeface import Typeface

LION = "אריה"


@pytest.mark.parametrize(
    ("typed", "seen"),
    [
        (LION, LION[::-1]),
        (f"{LION} class", f"{LION[::-1]} class"),
        (f"INS {LION} 12", f"INS 12 {LION[::-1]}"),
        (f"{LION} (12)", f"(12) {LION[::-1]}"),
        ("Łódź (12)", "Łódź (12)"),
    ],
)
def test_the_pdf_is_given_letters_in_the_order_that_they_are_seen(typed, seen):
    assert "".join(run for _, run in Typeface().split_by_font(typed, bold=False)) == seen


def test_arabic_is_joined():
    names = [unicodedata.name(letter).removeprefix("ARABIC LETTER ") for letter in arrange_for_drawing("نجم")]
    assert names == ["MEEM FINAL FORM", "JEEM MEDIAL FORM", "NOON INITIAL FORM"]


def test_missing_letters_are_named_as_typed():
    assert Typeface().missing_letters("نجم") == set("نجم")


def test_no_mixture_of_directions_loses_a_letter():
    rng = random.Random(1)
    others = "a1 (-\u0644\u0627\u064e\u0661\u0378\u200c\u200d\u200f\u202b\u202c\u202e\u2067\u2069\U0001f680"
    for _ in range(200):
        line = "".join(rng.sample(LION + others, 12))
        assert set(arrange_for_drawing(line)) & set(LION) == set(line) & set(LION)
