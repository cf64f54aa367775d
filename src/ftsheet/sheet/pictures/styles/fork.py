"""Ships with a long, tapering hull that is split at the bow, and terraced decks that rise towards the stern."""

from ftsheet.sheet.pictures import machinery, weapons
from ftsheet.sheet.pictures.deck import Deck
from ftsheet.sheet.pictures.features import Features
from ftsheet.sheet.pictures.shapes import (
    Profile,
    Shape,
    half_width_at,
    pair,
    rectangle,
    section,
    spread,
    symmetrical,
)
from ftsheet.sheet.pictures.sketch import Sketch, Tone


def draw(sketch: Sketch, ship: Features) -> None:
    """Draw a whole ship."""
    length = ship.length * 0.97
    half = length * (0.125 + 0.035 * ship.bulk) * ship.vary("beam", 0.92, 1.1)
    gap, cleft = half * ship.vary("gap", 0.14, 0.22), length * ship.vary("cleft", 0.14, 0.34)
    step, hip = length * ship.vary("step", 0.42, 0.52), length * ship.vary("hip", 0.68, 0.76)
    prong = [(gap + half * 0.13, 0), (half * 0.58, step * 0.42), (half * 0.72, step - 1.2), (half * 0.6, step)]
    quarter = [(half * 0.6, step + 0.5), (half * 0.88, step + 2.2), (half * 1.05, hip), (half * 0.7, length * 0.96)]
    hull = [*prong, *quarter]
    deck = Deck(section(hull, 1, length * 0.94, 0.93))
    deck.reserve(0, 0, gap * 2, cleft)

    if ship.vary("has fins") > 0.45:
        _draw_fins(sketch, ship, half, hip)
    if ship.mass >= 45:
        _draw_engine_pods(sketch, ship, half, hip, length)
    machinery.draw_engine_bank(sketch, ship, length * 0.96, half * 1.25)
    weapons.draw_bow_guns(sketch, ship, [(gap * 0.3, cleft * 0.6), (half, cleft * 0.7)])
    sketch.add_solid(*(rectangle(0, y, gap * 3, 0.4) for y in (cleft * 0.72, cleft * 0.86)), tone=Tone.DEEP)
    sketch.add_solid(rectangle(0, cleft, half * 0.9, step), tone=Tone.DEEP)
    machinery.draw_armour(sketch, ship, prong[1:3])
    machinery.draw_armour(sketch, ship, quarter[1:3])
    bevel = 0.3 + 0.35 * ship.bulk
    sketch.add_bevelled(*pair(Shape([(gap, 0.8), *prong, (gap, step)])), bevel=min(bevel, half * 0.08))
    sketch.add_bevelled(symmetrical(quarter), bevel=bevel)
    machinery.draw_panels(sketch, ship, section(hull, step * 0.42, step - 1.3), 0.5, 0.86)
    machinery.draw_panels(sketch, ship, section(hull, step + 2.2, length * 0.93), 0.6, 0.86)
    for y in spread(step * 0.2, step * 0.2 + 0.9, 0.9):
        band = [
            (gap, y),
            (half_width_at(hull, y + 0.8), y + 0.8),
            (half_width_at(hull, y + 1.35), y + 1.35),
            (gap, y + 0.55),
        ]
        sketch.add_tint(*pair(Shape(band)), tone=Tone.MARKING)
    _draw_terraces(
        sketch, ship, deck, [(half * 0.2, cleft), (half * 0.3, step), (half * 0.55, hip), (half * 0.38, length * 0.93)]
    )
    machinery.draw_screen_domes(sketch, ship, deck, half * 0.55, length * 0.87)
    weapons.draw_spinal_mount(sketch, ship, deck, length * 0.55)
    machinery.draw_hangars(sketch, ship, deck, section(hull, step * 0.6, hip - 2))
    weapons.draw_weapons(sketch, ship, deck, weapons.ANGLED_TURRET)


def _draw_terraces(sketch: Sketch, ship: Features, deck: Deck, terrace: Profile) -> None:
    (_, front), (waist, step), (half, hip), (_, back) = terrace
    sketch.add_raised(symmetrical([(0, front - 1), *terrace]), bevel=0.2 + 0.2 * ship.bulk, tone=Tone.LIGHT)
    machinery.draw_trench(sketch, front + 1, hip - ship.length * 0.06, waist * 0.6)
    if ship.mass >= 110:
        sketch.add_raised(symmetrical(section(terrace, (step + hip) / 2, back - 1, 0.66)), bevel=0.25)
    machinery.draw_bridge(sketch, deck, hip - ship.length * 0.05, max(1.5, half * 0.85), ship.length * 0.12)
    vent = hip + ship.length * 0.085
    machinery.draw_grilles(sketch, [0], vent, half * 0.5, max(0.6, back - 1.6 - vent))
    deck.reserve(0, hip, half * 0.6, back - hip)


def _draw_fins(sketch: Sketch, ship: Features, half: float, hip: float) -> None:
    """Draw a blade on a short pylon at each side, to echo the prongs of the bow."""
    x, reach = half * ship.vary("fin span", 1.5, 1.7), ship.length * ship.vary("fin length", 0.16, 0.26)
    pylon = Shape([(half * 0.7, hip - 2), (x, hip - 1), (x, hip + 1), (half * 0.7, hip + 2)])
    sketch.add_bevelled(*pair(pylon), bevel=0.25, tone=Tone.LIGHT)
    width = half * 0.3
    blade = Shape(
        [(0, -reach), (width * 0.4, -reach + 0.3), (width, -reach * 0.2), (width, reach * 0.3), (0, reach * 0.5)]
    )
    sketch.add_bevelled(*pair(blade.moved(x - width * 0.4, hip)), bevel=width * 0.15)
    sketch.add_tint(*pair(rectangle(x + width * 0.1, hip, width * 0.66, reach * 0.16)), tone=Tone.MARKING)


def _draw_engine_pods(sketch: Sketch, ship: Features, half: float, hip: float, stern: float) -> None:
    width = half * (0.26 + 0.04 * ship.thrust)
    x, top, tail = half * 0.9 + width * 0.35, hip + 0.6, stern * ship.vary("pods", 0.95, 1.02)
    machinery.draw_nozzles(sketch, ship, [x, -x], tail, width * 0.85)
    pod = Shape(
        [
            (half * 0.6, top - 2),
            (x + width / 2, top + width),
            (x + width / 2, tail),
            (x - width / 2, tail),
            (half * 0.6, tail - 2.5),
        ]
    )
    sketch.add_bevelled(*pair(pod), bevel=width * 0.14, tone=Tone.LIGHT)
    machinery.draw_grilles(sketch, [x, -x], (top + tail) / 2 + 0.8, width * 0.45, (tail - top) * 0.25)
