import pytest

from ftsheet.hardpoint.rules import locks
from ftsheet.hardpoint.rules.damage import take_damage
from ftsheet.hardpoint.rules.firing import pursue
from ftsheet.hardpoint.rules.hazards import resolve_hazard
from ftsheet.hardpoint.rules.interception import intercept
from ftsheet.hardpoint.rules.orders import Orders, apply_orders
from ftsheet.hardpoint.rules.outcome import Roll
from ftsheet.hardpoint.rules.readiness import find_screen_against, has_failed, power_load
from ftsheet.hardpoint.rules.reloading import reload, resupply
from ftsheet.hardpoint.rules.repairs import contain, repair, restore
from ftsheet.hardpoint.rules.round_end import end_round
from ftsheet.hardpoint.rules.shot import Shot
from ftsheet.hardpoint.rules.state import State
from ftsheet.messages.problems import InputError
from tests.hardpoint.ships import HIT, MISS, SCREEN, armed, gun, ship, shoot, target, trials

LASER = gun("beam", "point-defence 2")
GRID, LAUNCHER, CLOSE_IN = "automated-defence-grid", "countermissile-launcher", "military-close-in-defence-system"
SCRAMBLER, SUITE, CHAFF = "signal-scrambler", "military-electronic-warfare-suite", "chaff-and-decoy-pods"
DRONES, CONTROL = "repair-drone-network", "military-damage-control-grid"


@pytest.mark.parametrize(
    ("keys", "state", "through"),
    [
        ({}, {}, 4),
        ({"weapons": [LASER]}, {}, 2),
        ({"weapons": [LASER], "modules": [GRID]}, {}, 1),
        ({"weapons": [LASER], "modules": [GRID]}, {"offline": {"ai-core"}}, 2),
        ({"weapons": [LASER | {"arcs": ["aft"]}]}, {}, 4),
        ({"modules": [LAUNCHER, GRID]}, {}, 2),
        ({"modules": [LAUNCHER]}, {"spent": {LAUNCHER: 7}}, 3),
        ({"modules": ["defence-drone-bay"]}, {}, 2),
        ({"modules": [CLOSE_IN]}, {}, 0),
    ],
)
def test_a_salvo_of_four(keys, state, through):
    assert intercept(ship(ai_core=True, **keys), State(**state), 4, arc="forward").facts["through"] == through


def test_a_rating_and_its_heat_are_for_a_whole_round():
    design = ship(modules=[CLOSE_IN])
    second = intercept(design, intercept(design, State(), 3).state, 3)
    assert (second.facts["through"], second.state.heat) == (2, 1)
    assert intercept(design, end_round(design, second.state).state, 4).facts["through"] == 0


def test_a_torpedo_takes_a_trial_for_each_try_but_not_against_countermissiles():
    def against(design, *results):
        return intercept(design, State(), 1, torpedoes=True, trials=results)

    design = ship(weapons=[LASER])
    assert trials(against(design)) == trials(against(design, False)) == ["Average Fire Control Trial"]
    assert [against(design, False, last).facts["through"] for last in (True, False)] == [0, 1]
    automatic = against(ship(weapons=[LASER], modules=[LAUNCHER]))
    assert (automatic.facts["through"], automatic.state.spent) == (0, {LAUNCHER: 1})


def test_a_lock_through_ecm_takes_a_trial_and_lasts_in_its_range_band():
    attacker, struck = armed(gun("guided")), target(modules=[SCRAMBLER])
    blocked = shoot(attacker, struck)
    assert (blocked.settled, trials(blocked), blocked.due[0].bane_dice) == (False, ["Fire Control Trial"], 1)
    struck = struck._replace(state=locks.seek_lock(attacker, struck, attacker.ship.weapons[0], "long", roll=HIT).target)
    assert [shoot(attacker, struck, range=band).settled for band in ("long", "medium")] == [True, False]


def test_a_missile_that_missed_attacks_once_more_at_minus_one_unless_its_lock_is_broken():
    attacker, struck = armed(gun("guided")), target(armour=3, modules=[CHAFF])

    def again(state, roll=HIT):
        return pursue(attacker, struck._replace(state=state), Shot(attacker.ship.weapons[0]), roll)

    missed = shoot(attacker, struck, MISS).target
    assert not again(missed).settled
    hunted = end_round(struck.ship, missed).state
    assert (again(hunted).target.hull_lost, again(hunted).state) == (4, attacker.state)
    assert again(hunted, MISS).target.missiles == end_round(struck.ship, hunted).state.missiles == ()
    by_chaff = locks.fire_chaff(struck.ship, hunted, breaks_lock=True).state
    assert by_chaff.spent == {CHAFF: 1}
    assert not again(by_chaff).settled and not again(locks.break_lock(struck.ship, hunted, HIT).state).settled


