"""Hangar bays, each with marks for its fighters or gunboats, their endurance and their ammunition."""

from ftsheet.construction.ship import Ship
from ftsheet.construction.units import Unit
from ftsheet.drawing.arrange import END, START, balanced_rows, column, layers, row, wrapped_rows
from ftsheet.drawing.shapes import Block
from ftsheet.drawing.typeface import SMALLEST
from ftsheet.rules.fitting import Fitting
from ftsheet.sheet.pen import MARK_GAP, Pen
from ftsheet.sheet.symbols.systems import draw_part_icons, draw_system, draw_system_icon, join_caption, system_mark
from ftsheet.sheet.symbols.tracks import make_system_marks, track_lines

GUNBOAT_NAMES = {"pds": "PDS", "ads": "ADS", "mkp": "MKP", "k_gun": "K-gun"}
"""The printed names of the kinds of gunboat whose settings are not plain words."""

_BAY_ICON, _EMPTY_BAY_ICON = 6.6, 8.0
_BAY_GAP = 1.3
_TITLE_WIDTH = 28
_TOKEN_GAP = 0.25
_WORD_GAP = 0.6


def draw_bays(pen: Pen, ship: Ship, width: float) -> list[Block]:
    """Draw the bays, and under them a list of the craft that are stowed by mass, which have no marks."""
    bays = [_draw_bay(pen, unit, number, width) for number, unit in enumerate(ship.in_panel("bays"), 1)]
    blocks = balanced_rows(bays, width, _BAY_GAP, START)
    stowed = [f"{craft.number}× {craft.name.lower()}" for craft in ship.design.craft if craft.spec.stowed == "mass"]
    if stowed:
        blocks += [row([line]) for line in pen.wrap(f"Carries {'; '.join(stowed)}", SMALLEST, width)]
    return blocks


def _draw_bay(pen: Pen, unit: Unit, number: int, width: float) -> Block:
    if not unit.tracks:
        caption = "empty" if unit.fitting.spec.holds in ("fighters", "gunboats") else ""
        return row(draw_system(pen, unit, width, _EMPTY_BAY_ICON, caption), gap=0.7)
    icon = _draw_bay_icon(pen, unit)
    room = width - icon.width - MARK_GAP
    craft = wrapped_rows(make_system_marks(pen, unit, ["craft"]), room, _TOKEN_GAP)
    supplies = [
        *_draw_supply(pen, "Endurance", make_system_marks(pen, unit, ["endurance"]), width),
        *_draw_supply(pen, "Shots", make_system_marks(pen, unit, ["ammo"]), width),
    ]
    title = join_caption(f"{number}: {_name_of_load(unit)}", unit.fitting.size)
    title_lines = pen.wrap(title, SMALLEST, min(room, _TITLE_WIDTH))
    head = row([icon, column([*title_lines, *craft], gap=0.2)], MARK_GAP, END)
    body = column([head, *supplies], gap=0.45)
    return column([body, *_draw_gunboat_list(pen, unit.load, body.width)], gap=0.1)


def _draw_supply(pen: Pen, name: str, marks: list[Block], width: float) -> list[Block]:
    """Draw a track of what a group spends, after its name; or nothing, if it has no marks."""
    if not marks:
        return []
    label = pen.text(name, SMALLEST, colour=pen.theme.muted)
    lines = track_lines(marks, width - label.width - MARK_GAP, ungrouped_up_to=6)
    return [row([label, column(lines)], MARK_GAP)]


def _draw_bay_icon(pen: Pen, unit: Unit) -> Block:
    """The bay's icon, with the letter of its kind of fighter if that has one."""
    if unit.load and unit.parts and unit.load.spec.badge:
        icon = draw_system_icon(pen, unit.fitting, _BAY_ICON, unit.load.spec.badge)
        return layers(icon, mark=system_mark(unit.fitting, unit.id))
    return draw_part_icons(pen, unit, _BAY_ICON)[0]


def _name_of_load(unit: Unit) -> str:
    if unit.fitting.label:
        return unit.fitting.label
    if unit.load:
        return unit.load.label or unit.load.name
    # A bay that has tracks of its own grows its craft itself.
    return "Drones"


def _draw_gunboat_list(pen: Pen, load: Fitting | None, width: float) -> list[Block]:
    """List a squadron's boats in the order of their marks, never parting a count from its name."""
    if not load or not load.spec.armament:
        return []
    counts = {boat: load.settings[boat] for boat, _ in load.spec.armament}
    phrases = [f"{count} {GUNBOAT_NAMES.get(boat, boat)}" for boat, count in counts.items() if count]
    if load.settings.get("ecm"):
        phrases.append(f"ECM {load.settings['ecm']}")
    *leading, last = phrases or [""]
    words = [pen.text(f"{phrase},", SMALLEST) for phrase in leading] + [pen.text(last, SMALLEST)]
    return wrapped_rows(words, width, _WORD_GAP)
