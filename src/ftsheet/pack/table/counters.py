"""The pieces that belong to one ship: its base label, its counter, and the markers of what it launches."""

import math

from ftsheet.construction.vessels import Vessel
from ftsheet.drawing.arrange import CENTRE, cell, column, row
from ftsheet.drawing.colours import BLACK, WHITE
from ftsheet.drawing.geometry import Outline, Point, circle, polar, polygon, polyline
from ftsheet.drawing.shapes import Block, Child, Drawable, Figure, Paint, PaintedPath
from ftsheet.drawing.typeface import SMALLEST
from ftsheet.pack.badges import centre_lines, draw_badge, shorten_text
from ftsheet.pack.model import Side
from ftsheet.pack.table.markers import Marker
from ftsheet.rules import arcs
from ftsheet.sheet.pen import DETAIL_SIZE, Pen
from ftsheet.sheet.pictures.silhouette import draw_silhouette

COUNTER = 32.0
"""The side of a ship's counter. Six fit across A4, as do six labels or nine markers."""
MARKER = COUNTER * 2 / 3
LABEL_HEIGHT = COUNTER / 3

_INSET = 0.9
"""The space left clear inside the cut line, for unsteady scissors."""
_BADGE_HEIGHT = 4.8
_MARKER_ICON = 8.5
_COUNTER_BADGE_WIDTH, _BESIDE_ID = 15, 5
_SHORTEST_SHIP, _LONGEST_SHIP, _LARGEST_MASS = 13.0, 20.5, 200
_ARC_LINE_START, _TICK_LENGTH = 8.5, 1.8
_BOW = ((0, 0.6), (2.4, 4.2), (-2.4, 4.2))
"""The corners of the pointer, from the middle of the top edge."""


def draw_label(pen: Pen, side: Side, vessel: Vessel) -> Block:
    """Draw a label for a model's base: the ship's id over its name, or else its class."""
    room = COUNTER - 2 * _INSET
    name = shorten_text(pen, vessel.name or vessel.ship.design.class_name, 7.5, room)
    content = column([draw_badge(pen, side, vessel.id, room, _BADGE_HEIGHT, size=11), centre_lines(name, room)], 0.5)
    return cell(content, COUNTER, LABEL_HEIGHT)


def draw_marker(pen: Pen, side: Side, owner: Vessel, marker: Marker) -> Block:
    """Draw a marker: its owner's id, an icon that points the way it faces, its number and its name."""
    room = MARKER - 2 * _INSET
    badge = draw_badge(pen, side, owner.id, room, _BADGE_HEIGHT)
    name = centre_lines(shorten_text(pen, marker.name, DETAIL_SIZE, room, line_count=2), room)
    picture: Drawable = pen.icon(marker.icon, _MARKER_ICON)
    # A number on a bolt would be taken for its strength.
    if marker.kind != "bolt":
        picture = row([picture, pen.capitals(str(marker.number), 12)], gap=0.8)
    middle = cell(picture, room, room - badge.height - name.height)
    return cell(column([badge, middle, name]), MARKER, MARKER)


def draw_counter(pen: Pen, side: Side, vessel: Vessel) -> Block:
    """Draw a counter to use in place of a model: a silhouette, bow up, on the lines between its arcs."""
    ship, middle = vessel.ship, COUNTER / 2
    length = _SHORTEST_SHIP + (_LONGEST_SHIP - _SHORTEST_SHIP) * math.sqrt(min(1, ship.mass / _LARGEST_MASS))
    silhouette = draw_silhouette(pen, ship, 0.75 * length, length, bow_right=False)
    arc_names = arcs.BROADSIDE if any(unit.fitting.is_broadside for unit in ship.units) else arcs.STANDARD
    badge_width = max(_COUNTER_BADGE_WIDTH, pen.text(vessel.id, 7, bold=True).width + _BESIDE_ID)
    badge = draw_badge(pen, side, vessel.id, badge_width, 4.4, size=9)
    centre_dot = Figure(1.2, 1.2, (PaintedPath(circle(0.6, 0.55), Paint(WHITE, BLACK, 0.25)),))
    children: list[Child] = [(0, 0, _draw_arc_lines(side, arc_names))]
    for part in (silhouette, centre_dot):
        children.append((middle - part.width / 2, middle - part.height / 2, part))
    children.append((middle - badge.width / 2, COUNTER - _INSET - badge.height, badge))
    for name in arc_names:
        # The pointer and the id stand in the fore and aft arcs.
        if arcs.CENTRE[name] % 180:
            letters = pen.capitals(name, SMALLEST, bold=False, colour=pen.theme.muted)
            x, y = polar(middle, 0.76 * middle, arcs.CENTRE[name])
            children.append((x - letters.width * CENTRE, y - letters.height * CENTRE, letters))
    return Block(COUNTER, COUNTER, tuple(children), layered=True)


def _draw_arc_lines(side: Side, arc_names: arcs.Arcs) -> Figure:
    """Draw the lines between the arcs, a tick at each of the other clock points, and the pointer at the bow."""
    middle = COUNTER / 2
    lines: Outline = ()
    for name in arc_names:
        for bearing, is_edge in ((arcs.CENTRE[name] + arcs.HALF_WIDTH, True), (arcs.CENTRE[name], False)):
            outer = _measure_to_edge(bearing)
            inner = _ARC_LINE_START if is_edge else outer - _TICK_LENGTH
            lines += polyline([polar(middle, inner, bearing), polar(middle, outer, bearing)])
    bow: list[Point] = [(middle + x, y) for x, y in _BOW]
    paths = (PaintedPath(lines, Paint(side.colour, weight=0.3)), PaintedPath(polygon(bow), Paint(None, side.colour)))
    return Figure(COUNTER, COUNTER, paths)


def _measure_to_edge(bearing: float) -> float:
    """Return how far it is from a counter's centre to just inside its edge."""
    angle = math.radians(bearing)
    return (COUNTER / 2 - 0.3) / max(abs(math.sin(angle)), abs(math.cos(angle)))
