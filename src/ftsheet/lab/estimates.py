"""The captain's estimate of a ship's mean damage to one enemy, on every bearing and at every range."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from math import ceil
from typing import NamedTuple

from ftsheet.battle.ships.ammunition import why_unable_to_fire
from ftsheet.battle.ships.fire_phase import as_it_fires
from ftsheet.battle.state import BattleState
from ftsheet.combat.fire.battery import Battery, share_power
from ftsheet.combat.fire.firepower import Firepower, ready_forms
from ftsheet.combat.fire.questions import FireQuestion
from ftsheet.combat.fire.ship_weapons import fires_unasked
from ftsheet.combat.shields.choice import NO_SHIELD
from ftsheet.combat.weapons import ranges
from ftsheet.combat.weapons.fittings import settings_to_choose
from ftsheet.lab.memo import Memo
from ftsheet.lab.ship_class import SECTORS, ShipClass
from ftsheet.lab.table import Combatant
from ftsheet.lab.unused import is_fired
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number
from ftsheet.rules.tags import Tag

FURTHEST = 73
"""The last index of a list by range. It stands for every range beyond."""

ByRange = Sequence[float]
"""A figure for each range, rounded up to whole mu."""

ORDNANCE_SHARE = 0.4
"""About this much of the ordnance that is launched finds a ship and gets past its defences."""
_BLUR = 2
"""The mu by which a guess at the range is often out."""
_USUAL_REACH = 24


class DamageChart:
    """A ship's mean damage, as a list by range for each sector."""

    def __init__(self, rows: Sequence[ByRange]) -> None:
        self.rows = rows

    @cached_property
    def best_by_range(self) -> ByRange:
        """The damage on the best bearing."""
        return [max(column) for column in zip(*set(map(tuple, self.rows)), strict=True)]

    @cached_property
    def best(self) -> float:
        """The damage on the best bearing at the best range."""
        return max(self.best_by_range)

    @cached_property
    def shares(self) -> Sequence[ByRange]:
        """The damage as a share of the best, blurred over nearby sectors and ranges, as the enemy may turn."""
        scale = 1 / (3 * (2 * _BLUR + 1) * self.best) if self.best else 0
        blurred: dict[tuple[ByRange, ...], ByRange] = {}
        shares = []
        for sector in range(SECTORS):
            near = (self.rows[sector - 1], self.rows[sector], self.rows[(sector + 1) % SECTORS])
            if near not in blurred:
                row = [left + middle + right for left, middle, right in zip(*near, strict=True)]
                padded = [row[0]] * _BLUR + row + [row[-1]] * _BLUR
                blurred[near] = tuple(scale * sum(padded[start : start + 2 * _BLUR + 1]) for start in range(len(row)))
            shares.append(blurred[near])
        return shares


class DamageCharts(NamedTuple):
    """What one ship can do to another."""

    guns: DamageChart
    everything: DamageChart
    """The damage of its guns and its ordnance together."""


