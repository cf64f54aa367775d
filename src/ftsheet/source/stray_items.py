"""Says where a YAML list item belongs, when it is out of line with its list or cut off from it by a later key."""

import re

from ftsheet.messages.english import counted, quote

_ITEM = re.compile(r"( *)- ")
_KEY = re.compile(r"( *)([\w -]+):(?: |$)")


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
