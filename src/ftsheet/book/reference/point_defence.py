"""The quick reference's table of point defence: how many fighters and missiles each defence's die kills."""

from collections.abc import Iterator

from ftsheet.book.content.table import Table
from ftsheet.book.reference.tables import (
    ReferenceSubject,
    RowName,
    describe_die,
    name_row,
    name_shared_rows,
)
from ftsheet.book.reference.weapons import without_variants_that_roll_alike
from ftsheet.combat.weapons.point_defence import KINDS, kill_dice, kinds_in
from ftsheet.construction.ship import Ship
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number, evaluate, format_number
from ftsheet.rules.point_defence_rule import POINT_DEFENCE_RANGE
from ftsheet.rules.weapon_rule import AttackerKind
from ftsheet.sheet.weapon_list import list_systems_and_craft


def tabulate_point_defence(subject: ReferenceSubject) -> Iterator[Table]:
    """Give a column for each kind of attacker, and a row for each defence. Defences that roll alike share a row."""
    all_kinds = max((kinds_in(ship.design.catalogue.in_force) for ship in subject.classes), key=len)
    kinds = [kind for kind in all_kinds if kind != "heavy-gunboats"]
    names_by_cells: dict[tuple[str, ...], list[RowName]] = {}
    for ship in subject.classes:
        catalogue = ship.design.catalogue
        for defence in list_defences(ship):
            kills = [_describe_kills(defence, kind, catalogue.in_force) for kind in kinds]
            cells = (describe_dice_count(defence, catalogue.in_force), *kills)
            names_by_cells.setdefault(cells, []).append(name_row(defence.name, defence, catalogue))
    if names_by_cells:
        headings = ["Kills against", "Dice", *(KINDS[kind].removeprefix("a ").capitalize() for kind in kinds)]
        rows = name_shared_rows(names_by_cells)
        yield Table("Point defence", headings, rows, word_columns=len(headings))


def list_defences(ship: Ship) -> list[Fitting]:
    """Return one of each of a ship's systems and craft that fire at fighters and missiles."""
    return [
        without_variants_that_roll_alike(system, ship.design.catalogue)._replace(number=1, size="")
        for system in list_systems_and_craft(ship)
        if system.spec.point_defence
    ]


def _describe_kills(defence: Fitting, kind: AttackerKind, options: frozenset[str]) -> str:
    dice = kill_dice(defence, kind, options)
    return describe_die(dice[0].request) if dice else "–"


def describe_dice_count(defence: Fitting, options: frozenset[str]) -> str:
    """Say how many dice a defence rolls, and how far, if it reaches past the usual range."""
    if defence.spec.stowed:
        return "1 each"

    def dice_at(distance: Number) -> int:
        return max(len(kill_dice(defence, kind, options, distance)) for kind in KINDS)

    reach = evaluate(defence.as_point_defence.range, defence.values)
    near, far = dice_at(0), dice_at(reach)
    if reach <= POINT_DEFENCE_RANGE:
        return str(near)
    at_full_reach = f"{far} within {format_number(reach)} mu"
    return at_full_reach if near == far else f"{near} within {POINT_DEFENCE_RANGE} mu; {at_full_reach}"
