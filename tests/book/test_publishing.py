"""A class catalogue, a book of several fleets, and a book for the printer."""

import json
import re
from itertools import pairwise

import pypdfium2
import pytest
from PIL import Image

import ftsheet
from ftsheet.book import assembly
from ftsheet.book.binding import impose_booklet
from ftsheet.book.content.table import Table
from ftsheet.book.table_flow import draw_reference_table
from ftsheet.drawing.shapes import Block, MeasuredText, Raster, walk
from ftsheet.drawing.typeface import Typeface
from ftsheet.sheet.pen import Pen
from ftsheet.sheet.pictures.silhouette import natural_size
from tests.support.geometry import bounds, faults, texts
from tests.support.pdfs import assert_sound, least_margin, page_texts
from tests.support.ships import design_file, load, write

BLUE, RED = "#1f4e8c", "#a82222"


@pytest.fixture
def laid_out(cli, monkeypatch):
    """Run `book`, which writes book.pdf, and return the layout that went into it."""
    layouts, lay_out = [], assembly.lay_out

    def keep_layout(*arguments):
        layouts.append(lay_out(*arguments))
        return layouts[-1]

    def run(words):
        result = cli(f"book {words} -o book.pdf")
        assert result.status == 0, result.err
        return layouts[-1]

    monkeypatch.setattr(assembly, "lay_out", keep_layout)
    return run


def fleet(name, ships, more=""):
    return write(f"{name.lower()}.yaml", f"kind: fleet\nname: {name}\nships: [{ships}]\n{more}")


def two_fleets():
    fleet("Blue", "2x nac/ticonderoga", "print: {colour: blue}\nlimit: 250\n")
    fleet("Red", "esu/warsaw, esu/tibet", "print: {colour: red}\n")
    return "blue.yaml red.yaml"


def words_of(*pages):
    return " ".join(texts(*pages))


def colour_of(page, text):
    return next(
        p.drawable.colour for p in walk(page) if isinstance(p.drawable, MeasuredText) and p.drawable.text == text
    )


def blank_share(page):
    """The share of a page's content area that lies in bands, over 8 mm tall, with no ink across them."""
    content = page.children[0][2]
    spans = sorted(bounds(placed)[1::2] for placed in walk(content) if not isinstance(placed.drawable, Block))
    blank = reached = 0
    for top, bottom in [*spans, (content.height, content.height)]:
        if top - reached > 8:
            blank += top - reached
        reached = max(reached, bottom)
    return blank / content.height


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("source", ["tidewater/fleet", "nac", "phalon"])
def test_no_page_is_a_third_blank_but_a_chapters_last(laid_out, source, paper):
    pages, bookmarks = laid_out(f"{source} --style catalogue --paper {paper}")
    chapters = {bookmark.anchor for bookmark in bookmarks if bookmark.level == 0}
    for number, (page, following) in enumerate(pairwise(pages), 1):
        content = following.children[0][2]
        starts_chapter = chapters & {*content.anchors, *content.children[0][2].anchors}
        may_be_short = starts_chapter and "TECHNICAL SPECIFICATIONS" not in texts(page) and number > 3
        assert may_be_short or blank_share(page) <= 1 / 3, f"page {number}"
    assert [fault for page in pages for fault in faults(page, 8)] == []
    assert_sound("book.pdf")


def test_classes_keep_the_authors_order_and_small_ones_share_a_page(laid_out):
    ships = "nac/victoria, craft/hive, {design: nac/minerva, names: [Athene, Pallas]}, nac/harrison"
    pages, _ = laid_out(f"{fleet('Trial', ships, 'limit: 100')} --style catalogue")
    headings = [
        [text for text in texts(page) if text.endswith(" class")] for page in pages if "MASS AND COST" in texts(page)
    ]
    assert headings[:3] == [["Victoria class"], ["Hive class"], ["Minerva class", "Harrison class"]]
    assert "Wasp class" in [heading for page in headings[3:] for heading in page]
    assert "Named ships Athene · Pallas" in words_of(*pages)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_small_classes_with_tall_charts_share_a_page(laid_out, paper):
    pages, _ = laid_out(f"kravak/lu-dak kravak/ka-tak --style catalogue --paper {paper}")
    assert [texts(page).count("FIREPOWER") for page in pages if "FIREPOWER" in texts(page)] == [2]
    assert [fault for page in pages for fault in faults(page, 8)] == []


def test_a_chart_ends_where_a_living_ships_power_does(laid_out):
    # A stinger's die costs 1 power within 12 mu, 2 within 24 and 4 within 36, and this ship has 2.
    assert "mean damage at 12 and 24 mu" in words_of(*laid_out("savasku/sa-an-tha --style catalogue").pages)


