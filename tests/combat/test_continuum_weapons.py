"""Project Continuum's weapons and defences. Every expected figure is worked out from the rules, or is their example."""

import pytest
from pytest import approx

from ftsheet.combat.fire.firepower import Firepower
from ftsheet.combat.weapons.fittings import read_in_play
from ftsheet.rules.catalogue import edition
from tests.support.ships import design_file

BD_STAR = (4 / 5, 19 / 30, 7 / 15, 1 / 3)
"""Mean hits of a beam die that re-rolls, by level of screen. Level 3 allows no re-roll."""
BD = (2 / 3, 1 / 2, 1 / 3, 1 / 3)
PLASMA = (2, 6 / 6 + 2 / 6, 3 / 6 + 2 / 6, 1 / 6)
D6, D3, D6_PLUS_2 = (21 / 6, 15 / 6, 10 / 6, 6 / 6), (2, 1, 1 / 3, 0), (11 / 2, 9 / 2, 7 / 2, 5 / 2)
"""Mean damage, with 0 to 3 off the die."""
SHORT, STANDARD, LONG = (4, 8, 12, 16, 20), (6, 12, 18, 24, 30), (9, 18, 27, 36, 45)

SCREENS = ("", "--screen 1", "--screen 2", "--screen 2 --shield 'screen-1 area'")
ADVANCED = (
    "",
    "--shield 'screen-1 advanced'",
    "--shield 'screen-2 advanced'",
    "--shield 'screen-2 advanced' --shield 'screen-1 advanced-area'",
)


def times(factor, means):
    return tuple(factor * mean for mean in means)


def flat(mean):
    return (mean,) * 4


def figure(answer):
    return next(iter(answer["tallies"].values()))["mean"] if "tallies" in answer else answer["mean"]


SCREENED = [
    *((f"{weapon} --range 12", BD_STAR) for weapon in ("B1", "meson", "'pulser long'")),
    ("gatling --range 12", times(6, BD_STAR)),
    ("particle-array --range 12", times(2, BD_STAR)),
    *((f"{weapon}-1 --range 12", times(2, BD_STAR)) for weapon in ("graser", "phaser")),
    ("heavy-graser-1 --range 12", times(3.5, BD)),
    ("'heavy-graser-1 high-intensity' --range 12", times(3.5, BD_STAR)),
    ("plasma-cannon-1 --range 12", PLASMA),
    ("gravitic-gun-1 --range 12 --target-speed 18", times(3, BD_STAR)),
    ("transporter-1 --range 12", BD),
    ("spinal-beam --range 12", times(12, BD_STAR)),
    ("spinal-plasma --range 12", times(6, PLASMA)),
    # These strike from inside an area screen, so its level never counts.
    ("mine", times(4, (*BD_STAR[:3], BD_STAR[2]))),
    ("fighters", times(6, (*BD_STAR[:3], BD_STAR[2]))),
    ("'1 graser fighter'", times(2, (*BD_STAR[:3], BD_STAR[2]))),
    ("'1 plasma fighter'", (*PLASMA[:3], PLASMA[2])),
    ("antimatter-missile --range 18", times(3, (*D6[:3], D6[2]))),
    ("plasma-bolt-2 --range 30", times(2, (*D6[:3], D6[2]))),
    ("suicide-charge --range 1", times(3, (*D6[:3], D6[2]))),
]
ONLY_ADVANCED = [
    ("emp-1 --range 12", BD_STAR),
    ("submunition --range 12", times(2, BD_STAR)),
    ("pulse-torpedo --range 12", times(4 / 6, D6)),
    ("'pulse-torpedo overloaded' --range 12", times(3 / 6, D6_PLUS_2)),
    ("'variable-torpedo long' --range 12", times(4 / 6, D3)),
    ("'variable-torpedo standard' --range 12", times(4 / 6, D6)),
    ("'variable-torpedo short' --range 12", flat(3 / 6 * 5.5)),
    *(
        (f"K{n} --range 12", tuple(4 / 6 * n * (1 + max(0, min(n - level, 5)) / 6) for level in range(4)))
        for n in (1, 3, 6)
    ),
    ("mkp --range 12", flat(4 * BD[0])),
    ("needle-beam-1 --range 12", flat(1 / 2)),
    ("boarding-torpedo --range 12", flat(4 / 6)),
    ("'fusion-array flare' --range 12", times(5 / 6 * 2, BD_STAR)),
    ("'fusion-array torpedo' --range 36", BD_STAR),
    ("spinal-singularity --range 12 --target-mass 50", flat(2 * BD[0] * 3.5)),
    ("nova-cannon --range 12", flat(21)),
    ("wave-gun --range 12", times(4, D6)),
    ("rocket-pod --range 12", times(2 * 4 / 6, D3)),
    ("'plasma-bolt-2 shaped' --range 12", times(4 / 6 * 2, D3)),
    ("scattergun --range 6", (*BD_STAR[:3], BD_STAR[2])),
    ("sml --range 24", times(3.5, (*D6[:3], D6[2]))),
    ("heavy-missile --range 24", times(3, (*D6[:3], D6[2]))),
    ("core-explosion-99 --range 3", times(3, (*D6[:3], D6[2]))),
    ("'1 fighter cannon'", (*BD[:3], BD[2])),
    ("'1 torpedo fighters'", (15 / 6, 12 / 6, 9 / 6, 9 / 6)),
    ("'1 mkp fighter'", flat(4 * BD[0])),
    ("'assault fighters'", (4, 0, 0, 0)),
]


