"""Ships made of spheres, drums and clustered tanks, with radiators standing out at the stern."""

from itertools import pairwise

from ftsheet.sheet.pictures import machinery, weapons
from ftsheet.sheet.pictures.deck import Deck
from ftsheet.sheet.pictures.features import Features
from ftsheet.sheet.pictures.shapes import Shape, between, line, oval, pair, rectangle, spread
from ftsheet.sheet.pictures.sketch import Detail, Sketch, Tone


def draw(sketch: Sketch, ship: Features) -> None:
    """Draw a whole ship."""
    length = ship.length * 0.95
    radius = length * (0.08 + 0.018 * ship.bulk) * ship.vary("beam", 0.93, 1.1)
    globe = radius * ship.vary("globe", 1.05, 1.35)
    neck, reactor = globe * 2 + 0.6, length * (0.78 if ship.bays > 2 else 0.72)
    deck = Deck([(globe * 0.4, 0.5), (globe, globe * 0.7), (globe, globe * 1.4), (radius, neck), (radius, reactor)])

    _draw_radiators(sketch, ship, radius, reactor, length)
    weapons.draw_bow_guns(sketch, ship, [(globe * 0.3, 0), (globe, globe)])
    machinery.draw_tube(sketch, [(radius * 0.5, y) for y in spread(globe, length - 1, 0.5)], 0, tone=Tone.MID)
    if ship.mass >= 20 and not ship.is_carrier:
        _draw_tanks(sketch, ship, radius, neck, reactor)
    _draw_drums(sketch, ship, radius, neck, reactor)
    _draw_reactor(sketch, ship, radius, reactor + 0.3, length)
    if ship.mass < 110 and ship.vary("bow") > 0.55:
        _draw_capsule(sketch, deck, globe)
    else:
        _draw_globe(sketch, ship, deck, globe)
    if ship.is_carrier:
        machinery.draw_flight_deck(sketch, deck, neck + 1, reactor - 1, radius * 0.9)
    machinery.draw_screen_domes(sketch, ship, deck, radius * 0.6, reactor - 1.6)
    weapons.draw_spinal_mount(sketch, ship, deck, length * 0.55)
    machinery.draw_hangars(
        sketch, ship, deck, [(radius + 0.5, neck + 1), (radius + 0.5, reactor - 1)], machinery.TAPERED_HANGAR
    )
    weapons.draw_weapons(sketch, ship, deck, weapons.ROUND_TURRET)


def _draw_capsule(sketch: Sketch, deck: Deck, globe: float) -> None:
    """Draw a blunt cone at the bow, in place of the sphere."""
    sketch.add_thin(rectangle(0, -globe * 1.2, 0.1, globe))
    shares = [(0.2, -0.6), (0.2, -0.3), (0.42, -0.1), (0.72, 0.6), (1.05, 1.45), (1.05, 1.75), (0.7, 2)]
    cone = [(globe * across, globe * along) for across, along in shares]
    machinery.draw_tube(sketch, cone, 0)
    sketch.add_tint(rectangle(0, globe * 1.5, globe * 2, globe * 0.2), tone=Tone.MARKING)
    sketch.add_tint(
        *(rectangle(globe * x, globe * 0.2, globe * 0.2, globe * 0.2) for x in (-0.28, 0, 0.28)), tone=Tone.DARK
    )
    deck.reserve(0, 0, globe * 2, globe * 0.5)


def _draw_globe(sketch: Sketch, ship: Features, deck: Deck, globe: float) -> None:
    """Draw the sphere at the bow, which holds the bridge."""
    sketch.add_thin(rectangle(-globe * 0.3, -globe * 0.6, 0.1, globe), rectangle(globe * 0.3, -globe * 0.3, 0.1, globe))
    if ship.mass >= 110:
        # On the largest ships the sphere sits in a broad collar.
        shares = [(1.2, 0.95), (1.55, 1.25), (1.55, 1.45), (1.55, 1.75), (0.8, 2.2)]
        machinery.draw_tube(sketch, [(globe * across, globe * along) for across, along in shares], 0)
        ports = [rectangle(x, globe * 1.53, 0.3, globe * 0.14) for x in spread(globe * 0.9, globe * 1.4, 0.6)]
        sketch.add_tint(*pair(*ports), tone=Tone.DARK, detail=Detail.CARD)
    sketch.add_rounded(oval(0, globe, globe, globe), depth=globe * 0.3)
    spokes = [line((0, -0.72), (0, -1)).moved(0, globe, bearing, globe) for bearing in range(15, 360, 30)]
    sketch.add_fine(oval(0, globe, globe * 0.72), *spokes)
    windows = [rectangle(0, -0.92, 0.3, 0.13).moved(0, globe, bearing, globe) for bearing in (-30, 0, 30)]
    sketch.add_tint(*windows, tone=Tone.DARK)
    if ship.mass >= 40:
        sketch.add_part(oval(0, globe, globe * 0.45), tone=Tone.MARKING)
        sketch.add_rounded(oval(0, globe, globe * 0.3), depth=globe * 0.12)
        deck.reserve(0, 0, globe * 0.8, globe * 1.45)