def test_a_short_list_is_not_split_between_columns(laid_out):
    design_file("firecon", description="Roles:\n\n- escort\n- picket\n")
    pages, _ = laid_out("ship.yaml --style catalogue")
    lines = [placed for page in pages for placed in walk(page) if isinstance(placed.drawable, MeasuredText)]
    escort, picket = (bounds(placed)[0] for placed in lines if placed.drawable.text in ("escort", "picket"))
    assert escort == picket


def test_a_long_background_runs_on_and_loses_nothing(laid_out):
    design_file("firecon", "beam-2 FP F FS", description="Words here.\n\n" * 280)
    pages, _ = laid_out("ship.yaml --style catalogue")
    assert words_of(*pages).split().count("Words") == 280
    assert [fault for page in pages for fault in faults(page, 8)] == []


def test_the_scale_chart_has_one_scale(laid_out):
    names = ["nac/victoria", "nac/furious", "nac/harrison"]
    pages, _ = laid_out(f"{' '.join(names)} --style catalogue")
    (chart,) = (page for page in pages if texts(page)[:1] == ["The classes to scale"])
    lengths = [placed.drawable.width for placed in walk(chart) if hasattr(placed.drawable, "paths")]
    scales = [length / natural_size(load(name)).length for length, name in zip(lengths, names, strict=True)]
    assert scales == pytest.approx([scales[0]] * 3, rel=0.03)


def test_a_cover_is_composed_or_is_the_users_picture(laid_out):
    def count_pictures(page):
        return sum(isinstance(placed.drawable, Raster) for placed in walk(page))

    Image.new("RGB", (40, 30), "navy").save("art.png")
    fleet("Trial", "nac/minerva", "author: A <club> & friends\ncover: art.png\nemblem: art.png\n")
    assert count_pictures(laid_out("trial.yaml").pages[0]) == 2
    assert "A <club> & friends" in page_texts("book.pdf")[0]
    assert "Roster" in texts(laid_out("trial.yaml --without cover").pages[0])
    cover = laid_out("nac/minerva --style catalogue").pages[0]
    assert count_pictures(cover) == 0 and "Page" not in words_of(cover)


def test_house_rules_give_an_opponent_the_rule_the_price_and_the_dice(laid_out):
    laid_out("examples/stormcrow showcase/fleet")
    text = " ".join(" ".join(page_texts("book.pdf")).split()).partition("Agree them")[2].partition("Legend")[0]
    # The archive's price for a Pinpoint Shield is mass 10 and 30 points for each 5 of capacity.
    assert "Pinpoint Shield (capacity 15) Fencer 30 90" in text
    assert "Take 1 off for each earlier try in the turn." in text
    assert "Only one type of shield works in a turn" in text and "A fixed weapon fires only within 15°" in text
    assert "Beam dice that ignore screens" in text and re.search(r"ion cannon \dd \(", text)


def test_a_club_system_is_priced_and_may_have_a_description(laid_out):
    write(
        "club.yaml",
        "kind: rules\nsystems:\n  mascot: {name: Mascot, mass: 2, points: 7, description: Re-roll one die.}\n",
    )
    design_file("firecon", "mascot", include=["club.yaml"])
    assert re.search(r"Mascot Re-roll one die\. As fitted .*? Mascot \S+ 2 7 ", words_of(*laid_out("ship.yaml").pages))


def test_an_option_without_a_summary_is_told_by_what_it_changes(laid_out):
    option = "{name: Cheap, construction: {armour_points: layer * boxes}, reprice: [{system: pds, points: 2}]}"
    write("club.yaml", f"kind: rules\noptions:\n  cheap: {option}\n")
    design_file("firecon", include=["club.yaml"], options=["cheap"])
    rule = "Cheap Armour points: layer * boxes. Points of each pds: 2."
    assert words_of(*laid_out("ship.yaml").pages).count(rule) == 2


def test_the_reference_gives_a_shields_rule_once_for_all_its_sizes(laid_out):
    words = words_of(*laid_out("tidewater/oystercatcher tidewater/heron tidewater/albatross").pages)
    table = words.rpartition("Screens and shields")[2]
    assert (table.count("Mark damage here first"), table.count("As above.")) == (1, 2)


def test_long_headings_of_figures_wrap_before_a_rule_is_squeezed():
    pen = Pen(Typeface())
    rows = [["Damage Shield", "Mark damage here first. " * 8, *["0.3"] * 4]]

    def measure_row(heading):
        table = Table("", ["Shield", "Rule", *[heading] * 4], rows, word_columns=2)
        return draw_reference_table(pen, table, 190)[1].height

    assert measure_row("Class-3 plasma bolt launcher") == measure_row("Class-3-plasma")


