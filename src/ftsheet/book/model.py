"""What a book is about: its title and its ships."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple

from ftsheet.construction.ship import Ship
from ftsheet.construction.vessels import Vessel
from ftsheet.messages.problems import Place
from ftsheet.prose.markdown_parser import parse_markdown
from ftsheet.prose.model import Chapter, Prose
from ftsheet.source.nodes import Node

OTHER_SHIPS = "Other ships"
"""The heading of the ships that are in no squadron, faction or fleet."""


class ShipGroup(NamedTuple):
    """Ships that a book keeps together: a squadron, or a faction."""

    name: str
    """Empty for the ships that belong to none."""
    members: list[int]
    """Indexes into the book's vessels."""

    @property
    def title(self) -> str:
        """Its heading in the roster and the bookmarks."""
        return self.name or OTHER_SHIPS


class Force(NamedTuple):
    """A fleet, or a side in a game: ships that have their own totals, colour and order log."""

    name: str
    """Empty if it is the only force in its book."""
    members: Sequence[int]
    """Indexes into the book's vessels."""
    colour: str = ""
    """As `#rrggbb`. Empty for the book's own."""
    limits: Mapping[str, int] = {}


class Book(NamedTuple):
    """The content of a book, whatever paper and style it is printed in."""

    title: str
    vessels: tuple[Vessel, ...]
    faction: str = ""
    description: str = ""
    limits: Mapping[str, int] = {}
    """The most points that the fleet may cost, under `npv` or `cpv`."""
    forces: tuple[Force, ...] = ()
    """The fleets or sides, if there are several."""
    is_ordered: bool = False
    """Whether an author has put the ships in order, as a fleet's file does."""
    ship_names: Sequence[Sequence[str]] = ()
    """In a class catalogue, the names of the ships that each vessel stands for."""
    description_place: Place = Place("")
    author: str = ""
    emblem: Node | None = None
    """The name of a picture's file, as `cover` is."""
    cover: Node | None = None
    has_cover: bool | None = None
    """Whether the fleet asks for a cover, with or without a picture of its own. None if it does not say."""
    chapters: tuple[Chapter, ...] = ()

    @property
    def subtitle(self) -> str:
        """The faction, unless the title already names it."""
        return "" if self.faction in self.title else self.faction

    @property
    def all_forces(self) -> tuple[Force, ...]:
        """The fleets or sides; or, if there are not several, one force of all the ships."""
        return self.forces or (Force("", range(len(self.vessels)), limits=self.limits),)

    def groups_in(self, force: Force) -> list[ShipGroup]:
        """The groups of one force's ships."""
        members = set(force.members)
        groups = (ShipGroup(name, [index for index in group if index in members]) for name, group in self.groups)
        return [group for group in groups if group.members]

    @property
    def introduction(self) -> Prose:
        """The description, read as Markdown."""
        return parse_markdown(self.description, self.description_place)

    @property
    def classes(self) -> list[Ship]:
        """One ship of each design."""
        return list({identify_class(vessel.ship): vessel.ship for vessel in self.vessels}.values())

    @property
    def groups(self) -> list[ShipGroup]:
        """The ships by squadron; or by faction, if there are no squadrons. Those in neither come last."""
        has_squadrons = any(vessel.squadron for vessel in self.vessels)
        members: dict[str, list[int]] = {}
        for index, vessel in enumerate(self.vessels):
            # A fleet that mixes factions is still one force.
            is_in_fleet = self.is_ordered or vessel.id
            name = vessel.squadron if has_squadrons or is_in_fleet else vessel.ship.design.faction
            members.setdefault(name, []).append(index)
        return sorted((ShipGroup(*group) for group in members.items()), key=lambda group: not group.name)

    @property
    def shows_groups(self) -> bool:
        """Whether the groups get headings, which they do unless there is only one and it is no squadron."""
        return len(self.groups) > 1 or bool(self.vessels[0].squadron)


def identify_class(ship: Ship) -> Hashable:
    """A key that sister ships share. The same design under other rules, or with other craft, is another class."""
    return ship.design.source.document.key, ship.design.catalogue, ship.craft_lines


def paid_for(vessels: Iterable[Vessel]) -> list[Ship]:
    """The ships that add to a total. Those aboard a carrier are left out, as its figures include them."""
    return [vessel.ship for vessel in vessels if not vessel.aboard]
