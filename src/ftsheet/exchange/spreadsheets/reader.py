"""Reads the rows of a spreadsheet into drafts, a design to a row."""

import re
from collections.abc import Sequence
from itertools import islice, zip_longest
from typing import NamedTuple

from ftsheet.design.documents import DESIGN_KINDS
from ftsheet.exchange.drafts.draft import Draft, DraftLink
from ftsheet.exchange.drafts.editions import find_edition, report_guessed_edition, start_draft
from ftsheet.exchange.drafts.files import DraftFiles
from ftsheet.exchange.spreadsheets.cells import DELIMITERS, Row, split_rows
from ftsheet.exchange.spreadsheets.columns import TOTALS, find_key, is_heading_row, list_key_types
from ftsheet.exchange.system_text import read_system, split_items
from ftsheet.kinds import find_plugin
from ftsheet.messages.english import one_line, quote, squash
from ftsheet.messages.problems import InputError, Place, error, refuse
from ftsheet.rules.catalogue import EDITIONS
from ftsheet.source.yaml_reader import read_documents

_MOST_TITLE_ROWS = 50
_BETWEEN_ITEMS = r"[;\n]"
_WITHIN_A_LINE = r"[,;]| [+&] | and "
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:[,.' ]\d{3}){1,3}")
_NUMBER = re.compile(r"\+?\d{1,12}(?:[.,]\d{1,9})?(?:[eE]\+?\d{1,2})?")
_TOTAL_ROWS = ("total", "totals", "subtotal", "grandtotal", "sum")
_BLANKS = ("", "-", "–", "—", "n/a", "na", "null")
_TRUTHS = dict.fromkeys(("true", "yes", "y", "1", "x", "✓", "✔", "wahr", "vrai"), True)
_TRUTHS |= dict.fromkeys(("false", "no", "n", "0", "-", "–", "—", "falsch", "faux"), False)


class _Cell(NamedTuple):
    heading: str
    key: str | None
    text: str
    place: Place


def find_table(text: str, file: str) -> list[Row] | None:
    """Return the rows of text that is CSV with the headings of designs, split by whichever sign gives most of them."""
    scores = {}
    for delimiter in DELIMITERS:
        rows = islice(split_rows(text, file, delimiter), _MOST_TITLE_ROWS)
        if heading := next((row for row in rows if is_heading_row(row.cells)), None):
            scores[delimiter] = sum(1 for cell in heading.cells if find_key(cell))
    return list(split_rows(text, file, max(scores, key=lambda each: scores[each]))) if scores else None


def read_table(rows: Sequence[Row], files: DraftFiles) -> list[Draft]:
    """Return a draft for each row below the headings. A title, a note or a total is kept as a comment."""
    drafts: list[Draft] = []
    strays: list[Row] = []
    headings: list[str] = []
    for row in rows:
        filled = [cell for cell in row.cells if cell]
        if is_heading_row(row.cells):
            headings = row.cells
        elif not filled or filled[0].startswith("sep=") or not any(map(squash, filled)):
            continue
        elif not headings or len(filled) == 1 or squash(filled[0]) in _TOTAL_ROWS:
            strays.append(row)
        else:
            drafts.append(_read_row(row, headings, files))
    if not drafts:
        raise refuse("no-ship", "there are headings here but no ship; give each ship a row below them", rows[0].place)
    for row in strays:
        drafts[0].keep_unread(", ".join(filter(None, row.cells)), row.place, "is not a ship's row")
    return drafts


def _read_row(row: Row, headings: list[str], files: DraftFiles) -> Draft:
    cells = [
        _Cell(heading, find_key(heading), text, row.place._replace(column=column))
        for column, (heading, text) in enumerate(zip_longest(headings, row.cells, fillvalue=""), 1)
        if text
    ]
    if not any(find_key(heading) == "class" for heading in headings):
        cells = [cell._replace(key="class") if cell.key == "name" else cell for cell in cells]
    texts = {cell.key: cell.text for cell in cells if cell.text.lower() not in _BLANKS}
    typed_kind = texts.get("kind", "ship")
    kind = next((kind for kind in DESIGN_KINDS if squash(kind) == squash(typed_kind)), "ship")
    options, includes = (split_items(texts.get(key, ""), r"[,;\n]") for key in ("options", "include"))
    rules = find_edition(texts.get("rules", ""))
    drafts = []
    for edition in [rules] if rules else EDITIONS:
        draft = start_draft(row.place, kind, edition, options, includes, files)
        for cell in cells:
            try:
                _read_cell(cell._replace(key=find_key(cell.heading, kind)) if find_plugin(kind) else cell, draft, files)
            except InputError as failure:
                draft.problems += [problem._replace(place=cell.place) for problem in failure.problems]
        drafts.append(draft)
        if not draft.comments:
            break
    draft = min(drafts, key=lambda each: len(each.comments))
    if not rules:
        report_guessed_edition(draft)
    if any(row.cells[len(headings) :]):
        message = (
            "this row has more cells than there are headings; put quotes round any cell that has the separator in it"
        )
        draft.problems.append(error("bad-csv", message, row.place))
    return draft


def _read_cell(cell: _Cell, draft: Draft, files: DraftFiles) -> None:
    key, text, place = cell.key, cell.text, cell.place
    types = list_key_types(draft.kind).get(key or "")
    is_listed = key in ("systems", "modifications", "craft") and not find_plugin(draft.kind)
    if types and "boolean" in types and text.lower() in _TRUTHS:
        draft.set_key(str(key), _TRUTHS[text.lower()], place)
    elif (text.lower() in _BLANKS and key not in ("class", "name")) or key in ("options", "include"):
        return
    elif key in TOTALS and isinstance(figure := _read_value(text, ["number"], place), (int, float)):
        draft.set_stated(key, figure, place)
    elif key is None or types is None:
        _read_other_column(cell, draft)
    elif is_listed or (key == "group" and text.startswith("{")):
        for item in split_items(text, _BETWEEN_ITEMS):
            _read_item(item, key == "craft", draft, place)
    elif key in draft.places:
        draft.keep_unread(f"{cell.heading}: {text}", place, f"is in a second column for `{key}`")
    elif key == "based_on":
        draft.set_key(key, files.find_file(text) or text, place)
    elif not (key == "kind" and squash(text) == squash(draft.kind)) and not (key == "rules" and find_edition(text)):
        draft.set_key(key, _read_value(text, types, place), place)


def _read_other_column(cell: _Cell, draft: Draft) -> None:
    """Read a count in a column that is headed by a system, such as `PDS`. Keep any other as a comment."""
    number = _read_value(cell.text, ["integer"], cell.place) if _NUMBER.fullmatch(cell.text) else None
    if number == 0 and read_system(cell.heading, draft.catalogue):
        return
    texts = (f"{number}x {cell.heading}", f"{cell.heading} {number}") if isinstance(number, int) else ()
    if read := next(filter(None, (read_system(text, draft.catalogue) for text in texts)), None):
        draft.add_system(read, cell.place)
    else:
        draft.keep_unread(
            f"{cell.heading}: {cell.text}".lstrip(": "), cell.place, "is in no column that this design has"
        )


def _read_item(text: str, is_craft: bool, draft: Draft, place: Place) -> None:
    if text.startswith("{") and isinstance(entry := _read_yaml(text, place), dict):
        count = entry.get("count", 1)
        if "design" in entry and isinstance(count, int) and 0 < count < 1000:
            draft.links.append(DraftLink(str(entry["design"]), count, place))
            return
    text = one_line(text).removeprefix("- ")
    parts = split_items(text, _WITHIN_A_LINE)
    is_list = len(parts) > 1 and all(read_system(part, draft.catalogue) for part in parts)
    read = None if is_list else read_system(text, draft.catalogue)
    if is_craft:
        read = read_system(f"{text} fighters", draft.catalogue) or read
    if read:
        draft.add_system(read, place)
    elif len(parts) > 1:
        for part in parts:
            _read_item(part, is_craft, draft, place)
    elif squash(text) != "none":
        draft.keep_unread(text, place)


def _read_value(text: str, types: list[str], place: Place) -> object:
    """Return a cell's text as the number, list or mapping that its key takes. Validation judges whatever is left."""
    if not types:
        return text
    if text.startswith(("{", "[")) and types != ["array"]:
        return _read_yaml(text, place)
    if types == ["array"]:
        items = split_items(text, _BETWEEN_ITEMS)
        return [_read_yaml(item, place) if item.startswith("{") else item for item in items]
    if "array" in types and re.fullmatch(r"\d{1,5}(?:(?:\s*[;/\n]\s*|, )\d{1,5})+", text):
        return [int(layer) for layer in re.findall(r"\d+", text)]
    if _THOUSANDS.fullmatch(text):
        if text.endswith((".000", ",000")) and len(text) > len("9,000") and "string" in types:
            raise refuse("bad-value", f"{quote(text)} could be thousands or a decimal; write it as a plain number")
        return int(re.sub(r"\D", "", text))
    if _NUMBER.fullmatch(text):
        number = float(text.replace(",", "."))
        return int(number) if number.is_integer() else number
    return text


def _read_yaml(text: str, place: Place) -> object:
    nodes = read_documents(text, place.file, [])
    return nodes[0].plain() if nodes else text
