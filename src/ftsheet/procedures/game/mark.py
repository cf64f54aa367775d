"""The `game mark` procedure."""

from collections.abc import Sequence
from typing import Annotated

from ftsheet.battle.corrections import mark_by_hand
from ftsheet.fields.kinds import Switch, Whole
from ftsheet.fields.requests import Field
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.partial_setups import GameSetup
from ftsheet.procedures.plans.change_by_hand import ChangeByHand
from ftsheet.procedures.shared_fields import SHIP, THINGS_ON_A_SHEET
from ftsheet.structs import Struct


class MarkRequest(Struct):
    """Cross off boxes or systems by hand.

    A THING is some boxes (3xhull, armour, 2xvoid, shield-point, ammo, heat), a system's short form, an id that
    `game status FILE SHIP` lists, a `leech`, `launched` for small craft, or a fate: destroyed, abandoned, captured or
    withdrawn.

    Examples:
      ftsheet game mark battle.game steadfast 3xhull firecon
      ftsheet game mark battle.game CV1 fighter-bay.2.endurance
    """

    ship: Annotated[str, SHIP]
    things: Annotated[Sequence[str], THINGS_ON_A_SHEET]
    for_good: Annotated[bool, Field(Switch(), "It cannot be repaired. A power core marked so is dumped.")] = False
    turns: Annotated[int, Field(Whole(1, 6), "The turns that a bridge is out, or until life support fails.")] = 0


def plan_mark(request: MarkRequest, context: Context) -> Plan:
    """Plan all the marks as one step."""
    return ChangeByHand(
        lambda battle: mark_by_hand(
            battle, request.ship, request.things, for_good=request.for_good, turns=request.turns
        )
    )


PROCEDURE = Procedure(MarkRequest, plan_mark, GameSetup)
