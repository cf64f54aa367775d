"""The types in code, the schema and the built-in data name the same keys and values, and the schema describes each."""

import json
from typing import get_args

import pytest

from ftsheet.rules import entries
from ftsheet.rules.catalogue import EDITIONS, edition
from ftsheet.rules.point_defence_rule import KillTable, PointDefenceRule
from ftsheet.rules.spec import PlayFigures
from ftsheet.rules.tags import ALL_TAGS
from ftsheet.rules.weapon_rule import ArmourMode, FireconKind, InterceptedAs, RollKind, ScreenEffect, Trait, WeaponRule
from tests.support.ships import ROOT

SCHEMA = json.loads((ROOT / "schemas/rules.schema.json").read_bytes())
DEFINITIONS = SCHEMA["$defs"]
WEAPON = DEFINITIONS["weapon"]["properties"]
SYSTEM = DEFINITIONS["system"]["properties"]
TRACK = DEFINITIONS["key_tracks"]["items"]
SET_IN_PLAY = {"astern", "on_gunboat"}
WORKED_OUT_FROM_OTHER_KEYS = {"damage_added"}
USED_UP_IN_MERGING = {"replaces", "withdrawn"}


def every_change():
    """Each built-in entry, case and variant."""
    for name in EDITIONS:
        for entry in edition(name).systems.values():
            yield from (entry, *entry.get("cases", ()), *entry.get("variants", {}).values())


@pytest.mark.parametrize(
    ("rule", "definition"),
    [(WeaponRule, "weapon"), (PointDefenceRule, "key_point_defence"), (KillTable, "kill_table"), (PlayFigures, "play")],
)
def test_each_field_of_a_rule_is_a_described_key(rule, definition):
    keys = DEFINITIONS[definition]["properties"]
    assert set(rule._fields) - SET_IN_PLAY - WORKED_OUT_FROM_OTHER_KEYS == set(keys)
    assert [name for name, key in keys.items() if not key.get("description")] == []


def test_a_weapon_has_the_defaults_that_the_schema_states():
    stated = {name: key["default"] for name, key in WEAPON.items() if "default" in key}
    assert stated == json.loads(json.dumps({name: getattr(WeaponRule(), name) for name in stated}))


@pytest.mark.parametrize(
    ("values", "key"),
    [
        (RollKind, WEAPON["roll"]),
        (ArmourMode, WEAPON["armour"]),
        (FireconKind, WEAPON["firecon"]),
        (InterceptedAs, WEAPON["intercepted"]),
        (ScreenEffect, WEAPON["advanced_screens"]),
        (Trait, WEAPON["traits"]["items"]),
        (entries.Panel, DEFINITIONS["key_panel"]),
        (entries.MarkKind, TRACK["properties"]["mark"]),
    ],
)
def test_a_choice_of_words_is_the_schemas(values, key):
    assert set(get_args(values)) == {value for value in key["enum"] if isinstance(value, str)}


@pytest.mark.parametrize(
    ("shape", "definition"),
    [
        (entries.SystemEntry, DEFINITIONS["system"]),
        (entries.CaseEntry, DEFINITIONS["case"]),
        (entries.VariantEntry, DEFINITIONS["variant"]),
        (entries.RatingEntry, SYSTEM["rating"]),
        (entries.SettingEntry, SYSTEM["settings"]["additionalProperties"]),
        (entries.TrackEntry, TRACK),
        (entries.OptionEntry, SCHEMA["properties"]["options"]["additionalProperties"]),
        (entries.LimitEntry, SCHEMA["properties"]["limits"]["additionalProperties"]),
    ],
)
def test_an_entry_has_the_schemas_keys(shape, definition):
    assert set(shape.__annotations__) == set(definition["properties"]) - USED_UP_IN_MERGING


def test_the_tags_in_code_schema_and_data_are_the_same():
    in_data = {tag for change in every_change() for tag in change.get("tags", ())}
    assert set(ALL_TAGS) == set(DEFINITIONS["key_tags"]["items"]["enum"]) == in_data


@pytest.mark.parametrize("choices", [DEFINITIONS["key_tags"]["items"], WEAPON["traits"]["items"]])
def test_each_tag_and_trait_is_described(choices):
    assert len(list(filter(None, choices["enumDescriptions"]))) == len(choices["enum"])
