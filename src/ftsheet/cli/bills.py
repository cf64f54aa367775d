"""Designs and fleets as text: bills to inspect, and listings to post."""

from collections.abc import Callable, Iterable, Sequence

from ftsheet.cli.console import alarming, bold, columns, dim
from ftsheet.construction.bill import Line
from ftsheet.construction.fleet import BuiltFleet, Vessel
from ftsheet.construction.ship import Ship, house_rules_used
from ftsheet.source.wording import counted, listing


def bill(ship: Ship) -> list[str]:
    design = ship.design

    def rows(lines: Iterable[Line]) -> list[list[str]]:
        return [[line.title, str(line.mass), str(line.points), str(line.cpv)] for line in lines]

    table = [_styled(dim, "", "Mass", "NPV", "CPV"), *rows(ship.lines)]
    table.append(_styled(bold, "Total", ship.mass_used, ship.npv, ship.cpv))
    if ship.craft_lines:
        table += [*rows(ship.craft_lines), _styled(bold, "With craft", ship.mass_used, ship.total_npv, ship.total_cpv)]
    facts = [f"Hull rows {'/'.join(map(str, ship.rows))}"]
    facts += [f"crew stars on {', '.join(map(str, ship.stars))}"] * bool(ship.stars)
    facts += [f"generators {'/'.join(map(str, ship.generators))}"] * bool(ship.generators)
    house = house_rules_used(ship)
    verdict = "Legal." if ship.valid else alarming("Not legal.")
    return [
        f"{bold(_title(ship))}  {dim(design.origin.file)}",
        *columns(table, "<>>>"),
        f"{'; '.join(facts)}.",
        *[f"House rules: {listing(house)}."] * bool(house),
        f"{verdict} It uses {ship.mass_used} of {design.mass} mass.",
    ]


def summary(ships: Sequence[Ship]) -> list[str]:
    table = [_styled(dim, "Design", "Class", "Mass", "NPV", "CPV", "")]
    for ship in ships:
        figures = [str(ship.design.mass), str(ship.npv), str(ship.cpv)] if ship.lines else ["", "", ""]
        table.append(
            [ship.design.origin.file, ship.design.class_name, *figures, "" if ship.valid else alarming("errors")]
        )
    legal = sum(ship.valid for ship in ships)
    return [
        *columns(table, "<<>>><", ""),
        f"{legal} of {counted(len(ships), 'design')} are legal. --bills itemises each.",
    ]


def fleet_bill(built: BuiltFleet) -> list[str]:
    table = [
        _styled(dim, "Id", "Name", "Class", "Squadron" * any(v.squadron for v in built.vessels), "Mass", "NPV", "CPV")
    ]
    for vessel in built.vessels:
        ship = vessel.ship
        figures = [str(ship.design.mass), str(ship.npv), str(ship.cpv)] if ship.lines else ["?"] * 3
        table.append([vessel.id, vessel.name, ship.design.class_name, vessel.squadron, *figures])
    if built.costed:
        npv, cpv = built.total("total_npv"), built.total("total_cpv")
        if npv > built.total("npv"):
            table.append(
                ["", "", "Embarked craft", "", "", str(npv - built.total("npv")), str(cpv - built.total("cpv"))]
            )
        table.append(
            _styled(
                bold,
                "Total",
                "",
                counted(len(built.vessels), "ship"),
                "",
                sum(v.ship.design.mass for v in built.vessels),
                npv,
                cpv,
            )
        )
    return [f"{bold(built.fleet.name)}  {dim(built.fleet.origin.file)}", *columns(table, "<<<<>>>"), *_limits(built)]


def listing_of(ship: Ship) -> list[str]:
    """Plain ASCII punctuation and no alignment, so that it survives any forum."""
    design = ship.design
    craft = f" (with craft: NPV {ship.total_npv}, CPV {ship.total_cpv})" * bool(ship.craft_lines)
    house = house_rules_used(ship)
    lines = [
        _title(ship) + f", {design.faction}" * bool(design.faction),
        f"Mass {design.mass}, NPV {ship.npv}, CPV {ship.cpv}{craft}" + " - NOT LEGAL" * (not ship.valid),
        f"- {ship.lines[1].title} ({'/'.join(map(str, ship.rows))})",
        *(f"- {line.title.replace('×', 'x', 1)}" for line in (*ship.lines[2:], *ship.craft_lines)),
    ]
    return lines + [f"House rules: {listing(house)}"] * bool(house) + [f"Design: {design.credit}"] * bool(design.credit)


def fleet_listing(built: BuiltFleet) -> list[str]:
    lines = [f"{built.fleet.name}: NPV {built.total('total_npv')}, CPV {built.total('total_cpv')}", *_limits(built)]
    classes: dict[tuple[str, int], list[Vessel]] = {}
    for vessel in built.vessels:
        classes.setdefault((vessel.squadron, id(vessel.ship)), []).append(vessel)
    for (squadron, _), sisters in classes.items():
        count = len(sisters)
        ship, names = sisters[0].ship, ", ".join(filter(None, (vessel.name for vessel in sisters)))
        about = f"{count}x {ship.design.class_name} class {ship.design.type}" + f" ({names})" * bool(names)
        lines.append(f"- {f'{squadron}: ' * bool(squadron)}{about}, NPV {count * ship.total_npv}")
    return lines


def _limits(built: BuiltFleet) -> list[str]:
    lines = []
    for unit, limit in built.fleet.limits.items() if built.costed else ():
        spare = limit - built.total(f"total_{unit}")
        side = f"{spare} to spare" if spare >= 0 else f"over by {-spare}"
        lines.append(f"Limit {limit} {unit.upper()}: {side}.")
    return lines


def _title(ship: Ship) -> str:
    design = ship.design
    return f"{design.name}, " * bool(design.name) + f"{design.class_name} class {design.type}"


def _styled(style: Callable[[str], str], *cells: object) -> list[str]:
    return [style(str(cell)) if cell != "" else "" for cell in cells]
