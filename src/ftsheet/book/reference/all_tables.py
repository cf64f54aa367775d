"""All the tables of the quick reference, in order."""

from collections.abc import Callable, Iterator, Sequence

from ftsheet.book.content.table import Steps, Table
from ftsheet.book.plugin_hooks import designs_by_plugin
from ftsheet.book.reference.atmosphere import tabulate_air
from ftsheet.book.reference.game_rules import list_turn_sequences, tabulate_options, tabulate_thresholds
from ftsheet.book.reference.movement import tabulate_movement
from ftsheet.book.reference.point_defence import tabulate_point_defence
from ftsheet.book.reference.shields import tabulate_shields
from ftsheet.book.reference.tables import USUAL_WIDTH, ReferenceSubject
from ftsheet.book.reference.weapons import list_fleet_weapons, tabulate_dice, tabulate_gunboats, tabulate_ranges
from ftsheet.combat.fire.firepower import Firepower
from ftsheet.construction.ship import Ship

_TABLES: tuple[Callable[[ReferenceSubject], Iterator[Table | Steps]], ...] = (
    tabulate_ranges,
    tabulate_dice,
    tabulate_gunboats,
    tabulate_point_defence,
    tabulate_shields,
    tabulate_thresholds,
    tabulate_movement,
    tabulate_air,
    tabulate_options,
    list_turn_sequences,
)
"""Each gives nothing if the ships have no use for it."""


def list_reference(classes: Sequence[Ship], firepower: Firepower, width: float = USUAL_WIDTH) -> list[Table | Steps]:
    """List Full Thrust's tables for these classes, then those of any other game. They suit a page of this width."""
    tables: list[Table | Steps] = []
    if ships := [ship for ship in classes if not ship.design.plugin]:
        subject = ReferenceSubject(ships, list_fleet_weapons(ships), firepower, width)
        tables += [table for tabulate in _TABLES for table in tabulate(subject)]
    for hooks, designs in designs_by_plugin(classes):
        tables += [Table(*table, word_columns=2) for table in hooks.reference_tables(designs)]
    return tables
