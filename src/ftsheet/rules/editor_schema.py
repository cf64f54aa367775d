"""The part of a published schema that gives an editor completion for each type of system."""

from collections.abc import Mapping
from typing import Any

from ftsheet.rules.arcs import CENTRE
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.entries import SystemEntry
from ftsheet.rules.fitting import MAX_COUNT

_ARCS = {"type": ["array", "string", "integer"], "items": {"enum": [*CENTRE, "all"]}, "examples": ["all"]}
_NOT_LISTED = {"by-key", "core", "in-play", "small-craft"}


def systems_schema(catalogue: Catalogue) -> dict[str, Any]:
    """Types are examples and not an enum, so that aliases and a club's own systems pass too."""
    entries = {
        name: entry
        for name, entry in catalogue.systems.items()
        if not _NOT_LISTED & set(entry.get("tags", ())) and "stowed" not in entry
    }
    return {
        "examples": [_short_form(name, entry) for name, entry in entries.items()],
        "required": ["type"],
        "properties": {
            "type": {"type": "string", "examples": list(entries)},
            "count": {"type": "integer", "minimum": 1, "maximum": MAX_COUNT},
            "size": {"enum": ["mini", "maxi"]},
            "label": {"description": "A caption under its icon.", "type": ["string", "number"]},
        },
        "allOf": [
            {
                "if": {"type": "object", "required": ["type"], "properties": {"type": {"const": name}}},
                "then": _type_schema(entry),
            }
            for name, entry in entries.items()
        ],
    }


def _short_form(name: str, entry: SystemEntry) -> str:
    rating = entry.get("rating", {"default": 0})
    return name if "default" in rating else f"{name}-{max(2, rating.get('min', 1))}"


def _type_schema(entry: SystemEntry) -> dict[str, Any]:
    properties: dict[str, Any] = {key: {} for key in ("type", "count", "size", "label")}
    if rating := entry.get("rating"):
        number = _number({"min": 1, "summary": f"Its {rating['name']}.", **rating})
        properties |= dict.fromkeys(["rating", "class", "level", rating["name"].replace(" ", "_")], number)
    if "arcs" in entry:
        properties |= {"arcs": _ARCS, "weak_arcs": _ARCS, "mount": {"enum": ["fixed"]}}
    if variants := list(entry.get("variants", ())):
        properties["variant"] = {"anyOf": [{"enum": variants}, {"type": "array", "items": {"enum": variants}}]}
    for key, setting in entry.get("settings", {}).items():
        properties[key] = {"enum": setting["choices"]} if "choices" in setting else _number(setting)
    return {"description": entry["summary"], "additionalProperties": False, "properties": properties}


def _number(limits: Mapping[str, object]) -> dict[str, Any]:
    most = {"maximum": limits["max"]} if "max" in limits else {}
    return {"description": limits["summary"], "type": "integer", "minimum": limits.get("min", 0), **most}
