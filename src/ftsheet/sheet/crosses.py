"""Crosses for damage that is already taken, drawn over a finished sheet."""

from functools import cache

from ftsheet.drawing.arrange import scaled
from ftsheet.drawing.geometry import polyline
from ftsheet.drawing.shapes import Block, Figure, Paint, PaintedPath, walk
from ftsheet.sheet.theme import Theme

_NARROWEST_ICON = 5
"""Anything narrower is crossed off as a box. It is the width before a sheet is enlarged."""
_BOX_INSET, _ICON_INSET = 0.12, 0.02
"""How far a cross stops short of the corners, as a share of the side."""


def cross_off(sheet: Block, mark_ids: frozenset[str], theme: Theme) -> Block:
    """Return the sheet with a cross over each mark whose id is in `mark_ids`."""
    crosses = [
        (x, y, scaled(_cross_for(round(drawable.width, 2), round(drawable.height, 2), theme), scale))
        for x, y, scale, drawable in walk(sheet)
        if isinstance(drawable, Block) and drawable.mark and drawable.mark.id in mark_ids
    ]
    if not crosses:
        return sheet
    return Block(sheet.width, sheet.height, ((0, 0, sheet), *crosses), layered=True)


def _cross_for(width: float, height: float, theme: Theme) -> Figure:
    if width < _NARROWEST_ICON:
        return _cross(width, height, _BOX_INSET, (theme.box_cross,))
    # An icon may have diagonals of its own, so its cross is heavier, has a halo, and reaches past the drawing.
    return _cross(width, height, _ICON_INSET, (theme.icon_cross_halo, theme.icon_cross))


@cache
def _cross(width: float, height: float, inset: float, paints: tuple[Paint, ...]) -> Figure:
    left, top, right, bottom = inset * width, inset * height, (1 - inset) * width, (1 - inset) * height
    strokes = polyline([(left, top), (right, bottom)]) + polyline([(right, top), (left, bottom)])
    return Figure(width, height, tuple(PaintedPath(strokes, paint) for paint in paints))
