"""Magazines, each with a mark for every salvo in it, and joined by lines to the launchers that it feeds."""

from ftsheet.construction.ship import Ship
from ftsheet.construction.stowage.magazines import assign_magazines
from ftsheet.construction.units import Unit
from ftsheet.drawing.arrange import START, cell, column, framed, horizontal_rule, row
from ftsheet.drawing.shapes import Block
from ftsheet.drawing.typeface import SMALLEST
from ftsheet.sheet.panels.weapons.by_bearing import WEAPON_GAP, draw_mounts
from ftsheet.sheet.pen import MARK_GAP, Pen
from ftsheet.sheet.symbols.arc_ring import RING
from ftsheet.sheet.symbols.systems import draw_part_icons, join_caption
from ftsheet.sheet.symbols.tracks import make_system_marks, track_lines

_ICON = 5.0
_PADDING = 0.7
_MOST_LINES_IN_A_FRAME = 4
_LINK_LENGTH = 1.6
_LEAST_ROOM_BETWEEN_LAUNCHERS = 25
_TALLEST_BETWEEN_LAUNCHERS = RING + 1


def list_magazines(ship: Ship) -> list[tuple[Unit, list[Unit]]]:
    """Each magazine, with the launchers of the weapons panel that it feeds."""
    magazines = ship.in_panel("magazines")
    launchers_of: dict[str, list[Unit]] = {magazine.id: [] for magazine in magazines}
    for magazine_type in dict.fromkeys(magazine.fitting.type for magazine in magazines):
        alike = [magazine for magazine in magazines if magazine.fitting.type == magazine_type]
        launchers = [unit for unit in ship.units if unit.fitting.spec.needs == magazine_type]
        for launcher, index in zip(launchers, assign_magazines(ship.design.systems, magazine_type), strict=True):
            if index is not None and launcher.fitting.spec.panel == "weapons":
                launchers_of[alike[index].id].append(launcher)
    return [(magazine, launchers_of[magazine.id]) for magazine in magazines]


def draw_with_launchers(pen: Pen, magazine: Unit, launchers: list[Unit], width: float) -> Block | None:
    """Draw a magazine between its launchers, joined by lines. None if one is in a turret, or they do not fit a row."""
    if any(launcher.fitting.turret for launcher in launchers):
        return None
    mounts = [mount for launcher in launchers for mount in draw_mounts(pen, launcher, width)]
    mounts.sort(key=lambda mount: mount.side)
    room = width - sum(mount.symbol.width + _LINK_LENGTH for mount in mounts)
    if room < _LEAST_ROOM_BETWEEN_LAUNCHERS or any(mount.symbol.width > RING for mount in mounts):
        return None
    frame, *overflow = draw_magazine(pen, magazine, room)
    if overflow or frame.height > _TALLEST_BETWEEN_LAUNCHERS:
        return None
    # The magazine is as near the middle as it can be with port launchers to its left and starboard to its right.
    to_port = sum(mount.side < 0 for mount in mounts)
    to_starboard = sum(mount.side > 0 for mount in mounts)
    place = min(max((len(mounts) + 1) // 2, to_port), len(mounts) - to_starboard)
    symbols = [mount.symbol for mount in mounts]
    symbols.insert(place, cell(frame, height=RING))
    link = cell(horizontal_rule(_LINK_LENGTH, pen.theme.magazine_link), height=RING)
    chain = symbols[:1]
    for symbol in symbols[1:]:
        chain += [link, symbol]
    return row(chain, align=START)


def draw_magazine(pen: Pen, magazine: Unit, width: float, name: str = "") -> list[Block]:
    """Draw a magazine's icon and salvos in a frame. A very large one has no frame, and is a block for each line."""
    head_parts = draw_part_icons(pen, magazine, _ICON)
    if caption := join_caption(name, magazine.fitting.label, magazine.fitting.size):
        head_parts.append(column(pen.wrap(caption, SMALLEST, width / 4)))
    head = row(head_parts, WEAPON_GAP)
    marks = make_system_marks(pen, magazine)
    lines = track_lines(marks, width - head.width - WEAPON_GAP - 2 * _PADDING, ungrouped_up_to=6)
    if len(lines) > _MOST_LINES_IN_A_FRAME:
        return [row([head], WEAPON_GAP), *track_lines(marks, width)]
    contents = row([head, column(lines, MARK_GAP)], WEAPON_GAP)
    return [framed(contents, _PADDING, pen.theme.weapon_frame, radius=1.2)]
