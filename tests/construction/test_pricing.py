"""Every expected figure is from the rules, or from their worked examples."""

import pytest

from ftsheet.rules.hull import crew_stars, split_evenly
from tests.support.ships import codes, cost, ship_with

PRICES = """
250 screen-1: 13 39; 85 screen-1: 4 12; 48 screen-1: 3 9; 50 screen-2: 6 18; 170 screen-2: 17 51
170 2x screen-node: 18 54; 100 screen-3: 15 45; 40 screen spare: 2 6
100 beam-1: 1 3; 100 beam-2 FP F FS: 2 6; 100 beam-2 all: 3 9; 100 beam-3 FP F FS: 6 18; 100 beam-4 F FS: 10 30
100 beam-5 F FS: 20 60; 100 pulse-torpedo F: 4 12; 100 pulse-torpedo FP F FS: 6 18; 100 needle-beam F: 2 6
100 submunition F: 1 3; 100 sml FP F FS: 3 9; 100 magazine-6: 6 18; 100 smr FP F FS: 4 12; 100 smr FP F FS er: 5 15
100 mt-missile: 2 6; 100 nova-cannon: 20 60; 100 wave-gun: 12 36; 100 minelayer-3: 5 12; 100 minesweeper: 5 15
100 ortillery: 3 9; 100 pds: 1 3; 100 adfc: 2 8; 100 firecon: 1 4; 60 reflex-field: 10 60; 150 reflex-field: 15 90
10 cloak: 2 20; 100 cloak: 10 100; 100 sensors: 2 8; 100 sensors superior: 4 16; 100 ecm: 4 16; 100 ecm area: 6 24
100 streamlining: 10 20; 100 streamlining full: 20 40; 100 fighter-bay: 9 27; 100 hangar-20: 30 90
100 hangar-5: 8 24; 100 cargo-12: 12 0; 60 tug-100: 20 40
100 k-gun-1: 2 8; 100 k-gun-2 F: 3 12; 100 k-gun-2 F FS: 4 16; 100 k-gun-6 F: 14 56; 100 k-gun-7 F: 17 68
100 mkp F: 1 4; 100 scattergun: 1 5; 100 pulser F: 2 10; 100 pulser FP F FS: 3 15; 100 pulser all: 4 20
100 plasma-bolt-3 FP F FS: 15 45; 100 vapour-shroud: 5 15; 100 stinger FP F FS: 2 6; 100 pod-launcher F: 3 9
100 damage-shield-6: 12 36; 30 damage-shield-4: 4 12; 110 damage-shield-5: 11 33; 100 damage-shield-6 original: 12 36
100 ranged-damage-shield-6: 18 54; 20 ranged-damage-shield-3: 3 9
77 globular-shield-7: 21 84; 110 globular-shield-3 percent: 4 16
100 gravitic-shield-2: 10 30; 40 gravitic-shield-2: 6 18; 120 kinetic-shield-1: 6 18; 100 kinetic-shield-3: 15 45
100 me-shield-4: 20 60; 100 me-emitter F: 1 3; 100 me-emitter FP F FS: 2 6; 100 me-emitter all: 3 9
100 pinpoint-shield: 40 120; 100 pinpoint-shield-5: 10 30; 100 pinpoint-shield-15: 30 90
100 pinpoint-shield simple: 10 30; 100 shield-projector: 5 15; 8 shield-projector: 1 3
100 void-shield-4: 4 16; 100 void-shield-3 layer=2: 3 24; 100 void-shield-3 percent: 6 24; 100 holofield: 10 50
100 beam-4 F fixed: 7 21; 100 beam-3 F fixed: 4 12; 100 beam-4 F weak FP FS: 10 30; 100 beam-3 F weak FP FS: 5 15
100 beam-3 F weak FP: 5 15; 100 pulse-torpedo F mini: 2 18; 100 pulse-torpedo F maxi: 8 12; 100 2x pds mini: 2 18
100 beam-2 PA P PF: 2 6
"""


@pytest.mark.parametrize("case", [case.strip() for line in PRICES.strip().splitlines() for case in line.split(";")])
def test_price(case):
    question, _, answer = case.partition(": ")
    mass, _, system = question.partition(" ")
    assert cost(system, mass=int(mass)) == tuple(map(int, answer.split()))


