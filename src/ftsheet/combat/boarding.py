"""One turn of a boarding action, as Project Continuum has it.

First, teams of the ship's damage control parties fire at the boarders. Then the ship's marines fight the boarders that
were sent against them, and each surviving party that was sent at the hull does a point of damage.
"""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ftsheet.dice.odds import mapped, then, total_of
from ftsheet.dice.rolling import Dice, DieRequest, on_at_least

_MARINES_KILL_ON = 4


class BoardingResult(NamedTuple):
    """The parties that are left after one turn, and the harm done to the ship."""

    boarders: int
    marines: int
    hull: int
    """The damage that the boarders do."""


class Boarders(NamedTuple):
    """The attacker's parties, by what they are sent to do."""

    at_marines: int
    at_hull: int

    def after_teams(self, killed: int) -> "Boarders":
        """Take off those that damage control kills, which goes first for the parties at the hull."""
        at_hull = max(0, self.at_hull - killed)
        return Boarders(sum(self) - killed - at_hull, at_hull)


def send_boarders(boarders: int, marines: int, at_hull: int | None) -> Boarders:
    """Split the boarders. Unless `at_hull` says otherwise, one party meets each marine party and the rest go on."""
    if at_hull is None:
        at_hull = max(0, boarders - marines)
    return Boarders(boarders - at_hull, at_hull)


def team_die(parties: int) -> DieRequest:
    """Return the die of a team of so many damage control parties."""
    return DieRequest("Damage control", on_at_least(_team_kills_on(parties), "kills"))


def marine_dice(boarders: Boarders, marines: int) -> list[DieRequest]:
    """Return the dice of the fight: one for each marine party, then one for each party that was sent at them."""
    if not any(boarders) or not marines:
        return []
    sides = ["Defending marines"] * marines + ["Boarders"] * boarders.at_marines
    return [DieRequest(side, on_at_least(_MARINES_KILL_ON, "kills")) for side in sides]


def roll_boarding(boarders: Boarders, marines: int, teams: Sequence[int], dice: Dice) -> BoardingResult:
    """Roll one turn. `teams` gives the size of each damage control team; each fires at one boarding party."""
    faces = dice.roll_all([team_die(parties) for parties in teams])
    left = boarders.after_teams(
        sum(face >= _team_kills_on(parties) for face, parties in zip(faces, teams, strict=True))
    )
    kills = [face >= _MARINES_KILL_ON for face in dice.roll_all(marine_dice(left, marines))]
    return _after_fight(left, marines, boarders_killed=sum(kills[:marines]), marines_killed=sum(kills[marines:]))


def boarding_odds(boarders: Boarders, marines: int, teams: Sequence[int]) -> dict[BoardingResult, float]:
    """Return the chance of each result of `roll_boarding`."""

    def fight(killed_by_teams: int) -> dict[BoardingResult, float]:
        left = boarders.after_teams(killed_by_teams)
        by_marines = _kill_odds([_MARINES_KILL_ON] * marines)
        by_boarders = _kill_odds([_MARINES_KILL_ON] * left.at_marines)
        return then(by_marines, lambda killed: mapped(by_boarders, partial(_after_fight, left, marines, killed)))

    return then(_kill_odds([_team_kills_on(parties) for parties in teams]), fight)


def _team_kills_on(parties: int) -> int:
    """Return the least roll with which a team kills: 6 for one party, 5 for two and 4 for three."""
    return 7 - parties


def _kill_odds(rolls_needed: Sequence[int]) -> dict[int, float]:
    """Return the chance of each number of kills by some dice, given the least roll with which each kills."""
    chances = [(7 - needed) / 6 for needed in rolls_needed]
    return total_of({0: 1 - chance, 1: chance} for chance in chances)


def _after_fight(boarders: Boarders, marines: int, boarders_killed: int, marines_killed: int) -> BoardingResult:
    """Take off the dead. The parties that fight the marines are the first to die."""
    left = max(0, sum(boarders) - boarders_killed)
    return BoardingResult(left, max(0, marines - marines_killed), hull=min(left, boarders.at_hull))
