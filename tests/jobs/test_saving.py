"""What every command that writes a file does about files, links and drafts that are there already."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

import ftsheet
from ftsheet.atomic import write_atomically
from tests.support.ships import ROOT, design_file, write

needs_posix = pytest.mark.skipif(os.name == "nt", reason="it needs links, pipes or folder locks")
BOOK = "book nac/harrison --sheets-only -o"
WRITERS = {
    f"{BOOK} out/a.pdf": "out/a.pdf",
    "render nac/harrison --format svg": "out/nac-harrison.svg",
    "export nac/harrison": "out/nac-harrison.json",
    "new out/a.yaml": "out/a.yaml",
    "game new out/a.game nac/harrison": "out/a.game",
}
every_writer = pytest.mark.parametrize(("command", "output"), WRITERS.items())


def drafts():
    return sorted(Path().rglob("*.tmp"))


@every_writer
def test_a_users_file_is_kept(cli, command, output):
    write(output, "mine")
    result = cli(command)
    assert (result.status, "exists" in result.err, Path(output).read_text()) == (1, True, "mine")


def test_a_book_replaces_an_empty_file_its_own_output_and_with_leave_any_other(cli):
    write("a.pdf", "")
    assert [cli(f"{BOOK} a.pdf").status for _ in range(2)] == [0, 0]
    write("a.pdf", "mine")
    with pytest.raises(ftsheet.InputError, match="`overwrite`"):
        ftsheet.render_book("nac/harrison", "a.pdf")
    assert cli(f"{BOOK} a.pdf --overwrite").status == 0
    assert Path("a.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(
    ("ending", "edit"),
    [
        ("pdf", lambda ours: ours + b"9 0 obj << /Type /Annot >> endobj\n%%EOF\n"),
        ("pdf", lambda ours: ours.replace(b"/Producer (ReportLab", b"/Producer (A viewer")),
        ("svg", lambda ours: b"<svg><text>Our club</text>" + ours.partition(b"\n")[2] + b"</svg>"),
        ("svg", lambda ours: ours.replace(b"<svg ", b'<svg inkscape:version="1" ')),
    ],
)
def test_output_that_the_user_has_worked_on_is_theirs(cli, ending, edit):
    (path,) = ftsheet.render("nac/harrison", formats=[ending])
    path.write_bytes(edit(path.read_bytes()))
    assert "--overwrite" in cli(f"render nac/harrison --format {ending}").err


def test_a_ships_name_is_no_sign_of_editing(cli):
    ship = design_file(name="Adobe Illustrator inkscape: 1")
    assert [cli("render", ship).status for _ in range(2)] == [0, 0]


@pytest.mark.parametrize("name", ["x.xhtml", "x.PNG", "x.jpg", "x.txt", "x.docx", "x.game"])
def test_a_book_takes_no_other_formats_name(cli, name):
    result = cli(f"{BOOK} {name} --overwrite")
    assert (result.status, "`x.pdf`" in result.err) == (2, True)
    with pytest.raises(ftsheet.InputError, match=r"x\.pdf"):
        ftsheet.render_book("nac/harrison", name)
    assert os.listdir() == []


@needs_posix
@every_writer
def test_a_links_target_is_written(cli, command, output):
    Path("out").mkdir()
    Path(output).symlink_to("../target")
    assert cli(command).status == 0
    assert Path(output).is_symlink() and Path("target").stat().st_size > 100


@needs_posix
def test_a_pipe_a_loop_of_links_and_two_names_for_one_file_are_refused(cli):
    os.mkfifo("pipe.pdf")
    Path("loop.pdf").symlink_to("loop.pdf")
    assert [cli(f"{BOOK} {name}.pdf --overwrite").status for name in ("pipe", "loop")] == [1, 1]
    assert Path("pipe.pdf").is_fifo() and Path("loop.pdf").is_symlink()
    Path("nac-harrison.svg").symlink_to("nac-harrison.pdf")
    assert "are one file" in cli("render nac/harrison -o .").err


@every_writer
def test_a_full_disk_is_named(cli, monkeypatch, command, output):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    result = cli(command)
    assert result.status == 1 and "the disk is full" in result.err and "close any" not in result.err
    assert (drafts(), Path(output).exists()) == ([], False)


@needs_posix
def test_a_later_write_clears_the_draft_of_a_killed_one():
    code = "import os, pathlib, ftsheet.atomic as a; os.fsync = os._exit; a.write_atomically({pathlib.Path('a'): b''})"
    subprocess.run([sys.executable, "-c", code])
    assert len(drafts()) == 1
    write(".ftsheet-notes.tmp", "mine")
    write_atomically({Path("b"): b"new"})
    assert drafts() == [Path(".ftsheet-notes.tmp")]


def test_a_draft_that_is_being_written_is_left(monkeypatch):
    def write_meanwhile(descriptor):
        monkeypatch.setattr(os, "fsync", lambda descriptor: None)
        write_atomically({Path("b"): b"second"})

    monkeypatch.setattr(os, "fsync", write_meanwhile)
    write_atomically({Path("a"): b"first"})
    assert [Path(name).read_bytes() for name in "ab"] == [b"first", b"second"]


def test_on_windows_only_an_old_draft_is_cleared(monkeypatch):
    os.utime(write(".ftsheet-0a.tmp", ""), (0, 0))
    write(".ftsheet-0b.tmp", "")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        write_atomically({Path("a"): b"new"})
    assert drafts() == [Path(".ftsheet-0b.tmp")]


@pytest.mark.parametrize("method", ["replace", "open"])
def test_a_game_that_windows_holds_for_a_moment_is_still_changed(cli, monkeypatch, method):
    cli("game new a.game nac/harrison")
    before, real, refusals = Path("a.game").read_bytes(), getattr(Path, method), [PermissionError(13, "In use")] * 3

    def refuse_at_first(path, *arguments, **settings):
        if refusals and "a.game" in f"{path}{arguments}":
            raise refusals.pop()
        return real(path, *arguments, **settings)

    monkeypatch.setattr(Path, method, refuse_at_first)
    assert (cli("game end-turn a.game").status, refusals) == (0, [])
    assert Path("a.game").read_bytes() != before


def test_a_new_design_names_a_schema_that_moves_with_its_folder(cli):
    assert [cli(f"new here/{name}.yaml").status for name in "ab"] == [0, 0]
    Path("here").rename("there")
    named = Path("there/b.yaml").read_text().splitlines()[0].removeprefix("# yaml-language-server: $schema=")
    assert Path("there", named).read_bytes() == (ROOT / "schemas/design.schema.json").read_bytes()
    assert [result["valid"] for result in ftsheet.check("there")] == [True, True]
