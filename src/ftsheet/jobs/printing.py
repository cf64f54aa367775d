"""Printing sheets and books."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any, NamedTuple

from ftsheet.book.options import FORMATS, PrintOptions, print_options
from ftsheet.book.print_context import PrintContext
from ftsheet.book.sheet_files import sheet_files
from ftsheet.construction.fleet import BuiltFleet, Vessel, with_carried, with_unique_ids
from ftsheet.construction.report import check_one
from ftsheet.construction.ship import Ship
from ftsheet.design.loader import Loader
from ftsheet.design.model import Fleet, Loaded, Origin
from ftsheet.design.stock import EVERYTHING
from ftsheet.jobs.checking import with_icon_faults
from ftsheet.jobs.saving import save
from ftsheet.messages.english import listing, quote, suggestion
from ftsheet.messages.problems import InputError, Problem, error, has_errors, refuse

Advance = Callable[[int], None]
Progress = Callable[[int], AbstractContextManager[Advance]]
"""Is given the number of steps, and gives a function to call as they are taken."""


class Order(NamedTuple):
    """What to do, beyond which designs."""

    settings: Mapping[str, Any]
    """Print options that were given, which outrank a fleet's own."""
    force: bool = False
    overwrite: bool = False


class Printed(NamedTuple):
    problems: tuple[Problem, ...]
    files: tuple[Path, ...] = ()
    ships: int = 0
    pages: int = 0
    could_force: bool = False
    """Something was left unprinted only because it breaks a rule."""


class Source(NamedTuple):
    """Ships that are ready to print."""

    origin: Origin
    vessels: tuple[Vessel, ...]
    fleet: Fleet | None = None


class _Gathered(NamedTuple):
    sources: list[Source]
    problems: list[Problem]
    could_force: bool


def _quietly(steps: int) -> AbstractContextManager[Advance]:
    return nullcontext(lambda steps: None)


def render_sheets(
    documents: Iterable[Loaded | Source],
    loader: Loader,
    folder: Path,
    formats: Sequence[str],
    order: Order,
    progress: Progress = _quietly,
) -> Printed:
    """A file for each ship and format. A ship that fails does not stop the others."""
    if unknown := [name for name in formats if name not in FORMATS] or [""] * (not formats):
        raise refuse("bad-value", f"unknown format {quote(unknown[0])}; {suggestion(unknown[0], FORMATS)}")
    sources, problems, could_force = _gather(documents, loader, order.force)
    sheets = [
        (source, vessel, source.origin.stem + f"-{number}" * (len(source.vessels) > 1))
        for source in {
            (s.origin.stem, os.path.realpath(s.origin.place.file), s.origin.place.line): s for s in sources
        }.values()
        for number, vessel in enumerate(source.vessels, 1)
    ]
    if clashes := list(_clashes(sheets)):
        return Printed((*problems, *clashes))
    stems = {stem.casefold() for _, _, stem in sheets}
    presses: dict[PrintOptions, PrintContext] = {}
    written: list[Path] = []
    ships = pages = 0
    with progress(len(sheets)) as advance:
        for source, vessel, stem in sheets:
            try:
                options = _options(order, source.fleet, loader)
                press = presses[options] = presses.get(options) or PrintContext(options)
                files, page_count = sheet_files(press, vessel, stem, tuple(formats))
                if (
                    taken := [name for name in files if Path(name).stem.casefold() in stems - {stem.casefold()}]
                    if page_count > 1
                    else []
                ):
                    message = f"a further page and another design would both be {quote(taken[0])}; rename one"
                    raise refuse("name-clash", message, source.origin.place)
                save({folder / name: content for name, content in files.items()}, overwrite=order.overwrite)
            except InputError as failure:
                problems += failure.problems
            else:
                problems += press.missing_letters([vessel]) if set(formats) - {"svg"} else ()
                written += [folder / name for name in files]
                ships, pages = ships + 1, pages + page_count
            advance(1)
    return Printed(tuple(dict.fromkeys(problems)), tuple(written), ships, pages, could_force)


