import os
import subprocess
import sys
from pathlib import Path

import pytest

import ftsheet


def written(folder="out"):
    return sorted(path.name for path in Path(folder).glob("*"))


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
            ("B1 --range nan", 2, "give a number of mu"),
            ("2xB3 --range 14 --dice 1", 1, "3 more dice, for Class-3 beam"),
            ("B1 --range 5 --dice 6", 1, "1 more die, for Class-1 beam, re-roll"),
            ("B1 --range 5 --dice 1,2,3", 1, "remove the rest (2,3)"),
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
        monkeypatch.setattr("ftsheet.cli.procedures.commands.is_at_terminal", lambda: True)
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


HEAVY = "reportlab svgwrite jsonschema yaml charset_normalizer difflib multiprocessing ftsheet.battle ftsheet.drawing"


NOT_FOR_A_LOOKUP = (
    "ftsheet.combat.attack.rolled ftsheet.combat.fire.bands ftsheet.combat.fire.ship_weapons"
    " ftsheet.combat.odds.single_hits ftsheet.combat.weapons.point_defence ftsheet.rules.entries"
)


@pytest.mark.parametrize(
    ("line", "unwanted"),
    [
        ("resolve B3 --range 5", f"{HEAVY} pathlib random ftsheet.design ftsheet.source ftsheet.construction.ship"),
        ("resolve 2xB3 --range 5 --screen 1", f"fractions locale {NOT_FOR_A_LOOKUP}"),
        ("resolve --from nac/victoria --range 14 --target esu/rostov", HEAVY),
        ("render nac/victoria --format pdf", "svgwrite jsonschema yaml markdown_it multiprocessing"),
        ("book nac/victoria --sheets-only", "ftsheet.book.part_order ftsheet.combat.fire ftsheet.prose.typesetting"),
    ],
)
def test_a_quick_job_loads_nothing_that_it_does_not_need(line, unwanted):
    code = f"import sys; from ftsheet.cli.main import run; assert run({line.split()}) == 0; print(*sys.modules)"
    assert not set(unwanted.split()) & set(in_new_process(code).splitlines()[-1].split())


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


@pytest.mark.parametrize("navy", ["kravak", "phalon", "savasku"])
def test_each_alien_navy_has_a_stock_fleet_within_its_limit(cli, navy):
    assert "to spare" in cli(f"check aliens/{navy}-fleet").out


def test_the_catalogue_lists_the_stock_fleets_by_the_names_that_the_page_shows(cli):
    rows = [" ".join(line.split()) for line in cli("catalog fleets").out.splitlines()[1:]]
    assert all(" fleet " in row for row in rows)
    [squadron] = [row for row in rows if row.startswith("examples/home-fleet Third Squadron fleet")]
    assert f"{' '.join(squadron.split()[-3:])} Limit 1500" in " ".join(cli("check examples/home-fleet").out.split())


@pytest.mark.parametrize(("typed", "meant"), [("--sreen", "--screen"), ("--hlep", "--help")])
def test_a_misspelt_option_of_a_lookup_is_matched_with_those_that_were_not_typed(cli, typed, meant):
    assert meant in cli(f"resolve B2 --range 5 {typed} 1").err


def test_the_catalogue_gives_a_long_formula_once(cli):
    out = cli("catalog gunboats --rules continuum").out
    assert out.count("3 × ecm") == 1 and "as `gunboats` + 12" in out
