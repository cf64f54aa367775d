"""The way in to every importer: tells what format a file or a text is in, and reads it."""

import glob
import os
from collections.abc import Callable, Iterable
from pathlib import Path

from ftsheet.design.documents import ENDINGS, JSON
from ftsheet.exchange.conversion import Conversion, ImportedDesign
from ftsheet.exchange.draft_checks import finish_drafts
from ftsheet.exchange.draft_files import DraftFiles
from ftsheet.exchange.drafts import Draft
from ftsheet.exchange.file_names import UniqueNames
from ftsheet.exchange.listings.reader import read_listings
from ftsheet.exchange.shipbuilder.parsing.share_codes import has_share_codes
from ftsheet.exchange.shipbuilder.reader.files import looks_like_builder_text
from ftsheet.exchange.shipbuilder.to_yaml import convert_text_to_yaml, convert_to_yaml
from ftsheet.exchange.spreadsheets.cells import read_workbook, split_rows
from ftsheet.exchange.spreadsheets.columns import is_heading_row
from ftsheet.exchange.spreadsheets.reader import find_table, read_table
from ftsheet.messages.english import one_line
from ftsheet.messages.problems import InputError, Place, Problem, has_errors, refuse
from ftsheet.source.text import read_text, text_from_bytes, tidy_text

STANDARD_INPUT = "-"
_UNNAMED = "Unnamed"
_WORKBOOKS = (".xlsx", ".xlsm")
_OTHER_WORKBOOKS = (".xls", ".ods", ".numbers")
_IN_FOLDERS = (".txt", ".csv", ".tsv", *_WORKBOOKS)


def import_text(text: str, file: str = "pasted text") -> list[ImportedDesign]:
    """Read listings, or a spreadsheet's cells, without opening any file. Raise `InputError` if there is no ship."""
    files = DraftFiles()
    return finish_drafts(_read_drafts(tidy_text(text, file), file, files, _UNNAMED), files, UniqueNames())


def convert_sources(arguments: Iterable[str], out_folder: Path, read_input: Callable[[], bytes]) -> Conversion:
    """Convert each file, folder, wildcard, share code or link. A ship with an error gives no file; the rest go on."""
    names = UniqueNames()
    parts: list[Conversion] = []
    builder_sources: list[str] = []
    for source in dict.fromkeys(source for argument in arguments for source in _expand_argument(argument)):
        problems: list[Problem] = []
        try:
            part = _convert_source(source, out_folder, read_input, names, problems)
        except InputError as failure:
            part = Conversion({}, list(failure.problems), 0, 0)
        if part is None:
            builder_sources.append(source)
        else:
            parts.append(part._replace(problems=problems + part.problems))
    parts += [convert_to_yaml(source, names) for source in builder_sources]
    return Conversion(
        {path: text for part in parts for path, text in part.files.items()},
        [problem for part in parts for problem in part.problems],
        sum(part.ship_count for part in parts),
        sum(part.fleet_count for part in parts),
    )


def _expand_argument(argument: str) -> list[str]:
    """Return the files that a folder or a wildcard stands for, or else the argument itself."""
    if os.path.exists(argument) or has_share_codes(argument):
        return _expand_folder(argument)
    # Windows shells leave wildcards to the program.
    return [file for path in sorted(glob.glob(argument, recursive=True)) for file in _expand_folder(path)] or [argument]


def _expand_folder(source: str) -> list[str]:
    """Return a folder's Ship Builder files, or else its listings and spreadsheets. Anything else stands for itself."""
    if not os.path.isdir(source):
        return [source]
    paths = sorted(Path(source).rglob("[!.]*"))
    builder_files = [str(path) for path in paths if path.suffix.lower() == JSON]
    # An office program keeps a lock file, whose name starts with `~`, beside each file that it has open.
    others = [str(path) for path in paths if path.suffix.lower() in _IN_FOLDERS and not path.name.startswith("~")]
    return builder_files or others or [source]


def _convert_source(
    source: str, out_folder: Path, read_input: Callable[[], bytes], names: UniqueNames, problems: list[Problem]
) -> Conversion | None:
    """Convert standard input, a listing or a spreadsheet. Return None for anything else."""
    path = Path(source)
    ending, files = path.suffix.lower(), DraftFiles(path.parent, out_folder)
    default_name = one_line(path.stem.replace("_", " ")) or _UNNAMED
    if source == STANDARD_INPUT:
        file = "standard input"
        text = text_from_bytes(read_input(), file, problems)
        if looks_like_builder_text(text):
            return convert_text_to_yaml(text, file, names)
        drafts = _read_drafts(text, file, files, _UNNAMED)
    elif not os.path.exists(source) or os.path.isdir(source) or ending in (*ENDINGS, JSON):
        return None
    elif ending in _OTHER_WORKBOOKS:
        raise refuse("wrong-kind", f"a {ending} file cannot be read; save it as .xlsx or CSV", Place(source))
    elif ending in _WORKBOOKS:
        drafts = _read_workbook_drafts(path, files, default_name)
    elif looks_like_builder_text(text := read_text(path, problems)):
        return convert_text_to_yaml(text, source, names)
    else:
        drafts = _read_drafts(text, source, files, default_name)
    imported = finish_drafts(drafts, files, names)
    sound = [each for each in imported if not has_errors(each.problems)]
    fleet_count = sum(each.is_fleet for each in sound)
    found = list(dict.fromkeys(problem for each in imported for problem in each.problems))
    return Conversion({Path(each.file_name): each.text for each in sound}, found, len(sound) - fleet_count, fleet_count)


def _read_drafts(text: str, file: str, files: DraftFiles, default_name: str) -> list[Draft]:
    if rows := find_table(text, file):
        return read_table(rows, files)
    if file.lower().endswith(".csv"):
        # With no headings of designs, it may be one ship's table of mass and cost.
        text = "\n".join(" ".join(row.cells) for row in split_rows(text, file, max(",;\t", key=text.count)))
    return read_listings(text, file, files, default_name)


def _read_workbook_drafts(path: Path, files: DraftFiles, default_name: str) -> list[Draft]:
    """Read each sheet that has ships, as a table of designs or as a listing, and report those that have none."""
    drafts: list[Draft] = []
    failures: list[Problem] = []
    for rows in read_workbook(path):
        text = "\n".join(one_line(" ".join(row.cells)) for row in rows)
        try:
            if any(is_heading_row(row.cells) for row in rows):
                drafts += read_table(rows, files)
            elif text.strip():
                drafts += read_listings(text, rows[0].place.file, files, default_name)
        except InputError as failure:
            failures += failure.problems
    if not drafts:
        raise InputError(*failures) if failures else refuse("no-ship", "this workbook is empty", Place(str(path)))
    drafts[0].problems += [problem._replace(severity="warning") for problem in failures]
    return drafts
