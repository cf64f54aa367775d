"""The manual's picture of every stock design's silhouette."""

import io

from PIL import Image

from ftsheet.construction.loader import Loader
from ftsheet.construction.ship import build
from ftsheet.design.model import Design
from ftsheet.drawing.arrange import CENTRE, END, cell, column, horizontal_rule, row
from ftsheet.drawing.png import write_png
from ftsheet.drawing.shapes import Paint
from ftsheet.drawing.typeface import Typeface
from ftsheet.sheet.pen import Pen
from ftsheet.sheet.pictures.silhouette import draw_silhouette, natural_size
from ftsheet.sheet.theme import load_theme
from tests.manual.pages import PICTURES

WIDTH = 500
SECTIONS = [
    ("New Anglian Confederation: arrow", "#1f4e9c", ["nac"]),
    ("Neu Swabian League: slab", "#c28a00", ["nsl"]),
    ("Federal Stats Europa: delta", "#0a86b8", ["fse"]),
    ("Eurasian Solar Union: drum", "#b3141c", ["esu"]),
    ("Kra'Vak: claw", "#6a2c91", ["kravak"]),
    ("Phalon: shell", "#c8560c", ["phalon"]),
    ("Sa'Vasku: organic", "#12875a", ["savasku"]),
    ("Free Worlds: fork", "#0f7482", ["showcase", "examples", "ground/hammer", "craft/hive"]),
    ("Tidewater League: ring", "#0f6b72", ["tidewater"]),
    ("Merchants: freighter. Meridian Compact: ring", "#8c5a2b", ["continuum", "merchant"]),
    ("Small craft, bases, settlements and hardpoint ships", "#56677a", ["craft", "ground", "hardpoint"]),
]


def draw_contact_sheet():
    """A row for each navy. Large ships are drawn larger, but not to scale, so that small ones can be seen."""
    sections, shown = [], set()
    for title, colour, groups in SECTIONS:
        pen = Pen(Typeface(), theme=load_theme(accent=colour))
        pictures = []
        for design in _designs_in(groups):
            if design.origin.file not in shown:
                shown.add(design.origin.file)
                pictures.append(_draw_class(pen, build(design)))
        gap = (WIDTH - sum(picture.width for picture in pictures)) / (len(pictures) - 1)
        heading = [pen.text(title, 16, bold=True, colour=colour), horizontal_rule(WIDTH, Paint(colour, weight=0.4))]
        sections.append(column([*heading, row(pictures, gap, END)], gap=1.5))
    sheet = column(sections, gap=7)
    return cell(sheet, sheet.width + 20, sheet.height + 20)


def _designs_in(groups):
    designs = Loader().load(groups, fleets_in_folders=False)
    return sorted((each for each in designs if isinstance(each, Design)), key=lambda d: (d.faction, d.kind, d.mass))


def _draw_class(pen, ship):
    length = 26 + natural_size(ship).length / 10
    figure = draw_silhouette(pen, ship, 42, length, bow_right=False)
    return column([figure, pen.text(ship.design.class_name, 9)], gap=1, align=CENTRE)


def test_the_silhouettes_are_pictured(request):
    """Pixels differ between versions of the renderer, so this picture is rewritten but never compared."""
    picture = PICTURES / "silhouettes.png"
    if request.config.getoption("--refresh"):
        pixels = Image.open(io.BytesIO(write_png(draw_contact_sheet(), Typeface(), "Silhouettes", 120)))
        pixels.convert("RGB").quantize(128).save(picture, optimize=True)
    assert picture.is_file()
