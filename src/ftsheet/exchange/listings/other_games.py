"""Reads the listings that `check --text` gives for the ships of a game that plugs in.

Each has a title, a line of headline figures, its items, a line such as `Rules: NAME`, and perhaps a credit.
"""

from collections.abc import Sequence

from ftsheet.exchange.drafts import Draft
from ftsheet.exchange.listings.lines import Line
from ftsheet.exchange.listings.scanning import Scanned
from ftsheet.exchange.listings.splitting import read_class_title
from ftsheet.exchange.plugin_hooks import exchange_hooks
from ftsheet.kinds import PLUGINS, Plugin
from ftsheet.messages.problems import Place
from ftsheet.rules.catalogue import edition

_PLUGINS_BY_LINE = {f"rules: {plugin.name}": plugin for plugin in PLUGINS}
_CREDIT = "Design: "


def take_other_games(lines: Sequence[Line], file: str, default_name: str) -> tuple[list[Draft], list[Line]]:
    """Return a draft for each such listing, and the lines that are in none."""
    drafts: list[Draft] = []
    rest: list[Line] = []
    is_just_after_listing = False
    for line in lines:
        plugin = _PLUGINS_BY_LINE.get(line.text.lower())
        if plugin and (draft := _take_listing(rest, plugin, file, default_name)):
            drafts.append(draft)
            is_just_after_listing = True
            continue
        if is_just_after_listing and line.text.startswith(_CREDIT):
            drafts[-1].keys["credit"] = line.text.removeprefix(_CREDIT)
        else:
            rest.append(line)
        is_just_after_listing = False
    return drafts, rest


def _take_listing(lines: list[Line], plugin: Plugin, file: str, default_name: str) -> Draft | None:
    """Remove the listing with which `lines` end, and return its draft. Return None if they end with none."""
    hooks = exchange_hooks(plugin)
    headline = next((index for index in reversed(range(len(lines))) if hooks.is_headline(lines[index].text)), None)
    if headline is None:
        return None
    start, title = _find_title(lines, headline)
    draft = Draft(Place(file, lines[start].number), edition(), {"kind": plugin.kind, "class": default_name, **title})
    if not title:
        draft.report_assumed(f"it has no name, so its class is called {default_name}")
    for item in _join_wrapped_items(lines[headline + 1 :]):
        place = Place(file, item.number)
        if hooks.read_item(item.text, draft.keys):
            draft.places = dict.fromkeys(draft.keys, place) | draft.places
        else:
            draft.keep_unread(item.text, place)
    del lines[start:]
    return draft


def _find_title(lines: Sequence[Line], headline: int) -> tuple[int, dict[str, str]]:
    """Return the index at which the title starts, and the keys that it gives. It may be wrapped over two lines."""
    for start in (headline - 1, headline - 2):
        text = " ".join(line.text for line in lines[start:headline]).strip()
        if start >= 0 and (title := read_class_title(Line(0, text, scanned=Scanned(unread=(text,))))):
            return start, title
    return headline, {}


def _join_wrapped_items(lines: Sequence[Line]) -> list[Line]:
    """Return a line for each item. A line with no bullet is the end of the one before."""
    items: list[Line] = []
    for line in lines:
        if items and line.text and not line.has_bullet:
            items[-1] = items[-1]._replace(text=f"{items[-1].text} {line.text}")
        elif line.text:
            items.append(line)
    return items