@pytest.mark.parametrize(
    ("modules", "difficulty", "boons"), [([], "Hard", 0), ([SCRAMBLER], "Average", 0), ([SUITE], "Average", 1)]
)
def test_breaking_a_lock(modules, difficulty, boons):
    (trial,) = locks.break_lock(ship(modules=modules), State()).due
    assert (trial.difficulty, trial.boon_dice) == (difficulty, boons)


def test_a_warfare_suite_frees_an_ally_for_heat_once_a_round():
    design = ship(modules=[{"type": SUITE, "heat": 2}])
    outcome = locks.break_lock(design, State(), HIT, ally=target({"locked_by": {"enemy": 1}}))
    assert (outcome.target.locked_by, locks.jam(design, outcome.state).state.heat) == ({}, 2)


@pytest.mark.parametrize(
    ("name", "paid", "loaded"),
    [
        ("Heavy Mass Driver", {"actions": 1}, True),
        ("Heavy Mass Driver", {"boons": 2}, True),
        ("Capital Mass Driver", {"actions": 1}, False),
        ("Capital Mass Driver", {"boons": 2}, False),
        ("Capital Mass Driver", {"actions": 2}, True),
        ("Capital Mass Driver", {"boons": 4}, True),
        ("Torpedo Launcher", {"actions": 1}, True),
        ("Capital Torpedo Battery", {"actions": 1}, False),
    ],
)
def test_reloading(name, paid, loaded):
    attacker = armed(gun("guided" if "Torpedo" in name else "kinetic", name=name, ammo=4))
    state = shoot(attacker, target()).state
    with pytest.raises(InputError, match="not loaded"):
        shoot(attacker._replace(state=state), target())
    assert (not reload(attacker.ship, state, attacker.ship.weapons[0], **paid).state.unloaded) == loaded


def test_only_ordinary_guns_refill_between_encounters():
    design = ship(weapons=[gun(), gun(name="Heavy Mass Driver"), gun("guided", name="Rack")])
    state = State(spent={"gun": 3, "heavy-mass-driver": 3, "rack": 3})
    assert set(resupply(design, state).state.spent) == {"heavy-mass-driver", "rack"}
    assert resupply(design, state, in_port=True).state.spent == {}


@pytest.mark.parametrize(("roll", "left"), [(MISS, 4), (HIT, 3), (Roll(3, 1), 3), (Roll(1, 3), 1), (Roll(0, 3), 4)])
def test_a_repair_mends_one_and_one_for_each_boon_after_the_first(roll, left):
    assert repair(ship(), State(damage={"engines": 4}), "engines", roll).state.damage == {"engines": left}


def test_repair_difficulty_boon_dice_and_adjacent_systems():
    design, state = ship(modules=[DRONES, CONTROL]), State(damage={"engines": 1, "reactor": 3}, offline={"reactor"})
    due = [
        repair(design, state, name, catastrophic=worst).due[0]
        for name, worst in (("engines", 0), ("reactor", 0), ("engines", 1))
    ]
    assert [(trial.difficulty, trial.boon_dice) for trial in due] == [("Easy", 3), ("Average", 3), ("Hard", 3)]
    assert repair(design, state, "engines", Roll(1, 3), adjacent="reactor").state.damage == {"reactor": 1}


def test_a_collapsed_screen_needs_a_restart_whatever_is_mended():
    design, collapsed = ship(screen=SCREEN), State(damage={"screen": 3})
    mended = repair(design, collapsed, "screen", HIT).state
    assert has_failed(mended, "screen") and trials(restore(design, mended, "screen")) == ["Average Craft Trial"]
    assert find_screen_against(design, restore(design, mended, "screen", HIT).state, None).reduction == 1
    restarted = restore(design, collapsed, "screen", HIT).state
    assert not has_failed(restarted, "screen")
    assert has_failed(take_damage(design, restarted, systems={"screen": 1}).state, "screen")


def test_a_disabled_system_is_out_for_the_round():
    struck = target()
    state = shoot(gun("disruption"), struck, Roll(3), {"disable": ("engines",)}).target
    with pytest.raises(InputError, match="this round"):
        restore(struck.ship, state, "engines", HIT)
    assert not restore(struck.ship, end_round(struck.ship, state).state, "engines", HIT).state.offline


