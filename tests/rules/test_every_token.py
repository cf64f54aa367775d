"""Whatever is added to, repeated in or moved about a short form shows in the result, or is reported."""

import random
import re
from collections import Counter

import pytest

from ftsheet.messages.problems import InputError
from ftsheet.rules.catalogue import edition
from ftsheet.rules.fitting import fit
from ftsheet.rules.short_form import parse_short_form
from tests.support.tokens import mutate

ARCS = ("F", "FP", "FS", "AP", "AS")
VALID = [
    "2x beam 2 FP F FS",
    "class 3 beam F fixed",
    "beam 4 F weak FP FS",
    "3 pds mini",
    "smr FP F FS er x2",
    "screen level 2",
    "2x fighters heavy fast",
    "cargo mass 4",
    "damage-shield 4 points",
    "k-gun 3 F label=Bow",
    "firecon",
]
EXTRA = [
    *("2", "3", "4", "(2)", "(3)", ":2", ":3", "*2", "*3", "x2", "x3", "count=3"),
    *ARCS,
    *("weak", "fixed", "mini", "er", "heavy", "label=Bow", "pds", "beam", "zap"),
    *("class", "level", "mass", "points", "boxes", "round", "groups", "arc", "*", "°"),
]
# The words that may describe each type without choosing anything, once each.
DESCRIBES = {
    "beam": {"class", "level"},
    "k-gun": {"class", "level"},
    "screen": {"class", "level"},
    "cargo": {"mass"},
    "damage-shield": {"points"},
    "fighters": {"groups"},
}


def list_tokens_shown(request, fitting):
    """Return the tokens that a result bears out, each as often as it does."""
    shown = [fitting.type, *fitting.arcs, *fitting.weak_arcs, *fitting.variants, fitting.size, f"label={fitting.label}"]
    shown += DESCRIBES.get(fitting.type, ())
    if request.is_number_given:
        shown.append(str(fitting.number))
    if request.rating is not None:
        shown.append(str(fitting.rating))
    if request.arc_count:
        shown.append(str(fitting.arc_count))
    if request.arcs or request.weak_arcs or request.arc_count:
        shown += ["arc", *set(request.arcs) - set(fitting.arcs)]
    if fitting.fixed:
        shown.append("fixed")
    if fitting.weak_arcs:
        shown.append("weak")
    return Counter(shown)


def list_tokens_typed(tokens):
    """Return the tokens with each number bare. A `*` beside a number is its times sign, and `count=` may agree."""
    text = re.sub(r"\* (?=\d)|(?<=^\d) \*", " ", " ".join(tokens))
    numbers = re.findall(r"\d+", text.replace("count=3", ""))
    if "count=3" in text and "3" not in numbers:
        numbers.append("3")
    return Counter([*numbers, *(token for token in text.split() if not re.search(r"\d", token))])


@pytest.mark.parametrize("valid", VALID)
def test_every_token_is_in_the_result_or_in_a_message(valid):
    chance, accepted = random.Random(valid), 0
    assert not parse_short_form(valid, edition()).warnings
    for _ in range(300):
        tokens = mutate(valid.split(), EXTRA, chance)
        try:
            request = parse_short_form(" ".join(tokens), edition())
            fitting = fit(request, edition())
        except InputError:
            continue
        accepted += 1
        # Each message also quotes the whole text, which must not count as naming a token.
        said = " ".join(problem.message.replace(f"`{' '.join(tokens)}`", "") for problem in request.warnings)
        lost = list_tokens_typed(tokens) - list_tokens_shown(request, fitting)
        assert [token for token in lost if token not in "".join(re.findall("`.*?`", said))] == [], tokens
    assert accepted > 40
