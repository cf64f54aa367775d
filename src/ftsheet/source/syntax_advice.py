"""Gives the likely cause of a fault in a file's YAML, and its fix, in a player's words."""

import re

import yaml

from ftsheet.messages.english import counted, quote
from ftsheet.messages.problems import InputError, Place, refuse
from ftsheet.source.nodes import MAX_DEPTH

TOO_DEEP = f"nested more than {MAX_DEPTH} deep; look for unclosed brackets"
_ITEM = re.compile(r"( *)- ")
_KEY = re.compile(r"( *)([\w -]+):(?: |$)")


def explain_syntax_error(failure: yaml.MarkedYAMLError, lines: list[str], file: str) -> InputError:
    """Return an error that gives the likely cause, in place of the parser's own terms."""
    parser_message = f"{failure.context or ''} {failure.problem or ''}"
    # The parser notices something unfinished only further on, so it is reported where it starts.
    is_unfinished = any(words in parser_message for words in ("flow", "quoted scalar", "simple key"))
    mark = (failure.context_mark if is_unfinished else None) or failure.problem_mark
    row = min(mark.line, len(lines) - 1) if mark else 0
    place = Place(file, row + 1, mark.column + 1 if mark else 1)
    if re.match(r" *\t", lines[row]):
        return refuse("syntax", "YAML does not allow tabs for indenting; use spaces", place)
    if re.match(r" *-\t", lines[row]):
        return refuse("syntax", "YAML does not allow a tab after a list's dash; use a space", place)
    if mark and lines[row][mark.column : mark.column + 1] == "\t":
        return refuse("syntax", "YAML does not allow a tab here; use a space", place)
    if "block" in parser_message and (advice := advise_on_stray_item(lines, row)):
        return refuse("syntax", advice, place)
    if (title_row := _find_title_row(lines)) is not None:
        message = f"{quote(lines[title_row].strip())} is not `key: value`; to keep a title, put `#` before it"
        return refuse("syntax", message, Place(file, title_row + 1))
    unexplained = f"this is not valid YAML ({failure.problem}); check the indenting and colons here and just above"
    return refuse("syntax", _guess_cause(parser_message, lines[row]) or unexplained, place)


def _find_title_row(lines: list[str]) -> int | None:
    """Return the index of the first line with content, if that is plain text and neither a key nor a list."""
    row = next((row for row, line in enumerate(lines) if line.strip() and not line.startswith(("#", "---", "%"))), 0)
    is_data = re.search(r":(\s|$)", lines[row]) or lines[row].lstrip().startswith(("-", "[", "{"))
    return None if is_data else row


def _guess_cause(parser_message: str, line: str) -> str | None:
    """Return the cause and fix that the parser's message about a line points to, if it is a familiar one."""
    # The parser's C version misspells "hexadecimal".
    if any(word in parser_message for word in ("escape", "hexdecimal", "hexadecimal")):
        return "a backslash in \"double quotes\" starts an escape; use 'single quotes' or `/`"
    if "depth" in parser_message:
        return TOO_DEEP
    if "quoted scalar" in parser_message:
        return "this quote is never closed; add the closing one"
    if "flow" in parser_message:
        return "a bracket is not closed, or a comma is missing inside it; mend the list"
    if "simple key" in parser_message:
        return "this line is not `key: value`; add the colon and a space after it, or `- ` for a list item"
    if "mapping values" in parser_message and len(re.findall(r":(?: |$)", line)) > 1:
        return "YAML reads `: ` as the end of a key; put text that has a colon in quotes"
    if any(words in parser_message for words in ("cannot start any token", "alias", "anchor")):
        return "YAML gives this character a meaning of its own; put the text in quotes"
    return None


def advise_on_stray_item(lines: list[str], row: int, *, only_if_in_line: bool = False) -> str | None:
    """Return the cause and fix for a misplaced item at an index of `lines`, or None if that line is no list item.

    With `only_if_in_line`, return None too unless it is indented just as the nearest item above it is.
    """
    item = _ITEM.match(lines[row])
    if item is None:
        return None
    key = None
    for above in reversed(range(row)):
        if last_item := _ITEM.match(lines[above]):
            indent = len(last_item[1])
            if only_if_in_line and indent != len(item[1]):
                return None
            if key and len(key[1]) <= indent:
                fix = f"move it up, to just below line {above + 1}, in line with that item"
                return f"this list item stands below {quote(key[2])}, which has ended its list; {fix}"
            fix = f"put {counted(indent, 'space')} before its dash, as on line {above + 1}"
            return f"this list item is not in line with the rest of its list; {fix}"
        key = _KEY.match(lines[above]) or key
    if only_if_in_line:
        return None
    return "this list item is in no list; put it below a key that has nothing after its colon, such as `systems:`"
