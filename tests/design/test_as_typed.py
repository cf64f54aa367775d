"""Designs and rules as players write them: the figure that was meant, or advice that can be followed."""

import json

import pytest

import ftsheet
from tests.support.ships import write

HEAD = "class: A\nmass: 100\nhull: 30\nthrust: 4\n"


def check(text):
    return ftsheet.check(write("a.yaml", text))[0]


def messages(report, severity):
    found = [each for each in report["problems"] if each["severity"] == severity and each["code"] != "spare-mass"]
    return " ".join(each["message"] for each in found)


def price(systems, head=HEAD):
    """Return the mass and points that some systems add to a bare ship."""
    fitted, bare = check(f"{head}systems: {systems}"), check(head)
    assert messages(fitted, "error") == ""
    return fitted["mass_used"] - bare["mass_used"], fitted["npv"] - bare["npv"]


@pytest.mark.parametrize(
    ("systems", "expected"),
    [
        ("[{Firecons: 2}]", (2, 8)),
        ("[Standard sensors]", (0, 0)),
        ("[2 Pulse Torps (1 arc)]", (8, 24)),
        ("[2 Pulse Torps]", (8, 24)),
        ("[sml F, magazine-4]", (7, 21)),
        ("[beam-1 FP F FS]", (1, 3)),
        ("[beam-2 F]", (2, 6)),
        ("[beam-2 AP FP F FS]", (3, 9)),
    ],
)
def test_price(systems, expected):
    assert price(systems) == expected


@pytest.mark.parametrize("systems", ["[2 x Screen]", "[screen, screen-1]", "[screen-2]"])
def test_two_screen_generators_cost_what_a_second_level_does(systems):
    assert price(systems, "class: A\nmass: 289\nhull: 77\nthrust: 3\n") == (29, 87)


@pytest.mark.parametrize(
    ("system", "expected"),
    [("sensors", (1, 15)), ("sensors superior", (2, 30)), ("ecm", (2, 20)), ("ecm area", (3, 30))],
)
def test_more_thrust_sensors(system, expected):
    assert price(f"[{system}]", HEAD + "options: [more-thrust-sensors]\n") == expected


def test_an_option_that_would_make_the_load_fit_is_offered():
    report = check("{class: A, mass: 26, hull: 8, thrust: 8, systems: [beam-1, sensors superior, pds, firecon]}")
    assert "option `more-thrust-sensors`, which makes this load legal, at 108" in messages(report, "error")


@pytest.mark.parametrize(
    ("text", "severity", "words"),
    [
        ("systems: [beam-2 F]", "warning", "pays for the 3"),
        ("systems: [a class 3 beam]", "warning", "names no arc"),
        ("systems: [B3 AP-AS]", "warning", "`AP FP F FS AS`"),
        ("systems:\n  -\tpds", "error", "tab after a list's dash"),
        ("systems:\n  - pds\n- firecon", "error", "put 2 spaces before its dash, as on line 6"),
        ("systems:\n  - pds\narmour: 2\n- firecon", "error", "move it up, to just below line 6"),
        ("systems:\n  - pds\nname: Lance\n  - firecon", "warning", "move it up, to just below line 6"),
    ],
)
def test_advice(text, severity, words):
    assert words in messages(check(HEAD + text), severity)


def club_gun(damage):
    weapon = f"{{roll: hit, range: 12, to_hit: 4, damage: {damage}}}"
    return write("club.yaml", f"kind: rules\nsystems:\n  gun: {{mass: 1, points: 3, weapon: {weapon}}}\n")


@pytest.mark.parametrize(
    ("damage", "dice", "total"),
    [
        ("d3", "4,5", 3),
        ("D3+1", "4,2", 2),
        ("2d6", "4,5,6", 11),
        ("d6-1", "4,1", 0),
        ("2d6+1", "4,5,6", 12),
        ("2d3-3", "4,1,1", 0),
        ("3d6-2", "4,1,2,3", 4),
    ],
)
def test_damage_as_dice(cli, damage, dice, total):
    out = cli(f"resolve gun -r 5 --include {club_gun(damage)} --dice {dice}").out
    assert f"{total or 'no'} damage" in out.lower().replace("0 damage", "no damage")


