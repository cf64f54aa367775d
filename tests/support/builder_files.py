"""Small files as the Ship Builder saves them."""

import json
from pathlib import Path

import yaml

from ftsheet.exchange.shipbuilder.vocabulary import KINDS
from tests.support.ships import write

_SECTIONS = {kind.name: kind.section for kind in KINDS}


def item(name, arcs=None, **keys):
    return {"name": name, **({"leftArc": arcs[0], "numArcs": arcs[1]} if arcs else {}), **keys}


def saved_ship(*items, **keys):
    """Mass 100 with 30 boxes, thrust 4, FTL and a fire control: 61 mass and 224 points."""
    ship = {
        "name": "Test",
        "mass": 100,
        "orientation": "alpha",
        "hull": {"points": 30, "rows": 4, "stealth": "0", "streamlining": "none"},
        "armour": [],
        "systems": [item("drive", thrust=4, advanced=False), item("ftl", advanced=False), item("fireControl")],
        **{key: [] for key in ("ordnance", "weapons", "extras", "fighters")},
    }
    for each in items:
        ship[_SECTIONS.get(each["name"], "systems")].append(each)
    return ship | keys


def everything():
    """One ship with every kind of link."""
    return saved_ship(
        item("magazine", capacity=2, id="m1"),
        item("magazine", capacity=2, modifier="er", id="m2"),
        item("hangar", isRack=False, critRules=False, id="h"),
        item("gunboatRack", id="r"),
        item("turret", ("FP", 3), weapons=["b", "p"], facingArc="AP", size=4, id="t"),
        item("bay", type="troop", capacity=5, id="y"),
        item("screen", area=False, advanced=False),
        item("salvoLauncher", ("FP", 3), magazine="m2", id="s2"),
        item("salvoLauncher", ("FP", 3), magazine="m1", id="s1"),
        item("beam", ("F", 1), id="b", **{"class": 3}),
        item("pds", id="p"),
        item("mkp", arc="FS"),
        mass=200,
        notes="Two lines\nof *Markdown*.",
        armour=[[3, 0], [1, 2]],
        fighters=[item("fighters", type="graser", mods=["heavy"], hangar="h", id="w")],
        gunboatSquadrons=[{"rack": "r", "boats": [{"type": "kGun"}, {"type": "beam"}], "ecm": 1}],
    )


def json_file(content, name="SSD.json"):
    return write(name, json.dumps(content, indent=1))


def read_yaml(name="test.yaml"):
    return yaml.safe_load(Path(name).read_text(encoding="utf-8"))


def read_json(name):
    return json.loads(Path(name).read_bytes())


def tree(folder):
    return {path.relative_to(folder): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}
