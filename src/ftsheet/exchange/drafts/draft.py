"""A draft: one design or fleet as an importer gathers it, line by line."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ftsheet.exchange.design_keys import KEY_ORDER, choose_list_key, write_design_entry, write_drive_key
from ftsheet.exchange.system_text import ReadSystem, write_short_form
from ftsheet.exchange.yaml_writer import yaml_text
from ftsheet.messages.english import one_line, quote
from ftsheet.messages.problems import Place, Problem, show_controls, warning
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.tags import Tag


class DraftItem(NamedTuple):
    """A system or some craft, with the figures that a table gives beside it."""

    fitting: Fitting
    place: Place
    is_number_given: bool = True
    mass: float | None = None
    points: float | None = None


class DraftLink(NamedTuple):
    """Another design that this one carries, or has in its group or its fleet."""

    target: str
    """A class among those imported, a stock design's class, or a stock id."""
    number: int
    place: Place
    names: tuple[str, ...] = ()
    squadron: str = ""


@dataclass
class Draft:
    """What has been read of one design or fleet."""

    place: Place
    catalogue: Catalogue
    keys: dict[str, object] = field(default_factory=dict)
    """All of its keys but those that `items`, `links` and `stated` give."""
    places: dict[str, Place] = field(default_factory=dict)
    items: list[DraftItem] = field(default_factory=list)
    links: list[DraftLink] = field(default_factory=list)
    stated: dict[str, float] = field(default_factory=dict)
    crew: int | None = None
    """Its stated crew factor."""
    comments: list[str] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    @property
    def kind(self) -> str:
        """The kind of document that it is."""
        return str(self.keys.get("kind", "ship"))

    @property
    def title(self) -> str:
        """Its class, or a fleet's name."""
        return str(self.keys.get("class", self.keys.get("name", "")))

    def set_key(self, key: str, value: object, place: Place) -> None:
        """Give a key its value, and remember where that was read."""
        self.keys[key], self.places[key] = value, place

    def set_stated(self, name: str, figure: float, place: Place) -> None:
        """Record a total that the source states."""
        self.stated[name] = figure
        self.places.setdefault("stated", place)

    def add_system(
        self, read: ReadSystem, place: Place, mass: float | None = None, points: float | None = None
    ) -> None:
        """Add a system, or set the key that stands for a drive."""
        self.problems += [problem._replace(place=place) for problem in read.warnings]
        if read.fitting and read.fitting.tagged(Tag.BY_KEY) and self.kind != "small-craft":
            self.set_key(*write_drive_key(read.fitting), place)
        elif read.fitting:
            self.items.append(DraftItem(read.fitting, place, read.is_number_given, mass, points))

    def keep_unread(self, text: str, place: Place, fault: str = "was not understood") -> None:
        """Report some text that goes into no key, and keep it as a comment."""
        self.comments.append(f"Not read, from line {place.line}: {one_line(show_controls(text))}")
        message = f"{quote(text)} {fault}, so it is kept as a comment; if it matters, add it to the design"
        self.problems.append(warning("not-understood", message, place))

    def report_assumed(self, what: str, place: Place | None = None) -> None:
        """Warn of something that the source does not say."""
        self.problems.append(warning("assumed", f"{what}; correct the design if that is wrong", place or self.place))

    def list_items(self, key: str) -> list[DraftItem]:
        """Return the items that go under `systems`, `modifications` or `craft`."""
        return [item for item in self.items if choose_list_key(item.fitting, self.kind) == key]

    def write_yaml(self, linked_files: list[str]) -> str:
        """Return its YAML. `linked_files` has the file or the stock id of each of its links."""
        keys = dict(self.keys)
        links = list(zip(self.links, linked_files, strict=False))
        for key in ("systems", "modifications", "craft"):
            entries: list[object] = [write_short_form(item.fitting, self.catalogue) for item in self.list_items(key)]
            if key == "craft" and self.kind in ("ship", "base"):
                entries += [write_design_entry(file, link.number, link.names) for link, file in links]
            if entries:
                keys[key] = entries
        if links and self.kind == "small-craft":
            keys["group"] = [file for link, file in links for _ in range(link.number)]
        if self.kind == "fleet":
            keys |= _write_fleet_lists(links)
        elif self.stated:
            keys["stated"] = self.stated
        ordered = {key: keys[key] for key in KEY_ORDER if key in keys} | keys
        return yaml_text(ordered, "\n".join(self.comments))


def _write_fleet_lists(links: list[tuple[DraftLink, str]]) -> dict[str, object]:
    by_squadron: dict[str, list[dict[str, object]]] = {}
    for link, file in links:
        by_squadron.setdefault(link.squadron, []).append(write_design_entry(file, link.number, link.names))
    lists: dict[str, object] = {"ships": by_squadron.pop("")} if "" in by_squadron else {}
    if by_squadron:
        lists["squadrons"] = [{"name": name, "ships": ships} for name, ships in by_squadron.items()]
    return lists
