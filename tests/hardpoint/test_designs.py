import random

import pytest

from ftsheet.bundled import bundled_folder
from ftsheet.hardpoint.construction.summary import budget_table, headline_figures, report_json
from ftsheet.hardpoint.design.equipment import MODULES, SCREENS
from ftsheet.hardpoint.design.weapon_tables import FAMILIES, NAMED_WEAPONS
from ftsheet.hardpoint.sheet.reference import reference_tables
from ftsheet.source.validation import load_schema
from tests.hardpoint.ships import FIGURES, HULL, SCREEN, checked, codes, gun, read, ship

SAMPLES = sorted((bundled_folder("designs") / "hardpoint").glob("*.yaml"))


@pytest.mark.parametrize("mounts", [["heavy"], ["standard", "light"], ["light"] * 3])
def test_three_hardpoints_hold_these_and_no_more(mounts):
    weapons = [gun(mount=mount) for mount in mounts]
    assert codes(hardpoints=3, weapons=weapons) == []
    assert codes(hardpoints=3, weapons=[*weapons, gun()]) == [("error", "over-hardpoints")]


def test_a_light_weapon_leaves_one_of_two_hardpoints_idle_and_a_capital_takes_what_its_file_says():
    assert report_json(ship(hardpoints=2, weapons=[gun()]))["hardpoints_used"] == 1
    assert report_json(ship(weapons=[gun(mount="capital", hardpoints=5)]))["hardpoints_used"] == 5


def test_an_oversized_mount_is_located_with_its_fix():
    text = (SAMPLES[0].parent / "kestrel.yaml").read_text().replace("largest_mount: heavy", "largest_mount: light")
    (problem,) = read(text)[1]
    assert (problem.severity, problem.code) == ("error", "oversized-mount")
    assert text.splitlines()[problem.place.line - 1].strip() == "mount: standard"
    assert "`largest_mount: standard`" in problem.message


@pytest.mark.parametrize(
    ("keys", "found"),
    [
        ({"weapons": [gun(scale_minimum=5, count=2)]}, ("warning", "jury-rig")),
        ({"module_slots": 1, "modules": ["military-damage-control-grid"]}, ("error", "over-slots")),
        ({"modules": ["evasion-plot-system"]}, ("error", "needs-ai-core")),
        ({"modules": ["automated-defense-grid"], "ai_core": True}, ("warning", "no-effect")),
        ({"modules": ["scrambler"]}, ("error", "unknown-module")),
        ({"modules": [{"type": "combat-thruster-overburn", "power": 2}]}, ("error", "not-as-stated")),
        ({"power": 2, "screen": SCREEN}, ("warning", "over-power")),
        ({"power": 2, "weapons": [gun()]}, ("warning", "over-power")),
        ({"power": 2, "base_load": 3}, ("error", "over-power")),
        ({"overheat_at": 13}, ("error", "bad-value")),
        ({"weapons": [gun(ammo=41)]}, ("warning", "unusual-figure")),
        ({"weapons": [gun("guided", ammo=13)]}, ("warning", "unusual-figure")),
        ({"weapons": [gun("plasma", power=6)]}, ("warning", "unusual-figure")),
        ({"weapons": [gun("beam", ammo=4)]}, ("error", "bad-value")),
        ({"weapons": [gun("kinetic", "piercing 4")]}, ("error", "bad-tag")),
        ({"weapons": [gun("kinetic", "piercing")]}, ("error", "bad-tag")),
        ({"weapons": [gun("plasma", "burn 1")]}, ("error", "bad-tag")),
        ({"weapons": [gun("beam", "salvo 4")]}, ("error", "bad-tag")),
        ({"weapons": [gun("beam", "precison")]}, ("error", "unknown-tag")),
        ({"weapons": [gun(mount="capital")]}, ("error", "missing-key")),
        ({"weapons": [gun(arcs=["fixed-forward", "aft"])]}, ("error", "bad-arcs")),
        ({"weapons": [gun(name="Light Rotary Cannon")]}, ("error", "bad-tag")),
        ({"weapons": [gun("beam", name="Laser Battery")]}, ("warning", "not-as-stated")),
        ({"hardpoints": "many", "weapons": [gun()]}, ("error", "bad-value")),
    ],
)
def test_each_fault_is_reported_once(keys, found):
    assert codes(**keys) == [found]


@pytest.mark.parametrize(("capacity", "left"), [(7, 3), (9, 5)])
def test_screens_and_scrambler_at_four_leave_three_to_five(capacity, left):
    design = ship(power=capacity, screen=SCREEN, modules=[{"type": "signal-scrambler", "power": 1}])
    assert report_json(design)["power_left"] == left
    assert budget_table(design)[-1][-1] == str(left)


