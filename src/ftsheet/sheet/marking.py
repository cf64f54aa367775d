"""Damage that is already taken, drawn over a finished sheet."""

from functools import cache

from ftsheet.drawing import geometry
from ftsheet.drawing.items import BLACK, Block, Figure, Paint, Path, walk


def crossed_off(sheet: Block, marks: frozenset[str]) -> Block:
    crosses = [
        (x, y, _cross(round(item.width * scale, 2), round(item.height * scale, 2)))
        for x, y, scale, item in walk(sheet)
        if isinstance(item, Block) and item.mark and item.mark.id in marks
    ]
    return Block(sheet.width, sheet.height, ((0, 0, sheet), *crosses), layered=True) if crosses else sheet


@cache
def _cross(width: float, height: float) -> Figure:
    left, top, right, bottom = 0.1 * width, 0.1 * height, 0.9 * width, 0.9 * height
    strokes = geometry.polyline([(left, top), (right, bottom)]) + geometry.polyline([(right, top), (left, bottom)])
    return Figure(width, height, (Path(strokes, Paint(BLACK, weight=0.5 if width < 5 else 0.7)),))
