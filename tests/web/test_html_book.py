"""The HTML book, opened as a local file."""

from pathlib import Path

import pytest

import ftsheet
from tests.support.pdfs import page_texts

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 760}}
MARKUP = "</title></svg><script>alert(1)</script> & <img src=x>"
TWINS = "kind: fleet\nname: Twins\nships: [2x nac/minerva]\n"


@pytest.fixture
def open_book(browser):
    """Opens files on one device. A script's error, a breach of the page's policy or any request fails the test."""
    contexts, faults = [], []

    def open_file(file, device):
        if not contexts:
            contexts.append(browser.new_context(**device))
        page, address = contexts[0].new_page(), Path(file).resolve().as_uri()
        page.on("pageerror", lambda failure: faults.append(str(failure)))
        page.on("console", lambda message: faults.append(message.text))
        page.on("request", lambda request: request.url.startswith((address, "data:")) or faults.append(request.url))
        page.goto(address)
        return page

    yield open_file
    for context in contexts:
        context.close()
    assert faults == []


def count_marks(page):
    return [ship.locator(".cross").count() for ship in page.locator(".ship").all()]


def test_a_phone_gives_a_shields_rule_more_than_half_its_width(open_book):
    page = open_book(ftsheet.render_book("examples/resolute", "one.html"), PHONE)
    rule = page.locator(".reference-table", has_text="Screens and shields").locator("[data-label=Rule]").last
    assert rule.bounding_box()["width"] > PHONE["viewport"]["width"] / 2


def test_marks_survive_a_reload_apart_for_each_ship_and_book(open_book):
    Path("twins.yaml").write_text(TWINS)
    page = open_book(ftsheet.render_book("twins.yaml", "one.html"), PHONE)
    ship = page.locator(".ship").first
    ship.locator(".hull-box").first.tap()
    ship.locator(".system").first.tap()
    page.reload()
    assert count_marks(page) == [2, 0]
    assert "Hull 4/5" in ship.inner_text()
    ship.get_by_text("Clear").tap()
    assert count_marks(page) == [0, 0]
    ship.get_by_text("Undo").tap()
    assert count_marks(page) == [2, 0]
    assert count_marks(open_book(ftsheet.render_book("twins.yaml", "two.html"), PHONE)) == [0, 0]


def test_a_large_ship_enlarges_to_boxes_that_suit_a_finger(open_book):
    page = open_book(ftsheet.render_book("esu/komarov", "big.html"), PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.get_by_text("Enlarge").tap()
    box = page.locator("#viewer .hull-box").first
    assert box.bounding_box()["width"] >= 40
    box.tap()
    page.get_by_text("Done").tap()
    page.locator("main .hull-box.marked").wait_for()
    assert count_marks(page) == [1]


def test_the_example_is_whole_on_a_desktop(open_book):
    page = open_book(ftsheet.render_book("tidewater/fleet", "league.html"), DESKTOP)
    assert (page.locator(".class").count(), page.locator(".ship").count()) == (8, 12)
    assert {"The Toll War", "House rules", "Legend", "Quick reference"} <= set(page.locator("h2").all_inner_texts())
    ids = page.eval_on_selector_all("[id]", "all => all.map(each => each.id)")
    links = page.eval_on_selector_all("a[href^='#']", "all => all.map(each => each.hash.slice(1))")
    assert len(ids) == len(set(ids)) and set(links) <= set(ids)
    assert page.evaluate("[...document.images].every(image => image.naturalWidth > 0)")


def test_sheets_print_at_true_size_without_buttons(open_book):
    Path("twins.yaml").write_text(TWINS)
    page = open_book(ftsheet.render_book("twins.yaml", "one.html", without=["roster", "legend", "reference"]), DESKTOP)
    page.emulate_media(media="print")
    box = page.locator(".hull-box").first.evaluate("box => box.getBoundingClientRect().width")
    assert box == pytest.approx(4 * 96 / 25.4, rel=0.12)
    page.pdf(path="printed.pdf")
    printed = " ".join(page_texts("printed.pdf"))
    assert "FF2" in printed and "Undo" not in printed


def test_names_and_markdown_stay_text(open_book):
    Path("text.md").write_text(f"# {MARKUP}\n\n{MARKUP} [a](javascript:alert(1)) ![b](https://example.org/b.png)")
    Path("ship.yaml").write_text(f"based_on: nac/minerva\nclass: '{MARKUP}'\ndescription: '{MARKUP}'\n")
    keys = "".join(f"{key}: '{MARKUP}'\n" for key in ("name", "faction", "author", "description"))
    ships = f"ships: [{{design: ship.yaml, name: '{MARKUP}', squadron: '{MARKUP}'}}]\n"
    Path("fleet.yaml").write_text(f"kind: fleet\nchapters: [text.md]\n{keys}{ships}")
    page = open_book(ftsheet.render_book("fleet.yaml", "book", format="html").rename("book.html"), DESKTOP)
    assert page.title() == page.inner_text("h1") == page.inner_text(".chapter h2") == MARKUP
    assert page.inner_text(".class .prose") == MARKUP
    assert page.locator("script").count() == 1
    assert page.locator("img:not([src^='data:']), a[href^='javascript']").count() == 0


def test_the_roster_fits_a_phone_and_labels_its_figures(open_book):
    page = open_book(ftsheet.render_book("examples/home-fleet", "home.html"), PHONE)
    assert page.eval_on_selector(".roster .scrolling", "roster => roster.scrollWidth <= roster.clientWidth")
    assert "Mass" in page.eval_on_selector(".roster td.right", "cell => getComputedStyle(cell, '::before').content")
