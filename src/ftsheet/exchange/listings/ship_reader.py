"""Puts what the lines of one ship's listing say into its draft."""

import re
from collections.abc import Sequence

from ftsheet.design.model import USUAL_HULL_ROWS, is_merchant_by_default
from ftsheet.exchange.design_keys import write_hull
from ftsheet.exchange.drafts.draft import Draft, DraftLink
from ftsheet.exchange.drafts.editions import find_edition
from ftsheet.exchange.listings.lines import ListingLine
from ftsheet.exchange.listings.phrases import Figure
from ftsheet.exchange.listings.scanning import Scanned
from ftsheet.exchange.listings.splitting import has_figures
from ftsheet.exchange.listings.titles import read_class_title, read_plain_title
from ftsheet.exchange.system_text import ReadSystem
from ftsheet.messages.problems import Place, warning

_KEYS = (
    *("class", "name", "type", "faction", "credit"),
    *("mass", "slots", "group", "thrust", "ftl", "population", "atmosphere"),
)
"""The facts that go into a design as they are."""
_STATED = ("npv", "cpv", "total_npv", "total_cpv", "mass_used")
_CARRIED = re.compile(r"(?:(\d{1,3})x )?(.+?)(?:, group of \d+)?")
_TONNES_PER_MASS = 100


class ShipReader:
    """Fills in one draft. `is_ours` says that `check --text` wrote the listing, so that its layout is known."""

    def __init__(self, draft: Draft, file: str, *, is_ours: bool) -> None:
        self._draft, self._file, self._is_ours = draft, file, is_ours
        self._said: dict[str, Figure] = {}
        self._layers: dict[int, int] = {}

    def read(self, lines: Sequence[ListingLine]) -> None:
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
                    if isinstance(fact.value, ReadSystem):
                        self._draft.add_system(fact.value, place, line.scanned.mass, line.scanned.points)
                    elif fact.name == "notes":
                        is_in_notes = True
                        notes.append(str(fact.value))
                    else:
                        self._read_figure(fact.name, fact.value, line, place)
                self._keep_unread(line, place)
        if description := " ".join(notes).strip():
            self._draft.keys["description"] = description
        self._finish_mass()
        self._finish_hull()

    def _read_title(self, lines: Sequence[ListingLine]) -> set[int]:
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
            is_in_capitals = text.isupper() and len(text) > len("SDN") and not self._is_ours
            name = re.sub(r"[A-Z]{4,}", lambda word: word[0].title(), text) if is_in_capitals else text
            self._draft.set_key(key, name, self._draft.place)
        below = [each for each in lines[lines.index(line) + 1 :] if each.text][:2]
        # The Ship Registry gives the designer between the title and `Tech:`.
        if len(below) == 2 and below[0].is_unread and any(fact.name == "tech" for fact in below[1].scanned.facts):
            self._draft.keys["credit"] = below[0].text
            return {line.number, below[0].number}
        return used

    def _keep_unread(self, line: ListingLine, place: Place) -> None:
        carried = _CARRIED.fullmatch(line.text)
        if carried and self._is_ours and line.has_bullet and line.is_unread:
            self._draft.links.append(DraftLink(carried[2], int(carried[1] or 1), place))
            return
        for text in line.scanned.unread:
            self._draft.keep_unread(text, place)

    def _read_figure(self, name: str, value: Figure, line: ListingLine, place: Place) -> None:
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
        if "service" in said and is_merchant != is_merchant_by_default(str(draft.keys.get("type", ""))):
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
            draft.keys["hull"] = write_hull(boxes, rows)
        layers = said.get("layers")
        if self._layers:
            draft.keys["armour"] = [self._layers.get(layer, 0) for layer in range(1, max(self._layers) + 1)]
        elif isinstance(layers, tuple):
            draft.keys["armour"] = list(layers)
        elif said.get("armour"):
            draft.keys["armour"] = said["armour"]


def _join_unread(first: ListingLine, second: ListingLine) -> ListingLine:
    text = f"{first.text} {second.text}"
    return first._replace(text=text, scanned=Scanned(unread=(text,)))
