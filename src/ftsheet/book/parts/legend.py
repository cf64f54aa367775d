"""The legend: a key to just the icons and marks that a book's sheets use."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ftsheet.book.flow import Flow
from ftsheet.book.parts.part import BookContext, BookPart
from ftsheet.book.plugin_hooks import designs_by_plugin
from ftsheet.construction.ship import Ship
from ftsheet.drawing.arrange import START, cell, column, column_width, count_columns, in_chunks, row
from ftsheet.drawing.pdf import Bookmark
from ftsheet.drawing.shapes import Block, Drawable
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.spec import Panel, general_name
from ftsheet.sheet.panels.damage_track import draw_crew_box, draw_threshold_label
from ftsheet.sheet.pen import DETAIL_SIZE, Pen
from ftsheet.sheet.symbols.arc_ring import draw_arc_ring
from ftsheet.sheet.symbols.systems import draw_badged_icon, draw_system_icon
from ftsheet.sheet.symbols.tracks import mark_shape, regenerative_armour_shape

_BOOKMARK = Bookmark("Legend", "legend")

_ICON = 7
_PICTURE_WIDTH, _PICTURE_GAP = 10.0, 1.5
_LEAST_COLUMN_WIDTH, _COLUMN_GAP = 58.0, 4.0
_ROW_GAP, _ROOMY_ROW_GAP = 2.0, 6.0

_PANELS_IN_ORDER: tuple[Panel, ...] = (
    "weapons",
    "magazines",
    "systems",
    "bays",
    "holds",
    "shields",
    "emitters",
    "power",
    "drives",
    "core",
    "hull",
)

_SHOT = ("Shot", "A salvo, or a one-shot weapon's load. Cross it off when fired.")
_MEANING_OF_KIND = {
    "ammo": _SHOT,
    "shield-point": ("Shield point", "Mark one for each point of damage that its generator absorbs."),
    "craft": ("Fighter", "One craft of a group."),
    "endurance": ("Endurance", "Cross off one for each turn of combat, and for each second move."),
    "heat": ("Heat", "Mark it as it builds up."),
}
"""The name and meaning of each kind of mark on a system's track."""
_MEANING_OF_ICON = {
    "salvo": _SHOT,
    "salvo-er": ("Extended-range salvo", "Reaches 36 mu."),
    "salvo-two-stage": ("Two-stage salvo", "Flies 16 to 24 mu on each of two turns."),
    "boarding-round": ("Boarding torpedo", "Cross it off when fired."),
    "rocket": ("Rocket", "Cross it off when fired."),
    "gunboat": ("Gunboat", "One boat of a squadron."),
    "mine": ("Mine", "Cross it off when laid."),
}
"""The same, for the icons that say more than the kind of their track does."""


class LegendEntry(NamedTuple):
    """An icon or a mark, with its name and what it means."""

    picture: Drawable
    name: str
    meaning: str


def list_legend(pen: Pen, classes: Sequence[Ship]) -> list[LegendEntry]:
    """List each icon and mark that these classes use, with its name and meaning."""
    sources = (_system_entries, _arc_entries, _track_entries, _protection_entries, _small_craft_entries, _hull_entries)
    entries = [entry for source in sources for entry in source(pen, classes)]
    for hooks, designs in designs_by_plugin(classes):
        entries += map(LegendEntry._make, hooks.legend_entries(pen, designs))
    return list({entry.name: entry for entry in entries}.values())


def _add_legend(flow: Flow, context: BookContext) -> None:
    flow.add_heading(_BOOKMARK.title, _BOOKMARK.anchor)
    _add_entries(flow, list_legend(flow.pen, context.book.classes), _ROOMY_ROW_GAP if context.is_roomy else _ROW_GAP)


def add_systems_faced(flow: Flow, fielded: Sequence[Ship], everyone: Sequence[Ship]) -> None:
    """Add an entry for each system that others in the game have, and the `fielded` classes do not."""
    known = {entry.name for entry in _system_entries(flow.pen, fielded)}
    if entries := [entry for entry in _system_entries(flow.pen, everyone) if entry.name not in known]:
        flow.add_subheading("On other ships", keep=12)
        _add_entries(flow, entries)


def _add_entries(flow: Flow, entries: Sequence[LegendEntry], row_gap: float = _ROW_GAP) -> None:
    columns = count_columns(flow.width, _LEAST_COLUMN_WIDTH, _COLUMN_GAP)
    width = column_width(flow.width, columns, _COLUMN_GAP)
    for blocks in in_chunks([_draw_entry(flow.pen, entry, width) for entry in entries], columns):
        flow.add(row(blocks, _COLUMN_GAP, START), row_gap)


def _draw_entry(pen: Pen, entry: LegendEntry, width: float) -> Block:
    room = width - _PICTURE_WIDTH - _PICTURE_GAP
    lines = [*pen.wrap(entry.name, size=7.5, width=room, bold=True), *pen.wrap(entry.meaning, DETAIL_SIZE, room)]
    return row([cell(entry.picture, _PICTURE_WIDTH, _ICON), column(lines, gap=0.1, width=room)], _PICTURE_GAP, START)


