"""Fighters against the house shields, and what a shield does to the ships around it. Figures are from the rules."""

import pytest
from pytest import approx

EDITIONS = ["fleet-book", "continuum"]


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize(
    ("shield", "damage"),
    [("kinetic-shield-2", 2 + 4), ("gravitic-shield-2", 0 + 2), ("gravitic-shield-1 negate", 4), ("screen-2", 10)],
)
def test_torpedo_fighters_fire_pulse_torpedoes(resolve, edition, shield, damage):
    assert resolve(f"'2 torpedo fighters' --shield '{shield}' --dice 4,6 --rules {edition}")["damage"] == damage


@pytest.mark.parametrize("edition", EDITIONS)
def test_fighters_whose_torpedoes_are_gone_fire_no_projectiles(resolve, edition):
    line = f"'2 torpedo empty fighters' --rules {edition}"
    assert resolve(f"{line} --shield kinetic-shield-2")["mean"] == resolve(line)["mean"] > 0


def test_a_gravitic_shield_screens_the_cannon_of_fighters(resolve):
    assert resolve("'2 cannon fighters' --shield gravitic-shield-2 --dice 4,6 --rules continuum")["damage"] == 1


@pytest.mark.parametrize(
    ("line", "checks", "lost"),
    [
        ("'6 fighters' --dice 4,4,4,1,1,1", 0, False),
        # Two damage only equals the level, and a re-roll counts for the fighter that earned it.
        ("'2 fighters' --dice 6,5,1", 0, False),
        ("'2 fighters' --dice 6,6,1,4,6", 1, True),
        ("'3 torpedo fighters' --dice 4,1,5,1,1", 2, False),
        ("'3 torpedo fighters' --dice 4,4,4,1,6", 2, True),
        ("'2 graser fighters' --rules continuum --dice 5,5,3,3", 0, False),
        ("'2 graser fighters' --rules continuum --dice 6,5,3,1,1,3,1", 1, False),
        ("B2 --range 5 --dice 4,4", 0, False),
        ("B3 --range 5 --dice 4,4,4,1", 1, False),
    ],
)
def test_an_emitter_checks_for_each_weapon_that_exceeds_its_level(cli, line, checks, lost):
    result = cli(f"resolve {line} --shield me-shield-2")
    assert result.status == 0, result.err
    rolled = sum(row.count("[") for row in result.out.splitlines() if "Emitter check" in row)
    assert (rolled, "Cross off 1 emitter" in result.out) == (checks, lost)


def test_the_chance_that_fighters_burn_out_an_emitter(cli):
    # Each of six hits half the time, and its check then fails on a 6: 1 - (11/12)^6.
    assert "An emitter fails: 41%" in cli("resolve '6 torpedo fighters' --shield me-shield-2").out


def test_the_targets_pds_are_silent_under_its_globular_shield_but_a_friends_are_not(resolve):
    assert resolve("SML --pds 3 --shield globular-shield-4 --dice 1,6")["damage"] == 2
    assert resolve("SML --pds 3 --defence pds --shield globular-shield-4 --dice 1,4")["damage"] == 0


def test_a_kinetic_shield_takes_its_level_off_each_meteor_hit(resolve):
    assert resolve("meteors --density 2 --velocity 18 --shield kinetic-shield-1 --dice 4,6")["damage"] == 3 * 2


def test_a_six_does_one_hit_to_heavy_small_craft_and_rolls_again(resolve, tmp_path):
    (tmp_path / "h.yaml").write_text("{kind: small-craft, class: H, slots: 4, systems: [beam], modifications: [heavy]}")
    assert resolve("PDS --range 3 --target h.yaml --dice 6,1")["hits_left"] == [2]


@pytest.mark.parametrize(
    ("ships", "victim"),
    [
        (["esu/komarov=7,2", "esu/warsaw=8,2"], "esu/warsaw"),
        (["esu/warsaw=8,1", "esu/komarov=8,2"], "esu/komarov"),
        (["esu/komarov=9,4", "esu/tibet=1,2", "esu/warsaw=3,3.5"], "esu/warsaw"),
    ],
)
def test_a_ranged_shield_strikes_the_furthest_that_crosses_and_then_the_largest(resolve, ships, victim):
    result = resolve("crossing ranged-damage-shield-6 --radius 3" + "".join(f" --ship {ship}" for ship in ships))
    assert (result["victim"], result["damage"]) == (victim, 3)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("--ship esu/tibet=9,4", "none of those ships crosses"),
        ("--ship esu/tibet=9", "cannot read"),
        ("--ship esu/tibet=far,1", "cannot read"),
        ("--ship esu/tibet=9,1 --target esu/warsaw", "either"),
    ],
)
def test_a_crossing_that_makes_no_sense_is_refused(cli, words, said):
    result = cli(f"resolve crossing ranged-damage-shield-6 --radius 3 {words}")
    assert result.status and said in result.err


def test_a_table_of_odds_shows_the_damage_to_the_hull(cli):
    # At its longest range the torpedo hits on a 6 for a die, of which half, rounded down, passes the armour.
    rows = [line.split() for line in cli("resolve PT --armour 9").out.splitlines()]
    assert any(row[-2:] == ["To", "hull"] for row in rows)
    assert float(next(row for row in rows if row[:1] == ["24–30"])[-1]) == approx(1.5 / 6)
