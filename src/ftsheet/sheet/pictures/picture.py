"""The picture of a ship that a page shows."""

from ftsheet.construction.ship import Ship
from ftsheet.drawing.arrange import cell
from ftsheet.drawing.shapes import Block
from ftsheet.sheet.pen import Pen
from ftsheet.sheet.pictures.files import load_picture
from ftsheet.sheet.pictures.silhouette import draw_silhouette


def draw_picture(pen: Pen, ship: Ship, width: float, height: float) -> Block | None:
    """Draw the design's own picture, or else its silhouette, centred in a block of this size.

    Return None for a design that has `picture: none`. Raises `InputError` if its picture's file cannot be used.
    """
    if not ship.design.is_pictured:
        return None
    if ship.design.picture:
        return cell(load_picture(ship.design.picture, width, height), width, height)
    return cell(draw_silhouette(pen, ship, width, height), width, height)
