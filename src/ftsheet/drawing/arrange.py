"""Putting items beside, below and on top of one another. An alignment runs from 0 (left, top) to 1."""

from collections.abc import Iterable, Sequence

from ftsheet.drawing.items import Block, Box, Item, Mark, Paint

START, CENTRE, END = 0.0, 0.5, 1.0
TOLERANCE = 1e-6


def row(items: Sequence[Item], gap: float = 0, align: float = CENTRE) -> Block:
    height = max([item.height for item in items], default=0)
    children, x = [], 0.0
    for item in items:
        children.append((x, (height - item.height) * align, item))
        x += item.width + gap
    return Block(max(0, x - gap), height, tuple(children))


def column(items: Sequence[Item], gap: float = 0, align: float = START, width: float = 0) -> Block:
    width = max([width, *[item.width for item in items]])
    children, y = [], 0.0
    for item in items:
        children.append(((width - item.width) * align, y, item))
        y += item.height + gap
    return Block(width, max(0, y - gap), tuple(children))


def layers(*items: Item, mark: Mark | None = None) -> Block:
    """Items on top of one another, centred."""
    width, height = max([item.width for item in items]), max([item.height for item in items])
    children = tuple([((width - item.width) / 2, (height - item.height) / 2, item) for item in items])
    return Block(width, height, children, mark, layered=True)


def cell(item: Item, width: float = 0, height: float = 0, across: float = CENTRE, down: float = CENTRE) -> Block:
    """An item in a space of at least this size."""
    width, height = max(width, item.width), max(height, item.height)
    return Block(width, height, (((width - item.width) * across, (height - item.height) * down, item),))


def apart(left: Item, right: Item, width: float, align: float = CENTRE) -> Block:
    """Two items at the ends of a line."""
    return row([left, right], width - left.width - right.width, align)


def framed(item: Item, padding: float, paint: Paint, radius: float = 0) -> Block:
    width, height = item.width + 2 * padding, item.height + 2 * padding
    return Block(width, height, ((0, 0, Box(width, height, paint, radius, is_frame=True)), (padding, padding, item)))


def scaled(item: Item, scale: float) -> Block:
    return Block(item.width * scale, item.height * scale, ((0, 0, item),), scale=scale)


def rule(width: float, colour: str, weight: float = 0.2) -> Box:
    return Box(width, weight, Paint(None, colour))


def fill_lines(items: Iterable[Item], width: float, gap: float) -> list[list[Item]]:
    """Items dealt into lines no wider than `width`."""
    lines: list[list[Item]] = []
    used = width + 1
    for item in items:
        if used + gap + item.width > width + TOLERANCE:
            lines.append([])
            used = -gap
        lines[-1].append(item)
        used += gap + item.width
    return lines


def flow(items: Sequence[Item], width: float, gap: float, align: float = CENTRE) -> list[Block]:
    """Items in as few lines as they need, and those as even as they can be."""
    lines = fill_lines(items, width, gap)
    if len(lines) > 1:
        narrower = sum(item.width + gap for item in items) / len(lines) - gap
        while narrower < width and len(even := fill_lines(items, narrower, gap)) > len(lines):
            narrower += width / 20
        lines = even if narrower < width else lines
    return [row(line, gap, align) for line in lines]
