"""Several index cards to a page of ordinary paper, with marks to cut them out by.

Cards touch, so that one cut parts two of them. Upright cards come in rows above those that lie on their long side.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ftsheet.book.options import PAPERS, PrintOptions
from ftsheet.drawing.arrange import TOLERANCE, in_chunks
from ftsheet.drawing.shapes import Block, Child, LineSegment
from ftsheet.messages.problems import refuse
from ftsheet.sheet.theme import Theme

_MARK_LENGTH = 5.0
"""How far a cut mark reaches from a card's corner."""


class _Edge(NamedTuple):
    """A level or upright stretch of a card's outline."""

    left: float
    top: float
    right: float
    bottom: float


class _PagePlan(NamedTuple):
    width: float
    height: float
    rows: list[Sequence[Block]]

    @property
    def card_count(self) -> int:
        return sum(map(len, self.rows))


def lay_out_card_pages(cards: Sequence[Block], options: PrintOptions, theme: Theme) -> list[Block]:
    """Put cards on as few pages as hold them, each lying whichever way holds more.

    The cards are given, and the pages returned, without their margins.
    """
    upright = [card for card in cards if card.width <= card.height]
    turned = [card for card in cards if card.width > card.height]
    pages = []
    while upright or turned:
        plan = _choose_plan(upright, turned, options)
        if not plan.rows:
            raise refuse("no-room", f"a {options.cards} card does not fit on {options.paper} paper; use larger paper")
        pages.append(_draw_page(plan, options.inset, theme))
        upright_count = sum(card.width <= card.height for cards_in_row in plan.rows for card in cards_in_row)
        upright, turned = upright[upright_count:], turned[plan.card_count - upright_count :]
    return pages


def _choose_plan(upright: list[Block], turned: list[Block], options: PrintOptions) -> _PagePlan:
    """Keep every cut inside the page's margins, where it can be marked, unless that would halve the cards on it."""
    inside, to_the_edge = (
        max(_list_plans(upright, turned, options, border), key=lambda plan: plan.card_count)
        for border in (options.inset, 0)
    )
    return to_the_edge if to_the_edge.card_count >= 2 * inside.card_count else inside


def _list_plans(upright: list[Block], turned: list[Block], options: PrintOptions, border: float) -> Iterator[_PagePlan]:
    """Yield each way to fill one page, less a border, from the first cards of each list."""
    short, long = sorted(options.page_size)
    for width, height in (PAPERS[options.paper], PAPERS[options.paper][::-1]):
        across, down = width - 2 * border, height - 2 * border
        for upright_rows in range(_count_within(down, long), -1, -1):
            turned_rows = _count_within(down - upright_rows * long, short)
            rows = _take_rows(upright, upright_rows, _count_within(across, short))
            rows += _take_rows(turned, turned_rows, _count_within(across, long))
            yield _PagePlan(width, height, rows)


def _count_within(room: float, length: float) -> int:
    return int((room + TOLERANCE) / length)


def _take_rows(cards: list[Block], rows: int, columns: int) -> list[Sequence[Block]]:
    return in_chunks(cards[: rows * columns], columns) if columns else []


def _draw_page(plan: _PagePlan, inset: float, theme: Theme) -> Block:
    """Centre the cards. A card has the same margin as the page, so its place needs no allowance for either."""
    widest = max(len(cards) * (cards[0].width + 2 * inset) for cards in plan.rows)
    top = (plan.height - sum(cards[0].height + 2 * inset for cards in plan.rows)) / 2
    children: list[Child] = []
    outlines: list[_Edge] = []
    marks: list[_Edge] = []
    for cards in plan.rows:
        left = (plan.width - widest) / 2
        bottom = top + cards[0].height + 2 * inset
        for card in cards:
            children.append((left, top, card))
            right = left + card.width + 2 * inset
            outlines += [_Edge(left, y, right, y) for y in (top, bottom)]
            outlines += [_Edge(x, top, x, bottom) for x in (left, right)]
            for x in (left, right):
                for y in (top, bottom):
                    marks.append(_Edge(x - _MARK_LENGTH, y, x + _MARK_LENGTH, y))
                    marks.append(_Edge(x, y - _MARK_LENGTH, x, y + _MARK_LENGTH))
            left = right
        top = bottom
    width, height = plan.width - 2 * inset, plan.height - 2 * inset
    for edges, paint in ((outlines, theme.cut_line), (marks, theme.strong_table_rule)):
        for edge in dict.fromkeys(edges):
            # Nothing is printed in the page's margins.
            left, top = max(0, edge.left - inset), max(0, edge.top - inset)
            right, bottom = min(width, edge.right - inset), min(height, edge.bottom - inset)
            if left <= right and top <= bottom:
                children.append((left, top, LineSegment(right - left, bottom - top, paint)))
    return Block(width, height, tuple(children))
