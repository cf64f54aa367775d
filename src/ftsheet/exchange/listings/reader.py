"""Reads a text of listings into drafts."""

from ftsheet.exchange.drafts.draft import Draft
from ftsheet.exchange.drafts.editions import find_edition, report_guessed_edition, start_draft
from ftsheet.exchange.drafts.files import DraftFiles
from ftsheet.exchange.listings.fleets import take_fleets
from ftsheet.exchange.listings.lines import ListingLine, clean_lines, scan_lines
from ftsheet.exchange.listings.other_games import take_other_games
from ftsheet.exchange.listings.ship_reader import ShipReader
from ftsheet.exchange.listings.splitting import has_figures, split_ships
from ftsheet.exchange.listings.titles import read_class_title
from ftsheet.exchange.system_text import split_items
from ftsheet.messages.problems import Place, refuse
from ftsheet.rules.catalogue import EDITIONS, edition

_KINDS_BY_FACT = {"slots": "small-craft", "structure": "base", "population": "settlement"}
_MOST_LINES = 20_000


def read_listings(text: str, file: str, files: DraftFiles, default_name: str) -> list[Draft]:
    """Return a draft for each ship and fleet in a text. Raise `InputError` if it has none."""
    cleaned = clean_lines(text)
    if len(cleaned) > _MOST_LINES:
        raise refuse("too-large", f"this has over {_MOST_LINES:,} lines; split it into several files", Place(file))
    fleets, cleaned = take_fleets(cleaned, file)
    drafts, cleaned = take_other_games(cleaned, file, default_name)
    lines = scan_lines(cleaned, *map(edition, EDITIONS))
    for block in split_ships(lines):
        if _is_design(block):
            own_lines = [line for line in cleaned if block[0].number <= line.number <= block[-1].last_number]
            drafts.append(_read_ship(block, own_lines, file, files, default_name))
        elif drafts or fleets:
            for line in filter(lambda line: line.text, block):
                (drafts or fleets)[-1].keep_unread(line.text, Place(file, line.number))
    if not drafts and not fleets:
        fix = "a listing needs a line such as `Mass: 80`, and a spreadsheet the headings `class`, `mass` and `hull`"
        raise refuse("no-ship", f"no ship was found here; {fix}", Place(file))
    return [*sorted(drafts, key=lambda draft: draft.place), *fleets]


def _is_design(block: list[ListingLine]) -> bool:
    """Say whether some lines give a design's size, or else both its thrust and its hull."""
    names = {fact.name for line in block for fact in line.scanned.facts}
    has_size = not names.isdisjoint({"mass", "tonnes", "total", "cpv", *_KINDS_BY_FACT})
    return has_size or ("thrust" in names and not names.isdisjoint({"hull", "grade"}))


def _read_ship(
    block: list[ListingLine], own_lines: list[ListingLine], file: str, files: DraftFiles, default_name: str
) -> Draft:
    """Read one ship. `block` is a first reading of `own_lines`, which tells what rules to read them by."""
    said = {fact.name: fact.value for line in block for fact in line.scanned.facts}
    kind = next((kind for name, kind in _KINDS_BY_FACT.items() if name in said), "ship")
    if "cpv" in said and not said.keys() & {"mass", "hull", "slots", "thrust"}:
        kind = "small-craft"
    options, includes = (split_items(str(said.get(name, ""))) for name in ("options", "include"))
    place = Place(file, next((line.number for line in block if has_figures(line) or read_class_title(line)), 1))
    named_edition = find_edition(str(said.get("rules", "")))
    readings = []
    for rules in [named_edition] if named_edition else EDITIONS:
        draft = start_draft(place, kind, rules, options, includes, files)
        lines = scan_lines(own_lines, draft.catalogue)
        readings.append((sum(len(line.scanned.unread) for line in lines), draft, lines))
        if all(read_class_title(line) for line in lines if line.scanned.unread):
            break
    _, draft, lines = min(readings, key=lambda reading: reading[0])
    if not named_edition:
        report_guessed_edition(draft)
    ShipReader(draft, file, is_ours="cpv" in said).read(lines)
    if "class" not in draft.keys:
        draft.keys["class"] = draft.keys.pop("name", None) or default_name
        if draft.keys["class"] == default_name:
            draft.report_assumed(f"it has no name, so its class is called {default_name}")
    return draft
