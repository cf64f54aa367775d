"""Checks what only a book prints: a fleet's cover, emblem and chapters, and the pictures in descriptions."""

import os
from collections.abc import Iterable

from ftsheet.design.documents import Library
from ftsheet.design.model import Design, Fleet
from ftsheet.design.named_files import named_path
from ftsheet.messages.problems import InputError, Place, Problem
from ftsheet.prose.markdown_parser import parse_markdown
from ftsheet.prose.model import Chapter, Picture, Prose, walk_elements
from ftsheet.prose.sources import read_chapters
from ftsheet.sheet.pictures.files import load_picture
from ftsheet.source.nodes import Node


def read_authors_files(fleet: Fleet, library: Library, problems: list[Problem]) -> tuple[Chapter, ...]:
    """Return a fleet's chapters. Add the faults of those, and of its pictures, to `problems`."""
    chapters = read_fleets_chapters([fleet], library, problems)
    problems += _find_picture_faults([name for name in (fleet.cover, fleet.emblem) if name], library)
    problems += _check_description(fleet.description, fleet.description_place, library)
    for side in fleet.scenario.sides if fleet.scenario else ():
        for text, place in (side.briefing, side.victory, *(player.briefing for player in side.players)):
            problems += _check_description(text, place, library)
    return chapters


def read_fleets_chapters(fleets: Iterable[Fleet], library: Library, problems: list[Problem]) -> tuple[Chapter, ...]:
    """Return these fleets' chapters in order, each only once. Add their faults, and their pictures', to `problems`."""
    names = {os.path.abspath(named_path(name)): name for fleet in fleets for name in fleet.chapters}.values()
    library.paths.update(named_path(name) for name in names)
    chapters = read_chapters(list(names), problems)
    pictures = [name for chapter in chapters for name in _list_pictures(chapter.content)]
    problems += _find_picture_faults(pictures, library)
    return chapters


def find_description_faults(design: Design, library: Library) -> list[Problem]:
    """Return a warning for each picture in a design's description that cannot be used."""
    return _check_description(design.description, design.place_of("description"), library)


def _check_description(text: str, place: Place, library: Library) -> list[Problem]:
    # Most have no picture, and need not wait for the parser to load.
    if "![" not in text:
        return []
    faults = _find_picture_faults(_list_pictures(parse_markdown(text, place)), library)
    # A description may be notes that were pasted from elsewhere, so it never makes a design unusable.
    return [fault._replace(severity="warning") for fault in faults]


def _list_pictures(prose: Prose) -> list[Node]:
    return [element.name for element in walk_elements(prose) if isinstance(element, Picture)]


def _find_picture_faults(names: Iterable[Node], library: Library) -> list[Problem]:
    faults: list[Problem] = []
    for name in names:
        try:
            load_picture(library.find_picture(name), 1, 1)
        except InputError as failure:
            faults += failure.problems
    return faults
