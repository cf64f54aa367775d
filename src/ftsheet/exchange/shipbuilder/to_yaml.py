"""Imports the Ship Builder's files, share codes and links as YAML files."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from ftsheet.exchange.conversion import Conversion, soften_broken_rule
from ftsheet.exchange.design_keys import write_design_entry
from ftsheet.exchange.file_names import FLEET_STEM, UniqueNames, slug
from ftsheet.exchange.shipbuilder.reader.documents import build_saved_ship
from ftsheet.exchange.shipbuilder.reader.files import (
    SavedEntry,
    is_ftsheet_document,
    parse_text,
    read_entries,
)
from ftsheet.exchange.shipbuilder.reader.ship import SavedDocument
from ftsheet.exchange.yaml_writer import yaml_text
from ftsheet.messages.problems import InputError, Place, Problem, has_errors, refuse


def convert_to_yaml(text: str, file: str, names: UniqueNames, default_name: str) -> Conversion:
    """Convert the builder's JSON or share codes. Raise `InputError` if the text is neither.

    If any of its ships has an error, it gives no files. A ship or a fleet that has no name gets `default_name`.
    """
    nodes = parse_text(text, file)
    if is_ftsheet_document(nodes[0]):
        raise refuse_own_file(file)
    entries = read_entries(nodes, default_name)
    problems = list(_check_entries(entries))
    if has_errors(problems):
        return Conversion({}, problems)
    files = {path: content for entry in entries for path, content in _write_files(entry, names).items()}
    fleet_count = sum(1 for entry in entries if entry.fleet)
    return Conversion(files, problems, sum(len(entry.classes) for entry in entries), fleet_count)


def refuse_own_file(file: str) -> InputError:
    """Return the error for an attempt to import a file that is in ftsheet's own format."""
    message = "this is one of ftsheet's own files; `ftsheet export` turns it into the Ship Builder's JSON"
    return refuse("wrong-kind", message, Place(file))


def _check_entries(entries: list[SavedEntry]) -> Iterator[Problem]:
    """Yield every problem of one file. If it holds several ships, each message starts with its ship's class."""
    has_several_ships = sum(len(entry.classes) for entry in entries) > 1
    for entry in entries:
        if entry.fleet:
            yield from entry.fleet.problems
        for each in entry.classes:
            class_name = each.ship.node.get("class")
            prefix = f"{class_name}: " if has_several_ships and class_name else ""
            for problem in _check_ship(each.ship):
                yield problem._replace(message=prefix + problem.message)


def _check_ship(saved: SavedDocument) -> Iterable[Problem]:
    ship = build_saved_ship(saved)
    if ship is None:
        return saved.problems
    return map(soften_broken_rule, ship.problems) if ship.built else ship.problems


def _write_files(entry: SavedEntry, names: UniqueNames) -> dict[Path, str]:
    """Return a file for a lone ship. For a fleet, return a folder with a file for each class and one to list them."""
    if entry.fleet is None:
        ship = entry.classes[0].ship
        return {Path(_claim_file_name(ship, names)): _write_yaml(ship)}
    folder = Path(names.claim(slug(entry.fleet.node.get("name"), FLEET_STEM)))
    names_in_folder = UniqueNames(FLEET_STEM)
    ship_files = {}
    listed = []
    for ship, copies in sorted(entry.classes, key=lambda each: each.ship.node.get("mass")):
        name = _claim_file_name(ship, names_in_folder)
        ship_files[folder / name] = _write_yaml(ship)
        listed.append(write_design_entry(name, copies))
    return {folder / f"{FLEET_STEM}.yaml": _write_yaml(entry.fleet, ships=listed), **ship_files}


def _claim_file_name(ship: SavedDocument, names: UniqueNames) -> str:
    return names.claim(slug(ship.node.get("class"))) + ".yaml"


def _write_yaml(saved: SavedDocument, **more_keys: object) -> str:
    comment = f"The notes go on:\n{saved.more_notes}" if saved.more_notes else ""
    return yaml_text(saved.keys_without_totals() | more_keys, comment)
