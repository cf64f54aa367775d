"""A rules file can change the figures of play, and one that does not gets the usual ones."""

import pytest

CLUB = """
kind: rules
systems:
  deflector: {mass: 1, points: 1, shield: projector}
options:
  strong-projectors:
    play: {projector_capacity: 5}
"""


@pytest.fixture
def with_rules(resolve, tmp_path):
    def call(rules, line):
        path = tmp_path / "club.yaml"
        path.write_text(rules)
        return resolve(f"{line} --include {path.as_posix()}")

    return call


def test_a_clubs_own_system_has_the_usual_figure(with_rules):
    assert with_rules(CLUB, "damage 9 --shield deflector")["absorbed_mean"] == 3


def test_an_option_changes_a_figure(with_rules):
    assert with_rules(CLUB, "damage 9 --shield deflector --option strong-projectors")["absorbed_mean"] == 5


@pytest.mark.parametrize(
    ("play", "line", "usual", "changed"),
    [
        ("stealth_divisor: 3", "B2 --range 10 --shield stealth-field", 2, 1),
        ("holofield_added_range: 30", "K3 --range 10 --shield holofield", 1, 0),
        ("gunboat_range: 6", "'gunboats beam=1' --range 10", 2, 0),
    ],
)
def test_a_figure_changes_the_dice(with_rules, play, line, usual, changed):
    line += " --rules continuum"
    assert with_rules("kind: rules", line)["dice"] == usual
    assert with_rules(f"kind: rules\nplay: {{{play}}}", line)["dice"] == changed
