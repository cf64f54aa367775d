"""The words about a design: its title bar, a warning if it is illegal, and the small print at the foot."""

from functools import lru_cache
from itertools import groupby

from ftsheet.construction.ship import Ship
from ftsheet.construction.summary import broken_rule, designation, headline_figures
from ftsheet.construction.vessels import Vessel
from ftsheet.drawing.arrange import (
    END,
    START,
    at_both_ends,
    cell,
    column,
    framed,
    horizontal_rule,
    row,
    with_space_below,
    wrapped_rows,
)
from ftsheet.drawing.shapes import Block, Drawable, MeasuredText
from ftsheet.drawing.typeface import SMALLEST
from ftsheet.messages.english import join_with_dots
from ftsheet.messages.problems import errors_in
from ftsheet.sheet.pen import DETAIL_SIZE, GAP, Pen

_HEADING_SIZE, _LEAST_HEADING_SIZE = 11.0, 8.0
"""In points."""
_LEAST_NAME_BLANK_WIDTH, _NAME_BLANK_HEIGHT = 20.0, 4.6
_FIGURE_GAP = 1.8
_WARNING_PADDING = 1
_MOST_IDS_LISTED = 3


def draw_title_bar(pen: Pen, vessel: Vessel, width: float, part: int = 1) -> Block:
    """Draw a ship's name, id, class and cost. A later `part` of a long sheet has only enough to tell whose it is."""
    design = vessel.ship.design
    description = designation(design) if vessel.name else design.type
    if part == 1:
        wants_name_blank = not vessel.name and design.kind != "settlement"
        lines: list[Drawable] = [*_draw_heading(pen, vessel, width, with_name_blank=wants_name_blank)]
        details = _draw_phrases(pen, [description, vessel.squadron or design.faction], width)
        figures = _draw_figures(pen, vessel.ship, width)
        if len(details) == len(figures) == 1 and details[0].width + figures[0].width + 3 * GAP <= width:
            lines.append(at_both_ends(details[0], figures[0], width))
        else:
            lines += [*details, *figures]
        lines += draw_carried(pen, vessel, width)
        lines += pen.wrap(vessel.note, DETAIL_SIZE, width, bold=True)
    else:
        details = _draw_phrases(pen, [description, f"continued, part {part}"], width)
        lines = [*_draw_heading(pen, vessel, width, with_name_blank=False), *details]
    return column([column(lines, gap=0.15), horizontal_rule(width, pen.theme.title_rule)], gap=0.6)


def draw_carried(pen: Pen, vessel: Vessel, width: float) -> list[MeasuredText]:
    """List the designs aboard a ship by the ids on their own sheets, or by class alone if the ship has no id."""
    carried = vessel.ship.design.carried
    if vessel.id:
        by_class = groupby(vessel.list_craft(), lambda craft: craft.class_name)
        phrases = [f"{_list_ids([craft.id for craft in alike])} ({name})" for name, alike in by_class]
    else:
        phrases = [f"{entry.number * entry.design.group}× {entry.design.class_name}" for entry in carried]
    return pen.wrap(f"Carries {'; '.join(phrases)}", SMALLEST, width) if phrases else []


def draw_illegal_design_warning(pen: Pen, ship: Ship, width: float) -> list[Block]:
    """Draw the first rule that a design breaks, for one that was printed by force."""
    errors = errors_in(ship.problems)
    if not errors:
        return []
    fault = broken_rule(errors[0]).replace("`", "")
    if len(errors) > 1:
        fault += f" (and {len(errors) - 1} more)"
    room = width - 2 * _WARNING_PADDING
    lines = pen.wrap(f"ILLEGAL DESIGN: {fault}", DETAIL_SIZE, room, bold=True)
    return [framed(column(lines, width=room), _WARNING_PADDING, pen.theme.warning_frame)]


def draw_small_print(pen: Pen, ship: Ship, width: float) -> list[Block]:
    """Draw the edition and optional rules that a design uses, and who made it."""
    design, catalogue = ship.design, ship.design.catalogue
    sentences = []
    if edition_name := catalogue.construction.get("edition_name"):
        sentences.append(edition_name)
    if any(craft.spec.armament for craft in design.craft):
        sentences.append("CPV leaves out gunboats.")
    if options := [option["name"] for option in catalogue.chosen_options]:
        sentences.append(f"Options: {', '.join(options)}.")
    if design.credit:
        sentences.append(f"Design: {design.credit}")
    return [pen.note(" ".join(sentences), width)] if sentences else []


def _list_ids(ids: list[str]) -> str:
    return ", ".join(ids) if len(ids) <= _MOST_IDS_LISTED else f"{ids[0]} to {ids[-1]}"


def _draw_heading(pen: Pen, vessel: Vessel, width: float, *, with_name_blank: bool) -> list[Block]:
    """The ship's name or class, with its id at the right. A blank for a name goes between them, or else below."""
    id_tag = _draw_id_tag(pen, vessel.id) if vessel.id else None
    room = width - (id_tag.width + GAP) if id_tag else width
    name = vessel.name or vessel.ship.design.class_name
    heading = column(pen.typeface.fit_heading(name, _HEADING_SIZE, _LEAST_HEADING_SIZE, room, colour=pen.theme.accent))
    below = []
    if with_name_blank:
        room_beside = room - heading.width - GAP
        if room_beside >= _LEAST_NAME_BLANK_WIDTH:
            heading = row([heading, _draw_name_blank(pen, room_beside)], GAP, END)
        else:
            below.append(_draw_name_blank(pen, width))
    if id_tag:
        heading = at_both_ends(heading, id_tag, width, START)
    return [heading, *below]


def _draw_id_tag(pen: Pen, ship_id: str) -> Block:
    letters = cell(pen.capitals(ship_id, size=8), width=4, height=2.2)
    return framed(letters, padding=0.9, paint=pen.theme.id_tag, radius=0.9)


@lru_cache(maxsize=64)
def _draw_name_blank(pen: Pen, width: float) -> Block:
    label, gap = pen.muted_capitals("Name"), 0.5
    line = row([label, horizontal_rule(width - label.width - gap, pen.theme.writing_line)], gap, END)
    return cell(with_space_below(line, 0.9), height=_NAME_BLANK_HEIGHT, down=END)


def _draw_phrases(pen: Pen, phrases: list[str], width: float) -> list[MeasuredText]:
    """Phrases on one line with dots between them; or, if they do not fit, each on its own."""
    one_line = pen.text(join_with_dots(phrases), DETAIL_SIZE)
    if one_line.width <= width:
        return [one_line]
    return [line for phrase in phrases for line in pen.wrap(phrase, DETAIL_SIZE, width)]


def _draw_figures(pen: Pen, ship: Ship, width: float) -> list[Block]:
    """The ship's mass and its cost in points (NPV and CPV), and then the cost with its craft."""
    figures = [_draw_figure(pen, name, value) for name, value in headline_figures(ship)]
    if ship.craft_lines:
        npv = _draw_figure(pen, "Group NPV" if ship.boats else "With craft NPV", ship.total_npv)
        figures.append(row([npv, _draw_figure(pen, "CPV", ship.total_cpv)], _FIGURE_GAP))
    return wrapped_rows(figures, width, _FIGURE_GAP)


@lru_cache(maxsize=64, typed=True)
def _draw_figure(pen: Pen, name: str, value: object) -> Block:
    label = pen.text(name, DETAIL_SIZE, colour=pen.theme.muted)
    return row([label, pen.text(str(value), DETAIL_SIZE, bold=True)], gap=0.5)
