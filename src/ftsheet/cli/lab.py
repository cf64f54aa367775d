"""`ftsheet simulate` and `ftsheet worth`."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from ftsheet.cli.console import say, say_json
from ftsheet.cli.options import complete_designs, complete_systems, json_option, rules_options, together
from ftsheet.lab.limits import MOST_BATTLES, USUAL_BATTLES, USUAL_TURNS, USUAL_WORTH_BATTLES, read_settings

if TYPE_CHECKING:
    from ftsheet.lab.workers import Progress
    from ftsheet.messages.paragraphs import Paragraph

_BAR_STEPS = 100

_run_options = together(
    click.option("--seed", type=int, metavar="N", help="The same seed gives the same figures."),
    click.option(
        "--turns",
        type=int,
        default=USUAL_TURNS,
        metavar="N",
        help=f"A battle is a draw after this many turns. [{USUAL_TURNS}]",
    ),
    click.option(
        "--range",
        "distance",
        type=float,
        metavar="MU",
        help="Fight at this fixed range, with no movement and the enemy dead ahead.",
    ),
    click.option("--workers", type=int, metavar="N", help="How many processes to use. [one for each core]"),
    click.option("--plot", metavar="FILE", type=click.Path(), help="Draw the result, as .svg, .png or .pdf."),
    rules_options,
    json_option,
)


class _EnemiesCommand(click.Command):
    """A command whose `--against` takes all the words that follow it, up to the next option."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        words: list[str] = []
        is_listing = False
        for word in args:
            if word.startswith("-"):
                is_listing = word.partition("=")[0] == "--against"
            elif is_listing and words[-1] != "--against":
                words.append("--against")
            words.append(word)
        return super().parse_args(ctx, words)


@click.command()
@click.argument("sides", nargs=-1, required=True, metavar="SIDE SIDE", shell_complete=complete_designs)
@click.option(
    "--battles", type=int, default=USUAL_BATTLES, metavar="N", help=f"Up to {MOST_BATTLES:,}. [{USUAL_BATTLES}]"
)
@click.option("--replay", metavar="FILE", type=click.Path(), help="Draw the first battle's tracks, and show its log.")
@_run_options
def simulate(
    sides: tuple[str, ...],
    battles: int,
    replay: str | None,
    seed: int | None,
    turns: int,
    distance: float | None,
    workers: int | None,
    plot: str | None,
    options: tuple[str, ...],
    includes: tuple[str, ...],
    as_json: bool,
) -> None:
    """Play whole battles, and say who wins.

    A side is a design, a fleet, or several of a design, as in "3x nac/minerva".

    \b
    Examples:
      ftsheet simulate resolute.yaml nac/vandenburg
      ftsheet simulate nac/victoria "3x kravak/di-tok" --range 18 --seed 1
      ftsheet simulate nac/furious esu/beijing-b --plot wins.png --replay battle.pdf
    """
    from ftsheet.lab.runs import run_simulation
    from ftsheet.lab.wording import describe_simulation

    named = _join_counts(sides)
    if len(named) != 2:
        raise click.UsageError(f"name two sides, not {len(named)}; for a side of several designs, write a fleet")
    settings = read_settings(battles, seed, turns, distance, workers, options, includes)
    with _show_progress() as progress:
        result = run_simulation(named[0], named[1], settings, progress, plot, replay)
    if as_json:
        say_json(result.as_json())
    else:
        _say_paragraphs([result.log, *describe_simulation(result.simulation), _list_written(plot, replay)])


@click.command(cls=_EnemiesCommand)
@click.argument("systems", nargs=-1, required=True, metavar="SYSTEM...", shell_complete=complete_systems)
@click.option(
    "--on",
    "design",
    required=True,
    metavar="DESIGN",
    shell_complete=complete_designs,
    help="The design to add each system to.",
)
@click.option(
    "--against",
    "enemies",
    required=True,
    multiple=True,
    metavar="SIDE...",
    shell_complete=complete_designs,
    help="The enemies that it fights, one after another.",
)
@click.option(
    "--battles",
    type=int,
    default=USUAL_WORTH_BATTLES,
    metavar="N",
    help=f"Battles to play with each system. [{USUAL_WORTH_BATTLES}]",
)
@_run_options
def worth(
    systems: tuple[str, ...],
    design: str,
    enemies: tuple[str, ...],
    battles: int,
    seed: int | None,
    turns: int,
    distance: float | None,
    workers: int | None,
    plot: str | None,
    options: tuple[str, ...],
    includes: tuple[str, ...],
    as_json: bool,
) -> None:
    """Say how much armour would do as well as a system.

    Each system is added to the design in turn. Join those that go together with a semicolon.

    \b
    Examples:
      ftsheet worth void-shield-8 screen-1 --on nac/furious --against nac/vandenburg kravak/si-tek
      ftsheet worth "sml; magazine-3" --on nac/vandenburg --against nac/vandenburg
    """
    from ftsheet.lab.runs import run_worth
    from ftsheet.lab.wording import describe_worth

    settings = read_settings(battles, seed, turns, distance, workers, options, includes)
    with _show_progress() as progress:
        result = run_worth(_join_counts(systems), design, _join_counts(enemies), settings, progress, plot)
    if as_json:
        say_json(result.as_json())
    else:
        _say_paragraphs([*describe_worth(result), _list_written(plot)])


def _join_counts(words: Sequence[str]) -> list[str]:
    """Join each count, such as `3x`, to the word after it, so that the two need no quotes."""
    joined: list[str] = []
    for word in words:
        if joined and joined[-1][:-1].isdecimal() and joined[-1][-1] in "x×":
            joined[-1] += f" {word}"
        else:
            joined.append(word)
    return joined


@contextmanager
def _show_progress() -> "Iterator[Progress | None]":
    """Give a function that draws a progress bar, if standard error is a terminal."""
    if not sys.stderr.isatty():
        yield None
        return
    with click.progressbar(length=_BAR_STEPS, label="Playing", file=sys.stderr) as bar:
        yield lambda played, expected: bar.update(max(0, _BAR_STEPS * played // expected - bar.pos))


def _list_written(*names: str | None) -> list[str]:
    return [f"Wrote {name}" for name in names if name]


def _say_paragraphs(paragraphs: "Sequence[Paragraph]") -> None:
    from ftsheet.cli.procedures.display import paragraphs_text

    say(paragraphs_text([paragraph for paragraph in paragraphs if paragraph], {}))
