"""The parts that built ships have in common: engines, bridges, hangars and plating."""

from itertools import pairwise
from random import Random

from ftsheet.sheet.pictures.deck import Deck
from ftsheet.sheet.pictures.features import Features
from ftsheet.sheet.pictures.shapes import (
    Profile,
    Shape,
    half_width_at,
    line,
    oval,
    pair,
    point_at,
    rectangle,
    regular_polygon,
    section,
    spread,
    symmetrical,
)
from ftsheet.sheet.pictures.sketch import Detail, Sketch, Tone

FIGHTER = symmetrical([(0, -0.85), (0.22, -0.1), (0.75, 0.65), (0, 0.35)])
SQUARE_HANGAR = symmetrical([(0.72, 0), (1, 0.12), (1, 0.88), (0.72, 1)])
TAPERED_HANGAR = symmetrical([(0.4, -0.06), (0.82, 0.12), (1, 0.5), (0.9, 0.85), (0.55, 1.04)])
POINTED_HANGAR = symmetrical([(0, -0.2), (1, 0.35), (0.8, 0.9), (0, 1.08)])


def draw_tube(sketch: Sketch, profile: Profile, *xs: float, tone: Tone = Tone.WHITE) -> None:
    """Draw a body of round section at each `x`, shaded down one side, with a ring at each point of its profile."""
    body = symmetrical(profile)
    shadow = Shape([*profile, *((x * 0.45, y) for x, y in reversed(profile))])
    sketch.solids += [body.moved(x, 0) for x in xs]
    sketch.add_tint(*(body.moved(x, 0) for x in xs), tone=tone)
    sketch.add_tint(*(shadow.moved(x, 0) for x in xs), tone=Tone.MID if tone is Tone.WHITE else Tone.DEEP)
    sketch.add_fine(*(line((x - half, y), (x + half, y)) for half, y in profile[1:-1] for x in xs))
    sketch.add_part(*(body.moved(x, 0) for x in xs), tone=None)


def draw_nozzles(sketch: Sketch, ship: Features, xs: list[float], top: float, width: float) -> None:
    """Draw an engine's bell at each `x`, running aft from `top`. More thrust makes them longer."""
    if not ship.thrust:
        return
    half, length = width / 2, min(width, 2.6) * (0.45 + 0.11 * ship.thrust)
    bell = [(half * 0.62, top - 0.4), (half * 0.62, top + length * 0.2), (half * 0.88, top + length * 0.55)]
    draw_tube(sketch, [*bell, (half, top + length)], *xs, tone=Tone.MID)
    sketch.add_solid(*(rectangle(x, top + length, width, 0.22) for x in xs), tone=Tone.DARK)


def draw_engine_bank(sketch: Sketch, ship: Features, top: float, width: float) -> None:
    """Draw a row of bells across a stern. More thrust and more width make more of them."""
    count = max(1, min(round(width / 2.6 + (ship.thrust - 4) / 4), 6))
    pitch = width / count
    xs = [pitch * (index - (count - 1) / 2) for index in range(count)]
    draw_nozzles(sketch, ship, xs, top, min(pitch * 0.88, 1.4 + ship.thrust * 0.4))


def draw_grilles(sketch: Sketch, xs: list[float], top: float, width: float, length: float) -> None:
    """Draw a slatted vent at each `x`."""
    sketch.add_fine(*(rectangle(x, top, width, length) for x in xs), tone=Tone.MID)
    slats = spread(top, top + length, 0.36)[1:-1]
    sketch.add_fine(*(line((x - width / 2, y), (x + width / 2, y)) for x in xs for y in slats), detail=Detail.PAGE)


def draw_panels(sketch: Sketch, ship: Features, profile: Profile, inner: float, outer: float) -> None:
    """Cover a strip of each side with panels and hatches. `inner` and `outer` are shares of the hull's width."""
    random = Random(f"{ship.name} {profile[0][1]:.1f}")
    widest = max(half for half, _ in profile)
    plain: list[Shape] = []
    tinted: list[Shape] = []
    hatches = []
    for near, far in pairwise(spread(inner, outer, 1.25 / widest)):
        stations = spread(profile[0][1], profile[-1][1], random.uniform(1.9, 2.9))
        stations[1:-1] = [y + random.uniform(-0.6, 0.6) for y in stations[1:-1]]
        for top, bottom in pairwise(stations):
            edge = section(profile, top, bottom)
            panel = Shape([*((x * far, y) for x, y in edge), *((x * near, y) for x, y in reversed(edge))])
            (tinted if random.random() < 0.35 else plain).append(panel)
            room = (edge[0][0] + edge[-1][0]) / 2
            if room * (far - near) > 0.8 and bottom - top > 1.4:
                hatches += _choose_hatches(random, room * (near + far) / 2, (top + bottom) / 2)
    sketch.add_fine(*pair(*plain))
    sketch.add_fine(*pair(*tinted), tone=Tone.LIGHT)
    sketch.add_tint(*pair(*hatches), tone=Tone.DEEP, detail=Detail.PAGE)


