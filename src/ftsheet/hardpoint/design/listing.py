"""A design's keys as the lines of a listing, such as `Hull: 30` or `Weapon: Railgun; mount: light; arcs: port, aft`."""

import json
import re

from ftsheet.source.nodes import Node

_FIGURES = {
    "scale": "Scale",
    "hull": "Hull",
    "armour": "Armour",
    "handling": "Handling",
    "hardened": "Hardened",
    "hardpoints": "Hardpoints",
    "largest_mount": "Largest mount",
    "module_slots": "Module slots",
    "power": "Power",
    "base_load": "Base load",
    "heat_threshold": "Heat threshold",
    "heat_dissipation": "Heat dissipation",
    "overheat_at": "Overheat at",
    "ai_core": "AI core",
    "systems": "Core systems",
}
"""The label of each key that takes one line."""
_KEYS_BY_LABEL = {label.lower(): key for key, label in _FIGURES.items()}
_LEADING_KEYS = {"weapon": "name", "screen": "name", "module": "type"}
"""For each sort of part, the key whose value comes first, with no label."""
_LIST_KEYS = ("systems", "arcs", "tags")
_TEXT_KEYS = ("name", "payload", *_LIST_KEYS)
_TRUTHS = {"yes": True, "no": False}
_PLAIN_TEXT = re.compile(r"[\w()'/+-]+(?:\.? [\w()'/+-]+)*")
"""Text that needs no quotation marks."""
_QUOTED = r'"(?:[^"\\]|\\["\\]|\\u[0-9a-f]{4})*+"'
_FORUM_MARKUP = re.compile(r"[|*`\[=]|\.(?=\.)")
"""What is taken out of a pasted line before it is read, so a name gives it as an escape."""


def write_items(document: Node) -> list[str]:
    """Return a line for each figure, weapon, screen and module of a validated design."""
    items = [
        f"{label}: {_write_value(document.value[key])}" for key, label in _FIGURES.items() if key in document.value
    ]
    items += [_write_part("weapon", weapon) for weapon in document.children("weapons")]
    if "screen" in document.value:
        items.append(_write_part("screen", document.value["screen"]))
    return items + [_write_part("module", module) for module in document.children("modules")]


def read_item(text: str, keys: dict[str, object]) -> bool:
    """Add what one line says to `keys`. Return False if it is not understood, or says again what has been said."""
    label, _, rest = text.partition(":")
    label = label.strip().lower()
    value: object
    if label in _KEYS_BY_LABEL:
        key = _KEYS_BY_LABEL[label]
        value = _read_value(key, rest.strip())
    elif label in _LEADING_KEYS and (part := _read_part(label, rest)):
        if label != "screen":
            earlier = keys.get(f"{label}s")
            keys[f"{label}s"] = [*earlier, part] if isinstance(earlier, list) else [part]
            return True
        key, value = label, part
    else:
        return False
    return keys.setdefault(key, value) == value


def _write_part(sort: str, part: Node) -> str:
    leading_key = _LEADING_KEYS[sort]
    figures = part.value if isinstance(part.value, dict) else {leading_key: part}
    phrases = [f"{key.replace('_', ' ')}: {_write_value(node)}" for key, node in figures.items() if key != leading_key]
    if leading_key in figures:
        phrases.insert(0, _write_value(figures[leading_key]))
    return f"{sort.capitalize()}: {'; '.join(phrases)}"


def _write_value(node: Node) -> str:
    if isinstance(node.value, list):
        return ", ".join(map(_write_value, node.value))
    if isinstance(node.value, bool):
        return "yes" if node.value else "no"
    text = str(node.value)
    if _PLAIN_TEXT.fullmatch(text):
        return text
    return _FORUM_MARKUP.sub(lambda match: f"\\u{ord(match[0]):04x}", json.dumps(text, ensure_ascii=False))


def _read_part(sort: str, text: str) -> dict[str, object] | None:
    """Return the keys of a weapon, a screen or a module, or None if it gives one twice."""
    part: dict[str, object] = {}
    for phrase in _split_outside_quotes(text, ";"):
        label, colon, value = phrase.partition(":")
        key = "_".join(label.lower().split())
        if not colon or phrase.startswith('"'):
            key, value = _LEADING_KEYS[sort], phrase
        if key in part:
            return None
        part[key] = _read_value(key, value.strip())
    return part


def _read_value(key: str, text: str) -> object:
    if key in _LIST_KEYS:
        return [_unquote(item) for item in _split_outside_quotes(text, ",")]
    if key in _TEXT_KEYS:
        return _unquote(text)
    return int(text) if re.fullmatch("-?[0-9]{1,9}", text) else _TRUTHS.get(text.lower(), _unquote(text))


def _unquote(text: str) -> str:
    return str(json.loads(text, strict=False)) if re.fullmatch(_QUOTED, text) else text


def _split_outside_quotes(text: str, separator: str) -> list[str]:
    return [piece.strip() for piece in re.findall(f"(?:{_QUOTED}|[^{separator}])+", text) if piece.strip()]
