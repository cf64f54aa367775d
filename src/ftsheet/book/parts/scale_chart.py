"""A chart of all a catalogue's classes, drawn to one scale."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ftsheet.book.flow import Flow
from ftsheet.book.parts.part import BookContext, BookPart
from ftsheet.construction.ship import Ship
from ftsheet.drawing.arrange import CENTRE, break_into_lines, cell, column, row
from ftsheet.drawing.pdf import Bookmark
from ftsheet.drawing.shapes import Block
from ftsheet.sheet.pen import DETAIL_SIZE, Pen
from ftsheet.sheet.pictures.picture import draw_picture
from ftsheet.sheet.pictures.silhouette import natural_size

_BOOKMARK = Bookmark("The classes to scale", "scale")

_FEWEST_CLASSES = 3
_CLASSES_TO_A_PAGE = 30
_LABEL_WIDTH = 30.0
_GAP = 4.0
_SHRINKING_STEP = 0.97
_SHORTEST_FLAGSHIP = 15
"""The scale is not reduced past this length of the longest ship; the chart takes more pages instead."""


class _Subject(NamedTuple):
    """A class, with its length and beam in notional metres, and its caption."""

    ship: Ship
    length: float
    beam: float
    label: Block


def draw_scale_chart(pen: Pen, ships: Sequence[Ship], width: float, height: float) -> list[Block]:
    """Draw the classes that have pictures, longest first, at the largest scale that fits. Each block fills a page."""
    subjects = [
        _Subject(ship, *natural_size(ship), _draw_label(pen, ship)) for ship in ships if ship.design.is_pictured
    ]
    if not subjects:
        return []
    subjects.sort(key=lambda subject: -subject.length)
    most_pages = math.ceil(len(subjects) / _CLASSES_TO_A_PAGE)
    longest, widest = subjects[0].length, max(subject.beam for subject in subjects)
    scale = min(width / longest, height / 2 / widest)
    pages = _share_among_pages(subjects, scale, width, height)
    while len(pages) > most_pages and scale * longest > _SHORTEST_FLAGSHIP:
        scale *= _SHRINKING_STEP
        pages = _share_among_pages(subjects, scale, width, height)
    return [_draw_page(pen, lines, scale, width, height) for lines in pages]


def _draw_label(pen: Pen, ship: Ship) -> Block:
    design = ship.design
    lines = [
        *pen.wrap(design.class_name, 8.5, _LABEL_WIDTH, bold=True, colour=pen.theme.accent),
        *pen.wrap(design.type, DETAIL_SIZE, _LABEL_WIDTH),
        *pen.wrap(f"Mass {ship.mass}" if ship.mass else "", DETAIL_SIZE, _LABEL_WIDTH, colour=pen.theme.muted),
    ]
    return column([line._replace(align=CENTRE) for line in lines], align=CENTRE)


def _share_among_pages(
    subjects: Sequence[_Subject], scale: float, width: float, height: float
) -> list[list[list[_Subject]]]:
    """Share the classes among lines, and the lines among pages."""
    spaces = [Block(max(subject.length * scale, subject.label.width), 0) for subject in subjects]
    remaining = iter(subjects)
    pages: list[list[list[_Subject]]] = []
    used = math.inf
    for line_of_spaces in break_into_lines(spaces, width, _GAP):
        line = [next(remaining) for _ in line_of_spaces]
        line_height = max(each.beam for each in line) * scale + max(each.label.height for each in line) + _GAP + 1
        if used + line_height > height:
            pages.append([])
            used = 0
        pages[-1].append(line)
        used += line_height
    return pages


def _draw_page(pen: Pen, lines: list[list[_Subject]], scale: float, width: float, height: float) -> Block:
    """Spread the lines down the page, and the ships along each line."""
    rows = []
    for line in lines:
        beam = max(subject.beam for subject in line) * scale
        figures = []
        for subject in line:
            picture = draw_picture(pen, subject.ship, subject.length * scale, subject.beam * scale) or Block(0, 0)
            figures.append(column([cell(picture, height=beam), subject.label], 1, CENTRE))
        spare = width - sum(figure.width for figure in figures)
        rows.append(cell(row(figures, max(_GAP, spare / (len(figures) + 1)), align=0), width))
    spare = height - sum(each.height for each in rows)
    return cell(column(rows, min(3 * _GAP, spare / len(rows))), width, height)


def _add_scale_chart(flow: Flow, context: BookContext) -> None:
    flow.add_heading(_BOOKMARK.title, _BOOKMARK.anchor)
    ships = [vessel.ship for vessel in context.book.vessels]
    for page in draw_scale_chart(flow.pen, ships, flow.width, flow.room_left - _GAP):
        flow.add(page, _GAP)


def _has_classes_to_compare(context: BookContext) -> bool:
    pictured = sum(vessel.ship.design.is_pictured for vessel in context.book.vessels)
    return context.options.is_catalogue and pictured >= _FEWEST_CLASSES


# To the option `without`, the chart is a part of the roster.
PART = BookPart("roster", _add_scale_chart, lambda context: [_BOOKMARK], is_needed=_has_classes_to_compare)
