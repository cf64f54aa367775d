import pytest

import ftsheet
from tests.support.ships import design_file, write


def fleet(text):
    return ftsheet.check(write("fleet.yaml", f"kind: fleet\n{text}"))


def test_totals_names_and_ids():
    report, *designs = fleet("ships:\n  - {design: nac/furious, names: [A, B]}\n  - 3x nac/minerva\n")
    assert (report["kind"], report["npv"], report["cpv"], len(designs)) == (
        "fleet",
        2 * 219 + 3 * 61,
        2 * 196 + 3 * 46,
        2,
    )
    assert [(s["id"], s["name"]) for s in report["ships"]] == [
        ("CE1", "A"),
        ("CE2", "B"),
        ("FF1", None),
        ("FF2", None),
        ("FF3", None),
    ]


@pytest.mark.parametrize(("limit", "words"), [("200", "by 19 NPV"), ("{cpv: 190}", "by 6 CPV")])
def test_it_says_by_how_much_it_is_over(limit, words):
    report = fleet(f"limit: {limit}\nships: [nac/furious]\n")[0]
    (problem,) = report["problems"]
    assert (report["valid"], problem["line"], report["npv"]) == (False, 2, 219)
    assert words in problem["message"]


def test_embarked_craft_replace_the_designs_own_and_count_toward_the_limit():
    report = fleet("limit: 542\nships:\n  - {design: nac/inflexible, craft: [{fighters: heavy, count: 2}]}\n")[0]
    assert (report["npv"], report["total_npv"], report["valid"]) == (483, 543, False)


def test_options_and_house_rules_reach_every_ship():
    write("club.yaml", "kind: rules\nsystems:\n  pds: {replaces: true, points: 5}\n")
    report = fleet("options: [hull-cost-squared]\ninclude: [club.yaml]\nships: [nac/ticonderoga]\n")[0]
    assert report["npv"] == 79 + 2 * 2


def test_paths_are_relative_to_the_fleet():
    design_file(file="navy/ships/a.yaml")
    assert ftsheet.check(write("navy/f.yaml", "kind: fleet\nships: [{design: ships/a.yaml}]"))[0]["npv"] == 160


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("{design: nac/furios}", "did you mean `nac/furious`?"),
        ("{design: nac/furious, count: 1, names: [A, B]}", "with 2 names"),
        ("{design: nac/furious, ids: [X, X]}", "two ships have the id"),
        ("{design: fleet.yaml}", "is a fleet"),
        ("{design: nac/furious, count: 0}", "1 or more"),
    ],
)
def test_a_bad_entry_is_named_with_its_line(entry, words):
    report = fleet(f"ships:\n  - nac/huron\n  - {entry}\n")[0]
    assert [(p["line"], words in p["message"]) for p in report["problems"]] == [(4, True)]
    assert report["npv"] is None


def test_names_without_brackets_are_still_a_list():
    report = fleet("ships:\n  - design: furious\n    names: A, B\n  - design: furious\n    name: C, D\n")[0]
    assert [ship["name"] for ship in report["ships"]] == ["A", "B", "C, D"]
