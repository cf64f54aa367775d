"""The `emp-hits` procedure."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from ftsheet.combat.checks.emp import list_emp_checks
from ftsheet.combat.checks.parts import Part, find_named_parts, list_working_parts
from ftsheet.combat.fire.questions import TARGET
from ftsheet.fields.kinds import Several, Whole, Words
from ftsheet.fields.requests import Field
from ftsheet.messages.english import counted
from ftsheet.procedures.base import Context, Procedure
from ftsheet.procedures.plans.system_checks import SystemChecks
from ftsheet.structs import Struct

if TYPE_CHECKING:
    from ftsheet.battle.state import BattleState


class EmpHitsRequest(Struct):
    """Make the checks for a turn's EMP hits on one ship.

    Name a system for each hit. One that is named twice checks twice.

    Example:
      ftsheet resolve emp-hits drive drive firecon --target nac/furious --roll
    """

    systems: Annotated[
        Sequence[str], Field(Several(Words()), placeholder="SYSTEM...", is_argument=True, suggests="systems")
    ]
    target: Annotated[str, TARGET]
    rows_lost: Annotated[int, Field(Whole(0, 5), "Hull rows lost to this turn's fire.")] = 0


class EmpHits(SystemChecks):
    """A check for each hit, on the system that the attacker assigned it to."""

    def __init__(self, request: EmpHitsRequest, context: Context) -> None:
        self._target = request.target
        ship = context.ships.ship(request.target)
        if context.battle:
            from ftsheet.battle.outcomes.checks import list_parts_left

            working = list_parts_left(context.battle.ship_state(request.target))
        else:
            working = list_working_parts(ship)
        struck = [part for text in request.systems for part in find_named_parts(text, working, ship)]
        checks = list_emp_checks(struck, request.rows_lost)
        super().__init__(f"{counted(len(checks), 'EMP hit')} on {ship.title}", checks[0].fails_on, checks)

    def apply(self, result: list[Part], battle: "BattleState") -> None:
        from ftsheet.battle.outcomes.checks import knock_out

        knock_out(battle.ship_state(self._target), result, battle.turn)


PROCEDURE = Procedure(EmpHitsRequest, EmpHits)
