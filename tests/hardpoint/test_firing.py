import pytest

from ftsheet.hardpoint.rules.outcome import Roll
from ftsheet.hardpoint.rules.readiness import has_failed, is_working, magazine_state, signature_banes
from ftsheet.hardpoint.rules.round_end import end_round
from ftsheet.messages.problems import InputError
from tests.hardpoint.ships import MISS, SCREEN, armed, gun, said, shoot, target, trials

THERMAL, MILITARY = SCREEN | {"type": "thermal"}, SCREEN | {"type": "military"}
OVERBURN, GRAVITIC = "combat-thruster-overburn", "gravitic-manoeuvring-package"
SCRAMBLER, SUITE, GHOSTS = "signal-scrambler", "military-electronic-warfare-suite", "ghost-transmitter-array"


@pytest.mark.parametrize(
    ("weapon", "screen", "shot", "damage", "heat"),
    [
        (gun(), None, {}, 5, 0),
        (gun("kinetic", "piercing 2"), None, {}, 7, 0),
        (gun(damage=2), None, {}, 0, 0),
        (gun("gravitic"), MILITARY, {}, 8, 0),
        (gun(), SCREEN, {}, 5, 0),
        (gun("guided"), SCREEN, {}, 5, 0),
        (gun("disruption"), SCREEN, {}, 5, 0),
        (gun("phase"), SCREEN, {}, 5, 0),
        (gun("phase"), MILITARY, {}, 4, 0),
        (gun("beam"), SCREEN, {}, 2, 1),
        (gun("beam"), SCREEN | {"type": "pulse"}, {}, 5, 0),
        (gun("beam"), SCREEN | {"type": "directional"}, {"facing": "forward"}, 2, 1),
        (gun("beam"), SCREEN | {"type": "directional"}, {"facing": "aft"}, 5, 0),
        (gun("beam", "precision"), None, {"aim": "engines"}, 3, 0),
        (gun("plasma", "armour-breaker 2", mount="heavy"), SCREEN, {}, 4, 1),
        (gun("plasma", "armour-breaker 2", mount="heavy"), THERMAL, {}, 3, 1),
        (gun("plasma", "armour-breaker 2"), THERMAL, {}, 4, 1),
        (gun("plasma", "close-range 2", "falloff 1"), None, {"range": "engaged"}, 7, 0),
        (gun("plasma", "close-range 2", "falloff 1"), None, {"range": "medium"}, 5, 0),
        (gun("plasma", "close-range 2", "falloff 1"), None, {"range": "long"}, 4, 0),
        (gun("guided", "salvo 4"), None, {"intercepted": 2}, 10, 0),
    ],
)
def test_eight_damage_against_armour_three(weapon, screen, shot, damage, heat):
    struck = shoot(weapon, target(armour=3, **{"screen": screen} if screen else {}), **shot).target
    assert (struck.hull_lost, struck.heat) == (damage, heat)


def test_flak_does_four_or_six_to_small_craft():
    flak = gun("kinetic", "point-defence 1", name="Flak Cannon")
    del flak["damage"]
    assert [shoot(flak, target(), small_craft=small).target.hull_lost for small in (False, True)] == [4, 6]


def test_armour_never_reduces_system_damage_and_a_screen_takes_one_off_ion():
    ion, engines = gun("disruption", "ion", system_damage=4), {"struck": "engines"}
    assert shoot(ion, target(armour=9), choices=engines).target.damage == {"engines": 4}
    assert shoot(ion, target(screen=SCREEN), choices=engines).target.damage == {"engines": 3}
    assert shoot(gun("disruption", system_damage=4), target(screen=SCREEN)).facts["system_damage"] == 4


def test_precision_comes_before_armour_and_bought_damage_after():
    choices = {"damage": 1, "systems": ("engines",), "hinder": 1}
    struck = target(armour=3)
    state = shoot(gun("beam", "precision", damage=4), struck, Roll(4), choices, aim="engines").target
    assert (state.hull_lost, state.damage) == (1, {"engines": 2})
    following = end_round(struck.ship, state).state
    assert [state.hindered, following.hindered, end_round(struck.ship, following).state.hindered] == [0, 1, 0]


