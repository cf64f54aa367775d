"""Every `resolve` procedure on the page: the forms, raids, and what a volley knows of the turn."""

import re
from uuid import uuid4

import pytest

import ftsheet
from ftsheet.gamefile.play import open_game
from ftsheet.messages.problems import InputError
from ftsheet.procedures.base import Context
from ftsheet.procedures.plans.attack_choices import list_raid_offers
from ftsheet.procedures.registry import RESOLVE
from ftsheet.web.forms import Form
from ftsheet.web.table import any_procedure, fire
from ftsheet.web.table.dice_tray import TrayProcedure, throw
from ftsheet.web.table.procedure_forms import HAVE_THEIR_OWN_SCREENS, describe_forms
from ftsheet.web.table.raid import describe_raid
from tests.support.served import new_game, text_of

FILLED_IN = {
    "board": {"boarders": 3, "teams": [2], "target": "R1"},
    "bombard": {"systems": 2},
    "crossing": {"generators": ["ranged damage shield 4"], "radius": 2, "target": "R1"},
    "damage": {"points": 4, "target": "R1"},
    "debris": {"mass": 120, "turn": 2, "velocity": 12, "target": "R1"},
    "dogfight": {"first": "B2:1", "second": "5 interceptors"},
    "emp-hits": {"systems": ["drive", "fire control"], "target": "R1"},
    "meteors": {"density": 4, "velocity": 12, "target": "R1"},
    "morale": {"left": "B2:1"},
    "point-defence": {"from": "R1", "target": "B2:1"},
    "raid": {"ship": "R1", "attackers": ["B2:1"]},
    "regenerate": {"generators": ["damage shield 4"], "marks": [3]},
    "repair": {"orders": ["drive", "fire control"]},
    "roll": {"name": "rearm"},
    "threshold": {"target": "R1", "row": [1]},
    "track": {"from": "B3", "arc": "F", "range": [9]},
}
FOR_A_TERMINAL = re.compile(r"--[a-z]|`|[{}]|[a-z]_[a-z]|ftsheet |“(resolve|game) ")
ARCHER = """
class: Archer
rules: continuum
mass: 60
hull: 12
thrust: 2
systems: [firecon, sml, magazine-7 er]
"""
ALIENS = """
kind: fleet
name: Humans
ships: [{id: H1, design: archer.yaml}]
---
kind: fleet
name: Aliens
ships: [{design: phalon/keraph, id: P1}]
"""


def test_every_procedure_has_a_form_or_a_screen():
    forms = {form["name"]: form for form in describe_forms()["procedures"]}
    assert {*forms, *HAVE_THEIR_OWN_SCREENS} == set(RESOLVE.names)
    assert forms.keys() == FILLED_IN.keys()
    for name, form in forms.items():
        assert FILLED_IN[name].keys() <= {field["name"] for field in form["fields"]}
        words = [form["title"], form["about"], *(field[key] for field in form["fields"] for key in ("label", "hint"))]
        assert not list(filter(FOR_A_TERMINAL.search, words))


@pytest.mark.parametrize("name", FILLED_IN)
def test_a_form_gives_odds_and_a_result_in_a_players_words(table, name):
    asked = {"procedure": name, "values": FILLED_IN[name]}
    odds = table.post("chances", **asked)
    assert odds["blocks"] and not odds["warnings"]
    thrown = table.post("throw/resolve", **asked, roll=True)
    result = thrown["result"]
    rows = [row for block in odds["blocks"] for row in block.get("rows") or [[block["line"]]]]
    words = [*text_of(result["lines"]), *(result["recorded"] or ()), *(cell for row in rows for cell in text_of(row))]
    assert result["lines"] and not list(filter(FOR_A_TERMINAL.search, words))
    if result["recorded"] is not None:
        change_id = uuid4().hex[:16]
        for _ in range(2):
            state = table.post("apply/resolve", **asked, dice=thrown["faces"], seen=thrown["seen"], change_id=change_id)
        assert len(state["log"]) == 1


