"""The house shields. Every expected figure is from their rules, or from their worked examples."""

import pytest
from pytest import approx


@pytest.mark.parametrize(
    ("line", "damage", "absorbed", "words"),
    [
        ("damage 6 --shield 2xdamage-shield-4", 0, 6, "1 burns out: cross off its generator. Damage Shield 2: mark 2"),
        ("damage 4 --shield 2xdamage-shield-4", 0, 4, "Damage Shield 1: mark 4"),
        ("damage 11 --shield 2xdamage-shield-4", 3, 8, "2 burns out"),
        ("damage 1 --shield 2xdamage-shield-4 --marks 4,0", 0, 1, "1 burns out"),
        (
            "damage 5 --shield 'damage-shield-3 original' --hull 8 --hull-damage 2",
            2,
            3,
            "3 points used; each burns out on 5+",
        ),
        ("damage 8 --shield 2xshield-projector", 5, 3, "3 of 3"),
        ("damage 9 --shield globular-shield-7 --hull 20", 2, 7, "fails on 6"),
        ("damage 7 --shield globular-shield-7", 0, 7, "7 of 7"),
        ("damage 3 --shield 'globular-shield-2 collapse' --dice 4,6,5", 5, 2, "collapses"),
        ("damage 4 --internal --shield damage-shield-4 --armour 9", 4, 0, ""),
        ("PT --range 5 --dice 4,5 --shield kinetic-shield-2", 3, 0, ""),
        ("PT --range 5 --dice 4,5 --shield kinetic-shield-4", 3, 0, ""),
        ("PT --range 5 --dice 4,5 --shield gravitic-shield-1", 3, 0, ""),
        ("PT --range 5 --dice 4,5 --shield gravitic-shield-2", 1, 0, ""),
        ("PT --range 5 --dice 4,1 --shield gravitic-shield-2", 0, 0, ""),
        ("2xPT --range 5 --dice 4,4,5,6 --shield 'gravitic-shield-1 negate'", 5, 0, ""),
        ("K3 --range 5 --dice 4,1 --shield gravitic-shield-1", 4, 0, ""),
        ("K3 --range 5 --dice 4,1 --shield kinetic-shield-1", 5, 0, ""),
        ("SML --dice 2,6,3 --shield gravitic-shield-1", 5, 0, ""),
        ("SML --dice 2,6,3 --shield kinetic-shield-2", 9, 0, ""),
        ("MKP --range 5 --dice 6 --shield kinetic-shield-2", 4, 0, ""),
        ("MKP --range 5 --dice 6 --shield gravitic-shield-2", 8, 0, ""),
        ("SMP --range 5 --dice 4,5,6,4 --shield kinetic-shield-1", 4, 0, ""),
        ("'2 kravak fighters' --dice 4,6 --shield gravitic-shield-2", 1, 0, ""),
        ("B2 --range 5 --shield me-shield-2 --dice 4,6,1,6", 2, 0, "1 emitter"),
        ("2xB1 --range 5 --dice 6,4,6,4 --shield me-shield-2", 4, 0, "1 emitter"),
        ("2xB1 --range 5 --dice 6,4,5,4 --shield me-shield-2", 3, 0, ""),
        ("PT --range 5 --dice 4,5,1 --shield me-shield-4", 1, 0, ""),
        ("K3 --range 5 --dice 4,2 --shield 'me-shield-4 negate'", 3, 0, ""),
        ("B1 --range 5 --dice 4 --shield me-shield-4 --shield 'me-emitter F' --target-arc AS", 1, 0, "No emitter"),
        # A 3 (+2) beats a 4; next, a 4 (+1) ties with a 5 and fails.
        ("B2 --range 5 --dice 4,5,3,4 --shield pinpoint-shield", 1, 1, "1 of 20"),
        ("B1 --range 5 --dice 6,5 --shield pinpoint-shield", 0, 2, "2 of 20"),
        ("PT --range 5 --dice 2,1,6 --shield pinpoint-shield --marks 19", 0, 6, "20 of 20"),
        # Three are stopped, but the second fills the shield, so the third goes through.
        ("SML --dice 3,3,4,5,6 --shield pinpoint-shield --marks 12", 6, 9, "20 of 20"),
        ("PBL2 --dice 5,5 --shield pinpoint-shield --area-absorbed 4", 6, 4, "4 of 20"),
        ("B2 --range 5 --dice 4,5,5 --shield 'pinpoint-shield simple'", 1, 0, "1 of 1"),
        ("K3 --range 5 --dice 2,4,3 --shield 'pinpoint-shield simple'", 2, 0, "1 of 1"),
        ("SML --dice 3,6,5 --shield 'pinpoint-shield simple'", 5, 0, "1 of 1"),
        ("SML --dice 6 --shield ranged-damage-shield-6", 0, 0, "mark 6"),
        ("SML --dice 4,5 --shield ranged-damage-shield-6 --projected 3", 5, 0, "burns out"),
        ("crossing ranged-damage-shield-6 --radius 1", 5, 0, ""),
        ("crossing ranged-damage-shield-6 --radius 3 --used 1", 2, 0, ""),
        ("crossing ranged-damage-shield-6 --radius 5", 1, 0, ""),
        ("B2 --range 7 --dice 4,6,6,4 --shield holofield", 2, 0, ""),
        ("B2 --range 6 --dice 4,6,4 --shield holofield", 4, 0, ""),
        ("PT --range 7 --dice 4 --shield holofield", 0, 0, ""),
        ("B1 --range 5 --dice 4 --screen 1 --shield shield-projector --active projector", 0, 1, "1 of 3"),
        ("B1 --range 5 --dice 4 --screen 1 --shield shield-projector --active none", 1, 0, ""),
    ],
)
def test_what_gets_past(resolve, line, damage, absorbed, words):
    result = resolve(line)
    assert (result["damage"], result["absorbed"]) == (damage, absorbed)
    assert words in " ".join(result["notes"]) and bool(words) == bool(result["notes"])


