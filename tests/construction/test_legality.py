import pytest

from ftsheet.construction.legality.mass_advice import smallest_mass
from ftsheet.construction.summary import broken_rule
from ftsheet.messages.problems import error
from tests.support.ships import codes, design_file, ship_with


@pytest.mark.parametrize(
    ("systems", "keys", "code", "words"),
    [
        (["18x beam-3 F", "2x firecon"], {}, "over-mass", "over by 4 mass"),
        ([], {"mass": 15, "hull": 1}, "weak-hull", "at least 2"),
        ([], {"hull": {"boxes": 30, "rows": 6}}, "bad-rows", "3 to 5"),
        ([], {"mass": 20, "hull": {"boxes": 4, "rows": 5}}, "bad-rows", "5 rows need 5 boxes"),
        (["beam-2 F fixed"], {}, "bad-arcs", "3 or 6 arcs"),
        (["pulse-torpedo FP FS"], {}, "bad-arcs", "side by side"),
        (["submunition FP F FS"], {}, "bad-arcs", "1 arc"),
        (["beam-3 F FS fixed"], {}, "bad-arcs", "one arc"),
        (["pulse-torpedo F weak FP"], {}, "bad-arcs", "no lower class"),
        (["k-gun-3 F weak FP"], {}, "bad-arcs", "that many arcs"),
        (["beam-3 F", "beam-3 FS", "beam-3 PF"], {}, "mixed-arcs", "did you mean `FP`"),
        (["beam-3 F SF"], {}, "mixed-arcs", "mixes standard and broadside"),
        (["damage-shield-7"], {}, "bad-rating", "6 or less"),
        (["pinpoint-shield-7"], {}, "bad-rating", "multiple of 5"),
        (["sml FP F FS"], {}, "missing-system", "launcher has no salvo magazine; add one (`magazine`)"),
        (["sml FP F FS magazine=2", "magazine-4"], {}, "missing-system", "no magazine 2"),
        (["sml FP F FS", "magazine-4 er_salvos=2"], {}, "over-load", "mass 6"),
        (["me-shield-2"], {}, "missing-system", "me-emitter"),
        (["me-emitter all"], {}, "missing-system", "me-shield"),
        (["tug-50"], {}, "missing-system", "ftl"),
        (["gravitic-shield-1 penalty=thrust"], {"options": ["vector"]}, "conflict", "vector"),
        (["fighter-bay"], {"craft": [{"fighters": "heavy", "count": 2}]}, "no-room", "1x fighter-bay"),
        (["hangar-4"], {"craft": [{"shuttle": 5}]}, "no-room", "room for craft of mass 5"),
        (["2x hangar-4"], {"craft": [{"design": "nac/harrison"}]}, "no-room", "room for craft of mass 6"),
    ],
)
def test_a_broken_rule_is_a_located_error_and_the_design_is_still_costed(systems, keys, code, words):
    ship = ship_with(*systems, **keys)
    (problem,) = [problem for problem in ship.problems if problem.severity == "error"]
    assert (problem.code, problem.place.file) == (code, "ship.yaml")
    assert words in problem.message
    assert ship.npv > ship.design.mass


@pytest.mark.parametrize(
    ("systems", "keys", "code"),
    [
        ([], {}, "spare-mass"),
        (["beam-1"], {}, "no-firecon"),
        (["beam-3 FP FS"], {}, "bad-arcs"),
        (["beam-3 F fixed"], {}, "no-saving"),
        (["beam-3 3-arc"], {}, "unnamed-arcs"),
        (["beam-1", "k-gun-1"], {}, "mixed-technology"),
        (["magazine-4"], {}, "idle-magazine"),
        (["sml FP F FS", "magazine-5"], {}, "spare-load"),
        ([], {"thrust": 9}, "high-thrust"),
        ([], {"armour": [2, 4]}, "armour-order"),
        ([], {"stated": {"npv": 1}}, "stated-differs"),
    ],
)
def test_oddities_are_only_warnings(systems, keys, code):
    ship = ship_with(*systems, **keys)
    assert ship.valid
    assert code in codes(ship, "warning")


def test_the_least_hull_is_rounded():
    assert ship_with(mass=14, hull=1).valid
    assert ship_with(mass=64, hull=6).valid


def test_fixed_and_all_round_mounts_suit_either_set_of_arcs():
    assert ship_with("beam-3 PA P PF", "beam-4 F fixed", "beam-2 all", "beam-1").valid


def test_a_carried_ship_adds_its_points():
    ship = ship_with("hangar-12", craft=[{"design": "nac/harrison", "count": 2}])
    assert (ship.valid, ship.total_npv - ship.npv) == (True, 42)


@pytest.mark.parametrize("beams", [1, 5, 12, 30])
def test_the_smallest_hull_is_legal_and_no_smaller_one_is(beams):
    def at(mass):
        return ship_with(f"{beams}x beam-3 F", "screen", mass=mass, hull="30%", thrust=4, ftl=True)

    smallest = smallest_mass(at(100).design)
    assert at(smallest).valid
    assert not any(at(mass).valid for mass in range(max(1, smallest - 12), smallest))


def test_spare_mass_says_what_it_would_allow(cli):
    # 30 hull, 20 drive, 10 FTL and 30 cargo leave 10, which is two more thrust.
    result = cli("check", design_file("cargo-30", thrust=4, ftl=True))
    assert "10 mass is unused; it would allow thrust 6" in result.err
    assert "`mass: 86`" in result.err


def test_a_sheet_has_a_largest_size():
    ship = ship_with("30x void-shield-1000")
    assert "too-large" in codes(ship) and not ship.built


def test_a_semicolon_in_the_players_words_does_not_cut_a_broken_rule_short():
    problem = error("bad-arcs", "`Bow; upper` has 2 arcs; give it 3, as in `FP F FS`")
    assert broken_rule(problem) == "`Bow; upper` has 2 arcs"