def test_the_defender_sees_a_raid_whole_and_changes_it(table):
    raid = {"ship": "R1", "attackers": ["B2:1", "B2:2"]}
    plan = table.post("raid", values=raid)
    assert {"B2:1", "B2:2", "B2:3", "B2:4"} <= {offer["firer"] for offer in plan["offers"]}
    pds = plan["defences"][0]
    assert len(plan["attacks"]) == 2 and sum(pds["allotted"]) == pds["ready"]
    changed = table.post("raid", values=raid | {"allot": [f"{pds['key']}=0,1"]})
    assert changed["defences"][0]["allotted"] == [0, 1]


def test_a_group_that_has_just_landed_is_not_offered_for_a_raid(table):
    for recover in (False, True):
        table.post("launch", craft=["B2:2"], recover=recover)
    assert [group["has_landed"] for group in table.ship("B2")["groups"]] == [False, True, False, False]
    offered = [offer["firer"] for offer in table.post("raid", values={"ship": "R1"})["offers"]]
    assert "B2:1" in offered and "B2:2" not in offered
    [note] = table.post("raid", values={"ship": "R1", "attackers": ["B2:2"]})["notes"]
    assert note.startswith("B2:2 landed in this turn")


def test_a_raid_has_odds_that_follow_the_allotment(plain):
    raid = {"ship": "esu/tibet", "attackers": ["sml"]}
    means = [plain.post("raid-odds", values=raid | {"allot": allot})["charts"][0]["mean"] for allot in (["none"], [])]
    # Unopposed, 3.5 missiles do 3.5 damage each.
    assert means[0] == "12.3" and float(means[1]) < 12


def test_a_raid_says_what_each_defence_fired_at_and_spent(tmp_path):
    ftsheet.run("game new", tmp_path / "raid.game", "nac/inflexible", "kravak/vo-bok")
    context = Context.of_battle(open_game(tmp_path / "raid.game"))
    values = {"ship": "CL1", "attackers": ["2xSML"], "allot": ["A=1,1", "B=0"]}
    form = Form({"procedure": "raid", "values": values, "dice": [1, 6, 2, 6]})
    thrown = throw(TrayProcedure(any_procedure.plan_procedure, any_procedure.show_result), context, form)
    assert [die["purpose"] for die in thrown["asks"]][1::2] == ["Scattergun at attack 1", "Scattergun at attack 2"]
    assert "The target has spent 2× Scattergun." in text_of(thrown["result"]["lines"])


def test_interceptors_are_neither_offered_for_a_raid_nor_dropped_from_one(tmp_path):
    craft = "[fighters interceptor, fighters]"
    (tmp_path / "blue.yaml").write_text(f"kind: fleet\nships: [{{design: nac/inflexible, id: B1, craft: {craft}}}]\n")
    ftsheet.run("game new", tmp_path / "raid.game", tmp_path / "blue.yaml", "kravak/vo-bok")
    context = Context.of_battle(open_game(tmp_path / "raid.game"))
    assert [offer.firer for offer in list_raid_offers(context, "CL1", None)] == ["B1:2"]
    with pytest.raises(InputError, match="cannot attack a ship; leave B1:1 out"):
        ftsheet.run("raid", "CL1", "B1:1,2", game=tmp_path / "raid.game")


def test_what_has_fired_is_shown_and_fires_only_by_leave(table):
    volley = {"firer": "B3", "target": "R1", "range": 20}
    thrown = table.post("throw/fire", **volley, roll=True)
    table.post("apply/fire", **volley, dice=thrown["faces"], seen=thrown["seen"])
    plan = table.post("plan", **volley)
    assert plan["fired"] and not plan["ready"]
    assert table.post("plan", **volley, again=True)["ready"]