def test_a_shield_takes_first_dice_before_rerolls(resolve):
    result = resolve("B1 --range 5 --dice 6,6,4 --shield damage-shield-3 --armour 5")
    assert (result["absorbed"], result["armour"], result["hull"]) == (3, 0, 2)


def test_void_boxes_are_armour_and_are_marked_first(resolve):
    line = "--shield void-shield-2 --armour 3"
    assert [resolve(f"B3 --range 5 --dice 4,5,6,4 {line}")[key] for key in ("void", "armour", "hull")] == [2, 2, 1]
    assert [resolve(f"K3 --range 5 --dice 4,4 {line}")[key] for key in ("void", "armour", "hull")] == [1, 0, 2]
    layered = resolve(f"K3 --range 5 --dice 4,4 {line} --shield 'void-shield-1 layer=2'")
    assert (layered["void_left"], layered["hull"]) == ([1, 0], 1)


def test_level_two_screens_save_seven_points_of_twenty_one_dice(resolve):
    assert [resolve(f"21xB1 --range 5 --screen {level}")["mean"] for level in (0, 2)] == approx([16.8, 9.8])


def test_the_ranged_shield_is_proof_against_one_group(resolve):
    assert resolve("fighters --shield ranged-damage-shield-6")["distribution"] == {"0": 1}


def test_several_types_are_shown_side_by_side_or_must_be_chosen(cli):
    line = "resolve 6xB1 --range 5 --screen 1 --shield kinetic-shield-1"
    assert all(words in cli(line).out for words in ("Level-1 screen", "3.80", "Level-1 Kinetic Shield", "4.80"))
    for mode in ("--json", "--roll", "--dice 1"):
        result = cli(f"{line} {mode}")
        assert (result.status, "`screen`, `kinetic-shield` or `none`" in result.err) == (1, True)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("PBL1 --shield pinpoint-shield", "--area-absorbed"),
        ("B1 --shield me-shield-2 --shield 'me-emitter F'", "--target-arc"),
    ],
)
def test_a_missing_figure_is_asked_for_and_not_invented(cli, line, words):
    assert words in cli(f"resolve {line}").err


@pytest.mark.parametrize(
    ("line", "cleared"),
    [
        ("damage-shield-4 --marks 2 --dice 5", 2),
        ("damage-shield-4 --marks 2 --dice 3", 1),
        ("damage-shield-6 --marks 6 --dice 6", 0),
        ("2xdamage-shield-4 --marks 3,1 --dice 5,2", 3),
        ("pinpoint-shield --marks 12 --dice 3", 4),
        ("globular-shield-7 --marks 5 --roll", 5),
        ("'void-shield-4 self-repair' --marks 3 --dice 6,5,6", 2),
    ],
)
def test_regeneration(resolve, line, cleared):
    assert resolve(f"regenerate {line}")["cleared"] == cleared


@pytest.mark.parametrize(
    ("system", "words"),
    [
        ("damage-shield-4", "one shield point"),
        ("globular-shield-7", "half its rating, 4,"),
        ("void-shield", "one void box"),
    ],
)
def test_what_a_repair_restores(cli, system, words):
    assert words in cli(f"resolve repair {system} --dice 6").out


def test_an_emitter_checks_at_the_level_that_an_earlier_salvo_brought(resolve):
    assert "1 emitter" in resolve("2xSML --shield me-shield-1 --hull 16 --dice 1,6,1,1,6,5")["notes"][0]
