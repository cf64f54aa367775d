import json
import os
import signal
import subprocess
import sys

import pytest

import ftsheet
from tests.support.ships import design_file

DUEL = "nac/minerva 2x esu/lenov --battles 30 --seed 7"
SPAWNED = """
import json, multiprocessing, ftsheet
multiprocessing.set_start_method("spawn")
print(json.dumps(ftsheet.simulate("nac/minerva", "2x esu/lenov", battles=30, seed=7, workers=2)))
"""
INTERRUPTED = """
import os, signal, ftsheet.cli.lab, contextlib, sys
from ftsheet.cli.main import run
ftsheet.cli.lab._show_progress = lambda: contextlib.nullcontext(lambda *counts: os.killpg(0, signal.SIGINT))
sys.exit(run("simulate nac/minerva nac/minerva --battles 100000 --workers 2".split()))
"""


def test_a_seed_gives_the_same_figures_with_any_workers(cli):
    alone = cli(f"simulate {DUEL} --workers 1 --json").json
    spawned = subprocess.run([sys.executable, "-c", SPAWNED], capture_output=True, check=True)
    assert json.loads(spawned.stdout) == alone
    first, second = alone["sides"]
    assert (alone["battles"], first["npv"], second["name"]) == (30, 61, "2× Lenov")
    assert first["p_win"] + second["p_win"] + alone["p_draw"] == pytest.approx(1, abs=1e-5)


@pytest.mark.skipif(not hasattr(os, "killpg"), reason="it needs process groups")
def test_ctrl_c_ends_every_process_quietly():
    ended = subprocess.run(
        [sys.executable, "-c", INTERRUPTED], capture_output=True, start_new_session=True, check=False
    )
    assert (ended.returncode, ended.stdout, ended.stderr.strip()) == (128 + signal.SIGINT, b"", b"")


def test_the_text_gives_the_wins_and_what_was_not_used(cli):
    text = cli("simulate nac/victoria nac/harrison --battles 10 --range 6 --workers 1").out
    assert "100.0%" in text
    assert "Victoria is the stronger." in text
    assert "FTL drive" in text


def test_worth_takes_several_enemies_after_one_flag(cli):
    line = "worth screen-1 --on nac/minerva --against nac/harrison 2x esu/lenov --battles 2 --range 6 --turns 1"
    assert [each["against"] for each in cli(f"{line} --json").json["results"]] == ["nac/harrison", "2x esu/lenov"]
    assert "2× Lenov" in cli(line).out


def test_sides_that_cannot_hurt_each_other_draw():
    hulk = design_file(thrust=2)
    assert ftsheet.simulate(hulk, hulk, battles=5, turns=500)["p_draw"] == 1
    assert ftsheet.simulate("nac/minerva", "nac/minerva", battles=5, turns=500, range=25)["p_draw"] == 1


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("simulate nac/minerva nac/minerva --battles 100001", "100,000"),
        ("simulate nac/minerva nac/minerva --turns 0", "--turns"),
        ("simulate nac/minerva nac/minerva --range nan", "--range"),
        ("simulate 100x nac/minerva nac/minerva --battles 100000", "the limit is 100,000,000"),
        ("simulate 999999x nac/minerva nac/minerva", "1 to 100"),
        ("simulate nac/minerva", "two sides"),
        ("simulate nac/minerva hardpoint/ember", "no Full Thrust ship"),
        ("simulate nac/minerva nac/minerve", "nac/minerva"),
        ("worth screen-1 --on examples/home-fleet --against nac/minerva", "one design"),
        ("worth sheild --on nac/minerva --against nac/minerva", "sheild"),
        ("worth me-shield-4 --on nac/minerva --against nac/minerva", "emitter"),
    ],
)
def test_a_bad_run_is_refused_before_it_starts(cli, line, words):
    result = cli(line)
    assert result.status in (1, 2)
    assert words in result.err
