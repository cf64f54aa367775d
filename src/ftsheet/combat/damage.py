"""How damage meets void boxes, armour and hull, and what check is then due."""

from collections.abc import Hashable
from itertools import accumulate
from typing import NamedTuple

from ftsheet.combat.weapons.dice_profile import DamageMode, Hit
from ftsheet.construction.hull import threshold_roll


class DamageState(NamedTuple):
    """All that fire can change about a ship. Layers are listed innermost first, by the boxes that are left."""

    void: tuple[int, ...] = ()
    armour: tuple[int, ...] = ()
    hull_lost: int = 0
    """Overkill included."""
    lost_from_end: int = 0
    shield_state: Hashable = None
    """The state of the active shield, which alone knows its meaning."""
    absorbed: int = 0
    systems_sniped: int = 0
    positions: tuple[int, ...] | None = None
    """The layers that had boxes when the present volley of beam dice began."""
    next_check: int = 6
    """The threshold level when the present attack began."""
    tallies: tuple[tuple[str, int], ...] = ()
    """Hits that do no damage, by what they are."""


class DueCheck(NamedTuple):
    """A threshold check that is due."""

    fails_on: int
    rows: tuple[int, ...]


def standing_layers(condition: DamageState) -> tuple[int, ...]:
    """Outermost first."""
    return tuple(n for n in reversed(range(len(condition.armour))) if condition.void[n] or condition.armour[n])


def apply_hit(condition: DamageState, hit: Hit, mode: DamageMode) -> DamageState:
    """After a hit that is past screens and shields. What a layer cannot hold spills inward."""
    damage, sniped = hit.damage, condition.systems_sniped + hit.snipes
    if mode == "from-end":
        return condition._replace(lost_from_end=condition.lost_from_end + damage)
    layers = standing_layers(condition) if mode not in ("bypass", "internal") else ()
    if mode in ("reroll", "split") and layers:
        layers = (layers if condition.positions is None else condition.positions)[hit.depth :]
    if not layers:
        return condition._replace(hull_lost=condition.hull_lost + damage, systems_sniped=sniped)
    void, armour = list(condition.void), list(condition.armour)

    def soak(amount: int, through: tuple[int, ...], most_each: int = damage) -> int:
        for layer in through:
            taken = min(amount, most_each, void[layer] + armour[layer])
            from_void = min(taken, void[layer])
            void[layer] -= from_void
            armour[layer] -= taken - from_void
            amount -= taken
        return amount

    if mode in ("half", "split"):
        to_hull = soak(damage - damage // 2, layers) + soak(damage // 2, layers[1:])
    else:
        to_hull = soak(damage, layers, 1 if mode == "pierce" else damage)
    return condition._replace(
        void=tuple(void), armour=tuple(armour), hull_lost=condition.hull_lost + to_hull, systems_sniped=sniped
    )


def tallied(condition: DamageState, name: str, hits: int) -> DamageState:
    counts = dict(condition.tallies)
    return condition._replace(tallies=tuple(sorted((counts | {name: counts.get(name, 0) + hits}).items())))


def is_destroyed(rows: tuple[int, ...], condition: DamageState) -> bool:
    """With no rows, the hull never runs out."""
    return bool(rows) and condition.hull_lost + condition.lost_from_end >= sum(rows)


def rows_completed(rows: tuple[int, ...], lost: int) -> int:
    return sum(end <= lost for end in accumulate(filter(None, rows)))


def next_check(rows: tuple[int, ...], condition: DamageState) -> int:
    """The "current threshold level" of the house rules: 6 on an unhurt ship."""
    return threshold_roll(rows_completed(rows, condition.hull_lost) + 1)


def check_due(
    rows: tuple[int, ...], before: DamageState, after: DamageState, options: frozenset[str]
) -> DueCheck | None:
    """The one check that an attack calls for."""
    if is_destroyed(rows, after):
        return None
    was, now = (rows_completed(rows, condition.hull_lost) for condition in (before, after))
    front = tuple(range(was + 1, now + 1))
    filled = sum(map(bool, rows))
    was_end, now_end = (rows_completed(rows[::-1], condition.lost_from_end) for condition in (before, after))
    back = tuple(range(filled - now_end + 1, filled - was_end + 1)) if marks_from_end(options) else ()
    if not back:
        return DueCheck(threshold_roll(now, len(front)), front) if front else None
    level = back[-1] - 1 if "internal-from-end-harsh" in options else now if front else now + 1
    return DueCheck(threshold_roll(max(level, now), len(front + back)), front + back)


def marks_from_end(options: frozenset[str]) -> bool:
    return not options.isdisjoint(("internal-from-end", "internal-from-end-harsh"))
