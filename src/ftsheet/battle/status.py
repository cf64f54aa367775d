"""How each ship stands: the JSON of `game status`, from which its text and the table page are made."""

from collections.abc import Iterator, Sequence
from typing import TypedDict

from ftsheet.battle.alerts import list_alerts
from ftsheet.battle.outcomes import checks, repairs
from ftsheet.battle.repair_priority import count_idle_parties
from ftsheet.battle.ships.boxes import count_whole_hull
from ftsheet.battle.ships.descriptions import describe_marks
from ftsheet.battle.ships.groups import CraftGroup, list_groups
from ftsheet.battle.ships.notes import CheckJson, Fate, RepairOrderJson
from ftsheet.battle.ships.record import in_id_order
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.battle.ships.turn_usage import is_yet_to_fire
from ftsheet.battle.state import BattleState
from ftsheet.combat.movement.limits import takes_orders
from ftsheet.combat.movement.motion import Motion, describe_motion, tidy_figure
from ftsheet.rules.tags import Tag

_REPORTED_SEPARATELY = ("hull", "void", "armour")


class TrackStatus(TypedDict):
    """A track other than hull, armour and void boxes, such as a magazine's shots."""

    id: str
    name: str
    left: int
    of: int


class GroupStatus(TypedDict):
    """The fighters or gunboats of one bay."""

    id: str
    name: str
    left: int
    endurance: int
    launched: bool
    has_fought: bool


ShipStatus = TypedDict(
    "ShipStatus",
    {
        "id": str,
        "name": str,
        "class": str,
        "kind": str,
        "side": str,
        "player": str | None,
        "hull": int,
        "hull_left": int,
        "armour": int,
        "armour_left": int,
        "void": int,
        "void_left": int,
        "thrust": int | None,
        "velocity": int | None,
        "course": float | None,
        "facing": int | None,
        "rolled": bool,
        "motion": str,
        "order": str | None,
        "destroyed": bool,
        "fate": Fate | None,
        "lost": list[str],
        "shields": list[str],
        "active": str | None,
        "checks_due": list[CheckJson],
        "tracks": list[TrackStatus],
        "groups": list[GroupStatus],
        "parties": int,
        "mendable": dict[str, str],
        "repairs": list[RepairOrderJson],
        "alerts": list[str],
        "marks": list[str],
        "yet_to_fire": bool,
        "fired": list[str],
        "targets": list[str],
        "idle_parties": int,
        "timers_due": list[str],
    },
)
"""How one ship stands."""


class ToDo(TypedDict):
    """What the turn still needs, as the ids of ships. Those `to_fire` include the groups that are launched."""

    checks: list[str]
    to_fire: list[str]
    idle_parties: list[str]
    timers: list[str]


class GameStatus(TypedDict):
    """How a battle stands."""

    turn: int
    steps: int
    scenario: str | None
    last_turn: int | None
    ships: list[ShipStatus]
    to_do: ToDo


def game_status(battle: BattleState, ships: Sequence[ShipState] | None = None) -> GameStatus:
    """Return how a battle stands, with some of its ships or with all."""
    reports = [ship_status(ship, battle.turn) for ship in ships or battle.everyone()]
    return {
        "turn": battle.turn,
        "steps": len(battle.steps),
        "scenario": battle.scenario or None,
        "last_turn": battle.last_turn,
        "ships": reports,
        "to_do": list_to_do(reports),
    }


def list_to_do(ships: Sequence[ShipStatus]) -> ToDo:
    """Return what the turn still needs of some ships."""
    to_fire = []
    for ship in ships:
        if ship["yet_to_fire"]:
            to_fire.append(ship["id"])
        flying = [group for group in ship["groups"] if group["launched"] and group["left"] and group["endurance"]]
        to_fire += [group["id"] for group in flying if not group["has_fought"]]
    return {
        "checks": [ship["id"] for ship in ships if ship["checks_due"]],
        "to_fire": to_fire,
        "idle_parties": [ship["id"] for ship in ships if ship["idle_parties"]],
        "timers": [ship["id"] for ship in ships if ship["timers_due"]],
    }


def ship_status(ship: ShipState, turn: int) -> ShipStatus:
    """Return how one ship stands in a turn."""
    built = ship.built
    motion = (ship.motion or Motion()) if takes_orders(built) else None
    return {
        "id": ship.id,
        "name": ship.name,
        "class": ship.entry.class_name,
        "kind": built.design.kind,
        "side": ship.entry.side,
        "player": ship.entry.player or None,
        "hull": count_whole_hull(built),
        "hull_left": ship.hull_left,
        "armour": sum(built.armour),
        "armour_left": sum(ship.damage.armour),
        "void": sum(built.void),
        "void_left": sum(ship.damage.void),
        "thrust": _thrust(ship),
        "velocity": motion.velocity if motion else None,
        "course": tidy_figure(motion.course) if motion else None,
        "facing": motion.facing if motion else None,
        "rolled": ship.is_rolled,
        "motion": describe_motion(ship.motion) if ship.motion else "",
        "order": ship.order or None,
        "destroyed": ship.fate == "destroyed",
        "fate": ship.fate,
        "lost": describe_marks(ship, ship.marks & ship.entry.icons),
        "shields": list(ship.shields),
        "active": ship.active_shield,
        "checks_due": [] if ship.fate else [check.as_json() for check in ship.checks_due],
        "tracks": list(_tracks(ship)),
        "groups": [_group_status(group) for group in list_groups(ship)],
        "parties": repairs.count_free_parties(ship),
        "mendable": repairs.name_repairable(ship),
        "repairs": [order.as_json() for order in repairs.list_standing_orders(ship)],
        "alerts": list(list_alerts(ship, turn, asks_for_shield=True)),
        "marks": in_id_order(ship.marks),
        "yet_to_fire": is_yet_to_fire(ship),
        "fired": [unit.id for unit in built.units if unit.id in ship.fired],
        "targets": [target for target in ship.fire_controls if target],
        "idle_parties": count_idle_parties(ship),
        "timers_due": checks.list_missing_timers(ship),
    }


def _group_status(group: CraftGroup) -> GroupStatus:
    return {
        "id": group.title,
        "name": group.load.name,
        "left": group.strength,
        "endurance": group.endurance,
        "launched": group.is_launched,
        "has_fought": group.has_fought,
    }


def _thrust(ship: ShipState) -> int | None:
    """Return the thrust that its drive and its active shield leave it, or None for a ship that has no fixed thrust."""
    if ship.built.living or not ship.built.tagged(Tag.DRIVE):
        return None
    usual = next((unit.fitting.rating for unit in ship.as_it_stands.tagged(Tag.DRIVE)), 0)
    return ship.raised_shield.limit_thrust(usual)


def list_lost_tracks(ship: ShipState) -> list[str]:
    """Return the ids of the hit tracks of small craft that are destroyed. They have nothing left, marked or not."""
    return [f"{boat.id}.hit" for boat in ship.built.boats if boat.id in ship.marks]


def _tracks(ship: ShipState) -> Iterator[TrackStatus]:
    gone = list_lost_tracks(ship)
    for track, marks in ship.entry.tracks.items():
        box = ship.boxes[marks[0]]
        if box.kind not in _REPORTED_SEPARATELY:
            left = 0 if track in gone else len(ship.left(track))
            yield {"id": track, "name": box.name, "left": left, "of": len(marks)}
