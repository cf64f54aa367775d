import re
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image
from reportlab import rl_config

import ftsheet
from ftsheet.construction.price_list import example
from ftsheet.drawing.icon_parser import parse_icon
from ftsheet.rules.catalogue import EDITIONS, edition
from ftsheet.sheet.symbols.icon_files import IconLayout, icon_layout
from tests.support.pdfs import assert_sound, least_margin, page_texts
from tests.support.ships import ROOT, design_file

SVG = "{http://www.w3.org/2000/svg}"


@pytest.mark.parametrize("name", ["Łódź & <Ωmega>", "Sword & Shield", "<img src='x'> ]]>", "Слава"])
def test_a_name_prints_as_typed_in_both_formats(name):
    pdf, svg = ftsheet.render(design_file(name=name))
    assert name in page_texts(pdf)[0]
    assert name in [text.text for text in ElementTree.parse(svg).iter(f"{SVG}text")]


def test_letters_that_the_font_lacks_are_named(cli):
    assert "ship.yaml:6:7: warning: the font lacks `和 大`" in cli("render", design_file(name="大和")).err


def test_the_svg_contract():
    (path,) = ftsheet.render("examples/resolute", formats=["svg"])
    root = ElementTree.parse(path).getroot()
    assert [root.get("width"), root.get("height")] == [f"{side}mm" for side in root.get("viewBox").split()[2:]]
    assert not any("id" in element.attrib or element.tag.endswith(("script", "style")) for element in root.iter())
    marked = [element for element in root.iter() if element.get("class")]
    counts = Counter(element.get("class") for element in marked)
    assert counts == {"hull-box": 24, "armour-box": 6, "void-box": 3, "shield-point": 4, "system": 17}
    assert len({element.get("data-id") for element in marked}) == len(marked)
    assert Counter(element.get("data-type") for element in marked)["beam"] == 5
    assert {element.get("width") for element in marked if element.get("class") == "hull-box"} == {"4"}


def test_the_same_input_gives_the_same_bytes():
    first, second = (ftsheet.render("fse/foch", folder, formats=["pdf", "svg", "png"]) for folder in "ab")
    assert [path.read_bytes() for path in first] == [path.read_bytes() for path in second]


def test_a_pdf_is_sound_embeds_its_fonts_and_keeps_its_margins():
    (path,) = ftsheet.render("esu/komarov", formats=["pdf"], paper="letter")
    assert b"/MediaBox [ 0 0 612 792 ]" in path.read_bytes()
    assert all(re.match(rb"[A-Z]{6}\+Roboto", font) for font in re.findall(rb"/BaseFont /(\S+)", path.read_bytes()))
    assert least_margin(path) >= 7.9
    assert_sound(path)


def test_a_png_has_the_resolution_asked_for():
    small, large = (
        Image.open(ftsheet.render("nac/huron", str(dpi), formats=["png"], dpi=dpi)[0]) for dpi in (100, 300)
    )
    assert large.width == pytest.approx(3 * small.width, abs=3)
    assert large.info["dpi"] == pytest.approx((300, 300), abs=0.1)


@pytest.mark.parametrize("path", sorted((ROOT / "icons").glob("*.svg")), ids=lambda path: path.stem)
def test_icons_share_one_grid_and_one_stroke(path):
    text = path.read_text(encoding="utf-8")
    assert 'viewBox="0 0 24 24"' in text
    assert re.findall(r'stroke-width="([^"]*)"', text) == ["1.1"]
    assert parse_icon(path.read_bytes())


@pytest.mark.parametrize("rules", EDITIONS)
def test_every_system_has_an_icon(rules):
    samples = [example(name, edition(rules)) for name in edition(rules).systems]
    assert [
        s.type
        for s in samples
        if not Path(ROOT, "icons", f"{s.spec.icon}.svg").exists() and not s.spec.tags & {"hazard", "modification"}
    ] == []


def test_an_invisible_shape_stays_invisible():
    icon = b'<svg viewBox="0 0 9 9"><rect width="9" height="9" fill-opacity="0"/><circle cx="4" cy="4" r="2"/></svg>'
    assert len(parse_icon(icon)) == 1


def test_a_built_in_icon_says_how_it_is_used():
    bay = icon_layout("fighter-bay")
    assert (bay.badge_width, bay.badge_drop) == pytest.approx((0.36, 4 / 24))
    assert icon_layout("cloak-field").parts_as_boxes
    assert icon_layout("beam") == icon_layout("a-clubs-own.svg") == IconLayout()


def test_a_png_over_the_limit_in_pixels_is_refused_with_a_resolution_that_fits(cli, monkeypatch):
    command = "render nac/valley-forge --format png --box 10 --paper a3 --order-log --firing-table --dpi"
    result = cli(f"{command} 1200")
    assert (result.status, "the limit is 125 million" in result.err, Path("out").exists()) == (1, True, False)
    monkeypatch.setattr("ftsheet.drawing.png.MAX_PIXELS", 10**6)
    advised = re.search(r"--dpi (\d+) or less", cli(f"{command} 1200").err)[1]
    assert cli(f"{command} {advised}").status == 0
    with Image.open("out/nac-valley-forge.png") as image:
        assert image.width * image.height == pytest.approx(10**6, rel=0.03)


def test_threads_write_what_one_thread_would():
    def render(number):
        files = ftsheet.render("nac/harrison", str(number), formats=["pdf", "png"], dpi=36)
        return [path.read_bytes() for path in files]

    alone, encoding, interval = render("alone"), rl_config.useA85, sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(8) as pool:
            assert all(files == alone for files in pool.map(render, range(16)))
    finally:
        sys.setswitchinterval(interval)
    assert rl_config.useA85 == encoding
