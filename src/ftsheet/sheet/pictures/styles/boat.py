"""Small craft, such as gunboats: a cockpit, stub wings, and weapons slung under them."""

from ftsheet.sheet.pictures import machinery, weapons
from ftsheet.sheet.pictures.features import Features
from ftsheet.sheet.pictures.shapes import Shape, between, line, pair, section, symmetrical
from ftsheet.sheet.pictures.sketch import Sketch, Tone


def draw(sketch: Sketch, ship: Features) -> None:
    """Draw one craft."""
    length, half = 14, min(2.2, 1.2 + 0.12 * ship.mass)
    span, tip = ship.vary("span", 4.6, 5.8), ship.vary("sweep", 5.5, 11)
    front, back = ((half * 0.5, 6), (span, tip)), ((half * 0.5, 12.4), (span, tip + 1.8))
    hull = [(0.3, 0), (half * 0.8, 3), (half, 6), (half, 11.5), (half * 0.7, length - 1)]

    for share in (0.95, 0.6)[: 1 + len(ship.mounts) // 3]:
        x, y = between(*front, share)
        weapons.draw_barrels(sketch, [x, -x], y - 3.4, y + 1, 0.28)
    sketch.add_bevelled(*pair(Shape([*front, *reversed(back)])), bevel=0.25, tone=Tone.LIGHT)
    stripe = [between(*front, 0.68), between(*front, 0.8), between(*back, 0.8), between(*back, 0.68)]
    sketch.add_tint(*pair(Shape(stripe)), tone=Tone.MARKING)
    sketch.add_fine(*pair(line(between(*front, 0.5), between(*back, 0.5))))
    engines = [half + 0.3, -half - 0.3]
    machinery.draw_nozzles(sketch, ship._replace(thrust=4), engines, length - 0.8, 1.3)
    machinery.draw_tube(sketch, [(0.5, 7.5), (0.75, 8.3), (0.75, length - 1.5), (0.6, length - 0.8)], *engines)
    sketch.add_bevelled(symmetrical(hull), bevel=0.35)
    machinery.draw_panels(sketch, ship, section(hull, 6.3, 11.5), 0, 0.7)
    sketch.add_part(symmetrical([(0.2, 2.6), (0.58, 3.8), (0.5, 5.3), (0.25, 5.7)]), tone=Tone.DARK)
    sketch.add_tint(Shape([(-0.12, 3), (-0.36, 3.9), (-0.3, 4.9), (-0.12, 3.9)]), tone=Tone.WHITE)
