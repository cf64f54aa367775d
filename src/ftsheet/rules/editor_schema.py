"""The part of a published schema that gives an editor completion for each type of system."""

from collections.abc import Mapping

from ftsheet.rules.arcs import CENTRE
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.entries import SystemEntry
from ftsheet.rules.ratings import MAX_COUNT
from ftsheet.rules.tags import Tag

_ARCS = {"type": ["array", "string", "integer"], "items": {"enum": [*CENTRE, "all"]}, "examples": ["all"]}
_NOT_LISTED = frozenset((Tag.BY_KEY, Tag.CORE, Tag.IN_PLAY, Tag.SMALL_CRAFT))
"""Tags of types that a ship's list of systems never names."""


def systems_schema(catalogue: Catalogue) -> dict[str, object]:
    """Return the schema of one system. Types are examples and not an enum, so aliases and house systems pass too."""
    entries = {
        name: entry
        for name, entry in catalogue.systems.items()
        if _NOT_LISTED.isdisjoint(entry.get("tags", ())) and "stowed" not in entry
    }
    return {
        "examples": [_example_short_form(name, entry) for name, entry in entries.items()],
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


def _example_short_form(name: str, entry: SystemEntry) -> str:
    rating = entry.get("rating", {"default": 0})
    return name if "default" in rating else f"{name}-{max(2, rating.get('min', 1))}"


def _type_schema(entry: SystemEntry) -> dict[str, object]:
    properties: dict[str, object] = {key: {} for key in ("type", "count", "size", "label")}
    if rating := entry.get("rating"):
        number = _number_schema({"min": 1, "summary": f"Its {rating['name']}.", **rating})
        properties |= dict.fromkeys(["rating", "class", "level", rating["name"].replace(" ", "_")], number)
    if "arcs" in entry:
        properties |= {"arcs": _ARCS, "weak_arcs": _ARCS, "mount": {"enum": ["fixed"]}}
    if variants := list(entry.get("variants", ())):
        properties["variant"] = {"anyOf": [{"enum": variants}, {"type": "array", "items": {"enum": variants}}]}
    for key, setting in entry.get("settings", {}).items():
        properties[key] = {"enum": setting["choices"]} if "choices" in setting else _number_schema(setting)
    return {"description": entry["summary"], "additionalProperties": False, "properties": properties}


def _number_schema(limits: Mapping[str, object]) -> dict[str, object]:
    most = {"maximum": limits["max"]} if "max" in limits else {}
    return {"description": limits["summary"], "type": "integer", "minimum": limits.get("min", 0), **most}