def make_book(
    documents: Iterable[Loaded | Source],
    loader: Loader,
    name: str,
    file: Path | None,
    title: str | None,
    order: Order,
    progress: Progress = _quietly,
) -> Printed:
    """One PDF of every ship, or none at all: a shorter book never replaces a good one. `name` is what was named."""
    from ftsheet.book.assembly import book_pdf, press_for_book
    from ftsheet.book.contents import Book

    sources, problems, could_force = _gather(documents, loader, order.force)
    if has_errors(problems):
        return Printed(tuple(problems), could_force=could_force)
    fleets = [source.fleet for source in sources if source.fleet]
    fleet = fleets[0] if len(fleets) == 1 else None
    vessels = tuple(
        vessel._replace(squadron=" · ".join(filter(None, (source.fleet.name, vessel.squadron))))
        if source.fleet and len(fleets) > 1
        else vessel
        for source in sources
        for vessel in with_carried(source.vessels)
    )
    vessels = tuple(with_unique_ids(vessels))
    factions = {vessel.ship.design.faction for vessel in vessels}
    faction = (fleet and fleet.faction) or (factions.pop() if len(factions) == 1 else "")
    stem = fleet.origin.stem if fleet else name
    title = " ".join((title or "").split()) or (
        listing(each.name for each in fleets) if 0 < len(fleets) < 4 else faction or _titled(stem)
    )
    book = Book(title, vessels, faction * (faction != title))
    if fleet:
        book = book._replace(description=fleet.description, limits=fleet.limits if len(sources) == 1 else {})
    path = file or Path("out", f"{stem}{'' if fleet else '-book'}.pdf")
    try:
        press = press_for_book(_options(order, fleet, loader))
        with progress(2 * len(vessels)) as advance:
            content, pages = book_pdf(book, press, advance)
        save({path: content}, overwrite=order.overwrite or (file is not None and path.suffix.lower() == ".pdf"))
    except InputError as failure:
        return Printed((*problems, *failure.problems))
    problems += press.missing_letters(vessels)
    problems += press.missing_in(book.title + book.faction + book.description, sources[0].origin.place)
    ships = len(book.classes) if press.options.style == "catalogue" else len(vessels)
    return Printed(tuple(dict.fromkeys(problems)), (path,), ships, pages)


def _gather(documents: Iterable[Loaded | Source], loader: Loader, force: bool) -> _Gathered:
    """What can be printed. With `force`, a broken rule of something that is printed is only a warning."""
    sources, problems, could_force = list[Source](), list[Problem](), False
    for document in documents:
        if isinstance(document, Source):
            sources.append(document)
            continue
        result = with_icon_faults(check_one(document), loader)
        if isinstance(result, BuiltFleet):
            own = [*(problem for ship in result.classes for problem in ship.problems), *result.problems]
            source = Source(result.fleet.origin, result.vessels, result.fleet) if result.costed else None
        elif isinstance(result, Ship):
            own = list(result.problems)
            source = Source(result.design.origin, (Vessel(result, result.design.name),)) if result.built else None
        else:
            message = "these are house rules, with no ship to print; name a design that includes them"
            own, source = list(result.problems) or [error("wrong-kind", message, result.origin.place)], None
        if any(problem.code == "bad-icon" for problem in own):
            source = None
        if source and (force or not has_errors(own)):
            sources.append(source)
            own = [problem._replace(severity="warning") for problem in own if problem.code != "bad-design"]
        could_force |= bool(source) and has_errors(own)
        problems += own
    if not sources and not has_errors(problems):
        problems.append(error("empty", "there is no ship to print; name a design, a fleet or a folder of designs"))
    return _Gathered(sources, list(dict.fromkeys(problems)), could_force)


def _titled(stem: str) -> str:
    return {EVERYTHING: "Stock Ships", "fleet": "Ships"}.get(stem) or stem.replace("-", " ").title()


def _options(order: Order, fleet: Fleet | None, loader: Loader) -> PrintOptions:
    options = print_options(order.settings, *((fleet.print_settings, fleet.print_places) if fleet else ()))
    loader.library.paths.update([Path(options.font)] if options.font else [])
    return options


def _clashes(sheets: Sequence[tuple[Source, Vessel, str]]) -> Iterator[Problem]:
    """Letter case does not tell files apart on every system."""
    owners: dict[str, Source] = {}
    for source, _, stem in sheets:
        if (other := owners.setdefault(stem.casefold(), source)) is not source:
            message = f"this and {other.origin.file} would both be written as {quote(stem)}"
            yield error(
                "name-clash", f"{message}; rename one, or render them to different folders", source.origin.place
            )
