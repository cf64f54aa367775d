import pytest

import ftsheet
from tests.support.ships import design_file

RELEASED_NAMES = ["Document", "InputError", "Problem", "check", "load", "render", "render_book", "resolve"]


def test_the_public_names():
    assert ftsheet.__all__ == sorted([*RELEASED_NAMES, "render_pack", "run", "simulate", "worth"])
    assert all(callable(getattr(ftsheet, name)) for name in ftsheet.__all__)


def test_load_check_and_render(tmp_path):
    (document,) = ftsheet.load("nac/furious")
    assert (document.title, document.file) == ("Furious", "nac/furious")
    assert ftsheet.check(document)[0]["npv"] == 219
    assert ftsheet.render(document, tmp_path, formats=["svg"], box=5) == [tmp_path / "nac-furious.svg"]


def test_resolve():
    assert ftsheet.resolve("2xB3", "3xB2", range=14, screen=1)["mean"] == pytest.approx(7 * 19 / 30)
    assert ftsheet.resolve("PT", range=14, armour=4, dice=[4, 5])["hull"] == 2
    assert ftsheet.resolve(firer="nac/minerva", arc="F", range=12.0, target="nac/huron")["dice"] == 4


@pytest.mark.parametrize(
    "call",
    [
        lambda: ftsheet.load(design_file("firecom")),
        lambda: ftsheet.render(design_file("99x pds")),
        lambda: ftsheet.render("nac/huron", box=1),
        lambda: ftsheet.render("nac/huron", formats=["gif"]),
        lambda: ftsheet.resolve("B1", range=-1),
        lambda: ftsheet.resolve("B1", range=1, dice=[7]),
        lambda: ftsheet.resolve("B1", range=1, dice=[6]),
    ],
)
def test_bad_input_raises_one_kind_of_error(call):
    with pytest.raises(ftsheet.InputError) as failure:
        call()
    assert isinstance(failure.value.problems[0], ftsheet.Problem)
