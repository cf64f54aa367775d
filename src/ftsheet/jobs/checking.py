"""Checks designs and fleets, including what construction cannot see: icons, pictures and a fleet's print settings."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from ftsheet.book.options import print_options
from ftsheet.construction.fleet import BuiltFleet
from ftsheet.construction.loader import Loader
from ftsheet.construction.report import Checked, check_all
from ftsheet.construction.ship import Ship
from ftsheet.design.model import Loaded
from ftsheet.drawing.colour_names import read_colour
from ftsheet.drawing.typeface import Typeface
from ftsheet.messages.problems import InputError, Problem, in_order
from ftsheet.rules.catalogue import Catalogue
from ftsheet.sheet.pictures.files import picture_faults
from ftsheet.sheet.symbols.icon_files import icon_faults, own_icons


def check_documents(documents: Iterable[Loaded], loader: Loader) -> Iterator[Checked]:
    """Yield each document, costed and checked. A fleet is followed by its designs."""
    for result in check_all(documents):
        result = with_artwork_faults(result, loader)
        result = _with_book_faults(result, loader)
        yield _with_print_faults(result) if isinstance(result, BuiltFleet) else result


def with_artwork_faults(result: Checked, loader: Loader) -> Checked:
    """Return the result with the faults of its pictures and its house rules' icons. Have the loader watch the icons."""
    faults: list[Problem] = []
    for catalogue in _catalogues_of(result):
        loader.library.paths.update(map(Path, own_icons(catalogue)))
        faults += icon_faults(catalogue)
    for ship in _ships_of(result):
        faults += picture_faults(ship.design)
    return result._replace(problems=in_order([*result.problems, *faults])) if faults else result


def _with_book_faults(result: Checked, loader: Loader) -> Checked:
    """Return the result with the faults of its chapters, and of the pictures that only a book shows."""
    # Printing a sheet uses this module too, and should not pay for loading the reader of chapters.
    from ftsheet.jobs.authors_files import find_description_faults, read_authors_files

    faults: list[Problem] = []
    if isinstance(result, BuiltFleet):
        read_authors_files(result.fleet, loader.library, faults)
    elif isinstance(result, Ship):
        faults += find_description_faults(result.design, loader.library)
    return result._replace(problems=in_order([*result.problems, *faults])) if faults else result


def _with_print_faults(built: BuiltFleet) -> BuiltFleet:
    """Return the fleet with any fault in the settings under its `print`, or in the colour of a scenario's side."""
    fleet = built.fleet
    try:
        if font := print_options({}, fleet.print_settings, fleet.print_places).font:
            Typeface(font)
        for side in fleet.scenario.sides if fleet.scenario else ():
            read_colour(side.colour, side.colour_place)
    except InputError as failure:
        return built._replace(problems=in_order([*built.problems, *failure.at(fleet.print_places.get("font"))]))
    return built


def _ships_of(result: Checked) -> list[Ship]:
    if isinstance(result, BuiltFleet):
        return list(result.classes)
    return [result] if isinstance(result, Ship) else []


def _catalogues_of(result: Checked) -> set[Catalogue]:
    if isinstance(result, BuiltFleet):
        return {ship.design.catalogue for ship in result.classes}
    catalogue = result.design.catalogue if isinstance(result, Ship) else result.catalogue
    return {catalogue} if catalogue else set()
