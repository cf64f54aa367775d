"""The risk to fighters that shoot down missiles: a die for each missile killed, on which a fighter may be lost."""

from collections.abc import Sequence

from ftsheet.combat.weapons.point_defence import KillDie, KillResult, kill_odds
from ftsheet.dice.odds import mapped, then, total_of
from ftsheet.dice.rolling import SIDES, Dice, DieRequest, on_at_least

_RISK = DieRequest("Risk to the fighters", on_at_least(6, "one is lost"))


def roll_fighters_lost(hand: Sequence[KillDie], result: KillResult, missiles: int | None, dice: Dice) -> int:
    """Roll for the missiles that the fighters of a hand killed, and return the fighters that are lost.

    `missiles` is how many there were to kill, if that is known. Fighters fire first, so their kills count first.
    """
    faces = dice.roll_all([_RISK] * _real_kills(result.risky_kills, missiles))
    return min(faces.count(6), sum(die.risks_craft for die in hand))


def fighters_lost_odds(hand: Sequence[KillDie], missiles: int | None) -> dict[int, float]:
    """Return the chance of each result of `roll_fighters_lost`."""
    fighters = [die for die in hand if die.risks_craft]
    kills = mapped(kill_odds(fighters), lambda count: _real_kills(count, missiles))
    sixes = then(kills, lambda count: total_of([{0: 1 - 1 / SIDES, 1: 1 / SIDES}] * count))
    return mapped(sixes, lambda count: min(count, len(fighters)))


def _real_kills(kills: int, missiles: int | None) -> int:
    return kills if missiles is None else min(kills, missiles)
