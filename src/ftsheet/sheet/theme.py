"""Every colour and line weight of sheets and books, named for its use. Weights are in millimetres.

The values are in `themes/NAME.json`. `standard.json` has them all, and each other file has only what it changes.
A paint there names its colours: those under `colours`, the fleet's `accent`, or its pale `tint`.
Icons, and text that is given no colour, are always black.
"""

import json
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from ftsheet.drawing.colours import BLACK, mix_with_white
from ftsheet.drawing.shapes import Paint

STANDARD = "standard"
THEMES = (STANDARD, "classic", "large-print")

_FOLDER = Path(__file__).with_name("themes")


class ArcStyle(NamedTuple):
    """The look of the ring round a weapon's icon, which shows the directions that it can fire in."""

    key: str
    """The legend's sentence on how to read it."""
    inner_radius: float
    parting: float
    """The degrees left clear between neighbouring arcs, so that they can be counted."""
    backing: Paint
    """The whole ring, which shows wherever no arc is drawn over it."""
    outline: Paint
    covered: Paint
    weak: Paint
    fixed: Paint


class PictureStyle(NamedTuple):
    """The colours and line weights of silhouettes."""

    ink: str
    paper: str
    fine_line_colour: str
    fills: tuple[tuple[str, str], ...]
    """The name of each tone, with its colour."""
    edge: float
    """The weight of a part's edge, in a picture of one millimetre to a sketch unit."""
    least_edge: float
    least_fine: float
    fine_share: float
    contour_share: float
    """The weights of fine lines and of the outer contour, as multiples of an edge's."""


class Theme(NamedTuple):
    """The look of a print run."""

    usual_box: float
    """The side of a hull box, unless the options give one."""
    accent: str
    """The colour of headings."""
    tint: str
    """A pale form of the accent, for shading."""
    muted: str
    """The colour of notes, captions and other lesser text."""
    icon_weight: float
    small_icon_weight: float
    """Lighter, so that a small icon does not fill in."""
    arcs: ArcStyle
    pictures: PictureStyle

    sheet_frame: Paint
    title_rule: Paint
    id_tag: Paint
    book_title_rule: Paint
    heading_rule: Paint
    total_frame: Paint
    solid: Paint
    """Stars and pointers."""

    # Things to cross off, and the crosses on those that are already lost.
    box: Paint
    """Hull, armour, void and shield boxes."""
    token: Paint
    system_box: Paint
    """A box beside an icon, for a part of that system."""
    box_cross: Paint
    icon_cross: Paint
    icon_cross_halo: Paint

    # Places to write in.
    blank: Paint
    blank_corner: Paint
    writing_line: Paint

    # Frames and lines.
    weapon_frame: Paint
    """Round a magazine, a turret, or a weapon's shots."""
    magazine_link: Paint
    core_frame: Paint
    rating_outer_ring: Paint
    rating_inner_ring: Paint
    """The two rings round a figure that is never crossed off."""
    warning_frame: Paint
    divider: Paint
    strong_table_rule: Paint
    table_rule: Paint
    chart_grid: Paint
    cut_line: Paint


@lru_cache(maxsize=32)
def load_theme(name: str = STANDARD, accent: str = BLACK) -> Theme:
    """Read one of `THEMES`, with headings and frames in the colour `accent`."""
    data = _read_file(STANDARD)
    if name != STANDARD:
        data = _merge(data, _read_file(name))
    # Black needs less strength than a colour does to show as a tint.
    tint = mix_with_white(accent, data["tint_strength"]["black" if accent == BLACK else "colour"])
    colours = {**data["colours"], "accent": accent, "tint": tint}
    arcs = data["arcs"]
    return Theme(
        usual_box=data["box"],
        accent=accent,
        tint=tint,
        muted=colours["muted"],
        icon_weight=data["icon_weights"]["usual"],
        small_icon_weight=data["icon_weights"]["small"],
        arcs=ArcStyle(arcs["key"], arcs["inner_radius"], arcs["parting"], **_make_paints(arcs["paints"], colours)),
        pictures=_make_picture_style(data["pictures"], colours),
        **_make_paints(data["paints"], colours),
    )


def _read_file(name: str) -> dict[str, Any]:
    data: dict[str, Any] = json.loads((_FOLDER / f"{name}.json").read_bytes())
    return data


def _merge(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """Return `base` with `changes` made to it, at any depth."""
    merged = dict(base)
    for key, value in changes.items():
        merged[key] = _merge(base[key], value) if isinstance(value, dict) else value
    return merged


def _make_picture_style(data: dict[str, Any], colours: dict[str, str]) -> PictureStyle:
    ink, accent = colours["ink"], colours["accent"]
    fills = {tone: mix_with_white(ink, grey) for tone, grey in data["greys"].items()}
    fills["marking"] = mix_with_white(accent, data["marking_strength"]["black" if accent == BLACK else "colour"])
    return PictureStyle(ink, colours["paper"], data["fine_line_colour"], tuple(fills.items()), **data["weights"])


def _make_paints(entries: dict[str, Any], colours: dict[str, str]) -> dict[str, Paint]:
    return {
        use: Paint(
            stroke=colours[entry["stroke"]] if "stroke" in entry else None,
            fill=colours[entry["fill"]] if "fill" in entry else None,
            weight=entry.get("weight", 0),
            dash=tuple(entry.get("dash", ())),
        )
        for use, entry in entries.items()
    }
