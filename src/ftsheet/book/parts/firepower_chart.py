"""A chart of a ship's mean damage in each direction and at each range, as shaded rings round the ship."""

from collections.abc import Sequence

from ftsheet.combat.fire.firepower import Firepower, range_edges, ready_forms
from ftsheet.combat.fire.ship_weapons import fires_unasked
from ftsheet.combat.weapons.bearing import with_turret_arcs
from ftsheet.combat.weapons.fittings import settings_to_choose
from ftsheet.construction.ship import Ship
from ftsheet.drawing.arrange import CENTRE, column
from ftsheet.drawing.colours import mix_with_white
from ftsheet.drawing.geometry import Point, polar, polygon, ring_segment
from ftsheet.drawing.shapes import Block, Child, Figure, MeasuredText, PaintedPath
from ftsheet.drawing.typeface import SMALLEST
from ftsheet.messages.english import listing, tenths
from ftsheet.rules import arcs
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number, format_number
from ftsheet.rules.tags import Tag
from ftsheet.sheet.pen import Pen

_LEAST_WIDTH = 54.0
_INNER_RADIUS, _USUAL_RADIUS = 4.0, 23.5
_DEEPEST_RING, _SHALLOWEST_RING = 6.5, 3.9
"""A chart grows past its usual radius when its rings would be too shallow for their figures."""
_MOST_RINGS = 12
"""As many as fit across the narrowest page. A ship with more bands has a table in place of the rings."""
_MOST_ROWS = 48
"""As many as fit down the shortest page."""
_CELL_WIDTH, _CELL_HEIGHT = 7.5, 3.4
_ARC_NAME_OFFSET = 2
_SHIP_CORNERS = ((0, -2.6), (1.7, 2.1), (0, 1.1), (-1.7, 2.1))
"""The arrowhead in the middle, from the chart's centre."""

# One scale of shading serves every ship, so that charts can be compared.
_DARKEST_SHADE = 0.42
_DAMAGE_OF_DARKEST = 25
_SHADE_CURVE = 0.55
"""A power below 1, so that slight damage still shows."""
_LEAST_WITHOUT_TENTHS = 9.95


def draw_firepower_chart(pen: Pen, ship: Ship, firepower: Firepower) -> Block | None:
    """Draw the chart, with a note under it. None for small craft, or a ship with nothing that fires turn after turn."""
    design, power = ship.design, sum(ship.generators)
    weapons = [system for system in with_turret_arcs(design.systems) if fires_unasked(system)]
    ranges = _choose_ranges(ship, weapons)
    if not ranges or ship.boats:
        return None
    has_broadsides = any(weapon.is_broadside and not weapon.fixed for weapon in weapons)
    means_by_arc = {
        arc: [firepower.broadside(weapons, power, arcs.CENTRE[arc], distance, design.catalogue) for distance in ranges]
        for arc in (arcs.BROADSIDE if has_broadsides else arcs.STANDARD)
    }
    # A small living ship lacks the power to fire as far as its weapons could reach.
    reached = max((band for means in means_by_arc.values() for band, mean in enumerate(means, 1) if mean), default=1)
    ranges, means_by_arc = ranges[:reached], {arc: means[:reached] for arc, means in means_by_arc.items()}
    if len(ranges) <= _MOST_RINGS:
        chart = _draw_rings(pen, means_by_arc, len(ranges))
    else:
        chart = _draw_table(pen, means_by_arc, ranges)
    width = max(_LEAST_WIDTH, chart.width)
    note = pen.note(_describe_chart(ship, weapons, ranges), width)
    return column([chart, note], gap=0.3, align=CENTRE, width=width)


