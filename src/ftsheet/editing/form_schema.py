"""The shape of the values that a form sends back, as far as `form_values` relies on it."""

from ftsheet.rules.arcs import CENTRE

_ARCS = {"type": "array", "maxItems": 6, "items": {"enum": list(CENTRE)}}
_SYSTEM_CHOICES = {
    "type": "object",
    "required": ["type", "count", "rating", "arcs", "weak_arcs", "flags", "settings"],
    "properties": {
        "type": {"type": "string"},
        "count": {"type": "integer"},
        "rating": {"type": ["integer", "null"]},
        "arcs": _ARCS,
        "weak_arcs": _ARCS,
        "flags": {"type": "array", "items": {"type": "string"}},
        "settings": {"type": "object", "additionalProperties": {"type": ["integer", "string"]}},
    },
}
_DESIGN_CHOICES = {"type": "object", "required": ["design"]}


def _list_of_entries(choices: object) -> dict[str, object]:
    changed = {"required": ["choices"], "properties": {"choices": choices}}
    return {"items": {"type": "object", "anyOf": [{"required": ["written"]}, changed]}}


_SYSTEMS = _list_of_entries({"anyOf": [_SYSTEM_CHOICES, _DESIGN_CHOICES]})
SYSTEM_LISTS = ("systems", "add", "remove", "modifications", "craft")
DESIGN_VALUES = {"type": "object", "properties": dict.fromkeys(SYSTEM_LISTS, _SYSTEMS)}
FLEET_VALUES = {"properties": {"ships": _list_of_entries({"type": "object"}), "squadrons": {"items": {"$ref": "#"}}}}
