"""Rolled dice, entered dice and exact odds agree, for every weapon against every defence."""

import math
import random
from functools import cache

import pytest
from pytest import approx

from ftsheet.combat.attack.engagement import Engagement
from ftsheet.combat.attack.rolled import roll_fire
from ftsheet.combat.fire.battery import battery_for
from ftsheet.combat.fire.questions import FireQuestion, TargetQuestion
from ftsheet.combat.fire.ship_source import ShipSource
from ftsheet.combat.fire.targets import only_target, targets_against
from ftsheet.combat.fire.volley import volley_at
from ftsheet.combat.odds.exact import ExactFire
from ftsheet.combat.odds.fire_odds import fire_odds
from ftsheet.combat.odds.summary import summarise
from ftsheet.combat.odds.work import Work
from ftsheet.combat.weapons.fittings import settings_to_choose
from ftsheet.construction.price_list import example
from ftsheet.dice import odds
from ftsheet.dice.rolling import EnteredDice, RandomDice
from ftsheet.rules.catalogue import EDITIONS, edition


def forms(rules, wanted):
    """Every type and variant of which `wanted` holds, as a short form."""
    catalogue, found = edition(rules), []
    for name, entry in catalogue.systems.items():
        rule = entry.get("rating")
        rating = (
            None if not rule else 13 if name == "meteor-swarm" else max(rule.get("min", 1), min(3, rule.get("max", 3)))
        )
        for flags in [(), *((variant,) for variant in entry.get("variants", ()))]:
            sample = example(name, catalogue, rating, flags)
            if wanted(sample) and not settings_to_choose(sample, catalogue):
                found.append(" ".join([name if rating is None else f"{name}-{rating}", *flags]))
    return found


@cache
def weapons_of(rules):
    return forms(rules, lambda sample: sample.spec.weapon)


@cache
def defences_of(rules):
    return ["", *forms(rules, lambda s: (s.spec.shield or s.spec.panel == "void") and not s.spec.arcs)]


def prepare(fire, target, ships):
    return battery_for(fire, target, ships), targets_against(fire, target, ships)


def engagement_for(chooser, rules, weapons, defence):
    target = TargetQuestion(
        armour=chooser.choice([(), (2,), (3, 2, 1)]),
        hull=chooser.choice([None, 5, 12]),
        shields=[defence] * bool(defence) * chooser.choice([1, 1, 2]),
        area_absorbed=2,
        target_speed=13,
        target_mass=60,
        pds=chooser.choice([0, 0, 2]),
    )
    battery, targets = prepare(
        FireQuestion(weapons), target, ShipSource(rules, chooser.choice([(), ("fighter-morale",)]))
    )
    volleys = [volley_at(battery, distance, only_target(targets)) for distance in (chooser.choice([7, 13]), 6, 3)]
    return next((volley for volley in volleys if volley.weapons), volleys[0]).engagement


def figures_of(odds):
    return odds.hull_mean, odds.absorbed_mean, odds.p_destroyed, odds.p_threshold


def plain_odds(engagement):
    return summarise(engagement, ExactFire(engagement, Work(10**9), shortcut=False).fire())


def assert_readers_agree(engagement, seed, trials):
    # Not through `fire_odds`, which would first make rough passes to see whether the work fits its budget.
    exact = summarise(engagement, ExactFire(engagement, Work(10**9, least_chance=1e-8)).fire())
    assert sum(exact.damage.values()) == approx(1)
    dice, outcomes = RandomDice(seed), []
    for trial in range(trials):
        outcome = roll_fire(engagement, dice)
        assert exact.damage.get(outcome.damage, 0) > 0
        assert min(*outcome.after.void, *outcome.after.armour, outcome.after.absorbed, 0) == 0
        if trial < 5:
            entered = EnteredDice([roll.face for roll in dice.log])
            assert roll_fire(engagement, entered) == outcome
            entered.finish()
        outcomes.append(outcome)
        dice.log.clear()
    mean = odds.mean(exact.damage)
    spread = math.sqrt(sum(p * (damage - mean) ** 2 for damage, p in exact.damage.items()) / trials)
    assert sum(outcome.damage for outcome in outcomes) / trials == approx(mean, abs=5 * spread + 8 / trials)
    for chance, happened in [
        (exact.p_destroyed, lambda o: o.destroyed),
        (exact.p_threshold, lambda o: bool(o.checks) and not o.destroyed),
    ]:
        margin = 5 * math.sqrt(abs(chance * (1 - chance)) / trials) + 2 / trials
        assert sum(map(happened, outcomes)) / trials == approx(chance, abs=margin)


