"""The sections other than sheets and classes. Each takes its content from the same source as the PDF's part does."""

import htpy as h

from ftsheet.book.anchors import ship_anchor
from ftsheet.book.content.house_rules import list_house_rules
from ftsheet.book.content.roster import list_totals, tabulate_roster
from ftsheet.book.content.table import Steps, Table
from ftsheet.book.model import Book, Force
from ftsheet.book.parts import house_rules, legend, reference, scale_chart
from ftsheet.book.parts.part import BookContext
from ftsheet.book.reference.all_tables import list_reference
from ftsheet.drawing.arrange import END
from ftsheet.drawing.pdf import Bookmark
from ftsheet.html_book.elements import Section, drawing_image, write_row, write_table
from ftsheet.html_book.prose import write_prose
from ftsheet.messages.english import listing
from ftsheet.prose.model import Chapter, plain_text
from ftsheet.sheet.symbols.systems import draw_system_icon

_WIDE_CHART, _NARROW_CHART = (190, 170), (85, 230)
"""The size of the scale chart, in millimetres: for a desktop or paper, and for a phone."""
_ICON_SIZE = 10


def write_chapter(chapter: Chapter) -> Section:
    """Write one of the author's chapters."""
    entries = [Bookmark(plain_text(heading.spans), heading.anchor) for heading in chapter.sections]
    return Section(Bookmark(chapter.title, chapter.anchor), write_prose(chapter.content), entries, "chapter")


def write_scale_chart(catalogue: BookContext) -> Section:
    """Write the chart twice, since its captions would be too small on a phone. The style sheet shows one."""
    [heading] = scale_chart.PART.bookmarks(catalogue)
    ships = [vessel.ship for vessel in catalogue.book.vessels]
    images = [
        drawing_image(page, heading.title, css_class)
        for size, css_class in ((_WIDE_CHART, "for-desktop"), (_NARROW_CHART, "for-phone"))
        for page in scale_chart.draw_scale_chart(catalogue.printing.pen, ships, *size)
    ]
    return Section(heading, h.div(".card.scale-chart")[images])


def write_roster(context: BookContext, *, with_totals: bool, with_links: bool) -> Section:
    """Write each force's totals and ships. If `with_links` is set, each ship leads to its sheet."""
    book = context.book
    content: list[h.Node] = []
    for force in book.all_forces:
        if force.name:
            content.append(h.h3[force.name])
        if with_totals:
            totals = list_totals(book, force).items()
            content.append(h.dl(".totals")[[h.div[h.dt[title], h.dd[f"{figure:,}"]] for title, figure in totals]])
        content.append(_write_ship_list(book, force, with_totals, with_links))
    return Section(Bookmark("Roster", "roster"), content, css_class="roster")


def write_house_rules(context: BookContext) -> Section:
    """Write each house rule with its icon, its text and its tables."""
    printing = context.printing
    content: list[h.Node] = [h.p[house_rules.INTRODUCTION]]
    for rule in list_house_rules(context.book.classes, printing.firepower):
        icon = drawing_image(draw_system_icon(printing.pen, rule.fitting, _ICON_SIZE), "") if rule.fitting else None
        content.append(
            h.article(".card.rule")[
                h.div(".keyed")[icon, h.h3[rule.name]],
                [h.p[paragraph] for paragraph in rule.text.split("\n\n")],
                [write_table(table) for table in rule.tables] or h.p(".note")[f"Used by {listing(rule.used_by)}."],
            ]
        )
    return Section(house_rules.PART.bookmarks(context)[0], content)


def write_legend(context: BookContext) -> Section:
    """Write the key to the sheets' icons and marks."""
    entries = [
        h.div(".keyed")[drawing_image(picture, ""), h.p[h.b[name], h.br, meaning]]
        for picture, name, meaning in legend.list_legend(context.printing.pen, context.book.classes)
    ]
    return Section(legend.PART.bookmarks(context)[0], h.div(".card.legend")[entries])


def write_reference(context: BookContext) -> Section:
    """Write the tables of the quick reference."""
    tables = list_reference(context.book.classes, context.printing.firepower)
    return Section(reference.PART.bookmarks(context)[0], [_write_reference_table(table) for table in tables])


def _write_reference_table(table: Table | Steps) -> h.Node:
    title = h.h3[table.title] if table.title else None
    if isinstance(table, Steps):
        return h.div(".reference-table")[title, h.ol[[h.li[step] for step in table.steps]]]
    is_wordy = table.word_columns > 1 and len(table.headings) > 2
    return h.div(class_=["reference-table", {"wordy": is_wordy}])[title, write_table(table)]


def _write_ship_list(book: Book, force: Force, with_totals: bool, with_links: bool) -> h.Node:
    roster = tabulate_roster(book, force, with_totals=with_totals)
    table = roster.table
    rows: list[h.Node] = []
    for number, texts in enumerate(table.rows):
        if number in roster.group_titles:
            rows.append(h.tr(".group")[h.th(colspan=len(texts))[roster.group_titles[number]]])
        cells: list[h.Node] = [*texts]
        if with_links and number < len(roster.vessels):
            link = h.a(href=f"#{ship_anchor(roster.vessels[number])}")
            cells[:2] = [link[text] if text and not text.isdecimal() else text for text in texts[:2]]
        rows.append(write_row(table, number, cells, END))
    return write_table(table, END, rows)
