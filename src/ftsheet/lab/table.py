"""One battle in progress: where each ship is, the dice, and the log if anybody is to read it."""

from collections.abc import Sequence
from math import hypot
from typing import NamedTuple

from ftsheet.battle.outcomes.checks import record_check, system_checks
from ftsheet.battle.ships.notes import OwedCheck
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.battle.state import BattleState
from ftsheet.combat.checks.threshold import SystemCheck, roll_checks
from ftsheet.combat.movement.geometry import CLOCK, measure_bearing, shift_along
from ftsheet.dice.rolling import DieRequest
from ftsheet.lab.ship_class import SECTOR, SECTORS, ShipClass
from ftsheet.lab.streams import DiceUse, StreamDice
from ftsheet.messages.english import roll_needed
from ftsheet.rules.formula import Number

Point = tuple[float, float]

_DIVIDING_LINE = DieRequest("Which arc")


class LogEntry(NamedTuple):
    """One thing that happened in a battle."""

    turn: int
    title: str
    lines: tuple[str, ...] = ()


class Combatant:
    """A ship on the table."""

    def __init__(self, state: ShipState, ship_class: ShipClass, side: int, place: int) -> None:
        self.state = state
        self.id = state.id
        self.ship_class = ship_class
        self.side = side
        self.place = place
        """Its number in the battle, which picks its streams of dice."""
        self.x = self.y = 0.0
        self.course = CLOCK
        self.velocity = 0
        self.has_carried_on = False
        """Whether its last move kept its course and velocity, as anybody at the table could see."""
        self.checks_made = 0
        self.last_turn_hidden = -1
        """The last turn in which it raised a shield that stops its own fire."""

    @property
    def position(self) -> Point:
        """Where it is."""
        return self.x, self.y

    def predict_position(self) -> Point:
        """Return where it will be after its next move, if it keeps its course and velocity."""
        dx, dy = shift_along(self.course, self.velocity)
        return self.x + dx, self.y + dy

    def rate_as_target(self) -> float:
        """Return the points that each point of damage to it is worth, which rises as it nears its end."""
        return self.ship_class.value / max(1, self.state.boxes_left)


class Table:
    """The state of one battle. At a `fixed_range` the ships of each side share one point, and nothing moves."""

    def __init__(
        self,
        battle: BattleState,
        ships: Sequence[Combatant],
        dice: StreamDice,
        fixed_range: Number | None,
        *,
        keeps_log: bool,
    ) -> None:
        self.battle = battle
        self.ships = ships
        self.dice = dice
        self.own_dice = dice.copy_at_start()
        """For the starting positions and initiative, which no ship's dice may disturb."""
        self.fixed_range = fixed_range
        self.keeps_log = keeps_log
        self.log: list[LogEntry] = []
        self.in_action = [[ship for ship in ships if ship.side == side] for side in (0, 1)]
        """Each side's ships that were in action at the last `remove_losses`."""
        self.last_active_turn = 0
        """The last turn in which anything attacked."""

    def remove_losses(self) -> None:
        """Take the ships that are out of action off the table."""
        self.in_action = [[ship for ship in side if not ship.state.fate] for side in self.in_action]

    def list_in_action(self) -> list[Combatant]:
        """Return the ships of both sides that are in action."""
        return self.in_action[0] + self.in_action[1]

    def list_enemies(self, ship: Combatant) -> list[Combatant]:
        """Return the other side's ships that are in action."""
        return self.in_action[1 - ship.side]

    def find_sector(self, ship: Combatant, point: Point) -> int:
        """Return the sector of a ship that a point is in. A die settles one that is on the edge of an arc."""
        bearing = None
        if self.fixed_range is None:
            bearing = measure_bearing(point[0] - ship.x, point[1] - ship.y, ship.course)
        index, beyond_line = divmod(bearing or 0, SECTOR)
        sector, bearings = int(index) % SECTORS, ship.ship_class.bearings
        if not beyond_line and bearings[sector] != bearings[sector - 1] and self.dice.roll(_DIVIDING_LINE) % 2:
            return (sector - 1) % SECTORS
        return sector

    def find_bearing(self, ship: Combatant, point: Point) -> int:
        """Return the degrees from a ship's bow to the middle of the sector that a point is in."""
        bearing = measure_bearing(point[0] - ship.x, point[1] - ship.y, ship.course) or 0
        return int(bearing // SECTOR) * SECTOR + SECTOR // 2

    def roll_checks_due(self, ship: Combatant) -> None:
        """Roll and record each threshold or shield check that a ship owes."""
        state = ship.state
        while state.checks_due and not state.fate:
            owed = state.checks_due[0]
            # Like checks get like dice, whichever turn they fall in.
            ship.checks_made += 1
            self.dice.start_stream(DiceUse.CHECK, ship.place, owed.rows[-1] if owed.rows else 10 + ship.checks_made)
            record_check(state, owed, roll_checks(_list_checks(ship, owed), self.dice), self.battle.turn)
            if self.keeps_log:
                fails_on = roll_needed(owed.fails_on)
                self.write(f"{'Threshold' if owed.rows else 'Shield'} check for {ship.id}, failing on {fails_on}")

    def write(self, title: str) -> None:
        """Add an entry to the log, with all that has been marked since the last one."""
        turn, step = self.battle.turn, self.battle.finish_step(title)
        self.log.append(LogEntry(turn, title, step.lines if step else ()))


def _list_checks(ship: Combatant, owed: OwedCheck) -> list[SystemCheck]:
    state, known = ship.state, ship.ship_class.checks
    key = (owed, state.marks - state.entry.plain_boxes, state.burnt_out)
    return known.get(key) or known.keep(key, system_checks(state, owed))


def measure_between(first: Point, second: Point) -> float:
    """Return the distance between two points."""
    return hypot(first[0] - second[0], first[1] - second[1])


def move_towards(start: Point, goal: Point, most: float) -> Point:
    """Return the point nearest to a goal that a straight move of some greatest length can reach."""
    distance = measure_between(start, goal)
    if distance <= most:
        return goal
    share = most / distance
    return start[0] + share * (goal[0] - start[0]), start[1] + share * (goal[1] - start[1])
