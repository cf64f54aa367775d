"""Measured text.

A PDF embeds Roboto. An SVG only names it, so text is given the room that it needs in the wider of Roboto and
Helvetica, and fits on a machine with neither.
"""

import itertools
import zlib
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from ftsheet.drawing.items import BLACK, MM_PER_POINT, Text

SMALLEST = 6.0
"""In points."""

_LINE, _BASELINE, _CAPITAL = 1.17, 0.9, 0.711
"""As shares of the size."""
_STAND_IN_WIDER = 1.08


class FontError(Exception):
    """Says what is wrong with the file, and the fix."""


class Typeface:
    """Roboto, and perhaps a second font for the letters that it lacks."""

    def __init__(self, fallback: Path | None = None) -> None:
        import font_roboto

        self._roboto = (_register("Roboto", font_roboto.Roboto), _register("Roboto-Bold", font_roboto.RobotoBold))
        self._fallback = fallback and _register_fallback(fallback)
        self._em_width = lru_cache(maxsize=20_000)(self._measure)
        self.text = lru_cache(maxsize=20_000)(self._text)
        self.capitals = lru_cache(maxsize=20_000)(self._capitals)

    def _text(self, text: str, size: float, *, bold: bool = False, colour: str = BLACK, anchor: float = 0) -> Text:
        em = size * MM_PER_POINT
        return Text(self._em_width(text, bold) * em, _LINE * em, text, size, _BASELINE * em, bold, colour, anchor)

    def _capitals(self, text: str, size: float, *, bold: bool = True, colour: str = BLACK) -> Text:
        """Digits or capitals in a box of just their height, so that they centre truly."""
        height = _CAPITAL * size * MM_PER_POINT
        return self.text(text, size, bold=bold, colour=colour, anchor=0.5)._replace(height=height, baseline=height)

    def wrapped(self, text: str, size: float, width: float, *, bold: bool = False, colour: str = BLACK) -> list[Text]:
        """Lines no wider than `width`. A word too long for a line is broken."""
        room = width / (size * MM_PER_POINT)
        lines: list[str] = []
        for word in text.split():
            if lines and self._em_width(f"{lines[-1]} {word}", bold) <= room:
                lines[-1] += f" {word}"
                continue
            while self._em_width(word, bold) > room and len(word) > 1:
                fits = next(n for n in range(1, len(word)) if self._em_width(word[: n + 1], bold) > room)
                lines.append(word[:fits])
                word = word[fits:]
            lines.append(word)
        return [self.text(line, size, bold=bold, colour=colour) for line in lines]

    def fitted(self, text: str, size: float, least: float, width: float, *, colour: str = BLACK) -> list[Text]:
        """A bold heading that shrinks as far as `least`, and then wraps."""
        fitting = int(10 * width / (self._em_width(text, True) * MM_PER_POINT or 1)) / 10
        return self.wrapped(text, max(least, min(size, fitting)), width, bold=True, colour=colour)

    def runs(self, text: str, bold: bool) -> list[tuple[Any, str]]:
        """The text cut into pieces, each with the font that draws it."""
        main = self._roboto[bold]
        if self._fallback is None or text.isascii():
            return [(main, text)]
        pieces = itertools.groupby(
            text, lambda c: main if _has(main, c) or not _has(self._fallback, c) else self._fallback
        )
        return [(font, "".join(characters)) for font, characters in pieces]

    def missing(self, text: str) -> set[str]:
        """The characters that a PDF would leave blank."""
        fonts = [font for font in (self._roboto[0], self._fallback) if font]
        return set() if text.isascii() else {c for c in text if not any(_has(font, c) for font in fonts)}

    def _measure(self, text: str, bold: bool) -> float:
        from reportlab.pdfbase.pdfmetrics import stringWidth

        own: float = sum(font.stringWidth(run, 1) for font, run in self.runs(text, bold))
        if all(character <= "\xff" for character in text):
            return max(own, stringWidth(text, "Helvetica-Bold" if bold else "Helvetica", 1))
        return own * _STAND_IN_WIDER + 0.6 * sum(character in self.missing(text) for character in text)


def _has(font: Any, character: str) -> bool:
    return ord(character) in font.face.charToGlyph


@cache
def _register(name: str, file: str) -> Any:
    from reportlab.pdfbase import pdfmetrics, ttfonts

    font = ttfonts.TTFont(name, file)
    pdfmetrics.registerFont(font)
    return font


def _register_fallback(file: Path) -> Any:
    from reportlab.pdfbase.ttfonts import TTFError

    try:
        return _register(f"Fallback-{zlib.crc32(file.read_bytes()):x}", str(file))
    except OSError as failure:
        raise FontError(f"cannot be read ({failure.strerror}); check its path") from None
    except (TTFError, ValueError, KeyError, IndexError):
        raise FontError("is not a TrueType font; choose a .ttf file, such as Droid Sans Fallback") from None
