from collections import Counter

import pypdfium2
import pytest

import ftsheet
from ftsheet.book.options import print_options
from ftsheet.book.print_context import PrintContext
from ftsheet.book.record.firing import make_firing_table
from ftsheet.combat.fire.firepower import Firepower
from ftsheet.construction.loader import Loader
from ftsheet.construction.ship import build
from ftsheet.construction.vessels import Vessel
from ftsheet.design.model import Design
from ftsheet.drawing.shapes import Block, LineSegment, walk
from ftsheet.messages.problems import InputError
from tests.support.geometry import bounds, faults, marks, texts
from tests.support.ships import load, ship_with

EVERY_KIND = [
    "nac/harrison",
    "esu/komarov",
    "nac/ark-royal",
    "phalon/voth",
    "savasku/vas-sa-rosh",
    "continuum/narwhal",
    "craft/wasp",
    "ground/bastion",
    "ground/landfall",
    "hardpoint/bastion",
]
FLEET_BOOK_FOLDERS = ["nac", "nsl", "fse", "esu", "merchant", "kravak", "phalon", "savasku"]
MM_PER_POINT = 25.4 / 72


def draw(ship, vessel=None, **settings):
    printing = PrintContext(print_options(settings))
    return printing, printing.draw_sheets(vessel or Vessel(ship, ship.design.name, "DD12"))


def hull_boxes(sheet):
    return [placed for placed in marks(sheet) if placed.drawable.mark.kind == "hull-box"]


def hull_lines(*sheets):
    """The number of hull boxes on each line, from the top down."""
    return [count for sheet in sheets for count in Counter(round(box.y, 1) for box in hull_boxes(sheet)).values()]


def box_size(sheet):
    box = hull_boxes(sheet)[0]
    return box.drawable.width * box.scale


def read_pdf(path):
    """Each page's size in millimetres, and its text."""
    with pypdfium2.PdfDocument(path) as pdf:
        return [
            (tuple(round(side * MM_PER_POINT) for side in page.get_size()), page.get_textpage().get_text_range())
            for page in pdf
        ]


@pytest.mark.parametrize("paper", [{}, {"paper": "letter", "landscape": True}], ids=["upright", "on its side"])
@pytest.mark.parametrize("name", EVERY_KIND)
def test_a_record_fills_one_page_and_has_the_marks_of_a_compact_sheet(name, paper):
    ship = load(name)
    printing, (record,) = draw(ship, layout="record", **paper)
    assert faults(printing.page(record), margin=8) == []
    ink = [bounds(placed) for placed in walk(record) if not isinstance(placed.drawable, Block)]
    assert max(right for _, _, right, _ in ink) == pytest.approx(printing.width, abs=1)
    assert max(bottom for *_, bottom in ink) == pytest.approx(printing.height, abs=1)
    _, compact = draw(ship)
    assert sorted(p.drawable.mark for p in marks(record)) == sorted(p.drawable.mark for p in marks(*compact))


def test_a_record_has_boxes_for_a_dry_erase_pen_or_those_asked_for():
    ship = load("examples/resolute")
    assert box_size(draw(ship, layout="record")[1][0]) > 6
    for box in (3, 5):
        assert box_size(draw(ship, layout="record", box=box)[1][0]) == pytest.approx(box)


def test_boxes_that_must_be_smaller_than_asked_for_are_reported():
    printing, (record,) = draw(load("esu/komarov"), layout="record", box=10)
    assert hull_lines(record) == [22] * 4
    assert [problem.code for problem in printing.warnings] == ["smaller-boxes"]


