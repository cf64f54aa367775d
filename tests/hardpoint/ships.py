"""Small ships for the tests, read as a file would be."""

import yaml

from ftsheet.hardpoint.construction.checks import find_faults
from ftsheet.hardpoint.design.ship_reader import read_ship
from ftsheet.hardpoint.rules.firing import fire
from ftsheet.hardpoint.rules.outcome import Roll
from ftsheet.hardpoint.rules.shot import HitChoices, Shot
from ftsheet.hardpoint.rules.state import ShipInPlay, State
from ftsheet.source.validation import validate_document
from ftsheet.source.yaml_reader import read_documents

HULL = {"kind": "hardpoint-ship", "class": "Test", "scale": 4, "hull": 40, "hardpoints": 20, "module_slots": 20}
HULL |= {"power": 20, "heat_threshold": 12}
SCREEN = {"defence": 2, "reduction": 3, "power": 3, "heat": 1}
FIGURES = {"mount": "light", "arcs": ["forward"], "range": "long", "damage": 8, "heat": 2, "power": 3}
HIT, MISS = Roll(1), Roll(0)


def read(text):
    problems = []
    (node,) = read_documents(text, "ship.yaml", problems)
    found = read_ship(validate_document(node, "hardpoint-ship", problems), problems)
    return found, [*problems, *find_faults(found)]


def checked(**keys):
    return read(yaml.safe_dump(HULL | keys, sort_keys=False))


def codes(**keys):
    return [(problem.severity, problem.code) for problem in checked(**keys)[1]]


def ship(**keys):
    found, problems = checked(**keys)
    assert found.whole, problems
    return found


def gun(family="kinetic", *tags, **keys):
    magazine = {"ammo": 8} if family in ("kinetic", "guided") else {}
    return {"name": "Gun", "family": family, **FIGURES, **magazine, "tags": list(tags), **keys}


def armed(weapon, state=None, **keys):
    return ShipInPlay(ship(weapons=[weapon], **keys), State(**state or {}), "attacker")


def target(state=None, **keys):
    return ShipInPlay(ship(**keys), State(**state or {}), "target")


def shoot(attacker, struck, roll=HIT, choices=None, **shot):
    attacker = armed(attacker) if isinstance(attacker, dict) else attacker
    return fire(attacker, struck, Shot(attacker.ship.weapons[0], **shot), roll, HitChoices(**choices or {}))


def trials(outcome):
    return [trial.name for trial in outcome.due]


def said(outcome):
    return " ".join(outcome.lines)
