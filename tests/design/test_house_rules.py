from pathlib import Path

import pytest

from tests.support.ships import codes, cost, design_file, ship_with, write

LANCE = """kind: rules
systems:
  sun-lance:
    rating: {name: class, max: 3}
    arcs: [1, 2]
    mass: 3 * rating + arcs
    points: 4 * mass
    weapon: {roll: hit, range: 20, band: 10, to_hit: [3, 5], damage: 2 * rating, armour: pierce}
"""


def test_a_clubs_weapon_is_costed_drawn_listed_and_resolved(cli, resolve):
    write("club.yaml", LANCE)
    assert cost("sun-lance-2 F FS", include=["club.yaml"]) == (8, 32)
    assert cli("render ship.yaml --format svg").status == 0
    assert 'data-type="sun-lance"' in Path("out/ship.svg").read_text(encoding="utf-8")
    assert "sun-lance" in cli("catalog weapons --include club.yaml").out
    assert resolve("sun-lance-2 --range 15 --include club.yaml")["mean"] == pytest.approx(4 / 3)
    design_file("firecon", "sun-lance-2 F", include=["club.yaml"])
    result = resolve("--from ship.yaml --arc F --range 10 --armour 5 --dice 3")
    assert (result["armour"], result["hull"]) == (1, 3)


def test_a_new_price_reaches_every_class_and_only_ships_that_include_it():
    write("club.yaml", "kind: rules\nsystems:\n  beam: {replaces: true, mass: 5}\n")
    assert [cost(beam, include="club.yaml") for beam in ("beam-1", "beam-3 F")] == [(5, 15), (5, 15)]
    assert cost("beam-1") == (1, 3)


def test_includes_are_relative_and_each_is_merged_once():
    write("rules/base.yaml", LANCE)
    write("rules/more.yaml", "kind: rules\ninclude: [base.yaml]\nsystems:\n  sun-lance: {replaces: true, points: 1}\n")
    assert cost("sun-lance-1 F", include=["rules/base.yaml", "rules\\more.yaml"]) == (4, 1)


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("pds: {mass: 1, points: 1}", "replaces: true"),
        ("pdz: {replaces: true, points: 1}", "did you mean `pds`?"),
        ("gizmo: {mass: 1}", "no `points`"),
        ("gizmo: {mass: __import__(1), points: 1}", "not arithmetic"),
        ("gizmo: {mass: 1 / (ship_mass - 100), points: 1}", "divides by zero"),
        ("gizmo: {mass: ship_mass ^ 999, points: 1}", "power"),
        ("gizmo: {mass: 1, points: 1, icon: nova-canon}", "did you mean `nova-cannon`?"),
        ("gizmo: {mass: 1, points: 1, weapon: {roll: hit, damage: 1}}", "needs `to_hit`"),
        ("gizmo: {mass: 1, points: 1, aliases: [repair]}", "procedure"),
        ("gizmo2: {mass: 1, points: 1}", "no digits"),
    ],
)
def test_a_fault_points_into_the_rules_file(entry, words):
    write("club.yaml", f"kind: rules\nsystems:\n  {entry}\n")
    (problem,) = [p for p in ship_with("gizmo", include=["club.yaml"]).problems if p.severity == "error"]
    assert problem.place[:2] == ("club.yaml", 3)
    assert words in problem.message


def test_a_circle_of_includes_is_refused():
    write("a.yaml", "kind: rules\ninclude: [b.yaml]\n")
    write("b.yaml", "kind: rules\ninclude: [a.yaml]\n")
    assert codes(ship_with(include=["a.yaml"])) == ["cycle"]


@pytest.mark.parametrize(
    "body",
    ["<script>alert(1)</script>", '<image href="x.png"/>', '<circle r="1" onload="x()"/>', "<text>A</text>", "<circle"],
)
def test_an_icon_file_brings_shapes_only(cli, body):
    write("club.yaml", "kind: rules\nsystems:\n  gizmo: {mass: 1, points: 1, icon: gizmo.svg}\n")
    write(
        "gizmo.svg",
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="5" height="5"/>{body}</svg>',
    )
    for command in ("check", "render"):
        result = cli(command, design_file("gizmo", include=["club.yaml"]))
        assert result.status == 1
        assert "club.yaml:3:" in result.err
    assert not Path("out").exists()


def test_a_small_fraction_is_never_free():
    write("club.yaml", "kind: rules\nsystems:\n  zap: {mass: ship_mass / 300, points: 3 * mass}\n")
    assert cost("zap", include=["club.yaml"]) == (1, 3)
