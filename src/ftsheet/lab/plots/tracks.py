"""A map of some turns of a battle, to scale: where each ship went, and where it fell."""

from cmath import rect
from collections.abc import Sequence
from itertools import groupby
from math import ceil, floor, pi

from ftsheet.combat.movement.geometry import CLOCK
from ftsheet.drawing.arrange import END, START, layers
from ftsheet.drawing.colours import BLACK, GREY, WHITE
from ftsheet.drawing.geometry import Point, Step
from ftsheet.drawing.shapes import Block, Box, Disc, Drawable, Figure, Paint, PaintedPath
from ftsheet.drawing.typeface import SMALLEST, Typeface
from ftsheet.lab.matchup import ShipPosition, Track
from ftsheet.lab.plots.canvas import AXIS, GRID, LOOKS, SMALL_SIZE, Canvas
from ftsheet.sheet.pen import Pen
from ftsheet.sheet.pictures.silhouette import draw_silhouette, natural_size
from ftsheet.sheet.theme import load_theme

_EDGE = 9.0
"""The room that is kept round the tracks, for silhouettes and labels."""
_SQUARE = 6
"""In mu: the smallest square of the grid. Weapons' bands of range are multiples of it."""
_LEAST_SQUARE = 6.0
_MOST_SCALE = 3.5
"""In millimetres to the mu."""
_TURN_MARK = 3.4
_CROSS = 2.3
_MOST_SHIPS_NUMBERED = 8
"""With more ships on a map, only each side's first has its turns numbered."""


def draw_ship(typeface: Typeface, track: Track, width: float, height: float) -> Figure:
    """Draw a ship in its side's colour, as large as fits. The first side's is solid, and the second's is pale."""
    look = LOOKS[track.side]
    figure = draw_silhouette(Pen(typeface, theme=load_theme(accent=look.colour)), track.ship, width, height)
    paths = []
    for outline, paint in figure.paths:
        fill = look.fill if paint.fill else None
        paths.append(
            PaintedPath(outline, paint._replace(stroke=look.colour, fill=fill, weight=min(paint.weight, 0.15)))
        )
    return Figure(figure.width, figure.height, tuple(paths))


def draw_turn_mark(typeface: Typeface, side: int, turns: Sequence[int]) -> Block:
    """Draw the turns that a ship ended at one place: solid and round for one side, pale and square for the other."""
    look = LOOKS[side]
    words = f"{turns[0]}–{turns[-1]}" if len(turns) > 1 else str(turns[0])
    number = typeface.capitals(words, SMALLEST, colour=look.on_fill)
    paint, width = Paint(look.colour, look.fill, 0.3), max(_TURN_MARK, number.width + 1.2)
    return layers(Box(width, _TURN_MARK, paint, 0.3 if side else _TURN_MARK / 2), number)


def draw_map(typeface: Typeface, tracks: Sequence[Track], first: int, last: int, width: float, height: float) -> Block:
    """Draw the moves of the turns from `first` to `last`, with each ship as it stood at their end."""
    shown = [
        (track, [position for position in track.positions if first - 1 <= position.turn <= last])
        for track in tracks
        if track.positions[-1].turn >= min(first, last)
    ]
    sheet = _Map(width, height, [position for _, positions in shown for position in positions])
    square = sheet.add_grid()
    for track, positions in shown:
        look = LOOKS[track.side]
        sheet.add_line(map(sheet.locate, positions), Paint(look.colour, weight=0.4, dash=look.dash))
    leaders = {track.side: track.id for track, _ in reversed(shown)}
    for track, positions in shown:
        look = LOOKS[track.side]
        for stay in _group_stays(positions)[:-1]:
            mark: Drawable = Disc(1.2, 1.2, Paint(look.colour, look.fill))
            if len(shown) <= _MOST_SHIPS_NUMBERED or track.id == leaders[track.side]:
                mark = draw_turn_mark(typeface, track.side, [position.turn for position in stay])
            sheet.add_mark(mark, sheet.locate(stay[0]))
    most_length = 11 if len(tracks) <= _MOST_SHIPS_NUMBERED else 7.5
    longest = max(natural_size(track.ship).length for track in tracks)
    for track, positions in shown:
        length = most_length * (0.4 + 0.6 * natural_size(track.ship).length / longest)
        sheet.add_ship(draw_ship(typeface, track, 0.99 * length, length), positions[-1])
    for track, positions in shown:
        words = track.id
        if track.fate and positions[-1] == track.positions[-1]:
            sheet.add_cross(sheet.locate(positions[-1]))
            words += f", turn {positions[-1].turn}"
        if len(_group_stays(positions)[-1]) > 1 and len(shown) <= _MOST_SHIPS_NUMBERED:
            words += " (stopped)"
        label = typeface.text(words, 7, bold=True, colour=LOOKS[track.side].colour)
        sheet.add_label(label, sheet.locate(positions[-1]))
    turns = f"Turns {first} to {last}" if first < last else f"Turn {last}" if last else "The start"
    heading = Canvas(width, height + 5)
    heading.place(typeface.text(turns, 9.5, bold=True), 0, 4.4, START, END)
    heading.place(typeface.text(f"A square is {square} mu", SMALL_SIZE, colour=GREY, align=END), width, 4.2, END, END)
    heading.place(sheet.finish(), 0, 5, START, START)
    return heading.finish()