@pytest.mark.parametrize(("line", "means"), SCREENED)
def test_screens_of_either_kind(continuum, line, means):
    found = [figure(continuum(f"{line} {screen}")) for screen in (*SCREENS, ADVANCED[2])]
    assert found == approx([*means, means[2]], abs=1e-4)


@pytest.mark.parametrize(("line", "means"), ONLY_ADVANCED)
def test_only_advanced_screens(continuum, line, means):
    found = [figure(continuum(f"{line} {screen}")) for screen in (*ADVANCED, SCREENS[3])]
    assert found == approx([*means, means[0]], abs=1e-4)


def class_dice(rating, each, width=12):
    return {width * (n + 1): (rating - n) * each for n in range(rating)}


def projectile(line, each):
    return {edge: (5 - n) / 6 * each for n, edge in enumerate(line)}


@pytest.mark.parametrize(
    ("line", "bands"),
    [
        ("B5", class_dice(5, 0.8)),
        ("emp-4", class_dice(4, 0.8)),
        ("transporter-4", class_dice(4, 2 / 3)),
        ("graser-2", class_dice(2, 1.6)),
        ("phaser-2", class_dice(2, 1.6)),
        ("'phaser-3 as-needle' --sensors 2", class_dice(3, 0.5)),
        ("needle-beam-4", class_dice(4, 0.5)),
        ("plasma-cannon-4", class_dice(4, 2)),
        ("gravitic-gun-2 --target-speed 6", class_dice(2, 0.8)),
        ("heavy-graser-3", class_dice(3, 7 / 3, 18)),
        *((weapon, {12: 4.8}) for weapon in ("gatling", "'pulser short'")),
        *((weapon, {24: 1.6}) for weapon in ("particle-array", "'pulser medium'")),
        *((weapon, {48: 0.8}) for weapon in ("meson", "'pulser long'")),
        ("submunition", {6: 2.4, 12: 1.6, 18: 0.8}),
        ("'pulse-torpedo short'", projectile(SHORT, 3.5)),
        ("pulse-torpedo", projectile(STANDARD, 3.5)),
        ("'pulse-torpedo long'", projectile(LONG, 3.5)),
        ("'pulse-torpedo overloaded'", projectile(SHORT, 5.5)),
        ("'pulse-torpedo long overloaded'", projectile(STANDARD, 5.5)),
        ("variable-torpedo --set long", projectile(LONG, 2)),
        ("variable-torpedo --set standard", projectile(STANDARD, 3.5)),
        ("variable-torpedo --set short", projectile(SHORT, 5.5)),
        ("'K2 short'", projectile(SHORT, 8 / 3)),
        ("K2", projectile(STANDARD, 8 / 3)),
        ("'K2 long'", projectile(LONG, 8 / 3)),
        ("boarding-torpedo", projectile(STANDARD, 1)),
        ("'plasma-bolt-1 shaped'", projectile(STANDARD, 2)),
        ("'fusion-array flare'", {6 * b: (7 - b) / 6 * b * 0.8 for b in range(1, 7)}),
        ("'fusion-array torpedo'", {6 * b: b / 6 * (7 - b) * 0.8 for b in range(1, 7)}),
        ("mkp", {12: 8 / 3}),
        *((f"'spinal-beam {size}'", {reach: 9.6}) for size, reach in (("short", 24), ("medium", 36), ("long", 48))),
        *((weapon, {6: 1 / 6}) for weapon in ("pds", "ads")),
        ("nova-cannon", {24: 21, 48: 14, 72: 7}),
        ("wave-gun", {12: 14, 24: 10.5, 36: 7}),
        ("rocket-pod", {6: 4 * 5 / 6, 12: 4 * 4 / 6, 18: 4 * 3 / 6}),
        ("suicide-charge", {1: 10.5, 2: 7, 3: 3.5}),
        ("smr", {24: 12.25}),
        ("'smr er'", {36: 12.25}),
        ("'sml two-stage'", {48: 12.25}),
        ("'heavy-missile er'", {36: 10.5}),
        ("antimatter-missile-2", {18: 7}),
        ("'missile fighters'", {12: 12.25}),
        ("'gunboats gatling=1'", {6: 4.8, 12: 1.6}),
        ("'gunboats k_gun=1'", projectile(SHORT[:3], 8 / 3)),
        ("'gunboats torpedo=1'", projectile(SHORT[:3], 3.5)),
        ("B3 --shield stealth-hull-1", class_dice(3, 0.8, 10)),
        ("B3 --shield stealth-hull-1 --shield stealth-field", class_dice(3, 0.8, 8)),
        ("pulse-torpedo --shield stealth-hull-2", projectile(SHORT, 3.5)),
        ("rocket-pod --shield stealth-hull-2", {4: 4 * 5 / 6, 8: 4 * 4 / 6, 12: 4 * 3 / 6}),
        ("spinal-beam --shield stealth-hull-2 --shield holofield", {24: 9.6}),
        ("wave-gun --shield stealth-hull-2 --shield holofield", {12: 14, 24: 10.5, 36: 7}),
        ("core-explosion-25 --shield stealth-hull-2", {3: 3.5}),
        ("B2 --shield holofield", {6: 1.6, 12: 0.8, 24: 0.4}),
        ("graser-1 --shield holofield", {6: 1.6, 12: 0.8}),
        ("gravitic-gun-1 --target-speed 6 --shield holofield", {12: 0.8}),
        ("pulse-torpedo --shield holofield", {6: 3.5 * 5 / 6, 12: 3.5 * 2 / 6, 18: 3.5 / 6}),
        ("plasma-cannon-2 --shield holofield", {6: 4, 12: 2}),
        ("mkp --shield holofield", {6: 8 / 3}),
        # 12 is added to the range, and the bands are 5 mu wide.
        ("pulse-torpedo --shield holofield --shield stealth-hull-1", {5: 17.5 / 6, 6: 14 / 6, 8: 7 / 6, 13: 3.5 / 6}),
        ("B2 --shield cloak-device --shield stealth-hull-2", {6: 0.4, 12: 0.2}),
        ("B2 --shield cloak-field", {6: 0.4, 12: 0.2}),
        ("pulse-torpedo --shield cloak-device", {3: 3.5 * 3 / 6, 6: 3.5 * 2 / 6, 9: 3.5 / 6}),
        ("rocket-pod --shield cloak-device", {3: 4 * 3 / 6, 6: 4 * 2 / 6, 9: 4 / 6}),
        ("'fusion-array flare' --shield cloak-device", {3: 0.8, 6: 1.6 * 3 / 6, 9: 2.4 * 2 / 6, 12: 3.2 / 6}),
        ("B1 --shield 'screen-2 area'", {6: BD_STAR[0], 12: BD_STAR[2]}),
        ("B1 --screen 2 --shield 'screen-2 area'", {6: BD_STAR[2], 12: BD_STAR[3]}),
    ],
)
def test_every_band_and_the_reach(continuum, line, bands):
    answer = continuum(line)
    found = {band["to"]: figure(band) for band in answer["bands"]} if "bands" in answer else None
    if found is None:
        (reach,) = bands
        found = {reach: figure(continuum(f"{line} --range {reach}"))}
        assert continuum(f"{line} --range {reach + 0.1}")["fired"] == []
    assert found == approx(bands, abs=1e-4)