@pytest.mark.parametrize(("rules", "weapon"), [(rules, weapon) for rules in EDITIONS for weapon in weapons_of(rules)])
def test_each_weapon_against_each_defence(rules, weapon):
    """The editions share their engine, so under the larger one each weapon meets a sample of the defences."""
    chooser, defences = random.Random(weapon), defences_of(rules)
    for defence in defences if rules == "fleet-book" else chooser.sample(defences, 8):
        assert_readers_agree(engagement_for(chooser, rules, [weapon], defence), chooser.randrange(10**6), 60)


@pytest.mark.parametrize("defence", defences_of("fleet-book"))
def test_mixed_volleys(defence):
    chooser = random.Random(defence)
    weapons = ["2x beam-2", *chooser.sample(weapons_of("fleet-book"), 2), "beam-1"]
    if defence.startswith("pinpoint"):
        # With a salvo in the mix, this shield has millions of states. The test above has each salvo alone against it.
        weapons = [weapon for weapon in weapons if not weapon.startswith(("sml", "smr"))]
    assert_readers_agree(engagement_for(chooser, "fleet-book", weapons, defence), 1, 1200)


@pytest.mark.parametrize(
    "defence",
    [
        "",
        "screen-2",
        "damage-shield-3",
        "globular-shield-2 collapse",
        "reflex-field",
        "holofield",
        "me-shield-2",
        "pinpoint-shield-5",
    ],
)
def test_the_shortcut_equals_the_plain_fold(defence):
    engagement = engagement_for(random.Random(defence), "fleet-book", ["2x beam-2", "submunition", "wave-gun"], defence)
    quick, plain = fire_odds(engagement, most_work=10**9), plain_odds(engagement)
    assert not quick.trials and not plain.trials
    assert figures_of(quick) == approx(figures_of(plain), abs=1e-7)
    assert all(plain.damage.get(damage, 0) == approx(chance, abs=1e-8) for damage, chance in quick.damage.items())


@pytest.mark.parametrize("defence", ["", "screen-1 advanced", "damage-shield-3", "me-shield-2", "pinpoint-shield-5"])
@pytest.mark.parametrize("weapon", ["heavy-graser-1", "rocket-pod", "mkp", "plasma-bolt-2 shaped"])
def test_landing_hits_one_by_one_equals_the_plain_fold(weapon, defence):
    engagement = engagement_for(random.Random(weapon + defence), "continuum", [weapon], defence)
    quick, plain = fire_odds(engagement, most_work=10**9), plain_odds(engagement)
    assert not quick.trials and not plain.trials
    assert figures_of(quick) == approx(figures_of(plain), abs=1e-6)
    assert all(plain.damage.get(damage, 0) == approx(chance, abs=1e-7) for damage, chance in quick.damage.items())


@pytest.mark.parametrize(
    "defence",
    ["", "damage-shield-4", "damage-shield-4 original", "globular-shield-3", "shield-projector", "void-shield-3"],
)
def test_no_damage_is_lost_or_made(defence):
    """These defences change no die, so with the same dice all that they and the ship take is what a bare hull does."""
    chooser = random.Random(defence)
    bare = only_target(prepare(FireQuestion(["B1"]), TargetQuestion(), ShipSource())[1])
    for weapon in weapons_of("fleet-book"):
        engagement = engagement_for(chooser, "fleet-book", [weapon, "beam-2"], defence)
        for seed in range(8):
            shielded = roll_fire(engagement, RandomDice(seed))
            unshielded = roll_fire(Engagement(engagement.shots, bare, engagement.options), RandomDice(seed))
            assert shielded.after.absorbed + shielded.void + shielded.armour + shielded.hull == unshielded.hull


def fighters_at_emitters(weapons, **target):
    question = TargetQuestion(shields=["me-shield-2"], **target)
    battery, targets = prepare(FireQuestion(weapons), question, ShipSource())
    return volley_at(battery, 3, only_target(targets)).engagement


@pytest.mark.parametrize("target", [{}, {"pds": 1, "armour": (2, 1)}])
def test_fighters_may_be_summed_against_emitters(target):
    engagement = fighters_at_emitters(["2 attack fighters", "1 fighters", "1 fighters"], **target)
    assert fire_odds(engagement, most_work=10**9).damage == approx(plain_odds(engagement).damage, abs=1e-6)


def test_three_fighter_groups_against_emitters_are_exact():
    assert not fire_odds(fighters_at_emitters(["3x fighters"], armour=(6,))).trials
