"""Project Continuum's thresholds, EMP, repair and boarding. Every expected figure is from the rules."""

import pytest
from pytest import approx

from tests.support.ships import design_file


def ship(*systems, **keys):
    return design_file(*systems, **{"rules": "continuum", "hull": {"boxes": 30, "rows": 6}, **keys})


@pytest.mark.parametrize(
    ("line", "fails_on"),
    [
        ("7 --hull 12", 4),  # The book's example.
        *((f"2 --hull 12 --hull-rows 6 --hull-damage {2 * row}", 6 - row) for row in range(5)),
        ("6 --hull 12 --hull-rows 6", 2),
        ("2 --hull 12", None),
    ],
)
def test_the_number_to_roll(continuum, line, fails_on):
    assert continuum(f"damage {line}")["threshold"] == fails_on


@pytest.mark.parametrize(
    ("line", "checks"),
    [
        ("2xheavy-missile --dice 1,1,1,1,1,1", [4]),
        ("heavy-missile B3 --dice 1,1,1,4,4,4", [6, 5]),
        ("'gunboats beam=2 missile=1' --dice 4,4,4,1,3,3", [4]),
    ],
)
def test_one_check_for_ordnance_and_craft_and_one_for_ships(continuum, line, checks):
    assert [check["fails_on"] for check in continuum(f"{line} --range 1 --hull 12")["checks"]] == checks


@pytest.mark.parametrize(
    ("system", "mass", "name", "first_row", "second_row"),
    [
        ("screen-2", 100, "screen", [6, 6], [5, 5]),
        ("2x ecm", 100, "ECM", [6, 6], [5, 5]),
        ("cargo-12", 100, "Cargo", [6], [5]),
        ("marines", 100, "Marine", [6], [5]),
        ("damage-control", 100, "damage control", [6], [5]),
        ("cloak-field", 100, "Cloaking field box", [6, 6], [5, 5]),
        ("sensors", 100, "sensors", [5], [4]),
        ("suicide-charge", 100, "suicide", [], [6]),
        ("flawed", 90, "Flawed", [6], [5]),
        ("flawed", 91, "Flawed", [], [6]),
        ("stealth-hull-1", 100, "stealth", [], []),
        ("regenerative-armour-2", 100, "armour", [], []),
        ("firecon", 100, "Power core", [], [6]),
    ],
)
def test_what_rolls(resolve, system, mass, name, first_row, second_row):
    ship(system, mass=mass)
    rolls = [resolve(f"threshold ship.yaml --row {row}")["systems"] for row in (1, 2)]
    assert [[each["fails_on"] for each in row if name in each["name"]] for row in rolls] == [first_row, second_row]


@pytest.mark.parametrize(
    ("system", "face", "effect"),
    [
        ("sensors", 5, ""),
        ("sensors", 6, "A natural 6: beyond repair."),
        ("flawed", 6, "The ship is destroyed."),
        ("turret all", 6, "It is stuck at its present facing."),
        ("fighter-bay", 6, "Fighters in it are lost."),
    ],
)
def test_what_a_failure_does(resolve, system, face, effect):
    ship(system, mass=80)
    assert [part["effect"] for part in resolve(f"threshold ship.yaml --dice {face}")["lost"]] == [effect]


def test_a_drive_may_check_twice(resolve):
    ship(thrust=5, options=["drive-checks-twice", "no-core-systems"])
    lost = resolve("threshold ship.yaml --row 1,2 --dice 4,4")["lost"]
    assert [part["effect"] for part in lost] == ["Thrust is now 2.", "Thrust is now 0."]


@pytest.mark.parametrize(
    ("line", "fails_on", "mean"),
    [
        ("firecon", 6, 1 / 6),
        ("firecon screen", 5, 2 * 2 / 6),
        ("drive ftl ecm turret", 4, 4 * 3 / 6),
        ("firecon --rows-lost 2", 4, 3 / 6),
        ("firecon firecon firecon", 4, 1 - (3 / 6) ** 3),
        ("drive drive drive", 4, 3 / 8 + 2 * 4 / 8),
    ],
)
def test_emp_hits(resolve, line, fails_on, mean):
    ship("firecon", "screen-1", "ecm", "turret all", thrust=4, ftl=True)
    answer = resolve(f"emp-hits {line} --target ship.yaml")
    assert (answer["threshold"], answer["mean"]) == (fails_on, approx(mean, abs=1e-4))


def test_a_system_that_fails_twice_is_lost_once(resolve):
    ship("2x firecon")
    assert len(resolve("emp-hits firecon firecon --target ship.yaml --dice 6,6")["lost"]) == 1


@pytest.mark.parametrize("system", ["pds", "beam", "power-core"])
def test_an_emp_cannot_touch_the_rest(cli, system):
    ship("pds", "beam-1")
    assert "an EMP cannot affect" in cli(f"resolve emp-hits {system} --target ship.yaml").err


@pytest.mark.parametrize("parties", [1, 2, 3])
def test_repair_needs_no_more_than_the_parties(continuum, parties):
    done = [continuum(f"repair firecon={parties} --dice {face}")["repairs"][0]["repaired"] for face in range(1, 7)]
    assert done == [face <= parties for face in range(1, 7)]
    assert continuum(f"repair firecon={parties}")["mean"] == approx(parties / 6, abs=1e-4)


@pytest.mark.parametrize("system", ["magazine", "minelayer-2", "smr", "heavy-missile", "marines", "damage-control"])
def test_beyond_repair(says, system):
    assert "beyond repair" in says(f"repair {system}")


def test_parties_are_the_stars_left_and_the_extras(cli):
    ship("firecon", "pds", "damage-control", mass=40)
    line = "resolve repair firecon=2 pds=1 --target ship.yaml --hull-damage"
    assert [cli(f"{line} {lost}").status for lost in (14, 15)] == [0, 1]


def test_regenerative_armour(continuum):
    answer = continuum("regenerate regenerative-armour-6 --marks 6 --dice 1,2,3,4,5,6")
    assert (answer["cleared"], answer["lost_for_good"]) == (2, 1)


@pytest.mark.parametrize(
    ("line", "boarders", "marines", "hull"),
    [
        ("3 --teams 1,2,3 --dice 6,5,4", 0, 0, 0),
        ("3 --teams 1,2,3 --dice 5,4,3", 3, 0, 3),
        ("1 --marines 1 --dice 4,4", 0, 0, 0),
        ("3 --marines 1 --dice 3,3", 3, 1, 2),
        ("3 --marines 1 --dice 4,3", 2, 1, 2),
        ("1 --marines 2 --dice 3,4,4", 0, 1, 0),
    ],
)
def test_boarding(continuum, line, boarders, marines, hull):
    answer = continuum(f"board {line}")
    assert (answer["boarders"], answer["marines"], answer["hull"]) == (boarders, marines, hull)


@pytest.mark.parametrize(
    ("table", "sixths"), [("raid", [1, 2, 1, 1, 1]), ("hangar", [2, 4]), ("overload", [1, 5]), ("sweep", [1, 1, 4])]
)
def test_small_tables(continuum, table, sixths):
    assert sorted(6 * p for p in continuum(f"roll {table}")["results"].values()) == approx(sorted(sixths), abs=1e-3)
