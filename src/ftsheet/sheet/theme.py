"""Every colour and line weight of sheets and books, named for its use. Weights are in millimetres.

Icons, and text that is given no colour, are always black.
"""

from typing import NamedTuple

from ftsheet.drawing.colours import BLACK, GREY, PALE, WHITE, mix_with_white
from ftsheet.drawing.shapes import Paint

_RED = "#b3141c"
_BLACK_TINT, _COLOUR_TINT = 0.1, 0.2
"""How strong the tint is. Black needs less than a colour to show."""


class ArcStyle(NamedTuple):
    """The look of the ring round a weapon's icon, which shows the directions that it can fire in."""

    covered: Paint
    weak: Paint = Paint(BLACK, WHITE, 0.2)
    fixed: Paint = Paint(BLACK, BLACK)
    uncovered: Paint = Paint(PALE, weight=0.15, dash=(0.05, 0.55))


class Theme(NamedTuple):
    """The look of a print run. `standard_theme` fills in the fields that follow the fleet's colour."""

    accent: str
    """The colour of headings."""
    tint: str
    """A pale form of the accent, for shading."""
    arcs: ArcStyle
    sheet_frame: Paint
    title_rule: Paint
    id_tag: Paint
    book_title_rule: Paint
    heading_rule: Paint
    total_frame: Paint

    muted: str = GREY
    """The colour of notes, captions and other lesser text."""
    solid: Paint = Paint(None, BLACK)
    """Stars and pointers."""

    # Things to cross off, and the crosses on those that are already lost.
    box: Paint = Paint(weight=0.27)
    """Hull, armour, void and shield boxes."""
    token: Paint = Paint(weight=0.2)
    system_box: Paint = Paint(weight=0.25)
    """A box beside an icon, for a part of that system."""
    box_cross: Paint = Paint(_RED, weight=0.5)
    icon_cross: Paint = Paint(_RED, weight=0.75)
    icon_cross_halo: Paint = Paint(WHITE, weight=1.15)

    # Places to write in.
    blank: Paint = Paint(GREY, weight=0.2)
    blank_corner: Paint = Paint(GREY, weight=0.12)
    writing_line: Paint = Paint(GREY, weight=0.15)

    # Frames and lines.
    weapon_frame: Paint = Paint(weight=0.2)
    """Round a magazine or a turret."""
    magazine_link: Paint = Paint(weight=0.3)
    core_frame: Paint = Paint(GREY, weight=0.2)
    rating_outer_ring: Paint = Paint(weight=0.4)
    rating_inner_ring: Paint = Paint(weight=0.15)
    """The two rings round a figure that is never crossed off."""
    warning_frame: Paint = Paint(weight=0.5)
    divider: Paint = Paint(PALE, weight=0.12)
    strong_table_rule: Paint = Paint(weight=0.2)
    table_rule: Paint = Paint(PALE, weight=0.1)
    chart_grid: Paint = Paint(GREY, weight=0.15)
    cut_line: Paint = Paint(PALE, weight=0.12, dash=(1.2, 1.2))


def standard_theme(accent: str = BLACK) -> Theme:
    """The usual look, with headings and frames in the colour `accent`."""
    tint = mix_with_white(accent, _BLACK_TINT if accent == BLACK else _COLOUR_TINT)
    return Theme(
        accent=accent,
        tint=tint,
        arcs=ArcStyle(covered=Paint(BLACK, tint)),
        sheet_frame=Paint(accent, weight=0.3),
        title_rule=Paint(accent, weight=0.45),
        id_tag=Paint(accent, tint, weight=0.3),
        book_title_rule=Paint(accent, weight=1),
        heading_rule=Paint(accent, weight=0.6),
        total_frame=Paint(accent, weight=0.25),
    )
