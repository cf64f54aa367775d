"""The page's volleys are the command's."""

from fractions import Fraction

import pytest

from ftsheet.procedures.base import Context
from ftsheet.web.design_index import DesignIndex, IndexedShips
from ftsheet.web.forms import Form
from ftsheet.web.table.fire import TappedVolley
from tests.support.served import text_of

FURIOUS = {"firer": "nac/furious", "target": "esu/tibet", "arc": "FP"}


def test_a_plan_offers_arcs_bands_and_weapons(plain):
    plan = plain.post("plan", **FURIOUS)
    assert (plan["ready"], plan["needs"]) == (False, "range")
    assert [(band["label"], band["dice"]) for band in plan["bands"]] == [("0–12", 3), ("12–24", 1)]
    assert [arc["name"] for arc in plan["arcs"] if not arc["bears"]] == ["A"]
    plan = plain.post("plan", **FURIOUS, near=0, far=12)
    assert plan["ready"] and text_of(plan["rolls"][0]) == ["3 dice", "damage", "5: 1   6: 2 + re-roll"]
    assert ["Pulse torpedo F", "does not bear"] in plan["held"]


def test_a_band_says_when_its_dice_outrun_the_fire_controls(plain):
    # The needle takes a fire control of its own and reaches 12 mu. A class-2 beam has two dice to 12, and one to 24.
    def bands(firecons):
        plan = plain.post("plan", weapons=["21x B2", "needle"], firecons=firecons)
        return [(band["label"], band["dice"], band["at_most"]) for band in plan["bands"]]

    assert bands(1) == [("0–12", 43, True), ("12–24", 21, False)]
    assert bands(2)[0] == ("0–12", 43, False)


def test_a_band_is_dropped_when_another_arc_splits_it(plain):
    assert plain.post("plan", **FURIOUS | {"arc": "F"}, near=0, far=12)["needs"] == "range"


@pytest.mark.parametrize(
    ("firer", "target"),
    [("nac/furious", "showcase/mirage"), ("kravak/yu-kas", "esu/tibet"), ("nac/victoria", "craft/wasp")],
)
def test_a_band_stands_for_every_range_in_it(firer, target):
    tapped = TappedVolley(Context(IndexedShips(DesignIndex(()))), Form({"firer": firer, "target": target}))

    def dice_at(distance):
        volley = tapped.aim.plan(distance).volley
        if tapped.aim.flight:
            return volley.hitting, volley.killing
        shield_state = volley.engagement.target.damage_state.shield_state
        return [volley.engagement.first_dice(shot, shield_state) for shot in volley.engagement.shots]

    assert len(tapped.bands) > 1
    for span in tapped.bands:
        assert dice_at(span.near + Fraction(1, 100)) == dice_at(span.middle) == dice_at(span.far)


def test_the_odds_are_the_commands(plain, resolve):
    odds = plain.post("odds", weapons=["2xB3", "3xB2"], range=14, screen=1, armour=[2], hull=12)
    wanted = resolve("2xB3 3xB2 --range 14 --screen 1 --armour 2 --hull 12")
    (chart,) = odds["charts"]
    assert chart["mean"] == f"{wanted['mean']:.1f}" and sum(bar["chance"] for bar in chart["bars"]) == pytest.approx(1)
    assert odds["chances"]["Threshold check"] == f"{wanted['p_threshold']:.0%}"


def test_a_mean_is_rounded_as_on_the_printed_tables(plain):
    # Half a chance of a die's damage is 1.75.
    assert plain.post("odds", weapons=["P-torp"], range=15)["charts"][0]["mean"] == "1.8"


def test_dice_are_asked_for_as_they_fall_due(plain, cli):
    def throw(*dice):
        return plain.post("throw/fire", **FURIOUS, range=9, dice=dice)

    assert (len(throw()["asks"]), throw(5, 6)["result"]) == (3, None)
    assert throw(5, 6, 2)["asks"][3]["purpose"] == "Class-2 beam, re-roll"
    done, out = throw(5, 6, 2, 4), cli("resolve --from nac/furious --arc FP -r 9 --target esu/tibet --dice 5,6,2,4").out
    assert all(line in out.splitlines() for line in text_of(done["heading"] + done["result"]["lines"]))
    assert plain.offer("throw/fire", **FURIOUS, range=9, dice=[1] * 4).status == 422


def test_the_rest_can_be_rolled(plain):
    rolled = plain.post("throw/fire", **FURIOUS, range=9, dice=[6], roll=True)
    assert rolled["faces"][0] == 6 and len(rolled["faces"]) > 3
    assert plain.post("throw/fire", **FURIOUS, range=9, dice=rolled["faces"]) == rolled


def test_the_defender_rolls_in_turn(plain):
    asks = plain.post("throw/fire", weapons=["SML"], pds=2, dice=[5, 4, 2])["asks"]
    assert [ask["purpose"].rpartition(", ")[2] for ask in asks] == [
        *["missiles on target"],
        *["Point defence system"] * 2,
        *["damage"] * 4,
    ]


def test_weapons_are_held_and_added(plain):
    volley = {"firer": "fse/suffren", "target": "esu/tibet", "range": 5}
    weapons = plain.post("plan", **volley)["weapons"]
    (launcher,) = [weapon for weapon in weapons if not weapon["firing"]]
    counts = {weapon["key"]: int(weapon is launcher) for weapon in weapons}
    assert "fires Salvo missile launcher at" in text_of(plain.post("throw/fire", **volley, counts=counts)["heading"])[0]
    assert not plain.post("plan", **volley, counts=dict.fromkeys(counts, 0))["ready"]


def test_a_missing_choice_is_named_without_the_commands_options(plain):
    volley = {"weapons": ["B1"], "shields": ["damage-shield-4"], "screen": 1}
    plan = plain.post("plan", **volley)
    assert (plan["needs"], set(plan["shields"])) == ("active", {"damage-shield", "screen", "none"})
    assert "--" not in plan["problem"] and plain.post("plan", **volley, active="screen")["ready"]
    phalon = {"firer": "phalon/voth", "range": 5}
    assert plain.post("plan", **phalon, setting=plain.post("plan", **phalon)["settings"][:1])["ready"]


def test_a_design_makes_its_threshold_check(plain):
    result = plain.post("throw/fire", **FURIOUS, range=9, hull_damage=3, dice=[5, 5, 6, 5])["result"]
    (check,) = result["checks"]
    asks = plain.post("throw/check", **check)["asks"]
    lines = plain.post("throw/check", **check, dice=[6] + [1] * (len(asks) - 1))["result"]["lines"]
    assert text_of(lines)[1].startswith("Main drive")


def test_small_craft_are_fired_at(plain):
    volley = {"weapons": ["2xB1"], "target": "craft/wasp", "range": 5}
    assert plain.post("odds", **volley)["charts"][0]["noun"] == "Kills"
    assert "leaving" in text_of(plain.post("throw/fire", **volley, roll=True)["result"]["lines"])[0]


def test_a_design_is_named_only_by_the_list(plain, tmp_path):
    (file := tmp_path / "secret.yaml").write_text("{class: Secret, mass: 6, hull: 1, thrust: 2}")
    assert "no design" in plain.post("plan", weapons=["B1"], target=str(file))["problem"]
    assert plain.send("GET", f"/api/source?design={file}").status == 422
