"""Prints everything for one game: a PDF for each player, one for the GM, and one of the table's parts."""

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from ftsheet.book.assembly import context_for_book
from ftsheet.book.options import LIMITS, PrintOptions, print_options
from ftsheet.book.print_context import PrintContext
from ftsheet.combat.movement.motion import Motion
from ftsheet.construction.loader import Loader
from ftsheet.construction.scenario import BuiltScenario
from ftsheet.design.model import Loaded
from ftsheet.drawing.typeface import Typeface
from ftsheet.exchange.file_names import UniqueNames, slug
from ftsheet.gamefile.disk import is_game
from ftsheet.gamefile.play import open_game
from ftsheet.jobs.authors_files import read_authors_files
from ftsheet.jobs.missing_letters import find_missing_in_text, find_missing_on_sheets
from ftsheet.jobs.pack_content import compose_pack, find_scenario, list_starting_motions
from ftsheet.jobs.pack_of_game import list_motions, read_scenario_of_game
from ftsheet.jobs.printing import (
    Printable,
    PrintRequest,
    PrintResult,
    Progress,
    choose_options,
    gather_printables,
    no_progress,
    save_printed,
)
from ftsheet.messages.english import listing, quote
from ftsheet.messages.problems import InputError, Problem, bad_request, has_errors, warning
from ftsheet.messages.text import advice, option
from ftsheet.pack.gm_pages import write_gm_pages
from ftsheet.pack.handout import write_handout
from ftsheet.pack.model import UNITS, Pack, Units
from ftsheet.pack.table.pages import choose_table_options, write_table_parts

_Source = TypeVar("_Source")

_GM, _TABLE = "gm", "table"
_BOOK_ONLY = ("cards", "cut_out", "booklet", "style")
"""The print options that mean nothing to a pack."""


def make_pack(
    documents: Iterable[Loaded | Printable],
    loader: Loader,
    source_count: int,
    folder: Path | None,
    units: str | None,
    request: PrintRequest,
    progress: Progress = no_progress,
    game: Path | None = None,
) -> PrintResult:
    """Write a pack into a folder, which is named for its source unless it is given. If anything fails, write nothing.

    `source_count` is how many files, folders or stock ids the user named. `units` outranks the scenario's own.
    With a `game`, the ships are that game's, and the documents are at most its scenario.
    """
    printables: list[Printable] = []
    problems: list[Problem] = []
    if source_count or not game:
        printables, problems, could_force = gather_printables(documents, loader, request.force)
        if has_errors(problems):
            return PrintResult(tuple(problems), could_force=could_force)
    try:
        if game:
            scenario, motions = _read_game(game, printables, loader)
        else:
            scenario = find_scenario(printables, source_count)
            motions = list_starting_motions(scenario)
        read_authors_files(scenario.fleet, loader.library, problems)
        if has_errors(problems):
            return PrintResult(tuple(problems))
        table_units = _read_units(units or scenario.units)
        printing = context_for_book(_choose_pack_options(scenario, printables, request, loader, problems))
        pack = compose_pack(scenario, motions, printing.options.colour if request.settings.get("colour") else None)
        stem = printables[0].origin.stem if len(printables) == 1 else slug(pack.title, "pack")
        folder = folder or Path("out", game.stem if game else stem)
        pdfs = {}
        with progress(sum(len(side.players) for side in pack.sides) + 2) as advance:
            for name, pdf in _write_pdfs(pack, printing, table_units):
                pdfs[folder / f"{name}.pdf"] = pdf
                advance(1)
        save_printed({path: content for path, (content, _) in pdfs.items()}, overwrite=request.overwrite)
    except InputError as failure:
        return PrintResult((*problems, *failure.problems))
    problems += [*printing.warnings, *_find_missing_letters(scenario, printing.typeface)]
    page_count = sum(pages for _, pages in pdfs.values())
    return PrintResult(tuple(dict.fromkeys(problems)), tuple(pdfs), len(pack.book.vessels), page_count)


