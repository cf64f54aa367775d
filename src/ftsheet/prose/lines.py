"""Breaks text of mixed styles into lines. Sizes of type are in points, and lengths in millimetres."""

import itertools
import re
from collections.abc import Iterable, Iterator

from ftsheet.drawing.arrange import START, TOLERANCE
from ftsheet.drawing.colours import BLACK
from ftsheet.drawing.shapes import MM_PER_POINT, Block, Box, Child, MeasuredText, Paint
from ftsheet.prose.model import Span
from ftsheet.sheet.pen import Pen

LEADING = 1.4
"""From one baseline to the next, in ems."""

# A line may break at a space, and after a hyphen or a dash within a word.
_FRAGMENT = re.compile(r"\n|[ \t]+|[^ \t\n]+?(?:(?<=\w[-–—])(?=[^\W\d])|(?=[ \t\n])|$)")
_THIN_LINE = 0.12
_UNDERLINE_DROP, _STRIKE_RISE = 0.13, 0.27
"""From the baseline, in ems."""

_Word = list[Span]
"""Text that no line may break within, although its style may change; or else one space, or one line break."""


class LineSetter:
    """Sets spans in one size and colour."""

    def __init__(self, pen: Pen, size: float, colour: str = BLACK, leading: float = LEADING) -> None:
        self._pen = pen
        self._size = size
        self._colour = colour
        self._em = size * MM_PER_POINT
        self.line_height = leading * self._em

    def set_lines(self, spans: Iterable[Span], width: float, align: float = START) -> list[Block]:
        """Return a block for each line, `width` wide. A word too long for a line is broken."""
        lines: list[list[Span]] = [[]]
        used = 0.0
        space: _Word = []
        for word in _split_words(spans):
            if word[0].text == "\n":
                lines.append([])
                used = 0
            elif word[0].text == " ":
                space = word
            else:
                for part in self._break_word(word, width):
                    if lines[-1] and used + self.measure(space + part) > width + TOLERANCE:
                        lines.append([])
                        used = 0
                    added = space + part if lines[-1] else part
                    lines[-1] += added
                    used += self.measure(added)
                    space = []
        return [self.draw_line(line, width, align) for line in lines]

    def measure(self, spans: Iterable[Span]) -> float:
        """Return the width of spans on one line."""
        return sum(self._make_text(span).width for span in spans)

    def measure_longest_word(self, spans: Iterable[Span]) -> float:
        """Return the least width in which no word is broken."""
        return max((self.measure(word) for word in _split_words(spans)), default=0)

    def draw_line(self, spans: list[Span], width: float, align: float = START) -> Block:
        """Set spans on one line, with their spaces as they are."""
        children: list[Child] = []
        x = max(0, width - self.measure(spans)) * align
        for style, alike in itertools.groupby(spans, lambda span: span._replace(text="")):
            run = self._draw_run(style._replace(text="".join(span.text for span in alike)))
            children.append((x, (self.line_height - run.height) / 2, run))
            x += run.width
        return Block(width, self.line_height, tuple(children))

    def _break_word(self, word: _Word, width: float) -> list[_Word]:
        if self.measure(word) <= width + TOLERANCE:
            return [word]
        return [[span._replace(text=letter)] for span in word for letter in span.text]

    def _make_text(self, span: Span) -> MeasuredText:
        colour = self._pen.theme.accent if span.url or span.anchor else self._colour
        return self._pen.typeface.tight_text(span.text, self._size, bold=span.bold, italic=span.italic, colour=colour)

    def _draw_run(self, span: Span) -> Block | MeasuredText:
        """Draw text in one style, with its shading, underline or link."""
        text = self._make_text(span)
        stroke = Box(text.width, _THIN_LINE, Paint(None, text.colour))
        marks: list[Child] = []
        if span.code:
            marks.append((0, 0, Box(text.width, text.height, Paint(None, self._pen.theme.tint), radius=0.4)))
        if span.url or span.anchor:
            marks.append((0, text.baseline + _UNDERLINE_DROP * self._em, stroke))
        if span.struck:
            marks.append((0, text.baseline - _STRIKE_RISE * self._em, stroke))
        if not marks:
            return text
        return Block(text.width, text.height, (*marks, (0, 0, text)), layered=True, link=span.anchor, url=span.url)


def embolden(spans: Iterable[Span]) -> list[Span]:
    """Return the spans in bold."""
    return [span._replace(bold=True) for span in spans]


def _split_words(spans: Iterable[Span]) -> Iterator[_Word]:
    word: _Word = []
    for span in spans:
        for index, fragment in enumerate(_FRAGMENT.findall(span.text)):
            is_gap = fragment[0] in " \t\n"
            if word and (is_gap or index > 0):
                yield word
                word = []
            if is_gap:
                yield [span._replace(text="\n" if fragment == "\n" else " ")]
            else:
                word.append(span._replace(text=fragment))
    if word:
        yield word