def _system_entries(pen: Pen, classes: Sequence[Ship]) -> Iterator[LegendEntry]:
    """An entry for the first of each kind of system, panel by panel."""
    seen = set()
    for panel in _PANELS_IN_ORDER:
        for ship in classes:
            for unit in ship.in_panel(panel):
                # A small craft's sheet does not draw what takes no slot.
                if ship.boats and not unit.mass:
                    continue
                name = _system_name(unit.fitting, ship)
                if name not in seen:
                    seen.add(name)
                    icon = draw_system_icon(pen, unit.fitting, _ICON, mass=unit.mass)
                    yield LegendEntry(icon, name, unit.fitting.spec.summary)


def _system_name(fitting: Fitting, ship: Ship) -> str:
    """The name of a system's type; or that of its variant, if the variant has a picture of its own."""
    entry = ship.design.catalogue.systems[fitting.type]
    has_own_picture = fitting.spec.icon != entry.get("icon", "")
    name = general_name(fitting.spec.name if has_own_picture else entry["name"])
    return f"{name} (small craft)" if ship.boats else name


def _arc_entries(pen: Pen, classes: Sequence[Ship]) -> Iterator[LegendEntry]:
    mounts = [unit.fitting for ship in classes for unit in ship.units if unit.fitting.arcs]
    if mounts:
        ring = draw_arc_ring(("FP", "F", "FS"), (), False, pen.theme.arcs)
        yield LegendEntry(ring, "Arcs", f"{pen.theme.arcs.key} The bow is up.")
    if any(mount.weak_arcs for mount in mounts):
        ring = draw_arc_ring(("F",), ("FP", "FS"), False, pen.theme.arcs)
        yield LegendEntry(ring, "Weak arcs", "Through a shallow arc it fires a class lower.")
    if any(mount.fixed for mount in mounts):
        ring = draw_arc_ring(("F",), (), True, pen.theme.arcs)
        yield LegendEntry(ring, "Fixed mount", "It fires only in a wedge of 30°.")


def _track_entries(pen: Pen, classes: Sequence[Ship]) -> Iterator[LegendEntry]:
    tracks = (track for ship in classes for unit in ship.units for track in unit.tracks)
    for kind, icon in dict.fromkeys((track.mark, track.icon) for track in tracks):
        name, meaning = _MEANING_OF_ICON.get(icon, _MEANING_OF_KIND[kind])
        yield LegendEntry(mark_shape(pen, kind, icon), name, meaning)


def _protection_entries(pen: Pen, classes: Sequence[Ship]) -> Iterator[LegendEntry]:
    if any(any(ship.void) for ship in classes):
        meaning = "Armour that damage control can repair. Mark it before the rest of its layer."
        yield LegendEntry(mark_shape(pen, "void-box"), "Void-shield box", meaning)
    if any(ship.design.armour for ship in classes):
        meaning = "Layer 1 is the innermost. A bar joins rows of one layer. It is never repaired."
        yield LegendEntry(mark_shape(pen, "armour-box"), "Armour", meaning)
    if any(ship.in_panel("regenerative") for ship in classes):
        meaning = "A lost box returns on 5+ each turn, and is gone for good on a 1."
        yield LegendEntry(regenerative_armour_shape(pen), "Regenerative armour", meaning)
    if any(ship.design.kind == "base" for ship in classes):
        meaning = "Each level blunts a nuclear strike, however much armour is lost."
        yield LegendEntry(draw_badged_icon(pen, "hardening", "1", _ICON), "Hardening", meaning)


def _small_craft_entries(pen: Pen, classes: Sequence[Ship]) -> Iterator[LegendEntry]:
    if any(ship.boats for ship in classes):
        meaning = "Cross off a box for each hit from fighters or point defence."
        yield LegendEntry(pen.icon("gunboat", _ICON), "Small craft", meaning)
        yield LegendEntry(mark_shape(pen, "endurance"), *_MEANING_OF_KIND["endurance"])


def _hull_entries(pen: Pen, classes: Sequence[Ship]) -> Iterator[LegendEntry]:
    if not any(len(ship.rows) > 1 for ship in classes):
        return
    meaning = "Cross off from the left, top row first. The last destroys the ship."
    yield LegendEntry(mark_shape(pen, "hull-box"), "Hull box", meaning)
    if any(ship.stars for ship in classes):
        yield LegendEntry(draw_crew_box(pen), "Crew", "A damage control party, lost with its box.")
    meaning = "When the row is gone, each system fails on this roll."
    yield LegendEntry(draw_threshold_label(pen, row_number=2), "Threshold", meaning)


PART = BookPart("legend", _add_legend, lambda context: [_BOOKMARK])
