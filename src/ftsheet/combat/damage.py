"""How damage meets void boxes, armour and hull, and which threshold check is then due.

A hull is a few rows of boxes. When damage completes a row, every system checks whether it is knocked out.
"""

from collections.abc import Hashable
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from ftsheet.combat.weapons.dice_profile import DamageMode, Hit
from ftsheet.rules.hull import threshold_roll
from ftsheet.structs import Struct

Layers = tuple[int, ...]
"""Layers of armour by their index in `DamageState.armour`, in the order that a hit meets them."""


class DamageState(NamedTuple):
    """All that fire can change about a ship."""

    void: tuple[int, ...] = ()
    """The void boxes that are left on each layer, innermost first. They are lost before that layer's armour."""
    armour: tuple[int, ...] = ()
    """The armour boxes that are left on each layer, innermost first."""
    hull_lost: int = 0
    """Overkill included."""
    lost_from_end: int = 0
    """Hull boxes marked from the last one backward."""
    shield_state: Hashable = None
    """The state of the active shield, which alone knows its meaning."""
    absorbed: int = 0
    """The damage that the shield has taken."""
    systems_sniped: int = 0
    """How many chosen systems needle beams have knocked out."""
    reroll_layers: Layers | None = None
    """The layers that had boxes when the present group of weapons began to fire. Its re-rolls skip these."""
    next_check: int = 6
    """The threshold level when the present attack began."""
    tallies: tuple[tuple[str, int], ...] = ()
    """Hits that do no damage, such as EMP hits, counted by their name."""

    @property
    def has_layers(self) -> bool:
        """Whether any armour or void boxes are left."""
        return any(self.armour) or any(self.void)


class DueCheck(Struct):
    """A threshold check that is due."""

    fails_on: int
    """The least roll that knocks a system out."""
    rows: tuple[int, ...]
    """The rows of hull that it is for, counted from 1."""


def standing_layers(state: DamageState) -> Layers:
    """Return the layers that still have boxes, outermost first."""
    return tuple([layer for layer in reversed(range(len(state.armour))) if state.void[layer] or state.armour[layer]])


def apply_hit(state: DamageState, hit: Hit, mode: DamageMode) -> DamageState:
    """Return the state after a hit that is past screens and shields. What a layer cannot hold spills inward."""
    damage = hit.damage
    if mode == "from-end":
        return state._replace(lost_from_end=state.lost_from_end + damage)
    if hit.snipes:
        state = state._replace(systems_sniped=state.systems_sniped + 1)
    layers = _layers_met(state, hit, mode)
    if not layers:
        return state._replace(hull_lost=state.hull_lost + damage)
    void, armour = list(state.void), list(state.armour)
    if mode in ("half", "split"):
        to_hull = _mark_layers(void, armour, layers, damage - damage // 2, damage)
        to_hull += _mark_layers(void, armour, layers[1:], damage // 2, damage)
    else:
        to_hull = _mark_layers(void, armour, layers, damage, 1 if mode == "pierce" else damage)
    return state._replace(void=tuple(void), armour=tuple(armour), hull_lost=state.hull_lost + to_hull)


def _layers_met(state: DamageState, hit: Hit, mode: DamageMode) -> Layers:
    """Return the layers in a hit's way. In some modes each re-roll that led to the hit skips one."""
    if mode in ("bypass", "internal") or not state.has_layers:
        return ()
    if mode in ("reroll", "split"):
        layers = standing_layers(state) if state.reroll_layers is None else state.reroll_layers
        return layers[hit.depth :]
    return standing_layers(state)


def _mark_layers(void: list[int], armour: list[int], layers: Layers, damage: int, most_each: int) -> int:
    """Take damage off the boxes of these layers in turn, and return what gets through them all."""
    for layer in layers:
        taken = min(damage, most_each, void[layer] + armour[layer])
        from_void = min(taken, void[layer])
        void[layer] -= from_void
        armour[layer] -= taken - from_void
        damage -= taken
    return damage


def add_to_tally(state: DamageState, name: str, hits: int) -> DamageState:
    """Return the state with some more hits of a kind that does no damage."""
    counts = dict(state.tallies)
    counts[name] = counts.get(name, 0) + hits
    return state._replace(tallies=tuple(sorted(counts.items())))


def hull_damage(before: DamageState, after: DamageState) -> int:
    """Return the damage that the hull has taken between two states, overkill included."""
    return after.hull_lost + after.lost_from_end - before.hull_lost - before.lost_from_end


def total_damage(before: DamageState, after: DamageState) -> int:
    """Return all the damage that void boxes, armour and hull have taken between two states."""
    return sum(before.void + before.armour) - sum(after.void + after.armour) + hull_damage(before, after)


def is_destroyed(rows: tuple[int, ...], state: DamageState) -> bool:
    """Return whether every hull box is lost. With no rows, the hull never runs out."""
    return bool(rows) and state.hull_lost + state.lost_from_end >= sum(rows)


@lru_cache(maxsize=4096)
def rows_completed(rows: tuple[int, ...], lost: int) -> int:
    """Return how many whole rows so many lost boxes make. A row with no boxes does not count."""
    return sum(end <= lost for end in accumulate(filter(None, rows)))


def next_check(rows: tuple[int, ...], state: DamageState) -> int:
    """Return the least roll that will fail the next threshold check: 6 on an unhurt ship."""
    return threshold_roll(rows_completed(rows, state.hull_lost) + 1)


def check_due(
    rows: tuple[int, ...], before: DamageState, after: DamageState, options: frozenset[str]
) -> DueCheck | None:
    """Return the one threshold check that an attack calls for, if it completed any row and left the ship alive."""
    if not rows or is_destroyed(rows, after):
        return None
    completed = rows_completed(rows, after.hull_lost)
    from_start = tuple(range(rows_completed(rows, before.hull_lost) + 1, completed + 1))
    from_end = _rows_lost_from_end(rows, before, after) if marks_from_end(options) else ()
    lost = from_start + from_end
    if not lost:
        return None
    level = completed
    if from_end and "internal-from-end-harsh" in options:
        level = max(completed, from_end[-1] - 1)
    elif not from_start:
        level = completed + 1
    return DueCheck(threshold_roll(level, len(lost)), lost)


def _rows_lost_from_end(rows: tuple[int, ...], before: DamageState, after: DamageState) -> tuple[int, ...]:
    count = len([row for row in rows if row])
    left_before = count - rows_completed(rows[::-1], before.lost_from_end)
    left_after = count - rows_completed(rows[::-1], after.lost_from_end)
    return tuple(range(left_after + 1, left_before + 1))


def marks_from_end(options: frozenset[str]) -> bool:
    """Return whether the options have internal damage marked from the last hull box backward."""
    return "internal-from-end" in options or "internal-from-end-harsh" in options
