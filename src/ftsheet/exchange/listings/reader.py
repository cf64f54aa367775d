"""Reads a text of listings into drafts."""

import re
from collections.abc import Sequence

from ftsheet.design.model import USUAL_HULL_ROWS
from ftsheet.exchange.draft_files import DraftFiles
from ftsheet.exchange.draft_rules import find_edition, report_guessed_edition, start_draft
from ftsheet.exchange.drafts import Draft, Link
from ftsheet.exchange.listings.fleets import take_fleets
from ftsheet.exchange.listings.lines import Line, clean_lines, scan_lines
from ftsheet.exchange.listings.other_games import take_other_games
from ftsheet.exchange.listings.phrases import Fact, Figure
from ftsheet.exchange.listings.scanning import Scanned
from ftsheet.exchange.listings.splitting import has_figures, read_class_title, read_plain_title, split_ships
from ftsheet.exchange.system_text import ReadSystem, split_items
from ftsheet.messages.problems import Place, error, refuse, warning
from ftsheet.rules.catalogue import EDITIONS, edition

_KEYS = (
    "class",
    "name",
    "type",
    "faction",
    "credit",
    "mass",
    "slots",
    "group",
    "thrust",
    "ftl",
    "population",
    "atmosphere",
)
_STATED = ("npv", "cpv", "total_npv", "total_cpv", "mass_used")
_KINDS_BY_FACT = {"slots": "small-craft", "structure": "base", "population": "settlement"}
_CARRIED = re.compile(r"(?:(\d{1,3})x )?(.+?)(?:, group of \d+)?")
_TONNES_PER_MASS = 100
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
        names = {fact.name for line in block for fact in line.scanned.facts}
        if names & {"mass", "tonnes", "total", "cpv", "scale", *_KINDS_BY_FACT} or (
            "thrust" in names and names & {"hull", "grade"}
        ):
            own_lines = [line for line in cleaned if block[0].number <= line.number <= block[-1].last_number]
            drafts.append(_read_ship(block, own_lines, file, files, default_name))
        elif drafts or fleets:
            for line in filter(lambda line: line.text, block):
                (drafts or fleets)[-1].keep_unread(line.text, Place(file, line.number))
    if not drafts and not fleets:
        fix = "a listing needs a line such as `Mass: 80`, and a spreadsheet the headings `class`, `mass` and `hull`"
        raise refuse("no-ship", f"no ship was found here; {fix}", Place(file))
    return [*sorted(drafts, key=lambda draft: draft.place), *fleets]


def _read_ship(block: list[Line], own_lines: list[Line], file: str, files: DraftFiles, default_name: str) -> Draft:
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
    _ShipLines(draft, file, is_ours="cpv" in said).read(lines)
    if "class" not in draft.keys:
        draft.keys["class"] = draft.keys.pop("name", None) or default_name
        if draft.keys["class"] == default_name:
            draft.report_assumed(f"it has no name, so its class is called {default_name}")
    if "scale" in said:
        message = "this is only a summary of a ship for another game; import all that `check --text` now gives for it"
        draft.problems = [error("wrong-kind", message, place)]
    return draft


def _join_unread(first: Line, second: Line) -> Line:
    text = f"{first.text} {second.text}"
    return first._replace(text=text, scanned=Scanned(unread=(text,)))


