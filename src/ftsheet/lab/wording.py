"""The lab's results in a player's words."""

from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from pathlib import PurePath

from ftsheet.lab.limits import Settings
from ftsheet.lab.matchup import Replay
from ftsheet.lab.simulation import Simulation
from ftsheet.lab.table import LogEntry
from ftsheet.lab.unused import Unused
from ftsheet.lab.worth import SystemWorth, Worth
from ftsheet.messages.english import counted, listing
from ftsheet.messages.paragraphs import Paragraph, Table
from ftsheet.messages.text import advice, bold, dim, option


class LogLevel(IntEnum):
    """How far a line of a battle's log is indented."""

    TURN = 0
    EVENT = 1
    DETAIL = 2


def describe_simulation(result: Simulation) -> list[Paragraph]:
    """Return who wins, how long it takes and what is left."""
    first, second = result.sides
    rows = [["Side", "NPV", "CPV", "Wins", "", "Ships left", "Hull left"]]
    for side in result.sides:
        wins = [bold(f"{side.p_win:.1%}"), f"± {100 * side.margin:.1f}"]
        left = [f"{side.ships_left_mean:.1f} of {side.ships}", f"{side.hull_left_mean:.1f} of {side.hull}"]
        rows.append([side.name, str(side.npv), str(side.cpv), *wins, *left])
    rows.append(["Draws", "", "", f"{result.p_draw:.1%}", "", "", ""])
    return [
        [bold(f"{first.name} against {second.name}"), dim(describe_run(result.settings))],
        [Table(rows, "<>>><>>")],
        [f"{name_winner(result)} A battle lasts {result.turns_mean:.1f} turns on average."],
        _describe_unused((*first.unused, *second.unused)),
    ]


def describe_worth(result: Worth) -> list[Paragraph]:
    """Return a row for each system and enemy, and how to read them."""
    rows = [["System", "Against", "Mass", "Points", "Wins", "Worth", "", "Price", "Verdict"]]
    for each in result.results:
        wins = f"{each.p_win_without:.0%} → {each.p_win:.0%}"
        least, most = sorted((round(each.armour_for_mass), round(each.armour_for_points)))
        price = f"{least}–{most}" if least < most else str(least)
        figures = [f"{each.mass:g}", str(each.points), wins, *describe_equivalent(each), price]
        rows.append([each.system, each.against_name, *figures, each.verdict])
    key = [
        dim("Worth is the boxes of plain armour that would do as well, with a 95% margin."),
        dim("Price is the boxes that the system's mass, or its points, would buy."),
    ]
    if any(each.verdict == "unclear" for each in result.results):
        key.append(dim("To settle what is unclear, try a closer match" + advice("or raise ", option("battles")) + "."))
    heading = [bold(f"Added to {result.design}"), dim(describe_run(result.settings, " for each fit"))]
    return [heading, [Table(rows, "<<>>>><><")], key, _describe_unused(result.unused)]


def describe_ending(run: Simulation, replay: Replay) -> str:
    """Return a sentence that says how one battle of a run ended."""
    winner, turns = replay.result.winner, replay.result.turns
    if winner is None:
        return f"This battle was a draw, after {counted(turns, 'turn')}."
    left = f"{replay.result.hull_by_turn[-1][winner]} of {run.sides[winner].hull} hull boxes left"
    return f"{name_sides(run)[winner]} won this battle in turn {turns}, with {left}."


def name_sides(run: Simulation) -> list[str]:
    """Return the sides' names, told apart if they are the same."""
    first, second = (side.name for side in run.sides)
    return [first, second] if first != second else [f"{first} (first)", f"{second} (second)"]


def describe_replay(run: Simulation, replay: Replay) -> list[str]:
    """Return a battle's log as lines, from the ships that fought it to how it ended."""
    sides = [
        f"{name}: " + listing(track.id for track in replay.tracks if track.side == number)
        for number, name in enumerate(name_sides(run))
    ]
    return [*sides, *describe_log(replay.log), describe_ending(run, replay)]


def describe_log(log: Iterable[LogEntry]) -> list[str]:
    """Return a battle's log as lines, under a heading for each turn."""
    return ["  " * level + words for level, words in outline_log(log)]


def outline_log(log: Iterable[LogEntry]) -> Iterator[tuple[LogLevel, str]]:
    """Yield each line of a battle's log, after its level in the outline."""
    turn = 0
    for entry in log:
        if entry.turn != turn:
            turn = entry.turn
            yield LogLevel.TURN, f"Turn {turn}"
        yield LogLevel.EVENT, entry.title
        for line in entry.lines:
            yield LogLevel.DETAIL, line


def describe_run(settings: Settings, each: str = "") -> str:
    """Return how a run was played, with all that is needed to repeat it."""
    battles = f"{settings.battles:,} battles" if settings.battles > 1 else "1 battle"
    where = "with movement" if settings.distance is None else f"at {float(settings.distance):g} mu"
    rules = [*settings.options, *(PurePath(file).name for file in settings.includes)]
    under = f", under {listing(rules)}" if rules else ""
    return f"{battles}{each}, {where}, of up to {counted(settings.turns, 'turn')}{under}; seed {settings.seed}"


def name_winner(result: Simulation) -> str:
    """Return a sentence that says which side is the stronger, if the margins allow."""
    weaker, stronger = sorted(result.sides, key=lambda side: side.p_win)
    if not stronger.p_win:
        return "Neither side won a battle."
    if stronger.p_win - stronger.margin <= weaker.p_win + weaker.margin:
        return "It is too close to call."
    return f"{stronger.name} is the stronger."


def describe_equivalent(worth: SystemWorth) -> list[str]:
    """Return a system's worth and its margin, or the least that it is worth."""
    if not worth.is_bounded:
        least = worth.armour_equivalent - worth.margin
        return [bold(f"over {least:.0f}") if least >= 1 else "unknown", ""]
    return [bold(f"{round(worth.armour_equivalent, 1) or 0:.1f}"), f"± {worth.margin:.1f}"]


def _describe_unused(unused: Sequence[Unused]) -> list[str]:
    ships: dict[tuple[str, str], dict[str, None]] = {}
    for each in unused:
        ships.setdefault((each.system, each.reason), {})[each.ship] = None
    lines = [dim(f"  {system} ({listing(names)}): {reason}.") for (system, reason), names in ships.items()]
    return [dim("Not used, or used only in part:"), *lines] if lines else []
