"""Every system of the catalogue is either used in a battle, or named as unused."""

import pytest

from ftsheet.construction.loader import Loader
from ftsheet.construction.price_list import example
from ftsheet.lab.limits import read_settings
from ftsheet.lab.matchup import Matchup
from ftsheet.lab.sides import load_side
from ftsheet.lab.unused import list_unused
from ftsheet.rules import arcs
from ftsheet.rules.catalogue import edition
from tests.support.ships import design_file, fittable_types, write

WORK_BY_THEMSELVES = {
    *("firecon", "cortex", "adfc", "power", "magazine", "boarding-magazine", "turret", "damage-control", "flawed"),
    *("void-shield", "regenerative-armour", "stealth-hull", "stealth-field", "ecm", "sensors", "launch-tube"),
}
"""The rules read these without an order, as they do shields and point defence."""

FLEET_BOOK = fittable_types(edition("fleet-book"))
SYSTEMS = [
    *(("fleet-book", name) for name in FLEET_BOOK),
    *(("continuum", name) for name in fittable_types(edition("continuum")) if name not in FLEET_BOOK),
]


def unused_by(file):
    return {each.system for each in list_unused(load_side(file, Loader()))}


def test_every_system_is_used_or_named():
    hulk = load_side(design_file(file="hulk.yaml", mass=400, hull=150), Loader())
    ignored = []
    for rules, name in SYSTEMS:
        catalogue = edition(rules)
        entry = catalogue.systems[name]
        needed = [
            each for each in (entry.get("needs"), "power" if name in ("stinger", "pod-launcher") else None) if each
        ]
        systems = [
            write_plainly(each, catalogue) for each in (name, *needed) if each in catalogue.systems and each != "ftl"
        ]
        side = load_side(design_file(*systems, "2x firecon", rules=rules, mass=300, ftl=True), Loader())
        fitted = next(system for system in side.vessels[0].ship.design.systems if system.type == name)
        log = Matchup([side, hulk], read_settings(seed=1, turns=1, distance=6)).replay(0).log
        is_named = fitted.name in {each.system for each in list_unused(side)}
        has_fired = any(" fires " in each.title or " launches " in each.title for each in log)
        is_passive = fitted.spec.shield or fitted.tagged("point-defence") or name in WORK_BY_THEMSELVES
        if not (is_named or has_fired or is_passive or (fitted.spec.point_defence and not fitted.spec.weapon)):
            ignored.append(name)
    assert ignored == []


def write_plainly(name, catalogue):
    """The short form of one such system, with the least rating that does anything, bearing dead ahead."""
    rule = catalogue.systems[name].get("rating")
    rating = max(rule.get("min", 1), 6 if name == "power" else 1) if rule and not rule.get("in_play") else None
    counts = example(name, catalogue, rating).spec.arcs
    bearing = arcs.centred_on_bow(min(counts)) if counts else ()
    return " ".join([f"{name}-{rating}" if rating else name, *bearing])


def test_a_clubs_own_weapon_fires_and_its_ornament_is_named():
    write(
        "club.yaml",
        """kind: rules
systems:
  zapper: {name: Zapper, mass: 1, points: 3, weapon: {range: 12, dice: 9}}
  chapel: {name: Chapel, mass: 1, points: 1}
""",
    )
    ship = design_file("firecon", "zapper", "chapel", include=["club.yaml"])
    sides = [load_side(each, Loader()) for each in (ship, "merchant/free-trader")]
    assert Matchup(sides, read_settings(seed=1, distance=12)).play(0).winner == 0
    assert unused_by(ship) == {"Chapel"}


@pytest.mark.parametrize(("design", "system"), [("craft/hive", "Wasp"), ("savasku/vas-sa-rosh", "womb")])
def test_craft_that_stay_aboard_are_named(design, system):
    assert any(system.lower() in name.lower() for name in unused_by(design))
