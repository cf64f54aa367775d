"""Project Continuum's prices and legality. Every expected figure is the rule book's, or worked from its tables."""

import pytest

from ftsheet.book.options import PrintOptions
from ftsheet.book.print_context import PrintContext
from ftsheet.construction.vessels import Vessel
from tests.support.geometry import faults, marks
from tests.support.ships import codes, cost, design_file, ship_with, write

RULES = {"rules": "continuum", "ftl": True}


def ship(*systems, **keys):
    return ship_with(*systems, **RULES | keys)


def test_the_books_worked_design():
    weapons = ["2x beam-3 FP F FS", "beam-2 all", "2x beam-1", "sml FP F FS", "magazine-6"]
    built = ship(*weapons, "2x firecon", "screen-1", "2x pds", mass=86, hull=26, thrust=4)
    assert (built.problems, built.mass_used, built.npv, built.rows) == ((), 86, 294, (7, 7, 6, 6))


def test_the_books_rows_stars_and_cpv():
    assert ship(mass=10, hull=2).rows == (1, 1, 0, 0)
    assert ship(mass=90, hull=27).stars == (6, 12, 18, 24, 27)
    assert ship(mass=100, hull=11).stars == (3, 6, 9, 11, 11)
    assert len(ship(merchant=True).stars) == 2
    assert [(built := ship(mass=mass)).cpv - built.npv for mass in (54, 140)] == [156 - 181, 528 - 472]


@pytest.mark.parametrize(("rows", "points"), [(3, 75), (4, 50), (5, 38), (6, 25)])
def test_hull_rows(rows, points):
    assert ship(hull={"boxes": 25, "rows": rows}).lines[1].points == points


@pytest.mark.parametrize(
    ("system", "mass", "points"),
    [
        ("stealth-hull-2", 0, 120),
        ("regenerative-armour-3 layer=2", 3, 18),
        ("streamlining full", 5, 0),
        ("tug-11", 3, 6),
        ("screen-2", 6, 18),
        ("screen-2 advanced", 8, 32),
        ("screen area", 15, 53),
        ("screen-2 advanced area", 40, 140),
        ("cloak", 5, 50),
        ("cloak-device", 1, 25),
        ("cloak-field", 1, 50),
        ("shipyard-10", 10, 20),
        ("tender-bay-3", 5, 15),
        ("beam-5 F FS", 20, 60),
        ("beam-2 AP FP", 1, 3),
        ("gravitic-gun-4 FP F FS", 12, 36),
        ("gatling FS AS", 2.5, 10),
        ("k-gun-1 short", 1.5, 6),
        ("k-gun-3 F short flak", 3, 14),
        ("k-gun-7 F long", 34, 136),
        ("pulse-torpedo F FS long overload", 10, 40),
        ("variable-torpedo FP F FS", 12, 60),
        ("phaser-3 F", 8, 26),
        ("heavy-graser-2 F FS high-intensity", 12, 48),
        ("smr FP F FS two-stage", 6, 24),
        ("mkp S", 1, 4),
    ],
)
def test_prices_at_mass_50(system, mass, points):
    assert cost(system, **RULES, mass=50) == (mass, points)


def test_prices_that_depend_on_the_rest_of_the_ship():
    assert cost("phaser-3 F", "firecon advanced", **RULES) == (8, 48)
    assert cost("fighter-bay critical", "launch-tube", **RULES) == (6, 12)
    assert cost("turret FP F FS", "2x beam-3 F turret=1", "pds turret=1", **RULES) == (2, 6)
    assert cost("stealth-hull-1", "regenerative-armour-2", **RULES, armour=[3, 1]) == (0, 72)
    assert cost("adfc", **RULES, options=["massless-adfc"]) == (0, 8)


@pytest.mark.parametrize(
    ("craft", "npv", "cpv"),
    [
        ("multi-role", 30, 60),
        ("light missile", 24, 54),
        ("heavy graser long-range", 66, 108),
        ("heavy missile robot", 36, 66),
        ("gunboats beam=2 k_gun=3 bomber=1 screened ecm=2", 87, 0),
    ],
)
def test_craft(craft, npv, cpv):
    built = ship("fighter-bay", "gunboat-rack", craft=[craft])
    assert (built.valid, built.total_npv - built.npv, built.total_cpv - built.cpv) == (True, npv, cpv)


