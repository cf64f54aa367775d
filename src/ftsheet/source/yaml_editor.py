"""Changes the data of a YAML document by editing only the text that differs, so its comments and order are kept."""

import json
import re
from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher
from itertools import accumulate, pairwise

import yaml

from ftsheet.source.nodes import DECIMAL, Node

_BLOCK_LISTS = ("systems", "add", "craft", "ships", "squadrons")
"""The keys whose lists are written with a line for each item."""
_PLAIN_TEXT = re.compile(r"[^\W_]([\w ./%'()=+-]*[\w.%')])?")
_INDENT = "  "


def rewrite_document(text: str, old: Node, new: Mapping[str, object], key_order: Sequence[str]) -> str:
    """Return the text, edited so that the document which was read from it as `old` holds `new`.

    `old` may have had its keys and values respelt by a schema. A new key is put where `key_order` has it. A comment is
    lost only with the line that it ends. The result is not checked: editing an anchor also changes its aliases.
    """
    if not text.endswith("\n"):
        text += "\n"
    documents = yaml.compose_all(text, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    written = next(each for each in documents if each.start_mark.line + 1 >= old.place.line)
    editor = _Editor(text, key_order)
    if not editor.edit_collection(written, old, new):
        editor.replace_inline(written, new)
    return editor.finish()


def format_inline(value: object) -> str:
    """Return a value as YAML on one line."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{format_inline(key)}: {format_inline(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(format_inline, value)) + "]"
    if isinstance(value, str) and _PLAIN_TEXT.fullmatch(value):
        is_read_as_text = not DECIMAL.fullmatch(value) and value.lower() not in ("true", "false", "null")
        if is_read_as_text:
            return value
    return json.dumps(value, ensure_ascii=False)


def _format_value(key: str, value: object, indent: str) -> tuple[str, str]:
    """Return what follows a key's colon on its own line, and the lines below that."""
    if key in _BLOCK_LISTS and isinstance(value, list) and value:
        return "", "".join(_format_item(item, indent + _INDENT) for item in value)
    if isinstance(value, str) and "\n" in value.strip():
        return " |-", "".join(f"{indent}{_INDENT}{line}".rstrip() + "\n" for line in value.strip().split("\n"))
    return f" {format_inline(value)}", ""


def _format_pair(key: str, value: object, indent: str) -> str:
    beside, below = _format_value(key, value, indent)
    return f"{indent}{format_inline(key)}:{beside}\n{below}"


def _format_item(item: object, indent: str) -> str:
    if isinstance(item, dict) and "ships" in item:
        pairs = "".join(_format_pair(key, value, indent + _INDENT) for key, value in item.items())
        return f"{indent}- {pairs.lstrip()}"
    return f"{indent}- {format_inline(item)}\n"


class _Editor:
    """Gathers replacements for spans of one text. `written` is always PyYAML's node, which knows where a value ends."""

    def __init__(self, text: str, key_order: Sequence[str]) -> None:
        self._text = text
        self._key_order = list(key_order)
        self._line_starts = [0, *accumulate(map(len, text.splitlines(keepends=True)))]
        self._replacements: list[tuple[int, int, str]] = []

    def finish(self) -> str:
        """Return the text with every replacement made."""
        pieces, done = [], 0
        for start, end, text in sorted(self._replacements, key=lambda each: each[:2]):
            pieces += [self._text[done:start], text]
            done = max(done, end)
        return "".join(pieces) + self._text[done:]

    def edit_collection(self, written: yaml.Node, old: Node, new: object) -> bool:
        """Edit a list or a mapping item by item. Return False, with nothing done, if it must be written afresh."""
        if not new or not written.value or isinstance(old.value, list) != isinstance(new, list):
            return False
        if isinstance(written, yaml.MappingNode) and isinstance(new, dict) and len(written.value) == len(old.value):
            pairs = dict(zip(old.value, written.value, strict=True))
            if written.flow_style:
                return self._edit_inline_mapping(pairs, old, new)
            self._edit_block_mapping(pairs, old, new)
            return True
        if isinstance(written, yaml.SequenceNode) and isinstance(new, list) and len(written.value) == len(old.value):
            if not written.flow_style:
                self._edit_block_list(written.value, old.value, new)
                return True
            if len(new) == len(old.value):
                for each in zip(written.value, old.value, new, strict=True):
                    self._edit_inline(*each)
                return True
        return False

    def replace_inline(self, written: yaml.Node, new: object) -> None:
        """Write a value on one line, in the place of another."""
        self._replacements.append((self._start(written), self._end(written), format_inline(new)))
        self._keep_inner_comments(written)

    def _edit_inline(self, written: yaml.Node, old: Node, new: object) -> None:
        if old.plain() != new and not self.edit_collection(written, old, new):
            self.replace_inline(written, new)

    def _edit_inline_mapping(
        self, pairs: Mapping[str, tuple[yaml.Node, yaml.Node]], old: Node, new: Mapping[str, object]
    ) -> bool:
        if pairs.keys() - new.keys():
            return False
        for key, (_, value) in pairs.items():
            self._edit_inline(value, old.value[key], new[key])
        end = max(self._end(value) for _, value in pairs.values())
        added = [f", {format_inline(key)}: {format_inline(value)}" for key, value in new.items() if key not in pairs]
        self._insert(end, "".join(added))
        return True

    def _edit_block_mapping(
        self, pairs: Mapping[str, tuple[yaml.Node, yaml.Node]], old: Node, new: Mapping[str, object]
    ) -> None:
        indent = " " * next(iter(pairs.values()))[0].start_mark.column
        for key, (name, value) in pairs.items():
            if key not in new:
                self._delete_lines(self._start(name), self._end(value))
            elif old.value[key].plain() != new[key] and not self.edit_collection(value, old.value[key], new[key]):
                self._replace_value(name, value, *_format_value(key, new[key], indent))
        for key in sorted(new.keys() - pairs.keys(), key=self._rank):
            earlier = [each for each in pairs if self._rank(each) < self._rank(key)]
            _, value = pairs[max(earlier, key=self._rank) if earlier else list(pairs)[-1]]
            self._insert(self._next_line(self._end(value)), _format_pair(key, new[key], indent))

    def _replace_value(self, name: yaml.Node, value: yaml.Node, beside: str, below: str) -> None:
        after_colon = self._text.index(":", self._end(name)) + 1
        end = max(after_colon, self._end(value))
        if isinstance(value, yaml.CollectionNode) and not value.flow_style:
            self._insert(after_colon, beside)
            for part in value.value:
                if isinstance(part, tuple):
                    self._delete_lines(self._start(part[0]), self._end(part[1]))
                else:
                    self._delete_lines(self._dash(part), self._end(part))
        else:
            self._replacements.append((after_colon, end, beside))
            self._keep_inner_comments(value)
        self._insert(self._next_line(end), below)

    def _edit_block_list(self, items: Sequence[yaml.Node], old: Sequence[Node], new: Sequence[object]) -> None:
        first_dash = self._dash(items[0])
        indent = " " * (first_dash - self._line_start(first_dash))
        before = [json.dumps(item.plain(), sort_keys=True) for item in old]
        matcher = SequenceMatcher(None, before, [json.dumps(item, sort_keys=True) for item in new], autojunk=False)
        for _, old_start, old_end, new_start, new_end in matcher.get_opcodes():
            paired = min(old_end - old_start, new_end - new_start)
            for step in range(paired):
                self._edit_inline(items[old_start + step], old[old_start + step], new[new_start + step])
            for item in items[old_start + paired : old_end]:
                self._delete_lines(self._dash(item), self._end(item))
            place = self._next_line(self._end(items[old_end - 1])) if old_end else self._line_start(first_dash)
            self._insert(place, "".join(_format_item(item, indent) for item in new[new_start + paired : new_end]))

    def _keep_inner_comments(self, written: yaml.Node) -> None:
        """Move the comments between the items of a bracketed collection to below it, as it is to be replaced."""
        if not isinstance(written, yaml.CollectionNode) or not written.flow_style:
            return
        parts = [node for part in written.value for node in (part if isinstance(part, tuple) else (part,))]
        spans = [(0, self._start(written)), *((self._start(part), self._end(part)) for part in parts)]
        gaps = [self._text[end:start] for (_, end), (start, _) in pairwise([*spans, (self._end(written), 0)])]
        comments = [f"{comment}\n" for gap in gaps for comment in re.findall("#.*", gap)]
        self._insert(self._next_line(self._end(written)), "".join(comments))

    def _insert(self, place: int, text: str) -> None:
        self._replacements.append((place, place, text))

    def _delete_lines(self, start: int, end: int) -> None:
        if self._text[self._line_start(start) : start].strip():
            # The first key of a list's item shares its line with the dash, which must stay.
            self._replacements.append((start, end, ""))
        else:
            self._replacements.append((self._line_start(start), self._next_line(end), ""))

    def _rank(self, key: str) -> int:
        return self._key_order.index(key) if key in self._key_order else len(self._key_order)

    def _start(self, written: yaml.Node) -> int:
        return self._line_starts[written.start_mark.line] + int(written.start_mark.column)

    def _end(self, written: yaml.Node) -> int:
        """Return where a value's own text ends. PyYAML counts the comments and blank lines after a block as its own."""
        if isinstance(written, yaml.CollectionNode) and not written.flow_style:
            last = written.value[-1]
            return self._end(last[1] if isinstance(last, tuple) else last)
        end = self._line_starts[written.end_mark.line] + int(written.end_mark.column)
        return len(self._text[:end].rstrip())

    def _dash(self, item: yaml.Node) -> int:
        return self._text.rindex("-", 0, self._start(item))

    def _line_start(self, place: int) -> int:
        return self._text.rfind("\n", 0, place) + 1

    def _next_line(self, place: int) -> int:
        return self._text.index("\n", place) + 1
