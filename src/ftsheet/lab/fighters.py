"""Fighter groups on the table: their launch, their moves and their dogfights."""

from collections import defaultdict

from ftsheet.battle.launching import launch_or_recover
from ftsheet.battle.ships.groups import CraftGroup, list_groups
from ftsheet.combat.craft.dogfight import make_dogfight_side, roll_dogfight
from ftsheet.combat.fire.firepower import Firepower
from ftsheet.combat.movement.craft import SECOND_MOVE, find_group_move
from ftsheet.lab.streams import DiceUse
from ftsheet.lab.table import Combatant, Point, Table, measure_between, move_towards

_NEARBY = 24
"""Ships within about this many mu are all equally handy to attack."""
_ENOUGH = 1.5
"""How many times a ship's boxes its attackers should be able to mark, since screens and point defence stop some."""
_STREAMS_A_TURN = 64
"""So many of a carrier's groups each have dice of their own for a dogfight."""
_FIREPOWER = Firepower()


class LaunchedGroup:
    """A group of fighters that has been launched, and where it is."""

    def __init__(self, group: CraftGroup, carrier: Combatant) -> None:
        self.group = group
        self.carrier = carrier
        self.position: Point = carrier.position
        self.target: Combatant | None = None
        effect = _FIREPOWER.effect(group.fitting, 1, carrier.ship_class.catalogue)
        self.attacks_ships = bool(effect and effect.mean)
        """Whether it can harm a ship. A group that cannot, such as interceptors, hunts the enemy's groups."""
        self.damage_of_each = effect.mean / group.strength if effect and group.strength else 0
        """What one of its fighters does to a ship with no defences, on average."""

    @property
    def can_fight(self) -> bool:
        """Whether it has both fighters and endurance left."""
        return bool(self.group.strength and self.group.endurance)


def launch_fighters(table: Table) -> list[LaunchedGroup]:
    """Launch every group of fighters in the first turn, and return them."""
    flights = []
    for ship in table.ships:
        if ship.ship_class.has_fighters:
            groups = [group for group in list_groups(ship.state) if group.bay.load and group.load.spec.weapon]
            title = launch_or_recover(table.battle, [group.title for group in groups], is_launch=True)
            flights += [LaunchedGroup(group, ship) for group in groups]
            if table.keeps_log:
                table.write(title)
    return flights


def move_flights(table: Table, flights: list[LaunchedGroup]) -> None:
    """Before the ships move, send a side's groups together to where their target would be if it carried on.

    Once a target has more than enough groups on their way to it, the rest choose another.
    """
    targets: dict[int, Combatant] = {}
    damage_due: defaultdict[Combatant, float] = defaultdict(float)
    for flight in sorted(flights, key=lambda each: not each.attacks_ships):
        side = flight.carrier.side
        if flight.attacks_ships:
            enemies = table.list_enemies(flight.carrier)
            open_targets = [ship for ship in enemies if damage_due[ship] < _ENOUGH * ship.state.boxes_left] or enemies
            if targets.get(side) not in open_targets:
                targets[side] = _choose_target(open_targets, flight)
            flight.target = targets[side]
            damage_due[flight.target] += flight.damage_of_each * flight.group.strength
            goal = flight.target.predict_position()
        else:
            enemy = _find_nearest_enemy(flight, flights)
            goal = enemy.position if enemy else flight.position
        move = find_group_move(flight.group.load, is_launching=table.battle.turn == 1)
        flight.position = move_towards(flight.position, goal, move)


def play_dogfights(table: Table, flights: list[LaunchedGroup]) -> None:
    """Have each group that hunts fighters take on the nearest enemy group within its reach."""
    for flight in flights:
        if flight.attacks_ships or not flight.can_fight or flight.group.has_fought:
            continue
        enemy, catalogue = _find_nearest_enemy(flight, flights), flight.carrier.ship_class.catalogue
        if not enemy or not close_in(flight, enemy.position, catalogue.play.lock_on_range):
            continue
        pair = (flight.group, enemy.group)
        stream = table.battle.turn * _STREAMS_A_TURN + flight.group.number % _STREAMS_A_TURN
        table.dice.start_stream(DiceUse.DOGFIGHT, flight.carrier.place, stream)
        sides = [
            make_dogfight_side(own.fitting, own.title, other.fitting, catalogue) for own, other in (pair, pair[::-1])
        ]
        for group, lost in zip(pair, reversed(roll_dogfight(sides, table.dice)), strict=True):
            group.record_losses(lost)
            group.spend_endurance()
        table.last_active_turn = table.battle.turn
        if table.keeps_log:
            table.write(f"{flight.group.title} dogfights {enemy.group.title}")


def close_in(flight: LaunchedGroup, goal: Point, reach: float) -> bool:
    """Say whether a group is within reach of a point, after a second move if that gets it there and it can pay."""
    distance = measure_between(flight.position, goal)
    if distance <= reach:
        return True
    if distance > reach + SECOND_MOVE or flight.group.endurance < 2:
        return False
    flight.position = move_towards(flight.position, goal, SECOND_MOVE)
    flight.group.pay_for_second_move()
    return True


def _choose_target(enemies: list[Combatant], flight: LaunchedGroup) -> Combatant:
    def rate(ship: Combatant) -> float:
        return ship.rate_as_target() / (_NEARBY + measure_between(flight.position, ship.position))

    return max(enemies, key=rate)


def _find_nearest_enemy(flight: LaunchedGroup, flights: list[LaunchedGroup]) -> LaunchedGroup | None:
    enemies = [
        each
        for each in flights
        if each.carrier.side != flight.carrier.side and each.can_fight and not each.group.has_fought
    ]
    return min(enemies, key=lambda each: measure_between(flight.position, each.position), default=None)
