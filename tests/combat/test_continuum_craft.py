"""Project Continuum's point defence, fighters and gunboats. Every expected figure is worked out from the rules."""

import pytest
from pytest import approx

from tests.support.ships import design_file

PDS = {-3: 0.8 / 6, -2: 1.8 / 6, -1: 2.8 / 6, 0: 0.8, 1: 6.8 / 6, 2: 8.8 / 6}
"""Mean kills of a PDS die, or hits of a beam die, by its modifier. A natural 6 re-rolls for 0.8 whatever that is."""
SMALL = {-2: 0.4 / 6, 0: 0.4, 1: 3.4 / 6}
"""Likewise for a die that kills one on 5 or 6."""
KINDS = ("fighters", "salvo", "heavy", "light", "missile", "bolt", "gunboats", "heavy-gunboats")
ONE_PDS_DIE = (0.8, 0.8, PDS[-1], PDS[1], 2 / 6, 1 / 6, 1 / 6, 0)


def dice(count):
    return tuple(count * mean for mean in ONE_PDS_DIE)


@pytest.mark.parametrize(
    ("defence", "means"),
    [
        *((name, dice(1)) for name in ("pds", "gatling", "particle-array", "meson", "pulser", "phaser-3")),
        *((name, dice(2)) for name in ("ads", "'phaser-1 as-ads'", "'gunboats pds=1'", "'gunboats ads=1'")),
        ("ads --range 12", dice(1)),
        ("ads --range 13", (None,) * 8),
        ("grapeshot", dice(4)),
        *((name, (0.4, 0.4, 0.4, SMALL[1], 1 / 6, None, None, None)) for name in ("B1", "K1")),
        ("emp-1", (2 / 6, 2 / 6, 2 / 6, 3 / 6, 1 / 6, None, None, None)),
        ("scattergun", (3.5, 3.5, 2, 4.5, 3.5, 2 / 3, 0.8, PDS[-1])),
        ("'K2 flak' --range 18", (2 * PDS[-1], 2 * PDS[-1], 2 * PDS[-2], 1.6, 2 / 6, None, None, None)),
        ("'1 fighter'", (0.8, 0.4, PDS[-1], PDS[1], 1 / 6, 1 / 6, 1 / 6, 0)),
        ("'1 interceptor fighter'", (PDS[1], SMALL[1], 0.8, PDS[2], 2 / 6, 2 / 6, 2 / 6, 1 / 6)),
        ("'1 attack fighter'", (PDS[-2], SMALL[-2], PDS[-3], PDS[-1], 0, 0, 0, 0)),
    ],
)
def test_point_defence(cli, defence, means):
    """None is where it cannot fire."""
    results = [cli(f"resolve point-defence {defence} --at {k} --strength 99 --rules continuum --json") for k in KINDS]
    assert [None if result.status else result.json["mean"] for result in results] == approx(list(means), abs=1e-4)


@pytest.mark.parametrize(("line", "reach"), [("short", 12), ("standard", 18), ("long", 24)])
def test_the_reach_of_flak(continuum, line, reach):
    fired = [continuum(f"'K3 {line} flak' --at fighters --range {at}")["dice"] for at in (reach, reach + 1)]
    assert fired == [3, 1]


@pytest.mark.parametrize(
    ("line", "mean"),
    [
        ("heavy-missile --pds 2", (4 / 6) ** 2 * 10.5),
        ("heavy-missile --defence scattergun", 0),
        ("antimatter-missile --pds 2", (3 - 2 * 2 / 6) * 3.5),
        ("plasma-bolt-3 --pds 2 --defence B1", (3 - 2 / 6) * 3.5),
        ("plasma-bolt-3 --defence scattergun", (3 - 2 / 3) * 3.5),
        # One PDS kills none of the rockets on 1 to 3, and just one on 4 or 5.
        ("rocket-pod --range 18 --pds 1", 2 * (1 / 2 * 1 / 2 + 1 / 4 * (2 / 2 + 1 / 3))),
    ],
)
def test_ordnance_through_point_defence(continuum, line, mean):
    assert continuum(line)["mean"] == approx(mean, abs=1e-4)


@pytest.mark.parametrize(
    ("wing", "at_ships", "in_dogfight"),
    [
        ("standard", 0.8, 0),
        ("light", 0.8, 0),
        ("interceptor", PDS[-2], 1),
        ("attack", PDS[1], -2),
        ("torpedo", 15 / 6, -2),
        ("mkp", 8 / 3, -2),
        ("missile", 3.5 / 6, -2),
        *((f"{role} empty", PDS[-2], -2) for role in ("torpedo", "mkp", "missile")),
        ("graser", 1.6, -2),
        ("plasma", 2, -2),
        ("multi-role", 0.8, 0),
        ("multi-role as-interceptor", PDS[-2], 1),
        ("multi-role as-attack", PDS[1], -2),
        ("assault", 4 / 6, -2),
        ("assault marines", 5 / 6, -2),
    ],
)
def test_one_fighter_of_each_wing(continuum, wing, at_ships, in_dogfight):
    answer = continuum(f"'1 fighters {wing}'")
    assert (answer["tallies"]["Landing"] if "assault" in wing else answer)["mean"] == approx(at_ships, abs=1e-4)
    # A wing of eight caps the kills too seldom to show.
    assert continuum(f"dogfight '1 fighters {wing}' '8 light'")["sides"][0]["mean"] == approx(
        PDS[in_dogfight + 1], abs=1e-3
    )


