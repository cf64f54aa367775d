"""Ships with a slender hull that passes through a broad ring."""

from ftsheet.sheet.pictures import machinery, weapons
from ftsheet.sheet.pictures.deck import Deck
from ftsheet.sheet.pictures.features import Features
from ftsheet.sheet.pictures.shapes import pair, rectangle, section, symmetrical
from ftsheet.sheet.pictures.sketch import Sketch, Tone


def draw(sketch: Sketch, ship: Features) -> None:
    """Draw a whole ship."""
    length = ship.length * 0.97
    half = length * (0.065 + 0.02 * ship.bulk) * ship.vary("beam", 0.92, 1.1)
    radius, centre = length * ship.vary("ring", 0.19, 0.23), length * ship.vary("centre", 0.62, 0.7)
    head = length * ship.vary("head", 0.12, 0.2)
    hull = [(half * 0.3, 0), (half * 1.1, head), (half * 1.1, centre - radius - 2), (half * 0.8, centre - radius)]
    hull += [(half * 0.8, length * 0.86), (half * 1.15, length * 0.9), (half * 1.15, length * 0.97)]
    deck = Deck(section(hull, 1, length * 0.95))

    spoke = rectangle(0, -radius * 0.9, half * 0.45, radius * 0.9)
    bearings = (90,) if ship.mass < 60 else (62, 118)
    sketch.add_bevelled(*pair(*(spoke.moved(0, centre, bearing) for bearing in bearings)), bevel=0.2, tone=Tone.LIGHT)
    machinery.draw_ring(sketch, centre, radius * 0.72, radius, 8 + 4 * round(ship.bulk * 3))
    machinery.draw_nozzles(sketch, ship, [-radius, radius], centre + radius * 0.45, half * 0.6)
    pod = symmetrical([(0.03, -0.6), (0.13, -0.25), (0.13, 0.45)])
    sketch.add_bevelled(*pair(pod.moved(radius, centre, scale=radius)), bevel=radius * 0.045)
    machinery.draw_engine_bank(sketch, ship, length * 0.97, half * 2.1)
    weapons.draw_bow_guns(sketch, ship, hull)
    machinery.draw_armour(sketch, ship, hull[1:3])
    sketch.add_bevelled(symmetrical(hull), bevel=0.3 + 0.3 * ship.bulk)
    machinery.draw_panels(sketch, ship, section(hull, head * 0.7, length * 0.95), 0.35, 0.8)
    machinery.draw_stripes(sketch, hull, head * 0.35, 2)
    machinery.draw_bridge(sketch, deck, centre - length * 0.07, half * 1.2, length * 0.14)
    machinery.draw_grilles(sketch, [0], length * 0.88, half * 0.6, length * 0.06)
    machinery.draw_screen_domes(sketch, ship, deck, half * 0.6, length * 0.83)
    weapons.draw_spinal_mount(sketch, ship, deck, length * 0.5)
    machinery.draw_hangars(sketch, ship, deck, [(half * 1.1, head), (half * 1.1, centre - radius - 0.5)])
    weapons.draw_weapons(sketch, ship, deck, weapons.ROUND_TURRET)
