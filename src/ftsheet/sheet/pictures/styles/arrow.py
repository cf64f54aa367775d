"""Ships with an arrowhead bow, a narrow waist, and swept wings that carry engine pods."""

from ftsheet.sheet.pictures import machinery, weapons
from ftsheet.sheet.pictures.deck import Deck
from ftsheet.sheet.pictures.features import Features
from ftsheet.sheet.pictures.shapes import Profile, Shape, between, line, pair, rectangle, section, symmetrical
from ftsheet.sheet.pictures.sketch import Sketch, Tone


def draw(sketch: Sketch, ship: Features) -> None:
    """Draw a whole ship. The smallest are darts, with no waist."""
    if ship.mass < 16:
        _draw_dart(sketch, ship)
        return
    length = ship.length
    half = length * (0.08 + 0.035 * ship.bulk) * ship.vary("beam", 0.9, 1.12)
    head = length * (0.52 - 0.18 * ship.bulk) * ship.vary("head", 0.8, 1.15)
    shoulder = length * ship.vary("shoulder", 0.62, 0.7)
    waist, barb = half * (0.5 + 0.22 * ship.bulk), half * ship.vary("barb", 0.95, 1.5)
    nose = 0.2 + 0.6 * ship.bulk
    if ship.is_carrier:
        head, shoulder, nose = length * 0.25, length * 0.72, half * 0.5
    bow = [(nose, 0), ((barb + nose) * 0.55, head * 0.42), (barb, head * 0.9), (barb, head), (waist, head + 1)]
    middle = [(waist, head + 1), (waist, shoulder - half * 0.6)]
    stern = [middle[-1], (half, shoulder), (half, length * 0.92), (half * 0.8, length * 0.96)]
    hull = [*bow, *stern]
    deck = Deck(section(hull, head * 0.15, length * 0.93, 0.92))

    _draw_wings(sketch, ship, half, shoulder)
    if ship.mass >= 100 and not ship.is_carrier:
        tip = (barb + length * ship.vary("fins", 0.04, 0.07), head * 1.12)
        fin = Shape([(barb * 0.5, head * 0.42), (tip[0], head * 0.92), tip, (barb * 0.5, head * 0.9)])
        sketch.add_bevelled(*pair(fin), bevel=0.3, tone=Tone.LIGHT)
    machinery.draw_engine_bank(sketch, ship, length * 0.96, half * 1.55)
    weapons.draw_bow_guns(sketch, ship, bow)
    sketch.add_solid(symmetrical(section(hull, head - 1, shoulder)), tone=Tone.LIGHT)
    machinery.draw_panels(sketch, ship, middle, 0.55, 1)
    machinery.draw_armour(sketch, ship, middle)
    sketch.add_bevelled(symmetrical(bow), symmetrical(stern), bevel=0.3 + 0.4 * ship.bulk)
    machinery.draw_panels(sketch, ship, section(hull, head * 0.4, head - 0.7), 0.3, 0.78)
    machinery.draw_panels(sketch, ship, section(hull, shoulder, length * 0.92), 0.45, 0.84)
    machinery.draw_stripes(sketch, hull, head * 0.17, 1 + round(ship.bulk * 1.6), slant=half * 0.35)
    _draw_superstructure(sketch, ship, deck, head, waist)
    machinery.draw_screen_domes(sketch, ship, deck, half * 0.66, length * 0.87)
    weapons.draw_spinal_mount(sketch, ship, deck, length * 0.55)
    machinery.draw_hangars(sketch, ship, deck, middle)
    weapons.draw_weapons(sketch, ship, deck, weapons.ANGLED_TURRET)


