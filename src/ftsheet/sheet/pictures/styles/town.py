"""Settlements: domes and blocks of buildings, along roads that spread from the centre."""

from random import Random

from ftsheet.sheet.pictures import machinery
from ftsheet.sheet.pictures.features import Features
from ftsheet.sheet.pictures.shapes import point_at, rectangle, spread
from ftsheet.sheet.pictures.sketch import Sketch, Tone


def draw(sketch: Sketch, ship: Features) -> None:
    """Draw a whole settlement."""
    random, radius = Random(ship.name), ship.length * 0.4
    roads = 3 + round(ship.bulk * 3)
    hub = radius * 0.27
    for road in range(roads):
        bearing, reach = 360 * road / roads + random.uniform(-8, 8), radius * random.uniform(0.75, 1)
        dome = radius * random.uniform(0.12, 0.19)
        for distance in spread(hub * 1.6, reach - dome - 1.2, 1.9):
            for side in (1, -1):
                depth = random.uniform(1.2, max(1.4, distance * 0.3))
                building = rectangle(side * (0.5 + depth / 2), -distance - 0.75, depth, 1.5).moved(0, 0, bearing)
                sketch.add_bevelled(building, bevel=0.28, tone=random.choice((Tone.WHITE, Tone.LIGHT, Tone.MARKING)))
        sketch.add_solid(rectangle(0, -reach, 1, reach).moved(0, 0, bearing), tone=Tone.MID)
        machinery.draw_dome(sketch, *point_at(0, 0, reach, bearing), dome)
    machinery.draw_ring(sketch, 0, hub, hub * 1.25, roads * 3)
    machinery.draw_dome(sketch, 0, 0, hub)
