"""The title page: what the fleet is, what it costs, and where each ship's sheet is."""

from collections.abc import Iterable, Mapping, Sequence

from ftsheet.book.contents import Book, ship_anchor
from ftsheet.book.flow import BODY, Flow
from ftsheet.construction.fleet import Vessel
from ftsheet.construction.price_list import house_rule_names
from ftsheet.construction.ship import Ship
from ftsheet.drawing.arrange import END, START, cell, column, fill_lines, framed, row, rule
from ftsheet.drawing.items import GREY, Block, Paint
from ftsheet.messages.english import listing
from ftsheet.rules.tags import Tag
from ftsheet.sheet.table import table

_CREDIT = "Full Thrust is by Jon Tuffley, © Ground Zero Games. Combat points values (CPV) are by Oerjan Ohlson."
_HOUSE_CREDIT = "House shields and modifications are from Noam Izenberg's Weapon/Defence Archive, or the club's own."
_OTHER_CREDITS = {
    ("continuum",): "Project Continuum is by Emerald Coast Skunkworks.",
    ("small-craft",): "The small-craft rules are Star Ranger's.",
    ("base", "settlement"): "The rules for bases and settlements are Samuel Penn's.",
}


def add_title(flow: Flow, book: Book, *, with_totals: bool) -> None:
    pen = flow.pen
    kicker = pen.text("FULL THRUST " + ("FLEET BOOK" if with_totals else "CLASS CATALOGUE"), 8, bold=True, colour=GREY)
    flow.add(kicker)
    for line in pen.typeface.fitted(book.title, 30, 16, flow.width, colour=pen.accent):
        flow.add(line, 0.5)
    if book.faction:
        flow.paragraph(book.faction, 13)
    flow.add(rule(flow.width, pen.accent, 1), 2.5)
    if book.description:
        flow.paragraph(book.description, 9.5, gap=3)
    if with_totals:
        for tiles in fill_lines(_tiles(flow, book), flow.width, 3):
            flow.add(row(tiles, 3), 4)


def add_roster(flow: Flow, book: Book, page_of: Mapping[str, int], *, with_totals: bool) -> None:
    vessels = book.vessels
    has_craft = any(vessel.ship.craft_lines and not vessel.ship.boats for vessel in vessels)
    shown = {
        "Id": any(v.id for v in vessels),
        "Name": with_totals and any(v.name for v in vessels),
        "Class": True,
        "Type": True,
    }
    shown |= {"Mass": True, "Thrust": flow.width > 150, "Hull": flow.width > 150, "NPV": True, "CPV": True}
    shown |= {"Craft NPV": has_craft, "Craft CPV": has_craft, "Page": ship_anchor(0) in page_of}
    heads = [head for head, wanted in shown.items() if wanted]
    groups = grouped(vessels)
    rows: list[dict[str, object]] = []
    titles: dict[int, Block] = {}
    links: dict[int, str] = {}
    for name, members in groups.items():
        if len(groups) > 1 or vessels[0].squadron:
            titles[len(rows)] = _group_title(
                flow, name or "Other ships", _paid_for(vessels[n] for n in members), with_totals
            )
        for number in members:
            links[len(rows)] = ship_anchor(number) if shown["Page"] else ""
            rows.append(_row(vessels[number]) | {"Page": page_of.get(ship_anchor(number), "")})
    if with_totals:
        rows.append(_figures(_paid_for(vessels)) | {heads[0]: "Total"})
    cells = [[str(entry.get(head) or "") for head in heads] for entry in rows]
    aligns = [START if head in ("Id", "Name", "Class", "Type") else END for head in heads]
    leading = 2.4 if len(rows) < 25 else 1.2
    head, *lines = table(
        flow.pen,
        heads,
        cells,
        flow.width,
        size=BODY,
        aligns=aligns,
        leading=leading,
        totals=[len(rows) - 1] * with_totals,
    )
    lines = [line._replace(link=links.get(n, "")) for n, line in enumerate(lines)]
    flow.heading("Roster" if with_totals else "Classes", "roster")
    flow.table([head, *(column([titles[n], line]) if n in titles else line for n, line in enumerate(lines))])
    _add_credits(flow, book, for_play=with_totals)


