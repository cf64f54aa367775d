"""Reads the listings that `check --text` gives for the ships of a game that plugs in.

Each has a title, a line of headline figures, its items, a line such as `Rules: NAME`, and perhaps a credit.
"""

from collections.abc import Sequence

from ftsheet.exchange.drafts.draft import Draft
from ftsheet.exchange.listings.lines import ListingLine
from ftsheet.exchange.listings.scanning import Scanned
from ftsheet.exchange.listings.titles import read_class_title
from ftsheet.exchange.plugin_hooks import exchange_hooks
from ftsheet.kinds import PLUGINS, Plugin
from ftsheet.messages.problems import Place, error
from ftsheet.rules.catalogue import edition

_CREDIT = "Design: "


def take_other_games(
    lines: Sequence[ListingLine], file: str, default_name: str
) -> tuple[list[Draft], list[ListingLine]]:
    """Return a draft for each such listing, and the lines that are in none."""
    drafts: list[Draft] = []
    rest = list(lines)
    for plugin in PLUGINS:
        is_headline = exchange_hooks(plugin).is_headline
        # From the last back, so that taking one listing out leaves the others where they are.
        for headline in reversed([index for index, line in enumerate(rest) if is_headline(line.text)]):
            drafts.insert(0, _take_listing(rest, headline, plugin, file, default_name))
    return drafts, rest


def _take_listing(lines: list[ListingLine], headline: int, plugin: Plugin, file: str, default_name: str) -> Draft:
    """Remove from `lines` the listing whose headline has this index, and return its draft."""
    start, title = _find_title(lines, headline)
    draft = Draft(Place(file, lines[start].number), edition(), {"kind": plugin.kind, "class": default_name, **title})
    below = range(headline + 1, len(lines))
    rules_line = next((index for index in below if lines[index].text.lower() == f"rules: {plugin.name}"), None)
    if rules_line is None:
        message = "this is only a summary of a ship for another game; import all that `check --text` now gives for it"
        draft.problems.append(error("wrong-kind", message, draft.place))
        end = next((index for index in below if not lines[index].has_bullet), len(lines))
    else:
        if not title:
            draft.report_assumed(f"it has no name, so its class is called {default_name}")
        _read_items(lines[headline + 1 : rules_line], plugin, draft)
        end = rules_line + 1
    if end < len(lines) and lines[end].text.startswith(_CREDIT):
        draft.keys["credit"] = lines[end].text.removeprefix(_CREDIT)
        end += 1
    del lines[start:end]
    return draft


def _read_items(lines: Sequence[ListingLine], plugin: Plugin, draft: Draft) -> None:
    for item in _join_wrapped_items(lines):
        place = Place(draft.place.file, item.number)
        if exchange_hooks(plugin).read_item(item.text, draft.keys):
            draft.places = dict.fromkeys(draft.keys, place) | draft.places
        else:
            draft.keep_unread(item.text, place)


def _find_title(lines: Sequence[ListingLine], headline: int) -> tuple[int, dict[str, str]]:
    """Return the index at which the title starts, and the keys that it gives. It may be wrapped over two lines."""
    for start in (headline - 1, headline - 2):
        text = " ".join(line.text for line in lines[start:headline]).strip()
        if start >= 0 and (title := read_class_title(ListingLine(0, text, scanned=Scanned(unread=(text,))))):
            return start, title
    return headline, {}


def _join_wrapped_items(lines: Sequence[ListingLine]) -> list[ListingLine]:
    """Return a line for each item. A line with no bullet is the end of the one before."""
    items: list[ListingLine] = []
    for line in lines:
        if items and line.text and not line.has_bullet:
            items[-1] = items[-1]._replace(text=f"{items[-1].text} {line.text}")
        elif line.text:
            items.append(line)
    return items
