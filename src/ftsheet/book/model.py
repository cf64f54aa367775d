"""What a book is about: its title and its ships."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ftsheet.construction.fleet import Vessel
from ftsheet.construction.ship import Ship
from ftsheet.messages.problems import Place
from ftsheet.prose.markdown_parser import parse_markdown
from ftsheet.prose.model import Chapter, Prose
from ftsheet.source.nodes import Node


class ShipGroup(NamedTuple):
    """Ships that a book keeps together: a squadron, or a faction."""

    name: str
    """Empty for the ships that belong to none."""
    members: list[int]
    """Indexes into the book's vessels."""

    @property
    def title(self) -> str:
        """Its heading in the roster and the bookmarks."""
        return self.name or "Other ships"


class Book(NamedTuple):
    """The content of a book, whatever paper and style it is printed in."""

    title: str
    vessels: tuple[Vessel, ...]
    faction: str = ""
    description: str = ""
    limits: Mapping[str, int] = {}
    """The most points that the fleet may cost, under `npv` or `cpv`."""
    description_place: Place = Place("")
    author: str = ""
    emblem: Node | None = None
    """The name of a picture's file, as `cover` is."""
    cover: Node | None = None
    has_cover: bool | None = None
    """Whether the fleet asks for a cover, with or without a picture of its own. None if it does not say."""
    chapters: tuple[Chapter, ...] = ()

    @property
    def introduction(self) -> Prose:
        """The description, read as Markdown."""
        return parse_markdown(self.description, self.description_place)

    @property
    def classes(self) -> list[Ship]:
        """One ship of each design. The same design under other rules, or with other craft aboard, is another class."""
        ships = (vessel.ship for vessel in self.vessels)
        distinct = {(ship.design.source[0].key, ship.design.catalogue, ship.craft_lines): ship for ship in ships}
        return list(distinct.values())

    @property
    def groups(self) -> list[ShipGroup]:
        """The ships by squadron; or by faction, if there are no squadrons. Those in neither come last."""
        has_squadrons = any(vessel.squadron for vessel in self.vessels)
        members: dict[str, list[int]] = {}
        for index, vessel in enumerate(self.vessels):
            # A ship with an id is in a fleet, and a fleet that mixes factions is still one force.
            name = vessel.squadron if has_squadrons or vessel.id else vessel.ship.design.faction
            members.setdefault(name, []).append(index)
        return sorted((ShipGroup(*group) for group in members.items()), key=lambda group: not group.name)

    @property
    def shows_groups(self) -> bool:
        """Whether the groups get headings, which they do unless there is only one and it is no squadron."""
        return len(self.groups) > 1 or bool(self.vessels[0].squadron)


def paid_for(vessels: Iterable[Vessel]) -> list[Ship]:
    """The ships that add to a total. Those aboard a carrier are left out, as its figures include them."""
    return [vessel.ship for vessel in vessels if not vessel.aboard]
