"""One question has one budget of steps. What fits it is exact, and the rest is simulated within a stated margin."""

import pytest
from pytest import approx

from ftsheet.combat.odds.work import QUESTION_WORK, Work
from ftsheet.dice.odds import NEGLIGIBLE

BEAM_DIE_MEAN = 0.8


@pytest.fixture
def exact_steps(monkeypatch):
    """A list that gains each count of steps spent on exact odds. Rough passes are not in it."""
    counts, spend = [], Work.spend

    def spend_and_record(work, steps):
        spend(work, steps)
        if work.least_chance == NEGLIGIBLE:
            counts.append(steps)

    monkeypatch.setattr(Work, "spend", spend_and_record)
    return counts


def test_exact_odds_that_are_far_too_dear_are_not_begun(resolve, exact_steps):
    odds = resolve("--from continuum/nightjar --target phalon/voth --arc F -r 4 --active none")
    assert not odds["exact"] and odds["trials"] > 2000
    assert sum(exact_steps) < QUESTION_WORK / 3


def test_range_bands_share_one_budget_and_the_cheapest_are_exact(resolve, exact_steps):
    bands = resolve("--from showcase/fencer --target showcase/fencer --arc F")["bands"]
    assert sum(exact_steps) <= QUESTION_WORK
    assert bands[-1]["exact"] and not bands[0]["exact"]
    assert all(band["exact"] or band["trials"] >= 200 for band in bands)


def test_shields_that_are_compared_share_one_budget(cli, exact_steps):
    result = cli("resolve 10xB3 --armour 6,4 --shield screen-1 --shield damage-shield-6 --shield shield-projector")
    assert result.out.count("Range") == 3
    assert sum(exact_steps) <= QUESTION_WORK


@pytest.mark.parametrize(
    "line",
    [
        "200xB1 -r 5 --armour 30",
        "10xB3 -r 10 --armour 10 --hull 66 --shield pinpoint-shield",
        "10xB3 -r 10 --armour 10 --hull 66 --shield 'globular-shield-7 collapse'",
    ],
)
def test_a_large_volley_that_fits_is_exact(resolve, line):
    assert resolve(line)["exact"]


def test_a_simulation_is_within_its_margin_and_always_the_same(resolve):
    line = "300xB1 -r 5 --armour 200,100,50,50"
    odds = resolve(line)
    assert not odds["exact"]
    assert odds["mean"] == approx(300 * BEAM_DIE_MEAN, abs=2 * odds["mean_margin"])
    assert odds["mean_margin"] < 3
    assert resolve(line) == odds


def test_a_collapse_of_thousands_of_dice_is_simulated(resolve):
    odds = resolve("damage 2001 --shield '10x globular-shield-200 collapse'")
    assert odds["mean"] == approx(1 + 2000 * BEAM_DIE_MEAN, abs=2 * odds["mean_margin"])


def test_any_number_of_beams_at_a_bare_hull_is_exact(resolve):
    odds = resolve("500xB1 -r 5")
    assert odds["exact"]
    assert odds["mean"] == approx(500 * BEAM_DIE_MEAN)
