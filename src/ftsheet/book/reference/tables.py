"""What all the tables of the quick reference share: what they are given, their look, and the words for a die."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ftsheet.book.content.table import Steps, Table
from ftsheet.book.flow import Flow
from ftsheet.combat.fire.firepower import Firepower
from ftsheet.construction.price_list import general_name
from ftsheet.construction.ship import Ship
from ftsheet.dice.rolling import FACES, DieRequest, face_runs
from ftsheet.drawing.arrange import END, START, cell, column, count_columns, in_chunks, row
from ftsheet.drawing.shapes import Block
from ftsheet.messages.english import listing
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.tags import Tag
from ftsheet.sheet.pen import DETAIL_SIZE, Pen
from ftsheet.sheet.table import draw_table

TEXT_SIZE = 7.0
"""In points."""
USUAL_WIDTH = 190.0
"""Of a table, in millimetres."""

_SHORTEST_SPLIT_TABLE = 40
"""A table that is less tall than this stays on the page of its title."""
_LEAST_UNDER_TITLE = 16
"""So much of a taller table does."""
_ROOM_FOR_NOTE = 6
_LEAST_STEP_WIDTH = 46
_STEP_NUMBER_WIDTH = 3
_D3 = ("1", "1", "2", "2", "3", "3")


class FleetWeapon(NamedTuple):
    """One kind of weapon, with the rules that its ship is built under."""

    fitting: Fitting
    catalogue: Catalogue


class ReferenceSubject(NamedTuple):
    """The Full Thrust ships that a quick reference is for."""

    classes: Sequence[Ship]
    weapons: Sequence[FleetWeapon]
    """Each kind that they fire at ships, once."""
    firepower: Firepower
    width: float = USUAL_WIDTH
    """The room for a table, which decides how many columns it may have."""


class RowName(NamedTuple):
    """What a table calls one system, and what it calls all the classes and variants of that type together."""

    full: str
    family: str


def add_reference_table(flow: Flow, table: Table | Steps) -> None:
    """Add a table or a numbered list under its title."""
    if isinstance(table, Steps):
        block = _draw_steps(flow, table.steps)
        flow.add_subheading(table.title, keep=block.height + 1)
        flow.add(block, gap=1)
        return
    blocks = draw_reference_table(flow.pen, table, flow.width)
    height = sum(block.height for block in blocks)
    kept_height = height if height < _SHORTEST_SPLIT_TABLE else _LEAST_UNDER_TITLE
    flow.add_subheading(table.title, keep=_ROOM_FOR_NOTE + kept_height)
    flow.add_text(table.note, DETAIL_SIZE, flow.pen.theme.muted, gap=0.4)
    flow.add_table(blocks, gap=0.8)


def draw_reference_table(pen: Pen, table: Table, width: float) -> list[Block]:
    """Draw a block for a table's headings and one for each row, without its title or its note."""
    return draw_table(pen, table.headings, table.rows, width, size=TEXT_SIZE, aligns=table.list_aligns(), leading=1)


def _draw_steps(flow: Flow, steps: Sequence[str]) -> Block:
    """Numbered steps, in columns that read downward."""
    lines = []
    for number, step in enumerate(steps, 1):
        label = cell(flow.pen.text(str(number), TEXT_SIZE, bold=True), _STEP_NUMBER_WIDTH, across=END)
        lines.append(row([label, flow.pen.text(step, TEXT_SIZE)], gap=1))
    columns = count_columns(flow.width, _LEAST_STEP_WIDTH)
    chunks = in_chunks(lines, math.ceil(len(lines) / columns))
    return row([column(chunk, gap=0.6, width=flow.width / columns) for chunk in chunks], align=START)


def describe_die(request: DieRequest) -> str:
    """Say briefly what each face of a die does, as in `4–5 = 1, 6 = 2`, `d3` or `the number rolled`."""
    if request.effects == _D3:
        return "d3"
    scoring = {face: effect for face, effect in zip(FACES, request.effects, strict=True) if effect}
    if not scoring:
        return "nothing"
    if any(effect != str(face) for face, effect in scoring.items()):
        return ", ".join(f"{faces} = {effect}" for faces, effect in face_runs(request))
    if len(scoring) == len(FACES):
        return "the number rolled"
    return f"{min(scoring)}–{max(scoring)} = the number rolled"


def name_shared_rows(names_by_cells: Mapping[tuple[str, ...], list[RowName]]) -> list[list[str]]:
    """Make a row of each set of cells, led by the names of all that share it.

    Where every class and setting of a weapon is in one row, their names are shortened to one, such as `Beam`.
    """
    families: defaultdict[str, set[RowName]] = defaultdict(set)
    for names in names_by_cells.values():
        for name in names:
            families[name.family].add(name)

    def shorten(name: RowName, names_in_row: list[RowName]) -> str:
        family = families[name.family]
        return name.family if len(family) > 1 and family.issubset(names_in_row) else name.full

    return [
        [listing(dict.fromkeys(shorten(name, names) for name in names)), *cells]
        for cells, names in names_by_cells.items()
    ]


def name_row(full_name: str, system: Fitting, catalogue: Catalogue) -> RowName:
    """Pair a system's name with that of its type in the catalogue."""
    if system.tagged(Tag.SMALL_CRAFT):
        catalogue = catalogue.whole.for_small_craft
    entry = catalogue.systems.get(system.type)
    return RowName(full_name, general_name(entry["name"]) if entry else full_name)
