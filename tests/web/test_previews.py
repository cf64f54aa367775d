"""The routes that preview a design from its text, and the files that they may read."""

import shutil
from pathlib import Path

import pytest

from ftsheet.web.design_index import DesignIndex
from ftsheet.web.designer import previews
from ftsheet.web.forms import Form
from tests.support.ships import ROOT

SHIP = "class: Trial\nmass: 20\nhull: 6\nthrust: 4\n"
RULES = "kind: rules\nsystems:\n  gadget: {{name: Gadget, mass: 1, points: 1, {}}}\n"
WITH_GADGET = SHIP + "include: [{}]\nsystems: [gadget]\n"


@pytest.fixture
def index():
    """Started with the folder `ours`, beside which lie files that it must not read."""
    for folder in map(Path, ("ours", "private")):
        folder.mkdir()
        (folder / "ship.yaml").write_text(SHIP.replace("Trial", folder.name))
        (folder / "club.yaml").write_text(RULES.format("icon: gadget.svg"))
        shutil.copy(ROOT / "designs/examples/ion-cannon.svg", folder / "gadget.svg")
    try:
        Path("ours/link.yaml").symlink_to(Path("private/ship.yaml").resolve())
        Path("ours/link.svg").symlink_to(Path("private/gadget.svg").resolve())
        Path("ours/door").symlink_to(Path("private").resolve())
    except OSError:
        pytest.skip("this account cannot make links")
    return DesignIndex(["ours"])


def preview(index, text, design="own:1"):
    return previews.preview(index, Form({"text": text, "design": design}))


@pytest.mark.parametrize("design", ["nac/victoria", "examples/stormcrow", "craft/hive", "hardpoint/kestrel"])
def test_a_stock_design_is_drawn_as_render_draws_it(plain, cli, design):
    report = plain.post("preview", **plain.get("source", design=design), design=design)
    cli(f"render {design} --format svg")
    assert report["valid"] and report["pages"][0] in [file.read_text("utf-8") for file in Path("out").iterdir()]


def test_the_list_has_every_kind_of_design(plain):
    assert len({design["kind"] for design in plain.get("designs")["designs"]}) == 5


def test_problems_have_their_lines(plain):
    (problem,) = plain.post("preview", text=SHIP + "systems: [baem-2]\n")["problems"]
    assert (problem["line"], problem["file"]) == (5, None) and "beam" in problem["message"]


@pytest.mark.parametrize(
    "text", ["", "[", "\0", "kind: fleet\nships: [{design: nac/furious, count: 9999}]", "kind: rules"]
)
def test_text_that_is_no_design_is_a_problem(plain, text):
    report = plain.post("preview", text=text)
    assert not report["valid"] and not report["pages"] and report["problems"]


def test_an_illegal_design_is_printed_only_by_force(plain):
    assert plain.offer("pdf", text=SHIP, paper="letter").body.startswith(b"%PDF")
    heavy = SHIP + "systems: [9x B2 F FS FP]"
    assert "ILLEGAL" in plain.post("preview", text=heavy)["pages"][0]
    assert "over by" in plain.offer("pdf", text=heavy).json["error"]
    assert plain.offer("pdf", text=heavy, force=True).status == 200


def test_one_of_several_designs_is_shown(plain):
    report = plain.post("preview", text=SHIP + "---\nclass: Second\nbased_on: '#Trial'\n", **{"class": "Second"})
    assert (report["classes"], report["class"], report["valid"]) == (["Trial", "Second"], "Second", True)


@pytest.mark.parametrize("design", ["own:1", "nac/furious", None])
def test_the_files_that_were_named_can_be_used(index, design):
    shutil.rmtree("ours")
    report = preview(index, WITH_GADGET.format("club.yaml"), design)
    assert report["pages"], report["problems"]
    assert preview(index, "class: Copy\nbased_on: nac/furious", design)["pages"]


def test_a_link_out_of_a_folder_is_left_out(index):
    assert [entry.design.class_name for entry in index.entries.values() if entry.id.startswith("own:")] == ["ours"]
    assert [problem.code for problem in index.problems] == ["outside"]


@pytest.mark.parametrize(
    "text",
    [
        *(f"class: X\nbased_on: '{path}'" for path in ("../private/ship.yaml", "HERE/private/ship.yaml#private")),
        *(f"class: X\nbased_on: '{path}'" for path in ("link.yaml", "door/ship.yaml", "..\\private\\ship.yaml")),
        *(WITH_GADGET.format(path) for path in ("../private/club.yaml", "HERE/private/club.yaml", "door/club.yaml")),
        SHIP + "craft: [{design: ../private/ship.yaml}]",
        *(
            WITH_GADGET.format("ship.yaml") + "---\n" + RULES.format(icon)
            for icon in (
                "icon: ../private/gadget.svg",
                "ICON: ' HERE/private/gadget.svg '",
                "icon: link.svg",
                "icon: door/gadget.svg",
                "icon: HERE/private/gadget",
                "tracks: [{mark: ammo, count: 1, icon: ../private/gadget.svg}]",
            )
        ),
    ],
)
def test_typed_paths_cannot_leave_those_files(index, text, monkeypatch):
    opened, real_open = [], Path.open
    monkeypatch.setattr(Path, "open", lambda path, *a, **k: opened.append(path.resolve()) or real_open(path, *a, **k))
    report = preview(index, text.replace("HERE", Path.cwd().as_posix()))
    assert not report["valid"] and any("reads only the files" in problem["message"] for problem in report["problems"])
    assert not [path for path in opened if path.is_relative_to(Path.cwd())]


def test_a_ship_builder_file_opens_as_yaml(cli):
    assert cli("export nac/furious -o saved").status == 0
    index = DesignIndex(["saved"])
    text = previews.read_source(index, Form({"design": "own:1"}))["text"]
    assert text.startswith("class: ") and preview(index, text)["valid"]
