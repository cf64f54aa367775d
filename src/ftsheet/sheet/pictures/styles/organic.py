"""Living ships: a soft, veined body with rippling fins, stings, and tendrils that trail behind."""

import math
from itertools import pairwise
from random import Random

from ftsheet.sheet.pictures.deck import Deck, Site
from ftsheet.sheet.pictures.features import Features, MountKind
from ftsheet.sheet.pictures.shapes import (
    Profile,
    Shape,
    between,
    curve,
    half_width_at,
    oval,
    pair,
    section,
    spread,
    symmetrical,
    taper,
)
from ftsheet.sheet.pictures.sketch import Detail, Sketch, Tone


def draw(sketch: Sketch, ship: Features) -> None:
    """Draw a whole ship."""
    length = ship.length * 1.05
    half = length * (0.065 + 0.03 * ship.bulk) * ship.vary("beam", 0.9, 1.15)
    chest = ship.vary("chest", 0.24, 0.34)
    shares = [
        (0, 0),
        (0.3, chest * 0.3),
        (0.8, chest * 0.68),
        (1, chest),
        (0.66, 0.48),
        (0.72, 0.58),
        (0.35, 0.69),
        (0, 0.75),
    ]
    body = [(half * across, length * along) for across, along in shares]
    deck = Deck(section(body, length * 0.06, length * 0.68, 1.1))

    _draw_tendrils(sketch, ship, half, length)
    fins = 1 + round(ship.bulk * ship.vary("fins", 1.3, 2.3))
    if ship.vary("has arms") > 0.5:
        _draw_arms(sketch, ship, min(fins, 2))
        fins = 0
    for index in reversed(range(fins)):
        span = length * ship.vary("span", 0.2, 0.26) * (1 - 0.17 * index)
        _draw_fin(sketch, ship, length * (0.12 + 0.17 * index), length * (0.36 - 0.06 * index), span)
    if ship.mounts_of(MountKind.FIXED):
        feeler = [
            (half * 0.5, length * 0.22),
            (half * 0.95, length * 0.11),
            (half * 0.6, length * 0.02),
            (half * 0.75, -length * 0.06),
        ]
        sketch.add_rounded(*pair(taper(feeler, [half * 0.26, half * 0.17, half * 0.09])), depth=half * 0.1)
    sketch.add_rounded(symmetrical([body[0], *body], smooth=True), depth=half * 0.3)
    _draw_ribs(sketch, body, length)
    _draw_organs(sketch, ship, deck, half, length * chest)
    for index in range(ship.bays):
        x, y = half * 0.85 * (-1) ** index, length * 0.45 + index // 2 * 4.6
        sketch.add_rounded(oval(x, y, 1.8, 2.4), depth=0.6, tone=Tone.LIGHT)
        sketch.add_fine(
            *(oval(x + dx, y + dy, 0.5) for dx, dy in ((-0.55, -0.3), (0.5, -0.8), (0.2, 0.7))), tone=Tone.DEEP
        )
        deck.reserve(x, y - 2.4, 3.6, 4.8)
    for site in deck.place_mounts([mount for mount in ship.mounts if mount.kind is not MountKind.FIXED]):
        _draw_node(sketch, site)


def _draw_tendrils(sketch: Sketch, ship: Features, half: float, length: float) -> None:
    random, pairs = Random(ship.name), 1 + round(ship.bulk * 1.6)
    # Unlike the rest of the body, each tendril waves in its own way.
    for lane in sorted(range(-pairs, pairs + 1), key=abs, reverse=True):
        side, phase = lane / pairs, random.uniform(0, math.tau)
        end = length * (1.05 - 0.14 * abs(side) + random.uniform(-0.04, 0.03))
        shares = spread(0, 1, 1 / 7)
        spine = []
        for share in shares:
            wave = math.sin(phase + share * 7.5) * share * length * 0.022
            spine.append((side * half * (0.4 + 1.25 * share) + wave, length * 0.58 + (end - length * 0.58) * share))
        widths = [half * (0.3 - 0.04 * pairs) * (1.05 - share) for share in shares]
        sketch.add_solid(taper(spine, widths), tone=Tone.MID if lane % 2 else Tone.WHITE)


