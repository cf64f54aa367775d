"""The quick reference as a part of a book: its tables, in order."""

from ftsheet.book.flow import Flow
from ftsheet.book.parts.part import BookContext, BookPart
from ftsheet.book.plugin_hooks import designs_by_plugin
from ftsheet.book.reference.atmosphere import add_air_table
from ftsheet.book.reference.game_rules import add_options_table, add_threshold_table, add_turn_sequences
from ftsheet.book.reference.movement import add_movement_table
from ftsheet.book.reference.point_defence import add_point_defence_table
from ftsheet.book.reference.shields import add_shields_table
from ftsheet.book.reference.tables import ReferenceSubject, add_reference_table
from ftsheet.book.reference.weapons import add_dice_table, add_gunboats_table, add_range_tables, list_fleet_weapons
from ftsheet.drawing.pdf import Bookmark

_BOOKMARK = Bookmark("Quick reference", "reference")

_TABLES = (
    add_range_tables,
    add_dice_table,
    add_gunboats_table,
    add_point_defence_table,
    add_shields_table,
    add_threshold_table,
    add_movement_table,
    add_air_table,
    add_options_table,
    add_turn_sequences,
)
"""Each adds nothing if the ships have no use for it."""


def _add_reference(flow: Flow, context: BookContext) -> None:
    """Full Thrust's tables, then those of any other game. They start a new page unless all fit on the current one."""
    section, classes = context.new_flow(), context.book.classes
    section.add_heading(_BOOKMARK.title, _BOOKMARK.anchor)
    if ships := [ship for ship in classes if not ship.design.plugin]:
        subject = ReferenceSubject(ships, list_fleet_weapons(ships), context.printing.firepower)
        for add_table in _TABLES:
            add_table(section, subject)
    for hooks, designs in designs_by_plugin(classes):
        for table in hooks.reference_tables(designs):
            add_reference_table(section, table.title, table.headings, table.rows, word_columns=2)
    flow.add_section(section)


PART = BookPart("reference", _add_reference, lambda context: [_BOOKMARK])
