"""The cells of CSV text and of Excel workbooks, as text."""

import csv
import datetime
import io
import re
import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from ftsheet.messages.problems import Place, refuse
from ftsheet.source.text import tidy_text

DELIMITERS = ",;\t|"
_FORMULA_START = re.compile(r"'*\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")
_MOST_ROWS = 5000
_MOST_COLUMNS = 200


class Row(NamedTuple):
    """One row of a sheet."""

    place: Place
    cells: list[str]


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
            values = openpyxl.load_workbook(io.BytesIO(path.read_bytes()), read_only=True, data_only=True)
            formulas = openpyxl.load_workbook(io.BytesIO(path.read_bytes()), read_only=True)
            sheets = {
                sheet.title: [
                    [
                        (cell.value, cell.number_format, typed.data_type == "f")
                        for cell, typed in zip(*pair, strict=True)
                    ]
                    for pair in zip(
                        sheet.iter_rows(max_row=_MOST_ROWS + 1, max_col=_MOST_COLUMNS),
                        formulas[sheet.title].iter_rows(max_row=_MOST_ROWS + 1, max_col=_MOST_COLUMNS),
                        strict=True,
                    )
                ]
                for sheet in values.worksheets
                if sheet.sheet_state == "visible"
            }
    except OSError as failure:
        raise refuse(
            "unreadable", f"cannot read this file ({failure.strerror}); check its path", Place(str(path))
        ) from None
    except Exception:
        # The library raises whatever its zip and XML readers do.
        message = "this is not a workbook that can be read; save it again as .xlsx with no password, or as CSV"
        raise refuse("bad-workbook", message, Place(str(path))) from None
    return [_read_sheet(rows, f"{path}[{title}]" if len(sheets) > 1 else str(path)) for title, rows in sheets.items()]


def _read_sheet(rows: Sequence[Sequence[tuple[object, str | None, bool]]], file: str) -> list[Row]:
    if any(value is not None for row in rows[_MOST_ROWS:] for value, _, _ in row):
        raise refuse("too-large", f"this sheet has over {_MOST_ROWS:,} rows; split it", Place(file))
    sheet = []
    for number, cells in enumerate(rows, 1):
        for column, (value, _, is_formula) in enumerate(cells, 1):
            if (
                is_formula
                and value is None
                and not any(each[2] and each[0] is not None for row in rows for each in row)
            ):
                message = "this formula was saved without its value; open the workbook in a spreadsheet, and save it"
                raise refuse("bad-workbook", message, Place(file, number, column))
        sheet.append(Row(Place(file, number), [_format_cell(value, style, file) for value, style, _ in cells]))
    return sheet


def _format_cell(value: object, number_format: str | None, file: str) -> str:
    if isinstance(value, datetime.datetime):
        return value.date().isoformat()
    if isinstance(value, (int, float)) and not isinstance(value, bool):
        return f"{value * 100:.10g}%" if "%" in (number_format or "") else f"{value:.15g}"
    return "" if value is None else _unguard_text(tidy_text(str(value).replace("_x000D_", ""), file).strip())


def _unguard_text(text: str) -> str:
    if wrapped := re.fullmatch(r'="([^"]*)"', text):
        return wrapped[1]
    return text[1:] if text.startswith("'") and _FORMULA_START.match(text) else text