def grouped(vessels: Sequence[Vessel]) -> dict[str, list[int]]:
    """The ships' numbers by squadron; or by faction, if the book has no squadrons."""
    by_squadron = any(vessel.squadron for vessel in vessels)
    groups: dict[str, list[int]] = {}
    for number, vessel in enumerate(vessels):
        # A fleet that mixes factions is still one force.
        faction = "" if by_squadron or vessel.id else vessel.ship.design.faction
        groups.setdefault(vessel.squadron or faction, []).append(number)
    return dict(sorted(groups.items(), key=lambda group: not group[0]))


def _tiles(flow: Flow, book: Book) -> list[Block]:
    ships, pen = _paid_for(book.vessels), flow.pen
    totals = {"npv": sum(ship.total_npv for ship in ships), "cpv": sum(ship.total_cpv for ship in ships)}
    craft = " with craft" * any(ship.craft_lines for ship in ships)
    aboard = len(book.vessels) - len(ships)
    figures = {
        "Ships" + f", with {aboard} more aboard" * bool(aboard): len(ships),
        "Mass": sum(ship.mass for ship in ships),
    }
    figures |= {f"{unit.upper()}{craft}": total for unit, total in totals.items()}
    for unit, limit in book.limits.items():
        side = "OVER" if totals[unit] > limit else "Under"
        figures[f"{side} the {limit:,} {unit.upper()} limit"] = abs(limit - totals[unit])
    width = max(28, (flow.width + 3) / len(figures) - 3) - 4
    return [
        framed(
            cell(column([pen.text(f"{value:,}", 16, bold=True), pen.note(title, width)], 0.2), width, across=START),
            2,
            Paint(pen.accent, weight=0.25),
            1.6,
        )
        for title, value in figures.items()
    ]


def _group_title(flow: Flow, name: str, ships: Sequence[Ship], with_totals: bool) -> Block:
    cost = f" · NPV {sum(s.total_npv for s in ships):,} · CPV {sum(s.total_cpv for s in ships):,}" * with_totals
    title = column(flow.pen.typeface.wrapped(name + cost, BODY, flow.width, bold=True, colour=flow.pen.accent))
    return cell(title, flow.width, title.height + 2.2, START, END)


def _row(vessel: Vessel) -> dict[str, object]:
    ship, design = vessel.ship, vessel.ship.design
    drive = next((unit.fitting for unit in ship.tagged(Tag.DRIVE)), None)
    thrust = "0" if drive is None else drive.spec.badge.replace("{rating}", str(drive.rating)) or "node"
    about = {"Id": vessel.id, "Name": vessel.name, "Class": design.class_name, "Type": design.type}
    figures = {"NPV": "aboard"} if vessel.aboard else _figures([ship])
    return {**about, "Thrust": thrust * (design.kind == "ship"), "Hull": sum(ship.rows), **figures}


def _paid_for(vessels: Iterable[Vessel]) -> list[Ship]:
    """What is aboard a carrier is in its figures already."""
    return [vessel.ship for vessel in vessels if not vessel.aboard]


def _figures(ships: Sequence[Ship]) -> dict[str, object]:
    return {
        "Mass": sum(ship.mass for ship in ships),
        "NPV": sum(ship.own_price[0] for ship in ships),
        "CPV": sum(ship.own_price[1] for ship in ships),
        "Craft NPV": sum(ship.total_npv - ship.own_price[0] for ship in ships),
        "Craft CPV": sum(ship.total_cpv - ship.own_price[1] for ship in ships),
    }


def _add_credits(flow: Flow, book: Book, *, for_play: bool) -> None:
    house = list(dict.fromkeys(rule for ship in book.classes for rule in house_rule_names(ship)))
    if house and for_play:
        flow.paragraph(f"House rules to agree before play: {listing(house)}.", gap=4)
    credits = dict.fromkeys(ship.design.credit for ship in book.classes if ship.design.credit)
    used = {name for ship in book.classes for name in (ship.design.kind, ship.design.catalogue.edition)}
    others = "".join(f" {credit}" for names, credit in _OTHER_CREDITS.items() if used.intersection(names))
    designs = f" Designs: {'; '.join(credits)}." * bool(credits)
    flow.paragraph(_CREDIT + designs + f" {_HOUSE_CREDIT}" * bool(house) + others, 6.5, GREY, gap=4)