@pytest.mark.parametrize(
    ("option", "system", "expected"),
    [
        ("vector", "beam-4 F fixed", (8, 24)),
        ("kinetic-discount", "k-gun-3 F", (5, 15)),
        ("kinetic-discount", "pulse-torpedo F", (4, 8)),
        ("kinetic-discount", "beam-3 F", (4, 12)),
        ("resize-adjusted", "firecon mini", (1, 11)),
        ("resize-adjusted", "firecon maxi", (2, 2)),
        ("resize-adjusted", "pulse-torpedo F maxi", (8, 4)),
    ],
)
def test_price_under_an_option(option, system, expected):
    assert cost(system, options=[option]) == expected


@pytest.mark.parametrize(("mass", "drive", "ftl"), [(64, 13, 6), (85, 17, 9), (22, 4, 2), (4, 1, 1)])
def test_each_drive_rounds_alone_with_halves_up_and_never_to_nothing(mass, drive, ftl):
    assert [line.mass for line in ship_with(mass=mass, thrust=4, ftl=True).lines[-2:]] == [drive, ftl]


def test_maximalised_ftl():
    assert ship_with(ftl={"size": "maxi"}).lines[-1][3:5] == (20, 20)


def test_a_tug_adds_to_the_ftl_drive():
    lines = ship_with("tug-100", mass=60, hull=6, ftl=True).lines[-2:]
    assert (sum(line.mass for line in lines), sum(line.points for line in lines)) == (26, 52)


def test_the_sample_cruiser():
    systems = ["2x B3 F FP", "B2 all", "2x B1", "sml FP F FS", "magazine-6", "3x pds", "2x firecon", "screen"]
    ship = ship_with(*systems, mass=85, hull=26, thrust=4, ftl=True)
    assert (ship.mass_used, ship.npv, ship.problems) == (85, 290, ())


def test_a_shell_costs_more_for_each_layer_out():
    lines = [line for line in ship_with(armour=[16, 10, 8, 6]).lines if line.type == "armour"]
    assert ([line.points for line in lines], sum(line.mass for line in lines)) == ([32, 40, 48, 48], 40)


def test_the_sample_living_ship():
    systems = ["power-22", "3x stinger FP F FS", "pod F", "2x spicule", "2x cortex", "screen-node"]
    ship = ship_with(*systems, armour=10, thrust="node", ftl=True)
    assert (ship.npv, ship.rows, ship.generators, ship.stars) == (320, (8, 8, 7, 7), (5, 5, 6, 6), ())
    assert not ship.in_panel("core")
    figure = ship.design.catalogue.figure
    assert [figure(name, ship_mass=100, thrust=3) for name in ("node_thrust_power", "damaged_node_thrust_power")] == [
        6,
        12,
    ]
    assert [figure("node_thrust_power", ship_mass=11, thrust=thrust) for thrust in (6, 7)] == [1, 2]


@pytest.mark.parametrize(("rows", "points"), [(3, 75), (4, 50), (5, 38)])
def test_hull_rows_change_the_price_of_a_box(rows, points):
    assert ship_with(hull={"boxes": 25, "rows": rows}).lines[1].points == points


@pytest.mark.parametrize(
    ("types", "npv"),
    [
        ("standard", 18),
        ("interceptor", 18),
        ("fast", 24),
        ("long-range", 24),
        ("attack", 24),
        ("heavy", 30),
        ("torpedo", 36),
        (["heavy", "fast", "attack"], 42),
    ],
)
def test_fighters_are_priced_on_top(types, npv):
    ship = ship_with("fighter-bay", craft=[{"fighters": types}])
    assert (ship.total_npv - ship.npv, ship.total_cpv - ship.cpv, codes(ship)) == (npv, npv + 30, [])


@pytest.mark.parametrize(
    ("total", "rows"), [(19, (5, 5, 5, 4)), (26, (7, 7, 6, 6)), (2, (1, 1, 0, 0)), (83, (21, 21, 21, 20))]
)
def test_rows(total, rows):
    assert split_evenly(total, 4) == rows


def test_stars():
    assert ship_with(mass=90, hull=27).stars == (6, 12, 18, 24, 27)
    assert ship_with(mass=120, hull=12, merchant=True).stars == (4, 8, 12)
    assert ship_with(mass=104, hull=20).stars == (4, 8, 12, 16, 19, 20)
    assert len(set(crew_stars(10, 6))) == 6
