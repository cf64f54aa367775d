"""Imports the Ship Builder's files, share codes and links as YAML files."""

import os
from collections.abc import Iterator
from pathlib import Path

from ftsheet.design.documents import ENDINGS
from ftsheet.exchange.conversion import Conversion
from ftsheet.exchange.file_names import FLEET_STEM, UniqueNames, slug
from ftsheet.exchange.shipbuilder.parsing.share_codes import has_share_codes
from ftsheet.exchange.shipbuilder.reader.documents import build_saved_ship
from ftsheet.exchange.shipbuilder.reader.files import (
    UNNAMED,
    SavedEntry,
    default_name,
    is_ftsheet_document,
    parse_text,
    read_entries,
)
from ftsheet.exchange.shipbuilder.reader.ship import SavedDocument
from ftsheet.exchange.yaml_writer import yaml_text
from ftsheet.messages.problems import InputError, Place, Problem, has_errors, refuse
from ftsheet.source.text import read_text


def convert_to_yaml(source: str, names: UniqueNames) -> Conversion:
    """Convert one file, share code or link. With an error, it gives no files."""
    problems: list[Problem] = []
    try:
        entries = _read_source(source, problems)
    except InputError as failure:
        return Conversion({}, list(failure.problems), 0, 0)
    return _convert_entries(entries, problems, names)


def convert_text_to_yaml(text: str, file: str, names: UniqueNames) -> Conversion:
    """Convert JSON or share codes that have been read already. Raise `InputError` if the text is neither."""
    return _convert_entries(_read_text_entries(text, Path(file)), [], names)


def _convert_entries(entries: list[SavedEntry], problems_so_far: list[Problem], names: UniqueNames) -> Conversion:
    problems = [*problems_so_far, *_check_entries(entries)]
    if has_errors(problems):
        return Conversion({}, problems, 0, 0)
    files = {path: content for entry in entries for path, content in _yaml_files(entry, names).items()}
    fleet_count = sum(1 for entry in entries if entry.fleet)
    return Conversion(files, problems, sum(len(entry.classes) for entry in entries), fleet_count)


def _read_source(source: str, problems: list[Problem]) -> list[SavedEntry]:
    if not os.path.exists(source) and has_share_codes(source):
        return read_entries(parse_text(source, "share code"), UNNAMED)
    if "://" in source:
        raise refuse("bad-code", "this link has no `?ship=`; copy the whole share link, and put it in quotes")
    if os.path.isdir(source):
        raise refuse(
            "not-found", "this folder has no .json, .txt, .csv or .xlsx files; name one that has", Place(source)
        )
    return _read_text_entries(read_text(Path(source), problems), Path(source))


def _read_text_entries(text: str, path: Path) -> list[SavedEntry]:
    source = str(path)
    if path.suffix.lower() not in ENDINGS:
        nodes = parse_text(text, source)
        if not is_ftsheet_document(nodes[0]):
            return read_entries(nodes, default_name(path))
    message = "this is one of ftsheet's own files; `ftsheet export` turns it into the Ship Builder's JSON"
    raise refuse("wrong-kind", message, Place(source))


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


def _check_ship(saved: SavedDocument) -> Iterator[Problem]:
    """Yield a ship's problems. A broken rule is only a warning here, since the YAML is the place to mend it."""
    ship = build_saved_ship(saved)
    if ship is None:
        yield from saved.problems
        return
    for problem in ship.problems:
        if problem.severity == "error" and ship.built:
            yield problem._replace(severity="warning", message="it breaks a rule: " + problem.message)
        else:
            yield problem


def _yaml_files(entry: SavedEntry, names: UniqueNames) -> dict[Path, str]:
    """Return a file for a lone ship. For a fleet, return a folder with a file for each class and one to list them."""
    if entry.fleet is None:
        ship = entry.classes[0].ship
        return {Path(_ship_file_name(ship, names)): _yaml_of(ship)}
    folder = Path(names.claim(slug(entry.fleet.node.get("name"), FLEET_STEM)))
    names_in_folder = UniqueNames(FLEET_STEM)
    ship_files = {}
    listed: list[dict[str, str | int]] = []
    for ship, copies in sorted(entry.classes, key=lambda each: each.ship.node.get("mass")):
        name = _ship_file_name(ship, names_in_folder)
        ship_files[folder / name] = _yaml_of(ship)
        listed.append({"design": name, "count": copies} if copies > 1 else {"design": name})
    return {folder / f"{FLEET_STEM}.yaml": _yaml_of(entry.fleet, ships=listed), **ship_files}


def _ship_file_name(ship: SavedDocument, names: UniqueNames) -> str:
    return names.claim(slug(ship.node.get("class"))) + ".yaml"


def _yaml_of(saved: SavedDocument, **more_keys: object) -> str:
    comment = f"The notes go on:\n{saved.more_notes}" if saved.more_notes else ""
    return yaml_text(saved.keys_without_totals() | more_keys, comment)