def find_game(sources: Sequence[_Source]) -> tuple[Path | None, list[_Source]]:
    """Return the one of a pack's sources that is a game file, if any is, and the others."""
    games = [each for each in sources if isinstance(each, str | os.PathLike) and is_game(str(Path(each)))]
    if len(games) > 1:
        raise bad_request("conflict", "a pack is for one game; join their survivors with `ftsheet game new` first")
    return Path(games[0]) if games else None, [each for each in sources if each not in games]


def _read_game(game: Path, printables: Sequence[Printable], loader: Loader) -> tuple[BuiltScenario, dict[str, Motion]]:
    """Return a game's ships under the briefings of any scenario in `printables`, and their courses and velocities."""
    if loader.adds_rules:
        fix = advice("leave out ", option("option"), " and ", option("include"))
        raise bad_request("conflict", "a game holds its own rules" + fix)
    if not all(each.fleet and each.fleet.scenario for each in printables):
        raise bad_request("conflict", "a game has all the ships of its pack; name it alone, or with its scenario")
    loader.library.paths.add(game)
    battle = open_game(game)
    written = find_scenario(printables, len(printables)) if printables else None
    return read_scenario_of_game(battle, game, written), list_motions(battle)


def _write_pdfs(pack: Pack, printing: PrintContext, units: Units) -> Iterator[tuple[str, tuple[bytes, int]]]:
    """Yield the stem of each file's name, with its content and its number of pages."""
    names = UniqueNames(_GM, _TABLE)
    for side in pack.sides:
        for player in side.players:
            yield names.claim(slug(player.name, "player")), write_handout(pack, side, player, printing)
    upright = context_for_book(choose_table_options(printing.options))
    yield _GM, write_gm_pages(pack, upright)
    yield _TABLE, write_table_parts(pack, upright, units)


def _read_units(typed: str) -> Units:
    for units in UNITS:
        if typed == units:
            return units
    raise bad_request("bad-value", f"`units` cannot be {quote(typed)}; make it `inches` or `cm`")


def _choose_pack_options(
    scenario: BuiltScenario,
    printables: Sequence[Printable],
    request: PrintRequest,
    loader: Loader,
    problems: list[Problem],
) -> PrintOptions:
    """The scenario's print settings under the request's. Of plain fleets' settings, only paper and font carry over."""
    shared = {
        key: value
        for printable in reversed(printables)
        if printable.fleet
        for key, value in printable.fleet.print_settings.items()
        if key in ("paper", "font")
    }
    turns = {"turns": min(scenario.turns, LIMITS["turns"][1])} if scenario.turns else {}
    fleet = scenario.fleet._replace(print_settings={**turns, **shared, **scenario.fleet.print_settings})
    options, usual = choose_options(request, fleet, loader), print_options({})
    if unused := [name for name in _BOOK_ONLY if getattr(options, name) != getattr(usual, name)]:
        message = f"a pack has no use for {listing(f'`{name}`' for name in unused)}; `ftsheet book` prints that way"
        problems.append(warning("no-effect", message, fleet.print_places.get(unused[0])))
    return options._replace(**{name: getattr(usual, name) for name in unused})


def _find_missing_letters(scenario: BuiltScenario, typeface: Typeface) -> Iterator[Problem]:
    """Yield a warning for each text that has letters which the fonts lack."""
    fleet = scenario.fleet
    yield from find_missing_in_text(typeface, fleet.name + fleet.description, fleet.origin.place)
    for built in scenario.sides:
        side = built.side
        yield from find_missing_on_sheets(typeface, built.vessels)
        texts = [(side.name, side.place), side.briefing, side.victory]
        texts += [text for player in side.players for text in ((player.name, player.place), player.briefing)]
        for text, place in texts:
            yield from find_missing_in_text(typeface, text, place)
