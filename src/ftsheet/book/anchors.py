"""Anchors: the names of the places in a book that bookmarks, links and page numbers lead to."""

from collections.abc import Sequence

from ftsheet.drawing.shapes import Block


def ship_anchor(index: int) -> str:
    """The anchor of the sheet of the book's vessel with this index."""
    return f"ship-{index}"


def group_anchor(index: int) -> str:
    """The anchor of the first page of the book's squadron or faction with this index."""
    return f"group-{index}"


def find_anchors(pages: Sequence[Block]) -> dict[str, int]:
    """Give the page of each anchor, counted from 1. Only a page and the blocks directly in it are searched."""
    page_of = {}
    for number, page in enumerate(pages, 1):
        for block in (page, *(child for _, _, child in page.children)):
            if isinstance(block, Block):
                for anchor in block.anchors:
                    page_of[anchor] = number
    return page_of
