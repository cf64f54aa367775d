"""Checking designs, with the one thing that construction cannot see: whether a club's icons can be drawn."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from ftsheet.construction.fleet import BuiltFleet
from ftsheet.construction.report import Checked, check_all
from ftsheet.construction.ship import Ship
from ftsheet.design.loader import Loader
from ftsheet.design.model import Loaded
from ftsheet.rules.catalogue import Catalogue
from ftsheet.sheet.icon_files import icon_faults, own_icons
from ftsheet.source.problems import Problem, in_order


def checked(documents: Iterable[Loaded], loader: Loader) -> Iterator[Checked]:
    return (with_icon_faults(result, loader) for result in check_all(documents))


def with_icon_faults(result: Checked, loader: Loader) -> Checked:
    faults: list[Problem] = []
    for catalogue in _catalogues(result):
        loader.library.paths.update(map(Path, own_icons(catalogue)))
        faults += icon_faults(catalogue)
    return result._replace(problems=in_order([*result.problems, *faults])) if faults else result


def _catalogues(result: Checked) -> set[Catalogue]:
    if isinstance(result, BuiltFleet):
        return {ship.design.catalogue for ship in result.classes}
    catalogue = result.design.catalogue if isinstance(result, Ship) else result.catalogue
    return {catalogue} if catalogue else set()
