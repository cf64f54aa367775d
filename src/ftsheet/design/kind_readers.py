"""Reads the keys that set each kind of design apart. Each reader completes a design that has its common keys."""

from collections.abc import Callable
from typing import TypeVar

from ftsheet.design import frame
from ftsheet.design.model import GUNBOAT_SLOTS, Design, Ground, Hull, is_merchant_by_default
from ftsheet.design.open_figures import Solver, fill_open_figure, is_open
from ftsheet.design.plugin_hooks import design_hooks
from ftsheet.design.system_lists import read_systems
from ftsheet.messages.english import quote, squash, suggestion
from ftsheet.messages.problems import InputError, Problem, error, has_errors, warning
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.ground import ATMOSPHERES, SETTLEMENTS, settlement_type
from ftsheet.source.nodes import Node

_T = TypeVar("_T")
_NOT_ON_A_BASE = {
    "thrust": "a base cannot have a drive",
    "ftl": "a base cannot have an FTL drive",
    "hull": "half of a base's mass is always its structure",
}


def read_kind_keys(design: Design, node: Node, solve: Solver, problems: list[Problem]) -> Design:
    """Complete a design with the keys of its own kind."""
    if design.plugin:
        return design_hooks(design.plugin).read(design, node, problems)
    if design.kind == "small-craft":
        return _read_small_craft(design, node, problems)
    if design.kind == "settlement":
        return _read_settlement(design, node, problems)
    if design.kind == "base":
        return fill_open_figure(_read_base(design, node, problems), node, solve, problems)
    return _with_usual_type(fill_open_figure(_read_ship(design, node, problems), node, solve, problems))


def _read_ship(design: Design, node: Node, problems: list[Problem]) -> Design:
    """Add a ship's mass, hull, armour and drives. It has an FTL drive unless its file says otherwise."""

    def read_key(read: Callable[[Node, Catalogue], _T], key: str, otherwise: _T) -> _T:
        """Read one key; if it is missing or faulty, give `otherwise`."""
        try:
            return read(keys[key], design.catalogue) if key in keys else otherwise
        except InputError as failure:
            problems.extend(failure.at(node.place_of(key)))
            return otherwise

    keys = {"ftl": Node(True, node.place), **node.value}
    if "thrust" not in keys and not has_errors(problems):
        problems.append(
            warning(
                "no-thrust",
                "there is no `thrust`, so the ship has no drive; give it a thrust, or write `thrust: 0`",
                node.place,
            )
        )
    drives = read_key(frame.read_drive, "thrust", list[Fitting]()) + read_key(frame.read_ftl, "ftl", list[Fitting]())
    return design._replace(
        mass=_read_mass(node),
        hull=read_key(frame.read_hull, "hull", Hull()),
        armour=_read_armour(node),
        merchant=node.get("merchant", is_merchant_by_default(design.type)),
        systems=(*drives, *design.systems),
    )


def _with_usual_type(design: Design) -> Design:
    """Give a ship whose file names no type the one that goes with its mass."""
    if design.type or not design.mass:
        return design
    return design._replace(type=frame.usual_type(design.mass, design.systems, design.catalogue))


def _read_small_craft(design: Design, node: Node, problems: list[Problem]) -> Design:
    """Add a small craft's slots, modifications and the size of its group."""
    group, slots = node.get("group", 1), node.get("slots", 0)
    if isinstance(group, list):
        for key in ("slots", "systems", "modifications"):
            if key in node.value:
                message = f"a mixed group takes `{key}` from its designs; remove it, or make `group` a number"
                problems.append(error("conflict", message, node.value[key].key_place))
        return design._replace(type=design.type or "Mixed Group", systems=())
    listed = node.value.get("modifications")
    modifications = read_systems(listed, design.catalogue, problems) if listed else []
    return design._replace(
        type=design.type or ("Gunboat" if slots == GUNBOAT_SLOTS else "Small Craft"),
        mass=slots,
        group=group,
        systems=(*design.systems, *modifications),
    )


def _read_base(design: Design, node: Node, problems: list[Problem]) -> Design:
    """Add a base's mass, structure, armour and site, and refuse the keys that only a ship can have."""
    for key, fault in _NOT_ON_A_BASE.items():
        if key not in node.value:
            continue
        says_no_drive = key != "hull" and node.value[key].text.lower() in ("0", "false", "no", "none")
        if not says_no_drive:
            problems.append(error("not-on-a-base", f"{fault}; remove `{key}`", node.value[key].key_place))
    mass = _read_mass(node)
    return design._replace(
        type=design.type or "Base",
        mass=mass,
        hull=Hull(design.catalogue.figure("base_structure", ship_mass=mass)),
        armour=_read_armour(node),
        ground=Ground(_atmosphere_level(node), node.get("gravity_thrust", 0)),
    )


def _read_settlement(design: Design, node: Node, problems: list[Problem]) -> Design:
    """Add a settlement's size and site. Its `population` gives its strength; without one, its `type` does."""
    population = int("".join(filter(str.isdecimal, str(node.get("population", 0)))))
    named = next((name for name in SETTLEMENTS if squash(name) == squash(design.type)), None)
    if not population and not named and not has_errors(problems):
        fix = suggestion(design.type, SETTLEMENTS.keys())
        fault = f"unknown type {quote(design.type)}" if design.type else "it has no size"
        message = f"{fault}; give a `population`, or for `type`: {fix}"
        problems.append(error("bad-value", message, node.place_of("type")))
    type_name = named or design.type or settlement_type(population)
    return design._replace(type=type_name, ground=Ground(_atmosphere_level(node), population=population))


def _read_mass(node: Node) -> int:
    return 0 if is_open(node, "mass") else int(node.get("mass", 0))


def _read_armour(node: Node) -> tuple[int, ...]:
    return () if is_open(node, "armour") else frame.read_armour(node.get("armour", 0))


def _atmosphere_level(node: Node) -> int:
    return list(ATMOSPHERES).index(node.get("atmosphere", "none"))
