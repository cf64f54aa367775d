"""Damage that is already taken, drawn over a finished sheet."""

from functools import cache

from ftsheet.drawing import geometry
from ftsheet.drawing.items import WHITE, Block, Figure, Paint, Path, walk

_RED = "#b3141c"


def crossed_off(sheet: Block, marks: frozenset[str]) -> Block:
    crosses = [
        (x, y, _cross(round(item.width * scale, 2), round(item.height * scale, 2)))
        for x, y, scale, item in walk(sheet)
        if isinstance(item, Block) and item.mark and item.mark.id in marks
    ]
    return Block(sheet.width, sheet.height, ((0, 0, sheet), *crosses), layered=True) if crosses else sheet


@cache
def _cross(width: float, height: float) -> Figure:
    """An icon may have diagonals of its own, so the cross is red, stands on white, and reaches past its corners."""
    is_icon = width >= 5
    inset, weight = (0.02, 0.75) if is_icon else (0.12, 0.5)
    left, top, right, bottom = inset * width, inset * height, (1 - inset) * width, (1 - inset) * height
    strokes = geometry.polyline([(left, top), (right, bottom)]) + geometry.polyline([(right, top), (left, bottom)])
    halo = [Path(strokes, Paint(WHITE, weight=1.15))] * is_icon
    return Figure(width, height, (*halo, Path(strokes, Paint(_RED, weight=weight))))
