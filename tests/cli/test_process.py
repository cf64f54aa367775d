"""Help, completion, and how the process ends."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import click
import pytest
from click.shell_completion import ShellComplete

from ftsheet.cli.main import ftsheet

COMMAND = [sys.executable, "-m", "ftsheet"]


def every_command(context):
    yield context
    if isinstance(group := context.command, click.Group):
        for name in group.list_commands(context):
            yield from every_command(click.Context(group.get_command(context, name), context, name))


def test_every_command_shows_an_example():
    contexts = every_command(click.Context(ftsheet, info_name="ftsheet"))
    assert [context.command_path for context in contexts if "  ftsheet " not in context.get_help()] == []


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("ga", "game"),
        ("game end", "end-turn"),
        ("render nac/vic", "nac/victoria"),
        ("resolve thr", "threshold"),
        ("resolve 2xpulse-", "2xpulse-torpedo"),
        ("resolve B3 grap", "grapeshot"),
        ("resolve B3 --target esu/ros", "esu/rostov"),
    ],
)
def test_completion(typed, offered):
    *words, last = typed.split()
    assert [item.value for item in ShellComplete(ftsheet, {}, "ftsheet", "").get_completions(words, last)] == [offered]


def test_a_closed_pipe_ends_it_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run([*COMMAND, "catalog"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (result.returncode, result.stderr) == (1, b"")


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_ends_it_quietly_and_leaves_no_part_of_a_file():
    os.mkfifo("ship.yaml")
    # Opening the pipe waits until the command is reading it.
    with subprocess.Popen([*COMMAND, "book", "ship.yaml"], stderr=subprocess.PIPE) as process, open("ship.yaml", "wb"):
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read().strip()) == (130, b"")
    assert [path.name for path in Path().iterdir()] == ["ship.yaml"]


def test_a_pdf_that_a_viewer_holds_open_is_left_whole(cli, monkeypatch):
    def held(draft, path):
        raise PermissionError(13, "The process cannot access the file")

    cli("render nac/huron --format pdf")
    before = Path("out/nac-huron.pdf").read_bytes()
    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    result = cli("render nac/huron --format pdf --box 5")
    assert result.status == 1 and "close any program that has the file open" in result.err
    assert [path.read_bytes() for path in Path("out").iterdir()] == [before]