@pytest.mark.parametrize(
    ("weapon", "state", "modules", "shot", "banes"),
    [
        ("kinetic", {"evading": True}, [], {}, 1),
        ("beam", {"evading": True}, [], {}, 0),
        ("kinetic", {"evading": True, "switched": {OVERBURN, GRAVITIC}}, [OVERBURN, GRAVITIC], {}, 4),
        ("beam", {"switched": {GRAVITIC}}, [GRAVITIC], {}, 1),
        ("kinetic", {}, [OVERBURN, GRAVITIC], {}, 0),
        ("beam", {"ghosts": 3}, [GHOSTS], {}, 3),
        ("kinetic", {"ghosts": 3, "chaff": True}, [GHOSTS, SCRAMBLER, SUITE], {"by_sensor": True}, 0),
        ("beam", {"chaff": True}, [SCRAMBLER, SUITE], {}, 0),
        ("beam", {}, [SCRAMBLER, SUITE], {"by_sensor": True}, 2),
        ("guided", {"ghosts": 1, "chaff": True}, [GHOSTS, SCRAMBLER, SUITE], {}, 6),
        ("guided", {"offline": {SCRAMBLER}}, [SCRAMBLER], {}, 0),
        ("disruption", {}, [], {}, 2),
    ],
)
def test_bane_dice(weapon, state, modules, shot, banes):
    struck = target(state | {"locked_by": {"attacker": 1}}, modules=modules, hardened=2)
    assert shoot(gun(weapon), struck, None, **shot).due[0].bane_dice == banes


def test_the_attackers_own_manoeuvres_cost_a_die_each_but_not_a_gravitic_package():
    attacker = armed(gun("beam"), {"evading": True, "switched": {OVERBURN, GRAVITIC}}, modules=[OVERBURN, GRAVITIC])
    assert shoot(attacker, target(), None).due[0].bane_dice == 2


@pytest.mark.parametrize(("overload", "banes", "damage"), [(0, 2, 5), (1, 1, 6), (2, 0, 7), (3, 0, 8)])
def test_screen_overload(overload, banes, damage):
    outcome = shoot(gun("beam"), target({"damage": {"screen": overload}}, screen=SCREEN))
    assert (outcome.facts["bane_dice"], outcome.target.hull_lost) == (banes, damage)


def test_a_screen_collapses_at_three():
    outcome = shoot(gun(), target({"damage": {"screen": 2}}, screen=SCREEN), Roll(2), {"systems": ("screen",)})
    assert has_failed(outcome.target, "screen") and trials(outcome) == ["Average Craft Trial"]


@pytest.mark.parametrize(("roll", "shot"), [(Roll(1), {"arc": "aft"}), (Roll(1), {"range": "extreme"}), (None, {})])
def test_out_of_arc_out_of_range_or_unrolled_costs_nothing(roll, shot):
    attacker, struck = armed(gun()), target()
    outcome = shoot(attacker, struck, roll, **shot)
    assert (outcome.state, outcome.target, outcome.settled) == (attacker.state, struck.state, False)


def test_a_miss_costs_heat_and_ammunition_and_an_overloaded_reactor_still_fires():
    outcome = shoot(armed(gun(), power=5, screen=SCREEN), target(), MISS)
    assert (outcome.state.heat, outcome.state.spent, outcome.target.hull_lost) == (2, {"gun": 1}, 0)
    assert (outcome.facts["power_load"], outcome.facts["power_crisis"]) == (6, True)


def test_magazine_states():
    assert [magazine_state(left, 8) for left in (8, 5, 4, 1, 0)] == ["Loaded", "Loaded", "Low", "Low", "Empty"]


@pytest.mark.parametrize(
    ("roll", "choices", "keys", "heat"),
    [
        (Roll(1), {}, {}, 0),
        (Roll(1, 1), {}, {}, 3),
        (Roll(2), {"burn": True}, {}, 3),
        (Roll(1, 1), {}, {"screen": THERMAL}, 1),
    ],
)
def test_burn(roll, choices, keys, heat):
    assert shoot(gun("plasma", "burn 3"), target(**keys), roll, choices).target.heat == heat


