"""Turns the content of a pack's pages into whole, numbered pages."""

from collections.abc import Sequence

from ftsheet.book import binding
from ftsheet.book.options import PrintOptions
from ftsheet.drawing.shapes import Block
from ftsheet.sheet.pen import Pen


def add_footers(pen: Pen, options: PrintOptions, title: str, contents: Sequence[Block]) -> list[Block]:
    """Put each block on a page, over a footer that says whose it is, so that a pile of print can be sorted."""
    return [
        binding.draw_page(options, content, number, binding.draw_footer(pen, options, title, number, len(contents)))
        for number, content in enumerate(contents, 1)
    ]
