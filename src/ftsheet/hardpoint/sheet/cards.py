"""A card for each weapon, screen and module: its picture, figures, System Damage and what it can spend."""

from collections.abc import Sequence

from ftsheet.drawing.arrange import START, at_both_ends, break_into_lines, cell, column, layers, row
from ftsheet.drawing.shapes import Block, Box, Drawable, Mark
from ftsheet.drawing.typeface import SMALLEST
from ftsheet.hardpoint.design.equipment import MODULES, SCREEN_COLLAPSES_AT, SCREENS
from ftsheet.hardpoint.design.model import SCREEN_ID, Module, Part, Screen, Weapon
from ftsheet.hardpoint.design.terms import Family, ModuleType, ScreenType
from ftsheet.hardpoint.design.weapon_tables import FAMILIES, tag_label
from ftsheet.hardpoint.sheet import symbols
from ftsheet.sheet.pen import GAP, ICON, MARK_GAP, TOKEN, Pen
from ftsheet.sheet.symbols.tracks import make_marks, mark_shape, track_lines

NAME_SIZE = 6.5
_CORE_ICON = 5.0
_FIGURE_GAP = 1.5
_SCREEN_SETTINGS = {
    ScreenType.DIRECTIONAL: ("Fwd", "Stbd", "Aft", "Port"),
    ScreenType.PULSE: ("Up", "Charge 1", "Charge 2"),
}
"""Each gets a box to tick."""


def draw_weapon_card(pen: Pen, weapon: Weapon, width: float) -> Block:
    """Return a weapon's arcs, figures, tags and ammunition."""
    ring = symbols.weapon_ring(pen, weapon)
    room = width - ring.width - GAP
    damage = str(weapon.damage)
    if weapon.small_craft_damage is not None:
        damage += f" ({weapon.small_craft_damage} to craft)"
    figures: list[tuple[str, object]] = [("Dmg", damage)]
    if weapon.system_damage:
        figures.append(("Sys", weapon.system_damage))
    figures += [("Heat", weapon.heat), ("Power", weapon.power), ("Range", weapon.range.capitalize())]
    kind = f"{weapon.mount.capitalize()} {FAMILIES[weapon.family].name.lower()}"
    if weapon.fixed:
        kind += ", fixed"
    tags = ", ".join(tag_label(tag, figure) for tag, figure in weapon.tags.items())
    words = [kind, tags, f"Payload: {weapon.payload}" if weapon.payload else ""]
    note = pen.note(" ".join(f"{phrase}." for phrase in words if phrase), room)
    shots = _ammunition_marks(pen, weapon.id, weapon.ammo, weapon.family)
    return _draw_card(pen, ring, weapon.as_part, [*draw_figures(pen, figures, room), note], shots, width)


def draw_screen_card(pen: Pen, screen: Screen, width: float) -> Block:
    """Return a screen's figures and rule, with boxes to tick for any setting that it has."""
    icon = layers(pen.icon("screen"), mark=Mark("system", SCREEN_ID, f"{screen.type}-screen", screen.name))
    room = width - ICON - GAP
    figures = [
        ("Bane", screen.defence),
        ("Reduce", screen.reduction),
        ("Heat/hit", screen.heat),
        ("Power", screen.power),
    ]
    overload = f"Each System Damage takes 1 off Bane and Reduce, and at {SCREEN_COLLAPSES_AT} it collapses."
    rule = f"It hinders only beams and plasma. {overload} {SCREENS[screen.type].rule}"
    lines: list[Drawable] = [*draw_figures(pen, figures, room), pen.note(rule.strip(), room)]
    if choices := _SCREEN_SETTINGS.get(screen.type):
        tick = Box(3, 3, pen.theme.blank, radius=0.6)
        ticks = [row([tick, pen.text(choice, SMALLEST)], 0.5) for choice in choices]
        lines += [cell(row(line, GAP), height=3.5) for line in break_into_lines(ticks, room, GAP)]
    return _draw_card(pen, icon, Part(SCREEN_ID, screen.name), lines, [], width)


def draw_module_card(pen: Pen, module: Module, width: float) -> Block:
    """Return a module's figures, rule and charges."""
    icon = layers(pen.icon(symbols.module_icon(module.type)), mark=Mark("system", module.id, module.type, module.name))
    spec, room = MODULES[module.type], width - ICON - GAP
    figures = [("Power", module.power)] if module.power else []
    # Heat that the rules state is already in the module's rule.
    if module.heat and spec.heat is None:
        figures.append(("Heat", module.heat))
    lines: list[Drawable] = [*draw_figures(pen, figures, room), pen.note(spec.rule, room)]
    return _draw_card(
        pen,
        icon,
        Part(module.id, module.name),
        lines,
        _ammunition_marks(pen, module.id, module.shots, module.type),
        width,
    )


def draw_core_card(pen: Pen, part: Part, width: float) -> Block:
    """Return a core system's icon and damage boxes, with its name beneath."""
    icon = layers(
        pen.icon(symbols.core_icon(part.id), _CORE_ICON), mark=Mark("system", part.id, "core-system", part.name)
    )
    name = column(pen.wrap(part.name, SMALLEST, width))
    return column([row([icon, symbols.damage_boxes(pen, part.id, part.name)], 0.7), name], 0.2)


def draw_figures(pen: Pen, figures: Sequence[tuple[str, object]], width: float) -> list[Block]:
    """Return labelled figures, in as many lines as they need."""
    pairs = [
        row([pen.text(name, SMALLEST, colour=pen.theme.muted), pen.text(str(value), NAME_SIZE, bold=True)], 0.5, 0.8)
        for name, value in figures
    ]
    return [row(line, _FIGURE_GAP) for line in break_into_lines(pairs, width, _FIGURE_GAP)]


def _ammunition_marks(pen: Pen, part_id: str, count: int, kind: Family | ModuleType) -> list[Drawable]:
    """Return a mark for each shot. The one that leaves the magazine Low is underlined."""
    marks = make_marks(pen, "ammo", f"{part_id}.ammo", count, shape=mark_shape(pen, "ammo", symbols.shot_icon(kind)))
    if count > 1:
        low = (count - 1) // 2
        marks[low] = column([marks[low], Box(TOKEN, 0.35, pen.theme.solid._replace(fill=pen.theme.muted))], 0.2)
    return [cell(mark, height=TOKEN + 0.55, down=START) for mark in marks]


def _draw_card(
    pen: Pen, picture: Block, part: Part, lines: list[Drawable], shots: list[Drawable], width: float
) -> Block:
    """Return a picture, with the name, damage boxes and lines beside it. A long magazine goes beneath."""
    room = width - picture.width - GAP
    boxes = symbols.damage_boxes(pen, part.id, part.name)
    name = column(pen.wrap(part.name, NAME_SIZE, room - boxes.width - 0.6, bold=True))
    beside = column([at_both_ends(name, boxes, room), column(lines)], 0.25)
    spent = track_lines(shots, room, ungrouped_up_to=8)
    if len(spent) > 2:
        return column([row([picture, beside], GAP, START), *track_lines(shots, width)], MARK_GAP)
    return row([picture, column([beside, *spent], MARK_GAP)], GAP, START)