def test_a_salvo_is_chosen_from_the_magazine_and_a_shroud_is_a_choice(tmp_path):
    (tmp_path / "archer.yaml").write_text(ARCHER, encoding="utf-8")
    new_game(tmp_path / "aliens.game", ALIENS)
    context = Context.of_battle(open_game(tmp_path / "aliens.game"))
    plan = fire.describe_choices(context, Form({"firer": "H1", "target": "P1"}))
    assert (list(plan["shields"].values()), plan["active"]) == (["Vapour shroud", "None"], "none")
    assert "sml er" in [each["short_form"] for each in plan["launchers"]]
    raid = describe_raid(context, Form({"values": {"ship": "P1", "attackers": ["H1 1x sml er"]}}))
    assert raid["ready"] and "ER" in raid["attacks"][0] and raid["defences"]


def test_loose_weapons_are_read_as_on_a_command_line(plain):
    # At 14 mu a class-3 beam has two dice and a class-2 has one.
    assert text_of(plain.post("plan", weapons=["2xB3 3xB2"], range=14)["rolls"][0])[0] == "7 dice"
    assert plain.post("plan", weapons=["2x graser-1"], range=5, rules="continuum")["ready"]
    assert plain.post("plan", weapons=["B2 2"], range=5)["warnings"]


def test_a_result_counts_the_missiles_shot_down(plain):
    # Three missiles are on target. The PDS kills one on its 4, and the other two do 1 damage each.
    thrown = plain.post("throw/fire", weapons=["SML"], pds=1, range=9, dice=[3, 4, 1, 1])
    assert text_of(thrown["result"]["lines"]) == ["2 damage", "Point defence shot down 1 missile."]


def test_a_name_that_the_game_lacks_is_refused_without_a_command(table):
    problem = table.post("raid", values={"ship": "Zzyzx", "attackers": ["SML"]})["problem"]
    assert "Zzyzx" in problem and not FOR_A_TERMINAL.search(problem)


def test_a_result_does_not_repeat_what_its_target_marks(table):
    # However the target is named. A class-3 beam has one die at 30 mu, and Kirov's screen lets a 5 score.
    for target in ("R1", "Kirov"):
        thrown = table.post("throw/fire", firer="B1", target=target, arc="F", range=30, dice=[5])
        assert text_of(thrown["result"]["lines"])[0] == "1 damage" and thrown["result"]["recorded"] == []
    raid = {"procedure": "raid", "values": {"ship": "R1", "attackers": ["B2:1"]}, "dice": [1] * 3, "roll": True}
    [carrier] = table.post("throw/resolve", **raid)["result"]["recorded"]
    assert carrier.startswith("B2 Inflexible marks")


def test_the_page_is_told_what_may_fire_and_what_to_call_a_group(plain, table):
    designs = {each["id"]: (each["can_fire"], each["can_be_target"]) for each in plain.get("designs")["designs"]}
    kinds = ("nac/furious", "ground/landfall", "hardpoint/kestrel")
    assert [designs[each] for each in kinds] == [(True, True), (False, True), (False, False)]
    assert table.ship("B2")["groups"][0]["description"] == "6 fighters"
    assert table.post("raid", firer="B2:1", values={"ship": "R1"})["offers"][0]["name"] == "6 fighters"


def test_a_form_does_not_ask_for_what_a_game_would_refuse():
    forms = {form["name"]: form["fields"] for form in describe_forms()["procedures"]}
    for procedure, known in (("threshold", {"lost", "hull_damage"}), ("damage", {"armour", "hull", "hull_damage"})):
        assert known <= {field["name"] for field in forms[procedure] if field["is_known_to_game"]}


def test_outside_a_game_a_raid_does_not_show_its_firers_id(plain):
    raid = {"procedure": "raid", "values": {"ship": "esu/tibet", "attackers": ["nsl/waldburg-m 1x sml"]}}
    assert plain.post("raid", **raid)["attacks"] == ["Salvo missile launcher"]
    lines = text_of(plain.post("throw/resolve", **raid, roll=True)["result"]["lines"])
    assert lines[-1].startswith("1. Salvo missile launcher: ")
