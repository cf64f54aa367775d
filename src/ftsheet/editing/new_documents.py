"""The text that a new design or fleet starts with: a bare one, or the player's own copy of a stock one."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from ftsheet.design.documents import Reference, documents_in
from ftsheet.design.stock import stock_file, stock_files
from ftsheet.editing.form_values import write_keys
from ftsheet.editing.links import LINK_KEYS
from ftsheet.exchange.conversion import ImportedDesign
from ftsheet.source.text import read_bundled_text
from ftsheet.source.validation import normalise_document
from ftsheet.source.yaml_editor import format_inline

BARE_DOCUMENTS = {
    "ship": "class: Untitled\nmass: 60\nhull: average\nthrust: 4\nsystems: []\n",
    "fleet": "kind: fleet\nname: Untitled fleet\nlimit: 1500\nships: []\n",
    "small-craft": "kind: small-craft\nclass: Untitled\nslots: 2\nsystems: []\n",
    "base": "kind: base\nclass: Untitled\nmass: 60\nsystems: []\n",
    "settlement": "kind: settlement\nclass: Untitled\npopulation: 10000\n",
}

_ONLY_OF_THE_ORIGINAL = ("stated", "picture", "emblem", "cover", "chapters")
"""Published totals, which a change would contradict, and files that lie beside the original."""
_CARRIED_FILE = re.compile(r"design: ([^\s,}]+\.yaml)")
_SCHEMA_COMMENT = re.compile(r"\A# yaml-language-server:.*\n")


def copy_stock(stock_id: str) -> str:
    """Return the text of a stock file as the player's variant of it, which can be saved in any folder."""
    path = stock_file(stock_id)
    text = remove_schema_comment(read_bundled_text(path))
    document = documents_in(Reference(path), text)[0]
    keys = normalise_document(document.node, document.schema, []).plain()
    keys = {key: _link_to_stock(key, value, path.parent) for key, value in keys.items()}
    for key in _ONLY_OF_THE_ORIGINAL:
        keys.pop(key, None)
    if keys.get("credit") and not keys["credit"].startswith("after "):
        keys["credit"] = f"after {keys['credit']}"
    return write_keys(text, document, keys)


def remove_schema_comment(text: str) -> str:
    """Return a stock file's text without the line that names its schema, since that path is wrong anywhere else."""
    return _SCHEMA_COMMENT.sub("", text)


def join_with_carried(design: ImportedDesign, imported: Sequence[ImportedDesign]) -> str:
    """Return an imported design's text, followed by those of the craft that it names, so that it stands alone."""
    by_file = {each.file_name: each for each in imported}
    joined = [design]

    def link_within(match: re.Match[str]) -> str:
        carried = by_file.get(match[1])
        if carried is None:
            return match[0]
        if carried not in joined:
            joined.append(carried)
        return f"design: {format_inline(f'#{carried.class_name}')}"

    # The list grows as it is read, so the craft of carried ships are joined too.
    return "---\n".join([_CARRIED_FILE.sub(link_within, each.text) for each in joined])


def _link_to_stock(key: str, value: object, folder: Path) -> object:
    """Return the value with each path to a stock file replaced by that file's id."""
    if isinstance(value, dict):
        return {name: _link_to_stock(name, item, folder) for name, item in value.items()}
    if isinstance(value, list):
        return [_link_to_stock(key, item, folder) for item in value]
    if key not in LINK_KEYS or not isinstance(value, str):
        return value
    ids = {os.path.abspath(path): stock_id for stock_id, path in stock_files().items()}
    return re.sub(r"\S+\.yaml", lambda name: ids.get(os.path.abspath(folder / name[0]), name[0]), value)
