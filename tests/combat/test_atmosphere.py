"""Fire through air, ortillery and nuclear strikes. Figures are from the rules."""

import pytest

from tests.support.ships import write

AIRS = ("none", "very-thin", "thin", "standard", "dense", "very-dense")
REROLL = 0.8 / 6


def less(level):
    """The mean of a die less a level, never under 0."""
    return sum(max(0, face - level) for face in range(1, 7)) / 6


@pytest.mark.parametrize(
    ("weapon", "means"),
    [
        ("B1", [0.8, 3 / 6 + REROLL, 2 / 6 + REROLL, 1 / 6, 1 / 18, 1 / 36]),
        ("pulse-torpedo", [5 / 6 * less(level) for level in range(6)]),
        ("SML", [less(level) * 3.5 for level in range(6)]),
        ("scattergun", [4 / 6, 0, 0, 0, 0, 0]),
        ("K3", [5 / 6 * 3 * (1 + max(0, 3 - level) / 6) for level in range(6)]),
        ("heavy-missile", [7, 5 / 6 * 70, 4 / 6 * 210, 3 / 6 * 700, 2 / 6 * 1400, 1 / 6 * 2100]),
    ],
)
def test_the_mean_through_each_air(resolve, weapon, means):
    assert [resolve(f"{weapon} -r 6 --atmosphere {air}")["mean"] for air in AIRS] == pytest.approx(means, abs=1e-4)


@pytest.mark.parametrize(
    ("line", "damage"),
    [
        ("B1 --atmosphere standard --dice 6", 1),
        ("B1 --atmosphere dense --dice 6,5", 1),
        ("B1 --atmosphere dense --dice 6,6", 1),
        ("B1 --atmosphere very-dense --dice 6,5", 0),
        ("craft-pds --atmosphere dense --dice 6,5", 0),
        ("SML --atmosphere thin --pds 1 --dice 5,4,6,6", 12),
        ("heavy-missile --atmosphere standard --dice 3", 0),
        ("heavy-missile --atmosphere standard --dice 4,3,4", 700),
        ("heavy-missile --atmosphere standard --dice 4,3,4 --rules continuum", 700),
        ("heavy-missile --atmosphere standard --dice 4,3,4 --hardening 1", 70),
        ("heavy-missile --atmosphere standard --dice 4,3,4 --hardening 5", 7),
        ("heavy-missile --atmosphere standard --dice 4,3,4 --hardening 1 --option hardening-subtracts", 630),
        ("heavy-missile --atmosphere very-thin --dice 4,3,4 --hardening 1 --option hardening-subtracts", 7),
        ("heavy-missile --target ground/landfall --dice 4,1,1", 200),
        ("heavy-missile --target ground/bastion --pds 0 --dice 3,3,4", 7),
        ("heavy-missile --target nac/furious --atmosphere standard --pds 0 --dice 4,3,4", 7),
        ("B1 --screen 2 --atmosphere very-thin --dice 6,1", 1),
    ],
)
def test_entered_dice(resolve, line, damage):
    assert resolve(f"{line} -r 6")["damage"] == damage


def test_hardening_is_as_built_whatever_armour_is_left(resolve):
    write("base.yaml", "kind: base\nclass: Test\nmass: 100\narmour: 13\natmosphere: standard\n")
    assert resolve("heavy-missile --target base.yaml --armour 0 --dice 4,3,4")["damage"] == 70


@pytest.mark.parametrize(
    ("line", "mean"),
    [
        *((f"bombard -r 9 --atmosphere {air}", 7) for air in AIRS),
        ("bombard 3 --target ground/landfall", 21),
        ("bombard -r 9.5", 0),
        ("bombard --from ground/hammer --target ground/outpost", 4 * 7),
        ("--from ground/hammer ortillery -r 9 --atmosphere dense", 4 * 7),
        ("--from ground/hammer ortillery -r 9 --target ground/bastion --firecons 0", 0),
        ("ortillery -r 6 --target nac/furious", 1.6),
    ],
)
def test_ortillery(resolve, line, mean):
    assert resolve(line)["mean"] == pytest.approx(mean, abs=1e-4)


@pytest.mark.parametrize(
    ("line", "reach"),
    [
        ("SML --gravity 6", 24 - 12),
        ("SML --gravity 13", 0),
        ("heavy-missile --gravity 2 --rules continuum", 24 - 4),
        ("mt-missile --gravity 1", 3 * 18 - 2),
        ("sml --from ground/bastion", 24 - 4),
        ("pulse-torpedo --gravity 6", 30),
    ],
)
def test_gravity_shortens_missiles(resolve, line, reach):
    assert resolve(f"{line} -r {reach}")["fired"]
    assert not resolve(f"{line} -r {reach + 0.5}")["fired"]


def test_a_base_fires_up_through_its_own_air(resolve):
    assert resolve("--from ground/bastion -r 20")["mean"] == pytest.approx(2 * (2 / 6 + REROLL), abs=1e-4)


def test_a_base_checks_thresholds_and_a_settlement_does_not(resolve):
    assert resolve("damage 39 --target ground/bastion")["threshold"] == 6
    assert resolve("damage 463 --target ground/landfall")["threshold"] is None
    assert resolve("damage 464 --target ground/landfall")["destroyed"]


def test_a_city_can_have_lost_more_than_any_ship(cli):
    write("city.yaml", "kind: settlement\nclass: Test\ntype: Large City\n")
    assert "its strength: 9993." in cli("resolve bombard --target city.yaml --hull-damage 30000 --dice 3,4").out


@pytest.mark.parametrize(
    ("line", "fix"),
    [("bombard --target nac/furious", "`resolve ortillery`"), ("--from ground/landfall -r 3", "never fires")],
)
def test_a_wrong_question_is_told_the_fix(cli, line, fix):
    status, _, err = cli(f"resolve {line}")
    assert status
    assert fix in err
