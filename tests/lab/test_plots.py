"""The lab's pictures: what they say, that they are to scale, and the files that they go into."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pypdfium2
import pytest

import ftsheet
from ftsheet.drawing.shapes import Figure, MeasuredText, walk
from ftsheet.drawing.typeface import Typeface
from ftsheet.lab.limits import read_settings
from ftsheet.lab.matchup import ShipPosition
from ftsheet.lab.plots.canvas import LOOKS, choose_ticks
from ftsheet.lab.plots.replay import draw_replay
from ftsheet.lab.plots.tracks import draw_map
from ftsheet.lab.plots.wins import draw_simulation
from ftsheet.lab.simulation import replay, simulate
from tests.support.ships import write

DUEL = "simulate nac/tacoma esu/warsaw --battles 4 --seed 1 --workers 1"


def list_words(path):
    return [text.text for text in ElementTree.parse(path).iter("{http://www.w3.org/2000/svg}text")]


def list_outlines(drawing, is_wanted):
    figures = [each.drawable for each in walk(drawing) if isinstance(each.drawable, Figure)]
    paths = [path for figure in figures for path in figure.paths if is_wanted(path.paint)]
    return [[numbers for _, numbers in path.outline if numbers] for path in paths]


def test_a_plot_gives_the_figures_and_the_seed(cli):
    status, out, _ = cli(f"{DUEL} --plot charts/wins.svg --json")
    words = list_words("charts/wins.svg")
    assert status == 0
    for side in json.loads(out)["sides"]:
        assert {side["name"], f"{side['p_win']:.1%}", f"± {100 * side['margin']:.1f}"} <= set(words)
    assert any("4 battles" in line and "seed 1" in line for line in words)


def test_bars_are_as_long_as_their_shares():
    result = simulate("nac/tacoma", "esu/warsaw", read_settings(1, 1, workers=1))
    sides = tuple(side._replace(p_win=share) for side, share in zip(result.sides, (0.6, 0.2), strict=True))
    page = draw_simulation(Typeface(), result._replace(sides=sides))
    first, second = list_outlines(page, lambda paint: paint.fill in (LOOKS[0].fill, LOOKS[1].fill))
    assert (first[1][0] - first[0][0]) / (second[1][0] - second[0][0]) == pytest.approx(3)


def test_a_map_is_to_scale_with_course_12_upward():
    track = replay("nac/tacoma", "esu/warsaw", read_settings(1, 1, workers=1)).tracks[0]
    positions = [ShipPosition(0, 0, 0, 12, 0, 7), ShipPosition(1, 0, 10, 12, 10, 7), ShipPosition(2, 20, 10, 3, 20, 7)]
    drawing = draw_map(Typeface(), [track._replace(positions=positions, fate=None)], 1, 2, 90, 90)
    ((start, corner, end),) = list_outlines(
        drawing, lambda paint: paint.stroke == LOOKS[0].colour and paint.weight > 0.3
    )
    assert start[1] > corner[1]
    assert end[0] - corner[0] == pytest.approx(2 * (start[1] - corner[1]))


def test_a_replay_gives_its_log_in_the_terminal_and_in_a_pdf(cli):
    status, out, _ = cli(f"{DUEL} --replay battle.pdf")
    assert status == 0
    assert "Turn 1\n" in out
    assert "Wrote battle.pdf" in out
    with pypdfium2.PdfDocument("battle.pdf") as document:
        assert "End of turn 1" in document[1].get_textpage().get_text_range()


@pytest.mark.parametrize(
    ("first", "second", "distance"),
    [("6x nac/harrison", "nac/huron", None), ("3x nac/harrison", "nac/huron", 0), ("nac/huron", "nac/huron", 500)],
)
def test_all_text_is_on_the_page_and_each_loss_is_named(first, second, distance):
    settings = read_settings(1, 2, distance=distance, workers=1)
    result, battle = simulate(first, second, settings), replay(first, second, settings)
    pages = [draw_simulation(Typeface(), result), draw_replay(Typeface(), result, battle)]
    words = []
    for page in pages:
        for x, y, _, text in walk(page):
            if isinstance(text, MeasuredText):
                assert 0 < x < page.width - text.width
                assert 0 < y < page.height - text.height
                words.append(text.text)
    for track in battle.tracks:
        assert (f"{track.id}, turn {track.positions[-1].turn}" in " ".join(words)) == bool(track.fate)


def test_python_draws_worth_and_replaces_its_own_picture(cli):
    for _ in range(2):
        options = {"on": "nac/tacoma", "against": ["esu/warsaw"], "battles": 3, "seed": 1, "range": 9}
        ftsheet.worth("void-shield-2", **options, plot=Path("worth.svg"))
    assert {"void-shield-2", "2 mass, 8 points", "Against Warsaw"} <= set(list_words("worth.svg"))


def test_a_name_stays_text(cli):
    write("odd.yaml", "class: <b>&amp;\nmass: 10\nhull: 3\nthrust: 2\n")
    ftsheet.simulate("odd.yaml", "odd.yaml", battles=1, plot="wins.svg", replay="battle.PNG")
    assert "<b>&amp; against <b>&amp;" in list_words("wins.svg")
    assert Path("battle.PNG").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("files", "fault"),
    [
        ({"plot": "wins.jpg"}, ".svg, .png or .pdf"),
        ({"replay": ""}, ".svg, .png or .pdf"),
        ({"plot": "a.png", "replay": "./a.png"}, "name one file"),
        ({"plot": "mine.svg"}, "ftsheet did not make it"),
        ({"replay": "mine.svg/battle.png"}, "in the way"),
        ({"plot": "x" * 300 + ".png"}, "cannot write"),
    ],
)
def test_a_bad_name_is_refused_before_any_battle(cli, files, fault):
    write("mine.svg", "<svg/>")
    with pytest.raises(ftsheet.InputError, match=fault):
        ftsheet.simulate("nac/tacoma", "esu/warsaw", progress=lambda *_: pytest.fail("a battle was played"), **files)
    assert Path("mine.svg").read_text() == "<svg/>"


@pytest.mark.parametrize(
    ("low", "high", "ticks"), [(0, 0, [0, 1]), (0, 13, range(0, 15, 2)), (-3, 44, range(-5, 46, 5))]
)
def test_ticks_are_round_and_cover_the_figures(low, high, ticks):
    assert list(choose_ticks(low, high)) == list(ticks)


def test_the_log_shows_fighters_shared_among_small_targets():
    """Six groups of six do about 29 damage, and a Minerva has 5 boxes."""
    log = replay("nac/ark-royal", "4x nac/minerva", read_settings(1, 1, turns=1, distance=6, workers=1)).log
    assert len([entry for entry in log if entry.title.startswith("Raid")]) > 1
