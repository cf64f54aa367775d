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


class TestRender:
    def test_file_names(self, cli):
        one = Path(design_file(file="one.yaml")).read_text()
        write("two.yaml", f"{one}---\n{one}")
        design_file(file="big.yaml", mass=4000, hull=2400)
        assert cli("render one.yaml two.yaml nac/huron big.yaml --format svg").status == 0
        assert written() == ["big-p2.svg", "big.svg", "nac-huron.svg", "one.svg", "two-1.svg", "two-2.svg"]

    def test_a_clash_of_names_stops_everything(self, cli):
        result = cli("render", "nac/huron", design_file(file="a/ship.yaml"), design_file(file="b/Ship.yaml"))
        assert (result.status, "would both be written" in result.err, written()) == (1, True, [])

    def test_bad_files_do_not_stop_good_ones(self, cli):
        bad = [
            write("empty.yaml", ""),
            write("broken.yaml", "a: [b"),
            design_file("99x pds", file="heavy.yaml"),
            "missing.yaml",
        ]
        result = cli("render", *bad, "nac/huron")
        assert (result.status, written()) == (1, ["nac-huron.pdf", "nac-huron.svg"])
        assert [line.split(":")[0] for line in result.err.splitlines() if ": error: " in line] == bad

    def test_a_forced_sheet_says_so(self, cli):
        assert cli("render", design_file("74x pds"), "--force").status == 0
        assert "ILLEGAL DESIGN: over by 4 mass" in page_texts("out/ship.pdf")[0]

    def test_it_replaces_its_own_output_but_no_one_elses(self, cli):
        assert [cli("render nac/huron --format pdf,svg,png").status for _ in range(2)] == [0, 0]
        write("out/nac-huron.svg", "mine")
        assert "--overwrite" in cli("render nac/huron").err
        assert Path("out/nac-huron.svg").read_text() == "mine"
        assert cli("render nac/huron --overwrite").status == 0

    def test_a_book_never_replaces_a_design(self, cli):
        assert cli("book", design_file(), "-o", "ship.yaml").status == 2
        assert ftsheet.check("ship.yaml")[0]["valid"]

    def test_an_unwritable_place(self, cli):
        result = cli("render", "nac/huron", "-o", write("file", ""))
        assert (result.status, "cannot write here" in result.err) == (1, True)

    def test_a_failed_write_replaces_nothing(self, monkeypatch):
        def full_disk(descriptor):
            raise OSError(28, "No space left on device")

        write("out/a", "old")
        monkeypatch.setattr(os, "fsync", full_disk)
        with pytest.raises(OSError, match="No space"):
            write_atomically({Path("out/a"): b"new", Path("out/b"): b"new"})
        assert (os.listdir("out"), Path("out/a").read_text()) == (["a"], "old")

    def test_open_shows_the_result(self, cli, monkeypatch):
        opened = []
        monkeypatch.setattr("click.launch", lambda path: opened.append(Path(path).name) or 0)
        cli("render nac/huron --open")
        assert opened == ["nac-huron.pdf"]

    def test_watch_survives_a_broken_save_and_follows_includes(self):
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


class TestNew:
    @pytest.mark.parametrize("mass", [1, 2, 3, 4, 5, 7, 14, 15, 30, 49, 50, 80, 133, 300, 2000, 10_000])
    def test_the_starter_is_legal_and_uses_all_its_mass(self, cli, mass):
        assert cli(f"new Resolute --mass {mass}").status == 0
        (report,) = ftsheet.check("resolute.yaml")
        assert (report["mass_used"], report["problems"]) == (mass, [])

    @pytest.mark.parametrize("name", ["../Sword: & #2", "No", "1701", "Łódź"])
    def test_any_name_stays_text(self, cli, name):
        cli("new", name)
        assert [report["class"] for report in ftsheet.check(".")] == [name]

    def test_a_variant_and_no_overwriting(self, cli):
        assert [cli("new Mine --from nac/furious").status for _ in range(2)] == [0, 1]
        (report,) = ftsheet.check("mine.yaml")
        assert (report["class"], report["npv"], report["problems"]) == ("Mine", 219, [])


class TestCheckAndCatalog:
    def test_the_printed_bill_adds_up(self, cli):
        rows = [line.split()[-3:] for line in cli("check nac/furious").out.splitlines()[2:] if line.startswith("  ")]
        assert [sum(int(row[n]) for row in rows[:-1]) for n in range(3)] == list(map(int, rows[-1])) == [64, 219, 196]

    def test_json_lists_failures_too(self, cli):
        result = cli("check missing.yaml nac/huron --json")
        assert (result.status, [report["valid"] for report in result.json]) == (1, [False, True])

    def test_a_listing_to_post(self, cli):
        text = cli("check examples/home-fleet --text").out
        assert text.isascii() and "3x Minerva class Frigate" in text and "- 2x Class-1 beam" in text

    @pytest.mark.parametrize(
        ("term", "words"),
        [
            ("", "pulse-torpedo"),
            ("P-torp", "4, +1 an arc"),
            ("screen-1 --mass 250", "13 mass"),
            ("nac", "nac/valley-forge"),
            ("victoria", "406"),
            ("vector", "Fixed mounts"),
            ("shield", "void-shield"),
            ("ships", "examples/club"),
        ],
    )
    def test_catalog(self, cli, term, words):
        assert words in cli(f"catalog {term}").out

    def test_catalog_knows_every_system(self, cli):
        from ftsheet.rules.catalogue import edition

        assert [name for name in edition().systems if "Points" not in cli("catalog", name, "--mass", 50).out] == []


