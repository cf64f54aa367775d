"""Only ftsheet's own colour codes reach a terminal."""

import os
import re
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import ftsheet
from ftsheet.cli.console import bold, columns, say
from tests.support.ships import design_file

CODES = "\x1b[8m\x1b]0;title\x07\x9b2J\r\u202e"


@pytest.fixture
def terminal(capsys, monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setattr(type(sys.stdout), "isatty", lambda stream: True, raising=False)


def test_our_codes_are_sent_and_a_users_are_shown(terminal, capsys):
    say(bold("a\x1b[1mb"))
    assert capsys.readouterr().out == "\x1b[1ma\\x1b[1mb\x1b[0m\n"


def test_columns_allow_for_what_is_spelt_out(capsys):
    say("\n".join(columns([[bold("\x1b"), "x"], ["a", "y"]], "<<", "")))
    assert capsys.readouterr().out == "\\x1b  x\na     y\n"


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such file names")
@pytest.mark.parametrize(
    "command",
    [
        "check @.yaml",
        "check missing@.yaml",
        "render @.yaml --format svg -o out@",
        "book @.yaml --sheets-only -o @.pdf",
        "export @.yaml -o out@",
        "import @.json",
        "new folder@/a.yaml",
        "game new @.game @.yaml",
        "game status @.game",
        "resolve B3 --target @.yaml -r 1",
        "resolve B3 --no@",
    ],
)
def test_a_file_name_is_shown_as_text(cli, terminal, command):
    Path(design_file()).rename(f"{CODES}.yaml")
    result = cli(*(word.replace("@", CODES) for word in command.split()))
    shown = re.sub(r"\x1b\[(0|1|2|3[136])m", "", result.out + result.err)
    assert shown and shown.replace("\n", "").isprintable()


def test_a_label_is_shown_as_text(cli, terminal):
    result = cli("resolve", "B3 label=a\x1b[8mb", "-r", "1")
    assert "\x1b[8m" not in result.out + result.err


def test_an_error_in_python_spells_codes_out():
    with pytest.raises(ftsheet.InputError, match=r"\\x1b\[8m"):
        ftsheet.render("\x1b[8m.yaml")


def test_colour_is_turned_on_in_a_windows_console(terminal, monkeypatch):
    calls = []
    monkeypatch.setitem(sys.modules, "colorama", SimpleNamespace(just_fix_windows_console=lambda: calls.append("on")))
    monkeypatch.setattr("ftsheet.cli.console.sys", SimpleNamespace(platform="win32", stdout=sys.stdout))
    say(bold("a"))
    assert calls == ["on"]
