"""Which key of a design each heading of a spreadsheet stands for."""

import json
import re
from functools import cache, lru_cache

from ftsheet.design.documents import DESIGN_KINDS
from ftsheet.messages.english import squash
from ftsheet.source.coercion import allowed_types, resolve_reference
from ftsheet.source.validation import schema_path

TOTALS = ("mass_used", "npv", "cpv", "total_npv", "total_cpv")
_OTHER_HEADINGS = {
    "class": ("ship class", "design"),
    "name": ("ship",),
    "type": ("classification", "ship type"),
    "faction": ("navy", "nation", "govt"),
    "credit": ("designer",),
    "mass": ("total mass",),
    "hull": ("hull boxes", "hull integrity", "hull points"),
    "ftl": ("ftl drive",),
    "systems": ("weapons", "armament", "defences", "defenses", "equipment"),
    "npv": ("points", "pts", "cost"),
}


@lru_cache(maxsize=1024)
def find_key(heading: str, kind: str = "ship") -> str | None:
    """Return the key or the total that a heading names, whatever its spelling and any note in brackets after it."""
    name = squash(re.sub(r"[(\[].*", "", heading))
    return next((key for key in _read_keys(kind) if squash(key) == name), None) or _keys_by_heading().get(name)


def is_heading_row(cells: list[str]) -> bool:
    """Say whether some cells are the headings of a table of designs."""
    keys = {find_key(cell) for cell in cells}
    return bool(keys & {"class", "name"}) and bool(
        keys & {"hull", "thrust", "based_on", "kind"} or {"mass", "systems"} <= keys
    )


@cache
def list_key_types(kind: str) -> dict[str, list[str]]:
    """Return each key that a kind of design has, with its JSON types. Those of a key that is only text are empty."""
    return {key: [] if schema.get("x-text") else allowed_types(schema) for key, schema in _read_keys(kind).items()}


@cache
def _read_keys(kind: str) -> dict[str, dict[str, object]]:
    root = json.loads(schema_path("design" if kind == "ship" else kind).read_text(encoding="utf-8"))
    return {key: dict(resolve_reference(schema, root)) for key, schema in root["properties"].items()}


@cache
def _keys_by_heading() -> dict[str, str]:
    keys = {squash(name): name for name in TOTALS}
    keys |= {squash(heading): key for key, headings in _OTHER_HEADINGS.items() for heading in headings}
    for kind in DESIGN_KINDS:
        for key, schema in _read_keys(kind).items():
            aliases = schema.get("x-aliases")
            for name in [key, *aliases] if isinstance(aliases, list) else [key]:
                keys.setdefault(squash(name), key)
    return keys
