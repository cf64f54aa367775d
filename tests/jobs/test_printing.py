"""What a print run writes, and what it leaves alone."""

import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

import ftsheet
from ftsheet.atomic import write_atomically
from tests.support.pdfs import page_texts
from tests.support.ships import design_file, write


def written(folder="out"):
    return sorted(path.name for path in Path(folder).glob("*"))


def test_file_names(cli):
    one = Path(design_file(file="one.yaml")).read_text()
    write("two.yaml", f"{one}---\n{one}")
    design_file(file="big.yaml", mass=5000, hull=3200)
    assert cli("render one.yaml two.yaml nac/huron big.yaml --format svg").status == 0
    assert written() == ["big-p2.svg", "big.svg", "nac-huron.svg", "one.svg", "two-1.svg", "two-2.svg"]


def test_a_clash_of_names_stops_everything(cli):
    result = cli("render", "nac/huron", design_file(file="a/ship.yaml"), design_file(file="b/Ship.yaml"))
    assert (result.status, "would both be written" in result.err, written()) == (1, True, [])


def test_bad_files_do_not_stop_good_ones(cli):
    bad = [
        write("empty.yaml", ""),
        write("broken.yaml", "a: [b"),
        design_file("99x pds", file="heavy.yaml"),
        "missing.yaml",
    ]
    result = cli("render", *bad, "nac/huron")
    assert (result.status, written()) == (1, ["nac-huron.pdf", "nac-huron.svg"])
    assert [line.split(":")[0] for line in result.err.splitlines() if ": error: " in line] == bad


def test_a_forced_sheet_says_so(cli):
    assert cli("render", design_file("74x pds"), "--force").status == 0
    assert "ILLEGAL DESIGN: over by 4 mass" in page_texts("out/ship.pdf")[0]


def test_it_replaces_its_own_output_but_no_one_elses(cli):
    assert [cli("render nac/huron --format pdf,svg,png").status for _ in range(2)] == [0, 0]
    write("out/nac-huron.svg", "mine")
    assert "--overwrite" in cli("render nac/huron").err
    assert Path("out/nac-huron.svg").read_text() == "mine"
    assert cli("render nac/huron --overwrite").status == 0


def test_a_book_never_replaces_a_design(cli):
    assert cli("book", design_file(), "-o", "ship.yaml").status == 2
    assert ftsheet.check("ship.yaml")[0]["valid"]


def test_an_unwritable_place(cli):
    result = cli("render", "nac/huron", "-o", write("file", ""))
    assert (result.status, "cannot write here" in result.err) == (1, True)


def test_a_failed_write_replaces_nothing(monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    write("out/a", "old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        write_atomically({Path("out/a"): b"new", Path("out/b"): b"new"})
    assert (os.listdir("out"), Path("out/a").read_text()) == (["a"], "old")


def test_open_shows_the_result(cli, monkeypatch):
    opened = []
    monkeypatch.setattr("click.launch", lambda path: opened.append(Path(path).name) or 0)
    cli("render nac/huron --open")
    assert opened == ["nac-huron.pdf"]


def test_watch_survives_a_broken_save_and_follows_includes():
    def club(points):
        write("club.yaml", f"kind: rules\nsystems:\n  pds: {{replaces: true, points: {points}}}\n")

    def wait_for(file, words):
        deadline = time.monotonic() + 60
        while not (Path(file).exists() and words in Path(file).read_text(encoding="utf-8")):
            assert time.monotonic() < deadline and watcher.poll() is None
            time.sleep(0.05)

    club(1)
    command = [sys.executable, "-m", "ftsheet", "render", design_file("pds", include=["club.yaml"]), "--watch"]
    with open("log", "w") as log, subprocess.Popen(command, stdout=log, stderr=log) as watcher:
        try:
            wait_for("out/ship.svg", ">161<")
            club("[")
            wait_for("log", "club.yaml:3")
            club(40)
            wait_for("out/ship.svg", ">200<")
        finally:
            watcher.kill()
