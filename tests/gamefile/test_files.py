"""No acknowledged step is lost, whatever happens to the process, the disk or the file."""

import errno
import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path

import pytest

COMMAND = [sys.executable, "-m", "ftsheet", "resolve", "damage", "1", "--target", "a", "--game", "g.game", "--json"]
ENDLESS = "import sys\nfrom ftsheet.cli.main import run\nwhile True: run(sys.argv[1:])"


@pytest.fixture
def played(game):
    game.start(a=[{"mass": 4000, "hull": 2000, "class": "Łódź"}])
    for _ in range(3):
        game.resolve("damage 1 --target a")
    return game


def test_twelve_commands_at_once(played):
    processes = [subprocess.Popen(COMMAND, stdout=subprocess.PIPE) for _ in range(12)]
    assert sorted(json.loads(process.communicate()[0])["step"] for process in processes) == list(range(4, 16))
    assert played.ship("a")["hull_left"] == 2000 - 15


def test_a_kill_at_any_moment(played):
    chooser, acknowledged = random.Random(1), 3
    for kills in range(1, 6):
        with subprocess.Popen([sys.executable, "-c", ENDLESS, *COMMAND[3:]], stdout=subprocess.PIPE) as process:
            first = process.stdout.read(1)
            time.sleep(chooser.uniform(0, 0.08))
            process.kill()
            acknowledged += (first + process.stdout.read()).count(b'"step"')
        assert acknowledged <= 2000 - played.ship("a")["hull_left"] <= acknowledged + kills
    assert played.resolve("damage 1 --target a")["step"] > acknowledged


def test_a_full_disk(played, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    before = {path: path.read_bytes() for path in Path().iterdir()}
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert "nothing was recorded" in played.refuses("resolve damage 5 --target a")
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


@pytest.mark.parametrize(
    ("spoil", "line", "good"),
    [
        (lambda content: content[:-20], 6, 2),
        (lambda content: content[: content.rindex(b'{"step"')], 6, 2),
        (lambda content: content.replace(b"hull.2", b"hull.9"), 5, 1),
        (lambda content: content.replace(b"hull.3", b"hull.\xff"), 6, 2),
        (lambda content: content + b"\0" * 99, 7, 3),
        (lambda content: b"X" + content[1:], 1, 3),
    ],
)
def test_a_damaged_file_says_what_is_good_and_is_left_alone(played, spoil, line, good):
    Path("g.game").write_bytes(spoilt := spoil(Path("g.game").read_bytes()))
    for command in ("resolve damage 1 --target a", "game end-turn g.game", "game undo g.game", "game status g.game"):
        message = played.refuses(command)
        assert message.startswith(f"g.game:{line}:1: error") and f"{good} are good" in message
    played.run("game recover g.game saved.game")
    assert played.run("game status saved.game --json").json["ships"][0]["hull_left"] == 2000 - good
    assert Path("g.game").read_bytes() == spoilt


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8-sig", "\n"), ("utf-16", "\r\n"), ("utf-8", "\r")])
def test_a_file_that_an_editor_saved_again_still_opens(played, encoding, newline):
    Path("g.game").write_text(Path("g.game").read_text(encoding="utf-8"), encoding=encoding, newline=newline)
    assert played.resolve("damage 1 --target a")["step"] == 4


def test_a_later_format_asks_for_an_upgrade(played):
    Path("g.game").write_bytes(Path("g.game").read_bytes().replace(b'"format":1', b'"format":2'))
    assert "upgrade ftsheet" in played.refuses("game status g.game")
