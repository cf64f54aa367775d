import pytest

import ftsheet
from tests.support.ships import codes, load, ship_with, write

RESOLUTE = """\
class: Resolute
name: RNS Steadfast
mass: 80
hull: 24
armour: 6
thrust: 4
systems:
  - 2x firecon
  - 3x pds
  - damage-shield-4
  - void-shield-3
  - beam-3 FP F FS
  - 2x beam-2 AP FP F
  - {type: pulse-torpedo, arcs: [F], size: mini}
"""


def systems_of(ship):
    return [
        (line.number, line.label, line.arcs)
        for line in ship.lines
        if line.type not in ("basic-hull", "hull", "armour", "drive", "ftl")
    ]


def test_the_json_contract(cli):
    (report,) = cli("check", write("resolute.yaml", RESOLUTE), "--json").json
    expected = {
        "file": "resolute.yaml",
        "kind": "ship",
        "class": "Resolute",
        "valid": True,
        "mass": 80,
        "mass_used": 80,
    }
    expected |= {"npv": 283, "cpv": 267, "total_npv": 283, "total_cpv": 267, "problems": []}
    assert report.items() >= expected.items()
    line = {"type": "beam", "label": "Class-2 beam", "count": 2, "mass": 4, "points": 12}
    assert any(found.items() >= line.items() for found in report["lines"])


def test_all_of_a_files_problems_come_together_with_their_places():
    text = RESOLUTE.replace("armour", "armoour").replace("firecon", "firecom").replace("thrust: 4", "thrust: fast")
    (report,) = ftsheet.check(write("bad.yaml", text + "mass: 81\n"))
    found = [(p["code"], p["line"], p["column"]) for p in report["problems"]]
    assert found == [("unknown-key", 5, 1), ("bad-value", 6, 9), ("unknown-system", 8, 5), ("duplicate-key", 15, 1)]
    assert (report["valid"], report["class"], report["npv"]) == (False, "Resolute", None)


@pytest.mark.parametrize(
    ("long_form", "short_form"),
    [
        ({"type": "beam", "class": 3, "arcs": ["FP", "F"], "count": 2}, "2x beam-3 FP F"),
        ({"Type": "B4", "arcs": "F", "weak_arcs": ["FS"], "mount": "fixed"}, "beam-4 F weak FS fixed"),
        ({"type": "screen", "level": "2"}, "screen-2"),
        (
            {"type": "globular-shield", "rating": 3, "variant": ["percent", "collapse"]},
            "globular-shield-3 percent collapse",
        ),
        ({"type": "void-shield", "rating": 3, "layer": 2}, "void-shield-3 layer=2"),
        ({"B2": "FP F FS"}, "beam-2 FP F FS"),
    ],
)
def test_a_long_form_is_its_short_form(long_form, short_form):
    assert ship_with(long_form).lines == ship_with(short_form).lines != ()


def test_a_bracketed_list_is_read_as_it_was_meant():
    ship = load(write("a.yaml", "class: A\nmass: 50\nhull: 9\nthrust: 0\nsystems: [B2 (F,FS,AS), PDS, B3 FP,F]"))
    assert systems_of(ship) == [
        (1, "Class-2 beam", "F FS AS"),
        (1, "Point defence system", ""),
        (1, "Class-3 beam", "FP F"),
    ]


@pytest.mark.parametrize(
    "change",
    [
        "hull: 30%",
        "hull: Average",
        "hull: {boxes: 24}",
        "hull: '24'",
        "hull: 24.0",
        "thrust: MD4",
        "thrust: T4",
        "armour: [6]",
    ],
)
def test_other_ways_to_give_the_same_figure(change):
    key = change.partition(":")[0]
    text = "".join(f"{change}\n" if line.startswith(key) else f"{line}\n" for line in RESOLUTE.splitlines())
    assert load(write("a.yaml", text)).npv == 283


@pytest.mark.parametrize(
    ("usual", "typed"), [("mass", "TMF"), ("mass", "Mass"), ("armour", "armor"), ("thrust", "drive"), ("thrust", "MD")]
)
def test_other_names_for_a_key(usual, typed):
    assert load(write("a.yaml", RESOLUTE.replace(f"{usual}:", f"{typed}:"))).npv == 283


@pytest.mark.parametrize(("typed", "npv"), [("standard", 283), ("yes", 283), ("no", 267), ("false", 267)])
def test_ftl_spellings(typed, npv):
    assert load(write("a.yaml", f"{RESOLUTE}ftl: {typed}\n")).npv == npv


@pytest.mark.parametrize("name", ["No", "010", "1701", "1.10", "1:30", "2183-13-45", "true", "Null"])
def test_text_keeps_its_spelling(name):
    assert load(write("a.yaml", RESOLUTE.replace("RNS Steadfast", name))).design.name == name


def test_a_variant_replaces_keys_and_edits_systems():
    write("ships/base.yaml", RESOLUTE + "stated: {npv: 283}\n")
    text = "class: Mk II\nbased_on: base.yaml\nname:\narmour: 7\nremove: [beam-2, 2x pds]\nadd: [adfc, beam-1]\n"
    ship = load(write("ships/variant.yaml", text))
    assert (ship.npv, ship.mass_used, ship.problems, ship.design.name) == (283 + 2 - 6 - 6 + 8 + 3, 80, (), "")


@pytest.mark.parametrize(
    ("removed", "words"), [("beam-4", "cannot be removed"), ("4x pds", "it has 3x"), ("beam-2", "say which")]
)
def test_removing_what_is_not_there_or_is_unclear(removed, words):
    ship = load(write("a.yaml", f"class: A\nbased_on: nac/furious\nremove: [{removed}]\n"))
    assert [(p.place.line, words in p.message) for p in ship.problems] == [(3, True)]


def test_a_variants_excess_mass_is_reported_in_its_own_file():
    (problem,) = load(write("a.yaml", "class: A\nbased_on: nac/furious\nadd: [beam-3 F]\n")).problems
    assert (problem.place.file, problem.message[:14]) == ("a.yaml", "over by 4 mass")


def test_circles_are_refused():
    write("b.yaml", "class: B\nbased_on: a.yaml\n")
    assert codes(load(write("a.yaml", "class: A\nbased_on: b.yaml\n"))) == ["cycle"]
    assert "cycle" in codes(ship_with("hangar-10", craft=[{"design": "ship.yaml"}]))


def test_several_documents_and_choosing_one():
    write("two.yaml", RESOLUTE + "---\nclass: Second\nbased_on: '#Resolute'\nname: Two\n")
    assert [report["class"] for report in ftsheet.check("two.yaml")] == ["Resolute", "Second"]
    assert [report["name"] for report in ftsheet.check("two.yaml#second")] == ["Two"]
    with pytest.raises(ftsheet.InputError, match="holds 2 designs"):
        load("two.yaml")


def test_a_newer_format_asks_for_an_upgrade():
    (report,) = ftsheet.check(write("a.yaml", "format: 2\nwarp: 9\n"))
    assert [problem["message"][-15:] for problem in report["problems"]] == ["upgrade ftsheet"]


def test_stock_ids_wildcards_and_folders():
    assert load("NAC/Valley Forge").npv == load("valley-forge").npv == 642
    write("fleet/a.YAML", RESOLUTE)
    write("fleet/deep/b.yml", RESOLUTE)
    assert [len(ftsheet.check(typed)) for typed in ("fleet", "fleet/*.YAML", "fleet\\deep\\b.yml")] == [2, 1, 1]
    assert "did you mean `nac/victoria`" in ftsheet.check("nac/victora")[0]["problems"][0]["message"]
