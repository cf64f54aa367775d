"""The `hardpoint chaff` procedure."""

from typing import Annotated

from ftsheet.fields.kinds import Switch
from ftsheet.fields.requests import Field, Includes
from ftsheet.hardpoint.plans.outcome import OutcomePlan
from ftsheet.hardpoint.plans.ships import find_ship
from ftsheet.hardpoint.requests.condition import ShipCondition
from ftsheet.hardpoint.requests.fields import ENEMY, ONE_SHIP
from ftsheet.hardpoint.rules import locks
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.partial_setups import OptionalGameSetup
from ftsheet.structs import Struct


class ChaffRequest(Struct):
    """Spend a charge of chaff, to hinder ordnance or break a lock.

    Examples:
      ftsheet resolve hardpoint chaff --from hardpoint/kestrel --spent chaff=2
      ftsheet resolve hardpoint chaff --from hardpoint/kestrel --break-lock
    """

    ship: Annotated[str, ONE_SHIP]
    break_lock: Annotated[bool, Field(Switch(), "Break one lock, instead of adding Bane dice.")] = False
    enemy: Annotated[str | None, ENEMY] = None
    condition: Annotated[ShipCondition, Includes(only=("spent", "offline"))] = ShipCondition()


def plan_chaff(request: ChaffRequest, context: Context) -> Plan:
    """Plan the use of one charge. To name an enemy is to break its lock."""
    own = request.condition.apply_to(find_ship(context, request.ship))
    enemy = find_ship(context, request.enemy).key if request.enemy else None
    outcome = locks.fire_chaff(own.ship, own.state, breaks_lock=request.break_lock or bool(enemy), enemy=enemy)
    return OutcomePlan(f"{own.key} fires chaff", outcome, context, own)


PROCEDURE = Procedure(ChaffRequest, plan_chaff, OptionalGameSetup)
