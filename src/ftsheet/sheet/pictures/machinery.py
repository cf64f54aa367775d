"""The parts that built ships have in common: engines, bridges, hangars, plating and weapons."""

from itertools import pairwise
from random import Random

from ftsheet.sheet.pictures.deck import Deck, Site
from ftsheet.sheet.pictures.features import Features, MountKind
from ftsheet.sheet.pictures.shapes import (
    Profile,
    Shape,
    half_width_at,
    line,
    oval,
    pair,
    rectangle,
    section,
    spread,
    symmetrical,
)
from ftsheet.sheet.pictures.sketch import Detail, Sketch, Tone

ANGLED_TURRET = symmetrical([(0.5, -0.85), (0.85, -0.1), (0.85, 0.55), (0.5, 1)])
SQUARE_TURRET = rectangle(0, -0.8, 1.75, 1.8, chamfer=0.25)
ROUND_TURRET = oval(0, 0, 0.82)
TEARDROP_TURRET = symmetrical([(0, -0.85), (0.72, -0.3), (0.55, 0.6), (0, 1.25)], smooth=True)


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
    random = Random(f"{ship.name} {profile[0][1]:.1f} {inner}")
    stations = spread(profile[0][1], profile[-1][1], 2.1)
    stations[1:-1] = [y + random.uniform(-0.55, 0.55) for y in stations[1:-1]]
    plain: list[Shape] = []
    tinted: list[Shape] = []
    hatches = []
    for top, bottom in pairwise(stations):
        panel = Shape([*section(profile, top, bottom, outer), *reversed(section(profile, top, bottom, inner))])
        (tinted if random.random() < 0.35 else plain).append(panel)
        room = min(half_width_at(profile, top), half_width_at(profile, bottom))
        if room * (outer - inner) > 0.9 and random.random() < 0.6:
            x, y = room * (inner + outer) / 2, (top + bottom) / 2
            if random.random() < 0.5:
                hatches.append(rectangle(x, y - 0.4, 0.42, 0.8))
            else:
                hatches += [rectangle(x, y + offset, 0.6, 0.16) for offset in (-0.4, -0.08, 0.24)]
    sketch.add_fine(*pair(*plain))
    sketch.add_fine(*pair(*tinted), tone=Tone.LIGHT)
    sketch.add_fine(*pair(*hatches), tone=Tone.MID, detail=Detail.PAGE)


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
    """Draw a stepped tower with a band of windows at its front."""
    half = width / 2
    base = [(half * 0.5, top), (half, top + half * 0.8), (half, top + length * 0.85), (half * 0.7, top + length)]
    sketch.add_bevelled(symmetrical(base), bevel=min(0.35, half * 0.25))
    front = top + half * 0.55
    windows = [(0, front), (half * 0.3, front), (half * 0.58, front + half * 0.45), (half * 0.58, front + half * 0.85)]
    sketch.add_tint(
        symmetrical([*windows, (half * 0.2, front + half * 0.33), (0, front + half * 0.33)]), tone=Tone.DARK
    )
    if length > 3.5:
        sketch.add_part(oval(0, top + length * 0.62, half * 0.42), tone=Tone.LIGHT, detail=Detail.CARD)
        sketch.add_fine(oval(0, top + length * 0.62, half * 0.17), tone=Tone.DARK, detail=Detail.PAGE)
    deck.reserve(0, top, width, length)


def draw_hangars(sketch: Sketch, ship: Features, deck: Deck, profile: Profile) -> None:
    """Draw a hangar for each bay along the edges of a profile, in pairs. An odd one lies on the centre line."""
    top, bottom = profile[0][1], profile[-1][1]
    rows = ship.bays // 2
    pitch = min(5.4, (bottom - top) / max(rows, 1))
    first = (top + bottom - pitch * rows) / 2
    for row in range(rows):
        y = first + row * pitch
        x = max(half_width_at(profile, y), half_width_at(profile, y + pitch)) + 0.7
        _draw_hangar(sketch, deck, [x, -x], y + 0.15, pitch - 0.3)
    if ship.bays % 2:
        _draw_hangar(sketch, deck, [0], (top + bottom) / 2 - 2.2, 4.4)


def _draw_hangar(sketch: Sketch, deck: Deck, xs: list[float], top: float, length: float) -> None:
    sketch.add_bevelled(*(rectangle(x, top, 3.8, length, chamfer=0.6) for x in xs), bevel=0.32)
    sketch.add_fine(*(rectangle(x, top + 0.65, 2.4, length - 1.3) for x in xs), tone=Tone.MID, detail=Detail.COUNTER)
    fighter = symmetrical([(0, -0.85), (0.22, -0.1), (0.75, 0.65), (0, 0.35)])
    sketch.add_tint(*(fighter.moved(x, top + length / 2, scale=min(1, length / 4)) for x in xs), tone=Tone.DARK)
    deck.reserve(xs[0], top, 3.8, length)


