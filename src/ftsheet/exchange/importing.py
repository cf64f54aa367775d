"""The way in to every importer: tells what format a file or a text is in, and reads it."""

import glob
import os
from collections.abc import Callable, Iterable
from pathlib import Path

from ftsheet.design.documents import ENDINGS, JSON
from ftsheet.exchange.conversion import Conversion, ImportedDesign
from ftsheet.exchange.drafts.draft import Draft
from ftsheet.exchange.drafts.files import DraftFiles
from ftsheet.exchange.drafts.finishing import finish_drafts
from ftsheet.exchange.file_names import UniqueNames
from ftsheet.exchange.listings.reader import read_listings
from ftsheet.exchange.shipbuilder.parsing.share_codes import has_share_codes
from ftsheet.exchange.shipbuilder.reader.files import UNNAMED, looks_like_builder_text, name_after_file
from ftsheet.exchange.shipbuilder.to_yaml import convert_to_yaml, refuse_own_file
from ftsheet.exchange.spreadsheets.cells import read_workbook, split_rows
from ftsheet.exchange.spreadsheets.columns import is_heading_row
from ftsheet.exchange.spreadsheets.reader import find_table, read_table
from ftsheet.messages.english import one_line
from ftsheet.messages.problems import InputError, Place, Problem, has_errors, refuse
from ftsheet.source.text import read_text, text_from_bytes, tidy_text

STANDARD_INPUT = "-"
_WORKBOOKS = (".xlsx", ".xlsm")
_OTHER_WORKBOOKS = (".xls", ".ods", ".numbers")
_IN_FOLDERS = (".txt", ".csv", ".tsv", *_WORKBOOKS)


def import_text(text: str, file: str = "pasted text") -> list[ImportedDesign]:
    """Read listings, or a spreadsheet's cells, without opening any file. Raise `InputError` if there is no ship."""
    files = DraftFiles()
    return finish_drafts(_read_drafts(tidy_text(text, file), file, files, UNNAMED), files, UniqueNames())


def convert_sources(arguments: Iterable[str], out_folder: Path, read_input: Callable[[], bytes]) -> Conversion:
    """Convert each file, folder, wildcard, share code or link. A ship with an error gives no file; the rest go on."""
    names = UniqueNames()
    parts: list[Conversion] = []
    for source in dict.fromkeys(source for argument in arguments for source in _expand_argument(argument)):
        problems: list[Problem] = []
        try:
            part = _convert_source(source, out_folder, read_input, names, problems)
        except InputError as failure:
            part = Conversion({}, list(failure.problems))
        parts.append(part._replace(problems=problems + part.problems))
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
    source: str, out_folder: Path, read_input: Callable[[], bytes], names: UniqueNames, warnings: list[Problem]
) -> Conversion:
    """Convert one file, share code or link, or standard input. Any doubt about its encoding is added to `warnings`."""
    if not os.path.exists(source) and has_share_codes(source):
        return convert_to_yaml(source, "share code", names, UNNAMED)
    _check_is_importable(source)
    path = Path(source)
    files = DraftFiles(path.parent, out_folder)
    default_name = one_line(path.stem.replace("_", " ")) or UNNAMED
    if path.suffix.lower() in _WORKBOOKS and os.path.exists(source):
        return _convert_drafts(_read_workbook_drafts(path, files, default_name), files, names)
    if source == STANDARD_INPUT:
        file, default_name = "standard input", UNNAMED
        text = text_from_bytes(read_input(), file, warnings)
    else:
        file, text = str(path), read_text(path, warnings)
    if path.suffix.lower() == JSON or looks_like_builder_text(text):
        return convert_to_yaml(text, file, names, name_after_file(path))
    return _convert_drafts(_read_drafts(text, file, files, default_name), files, names)


def _check_is_importable(source: str) -> None:
    """Refuse a source whose name alone shows that nothing can be imported from it."""
    ending = Path(source).suffix.lower()
    if "://" in source:
        raise refuse("bad-code", "this link has no `?ship=`; copy the whole share link, and put it in quotes")
    if os.path.isdir(source):
        message = "this folder has no .json, .txt, .csv or .xlsx files; name one that has"
        raise refuse("not-found", message, Place(source))
    if os.path.exists(source) and ending in ENDINGS:
        raise refuse_own_file(source)
    if os.path.exists(source) and ending in _OTHER_WORKBOOKS:
        raise refuse("wrong-kind", f"a {ending} file cannot be read; save it as .xlsx or CSV", Place(source))


def _convert_drafts(drafts: list[Draft], files: DraftFiles, names: UniqueNames) -> Conversion:
    imported = finish_drafts(drafts, files, names)
    sound = [each for each in imported if not has_errors(each.problems)]
    texts = {Path(each.file_name): each.text for each in sound}
    problems = list(dict.fromkeys(problem for each in imported for problem in each.problems))
    fleet_count = sum(each.is_fleet for each in sound)
    return Conversion(texts, problems, len(sound) - fleet_count, fleet_count)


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
