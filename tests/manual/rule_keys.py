"""The tables of keys, traits and tags in docs/rules-files.md, made from the descriptions in the schema."""

import json

from ftsheet.rules.catalogue import edition
from tests.manual.pages import ROOT, table

DEFINITIONS = json.loads((ROOT / "schemas/rules.schema.json").read_bytes())["$defs"]


def weapon_keys():
    rows = []
    for name, key in DEFINITIONS["weapon"]["properties"].items():
        mark = " †" if key.get("$ref") == "#/$defs/by_band" else ""
        default = f"`{key['default']}`" if "default" in key else ""
        rows.append([f"`{name}`{mark}", key["description"], default])
    return table(["Key", "Meaning", "Default"], rows)


def point_defence_keys():
    keys = DEFINITIONS["key_point_defence"]["properties"]
    return table(["Key", "Meaning"], [[f"`{name}`", key["description"]] for name, key in keys.items()])


def play_figures():
    keys, figures = DEFINITIONS["play"]["properties"], vars(edition().play)
    rows = [[f"`{name}`", key["description"], str(figures[name])] for name, key in keys.items()]
    return table(["Key", "Meaning", "Usually"], rows)


def traits():
    return _described("Trait", DEFINITIONS["weapon"]["properties"]["traits"]["items"])


def tags():
    return _described("Tag", DEFINITIONS["key_tags"]["items"])


def _described(heading, choices):
    pairs = sorted(zip(choices["enum"], choices["enumDescriptions"], strict=True))
    return table([heading, "Meaning"], [[f"`{name}`", description] for name, description in pairs])
