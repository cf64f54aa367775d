"""Settlements: domes and blocks of buildings, along roads that spread from the centre."""

import math
from itertools import pairwise
from random import Random

from ftsheet.sheet.pictures import machinery
from ftsheet.sheet.pictures.features import Features
from ftsheet.sheet.pictures.shapes import oval, point_at, rectangle, spread
from ftsheet.sheet.pictures.sketch import Sketch, Tone


def draw(sketch: Sketch, ship: Features) -> None:
    """Draw a whole settlement."""
    random, radius = Random(ship.name), ship.length * 0.36
    roads, hub = 4 + round(ship.bulk * 2), radius * 0.26
    sketch.add_solid(oval(0, 0, radius * 0.84, radius * 0.84), tone=Tone.LIGHT)
    for road in range(roads):
        bearing = 360 * road / roads
        for near, far in pairwise(spread(hub * 1.2, radius * 0.82, 2.3)):
            _draw_street(sketch, random, near, far, bearing, bearing + 360 / roads)
        reach = radius * random.uniform(1, 1.12)
        sketch.add_solid(rectangle(0, -reach, 0.9, reach).moved(0, 0, bearing), tone=Tone.MID)
        machinery.draw_dome(sketch, *point_at(0, 0, reach, bearing), radius * random.uniform(0.13, 0.2))
    sketch.add_part(oval(0, 0, hub * 1.14, hub * 1.14), tone=Tone.MARKING)
    machinery.draw_dome(sketch, 0, 0, hub)


def _draw_street(sketch: Sketch, random: Random, near: float, far: float, start: float, end: float) -> None:
    """Draw a curved row of buildings, between two distances from the centre and the bearings of two roads."""
    degrees_per_unit = math.degrees(1 / near)
    for left, right in pairwise(
        spread(start + degrees_per_unit * 0.6, end - degrees_per_unit * 0.6, degrees_per_unit * 2)
    ):
        depth = (far - near - 0.5) * random.uniform(0.6, 1)
        building = rectangle(0, -near - 0.2 - depth, (right - left) / degrees_per_unit - 0.3, depth)
        tone = random.choice((Tone.WHITE, Tone.WHITE, Tone.MID))
        sketch.add_raised(building.moved(0, 0, (left + right) / 2), bevel=0.18, tone=tone)
