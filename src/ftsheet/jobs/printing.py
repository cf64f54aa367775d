"""What printing sheets and printing a book share: the request, the result, and finding what is fit to print."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import NamedTuple

from ftsheet.book.options import PrintOptions, print_options
from ftsheet.construction.fleet import BuiltFleet, split_by_player, split_by_side
from ftsheet.construction.loader import Loader
from ftsheet.construction.report import Checked, check_one
from ftsheet.construction.ship import Ship
from ftsheet.construction.vessels import Vessel
from ftsheet.design.model import Fleet, Loaded, Origin
from ftsheet.jobs.checking import with_artwork_faults
from ftsheet.jobs.saving import Replace, save_files
from ftsheet.messages.english import join_with_dots
from ftsheet.messages.problems import Problem, error, has_errors
from ftsheet.messages.text import option

Advance = Callable[[int], None]
"""Reports that some more steps of a job are done."""
Progress = Callable[[int], AbstractContextManager[Advance]]
"""Starts a display of progress through the given number of steps."""


class PrintRequest(NamedTuple):
    """How to print, whichever the designs are."""

    settings: Mapping[str, object]
    """The fields of `PrintOptions` that were given. They outrank a fleet's own."""
    force: bool = False
    """Print designs that break a rule."""
    overwrite: bool = False
    """Replace files that ftsheet did not make."""


class PrintResult(NamedTuple):
    """What a print job wrote, and what it found wrong."""

    problems: tuple[Problem, ...]
    files: tuple[Path, ...] = ()
    ship_count: int = 0
    page_count: int = 0
    could_force: bool = False
    """Something was left unprinted only because it breaks a rule."""
    failed: tuple[str, ...] = ()
    """In a batch of books, the files that gave none."""
    counts_classes: bool = False
    """Only class catalogues were printed, so `ship_count` is a number of classes."""


class Printable(NamedTuple):
    """The ships of one design, one fleet or one entry of a game, ready to print."""

    origin: Origin
    vessels: tuple[Vessel, ...]
    fleet: Fleet | None = None
    side: str = ""
    """In a game, the side that the ship is on."""
    colour: str = ""
    """In a game, the colour of the fleet that the ship came from."""
    sides: "tuple[Printable, ...]" = ()
    """Of a scenario, the same ships as a fleet for each side, with their players' names before their squadrons."""


class Gathered(NamedTuple):
    """What can be printed of some documents, and the problems of them all."""

    printables: list[Printable]
    problems: list[Problem]
    could_force: bool


def no_progress(steps: int) -> AbstractContextManager[Advance]:
    """A `Progress` that shows nothing."""
    return nullcontext(lambda done: None)


def gather_printables(
    documents: Iterable[Loaded | Printable],
    loader: Loader,
    force: bool,
    is_catalogue: Callable[[Fleet], bool] = lambda fleet: False,
) -> Gathered:
    """Check each document, and keep those that can be printed. With `force`, a broken rule is only a warning.

    A fleet that `is_catalogue` is printed only for its classes, so it may be over its points limit.
    """
    printables: list[Printable] = []
    problems: list[Problem] = []
    could_force = False
    for document in documents:
        if isinstance(document, Printable):
            printables.append(document)
            continue
        printable, own_problems = _to_printable(with_artwork_faults(check_one(document), loader))
        if printable and printable.fleet and is_catalogue(printable.fleet):
            own_problems = [problem for problem in own_problems if problem.code != "over-limit"]
        if printable is None or has_errors([each for each in own_problems if each.code in ("bad-icon", "bad-picture")]):
            problems += own_problems
        elif has_errors(own_problems) and not force:
            could_force = True
            problems += own_problems
        else:
            printables.append(printable)
            problems += [each._replace(severity="warning") for each in own_problems if each.code != "bad-design"]
    if not printables and not has_errors(problems):
        problems.append(error("empty", "there is no ship to print; name a design, a fleet or a folder of designs"))
    return Gathered(printables, list(dict.fromkeys(problems)), could_force)


def choose_options(request: PrintRequest, fleet: Fleet | None, loader: Loader) -> PrintOptions:
    """Return the fleet's print settings with the request's on top. Have the loader watch any font file."""
    if fleet:
        options = print_options(request.settings, fleet.print_settings, fleet.print_places)
    else:
        options = print_options(request.settings)
    if options.font:
        loader.library.paths.add(Path(options.font))
    return options


def save_printed(files: Mapping[Path, bytes], *, overwrite: bool, flush: bool = True) -> None:
    """Write sheets or a book. Earlier output is always replaced, and any other file only if `overwrite`."""
    save_files(
        files,
        Replace.ANYTHING if overwrite else Replace.EARLIER_OUTPUT,
        if_exists="move it, or add " + option("overwrite"),
        if_unwritable="choose another place with " + option("out"),
        flush=flush,
    )


def within_group(vessel: Vessel, group: str) -> Vessel:
    """Return the vessel with the name of its fleet or side before that of its squadron."""
    return vessel._replace(squadron=join_with_dots([group, vessel.squadron]))


def _list_sides(built: BuiltFleet) -> Iterator[Printable]:
    for side, of_side in split_by_side(built):
        vessels = [
            within_group(vessel, player.name) if len(side.players) > 1 else vessel
            for player, own in split_by_player(side, of_side)
            for vessel in own.vessels
        ]
        yield Printable(built.fleet.origin, tuple(vessels), of_side.fleet)


def _to_printable(result: Checked) -> tuple[Printable | None, list[Problem]]:
    """Return the result's ships, or None if they could not be costed; and all of its problems."""
    if isinstance(result, BuiltFleet):
        problems = result.all_problems
        printable = Printable(result.fleet.origin, result.vessels, result.fleet, sides=tuple(_list_sides(result)))
        return printable if result.costed else None, problems
    if isinstance(result, Ship):
        printable = Printable(result.design.origin, (Vessel(result, result.design.name),))
        return printable if result.built else None, list(result.problems)
    message = "these are house rules, with no ship to print; name a design that includes them"
    return None, list(result.problems) or [error("wrong-kind", message, result.origin.place)]
