"""Ships built of blunt, thickly armoured blocks, set one behind another."""

from ftsheet.sheet.pictures import machinery, weapons
from ftsheet.sheet.pictures.deck import Deck
from ftsheet.sheet.pictures.features import Features
from ftsheet.sheet.pictures.shapes import Profile, pair, rectangle, section, spread, symmetrical
from ftsheet.sheet.pictures.sketch import Detail, Sketch, Tone

_JOINT = 0.5


def draw(sketch: Sketch, ship: Features) -> None:
    """Draw a whole ship."""
    length = ship.length * 0.94
    half = length * (0.1 + 0.022 * ship.bulk) * ship.vary("beam", 0.93, 1.1)
    blocks = _plan_blocks(ship, length, half)
    bow, stern = blocks[0], blocks[-1]
    deck = Deck([(x - 0.3, y) for block in blocks for x, y in block])

    _draw_engine_blocks(sketch, ship, stern)
    weapons.draw_bow_guns(sketch, ship, bow)
    sketch.add_solid(rectangle(0, 2, half * 1.25, length - 3), tone=Tone.DEEP)
    for block in blocks[1:-1] or blocks[:1]:
        machinery.draw_armour(sketch, ship, block[1:3])
    if ship.mass >= 90 and ship.bays < 2:
        _draw_sponsons(sketch, blocks[-2])
    sketch.add_bevelled(*map(symmetrical, blocks), bevel=0.4 + 0.4 * ship.bulk)
    for block in blocks:
        machinery.draw_panels(sketch, ship, section(block, block[1][1] + 0.3, block[2][1] - 0.3), 0.38, 0.85)
    _draw_superstructure(sketch, ship, deck, blocks, half)
    machinery.draw_screen_domes(sketch, ship, deck, half * 0.65, length * 0.92)
    weapons.draw_spinal_mount(sketch, ship, deck, length * 0.55)
    machinery.draw_hangars(sketch, ship, deck, [(half * 0.85, bow[-1][1]), (half * 0.85, stern[0][1])])
    weapons.draw_weapons(sketch, ship, deck, weapons.SQUARE_TURRET)


def _plan_blocks(ship: Features, length: float, half: float) -> list[Profile]:
    """Return the four corners of the starboard edge of each block, from the bow aft."""
    head, engines = length * ship.vary("head", 0.18, 0.25), length * 0.72
    if ship.mass < 25:
        head, engines = length * 0.55, length * 0.55
    has_hammerhead = ship.mass >= 25 and ship.vary("bow") > 0.45
    if has_hammerhead:
        head *= 0.8
        blocks: list[Profile] = [[(half * 0.95, 0), (half * 1.35, half * 0.4), (half * 1.35, head - 0.8), (half, head)]]
    else:
        blocks = [[(half * 0.45, 0), (half * 0.9, head * 0.45), (half * 0.9, head - 0.5), (half * 0.75, head)]]
    joints = spread(head, engines, length * ship.vary("block", 0.24, 0.44)) if engines > head else [head]
    widths = [0.78, 1.05] if has_hammerhead else [1.15, 0.85]
    for index, top in enumerate(joints[:-1]):
        blocks.append(_block(half * widths[index % len(widths)], top + _JOINT, joints[index + 1]))
    return [*blocks, _block(half, engines + _JOINT, length)]


def _block(half: float, top: float, bottom: float) -> Profile:
    chamfer = half * 0.14
    return [(half - chamfer, top), (half, top + chamfer), (half, bottom - chamfer), (half - chamfer, bottom)]


def _draw_engine_blocks(sketch: Sketch, ship: Features, stern: Profile) -> None:
    half, top, bottom = stern[1][0], stern[0][1], stern[-1][1]
    machinery.draw_engine_bank(sketch, ship, bottom, half * 1.5)
    if ship.mass < 12:
        return
    width = half * (0.42 + 0.05 * ship.thrust)
    x, top = half + width / 2 - 0.2, top + (bottom - top) * ship.vary("engines", 0.1, 0.4)
    machinery.draw_nozzles(sketch, ship, [x, -x], bottom + 0.6, width * 0.8)
    sketch.add_bevelled(*pair(rectangle(x, top, width, bottom + 0.6 - top, width * 0.25)), bevel=width * 0.15)
    sketch.add_tint(*pair(rectangle(x, top + width * 0.45, width * 0.66, width * 0.4)), tone=Tone.MARKING)
    machinery.draw_grilles(sketch, [x, -x], top + width * 1.1, width * 0.45, bottom - top - width * 1.2)


def _draw_sponsons(sketch: Sketch, block: Profile) -> None:
    (half, top), (_, bottom) = block[1:3]
    sketch.add_bevelled(*pair(rectangle(half + 0.6, top + 1, 3.2, bottom - top - 2, 1)), bevel=0.4, tone=Tone.LIGHT)
    ports = [rectangle(half + 1.1, y, 0.7, 0.4) for y in spread(top + 2.2, bottom - 2.6, 0.9)]
    sketch.add_tint(*pair(*ports), tone=Tone.DARK, detail=Detail.CARD)


def _draw_superstructure(sketch: Sketch, ship: Features, deck: Deck, blocks: list[Profile], half: float) -> None:
    """Draw the armoured citadel that ties the blocks together."""
    bow, (_, top), (_, bottom) = blocks[0], blocks[-1][0], blocks[-1][-1]
    front = bow[-1][1] * 0.55
    sketch.add_tint(*pair(rectangle(bow[0][0] * 0.36, 0.7, bow[0][0] * 0.3, front)), tone=Tone.MARKING)
    citadel = [(half * 0.22, front), (half * 0.38, front + 1), (half * 0.38, top - 2), (half * 0.55, top - 0.8)]
    citadel += [(half * 0.55, bottom - 2.2), (half * 0.4, bottom - 1.2)]
    sketch.add_raised(symmetrical(citadel), bevel=0.18 + 0.25 * ship.bulk, tone=Tone.LIGHT)
    if ship.is_carrier:
        machinery.draw_flight_deck(sketch, deck, -0.8, top - 1, half * 0.75)
    else:
        machinery.draw_trench(sketch, front + 1.4, top - 0.6, half * 0.26)
    machinery.draw_bridge(sketch, deck, top + 0.4, max(1.5, half * 0.62), (bottom - top) * 0.48)
    machinery.draw_grilles(sketch, [0], top + (bottom - top) * 0.62, half * 0.5, (bottom - top) * 0.16)
    deck.reserve(0, top, half * 0.5, bottom - top)
