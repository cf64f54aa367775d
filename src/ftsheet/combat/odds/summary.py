"""The odds of some fire, summed up from the chance of each state that it may leave the target in."""

import math

from ftsheet.combat.attack.engagement import Engagement
from ftsheet.combat.damage import DamageState, check_due, hull_damage, is_destroyed, total_damage
from ftsheet.combat.weapons.dice_profile import Die
from ftsheet.dice import odds
from ftsheet.dice.odds import mapped
from ftsheet.structs import Struct

StateOdds = dict[DamageState, float]
"""The chance of each state that a target may be in."""
Hand = tuple[Die, ...]
"""Dice that are thrown together."""
HandOdds = dict[tuple[DamageState, Hand], float]
"""The chance of each state of the target, with the dice that are still to be thrown at it."""

_DEVIATIONS_FOR_95_PERCENT = 1.96
_LARGEST_DEVIATION_OF_A_CHANCE = 0.5


class FireOdds(Struct):
    """What some fire is likely to do. Each `p_` field is a chance."""

    damage: dict[int, float]
    """The chance of each total that gets past the shield."""
    hull_mean: float
    absorbed_mean: float
    p_destroyed: float
    p_threshold: float
    p_sniped: float
    mishaps: dict[str, float]
    """The chance of each thing that may go wrong for the shield."""
    tallies: dict[str, dict[int, float]]
    """For each kind of hit that does no damage, the chance of each number."""
    trials: int = 0
    """How many times it was simulated; 0 if the odds are exact."""

    @property
    def margin(self) -> float:
        """The margin of error of the mean, at 95% confidence."""
        if not self.trials:
            return 0
        mean = odds.mean(self.damage)
        variance = sum(chance * (damage - mean) ** 2 for damage, chance in self.damage.items())
        return _deviations_for_95_percent(self.trials - 1) * math.sqrt(variance / (self.trials - 1))

    @property
    def chance_margin(self) -> float:
        """The margin of error of any chance, at 95% confidence."""
        if not self.trials:
            return 0
        return _DEVIATIONS_FOR_95_PERCENT * _LARGEST_DEVIATION_OF_A_CHANCE / math.sqrt(self.trials)

    def as_json(self) -> dict[str, object]:
        """Return the fields that the JSON of a shot has about its odds."""
        fields: dict[str, object] = {
            **odds.as_json(self.damage),
            "hull_mean": odds.rounded(self.hull_mean),
            "absorbed_mean": odds.rounded(self.absorbed_mean),
            "p_destroyed": odds.rounded(self.p_destroyed),
            "p_threshold": odds.rounded(self.p_threshold),
            "p_knocked_out": odds.rounded(self.p_sniped),
        }
        if self.tallies:
            fields["tallies"] = {name: odds.as_json(hits) for name, hits in self.tallies.items()}
        fields["exact"] = not self.trials
        if self.trials:
            fields |= {"trials": self.trials, "mean_margin": self.margin, "chance_margin": self.chance_margin}
        return fields


def summarise(engagement: Engagement, weights: StateOdds) -> FireOdds:
    """Sum up the states that an engagement may end in. Their weights need not add up to 1."""
    target, total = engagement.target, sum(weights.values())
    before = target.damage_state
    ends = {state: weight / total for state, weight in weights.items()}
    # Each figure depends on only a part of the state, and there are far fewer of those to look at.
    shield_states = mapped(ends, lambda end: end.shield_state)
    boxes = mapped(ends, lambda end: DamageState(end.void, end.armour, end.hull_lost, end.lost_from_end))
    # With no layers, the boxes already differ only by their hull.
    hulls = boxes
    if before.has_layers:
        hulls = mapped(boxes, lambda end: DamageState(hull_lost=end.hull_lost, lost_from_end=end.lost_from_end))
    tallies = mapped(ends, lambda end: end.tallies)
    mishaps = mapped(shield_states, lambda after: target.shield.name_failure(before.shield_state, after))
    return FireOdds(
        damage=mapped(boxes, lambda end: total_damage(before, end)),
        hull_mean=odds.mean(mapped(hulls, lambda end: hull_damage(before, end))),
        absorbed_mean=odds.mean(mapped(ends, lambda end: end.absorbed)),
        p_destroyed=odds.chance_that(hulls, lambda end: is_destroyed(target.rows, end)),
        p_threshold=odds.chance_that(hulls, lambda end: check_due(target.rows, before, end, engagement.options)),
        p_sniped=odds.chance_that(ends, lambda end: end.systems_sniped),
        mishaps={name: chance for name, chance in mishaps.items() if name},
        tallies={name: _tally_odds(tallies, name) for name in sorted({name for each in tallies for name, _ in each})},
    )


def _deviations_for_95_percent(degrees_of_freedom: int) -> float:
    """Return Student's t, by the first terms of its series. It matters when there are few trials."""
    return _DEVIATIONS_FOR_95_PERCENT + 2.37 / degrees_of_freedom + 2.82 / degrees_of_freedom**2


def _tally_odds(tallies: dict[tuple[tuple[str, int], ...], float], name: str) -> dict[int, float]:
    return mapped(tallies, lambda each: dict(each).get(name, 0))