@pytest.mark.parametrize(
    ("heat", "keys", "due"), [(5, {}, 0), (6, {}, 1), (6, {"overheat_at": 9}, 0), (6, {"heat_threshold": 13}, 0)]
)
def test_plasma_overheats_from_half_the_threshold(heat, keys, due):
    assert trials(shoot(armed(gun("plasma"), {"heat": heat}, **keys), target())) == ["Craft Trial"] * due


def test_cooldown_and_bloom_last_one_round():
    attacker = armed(gun("beam", "cooldown 3", "signature-bloom 2"))
    second = end_round(attacker.ship, shoot(attacker, target()).state).state
    third = end_round(attacker.ship, second).state
    assert [shoot(attacker._replace(state=state), target()).state.heat for state in (second, third)] == [7, 4]
    assert [signature_banes(attacker.ship, state) for state in (second, third)] == [2, 0]


@pytest.mark.parametrize(("state", "recoils"), [({}, False), ({"evading": True}, True), ({"drifting": True}, True)])
def test_recoil(state, recoils):
    assert ("Recoil" in said(shoot(armed(gun(), state), target()))) == recoils


def test_three_successes_disable_one_system_and_with_overload_four_disable_two():
    assert shoot(gun("disruption"), target(), Roll(3), {"disable": ("engines",)}).target.offline == {"engines"}
    both = shoot(gun("disruption", "overload"), target(), Roll(4), {"disable": ("engines", "sensors")})
    assert both.target.offline == {"engines", "sensors"}


def test_a_redundant_grid_holds_a_disabled_system_one_more_round():
    struck = target(modules=["redundant-power-grid"])
    state = shoot(gun("disruption"), struck, Roll(3), {"disable": ("engines",)}).target
    following = end_round(struck.ship, state).state
    assert [is_working(each, "engines") for each in (state, following, end_round(struck.ship, following).state)] == [
        True,
        True,
        False,
    ]


def test_gravitic_weapons_force_drift_and_damage_navigation():
    outcome = shoot(gun("gravitic", "forced-drift", "navigation-damage 2"), target())
    assert outcome.target.drifting and outcome.target.damage == {"navigation-suite": 2, "slipstream-drive": 2}
    assert "Authority Heat" in said(outcome)


@pytest.mark.parametrize(
    ("family", "points", "due"),
    [
        ("kinetic", 2, []),
        ("kinetic", 3, ["Average Craft Trial"]),
        ("plasma", 1, ["Craft Trial"]),
        ("phase", 1, ["Craft Trial"]),
        ("beam", 3, []),
    ],
)
def test_damage_to_a_weapon_calls_for_a_trial(family, points, due):
    assert trials(shoot(gun(system_damage=points), target(weapons=[gun(family)]), choices={"struck": "gun"})) == due


def test_a_calamity_may_lock_the_targeting():
    assert trials(shoot(gun(), target(), Roll(0, calamity=True))) == ["Hard Craft Trial"]


@pytest.mark.parametrize(
    ("attacker", "roll", "choices", "shot", "words"),
    [
        (armed(gun(), {"spent": {"gun": 8}}), Roll(1), {}, {}, "Empty"),
        (armed(gun(), {"offline": {"gun"}}), Roll(1), {}, {}, "offline"),
        (gun(), Roll(2), {"damage": 2}, {}, "1 extra Success"),
        (gun(), Roll(2), {"burn": True}, {}, "no Burn"),
        (gun(), Roll(1), {}, {"aim": "engines"}, "no Precision"),
        (gun(), Roll(1), {}, {"intercepted": 1}, "cannot be intercepted"),
        (gun("disruption"), Roll(2), {"disable": ("engines",)}, {}, "cannot disable"),
        (gun("disruption"), Roll(4), {"disable": ("engines", "sensors")}, {}, "cannot disable"),
        (gun("disruption", "overload"), Roll(3), {"disable": ("engines", "sensors")}, {}, "cannot disable"),
        (gun("plasma", "close-range 1"), Roll(1), {}, {}, "depends on the range"),
    ],
)
def test_what_the_rules_forbid_is_refused(attacker, roll, choices, shot, words):
    with pytest.raises(InputError, match=words):
        shoot(attacker, target(), roll, choices, **shot)
