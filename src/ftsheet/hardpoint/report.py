"""A design's budgets, a ship's condition and a book's quick reference, as plain data and text."""

from collections.abc import Iterable
from typing import Any

from ftsheet.hardpoint import budgets
from ftsheet.hardpoint.armoury import FAMILIES, TAGS
from ftsheet.hardpoint.equipment import MODULES, SCREENS, VECTOR_THRUSTERS
from ftsheet.hardpoint.model import SCREEN, HardpointShip
from ftsheet.hardpoint.outcome import dice_of
from ftsheet.hardpoint.readiness import has_failed, magazine_state, power_load, rounds_left, signature_banes
from ftsheet.hardpoint.state import State
from ftsheet.messages.english import counted

_STEPS = (
    ("Declare", "One weapon and one target for each Gunnery action."),
    ("Arc", "Out of arc: no shot, and the action is spent."),
    ("Range", "Past the weapon's range: the same."),
    ("Power", "Add its Power Load. Over capacity it still fires, and the engineer has a crisis."),
    ("Roll", "Gunnery or Fire Control, with Bane dice for evasion, screens and ECM."),
    ("Heat", "Add its Heat, hit or miss."),
    (
        "Hit",
        "Damage, less screen, less Armour; then System Damage and tags. Each extra Success buys 1 Hull Damage,"
        " 1 System Damage, a tag that needs a Boon, or a Bane die on the target's defence next round.",
    ),
)


def figures(ship: HardpointShip) -> list[tuple[str, object]]:
    shown: list[tuple[str, object]] = [
        ("Scale", ship.scale),
        ("Hardpoints", f"{budgets.hardpoints_used(ship)}/{ship.hardpoints}"),
    ]
    if ship.handling is not None:
        shown.append(("Handling", ship.handling + bool(ship.modules_of(VECTOR_THRUSTERS))))
    return shown


def as_json(ship: HardpointShip) -> dict[str, Any]:
    """What could not be read, or added up, is null."""
    given = {
        key: getattr(ship, key) if key in ship.places else None for key in ("scale", "hull", "hardpoints", "power")
    }
    sums = {
        "hardpoints_used": budgets.hardpoints_used(ship),
        "module_slots": ship.module_slots,
        "module_slots_used": budgets.slots_used(ship),
        "standing_load": budgets.standing_load(ship),
        "power_left": ship.power - budgets.standing_load(ship),
        "full_load": budgets.full_load(ship),
    }
    lines = [dict(zip(("label", "hardpoints", "slots", "power"), line, strict=True)) for line in _lines(ship)]
    return given | (sums if ship.whole else dict.fromkeys(sums)) | {"lines": lines}


def budget(ship: HardpointShip) -> list[list[str]]:
    standing = budgets.standing_load(ship)
    return [
        ["System", "Hardpoints", "Slots", "Power"],
        *([name, *(str(cost or "") for cost in costs)] for name, *costs in _lines(ship)),
        ["Total", str(budgets.hardpoints_used(ship)), str(budgets.slots_used(ship)), str(budgets.full_load(ship))],
        ["Capacity", str(ship.hardpoints), str(ship.module_slots), str(ship.power)],
        ["Power left with defences on", "", "", str(ship.power - standing)],
    ]


def _lines(ship: HardpointShip) -> list[tuple[str, int, int, int]]:
    return [
        *([("Base load", 0, 0, ship.base_load)] if ship.base_load else []),
        *((weapon.name, weapon.hardpoints, 0, weapon.power) for weapon in ship.weapons),
        *([(ship.screen.name, 0, ship.screen.slots, ship.screen.power)] if ship.screen else []),
        *((module.name, 0, module.slots, module.power) for module in ship.modules),
    ]


def status(ship: HardpointShip, state: State) -> list[str]:
    """All but the hull. A fresh ship within its power has nothing to report."""
    load, signature = power_load(ship, state), signature_banes(ship, state)
    phrases = [
        state.heat
        and f"Heat {state.heat}/{ship.heat_threshold}{', Threshold reached' * (state.heat >= ship.heat_threshold)}",
        load > ship.power and f"Power Load {load}/{ship.power}",
        *(phrase for part in ship.parts for phrase in _part_status(ship, state, part.id)),
        state.evading and "evading",
        state.drifting and "adrift",
        state.ghosts and counted(state.ghosts, "ghost"),
        state.chaff and "chaff out",
        state.facing != State().facing and f"screen facing {state.facing}",
        state.pulsing and "screen pulsing",
        state.charging and f"screen charging for {counted(state.charging, 'round')}",
        state.hindered and f"{dice_of(state.hindered, 'Bane')} on defence",
        signature > signature_banes(ship, State()) and f"{dice_of(signature, 'Bane')} on Signature",
        *(f"locked by {enemy}" for enemy in state.locked_by),
        state.missiles and f"{counted(sum(missiles.number for missiles in state.missiles), 'missile')} tracking",
    ]
    return [phrase for phrase in phrases if isinstance(phrase, str)]


def _part_status(ship: HardpointShip, state: State, part_id: str) -> list[str]:
    part, damage = ship.part(part_id), state.damage.get(part_id, 0)
    words = []
    if part_id in state.detonated:
        words.append("detonated")
    elif has_failed(state, part_id):
        words.append("failing" if part_id in state.held else "collapsed" if part_id == SCREEN else "offline")
    if damage:
        words.append(f"{'overload' if part_id == SCREEN else 'damage'} {damage}")
    left = rounds_left(ship, state, part_id)
    if part.rounds and (supply := magazine_state(left, part.rounds)) != "Loaded":
        words.append(f"{supply} ({left}/{part.rounds})")
    if part_id in state.unloaded:
        words.append("not loaded")
    if part_id in state.switched:
        words.append("on" if any(m.id == part_id and MODULES[m.type].starts_off for m in ship.modules) else "off")
    return [f"{part.name} {', '.join(words)}"] if words else []


def reference(ships: Iterable[HardpointShip]) -> list[tuple[str, list[str], list[list[str]]]]:
    fleet = list(ships)
    weapons = [weapon for ship in fleet for weapon in ship.weapons]
    families, tags = {weapon.family for weapon in weapons}, {tag for weapon in weapons for tag in weapon.tags}
    screens = {ship.screen.type for ship in fleet if ship.screen}
    modules = {module.type for ship in fleet for module in ship.modules}
    common = (
        "Against beams and plasma, before Armour. Each System Damage costs it 1 die and 1 Reduction; 3 collapse it."
    )
    defences = [[spec.name, f"{common} {spec.rule}".strip()] for kind, spec in SCREENS.items() if kind in screens]
    defences += [
        [spec.name, spec.rule + " Restricted." * spec.restricted] for kind, spec in MODULES.items() if kind in modules
    ]
    tables = [
        (
            "Hardpoint rules: firing",
            ["Step", "Rule"],
            [[f"{n}. {name}", rule] for n, (name, rule) in enumerate(_STEPS, 1)],
        ),
        (
            "Weapon families",
            ["Family", "Rule"],
            [[spec.name, spec.rule] for kind, spec in FAMILIES.items() if kind in families],
        ),
        (
            "Weapon tags",
            ["Tag", "Rule"],
            sorted([spec.name + " N" * bool(spec.figures), spec.rule] for tag, spec in TAGS.items() if tag in tags),
        ),
        ("Screens and modules", ["System", "Rule"], defences),
    ]
    return [table for table in tables if fleet and table[2]]
