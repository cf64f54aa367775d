"""Reads a validated design document into a `HardpointShip`."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import TypeVar

from ftsheet.hardpoint.design.equipment import CORE_SYSTEMS, MODULES, SCREENS
from ftsheet.hardpoint.design.model import AI_CORE_ID, SCREEN_ID, HardpointShip, Module, Part, Screen, Weapon
from ftsheet.hardpoint.design.terms import ScreenType
from ftsheet.hardpoint.design.weapon_reader import normalise_name, read_weapon
from ftsheet.messages.english import quote, squash, suggestion
from ftsheet.messages.problems import Problem, error, has_errors
from ftsheet.source.nodes import Node

_REQUIRED_KEYS = ("class", "scale", "hull", "hardpoints", "power", "heat_threshold")
_AnyPart = TypeVar("_AnyPart", Weapon, Module, Part)


def read_ship(node: Node, problems: list[Problem]) -> HardpointShip:
    """Read a ship, and add its faults to `problems`.

    `problems` already holds what validation found. An error there means that a key was dropped: the ship is not whole.
    """
    # A part cannot take the id of one of the sheet's tracks.
    taken = {"hull", "heat", SCREEN_ID}
    names = [item.value for item in node.children("systems")] if "systems" in node.value else list(CORE_SYSTEMS)
    if node.get("ai_core") and squash(AI_CORE_ID) not in map(squash, names):
        names.append("AI Core")
    core = _assign_ids([Part("", name) for name in names], taken)
    modules = _assign_ids(list(_read_modules(node, problems)), taken)
    weapons: list[Weapon] = []
    for item in node.children("weapons"):
        if weapon := read_weapon(item, problems):
            weapons += [weapon] * item.get("count", 1)
    threshold = node.get("heat_threshold", 0)
    return HardpointShip(
        class_name=node.get("class", ""),
        name=node.get("name", ""),
        whole=all(key in node.value for key in _REQUIRED_KEYS) and not has_errors(problems),
        scale=node.get("scale", 0),
        hull=node.get("hull", 0),
        armour=node.get("armour", 0),
        handling=node.get("handling"),
        hardened=node.get("hardened", 0),
        hardpoints=node.get("hardpoints", 0),
        largest_mount=node.get("largest_mount"),
        module_slots=node.get("module_slots", 0),
        power=node.get("power", 0),
        base_load=node.get("base_load", 0),
        heat_threshold=threshold,
        heat_dissipation=node.get("heat_dissipation"),
        overheat_at=node.get("overheat_at", (threshold + 1) // 2),
        weapons=_assign_ids(weapons, taken),
        screen=_read_screen(node.value["screen"]) if "screen" in node.value else None,
        modules=modules,
        core=core,
        places={key: value.place for key, value in node.value.items()},
    )


def _read_screen(node: Node) -> Screen:
    kind = ScreenType(node.get("type", ScreenType.STANDARD))
    defence, reduction, power, heat = (node.get(key) for key in ("defence", "reduction", "power", "heat"))
    name = node.get("name") or SCREENS[kind].name
    return Screen(kind, name, defence, reduction, power, heat, node.get("slots", 0), node.place)


def _read_modules(document: Node, problems: list[Problem]) -> Iterator[Module]:
    """Yield each module whose type is known, as yet without an id."""
    for node in document.children("modules"):
        figures = node.plain() if isinstance(node.value, dict) else {"type": node.value}
        kind = next((kind for kind in MODULES if squash(kind) == normalise_name(figures["type"])), None)
        if kind is None:
            partly = [kind for kind in MODULES if normalise_name(figures["type"]) in squash(kind)]
            fix = f"did you mean `{partly[0]}`?" if len(partly) == 1 else suggestion(figures["type"], list(MODULES))
            problems.append(error("unknown-module", f"unknown module {quote(figures['type'])}; {fix}", node.place))
            continue
        spec = MODULES[kind]
        for key, stated in (("power", spec.power), ("heat", spec.heat)):
            if stated is not None and figures.setdefault(key, stated) != stated:
                message = f"the rules give {spec.name} `{key}: {stated}`; remove this figure"
                problems.append(error("not-as-stated", message, node.place_of(key)))
        power, heat = figures.get("power", 0), figures.get("heat", 0)
        yield Module("", spec.name, kind, spec.slots, power, heat, spec.shots, node.place)


def _assign_ids(parts: list[_AnyPart], taken: set[str]) -> tuple[_AnyPart, ...]:
    """Give each part an id that is not `taken`, and number parts that share a name.

    An id comes from the name, so that it outlasts edits to the other parts.
    """
    totals, seen = Counter(part.name for part in parts), Counter[str]()
    identified = []
    for part in parts:
        seen[part.name] += 1
        name = f"{part.name} {seen[part.name]}" if totals[part.name] > 1 else part.name
        stem = part_id = "-".join(re.findall("[a-z0-9]+", name.lower())) or "system"
        number = 1
        while part_id in taken:
            number += 1
            part_id = f"{stem}-{number}"
        taken.add(part_id)
        identified.append(part._replace(id=part_id, name=name))
    return tuple(identified)
