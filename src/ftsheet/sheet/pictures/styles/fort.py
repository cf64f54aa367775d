"""Ground bases: a walled fort with a bastion at each corner, and landing pads for any bays."""

from ftsheet.sheet.pictures import machinery, weapons
from ftsheet.sheet.pictures.features import Features
from ftsheet.sheet.pictures.shapes import line, oval, point_at, rectangle, regular_polygon, symmetrical
from ftsheet.sheet.pictures.sketch import Sketch, Tone


def draw(sketch: Sketch, ship: Features) -> None:
    """Draw a whole base."""
    radius, corners = ship.length * 0.27, min(8, max(4, len(ship.mounts)))
    bearings = [360 * corner / corners for corner in range(corners)]
    walls = [bearing + 180 / corners for bearing in bearings]
    for bearing in walls[: ship.bays]:
        x, y = point_at(0, 0, radius * 1.3, bearing)
        sketch.add_solid(rectangle(0, -radius * 1.2, 1.2, radius).moved(0, 0, bearing), tone=Tone.MID)
        sketch.add_bevelled(regular_polygon(x, y, 2.8, 8, bearing + 22.5), bevel=0.3)
        sketch.add_part(oval(x, y, 1.7), tone=Tone.MID)
        sketch.add_tint(machinery.FIGHTER.moved(x, y, bearing, 1.2), tone=Tone.DARK)
    bastion = symmetrical([(0, -1.36), (0.27, -1.02), (0.17, -0.75)])
    sketch.add_bevelled(regular_polygon(0, 0, radius, corners), bevel=0.5 + 0.5 * ship.armour)
    sketch.add_part(regular_polygon(0, 0, radius * 0.76, corners), tone=Tone.MID)
    sketch.add_bevelled(*(bastion.moved(0, 0, bearing, radius) for bearing in bearings), bevel=0.5)
    sketch.add_fine(
        *(oval(*point_at(0, 0, radius * 1.02, bearing), radius * 0.13) for bearing in bearings), tone=Tone.MID
    )
    sketch.add_fine(regular_polygon(0, 0, radius * 0.62, corners), tone=Tone.LIGHT)
    for bearing in walls:
        sketch.add_raised(rectangle(0, -radius * 0.6, radius * 0.22, radius * 0.4).moved(0, 0, bearing), bevel=0.25)
        sketch.add_fine(line((0, -radius * 0.55), (0, -radius * 0.3)).moved(0, 0, bearing))
    sketch.add_part(oval(0, 0, radius * 0.38), tone=Tone.MARKING)
    machinery.draw_dome(sketch, 0, 0, radius * 0.32)
    mounts = ship.mounts[:corners]
    weapons.draw_outward_weapons(sketch, mounts, [point_at(0, 0, radius * 1.02, each) for each in bearings])
