"""Commands and files as a hurried player types them: the clean result, or the cause."""

from pathlib import Path

import pytest

from tests.support.ships import design_file, write


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("3 B2 -r 5", "3xB2 -r 5"),
        ("3x B2 B1 x2 -r 5", "3xB2 2xB1 -r 5"),
        ("2B3 -r 5", "2xB3 -r 5"),
        ("B2 -r 5 --dice 4 5", "B2 -r 5 --dice 4,5"),
        ("B2 --dice 4, 5 -r 12,0", "B2 -r 12 --dice 4,5"),
        ("4 fighters", "fighters-4"),
        ("'2 heavy fighter groups'", "'2x fighters heavy'"),
        ("'3 attack'", "'fighters-3 attack'"),
        ("damage 5 --shield 'Damage Shield (4 points)'", "damage 5 --shield damage-shield-4"),
        ("repair firecon 2 drive", "repair firecon=2 drive=1"),
    ],
)
def test_the_same_answer(resolve, typed, clean):
    assert resolve(typed) == resolve(clean)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("B2 -r 5 --dice 4,5 --dice 1,1", "--dice is given twice"),
        ("'B2 port' -r 5", "`PORT` is not an arc"),
        ("--from savasku/sa-an-tha --power 50 -r 5", "lower --power"),
        ("--from nac/victoria 5xB3 -r 5", "it has 3× Class-3 beam"),
    ],
)
def test_the_cause(cli, typed, words):
    assert words in cli(f"resolve {typed}").err


def test_a_bearing_is_shown_as_one(cli):
    headings = [cli(f"resolve 'B3 F' -r 5 --arc {arc}").out.splitlines()[0] for arc in ("3", "fore")]
    assert [heading.rpartition(", ")[2] for heading in headings] == ["arc 3°", "arc F"]


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("craft: [4 fighters]", "could count craft or groups"),
        ("craft: [craft/wasp]", "`{design: craft/wasp}`"),
        ("craft: [2x craft/wasp]", "`{design: craft/wasp, count: 2}`"),
        ("systems: [3 salvo magazine]", "`magazine-6`"),
        ("systems: [SML, magazine-4, 3 salvos]", "`magazine-6` for the ammunition, or `3x sml`"),
        ("systems:\n  firecon\n  2x pds", "start each with a dash"),
        ("systems:\n  -firecon\n  -2x pds", "start each with a dash"),
    ],
)
def test_in_a_design(cli, lines, words):
    assert words in cli("check", write("a.yaml", f"class: A\nmass: 20\nhull: 6\nthrust: 4\n{lines}\n")).err


def test_counts_and_a_limit_in_a_fleet(cli):
    write("f.yaml", "kind: fleet\nlimit: 1,500\nships:\n  - 2 nac/huron\n  - nac\\minerva x3\n")
    fleet = cli("check f.yaml --json").json[0]
    assert (len(fleet["ships"]), fleet["limit"]) == (5, {"npv": 1500})


def test_a_bare_name_never_passes_over_a_file_of_ones_own(cli):
    design_file(file="huron.yaml")
    assert "write `huron.yaml` or `nac/huron`" in cli("check huron").err
    assert cli("check nac/huron").status == 0


def test_backslashes_separate_folders_in_every_path(cli):
    for words in (
        ("new", r"club\lance.yaml"),
        ("render", r"club\lance.yaml", "-o", r"club\sheets"),
        ("book", "nac/huron", "-o", r"club\book.pdf"),
        ("export", "nac/huron", "-o", r"club\json"),
        ("import", r"club\json", "-o", r"club\back"),
        ("game", "new", r"club\a.game", "nac/huron"),
        ("game", "new", r"club\b.game", r"club\a.game"),
        ("resolve", "damage", "2", "--target", "huron", "--game", r"club\b.game"),
    ):
        assert cli(*words).status == 0, words
    made = {path.name for path in Path("club").glob("[!.]*")}
    assert made == {"lance.yaml", "sheets", "book.pdf", "json", "back", "a.game", "b.game"}
    assert cli("game log club/b.game --json").json[0]["step"] == 1
