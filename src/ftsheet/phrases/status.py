"""How a battle's ships stand: all of them at a glance, or one in full."""

from collections.abc import Iterator
from itertools import groupby, islice
from typing import NamedTuple

from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.battle.status import GameStatus, ShipStatus, ToDo
from ftsheet.combat.movement.motion import name_course
from ftsheet.combat.shields.choice import NO_SHIELD
from ftsheet.messages.english import capitalised, listing
from ftsheet.messages.paragraphs import Paragraph, Table
from ftsheet.messages.text import alarming, bold, dim, joined

_TOO_LONG_TO_PICTURE = 80
_MOST_LOSSES_NAMED = 2


class _Boxes(NamedTuple):
    left: int
    whole: int


def overview(status: GameStatus) -> Paragraph:
    """The turn, and a row for each ship under the name of its side."""
    ships = status["ships"]
    kinds = [kind for kind in ("Hull", "Armour", "Void") if any(_boxes(ship)[kind].whole for ship in ships)]
    shield_head = "Shield" if any(ship["shields"] for ship in ships) else ""
    motion_heads = ["Course", "Velocity"] if any(ship["motion"] for ship in ships) else []
    heads = [*kinds, *motion_heads]
    rows: list[list[str] | str] = [[dim(head) for head in ("Id", "Ship", *heads, shield_head, "")]]
    for side, members in groupby(ships, _name_force):
        rows.append(bold(side))
        for ship in members:
            figures = [_left_of(*_boxes(ship)[kind]) for kind in kinds]
            if motion_heads:
                figures += _course_and_velocity(ship)
            rows.append([ship["id"], ship["name"], *figures, _active_shield(ship), _remarks(ship)])
    return [bold(_name_turn(status)), Table(rows, "<<" + ">" * len(heads) + "<<")]


def to_do_lines(to_do: ToDo) -> Paragraph:
    """A row for each thing that the turn still needs, with the ships that it needs it of."""
    needs = {
        "Checks due": to_do["checks"],
        "Yet to fire": to_do["to_fire"],
        "Idle parties": to_do["idle_parties"],
        "Timers to roll": to_do["timers"],
    }
    return [bold(f"{need}:") + " " + ", ".join(ids) for need, ids in needs.items() if ids]


def ship_in_full(status: ShipStatus, ship: ShipState) -> list[Paragraph]:
    """Its figures and alerts; then each system and track, with the id that marks it."""
    title = bold(ship.title) + "  " + dim(f"{status['class']} class, {_name_force(status)}")
    alerts = ["  " + alarming(capitalised(alert)) for alert in status["alerts"]]
    things = [*_systems(ship)]
    for track in status["tracks"]:
        things.append([dim(track["id"]), capitalised(track["name"]), f"{track['left']} of {track['of']} left"])
    return [[title, Table([*_figures(status, ship)], "<<"), *alerts], [Table(things, "<<<")] if things else []]


def _name_turn(status: GameStatus) -> str:
    turn, last = status["turn"], status["last_turn"]
    words = f"Turn {turn}"
    if last:
        words += f" of {last}" if turn <= last else f", after the last of {last}"
    return f"{status['scenario']}: {words}" if status["scenario"] else words


def _name_force(ship: ShipStatus) -> str:
    """Its side, and its player if that is another name."""
    return ship["side"] if ship["player"] in (None, ship["side"]) else f"{ship['side']} · {ship['player']}"


def _boxes(ship: ShipStatus) -> dict[str, _Boxes]:
    return {
        "Hull": _Boxes(ship["hull_left"], ship["hull"]),
        "Armour": _Boxes(ship["armour_left"], ship["armour"]),
        "Void": _Boxes(ship["void_left"], ship["void"]),
    }


def _left_of(left: int, whole: int) -> str:
    if not whole:
        return ""
    return f"{whole:,}" if left == whole else f"{left:,}/{whole:,}"


def _course_and_velocity(ship: ShipStatus) -> list[str]:
    if ship["fate"] or not ship["motion"] or not ship["course"]:
        return ["", ""]
    facing = "" if ship["facing"] == ship["course"] else f", facing {ship['facing']}"
    return [name_course(ship["course"]) + facing, str(ship["velocity"])]


def _active_shield(ship: ShipStatus) -> str:
    """Its type, with the points that its working generators have left."""
    active = ship["active"]
    if ship["fate"] or not ship["shields"] or not active:
        return ""
    if active == NO_SHIELD:
        return "off"
    points = [each for each in ship["tracks"] if each["id"].startswith(f"{active}.") and each["id"].endswith("point")]
    working = [each for each in points if each["id"].removesuffix(".shield-point") not in ship["marks"]]
    left = _left_of(sum(each["left"] for each in working), sum(each["of"] for each in points))
    return f"{active} {left}".strip()


def _remarks(ship: ShipStatus) -> str:
    remarks: list[str] = [alarming(alert) for alert in ship["alerts"]]
    lost = ship["lost"]
    if len(lost) > _MOST_LOSSES_NAMED:
        lost = [lost[0], f"{len(lost) - 1} more"]
    if lost and not ship["fate"]:
        remarks.append(f"lost {listing(lost)}")
    return joined("; ", remarks)


def _figures(status: ShipStatus, ship: ShipState) -> Iterator[list[str]]:
    for kind, boxes in _boxes(status).items():
        figure = f"{boxes.left:,} of {boxes.whole:,}"
        if kind == "Hull" and len(ship.built.rows) > 1 and boxes.whole < _TOO_LONG_TO_PICTURE:
            figure += "  " + dim(_hull_picture(ship))
        if boxes.whole:
            yield [kind, figure]
    if status["thrust"] is not None:
        yield ["Thrust", str(status["thrust"])]
    if status["motion"]:
        yield ["Moving", status["motion"] + (f" (this turn's order: {status['order']})" if status["order"] else "")]
    if status["shields"]:
        names = (bold(f"{kind} (active)") if kind == status["active"] else kind for kind in status["shields"])
        yield ["Shields", joined(", ", names)]
    if ship.built.stars:
        yield ["Parties", str(status["parties"])]
    for group in status["groups"]:
        place = "launched" if group["launched"] else "aboard"
        state = "has fought this turn" if group["has_fought"] else place
        yield [group["id"], f"{group['name']}: {group['left']} left, {group['endurance']} endurance, {state}"]
    if status["targets"]:
        yield ["Targets", ", ".join(status["targets"])]
    if ship.power_spent:
        yield ["Power spent", str(ship.power_spent)]


def _hull_picture(ship: ShipState) -> str:
    """`xxxo / oooo`: each row of the hull, with its marked boxes."""
    boxes = iter("x" if box in ship.marks else "o" for box in ship.track("hull"))
    return " / ".join("".join(islice(boxes, length)) for length in ship.built.rows if length)


def _systems(ship: ShipState) -> Iterator[list[str]]:
    for mark, box in ship.boxes.items():
        if box.track:
            continue
        if mark in ship.marks:
            yield [dim(mark), box.name, alarming("lost for good" if mark in ship.lost_for_good else "lost")]
        elif not mark.endswith(".hit"):
            # A drive's first hit is listed only once it has been taken.
            yield [dim(mark), box.name, "fired" if mark in ship.fired else ""]
