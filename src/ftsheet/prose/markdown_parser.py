"""Reads Markdown into the values of `model.py`.

Raw HTML stays text. A link is kept only if it leads to the web, to a mail address or to a heading of the book, and a
picture only if it is a local file, so nothing that an author writes can run or be fetched.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import TYPE_CHECKING
from urllib.parse import unquote

from ftsheet.messages.problems import Place
from ftsheet.prose.model import (
    Code,
    Divider,
    Element,
    Heading,
    ItemList,
    Paragraph,
    Picture,
    Prose,
    Quote,
    Span,
    Spans,
    Table,
    plain_text,
)
from ftsheet.source.nodes import Node
from ftsheet.source.text import CONTROL_CHARACTER

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_FOLLOWED_LINK = re.compile(r"https?://|mailto:", re.IGNORECASE)
# A single letter before the colon is a Windows drive.
_REMOTE = re.compile(r"[a-z][a-z0-9+.-]+:|[/\\]{2}", re.IGNORECASE)
_ALIGNS = {"text-align:center": 0.5, "text-align:right": 1.0}


def parse_markdown(text: str, place: Place, anchors: Mapping[str, str] | None = None) -> Prose:
    """Parse Markdown that starts at `place`. Its pictures are relative to that file.

    `anchors` gives the anchor for each link within the book, such as `#the-war` or `history.md`.
    """
    if not text:
        return ()
    return _Reader(_load_parser().parse(text), place, anchors or {}).read_elements()


@cache
def _load_parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"html": False, "typographer": True, "maxNesting": 100})
    return parser.enable(["table", "strikethrough", "smartquotes"])


class _Reader:
    """Turns markdown-it's flat list of opening and closing tokens into a tree."""

    def __init__(self, tokens: "list[Token]", place: Place, anchors: Mapping[str, str]) -> None:
        self._tokens = iter(tokens)
        self._place = place
        self._anchors = anchors

    def read_elements(self) -> Prose:
        """Read as far as the end of the current list item or quotation, or of the text."""
        return tuple(element for token in self._until_closed() for element in self._read_element(token))

    def _until_closed(self) -> "Iterator[Token]":
        """Yield tokens up to a closing one. The caller must read the content of each that opens."""
        for token in self._tokens:
            if token.nesting < 0:
                return
            yield token

    def _read_element(self, token: "Token") -> Iterator[Element]:
        match token.type:
            case "paragraph_open":
                yield from _split_at_pictures(self._read_inline())
            case "heading_open":
                if plain_text(spans := self._read_spans()):
                    yield Heading(spans, int(token.tag[1]))
            case "bullet_list_open" | "ordered_list_open":
                start = int(token.attrs.get("start", 1)) if token.tag == "ol" else None
                yield ItemList(tuple(self.read_elements() for _ in self._until_closed()), start)
            case "blockquote_open":
                yield Quote(self.read_elements())
            case "fence" | "code_block":
                yield Code(token.content.rstrip("\n").expandtabs(4))
            case "table_open":
                yield self._read_table()
            case "hr":
                yield Divider()

    def _read_table(self) -> Table:
        rows = [
            [(cell, self._read_spans()) for cell in self._until_closed()]
            for _section in self._until_closed()
            for _row in self._until_closed()
        ]
        headings, *body = (tuple(spans for _, spans in cells) for cells in rows)
        aligns = tuple(_ALIGNS.get(str(cell.attrs.get("style")), 0) for cell, _ in rows[0])
        return Table(headings, tuple(body), aligns)

    def _read_spans(self) -> Spans:
        """Read a heading or a table's cell, where a picture is given by its caption."""
        return tuple(Span(part.caption) if isinstance(part, Picture) else part for part in self._read_inline())

    def _read_inline(self) -> list[Span | Picture]:
        parts: list[Span | Picture] = []
        for inline in self._until_closed():
            line = self._place.line + (inline.map[0] if inline.map else 0)
            styles = [Span("")]
            for token in inline.children or ():
                if token.nesting > 0:
                    styles.append(self._apply_style(styles[-1], token))
                elif token.nesting < 0:
                    styles.pop()
                elif token.type == "image":
                    parts.append(_read_picture(token, styles[-1], Place(self._place.file, line)))
                elif token.type in ("softbreak", "hardbreak"):
                    parts.append(styles[-1]._replace(text=" " if token.type == "softbreak" else "\n"))
                    line += 1
                elif token.content:
                    parts.append(styles[-1]._replace(text=_clean(token.content), code=token.type == "code_inline"))
        return parts

    def _apply_style(self, style: Span, token: "Token") -> Span:
        match token.tag:
            case "strong":
                return style._replace(bold=True)
            case "em":
                return style._replace(italic=True)
            case "s":
                return style._replace(struck=True)
        address = str(token.attrs.get("href", ""))
        if _FOLLOWED_LINK.match(address):
            return style._replace(url=address)
        return style._replace(anchor=self._anchors.get(unquote(address).removeprefix("./").lower(), ""))


def _read_picture(token: "Token", style: Span, place: Place) -> Span | Picture:
    """Return a local picture. One from anywhere else becomes its caption, as a link if it is on the web."""
    address = str(token.attrs["src"])
    described = "".join(" " if child.type == "softbreak" else child.content for child in token.children or ())
    caption = _clean(str(token.attrs.get("title", "")) or described)
    name = _clean(unquote(address))
    if _FOLLOWED_LINK.match(address):
        return style._replace(text=caption or address, url=style.url or address)
    if not name or _REMOTE.match(name):
        return style._replace(text=caption)
    return Picture(Node(name, place), caption)


def _clean(text: str) -> str:
    """Replace control characters, which an entity such as `&#12;` can spell, with spaces."""
    return CONTROL_CHARACTER.sub(" ", text)


def _split_at_pictures(parts: list[Span | Picture]) -> Iterator[Element]:
    """Yield each picture of a paragraph by itself, and the text between them as paragraphs."""
    spans: list[Span] = []
    for part in (*parts, None):
        if isinstance(part, Span):
            spans.append(part)
            continue
        if plain_text(spans):
            yield Paragraph(tuple(spans))
        spans = []
        if part is not None:
            yield part
