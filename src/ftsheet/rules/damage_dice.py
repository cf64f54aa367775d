"""A weapon's `damage` written as dice, such as `d3`, `2d6+1` or `d6-1`, in terms of the six-sided dice of the game."""

import re
from collections.abc import Mapping
from typing import NamedTuple

_DICE = re.compile(r"([1-9][0-9]?)?d([0-9]{1,3})([-+][0-9]{1,3})?")
_SIDES = (2, 3, 6)


class DamageDice(NamedTuple):
    """Some like dice, and what is added to them."""

    number: int
    sides: int
    added: int

    @property
    def scores(self) -> tuple[int, ...]:
        """What each face of a six-sided die does, from 1 to 6. It is never below 0."""
        return tuple(max(0, face * self.sides // 6 + 1 + self.added) for face in range(6))


def parse_dice(value: object) -> DamageDice | None:
    """Return the dice that a value spells, or None if it is a number or a formula."""
    match = _DICE.fullmatch("".join(str(value).lower().replace("−", "-").replace("–", "-").split()))
    return DamageDice(int(match[1] or 1), int(match[2]), int(match[3] or 0)) if match else None


def find_dice_fault(weapon: Mapping[str, object]) -> str | None:
    """Return why the dice in a weapon's `damage` cannot be rolled, or None if they can."""
    all_dice = [dice for dice in map(parse_dice, _list_bands(weapon)) if dice]
    for dice in all_dice:
        if dice.sides not in _SIDES:
            return f"the game has no d{dice.sides}; use d2, d3 or d6, or give each face's damage in `damage_scores`"
        if dice.number > 1 and "damage_dice" in weapon:
            return "both `damage` and `damage_dice` count the dice; keep one of the counts"
        if (dice.sides, dice.added) != (6, 0) and "damage_scores" in weapon:
            return "both `damage` and `damage_scores` say what each face does; write `damage: d6`, or drop the scores"
    if len({(dice.sides, dice.added) for dice in all_dice}) > 1:
        return "the bands may differ only in how many dice they roll; use one kind of die"
    return None


def expand_dice(weapon: Mapping[str, object]) -> dict[str, object]:
    """Return the fields of a weapon's rule that the dice in its `damage` are short for."""
    bands = [(value, parse_dice(value)) for value in _list_bands(weapon)]
    all_dice = [dice for _, dice in bands if dice]
    if not all_dice:
        return {}
    damage = tuple("d6" if dice else value for value, dice in bands)
    numbers = tuple(dice.number if dice else 1 for _, dice in bands)
    keys: dict[str, object] = {"damage": damage if len(set(damage)) > 1 else damage[0]}
    if "damage_dice" not in weapon:
        keys["damage_dice"] = numbers if len(set(numbers)) > 1 else numbers[0]
    one_die = all_dice[0]
    if max(numbers) > 1:
        # The number is added once to the total, and not to each die.
        keys["damage_added"] = one_die.added
        one_die = one_die._replace(added=0)
    if "damage_scores" not in weapon:
        keys["damage_scores"] = one_die.scores
    return keys


def _list_bands(weapon: Mapping[str, object]) -> list[object]:
    damage = weapon.get("damage")
    return damage if isinstance(damage, list) else [damage]
