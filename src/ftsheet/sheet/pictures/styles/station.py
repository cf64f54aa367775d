"""Space stations, which have no drive: a hub and a wheel, with docking arms."""

from ftsheet.sheet.pictures import machinery, weapons
from ftsheet.sheet.pictures.features import Features
from ftsheet.sheet.pictures.shapes import oval, point_at, rectangle, regular_polygon
from ftsheet.sheet.pictures.sketch import Sketch, Tone


def draw(sketch: Sketch, ship: Features) -> None:
    """Draw a whole station."""
    radius = ship.length * 0.33
    bearings = range(0, 360, 360 // (3 + round(ship.bulk * ship.vary("arms", 1, 3))))
    arm = rectangle(0, -radius * 1.2, radius * 0.13, radius * 1.2)
    sketch.add_bevelled(*(arm.moved(0, 0, bearing) for bearing in bearings), bevel=radius * 0.03, tone=Tone.LIGHT)
    machinery.draw_ring(sketch, 0, radius * 0.76, radius, len(bearings) * 6)
    dock = rectangle(0, -radius * 1.32, radius * 0.42, radius * 0.2, radius * 0.05)
    sketch.add_bevelled(*(dock.moved(0, 0, bearing) for bearing in bearings), bevel=radius * 0.04)
    if ship.mass >= 100:
        machinery.draw_ring(sketch, 0, radius * 0.48, radius * 0.6, len(bearings) * 4)
    sketch.add_bevelled(regular_polygon(0, 0, radius * 0.36, len(bearings) * 2), bevel=radius * 0.07)
    sketch.add_part(oval(0, 0, radius * 0.21), tone=Tone.MARKING)
    sketch.add_rounded(oval(0, 0, radius * 0.15), depth=radius * 0.05)
    mounts = ship.mounts[: int(radius * 1.5)]
    places = [point_at(0, 0, radius * 0.88, 360 * index / len(mounts)) for index in range(len(mounts))]
    weapons.draw_outward_weapons(sketch, mounts, places)
