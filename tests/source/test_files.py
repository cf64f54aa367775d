import codecs
import json
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from yaml import safe_load_all

import ftsheet
from tests.support.ships import ROOT, write

TEXT = "class: Café\nmass: 10\nhull: 3\nthrust: 4\nsystems:\n  - firecon\n  - 3x beam-1\n"


@pytest.mark.parametrize(
    "content",
    [
        codecs.BOM_UTF8 + TEXT.encode(),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-le"),
        TEXT.encode("utf-16-be"),
        TEXT.encode("cp1252"),
        TEXT.replace(" ", "\u00a0").encode(),
        TEXT.replace("-", "–").encode(),
        TEXT.replace("é", "e\u0301").encode(),
        TEXT.replace("10", "“10”").encode(),
        f"```yaml\n{TEXT}```\n".encode(),
        f"[code]{TEXT}[/code]".encode(),
    ],
)
def test_however_it_was_saved(content):
    Path("a.yaml").write_bytes(content)
    (report,) = ftsheet.check("a.yaml")
    assert (report["class"], report["npv"], report["valid"]) == ("Café", 35, True)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("", 1, "empty"),
        ("# nothing\n", 1, "empty"),
        ("- a\n- b\n", 1, "a list"),
        ("My best ship\n" + TEXT, 1, "put `#` before it"),
        (TEXT.replace("  - firecon", "\t- firecon"), 6, "tabs"),
        (TEXT.replace("Café", "Mk: II"), 1, "in quotes"),
        (TEXT.replace("Café", "*Star"), 1, "in quotes"),
        (TEXT.replace("Café", "&Co"), 1, "in quotes"),
        (TEXT.replace("Café", "Raider #2"), 1, "comment"),
        (TEXT.replace("Café", '"\\x01"'), 1, "control character"),
        (TEXT.replace("Café", '"open'), 1, "never closed"),
        (TEXT.replace("mass: 10", "mass:10"), 2, "a space after it"),
        (TEXT.replace("mass: 10", "mass: " + "9" * 5000), 2, "whole number"),
        (TEXT.replace("mass: 10", "mass: .nan"), 2, "whole number"),
        (TEXT.replace("hull: 3", "hull: 0.3"), 3, "`30%`"),
        (TEXT.replace("hull: 3\n", ""), 1, "`hull` is missing"),
        (TEXT + "name: !!python/object x\n", 8, "tag"),
        ("a:\n" + "- x\n" * 10_001, 10_002, "10,000 items"),
        ("a: 1\n" * 1001, 1001, "1,000 keys"),
        ("a: 1\n---\n" * 10_001, 20_001, "10,000 documents"),
        (TEXT + "group: [{a: 1}]\n", 8, "unknown key `group`"),
        (TEXT + "craft: [500x fighters, 500x fighters, fighters]\n", 8, "aboard"),
        ("a: " + "[" * 50_000, 1, "nested"),
        (
            "a: &a [x,x,x,x,x,x,x,x,x]\n"
            + "".join(f"{b}: &{b} [{f'*{a},' * 9}]\n" for a, b in zip("abcdefg", "bcdefgh", strict=True)),
            6,
            "aliases",
        ),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_fault_is_located_and_names_its_cause(text, line, words):
    (report,) = ftsheet.check(write("a.yaml", text))
    assert [(p["line"], words in p["message"]) for p in report["problems"]] == [(line, True)], report["problems"]


@pytest.mark.parametrize("path", sorted((ROOT / "schemas").glob("*.json")), ids=lambda path: path.name)
def test_published_schemas_are_sound(path):
    Draft202012Validator.check_schema(json.loads(path.read_bytes()))


def test_an_editor_accepts_our_files_and_knows_each_types_keys():
    validators = {
        path.name: Draft202012Validator(json.loads(path.read_bytes())) for path in (ROOT / "schemas").glob("*.json")
    }
    for path in [
        *(ROOT / "designs/examples").glob("*.yaml"),
        *(ROOT / "designs/showcase").glob("*.yaml"),
        ROOT / "designs/phalon/voth.yaml",
    ]:
        text = path.read_text(encoding="utf-8")
        for document in safe_load_all(text):
            validators[text.splitlines()[0].rpartition("/")[2]].validate(document)
    ship, validator = {"class": "A", "mass": 9, "hull": 1}, validators["design.schema.json"]
    assert validator.is_valid({**ship, "systems": [{"type": "damage-shield", "rating": 6, "variant": "original"}]})
    assert not validator.is_valid({**ship, "systems": [{"type": "damage-shield", "rating": 7}]})
    assert not validator.is_valid({**ship, "systems": [{"type": "firecon", "arcs": ["F"]}]})


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (TEXT + "crew: 40\n", "unknown key `crew`; use"),
        (TEXT + "armoour: 0\n", "did you mean `armour`?"),
        ("kind: fleet\nships: [{design: nac/huron, qty: 2}]\n", "unknown key `qty`"),
        ("kind: fleet\nships: [nac/huron]\nprint: {colour: blu}\n", "did you mean `blue`?"),
        ("kind: fleet\nships: [nac/huron]\nprint: {font: none.ttf}\n", "cannot be read"),
        (TEXT.replace("  - 3x", "    3x"), "joins this line"),
        (TEXT + "  - {type: beam, class: 3, arcs: FP,F}\n", "in brackets"),
        (TEXT + "options: [no-core-systems, extra-core-systems]\n", "exclude each other"),
    ],
)
def test_a_slip_on_the_last_line_is_explained_there(text, words):
    problems = ftsheet.check(write("a.yaml", text))[0]["problems"]
    assert [(p["line"], words in p["message"]) for p in problems] == [(text.count("\n"), True)], problems
