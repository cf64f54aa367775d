"""Fire controls. Most weapons share one, and some need their own. If there are too few, the most damaging get them."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from ftsheet.combat.attack.engagement import Engagement, Target
from ftsheet.combat.attack.plan import Shot, one_for_each_weapon
from ftsheet.combat.odds.fire_odds import fire_odds
from ftsheet.dice.odds import mean
from ftsheet.rules.fitting import Fitting

_TOO_CLOSE_TO_CALL = 1e-5
"""Means that differ by less than this may differ only by rounding."""
_WORK_FOR_A_MEAN = 100_000
"""A small budget of steps, as a table asks for these means at every range."""


def controls_needed(weapons: Iterable[Fitting]) -> list[str]:
    """Return one name for each fire control that some weapons use up."""
    return [control for control in dict.fromkeys(map(_control_for, weapons)) if control not in ("none", "launch")]


def has_control(weapon: Fitting, firecons: int, ranking: Sequence[str]) -> bool:
    """Return whether a weapon may fire, when so many fire controls go to the first names of `ranking`."""
    control = _control_for(weapon)
    if control == "none":
        return True
    if control == "launch":
        return firecons > 0
    return control in ranking[:firecons]


def mean_damage_by_control(shots: Sequence[Shot], target: Target) -> dict[str, float]:
    """Return the mean damage of the shots that each fire control would serve, the greatest first."""
    means = {}
    for control in controls_needed(shot.weapon for shot in shots):
        served = [shot for shot in shots if _control_for(shot.weapon) == control]
        engagement = Engagement(one_for_each_weapon(served), target)
        means[control] = mean(fire_odds(engagement, most_work=_WORK_FOR_A_MEAN).damage)
    return dict(sorted(means.items(), key=lambda item: item[1], reverse=True))


def has_near_tie(means: dict[str, float]) -> bool:
    """Return whether rounding could have decided the order of some means that are sorted, the greatest first."""
    return any(more and more - less < _TOO_CLOSE_TO_CALL for more, less in pairwise(means.values()))


def _control_for(weapon: Fitting) -> str:
    kind = weapon.as_weapon.firecon
    return f"own {weapon.type}" if kind == "own" else kind
