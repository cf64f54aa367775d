"""Designs, fleets and the documents that they are read from, as values."""

from collections.abc import Mapping
from typing import NamedTuple

from ftsheet.kinds import Plugin, find_plugin
from ftsheet.messages.problems import Place, Problem
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number, percent_of
from ftsheet.source.nodes import Node

USUAL_HULL_ROWS = 4
MAX_MASS = 10_000
GUNBOAT_SLOTS = 2
"""A small craft of this size is a gunboat."""


class Origin(NamedTuple):
    """Where a document came from."""

    file: str
    """A path as the user gave it, or a stock id."""
    stem: str
    """The name of its output files."""
    place: Place
    foreign_format: str = ""
    """The format of the other program that saved it, if one did. That program's totals are its `stated`."""


DocumentKey = tuple[str, int]
"""A file's real path and a document's index in it: the same for the same document, however it was named."""


class Document(NamedTuple):
    """One design, fleet or set of house rules as it is written in a file, before validation."""

    origin: Origin
    kind: str | None
    """None if the document cannot be read far enough to tell."""
    node: Node
    problems: tuple[Problem, ...]
    key: DocumentKey
    anchor: str = ""
    """The name that selects it after a `#`, where several documents of a file may share a class name."""
    is_known_valid: bool = False
    """Its node is what validation returned: in advance, as for a stock design, or in another process."""

    @property
    def schema(self) -> str:
        """The name of the schema that validates it."""
        return "design" if self.kind == "ship" else str(self.kind)


class Setting(NamedTuple):
    """What a fleet or a command adds to a design: rule options, house-rules files, and craft in place of its own."""

    options: tuple[Node, ...] = ()
    includes: tuple[Node, ...] = ()
    craft: Node | None = None

    @property
    def craft_key(self) -> tuple[str, str] | None:
        """A key that is the same for like lists of craft, wherever in one file they are written."""
        return (self.craft.place.file, repr(self.craft.plain())) if self.craft else None


class Source(NamedTuple):
    """All that is needed to read a design again."""

    document: Document
    setting: Setting


class Hull(NamedTuple):
    """A hull's strength, given as a number of boxes or as a share of the ship's mass."""

    boxes: int = 0
    percent: Number = 0
    """Not 0 if the boxes were given as a share of the mass."""
    rows: int = USUAL_HULL_ROWS

    def boxes_at(self, mass: int) -> int:
        """Return the number of hull boxes on a ship of this mass."""
        return percent_of(mass, self.percent) if self.percent else self.boxes


class Carried(NamedTuple):
    """Ships or small craft of one design that are carried in another's bays."""

    design: "Design"
    number: int
    place: Place


class Ground(NamedTuple):
    """Where a base or a settlement stands."""

    air: int = 0
    """The level of atmosphere, from 0 for none."""
    gravity: int = 0
    """The design's `gravity_thrust`."""
    population: int = 0


class Design(NamedTuple):
    """A ship, small craft, base or settlement as its file describes it, before it is costed or checked."""

    origin: Origin
    catalogue: Catalogue
    kind: str
    class_name: str
    name: str
    faction: str
    description: str
    credit: str
    stated: Mapping[str, tuple[float, Place]]
    """Totals that the file claims, such as `npv`, to be compared with those that are worked out."""
    places: Mapping[str, Place]
    """Where each top-level key was written."""
    source: Source
    type: str = ""
    mass: int = 0
    """For a small craft, its number of slots."""
    hull: Hull = Hull()
    armour: tuple[int, ...] = ()
    """Innermost layer first."""
    merchant: bool = False
    systems: tuple[Fitting, ...] = ()
    """Everything that is fitted, including the drives."""
    craft: tuple[Fitting, ...] = ()
    carried: tuple[Carried, ...] = ()
    ground: Ground | None = None
    group: int = 1
    """How many small craft stand on one base."""
    members: "tuple[Design, ...]" = ()
    """For a mixed group of small craft, the design of each."""
    picture: Node | None = None
    """The name of its own picture's file, if it has one."""
    is_pictured: bool = True
    """False for `picture: none`."""
    silhouette: str = ""
    """The style of silhouette that it chooses, in place of its faction's."""
    plugin_ship: object = None
    """All of a ship that is built for another game, in a form that only that game's package reads."""
    problems: tuple[Problem, ...] = ()
    includes: tuple[Node, ...] = ()
    """The names of the house-rules files that it is judged by."""
    open_key: str = ""
    """The key whose figure its file leaves to be worked out: `mass` for `mass: auto`, `hull` or `armour` for `rest`."""
    whole: bool = True
    """False if something that bears on its cost could not be read."""

    @property
    def plugin(self) -> Plugin | None:
        """The other game that it is built for, or None for Full Thrust."""
        return find_plugin(self.kind)

    def place_of(self, key: str) -> Place:
        """Return where a top-level key was written, or where the design starts if it lacks that key."""
        return self.places.get(key, self.origin.place)


class Member(NamedTuple):
    """One ship of a fleet."""

    design: Design
    name: str
    id: str
    squadron: str
    place: Place


class Fleet(NamedTuple):
    """A named list of ships, with its points limits and print settings."""

    origin: Origin
    name: str
    faction: str
    description: str
    limits: Mapping[str, int]
    """The most points that it may cost, by measure: `npv` or `cpv`."""
    limit_place: Place
    members: tuple[Member, ...]
    print_settings: Mapping[str, object]
    """Its `print` mapping, as validated."""
    print_places: Mapping[str, Place]
    problems: tuple[Problem, ...]
    description_place: Place
    author: str = ""
    emblem: Node | None = None
    """The name of a picture's file, as `cover` is."""
    cover: Node | None = None
    has_cover: bool | None = None
    """Whether it asks for a cover, with or without a picture of its own. None if it does not say."""
    chapters: tuple[Node, ...] = ()
    """The names of Markdown files."""
    scenario: "Scenario | None" = None
    """A scenario is read as one fleet of all its ships, player after player. This says whose they are."""


class Markdown(NamedTuple):
    """An author's text, and where it was written."""

    text: str = ""
    place: Place = Place("")


class Player(NamedTuple):
    """One command in a scenario."""

    name: str
    place: Place
    fleet: Fleet
    """The player's own ships, with the ids that they have in the scenario."""
    briefing: Markdown = Markdown()
    course: int | None = None
    """At the start, as `velocity` is: the player's own, or else the side's. None if neither is given."""
    velocity: int | None = None


class Side(NamedTuple):
    """Players who win or lose together."""

    name: str
    place: Place
    players: tuple[Player, ...]
    colour: str
    """As it was typed, or else one that no other side has."""
    colour_place: Place
    briefing: Markdown = Markdown()
    victory: Markdown = Markdown()
    limits: Mapping[str, int] = {}
    limit_place: Place | None = None


class Scenario(NamedTuple):
    """What a scenario has that a fleet has not."""

    sides: tuple[Side, ...]
    turns: int | None = None
    units: str = "inches"
    """What one mu is on the table: `inches` or `cm`."""


class Other(NamedTuple):
    """A house-rules file, or something that could not be read far enough to tell its kind."""

    origin: Origin
    kind: str | None
    problems: tuple[Problem, ...]
    catalogue: Catalogue | None = None


Loaded = Design | Fleet | Other
"""Whatever reading one document gives."""


def is_merchant_by_default(ship_type: str) -> bool:
    """Say whether a ship of this `type` has a merchant's crew when its design has no `merchant` key."""
    return ship_type.lower() == "merchant"
