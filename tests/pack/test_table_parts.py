"""The counts and true sizes of the table's parts, and the GM's tracker."""

import re
from collections import Counter

import pypdfium2
import pytest

import ftsheet
from ftsheet.book.assembly import context_for_book
from ftsheet.book.options import PrintOptions
from ftsheet.construction.loader import Loader
from ftsheet.construction.ship import build
from ftsheet.construction.vessels import Vessel
from ftsheet.pack.model import Pack, Player, Side
from ftsheet.pack.table.distances import list_templates
from ftsheet.pack.table.markers import list_markers
from ftsheet.pack.table.pages import choose_table_options, lay_out_table
from ftsheet.pack.tracker import lay_out_tracker
from tests.support.geometry import faults, texts
from tests.support.pdfs import page_texts
from tests.support.ships import write

ARSENAL = """
class: Arsenal
rules: continuum
mass: 280
hull: 60
thrust: 2
systems:
  - firecon
  - sml FP F FS
  - magazine-6
  - smr er FP F FS
  - 2x heavy-missile FP F FS
  - antimatter-missile FP F FS
  - plasma-bolt-2 FP F FS
  - minelayer-4
  - wave-gun
"""
MM_PER_POINT = 25.4 / 72


def ship_of(source):
    (design,) = Loader().load([source])
    return build(design)


def pack_of(*sources, copies=1):
    sides = []
    for number, source in enumerate(sources):
        ship = ship_of(source)
        vessels = [Vessel(ship, f"Ship of the line {index}", f"S{number}x{index}") for index in range(copies)]
        sides.append(Side(f"Side {number}", number, "#1f4e8c", [Player("Player", vessels)]))
    return Pack("Test", sides)


def list_sizes(path):
    """The width and height, in millimetres, of each shape and figure in a PDF."""
    sizes = Counter()
    with pypdfium2.PdfDocument(path) as document:
        for page in document:
            for shape in page.get_objects(max_depth=1):
                left, bottom, right, top = shape.get_bounds()
                sizes[(right - left) * MM_PER_POINT, (top - bottom) * MM_PER_POINT] += 1
    return sizes


def count_sized(sizes, width, height):
    """A shape's bounds take in its stroke."""
    return sum(count for (w, h), count in sizes.items() if 0 <= w - width < 0.7 and 0 <= h - height < 0.7)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("nac/minerva", {}),
        ("nac/ark-royal", {"group": 6}),
        ("fse/roma", {"salvo": 6}),
        ("savasku/vas-sa-rosh", {"group": 1}),
        ("continuum/rookery", {"group": 4}),
        ("hardpoint/ember", {}),
    ],
)
def test_markers_follow_bays_and_magazines(source, expected):
    assert Counter(marker.kind for marker in list_markers(ship_of(source))) == expected


@pytest.mark.parametrize(
    ("units", "mu", "line", "strip", "template"), [("inches", 25.4, 4, 6, 6), ("cm", 10, 10, 18, 12)]
)
def test_the_parts_are_counted_and_of_true_size(units, mu, line, strip, template):
    write("arsenal.yaml", ARSENAL)
    *_, table = ftsheet.render_pack(
        ["arsenal.yaml", "nac/minerva"], "pack", units=units, without=["reference", "legend"]
    )
    pages = page_texts(table)
    markers = re.findall(
        r"SDN1 (?:\d )?(Salvo|Heavy missile|Antimatter|Class-2|Mine)", " ".join(" ".join(pages).split())
    )
    # A salvo takes 2 of the magazine's 6 mass, and the rack holds one more.
    assert Counter(markers) == {"Salvo": 4, "Heavy missile": 2, "Antimatter": 1, "Class-2": 1, "Mine": 4}
    sizes = list_sizes(table)
    assert count_sized(sizes, 21.3, 21.3) == 12
    assert count_sized(sizes, 32, 10.6) == 2, "a label for each ship"
    assert count_sized(sizes, line * mu, 2) == len(pages), "the line that checks the scale"
    assert count_sized(sizes, strip * mu + 9, 10.6) == 2 * 36 // strip, "two rulers to 36 mu, in strips with tabs"
    assert count_sized(sizes, strip * mu, 10.6) == 36 // strip, "those strips that are shaded from end to end"
    assert count_sized(sizes, template * mu, template * mu) == 2, "a radius of 6 mu, and its cut line"


def test_only_the_templates_that_the_weapons_need_are_made():
    write("arsenal.yaml", ARSENAL)
    assert list_templates([ship_of("nac/minerva"), ship_of("esu/tibet")]) == []
    reach, *sweeps = list_templates([ship_of("arsenal.yaml")])
    assert (reach.radius, reach.rings) == (6, (1, 2, 3, 4, 5))
    assert set(reach.uses) == {"Missiles lock on: 6", "Plasma bolt bursts: 6", "Mine fires: 3", "Antimatter blast: 3"}
    assert [2 * sweep.radius for sweep in sweeps] == [4, 3, 2]


@pytest.mark.parametrize("options", [PrintOptions("letter"), PrintOptions("a5", landscape=True, margin=40)])
def test_no_part_overlaps_another_or_leaves_its_page(options):
    write("arsenal.yaml", ARSENAL)
    printing = context_for_book(choose_table_options(options))
    pages = lay_out_table(pack_of("arsenal.yaml", "continuum/narwhal", "ground/bastion", copies=3), printing, "inches")
    for page in pages:
        assert page.height <= printing.height + 0.01
        assert faults(page) == []


@pytest.mark.parametrize(("source", "has_figures"), [("nac/ticonderoga", False), ("esu/komarov", True)])
def test_forty_ships_of_any_size_are_tracked_on_one_page(source, has_figures):
    (page,) = lay_out_tracker(pack_of(source, source, copies=20), context_for_book(PrintOptions("letter"))).pages
    assert faults(page) == []
    # The Komarov has 88 hull boxes in four rows.
    assert any("22, 44, 66, 88" in text for text in texts(page)) == has_figures


def test_a_tracker_of_too_many_ships_runs_on():
    pages = lay_out_tracker(pack_of("nac/minerva", "nac/minerva", copies=45), context_for_book(PrintOptions())).pages
    assert len(pages) == 2
    assert sum(bool(re.fullmatch(r"S\dx\d+", text)) for text in texts(*pages)) == 90
