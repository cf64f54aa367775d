"""The `fire` procedure."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from ftsheet.combat.fire.questions import FireQuestion, TargetQuestion
from ftsheet.fields.kinds import Choice, Several, Whole, Words
from ftsheet.fields.requests import Field, Includes
from ftsheet.messages.problems import bad_request
from ftsheet.messages.text import advice, option
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.plans.aiming import Aim
from ftsheet.procedures.shared_fields import RANGE, SmallCraftState
from ftsheet.rules.formula import Number
from ftsheet.rules.weapon_rule import AttackerKind
from ftsheet.structs import Struct

if TYPE_CHECKING:
    from ftsheet.combat.craft.fire_at_craft import Flight

_CRAFT_KINDS = Choice(("fighters", "heavy", "light", "gunboats", "heavy-gunboats"))


class FireRequest(Struct):
    """Fire weapons, or a whole ship, at a target. This is the default procedure.

    Write each weapon as in a design, such as 2xB3 or "beam-2 FP F FS" in quotes. With {from}, name weapons to fire
    only those.

    Examples:
      ftsheet resolve 2xB3 3xB2 --range 14 --screen 1
      ftsheet resolve K3 --range 9 --armour 4 --hull 20 --shield kinetic-shield-2
      ftsheet resolve 2xSML --pds 3 --armour 5 --roll
      ftsheet resolve "5 attack fighters" --target nac/victoria
      ftsheet resolve --from nac/victoria --arc FP --range 14 --target esu/rostov
      ftsheet resolve 2xB2 3xPDS --range 5 --target craft/wasp --evasion 1
    """

    distance: Annotated[
        Number | None, RANGE._replace(help="The range in mu. Without it, you get a table of every range band.")
    ] = None
    fire: Annotated[FireQuestion, Includes()] = FireQuestion()
    aims: Annotated[
        Sequence[str],
        Field(
            Several(Words()), "What a needle is aimed at.", "SYSTEM", name="aim", suggests="systems", needs_game=True
        ),
    ] = ()
    kind: Annotated[
        AttackerKind | None,
        Field(_CRAFT_KINDS, "Fire at a group of fighters or gunboats, in place of a ship.", name="at"),
    ] = None
    strength: Annotated[int | None, Field(Whole(1, 100), "With {at}: how many are in the group, if not 6.")] = None
    craft: Annotated[SmallCraftState, Includes()] = SmallCraftState()
    target: Annotated[TargetQuestion, Includes()] = TargetQuestion()


def plan_fire(request: FireRequest, context: Context) -> Plan:
    """Plan fire at a ship or at craft, whichever the request names."""
    if request.aims and not (context.battle and request.target.target):
        fix = advice("add ", option("game"), " and ", option("target"), ", or leave it out")
        raise bad_request("conflict", option("aim") + " tells a game what to cross off" + fix)
    if request.target.target or request.kind or request.strength or request.craft.evasion or request.craft.hits:
        from ftsheet.procedures.plans.craft_target import check_is_at_craft

        check_is_at_craft(request.target, request.craft, request.kind, request.strength, context)
    aim = Aim(context, request.fire, request.target, request.craft, flight=_described_flight(request))
    return aim.plan(request.distance, request.aims)


def _described_flight(request: FireRequest) -> "Flight | None":
    if not request.kind:
        return None
    from ftsheet.combat.craft.fire_at_craft import Flight
    from ftsheet.combat.weapons.fittings import GROUP_SIZE
    from ftsheet.combat.weapons.point_defence import KINDS

    return Flight(KINDS[request.kind], request.kind, hits=(1,) * (request.strength or GROUP_SIZE))


PROCEDURE = Procedure(FireRequest, plan_fire)