class TestResolve:
    @pytest.mark.parametrize(
        ("line", "status", "words"),
        [
            ("lazer --range 5", 1, "unknown system"),
            ("treshold", 2, "did you mean `threshold`?"),
            ("B1 --range 5 --dice 7", 2, "1 to 6"),
            ("B1 --range -1", 2, "0 or more"),
            ("B1 --range nan", 2, "not a range"),
            ("2xB3 --range 14 --dice 1", 1, "3 more dice, for Class-3 beam"),
            ("B1 --range 5 --dice 6", 1, "1 more die, for Class-1 beam, re-roll"),
            ("B1 --range 5 --dice 1,2,3", 1, "leaves 2,3 over"),
            ("400xB3 --range 5", 1, "the limit is 500"),
            ("B3 --roll", 1, "give --range"),
            ("B1 --roll --dice 1", 2, "give one"),
            ("firecon", 1, "cannot fire"),
            ("pulser --range 5", 1, "--set"),
            ("B1 --hull 5 --hull-damage 5", 1, "already destroyed"),
        ],
    )
    def test_a_bad_call_gets_one_clear_line(self, cli, line, status, words):
        result = cli(f"resolve {line}")
        assert (result.status, result.out, result.err.count("\n")) == (status, "", 1)
        assert words in result.err

    def test_out_of_range_is_an_answer(self, cli):
        result = cli("resolve B1 --range 13")
        assert (result.status, "out of range" in result.out) == (0, True)

    def test_a_seed_repeats_and_its_dice_can_be_entered(self, resolve):
        line = "3xB3 PT K2 --range 9 --armour 3"
        rolled = resolve(f"{line} --roll --seed 7")
        assert (
            rolled
            == resolve(f"{line} --roll --seed 7")
            == resolve(f"{line} --dice {','.join(map(str, rolled['rolls']))}")
        )

    def test_after_a_roll_it_says_what_to_cross_off_and_what_is_due(self, cli):
        out = cli("resolve 2xB3 --range 5 --target nac/tacoma --dice 6,4,1,1,1,1,5").out
        assert all(
            words in out
            for words in ("[6]=2", "Cross off 4 hull", "fail on 4+", "threshold --target nac/tacoma --row 1,2")
        )

    def test_at_a_terminal_it_asks_for_more_dice(self, cli, monkeypatch):
        answers, asked = iter(["9", "6", "4"]), []
        monkeypatch.setattr("ftsheet.cli.resolve.asking.is_at_terminal", lambda: True)
        monkeypatch.setattr("click.prompt", lambda text, **_: asked.append(text) or next(answers))
        assert "5 damage" in cli("resolve B1 --range 5 --dice 6").out
        assert asked == ["Roll 1 more die, for Class-1 beam, re-roll"] * 3

    @pytest.mark.parametrize(
        "line",
        [
            "threshold --target voth --row 2",
            "repair drive=2 pds",
            "regenerate damage-shield-4 --marks 2",
            "point-defence 2xPDS --strength 3",
            "dogfight 4 heavy",
            "morale 3",
            "meteors --density 4 --velocity 12",
            "track --from furious --arc FP",
            "roll rearm",
            "damage 9 --shield reflex-field",
            "2xSML fighters --range 5 --target victoria",
        ],
    )
    def test_every_procedure_answers_in_words_both_ways(self, cli, line):
        odds, rolled = cli(f"resolve {line}"), cli(f"resolve {line} --roll --seed 1")
        assert (odds.status, rolled.status, "%" in odds.out, "[" in rolled.out) == (0, 0, True, True)


def in_new_process(code, **environment):
    return subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, env=os.environ | environment, check=True
    ).stdout


def test_resolve_loads_nothing_heavy():
    code = "import sys; from ftsheet.cli.main import run; run(['resolve', 'B3', '--range', '5']); print(*sys.modules)"
    assert not {"reportlab", "svgwrite", "jsonschema", "yaml"} & set(in_new_process(code).split())


def test_a_console_without_unicode_gets_plain_text():
    out = in_new_process(
        "from ftsheet.cli.main import run; run(['resolve', '2xB3', '--range', '5'])", PYTHONIOENCODING="ascii"
    )
    assert "2x Class-3 beam" in out and "###" in out and "\\" not in out and "\x1b" not in out


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_colour_only_at_a_terminal_that_wants_it(cli, monkeypatch, no_color, coloured):
    monkeypatch.setattr(type(sys.stdout), "isatty", lambda self: True, raising=False)
    monkeypatch.setenv("NO_COLOR", no_color)
    assert ("\x1b[" in cli("resolve B1").out) == coloured
