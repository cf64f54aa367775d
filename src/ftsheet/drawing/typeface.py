"""Measuring and wrapping text. Sizes of type are in points, and widths in millimetres.

A PDF embeds Roboto. An SVG only names it, so text is given the room that it needs in the wider of Roboto and
Helvetica, and fits on a machine with neither.
"""

import itertools
import zlib
from functools import cache, lru_cache
from pathlib import Path
from threading import RLock
from typing import TYPE_CHECKING

from ftsheet.drawing.colours import BLACK
from ftsheet.drawing.right_to_left import arrange_for_drawing
from ftsheet.drawing.shapes import MM_PER_POINT, MeasuredText
from ftsheet.messages.english import quote
from ftsheet.messages.problems import refuse

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

SMALLEST = 6.0
"""The smallest size of type that is printed."""

REPORTLAB_LOCK = RLock()
"""Held while a font is loaded or a PDF is written, since all threads share reportlab's fonts and settings."""

# These are in ems: shares of the size of the type.
_LINE_HEIGHT = 1.17
_BASELINE = 0.9
_CAPITAL_HEIGHT = 0.711
_MISSING_LETTER_WIDTH = 0.6

_LAST_IN_HELVETICA = "\xff"
_UNKNOWN_FONT_WIDENING = 1.08
"""The allowance for text that Helvetica's metrics do not cover, where a browser may choose any font."""
_CACHED_TEXTS = 20_000


