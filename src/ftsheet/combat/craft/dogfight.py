"""A dogfight: two groups of fighters fire at each other at the same time."""

from typing import NamedTuple

from ftsheet.combat.craft.defences import capped_kill_odds
from ftsheet.combat.weapons.fittings import read_in_play
from ftsheet.combat.weapons.point_defence import KillDie, craft_kind, kill_dice, roll_kills
from ftsheet.dice.rolling import Dice
from ftsheet.messages.english import quote
from ftsheet.messages.problems import refuse
from ftsheet.messages.text import advice, option
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.short_form import read_craft


class DogfightSide(NamedTuple):
    """One group's dice, and the number of enemy fighters that it could kill."""

    hand: list[KillDie]
    enemies: int

    def kill_odds(self) -> dict[int, float]:
        """Return the chance of each number of kills."""
        return capped_kill_odds(self.hand, self.enemies)


def read_fighter_group(text: str, catalogue: Catalogue) -> Fitting:
    """Read one group of fighters from words such as `5 heavy`."""
    if "/" in text or "." in text:
        fix = advice("fire at them with `resolve fighters ", option("target", "DESIGN"), "`")
        raise refuse("bad-craft", "small craft do not dogfight" + fix)
    group = read_craft(text, catalogue, read_in_play)
    if group.spec.stowed != "fighters" or group.number > 1:
        raise refuse("bad-craft", f'{quote(text)} is not one fighter group; write it like `"5 heavy"`')
    return group


def make_dogfight_side(group: Fitting, label: str, enemy: Fitting, catalogue: Catalogue) -> DogfightSide:
    """Return the dice that a group rolls against an enemy group, under a label that tells them from the enemy's."""
    if group.spec.armament:
        fix = advice("fire with `resolve ", option("from", "GROUP"), " ", option("target", "GROUP"), "`")
        raise refuse("bad-craft", "gunboats do not dogfight" + fix)
    hand = [die._replace(label=label) for die in kill_dice(group, craft_kind(enemy), catalogue.in_force)]
    return DogfightSide(hand, enemy.rating)


def roll_dogfight(sides: list[DogfightSide], dice: Dice) -> list[int]:
    """Roll both sides' dice, and return the fighters that each side kills."""
    scores = roll_kills([side.hand for side in sides], dice)
    return [min(score, side.enemies) for score, side in zip(scores, sides, strict=True)]
