"""The whole page: its cover, contents and sections, with the styles and the script within it."""

import hashlib
from base64 import b64encode
from collections.abc import Iterator, Sequence
from pathlib import Path

import htpy as h
from markupsafe import Markup

from ftsheet.book.content.classes import as_catalogue
from ftsheet.book.content.credits import list_credits
from ftsheet.book.model import Book
from ftsheet.book.parts import house_rules, scale_chart
from ftsheet.book.parts.cover_art import draw_formation
from ftsheet.book.parts.part import BookContext, ReportSteps
from ftsheet.book.print_context import PrintContext
from ftsheet.drawing.colours import BLACK
from ftsheet.drawing.pdf import Bookmark
from ftsheet.html_book import sections
from ftsheet.html_book.classes import write_classes
from ftsheet.html_book.elements import Section, drawing_image, user_picture
from ftsheet.html_book.prose import write_prose
from ftsheet.html_book.sheets import write_sheets
from ftsheet.messages.english import join_with_dots
from ftsheet.messages.problems import refuse

_STATIC = Path(__file__).with_name("static")
_STYLE_FILES = ("page.css", "sections.css", "sheets.css", "print.css")
_USUAL_COLOUR = "#33475b"
"""Stands in for the colour of a book that has none, since a screen has no ink to save."""
_EMBLEM_SIZE, _ART_SIZE = (25, 25), (150, 120)
_KEY_LENGTH = 16


def book_html(book: Book, printing: PrintContext, name: str, progress: ReportSteps = lambda steps: None) -> bytes:
    """Make a book's web page. `name`, the stem of its file, keeps its marks apart from those of a like book."""
    context = BookContext(book, printing, progress)
    options = printing.options
    parts = list(_list_sections(context))
    if not parts:
        raise refuse("empty", "every part of this book is left out; keep at least one")
    colour = _USUAL_COLOUR if options.accent == BLACK else options.accent
    style = "\n".join([f":root {{ --fleet: {colour}; }}", *map(_read_static, _STYLE_FILES)])
    script = _read_static("marks.js")
    head = h.head[
        h.meta(charset="utf-8"),
        h.meta(name="generator", content="ftsheet"),
        h.meta(http_equiv="Content-Security-Policy", content=_write_policy(style, script)),
        h.meta(name="viewport", content="width=device-width, initial-scale=1"),
        h.meta(name="author", content=book.author) if book.author else None,
        h.title[book.title],
        h.link(rel="icon", href="data:,"),
        h.style[Markup(style)],
    ]
    has_front, has_contents = options.includes("roster"), options.includes("contents")
    body = h.body(data_book=_identify_book(book, name))[
        _write_cover(context) if has_front else None,
        h.div(".book")[
            h.div(".introduction")[write_prose(book.introduction, 2)] if has_front and book.description else None,
            _write_contents(parts) if has_contents else None,
            h.main[
                [_write_section(part) for part in parts],
                h.footer(".credits.note")[" ".join(list_credits(book))],
            ],
        ],
        h.a(".to-contents", href="#contents")["Contents"] if has_contents else None,
        h.dialog("#viewer", aria_label="An enlarged sheet"),
        h.script(type="module")[Markup(script)],
    ]
    return f"{h.html(lang='en')[head, body]}\n".encode()


def _list_sections(context: BookContext) -> Iterator[Section]:
    """Yield the sections in order. A page has room for both styles, so the style only says which comes first."""
    book, options = context.book, context.options
    catalogue = context._replace(book=as_catalogue(book))
    # A catalogue of loose designs has no ships but its classes.
    has_own_sheets = not options.is_catalogue or any(vessel.id for vessel in book.vessels)
    with_sheets = options.includes("sheets")

    def list_ships() -> Iterator[Section]:
        if options.includes("roster"):
            listed = context if has_own_sheets else catalogue
            yield sections.write_roster(listed, with_totals=has_own_sheets, with_links=with_sheets)
        if with_sheets and has_own_sheets:
            yield write_sheets(context)

    if options.includes("chapters"):
        yield from map(sections.write_chapter, book.chapters)
    if not options.is_catalogue:
        yield from list_ships()
    if options.includes("roster") and scale_chart.PART.is_needed(catalogue):
        yield sections.write_scale_chart(catalogue)
    if with_sheets and (options.is_catalogue or options.includes("roster")):
        yield write_classes(catalogue, has_own_sheets=has_own_sheets)
    if options.includes("house-rules") and house_rules.PART.is_needed(context):
        yield sections.write_house_rules(context)
    if options.is_catalogue:
        yield from list_ships()
    if options.includes("legend"):
        yield sections.write_legend(context)
    if options.includes("reference"):
        yield sections.write_reference(context)


def _write_cover(context: BookContext) -> h.Node:
    book = context.book
    words = h.div[
        user_picture(book.emblem, *_EMBLEM_SIZE, "The emblem", "emblem") if book.emblem else None,
        h.p(".label")["A fleet book for Full Thrust"],
        h.h1[book.title],
        h.p[join_with_dots([book.faction, book.author])],
    ]
    art = None
    if context.options.includes("cover") and book.has_cover is not False:
        if book.cover:
            art = user_picture(book.cover, *_ART_SIZE, "", "art")
        elif ships := [ship for ship in book.classes if ship.design.is_pictured]:
            art = drawing_image(draw_formation(context.printing.pen, ships, *_ART_SIZE), "", "art")
    return h.header(".cover")[words, art]


def _write_contents(parts: Sequence[Section]) -> h.Node:
    def write_link(place: Bookmark) -> h.Node:
        return h.a(href=f"#{place.anchor}")[place.title]

    items = []
    for part in parts:
        entries = [h.li[write_link(entry)] for entry in part.entries]
        items.append(h.li[write_link(part.heading), h.ol[entries] if entries else None])
    return h.nav("#contents", aria_label="Contents")[h.p(".label")["Contents"], h.ol[items]]


def _write_section(part: Section) -> h.Node:
    return h.section(id=part.heading.anchor, class_=part.css_class)[h.h2[part.heading.title], part.content]


def _write_policy(style: str, script: str) -> str:
    """Allow only the page's own style and script, by their hashes, and pictures that are within it."""
    style_hash, script_hash = (b64encode(hashlib.sha256(text.encode()).digest()).decode() for text in (style, script))
    return (
        f"default-src 'none'; img-src data:; style-src 'sha256-{style_hash}'; script-src 'sha256-{script_hash}'; "
        "base-uri 'none'; form-action 'none'"
    )


def _identify_book(book: Book, name: str) -> str:
    """Return the key of a book's marks, since a browser may give all local files one store.

    It changes with the ships and their damage, but not with the text, so a corrected edition keeps the marks.
    """
    ships = [
        (vessel.id, vessel.name, vessel.ship.design.class_name, vessel.ship.total_npv, sorted(vessel.marks))
        for vessel in book.vessels
    ]
    return hashlib.sha256(repr((name, book.title, ships)).encode()).hexdigest()[:_KEY_LENGTH]


def _read_static(name: str) -> str:
    return (_STATIC / name).read_text(encoding="utf-8")
