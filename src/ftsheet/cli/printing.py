"""The options and the reporting that `render`, `book` and `pack` share."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import click

from ftsheet.book.options import CARDS, LAYOUTS, LIMITS, PAPERS
from ftsheet.book.options import print_options as checked_options
from ftsheet.cli.console import report, say
from ftsheet.cli.options import complete_designs, rules_options, together
from ftsheet.cli.path_types import PATH, PATH_TEXT
from ftsheet.cli.watching import run_job, watch_option
from ftsheet.construction.loader import Loader
from ftsheet.design.model import Loaded
from ftsheet.jobs.printing import Advance, Printable, PrintRequest, PrintResult
from ftsheet.jobs.processes import count_cores
from ftsheet.jobs.reading_ahead import load_reading_ahead
from ftsheet.messages.english import counted, listing
from ftsheet.messages.problems import InputError, has_errors
from ftsheet.sheet.theme import THEMES

PrintJob = Callable[[Iterable[Loaded | Printable], Loader, PrintRequest], PrintResult]

_LEAST_STEPS_FOR_A_BAR = 20
_MOST_FILES_NAMED = 4

paths_to_print = click.argument("paths", nargs=-1, metavar="PATH...", shell_complete=complete_designs)
page_options = together(
    click.option(
        "--paper", type=click.Choice(list(PAPERS), case_sensitive=False), help="The size of the paper: A4 unless given."
    ),
    click.option("--landscape/--portrait", default=None, help="Which way the paper lies."),
    click.option(
        "--margin",
        type=click.FloatRange(*LIMITS["margin"]),
        metavar="MM",
        help="The page's margin in mm: 8 unless given.",
    ),
    click.option(
        "--layout",
        type=click.Choice(LAYOUTS, case_sensitive=False),
        help="A small sheet, or a whole page with the ship's rules and a log.",
    ),
    click.option(
        "--box",
        type=click.FloatRange(*LIMITS["box"]),
        metavar="MM",
        help="A hull box's size in mm: usually 4, or 6 for dry-erase pens.",
    ),
    click.option("--one-per-page/--packed", default=None, help="Give each ship a page of its own."),
    click.option("--colour", "--color", metavar="COLOUR", help='For titles and arcs: a name, "#1f4e8c", or black.'),
    click.option("--theme", type=click.Choice(THEMES, case_sensitive=False), help="The look of arcs and lines."),
    click.option("--order-log/--no-order-log", default=None, help="Add an order log to each sheet."),
    click.option("--firing-table/--no-firing-table", default=None, help="Add a firing table to each sheet."),
    click.option(
        "--turns",
        type=click.IntRange(*LIMITS["turns"]),
        metavar="N",
        help="The turns in an order log: 10 unless given.",
    ),
    click.option("--font", type=PATH_TEXT, metavar="FILE", help="A TrueType font for letters that Roboto lacks."),
)
run_options = together(
    click.option("--force", is_flag=True, help="Print designs that break a rule. Their sheets say so."),
    click.option("--overwrite", is_flag=True, help="Replace files that ftsheet did not make."),
    click.option("--open", "show", is_flag=True, help="Open the result."),
    watch_option,
    rules_options,
)
print_options = together(
    page_options,
    click.option(
        "--cards",
        type=click.Choice(list(CARDS), case_sensitive=False),
        help="Print each ship on an index card of this size.",
    ),
    click.option("--cut-out/--no-cut-out", default=None, help="Print several cards to a page, with cut marks."),
    click.option("--game", type=PATH, metavar="FILE", help="Print a battle's ships, with their damage."),
    run_options,
)


class PrintCommand:
    """One run of a printing command. It takes the values of `print_options`, and of any further `PrintOptions`."""

    def __init__(
        self,
        paths: Sequence[str],
        *,
        game: Path | None,
        force: bool,
        overwrite: bool,
        show: bool,
        watch: bool,
        options: Sequence[str],
        includes: Sequence[str],
        **settings: object,
    ) -> None:
        self.game = game
        self._paths = paths
        self._request = PrintRequest(settings, force, overwrite)
        self._should_open = show
        self._watch = watch
        self._options = options
        self._includes = includes

    def run(
        self,
        job: PrintJob,
        prepare: Callable[[], None] = lambda: None,
        *,
        for_book: bool = False,
        fleets_in_folders: bool = False,
        needs_paths: bool = True,
    ) -> int:
        """Do the job, once or whenever a file is saved, and return the exit status.

        `prepare` loads what the job will need. It is called if there is a wait for files to be read.
        """
        if needs_paths and not (self._paths or self.game):
            raise click.UsageError("Missing argument 'PATH...'.")

        def print_once(loader: Loader) -> int:
            documents = self._find_documents(loader, prepare, for_book, fleets_in_folders)
            try:
                checked_options(self._request.settings)
            except InputError as failure:
                raise click.UsageError(failure.problems[0].message) from None
            return self._report(job(documents, loader, self._request))

        return run_job(print_once, self._options, self._includes, self._watch)

    def _find_documents(
        self, loader: Loader, prepare: Callable[[], None], for_book: bool, fleets_in_folders: bool
    ) -> Iterable[Loaded | Printable]:
        if not self.game:
            return load_reading_ahead(loader, self._paths, count_cores(), prepare, fleets_in_folders=fleets_in_folders)
        from ftsheet.jobs.battle_sheets import battle_printables

        if self._options or self._includes:
            raise click.UsageError("a game holds its own rules; leave out --option and --include")
        loader.library.paths.add(self.game)
        return battle_printables(self.game, self._paths, for_book=for_book)

    def _report(self, result: PrintResult) -> int:
        """Say what happened, open the output if that was asked for, and return the exit status."""
        report(result.problems)
        if result.could_force:
            say("To print a design that breaks a rule, add --force.", to_stderr=True)
        if result.failed:
            say(f"No book was made for {listing(result.failed)}.", to_stderr=True)
        files = result.files
        if not files:
            say("Nothing was written.", to_stderr=True)
            return 1
        pages = f" on {counted(result.page_count, 'page')}" if result.page_count else ""
        count = result.ship_count
        printed = counted(count, "class", "classes") if result.counts_classes else counted(count, "ship")
        say(f"Wrote {printed}{pages}: {_name_files(files)}")
        if self._should_open:
            # A viewer reloads the file by itself, so a watched job opens it only once.
            self._should_open = False
            shown = files[0] if result.ship_count == 1 or len(files) == 1 else files[0].parent
            if click.launch(str(shown.resolve())) != 0:
                say(f"No program would open {shown}; open it by hand.", to_stderr=True)
        return int(has_errors(result.problems))


def _name_files(files: Sequence[Path]) -> str:
    """Name a few files or count many, without repeating the folder that three or more share."""
    folder = files[0].parent
    if len(files) > _MOST_FILES_NAMED:
        return f"{counted(len(files), 'file')} in {folder}"
    if len(files) > 2 and folder.name and all(file.parent == folder for file in files):
        return f"{listing([file.name for file in files])} in {folder}"
    return listing(files)


@contextmanager
def progress_bar(steps: int) -> Iterator[Advance]:
    """Show a bar on a terminal, if the job is long enough to need one."""
    hidden = steps < _LEAST_STEPS_FOR_A_BAR or not sys.stderr.isatty()
    with click.progressbar(length=steps, label="Printing", file=sys.stderr, hidden=hidden) as bar:
        yield bar.update
