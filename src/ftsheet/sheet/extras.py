"""Optional panels at the foot of a sheet: a firing table, and an order log."""

from collections.abc import Iterable

from ftsheet.combat.fire.firepower import Firepower, range_edges, ready_forms
from ftsheet.combat.weapons.fittings import armament_of
from ftsheet.construction.ship import Ship
from ftsheet.drawing.arrange import END, START, cell, column, row
from ftsheet.drawing.items import GREY, Block, Box, Item, Paint
from ftsheet.drawing.typeface import SMALLEST
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.tags import Tag
from ftsheet.sheet.pen import Pen
from ftsheet.sheet.table import table

_NAME_WIDTH, _RANGE_WIDTH = 14.0, 4.9
_TURN_WIDTH = 14.0


def with_craft(ship: Ship) -> list[Fitting]:
    """Its systems, its wings, and what its gunboats carry."""
    squadrons = [
        craft for craft in ship.design.craft if any(craft.settings.get(boat) for boat, _ in craft.spec.armament)
    ]
    carried = [weapon for squadron in squadrons for weapon in armament_of(squadron, ship.design.catalogue)]
    return [*ship.systems, *ship.design.craft, *carried]


def ship_weapons(ship: Ship) -> list[Fitting]:
    """One of each kind of weapon that it fires at ships, in each setting."""
    design = ship.design
    # A charge that explodes in place has no range worth a column.
    armed = (s for s in with_craft(ship) if s.spec.weapon and not s.spec.tags & {Tag.POINT_DEFENCE, Tag.EXPLODES})
    return distinct(form for weapon in armed for form in ready_forms(weapon, sum(ship.generators), design.catalogue))


def distinct(weapons: Iterable[Fitting]) -> list[Fitting]:
    return list({weapon_name(weapon): weapon for weapon in weapons}.values())


def weapon_name(weapon: Fitting) -> str:
    name = weapon._replace(size="").name
    if weapon.as_weapon.on_gunboat and not weapon.tagged(Tag.IN_PLAY):
        return f"{name} (gunboat)"
    if weapon.tagged(Tag.SMALL_CRAFT):
        return f"{name} (small craft)"
    return f"{name}, {weapon.rating} power" if weapon.tagged(Tag.POWERED) else name


def firing_table(firepower: Firepower, pen: Pen, ship: Ship, width: float) -> list[Block]:
    """What each weapon rolls at each range. Too many ranges for the width go on into a second table."""
    weapons, catalogue = ship_weapons(ship), ship.design.catalogue
    edges = range_edges(weapons)
    each = max(1, int((width - _NAME_WIDTH) / _RANGE_WIDTH))
    blocks = []
    for start in range(0, len(edges), each):
        ranges = edges[start : start + each]
        effects = {weapon_name(w): [firepower.effect(w, edge, catalogue) for edge in ranges] for w in weapons}
        rows = [[name, *(e.roll if e else "–" for e in found)] for name, found in effects.items() if any(found)]
        blocks += table(pen, ["Up to", *(f"{float(edge):g}" for edge in ranges)], rows, width)
    return blocks


def order_log(turns: int, pen: Pen, ship: Ship, width: float) -> list[Block]:
    if ship.design.kind != "ship":
        return []
    across = max(1, min(turns, int(width / _TURN_WIDTH)))
    cells = [turn_cell(pen, str(turn), width / across, 8.5) for turn in range(1, turns + 1)]
    lines = [cell(row(cells[start : start + across]), width, across=START) for start in range(0, turns, across)]
    lines[0] = column([pen.text("Orders, and velocity (V)", SMALLEST, bold=True), lines[0]], 0.3)
    return lines


def turn_cell(pen: Pen, title: str, width: float, height: float) -> Block:
    """Room for one turn's orders, with a corner for the new velocity."""
    corner = min(6.5, width / 2)
    parts: list[tuple[float, float, Item]] = [
        (0, 0, Box(width, height, Paint(GREY, weight=0.2))),
        (width - corner, height - 4.2, Box(corner, 4.2, Paint(GREY, weight=0.12))),
        (width - corner - 2, height - 2.2, cell(pen.capitals("V", SMALLEST, bold=False, colour=GREY), 1.6, across=END)),
    ]
    parts += [(0.6, 0.6, pen.capitals(title, SMALLEST, bold=False, colour=GREY))] * bool(title)
    return Block(width, height, tuple(parts), layered=True)
