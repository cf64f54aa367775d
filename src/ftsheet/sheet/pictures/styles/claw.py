"""Angular, predatory ships: jagged blades that sweep forward on each side of long guns."""

from ftsheet.drawing.geometry import Point
from ftsheet.sheet.pictures import machinery, weapons
from ftsheet.sheet.pictures.deck import Deck
from ftsheet.sheet.pictures.features import Features, MountKind
from ftsheet.sheet.pictures.shapes import Shape, between, line, pair, rectangle, section, spread, symmetrical
from ftsheet.sheet.pictures.sketch import Detail, Sketch, Tone

_TURRET = symmetrical([(0, -1.1), (0.85, 0.1), (0.4, 0.95)])


def draw(sketch: Sketch, ship: Features) -> None:
    """Draw a whole ship."""
    length = ship.length
    half = length * (0.075 + 0.025 * ship.bulk) * ship.vary("beam", 0.92, 1.1)
    nose = length * ship.vary("nose", 0.26, 0.36)
    body = [(0, nose), (half * 0.85, nose + length * 0.13), (half * 0.6, length * 0.56), (half * 1.25, length * 0.7)]
    body += [(half * 0.95, length * 0.86), (half * 0.6, length * 0.92)]
    deck = Deck(section(body, nose + 2, length * 0.9))
    span = length * ship.vary("span", 0.2, 0.25)

    _draw_tail(sketch, ship, half, span)
    if ship.mass >= 90:
        _draw_blade(sketch, ship, (half, length * 0.86), (span * 1.28, length * 0.7), (span * 1.2, length * 0.38), 0.05)
    _draw_guns(sketch, ship, half)
    tip = (span * ship.vary("reach", 0.55, 0.9), length * (0.3 - 0.24 * ship.bulk) * ship.vary("tip", 0.7, 1.3))
    elbow = (span, length * ship.vary("elbow", 0.5, 0.72))
    if ship.mass < 90 and ship.vary("stance") > 0.55:
        # The blades splay outward from close to the body, and do not close on the guns.
        elbow, tip = (span * 0.8, length * 0.76), (span * 1.12, tip[1] + length * 0.12)
    _draw_blade(sketch, ship, (half * 0.5, length * 0.82), elbow, tip, 0.075)
    sketch.add_bevelled(symmetrical(body), bevel=half * 0.24)
    machinery.draw_panels(sketch, ship, section(body, length * 0.6, length * 0.87), 0.35, 0.76)
    _draw_scales(sketch, ship, half, nose)
    weapons.draw_spinal_mount(sketch, ship, deck, length * 0.55)
    machinery.draw_hangars(
        sketch, ship, deck, [(half * 1.05, length * 0.5), (half * 1.05, length * 0.82)], machinery.POINTED_HANGAR
    )
    weapons.draw_weapons(sketch, ship, deck, _TURRET)


def _draw_blade(sketch: Sketch, ship: Features, root: Point, elbow: Point, tip: Point, thickness: float) -> None:
    """Draw a pair of limbs that reach out from `root` to `elbow`, and then forward to a point."""
    width = ship.length * thickness
    inside = (elbow[0] - width, elbow[1] - width * 0.35)
    teeth = []
    for share in spread(0.2, 0.62, 0.3 - 0.17 * ship.bulk):
        x, y = between(inside, tip, share)
        teeth.append(
            Shape([(x + 0.5, y - width * 0.55), (x + 0.6, y + width * 0.3), (x - width * 0.36, y + width * 0.45)])
        )
    sketch.add_solid(*pair(*teeth), tone=Tone.DEEP)
    arm = Shape([(root[0], root[1] - width * 1.9), (inside[0], inside[1] - width * 0.6), elbow, root])
    sketch.add_bevelled(*pair(arm), bevel=width * 0.13, tone=Tone.LIGHT)
    sketch.add_fine(
        *pair(
            *(
                line(between(arm.points[0], arm.points[1], share), between(root, elbow, share))
                for share in (0.35, 0.5, 0.65)
            )
        )
    )
    # The blade has two faces, which meet at a ridge from its tip to its spur.
    shoulder, spur = (elbow[0] + width * 0.2, elbow[1] - width * 1.3), (elbow[0] + width * 0.3, elbow[1] + width * 1.7)
    ridge = (elbow[0] - width * 0.38, elbow[1] - width * 0.6)
    notch = between(shoulder, tip, 0.42)
    barb = (notch[0] + width * 0.38, notch[1] + width * 0.45)
    outer, inner = Shape([tip, barb, notch, shoulder, spur, ridge]), Shape([tip, ridge, spur, inside])
    sketch.add_solid(outer.mirrored(), inner)
    sketch.add_solid(outer, inner.mirrored(), tone=Tone.MID)
    cuts = [line(between(inside, tip, share), between(ridge, tip, share + 0.06)) for share in spread(0, 0.6, 0.12)]
    sketch.add_fine(*pair(*cuts))
    for share in (0.08, 0.17):
        slash = [between(ridge, tip, share), between(ridge, tip, share + 0.05)]
        slash += [between(shoulder, tip, share - 0.02), between(shoulder, tip, share - 0.07)]
        sketch.add_tint(*pair(Shape(slash)), tone=Tone.MARKING)


