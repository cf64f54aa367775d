"""A shortcut for like weapons against a shield that rolls, which must meet them one at a time.

While the positions of the armour layers stay fixed, only the total that starts at each position matters, and not
the order. So each weapon is played once for each charge of the shield, against a stand-in whose layers are too thick
to spill; the totals are convolved as packed integers; and the sum lands once. No rule depends on what such a shield
has absorbed, so only its mean is kept.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable
from functools import cache, partial

from ftsheet.combat.attack.engagement import Batch, Engagement, Group
from ftsheet.combat.damage import DamageState, apply_hit
from ftsheet.combat.weapons.dice_profile import DiceProfile, Hit
from ftsheet.dice.odds import NEGLIGIBLE, mapped, mean

Conditions = dict[DamageState, float]
_Totals = dict[Hashable, dict[int, float]]
"""By charge, the chance of each packed total: the hull's, then each layer's from the innermost."""
_BITS = 16
_THICK = 1 << _BITS
_LANDING = 20


def can_be_summed(engagement: Engagement, group: Group) -> bool:
    profile = engagement.profile(group[0][0], engagement.target.condition.shield_state)
    is_direct = not any(shot.is_ordnance or "area" in shot.weapon.as_weapon.traits for shot in engagement.shots)
    return len(group) > 1 and profile.pools and profile.roll == "score" and not profile.tally and is_direct


def summed_group(
    engagement: Engagement,
    conditions: Conditions,
    group: Group,
    play: Callable[[Conditions, Batch], Conditions],
    spend: Callable[[int], None],
) -> Conditions:
    """`play` is the plain fold of one weapon, and `spend` is told of the work done."""
    largest = max(
        _largest_hit(engagement.profile(s, engagement.target.condition.shield_state)) for s in engagement.shots
    )
    spilt = cache(partial(_spilt, _thickest(conditions)))

    @cache
    def one_weapon(index: int, stand_in: DamageState) -> tuple[dict[tuple[Hashable, int], float], float]:
        ends = play({stand_in: 1.0}, group[index])
        results = mapped(
            ends, lambda end: (engagement.shield.for_direct_fire(end.shield_state, largest), spilt(_packed(end)))
        )
        return results, mean(mapped(ends, lambda end: end.absorbed))

    @cache
    def all_weapons(stand_in: DamageState) -> tuple[_Totals, float]:
        totals: _Totals = {stand_in.shield_state: {0: 1.0}}
        absorbed = 0.0
        for batch in group:
            after: defaultdict[Hashable, defaultdict[int, float]] = defaultdict(lambda: defaultdict(float))
            for shield_state, so_far in totals.items():
                results, taken = one_weapon(group.index(batch), stand_in._replace(shield_state=shield_state))
                absorbed += taken * sum(so_far.values())
                likeliest_first = sorted(so_far.items(), key=lambda item: -item[1])
                for (next_charge, added), further in results.items():
                    spend(_add(after[next_charge], likeliest_first, added, further))
            totals = {shield_state: mapped(found, spilt) for shield_state, found in after.items() if found}
        return totals, absorbed

    landed: defaultdict[DamageState, float] = defaultdict(float)
    for condition, chance in conditions.items():
        layers = len(condition.positions or ())
        stand_in = DamageState((0,) * layers, (_THICK,) * layers, shield_state=condition.shield_state)
        by_charge, absorbed = all_weapons(stand_in._replace(next_check=condition.next_check))
        land = cache(partial(_landed, condition._replace(absorbed=condition.absorbed + absorbed), layers))  # type: ignore[arg-type]
        for shield_state, totals in by_charge.items():
            spend(_LANDING * len(totals))
            for total, further in totals.items():
                if chance * further > NEGLIGIBLE:
                    landed[land(total)._replace(shield_state=shield_state)] += chance * further
    return landed


def _add(into: dict[int, float], likeliest_first: list[tuple[int, float]], added: int, further: float) -> int:
    """One term of a convolution, and the steps that it took."""
    least = NEGLIGIBLE / further
    for steps, (total, chance) in enumerate(likeliest_first):
        if chance < least:
            return steps
        into[total + added] += chance * further
    return len(likeliest_first)


def _largest_hit(profile: DiceProfile) -> float:
    is_plain = profile.roll == "score" and profile.damage is None
    return max(*profile.scores, *profile.reroll_scores or ()) * profile.multiplier if is_plain else math.inf


def _packed(end: DamageState) -> int:
    amounts = (end.hull_lost, *(_THICK - left for left in end.armour))
    return sum(amount << _BITS * place for place, amount in enumerate(amounts))


def _thickest(conditions: Conditions) -> int:
    return max((void + armour for c in conditions for void, armour in zip(c.void, c.armour, strict=True)), default=0)


def _spilt(most: int, packed: int) -> int:
    """Damage that no layer could hold, moved inward at once: it lands the same, and leaves far fewer totals."""
    place = 1 << packed.bit_length() // _BITS * _BITS
    while place > 1:
        packed -= max(0, packed // place % _THICK - most) * (place - place // _THICK)
        place //= _THICK
    return packed


def _landed(condition: DamageState, layers: int, packed: int) -> DamageState:
    for position in range(layers, -1, -1):
        packed, damage = divmod(packed, _THICK)
        condition = apply_hit(condition, Hit(damage, position), "reroll") if damage else condition
    return condition
