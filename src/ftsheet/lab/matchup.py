"""Two sides, ready to play any number of battles, and the sequence of a battle's turns."""

from collections.abc import Sequence
from typing import NamedTuple

from ftsheet.battle.ships.entry import ShipEntry
from ftsheet.battle.state import BattleState
from ftsheet.battle.turn_end import end_turn
from ftsheet.combat.movement.geometry import CLOCK
from ftsheet.construction.ship import Ship
from ftsheet.construction.vessels import with_unique_ids
from ftsheet.dice.odds import check_interruption
from ftsheet.dice.rolling import DieRequest
from ftsheet.lab.estimates import DamageEstimator
from ftsheet.lab.fighters import LaunchedGroup, launch_fighters, move_flights, play_dogfights
from ftsheet.lab.gunnery import Gunnery
from ftsheet.lab.limits import Settings
from ftsheet.lab.orders import OrderWriter, move_ships
from ftsheet.lab.ordnance import Marker, launch_ordnance
from ftsheet.lab.raids import play_raids
from ftsheet.lab.ship_class import ShipClass
from ftsheet.lab.sides import Side
from ftsheet.lab.steering import Captain, steer_for_advantage
from ftsheet.lab.streams import DiceUse, StreamDice
from ftsheet.lab.table import Combatant, LogEntry, Table
from ftsheet.lab.volleys import VolleyCache

_START_RANGE = 54
_START_SPREAD = 6
"""Each side starts up to this many mu from its mark, along the table and across it."""
_START_VELOCITY = 6
_SHIP_SPACING = 3
_QUIET_TURNS = 4
"""At a fixed range, after so many turns with no attack and nothing to repair, none will ever come."""

_INITIATIVE = DieRequest("Initiative")


class BattleResult(NamedTuple):
    """How one battle went."""

    winner: int | None
    """0 or 1, or None for a draw."""
    turns: int
    hull_by_turn: list[tuple[int, int]]
    """The hull boxes of each side's ships in action, at the start and after each turn that was played."""
    ships_left: tuple[int, int]


class ShipPosition(NamedTuple):
    """A ship after a turn; or at the start, in turn 0. Course 12 is +y."""

    turn: int
    x: float
    y: float
    course: int
    velocity: int
    hull_left: int


class Track(NamedTuple):
    """Where a ship went. Its last position is that of the turn in which it met its `fate`, if it met one."""

    id: str
    name: str
    side: int
    ship: Ship
    positions: list[ShipPosition]
    fate: str | None = None


class Replay(NamedTuple):
    """One battle in full."""

    result: BattleResult
    tracks: list[Track]
    log: list[LogEntry]