def _draw_guns(sketch: Sketch, ship: Features, half: float) -> None:
    """Draw each fixed gun as a pair of rails. A heavier gun is longer."""
    guns = ship.mounts_of(MountKind.FIXED)[:6]
    places = [(0.0, guns[0])] if len(guns) % 2 else []
    for index, gun in enumerate(guns[len(guns) % 2 :: 2]):
        x = half * (0.42 + 0.3 * (len(guns) % 2) + 0.58 * index)
        places += [(x, gun), (-x, gun)]
    for x, gun in reversed(places):
        muzzle, breech = ship.length * (0.15 - 0.035 * gun.size) + abs(x) * 1.3, ship.length * 0.68
        width = half * (0.25 + 0.03 * gun.size)
        sketch.add_solid(rectangle(x, muzzle + width * 1.6, width * 0.5, breech - muzzle - width * 1.6), tone=Tone.DEEP)
        rail = Shape(
            [(width * 0.14, muzzle), (width / 2, muzzle + width * 1.4), (width / 2, breech), (width * 0.14, breech)]
        )
        sketch.add_solid(*(side.moved(x, 0) for side in pair(rail)))
        clamps = [
            rectangle(x, y, width * 1.05, 0.9, 0.15) for y in spread(muzzle + ship.length * 0.17, breech - 2, 5.5)
        ]
        sketch.add_part(*clamps, tone=Tone.MID, detail=Detail.CARD)


def _draw_tail(sketch: Sketch, ship: Features, half: float, span: float) -> None:
    length = ship.length
    if ship.mass >= 35:
        tip = (span * ship.vary("tail", 0.45, 1), length * ship.vary("tail length", 1, 1.08))
        root, ridge = (half * 0.5, length * 0.88), (half * 0.8, length * 0.8)
        outer = Shape([(half, length * 0.72), (half + (tip[0] - half) * 0.85, length * 0.87), tip, ridge])
        inner = Shape([ridge, tip, root])
        sketch.add_solid(outer.mirrored(), inner)
        sketch.add_solid(outer, inner.mirrored(), tone=Tone.MID)
    # The drive is a row of vanes, and has no bells.
    for share in spread(1, 0, 0.5):
        tail = length * (0.95 + 0.012 * ship.thrust - 0.04 * share)
        vane = symmetrical([(half * 0.16, length * 0.85), (half * 0.2, length * 0.93), (0, tail)])
        sketch.add_solid(*pair(vane.moved(half * 0.62 * share, 0)), tone=Tone.DEEP if share else Tone.MID)


def _draw_scales(sketch: Sketch, ship: Features, half: float, nose: float) -> None:
    """Draw overlapping plates down the back, and a pair of slit windows."""
    length = ship.length
    for y in spread(length * 0.8, nose + length * 0.17, 2.6):
        width = half * (0.36 + 0.4 * (y / length - 0.5))
        plate = symmetrical([(width * 0.5, y - 1.2), (width, y + 1.9), (width * 0.35, y + 1.6), (0, y + 2.8)])
        sketch.add_part(plate, tone=Tone.LIGHT)
        sketch.add_fine(line((0, y - 1.2), (0, y + 2.8)), detail=Detail.PAGE)
    top = nose + length * 0.065
    slit = Shape([(half * 0.06, top), (half * 0.44, top + length * 0.06), (half * 0.1, top + length * 0.035)])
    sketch.add_tint(*pair(slit), tone=Tone.DARK)
