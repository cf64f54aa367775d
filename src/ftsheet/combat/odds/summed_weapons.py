"""A shortcut for like weapons against a shield that rolls, which must meet them one at a time.

While the positions of the armour layers stay fixed, only the total that starts at each position matters, and not
the order. So each weapon is played once for each state of the shield, against a stand-in whose layers are too thick
to spill; the totals are convolved; and the sum lands once. No rule depends on what such a shield has absorbed, so
only its mean is kept.

To be quick to add, the totals are packed into one integer: the hull's in the lowest bits, then each layer's from the
innermost.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable
from functools import cache, partial

from ftsheet.combat.attack.engagement import Engagement
from ftsheet.combat.attack.plan import Batch, WeaponGroup
from ftsheet.combat.damage import DamageState, apply_hit
from ftsheet.combat.odds.summary import StateOdds
from ftsheet.combat.odds.work import LANDING_WORK, Work
from ftsheet.combat.weapons.dice_profile import DiceProfile, Hit
from ftsheet.dice.odds import mapped, mean

_Totals = dict[Hashable, dict[int, float]]
"""For each state of the shield, the chance of each packed total."""
_BITS_A_LAYER = 16
_THICK = 1 << _BITS_A_LAYER
"""The boxes in each layer of the stand-in, and the base in which totals are packed."""


def can_be_summed(engagement: Engagement, group: WeaponGroup) -> bool:
    """Return whether `fire_summed` gives the exact odds for a group of weapons."""
    profile = engagement.plan.batch_profile(group[0], engagement.plan.shield_state)
    is_direct = not any(shot.is_ordnance or "area" in shot.weapon.as_weapon.traits for shot in engagement.shots)
    are_fighters = engagement.shield.meets_fighters_singly and profile.intercepted == "fighters"
    return profile.has_plain_total and (are_fighters or (len(group) > 1 and is_direct))


def fire_summed(
    engagement: Engagement,
    states: StateOdds,
    group: WeaponGroup,
    fire_one: Callable[[StateOdds, Batch], StateOdds],
    work: Work,
) -> StateOdds:
    """Return the odds after a group fires. `fire_one` fires one weapon the plain way."""
    plan = engagement.plan
    largest = max(_largest_hit(plan.profile(shot, plan.shield_state)) for shot in plan.shots)
    spill = cache(partial(_spill_inward, _thickest_layer(states)))
    # Equal weapons have equal odds, so the first of them stands for the rest.
    shots = [batch.shots for batch in group]
    first_alike = [shots.index(each) for each in shots]

    @cache
    def one_weapon(index: int, stand_in: DamageState) -> tuple[dict[tuple[Hashable, int], float], float]:
        """Return the odds of the shield's state and the packed total, and the mean that the shield absorbs."""
        ends = fire_one({stand_in: 1.0}, group[index])
        results = mapped(ends, lambda end: (plan.shield.simplify_state(end.shield_state, largest), spill(_pack(end))))
        return results, mean(mapped(ends, lambda end: end.absorbed))

    @cache
    def all_weapons(stand_in: DamageState) -> tuple[_Totals, float]:
        totals: _Totals = {stand_in.shield_state: {0: 1.0}}
        absorbed = 0.0
        for index in first_alike:
            after: defaultdict[Hashable, defaultdict[int, float]] = defaultdict(lambda: defaultdict(float))
            for shield_state, so_far in totals.items():
                results, taken = one_weapon(index, stand_in._replace(shield_state=shield_state))
                absorbed += taken * sum(so_far.values())
                likeliest_first = sorted(so_far.items(), key=lambda item: -item[1])
                for (next_state, added), further in results.items():
                    work.spend(_add_term(after[next_state], likeliest_first, added, further, work.least_chance))
            totals = {shield_state: mapped(found, spill) for shield_state, found in after.items() if found}
        return totals, absorbed

    landed: defaultdict[DamageState, float] = defaultdict(float)
    for state, chance in states.items():
        layers = len(state.reroll_layers or ())
        stand_in = DamageState((0,) * layers, (_THICK,) * layers, shield_state=state.shield_state)
        by_shield_state, absorbed = all_weapons(stand_in._replace(next_check=state.next_check))
        # A mean stands in for the whole number that `absorbed` usually is.
        with_mean = state._replace(absorbed=state.absorbed + absorbed)  # type: ignore[arg-type]
        land = cache(partial(_land_total, with_mean, layers))
        for shield_state, totals in by_shield_state.items():
            work.spend(LANDING_WORK * len(totals))
            for total, further in totals.items():
                if chance * further > work.least_chance:
                    landed[land(total)._replace(shield_state=shield_state)] += chance * further
    return landed


def _add_term(
    into: dict[int, float], likeliest_first: list[tuple[int, float]], added: int, further: float, least_chance: float
) -> int:
    """Add one term of a convolution to `into`, and return the steps that it took."""
    least = least_chance / further
    for steps, (total, chance) in enumerate(likeliest_first):
        if chance < least:
            return steps
        into[total + added] += chance * further
    return len(likeliest_first)


def _largest_hit(profile: DiceProfile) -> float:
    if profile.roll != "score" or profile.damage is not None:
        return math.inf
    return max(profile.scores + (profile.reroll_scores or ())) * profile.multiplier


def _pack(stand_in: DamageState) -> int:
    """Return the damage that a stand-in has taken, as a packed total."""
    amounts = (stand_in.hull_lost, *(_THICK - left for left in stand_in.armour))
    return sum(amount << (_BITS_A_LAYER * place) for place, amount in enumerate(amounts))


def _thickest_layer(states: StateOdds) -> int:
    layers = (layer for state in states for layer in zip(state.void, state.armour, strict=True))
    return max((void + armour for void, armour in layers), default=0)


def _spill_inward(thickest: int, packed: int) -> int:
    """Move inward at once the damage that no layer could hold. It lands the same, and leaves far fewer totals."""
    for layer in range(packed.bit_length() // _BITS_A_LAYER, 0, -1):
        place = _THICK**layer
        excess = max(0, packed // place % _THICK - thickest)
        packed -= excess * (place - place // _THICK)
    return packed


def _land_total(state: DamageState, layers: int, packed: int) -> DamageState:
    """Land a packed total. The hull's share skips every layer, the innermost layer's all but one, and so on."""
    for skipped in range(layers, -1, -1):
        packed, damage = divmod(packed, _THICK)
        if damage:
            state = apply_hit(state, Hit(damage, skipped), "reroll")
    return state
