"""Which shield a captain raises for a turn."""

from typing import NamedTuple

from ftsheet.battle.outcomes.ftl_delay import order_shield
from ftsheet.battle.ships.turn_usage import find_shield_power_cost
from ftsheet.combat.attack.rolled import roll_fire
from ftsheet.combat.fire.volley import Volley
from ftsheet.combat.shields.base import ShieldContext, make_shield
from ftsheet.combat.shields.choice import NO_SHIELD
from ftsheet.dice.rolling import RandomDice
from ftsheet.lab.estimates import FURTHEST, DamageChart, index_range
from ftsheet.lab.memo import Memo
from ftsheet.lab.ordnance import list_launcher_types
from ftsheet.lab.ship_class import SECTORS
from ftsheet.lab.table import Combatant, Table, measure_between
from ftsheet.lab.volleys import Aspect, VolleyCache
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.tags import Tag

_TRIAL_VOLLEYS = 40
_RANGE_ALLOWANCE = 6
"""The mu by which the enemy may come nearer than expected."""
_LITTLE_FIRE = 0.1
"""A ship gives up its fire for a shield only if it expects less than this share of its best."""


class TurnForecast(NamedTuple):
    """What a captain expects of a turn, once it has its own order."""

    own_share: float
    """Its fire, as a share of its best."""
    is_threatened: bool
    can_close: bool
    """Whether thrust could bring its weapons to bear in a later turn."""


class ShieldChooser:
    """Chooses among a ship's shields by trying its enemy's fire on each, and remembers those trials."""

    def __init__(self, volleys: VolleyCache) -> None:
        self._volleys = volleys
        self._damage: Memo[int] = Memo()

    def choose_open_shield(self, table: Table, ship: Combatant, enemy: Combatant, enemy_fire: DamageChart) -> str:
        """Return the best of the shields that let a ship fire. One that costs thrust or power must earn it."""
        kinds = [kind for kind, generators in ship.state.shields.items() if not _stops_own_fire(ship, generators)]
        is_free = not ship.ship_class.is_living and kinds == [ship.state.systems.default_shield]
        if is_free or not kinds:
            return kinds[0] if kinds else NO_SHIELD
        distance = measure_between(ship.predict_position(), enemy.predict_position())
        index = index_range(max(0, distance - _RANGE_ALLOWANCE) if table.fixed_range is None else distance)
        if not enemy_fire.best_by_range[index]:
            return NO_SHIELD if ship.ship_class.is_living else ship.state.systems.default_shield or kinds[0]
        sector = max(range(SECTORS), key=lambda each: enemy_fire.rows[each][index])
        choices = [NO_SHIELD, *kinds] if ship.ship_class.is_living else kinds
        return min(choices, key=lambda kind: self._try_shield(table, ship, enemy, kind, sector, min(index, FURTHEST)))

    def _try_shield(
        self, table: Table, ship: Combatant, enemy: Combatant, kind: str, sector: int, distance: int
    ) -> int:
        """Return the damage that some volleys of the enemy's would do in all, with a shield raised."""
        aspect = Aspect(
            "0" if ship.ship_class.needs_arc_struck else None,
            ship.velocity if enemy.ship_class.needs_target_speed else None,
            kind,
        )
        also = list_launcher_types(enemy) if enemy.ship_class.launchers else ()
        ready = self._volleys.find_battery(table.battle, enemy, ship, sector, also, aspect, active=NO_SHIELD)
        stand_in = self._volleys.find_stand_in(table.battle, enemy, ship, aspect)
        volley = self._volleys.find_volley(ready, distance, stand_in)
        damage = self._damage.get(volley.engagement)
        return self._damage.keep(volley.engagement, _roll_trials(volley)) if damage is None else damage


def choose_hiding_shield(ship: Combatant, forecast: TurnForecast, turn: int) -> str | None:
    """Return a shield that stops the ship's own fire, if it expects to be fired at and to have little to fire back."""
    if forecast.own_share >= _LITTLE_FIRE or not forecast.is_threatened:
        return None
    for kind, generators in ship.state.shields.items():
        if _stops_own_fire(ship, generators):
            stops_thrust = not make_shield(generators, ShieldContext()).limit_thrust(2)
            # With no thrust in turn after turn, the ship would never get back into the fight.
            if not (stops_thrust and forecast.can_close and ship.last_turn_hidden == turn - 1):
                return kind
    return None


def raise_shield(table: Table, ship: Combatant, kind: str) -> None:
    """Make a type of shield the active one. A living ship goes without, rather than spend over half its power."""
    state = ship.state
    if ship.ship_class.is_living and kind != NO_SHIELD:
        cost = find_shield_power_cost(state, kind)
        if state.power_spent + cost > sum(state.as_it_stands.generators) / 2:
            kind = NO_SHIELD
        else:
            state.power_spent += cost
    if kind != state.active_shield:
        order_shield(state, kind)


def _stops_own_fire(ship: Combatant, generators: list[Fitting]) -> bool:
    shield = make_shield(generators, ShieldContext())
    return generators[0].tagged(Tag.ORDERED) or any(map(shield.forbids_weapon, ship.ship_class.weapons))


def _roll_trials(volley: Volley) -> int:
    dice = RandomDice(0)
    return sum(roll_fire(volley.engagement, dice).damage for _ in range(_TRIAL_VOLLEYS))