@pytest.mark.parametrize(
    ("name", "figures", "tags"),
    [
        ("Laser Battery", {"heat": 3}, {"accurate": 0}),
        ("Plasma Projector", {"heat": 4}, {"volatile": 0}),
        ("Heavy Plasma Cannon", {"heat": 5}, {"overheat": 0}),
        ("EMP Projector", {"ammo": 3}, {"disable": 0}),
        ("Slipstream Interdiction System", {"ammo": 4}, {"restricted": 0}),
        ("Torpedo Launcher", {"ammo": 4}, {"reload": 1}),
        ("Capital Torpedo Battery", {"ammo": 4}, {"reload": 2}),
        ("Heavy Mass Driver", {}, {"reload": 1}),
        ("Capital Mass Driver", {}, {"reload": 2}),
        ("Salvo Missile System", {}, {"salvo": 4}),
        ("Particle Lance", {}, {"cooldown": 0}),
        ("Capital Lance Array", {}, {"cooldown": 0}),
        ("Heavy Ion Cannon", {}, {"overload": 0}),
        ("Disruption Lance", {}, {"overload": 0}),
    ],
)
def test_stated_weapon_figures_are_built_in(name, figures, tags):
    written = {key: value for key, value in (FIGURES | {"ammo": 8}).items() if key not in figures}
    (weapon,) = ship(weapons=[{"name": name, **written}]).weapons
    assert figures.items() <= weapon._asdict().items()
    assert tags.items() <= weapon.tags.items()


def test_stated_module_slots_and_magazines():
    two = ["Military Close-In Defense System", "Military Electronic Warfare Suite", "Military Damage Control Grid"]
    one = ["Automated Defense Grid", "Countermissile Launcher", "Defense Drone Bay", "Signal Scrambler"]
    one += ["Ghost Transmitter Array", "Repair Drone Network", "Emergency Bulkhead System"]
    none = ["Chaff and Decoy Pods", "Vector Thruster Package", "Combat Thruster Overburn", "Evasion Plot System"]
    none += ["Gravitic Maneuvering Package", "Redundant Power Grid"]
    design = ship(modules=two + one + none, handling=1)
    assert [module.slots for module in design.modules] == [2] * 3 + [1] * 7 + [0] * 6
    assert [module.shots for module in design.modules if module.shots] == [8, 4, 6]
    assert ("Handling", 2) in headline_figures(design)


def test_the_samples_are_clean_and_use_every_family():
    results = [read(path.read_text()) for path in SAMPLES]
    assert [problems for _, problems in results] == [[]] * len(SAMPLES)
    assert {weapon.family for design, _ in results for weapon in design.weapons} == set(FAMILIES)


def test_the_schema_offers_what_the_tables_hold():
    schema = load_schema("hardpoint-ship")
    weapon = schema["$defs"]["weapon"]["properties"]
    assert (weapon["family"]["enum"], weapon["type"]["examples"]) == (list(FAMILIES), list(NAMED_WEAPONS))
    assert schema["$defs"]["module"]["examples"] == list(MODULES)
    assert schema["properties"]["screen"]["properties"]["type"]["enum"] == list(SCREENS)


def test_the_reference_holds_only_what_is_in_use():
    tables = reference_tables([ship(weapons=[gun("beam", "precision")])])
    steps, families, tags = ([row[0] for row in rows] for _, _, rows in tables)
    assert (len(steps), families, tags) == (7, ["Beam"], ["Accurate", "Precision"])


def test_nonsense_anywhere_gives_located_problems_and_no_traceback():
    chance = random.Random(1)
    nonsense = [None, "", "x", -1, 10**9, 1.5, True, [], [[]], {}, {"a": 1}, [None], [{"a": 1}], [3], "\n", "Рельса"]
    for _ in range(300):
        weapon, screen, module = gun("guided", "salvo 2", count=2, type="Torpedo Launcher"), dict(SCREEN), {"type": "x"}
        keys = HULL | {"weapons": [weapon], "screen": screen, "modules": [module], "systems": ["A"], "overheat_at": 3}
        spoilt = chance.choice([keys, weapon, screen, module])
        spoilt[chance.choice(list(spoilt))] = chance.choice(nonsense)
        design, problems = checked(**keys)
        assert problems and all(problem.place for problem in problems)
        assert report_json(design) and budget_table(design) and headline_figures(design)
