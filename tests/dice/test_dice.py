from collections import Counter

import pytest
from pytest import approx

from ftsheet.dice import odds
from ftsheet.dice.rolling import DiceError, DieRequest, EnteredDice, RandomDice, face_runs

DIE = DieRequest("a die")


def test_a_rule_that_is_played_every_way_gives_its_odds():
    two_dice = odds.outcomes(lambda dice: sum(dice.roll_all([DIE, DIE])))
    assert two_dice == approx({total: (6 - abs(total - 7)) / 36 for total in range(2, 13)})
    assert two_dice == approx(odds.total_of([odds.outcomes(lambda dice: dice.roll(DIE))] * 2))
    assert (odds.mean(two_dice), odds.likely_span(two_dice)) == (approx(7), (4, 10))


def test_rolled_dice_are_fair():
    counts = Counter(RandomDice(1).roll_all([DIE] * 60_000))
    assert [counts[face] for face in range(1, 7)] == approx([10_000] * 6, abs=400)


def test_entered_dice_must_be_just_enough():
    with pytest.raises(DiceError, match="roll 2 more dice, for a die"):
        EnteredDice([1]).roll_all([DIE] * 3)
    dice = EnteredDice([1], more=lambda wanted: [2, 3])
    assert dice.roll_all([DIE] * 2) == [1, 2]
    with pytest.raises(DiceError, match="takes 2 of the 3"):
        dice.finish()


def test_like_faces_are_told_together():
    assert face_runs(DieRequest("beam", ("", "", "", "1", "1", "2"))) == [("4–5", "1"), ("6", "2")]
