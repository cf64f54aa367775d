"""Layout: putting drawables beside, below and on top of one another. Lengths are in millimetres.

An alignment runs from 0 (left or top) to 1 (right or bottom).
"""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from ftsheet.drawing.shapes import Block, Box, Drawable, Mark, Paint

START, CENTRE, END = 0.0, 0.5, 1.0
TOLERANCE = 1e-6
"""What is this much too long still fits: the difference is only floating-point error."""

_BALANCING_STEPS = 20

T = TypeVar("T")


def row(parts: Sequence[Drawable], gap: float = 0, align: float = CENTRE) -> Block:
    """Set parts side by side, from the left. `align` places the shorter ones vertically."""
    height = max([part.height for part in parts], default=0)
    children, x = [], 0.0
    for part in parts:
        children.append((x, (height - part.height) * align, part))
        x += part.width + gap
    return Block(max(0, x - gap), height, tuple(children))


def column(parts: Sequence[Drawable], gap: float = 0, align: float = START, width: float = 0) -> Block:
    """Stack parts from the top, in a block at least `width` wide. `align` places the narrower ones horizontally."""
    width = max([width, *[part.width for part in parts]])
    children, y = [], 0.0
    for part in parts:
        children.append(((width - part.width) * align, y, part))
        y += part.height + gap
    return Block(width, max(0, y - gap), tuple(children))


def layers(*parts: Drawable, mark: Mark | None = None) -> Block:
    """Centre parts on top of one another, the last in front. With `mark`, the whole is something to cross off."""
    width, height = max([part.width for part in parts]), max([part.height for part in parts])
    children = tuple([((width - part.width) / 2, (height - part.height) / 2, part) for part in parts])
    return Block(width, height, children, mark, layered=True)


def cell(part: Drawable, width: float = 0, height: float = 0, across: float = CENTRE, down: float = CENTRE) -> Block:
    """Put a part in a space of at least this size, aligned by `across` and `down`."""
    width, height = max(width, part.width), max(height, part.height)
    return Block(width, height, (((width - part.width) * across, (height - part.height) * down, part),))


def left_aligned(part: Drawable, width: float) -> Block:
    """Put a part at the left of a space that is at least `width` wide."""
    return cell(part, width, across=START)


def with_space_below(part: Drawable, space: float) -> Block:
    """Add empty space under a part."""
    return cell(part, height=part.height + space, down=START)


def at_both_ends(left: Drawable, right: Drawable, width: float, align: float = CENTRE) -> Block:
    """Set two parts at the two ends of a row that is `width` wide."""
    return row([left, right], width - left.width - right.width, align)


def framed(part: Drawable, padding: float, paint: Paint, radius: float = 0) -> Block:
    """Draw a box round a part, with `padding` on every side and corners rounded to `radius`."""
    width, height = part.width + 2 * padding, part.height + 2 * padding
    return Block(width, height, ((0, 0, Box(width, height, paint, radius, is_frame=True)), (padding, padding, part)))


def scaled(part: Drawable, scale: float) -> Block:
    """Enlarge a part, with its strokes and text."""
    return Block(part.width * scale, part.height * scale, ((0, 0, part),), scale=scale)


def horizontal_rule(width: float, paint: Paint) -> Box:
    """A line in the colour and weight of the paint's stroke. It is a filled box, so that it takes up its own height."""
    return Box(width, paint.weight, Paint(None, paint.stroke))


def break_into_lines(parts: Iterable[Drawable], width: float, gap: float) -> list[list[Drawable]]:
    """Share parts, in order, among lines no wider than `width`. A part that is wider gets a line to itself."""
    lines: list[list[Drawable]] = []
    used = 0.0
    for part in parts:
        if not lines or used + gap + part.width > width + TOLERANCE:
            lines.append([])
            used = -gap
        lines[-1].append(part)
        used += gap + part.width
    return lines


def wrapped_rows(parts: Iterable[Drawable], width: float, gap: float, align: float = CENTRE) -> list[Block]:
    """Set parts in rows no wider than `width`, filling each row before starting the next."""
    return [row(line, gap, align) for line in break_into_lines(parts, width, gap)]


def balanced_rows(parts: Sequence[Drawable], width: float, gap: float, align: float = CENTRE) -> list[Block]:
    """Set parts in as few rows as `width` allows, and make those rows as even in length as they can be."""
    lines = break_into_lines(parts, width, gap)
    if len(lines) > 1:
        # Start from the mean length of a line, and widen until no extra line is needed.
        narrower = sum(part.width + gap for part in parts) / len(lines) - gap
        while narrower < width:
            even_lines = break_into_lines(parts, narrower, gap)
            if len(even_lines) <= len(lines):
                lines = even_lines
                break
            narrower += width / _BALANCING_STEPS
    return [row(line, gap, align) for line in lines]


def count_columns(width: float, least_column_width: float, gap: float = 0) -> int:
    """How many columns fit in `width` with `gap` between them; never fewer than one."""
    return max(1, int((width + gap) / (least_column_width + gap)))


def column_width(width: float, columns: int, gap: float) -> float:
    """The width of each of so many equal columns that fill `width` with `gap` between them."""
    return (width + gap) / columns - gap


def in_chunks(values: Sequence[T], size: int) -> list[Sequence[T]]:
    """Cut a sequence into pieces of `size`. The last may be shorter."""
    return [values[start : start + size] for start in range(0, len(values), size)]
