"""Fire controls. Most weapons share one, and some need their own. If there are too few, the most damaging get them."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from ftsheet.combat.attack.engagement import Engagement, Target
from ftsheet.combat.attack.plan import Shot, one_for_each_weapon
from ftsheet.combat.odds.fire_odds import fire_odds
from ftsheet.dice.odds import mean
from ftsheet.messages.english import listing
from ftsheet.messages.problems import Reason
from ftsheet.rules.fitting import Fitting
from ftsheet.structs import Struct

_TOO_CLOSE_TO_CALL = 1e-5
"""Means that differ by less than this may differ only by rounding."""
_WORK_FOR_A_MEAN = 100_000
"""A small budget of steps, as a table asks for these means at every range."""


class ControlsInUse(Struct):
    """The fire controls that a ship has given out earlier in the turn."""

    on_target: tuple[str, ...] = ()
    """The names of those that are on this target already, and so serve again."""
    total: int = 0
    """How many there are, on all targets."""
    other_targets: tuple[str, ...] = ()

    def count_free(self, firecons: int) -> int:
        """Return how many of a ship's working fire controls are on no target yet."""
        return max(0, firecons - self.total)


NONE_IN_USE = ControlsInUse()


def explain_no_control(firecons: int | None, in_use: ControlsInUse) -> Reason:
    """Return why a weapon that gets no fire control does not fire."""
    if not firecons:
        return Reason("no-firecon", "no fire control")
    if in_use.other_targets:
        targets = listing(target or "another target" for target in in_use.other_targets)
        return Reason("no-firecon", f"no fire control is left after firing at {targets}")
    return Reason("no-firecon", "no fire control is left for it")


def controls_needed(weapons: Iterable[Fitting]) -> list[str]:
    """Return one name for each fire control that some weapons use up."""
    return [control for control in dict.fromkeys(map(_control_for, weapons)) if control not in ("none", "launch")]


def has_control(weapon: Fitting, firecons: int, ranking: Sequence[str], in_use: ControlsInUse) -> bool:
    """Return whether a weapon may fire, when the fire controls that are free go to the first names of `ranking`."""
    control = _control_for(weapon)
    if control == "none":
        return True
    if control == "launch" or control in in_use.on_target:
        return firecons > 0
    wanting = [name for name in ranking if name not in in_use.on_target]
    return control in wanting[: in_use.count_free(firecons)]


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