def test_a_book_of_several_fleets_has_the_chapters_of_each_once(laid_out):
    for name in ("war", "ours", "theirs"):
        write(f"{name}.md", f"The text of {name}.")
    blue = fleet("Blue", "nac/minerva", "chapters: [war.md, ours.md]")
    red = fleet("Red", "esu/warsaw", "chapters: [war.md, theirs.md]")
    assert re.findall(r"The text of (\w+)", words_of(*laid_out(f"{blue} {red}").pages)) == ["war", "ours", "theirs"]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_home_fleet_takes_three_pages(laid_out, paper):
    pages, _ = laid_out(f"examples/home-fleet --paper {paper}")
    assert len(pages) == 3
    assert [fault for page in pages for fault in faults(page, 8)] == []
    assert "A beam die's 4 does no damage, and its 6 only one point." in texts(*pages)


def test_each_fleet_keeps_its_colour_its_totals_and_its_secret_log(laid_out):
    blue, red, *rest = laid_out(two_fleets()).pages
    assert (colour_of(blue, "Orders and velocity: Blue"), colour_of(red, "Orders and velocity: Red")) == (BLUE, RED)
    assert "200 NPV" in words_of(blue) and "50 Under the 250 NPV limit" in words_of(blue)
    assert "255 NPV" in words_of(red) and "455" not in words_of(blue, red)
    assert "Warsaw" not in words_of(blue) and "Ticonderoga" not in words_of(red)
    assert (colour_of(rest[0], "Ticonderoga"), colour_of(rest[1], "Warsaw")) == (BLUE, RED)
    assert colour_of(laid_out(f"{two_fleets()} --colour red").pages[0], "Roster: Blue") == RED


def test_large_fleets_logs_never_share_a_page(laid_out):
    pages, _ = laid_out(f"{fleet('Blue', '14x nac/minerva')} {fleet('Red', 'esu/warsaw')}")
    logs = [words_of(page) for page in pages if "Start V" in texts(page)]
    assert [("Minerva" in log, "Warsaw" in log) for log in logs] == [(True, False), (False, True)]


def test_the_ids_on_paper_are_those_of_the_game(cli, laid_out):
    sources = f"nac/ticonderoga {two_fleets()}"
    on_paper = {text for text in texts(*laid_out(sources).pages) if re.fullmatch(r"(DD|CL)\d", text)}
    assert cli(f"game new b.game {sources}").status == 0
    assert on_paper == {ship["id"] for ship in json.loads(cli("game status b.game --json").out)["ships"]}
    assert len(on_paper) == 5


def test_a_games_roster_shows_its_losses_and_a_side_keeps_its_title_and_colour(cli, laid_out):
    cli(f"game new b.game {two_fleets()}")
    cli("resolve damage 40 --game b.game --target DD1")
    cli("resolve damage 5 --game b.game --target DD2")
    page = laid_out("--game b.game Blue").pages[0]
    assert colour_of(page, "Blue") == BLUE
    # A Ticonderoga has 9 boxes of hull and no armour, and costs 100.
    words = words_of(page)
    assert "destroyed 6 0 of 9" in words and "4 of 9" in words
    assert "100 NPV 79 CPV 1 Out of action, worth 100 NPV" in words


def test_facing_pages_mirror_their_margins_and_numbers(laid_out):
    pages, _ = laid_out("examples/home-fleet --facing")
    for number, page in enumerate(pages, 1):
        left, _, content = page.children[0]
        right = page.width - left - content.width
        assert (left - right if number % 2 else right - left) == pytest.approx(8)
        assert texts(page)[-1 if number % 2 else -2] == f"Page {number} of {len(pages)}"


def test_a_booklet_is_padded_to_four_and_ordered_for_folding():
    pages = [Block(148, 210, anchors=(str(number),)) for number in range(1, 7)]
    sides = [["".join(page.anchors) for _, _, page in side.children] for side in impose_booklet(pages)]
    assert sides == [["", "1"], ["2", ""], ["6", "3"], ["4", "5"]]


def test_a_booklet_has_two_pages_to_a_side_of_the_paper(cli):
    path = ftsheet.render_book("examples/home-fleet", "a.pdf", booklet=True)
    with pypdfium2.PdfDocument(path) as document:
        assert {tuple(map(round, page.get_size())) for page in document} == {(842, 595)}
        assert len(document) % 2 == 0
    assert "Page 1 of" in page_texts(path)[0] and "Page 2 of" in page_texts(path)[1]
    assert least_margin(path) >= 7.9
    assert_sound(path)
    assert "leave out `cards`" in cli("book nac/minerva --booklet --cards 3x5").err
