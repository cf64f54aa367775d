"""A chart of the share of its hull that each side had left, turn by turn."""

from collections.abc import Sequence
from math import ceil

from ftsheet.battle.account import Account
from ftsheet.drawing.colours import WHITE, mix_with_white
from ftsheet.drawing.geometry import polyline
from ftsheet.drawing.shapes import Block, Child, Disc, Figure, Paint, PaintedPath
from ftsheet.sheet.pen import Pen

_LEFT, _RIGHT, _TOP, _BOTTOM = 9.0, 34.0, 3.0, 6.0
_SIZE = 8.0
_DOT = 1.8
_LABEL_PITCH = 4.0
_MOST_TURNS_NAMED = 12
_DASHES = ((), (2.4, 1.2), (0.7, 1.0), (3.5, 1.0, 0.7, 1.0))
"""So that the sides can be told apart in black and white."""


def draw_hull_chart(pen: Pen, account: Account, colours: Sequence[str], width: float, height: float) -> Block:
    """Draw a line for each side, as a percentage of the hull that it began with, and its name at the line's end."""
    across, down = width - _LEFT - _RIGHT, height - _TOP - _BOTTOM
    muted = pen.theme.muted

    def locate(turn: int, share: float) -> tuple[float, float]:
        return _LEFT + across * turn / max(1, account.turns), _TOP + down * (1 - share / highest)

    shares = [[hull / max(1, side.hull_by_turn[0]) for hull in side.hull_by_turn] for side in account.sides]
    highest = max(1, *map(max, shares))
    paths: list[PaintedPath] = []
    labels: list[Child] = []
    for percent in range(0, 101, 25):
        _, y = locate(0, percent / 100)
        paint = Paint(mix_with_white(muted, 0.35 if percent else 1), weight=0.2)
        paths.append(PaintedPath(polyline([(_LEFT, y), (_LEFT + across, y)]), paint))
        text = pen.text(f"{percent}%", 7, colour=muted)
        labels.append((_LEFT - text.width - 1.5, y - text.height / 2, text))
    for turn in range(0, account.turns + 1, max(1, ceil(account.turns / _MOST_TURNS_NAMED))):
        text = pen.text(str(turn) if turn else "Start", 7, colour=muted)
        labels.append((locate(turn, 0)[0] - text.width / 2, _TOP + down + 1.5, text))
    for place, (line, colour) in enumerate(zip(shares, colours, strict=True)):
        points = [locate(turn, share) for turn, share in enumerate(line)]
        paths.append(PaintedPath(polyline(points), Paint(colour, weight=0.7, dash=_DASHES[place % len(_DASHES)])))
        labels += [(x - _DOT / 2, y - _DOT / 2, Disc(_DOT, _DOT, Paint(WHITE, colour, 0.3))) for x, y in points]
    free_from = 0.0
    for place in sorted(range(len(shares)), key=lambda place: -shares[place][-1]):
        words = f"{shares[place][-1]:.0%} {account.sides[place].name}"
        text = pen.wrap(words, _SIZE, _RIGHT - 3, bold=True, colour=colours[place])[0]
        y = max(free_from, locate(0, shares[place][-1])[1] - text.height / 2)
        labels.append((_LEFT + across + 2.5, y, text))
        free_from = y + _LABEL_PITCH
    return Block(width, max(height, free_from), ((0, 0, Figure(width, height, tuple(paths))), *labels), layered=True)