def _choose_hatches(random: Random, x: float, y: float) -> list[Shape]:
    """Return a door, a vent, a row of ports, or nothing."""
    kind = random.choice(("door", "vent", "ports", "", ""))
    if kind == "door":
        return [rectangle(x, y - 0.4, 0.36, 0.8)]
    if kind == "vent":
        return [rectangle(x, y + offset, 0.55, 0.13) for offset in (-0.35, -0.07, 0.21)]
    return [rectangle(x, y + offset, 0.2, 0.2) for offset in (-0.5, -0.1, 0.3)] if kind else []


def draw_trench(sketch: Sketch, top: float, bottom: float, width: float) -> None:
    """Draw an open channel down the centre line, with pipes in it and clamps across it."""
    if bottom - top < 2:
        return
    sketch.add_fine(rectangle(0, top, width, bottom - top, width * 0.25), tone=Tone.DEEP)
    sketch.add_tint(
        *pair(rectangle(width * 0.19, top + 0.3, width * 0.18, bottom - top - 0.6)), tone=Tone.WHITE, detail=Detail.PAGE
    )
    sketch.add_fine(
        *(rectangle(0, y, width * 1.25, 0.36) for y in spread(top + 0.9, bottom - 1.3, 2.3)), tone=Tone.WHITE
    )


def draw_flight_deck(sketch: Sketch, deck: Deck, top: float, bottom: float, width: float) -> None:
    """Draw a carrier's runway down the centre line."""
    sketch.add_bevelled(rectangle(0, top, width, bottom - top, 0.5), bevel=0.3, tone=Tone.DEEP)
    dashes = [rectangle(0, y, 0.2, 0.9) for y in spread(top + 3, bottom - 2, 1.7)]
    bars = [rectangle(width * share, top + 0.8, width * 0.08, 1.4) for share in (0.08, 0.24)]
    sketch.add_tint(*dashes, *pair(*bars), tone=Tone.WHITE, detail=Detail.CARD)
    deck.reserve(0, top, width, bottom - top)


def draw_armour(sketch: Sketch, ship: Features, profile: Profile) -> None:
    """Hang a belt of plates outside each edge of a profile. They are thicker on a better armoured ship."""
    if not ship.armour:
        return
    thickness = (0.3 + 0.4 * ship.armour) * (0.7 + 0.6 * ship.bulk)
    plates = []
    for top, bottom in pairwise(spread(profile[0][1], profile[-1][1], 2)):
        (x0, y0), *_, (x1, y1) = section(profile, top + 0.06, bottom - 0.06)
        outside = [(x0 + thickness, y0 + 0.25), (x1 + thickness, y1 - 0.25)]
        plates.append(
            Shape([(x0 - 0.25, y0), (x0 + thickness / 2, y0), *outside, (x1 + thickness / 2, y1), (x1 - 0.25, y1)])
        )
    sketch.add_solid(*pair(*plates), tone=Tone.MID)


def draw_stripes(sketch: Sketch, profile: Profile, top: float, count: int, slant: float = 0) -> None:
    """Paint bands in the fleet's colour across a hull, from `top` aft. With `slant` they are chevrons."""
    for stripe in range(count):
        fore, aft = top + stripe * 0.85, top + stripe * 0.85 + 0.5
        edge = [(half_width_at(profile, y + slant), y + slant) for y in (fore, aft)]
        sketch.add_tint(symmetrical([(0, fore), *edge, (0, aft)]), tone=Tone.MARKING)


def draw_bridge(sketch: Sketch, deck: Deck, top: float, width: float, length: float) -> None:
    """Draw a stepped tower with a row of windows at its front and, if it is large, wings and a dome."""
    half = width / 2
    base = symmetrical([(half * 0.55, 0), (half, half * 0.7), (half, length * 0.85), (half * 0.7, length)])
    if length > 4:
        sketch.add_raised(rectangle(0, top + length * 0.5, width * 1.35, length * 0.2, 0.3), bevel=0.18)
    sketch.add_raised(base.moved(0, top), bevel=min(0.3, half * 0.22))
    windows = [rectangle(half * 0.3 * step, top + 0.45 + abs(step) * 0.1, half * 0.22, 0.42) for step in (-1, 0, 1)]
    sketch.add_tint(*windows, tone=Tone.DARK, detail=Detail.CARD)
    if length > 3.2:
        sketch.add_raised(base.moved(0, top + length * 0.34, scale=0.52), bevel=0.14, tone=Tone.LIGHT)
        sketch.add_tint(rectangle(0, top + length * 0.34 + 0.35, half * 0.56, 0.22), tone=Tone.DARK, detail=Detail.PAGE)
        sketch.add_fine(oval(0, top + length * 0.68, half * 0.24), tone=Tone.WHITE, detail=Detail.PAGE)
    deck.reserve(0, top, width, length)