def _group_stays(positions: Sequence[ShipPosition]) -> list[list[ShipPosition]]:
    """Group the positions of turns that a ship ended in the same place, one after another."""
    return [list(stay) for _, stay in groupby(positions, lambda position: (position.x, position.y))]


class _Map(Canvas):
    """A canvas that is scaled to hold some positions, and that keeps its labels clear of what is on it."""

    def __init__(self, width: float, height: float, positions: Sequence[ShipPosition]) -> None:
        super().__init__(width, height)
        xs, ys = [position.x for position in positions], [position.y for position in positions]
        self._middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        across, down = max(1, max(xs) - min(xs)), max(1, max(ys) - min(ys))
        self._scale = min(_MOST_SCALE, (width - 2 * _EDGE) / across, (height - 2 * _EDGE) / down)
        self._taken: list[tuple[float, float, float, float]] = []
        """The centre, width and height of each thing that a label should not cover."""

    def locate(self, position: ShipPosition) -> Point:
        """Return where a position is on the canvas."""
        x, y = self._middle
        return self.width / 2 + (position.x - x) * self._scale, self.height / 2 - (position.y - y) * self._scale

    def add_grid(self) -> int:
        """Draw the grid and the frame, and return the side of a square in mu."""
        square = _SQUARE
        while square * self._scale < _LEAST_SQUARE:
            square *= 2
        step = square * self._scale
        for x in _space_evenly(self.width, step):
            self.add_line([(x, 0), (x, self.height)], GRID)
        for y in _space_evenly(self.height, step):
            self.add_line([(0, y), (self.width, y)], GRID)
        self.place(Box(self.width, self.height, AXIS), 0, 0, START, START)
        return square

    def add_mark(self, mark: Drawable, point: Point) -> None:
        """Put something at a point, and keep labels off it."""
        self.place(mark, *point)
        self._taken.append((*point, mark.width, mark.height))

    def add_ship(self, figure: Figure, position: ShipPosition) -> None:
        """Draw a bow-up silhouette at a position, turned to its course."""
        centre, turn = complex(figure.width, figure.height) / 2, rect(1, 2 * pi * position.course / CLOCK)
        place = self.locate(position)

        def move(step: Step) -> Step:
            command, numbers = step
            points = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
            moved = [(point - centre) * turn + complex(*place) for point in points]
            return command, tuple(number for point in moved for number in (point.real, point.imag))

        self.add_paths(PaintedPath(tuple(map(move, path.outline)), path.paint) for path in figure.paths)
        sine, cosine = abs(turn.imag), abs(turn.real)
        width, height = figure.width * cosine + figure.height * sine, figure.width * sine + figure.height * cosine
        self._taken.append((*place, 0.9 * width, 0.9 * height))

    def add_cross(self, point: Point) -> None:
        """Cross out the ship at a point."""
        x, y = point
        for paint in (Paint(WHITE, weight=1.2), Paint(BLACK, weight=0.6)):
            for slope in (_CROSS, -_CROSS):
                self.add_line([(x - _CROSS, y - slope), (x + _CROSS, y + slope)], paint)

    def add_label(self, label: Drawable, point: Point) -> None:
        """Put a label as near to a point as there is room, with a line to it if that is not very near."""
        candidates: list[tuple[float, float, int, float, float]] = []
        for distance in (3, 4.5, 6, 9, 12, 16):
            for eighth in (0, 4, 2, 6, 1, 3, 5, 7):
                way = rect(1, eighth * pi / 4)
                x = point[0] + way.real * (distance + label.width / 2)
                y = point[1] + way.imag * (distance + label.height / 2)
                x = min(max(x, label.width / 2 + 1), self.width - label.width / 2 - 1)
                y = min(max(y, label.height / 2 + 1), self.height - label.height / 2 - 1)
                candidates.append((self._measure_overlap(label, x, y), distance, len(candidates), x, y))
        _, distance, _, x, y = min(candidates)
        if distance > 4.5:
            edge_x = min(max(point[0], x - label.width / 2), x + label.width / 2)
            edge_y = min(max(point[1], y - label.height / 2), y + label.height / 2)
            self.add_line([point, (edge_x, edge_y)], Paint(GREY, weight=0.15))
        self.place(Box(label.width + 0.4, label.height - 0.4, Paint(None, WHITE)), x, y)
        self.add_mark(label, (x, y))

    def _measure_overlap(self, label: Drawable, x: float, y: float) -> float:
        return sum(
            max(0, (width + label.width) / 2 + 0.4 - abs(x - other_x))
            * max(0, (height + label.height) / 2 - abs(y - other_y))
            for other_x, other_y, width, height in self._taken
        )


def _space_evenly(length: float, step: float) -> list[float]:
    """Return places along a length that are a step apart, of which one is its middle."""
    return [length / 2 + step * count for count in range(ceil(-length / 2 / step), floor(length / 2 / step) + 1)]
