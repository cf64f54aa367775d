"""The panels below the title bar, in order, for each kind of design."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ftsheet.construction.ship import Ship
from ftsheet.drawing.arrange import CENTRE, END, START, cell, column, flow, row, rule
from ftsheet.drawing.items import PALE, Block
from ftsheet.kinds import PLUGINS, Plugin
from ftsheet.sheet import damage_track, drives, ground, shields, small_craft, systems, weapons
from ftsheet.sheet.pen import MARK_GAP, Pen
from ftsheet.sheet.plugin_hooks import sheet_hooks

_BAND_GAP, PANEL_GAP = 0.7, 1.5

Panel = Callable[[Pen, Ship, float], list[Block]]


class Band(NamedTuple):
    """A strip of a sheet that is never split."""

    gap_before: float
    block: Block


class Body(NamedTuple):
    bands: Callable[[Pen, Ship, float], list[Band]]
    least_width: Callable[[Pen, Ship], float] = lambda pen, ship: 0
    takes_extras: bool = True
    """A firing table and an order log make sense on it."""


def as_bands(blocks: Sequence[Block], gap: float = _BAND_GAP) -> list[Band]:
    return [Band(gap if number else PANEL_GAP, block) for number, block in enumerate(blocks)]


def _ship(pen: Pen, ship: Ship, width: float) -> list[Band]:
    panels = [_upper_deck, systems.bay_bands, systems.hold_bands]
    bands = [band for panel in panels for band in as_bands(panel(pen, ship, width))]
    divider = [Band(PANEL_GAP - 0.3, row([rule(width, PALE, 0.12)]))]
    if defences := as_bands(shields.shield_bands(pen, ship, width) + ground.site_band(pen, ship, width)):
        bands += divider * bool(bands) + defences
    bands += divider * bool(bands) + _lower_deck(pen, ship, width)
    return bands + as_bands(drives.power_bands(pen, ship, width))


def _just(panel: Panel, gap: float = _BAND_GAP) -> Callable[[Pen, Ship, float], list[Band]]:
    return lambda pen, ship, width: as_bands(panel(pen, ship, width), gap)


def _upper_deck(pen: Pen, ship: Ship, width: float) -> list[Block]:
    """Weapons above the other systems; or beside them, where a single weapon would leave its row nearly empty."""
    arms, others = weapons.weapon_bands(pen, ship, width), systems.system_bands(pen, ship, width)
    if len(arms) == len(others) == len(ship.in_panel("weapons")) == 1:
        beside = row([*arms, *others], 3)
        if beside.width <= width:
            return [beside]
    if arms and others:
        arms[-1] = cell(arms[-1], height=arms[-1].height + PANEL_GAP - _BAND_GAP, down=START)
    return arms + others


def _lower_deck(pen: Pen, ship: Ship, width: float) -> list[Band]:
    """Armour and hull, with the drives and core systems in the corner that short rows leave, or else beneath."""
    protection, hull = damage_track.protection_lines(pen, ship, width), damage_track.hull_lines(pen, ship, width)
    engines = [*drives.drive_row(pen, ship, width), *drives.core_frame(pen, ship)]
    corner, rows = column(engines, 1.2, CENTRE), column(hull, MARK_GAP)
    notes = [Band(0.9, note) for note in damage_track.notes(pen, ship, width)]
    spare = width - rows.width - corner.width
    beneath: list[Block] = []
    if engines and spare >= 1.5 and len(hull) <= len(ship.rows):
        # Armour that is no longer than the hull rows leaves the corner free too.
        while protection and protection[-1].width <= rows.width:
            hull.insert(0, protection.pop())
        hull = [
            row(
                [column(hull, MARK_GAP), corner],
                max(1.5, min(spare / 3, 8)),
                END if protection or rows.height > corner.height - 3 else CENTRE,
            )
        ]
    else:
        beneath = flow(engines, width, 3)
    span = max(line.width for line in (*protection, *hull))
    lines = [cell(line, span, across=START) for line in (*protection, *hull)]
    return [*as_bands(lines, MARK_GAP), *notes, *as_bands(beneath)]


def _plugin_body(plugin: Plugin) -> Body:
    """The body of another game's sheets. That game is not loaded until one is drawn."""
    return Body(
        lambda pen, ship, width: as_bands(sheet_hooks(plugin).bands(pen, ship.design, width)),
        lambda pen, ship: sheet_hooks(plugin).least_width(pen, ship.design),
        takes_extras=False,
    )


BODIES = {
    "ship": Body(_ship, damage_track.hull_width),
    "base": Body(_ship, damage_track.hull_width),
    "small-craft": Body(_just(small_craft.craft_bands), small_craft.card_width),
    "settlement": Body(_just(ground.settlement_bands, PANEL_GAP), takes_extras=False),
    **{plugin.kind: _plugin_body(plugin) for plugin in PLUGINS},
}
