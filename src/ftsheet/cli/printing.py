"""The options and the reporting that `render` and `book` share."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import click

from ftsheet.book.options import CARDS, LIMITS, PAPERS, PrintOptions
from ftsheet.book.options import print_options as checked_options
from ftsheet.cli.console import report, say
from ftsheet.cli.options import PATH, PATH_TEXT, complete_designs, rules_options, together
from ftsheet.cli.watching import watch_option
from ftsheet.design.loader import Loader
from ftsheet.design.model import Loaded
from ftsheet.jobs.printing import Advance, Order, Printed, Source
from ftsheet.messages.english import counted, listing
from ftsheet.messages.problems import InputError, has_errors

_LONG_WORK = 20
_MOST_FILES_NAMED = 4

paths_to_print = click.argument("paths", nargs=-1, metavar="PATH...", shell_complete=complete_designs)
print_options = together(
    click.option("--paper", type=click.Choice(list(PAPERS), case_sensitive=False), help="A4 unless given."),
    click.option("--landscape/--portrait", default=None, help="Which way the paper lies."),
    click.option("--margin", type=click.FloatRange(*LIMITS["margin"]), metavar="MM", help="8 unless given."),
    click.option(
        "--box", type=click.FloatRange(*LIMITS["box"]), metavar="MM", help="A hull box: 4, or about 6 for dry-erase."
    ),
    click.option("--one-per-page/--packed", default=None, help="Give each ship a page of its own."),
    click.option("--cards", type=click.Choice(list(CARDS), case_sensitive=False), help="One ship to an index card."),
    click.option("--colour", "--color", metavar="COLOUR", help='For titles and arcs: a name, "#1f4e8c", or black.'),
    click.option("--order-log/--no-order-log", default=None, help="An order log on each sheet."),
    click.option("--firing-table/--no-firing-table", default=None, help="A firing table on each sheet."),
    click.option("--turns", type=click.IntRange(*LIMITS["turns"]), metavar="N", help="Turns in an order log."),
    click.option("--font", type=PATH_TEXT, metavar="FILE", help="A TrueType font for letters that Roboto lacks."),
    click.option("--force", is_flag=True, help="Print designs that break a rule. Their sheets say so."),
    click.option("--overwrite", is_flag=True, help="Replace files that ftsheet did not make."),
    click.option("--open", "show", is_flag=True, help="Open the result."),
    click.option("--game", type=PATH, metavar="FILE", help="Print a battle's ships, with their damage."),
    watch_option,
    rules_options,
)


def to_print(
    paths: tuple[str, ...], loader: Loader, given: dict[str, Any], *, for_book: bool = False
) -> Iterable[Loaded | Source]:
    if not given["game"]:
        if not paths:
            raise click.UsageError("Missing argument 'PATH...'.")
        return loader.load(paths, fleets_in_folders=False)
    from ftsheet.jobs.battle_sheets import battle_sources

    if given["options"] or given["includes"]:
        raise click.UsageError("a game holds its own rules; leave out --option and --include")
    loader.library.paths.add(given["game"])
    return battle_sources(given["game"], paths, for_book=for_book)


def order_from(given: dict[str, Any]) -> Order:
    settings = {name: given[name] for name in PrintOptions._fields if name in given}
    try:
        checked_options(settings)
    except InputError as failure:
        raise click.UsageError(failure.problems[0].message) from None
    return Order(settings, given["force"], given["overwrite"])


@contextmanager
def progress_bar(steps: int) -> Iterator[Advance]:
    hidden = steps < _LONG_WORK or not sys.stderr.isatty()
    with click.progressbar(length=steps, label="Printing", file=sys.stderr, hidden=hidden) as bar:
        yield bar.update


def conclude(printed: Printed, given: dict[str, Any]) -> int:
    """Say what happened, and give the exit status."""
    report(printed.problems)
    if printed.could_force:
        say("To print a design that breaks a rule, add --force.", to_stderr=True)
    files = printed.files
    if not files:
        say("Nothing was written.", to_stderr=True)
        return 1
    few = len(files) <= _MOST_FILES_NAMED
    where = listing(files) if few else f"{counted(len(files), 'file')} in {files[0].parent}"
    say(f"Wrote {counted(printed.ships, 'ship')} on {counted(printed.pages, 'page')}: {where}")
    if given["show"]:
        # A viewer reloads the file by itself, so a watched job opens it only once.
        given["show"] = False
        shown = files[0] if printed.ships == 1 or len(files) == 1 else files[0].parent
        if click.launch(str(shown.resolve())) != 0:
            say(f"No program would open {shown}; open it by hand.", to_stderr=True)
    return int(has_errors(printed.problems))
