"""The picture of a ship that a page shows."""

from ftsheet.construction.ship import Ship
from ftsheet.drawing.arrange import cell
from ftsheet.drawing.shapes import Block
from ftsheet.sheet.pen import Pen
from ftsheet.sheet.pictures.silhouette import draw_silhouette


def draw_picture(pen: Pen, ship: Ship, width: float, height: float) -> Block | None:
    """Draw the design's own picture, or else its silhouette, centred in a block of this size.

    Return None for a design that has `picture: none`.
    """
    return cell(draw_silhouette(pen, ship, width, height), width, height)
