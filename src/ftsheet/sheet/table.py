"""Small tables of text, ruled lightly so that they cost little ink."""

from collections.abc import Sequence

from ftsheet.drawing.arrange import CENTRE, START, cell, column, row, rule
from ftsheet.drawing.items import BLACK, PALE, Block, Item
from ftsheet.drawing.typeface import SMALLEST
from ftsheet.sheet.pen import Pen

_PADDING = 1.0


def table(
    pen: Pen,
    heads: Sequence[str],
    rows: Sequence[Sequence[str]],
    width: float,
    *,
    size: float = SMALLEST,
    aligns: Sequence[float] = (),
    leading: float = 0.5,
    totals: Sequence[int] = (),
) -> list[Block]:
    """One block for the heads, then one a row. Columns of words give way and wrap; those of figures do not.

    `totals` are the rows to set in bold under a stronger rule.
    """
    aligns = aligns or [START, *[CENTRE] * (len(heads) - 1)]
    lines = [heads, *rows]
    needs = [max(pen.text(line[n], size, bold=True).width for line in lines) + 0.01 for n in range(len(heads))]
    # Words need more room between them than figures do.
    padding = 2 * _PADDING if size > SMALLEST and aligns.count(START) > 2 else _PADDING
    widths = _shared_out(needs, [align == START for align in aligns], width - padding * (len(heads) - 1))

    def entry(text: str, n: int, bold: bool) -> Item:
        wrapped = pen.typeface.wrapped(text, size, widths[n], bold=bold)
        return column([line._replace(anchor=aligns[n]) for line in wrapped], 0, aligns[n], widths[n])

    blocks = []
    for number, line in enumerate(lines):
        bold = not number or number - 1 in totals
        body = row([entry(text, n, bold) for n, text in enumerate(line)], padding, START)
        is_strong = not number or number in totals
        underline = rule(width, BLACK, 0.2) if is_strong else rule(width, PALE, 0.1)
        blocks.append(column([cell(body, height=body.height + leading), underline]))
    return blocks


def _shared_out(needs: list[float], is_words: list[bool], room: float) -> list[float]:
    spare = room - sum(needs)
    if spare >= 0:
        return [need + spare * need / sum(needs) for need in needs]
    # Only the widest columns of words shrink, all to one limit; figures too if that is not enough.
    fixed = sum(need for need, words in zip(needs, is_words, strict=True) if not words)
    shrinks = is_words if room - fixed >= 8 * sum(is_words) > 0 else [True] * len(needs)
    limit = max(needs)
    while sum(widths := [min(n, limit) if s else n for n, s in zip(needs, shrinks, strict=True)]) > room:
        limit *= 0.98
    return widths
