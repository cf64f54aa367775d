"""The cells of CSV text and of Excel workbooks, as text."""

import csv
import datetime
import io
import re
import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ftsheet.messages.problems import Place, refuse
from ftsheet.source.text import tidy_text

if TYPE_CHECKING:
    from openpyxl.worksheet.worksheet import Worksheet

DELIMITERS = ",;\t|"
_FORMULA_START = re.compile(r"'*\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")
_MOST_ROWS = 5000
_MOST_COLUMNS = 200


class Row(NamedTuple):
    """One row of a sheet."""

    place: Place
    cells: list[str]


class _WorkbookCell(NamedTuple):
    value: object
    number_format: str
    is_formula: bool


def guard_text(text: str) -> str:
    """Return a cell's text with an apostrophe in front, if a spreadsheet would otherwise take it for a formula."""
    return f"'{text}" if _FORMULA_START.match(text) else text


def split_rows(text: str, file: str, delimiter: str) -> Iterator[Row]:
    """Yield the rows of CSV text, each placed at the line where it starts."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=False)
    line = 1
    try:
        for cells in reader:
            yield Row(Place(file, line), [_unguard_text(cell.strip()) for cell in cells])
            line = reader.line_num + 1
    except csv.Error as failure:
        raise refuse("bad-csv", f"this row cannot be read ({failure}); check its quotes", Place(file, line)) from None


def read_workbook(path: Path) -> list[list[Row]]:
    """Return the rows of each visible sheet. A formula gives the value that was saved with it."""
    import openpyxl

    try:
        with warnings.catch_warnings(action="ignore"):
            content = path.read_bytes()
            values = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            formulas = openpyxl.load_workbook(io.BytesIO(content), read_only=True)
            visible = [sheet for sheet in values.worksheets if sheet.sheet_state == "visible"]
            sheets = {sheet.title: list(_read_cells(sheet, formulas[sheet.title])) for sheet in visible}
    except OSError as failure:
        message = f"cannot read this file ({failure.strerror}); check its path"
        raise refuse("unreadable", message, Place(str(path))) from None
    except Exception:
        # The library raises whatever its zip and XML readers do.
        message = "this is not a workbook that can be read; save it again as .xlsx with no password, or as CSV"
        raise refuse("bad-workbook", message, Place(str(path))) from None
    return [_read_sheet(rows, f"{path}[{title}]" if len(sheets) > 1 else str(path)) for title, rows in sheets.items()]


def _read_cells(values: "Worksheet", formulas: "Worksheet") -> Iterator[list[_WorkbookCell]]:
    """Yield the rows of one sheet, from a copy that was opened for its values and one opened for its formulas."""
    both = (sheet.iter_rows(max_row=_MOST_ROWS + 1, max_col=_MOST_COLUMNS) for sheet in (values, formulas))
    for saved_row, typed_row in zip(*both, strict=True):
        yield [
            _WorkbookCell(saved.value, saved.number_format or "", typed.data_type == "f")
            for saved, typed in zip(saved_row, typed_row, strict=True)
        ]


def _read_sheet(rows: Sequence[Sequence[_WorkbookCell]], file: str) -> list[Row]:
    if any(cell.value is not None for cells in rows[_MOST_ROWS:] for cell in cells):
        raise refuse("too-large", f"this sheet has over {_MOST_ROWS:,} rows; split it", Place(file))
    results = {
        Place(file, line, column): cell.value
        for line, cells in enumerate(rows, 1)
        for column, cell in enumerate(cells, 1)
        if cell.is_formula
    }
    # One formula may well give an empty result. If all do, the program that saved them worked out none.
    if results and all(value is None for value in results.values()):
        message = "this formula was saved without its value; open the workbook in a spreadsheet, and save it"
        raise refuse("bad-workbook", message, min(results))
    return [Row(Place(file, line), [_format_cell(cell, file) for cell in cells]) for line, cells in enumerate(rows, 1)]


def _format_cell(cell: _WorkbookCell, file: str) -> str:
    value = cell.value
    if isinstance(value, datetime.datetime):
        return value.date().isoformat()
    if isinstance(value, (int, float)) and not isinstance(value, bool):
        return f"{value * 100:.10g}%" if "%" in cell.number_format else f"{value:.15g}"
    return "" if value is None else _unguard_text(tidy_text(str(value).replace("_x000D_", ""), file).strip())


def _unguard_text(text: str) -> str:
    if wrapped := re.fullmatch(r'="([^"]*)"', text):
        return wrapped[1]
    return text[1:] if text.startswith("'") and _FORMULA_START.match(text) else text
