"""A ship's firepower by arc and range, as a shaded compass rose."""

from ftsheet.combat.fire.battery import fires_unasked
from ftsheet.combat.fire.firepower import Firepower, range_edges, ready_forms
from ftsheet.combat.weapons.fittings import settings_to_choose
from ftsheet.construction.ship import Ship
from ftsheet.drawing import geometry
from ftsheet.drawing.arrange import CENTRE, column
from ftsheet.drawing.items import BLACK, GREY, Block, Figure, Item, Paint, Path
from ftsheet.drawing.typeface import SMALLEST
from ftsheet.messages.english import listing, tenths
from ftsheet.rules import arcs
from ftsheet.rules.tags import Tag
from ftsheet.sheet.pen import Pen, mixed_with_white

WIDTH = 54.0

_HUB, _RIM, _DEEPEST_RING = 4.0, 23.5, 6.5
_MOST_RINGS = 5
_DARKEST, _DARKEST_FROM = 0.42, 25
"""One scale of damage for every ship, so that charts can be compared."""


def firepower_chart(pen: Pen, ship: Ship, firepower: Firepower) -> Block | None:
    """None for a ship with nothing that fires turn after turn."""
    design, power = ship.design, sum(ship.generators)
    weapons = list(filter(fires_unasked, design.systems))
    forms = [ready_forms(weapon, power, design.catalogue) for weapon in weapons]
    edges = range_edges(each[len(each) // 2] for each in forms)
    edges = (
        edges
        if len(edges) <= _MOST_RINGS
        else [edges[len(edges) * n // _MOST_RINGS - 1] for n in range(1, _MOST_RINGS + 1)]
    )
    if not edges or ship.boats:
        return None
    names = arcs.BROADSIDE if any(weapon.is_broadside and not weapon.fixed for weapon in weapons) else arcs.STANDARD
    means = {
        (name, ring): firepower.broadside(weapons, power, arcs.CENTRE[name], edge, design.catalogue)
        for name in names
        for ring, edge in enumerate(edges)
    }
    depth = min(_DEEPEST_RING, (_RIM - _HUB) / len(edges))
    rim = _HUB + depth * len(edges)
    centre = rim + (WIDTH / 2 - _RIM)
    paths = [
        Path(
            geometry.polygon((centre + x, centre + y) for x, y in ((0, -2.6), (1.7, 2.1), (0, 1.1), (-1.7, 2.1))),
            Paint(None, BLACK),
        )
    ]
    labels: list[tuple[float, float, Item]] = []

    def label(text: str, radius: float, bearing: float, *, bold: bool = False, colour: str = BLACK) -> None:
        item, (x, y) = pen.capitals(text, SMALLEST, bold=bold, colour=colour), geometry.polar(centre, radius, bearing)
        labels.append((x - item.width / 2, y - item.height / 2, item))

    for (name, ring), mean in means.items():
        bearing, inner = arcs.CENTRE[name], _HUB + ring * depth
        fill = mixed_with_white(pen.accent, _DARKEST * min(1, mean / _DARKEST_FROM) ** 0.55) if mean else None
        paths.append(
            Path(
                geometry.ring_segment(centre, inner, inner + depth, bearing - 30, bearing + 30), Paint(GREY, fill, 0.15)
            )
        )
        if mean:
            label(tenths(mean) if mean < 9.95 else f"{mean:.0f}", inner + depth / 2, bearing, bold=True)
    for name in names:
        label(name, rim + 2, arcs.CENTRE[name], colour=GREY)
    rose = Block(2 * centre, 2 * centre, ((0, 0, Figure(2 * centre, 2 * centre, tuple(paths))), *labels), layered=True)
    note = f"{design.class_name}: mean damage at {listing(f'{float(edge):g}' for edge in edges)} mu"
    note += ", from the middle out," * (len(edges) > 1) + " with no screen."
    note += " Ordnance and one-shot weapons are left out." * any(
        system.spec.weapon and (system.tagged(Tag.ORDNANCE) or system.tagged(Tag.ONE_SHOT)) for system in design.systems
    )
    note += " Pulsers are set to M." * any(settings_to_choose(weapon, design.catalogue) for weapon in weapons)
    note += " All power goes to the stingers." * any(weapon.tagged(Tag.POWERED) for weapon in weapons)
    return column([rose, pen.note(note, WIDTH)], 0.3, CENTRE, WIDTH)
