import ctypes
import re
from pathlib import Path

import pypdfium2
import pypdfium2.raw as pdfium
import pytest

import ftsheet
from ftsheet.book.assembly import context_for_book, lay_out
from ftsheet.book.model import Book
from ftsheet.book.options import print_options
from ftsheet.construction.vessels import Vessel
from tests.support.geometry import faults, mark_counts
from tests.support.pdfs import assert_sound, least_margin, page_texts
from tests.support.ships import design_file, load, write

CLASSES = [
    "nac/minerva",
    "nac/furious",
    "fse/foch",
    "esu/komarov",
    "phalon/voth",
    "savasku/vas-sa-rosh",
    "kravak/yu-kas",
]


def fleet_file(*entries, head=""):
    return write(
        "fleet.yaml", f"kind: fleet\nname: Trial\n{head}ships:\n" + "".join(f"  - {entry}\n" for entry in entries)
    )


def test_the_reference_of_a_continuum_fleet(cli):
    assert cli("book continuum/fleet -o fleet.pdf").status == 0
    text = " ".join(" ".join(page_texts(Path("fleet.pdf"))).split())
    for words in ("Ships fire, all at once", "Grapeshot 4", "2 within 6 mu", "short K-gun (gunboat)", "parties on 1–3"):
        assert words in text
    assert "one at a time" not in text


def long_fleet():
    return fleet_file(*(f"{{design: {CLASSES[n % 7]}, name: Ship{n:02}x, squadron: Wing {n // 4}}}" for n in range(32)))


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    "entries", [["12x nac/tacoma"], ["3x minerva", "tacoma", "2x ticonderoga", "furious", "vandenburg", "inflexible"]]
)
def test_a_game_nights_fleet_fits_one_page(cli, paper, entries):
    assert " on 1 page" in cli(f"book {fleet_file(*entries)} --sheets-only --paper {paper}").out


def test_every_ship_is_there_once_and_the_summary_says_so(cli):
    assert cli(f"book {long_fleet()} --sheets-only -o a.pdf").out.startswith("Wrote 32 ships")
    pages = page_texts("a.pdf")
    assert sorted(re.findall(r"Ship\d\dx", "".join(pages))) == [f"Ship{n:02}x" for n in range(32)]
    for wing in range(8):
        assert sum(f"Wing {wing}" in page for page in pages) == 1


def test_page_numbers_links_and_bookmarks_agree():
    path = ftsheet.render_book(long_fleet(), "a.pdf")
    pages = page_texts(path)
    assert all(f"Page {n} of {len(pages)}" in text for n, text in enumerate(pages, 1))
    with pypdfium2.PdfDocument(path) as document:
        assert document.get_metadata_value("Title") == "Trial"
        bookmarks = {mark.get_title(): mark.get_dest().get_index() for mark in document.get_toc()}
        links = []
        for page in document:
            position, link, area = ctypes.c_int(0), pdfium.FPDF_LINK(), pdfium.FS_RECTF()
            while pdfium.FPDFLink_Enumerate(page, position, link):
                pdfium.FPDFLink_GetAnnotRect(link, area)
                text = page.get_textpage().get_text_bounded(
                    area.left, min(area.top, area.bottom), area.right, max(area.top, area.bottom)
                )
                links.append(
                    (text, pdfium.FPDFDest_GetDestPageIndex(document, pdfium.FPDFLink_GetDest(document, link)))
                )
    assert {"Contents", "Roster", "Legend", "Quick reference", "Orders and velocity", "Wing 3"} <= bookmarks.keys()
    for title, index in bookmarks.items():
        assert title == "Ship sheets" or (re.findall(r"Ship\d\dx", title) or [title])[0] in pages[index]
    assert sum("Ship" in text and "x" in text for text, _ in links) == 2 * 32
    for text, index in links:
        assert int(text.split()[-1]) == index + 1
        assert all(name in pages[index] for name in re.findall(r"Ship\d\dx", text))
    assert least_margin(path) >= 7.9
    assert_sound(path)


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"style": "catalogue"},
        {"paper": "a5", "turns": 25},
        {"landscape": True, "box": 6, "margin": 20},
        {"cards": "3x5"},
        {"style": "catalogue", "paper": "a5"},
    ],
    ids=str,
)
def test_no_page_has_a_fault(settings):
    ships = [load(name) for name in (*CLASSES, "showcase/prism", "showcase/fencer", "showcase/citadel", "bulk-carrier")]
    vessels = tuple(Vessel(ship, "Indefatigable " * n, f"X{n}", "Wing " * (n % 3)) for n, ship in enumerate(ships))
    options = print_options(settings)
    pages, _ = lay_out(
        Book("A long title " * 9, vessels, "Faction", "Words. " * 200, {"npv": 9000}), context_for_book(options)
    )
    assert [fault for page in pages for fault in faults(page, options.margin)] == []
    assert mark_counts(*pages)["hull-box"] == sum(sum(ship.rows) for ship in ships)