def test_the_firing_table_counts_what_bears():
    """A beam rolls its class in dice within 12 mu, and one fewer for each further 12. Nothing fires aft."""
    table = make_firing_table(load("examples/resolute"), Firepower())
    assert (table.arcs, table.ranges) == (("AP", "FP", "F", "FS", "AS", "A"), [12, 24, 36])
    assert table.weapons == [
        ("Class-3 beam", [0, 1, 1, 1, 0, 0], ["3d", "2d", "1d"]),
        ("Class-2 beam", [1, 1, 2, 1, 1, 0], ["2d", "1d", ""]),
        ("Class-1 beam", [2, 2, 2, 2, 2, 0], ["1d", "", ""]),
    ]
    assert table.beam_dice == {12: [4, 7, 9, 7, 4, 0], 24: [1, 3, 4, 3, 1, 0], 36: [0, 1, 1, 1, 0, 0]}


@pytest.mark.parametrize(
    ("system", "name", "mark"),
    [
        ("beam-2 FP F FS", "Class-2 beam", "beam.1"),
        ("scattergun", "Scattergun", "scattergun.1.ammo.1"),
        ("submunition-pack FP F FS", "Submunition pack", "submunition.1.ammo.1"),
    ],
)
def test_the_firing_table_leaves_out_a_weapon_that_is_knocked_out_or_spent(system, name, mark):
    ship = ship_with(f"3x {system}")
    _, (record,) = draw(ship, Vessel(ship, marks=frozenset({mark})), layout="record")
    words = texts(record)
    row = words.index(name, words.index("Weapon"))
    assert words[row + 2 : row + 5] == ["2", "2", "2"]


def test_a_weapon_in_a_turret_bears_where_the_turret_does():
    """Its two class-3 beams are in a turret that covers all but the aft arc."""
    assert make_firing_table(load("continuum/pangolin"), Firepower()).beam_dice[12] == [6, 6, 6, 6, 6, 0]


def test_a_weak_arc_is_listed_a_class_lower():
    table = make_firing_table(ship_with("beam-3 F weak FS"), Firepower())
    assert [(weapon.name, weapon.bearing) for weapon in table.weapons] == [
        ("Class-3 beam", [0, 0, 1, 0, 0, 0]),
        ("Class-2 beam", [0, 0, 0, 1, 0, 0]),
    ]


@pytest.mark.parametrize("settings", [{}, {"paper": "a5", "box": 6}])
def test_a_record_gives_its_shields_rule_however_little_room_it_has(settings):
    _, (record,) = draw(load("examples/resolute"), layout="record", **settings)
    assert "it burns out" in " ".join(texts(record))


def test_the_log_and_the_firing_table_can_be_left_out():
    ship = load("examples/resolute")
    wanted = {"Velocity", "Class-3 beam"}
    assert wanted <= set(texts(*draw(ship, layout="record")[1]))
    assert not wanted & set(texts(*draw(ship, layout="record", order_log=False, firing_table=False)[1]))


@pytest.mark.parametrize("settings", [{"layout": "record"}, {"cards": "4x6"}])
def test_damage_is_crossed_off_where_its_box_is(settings):
    ship = load("examples/resolute")
    _, (sheet,) = draw(ship, Vessel(ship, marks=frozenset({"hull.1"})), **settings)
    _, (x, y, _) = sheet.children
    assert (x, y) == pytest.approx((hull_boxes(sheet)[0].x, hull_boxes(sheet)[0].y))


def test_a_ship_too_large_for_a_record_runs_on():
    _, sheets = draw(ship_with("60x beam-3 FP F FS", mass=4000, hull=2400, armour=300), layout="record")
    assert sum(hull_lines(*sheets)) == 2400


@pytest.mark.parametrize(
    ("settings", "pdf_is_record", "svg_is_record"),
    [
        ({}, True, False),
        ({"box": 4}, False, False),
        ({"one_per_page": True}, True, True),
        ({"one_per_page": True, "box": 5}, False, False),
        ({"layout": "compact"}, False, False),
        ({"layout": "record", "box": 5}, True, True),
        ({"cards": "4x6"}, False, False),
    ],
)
def test_which_layout_render_uses(settings, pdf_is_record, svg_is_record):
    pdf, svg = ftsheet.render("nac/minerva", **settings)
    ((_, text),) = read_pdf(pdf)
    assert ("Velocity" in text, "Velocity" in svg.read_text(encoding="utf-8")) == (pdf_is_record, svg_is_record)


