"""Formatted text as values, which the PDF's typesetter and the HTML writer both read."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ftsheet.source.nodes import Node


class Span(NamedTuple):
    """A run of text in one style. A newline in it is a forced line break."""

    text: str
    bold: bool = False
    italic: bool = False
    code: bool = False
    struck: bool = False
    url: str = ""
    """The web or mail address that it links to."""
    anchor: str = ""
    """The heading in the same book that it links to."""


Spans = tuple[Span, ...]


class Heading(NamedTuple):
    """A heading. Level 1 is the largest."""

    spans: Spans
    level: int
    anchor: str = ""
    """Empty outside a chapter, since only chapters' headings can be linked to."""


class Paragraph(NamedTuple):
    """A paragraph of running text."""

    spans: Spans


class ItemList(NamedTuple):
    """A list, each of whose items may hold several paragraphs or another list."""

    items: "tuple[Prose, ...]"
    start: int | None = None
    """The first item's number, or None for bullets."""


class Quote(NamedTuple):
    """A block quotation."""

    content: "Prose"


class Code(NamedTuple):
    """Text whose lines and spaces are kept as they were typed."""

    text: str


class Table(NamedTuple):
    """A table with one row of headings."""

    headings: tuple[Spans, ...]
    rows: tuple[tuple[Spans, ...], ...]
    aligns: tuple[float, ...]
    """For each column: 0 left, 0.5 centre or 1 right."""


class Picture(NamedTuple):
    """A picture from a local file."""

    name: Node
    caption: str


class Divider(NamedTuple):
    """A break between passages."""


Element = Heading | Paragraph | ItemList | Quote | Code | Table | Picture | Divider
Prose = tuple[Element, ...]


class Chapter(NamedTuple):
    """One Markdown file of a book."""

    title: str
    anchor: str
    content: Prose
    file: str

    @property
    def sections(self) -> list[Heading]:
        """Its largest headings, which a book's contents list under it."""
        headings = [element for element in self.content if isinstance(element, Heading)]
        top_level = min((heading.level for heading in headings), default=0)
        return [heading for heading in headings if heading.level == top_level]


def plain_text(spans: Iterable[Span]) -> str:
    """Return the words of some spans on one line, without their styles."""
    return " ".join("".join(span.text for span in spans).split())


def walk_elements(prose: Prose) -> Iterator[Element]:
    """Yield every element, including those within lists and quotations."""
    for element in prose:
        yield element
        if isinstance(element, Quote):
            yield from walk_elements(element.content)
        elif isinstance(element, ItemList):
            for item in element.items:
                yield from walk_elements(item)


def list_texts(prose: Prose) -> Iterator[str]:
    """Yield all of the text that would be printed."""
    for element in walk_elements(prose):
        if isinstance(element, (Heading, Paragraph)):
            yield plain_text(element.spans)
        elif isinstance(element, Table):
            yield from (plain_text(cell) for cells in (element.headings, *element.rows) for cell in cells)
        elif isinstance(element, Code):
            yield element.text
        elif isinstance(element, Picture):
            yield element.caption
