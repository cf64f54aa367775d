"""The title bar, and the small print at the foot."""

from ftsheet.construction.fleet import Vessel
from ftsheet.construction.ship import Ship
from ftsheet.construction.summary import designation, headline_figures
from ftsheet.drawing.arrange import END, START, apart, cell, column, fill_lines, framed, row, rule
from ftsheet.drawing.items import BLACK, GREY, Block, Item, Paint
from ftsheet.drawing.typeface import SMALLEST
from ftsheet.sheet.pen import GAP, Pen

_HEADING, _LEAST_HEADING, _DETAIL = 11.0, 8.0, 6.5
_LEAST_WRITING_ROOM = 20.0
_WRITING_HEIGHT = 4.6


def title_bar(pen: Pen, vessel: Vessel, width: float, continued: str = "") -> Block:
    design = vessel.ship.design
    tag = [_id_tag(pen, vessel.id)] if vessel.id else []
    room = width - sum(item.width + GAP for item in tag)
    heading: Item = column(
        pen.typeface.fitted(vessel.name or design.class_name, _HEADING, _LEAST_HEADING, room, colour=pen.accent)
    )
    lines: list[Item] = []
    if not vessel.name and not continued and design.kind != "settlement":
        if room - heading.width - GAP >= _LEAST_WRITING_ROOM:
            heading = row([heading, _name_line(pen, room - heading.width - GAP)], GAP, END)
        else:
            lines.append(_name_line(pen, width))
    lines.insert(0, apart(heading, tag[0], width, START) if tag else heading)
    kind = designation(design) if vessel.name else design.type
    details = _phrases(pen, [kind, continued or vessel.squadron or design.faction], width)
    figures = [] if continued else _figures(pen, vessel.ship, width)
    if len(details) == len(figures) == 1 and details[0].width + figures[0].width + 3 * GAP <= width:
        lines.append(apart(details[0], figures[0], width))
    else:
        lines += [*details, *figures]
    lines += pen.typeface.wrapped("" if continued else vessel.note, _DETAIL, width, bold=True)
    return column([column(lines, 0.15), rule(width, pen.accent, 0.45)], 0.6)


def verdict(pen: Pen, ship: Ship, width: float) -> list[Block]:
    """Why a design that was printed by force is not legal."""
    faults = [
        problem.message.partition(";")[0].replace("`", "") for problem in ship.problems if problem.severity == "error"
    ]
    if not faults:
        return []
    more = f" (and {len(faults) - 1} more)" if len(faults) > 1 else ""
    lines = pen.typeface.wrapped(f"ILLEGAL DESIGN: {faults[0]}{more}", _DETAIL, width - 2, bold=True)
    return [framed(column(lines, width=width - 2), 1, Paint(weight=0.5))]


def small_print(pen: Pen, ship: Ship, width: float) -> list[Block]:
    catalogue = ship.design.catalogue
    options = ", ".join(option["name"] for name, option in catalogue.options.items() if name in catalogue.chosen)
    uncosted = any(craft.spec.armament for craft in ship.design.craft)
    notes = [
        catalogue.construction.get("edition_name"),
        uncosted and "CPV leaves out gunboats.",
        options and f"Options: {options}.",
        ship.design.credit and f"Design: {ship.design.credit}",
    ]
    return [pen.note(" ".join(note for note in notes if note), width)] if any(notes) else []


def _id_tag(pen: Pen, text: str) -> Block:
    return framed(cell(pen.capitals(text, 8), 4, 2.2), 0.9, Paint(pen.accent, pen.tint, 0.3), 0.9)


def _name_line(pen: Pen, width: float) -> Block:
    label = pen.capitals("Name", SMALLEST, bold=False, colour=GREY)
    line = row([label, rule(width - label.width - 0.5, GREY, 0.15)], 0.5, END)
    return cell(cell(line, height=line.height + 0.9, down=START), height=_WRITING_HEIGHT, down=END)


def _phrases(pen: Pen, phrases: list[str], width: float) -> list[Item]:
    joined = pen.text(" · ".join(filter(None, phrases)), _DETAIL)
    if joined.width <= width:
        return [joined]
    return [line for phrase in phrases for line in pen.typeface.wrapped(phrase, _DETAIL, width)]


def _figures(pen: Pen, ship: Ship, width: float) -> list[Block]:
    def figure(name: str, value: object) -> Block:
        return row([pen.text(name, _DETAIL, colour=GREY), pen.text(str(value), _DETAIL, bold=True, colour=BLACK)], 0.5)

    own = [figure(name, value) for name, value in headline_figures(ship)]
    if ship.craft_lines:
        own.append(
            row(
                [
                    figure(f"{'Group' if ship.boats else 'With craft'} NPV", ship.total_npv),
                    figure("CPV", ship.total_cpv),
                ],
                1.8,
            )
        )
    return [row(line, 1.8) for line in fill_lines(own, width, 1.8)]