@pytest.mark.parametrize(
    ("line", "mean"),
    [
        *(
            (f"gravitic-gun-1 --target-speed {speed}", 0.8 * each)
            for speed, each in ((5, 0), (6, 1), (11, 1), (12, 2), (23, 3), (24, 4), (60, 4))
        ),
        ("spinal-singularity --target-mass 51", 4 / 3 * 7),
        *((f"pds {defence}", 0) for defence in ("--armour 1", "--screen 1", "--shield holofield")),
        ("pds --shield stealth-field", 0),
        ("pds --range 4 --shield stealth-hull-1", 1 / 6),
        *((f"{weapon} --shield cloak-device", 0) for weapon in ("sml", "heavy-missile", "fighters")),
        ("plasma-bolt-1 --shield cloak-device", 3.5),
        ("sml --shield holofield --shield 3xecm", 12.25),
        ("B1 --range 12 --shield 3xecm", 0.8),
        ("PT --range 12 --screen 2 --shield 'screen-1 advanced-area'", 4 / 6 * D6[1]),
        ("PT --range 12 --shield 'screen-1 advanced' --shield 'screen-2 area'", 4 / 6 * D6[1]),
        ("PT --range 6 --shield reflex-field", 5 / 6 * 3.5),
        ("B3 --arc A --range 12", 0),
        ("B3 --arc A --range 24 --sensors 1", 2 * 2 / 5),
        ("B3 --arc A --range 25 --sensors 1", 0),
        ("PT --arc A --range 6 --sensors 1", 3.5 / 6),
        ("B4 --arc A --range 36 --sensors 2", 2 * (2 / 6 + 0.8 / 6)),
        ("B4 --arc A --range 37 --sensors 2", 0),
        ("PT --arc A --range 6 --sensors 2", 3.5 * 4 / 6),
    ],
)
def test_mean_damage(continuum, line, mean):
    assert continuum(line)["mean"] == approx(mean, abs=1e-4)