def _choose_ranges(ship: Ship, weapons: Sequence[Fitting]) -> list[Number]:
    """The far end of each range band of these weapons, thinned out evenly if there are too many for a page."""
    in_middle_setting = []
    for weapon in weapons:
        settings = ready_forms(weapon, sum(ship.generators), ship.design.catalogue)
        in_middle_setting.append(settings[len(settings) // 2])
    ranges = range_edges(in_middle_setting)
    if len(ranges) <= _MOST_ROWS:
        return ranges
    return [ranges[len(ranges) * row // _MOST_ROWS - 1] for row in range(1, _MOST_ROWS + 1)]


def _draw_table(pen: Pen, means_by_arc: dict[str, list[float]], ranges: Sequence[Number]) -> Block:
    """A shaded cell, with its figure, in a column for each arc and a row for each range."""

    def centred(across: int, down: int, text: MeasuredText) -> Child:
        return _centred_on(((across + 0.5) * _CELL_WIDTH, (down + 0.5) * _CELL_HEIGHT), text)

    headings = ["mu", *map(format_number, ranges)]
    labels = [centred(0, down, pen.muted_capitals(heading)) for down, heading in enumerate(headings)]
    paths = []
    for across, (arc, means) in enumerate(means_by_arc.items(), 1):
        labels.append(centred(across, 0, pen.muted_capitals(arc)))
        for down, mean in enumerate(means, 1):
            corners = ((across, down), (across + 1, down), (across + 1, down + 1), (across, down + 1))
            outline = polygon((x * _CELL_WIDTH, y * _CELL_HEIGHT) for x, y in corners)
            paths.append(PaintedPath(outline, pen.theme.chart_grid._replace(fill=_shade(pen.theme.accent, mean))))
            if mean:
                labels.append(centred(across, down, _figure(pen, mean)))
    width, height = (len(means_by_arc) + 1) * _CELL_WIDTH, len(headings) * _CELL_HEIGHT
    return Block(width, height, ((0, 0, Figure(width, height, tuple(paths))), *labels), layered=True)


def _figure(pen: Pen, mean: float) -> MeasuredText:
    return pen.capitals(tenths(mean) if mean < _LEAST_WITHOUT_TENTHS else f"{mean:.0f}", SMALLEST)


def _draw_rings(pen: Pen, means_by_arc: dict[str, list[float]], rings: int) -> Block:
    """A shaded cell, with its figure, for each arc and ring; and each arc's name outside the last ring."""
    depth = max(_SHALLOWEST_RING, min(_DEEPEST_RING, (_USUAL_RADIUS - _INNER_RADIUS) / rings))
    radius = _INNER_RADIUS + depth * rings
    centre = radius + (_LEAST_WIDTH / 2 - _USUAL_RADIUS)
    paths = [PaintedPath(polygon((centre + x, centre + y) for x, y in _SHIP_CORNERS), pen.theme.solid)]
    labels = []
    for arc, means in means_by_arc.items():
        bearing = arcs.CENTRE[arc]
        for ring, mean in enumerate(means):
            inner = _INNER_RADIUS + ring * depth
            outline = ring_segment(centre, inner, inner + depth, bearing - arcs.HALF_WIDTH, bearing + arcs.HALF_WIDTH)
            paths.append(PaintedPath(outline, pen.theme.chart_grid._replace(fill=_shade(pen.theme.accent, mean))))
            if mean:
                labels.append(_centred_on(polar(centre, inner + depth / 2, bearing), _figure(pen, mean)))
    for arc in means_by_arc:
        labels.append(_centred_on(polar(centre, radius + _ARC_NAME_OFFSET, arcs.CENTRE[arc]), pen.muted_capitals(arc)))
    side = 2 * centre
    return Block(side, side, ((0, 0, Figure(side, side, tuple(paths))), *labels), layered=True)


def _shade(colour: str, mean_damage: float) -> str | None:
    if not mean_damage:
        return None
    return mix_with_white(colour, _DARKEST_SHADE * min(1, mean_damage / _DAMAGE_OF_DARKEST) ** _SHADE_CURVE)


def _centred_on(point: Point, text: MeasuredText) -> Child:
    x, y = point
    return x - text.width / 2, y - text.height / 2, text


def _describe_chart(ship: Ship, weapons: Sequence[Fitting], ranges: Sequence[Number]) -> str:
    design = ship.design
    note = f"{design.class_name}: mean damage at {listing(map(format_number, ranges))} mu"
    if 1 < len(ranges) <= _MOST_RINGS:
        note += ", from the middle out,"
    note += " with no screen."
    all_weapons = [system for system in design.systems if system.spec.weapon]
    if any(weapon.tagged(Tag.ORDNANCE) or weapon.tagged(Tag.ONE_SHOT) for weapon in all_weapons):
        note += " Ordnance and one-shot weapons are left out."
    if any(settings_to_choose(weapon, design.catalogue) for weapon in weapons):
        note += " Pulsers are set to M."
    if any(weapon.tagged(Tag.POWERED) for weapon in weapons):
        note += " All power goes to the stingers."
    return note
