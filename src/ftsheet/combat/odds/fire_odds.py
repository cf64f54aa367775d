"""The odds of the volleys that one question asks about: exact where its budget of steps allows, or else simulated."""

from collections.abc import Sequence
from functools import partial

from ftsheet.combat.attack.engagement import Engagement
from ftsheet.combat.odds.exact import ExactFire
from ftsheet.combat.odds.summary import FireOdds, summarise
from ftsheet.combat.odds.work import QUESTION_WORK, TooMuchWork, Work
from ftsheet.combat.weapons.dice_profile import DiceProfile, Hit

__all__ = ["FireOdds", "compared_odds", "damage_odds", "fire_odds"]

_SMALL_WORK = 60_000
"""Odds that take no more steps than this are found sooner than they could be estimated."""
_SMALL_WORK_OF_ONE_BATCH = 250_000
"""The same where all the dice are thrown together, as a rough pass then saves less."""


def fire_odds(engagement: Engagement, *, most_work: int = QUESTION_WORK) -> FireOdds:
    """Return the odds of an engagement that is all of a question."""
    return compared_odds([engagement], most_work=most_work)[0]


def compared_odds(engagements: Sequence[Engagement], *, most_work: int = QUESTION_WORK) -> list[FireOdds]:
    """Return the odds of each of some engagements, such as the rows of a table. They share one budget."""
    found: dict[int, FireOdds] = {}
    work_left = most_work
    smallest_first = sorted(enumerate(engagements), key=lambda pair: len(pair[1].plan.first_throw))
    large: dict[int, Engagement] = {}
    for index, engagement in smallest_first:
        if any(smaller.shield.name == engagement.shield.name for smaller in large.values()):
            large[index] = engagement
            continue
        small_work = _SMALL_WORK_OF_ONE_BATCH if len(engagement.plan.batches) == 1 else _SMALL_WORK
        work = Work(min(small_work, work_left))
        try:
            found[index] = summarise(engagement, ExactFire(engagement, work).fire())
        except TooMuchWork:
            large[index] = engagement
        work_left -= work.spent
    if large:
        from ftsheet.combat.odds.large_volleys import odds_within_budget

        found |= odds_within_budget(large, work_left, most_work)
    return [found[index] for index in range(len(engagements))]


def damage_odds(engagement: Engagement, profile: DiceProfile, damage: int) -> FireOdds:
    """Return the odds of damage that is already known, which are open only where the shield then rolls."""
    state = engagement.land(engagement.target.damage_state, profile, (Hit(damage),) if damage else ())
    try:
        result = summarise(engagement, ExactFire(engagement, Work(QUESTION_WORK)).end_attack({state: 1.0}))
    except TooMuchWork:
        from ftsheet.combat.attack.rolled import roll_damage
        from ftsheet.combat.odds.simulation import simulate

        result = simulate(engagement, partial(roll_damage, engagement, profile, damage), QUESTION_WORK, QUESTION_WORK)
    return result._replace(p_threshold=0) if profile.mode == "from-end" else result