@pytest.mark.parametrize(
    ("line", "inner", "outer", "hull"),
    [
        # The book's examples.
        ("B3 --screen 1 --armour 9,9 --dice 4,5,6,6,6,4", 2, 3, 3),
        ("'pulse-torpedo' --armour 9,9 --dice 6,5", 2, 3, 0),
        ("heavy-missile --armour 9,9 --dice 1,2,4", 3, 4, 0),
        ("K5 --armour 9,9 --dice 6,1", 1, 1, 8),
        ("B3 --armour 0,9 --dice 1,5,6,4", 0, 3, 1),
        ("2xB3 --screen 2 --armour 0,9 --dice 2,3,3,4,6,6,4,6,3", 0, 2, 3),
        ("sml --armour 0,4 --dice 4,3,1,3,6", 0, 4, 9),
        # Two hits of 3 split 2 and 1; the re-roll's 3 starts a layer deeper.
        ("graser-1 --armour 9,9 --dice 6,5,5,4,5", 4, 4, 1),
        ("plasma-cannon-1 --armour 9,9 --dice 6,6,3", 4, 4, 1),
        ("needle-beam-2 --armour 9,9 --dice 4,6", 0, 2, 0),
        ("'pulse-torpedo overloaded' --armour 9,9 --dice 6,6", 1, 1, 6),
        ("mkp --armour 9,1 --dice 6", 2, 1, 5),
        ("spinal-singularity --target-mass 100 --armour 9,9 --dice 4,1,6,5", 1, 1, 9),
        ("boarding-torpedo --armour 9,9 --dice 2", 0, 0, 1),
        ("plasma-bolt-2 --armour 9,9 --dice 6,5", 2, 9, 0),
        ("rocket-pod --armour 9,9 --dice 2,2,5,5", 2, 4, 0),
        ("'2 torpedo fighters' --armour 9,9 --dice 5,5", 4, 6, 0),
        ("wave-gun --armour 9,9 --dice 1,2,3,4", 0, 0, 10),
        # The outer layer is gone before the beam lands, but was there when the volley began.
        ("needle-beam-1 B1 --armour 9,1 --dice 4,6,4", 3, 1, 0),
        ("B1 --armour 9,9 --target-arc A --option rear-ignores-armour --dice 5", 0, 0, 1),
        ("heavy-missile --armour 9,9 --target-arc A --option rear-ignores-armour --dice 1,1,1", 1, 2, 0),
    ],
)
def test_where_damage_lands(continuum, line, inner, outer, hull):
    before = [int(boxes) for boxes in line.split("--armour ")[1].split()[0].split(",")]
    answer = continuum(f"{line} --range 1")
    assert [was - now for was, now in zip(before, answer["armour_left"], strict=True)] == [inner, outer]
    assert answer["hull"] == hull


