"""Single ships of a class, with the ids that tell them and their carried craft apart on paper and in a game."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, takewhile
from string import ascii_lowercase, digits
from typing import NamedTuple

from ftsheet.construction.ship import Ship
from ftsheet.design.fleet_reader import with_ids
from ftsheet.design.model import Member
from ftsheet.messages.english import squash
from ftsheet.messages.problems import Place


class GameEntries(NamedTuple):
    """What a player would have written on a ship's sheet in a game, besides crosses."""

    active_shield: str | None = None
    """The type of shield that is up."""
    weapon_settings: tuple[str, ...] = ()
    """The variants chosen for weapons that the design leaves unset."""
    strength_left: int | None = None
    """Of a settlement that has been hit."""
    hull_left: int | None = None
    fate: str = ""
    """Why it is out of action, such as `destroyed`. Empty while it is in action."""


class Vessel(NamedTuple):
    """One ship to print: a class, and what sets it apart from its sisters."""

    ship: Ship
    name: str = ""
    id: str = ""
    squadron: str = ""
    place: Place | None = None
    """Where a fleet lists it."""
    aboard: bool = False
    """It is carried by the one before it, whose total includes it."""
    marks: frozenset[str] = frozenset()
    """The ids of what is already crossed off."""
    note: str = ""
    entries: GameEntries = GameEntries()
    craft: "tuple[CarriedCraft, ...] | None" = None
    """What it carries, where `with_craft_named` has found that among other ships."""

    def list_craft(self) -> "tuple[CarriedCraft, ...]":
        """The designs in its bays. Until they are named otherwise, each has its id with a letter added."""
        if self.craft is not None:
            return self.craft
        names = [entry.design.class_name for entry in self.ship.design.carried for _ in range(entry.number)]
        return tuple(CarriedCraft(self.id + _letter_suffix(index), name) for index, name in enumerate(names))


class CarriedCraft(NamedTuple):
    """A design in a ship's bays, which has a sheet of its own."""

    id: str
    class_name: str


def as_lone_vessel(ship: Ship) -> Vessel:
    """Return a design that is in no fleet as a vessel, with the id that it has in a game."""
    design = ship.design
    (member,) = with_ids([Member(design, design.name, "", "", design.origin.place)], [])
    return Vessel(ship, design.name, member.id)


def with_carried(vessels: Iterable[Vessel]) -> Iterator[Vessel]:
    """Yield each vessel, followed by the designs in its bays, which need sheets too."""
    for vessel in vessels:
        yield vessel
        for index, ship in enumerate(vessel.ship.carried):
            carried_id = vessel.id + _letter_suffix(index) if vessel.id else ""
            yield from with_carried([vessel._replace(ship=ship, name="", id=carried_id, aboard=True)])


def with_craft_named(carrier: Vessel, aboard: Iterable[CarriedCraft]) -> Vessel:
    """Give a carrier the ids of its craft, out of the run of carried vessels that follows it in a list of ships."""
    wanted = Counter(craft.class_name for craft in carrier.list_craft())
    found = []
    for craft in aboard:
        if wanted[craft.class_name] > 0:
            wanted[craft.class_name] -= 1
            found.append(craft)
    return carrier._replace(craft=tuple(found))


def with_unique_ids(vessels: Sequence[Vessel]) -> Iterator[Vessel]:
    """Yield the vessels of several fleets. Where two share an id, the later gets the next number that is free."""
    unique = list(_renumber_duplicates(vessels))
    for index, vessel in enumerate(unique):
        if vessel.ship.carried:
            aboard = takewhile(lambda later: later.aboard, unique[index + 1 :])
            vessel = with_craft_named(vessel, (CarriedCraft(each.id, each.ship.design.class_name) for each in aboard))
        yield vessel


def _renumber_duplicates(vessels: Sequence[Vessel]) -> Iterator[Vessel]:
    reserved = {squash(vessel.id) for vessel in vessels}
    given: set[str] = set()
    next_numbers: dict[str, Iterator[int]] = {}
    for vessel in vessels:
        if vessel.id and squash(vessel.id) in given:
            stem = vessel.id.rstrip(digits) if vessel.id[-1].isdecimal() else f"{vessel.id}-"
            candidates = (f"{stem}{number}" for number in next_numbers.setdefault(stem, count(2)))
            vessel = vessel._replace(id=next(each for each in candidates if squash(each) not in reserved))
        given.add(squash(vessel.id))
        yield vessel


def _letter_suffix(index: int) -> str:
    """Return `a` for 0, `z` for 25, `aa` for 26, and so on."""
    rounds, letter = divmod(index, len(ascii_lowercase))
    prefix = _letter_suffix(rounds - 1) if rounds else ""
    return prefix + ascii_lowercase[letter]