@pytest.mark.parametrize(
    ("boat", "mean"),
    [
        *{"beam": 1.6, "plasma": 2, "graser": 1.6, "needle": 0.5, "pds": 2 / 6, "ads": 1 / 6}.items(),
        *{"torpedo": 5 / 6 * 3.5, "k_gun": 5 / 6 * 8 / 3, "submunition": 4.8, "mkp": 16 / 3}.items(),
        *{"scatterpack": 1.6, "missile": 10 / 6 * 3.5, "rocket": 4 * 5 / 6 * 2, "bomber": 7, "gatling": 4.8}.items(),
    ],
)
def test_each_gunboat(continuum, boat, mean):
    assert continuum(f"'gunboats {boat}=1' --range 4")["mean"] == approx(mean, abs=1e-4)
    assert continuum(f"'gunboats {boat}=1' --range 13")["fired"] == []


@pytest.mark.parametrize(
    ("line", "mean"),
    [
        ("B3 --range 5 --at fighters", 1 / 6),
        ("B3 --range 5 --at heavy", 1 / 6),
        ("B3 --range 5 --at light", 2 / 6),
        ("B1 --range 6 --at fighters", 0.4),
        ("B1 --range 7 --at fighters", 1 / 6),
        ("gatling --range 12 --at fighters", 1 / 6),
        ("pds --range 7 --at fighters", 0),
        ("B1 --range 5 --at gunboats", 0.8),
        ("graser-1 --range 5 --at gunboats", 0.8),
        ("B1 --range 5 --at heavy-gunboats", PDS[-1]),
        ("K5 --range 12 --at gunboats", 4 / 6),
        ("K5 --range 12 --at heavy-gunboats", 3 / 6),
    ],
)
def test_a_ship_fires_at_craft(continuum, line, mean):
    assert continuum(f"{line} --strength 12")["mean"] == approx(mean, abs=1e-4)


def test_a_ship_defends_with_what_reaches(resolve):
    assert resolve("point-defence --from continuum/narwhal --at salvo --range 9")["mean"] == approx(0.8, abs=1e-4)


@pytest.mark.parametrize(("defence", "may"), [("grapeshot", False), ("gatling", False), ("scattergun", True)])
def test_covering_a_friend_without_an_adfc(cli, defence, may):
    design_file("grapeshot", "gatling all", "scattergun", rules="continuum")
    assert (cli(f"resolve point-defence {defence} --from ship.yaml --covering").status == 0) == may


def test_what_the_player_is_told(says):
    assert "on a 6 a fighter is lost" in says("point-defence fighters --at salvo")
    assert "resolve WEAPON --at gunboats" in says("point-defence B1 --at gunboats")


@pytest.fixture
def wing(cli):
    """Starts a game; gives a function that fires the wing, and returns the answer, its craft and its endurance."""

    def start(*role, defences=()):
        craft = [{"fighters": list(role)}]
        design_file("fighter-bay", file="a.yaml", name="Ark", rules="continuum", craft=craft)
        design_file(*defences, file="b.yaml", name="Butt", mass=400, hull=200, rules="continuum")
        assert cli("game new g.game a.yaml b.yaml").status == 0

        def fire(faces, weapon=""):
            result = cli(f"resolve {weapon} --game g.game --from Ark:1 --target Butt --json --dice {faces}")
            assert result.status == 0, result.err
            marks = cli("game status g.game Ark --json").json["ships"][0]["marks"]
            assert cli("game end-turn g.game").status == 0
            return result.json["damage"], *(sum(f".{kind}." in m for m in marks) for kind in ("craft", "endurance"))

        return fire

    return start


@pytest.mark.parametrize(
    ("role", "faces", "first", "second"),
    [
        # Each result is the damage, then the craft and the endurance crossed off so far.
        ("standard", "5,1,1,1,1,1", (1, 0, 1), (1, 0, 2)),
        ("interceptor", "5,1,1,1,1,1", (0, 0, 1), (0, 0, 2)),
        ("attack", "5,1,1,1,1,1", (2, 0, 1), (2, 0, 2)),
        ("multi-role", "5,1,1,1,1,1", (1, 0, 1), (1, 0, 2)),
        ("torpedo", "5,1,1,1,1,1", (5, 0, 1), (0, 0, 2)),
        ("mkp", "5,1,1,1,1,1", (4, 0, 1), (0, 0, 2)),
        ("missile", "5,1,1,1,1,1", (5, 0, 1), (0, 0, 2)),
        ("graser", "5,1,1,1,1,1,6", (3, 0, 2), (3, 0, 4)),
        ("plasma", "5,1,1,1,1,1", (3, 0, 2), (3, 0, 4)),
    ],
)
def test_a_wing_in_a_game_fires_empties_and_tires(wing, role, faces, first, second):
    fire = wing(role)
    assert (fire(faces), fire(faces)) == (first, second)


def test_a_light_wing_is_spent_after_four_attacks(wing, cli):
    fire = wing("light")
    assert [fire("4,4,4,4,4,4,4,4") for _ in range(4)] == [(8, 0, n) for n in (1, 2, 3, 4)]
    assert "Damage" not in cli("resolve --game g.game --from Ark:1 --target Butt").out.replace("Damage: 0", "")


def test_a_missile_wing_loses_no_fighters_with_its_salvo(wing):
    fire = wing("missile", defences=["pds"])
    assert fire("1,5") == (0, 0, 1)
    assert fire("5,5,5,5,5,5") == (0, 1, 2)


def test_shuttles_that_fail_to_land_are_lost(wing):
    assert wing("assault", defences=["pds"])("4,1,2,3,4,5") == (0, 3, 1)


def test_a_multi_role_wing_in_a_game_is_armed_by_name(wing):
    assert wing("multi-role")("3,3,3,3,3,3", "'fighters as-attack'") == (6, 0, 1)
