"""Testing a draft against an enemy: the figures, and the bounds on the work."""

from itertools import count

import pytest

import ftsheet
from ftsheet.dice.odds import Interrupted, interrupted_when
from ftsheet.lab.matchup import Matchup
from ftsheet.messages.problems import InputError
from ftsheet.web.design_index import DesignIndex
from ftsheet.web.designer import trials
from ftsheet.web.forms import Form

TERN = "class: Tern\nmass: 20\nhull: 6\nthrust: 4\nsystems: [firecon, 2x beam-2 FP F FS]\n"


@pytest.fixture(scope="module")
def ask():
    index = DesignIndex([])
    return lambda **fields: trials.simulate_draft(index, Form({"text": TERN, "enemy": "nac/minerva"} | fields))


def test_the_figures_are_those_of_the_command(ask, tmp_path, monkeypatch):
    monkeypatch.setattr(trials, "MAX_SECONDS", 1000)
    (tmp_path / "tern.yaml").write_text(TERN)
    answer = ask(count=2, battles=6)
    assert "Tern against 2× Minerva" in answer.pop("chart")
    least, most = answer.pop("interval")
    assert 0 <= least <= answer["sides"][0]["p_win"] <= most <= 1
    assert answer == ftsheet.simulate(tmp_path / "tern.yaml", "2x nac/minerva", battles=6, seed=1)


def test_each_enemy_is_listed_with_its_points():
    points = {each["name"]: each["npv"] for each in trials.list_enemies(DesignIndex([]), Form({}))["enemies"]}
    # Fleet Book 1 gives the Vandenburg's price, and the squadron is built to a limit of 1,500.
    assert points["Vandenburg"] == 261 and 1400 < points["Third Squadron"] <= 1500


def test_a_run_ends_at_its_deadline_with_the_battles_played(ask, monkeypatch):
    ticks = count()
    monkeypatch.setattr(trials, "monotonic", lambda: next(ticks) / 50)
    assert 0 < ask()["battles"] < 300


def test_a_run_stops_when_its_client_leaves(ask, monkeypatch):
    played, play = [], Matchup.play
    monkeypatch.setattr(Matchup, "play", lambda self, number: played.append(number) or play(self, number))
    with pytest.raises(Interrupted), interrupted_when(lambda: len(played) > 2):
        ask()
    assert played == [0, 1, 2]


@pytest.mark.parametrize(
    ("fields", "fault"), [({"count": 40}, "41 ships"), ({"enemy": "tern.yaml"}, "choose one from the list")]
)
def test_a_bad_enemy_is_refused(ask, fields, fault):
    with pytest.raises(InputError, match=fault):
        ask(**fields)
