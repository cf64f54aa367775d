"""Files that are made from the catalogue must not be stale. `pytest --refresh` rewrites them."""

import json

import pytest

from ftsheet.design.documents import Reference, documents_in
from ftsheet.design.parsed_stock import PARSED_STOCK, find_parsed, format_line
from ftsheet.design.stock import stock_files
from ftsheet.drawing.icons import TRACED, icon_from, load_icon, trace
from ftsheet.rules.catalogue import EDITIONS, edition
from ftsheet.rules.editor_schema import systems_schema
from ftsheet.rules.rule_files import compile_edition
from ftsheet.source.text import read_bundled_text
from ftsheet.source.validation import validate_document
from tests.support.ships import ROOT


@pytest.mark.parametrize("name", EDITIONS)
def test_the_compiled_catalogue_is_its_yaml(generated, name):
    generated(ROOT / "src/ftsheet/rules/compiled" / f"{name.replace('-', '_')}.py", compile_edition(name))


def test_the_design_schema_knows_the_catalogue(generated):
    path = ROOT / "schemas/design.schema.json"
    schema = json.loads(path.read_bytes())
    schema["$defs"]["catalogue"] = systems_schema(edition())
    generated(path, json.dumps(schema, indent=2, ensure_ascii=False) + "\n")


def test_the_scenario_schema_has_the_fleet_schemas_parts(generated):
    path = ROOT / "schemas/scenario.schema.json"
    schema, fleet = json.loads(path.read_bytes()), json.loads((ROOT / "schemas/fleet.schema.json").read_bytes())
    schema["$defs"] |= {**fleet["$defs"], "limit": fleet["properties"]["limit"]}
    schema["properties"] |= {key: fleet["properties"][key] for key in ("format", "print", "options", "include")}
    generated(path, json.dumps(schema, indent=2, ensure_ascii=False) + "\n")


def test_the_parsed_stock_is_its_yaml_and_is_valid(generated):
    lines, problems = [], []
    for path in stock_files().values():
        documents = documents_in(Reference(path))
        problems += [problem for document in documents for problem in document.problems]
        nodes = [validate_document(document.node, document.schema, problems) for document in documents]
        lines.append(format_line(read_bundled_text(path), nodes))
    assert problems == []
    generated(PARSED_STOCK, "".join(lines))


def test_a_stock_design_is_taken_as_parsed_only_while_it_is_unchanged():
    for path in list(stock_files().values())[::9]:
        text = read_bundled_text(path)
        nodes = [validate_document(document.node, document.schema, []) for document in documents_in(Reference(path))]
        assert find_parsed(text, str(path)) == nodes
        assert find_parsed(text + "colur: red\n", str(path)) == []


def test_the_traced_icons_are_their_files(generated):
    files = sorted((ROOT / "icons").glob("*.svg"))
    generated(TRACED, trace(files))
    for file in files[::9]:
        assert load_icon(file, 7, 0.27).paths == icon_from(file.read_bytes(), 7, 0.27).paths
