"""A ship's three lists of items, with the ids that link them, to a design's `systems`."""

from collections import Counter
from typing import NamedTuple

from ftsheet.messages.english import quote
from ftsheet.messages.problems import Place, refuse
from ftsheet.shipbuilder.fields import Fields, bad_value, shown
from ftsheet.shipbuilder.items import kind_of, short_form
from ftsheet.shipbuilder.reading import Reading
from ftsheet.shipbuilder.vocabulary import MAGAZINE_OF, OLD_NAMES, SECTIONS
from ftsheet.source.nodes import Node

_DRIVES = ("drive", "ftl")


class Item(NamedTuple):
    name: str
    section: str
    form: str
    fields: Fields


class Equipment:
    def __init__(self, ship: Fields, orientation: str, reading: Reading) -> None:
        self.drives: dict[str, Fields] = {}
        self._reading = reading
        self._items: list[Item] = []
        self._ids: dict[str, Fields] = {}
        for section in (*SECTIONS, "extras"):
            with reading.attempt():
                for node in ship.items(section):
                    with reading.attempt():
                        self._add(reading.fields(node, f"an item of `{section}`"), orientation)
        # Like items come together, as they will once their counts are merged, since links go by order.
        first = {item.form: n for n, item in reversed(list(enumerate(self._items)))}
        self._items.sort(key=lambda item: (SECTIONS.index(item.section), first[item.form]))

    def linked(self, key: str, link: Node, name: str | None = None) -> Fields:
        """The item that an id refers to."""
        found = self._ids.get(link.text)
        if found is None or name not in (None, found.prose("name")):
            wanted = f"`{name}`" if name else "weapon"
            message = f"`{key}` is {shown(link)}, but no {wanted} has that id; correct the id, or remove it"
            raise refuse("bad-link", message, link.place)
        return found

    def forms(self) -> list[tuple[str, Place]]:
        """The short form of each item."""
        links: dict[Fields, list[str]] = {item.fields: [] for item in self._items}
        for launcher, magazine in MAGAZINE_OF.items():
            self._feed(self._named(launcher), self._named(magazine), magazine, links)
        self._fill_turrets(links)
        return _with_screens_summed(
            [(" ".join([item.form, *links[item.fields]]), item.fields.place) for item in self._items]
        )

    def _named(self, name: str) -> list[Fields]:
        return [item.fields for item in self._items if item.name == name]

    def _add(self, item: Fields, orientation: str) -> None:
        item.required("name")
        name = OLD_NAMES.get(item.prose("name"), item.prose("name"))
        if own_id := item.prose("id") and item.required("id").text:
            if own_id in self._ids:
                message = f"two items have the id {quote(own_id)}; change one"
                raise refuse("duplicate-id", message, item.place_of("id"))
            self._ids[own_id] = item
        if name in self.drives:
            raise refuse("conflict", f"a second `{name}`; remove one", item.place)
        if name in _DRIVES:
            self.drives[name] = item
            return
        kind = kind_of(item, name)
        if form := short_form(item, kind, orientation, self._reading):
            self._items.append(Item(name, kind.section, form, item))

    def _feed(
        self, launchers: list[Fields], magazines: list[Fields], name: str, links: dict[Fields, list[str]]
    ) -> None:
        fed: dict[Fields, Fields] = {}
        for launcher in launchers:
            with self._reading.attempt():
                if (link := launcher.node("magazine")) and link.value != "":
                    fed[launcher] = self.linked("magazine", link, name)
        numbers = {magazine: number for number, magazine in enumerate(magazines, 1)}
        idle = [magazine for magazine in magazines if magazine not in set(fed.values())] or magazines
        for turn, launcher in enumerate(each for each in launchers if each not in fed and magazines):
            fed[launcher] = idle[turn % len(idle)]
            message = f"this launcher has no magazine of its own, so it is fed by number {numbers[fed[launcher]]}"
            self._reading.warn("unlinked", message, launcher.place)
        for launcher, magazine in fed.items():
            links[launcher] += [f"magazine={numbers[magazine]}"] if len(magazines) > 1 and magazine in numbers else []

    def _fill_turrets(self, links: dict[Fields, list[str]]) -> None:
        systems = {item.fields for item in self._items if item.section == "systems"} | {*self.drives.values()}
        mounted: set[Fields] = set()
        for number, turret in enumerate(self._named("turret"), 1):
            turret.node("size")
            with self._reading.attempt():
                for link in turret.items("weapons"):
                    weapon = self.linked("weapons", link)
                    if weapon in systems:
                        raise bad_value("weapons", link, "that is a system, so take it out of the turret")
                    if weapon in mounted:
                        message = f"weapon {shown(link)} is already in a turret; list it once"
                        raise refuse("bad-link", message, link.place)
                    mounted.add(weapon)
                    links.get(weapon, []).append(f"turret={number}")


def _with_screens_summed(forms: list[tuple[str, Place]]) -> list[tuple[str, Place]]:
    """Two generators are a level-2 screen. Area screens stay apart, as each entry's price is rounded by itself."""
    plain = {f"screen-{level}{kind}": (level, kind) for level in (1, 2) for kind in ("", " advanced")}
    levels: Counter[str] = Counter()
    for form, _ in forms:
        if form in plain:
            levels[plain[form][1]] += plain[form][0]
    summed = []
    for form, place in forms:
        if form not in plain:
            summed.append((form, place))
        elif total := levels.pop(plain[form][1], 0):
            summed.append((f"screen-{total}{plain[form][1]}", place))
    return summed
