"""What the files say, as values."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from ftsheet.kinds import Plugin, find_plugin
from ftsheet.messages.problems import Place, Problem
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number, percent_of

if TYPE_CHECKING:
    from ftsheet.design.documents import Document
    from ftsheet.design.ship_reader import Setting
    from ftsheet.hardpoint.model import HardpointShip


class Origin(NamedTuple):
    """Where a document came from."""

    file: str
    """A path as the user gave it, or a stock id."""
    stem: str
    """The name of its output files."""
    place: Place
    from_builder: bool = False
    """It was saved by the Ship Builder, whose stored totals are its `stated`."""


class Hull(NamedTuple):
    boxes: int = 0
    percent: Number = 0
    """If the boxes were given as a share of the mass."""
    rows: int = 4

    def boxes_at(self, mass: int) -> int:
        return percent_of(mass, self.percent) if self.percent else self.boxes


class Carried(NamedTuple):
    """Whole ships in a bay."""

    design: "Design"
    number: int
    place: Place


class Ground(NamedTuple):
    """Where a base or a settlement stands."""

    air: int = 0
    """The level of atmosphere, from 0 for none."""
    gravity: int = 0
    population: int = 0


class Design(NamedTuple):
    origin: Origin
    catalogue: Catalogue
    kind: str
    class_name: str
    name: str
    faction: str
    description: str
    credit: str
    stated: Mapping[str, tuple[float, Place]]
    places: Mapping[str, Place]
    source: "tuple[Document, Setting]"
    """What it was read from."""
    type: str = ""
    mass: int = 0
    """Of a small craft, its slots."""
    hull: Hull = Hull()
    armour: tuple[int, ...] = ()
    """Innermost layer first."""
    merchant: bool = False
    systems: tuple[Fitting, ...] = ()
    """The drives too."""
    craft: tuple[Fitting, ...] = ()
    carried: tuple[Carried, ...] = ()
    ground: Ground | None = None
    group: int = 1
    """How many small craft stand on one base."""
    members: "tuple[Design, ...]" = ()
    """Those of a mixed group."""
    plugin_ship: object = None
    """All of a ship that is built for another game, in a form that only that game's package reads."""
    problems: tuple[Problem, ...] = ()
    whole: bool = True
    """False if something that bears on its cost could not be read."""

    @property
    def plugin(self) -> Plugin | None:
        """The other game that it is built for, or None for Full Thrust."""
        return find_plugin(self.kind)

    @property
    def hardpoint(self) -> "HardpointShip | None":
        return cast("HardpointShip | None", self.plugin_ship)

    def place_of(self, key: str) -> Place:
        return self.places.get(key, self.origin.place)


class Member(NamedTuple):
    """One ship of a fleet."""

    design: Design
    name: str
    id: str
    squadron: str
    place: Place


class Fleet(NamedTuple):
    origin: Origin
    name: str
    faction: str
    description: str
    limits: Mapping[str, int]
    """By `npv` or `cpv`."""
    limit_place: Place
    members: tuple[Member, ...]
    print_settings: Mapping[str, Any]
    print_places: Mapping[str, Place]
    problems: tuple[Problem, ...]


class Other(NamedTuple):
    """A house-rules file, or something that could not be read far enough to tell its kind."""

    origin: Origin
    kind: str | None
    problems: tuple[Problem, ...]
    catalogue: Catalogue | None = None


Loaded = Design | Fleet | Other
