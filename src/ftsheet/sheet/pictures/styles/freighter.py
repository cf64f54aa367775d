"""Merchant ships: a cab and an engine block, joined by a girder that carries containers, tanks or cabins."""

from itertools import pairwise
from random import Random

from ftsheet.sheet.pictures import machinery, weapons
from ftsheet.sheet.pictures.deck import Deck
from ftsheet.sheet.pictures.features import Features, MountKind
from ftsheet.sheet.pictures.shapes import line, oval, pair, rectangle, spread, symmetrical
from ftsheet.sheet.pictures.sketch import Detail, Sketch, Tone

_GIRDER = 0.7
"""Half of its width."""
_CONTAINER_TONES = (Tone.WHITE, Tone.WHITE, Tone.WHITE, Tone.LIGHT, Tone.LIGHT, Tone.MID, Tone.MID, Tone.MARKING)
_LEAST_TANKER_CARGO = 0.72


def draw(sketch: Sketch, ship: Features) -> None:
    """Draw a whole ship."""
    length = ship.length
    half, cab, engines = length * 0.065 + 0.5, length * 0.1 + 2, length * 0.84 - 1
    front = [(half * 0.45, 0), (half, cab * 0.4), (half, cab * 0.8), (half * 0.55, cab)]
    back = [(half * 0.5, engines), (half * 1.2, engines + 1.5), (half * 1.2, length * 0.97)]
    deck = Deck([*front, (0, cab), (0, engines), *back])

    stations = spread(cab - 1, engines + 1, _GIRDER * 2)
    sketch.add_solid(rectangle(0, cab - 1, _GIRDER * 2, engines - cab + 2), tone=Tone.MID)
    sketch.add_fine(*pair(line(*((_GIRDER * (-1) ** index, y) for index, y in enumerate(stations)))))
    if ship.has_cabins:
        _draw_cabins(sketch, ship, cab + 1, engines - 0.8)
    elif ship.cargo > _LEAST_TANKER_CARGO:
        _draw_tanks(sketch, ship, cab + 1, engines - 0.8)
    else:
        _draw_containers(sketch, ship, cab + 1, engines - 0.4)
    machinery.draw_engine_bank(sketch, ship, length * 0.97, half * 2.2)
    tank = [(0.3, engines + 1), (half * 0.4, engines + 2), (half * 0.4, length * 0.94), (0.3, length * 0.96)]
    machinery.draw_tube(sketch, tank, half * 1.45, -half * 1.45)
    weapons.draw_bow_guns(sketch, ship, front)
    sketch.add_bevelled(symmetrical(front), symmetrical(back), bevel=0.45)
    machinery.draw_stripes(sketch, front, cab * 0.62, 1)
    machinery.draw_grilles(sketch, [-half * 0.6, half * 0.6], engines + 2, half * 0.5, length * 0.97 - engines - 3)
    machinery.draw_bridge(sketch, deck, 0.7, half * 0.95, cab * 0.55)
    machinery.draw_hangars(sketch, ship, deck, [(_GIRDER, cab), (_GIRDER, engines)])
    armament = tuple(mount for mount in ship.mounts if mount.kind is not MountKind.HOLD)
    weapons.draw_weapons(sketch, ship._replace(mounts=armament), deck, weapons.ROUND_TURRET)


def _draw_containers(sketch: Sketch, ship: Features, top: float, bottom: float) -> None:
    random, widest = Random(ship.name), 1 + round(ship.bulk * ship.cargo * 4.6)
    for fore, aft in pairwise(spread(top, bottom, ship.vary("containers", 4, 6))):
        # Not every rack is full.
        columns = max(1, widest - random.choice((0, 0, 1)))
        sketch.add_solid(rectangle(0, (fore + aft) / 2 - 0.6, 2 * (_GIRDER + 1.6 * columns + 0.5), 0.6), tone=Tone.DEEP)
        for x in (side * (_GIRDER + 1 + 1.6 * column) for column in range(columns) for side in (1, -1)):
            sketch.add_solid(rectangle(x, fore, 1.5, aft - fore - 0.6), tone=random.choice(_CONTAINER_TONES))
            ribs = [line((x + offset, fore + 0.4), (x + offset, aft - 1)) for offset in (-0.35, 0, 0.35)]
            sketch.add_fine(*ribs, detail=Detail.PAGE)


def _draw_tanks(sketch: Sketch, ship: Features, top: float, bottom: float) -> None:
    for fore, aft in pairwise(spread(top, bottom, ship.length * 0.15)):
        radius, y = (aft - fore) / 2 - 0.15, (fore + aft) / 2
        x = _GIRDER + radius + 0.1
        sketch.add_solid(rectangle(0, y - 0.6, x * 2, 1.2), tone=Tone.DEEP)
        sketch.add_rounded(*pair(oval(x, y, radius, radius)), depth=radius * 0.35)
        seams = [line((0, -0.3), (0, -1)).moved(x, y, bearing, radius) for bearing in range(0, 360, 45)]
        sketch.add_fine(*pair(oval(x, y, radius * 0.68), *seams))
        sketch.add_part(*pair(oval(x, y, radius * 0.3)), tone=Tone.MARKING)
        sketch.add_part(*pair(oval(x, y, radius * 0.16)))


def _draw_cabins(sketch: Sketch, ship: Features, top: float, bottom: float) -> None:
    for fore, aft in pairwise(spread(top, bottom, ship.vary("cabins", 5, 9))):
        swell = 1 - abs((fore + aft - top - bottom) / (bottom - top)) ** 2 * 0.4
        half = ship.length * (0.09 + 0.08 * ship.cargo) * swell
        sketch.add_bevelled(rectangle(0, fore, half * 2, aft - fore - 0.6, 1.3), bevel=0.6)
        xs, ys = spread(1.7, half - 1.4, 0.8), spread(fore + 1.4, aft - 2.3, 1.1)
        sketch.add_tint(
            *pair(*(rectangle(x, y, 0.45, 0.28) for x in xs for y in ys)), tone=Tone.DARK, detail=Detail.CARD
        )
    machinery.draw_tube(sketch, [(0.8, y) for y in spread(top - 0.5, bottom + 0.5, 2)], 0)
