"""A ship's sheet drawn to fill an index card, which is turned if the ship fits it better that way."""

from collections.abc import Sequence
from typing import NamedTuple

from ftsheet.construction.vessels import Vessel
from ftsheet.drawing.arrange import END, START, cell, column, framed, with_space_below
from ftsheet.drawing.shapes import Block, Drawable
from ftsheet.sheet.bands import NOTE_GAP, Band, Panel
from ftsheet.sheet.diagram import LARGEST_BOX, FittedBands, choose_box_for_rows, draw_diagram_bands, fit_bands
from ftsheet.sheet.game_entries import add_game_entries
from ftsheet.sheet.layout import FRAME_PADDING, FRAME_RADIUS, SheetMaker
from ftsheet.sheet.panels.title import draw_small_print, draw_title_bar
from ftsheet.sheet.pen import Pen
from ftsheet.sheet.pictures.picture import draw_picture
from ftsheet.sheet.writing_lines import LINE_SPACING, draw_writing_lines

_WORTH_TURNING = 1.12
"""A card is turned if its boxes are then larger by this ratio."""
_LEAST_PICTURE_HEIGHT, _MOST_PICTURE_HEIGHT = 11.0, 32.0
_PICTURE_GAP = 2.0


class CardFit(NamedTuple):
    """A sheet that fits a card, with the width and height inside the card's frame."""

    fitted: FittedBands
    width: float
    height: float


class CardMaker(NamedTuple):
    """Lays out ships on cards whose printable area is `width` by `height`, or `height` by `width` if turned."""

    pen: Pen
    width: float
    height: float
    extras: Sequence[Panel] = ()
    largest_box: float = LARGEST_BOX
    turns_freely: bool = True
    """If false, a card is turned only for a ship that would not otherwise fit."""

    def fit(self, vessel: Vessel) -> CardFit | None:
        """Choose which way the card lies and the size of box. None if no choice holds the ship with its rows whole."""
        as_given = self._fit_within(vessel, self.width, self.height)
        if as_given and not self.turns_freely:
            return as_given
        turned = self._fit_within(vessel, self.height, self.width)
        if as_given and turned:
            return turned if turned.fitted.box > as_given.fitted.box * _WORTH_TURNING else as_given
        return as_given or turned

    def draw(self, vessel: Vessel, fit: CardFit) -> Block:
        """Draw a card. Any room that the sheet leaves goes to the ship's picture, and then to lines for notes."""
        fitted, width, height = fit
        title_bar = fitted._replace(bands=fitted.bands[:1])
        body = fitted._replace(bands=fitted.bands[1:])
        spare = height - fitted.height
        above: list[Drawable] = [title_bar.draw(width, title_bar.height)]
        below: list[Drawable] = []
        if spare >= _LEAST_PICTURE_HEIGHT + _PICTURE_GAP:
            room = min(spare - _PICTURE_GAP, _MOST_PICTURE_HEIGHT)
            if picture := draw_picture(self.pen, vessel.ship, width - 2 * _PICTURE_GAP, room):
                above.append(cell(picture, width, picture.height + _PICTURE_GAP, down=END))
                spare -= above[-1].height
        if spare >= 2 * LINE_SPACING:
            below.append(with_space_below(draw_writing_lines(self.pen, width, spare - _PICTURE_GAP), _PICTURE_GAP))
            spare = 0
        content = column([*above, body.draw(width, body.height + spare), *below])
        card = framed(content, FRAME_PADDING, self.pen.theme.sheet_frame, FRAME_RADIUS)
        return add_game_entries(self.pen, card, vessel)

    def draw_over_several(self, vessel: Vessel) -> list[Block]:
        """Draw a ship that no one card holds. The cards lie on their long side, to keep its hull rows whole."""
        width, height = max(self.width, self.height), min(self.width, self.height)
        box = min(self.largest_box, choose_box_for_rows(self.pen, vessel.ship, width - 2 * FRAME_PADDING))
        maker = SheetMaker(self.pen.with_box(box), width, height, self.extras, fill=True)
        return [cell(sheet, width, height, down=START) for sheet in maker.sheets(vessel)]

    def _fit_within(self, vessel: Vessel, width: float, height: float) -> CardFit | None:
        def draw(pen: Pen, trial_width: float) -> list[Band]:
            return [
                Band(0, draw_title_bar(pen, vessel, trial_width)),
                *draw_diagram_bands(pen, vessel.ship, trial_width, self.extras),
                *(Band(NOTE_GAP, note) for note in draw_small_print(pen, vessel.ship, trial_width)),
            ]

        width, height = width - 2 * FRAME_PADDING, height - 2 * FRAME_PADDING
        fitted = fit_bands(self.pen, vessel.ship, draw, width, height, self.largest_box)
        return CardFit(fitted, width, height) if fitted else None
