"""`ftsheet check`."""

from collections.abc import Iterator, Sequence

import click

from ftsheet.cli.bills import format_bill, format_fleet_bill, format_summary
from ftsheet.cli.console import report, say, say_json
from ftsheet.cli.options import json_option, paths_argument, rules_options
from ftsheet.cli.watching import run_job, watch_option
from ftsheet.construction.fleet import BuiltFleet
from ftsheet.construction.loader import Loader
from ftsheet.construction.report import Checked
from ftsheet.construction.report_json import as_json as report_as_json
from ftsheet.construction.ship import Ship
from ftsheet.exchange.listings.writer import format_fleet_listing, format_listing
from ftsheet.jobs.checking import check_documents
from ftsheet.messages.problems import has_errors

_MOST_BILLS = 6


@click.command()
@paths_argument
@click.option("--bills", "all_bills", is_flag=True, help="Itemise every design, even of a fleet or a large folder.")
@click.option("--text", is_flag=True, help="Print a plain listing, to paste into a post or a mail.")
@json_option
@watch_option
@rules_options
def check(
    paths: tuple[str, ...],
    all_bills: bool,
    text: bool,
    as_json: bool,
    watch: bool,
    options: Sequence[str],
    includes: Sequence[str],
) -> int:
    """Cost and check designs, fleets or folders.

    \b
    Examples:
      ftsheet check resolute.yaml --watch
      ftsheet check fleet.yaml --text
      ftsheet check nac --json
    """
    if text and as_json:
        raise click.UsageError("--text and --json are two forms of one result; give one")

    def job(loader: Loader) -> int:
        results = list(check_documents(loader.load(paths), loader))
        if as_json:
            say_json([report_as_json(result) for result in results])
        elif paragraphs := list(_format_listings(results) if text else _format_bills(results, all_bills)):
            say("\n\n".join("\n".join(lines) for lines in paragraphs))
        problems = list(dict.fromkeys(problem for result in results for problem in result.problems))
        report(problems)
        return int(has_errors(problems))

    return run_job(job, options, includes, watch)


def _format_bills(results: Sequence[Checked], all_bills: bool) -> Iterator[list[str]]:
    """Yield each paragraph's lines. Unless `all_bills`, a fleet stands for its designs, and many get one table."""
    fleets = [result for result in results if isinstance(result, BuiltFleet)]
    in_fleets = {ship.design.origin.place for fleet in fleets for ship in fleet.classes}
    ships = [result for result in results if isinstance(result, Ship)]
    if not all_bills:
        ships = [ship for ship in ships if ship.design.origin.place not in in_fleets]
    if all_bills or len(ships) <= _MOST_BILLS:
        yield from (format_bill(ship) for ship in ships if ship.built)
    else:
        yield format_summary(ships)
    yield from (format_fleet_bill(fleet) for fleet in fleets if fleet.vessels)
    for result in results:
        if not isinstance(result, (Ship, BuiltFleet)) and not has_errors(result.problems):
            yield [f"{result.origin.file}: the house rules are sound."]


def _format_listings(results: Sequence[Checked]) -> Iterator[list[str]]:
    for result in results:
        if isinstance(result, BuiltFleet) and result.costed:
            yield format_fleet_listing(result)
        elif isinstance(result, Ship) and result.built:
            yield format_listing(result)