class _ShipLines:
    """Puts what the lines of one ship say into its draft."""

    def __init__(self, draft: Draft, file: str, *, is_ours: bool) -> None:
        self._draft, self._file, self._is_ours = draft, file, is_ours
        self._said: dict[str, Figure] = {}
        self._layers: dict[int, int] = {}

    def read(self, lines: Sequence[Line]) -> None:
        """Read the title, then each line in turn, and then put the hull and the totals together."""
        used = self._read_title(lines)
        notes: list[str] = []
        is_in_notes = False
        for line in lines:
            place = Place(self._file, line.number)
            is_in_notes = is_in_notes and bool(line.text) and not (has_figures(line) and ":" in line.text)
            if is_in_notes:
                notes.append(line.text)
            elif line.number not in used:
                for fact in line.scanned.facts:
                    if fact.name == "notes":
                        is_in_notes = True
                        notes.append(str(fact.value))
                    else:
                        self._read_fact(fact, line, place)
                self._keep_unread(line, place)
        if description := " ".join(notes).strip():
            self._draft.keys["description"] = description
        self._finish_mass()
        self._finish_hull()

    def _read_title(self, lines: Sequence[Line]) -> set[int]:
        """Set the keys that the title gives, and return the numbers of the lines that gave them."""
        first = next((index for index, line in enumerate(lines) if has_figures(line)), 0)
        above = [line for line in lines[:first] if line.is_unread]
        titles = [(line, title) for line in above if (title := read_class_title(line))]
        is_named = any(fact.name in ("class", "name") for line in lines for fact in line.scanned.facts)
        if not titles and above and not is_named:
            title = read_plain_title(above[-1], is_settlement=self._draft.kind == "settlement")
            titles = [(above[-1], title)] if title else []
        if not titles:
            return set()
        line, title = titles[-1]
        used = {line.number}
        # In our own listing the figures come straight after the title, so a line between them is its wrapped end.
        is_wrapped = self._is_ours and above[-1].number == line.number + 1
        if is_wrapped and (whole := read_class_title(_join_unread(line, above[-1]))):
            title, used = whole, {line.number, above[-1].number}
        for key, text in title.items():
            # A Fleet Book sets its titles in capitals.
            is_shouted = text.isupper() and len(text) > len("SDN") and not self._is_ours
            self._draft.set_key(
                key, re.sub(r"[A-Z]{4,}", lambda word: word[0].title(), text) if is_shouted else text, self._draft.place
            )
        below = [each for each in lines[lines.index(line) + 1 :] if each.text][:2]
        # The Ship Registry gives the designer between the title and `Tech:`.
        if len(below) == 2 and below[0].is_unread and any(fact.name == "tech" for fact in below[1].scanned.facts):
            self._draft.keys["credit"] = below[0].text
            return {line.number, below[0].number}
        return used

    def _keep_unread(self, line: Line, place: Place) -> None:
        carried = _CARRIED.fullmatch(line.text)
        if carried and self._is_ours and line.has_bullet and line.is_unread:
            self._draft.links.append(Link(carried[2], int(carried[1] or 1), place))
            return
        for text in line.scanned.unread:
            self._draft.keep_unread(text, place)

    def _read_fact(self, fact: Fact, line: Line, place: Place) -> None:
        if isinstance(fact.value, ReadSystem):
            self._draft.add_system(fact.value, place, line.scanned.mass, line.scanned.points)
        else:
            self._read_figure(fact.name, fact.value, line, place)

    def _read_figure(self, name: str, value: Figure, line: Line, place: Place) -> None:
        draft = self._draft
        if name == "layer" and isinstance(value, tuple):
            self._layers[value[0]] = value[1]
        elif self._said.setdefault(name, value) != value:
            draft.keep_unread(line.text, place, "disagrees with an earlier line")
        elif name == "rules" and not find_edition(str(value)):
            draft.keep_unread(line.text, place, "names no edition that is known")
        elif name == "tech":
            draft.comments.append(f"Tech: {value}")
        elif name in _STATED and isinstance(value, int):
            draft.set_stated(name, value, place)
        elif name in _KEYS and value != "":
            # The Ship Registry ends a type with its initials.
            draft.set_key(name, re.sub(r" \([A-Z]{1,4}\)$", "", str(value)) if name == "type" else value, place)
        else:
            draft.places[name] = place

    def _finish_mass(self) -> None:
        draft, said = self._draft, self._said
        tonnes, total, crew = said.get("tonnes"), said.get("total"), said.get("crew")
        if isinstance(tonnes, int) and "mass" not in said:
            draft.set_key("mass", tonnes // _TONNES_PER_MASS, draft.places["tonnes"])
        if isinstance(total, int):
            mass, place = draft.keys.get("mass"), draft.places["total"]
            if not isinstance(mass, int):
                draft.set_key("mass", total, place)
            else:
                # No ship costs as little as its mass.
                draft.set_stated("npv" if total > mass and "npv" not in said else "mass_used", total, place)
        if isinstance(crew, int):
            draft.crew = crew
        is_merchant = said.get("service") != "military"
        if "service" in said and is_merchant != (str(draft.keys.get("type")).lower() == "merchant"):
            draft.keys["merchant"] = is_merchant
        if "complete" in said:
            draft.keys = {"thrust": 0, "ftl": False} | draft.keys

    def _finish_hull(self) -> None:
        draft, said = self._draft, self._said
        track, rows = said.get("track"), said.get("rows", USUAL_HULL_ROWS)
        boxes = said.get("hull", said.get("grade"))
        if isinstance(track, tuple):
            boxes = said.get("hull", sum(track))
            # A hull of fewer than four boxes is listed without its empty rows.
            rows = len(track) if sum(track) > len(track) or len(track) > USUAL_HULL_ROWS or "complete" in said else rows
            if sum(track) != boxes:
                message = f"the damage track has {sum(track)} boxes, and the hull {boxes}, which is the figure used"
                draft.problems.append(warning("stated-differs", f"{message}; check the hull", draft.places["track"]))
        if boxes is not None:
            draft.keys["hull"] = boxes if rows == USUAL_HULL_ROWS else {"boxes": boxes, "rows": rows}
        layers = said.get("layers")
        if self._layers:
            draft.keys["armour"] = [self._layers.get(layer, 0) for layer in range(1, max(self._layers) + 1)]
        elif isinstance(layers, tuple):
            draft.keys["armour"] = list(layers)
        elif said.get("armour"):
            draft.keys["armour"] = said["armour"]
