"""The entries in a book's legend for the pictures that its hardpoint sheets use."""

from collections.abc import Iterator, Sequence

from ftsheet.drawing.shapes import Drawable
from ftsheet.hardpoint.design.equipment import MODULES
from ftsheet.hardpoint.design.model import HardpointShip, Weapon
from ftsheet.hardpoint.design.terms import Family, ModuleType
from ftsheet.hardpoint.design.weapon_tables import FAMILIES
from ftsheet.hardpoint.sheet import symbols
from ftsheet.sheet.pen import ICON, TOKEN, Pen
from ftsheet.sheet.symbols.tracks import mark_shape

_GROUPS = {
    "interception": ("Point-defence suite", "Intercepts ordnance as a free reaction, or helps weapons to."),
    "ecm": ("Countermeasures", "Hinders locks and attacks, but never kinetic weapons."),
    "evasion": ("Evasion upgrade", "Makes the ship harder to hit or easier to turn."),
    "repair": ("Damage control", "Mends or contains damage without the crew."),
}


_Entry = tuple[Drawable, str, str]


def legend_entries(pen: Pen, ships: Sequence[HardpointShip]) -> list[_Entry]:
    """Return a picture, its name and its meaning, for each symbol on the sheets of one or more ships."""
    weapons = [weapon for ship in ships for weapon in ship.weapons]
    return [*_weapon_entries(pen, weapons), *_equipment_entries(pen, ships), *_track_entries(pen, ships[0].armour)]


def _weapon_entries(pen: Pen, weapons: Sequence[Weapon]) -> Iterator[_Entry]:
    if weapons:
        yield (
            symbols.arc_ring(("forward", "port"), False, pen.theme.arcs),
            "Four arcs",
            f"{pen.theme.arcs.key} Here: forward and port.",
        )
    if any(weapon.fixed for weapon in weapons):
        yield (
            symbols.arc_ring(("forward",), True, pen.theme.arcs),
            "Fixed forward",
            "The pilot must point the ship at the target.",
        )
    for family, spec in FAMILIES.items():
        if any(weapon.family == family for weapon in weapons):
            yield symbols.family_icon(pen, family, ICON), f"{spec.name} weapon", spec.rule


def _equipment_entries(pen: Pen, ships: Sequence[HardpointShip]) -> Iterator[_Entry]:
    modules = [module for ship in ships for module in ship.modules]
    magazines: list[Family | ModuleType] = [weapon.family for ship in ships for weapon in ship.weapons if weapon.ammo]
    magazines += [module.type for module in modules if module.shots]
    if magazines:
        yield (
            pen.icon(symbols.shot_icon(magazines[0]), TOKEN),
            "Shots",
            "Cross off one for each; from the underlined one the magazine is Low.",
        )
    if any(ship.screen for ship in ships):
        yield (
            pen.icon("screen"),
            "Deflection screen",
            "Adds Bane dice to beams and plasma, and reduces their damage before Armour.",
        )
    for group, module_type in {MODULES[module.type].group: module.type for module in modules}.items():
        yield pen.icon(symbols.module_icon(module_type)), *_GROUPS[group]


def _track_entries(pen: Pen, armour: int) -> Iterator[_Entry]:
    yield (
        symbols.damage_box(pen.theme.token),
        "System Damage",
        "Mark one for each point, and cross off the system's picture while it is offline.",
    )
    yield mark_shape(pen, "hull-box"), "Hull Point", "Mark one for each point of Hull Damage."
    yield (
        symbols.armour_disc(pen, armour),
        "Armour rating",
        "Comes off the Hull Damage of every hit, and is never used up.",
    )
    yield (
        symbols.heat_box(pen, 1),
        "Heat",
        "The track ends at the Heat Threshold; in a shaded box, firing plasma calls for a Trial.",
    )
    yield (
        symbols.power_step(pen, 1),
        "Power Load",
        "The shaded steps are the load with defences on. Add each weapon that fires this round.",
    )
