import gc
import json
import os
import shlex
import signal
from itertools import count
from pathlib import Path
from typing import NamedTuple

import pytest

from ftsheet.cli.main import run
from tests.support.games import Game

# Collecting garbage as often as usual takes a tenth of the tests' time.
gc.set_threshold(500_000, 100)
# The tests start many processes. Where Python is set to write no bytecode, each would compile the source again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# A suite that runs in the background ignores Ctrl-C. Commands would inherit that, and the tests of Ctrl-C would hang.
signal.signal(signal.SIGINT, signal.default_int_handler)

FOLDER_NUMBERS = count(1)


def pytest_addoption(parser):
    parser.addoption("--refresh", action="store_true", help="Rewrite generated files and pictures from the source.")


def pytest_xdist_auto_num_workers(config):
    """Some generated files are made from others, so a refresh runs in one process."""
    return 0 if config.getoption("--refresh") else None


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def tmp_path(tmp_path_factory):
    """Pytest's own fixture lists all the earlier tests' folders to number each new one, which is slow for thousands."""
    return tmp_path_factory.mktemp(f"test-{next(FOLDER_NUMBERS)}", numbered=False)


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("FTSHEET_GAME", raising=False)


@pytest.fixture
def cli(capsys):
    """Runs a command line, given as one string (with shell quoting) or as separate arguments."""

    def call(*arguments):

        capsys.readouterr()
        status = run(shlex.split(arguments[0]) if len(arguments) == 1 else [str(word) for word in arguments])
        return Result(status, *capsys.readouterr())

    return call


@pytest.fixture
def resolve(cli):
    def call(line):
        result = cli(f"resolve {line} --json")
        assert result.status == 0, result.err
        return result.json

    return call


@pytest.fixture
def game(cli):
    return Game(cli)


@pytest.fixture
def shared():
    folder = Path(__file__).parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("the reference material is not beside this checkout")
    return folder


@pytest.fixture
def generated(request):
    """Holds a committed file to what its source makes now."""

    def compare(path, text):
        if request.config.getoption("--refresh"):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode())
        is_fresh = path.is_file() and path.read_bytes() == text.encode()
        assert is_fresh, f"{path.name} is stale; run `pytest --refresh`"

    return compare
