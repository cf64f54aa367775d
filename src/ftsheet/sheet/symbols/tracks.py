"""Tracks: runs of like marks to cross off, such as hull boxes, shield points or missiles."""

from collections.abc import Collection, Sequence
from functools import cache, lru_cache

from ftsheet.construction.units import Unit
from ftsheet.drawing.arrange import START, cell, count_columns, in_chunks, layers, row, wrapped_rows
from ftsheet.drawing.geometry import Outline, enlarge, polygon
from ftsheet.drawing.shapes import Block, Box, Disc, Drawable, Figure, Mark, Paint, PaintedPath
from ftsheet.sheet.pen import MARK_GAP, TOKEN, Pen

MARKS_IN_A_GROUP = 5
GROUP_GAP = 1.3
"""Between one group of five marks and the next."""

_ABUTTING_KINDS = frozenset({"hull-box", "armour-box", "void-box", "shield-point", "endurance", "heat"})
"""These have no gap between them. Two lines with a hair between them would print as one line or two, by chance."""
_ENDURANCE_BOX = 3.0
_DISC_SHARE, _LEAST_DISC = 0.87, 3.0
"""An armour circle is a little smaller than its place, since circles that touch print as a chain."""

# Outlines in a square of side 1.
_DIAMOND = polygon([(0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)])
_HEXAGON = polygon([(0.5, 0), (0.933, 0.25), (0.933, 0.75), (0.5, 1), (0.067, 0.75), (0.067, 0.25)])
_SHIELD: Outline = (
    ("M", (0, 0)),
    ("L", (1, 0)),
    ("L", (1, 0.4)),
    ("C", (1, 0.7, 0.77, 0.88, 0.5, 1)),
    ("C", (0.23, 0.88, 0, 0.7, 0, 0.4)),
    ("Z", ()),
)


def mark_shape(pen: Pen, kind: str, icon: str = "") -> Drawable:
    """The shape of one mark: the `icon` that its track names, or else that of its kind.

    Hull, armour, void and shield points each have their own shape, so that they need no colour.
    """
    if icon:
        return pen.icon(icon, TOKEN)
    match kind:
        case "hull-box":
            return Box(pen.box, pen.box, pen.theme.box)
        case "armour-box":
            diameter = max(_LEAST_DISC, pen.box * _DISC_SHARE)
            return cell(Disc(diameter, diameter, pen.theme.box), pen.box, pen.box)
        case "void-box":
            return _figure(_HEXAGON, pen.box, pen.theme.box)
        case "shield-point":
            return _figure(_SHIELD, pen.box, pen.theme.box)
        case "ammo":
            return pen.icon("salvo", TOKEN)
        case "craft":
            return pen.icon("fighter", TOKEN)
        case "endurance":
            return Box(_ENDURANCE_BOX, _ENDURANCE_BOX, pen.theme.token, radius=0.8)
        case _:
            return Box(TOKEN, TOKEN, pen.theme.token, radius=1.1)


def regenerative_armour_shape(pen: Pen) -> Figure:
    """The shape of a box of armour that grows back."""
    return _figure(_DIAMOND, pen.box, pen.theme.box)


def make_marks(
    pen: Pen, kind: str, id_prefix: str, count: int, *, first: int = 1, shape: Drawable | None = None
) -> list[Block]:
    """Make `count` marks, with ids from `id_prefix.first` up. They have the shape of their kind unless given one."""
    return list(_cached_marks(kind, id_prefix, range(first, first + count), shape or mark_shape(pen, kind)))


@lru_cache(maxsize=512, typed=True)
def _cached_marks(kind: str, id_prefix: str, numbers: range, shape: Drawable) -> tuple[Block, ...]:
    """A sheet is tried at several widths, each with the same marks."""
    children = ((0, 0, shape),)
    return tuple(
        Block(shape.width, shape.height, children, Mark(kind, f"{id_prefix}.{number}"), layered=True)
        for number in numbers
    )


def make_system_marks(pen: Pen, unit: Unit, kinds: Collection[str] | None = None) -> list[Block]:
    """Make the marks of a system's tracks, or only of those of some `kinds`. Each kind is numbered as one run."""
    marks = []
    made: dict[str, int] = {}
    for track in unit.tracks:
        kind = track.mark
        if kinds is None or kind in kinds:
            before, shape = made.get(kind, 0), mark_shape(pen, kind, track.icon)
            marks += make_marks(pen, kind, f"{unit.id}.{kind}", track.length, first=before + 1, shape=shape)
            made[kind] = before + track.length
    return marks


def number_marks(pen: Pen, marks: Sequence[Block]) -> list[Block]:
    """Return the marks with a pale number in each, from 1."""
    numbered = []
    for number, mark in enumerate(marks, 1):
        ((_, _, shape),) = mark.children
        numbered.append(layers(shape, pen.muted_capitals(str(number)), mark=mark.mark))
    return numbered


def track_lines(marks: Sequence[Drawable], width: float, ungrouped_up_to: int = MARKS_IN_A_GROUP) -> list[Block]:
    """Set marks in lines no wider than `width`, in groups of five so that they are easy to count.

    A track of at most `ungrouped_up_to` marks is one group.
    """
    if not marks:
        return []
    first = marks[0]
    gap = 0 if isinstance(first, Block) and first.mark and first.mark.kind in _ABUTTING_KINDS else MARK_GAP
    group_size = len(marks) if len(marks) <= ungrouped_up_to else MARKS_IN_A_GROUP
    group_size = min(group_size, count_columns(width, first.width, gap))
    groups = [row(group, gap) for group in in_chunks(marks, group_size)]
    return wrapped_rows(groups, width, GROUP_GAP, START)


def track_width(count: int, box_width: float) -> float:
    """The width of a track of `count` hull or armour boxes in one line."""
    if not count:
        return 0
    return count * box_width + (count - 1) // MARKS_IN_A_GROUP * GROUP_GAP


@cache
def _figure(outline: Outline, size: float, paint: Paint) -> Figure:
    return Figure(size, size, (PaintedPath(enlarge(outline, size), paint),))
