"""Boarding, and raids by transporter, as Project Continuum has them."""

from collections.abc import Sequence
from typing import NamedTuple

from ftsheet.dice.odds import mapped, then, total_of
from ftsheet.dice.rolling import Dice, DieRequest, on_at_least

_MARINES_KILL_ON = 4


class Melee(NamedTuple):
    """What is left after one turn."""

    boarders: int
    marines: int
    hull: int
    """The damage that the boarders do."""


def team_die(parties: int) -> DieRequest:
    return DieRequest("Damage control", on_at_least(7 - parties, "kills"))


def marine_dice(boarders: int, marines: int) -> list[DieRequest]:
    """Every defender fights, but only those boarders that a defender holds."""
    sides = ["Defending marines"] * marines * bool(boarders) + ["Boarders"] * min(boarders, marines)
    return [DieRequest(side, on_at_least(_MARINES_KILL_ON, "kills")) for side in sides]


def roll_boarding(boarders: int, marines: int, teams: Sequence[int], dice: Dice) -> Melee:
    """`teams` are the damage control parties set on each of so many boarding parties."""
    faces = dice.roll_all([team_die(parties) for parties in teams])
    boarders -= sum(face >= 7 - parties for face, parties in zip(faces, teams, strict=True))
    engaged = min(boarders, marines)
    kills = [face >= _MARINES_KILL_ON for face in dice.roll_all(marine_dice(boarders, marines))]
    return _after(boarders, marines, sum(kills[: len(kills) - engaged]), sum(kills[len(kills) - engaged :]))


def boarding_odds(boarders: int, marines: int, teams: Sequence[int]) -> dict[Melee, float]:
    def fight(killed: int) -> dict[Melee, float]:
        left = boarders - killed
        theirs = _kills(min(left, marines))
        return then(_kills(marines), lambda ours: mapped(theirs, lambda lost: _after(left, marines, ours, lost)))

    return then(total_of({0: 1 - parties / 6, 1: parties / 6} for parties in teams), fight)


def _kills(parties: int) -> dict[int, float]:
    chance = (7 - _MARINES_KILL_ON) / 6
    return total_of([{0: 1 - chance, 1: chance}] * parties)


def _after(boarders: int, marines: int, boarders_killed: int, marines_killed: int) -> Melee:
    """Each marine party holds one boarding party in the fight, and the dead are taken from those first."""
    left = max(0, boarders - boarders_killed)
    return Melee(left, marines - marines_killed, min(left, max(0, boarders - marines)))
