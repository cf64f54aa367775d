"""Designs and fleets as text: bills to inspect, and listings to post."""

from collections.abc import Callable, Sequence

from ftsheet.cli.console import alarming, bold, columns, dim
from ftsheet.construction.fleet import BuiltFleet, Vessel
from ftsheet.construction.ship import Ship, house_rules_used
from ftsheet.construction.summary import bill_table, designation, headline_figures, particulars
from ftsheet.messages.english import counted, listing


def bill(ship: Ship) -> list[str]:
    design = ship.design
    rows, totals = bill_table(ship)
    table = [_styled(dim if not n else bold if n - 1 in totals else str, *row) for n, row in enumerate(rows)]
    house = house_rules_used(ship)
    verdict = "Legal." if ship.valid else alarming("Not legal.")
    use = f" It uses {ship.mass_used} of {design.mass} {'slots' if ship.boats else 'mass'}." * bool(design.mass)
    return [
        f"{bold(_title(ship))}  {dim(design.origin.file)}",
        *columns(table, "<" + ">" * (len(table[0]) - 1) if table else ""),
        f"{'; '.join(particulars(ship))}.",
        *[f"House rules: {listing(house)}."] * bool(house),
        verdict + use,
    ]


def roster_figures(ship: Ship) -> list[str]:
    """Mass, NPV and CPV."""
    return [str(figure or "") for figure in (ship.mass, *ship.own_price)] if ship.built else ["?"] * 3


def summary(ships: Sequence[Ship]) -> list[str]:
    table = [_styled(dim, "Design", "Class", "Mass", "NPV", "CPV", "")]
    for ship in ships:
        figures = roster_figures(ship)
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
        figures = roster_figures(ship)
        table.append([vessel.id, vessel.name, ship.design.class_name, vessel.squadron, *figures])
    if built.costed:
        npv, cpv = built.total("total_npv"), built.total("total_cpv")
        own_npv, own_cpv = (sum(vessel.ship.own_price[n] for vessel in built.vessels) for n in (0, 1))
        if npv > own_npv:
            table.append(["", "", "Embarked craft", "", "", str(npv - own_npv), str(cpv - own_cpv)])
        table.append(
            _styled(
                bold,
                "Total",
                "",
                counted(len(built.vessels), "ship"),
                "",
                built.total("mass"),
                npv,
                cpv,
            )
        )
    return [f"{bold(built.fleet.name)}  {dim(built.fleet.origin.file)}", *columns(table, "<<<<>>>"), *_limits(built)]


def listing_of(ship: Ship) -> list[str]:
    """Plain ASCII punctuation and no alignment, so that it survives any forum."""
    design = ship.design
    craft = f" ({'group' if ship.boats else 'with craft'}: NPV {ship.total_npv}, CPV {ship.total_cpv})" * bool(
        ship.craft_lines
    )
    house = house_rules_used(ship)
    lines = [
        _title(ship) + f", {design.faction}" * bool(design.faction),
        ", ".join(f"{name} {value}" for name, value in headline_figures(ship))
        + craft
        + " - NOT LEGAL" * (not ship.valid),
        *(f"- {item.replace('×', 'x', 1)}" for item in _items(ship)),
    ]
    return lines + [f"House rules: {listing(house)}"] * bool(house) + [f"Design: {design.credit}"] * bool(design.credit)


def _items(ship: Ship) -> list[str]:
    rows = f" ({'/'.join(map(str, ship.rows))})"
    lines = (line for line in (*ship.lines, *ship.craft_lines) if line.type not in ("basic-hull", "frame"))
    return [line.title + rows * (line.type == "hull") for line in lines] or particulars(ship)


def fleet_listing(built: BuiltFleet) -> list[str]:
    lines = [f"{built.fleet.name}: NPV {built.total('total_npv')}, CPV {built.total('total_cpv')}", *_limits(built)]
    classes: dict[tuple[str, int], list[Vessel]] = {}
    for vessel in built.vessels:
        classes.setdefault((vessel.squadron, id(vessel.ship)), []).append(vessel)
    for (squadron, _), sisters in classes.items():
        count = len(sisters)
        ship, names = sisters[0].ship, ", ".join(filter(None, (vessel.name for vessel in sisters)))
        about = f"{count}x {designation(ship.design)}" + f" ({names})" * bool(names)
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
    return f"{design.name}, " * bool(design.name) + designation(design)


def _styled(style: Callable[[str], str], *cells: object) -> list[str]:
    return [style(str(cell)) if cell != "" else "" for cell in cells]
