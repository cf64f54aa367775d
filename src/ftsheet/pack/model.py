"""What a pack is about: the sides of one game, their players, and their ships."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, get_args

from ftsheet.book.model import Book
from ftsheet.combat.movement.motion import Motion
from ftsheet.construction.vessels import Vessel
from ftsheet.drawing.shapes import MM_PER_INCH
from ftsheet.prose.model import Prose

Units = Literal["inches", "cm"]
"""What one mu, the game's unit of distance, is on the table."""
UNITS: tuple[Units, ...] = get_args(Units)
MM_PER_MU: Mapping[Units, float] = {"inches": MM_PER_INCH, "cm": 10.0}


class Player(NamedTuple):
    """One player's command."""

    name: str
    vessels: Sequence[Vessel]
    """The player's ships, with their ids in the game. Each carrier is followed by the designs that it carries."""
    motions: Mapping[str, Motion] = {}
    """The starting course and velocity, by id, of each ship that is given them."""
    briefing: Prose = ()
    """What only this player is told."""


class Side(NamedTuple):
    """Players who win or lose together. All but its name and colour is secret from the other sides."""

    name: str
    number: int
    """Its place among the sides, from 0."""
    colour: str
    """Its colour, as `#rrggbb`."""
    players: Sequence[Player]
    briefing: Prose = ()
    victory: Prose = ()
    limits: Mapping[str, int] = {}
    """The most points that it may cost, under `npv` or `cpv`."""

    @property
    def vessels(self) -> tuple[Vessel, ...]:
        """The ships of all its players."""
        return tuple(vessel for player in self.players for vessel in player.vessels)


class Pack(NamedTuple):
    """The content of a pack, whatever paper it is printed on."""

    title: str
    sides: Sequence[Side]
    description: Prose = ()
    turns: int | None = None
    """The length of the game, if it has one."""
    balance: str = ""
    """A sentence on which side has more points."""

    @property
    def book(self) -> Book:
        """All the ships, of every side, as one book."""
        return Book(self.title, tuple(vessel for side in self.sides for vessel in side.vessels), is_ordered=True)
