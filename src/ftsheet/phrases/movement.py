"""A move in a player's words, and as JSON."""

from collections.abc import Iterator

from ftsheet.combat.movement import vector
from ftsheet.combat.movement.cinematic import count_first_pivot
from ftsheet.combat.movement.emergency import Strain
from ftsheet.combat.movement.motion import name_course, tidy_figure
from ftsheet.combat.movement.move import Move
from ftsheet.combat.movement.orders import Action, Thruster, format_order
from ftsheet.messages.english import capitalised

_FASTEST_CLOAKED = 24
_SHIFTS = {
    Thruster.MAIN_DRIVE: "forward",
    Thruster.PUSH_PORT: "to port",
    Thruster.PUSH_STARBOARD: "to starboard",
    Thruster.PUSH_ASTERN: "astern",
}
_DRIVE_DAMAGE = ("is unhurt", "takes one hit", "takes two hits")


def describe_move(move: Move) -> str:
    """Say in one sentence how to move the model."""
    steps = list(_vector_steps(move) if move.limits.rules.is_vector else _cinematic_steps(move))
    if move.after.is_rolled != move.before.is_rolled:
        steps.insert(0, "roll over" if move.after.is_rolled else "roll upright")
    return capitalised("; ".join(steps) or "stay where it is") + "."


def describe_strain(strain: Strain) -> str:
    """Say what the dice for emergency thrust did to the drive."""
    return f"Emergency thrust scores {strain.score}: the drive {_DRIVE_DAMAGE[strain.failures]}."


def list_reminders(move: Move) -> Iterator[str]:
    """Yield a sentence for each thing that follows from a move, and that the model does not show."""
    actions = frozenset() if move.fault else move.order.actions
    if move.after.is_rolled and Action.ROLL in actions:
        yield "Its port and starboard weapons trade arcs until it rolls again."
    if Action.EMERGENCY in actions and not move.emergency_dice:
        yield "The order is within the usual limits, so it needs no emergency thrust."
    if Action.FTL in actions:
        yield "Next turn it moves half its velocity straight on, and is gone."
    if Action.MINE in actions:
        yield "Place its mines anywhere on this path; they are live from the next turn."
    if (move.limits.is_cloaked or Action.CLOAK in actions) and move.after.velocity > _FASTEST_CLOAKED:
        yield f"A velocity over {_FASTEST_CLOAKED} breaks a cloaking device's cloak."
    if move.limits.power_costs and move.thrust_used:
        yield f"Thrust {move.thrust_used} costs {move.limits.power_costs[move.thrust_used]} power."


def move_as_json(move: Move) -> dict[str, object]:
    """Return a move as `resolve move --json` gives it."""
    dx, dy = vector.add_legs(move.legs)
    data: dict[str, object] = {
        "order": format_order(move.order),
        "legal": move.fault is None,
        "reason": move.fault.text if move.fault else None,
        "code": move.fault.code if move.fault else None,
        "velocity": move.after.velocity,
        "course": tidy_figure(move.after.course),
        "facing": move.after.facing,
        "rolled": move.after.is_rolled,
        "legs": [{"distance": tidy_figure(leg.distance), "course": tidy_figure(leg.course)} for leg in move.legs],
        "dx": tidy_figure(dx),
        "dy": tidy_figure(dy),
        "thrust": move.limits.drive.rating,
        "thrust_used": move.thrust_used,
        "emergency_dice": move.emergency_dice,
        "instructions": describe_move(move),
        "notes": list(list_reminders(move)),
    }
    if move.strain:
        data |= {"emergency_score": move.strain.score, "drive_hits": move.strain.failures}
    return data


def _cinematic_steps(move: Move) -> Iterator[str]:
    turns = () if move.fault else move.order.turns
    first, second = move.legs
    if not turns:
        if move.after.velocity:
            yield f"move {move.after.velocity} mu straight ahead"
        return
    if not move.after.velocity and len(turns) == 1:
        yield _describe_pivot(turns[0], second.course)
        return
    first_turn = count_first_pivot(move.order)
    for steps, leg in ((first_turn, first), (sum(turns) - first_turn, second)):
        if steps:
            yield _describe_pivot(steps, leg.course)
        if leg.distance:
            yield f"move {leg.distance:g} mu"


def _describe_pivot(steps: int, course: float) -> str:
    return f"turn {abs(steps)} to {'starboard' if steps > 0 else 'port'}, to course {course:g}"


def _vector_steps(move: Move) -> Iterator[str]:
    facing = move.before.facing
    if move.before.velocity:
        yield f"drift {move.before.velocity} mu on course {name_course(move.before.course)}"
    for manoeuvre in () if move.fault else move.order.manoeuvres:
        facing = vector.turn_by(manoeuvre, facing)
        way = _SHIFTS.get(manoeuvre.thruster)
        yield f"shift {manoeuvre.amount} mu {way}" if way else f"turn to face {facing}"
    if len(move.legs) > 1 and move.after.velocity:
        yield "point the course marker along the line from start to end"
