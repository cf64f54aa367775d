"""The pages of one battle: maps of its turns, what became of each ship, and its log."""

from collections.abc import Sequence
from math import ceil

from ftsheet.drawing.arrange import START, cell, column, column_width, in_chunks, row
from ftsheet.drawing.colours import BLACK, GREY
from ftsheet.drawing.shapes import Block, Drawable
from ftsheet.drawing.typeface import Typeface
from ftsheet.lab.matchup import Replay, Track
from ftsheet.lab.plots.canvas import LOOKS, MARGIN, SMALL_SIZE, WIDTH, make_page, wrap_text
from ftsheet.lab.plots.tracks import draw_map, draw_ship
from ftsheet.lab.plots.wins import name_match
from ftsheet.lab.simulation import Simulation
from ftsheet.lab.wording import LogLevel, describe_ending, describe_run, outline_log

_GAP = 4.0
_HALF = column_width(WIDTH, 2, _GAP)
_MOST_MAPS = 6
_FEW_SHIPS = 4
_TURNS_FOR_FEW, _TURNS_FOR_MANY = 4, 2
"""The turns that one map can show before its tracks become a tangle."""
_LINE_ABREAST = 4
"""In mu: how far apart ships are drawn that all stand at one point."""
_LOG_SIZE = 7.5
_LOG_INDENT = 2
_LOG_LINES = 82
_LOG_HEIGHT = 263.0


def draw_replay(typeface: Typeface, run: Simulation, replay: Replay) -> Block:
    """Draw the first battle of a run."""
    key = "A number is where a ship ended that turn; a cross is where it fell. Ships are drawn far larger than life."
    if run.settings.distance is None:
        maps = _draw_maps(typeface, replay.tracks)
    else:
        key = "Nothing moved, and each ship was at the same range from every enemy. A cross marks one that fell."
        last = max(track.positions[-1].turn for track in replay.tracks)
        maps = draw_map(typeface, _spread_out(replay.tracks), 1, last, WIDTH, _HALF)
    rosters = [
        _draw_roster(typeface, side.name, [track for track in replay.tracks if track.side == number])
        for number, side in enumerate(run.sides)
    ]
    notes = [key, f"The first battle of ftsheet simulate: {describe_run(run.settings)}."]
    return make_page(typeface, name_match(run), describe_ending(run, replay), [maps, row(rosters, _GAP, START)], notes)


def draw_log(typeface: Typeface, replay: Replay) -> list[Block]:
    """Set a battle's log in pages of two columns."""
    lines: list[Drawable] = []
    for level, line in outline_log(replay.log):
        indent = _LOG_INDENT * level
        colour = GREY if level is LogLevel.DETAIL else BLACK
        for text in typeface.wrap(line, _LOG_SIZE, _HALF - indent, bold=level is LogLevel.TURN, colour=colour):
            lines.append(row([Block(indent, 0), text]))
    columns = [column(each, width=_HALF) for each in in_chunks(lines, _LOG_LINES)]
    pages = [cell(row(pair, _GAP, START), WIDTH, _LOG_HEIGHT, START, START) for pair in in_chunks(columns, 2)]
    return [cell(page, WIDTH + 2 * MARGIN, _LOG_HEIGHT + 2 * MARGIN) for page in pages]


def _draw_maps(typeface: Typeface, tracks: Sequence[Track]) -> Block:
    """Share the turns evenly among one map, or an even number of them in two columns."""
    turns = max(track.positions[-1].turn for track in tracks)
    count = ceil(turns / (_TURNS_FOR_FEW if len(tracks) <= _FEW_SHIPS else _TURNS_FOR_MANY))
    if count <= 1:
        return draw_map(typeface, tracks, 1, turns, WIDTH, 0.7 * WIDTH)
    count = min(_MOST_MAPS, count + count % 2)
    ends = [ceil(turns * number / count) for number in range(count + 1)]
    maps = [draw_map(typeface, tracks, ends[place] + 1, ends[place + 1], _HALF, _HALF) for place in range(count)]
    return column([row(pair, _GAP) for pair in in_chunks(maps, 2)], _GAP)


def _spread_out(tracks: Sequence[Track]) -> list[Track]:
    """Put side by side the ships that share a point, and keep only the last position of each."""
    spread = []
    for side in (0, 1):
        own = [track for track in tracks if track.side == side]
        for place, track in enumerate(own):
            x = _LINE_ABREAST * (place - (len(own) - 1) / 2)
            spread.append(track._replace(positions=[track.positions[-1]._replace(x=x)]))
    return spread


def _draw_roster(typeface: Typeface, name: str, tracks: Sequence[Track]) -> Block:
    lines = [wrap_text(typeface, name, 11, _HALF, bold=True, colour=LOOKS[tracks[0].side].colour)]
    for track in tracks:
        start, end = track.positions[0], track.positions[-1]
        fate = f"{track.fate} in turn {end.turn}" if track.fate else f"{end.hull_left} of {start.hull_left} hull left"
        words = wrap_text(typeface, f"{track.id}, {track.ship.design.class_name}: {fate}", SMALL_SIZE, _HALF - 14)
        lines.append(row([cell(draw_ship(typeface, track, 11, 4.5), 12, 4.5), words], gap=2))
    return column(lines, gap=1, width=_HALF)
