"""One ship's move: an order checked against its limits, and carried out under either kind of movement."""

from typing import NamedTuple

from ftsheet.combat.movement import cinematic, vector
from ftsheet.combat.movement.emergency import Strain
from ftsheet.combat.movement.limits import MoveLimits
from ftsheet.combat.movement.motion import Motion
from ftsheet.combat.movement.orders import Action, Leg, Order, format_order
from ftsheet.messages.problems import Reason, refuse
from ftsheet.messages.text import advice, option

_WITHOUT_THRUST = {
    Action.LAUNCH: Reason("launching", "a ship that launches craft keeps its course and velocity"),
    Action.RECOVER: Reason("recovering", "a ship that recovers craft keeps its course and velocity"),
    Action.NOVA: Reason("nova-cannon", "a ship that arms a nova cannon has no thrust in that turn"),
    Action.FTL: Reason("ftl", "a ship that leaves by FTL uses no thrust in that turn"),
}


class Move(NamedTuple):
    """What comes of an order. If it is void, the ship goes straight on at its old velocity."""

    order: Order
    limits: MoveLimits
    before: Motion
    after: Motion
    legs: tuple[Leg, ...]
    fault: Reason | None = None
    """Why the order is void, or None if it is legal."""
    emergency_dice: int = 0
    """The dice that the order needs for emergency thrust."""
    strain: Strain | None = None
    """What the dice for emergency thrust did, once they are rolled."""

    @property
    def thrust_used(self) -> int:
        """The points that the ship spends."""
        if self.fault or cinematic.is_free_pivot(self.order, self.before.velocity, self.limits.rules):
            return 0
        return vector.count_thrust(self.order) if self.limits.rules.is_vector else cinematic.count_thrust(self.order)


def plan_move(order: Order, limits: MoveLimits, before: Motion) -> Move:
    """Return the move that an order makes, before any dice for emergency thrust."""
    _require_consistent(order, limits, before)
    if fault := _find_fault(order, limits, before, is_emergency=Action.EMERGENCY in order.actions):
        return void_move(order, limits, before, fault)
    legs, after = _plot(order, limits, before)
    if order.new_velocity not in (None, after.velocity):
        sums = f"`{format_order(order)}` takes a velocity of {before.velocity} to {after.velocity}"
        raise refuse("conflict", f"{sums}, and not to {order.new_velocity}; correct the order")
    return Move(order, limits, before, after, legs, emergency_dice=_count_emergency_dice(order, limits, before))


def void_move(order: Order, limits: MoveLimits, before: Motion, fault: Reason) -> Move:
    """Return the move of a ship whose order is void."""
    return Move(order, limits, before, before, _plot(Order(), limits, before)[0], fault)


def settle_strain(move: Move, strain: Strain) -> Move:
    """Return a move as its dice for emergency thrust leave it."""
    if strain.order_stands:
        return move._replace(strain=strain)
    fault = Reason(
        "emergency-failed", "emergency thrust failed, so it must be rewritten within the damaged drive's limits"
    )
    void = void_move(move.order, move.limits, move.before, fault)
    return void._replace(emergency_dice=move.emergency_dice, strain=strain)


def _require_consistent(order: Order, limits: MoveLimits, before: Motion) -> None:
    """Refuse an order for the wrong kind of movement, or from the wrong velocity. That is a mistake, and not void."""
    written = f"`{format_order(order)}`"
    if limits.rules.is_vector and (order.change or order.turns):
        raise refuse("bad-order", f"{written} is cinematic, and this ship moves by vector; write it like `TP2 MD4`")
    if order.manoeuvres and not limits.rules.is_vector:
        fix = advice("write it like `P2+4`, or start the game with ", option("option", "vector"))
        raise refuse("bad-order", f"{written} is a vector order, and this ship's movement is cinematic" + fix)
    if order.old_velocity not in (None, before.velocity):
        message = f"the order starts from a velocity of {order.old_velocity}, and the ship has {before.velocity}"
        raise refuse("conflict", message + advice("correct the order, or ", option("velocity")))


def _find_fault(order: Order, limits: MoveLimits, before: Motion, *, is_emergency: bool) -> Reason | None:
    for action, reason in limits.barred:
        if action in order.actions:
            return reason
    if not order.uses_thrust:
        return None
    if limits.held:
        return limits.held
    if not limits.drive.rating:
        return Reason("no-thrust", "the ship has no thrust, and drifts")
    for action, reason in _WITHOUT_THRUST.items():
        if action in order.actions and not (action is Action.LAUNCH and limits.has_catapult):
            return reason
    if limits.rules.is_vector:
        return vector.find_fault(order, limits.drive, limits.rules, is_emergency=is_emergency)
    return cinematic.find_fault(order, limits.drive, before.velocity, limits.rules, is_emergency=is_emergency)


def _plot(order: Order, limits: MoveLimits, before: Motion) -> tuple[tuple[Leg, ...], Motion]:
    if Action.ROLL in order.actions:
        before = before._replace(is_rolled=not before.is_rolled)
    if limits.rules.is_vector:
        return vector.plot_move(order, before)
    legs = cinematic.plot_legs(order, before.facing, before.velocity, limits.rules)
    course = int(legs[-1].course)
    return legs, before._replace(velocity=before.velocity + order.change, course=course, facing=course)


def _count_emergency_dice(order: Order, limits: MoveLimits, before: Motion) -> int:
    """Return a die for each limit that a legal order passes and for each earlier use; or none if it passes no limit."""
    if not _find_fault(order, limits, before, is_emergency=False):
        return 0
    if limits.rules.is_vector:
        return 1 + limits.emergency_uses
    passed = (
        cinematic.count_thrust(order) > limits.drive.rating,
        cinematic.count_turning(order) > limits.drive.most_turning,
    )
    return sum(passed) + limits.emergency_uses
