"""Reads a ship's lists of items, and the ids that link them, as a design's `systems`."""

from collections import Counter
from typing import NamedTuple

from ftsheet.exchange.shipbuilder.parsing.object_reader import ObjectReader, bad_value, describe_value
from ftsheet.exchange.shipbuilder.parsing.read_log import ReadLog
from ftsheet.exchange.shipbuilder.reader.items import find_kind, read_short_form
from ftsheet.exchange.shipbuilder.reader.short_forms import ShortForm
from ftsheet.exchange.shipbuilder.vocabulary import DRIVE_NAMES, MAGAZINE_OF, OLD_NAMES, SECTIONS
from ftsheet.messages.english import quote
from ftsheet.messages.problems import refuse
from ftsheet.source.nodes import Node

_LinkSettings = dict[ObjectReader, list[str]]
"""For each item, the settings such as `turret=2` that tie it to others."""


class _ReadItem(NamedTuple):
    name: str
    section: str
    short_form: str
    """Without its links."""
    reader: ObjectReader


class Equipment:
    """Every item of one ship. Making it reads them all, and records their faults in the log."""

    def __init__(self, ship: ObjectReader, orientation: str, log: ReadLog) -> None:
        self.drives: dict[str, ObjectReader] = {}
        """The `drive` and the `ftl`, which a design gives as keys of its own."""
        self._log = log
        self._items: list[_ReadItem] = []
        self._by_id: dict[str, ObjectReader] = {}
        # Other programs keep data of their own under `extras`, which holds equipment only if it is a list.
        for section in (*SECTIONS, "extras") if ship.has_list("extras") else SECTIONS:
            with log.catching_errors():
                for node in ship.read_list(section):
                    with log.catching_errors():
                        self._add(log.open_object(node, f"an item of `{section}`"), orientation)
        # Links count items in order, so like items must come together now, as they will once they are merged.
        first_index: dict[str, int] = {}
        for index, item in enumerate(self._items):
            first_index.setdefault(item.short_form, index)
        self._items.sort(key=lambda item: (SECTIONS.index(item.section), first_index[item.short_form]))

    def follow_link(self, key: str, link: Node, item_name: str | None = None) -> ObjectReader:
        """Return the item whose id is `link`, the value of `key`. If `item_name` is given, it must be one of those."""
        found = self._by_id.get(link.text)
        if found is None or item_name not in (None, found.read_text("name")):
            wanted = f"`{item_name}`" if item_name else "weapon"
            message = f"`{key}` is {describe_value(link)}, but no {wanted} has that id; correct the id, or remove it"
            raise refuse("bad-link", message, link.place)
        return found

    def short_forms(self) -> list[ShortForm]:
        """Return the short form of each item but the drives, with its links to a magazine and a turret."""
        links: _LinkSettings = {item.reader: [] for item in self._items}
        for launcher_name, magazine_name in MAGAZINE_OF.items():
            self._link_magazines(launcher_name, magazine_name, links)
        self._link_turrets(links)
        return _sum_screens(
            [ShortForm(" ".join([item.short_form, *links[item.reader]]), item.reader.place) for item in self._items]
        )

    def _items_named(self, name: str) -> list[ObjectReader]:
        return [item.reader for item in self._items if item.name == name]

    def _add(self, item: ObjectReader, orientation: str) -> None:
        item.require("name")
        name = item.read_text("name")
        name = OLD_NAMES.get(name, name)
        if item.read_text("id"):
            item_id = item.require("id").text
            if item_id in self._by_id:
                raise refuse("duplicate-id", f"two items have the id {quote(item_id)}; change one", item.place_of("id"))
            self._by_id[item_id] = item
        if name in self.drives:
            raise refuse("conflict", f"a second `{name}`; remove one", item.place)
        if name in DRIVE_NAMES:
            self.drives[name] = item
            return
        kind = find_kind(item, name)
        if short_form := read_short_form(item, kind, orientation, self._log):
            self._items.append(_ReadItem(name, kind.section, short_form, item))

    def _link_magazines(self, launcher_name: str, magazine_name: str, links: _LinkSettings) -> None:
        """Tie each launcher to the magazine that it names. Those that name none share out the unused ones."""
        launchers, magazines = self._items_named(launcher_name), self._items_named(magazine_name)
        magazine_of: dict[ObjectReader, ObjectReader] = {}
        for launcher in launchers:
            with self._log.catching_errors():
                if link := launcher.read_link("magazine"):
                    magazine_of[launcher] = self.follow_link("magazine", link, magazine_name)
        if not magazines:
            return
        numbers = {magazine: number for number, magazine in enumerate(magazines, 1)}
        in_use = set(magazine_of.values())
        spare = [magazine for magazine in magazines if magazine not in in_use] or magazines
        unlinked = [launcher for launcher in launchers if launcher not in magazine_of]
        for index, launcher in enumerate(unlinked):
            magazine = magazine_of[launcher] = spare[index % len(spare)]
            message = f"this launcher has no magazine of its own, so it is fed by number {numbers[magazine]}"
            self._log.warn("unlinked", message, launcher.place)
        for launcher, magazine in magazine_of.items():
            if len(magazines) > 1 and magazine in numbers:
                links[launcher].append(f"magazine={numbers[magazine]}")

    def _link_turrets(self, links: _LinkSettings) -> None:
        """Tie each weapon that a turret lists to that turret."""
        systems = {item.reader for item in self._items if item.section == "systems"} | {*self.drives.values()}
        mounted: set[ObjectReader] = set()
        for number, turret in enumerate(self._items_named("turret"), 1):
            turret.ignore("size")
            with self._log.catching_errors():
                for link in turret.read_list("weapons"):
                    weapon = self.follow_link("weapons", link)
                    if weapon in systems:
                        raise bad_value("weapons", link, "that is a system, so take it out of the turret")
                    if weapon in mounted:
                        message = f"weapon {describe_value(link)} is already in a turret; list it once"
                        raise refuse("bad-link", message, link.place)
                    mounted.add(weapon)
                    if weapon in links:
                        links[weapon].append(f"turret={number}")


def _sum_screens(forms: list[ShortForm]) -> list[ShortForm]:
    """Add screen generators up, so that two of level 1 are one screen of level 2.

    Area screens stay apart, because the price of each is rounded by itself.
    """
    screens = {f"screen-{level}{suffix}": (level, suffix) for level in (1, 2) for suffix in ("", " advanced")}
    levels_by_suffix: Counter[str] = Counter()
    for form in forms:
        if form.text in screens:
            level, suffix = screens[form.text]
            levels_by_suffix[suffix] += level
    summed = []
    for form in forms:
        if form.text not in screens:
            summed.append(form)
            continue
        _, suffix = screens[form.text]
        if suffix in levels_by_suffix:
            summed.append(ShortForm(f"screen-{levels_by_suffix.pop(suffix)}{suffix}", form.place))
    return summed