def test_a_number_is_added_once_to_several_dice(cli):
    out = cli(f"resolve gun -r 5 --include {club_gun('2d6+1')}").out
    assert "+1 to the total" in out
    assert "4.00 on average" in out  # Half of the shots hit, for 7 + 1.


def test_a_reprice_may_be_a_lone_mapping():
    option = "{name: Dear, summary: Dear beams., reprice: {tag: house, points: 10}}"
    write("club.yaml", f"kind: rules\nsystems:\n  toy: {{mass: 1, points: 3}}\noptions:\n  dear: {option}\n")
    assert price("[toy]", HEAD + "include: club.yaml\noptions: [dear]\n") == (1, 10)


@pytest.mark.parametrize("odd", [{"points": "n/a"}, {"cpv": -1.5}, {"notes": {"a": 1}}, {"class": []}, {"uuid": [1]}])
def test_an_odd_value_that_a_design_can_do_without_stops_no_import(odd):
    ship = {"name": "A", "mass": 10, "hull": {"points": 3}, "systems": [{"name": "drive", "thrust": 2}]}
    [report] = ftsheet.check(write("a.json", json.dumps(ship | odd)))
    assert (report["mass_used"], messages(report, "error")) == (4, "")
    assert "left out" in messages(report, "warning")


@pytest.mark.parametrize(("shield", "most"), [("globular-shield-4", 0), ("gravitic-shield-2 penalty=thrust", 1)])
def test_tracking_is_limited_by_the_shield_that_is_up(cli, shield, most):
    write("a.yaml", f"{HEAD}systems: [beam-3 F, firecon, {shield}]")
    kind, track, refusal = shield.split("-")[0], "resolve track --arc F --tracking 2", f"at most {most} thrust"
    assert refusal in cli(f"{track} --from a.yaml --from-active {kind}").err
    assert not cli(f"{track} --from a.yaml --from-active none").err
    cli("game new b.game a.yaml")
    cli(f"game active b.game A {kind}")
    assert refusal in cli(f"{track} --from A --game b.game").err


def test_a_die_that_the_game_lacks_is_named(cli):
    assert "the game has no d8" in cli(f"check {club_gun('d8')}").err


@pytest.mark.parametrize(("links", "is_valid"), [(20, True), (21, False)])
def test_the_longest_chain(links, is_valid):
    write("0.yaml", HEAD)
    for number in range(1, links + 1):
        write(f"{number}.yaml", f"class: V{number}\nbased_on: {number - 1}.yaml\n")
    assert ftsheet.check(f"{links}.yaml")[0]["valid"] == is_valid


def test_entries_with_like_craft_are_one_class():
    from ftsheet.construction.fleet import build_fleet
    from ftsheet.construction.loader import Loader

    entries = "".join(f"  - {{design: nac/ark-royal, craft: [{kind}]}}\n" for kind in ("heavy", "fast") * 5)
    [fleet] = Loader().load([write("f.yaml", f"kind: fleet\nships:\n{entries}")])
    assert len(build_fleet(fleet).classes) == 2


@pytest.mark.parametrize("extras", [{}, {"viewer": 1}, "x"])
def test_extras_that_are_no_equipment_do_not_stop_an_import(cli, extras):
    ship = {"mass": 10, "hull": {"points": 3}, "systems": [{"name": "drive", "thrust": 4}], "extras": extras}
    assert cli(f"import {write('ship.json', json.dumps(ship))}").status == 0


@pytest.mark.parametrize("parent", ["hardpoint/ember", "craft/wasp"])
def test_a_new_design_from_any_kind_passes_its_check(cli, parent):
    assert cli(f"new Hp --from {parent}").status == cli("check hp.yaml").status == 0
