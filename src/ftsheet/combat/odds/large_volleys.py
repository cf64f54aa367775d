"""Shares a question's budget of steps among its large volleys, and chooses which of them get exact odds."""

from collections.abc import Mapping
from functools import partial

from ftsheet.combat.attack.engagement import Engagement
from ftsheet.combat.attack.rolled import roll_fire
from ftsheet.combat.odds.estimate import is_affordable
from ftsheet.combat.odds.exact import ExactFire
from ftsheet.combat.odds.simulation import simulate
from ftsheet.combat.odds.summary import FireOdds, summarise
from ftsheet.combat.odds.work import TooMuchWork, Work

_SHARE_FOR_ESTIMATES = 0.25
_LEAST_SHARE_FOR_SIMULATION, _MOST_SHARE_FOR_SIMULATION = 0.15, 0.7
"""The least is given even if the budget is spent, which happens when an estimate was too low."""
_BUDGETS_FOR_SLOW_TRIALS = 1.5
"""Volleys of hundreds of dice would get very few trials from their share, so together they may take this much."""


def odds_within_budget(engagements: Mapping[int, Engagement], work_left: int, budget: int) -> dict[int, FireOdds]:
    """Return the odds of numbered engagements, which come fewest dice first. `work_left` is what `budget` has left."""
    found, work_left = _find_affordable_odds(engagements, work_left, Work(int(budget * _SHARE_FOR_ESTIMATES)))
    rest = [index for index in engagements if index not in found]
    work = min(max(work_left, budget * _LEAST_SHARE_FOR_SIMULATION), budget * _MOST_SHARE_FOR_SIMULATION)
    most_work = budget * _BUDGETS_FOR_SLOW_TRIALS
    for index in rest:
        roll = partial(roll_fire, engagements[index])
        found[index] = simulate(engagements[index], roll, work / len(rest), most_work / len(rest))
    return found


def _find_affordable_odds(
    engagements: Mapping[int, Engagement], work_left: int, estimating: Work
) -> tuple[dict[int, FireOdds], int]:
    """Return exact odds for each engagement that should fit an even share of the steps, and the steps then left."""
    found: dict[int, FireOdds] = {}
    last_found: dict[str, tuple[Engagement, int]] = {}
    too_dear: set[str] = set()
    for index, engagement in engagements.items():
        shield, unanswered = engagement.shield.name, len(engagements) - len(found)
        # More dice against the same shield are no cheaper.
        if shield in too_dear:
            continue
        last, last_work = last_found.get(shield, (None, 0))
        if last and _is_like(engagement, last):
            should_fit = last_work <= work_left / unanswered
        else:
            spent_before = estimating.spent
            should_fit = is_affordable(engagement, work_left / unanswered, estimating)
            work_left -= estimating.spent - spent_before
        if not should_fit:
            too_dear.add(shield)
            continue
        work = Work(min(work_left, 2 * work_left // unanswered))
        try:
            found[index] = summarise(engagement, ExactFire(engagement, work).fire())
        except TooMuchWork:
            too_dear.add(shield)
        work_left -= work.spent
        last_found[shield] = engagement, work.spent
    return found, work_left


def _is_like(engagement: Engagement, smaller: Engagement) -> bool:
    """Return whether a smaller volley's steps are a guide to this one's: it has the same weapons, and half the dice."""
    types, smaller_types = ({shot.weapon.type for shot in each.shots} for each in (engagement, smaller))
    return types == smaller_types and len(engagement.plan.first_throw) <= 2 * len(smaller.plan.first_throw)
