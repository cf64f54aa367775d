"""What the manual takes from the program must not be stale. `pytest --refresh` rewrites it."""

import pypdfium2
import pytest
from PIL import Image

import ftsheet
from ftsheet.drawing.arrange import column, framed
from ftsheet.drawing.colours import PALE
from ftsheet.drawing.shapes import Paint
from ftsheet.drawing.svg import write_svg
from ftsheet.drawing.typeface import Typeface
from ftsheet.sheet.panels.armour import draw_armour
from ftsheet.sheet.panels.damage_track import draw_rule_reminders
from ftsheet.sheet.panels.shields import draw_shields
from ftsheet.sheet.pen import Pen
from tests.manual import rule_keys
from tests.manual.pages import PAGES, PICTURES, ROOT, read, with_parts_filled
from tests.support.ships import ship_with

FIRST_DESIGN = "designs/examples/resolute.yaml"
PANEL_WIDTH = 70
SHIELD_PANELS = {
    "damage-shield": ["2x damage-shield-4"],
    "ranged-damage-shield": ["ranged-damage-shield-5"],
    "globular-shield": ["globular-shield-7"],
    "gravitic-shield": ["gravitic-shield-2"],
    "kinetic-shield": ["kinetic-shield-2"],
    "me-shield": ["me-shield-4", "me-emitter all"],
    "pinpoint-shield": ["pinpoint-shield-10"],
    "shield-projector": ["shield-projector"],
    "void-shield": ["void-shield-6", "void-shield-3 layer=2"],
    "holofield": ["holofield"],
}


def first_design():
    lines = [line for line in read(ROOT / FIRST_DESIGN).splitlines() if not line.startswith("#")]
    return "\n".join(["```yaml", f"# {FIRST_DESIGN}", *lines, "```"])


PARTS = {
    "first-design": first_design,
    "weapon-keys": rule_keys.weapon_keys,
    "traits": rule_keys.traits,
    "point-defence-keys": rule_keys.point_defence_keys,
    "tags": rule_keys.tags,
    "play-figures": rule_keys.play_figures,
}


@pytest.mark.parametrize("page", [page for page in PAGES if "<!-- generated:" in read(page)], ids=lambda p: p.name)
def test_generated_text_is_fresh(generated, page):
    generated(page, with_parts_filled(page, PARTS))


@pytest.mark.parametrize("name", SHIELD_PANELS)
def test_a_shield_is_pictured_as_a_sheet_draws_it(generated, name):
    ship, pen = ship_with(*SHIELD_PANELS[name]), Pen(Typeface())
    bands = [
        band for panel in (draw_shields, draw_armour, draw_rule_reminders) for band in panel(pen, ship, PANEL_WIDTH)
    ]
    drawing = framed(column(bands, 0.7, width=PANEL_WIDTH), 1.8, Paint(PALE, weight=0.2), 1.6)
    generated(PICTURES / f"{name}.svg", write_svg(drawing, name).decode())


def test_the_first_commands_page_is_pictured(request):
    """Like the book's page, this picture is rewritten but never compared."""
    picture = PICTURES / "record.png"
    if request.config.getoption("--refresh"):
        with pypdfium2.PdfDocument(*ftsheet.render(ROOT / FIRST_DESIGN, formats=["pdf"])) as record:
            record[0].render(scale=2).to_pil().quantize(32).save(picture, optimize=True)
    assert picture.is_file()


def test_the_catalogue_is_pictured(request):
    """Its cover, and a spread of class pages."""
    picture = PICTURES / "catalogue.png"
    if request.config.getoption("--refresh"):
        with pypdfium2.PdfDocument(ftsheet.render_book("tidewater/fleet", "book.pdf", facing=True)) as book:
            cover, left, right = (book[index].render(scale=1.05).to_pil() for index in (0, 5, 6))
        width, height = cover.size
        spread = Image.new("RGB", (3 * width + 33, height + 16), "#d8d8d8")
        for page, x in ((cover, 8), (left, width + 24), (right, 2 * width + 25)):
            spread.paste(page, (x, 8))
        spread.quantize(128, Image.Quantize.MAXCOVERAGE, kmeans=2).save(picture, optimize=True)
    assert picture.is_file()


def test_the_book_page_is_pictured(request):
    """Pixels differ between versions of the renderer, so this picture is rewritten but never compared."""
    picture = PICTURES / "book-page.png"
    if request.config.getoption("--refresh"):
        with pypdfium2.PdfDocument(ftsheet.render_book("examples/home-fleet", "book.pdf")) as book:
            book[1].render(scale=1.6).to_pil().quantize(32).save(picture, optimize=True)
    assert picture.is_file()


def test_a_pack_is_pictured(request):
    """A player's ships, the GM's tracker, and a page of the table's parts."""
    picture = PICTURES / "pack.png"
    if request.config.getoption("--refresh"):
        ftsheet.render_pack("scenarios/long-retreat", "pack")
        pages = []
        for name, index in (("van", 1), ("gm", -1), ("table", 1)):
            with pypdfium2.PdfDocument(f"pack/{name}.pdf") as document:
                pages.append(document[index % len(document)].render(scale=1.05).to_pil())
        width, height = pages[0].size
        spread = Image.new("RGB", (3 * width + 32, height + 16), "#d8d8d8")
        for number, page in enumerate(pages):
            spread.paste(page, (8 + number * (width + 8), 8))
        spread.quantize(128, Image.Quantize.MAXCOVERAGE, kmeans=2).save(picture, optimize=True)
    assert picture.is_file()
