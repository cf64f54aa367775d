"""A design's own picture: how it is found, checked, embedded and kept in a game."""

import io
from pathlib import Path

import pytest
from PIL import Image

from ftsheet.construction.loader import Loader
from ftsheet.construction.ship import build
from ftsheet.drawing import image_reader
from ftsheet.drawing.png import write_png
from ftsheet.drawing.shapes import Figure, Raster, walk
from ftsheet.drawing.svg import write_svg
from ftsheet.drawing.typeface import Typeface
from ftsheet.gamefile.play import open_game
from ftsheet.sheet.pen import Pen
from ftsheet.sheet.pictures.picture import draw_picture
from ftsheet.web.design_index import DesignIndex
from ftsheet.web.designer.draft_library import DraftLibrary

RED = (255, 0, 0)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10"><rect width="20" height="10" fill="red"/>{}</svg>'


def red_picture(file_format="PNG", size=(40, 20), **options):
    buffer = io.BytesIO()
    Image.new("RGB", size, RED).save(buffer, file_format, **options)
    return buffer.getvalue()


def write_design(content, name="ship.png"):
    Path("club/art").mkdir(parents=True)
    if content is not None:
        Path("club/art", name).write_bytes(content)
    Path("club/ship.yaml").write_text(f"class: Test\nbased_on: nac/huron\npicture: art/{name}\n")


def picture_of(design):
    return draw_picture(Pen(Typeface()), build(design), 40, 40)


def art_of(design):
    return list(walk(picture_of(design)))[-1].drawable


def is_red(design):
    page = Image.open(io.BytesIO(write_png(picture_of(design), Typeface(), "", 50))).convert("RGB")
    return page.getpixel((page.width // 2, page.height // 2)) == pytest.approx(RED, abs=4)


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.png", red_picture()), ("a.jpg", red_picture("JPEG")), ("a.svg", SVG.format("").encode())],
    ids=["png", "jpeg", "svg"],
)
def test_a_picture_is_printed_in_its_own_proportions(name, content):
    write_design(content, name)
    design = Loader().design("club/ship.yaml")
    assert art_of(design)[:2] == pytest.approx((40, 20))
    assert is_red(design)


def test_a_photograph_is_turned_the_way_that_its_camera_was_held():
    exif = Image.Exif()
    exif[0x0112] = 6
    write_design(red_picture("JPEG", exif=exif), "a.jpg")
    assert art_of(Loader().design("club/ship.yaml"))[:2] == pytest.approx((20, 40))


def test_a_large_picture_is_scaled_down_to_300_dots_to_the_inch():
    raster = image_reader.fit_image(red_picture(size=(3000, 300)), 25.4, 25.4)
    assert Image.open(io.BytesIO(raster.content)).size == (300, 30)


@pytest.mark.parametrize(("line", "kind"), [("", Raster), ("silhouette: slab", Figure), ("picture: none", None)])
def test_a_variant_in_another_folder_inherits_the_picture_unless_it_chooses(line, kind):
    write_design(red_picture())
    Path("variant.yaml").write_text(f"based_on: club/ship.yaml\nclass: B\n{line}\n")
    design = Loader().design("variant.yaml")
    assert isinstance(art_of(design), kind) if kind else picture_of(design) is None


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "no such file"),
        (b"", "is damaged"),
        (red_picture()[:60], "is damaged"),
        (red_picture("GIF"), "not a PNG, JPEG or SVG"),
        (red_picture(size=(101, 100)), "million pixels"),
        (b"<svg", "not well-formed"),
        (b"<html/>", "cannot be drawn"),
        (b'<!DOCTYPE svg [<!ENTITY a "b">]><svg/>', "entities"),
        (SVG.format('<image href="other.png"/>').encode(), "refers to another file"),
        (SVG.format('<image href="#/../other.png"/>').encode(), "refers to another file"),
        (SVG.format("<g>" * 60 + "</g>" * 60).encode(), "nested"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_picture_is_reported_at_its_line(cli, monkeypatch, content, cause):
    monkeypatch.setattr(image_reader, "MAX_PIXELS", 10_000)
    write_design(content)
    for command in ("check club/ship.yaml", "render club/ship.yaml --force", "game new b.game club/ship.yaml"):
        result = cli(command)
        assert result.status == 1
        assert "ship.yaml:3" in result.out + result.err
        assert cause in " ".join((result.out + result.err).split())


def test_an_svg_brings_only_its_pixels():
    extras = '<script>alert(1)</script><a href="elsewhere.html"><circle r="1" onclick="alert(2)"/></a>'
    write_design(SVG.format(extras).encode(), "a.svg")
    output = write_svg(picture_of(Loader().design("club/ship.yaml")), "Test").decode()
    assert output.count("href=") == output.count('href="data:image/png;base64,') == 1
    assert "alert(" not in output


def test_a_game_keeps_the_picture_after_the_file_has_gone(cli):
    write_design(red_picture())
    assert cli("game new b.game club/ship.yaml").status == 0
    Path("club/art/ship.png").unlink()
    battle = open_game(Path("b.game"))
    (ship_id,) = battle.entries
    assert is_red(battle.any_ship(ship_id).design)


def test_the_designer_reads_only_the_pictures_that_served_designs_name():
    write_design(red_picture())
    Path("club/art/private.png").write_bytes(red_picture())
    index, path = DesignIndex(["club"]), Path("club/ship.yaml").absolute()

    def draft(name):
        library = DraftLibrary(index, path, f"class: Test\nbased_on: nac/huron\npicture: art/{name}\n")
        (design,) = Loader(library=library).load([str(path)])
        return design

    assert is_red(draft("ship.png"))
    assert [problem.code for problem in draft("private.png").problems] == ["not-found"]
    assert draft("private.png").picture is None