class DamageEstimator:
    """Makes charts of damage, and remembers them for every battle of a run."""

    def __init__(self) -> None:
        self._firepower = Firepower()
        self._by_losses: Memo[DamageCharts] = Memo()
        self._by_rows: Memo[DamageChart] = Memo(512)
        self._weapons: Memo[dict[int, list[Fitting]]] = Memo(1024)
        self._means: Memo[ByRange] = Memo()

    def chart(self, ship: Combatant, enemy: ShipClass) -> DamageCharts:
        """Return what a ship, with the weapons that it has left, can do to a class of enemy."""
        own = ship.ship_class
        losses = as_it_fires(ship.state).marks & own.firing_marks
        key = (own, losses, enemy if enemy.screens else None)
        return self._by_losses.get(key) or self._by_losses.keep(key, self._make_charts(own, losses, enemy))

    def list_means(self, weapon: Fitting, own: ShipClass, enemy: ShipClass | None) -> ByRange:
        """Return the mean damage of one such weapon at each range."""
        screens = enemy.screens if enemy else []
        key = (weapon.spec, weapon.rating, weapon.variants, own, enemy if screens else None)
        if key in self._means:
            return self._means[key]
        by_band: dict[object, float] = {}
        means = []
        for distance in range(FURTHEST):
            # What a shield does may change with the range too, at multiples of 6 mu.
            step = ceil(distance / 6) if screens else 0
            band = (ranges.band_at(weapon, distance), distance < ranges.least_range(weapon), step)
            if band not in by_band:
                effect = self._firepower.effect(weapon, distance, own.catalogue, screens)
                by_band[band] = effect.mean if effect and not effect.is_harmless else 0
            means.append(by_band[band])
        return self._means.keep(key, (*means, means[-1] if ranges.band_at(weapon, FURTHEST) else 0))

    def choose_settings(self, own: ShipClass, enemy: ShipClass, fixed_range: Number | None) -> tuple[str, ...]:
        """Return the settings, such as a pulser's range, that a class keeps for the whole battle."""
        is_slower = _thrust_of(own) < _thrust_of(enemy)

        def rate(form: Fitting) -> tuple[bool, float]:
            means = self.list_means(form, own, enemy)
            if fixed_range is not None:
                return True, means[index_range(fixed_range)]
            # The slower ship does not choose the range, so it must be able to reach.
            return not is_slower or means[_USUAL_REACH] > 0, sum(means)

        chosen: list[str] = []
        for weapon in own.weapons:
            choices = settings_to_choose(weapon, own.catalogue)
            if choices and set(choices).isdisjoint(chosen):
                best = max(ready_forms(weapon, 0, own.catalogue), key=rate)
                chosen += [name for name in choices if name in best.variants]
        return tuple(chosen)

    def _make_charts(self, own: ShipClass, losses: frozenset[str], enemy: ShipClass) -> DamageCharts:
        weapons = self._weapons.get((own, losses)) or self._weapons.keep((own, losses), _list_weapons(own, losses))
        guns = self._add_up(weapons, own, enemy, 0)
        return DamageCharts(guns, self._add_up(weapons, own, enemy, ORDNANCE_SHARE) if own.launchers else guns)

    def _add_up(
        self, weapons: dict[int, list[Fitting]], own: ShipClass, enemy: ShipClass, ordnance: float
    ) -> DamageChart:
        rows = {}
        for bearing, bearing_weapons in weapons.items():
            row: ByRange = (0.0,) * (FURTHEST + 1)
            for weapon in bearing_weapons:
                weight = weapon.number * (ordnance if weapon.as_weapon.intercepted else 1)
                means = self.list_means(weapon, own, enemy)
                row = tuple([total + weight * mean for total, mean in zip(row, means, strict=True)])
            rows[bearing] = row
        key = (own, *rows.values())
        return self._by_rows.get(key) or self._by_rows.keep(
            key, DamageChart([rows[bearing] for bearing in own.bearings])
        )


def index_range(distance: float | Number) -> int:
    """Return the place of a distance in a list by range."""
    return min(FURTHEST, ceil(distance))


def list_asked_types(systems: Iterable[Fitting]) -> tuple[str, ...]:
    """Return the types of the weapons that the captain may fire, but that fire only when they are named."""
    return tuple(dict.fromkeys(each.type for each in systems if is_fired(each) and not fires_unasked(each)))


def _list_weapons(own: ShipClass, losses: frozenset[str]) -> dict[int, list[Fitting]]:
    """Return the weapons that a ship with some losses could fire on each of its bearings, given a fresh turn."""
    battle = BattleState([own.entry])
    state = battle.ship_state(own.entry.id)
    state.set_marks(losses)
    weapons: dict[int, list[Fitting]] = {bearing: [] for bearing in own.bearings}
    if state.fate or why_unable_to_fire(state):
        return weapons
    also = list_asked_types(unit.fitting for unit in state.as_it_stands.units if not unit.fitting.tagged(Tag.CONSUMES))
    for bearing in weapons:
        question = FireQuestion((), state.id, str(bearing), also, setting=own.settings, from_active=NO_SHIELD)
        battery = Battery(question, battle, own.catalogue)
        battery.weapons = list(filter(is_fired, battery.weapons))
        ready = share_power(battery.frozen(), [], [])
        weapons[bearing] = [weapon for weapon in ready if battery.firecons or weapon.as_weapon.firecon == "none"]
    return weapons


def _thrust_of(ship_class: ShipClass) -> int:
    return max((unit.fitting.rating for unit in ship_class.ship.tagged(Tag.DRIVE)), default=0)
