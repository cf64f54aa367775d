"""Ships with an arrowhead bow, a narrow waist, and swept wings that carry engine pods."""

from ftsheet.sheet.pictures import machinery
from ftsheet.sheet.pictures.deck import Deck
from ftsheet.sheet.pictures.features import Features
from ftsheet.sheet.pictures.shapes import Profile, Shape, between, line, pair, section, spread, symmetrical
from ftsheet.sheet.pictures.sketch import Sketch, Tone


def draw(sketch: Sketch, ship: Features) -> None:
    """Draw a whole ship."""
    length = ship.length
    half = length * (0.085 + 0.035 * ship.bulk) * ship.vary("beam", 0.92, 1.1)
    head = length * (0.5 - 0.16 * ship.bulk) * ship.vary("head", 0.88, 1.12)
    shoulder = length * (0.72 if ship.bays > 2 else ship.vary("shoulder", 0.58, 0.66))
    waist = half * (0.5 + 0.22 * ship.bulk)
    barb = half * ship.vary("barb", 0.95, 1.25)
    bow = [(0.3 + 0.6 * ship.bulk, 0), (barb * 0.6, head * 0.4), (barb, head * 0.9), (barb, head), (waist, head + 1)]
    middle = [(waist, head + 1), (waist, shoulder - half * 0.6)]
    stern = [(waist, shoulder - half * 0.6), (half, shoulder), (half, length * 0.92), (half * 0.8, length * 0.96)]
    hull = [*bow, *stern]
    deck = Deck(section(hull, 1, length * 0.93, 0.92))

    _draw_wings(sketch, ship, half, shoulder)
    machinery.draw_engine_bank(sketch, ship, length * 0.96, half * 1.55)
    machinery.draw_bow_guns(sketch, ship, bow)
    sketch.add_solid(symmetrical(section(hull, head - 1, shoulder)), tone=Tone.LIGHT)
    machinery.draw_panels(sketch, ship, middle, 0.55, 1)
    machinery.draw_armour(sketch, ship, middle)
    bevel = 0.35 + 0.4 * ship.bulk
    sketch.add_bevelled(symmetrical(bow), symmetrical(stern), bevel=bevel)
    machinery.draw_panels(sketch, ship, section(hull, head * 0.25, head - 0.6), 0.3, 0.78)
    machinery.draw_panels(sketch, ship, section(hull, shoulder, length * 0.92), 0.45, 0.82)
    machinery.draw_stripes(sketch, hull, head * 0.14, 1 + round(ship.bulk * 1.6), slant=half * 0.35)
    _draw_superstructure(sketch, ship, deck, head, waist)
    machinery.draw_screen_domes(sketch, ship, deck, half * 0.62, length * 0.87)
    machinery.draw_spinal_mount(sketch, ship, deck, length * 0.55)
    machinery.draw_hangars(sketch, ship, deck, middle)
    machinery.draw_weapons(sketch, ship, deck, machinery.ANGLED_TURRET)


def _draw_superstructure(sketch: Sketch, ship: Features, deck: Deck, head: float, waist: float) -> None:
    length = ship.length
    ridge: Profile = [(waist * 0.2, head * 0.5), (waist * 0.55, head * 0.95), (waist * 0.55, length * 0.6)]
    ridge = [*ridge, (waist * 0.7, length * 0.68), (waist * 0.7, length * 0.88), (waist * 0.4, length * 0.94)]
    sketch.add_bevelled(symmetrical(ridge), bevel=0.15 + 0.25 * ship.bulk)
    sketch.add_fine(*(line((-waist * 0.4, y), (waist * 0.4, y)) for y in spread(head, length * 0.6, 2.2)))
    machinery.draw_bridge(sketch, deck, length * 0.68, max(1.5, waist * 0.95), length * 0.13)
    machinery.draw_grilles(sketch, [0], length * 0.83, waist * 0.6, length * 0.07)
    deck.reserve(0, length * 0.8, waist * 0.6, length * 0.1)


def _draw_wings(sketch: Sketch, ship: Features, half: float, shoulder: float) -> None:
    length = ship.length
    span = half + length * ship.vary("span", 0.075, 0.115)
    tip = length * ship.vary("sweep", 0.8, 0.87)
    root_fore, tip_fore = (half * 0.6, shoulder - 1), (span, tip)
    root_aft, tip_aft = (half * 0.6, length * 0.88), (span, length * 0.96)
    sketch.add_bevelled(*pair(Shape([root_fore, tip_fore, tip_aft, root_aft])), bevel=0.3, tone=Tone.LIGHT)

    def chord(share: float) -> tuple[tuple[float, float], tuple[float, float]]:
        return between(root_fore, tip_fore, share), between(root_aft, tip_aft, share)

    sketch.add_tint(*pair(Shape([*chord(0.62), *reversed(chord(0.74))])), tone=Tone.MARKING)
    sketch.add_fine(*pair(line(*chord(0.45)), line(between(*chord(0), 0.75), between(*chord(1), 0.7))))
    radius = (0.3 + 0.06 * ship.thrust) * (0.85 + 1.3 * ship.bulk)
    nose, tail = tip - length * (0.06 + 0.018 * ship.thrust), length * 0.985
    machinery.draw_nozzles(sketch, ship, [span, -span], tail, radius * 1.7)
    pod = [(0.08, nose), (radius * 0.7, nose + radius * 2.5), (radius, nose + radius * 5), (radius, tail - 1)]
    machinery.draw_tube(sketch, [*pod, (radius * 0.8, tail)], span, -span)
    if radius > 0.8:
        machinery.draw_grilles(sketch, [span, -span], tail - 3.4, radius, 2)
