"""The designer's routes: what they read, what they write, and what they refuse."""

import shutil
from base64 import b64decode
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest

from ftsheet.editing.folder import DesignFolder
from ftsheet.messages.problems import InputError
from ftsheet.web.design_index import DesignIndex
from ftsheet.web.designer.edits import edit_draft, show_palette, show_picture
from ftsheet.web.designer.files import import_pasted, list_library, open_text, rename_file, save_text
from ftsheet.web.designer.printing import print_draft
from ftsheet.web.forms import Form
from ftsheet.web.guard import Refusal
from tests.support.ships import ROOT

SHIP = "class: Trial\nmass: 20\nhull: 6\nthrust: 4\n"
FLEET = "kind: fleet\nname: Ours\nships: [2x nac/vandenburg]\n"
RULES = "kind: rules\nsystems:\n  gadget: {name: Gadget, mass: pct(10), points: 5 * mass}\n"


@pytest.fixture
def index():
    """Of the folder `ours`, beside which lies one that it must leave alone."""
    for folder in map(Path, ("ours", "private")):
        folder.mkdir()
        (folder / "ship.yaml").write_text(SHIP)
        (folder / "notes.md").write_text("# Notes\n\nSome words.\n")
        shutil.copy(ROOT / "designs/examples/ion-cannon.svg", folder / "art.svg")
    return DesignIndex([], DesignFolder(Path("ours")))


def ask(route, index, **fields):
    return route(index, Form(fields))


def test_a_new_file_never_replaces_another(index):
    names = [ask(save_text, index, text=FLEET, title=title)["name"] for title in ("Ship", "ship", "../../Up")]
    assert names == ["ship-2.yaml", "ship-3.yaml", "up.yaml"]
    assert Path("ours/ship.yaml").read_text() == SHIP


def test_a_file_is_replaced_only_at_the_version_that_was_opened(index):
    Path("ours/ship.yaml").write_bytes(SHIP.replace("\n", "\r\n").encode())
    opened = ask(open_text, index, file="ship.yaml")
    mine = {"file": "ship.yaml", "text": opened["text"] + "armour: 1\n", "version": opened["version"]}
    saved = ask(save_text, index, **mine)
    assert Path("ours/ship.yaml").read_bytes().endswith(b"thrust: 4\r\narmour: 1\r\n")
    assert ask(save_text, index, **mine) == saved
    Path("ours/ship.yaml").write_text("# theirs\n")
    for route in (save_text, rename_file):
        with pytest.raises(Refusal, match="changed on disk"):
            ask(route, index, **mine | {"version": saved["version"], "title": "Other"})
    assert Path("ours/ship.yaml").read_text() == "# theirs\n"


@pytest.mark.parametrize("name", ["../private/ship.yaml", "HERE/private/ship.yaml", "door/ship.yaml", ".git/x.yaml"])
def test_nothing_outside_the_folder_is_opened_or_written(index, name):
    try:
        Path("ours/door").symlink_to(Path("private").resolve())
    except OSError:
        pytest.skip("this account cannot make links")
    version, name = ask(open_text, index, file="ship.yaml")["version"], name.replace("HERE", Path.cwd().as_posix())
    for route, more in ((open_text, None), (save_text, version), (save_text, None), (rename_file, version)):
        with pytest.raises(InputError, match="designer's folder"):
            ask(route, index, file=name, text="x", title="New", version=more)
    assert len(list(Path("private").iterdir())) == 3 and Path("private/ship.yaml").read_text() == SHIP


def test_saving_a_file_that_names_one_outside_does_not_let_that_be_read(index):
    text = "class: Copy\nbased_on: ../private/ship.yaml\n"
    file = ask(save_text, index, text=text, title="Copy")["name"]
    assert "reads only the files" in ask(edit_draft, index, file=file, text=text)["problems"][0]["message"]


@pytest.mark.parametrize("key", ["chapters: [{}/notes.md]", "emblem: {}/art.svg", "description: '![]({}/art.svg)'"])
def test_a_book_reads_only_from_the_folder(index, key):
    assert b64decode(ask(print_draft, index, text=FLEET + key.format("."))["content"]).startswith(b"%PDF")
    with pytest.raises(InputError, match="reads only the files"):
        ask(print_draft, index, text=FLEET + key.format("../private"))


def test_a_rename_takes_no_other_files_name_and_mends_those_that_use_it(index):
    ask(save_text, index, text="kind: fleet\nships: [2x ship.yaml]  # Ours.\n", title="Fleet")
    Path("ours/broken.yaml").write_text("ships: [ship.yaml")
    old = {"file": "ship.yaml", "version": ask(open_text, index, file="ship.yaml")["version"]}
    with pytest.raises(InputError, match="already"):
        ask(rename_file, index, **old, title="fleet.yaml")
    renamed = ask(rename_file, index, **old, title="Tern")
    assert (renamed["updated"], renamed["named_in"]) == (["fleet.yaml"], ["broken.yaml"])
    assert Path("ours/fleet.yaml").read_text() == "kind: fleet\nships: [2x tern.yaml]  # Ours.\n"
    assert sorted(path.name for path in Path("ours").glob("*.yaml")) == ["broken.yaml", "fleet.yaml", "tern.yaml"]