class Matchup:
    """Plays battles between two sides. What it works out in one battle it keeps for the next."""

    def __init__(
        self,
        sides: Sequence[Side],
        settings: Settings,
        captains: Sequence[Captain] = (steer_for_advantage, steer_for_advantage),
    ) -> None:
        self._settings = settings
        estimator, self._volleys = DamageEstimator(), VolleyCache()
        self._orders = OrderWriter(estimator, self._volleys, captains)
        self._gunnery = Gunnery(estimator, self._volleys)
        self._ships = _list_ships(sides)
        dearest = [next(each for _, each, side in self._ships if side == wanted) for wanted in (0, 1)]
        for _, ship_class, side in self._ships:
            ship_class.settings = estimator.choose_settings(ship_class, dearest[1 - side], settings.distance)
        self._is_armed = any(each.weapons or each.has_fighters for _, each, _ in self._ships)

    def play(self, number: int) -> BattleResult:
        """Play the battle of some number, counted from 0. The same number and seed always give the same battle."""
        return self._play(self._set_up(number, keeps_log=False), [])

    def replay(self, number: int) -> Replay:
        """Play the same battle as `play`, and keep its tracks and its log."""
        table = self._set_up(number, keeps_log=True)
        tracks = [Track(ship.id, ship.state.name, ship.side, ship.ship_class.ship, []) for ship in table.ships]
        result = self._play(table, tracks)
        fates = [ship.state.fate for ship in table.ships]
        return Replay(result, [track._replace(fate=fate) for track, fate in zip(tracks, fates, strict=True)], table.log)

    def _set_up(self, number: int, *, keeps_log: bool) -> Table:
        """Put the sides in line abreast, facing each other."""
        battle = BattleState(entry for entry, _, _ in self._ships)
        battle.credits_attacks = keeps_log
        ships = [
            Combatant(battle.ship_state(entry.id), ship_class, side, place)
            for place, (entry, ship_class, side) in enumerate(self._ships)
        ]
        dice, distance = StreamDice(self._settings.seed, number), self._settings.distance
        table = Table(battle, ships, dice, distance, keeps_log=keeps_log)
        for side, forward, course in zip(table.in_action, (1, -1), (CLOCK, CLOCK // 2), strict=True):
            x, y = 0.0, float(_START_RANGE if distance is None else distance) / 2
            if distance is None:
                x, y = (each + _START_SPREAD * (2 * table.own_dice.draw_fraction() - 1) for each in (x, y))
            for place, ship in enumerate(side):
                ship.y, ship.course = -forward * y, course
                if distance is None:
                    # The dearest ship is in the middle, and the rest go to its left and right in turn.
                    offset = _SHIP_SPACING * ((place + 1) // 2)
                    ship.x = forward * (x - offset if place % 2 else x + offset)
                    ship.velocity = _START_VELOCITY if ship.ship_class.moves else 0
        return table

    def _play(self, table: Table, tracks: Sequence[Track]) -> BattleResult:
        battle, last_turn = table.battle, self._settings.turns
        hull_by_turn = [_count_hull(table)]
        flights = launch_fighters(table)
        markers: list[Marker] = []
        _extend_tracks(tracks, table.ships, 0)
        while all(table.in_action) and battle.turn <= last_turn and not self._is_stalemate(table):
            check_interruption()
            starting = table.list_in_action()
            flights = [flight for flight in flights if flight.can_fight]
            markers = self._play_turn(table, flights, markers)
            hull_by_turn.append(_count_hull(table))
            _extend_tracks(tracks, starting, battle.turn)
            battle.turn += 1
        first, second = map(len, table.in_action)
        winner = None
        if first and not second:
            winner = 0
        elif second and not first:
            winner = 1
        return BattleResult(winner, last_turn if first and second else battle.turn - 1, hull_by_turn, (first, second))

    def _play_turn(self, table: Table, flights: list[LaunchedGroup], markers: list[Marker]) -> list[Marker]:
        """Play one turn in the sequence of the rules, and return the markers that stay on the table."""
        battle = table.battle
        plotted = self._orders.write_orders(table)
        first_side = _roll_initiative(table)
        for ship in table.list_in_action():
            if ship.ship_class.launchers:
                markers += launch_ordnance(table, ship, self._volleys)
        for marker in markers:
            marker.advance()
        if flights:
            move_flights(table, flights)
        move_ships(table, plotted)
        if markers or flights:
            play_dogfights(table, sorted(flights, key=lambda flight: flight.carrier.side != first_side))
            markers = play_raids(table, markers, flights)
            table.remove_losses()
        self._gunnery.play_fire(table, first_side)
        table.dice.start_stream(DiceUse.END, 0, battle.turn)
        title = end_turn(battle, table.dice, auto_repair=True)
        if table.keeps_log:
            table.write(title)
        battle.events.clear()
        table.remove_losses()
        return markers

    def _is_stalemate(self, table: Table) -> bool:
        """Say whether nothing can happen in the turns that are left, so that they need not be played."""
        if not self._is_armed:
            return True
        if table.fixed_range is None or table.battle.turn - table.last_active_turn <= _QUIET_TURNS:
            return False
        states = [ship.state for ship in table.list_in_action()]
        return not any(state.leeches or state.marks & state.entry.icons for state in states)


def _list_ships(sides: Sequence[Side]) -> list[tuple[ShipEntry, ShipClass, int]]:
    """Return each ship's entry, class and side. A side's dearest ships come first."""
    placed = [
        (number, vessel)
        for number, side in enumerate(sides)
        for vessel in sorted(side.fighting, key=lambda each: -each.ship.total_npv)
    ]
    ships: list[tuple[ShipEntry, ShipClass, int]] = []
    for (side, _), vessel in zip(placed, with_unique_ids([vessel for _, vessel in placed]), strict=True):
        entry = ShipEntry.of_ship(vessel.id, vessel.ship, sides[side].name)
        sister = next((each for _, each, own in ships if own == side and each.ship is vessel.ship), None)
        ships.append((entry, sister or ShipClass(entry), side))
    return ships


def _roll_initiative(table: Table) -> int:
    """Return the side that fires first. A tie is rolled again."""
    first = second = 0
    while first == second:
        first, second = table.own_dice.roll_all((_INITIATIVE, _INITIATIVE))
    return 0 if first > second else 1


def _count_hull(table: Table) -> tuple[int, int]:
    first, second = (sum([ship.state.hull_left for ship in side]) for side in table.in_action)
    return first, second


def _extend_tracks(tracks: Sequence[Track], ships: Sequence[Combatant], turn: int) -> None:
    if tracks:
        for ship in ships:
            tracks[ship.place].positions.append(
                ShipPosition(turn, ship.x, ship.y, ship.course, ship.velocity, ship.state.hull_left)
            )
