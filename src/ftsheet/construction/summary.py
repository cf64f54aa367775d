"""A design of any kind in a few words and figures, for titles, rosters and bills."""

from ftsheet.construction.plugin_hooks import construction_hooks
from ftsheet.construction.ship import Ship
from ftsheet.design.model import Design
from ftsheet.messages.english import counted
from ftsheet.messages.problems import Problem
from ftsheet.rules.ground import SETTLEMENTS, air_name


def designation(design: Design) -> str:
    """`Resolute class Heavy Cruiser`."""
    return f"{design.class_name}{', a' if design.kind == 'settlement' else ' class'} {design.type}"


def broken_rule(problem: Problem) -> str:
    """Return what a problem says is wrong, without the fix that every message gives after its first semicolon."""
    return problem.message.partition(";")[0]


def headline_figures(ship: Ship) -> list[tuple[str, object]]:
    design = ship.design
    if design.plugin:
        return construction_hooks(design.plugin).headline_figures(design)
    if design.kind == "settlement" and design.ground:
        return [("Population", f"{design.ground.population or SETTLEMENTS[design.type][0]:,}")]
    size = [] if design.members else [("Slots" if ship.boats else "Mass", design.mass)]
    return [*size, ("NPV", ship.npv), ("CPV", ship.cpv)]


def particulars(ship: Ship) -> list[str]:
    """What its bill does not show."""
    design = ship.design
    if design.plugin:
        return construction_hooks(design.plugin).particulars(design)
    if ship.boats:
        hits = "/".join(str(boat.hits) for boat in ship.boats)
        move = "/".join(map(str, min(boat.moves for boat in ship.boats)))
        return [
            f"{counted(len(ship.boats), 'craft', 'craft')} of {hits} hits",
            f"move {move}",
            f"endurance {ship.endurance}",
        ]
    air = [air_name(design.ground.air)] if design.ground else []
    if design.kind == "settlement":
        return [f"Strength {ship.rows[0]:,}", *air]
    facts = [f"{'Structure' if design.ground else 'Hull'} rows {'/'.join(map(str, ship.rows))}"]
    facts += [f"crew stars on {', '.join(map(str, ship.stars))}"] * bool(ship.stars)
    facts += [f"generators {'/'.join(map(str, ship.generators))}"] * bool(ship.generators)
    facts += ["CPV leaves out gunboats, which have none"] * any(craft.spec.armament for craft in design.craft)
    return facts + [f"hardening {ship.hardening}"] * bool(design.ground) + air


def bill_table(ship: Ship) -> tuple[list[list[str]], list[int]]:
    """Its heads and lines, and which of the lines are totals. Empty for a kind that has no price."""
    if ship.design.plugin:
        return construction_hooks(ship.design.plugin).bill_table(ship.design)
    if not ship.lines:
        return [], []
    one, whole = ("One craft", "The group") if ship.design.mass and ship.boats else ("Total", "With craft")
    rows: list[list[object]] = [["Item", "Slots" if ship.boats else "Mass", "NPV", "CPV"]]
    totals = []
    for lines, title, npv, cpv in (
        (ship.lines, one, ship.npv, ship.cpv),
        (ship.craft_lines, whole, ship.total_npv, ship.total_cpv),
    ):
        if lines:
            rows += [[line.title, line.mass, line.points, line.cpv] for line in lines]
            totals.append(len(rows) - 1)
            rows.append([title, "" if ship.boats and title == whole else ship.mass_used, npv, cpv])
    return [[str(cell) for cell in row] for row in rows], totals
