"""Sleek ships with a needle nose, whose hull blends into a curved delta wing."""

from ftsheet.drawing.geometry import Point
from ftsheet.sheet.pictures import machinery, weapons
from ftsheet.sheet.pictures.deck import Deck
from ftsheet.sheet.pictures.features import Features
from ftsheet.sheet.pictures.shapes import (
    Profile,
    Shape,
    curve,
    half_width_at,
    line,
    oval,
    pair,
    section,
    spread,
    symmetrical,
)
from ftsheet.sheet.pictures.sketch import Detail, Sketch, Tone


def draw(sketch: Sketch, ship: Features) -> None:
    """Draw a whole ship."""
    length = ship.length * 1.04
    half = length * (0.055 + 0.028 * ship.bulk) * ship.vary("beam", 0.92, 1.1)
    shares = [(0, 0), (0.3, 0.07), (0.62, 0.19), (0.88, 0.35), (1, 0.55), (0.98, 0.75), (0.72, 0.93)]
    body = [(half * across, length * along) for across, along in shares]
    wing = _leading_edge(ship, length, half)
    deck = Deck([(max(half_width_at(body, y), half_width_at(wing, y) * 0.72), y) for y in spread(2, length * 0.86, 2)])

    if ship.mass >= 40 and ship.vary("has canards") > 0.35:
        _draw_canards(sketch, ship)
    weapons.draw_bow_guns(sketch, ship, body)
    machinery.draw_armour(sketch, ship, section(body, length * 0.35, length * 0.6))
    _draw_wing(sketch, ship, wing, length)
    machinery.draw_engine_bank(sketch, ship, length * 0.93, half * 1.4)
    _draw_nacelles(sketch, ship, deck, half, length)
    sketch.add_rounded(symmetrical([body[0], *body, body[-1]], smooth=True), depth=half * 0.4)
    machinery.draw_panels(sketch, ship, section(body, length * 0.22, length * 0.9), 0.5, 0.97)
    sketch.add_tint(symmetrical(section(body, length * 0.08, length * 0.115)), tone=Tone.MARKING)
    _draw_superstructure(sketch, deck, half, length)
    if ship.is_carrier:
        machinery.draw_flight_deck(sketch, deck, length * 0.22, length * 0.62, half * 0.8)
    machinery.draw_screen_domes(sketch, ship, deck, half * 1.15, length * 0.6)
    weapons.draw_spinal_mount(sketch, ship, deck, length * 0.55)
    machinery.draw_hangars(
        sketch, ship, deck, [(half * 0.95, length * 0.3), (half * 0.95, length * 0.64)], machinery.TAPERED_HANGAR
    )
    weapons.draw_weapons(sketch, ship, deck, weapons.TEARDROP_TURRET)


def _leading_edge(ship: Features, length: float, half: float) -> Profile:
    """Return the front edge of the wing, which leaves the hull gently and flares towards the tip."""
    root = length * (0.5 - 0.28 * ship.bulk) * ship.vary("root", 0.8, 1.3)
    tip, span = length * ship.vary("tip", 0.72, 0.95), length * ship.vary("span", 0.19, 0.28)
    flare = ship.vary("flare", 0.7, 3)
    edge = []
    for share in spread(0, 1, 0.125):
        reach = 0.4 * share**0.7 * ship.bulk + (1 - 0.4 * ship.bulk) * share**flare
        edge.append((half * 0.6 + (span - half * 0.6) * reach, root + (tip - root) * share))
    return edge


def _draw_wing(sketch: Sketch, ship: Features, edge: Profile, length: float) -> None:
    span, tip = edge[-1]
    corner, root = (span, tip + length * 0.06), (0.1, length * 0.9)
    trailing: list[Point] = [corner, corner, (span * 0.62, (tip + length * 0.87) / 2), root, root]
    sketch.add_solid(*pair(Shape([edge[0], *edge, edge[-1], *trailing], smooth=True)), tone=Tone.LIGHT)
    inner = [(x * 0.86, y + 0.3) for x, y in edge]
    sketch.add_fine(
        *pair(Shape([edge[0], *edge, edge[-1], inner[-1], *reversed(inner), inner[0]], smooth=True)), tone=Tone.WHITE
    )
    # Where the tip trails far behind the root, the wing is too narrow there for a stripe.
    striped = section(edge, edge[3][1], min(tip - 0.2, length * 0.85 - 0.6))
    stripe = [*((x * 0.8, y + 0.45) for x, y in striped), *((x * 0.74, y + 0.6) for x, y in reversed(striped))]
    sketch.add_tint(*pair(Shape(stripe)), tone=Tone.MARKING)
    machinery.draw_panels(sketch, ship, section(edge, edge[2][1], min(tip, length * 0.85)), 0.4, 0.66)
    fin = [(0, tip - length * 0.1), (0.22 + 0.3 * ship.bulk, tip + length * 0.02), (0, tip + length * 0.11)]
    sketch.add_solid(*pair(symmetrical([fin[0], *fin, fin[-1]], smooth=True).moved(span, 0)))


def _draw_canards(sketch: Sketch, ship: Features) -> None:
    length = ship.length
    top, reach = length * ship.vary("canards", 0.13, 0.2), length * ship.vary("canard span", 0.115, 0.15)
    tip = (reach, top + length * 0.14)
    canard = [(0, top - 1), (0, top - 1), (reach * 0.62, top + length * 0.06), tip, tip]
    sketch.add_solid(
        *pair(Shape([*canard, (reach * 0.6, tip[1] - 1.2), (0, tip[1] - 1)], smooth=True)), tone=Tone.LIGHT
    )


def _draw_nacelles(sketch: Sketch, ship: Features, deck: Deck, half: float, length: float) -> None:
    radius = half * (0.2 + 0.025 * ship.thrust)
    pairs = 0 if ship.mass < 12 else 1 + int(ship.mass >= 100)
    for index in reversed(range(pairs)):
        x, top = half + radius * (0.7 + 2 * index), length * (0.66 + 0.08 * index)
        tail = length * (0.95 - 0.02 * index)
        machinery.draw_nozzles(sketch, ship, [x, -x], tail, radius * 1.7)
        edge = [(0, top), (radius * 0.8, top + radius * 2), (radius, (top + tail) / 2 + 1), (radius * 0.8, tail)]
        sketch.add_rounded(*pair(symmetrical([*edge, edge[-1]], smooth=True).moved(x, 0)), depth=radius * 0.55)
        rings = [line((x - radius * 0.85, y), (x + radius * 0.85, y)) for y in (top + radius * 3, tail - 1, tail - 1.4)]
        sketch.add_fine(*pair(*rings))
        deck.reserve(x, top, radius * 2, tail - top)


def _draw_superstructure(sketch: Sketch, deck: Deck, half: float, length: float) -> None:
    ridge = [(0, length * 0.2), (half * 0.36, length * 0.34), (half * 0.5, length * 0.66), (0, length * 0.97)]
    sketch.add_rounded(symmetrical([*ridge, ridge[-1]], smooth=True), depth=half * 0.2)
    top = length * 0.64
    sketch.add_rounded(oval(0, top + length * 0.06, half * 0.36, length * 0.06), depth=half * 0.15)
    sketch.add_tint(oval(0, top + length * 0.035, half * 0.22, length * 0.022), tone=Tone.DARK)
    sketch.add_tint(oval(0, top + length * 0.052, half * 0.22, length * 0.022), tone=Tone.WHITE)
    sketch.add_fine(curve((0, top + length * 0.12), (0, length * 0.96)), detail=Detail.CARD)
    deck.reserve(0, top, half * 0.7, length * 0.3)