class Typeface:
    """Makes measured text in Roboto, with a `fallback` TrueType font, if given, for the letters that Roboto lacks.

    `text`, `tight_text` and `capitals` are the `_make_` methods of those names, with a cache for each typeface.
    """

    def __init__(self, fallback: str | Path | None = None) -> None:
        """Raises `InputError` if the fallback font cannot be used."""
        import font_roboto

        with REPORTLAB_LOCK:
            self._regular = _register_font("Roboto", font_roboto.Roboto)
            self._bold = _register_font("Roboto-Bold", font_roboto.RobotoBold)
            self._fallback = _register_fallback(Path(fallback)) if fallback else None
        self._width_in_ems = lru_cache(maxsize=_CACHED_TEXTS)(self._measure)
        self.text = lru_cache(maxsize=_CACHED_TEXTS)(self._make_text)
        self.capitals = lru_cache(maxsize=_CACHED_TEXTS)(self._make_capitals)
        self.tight_text = lru_cache(maxsize=_CACHED_TEXTS)(self._make_tight_text)

    def _make_tight_text(self, text: str, size: float, *, bold: bool, italic: bool, colour: str) -> MeasuredText:
        """Measure text at just its width in a PDF, so that runs of different styles can be set end to end."""
        em = size * MM_PER_POINT
        width = sum(font.stringWidth(run, em) for font, run in self.split_by_font(text, bold, italic))
        return MeasuredText(width, _LINE_HEIGHT * em, text, size, _BASELINE * em, bold, colour, italic=italic)

    def _make_text(
        self, text: str, size: float, *, bold: bool = False, colour: str = BLACK, align: float = 0
    ) -> MeasuredText:
        """Measure one line of text."""
        em = size * MM_PER_POINT
        width = self._width_in_ems(text, bold) * em
        return MeasuredText(width, _LINE_HEIGHT * em, text, size, _BASELINE * em, bold, colour, align)

    def _make_capitals(self, text: str, size: float, *, bold: bool = True, colour: str = BLACK) -> MeasuredText:
        """Measure digits or capitals in a box of just their height, so that they can be centred truly."""
        height = _CAPITAL_HEIGHT * size * MM_PER_POINT
        return self.text(text, size, bold=bold, colour=colour, align=0.5)._replace(height=height, baseline=height)

    def wrap(
        self, text: str, size: float, width: float, *, bold: bool = False, colour: str = BLACK
    ) -> list[MeasuredText]:
        """Break text into lines no wider than `width`. A word too long for a line is broken."""
        room = width / (size * MM_PER_POINT)
        lines: list[str] = []
        for word in text.split():
            if lines and self._width_in_ems(f"{lines[-1]} {word}", bold) <= room:
                lines[-1] += f" {word}"
                continue
            while self._width_in_ems(word, bold) > room and len(word) > 1:
                letters = next(n for n in range(1, len(word)) if self._width_in_ems(word[: n + 1], bold) > room)
                lines.append(word[:letters])
                word = word[letters:]
            lines.append(word)
        return [self.text(line, size, bold=bold, colour=colour) for line in lines]

    def fit_heading(
        self, text: str, size: float, least_size: float, width: float, *, colour: str = BLACK
    ) -> list[MeasuredText]:
        """Set bold text in `width`: shrink it in tenths of a point as far as `least_size`, and only then wrap it."""
        width_at_one_point = self._width_in_ems(text, True) * MM_PER_POINT or 1
        largest_size = int(10 * width / width_at_one_point) / 10
        return self.wrap(text, max(least_size, min(size, largest_size)), width, bold=True, colour=colour)

    def split_by_font(self, text: str, bold: bool, italic: bool = False) -> "list[tuple[TTFont, str]]":
        """Cut a line into runs, from left to right, each with the font that draws it."""
        text = arrange_for_drawing(text)
        main = self._bold if bold else self._regular
        if italic:
            main = _register_italic(bold)
        fallback = self._fallback
        if fallback is None or text.isascii():
            return [(main, text)]

        def font_for(letter: str) -> "TTFont":
            return fallback if _has_letter(fallback, letter) and not _has_letter(main, letter) else main

        return [(font, "".join(letters)) for font, letters in itertools.groupby(text, font_for)]

    def missing_letters(self, text: str) -> set[str]:
        """The characters of `text` that no font has, and that a PDF would leave blank."""
        if text.isascii():
            return set()
        fonts = [font for font in (self._regular, self._fallback) if font]
        missing = {
            letter for letter in arrange_for_drawing(text) if not any(_has_letter(font, letter) for font in fonts)
        }
        # Name the letters as they were typed, unless it is only their joined forms that are missing.
        as_typed = {letter for letter in text if not any(_has_letter(font, letter) for font in fonts)}
        return as_typed if missing and as_typed else missing

    def _measure(self, text: str, bold: bool) -> float:
        """The width to allow for text, in ems."""
        from reportlab.pdfbase.pdfmetrics import stringWidth

        width: float = sum(font.stringWidth(run, 1) for font, run in self.split_by_font(text, bold))
        if all(letter <= _LAST_IN_HELVETICA for letter in text):
            return max(width, stringWidth(text, "Helvetica-Bold" if bold else "Helvetica", 1))
        missing = self.missing_letters(text)
        return width * _UNKNOWN_FONT_WIDENING + _MISSING_LETTER_WIDTH * sum(letter in missing for letter in text)


def _has_letter(font: "TTFont", letter: str) -> bool:
    return ord(letter) in font.face.charToGlyph


@cache
def _register_font(name: str, file: str) -> "TTFont":
    from reportlab.pdfbase import pdfmetrics, ttfonts

    font = ttfonts.TTFont(name, file)
    pdfmetrics.registerFont(font)
    return font


def _register_italic(bold: bool) -> "TTFont":
    """Only authors' text has italics, so these fonts are loaded when they are first used."""
    import font_roboto

    with REPORTLAB_LOCK:
        if bold:
            return _register_font("Roboto-BoldItalic", font_roboto.RobotoBoldItalic)
        return _register_font("Roboto-Italic", font_roboto.RobotoItalic)


def _register_fallback(file: Path) -> "TTFont":
    from reportlab.pdfbase.ttfonts import TTFError

    try:
        return _register_font(f"Fallback-{zlib.crc32(file.read_bytes()):x}", str(file))
    except OSError as failure:
        fault = f"cannot be read ({failure.strerror}); check its path"
    except (TTFError, ValueError, KeyError, IndexError):
        fault = "is not a TrueType font; choose a .ttf file, such as Droid Sans Fallback"
    raise refuse("bad-font", f"the font {quote(file.name)} {fault}")
