"""The `threshold` procedure."""

from collections.abc import Sequence
from typing import Annotated

from ftsheet.combat.checks import threshold
from ftsheet.combat.checks.named_rows import check_for_rows
from ftsheet.combat.checks.parts import Part, list_working_parts
from ftsheet.combat.fire.questions import HULL_DAMAGE, TARGET
from ftsheet.fields.kinds import Several, Switch, Whole, Wholes, Words
from ftsheet.fields.requests import Field
from ftsheet.messages.problems import bad_request
from ftsheet.messages.text import Text, advice, option
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.plans.system_checks import SystemChecks
from ftsheet.structs import Struct


class ThresholdRequest(Struct):
    """Check every system of a ship at once.

    Without {row} it is the first row, or the last that {hull_damage} completes; in a game, the check that is due.
    The odds list the systems in the order that {dice} takes them.

    Examples:
      ftsheet resolve threshold --target nac/furious --row 2 --roll
      ftsheet resolve threshold --target nac/furious --row 2,3 --lost 2xPDS --lost drive
      ftsheet resolve threshold --game battle.game --all --roll
    """

    design: Annotated[str | None, Field(Words(), is_argument=True)] = None
    target: Annotated[str | None, TARGET] = None
    rows: Annotated[
        Sequence[int] | None,
        Field(Wholes(1, 9), "The rows that one attack completed, such as 2 or 1,2.", name="row", adds_up=True),
    ] = None
    hull_damage: Annotated[int, HULL_DAMAGE] = 0
    on: Annotated[int | None, Field(Whole(1, 6), "The lowest roll that fails, if you know it.")] = None
    lost: Annotated[
        Sequence[str],
        Field(
            Several(Words()), "A system that is already knocked out or spent. Repeatable.", "SYSTEM", suggests="systems"
        ),
    ] = ()
    systems: Annotated[int | None, Field(Whole(1, 500), "Without a design: how many systems roll.")] = None
    every_due: Annotated[bool, Field(Switch(), "Every check that is due.", name="all", needs_game=True)] = False


def plan_threshold(request: ThresholdRequest, context: Context) -> Plan:
    """Plan the check of a design, of a battle's ship, or of a number of unnamed systems."""
    if request.every_due:
        return _plan_all(request, context)
    typed = request.design or request.target
    if bool(typed) == bool(request.systems) or (request.lost and not typed):
        ways = Text(option("target"), ", with any ", option("lost"), ", or a number of ", option("systems"))
        raise bad_request("conflict", "say what to check: give either " + ways)
    if not typed:
        check = check_for_rows(request.rows, request.on, (), request.hull_damage)
        parts = [Part(str(number), "System") for number in range(1, (request.systems or 0) + 1)]
        checks = threshold.list_system_checks(parts, check, context.ships.catalogue().in_force)
        return SystemChecks("Threshold check", check.fails_on, checks, facts={"rows": list(check.rows)})
    ship = context.ships.ship(typed)
    threshold.require_checks(ship)
    if context.battle:
        from ftsheet.procedures.plans.battle_checks import CheckInBattle

        if request.lost or request.hull_damage:
            fix = advice("leave out ", option("lost"), " and ", option("hull_damage"))
            raise bad_request("conflict", "the game knows what is lost" + fix)
        asked = check_for_rows(request.rows, request.on, ship.rows, 0) if request.rows or request.on else None
        return CheckInBattle(context.battle, context.battle.ship_state(typed), asked)
    check = check_for_rows(request.rows, request.on, ship.rows, request.hull_damage)
    parts = list_working_parts(ship, request.lost)
    checks = threshold.list_system_checks(parts, check, context.ships.catalogue(typed).in_force)
    certain = threshold.list_certain_losses(ship, check)
    return SystemChecks(f"Threshold check for {ship.title}", check.fails_on, checks, certain, {"rows": [*check.rows]})


def _plan_all(request: ThresholdRequest, context: Context) -> Plan:
    if not context.battle:
        raise bad_request("no-game", option("all") + " makes the checks of a game" + advice("add ", option("game")))
    if any(vars(request._replace(every_due=False)).values()):
        raise bad_request("conflict", option("all") + " takes the ships and rows from the game; leave out the rest")

    from ftsheet.procedures.plans.battle_checks import AllChecks

    return AllChecks(context.battle)


PROCEDURE = Procedure(ThresholdRequest, plan_threshold)
