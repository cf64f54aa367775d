"""What a book holds, and the contents page that lists it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ftsheet.book.flow import Flow
from ftsheet.construction.fleet import Vessel
from ftsheet.construction.ship import Ship
from ftsheet.drawing.arrange import END, START, apart, cell, column, row, rule
from ftsheet.drawing.items import PALE, Block
from ftsheet.drawing.pdf import Bookmark

_COLUMN_WIDTH, _COLUMN_GAP = 55.0, 8.0
_LINE = 4.6


class Book(NamedTuple):
    title: str
    vessels: tuple[Vessel, ...]
    faction: str = ""
    description: str = ""
    limits: Mapping[str, int] = {}

    @property
    def classes(self) -> list[Ship]:
        built = {id(vessel.ship): vessel.ship for vessel in self.vessels}.values()
        # A design that is both named and carried is built twice.
        return list({(s.design.source[0].key, s.design.catalogue, s.craft_lines): s for s in built}.values())


def ship_anchor(number: int) -> str:
    return f"ship-{number}"


def add_contents(flow: Flow, entries: Sequence[Bookmark], page_of: Mapping[str, int]) -> None:
    """In columns that read downward."""
    flow.heading("Contents", "contents")
    across = max(1, min(int((flow.width + _COLUMN_GAP) / (_COLUMN_WIDTH + _COLUMN_GAP)), -(-len(entries) // 7)))
    width = (flow.width + _COLUMN_GAP) / across - _COLUMN_GAP
    lines = [_line(flow, entry, page_of.get(entry.anchor, 0), width) for entry in entries]
    while lines:
        if not flow.fits(2 + 3 * max(line.height for line in lines)):
            flow.new_page()
        even = sum(line.height for line in lines) / across
        columns: list[Block] = []
        while lines and len(columns) < across:
            count, height = 0, 0.0
            while count < len(lines) and height < even and flow.fits(2 + height + lines[count].height):
                count, height = count + 1, height + lines[count].height
            columns.append(column(lines[: max(count, 1)]))
            lines = lines[max(count, 1) :]
        flow.add(row(columns, _COLUMN_GAP, START), 2)


def _line(flow: Flow, entry: Bookmark, page: int, width: float) -> Block:
    pen, indent, is_part = flow.pen, 2.5 * entry.level, entry.level == 0
    title = column(pen.typeface.wrapped(entry.title, 8, width - indent - 9, bold=is_part))
    number = pen.text(str(page), 8, bold=is_part, anchor=END)
    body = apart(cell(title, title.width + indent, across=END), number, width, END)
    return column([cell(body, height=body.height + _LINE - number.height - 0.1), rule(width, PALE, 0.1)])._replace(
        link=entry.anchor
    )