def _draw_drums(sketch: Sketch, ship: Features, radius: float, top: float, bottom: float) -> None:
    for index, (fore, aft) in enumerate(pairwise(spread(top, bottom, ship.vary("drums", 6.5, 11)))):
        half, aft = radius * (0.88 if index % 2 else 1), aft - 0.6
        side = [(half, fore + 0.8), (half, aft - 0.6)]
        machinery.draw_armour(sketch, ship, side)
        machinery.draw_tube(sketch, [(half * 0.7, fore), *side, (half * 0.75, aft)], 0)
        machinery.draw_panels(sketch, ship, [(half, fore + 1.5), (half, aft - 0.6)], 0.45, 0.85)
        sketch.add_fine(
            rectangle(0, fore + 0.8, half * 2, 0.6), tone=Tone.DEEP if index else Tone.MARKING, detail=Detail.COUNTER
        )
    pipe = [(radius * 0.16, y) for y in spread(top + 0.4, bottom, 2.4)]
    machinery.draw_tube(sketch, pipe, 0)


def _draw_tanks(sketch: Sketch, ship: Features, radius: float, neck: float, reactor: float) -> None:
    size = radius * ship.vary("tank size", 0.42, 0.52)
    x, top = radius + size * 0.7, neck + (reactor - neck) * (0.55 - 0.42 * ship.bulk)
    if ship.vary("tanks") > 0.5:
        sketch.add_solid(*pair(rectangle(x, top + size, 0.5, reactor - top - size * 2)), tone=Tone.DEEP)
        for y in spread(top + size, reactor - size - 0.5, size * 2.2):
            sketch.add_rounded(*pair(oval(x, y, size, size)), depth=size * 0.4)
            sketch.add_fine(*pair(oval(x + size * 0.1, y, size * 0.3)), tone=Tone.LIGHT)
        return
    for fore, aft in pairwise(spread(top, reactor - 0.3, 11)):
        cap = [(size * 0.3, 0.2), (size * 0.75, size * 0.45), (size, size * 1.2), (size, size * 1.2 + 0.4)]
        tank = [*((half, fore + y) for half, y in cap), *((half, aft - y) for half, y in reversed(cap))]
        machinery.draw_tube(sketch, tank, x, -x)


def _draw_reactor(sketch: Sketch, ship: Features, radius: float, top: float, stern: float) -> None:
    span, flare = stern - top, radius * 1.25
    machinery.draw_engine_bank(sketch, ship, stern, flare * 2.1)
    waist = [(radius * 0.6, top), (radius * 0.85, top + span * 0.15), (radius * 0.85, top + span * 0.55)]
    machinery.draw_tube(sketch, [*waist, (flare, top + span * 0.8), (flare, stern - 0.4), (flare * 0.9, stern)], 0)
    machinery.draw_grilles(sketch, [-radius * 0.4, radius * 0.4], top + span * 0.22, radius * 0.45, span * 0.26)
    ribs = [
        line((radius * 0.85 * share, top + span * 0.55), (flare * share, top + span * 0.8)) for share in (0, 0.4, 0.75)
    ]
    sketch.add_fine(*pair(*ribs))


def _draw_radiators(sketch: Sketch, ship: Features, radius: float, top: float, stern: float) -> None:
    count = 1 + round(ship.bulk * ship.vary("radiators", 1.2, 2.4))
    pitch, reach = (stern - top) * 0.62 / count, radius + ship.length * ship.vary("span", 0.1, 0.14)
    sweep = ship.vary("sweep", 0, 0.35) * reach
    for index in range(count):
        fore = top + 1 + index * pitch
        front, back = (
            ((0, fore), (reach, fore + sweep)),
            ((0, fore + pitch - 0.45), (reach, fore + sweep + pitch - 0.45)),
        )
        sketch.add_solid(*pair(Shape([*front, *reversed(back)])), tone=Tone.LIGHT)
        slats = [line(between(*front, share), between(*back, share)) for share in spread(0.3, 0.9, 0.55 / reach)]
        sketch.add_fine(*pair(*slats))
        tip = Shape([between(*front, 0.9), front[1], back[1], between(*back, 0.9)])
        sketch.add_part(*pair(tip), tone=Tone.MARKING)
