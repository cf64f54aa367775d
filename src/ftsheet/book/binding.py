"""Pages as a printer needs them: margins, a gutter, footers, and the order of a folded booklet."""

from collections.abc import Sequence

from ftsheet.book.options import PrintOptions
from ftsheet.drawing.arrange import END, at_both_ends, row
from ftsheet.drawing.shapes import Block, Child
from ftsheet.sheet.pen import DETAIL_SIZE, Pen

_FOOTER_HEIGHT, _CATALOGUE_FOOTER_HEIGHT = 4.5, 7.0
"""With the space above it. A catalogue needs more, as its pages are full to the foot."""
_FOOTER_GAP = 8
"""The least room between a footer's title and its page number."""
_BOUND_GUTTER, _FOLDED_GUTTER = 8.0, 2.0
"""Added to the inner margin. A fold hides less of a page than a binding does."""
_PAGES_TO_A_SHEET = 4


def measure_page(options: PrintOptions) -> tuple[float, float]:
    """The width and height of a book's page: the paper, or half of it in a booklet."""
    width, height = options.page_size
    return (height / 2, width) if options.booklet else (width, height)


def measure_cover(options: PrintOptions) -> tuple[float, float]:
    """The room on a page that is inside its margins and gutter."""
    width, height = measure_page(options)
    return width - 2 * options.inset - _choose_gutter(options), height - 2 * options.inset


def measure_content(options: PrintOptions) -> tuple[float, float]:
    """The room on a page that is inside its margins and gutter, and above its footer."""
    width, height = measure_cover(options)
    return width, height - (_CATALOGUE_FOOTER_HEIGHT if options.is_catalogue else _FOOTER_HEIGHT)


def draw_page(options: PrintOptions, content: Block, number: int, footer: Block | None = None) -> Block:
    """Put content and a footer on a whole page. Odd pages are on the right, and so have their gutter at the left."""
    width, height = measure_page(options)
    left = options.inset + (_choose_gutter(options) if number % 2 else 0)
    children: list[Child] = [(left, options.inset, content)]
    if footer:
        children.append((left, height - options.inset - footer.height, footer))
    return Block(width, height, tuple(children))


def draw_footer(pen: Pen, options: PrintOptions, title: str, number: int, page_count: int) -> Block:
    """Draw the book's title, cut short if it is long, and the page number, which on facing pages is outermost."""
    width, _ = measure_content(options)
    is_mirrored = _choose_gutter(options) > 0 and number % 2 == 0
    folio = pen.text(f"Page {number} of {page_count}", DETAIL_SIZE, colour=pen.theme.muted)
    first_line, *cut_off = pen.wrap(title, DETAIL_SIZE, width - folio.width - _FOOTER_GAP)
    name = pen.text(f"{first_line.text}…" if cut_off else first_line.text, DETAIL_SIZE, colour=pen.theme.muted)
    left, right = (folio, name) if is_mirrored else (name, folio)
    return at_both_ends(left, right._replace(align=END), width)


def impose_booklet(pages: Sequence[Block]) -> list[Block]:
    """Set pages two to a side, so that the sheets read in order when they are printed on both sides and folded.

    Blank pages are added at the end to make a multiple of four.
    """
    blank = Block(pages[0].width, pages[0].height)
    padded = [*pages, *[blank] * (-len(pages) % _PAGES_TO_A_SHEET)]
    sides = []
    for index in range(len(padded) // 2):
        early, late = padded[index], padded[-1 - index]
        sides.append(row([early, late] if index % 2 else [late, early]))
    return sides


def _choose_gutter(options: PrintOptions) -> float:
    if options.booklet:
        return _FOLDED_GUTTER
    return _BOUND_GUTTER if options.facing else 0