def _draw_dart(sketch: Sketch, ship: Features) -> None:
    length = ship.length
    half = length * ship.vary("beam", 0.09, 0.11)
    hull = [(0.15, 0), (half * 0.6, length * 0.35), (half, length * 0.72), (half * 0.65, length * 0.94)]
    deck = Deck(section(hull, length * 0.3, length * 0.9))
    _draw_wings(sketch, ship, half * 0.8, length * 0.58)
    machinery.draw_engine_bank(sketch, ship, length * 0.94, half * 1.2)
    weapons.draw_bow_guns(sketch, ship, hull)
    sketch.add_bevelled(symmetrical(hull), bevel=0.3)
    machinery.draw_panels(sketch, ship, section(hull, length * 0.3, length * 0.9), 0, 0.72)
    machinery.draw_stripes(sketch, hull, length * 0.17, 1, slant=0.6)
    machinery.draw_bridge(sketch, deck, length * 0.7, half * 0.9, length * 0.16)
    weapons.draw_weapons(sketch, ship, deck, weapons.ANGLED_TURRET)


def _draw_superstructure(sketch: Sketch, ship: Features, deck: Deck, head: float, waist: float) -> None:
    length = ship.length
    ridge: Profile = [(waist * 0.2, head * 0.5), (waist * 0.55, head * 0.95), (waist * 0.55, length * 0.6)]
    ridge = [*ridge, (waist * 0.7, length * 0.68), (waist * 0.7, length * 0.88), (waist * 0.4, length * 0.94)]
    sketch.add_raised(symmetrical(ridge), bevel=0.15 + 0.25 * ship.bulk)
    if ship.is_carrier:
        machinery.draw_flight_deck(sketch, deck, -1, length * 0.64, waist * 1.05)
    else:
        machinery.draw_trench(sketch, head * 0.85, length * 0.66, waist * 0.4)
    machinery.draw_bridge(sketch, deck, length * 0.68, max(1.5, waist * 0.95), length * 0.13)
    machinery.draw_grilles(sketch, [0], length * 0.83, waist * 0.6, length * 0.07)
    deck.reserve(0, length * 0.8, waist * 0.6, length * 0.1)


def _draw_wings(sketch: Sketch, ship: Features, half: float, shoulder: float) -> None:
    length = ship.length
    span = half + length * ship.vary("span", 0.075, 0.115)
    tip = length * ship.vary("sweep", 0.8, 0.87)
    has_pods = ship.mass >= 130 or (ship.mass >= 16 and ship.vary("pods") > 0.5)
    trail = 0.96
    if not has_pods:
        span, tip, trail = span * 1.1, tip + length * 0.09, tip / length + 0.17
    root_fore, tip_fore = (half * 0.6, shoulder - 1), (span, tip)
    root_aft, tip_aft = (half * 0.6, length * 0.88), (span, length * trail)
    sketch.add_bevelled(*pair(Shape([root_fore, tip_fore, tip_aft, root_aft])), bevel=0.3, tone=Tone.LIGHT)

    def chord(share: float) -> tuple[tuple[float, float], tuple[float, float]]:
        return between(root_fore, tip_fore, share), between(root_aft, tip_aft, share)

    sketch.add_tint(*pair(Shape([*chord(0.62), *reversed(chord(0.74))])), tone=Tone.MARKING)
    sketch.add_fine(*pair(line(*chord(0.45)), line(between(*chord(0), 0.75), between(*chord(1), 0.7))))
    if has_pods:
        _draw_engine_pods(sketch, ship, span, tip)
    else:
        sketch.add_thin(*pair(rectangle(span - 0.1, tip - length * 0.1, 0.12, length * 0.1)))


def _draw_engine_pods(sketch: Sketch, ship: Features, span: float, tip: float) -> None:
    length = ship.length
    radius = (0.3 + 0.06 * ship.thrust) * (0.85 + 1.3 * ship.bulk)
    nose, tail = tip - length * (0.06 + 0.018 * ship.thrust), length * 0.985
    machinery.draw_nozzles(sketch, ship, [span, -span], tail, radius * 1.7)
    pod = [(0.08, nose), (radius * 0.7, nose + radius * 2.5), (radius, nose + radius * 5), (radius, tail - 1)]
    machinery.draw_tube(sketch, [*pod, (radius * 0.8, tail)], span, -span)
    if radius > 0.8:
        machinery.draw_grilles(sketch, [span, -span], tail - 3.4, radius, 2)
