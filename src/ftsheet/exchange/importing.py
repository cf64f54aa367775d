"""The Ship Builder's files, share codes and links to YAML files."""

import glob
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from ftsheet.construction.report import check_one
from ftsheet.construction.ship import Ship
from ftsheet.design.builder_files import document_of
from ftsheet.design.documents import ENDINGS, JSON
from ftsheet.design.loader import Loader
from ftsheet.exchange.yaml_writer import yaml_text
from ftsheet.messages.problems import InputError, Place, Problem, has_errors, refuse
from ftsheet.shipbuilder.files import Group, is_our_own, read_groups, read_nodes, title_of
from ftsheet.shipbuilder.names import Names, slug
from ftsheet.shipbuilder.share_codes import has_codes
from ftsheet.shipbuilder.ship import Saved
from ftsheet.source.text import read_text

FLEET_STEM = "fleet"


class Converted(NamedTuple):
    """Files to write, by their paths within the output folder."""

    files: dict[Path, str]
    problems: list[Problem]
    ships: int
    fleets: int


def imported(arguments: Iterable[str]) -> Converted:
    """An input with an error gives no files, and does not stop the others."""
    files: dict[Path, str] = {}
    problems: list[Problem] = []
    names = Names()
    ships = fleets = 0
    for source in dict.fromkeys(source for argument in arguments for source in _expanded(argument)):
        own: list[Problem] = []
        try:
            groups = _read(source, own)
        except InputError as failure:
            problems += failure.problems
            continue
        own += _findings(groups)
        problems += own
        for group in () if has_errors(own) else groups:
            files |= _files(group, names)
            ships, fleets = ships + len(group.classes), fleets + bool(group.fleet)
    return Converted(files, problems, ships, fleets)


def ship_of(saved: Saved) -> Ship | None:
    """None if the JSON has errors."""
    checked = check_one(Loader().read(document_of(saved)))
    return checked if isinstance(checked, Ship) else None


def _expanded(argument: str) -> list[str]:
    if os.path.isdir(argument):
        found = sorted(path for path in Path(argument).rglob("[!.]*") if path.suffix.lower() == JSON)
        return [str(path) for path in found] or [argument]
    # Windows shells leave wildcards to the program.
    is_literal = os.path.exists(argument) or has_codes(argument)
    return [argument] if is_literal else sorted(glob.glob(argument, recursive=True)) or [argument]


def _read(source: str, problems: list[Problem]) -> list[Group]:
    if not os.path.exists(source) and has_codes(source):
        return read_groups(read_nodes(source, "share code"), "Unnamed")
    if "://" in source:
        raise refuse("bad-code", "this link has no `?ship=`; copy the whole share link, and put it in quotes")
    if os.path.isdir(source):
        raise refuse("not-found", "this folder has no .json files; name one that has", Place(source))
    path = Path(source)
    text = read_text(path, problems)
    if path.suffix.lower() in ENDINGS or is_our_own((nodes := read_nodes(text, source))[0]):
        message = "this is one of ftsheet's own files; `ftsheet export` turns it into the Ship Builder's JSON"
        raise refuse("wrong-kind", message, Place(source))
    return read_groups(nodes, title_of(path))


def _findings(groups: list[Group]) -> Iterator[Problem]:
    """A broken rule is only a warning here, since the YAML is the place to mend it."""
    are_several = sum(len(group.classes) for group in groups) > 1
    for group in groups:
        yield from group.fleet.problems if group.fleet else ()
        for saved, _ in group.classes:
            ship = ship_of(saved)
            title = f"{saved.node.get('class')}: " if are_several and saved.node.get("class") else ""
            for problem in ship.problems if ship else saved.problems:
                if problem.severity == "error" and ship and ship.built:
                    problem = problem._replace(severity="warning", message=f"it breaks a rule: {problem.message}")
                yield problem._replace(message=title + problem.message)


def _files(group: Group, names: Names) -> dict[Path, str]:
    """A ship is a file. A fleet is a folder, with a file for each class and one that lists them."""
    if group.fleet is None:
        ship = group.classes[0].ship
        return {Path(f"{names.fresh(slug(ship.node.get('class')))}.yaml"): _text(ship)}
    folder = Path(names.fresh(slug(group.fleet.node.get("name"), FLEET_STEM)))
    files, entries, stems = {}, list[Any](), Names(FLEET_STEM)
    for ship, number in sorted(group.classes, key=lambda each: each.ship.node.get("mass")):
        name = f"{stems.fresh(slug(ship.node.get('class')))}.yaml"
        files[folder / name] = _text(ship)
        entries.append({"design": name, "count": number} if number > 1 else {"design": name})
    return {folder / f"{FLEET_STEM}.yaml": _text(group.fleet, ships=entries), **files}


def _text(saved: Saved, **more: Any) -> str:
    keys = {key: value for key, value in saved.node.plain().items() if key != "stated"}
    return yaml_text(keys | more, saved.more_notes and f"The notes go on:\n{saved.more_notes}")