def draw_hangars(sketch: Sketch, ship: Features, deck: Deck, profile: Profile, hangar: Shape = SQUARE_HANGAR) -> None:
    """Draw a hangar for each bay along the edges of a profile, in pairs. An odd one lies on the centre line.

    `hangar` is the outline of one whose half-width and length are both 1.
    """
    top, bottom = profile[0][1], profile[-1][1]
    rows = ship.bays // 2
    pitch = max(2.5, min(6, (bottom - top) / max(rows, 1)))
    first = (top + bottom - pitch * rows) / 2
    for row in range(rows):
        y = first + row * pitch
        x = max(half_width_at(profile, y + pitch / 2), 1.3) + 0.6
        _draw_hangar(sketch, deck, hangar, [x, -x], y + 0.1, pitch - 0.2)
    if ship.bays % 2:
        _draw_hangar(sketch, deck, hangar, [0], (top + bottom) / 2 - 2.4, 4.8)


def _draw_hangar(sketch: Sketch, deck: Deck, hangar: Shape, xs: list[float], top: float, length: float) -> None:
    outline = Shape([(x * 1.8, y * length) for x, y in hangar.points])
    sketch.add_bevelled(*(outline.moved(x, top) for x in xs), bevel=0.28)
    floors = [outline.moved(x, top + length * 0.16, scale=0.66) for x in xs]
    sketch.add_fine(*floors, tone=Tone.DEEP, detail=Detail.COUNTER)
    fighters = [FIGHTER.moved(x, top + length * 0.58, scale=min(1.1, length / 4.4)) for x in xs]
    sketch.add_fine(*fighters, tone=Tone.WHITE, detail=Detail.COUNTER)
    lights = [rectangle(x, top + length * share, 0.14, length * 0.06) for x in xs for share in (0.2, 0.3)]
    sketch.add_tint(*lights, tone=Tone.WHITE, detail=Detail.PAGE)
    deck.reserve(xs[0], top, 3.6, length)


def draw_screen_domes(sketch: Sketch, ship: Features, deck: Deck, x: float, y: float) -> None:
    """Draw a pair of domes, if the ship has screens or shields."""
    if ship.screens:
        sketch.add_part(*pair(oval(x, y, 0.95)), tone=Tone.MID)
        sketch.add_rounded(*pair(oval(x, y, 0.68)), depth=0.3)
        sketch.add_fine(*pair(regular_polygon(x, y, 0.36, 6)), tone=Tone.MARKING)
        deck.reserve(x, y - 0.95, 1.9, 1.9)


def draw_ring(sketch: Sketch, y: float, inner: float, outer: float, segments: int) -> None:
    """Draw a ring of plates round a point on the centre line. Every fourth bears the fleet's colour."""

    def plate(index: int, near: float, far: float) -> Shape:
        bearings = [360 * (index + step / 4 - 0.5) / segments for step in range(5)]
        outside = [point_at(0, y, far, bearing) for bearing in bearings]
        return Shape([*outside, *(point_at(0, y, near, bearing) for bearing in reversed(bearings))])

    width = outer - inner
    sketch.add_solid(*(plate(index, inner, outer) for index in range(segments)), tone=Tone.MID)
    sketch.add_fine(
        *(plate(index, inner + width * 0.25, outer - width * 0.2) for index in range(segments)),
        tone=Tone.WHITE,
        detail=Detail.COUNTER,
    )
    marked = [index for index in range(segments) if index % 4 == 2]
    sketch.add_tint(*(plate(index, inner + width * 0.42, outer - width * 0.38) for index in marked), tone=Tone.MARKING)


def draw_dome(sketch: Sketch, x: float, y: float, radius: float) -> None:
    """Draw a glazed dome."""
    sketch.add_rounded(oval(x, y, radius, radius), depth=radius * 0.3)
    ribs = [line((0, -0.25), (0, -1)).moved(x, y, bearing, radius) for bearing in range(0, 360, 30)]
    sketch.add_fine(oval(x, y, radius * 0.25), oval(x, y, radius * 0.68), *ribs)
