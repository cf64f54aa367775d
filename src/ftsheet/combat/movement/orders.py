"""A written order, and the legs of the move that it makes."""

from enum import StrEnum
from typing import NamedTuple


class Leg(NamedTuple):
    """A straight part of a move."""

    distance: float
    course: float


class Action(StrEnum):
    """Something besides steering that is written with an order."""

    ROLL = "Roll"
    LAUNCH = "Launch"
    RECOVER = "Recover"
    MINE = "Mine"
    NOVA = "Nova"
    CLOAK = "Cloak"
    FTL = "FTL"
    EMERGENCY = "ET"


class Thruster(StrEnum):
    """What one part of a vector order does, by the letters that it is written with."""

    MAIN_DRIVE = "MD"
    TURN_PORT = "TP"
    TURN_STARBOARD = "TS"
    FACE = "R"
    PUSH_PORT = "PP"
    PUSH_STARBOARD = "PS"
    PUSH_ASTERN = "PR"


class Manoeuvre(NamedTuple):
    """One part of a vector order."""

    thruster: Thruster
    amount: int
    """In mu or clock steps; or the clock number to face."""


class Order(NamedTuple):
    """What a player writes for one ship for one turn. An empty order means to carry on."""

    change: int = 0
    """Cinematic: what is added to the velocity."""
    turns: tuple[int, ...] = ()
    """Cinematic: the steps of a turn, negative to port; or of both turns of a double course change."""
    manoeuvres: tuple[Manoeuvre, ...] = ()
    """Vector: what the drive and the thrusters do, in sequence."""
    actions: frozenset[Action] = frozenset()
    old_velocity: int | None = None
    """The velocity that the player wrote before the order, if any."""
    new_velocity: int | None = None
    """The velocity that the player wrote after the order, if any."""

    @property
    def uses_thrust(self) -> bool:
        """Whether it does anything that needs a drive."""
        return bool(self.change or self.turns or self.manoeuvres or Action.ROLL in self.actions)


def format_order(order: Order) -> str:
    """Return an order in its usual spelling, such as `P2+4`; or `-` for one to carry on."""
    steering = " ".join(f"{'S' if steps > 0 else 'P'}{abs(steps)}" for steps in order.turns)
    if order.change:
        steering += f"{order.change:+}"
    words = [steering, *(f"{each.thruster}{each.amount}" for each in order.manoeuvres)]
    words += [action for action in Action if action in order.actions]
    return " ".join(filter(None, words)) or "-"
