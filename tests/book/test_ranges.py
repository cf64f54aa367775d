"""A book's tables and charts cover every range at which a ship can fire."""

from pathlib import Path

import pytest

from tests.support.pdfs import page_texts
from tests.support.ships import design_file


def words_of(cli, line):
    result = cli(f"{line} -o out.pdf")
    assert result.status == 0, result.err
    return " ".join(" ".join(page_texts(Path("out.pdf"))).split())


@pytest.mark.parametrize(("magazine", "has_row"), [("magazine-5 er_salvos=1", True), ("magazine-4", False)])
def test_the_reference_has_a_row_for_the_er_salvos_that_a_ship_carries(cli, magazine, has_row):
    design_file("sml FP F FS", magazine, "firecon", file="a.yaml")
    # A salvo is a die of missiles that each do a die of damage, and an ER one flies 36 mu.
    assert ("ER salvo d6 (12.3) d6 (12.3)" in words_of(cli, "book a.yaml")) == has_row


def test_a_class_chart_has_a_ring_for_every_band(cli):
    design_file("beam-4 F", "pulse-torpedo F", "firecon", file="a.yaml")
    assert "mean damage at 6, 12, 18, 24, 30, 36 and 48 mu" in words_of(cli, "book a.yaml --style catalogue")


def test_a_class_chart_of_many_bands_keeps_them_all(cli):
    design_file("beam-12 F", "pulse-torpedo F", "firecon", file="a.yaml")
    bands = "6, 12, 18, 24, 30, 36, 48, 60, 72, 84, 96, 108, 120, 132 and 144 mu"
    assert bands in words_of(cli, "book a.yaml --style catalogue --force")
