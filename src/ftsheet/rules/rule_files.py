"""`kind: rules` files merged into a catalogue. The built-in editions are made of the same files as a club's."""

from collections.abc import Iterator, Mapping
from copy import copy
from pathlib import Path
from typing import Any

from ftsheet.messages.english import quote, suggestion
from ftsheet.messages.problems import InputError, Problem, error, has_errors
from ftsheet.rules.catalogue import EDITIONS, Catalogue, edition
from ftsheet.rules.entry_checks import check_construction, check_entry, check_limit, check_reprice
from ftsheet.rules.formula import LocatedFormula
from ftsheet.source.nodes import Enclosure, Node
from ftsheet.source.text import read_text
from ftsheet.source.validation import validate_document

DATA_FOLDER = Path(__file__).parent / "data"

_GENERATED_HEADER = """\
# Generated from the YAML in rules/data by `pytest --refresh`.
# ruff: noqa
# fmt: off
# mypy: ignore-errors
"""
_SECTIONS_OF_ENTRIES = ("options", "systems", "limits")
_LATER_IDS = {("options", "more-thrust-sensors"), ("systems", "gunboat-bay")}
"""Built-in entries that are newer than the format. A club may have had the id first, and then its own entry wins."""


def merge_rules(catalogue: Catalogue, document: Node, problems: list[Problem], *, house: bool = True) -> Catalogue:
    """Return a catalogue with a validated document added, and add the document's faults to `problems`.

    If `problems` then holds an error, return the catalogue unchanged. `house` marks the new entries as house rules.
    """
    data: Any = {name: copy(section) for name, section in catalogue.data.items()}
    if "construction" in document.value:
        problems += check_construction(document.value["construction"])
        data["construction"].update(_to_located_data(document.value["construction"]))
    data["play"].update(document.get("play", {}))
    for section in _SECTIONS_OF_ENTRIES:
        for name, node in document.entries(section).items():
            is_new_entry = house and not (node.get("replaces") or node.get("withdrawn"))
            if is_new_entry and _is_later_built_in(catalogue, section, name):
                del data[section][name]
            if fault := _find_bad_redefinition(name, node, data[section]):
                problems.append(fault)
            elif node.get("withdrawn"):
                del data[section][name]
            else:
                data[section][name] = _merge_entry(data[section].get(name, {}), node, section, house)
                data[section][name].setdefault("name", name.replace("-", " ").capitalize())
    merged = Catalogue(catalogue.edition, data, catalogue.chosen)
    if not has_errors(problems):
        problems += _check_document(document, merged)
    return catalogue if has_errors(problems) else merged


def compile_edition(name: str) -> str:
    """Return the source of the module that `catalogue.edition` loads, made afresh from the YAML."""
    from ftsheet.source.yaml_reader import read_documents

    catalogue = Catalogue(name, {"construction": {}, "play": {}, "options": {}, "systems": {}, "limits": {}})
    problems: list[Problem] = []
    for file in EDITIONS[name]:
        path = DATA_FOLDER / f"{file}.yaml"
        for document in read_documents(read_text(path, problems), str(path), problems):
            validated = validate_document(document, "rules", problems)
            catalogue = merge_rules(catalogue, validated, problems, house=False)
    if problems:
        raise InputError(*problems)
    return f"{_GENERATED_HEADER}DATA = {catalogue.data!r}\n"


def _is_later_built_in(catalogue: Catalogue, section: str, name: str) -> bool:
    """Return whether an id is one of `_LATER_IDS`, and still has its built-in meaning."""
    if (section, name) not in _LATER_IDS:
        return False
    built_in: Any = edition(catalogue.edition).data
    current: Any = catalogue.data
    return name in current[section] and current[section][name] == built_in[section].get(name)


def _find_bad_redefinition(name: str, node: Node, existing: Mapping[str, object]) -> Problem | None:
    """Return an error for an entry that redefines one without saying so, or replaces one that is not there."""
    if name in existing and not node.get("replaces"):
        message = f"`{name}` is already defined; add `replaces: true` to change it, or choose another id"
        return error("redefined", message, node.key_place)
    if name not in existing and (node.get("replaces") or node.get("withdrawn")):
        fix = suggestion(name, existing.keys(), "remove `replaces` to add it")
        return error("redefined", f"there is no {quote(name)} to replace; {fix}", node.key_place)
    return None


def _merge_entry(old: dict[str, Any], node: Node, section: str, house: bool) -> dict[str, Any]:
    """Return an entry with just the keys that a node gives changed, so that repricing a system takes one line."""
    new = _to_located_data(node)
    new.pop("replaces", None)
    entry = {**old, **new}
    if isinstance(new.get("weapon"), dict):
        entry["weapon"] = {**(old.get("weapon") or {}), **new["weapon"]}
    if "variants" in new:
        # Variants apply in order, so those that are given again take the order that they are given in.
        kept = {name: variant for name, variant in old.get("variants", {}).items() if name not in new["variants"]}
        variants = kept | new["variants"]
        entry["variants"] = {name: variant for name, variant in variants.items() if "withdrawn" not in variant}
    if "cases" in old and "cases" not in new:
        # Otherwise a new price would silently miss the classes that have a case of their own.
        entry["cases"] = [{key: value for key, value in case.items() if key not in new} for case in old["cases"]]
    if house and section == "systems":
        entry["tags"] = [*dict.fromkeys([*old.get("tags", ()), *new.get("tags", ()), "house"])]
    elif house:
        entry["house"] = True
    return entry


def _to_located_data(node: Node, key: str = "") -> Any:
    """Return plain data in which each text keeps its place, and an icon's path starts at the rules file's folder."""
    if isinstance(node.value, dict):
        return {name: _to_located_data(child, name) for name, child in node.value.items()}
    if isinstance(node.value, list):
        return [_to_located_data(child) for child in node.value]
    if not isinstance(node.value, str) or isinstance(node.value, Enclosure):
        return node.value
    if key == "icon" and node.value.lower().endswith(".svg"):
        text = LocatedFormula(Path(node.place.file).parent / node.value.replace("\\", "/"))
    else:
        text = LocatedFormula(node.value)
    text.place = node.place
    return text


def _check_document(document: Node, catalogue: Catalogue) -> Iterator[Problem]:
    for name, node in document.entries("systems").items():
        if not node.get("withdrawn"):
            yield from check_entry(name, node, catalogue)
    for node in document.entries("limits").values():
        yield from check_limit(node, catalogue)
    for node in document.entries("options").values():
        if "construction" in node.value:
            yield from check_construction(node.value["construction"])
        for reprice in node.children("reprice"):
            yield from check_reprice(reprice, catalogue)
