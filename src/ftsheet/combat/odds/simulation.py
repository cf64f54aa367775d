"""Odds that are found by rolling a volley many times. The dice are seeded, so the answer is always the same."""

from collections import defaultdict
from collections.abc import Callable

from ftsheet.combat.attack.engagement import Engagement
from ftsheet.combat.attack.rolled import Outcome
from ftsheet.combat.damage import DamageState
from ftsheet.combat.odds.summary import FireOdds, summarise
from ftsheet.dice.rolling import Dice, RandomDice

_LEAST_TRIALS, _ENOUGH_TRIALS, _MOST_TRIALS = 5, 200, 20_000
_USUAL_WORK = (6, 36)
"""The steps that rolling one die, and landing one batch's hits, count as."""
_OPPOSED_WORK = (30, 80)
"""The same where the defender rolls too, so that weapons are rolled one at a time."""


def simulate(engagement: Engagement, roll: Callable[[Dice], Outcome], work: float, most_work: float) -> FireOdds:
    """Repeat `roll` for `work` steps. If that gives too few trials to be of use, go on up to `most_work`."""
    plan, dice = engagement.plan, RandomDice(seed=0)
    die_work, batch_work = _OPPOSED_WORK if plan.defender_rolls else _USUAL_WORK
    counts: defaultdict[DamageState, float] = defaultdict(float)
    spent = 0
    for trials in range(1, _MOST_TRIALS + 1):
        counts[roll(dice).after] += 1
        spent += die_work * len(dice.log) + batch_work * (len(plan.batches) + 1)
        dice.log.clear()
        if trials >= _LEAST_TRIALS and spent >= (work if trials >= _ENOUGH_TRIALS else most_work):
            break
    return summarise(engagement, counts)._replace(trials=trials)