def _draw_arms(sketch: Sketch, ship: Features, pairs: int) -> None:
    """Draw long, curling arms that are webbed near the body, in place of fins."""
    length, span = ship.length, ship.length * ship.vary("span", 0.27, 0.33)
    for index in reversed(range(pairs)):
        top, reach = length * (0.2 + 0.56 * index / pairs), span * (1 - 0.85 * index / pairs)
        fall = length * ship.vary("arm length", 0.38, 0.48) * (1 - 0.3 * index / pairs)
        shares = [(0, 0), (0.48, 0.1), (0.8, 0.32), (0.84, 0.58), (0.86, 0.8), (1.04, 0.98)]
        spine = [(reach * across, top + fall * along) for across, along in shares]
        hollow, root = (reach * 0.5, top + fall * 0.43), (0.0, top + fall * 0.6)
        sketch.add_solid(*pair(Shape([*spine[:4], spine[3], hollow, root], smooth=True)), tone=Tone.LIGHT)
        veins = [
            curve(between(spine[0], root, share), between(spine[1], hollow, share), between(spine[2], spine[3], share))
            for share in (0.4, 0.7)
        ]
        sketch.add_fine(*pair(*veins))
        arm = taper(spine, [reach * width for width in (0.2, 0.14, 0.09, 0.055, 0.03)])
        sketch.add_rounded(*pair(arm), depth=reach * 0.05)
        spots = [
            oval(*between(spine[1], spine[2], share), reach * (0.05 - 0.02 * share)) for share in (0, 0.35, 0.7, 1)
        ]
        sketch.add_tint(*pair(*spots), tone=Tone.MARKING)


def _draw_fin(sketch: Sketch, ship: Features, top: float, chord: float, span: float) -> None:
    """Draw a pair of membranes, each stretched on veins behind a curved front edge."""
    tip = (span * ship.vary("curl", 0.82, 1.02), top + chord * ship.vary("sweep", 1.0, 1.3))
    front = [(0.0, top), (span * 0.5, top + chord * 0.22), (span * 0.92, top + chord * 0.62), tip]
    root, base = (0.0, top + chord * 0.95), (0.0, top + chord * 0.25)
    ends = [between(tip, root, share) for share in spread(0, 1, 0.34 - 0.14 * ship.bulk)]
    ends = [(x, y - chord * 0.5 * (x / tip[0]) * (1 - x / tip[0])) for x, y in ends]
    edge = [*front, tip]
    for start, end in pairwise(ends):
        x, y = between(start, end, 0.5)
        edge += [(x, y - chord * 0.07), end, end]
    sketch.add_solid(*pair(Shape(edge, smooth=True)), tone=Tone.LIGHT)
    sketch.add_fine(*pair(*(curve(base, (x * 0.78, (base[1] + y) / 2 - chord * 0.04), (x, y)) for x, y in ends[1:-1])))
    spots = [
        oval(span * (0.5 + 0.11 * step), top + chord * (0.35 + 0.115 * step), span * (0.036 - 0.007 * step))
        for step in range(3)
    ]
    sketch.add_tint(*pair(*spots), tone=Tone.MARKING)
    sketch.add_solid(
        *pair(taper([*front[:3], (tip[0], tip[1] + chord * 0.12)], [span * 0.08, span * 0.06, span * 0.035]))
    )


def _draw_ribs(sketch: Sketch, body: Profile, length: float) -> None:
    ribs = []
    for y in spread(length * 0.1, length * 0.66, 1.3):
        x = half_width_at(body, y + 1) * 0.95
        ribs.append(curve((0, y), (x * 0.6, y + 0.2), (x, y + 1)))
    sketch.add_fine(*pair(*ribs))


def _draw_organs(sketch: Sketch, ship: Features, deck: Deck, half: float, chest: float) -> None:
    """Draw the glowing core, and the beads of the spine behind it."""
    for y in spread(ship.length * 0.72, chest + half, 1.3):
        sketch.add_part(oval(0, y, half * 0.2 * (1.3 - y / ship.length), 0.85), detail=Detail.CARD)
    sketch.add_part(oval(0, chest, half * 0.5, half * 1.05), tone=Tone.MID)
    sketch.add_part(oval(0, chest, half * 0.33, half * 0.78), tone=Tone.MARKING)
    sketch.add_tint(oval(-half * 0.09, chest - half * 0.25, half * 0.09, half * 0.26), tone=Tone.WHITE)
    deck.reserve(0, chest - half, half * 0.7, half * 2)


def _draw_node(sketch: Sketch, site: Site) -> None:
    if site.mount.kind is MountKind.DEFENCE:
        sketch.add_part(oval(site.x, site.y, site.radius * 0.8), tone=Tone.DEEP, detail=Detail.CARD)
        return
    place = (site.x, site.y, site.bearing, site.radius)
    sting = symmetrical([(0, -2.7), (0, -2.7), (0.22, -1.2), (0.72, 0), (0, 0.85)], smooth=True)
    sketch.add_rounded(sting.moved(*place), depth=site.radius * 0.25)
    sketch.add_tint(oval(0, 0, 0.3, 0.42).moved(*place), tone=Tone.DARK)
