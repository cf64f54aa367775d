"""One turn of a boarding action, as Project Continuum has it.

First, teams of the ship's damage control parties fire at the boarders. Then the ship's marines and the boarders fight,
and each boarding party that no marine party holds does a point of hull damage.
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


def team_die(parties: int) -> DieRequest:
    """Return the die of a team of so many damage control parties."""
    return DieRequest("Damage control", on_at_least(_team_kills_on(parties), "kills"))


def marine_dice(boarders: int, marines: int) -> list[DieRequest]:
    """Return the dice of the fight: one for each marine party, then one for each boarding party that is held."""
    if not boarders:
        return []
    sides = ["Defending marines"] * marines + ["Boarders"] * min(boarders, marines)
    return [DieRequest(side, on_at_least(_MARINES_KILL_ON, "kills")) for side in sides]


def roll_boarding(boarders: int, marines: int, teams: Sequence[int], dice: Dice) -> BoardingResult:
    """Roll one turn. `teams` gives the size of each damage control team; each fires at one boarding party."""
    faces = dice.roll_all([team_die(parties) for parties in teams])
    boarders -= sum(face >= _team_kills_on(parties) for face, parties in zip(faces, teams, strict=True))
    kills = [face >= _MARINES_KILL_ON for face in dice.roll_all(marine_dice(boarders, marines))]
    return _after_fight(boarders, marines, boarders_killed=sum(kills[:marines]), marines_killed=sum(kills[marines:]))


def boarding_odds(boarders: int, marines: int, teams: Sequence[int]) -> dict[BoardingResult, float]:
    """Return the chance of each result of `roll_boarding`."""

    def fight(killed_by_teams: int) -> dict[BoardingResult, float]:
        left = boarders - killed_by_teams
        by_marines = _kill_odds([_MARINES_KILL_ON] * marines)
        by_boarders = _kill_odds([_MARINES_KILL_ON] * min(left, marines))
        return then(by_marines, lambda killed: mapped(by_boarders, partial(_after_fight, left, marines, killed)))

    return then(_kill_odds([_team_kills_on(parties) for parties in teams]), fight)


def _team_kills_on(parties: int) -> int:
    """Return the least roll with which a team kills: 6 for one party, 5 for two and 4 for three."""
    return 7 - parties


def _kill_odds(rolls_needed: Sequence[int]) -> dict[int, float]:
    """Return the chance of each number of kills by some dice, given the least roll with which each kills."""
    chances = [(7 - needed) / 6 for needed in rolls_needed]
    return total_of({0: 1 - chance, 1: chance} for chance in chances)


def _after_fight(boarders: int, marines: int, boarders_killed: int, marines_killed: int) -> BoardingResult:
    """Take off the dead. Each marine party holds one boarding party, and the held ones are the first to die."""
    left = max(0, boarders - boarders_killed)
    not_held = max(0, boarders - marines)
    return BoardingResult(left, marines - marines_killed, hull=min(left, not_held))
