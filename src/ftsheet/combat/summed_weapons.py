"""A shortcut for like weapons against a shield that rolls, which must meet them one at a time.

While the positions of the armour layers stay fixed, only the total that starts at each position matters, and not
the order. So each weapon is played once for each charge of the shield, against a stand-in whose layers are too thick
to spill; the totals are convolved as packed integers; and the sum lands once.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable
from functools import cache

from ftsheet.combat.damage import Condition, wounded
from ftsheet.combat.engagement import Batch, Engagement, Group
from ftsheet.combat.guns import Hit
from ftsheet.dice.odds import NEGLIGIBLE

Conditions = dict[Condition, float]
_Totals = dict[Hashable, dict[int, float]]
"""By charge, the chance of each packed total: absorbed, then hull, then each layer from the innermost."""

_THICK = 1 << 16
_LANDING = 20


def can_be_summed(engagement: Engagement, group: Group) -> bool:
    shot = group[0][0]
    gun = engagement.gun(shot, engagement.target.condition.charge)
    return len(group) > 1 and gun.pools and gun.roll == "score" and not shot.is_ordnance and "area" not in gun.traits


def summed_group(
    conditions: Conditions, group: Group, play: Callable[[Conditions, Batch], Conditions], spend: Callable[[int], None]
) -> Conditions:
    """`play` is the plain fold of one weapon, and `spend` is told of the work done."""

    @cache
    def one_weapon(index: int, stand_in: Condition) -> list[tuple[float, Hashable, int]]:
        ends = play({stand_in: 1.0}, group[index])
        return sorted(((chance, end.charge, _packed(end)) for end, chance in ends.items()), key=lambda row: -row[0])

    @cache
    def all_weapons(stand_in: Condition) -> _Totals:
        totals: _Totals = {stand_in.charge: {0: 1.0}}
        for batch in group:
            after: defaultdict[Hashable, defaultdict[int, float]] = defaultdict(lambda: defaultdict(float))
            for charge, so_far in totals.items():
                likeliest_first = sorted(so_far.items(), key=lambda item: -item[1])
                for further, next_charge, added in one_weapon(group.index(batch), stand_in._replace(charge=charge)):
                    into, least, steps = after[next_charge], NEGLIGIBLE / further, 0
                    for total, chance in likeliest_first:
                        if chance < least:
                            break
                        into[total + added] += chance * further
                        steps += 1
                    spend(steps)
            totals = {charge: found for charge, found in after.items() if found}
        return totals

    landed: defaultdict[Condition, float] = defaultdict(float)
    for condition, chance in conditions.items():
        layers = len(condition.positions or ())
        stand_in = Condition(
            (0,) * layers, (_THICK,) * layers, charge=condition.charge, next_check=condition.next_check
        )
        land = cache(lambda damage, start=condition, layers=layers: _landed(start, damage, layers))
        for charge, totals in all_weapons(stand_in).items():
            spend(_LANDING * len(totals))
            for total, further in totals.items():
                if chance * further > NEGLIGIBLE:
                    damage, absorbed = divmod(total, _THICK)
                    end = land(damage)._replace(charge=charge, absorbed=condition.absorbed + absorbed)
                    landed[end] += chance * further
    return landed


def _packed(end: Condition) -> int:
    amounts = (end.absorbed, end.hull_lost, *(_THICK - left for left in end.armour))
    return sum(amount * _THICK**place for place, amount in enumerate(amounts))


def _landed(condition: Condition, packed: int, layers: int) -> Condition:
    for position in range(layers, -1, -1):
        packed, damage = divmod(packed, _THICK)
        condition = wounded(condition, Hit(damage, position), "reroll") if damage else condition
    return condition