def test_a_flaw_takes_a_fifth_off_last_of_all():
    built = ship("flawed", "fighter-bay", craft=["standard"])
    # 207 for the ship and 18 for its wing; in CPV, 172 and 48.
    assert (built.npv, built.total_npv, built.cpv, built.total_cpv) == (166, 180, 138, 176)


def rows(boxes, number):
    return {"hull": {"boxes": boxes, "rows": number}}


_TURRETS = ["beam-1 turret=1", "beam-1 turret=2", "2x turret all"]
_LAUNCHER = ["sml FP F FS", "firecon"]
RULE_CASES = [
    # The error, a design that has it, and the nearest that has not.
    ("over-mass", (["60x pds", "gatling AP FP"], {"hull": 28}), (["59x pds", "gatling AP FP"], {"hull": 28})),
    ("weak-hull", ([], {"mass": 15, "hull": 1}), ([], {"mass": 14, "hull": 1})),
    ("least-mass", ([], {"mass": 2, "hull": 1}), ([], {"mass": 3, "hull": 1})),
    ("three-rows", ([], {"mass": 20, **rows(3, 3)}), ([], {"mass": 20, **rows(4, 3)})),
    ("bad-rows", ([], rows(30, 7)), ([], {"mass": 20, **rows(2, 6)})),
    ("armour-layers", (["regenerative-armour-1 layer=6"], {}), ([], {"armour": [1, 2, 3, 4, 5]})),
    ("turrets", (_TURRETS, {"mass": 50}), (_TURRETS, {"mass": 51})),
    ("plasma-bolts", (["3x plasma-bolt-1 F"], {}), (["3x plasma-bolt-1 F"], {"mass": 101})),
    ("spinal-mass", (["spinal-beam medium", "nova-cannon"], {}), (["wave-gun", "nova-cannon"], {})),
    ("bad-turret", (["spinal-beam turret=1", "turret all"], {}), (["grapeshot turret=1", "turret all"], {})),
    ("conflict", (["beam-1 turret=1 turret=2", "2x turret all"], {}), (_TURRETS, {})),
    ("nova-size", (["nova-cannon"], {"mass": 90}), (["nova-cannon"], {"mass": 91})),
    ("crew", (["3x marines", "3x damage-control"], {}), (["6x marines", "6x dcp", "troops-1", "passengers-1"], {})),
    ("crew", (["8x marines", "troops-1 capacity=2", "passengers-9"], {}), (["8x marines", "troops-1"], {})),
    ("flawed-mass", (["flawed"], {"mass": 59}), (["flawed"], {"mass": 60})),
    ("flawed-rows", (["flawed"], rows(30, 3)), (["flawed"], rows(30, 5))),
    ("mixed-screens", (["screen", "screen advanced"], {}), (["screen-4"], {})),
    ("area-screens", (["screen-3 area"], {}), (["screen-2 area", "screen-2"], {})),
    ("exclusive-field", (["holofield", "screen"], {}), (["holofield", "ecm"], {})),
    ("exclusive-field", (["cloak-device", "stealth-field"], {}), (["cloak-field", "stealth-field"], {})),
    ("stealth", (["stealth-hull-2", "stealth-field"], {}), (["stealth-hull-1", "stealth-field"], {})),
    ("stealth-hulls", (["2x stealth-hull-1"], {}), (["2x stealth-field"], {})),
    ("catapults", (["launch-tube", "launch-tube catapult"], {}), (["2x launch-tube catapult"], {})),
    ("flak", (["K2 F flak", "K3 F"], {}), (["K2 F flak", "K3 F flak", "K1"], {})),
    ("flak", (["K1 flak", "K3 F"], {}), (["K1", "K3 F"], {})),
    ("overload", (["PT F overload", "PT F long"], {}), (["PT F overload", "PT F short"], {})),
    ("overload", (["PT F short overload", "PT F"], {}), (["PT F overload", "PT F long overload"], {})),
    ("missing-system", ([*_LAUNCHER, "boarding-magazine-4"], {}), ([*_LAUNCHER, "sml F FS AS", "magazine-4"], {})),
    ("bad-rating", (["minelayer-1"], {}), (["minelayer-2"], {})),
    ("conflict", (["smr FP F FS er two-stage"], {}), (["smr FP F FS two-stage"], {})),
    ("two-stage-load", (["magazine-8 two-stage er_salvos=1"], {}), (["magazine-7 er_salvos=1"], {})),
    ("no-room", (["fighter-bay"], {"craft": ["2x heavy"]}), (["2x fighter-bay"], {"craft": ["2x heavy"]})),
    ("no-room", (["fighter-rack"], {"craft": ["fast"]}), (["fighter-rack"], {"craft": ["fast robot"]})),
    ("conflict", (["fighter-bay"], {"craft": ["light heavy"]}), (["fighter-bay"], {"craft": ["light fast"]})),
    ("bad-craft", ([], {"craft": ["gunboats beam=6 pds=1 ftl"]}), ([], {"craft": ["gunboats beam=6 ftl"]})),
    ("no-room", (["boat-bay-7"], {"craft": ["gunboats pds=2"]}), (["boat-bay-8"], {"craft": ["gunboats pds=2"]})),
    (
        "no-room",
        (["gunboat-rack"], {"craft": ["2x gunboats pds=1"]}),
        (["gunboat-rack"], {"craft": ["gunboats pds=6"]}),
    ),
    ("bad-arcs", (["pulse-torpedo F FS AS A"], {}), (["beam-2 F AS AP"], {})),
    ("bad-arcs", (["beam-2 F FS"], {}), (["beam-2 FS AS"], {})),
    ("bad-arcs", (["gatling S SA"], {}), (["gatling S SA PA"], {})),
    ("bad-arcs", (["beam-1 turret=1", "turret F"], {}), (["beam-1 turret=1", "turret F FS"], {})),
    ("bad-rating", (["beam-6 F"], {}), (["beam-5 F"], {})),
    ("bad-rating", (["plasma-bolt-7 F"], {}), (["k-gun-7 F"], {})),
]