def draw_bow_guns(sketch: Sketch, ship: Features, profile: Profile) -> None:
    """Draw the guns that fire only ahead. Draw the hull afterwards, so that only their muzzles stand out of it."""
    guns = ship.mounts_of(MountKind.FIXED)[:5]
    bow = profile[0][1]
    for index, gun in enumerate(guns[len(guns) % 2 :: 2]):
        x = min(profile[0][0] + 1.1 + 1.1 * index, max(half for half, _ in profile) - 0.6)
        hull = next(y for y in spread(bow, profile[-1][1], 0.3) if half_width_at(profile, y) >= x - 0.2)
        draw_barrels(sketch, [x, -x], hull - 1.6 - 0.4 * gun.size, hull + 2.5, 0.25 + 0.05 * gun.size)
    if len(guns) % 2:
        draw_barrels(sketch, [0], bow - 1 - 0.3 * guns[0].size, bow + 3, 0.25 + 0.05 * guns[0].size)


def draw_barrels(sketch: Sketch, xs: list[float], muzzle: float, breech: float, half: float) -> None:
    """Draw a fixed gun's barrel at each `x`, with a brake at its muzzle and a sleeve behind."""
    sleeve = muzzle + (breech - muzzle) * 0.4
    brake = [(half, muzzle), (half, muzzle + 0.6), (half * 0.65, muzzle + 0.75)]
    draw_tube(sketch, [*brake, (half * 0.65, sleeve), (half * 1.15, sleeve + 0.3), (half * 1.15, breech)], *xs)


def draw_spinal_mount(sketch: Sketch, ship: Features, deck: Deck, breech: float) -> None:
    """Draw the great gun that runs down the centre line from beyond the bow, if the ship has one."""
    if ship.has_spinal_mount:
        sketch.add_part(rectangle(0, 3, 2.1, breech - 2.6), tone=Tone.DEEP)
        draw_barrels(sketch, [0], -2.5, breech, 0.7)
        sketch.add_solid(*(rectangle(0, y, 2.3, 0.5) for y in spread(breech * 0.4, breech - 1, 1.4)), tone=Tone.MID)
        deck.reserve(0, -2.5, 2.3, breech + 2.5)


def draw_screen_domes(sketch: Sketch, ship: Features, deck: Deck, x: float, y: float) -> None:
    """Draw a pair of domes, if the ship has screens or shields."""
    if ship.screens:
        sketch.add_part(*pair(oval(x, y, 0.95)), tone=Tone.MID)
        sketch.add_rounded(*pair(oval(x, y, 0.68)), depth=0.3)
        deck.reserve(x, y - 0.95, 1.9, 1.9)


def draw_weapons(sketch: Sketch, ship: Features, deck: Deck, housing: Shape) -> None:
    """Draw every weapon but the fixed guns. `housing` is the outline of a turret of radius 1."""
    for site in deck.place_mounts([mount for mount in ship.mounts if mount.kind is not MountKind.FIXED]):
        if site.mount.kind is MountKind.DEFENCE:
            sketch.add_part(oval(site.x, site.y, site.radius), detail=Detail.CARD)
            sketch.add_tint(oval(site.x, site.y, site.radius * 0.45), tone=Tone.DARK, detail=Detail.CARD)
        elif site.mount.kind is MountKind.LAUNCHER:
            _draw_launcher(sketch, site)
        else:
            _draw_turret(sketch, site, housing)


def _draw_launcher(sketch: Sketch, site: Site) -> None:
    place = (site.x, site.y, 0, site.radius)
    sketch.add_solid(rectangle(0, -1.25, 1.8, 2.5, chamfer=0.2).moved(*place), tone=Tone.LIGHT)
    cells = [oval(x, y, 0.26).moved(*place) for x in (-0.38, 0.38) for y in (-0.74, 0, 0.74)]
    sketch.add_tint(*cells, tone=Tone.DARK)


def _draw_turret(sketch: Sketch, site: Site, housing: Shape) -> None:
    place = (site.x, site.y, site.bearing, site.radius)
    count = min(site.mount.size, 3)
    barrels = [rectangle(0.4 * (index - (count - 1) / 2), -2.05, 0.19, 1.6) for index in range(count)]
    sketch.add_part(oval(site.x, site.y, site.radius * 1.08), tone=Tone.DEEP)
    sketch.add_solid(*(barrel.moved(*place) for barrel in barrels), tone=Tone.DARK)
    sketch.add_rounded(housing.moved(*place), depth=site.radius * 0.3)
    sketch.add_fine(housing.moved(site.x, site.y, site.bearing, site.radius * 0.4), tone=Tone.LIGHT, detail=Detail.PAGE)
