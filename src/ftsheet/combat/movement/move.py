"""One ship's move: an order checked against its helm, and carried out under either kind of movement."""

from typing import NamedTuple

from ftsheet.combat.movement import cinematic, vector
from ftsheet.combat.movement.emergency import Strain
from ftsheet.combat.movement.helm import Helm
from ftsheet.combat.movement.motion import Motion
from ftsheet.combat.movement.orders import Action, Leg, Order, format_order
from ftsheet.messages.problems import refuse
from ftsheet.messages.reasons import Reason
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
    helm: Helm
    before: Motion
    after: Motion
    legs: tuple[Leg, ...]
    fault: Reason | None = None
    """Why the order is void, or None if it is legal."""
    emergency_dice: int = 0
    """The dice that the order needs for emergency thrust."""
    strain: Strain | None = None
    """What those dice showed, once they are rolled."""

    @property
    def thrust_used(self) -> int:
        """The points that the ship spends."""
        if self.fault or cinematic.is_free_pivot(self.order, self.before.velocity, self.helm.rules):
            return 0
        return vector.count_thrust(self.order) if self.helm.rules.is_vector else cinematic.count_thrust(self.order)


def plan_move(order: Order, helm: Helm, before: Motion) -> Move:
    """Return the move that an order makes, before any dice for emergency thrust."""
    _require_consistent(order, helm, before)
    if fault := _find_fault(order, helm, before, is_emergency=Action.EMERGENCY in order.actions):
        return void_move(order, helm, before, fault)
    legs, after = _plot(order, helm, before)
    if order.new_velocity not in (None, after.velocity):
        sums = f"`{format_order(order)}` takes a velocity of {before.velocity} to {after.velocity}"
        raise refuse("conflict", f"{sums}, and not to {order.new_velocity}; correct the order")
    return Move(order, helm, before, after, legs, emergency_dice=_count_emergency_dice(order, helm, before))


def void_move(order: Order, helm: Helm, before: Motion, fault: Reason) -> Move:
    """Return the move of a ship whose order is void."""
    return Move(order, helm, before, before, _plot(Order(), helm, before)[0], fault)


def settle_strain(move: Move, strain: Strain) -> Move:
    """Return a move as its dice for emergency thrust leave it."""
    if strain.order_stands:
        return move._replace(strain=strain)
    fault = Reason(
        "emergency-failed", "emergency thrust failed, so it must be rewritten within the damaged drive's limits"
    )
    void = void_move(move.order, move.helm, move.before, fault)
    return void._replace(emergency_dice=move.emergency_dice, strain=strain)


def _require_consistent(order: Order, helm: Helm, before: Motion) -> None:
    """Refuse what is a slip of the pen, and so neither legal nor void."""
    written = f"`{format_order(order)}`"
    if helm.rules.is_vector and (order.change or order.turns):
        raise refuse("bad-order", f"{written} is cinematic, and this ship moves by vector; write it like `TP2 MD4`")
    if order.manoeuvres and not helm.rules.is_vector:
        fix = advice("write it like `P2+4`, or start the game with ", option("option", "vector"))
        raise refuse("bad-order", f"{written} is a vector order, and this ship's movement is cinematic" + fix)
    if order.old_velocity not in (None, before.velocity):
        message = f"the order starts from a velocity of {order.old_velocity}, and the ship has {before.velocity}"
        raise refuse("conflict", message + advice("correct the order, or ", option("velocity")))


def _find_fault(order: Order, helm: Helm, before: Motion, *, is_emergency: bool) -> Reason | None:
    for action, reason in helm.barred:
        if action in order.actions:
            return reason
    if not order.uses_thrust:
        return None
    if helm.held:
        return helm.held
    if not helm.drive.rating:
        return Reason("no-thrust", "the ship has no thrust, and drifts")
    for action, reason in _WITHOUT_THRUST.items():
        if action in order.actions and not (action is Action.LAUNCH and helm.has_catapult):
            return reason
    if helm.rules.is_vector:
        return vector.find_fault(order, helm.drive, helm.rules, is_emergency=is_emergency)
    return cinematic.find_fault(order, helm.drive, before.velocity, helm.rules, is_emergency=is_emergency)


def _plot(order: Order, helm: Helm, before: Motion) -> tuple[tuple[Leg, ...], Motion]:
    if Action.ROLL in order.actions:
        before = before._replace(is_rolled=not before.is_rolled)
    if helm.rules.is_vector:
        return vector.plot_move(order, before)
    legs = cinematic.plot_legs(order, before.facing, before.velocity, helm.rules)
    course = int(legs[-1].course)
    return legs, before._replace(velocity=before.velocity + order.change, course=course, facing=course)


def _count_emergency_dice(order: Order, helm: Helm, before: Motion) -> int:
    """Return a die for each limit that a legal order passes and for each earlier use; or none if it passes no limit."""
    if not _find_fault(order, helm, before, is_emergency=False):
        return 0
    if helm.rules.is_vector:
        return 1 + helm.emergency_uses
    passed = (
        cinematic.count_thrust(order) > helm.drive.rating,
        cinematic.count_turning(order) > helm.drive.most_turning,
    )
    return sum(passed) + helm.emergency_uses
