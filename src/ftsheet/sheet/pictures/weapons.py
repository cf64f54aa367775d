"""The turrets, launchers and fixed guns of built ships."""

import math
from collections.abc import Sequence

from ftsheet.drawing.geometry import Point
from ftsheet.sheet.pictures.deck import Deck, Site
from ftsheet.sheet.pictures.features import Features, Mount, MountKind
from ftsheet.sheet.pictures.machinery import draw_grilles, draw_tube
from ftsheet.sheet.pictures.shapes import (
    Profile,
    Shape,
    half_width_at,
    oval,
    rectangle,
    spread,
    symmetrical,
)
from ftsheet.sheet.pictures.sketch import Detail, Sketch, Tone

ANGLED_TURRET = symmetrical([(0.5, -0.85), (0.85, -0.1), (0.85, 0.55), (0.5, 1)])
SQUARE_TURRET = rectangle(0, -0.8, 1.75, 1.8, chamfer=0.25)
ROUND_TURRET = oval(0, 0, 0.82)
TEARDROP_TURRET = symmetrical([(0, -0.85), (0.72, -0.3), (0.55, 0.6), (0, 1.25)], smooth=True)


def draw_weapons(sketch: Sketch, ship: Features, deck: Deck, housing: Shape) -> None:
    """Draw every weapon but the fixed guns. `housing` is the outline of a turret of radius 1."""
    for site in deck.place_mounts([mount for mount in ship.mounts if mount.kind is not MountKind.FIXED]):
        _draw_weapon(sketch, site, housing)


def draw_outward_weapons(sketch: Sketch, mounts: Sequence[Mount], places: Sequence[Point]) -> None:
    """Draw weapons at some places round the origin, each pointing away from it. The heaviest go to the front."""
    for mount, (x, y) in zip(mounts, sorted(places, key=lambda place: round(place[1], 3)), strict=False):
        _draw_weapon(sketch, Site(x, y, mount.radius, math.degrees(math.atan2(x, -y)), mount), ROUND_TURRET)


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


def _draw_weapon(sketch: Sketch, site: Site, housing: Shape) -> None:
    if site.mount.kind is MountKind.DEFENCE:
        sketch.add_part(oval(site.x, site.y, site.radius), detail=Detail.CARD)
        sketch.add_tint(oval(site.x, site.y, site.radius * 0.45), tone=Tone.DARK, detail=Detail.CARD)
    elif site.mount.kind is MountKind.HOLD:
        sketch.add_bevelled(rectangle(site.x, site.y - 1.5, site.radius * 2, 3, 0.4), bevel=0.25, tone=Tone.LIGHT)
        draw_grilles(sketch, [site.x], site.y - 0.9, site.radius, 1.8)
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
    barrels = [rectangle(0.4 * (index - (count - 1) / 2), -2.25, 0.15, 1.8) for index in range(count)]
    sketch.add_part(oval(site.x, site.y, site.radius * 1.08), tone=Tone.DEEP)
    sketch.add_thin(*(barrel.moved(*place) for barrel in barrels))
    sketch.add_thin(rectangle(0, -1.25, 0.4 * count, 0.8).moved(*place), tone=Tone.MID)
    sketch.add_rounded(housing.moved(*place), depth=site.radius * 0.3)
    sketch.add_fine(housing.moved(site.x, site.y, site.bearing, site.radius * 0.4), tone=Tone.LIGHT, detail=Detail.PAGE)