def test_the_legend_and_reference_hold_just_what_the_fleet_uses():
    text = "".join(page_texts(ftsheet.render_book("nac/minerva", "a.pdf", without=["roster", "sheets", "logs"])))
    assert "Class-2 beam 2d (1.6) 1d (0.8)" in text
    assert not any(word in text for word in ("torpedo", "Class-3", "Shield", "Fighter bay", "Roster", "Orders and"))


def test_a_catalogue_gives_each_class_once_with_its_bill_and_firepower():
    text = "".join(
        page_texts(ftsheet.render_book(fleet_file("3x nac/minerva"), "a.pdf", style="catalogue", without=["roster"]))
    )
    assert text.count("Minerva class") == 1
    assert all(words in text for words in ("Total 18 61 46", "3.2", "mean damage at 12 and 24 mu"))


def test_a_small_catalogue_counts_its_classes_and_fills_its_front_page_with_the_legend(cli):
    fleet_file("2x tidewater/godwit", "tidewater/oystercatcher", "tidewater/heron", "tidewater/albatross")
    assert cli("book fleet.yaml --style catalogue -o a.pdf").out.startswith("Wrote 4 classes on ")
    _, front, *rest = page_texts(Path("a.pdf"))
    assert "Hull box" in front and not any("Hull box" in page for page in rest)
    assert cli("book --each . --style catalogue --without roster").out.startswith("Wrote 4 classes on ")


def test_a_fleets_print_settings_yield_to_the_command_line(cli):
    fleet_file("2x nac/minerva", head="print: {paper: letter, one_per_page: true, without: [logs]}\n")
    for words, width, pages in [("", 612, 4), ("--paper a4 --packed", 595, 2), ("--cards 3x5", 216, 2)]:
        assert cli(f"book fleet.yaml {words}").status == 0
        with pypdfium2.PdfDocument("out/fleet.pdf") as document:
            assert (round(document[0].get_width()), len(document)) == (width, pages)


def test_one_bad_design_in_a_hundred_is_named_and_the_good_book_stays(cli):
    design_file("firecon")
    fleet_file("99x nac/minerva", "ship.yaml")
    assert cli("book fleet.yaml").status == 0
    good = Path("out/fleet.pdf").read_bytes()
    design_file("firecom")
    result = cli("book fleet.yaml --force")
    assert result.status == 1
    assert "ship.yaml:6:11: error" in result.err and "fleet.yaml:5:5: error" in result.err
    assert [path.read_bytes() for path in Path("out").iterdir()] == [good]


def test_a_narrow_reference_drops_no_range_band():
    design_file("firecon", "beam-6 F", "pulse-torpedo F", mass=400, hull=60)
    text = "".join(page_texts(ftsheet.render_book("ship.yaml", "a.pdf", paper="a5")))
    assert all(f"{dice}d (" in text for dice in range(1, 7))


def test_a_catalogue_gives_once_a_class_that_is_also_carried():
    text = "".join(page_texts(ftsheet.render_book("craft", "a.pdf", style="catalogue", without=["roster", "contents"])))
    assert text.count("Wasp class") == 1
