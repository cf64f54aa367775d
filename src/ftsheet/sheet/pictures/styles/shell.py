"""Ships grown as a carapace: a domed head shield, overlapping plates, horns, and weapons in blisters."""

import math

from ftsheet.sheet.pictures.deck import Deck, Site
from ftsheet.sheet.pictures.features import Features, MountKind
from ftsheet.sheet.pictures.shapes import Shape, between, curve, oval, pair, spread, symmetrical, taper
from ftsheet.sheet.pictures.sketch import Sketch, Tone


def draw(sketch: Sketch, ship: Features) -> None:
    """Draw a whole ship."""
    length = ship.length * 0.92
    half = length * (0.19 + 0.02 * ship.bulk) * ship.vary("beam", 0.88, 1.12)
    head = length * (0.5 - 0.16 * ship.bulk) * ship.vary("head", 0.88, 1.12)
    deck = Deck(
        [
            (half * 0.2, 1),
            (half * 0.66, head * 0.45),
            (half * 0.8, head),
            (half * 0.6, length * 0.65),
            (half * 0.3, length * 0.85),
        ]
    )

    _draw_tail(sketch, ship, half, length)
    _draw_horns(sketch, ship, half, head)
    stations = spread(length * 0.8, head * 0.82, ship.vary("plates", 2.7, 3.8) * (0.5 + 0.5 * ship.bulk))
    pitch = stations[0] - stations[1]
    for index, y in enumerate(stations):
        fullness = math.sin(math.pi * (0.15 + ship.vary("waist", 0.34, 0.48) * index / (len(stations) - 1)))
        _draw_plate(sketch, ship, y, pitch, half * 0.92 * fullness)
    if not ship.is_carrier and ship.vary("cases") > 0.5:
        _draw_wing_cases(sketch, ship, half, head, length)
    _draw_head_shield(sketch, ship, half, head)
    for index in range(ship.bays):
        y = head * 1.15 + index // 2 * min(4.2, length * 0.36 / (1 + ship.bays // 2) * 1.3)
        _draw_bay(sketch, deck, half * (0.66 - 0.05 * (index // 2)) * (-1) ** index, y)
    for site in deck.place_mounts(ship.mounts):
        _draw_blister(sketch, site)


def _draw_plate(sketch: Sketch, ship: Features, y: float, pitch: float, half: float) -> None:
    """Draw one segment of the body, with a point that trails at each side and a boss in the middle."""
    point = (half * 1.04, y + pitch * ship.vary("points", 1.5, 2.3))
    edge = [(0, y - pitch * 0.5), (half * 0.7, y - pitch * 0.25), (half, y + pitch * 0.55), point, point]
    edge += [(half * 0.72, y + pitch * 1.1), (half * 0.35, y + pitch * 1.05), (0, y + pitch * 1.2)]
    sketch.add_rounded(symmetrical(edge, smooth=True), depth=pitch * 0.3, tone=Tone.LIGHT)
    groove = curve((half * 0.3, y + pitch * 0.55), (half * 0.7, y + pitch * 0.62), (half * 0.95, y + pitch * 1.15))
    sketch.add_fine(*pair(groove))
    boss = [(0, y - pitch * 0.3), (half * 0.27, y + pitch * 0.3), (half * 0.2, y + pitch), (0, y + pitch * 1.45)]
    sketch.add_rounded(symmetrical([*boss, boss[-1]], smooth=True), depth=half * 0.08)


def _draw_wing_cases(sketch: Sketch, ship: Features, half: float, head: float, length: float) -> None:
    """Draw a pair of long, fluted shells over the plates, parted towards the stern."""
    top, reach = head * 0.7, length * ship.vary("case length", 0.8, 0.95) - head * 0.7
    tip = (half * ship.vary("parting", 0.55, 1.15), top + reach)
    outside = [(half * 0.85, top), (half * 1.16, top + reach * 0.45), tip]
    inside = [(half * 0.05, top), (half * 0.2, top + reach * 0.5), tip]
    sketch.add_rounded(*pair(Shape([*outside, *reversed(inside)], smooth=True)), depth=half * 0.16)
    for share in spread(0, 1, 0.3 - 0.14 * ship.bulk)[1:-1]:
        flute = [between(near, far, share) for near, far in zip(inside, outside, strict=True)]
        sketch.add_fine(*pair(curve(*flute)))


def _draw_head_shield(sketch: Sketch, ship: Features, half: float, head: float) -> None:
    """Draw the shield at the bow. A better armoured ship has more layers of it."""
    cheek = (half * ship.vary("cheek", 0.9, 1.4), head * ship.vary("cheek length", 1.15, 1.5))
    edge = [(0, 0), (half * ship.vary("brow", 0.3, 0.68), head * 0.17), (half * 0.95, head * 0.62), cheek, cheek]
    shield = symmetrical([*edge, (half * 0.72, head * 0.98), (half * 0.35, head * 0.94), (0, head * 1.04)], smooth=True)
    sketch.add_rounded(shield, depth=half * 0.13, tone=Tone.LIGHT)
    sketch.add_tint(shield.moved(0, head * 0.05, scale=0.86), tone=Tone.MARKING)
    layers = 1 + round(ship.bulk * (0.8 + ship.armour))
    for layer in range(layers):
        scale = 0.8 - 0.21 * layer
        sketch.add_rounded(shield.moved(0, head * (1 - scale) * 0.58, scale=scale), depth=half * 0.1)
    crest = [(0, head * 0.05), (half * 0.1, head * 0.55), (0, head * 1.12)]
    sketch.add_rounded(symmetrical([crest[0], *crest, crest[-1]], smooth=True), depth=half * 0.07)


def _draw_horns(sketch: Sketch, ship: Features, half: float, head: float) -> None:
    """Draw mandibles at the bow, as long as the heaviest launcher is large."""
    launchers = ship.mounts_of(MountKind.LAUNCHER)
    if not launchers:
        return
    reach, x = 1.6 + 0.9 * launchers[0].size, half * ship.vary("horns", 0.3, 0.5)
    spine = [(x, head * 0.4), (x * 1.2, head * 0.08), (x * 1.05, -reach * 0.5), (x * 0.45, -reach)]
    sketch.add_rounded(*pair(taper(spine, [half * 0.16, half * 0.14, half * 0.08])), depth=half * 0.07)


def _draw_tail(sketch: Sketch, ship: Features, half: float, length: float) -> None:
    """Draw a fan of spines round the drive. More thrust makes them longer."""
    reach = length * (0.13 + 0.022 * ship.thrust)
    blade = symmetrical([(0, 0), (0.11, 0.4), (0.09, 0.68), (0, 1), (0, 1)], smooth=True)
    for step in reversed(range(2 + round(ship.bulk))):
        spine = blade.moved(
            half * 0.1 * step, length * 0.83, -step * ship.vary("fan", 14, 24), reach * (1.15 - 0.15 * step)
        )
        sketch.add_rounded(*pair(spine), depth=reach * 0.07, tone=Tone.LIGHT if step % 2 else Tone.WHITE)


def _draw_bay(sketch: Sketch, deck: Deck, x: float, y: float) -> None:
    sketch.add_rounded(oval(x, y, 2.2, 1.6), depth=0.5)
    mouth = Shape([(-1.6, 0), (-1.6, 0), (0, -0.6), (1.6, 0), (1.6, 0), (0, 0.6)], smooth=True)
    sketch.add_part(mouth.moved(x, y), tone=Tone.DEEP)
    deck.reserve(x, y - 1.6, 4.4, 3.2)


def _draw_blister(sketch: Sketch, site: Site) -> None:
    """Draw a weapon as a pointed blister with a slit in it. A launcher's is larger."""
    is_launcher = site.mount.kind is MountKind.LAUNCHER
    place = (site.x, site.y, site.bearing, site.radius * (1.15 if is_launcher else 0.95))
    blister = symmetrical([(0, -1.7), (0, -1.7), (0.68, -0.55), (0.78, 0.35), (0, 1.05)], smooth=True)
    slit = symmetrical([(0, -1), (0, -1), (0.42 if is_launcher else 0.26, -0.1), (0, 0.6), (0, 0.6)], smooth=True)
    sketch.add_rounded(blister.moved(*place), depth=site.radius * 0.3, tone=Tone.LIGHT)
    sketch.add_tint(slit.moved(*place), tone=Tone.MARKING if is_launcher else Tone.DARK)
