"""The themes, and the option that chooses one."""

import json
from contextlib import closing
from pathlib import Path

import pypdfium2
import pytest

from ftsheet.book.options import print_options
from ftsheet.book.print_context import PrintContext
from ftsheet.bundled import bundled_folder
from ftsheet.construction.vessels import Vessel
from ftsheet.drawing.colours import BLACK, WHITE
from ftsheet.drawing.shapes import MeasuredText, walk
from ftsheet.messages.problems import InputError
from ftsheet.sheet.symbols.arc_ring import draw_arc_ring
from ftsheet.sheet.theme import THEMES, load_theme
from tests.support.geometry import faults, marks
from tests.support.ships import load


def sheet_in(theme, **settings):
    printing = PrintContext(print_options({"theme": theme, **settings}))
    return printing.maker.sheets(Vessel(load("examples/resolute")))[0]


@pytest.mark.parametrize("theme", THEMES)
def test_a_theme_changes_no_mark(theme):
    sheet = sheet_in(theme)
    assert faults(sheet) == []
    assert {p.drawable.mark for p in marks(sheet)} == {p.drawable.mark for p in marks(sheet_in("standard"))}


@pytest.mark.parametrize(
    ("theme", "fills"), [("standard", [BLACK]), ("large-print", [BLACK]), ("classic", [BLACK, WHITE])]
)
def test_covered_arcs_are_black_on_white_or_white_on_black(theme, fills):
    ring = draw_arc_ring(("F",), (), False, load_theme(theme).arcs)
    assert [path.paint.fill for path in ring.paths if path.paint.fill] == fills


def test_large_print_has_only_black_text_of_nine_points_or_more():
    placed = [p for p in walk(sheet_in("large-print")) if isinstance(p.drawable, MeasuredText)]
    assert {p.drawable.colour for p in placed} == {BLACK}
    assert min(p.drawable.size * p.scale for p in placed) >= 9


def test_a_box_that_is_given_outranks_the_themes():
    box = next(p for p in marks(sheet_in("large-print", box=5)) if p.drawable.mark.kind == "hull-box")
    assert box.drawable.width * box.scale == pytest.approx(5)


def test_an_unknown_theme_is_refused_with_the_nearest():
    with pytest.raises(InputError, match="classic"):
        print_options({"theme": "clasic"})


def test_the_fleet_schema_lists_the_themes():
    schema = json.loads((bundled_folder("schemas") / "fleet.schema.json").read_bytes())
    assert tuple(schema["properties"]["print"]["properties"]["theme"]["enum"]) == THEMES


@pytest.mark.parametrize(("theme", "words"), [("standard", "the solid arcs"), ("classic", "the white arcs")])
def test_the_legend_explains_the_arcs_of_a_fleets_own_theme(cli, theme, words):
    Path("fleet.yaml").write_text(f"kind: fleet\nname: Few\nprint: {{theme: {theme}}}\nships: [nac/minerva]\n")
    cli("book fleet.yaml -o few.pdf")
    with closing(pypdfium2.PdfDocument("few.pdf")) as book:
        assert any(words in page.get_textpage().get_text_range() for page in book)