@pytest.mark.parametrize(("face", "taken", "back"), [(1, 3, 0), (2, 2, 0), (3, 0, 0), (4, 0, 0), (5, 0, 2), (6, 0, 3)])
def test_the_reflex_field(continuum, face, taken, back):
    answer = continuum(f"B3 --range 1 --shield reflex-field --dice 4,4,4,{face}")
    assert (answer["damage"], answer["notes"]) == (taken, [f"The firer takes {back} damage."] * bool(back))


@pytest.mark.parametrize(
    ("line", "chance"),
    [
        ("--range 12", 1 - (5 / 6) ** 4),
        ("--range 13", 0),
        ("--range 24 --sensors 1", 1 - (5 / 6) ** 3),
        ("--range 25 --sensors 1", 0),
        ("--range 36 --sensors 2", 1 - (5 / 6) ** 2),
        ("--range 48 --sensors 2", 1 / 6),
        ("--range 1 --shield holofield", 0),
        ("--range 1 --shield cloak-device", 0),
    ],
)
def test_a_needle_knocks_out_a_system(continuum, line, chance):
    assert continuum(f"needle-beam-4 {line}")["p_knocked_out"] == approx(chance, abs=1e-4)


def test_two_enhanced_sensors_aim_a_needle_but_are_not_superior_astern(resolve):
    design_file("firecon", "2x sensors", "needle-beam-3 F", "beam-3 all", rules="continuum")
    assert resolve("needle-beam --from ship.yaml --range 30")["p_knocked_out"] == approx(1 / 6, abs=1e-4)
    assert resolve("beam --from ship.yaml --arc A --range 30")["fired"] == []


@pytest.mark.parametrize(("lost", "reach"), [(0, 8), (4, 10), (11, 10), (12, 12)])
def test_a_stealth_hull_loses_a_level_with_rows_1_and_3(continuum, lost, reach):
    line = f"B1 --shield stealth-hull-2 --hull 16 --hull-damage {lost}"
    assert [continuum(f"{line} --range {at}")["dice"] for at in (reach, reach + 0.1)] == [1, 0]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("emp-2", "Dice  EMP hits\n  0–12      2      1.60"),
        ("transporter-1 --dice 6", "2 transporter hits."),
        ("graser-1", "1 die  hits"),
        ("sml --shield stealth-hull-1", "lock on only within 5 mu"),
        ("fighters --shield holofield --shield 4xecm", "lock on only within 2 mu"),
        ("'gunboats beam=1' --shield 2xecm", "ECM takes 2 mu off the gunboats' lock-on"),
        ("'assault fighters' --shield 'screen-1 advanced'", "advanced screens stop it"),
        ("K3 --range 10 --shield cloak-device", "cannot hit a cloaked ship"),
        ("'pulse-torpedo overloaded' --range 1", "another 1 destroys the tube"),
        ("spinal-plasma", "Next turn the mount cannot fire"),
        ("gravitic-gun-1", "give --target-speed"),
        ("spinal-singularity", "give --target-mass"),
        ("B3 --range 1 --hull 8 --dice 4,4,4", "after all ships have fired"),
    ],
)
def test_what_the_player_is_told(says, line, words):
    assert words in says(line)


def test_a_stealthy_firer_is_told_to_go_active(resolve):
    design_file("firecon", "stealth-hull-2", "beam-3 F", rules="continuum")
    notes = [" ".join(resolve(f"--from ship.yaml --range {at}")["notes"]) for at in (24, 25)]
    assert ["goes active" in note for note in notes] == [False, True]


@pytest.mark.parametrize(
    "weapon", ["graser-2", "fusion-array flare", "rocket-pod", "sml", "K3", "plasma-bolt-3 shaped"]
)
def test_a_table_s_mean_is_that_of_the_odds(continuum, weapon):
    catalogue = edition("continuum")
    effect = Firepower().effect(
        read_in_play(weapon, catalogue), 9, catalogue, [read_in_play("screen-1 advanced", catalogue)]
    )
    assert effect.mean == approx(continuum(f"'{weapon}' --range 9 {ADVANCED[1]}")["mean"], abs=1e-4)
