"""An estimate of the steps that exact odds would take, made before any of them is taken.

Rough passes follow only the likelier outcomes, and so are quick. The steps of a pass grow about as a power of the
decimal places that it keeps, so two passes give that power, and with it the steps for all the places.
"""

import math
from collections.abc import Iterator
from itertools import pairwise

from ftsheet.combat.attack.engagement import Engagement
from ftsheet.combat.odds.exact import ExactFire
from ftsheet.combat.odds.work import TooMuchWork, Work
from ftsheet.dice.odds import NEGLIGIBLE

_ALL_PLACES = -math.log10(NEGLIGIBLE)
_ROUGH_PLACES = (3, 4, 5, 7)
_GROWTH_AFTER_FINEST_PASS = 5
"""By then the growth is slowing, and exact odds seldom take more than this many times its steps."""
_ENOUGH_FOLLOWED = 0.5
"""A pass that followed less of the whole chance than this hardly reached the last weapons, and is no guide."""
_OPPOSED_GROWTH, _OPPOSED_GROWTH_WITH_DAMAGE_DICE = 8.5, 50
"""Against a shield that meets each die, exact odds take about this many times the steps of the roughest pass."""


def is_affordable(engagement: Engagement, most_work: float, estimating: Work) -> bool:
    """Return whether exact odds should take no more than `most_work` steps. The passes are charged to `estimating`."""
    try:
        if engagement.shield.sees_each_die:
            return _estimate_opposed_work(engagement, estimating) <= most_work
        return any(estimate <= most_work for estimate in _estimate_by_power(engagement, most_work, estimating))
    except TooMuchWork:
        return False


def _estimate_by_power(engagement: Engagement, most_work: float, estimating: Work) -> Iterator[float]:
    """Yield ever better estimates, as the roughest passes overstate the power. Stop when a pass is itself too dear."""
    earlier_steps, _ = _make_rough_pass(engagement, _ROUGH_PLACES[0], estimating)
    for earlier_places, places in pairwise(_ROUGH_PLACES):
        if earlier_steps > min(estimating.most - estimating.spent, most_work / 2):
            return
        steps, followed = _make_rough_pass(engagement, places, estimating)
        if followed >= _ENOUGH_FOLLOWED:
            power = math.log(steps / earlier_steps) / math.log(places / earlier_places)
            yield steps * (_ALL_PLACES / places) ** power
        earlier_steps = steps
    yield earlier_steps * _GROWTH_AFTER_FINEST_PASS


def _estimate_opposed_work(engagement: Engagement, estimating: Work) -> float:
    """Estimate from one pass. Where the shield meets each die, a second would cost much of what the exact odds do."""
    plan = engagement.plan
    profiles = [plan.batch_profile(batch, plan.shield_state) for batch in plan.batches]
    steps, followed = _make_rough_pass(engagement, _ROUGH_PLACES[0], estimating)
    # The less of the chance that the pass followed, the more work it left out.
    scaled = steps * (1 - math.log10(max(followed, NEGLIGIBLE)))
    if any(profile.roll == "score" and not profile.pools for profile in profiles):
        return scaled * _OPPOSED_GROWTH_WITH_DAMAGE_DICE
    return scaled * _OPPOSED_GROWTH


def _make_rough_pass(engagement: Engagement, places: int, estimating: Work) -> tuple[int, float]:
    """Return the steps taken to find the odds to some decimal places, and the part of the whole chance followed."""
    work = Work(estimating.most - estimating.spent, least_chance=10.0**-places)
    try:
        followed = sum(ExactFire(engagement, work).fire().values())
    finally:
        estimating.spend(work.spent)
    return work.spent, followed
