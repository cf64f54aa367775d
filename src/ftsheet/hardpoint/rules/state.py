"""All that has happened to a hardpoint ship in a battle."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from ftsheet.hardpoint.design.model import HardpointShip
from ftsheet.hardpoint.design.terms import Arc

Counts = Mapping[str, int]
NO_COUNTS: Counts = MappingProxyType({})


class Missiles(NamedTuple):
    """Ordnance that missed this ship and is coming round again."""

    attacker: str
    weapon: str
    number: int
    locked: bool = True
    due: bool = False
    """They missed last round, so this round is their last."""

    def is_from(self, attacker: str, weapon_id: str) -> bool:
        """Say whether this weapon of this attacker launched them."""
        return self.attacker == attacker and self.weapon == weapon_id


class State(NamedTuple):
    """One ship's damage, settings and doings. Counts and sets are by a part's id, and counts hold no zeros.

    The names of these fields, and of those of `Missiles`, are keys in game files.
    """

    hull_lost: int = 0
    heat: int = 0
    damage: Counts = NO_COUNTS
    """System Damage."""
    spent: Counts = NO_COUNTS
    """Shots or charges used."""
    offline: frozenset[str] = frozenset()
    detonated: frozenset[str] = frozenset()
    stunned: frozenset[str] = frozenset()
    """Disabled this round, and not to be restored before the next."""
    held: Counts = NO_COUNTS
    """For how many more round ends the Redundant Power Grid keeps a failed system going."""
    restarted: bool = False
    """The screen has been started again since it collapsed."""
    switched: frozenset[str] = frozenset()
    """Parts that are off though they are usually on, or on though they are usually off."""
    extra_load: int = 0
    """Power Load beyond what the design shows."""
    evading: bool = False
    drifting: bool = False
    overburn_rounds: int = 0
    """Rounds running that the overburn has been on since its last Trial."""
    ghosts: int = 0
    """False signatures that it projects."""
    chaff: bool = False
    jamming: bool = False
    """Its warfare suite has been used offensively this round."""
    facing: Arc = "forward"
    """The arc that a directional screen covers."""
    pulsing: bool = False
    """A pulse screen is up this round."""
    charging: int = 0
    """Rounds until a pulse screen is ready again."""
    fired: frozenset[str] = frozenset()
    fired_before: frozenset[str] = frozenset()
    """Weapons that fired last round."""
    unloaded: Counts = NO_COUNTS
    """Crew actions until a weapon can fire again."""
    intercepts: Counts = NO_COUNTS
    """Interceptions tried this round."""
    locked_by: Counts = NO_COUNTS
    """Each enemy with a lock on this ship, and the range band that it holds in, counted from 1."""
    missiles: tuple[Missiles, ...] = ()
    hindered: int = 0
    """Bane dice on this round's defensive actions."""
    hindered_next: int = 0
    """Bane dice on next round's defensive actions."""


class ShipInPlay(NamedTuple):
    """A ship's design with its state."""

    ship: HardpointShip
    state: State
    key: str
    """Tells this ship from the others in a battle."""
    as_typed: str = ""
    """The name that the player gave for it, to be repeated in the command to run next."""


def with_count(counts: Counts, key: str, number: int) -> Counts:
    """Return a copy with one count set. A count of 0 is left out."""
    return MappingProxyType({name: count for name, count in {**counts, key: number}.items() if count})


def with_added(counts: Counts, key: str, change: int) -> Counts:
    """Return a copy with one count raised or lowered."""
    return with_count(counts, key, counts.get(key, 0) + change)