def test_bulkheads_seal_fires_and_breaches_but_not_cascades():
    design = ship(modules=["emergency-bulkhead-system"])
    assert [trials(contain(design, State(), kind)) for kind in ("fire", "breach", "cascade")] == [
        [],
        [],
        ["Average Craft Trial"],
    ]


@pytest.mark.parametrize(
    ("hazard", "weapon", "roll", "figures", "result"),
    [
        ("magazine", gun(), HIT, {}, (0, 0, 0, False)),
        ("magazine", gun(), MISS, {}, (0, 2, 1, False)),
        ("magazine", gun(), Roll(0, calamity=True), {}, (3, 4, 0, True)),
        ("overheat", gun("plasma", "overheat 2"), MISS, {}, (0, 2, 0, False)),
        ("overheat", gun("plasma"), MISS, {}, (0, 0, 0, False)),
        ("volatile", gun("plasma"), MISS, {}, (0, 0, 0, True)),
        ("volatile", gun("plasma"), Roll(0, calamity=True), {"blast": 5, "heat": 6}, (5, 6, 0, True)),
        ("unstable", gun("phase"), MISS, {"blast": 2}, (2, 0, 0, True)),
    ],
)
def test_hazards(hazard, weapon, roll, figures, result):
    design = ship(weapons=[weapon], armour=4)
    state = resolve_hazard(design, State(), hazard, design.weapons[0], roll, **figures).state
    assert (state.hull_lost, state.heat, state.damage.get("gun", 0), "gun" in state.offline) == result


def test_a_detonated_weapon_is_past_field_repair_and_a_jury_rig_is_severe():
    design = ship(weapons=[gun(scale_minimum=5)])
    wrecked = resolve_hazard(design, State(), "magazine", design.weapons[0], Roll(0, calamity=True)).state
    with pytest.raises(InputError, match="detonated"):
        restore(design, wrecked, "gun", HIT)
    assert trials(resolve_hazard(design, State(), "jury-rig", design.weapons[0])) == ["Severe Craft Trial"]


def test_three_rounds_of_overburn():
    design = ship(modules=["combat-thruster-overburn"], heat_dissipation=1)
    state, seen = apply_orders(design, State(), Orders(on=("overburn",))), []
    for _ in range(3):
        outcome = end_round(design, state)
        state = outcome.state
        seen.append((state.heat, power_load(design, state), trials(outcome)))
    assert seen == [(1, 1, []), (2, 1, []), (3, 1, ["Average Craft Trial"])]
    assert resolve_hazard(design, state, "overburn", roll=MISS).state.damage == {"thrusters": 1}


def test_a_gravitic_package_draws_three_and_makes_one_heat():
    design = ship(modules=["gravitic-manoeuvring-package"])
    state = end_round(design, apply_orders(design, State(), Orders(on=("gravitic",)))).state
    assert (power_load(design, state), state.heat) == (3, 1)


def test_a_pulse_screen_is_up_for_a_round_and_charges_for_two_at_one_power():
    design = ship(screen=SCREEN | {"type": "pulse"})
    states = [apply_orders(design, State(), Orders(pulse=True))]
    for _ in range(3):
        states.append(end_round(design, states[-1]).state)
    seen = [(bool(find_screen_against(design, state, None)), power_load(design, state)) for state in states]
    assert seen == [(True, 3), (False, 1), (False, 1), (False, 0)]
    with pytest.raises(InputError, match="wait 1 round"):
        apply_orders(design, states[2], Orders(pulse=True))


def test_automatic_repairs():
    state = State(damage={"engines": 3})
    assert end_round(ship(modules=[DRONES, CONTROL]), state).state.damage == {"engines": 1}
    critical = end_round(ship(modules=[DRONES]), state._replace(offline=frozenset({"engines"})))
    assert (critical.state.damage, trials(critical)) == ({"engines": 3}, ["Average Craft Trial"])


def test_screens_do_not_stop_a_collision():
    assert take_damage(ship(armour=3, screen=SCREEN), State(), 8).state == State(hull_lost=5)


def test_a_second_attack_has_no_range_even_if_the_first_needed_one():
    attacker, struck = armed(gun("guided", "falloff 2")), target()
    hunted = end_round(struck.ship, shoot(attacker, struck, MISS, range="long").target).state
    assert pursue(attacker, struck._replace(state=hunted), Shot(attacker.ship.weapons[0]), HIT).target.hull_lost == 7
