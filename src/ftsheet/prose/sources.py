"""Finds the text of a book: chapters in their own files, and descriptions in designs."""

import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from ftsheet.design.model import Design
from ftsheet.design.named_files import named_path
from ftsheet.messages.english import quote
from ftsheet.messages.problems import InputError, Place, Problem, refuse
from ftsheet.prose.markdown_parser import parse_markdown
from ftsheet.prose.model import Chapter, Heading, Prose, plain_text
from ftsheet.source.nodes import Node
from ftsheet.source.text import read_text


def read_description(design: Design) -> Prose:
    """Parse a design's description."""
    return parse_markdown(design.description, design.place_of("description"))


def read_chapters(names: Sequence[Node], problems: list[Problem]) -> tuple[Chapter, ...]:
    """Read the Markdown files that a fleet names. One that cannot be read is left out, and added to `problems`."""
    files: list[tuple[Path, str]] = []
    for name in names:
        try:
            files.append((named_path(name), _read_file(name, problems)))
        except InputError as failure:
            problems += failure.problems
    # A link may lead to a later heading, so all are found before any link is read.
    unlinked = [_parse_chapter(path, text, number, {}) for number, (path, text) in enumerate(files, 1)]
    return tuple(
        _parse_chapter(path, text, number, _list_anchors(unlinked, path))
        for number, (path, text) in enumerate(files, 1)
    )


def _read_file(name: Node, problems: list[Problem]) -> str:
    path = named_path(name)
    if not os.path.isfile(path):
        message = f"there is no chapter file {quote(name.value)}; check its path, which is relative to this file"
        raise refuse("bad-chapter", message, name.place)
    try:
        text = read_text(path, problems)
    except InputError as failure:
        raise InputError(*(problem._replace(code="bad-chapter") for problem in failure.problems)) from None
    if not text.strip():
        raise refuse("bad-chapter", f"the chapter {quote(name.value)} is empty; write it, or remove it", name.place)
    return text


def _parse_chapter(path: Path, text: str, number: int, anchors: Mapping[str, str]) -> Chapter:
    """A chapter's title is the heading that it opens with, or else its file's name."""
    anchor = f"chapter-{number}"
    content = [
        element._replace(anchor=f"{anchor}-{index}") if isinstance(element, Heading) else element
        for index, element in enumerate(parse_markdown(text, Place(str(path)), anchors))
    ]
    if content and isinstance(first := content[0], Heading):
        return Chapter(plain_text(first.spans), anchor, tuple(content[1:]), str(path))
    title = re.sub(r"[-_\s]+", " ", path.stem).strip()
    return Chapter(title[:1].upper() + title[1:], anchor, tuple(content), str(path))


def _list_anchors(chapters: Sequence[Chapter], linking_file: Path) -> dict[str, str]:
    """Return the anchor for each link that one file may make to a chapter or a heading, spelt as on GitHub."""
    anchors: dict[str, str] = {}
    for chapter in chapters:
        file = Path(os.path.relpath(chapter.file, linking_file.parent)).as_posix().lower()
        anchors.setdefault(file, chapter.anchor)
        titled = [(plain_text(each.spans), each.anchor) for each in chapter.content if isinstance(each, Heading)]
        for title, anchor in [(chapter.title, chapter.anchor), *titled]:
            fragment = "#" + re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")
            anchors.setdefault(file + fragment, anchor)
            if chapter.file == str(linking_file):
                anchors.setdefault(fragment, anchor)
    return anchors