@pytest.mark.parametrize(("code", "illegal", "legal"), RULE_CASES, ids=[case[0] for case in RULE_CASES])
def test_each_rule_at_its_edge(code, illegal, legal):
    assert codes(ship(*illegal[0], **illegal[1])) == [code]
    assert codes(ship(*legal[0], **legal[1])) == []


@pytest.mark.parametrize(
    ("systems", "keys", "code"),
    [
        ([], {"mass": 301, "hull": 40}, "great-mass"),
        (["nova-cannon", "firecon"], {}, "nova-consent"),
        (["wave-gun", "firecon"], {}, "wave-consent"),
        (["reflex-field"], {}, "reflex-consent"),
        (["turret all"], {}, "empty-turret"),
        (["beam-1"], {}, "no-firecon"),
        ([], {"ftl": False, "thrust": 2}, "no-ftl"),
    ],
)
def test_what_is_legal_but_worth_a_note(systems, keys, code):
    built = ship(*systems, **keys)
    assert built.valid
    assert set(codes(built, "warning")) == {code, "spare-mass"}


@pytest.mark.parametrize(("other", "problems"), [("PT F", ["fleet-overload"]), ("PT F short", []), ("pds", [])])
def test_overload_is_for_a_whole_fleet(cli, other, problems):
    design_file("PT F overload", file="a.yaml", **RULES)
    design_file(other, file="b.yaml", **RULES)
    fleet = cli("check", write("fleet.yaml", "kind: fleet\nships: [a.yaml, b.yaml]"), "--json").json[0]
    assert [problem["code"] for problem in fleet["problems"]] == problems


def test_the_stock_designs_are_legal_and_full(cli):
    assert [each["problems"] for each in cli("check continuum --json").json] == [[]] * 6


def test_a_turret_holds_its_point_defence_and_a_cloaking_field_has_two_boxes():
    built = ship("firecon", "cloak-field", "turret all", "beam-1", "pds turret=1")
    (sheet,) = PrintContext(PrintOptions()).maker.sheets(Vessel(built))
    tops = {placed.drawable.mark.id: placed.y for placed in marks(sheet)}
    assert faults(sheet) == []
    assert tops["turret.1"] <= tops["pds.1"] < tops["beam.1"] < tops["cloak-field.1"] < tops["cloak-field.2"]
