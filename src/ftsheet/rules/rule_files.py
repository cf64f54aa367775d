"""`kind: rules` files merged into a catalogue. The built-in editions are made of the same files as a club's."""

import json
from collections.abc import Iterator
from copy import copy
from pathlib import Path
from typing import Any

from ftsheet.messages.english import quote, suggestion
from ftsheet.messages.problems import InputError, Problem, error, has_errors
from ftsheet.rules.catalogue import DATA_FOLDER, EDITIONS, Catalogue
from ftsheet.rules.entry_checks import check_construction, check_entry, check_limit
from ftsheet.rules.formula import LocatedFormula
from ftsheet.source.nodes import Enclosure, Node
from ftsheet.source.text import read_text
from ftsheet.source.validation import validate_document

_SECTIONS_OF_ENTRIES = ("options", "systems", "limits")


def merge_rules(catalogue: Catalogue, document: Node, problems: list[Problem], *, house: bool = True) -> Catalogue:
    """A catalogue with a validated document added, unless `problems`, the document's own, come to hold an error."""
    data: Any = {name: copy(section) for name, section in catalogue.data.items()}
    if "construction" in document.value:
        problems += check_construction(document.value["construction"])
        data["construction"].update(_located(document.value["construction"]))
    data["play"].update(document.get("play", {}))
    for section in _SECTIONS_OF_ENTRIES:
        for name, node in document.value[section].value.items() if section in document.value else ():
            if fault := _redefinition_fault(name, node, data[section]):
                problems.append(fault)
            elif node.get("withdrawn"):
                del data[section][name]
            else:
                data[section][name] = _merged_entry(data[section].get(name, {}), node, section, house)
                data[section][name].setdefault("name", name.replace("-", " ").capitalize())
    merged = Catalogue(catalogue.edition, data, catalogue.chosen)
    if not has_errors(problems):
        problems += _checks(document, merged)
    return catalogue if has_errors(problems) else merged


def compile_edition(name: str) -> str:
    """The JSON that `catalogue.edition` reads, made afresh from the YAML."""
    from ftsheet.source.yaml_reader import read_documents

    catalogue = Catalogue(name, {"construction": {}, "play": {}, "options": {}, "systems": {}, "limits": {}})
    problems: list[Problem] = []
    for file in EDITIONS[name]:
        path = DATA_FOLDER / f"{file}.yaml"
        for document in read_documents(read_text(path, problems), str(path), problems):
            sound = validate_document(document, "rules", problems)
            catalogue = merge_rules(catalogue, sound, problems, house=False)
    if problems:
        raise InputError(*problems)
    return json.dumps(catalogue.data, ensure_ascii=False, separators=(",", ":")) + "\n"


def _redefinition_fault(name: str, node: Node, existing: dict[str, Any]) -> Problem | None:
    if name in existing and not node.get("replaces"):
        message = f"`{name}` is already defined; add `replaces: true` to change it, or choose another id"
        return error("redefined", message, node.key_place)
    if name not in existing and (node.get("replaces") or node.get("withdrawn")):
        fix = suggestion(name, existing.keys(), "remove `replaces` to add it")
        return error("redefined", f"there is no {quote(name)} to replace; {fix}", node.key_place)
    return None


def _merged_entry(old: dict[str, Any], node: Node, section: str, house: bool) -> dict[str, Any]:
    """Only the keys that a replacement gives are changed, so repricing a system takes one line."""
    new = _located(node)
    new.pop("replaces", None)
    entry = {**old, **new}
    if isinstance(new.get("weapon"), dict):
        entry["weapon"] = {**(old.get("weapon") or {}), **new["weapon"]}
    if "variants" in new:
        # Variants apply in order, so those that are given again take the order that they are given in.
        variants = {k: v for k, v in old.get("variants", {}).items() if k not in new["variants"]} | new["variants"]
        entry["variants"] = {name: variant for name, variant in variants.items() if "withdrawn" not in variant}
    if "cases" in old and "cases" not in new:
        # Otherwise a new price would silently miss the classes that have a case of their own.
        entry["cases"] = [{k: v for k, v in case.items() if k not in new} for case in old["cases"]]
    if house and section == "systems":
        entry["tags"] = [*dict.fromkeys([*old.get("tags", ()), *new.get("tags", ()), "house"])]
    elif house:
        entry["house"] = True
    return entry


def _located(node: Node, key: str = "") -> Any:
    """Plain data whose text still knows its place, with icon files found from the folder of the rules."""
    if isinstance(node.value, dict):
        return {name: _located(child, name) for name, child in node.value.items()}
    if isinstance(node.value, list):
        return [_located(child) for child in node.value]
    if not isinstance(node.value, str):
        return node.value
    if isinstance(node.value, Enclosure):
        return node.value
    is_file = key == "icon" and node.value.lower().endswith(".svg")
    text = LocatedFormula(Path(node.place.file).parent / node.value.replace("\\", "/") if is_file else node.value)
    text.place = node.place
    return text


def _checks(document: Node, catalogue: Catalogue) -> Iterator[Problem]:
    for name, node in document.value["systems"].value.items() if "systems" in document.value else ():
        yield from () if node.get("withdrawn") else check_entry(name, node, catalogue)
    for node in document.value["limits"].value.values() if "limits" in document.value else ():
        yield from check_limit(node, catalogue)
    for node in document.value["options"].value.values() if "options" in document.value else ():
        if "construction" in node.value:
            yield from check_construction(node.value["construction"])