def test_a_designs_own_picture_is_shown_in_place_of_its_silhouette(index):
    assert "<svg" in ask(show_picture, index, text=SHIP)["silhouette"]
    assert b64decode(ask(show_picture, index, text=SHIP + "picture: art.svg")["own"]).startswith(b"\x89PNG")
    assert ask(show_picture, index, text=SHIP + "picture: none") == {"own": None, "silhouette": None}
    with pytest.raises(InputError):
        ask(show_picture, index, text=SHIP + "picture: ../private/art.svg")


def test_serve_writes_no_design(plain):
    for route in ("save", "rename"):
        assert plain.offer(f"designer/{route}", text=SHIP, title="Trial", file="a.yaml", version="1").status == 403


def test_a_broken_file_is_listed_and_a_new_one_moves_no_id(index):
    before = index.entry("own:ship.yaml")
    Path("ours/a.yaml").write_text(SHIP.replace("Trial", "First"))
    Path("ours/broken.yaml").write_text("class: [")
    assert {"file": "broken.yaml", "title": None, "kind": None} in ask(list_library, index)["files"]
    assert index.entry(before.id).design.class_name == "Trial"
    assert ask(open_text, index, file="broken.yaml")["text"] == "class: ["


def test_a_clubs_system_is_offered_at_its_price_on_this_hull(index):
    Path("club.yaml").write_text(RULES)
    items = ask(show_palette, DesignIndex(["ours", "club.yaml"]), text=SHIP + "include: [club.yaml]\n")["items"]
    (offer,) = next(item["offers"] for item in items if item["type"] == "gadget")
    assert (offer["detail"]["mass"], offer["detail"]["points"]) == (2, 10)


def test_a_draft_names_the_files_that_it_uses_and_notices_a_change_in_one(index):
    ask(save_text, index, text="class: Refit\nbased_on: ship.yaml\n", title="Refit")
    fleet = "kind: fleet\nships: [refit.yaml, nac/vandenburg]\n"
    before = ask(edit_draft, index, text=fleet)
    assert before["uses"] == ["refit.yaml", "ship.yaml"]
    version = ask(open_text, index, file="ship.yaml")["version"]
    ask(save_text, index, file="ship.yaml", text=SHIP + "armour: 1\n", version=version)
    assert ask(edit_draft, index, text=fleet)["uses_version"] != before["uses_version"]


def test_the_problems_of_every_document_are_given_without_commands(index):
    answer = ask(edit_draft, index, text=f"{SHIP}---\n{SHIP}systems: [qqqqqq]\n", document=0)
    errors = [problem for problem in answer["problems"] if problem["severity"] == "error"]
    assert [problem["line"] for problem in errors] == [10] and "ftsheet" not in errors[0]["message"]
    assert answer["pages"] and answer["document"] == 0


def test_a_stock_ship_opens_as_the_players_variant(index):
    text = ask(open_text, index, stock="nac/vandenburg")["text"]
    assert "stated" not in text and "credit: after Ground Zero Games" in text


@pytest.mark.parametrize("values", [[], "x", {"systems": ["pds"]}, {"craft": [{"choices": {"type": "fighters"}}]}])
def test_values_of_the_wrong_shape_are_refused(index, values):
    with pytest.raises(Refusal, match="`values`"):
        ask(edit_draft, index, text=SHIP, values=values)


def test_a_pack_is_for_a_scenario_or_for_two_fleets(index):
    Path("ours/theirs.yaml").write_text(FLEET.replace("Ours", "Theirs"))
    index.refresh()
    content = b64decode(ask(print_draft, index, text=FLEET, format="pack", against="theirs.yaml")["content"])
    assert ZipFile(BytesIO(content)).namelist() == ["ours.pdf", "theirs.pdf", "gm.pdf", "table.pdf"]
    side = "{name: N, briefing: '![](../private/art.svg)', players: [{name: N, ships: [nac/huron]}]}"
    text = f"kind: scenario\nname: S\nsides: [{side}, {side.replace('N', 'M')}]"
    with pytest.raises(InputError, match="reads only the files"):
        ask(print_draft, index, text=text, format="pack")


def test_a_pasted_carrier_needs_no_other_file(index):
    cells = "class,mass,hull,thrust,systems,craft\nSkylark,4,1,2,,\nTender,40,10,4,hangar-6,{design: Skylark}\n"
    tender = import_pasted(Form({"text": cells}))["designs"][1]
    answer = ask(edit_draft, index, text=tender["text"])
    assert answer["valid"] and answer["documents"] == ["Tender", "Skylark"]


@pytest.mark.parametrize("text", ["", SHIP + "systems: [zzzzzz]\n", SHIP + "options: [zzzzzz]\n"])
def test_a_problem_names_no_command(index, text):
    problem = ask(edit_draft, index, text=text)["problems"][0]
    assert problem["severity"] == "error" and "ftsheet" not in problem["message"]
