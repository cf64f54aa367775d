"""The builder's own figures and presets."""

import json
from pathlib import Path

import pytest

from tests.support.builder_files import json_file, read_json, tree


def test_the_reference_ships_import_legal_at_the_builders_figures(cli, shared):
    lines = (shared / "reference/continuum-costs.jsonl").read_text(encoding="utf-8").splitlines()
    expected = {entry["ship"]["name"]: entry for entry in map(json.loads, lines)}
    assert cli("import", json_file([entry["ship"] for entry in expected.values()]), "-o", "in").status == 0
    found = cli("check in --json").json
    assert len(found) == len(expected) == 200
    for ship in found:
        entry = expected[ship["class"]]
        figures = [ship[key] for key in ("valid", "mass_used", "total_npv", "total_cpv")]
        assert figures == [True, entry["mass_used"], entry["npv"], entry["cpv"]], ship["class"]


@pytest.mark.parametrize(("name", "ships", "differing"), [("presets", 91, 1), ("presets-old", 10, 7)])
def test_the_presets_import_print_and_come_back_unchanged(cli, shared, name, ships, differing):
    source = shared / f"reference/shipbuilder-{name}.json"
    result = cli("import", source, "-o", "first")
    assert result.out.startswith(f"Wrote {ships} ships")
    assert result.err.count("the file stores") == differing
    assert "out of date" not in result.err
    assert cli("book first --sheets-only").out.startswith(f"Wrote {ships} ships")
    assert cli("export first/*/fleet.yaml -o saved").status == 0
    assert cli("import saved -o second").status == 0
    assert tree("first") == tree("second")
    if name == "presets":
        libraries = (read_json(source), map(read_json, Path("saved").iterdir()))
        theirs, ours = ({s["name"]: (s["points"], s["cpv"]) for f in each for s in f["ships"]} for each in libraries)
        assert ours == theirs