@pytest.mark.parametrize(("settings", "pages"), [("{}", 1), ("{layout: record}", 2), ("{one_per_page: true}", 2)])
def test_which_layout_a_book_uses(tmp_path, settings, pages):
    fleet = tmp_path / "pair.yaml"
    fleet.write_text(f"kind: fleet\nname: Pair\nships: [2x nac/minerva]\nprint: {settings}\n")
    book = ftsheet.render_book(fleet, "book.pdf", without=["roster", "contents", "logs", "legend", "reference"])
    assert ["Velocity" in text for _, text in read_pdf(book)] == [pages > 1] * pages


def test_every_fleet_book_ship_fits_one_4x6_card_with_its_rows_whole():
    printing = PrintContext(print_options({"cards": "4x6"}))
    ships = [build(design) for design in Loader().load(FLEET_BOOK_FOLDERS) if isinstance(design, Design)]
    assert len(ships) > 90
    for ship in ships:
        (card,) = printing.draw_sheets(Vessel(ship, id="DD12"))
        assert hull_lines(card) == [length for length in ship.rows if length], ship.design.class_name
        assert sorted((card.width, card.height)) == pytest.approx([printing.width, printing.height])
        assert faults(printing.page(card), margin=8) == []
    assert printing.warnings == []


def test_a_card_turns_for_a_long_hull():
    sizes = [
        read_pdf(*ftsheet.render(name, formats=["pdf"], cards="4x6"))[0][0]
        for name in ("nac/ticonderoga", "esu/komarov")
    ]
    assert sizes == [(102, 152), (152, 102)]


def test_a_ship_too_large_for_its_card_says_so_and_keeps_its_rows_whole():
    printing, cards = draw(load("esu/komarov"), cards="3x5")
    assert hull_lines(*cards) == [22] * 4
    (problem,) = printing.warnings
    assert (problem.code, problem.message[-3:]) == ("card-too-small", "4x6")


@pytest.mark.parametrize(
    ("size", "paper", "per_page"), [("3x5", "a4", 4), ("3x5", "letter", 4), ("4x6", "letter", 2), ("a6", "a4", 4)]
)
def test_cards_to_cut_out_share_a_page(size, paper, per_page):
    printing, (card,) = draw(load("nac/minerva"), cards=size, paper=paper, cut_out=True, landscape=False)
    first, second = map(printing.page, printing.arrange_cards([card] * (per_page + 1)))
    assert len(marks(first)) == per_page * len(marks(second))
    assert sorted((first.width, first.height)) == pytest.approx({"a4": [210, 297], "letter": [215.9, 279.4]}[paper])
    assert any(isinstance(placed.drawable, LineSegment) for placed in walk(second))
    assert faults(first, margin=8) == []


@pytest.mark.parametrize("settings", [{"cut_out": True}, {"layout": "page"}])
def test_options_that_make_no_sense_are_refused(settings):
    with pytest.raises(InputError, match=next(iter(settings))):
        print_options(settings)


def record_words(name, **settings):
    _, (page,) = draw(build(Loader().design(name)), layout="record", **settings)
    return texts(page)


def test_a_threshold_table_lists_only_the_rows_that_a_ship_has():
    # Two hull boxes make two rows, and the loss of the second destroys the ship.
    assert "1, 2" not in record_words("nac/harrison")
    assert "1, 2, 3" in record_words("nac/victoria")


def test_a_record_names_its_arcs_void_boxes_and_armour():
    assert {"Arcs", "Void", "Armour"} <= set(record_words("examples/resolute"))


def test_small_craft_and_settlements_have_their_own_rules():
    assert "Evading" in record_words("craft/wasp")
    # Standard air is level 3, and a scattergun loses twice the level.
    assert "The air takes 6 off each die." in record_words("ground/landfall")


def test_a_large_print_record_keeps_its_firing_table():
    assert "FIRE BY ARC AND RANGE" in record_words("nac/victoria", theme="large-print", paper="letter")
