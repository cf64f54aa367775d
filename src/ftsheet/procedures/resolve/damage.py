"""The `damage` procedure."""

from typing import Annotated

from ftsheet.combat.fire.questions import TargetQuestion
from ftsheet.combat.shields.choice import NO_SHIELD
from ftsheet.combat.weapons.dice_profile import DamageMode, DiceProfile
from ftsheet.fields.kinds import Choice, Switch, Whole
from ftsheet.fields.requests import Field
from ftsheet.messages.problems import bad_request
from ftsheet.messages.text import Text, option
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.plans.known_damage import KnownDamage
from ftsheet.procedures.shared_fields import PassiveTarget, labels_of_given
from ftsheet.structs import Struct


class DamageRequest(Struct):
    """Apply damage that is already known, as one hit.

    Shields that absorb take their share. Those that change a weapon's dice have already had their effect.

    Examples:
      ftsheet resolve damage 9 --target nac/victoria
      ftsheet resolve damage 5 --mode half --armour 8,4,4 --hull 24 --hull-damage 5
      ftsheet resolve damage 6 --shield 2xdamage-shield-4
    """

    points: Annotated[int, Field(Whole(), is_argument=True)]
    mode: Annotated[
        DamageMode | None,
        Field(Choice(("plain", "half", "pierce", "bypass")), "How the damage is divided between armour and hull."),
    ] = None
    internal: Annotated[bool, Field(Switch(), "The damage is internal, and passes every shield and all armour.")] = (
        False
    )
    consume: Annotated[bool, Field(Switch(), "Spend Sa'Vasku biomass, from the last box backward.")] = False
    target: PassiveTarget = TargetQuestion()


def plan_damage(request: DamageRequest, context: Context) -> Plan:
    """Plan the hit. Damage from within meets no shield."""
    if len(labels_of_given(request, ("mode", "internal", "consume"))) > 1:
        three = Text(option("mode"), ", ", option("internal"), " and ", option("consume"))
        raise bad_request("conflict", three + " exclude each other; give one")
    unshielded = request.target._replace(active=NO_SHIELD, marks=())
    mode: DamageMode
    if request.consume:
        what, mode, target = "biomass consumed", "from-end", unshielded
    elif request.internal:
        what, mode, target = "internal damage", "internal", unshielded
    else:
        what, mode, target = "damage", request.mode or "plain", request.target
    profile = DiceProfile(mode=mode, screened=True)
    return KnownDamage(context, f"{request.points} {what}", request.points, profile, target)


PROCEDURE = Procedure(DamageRequest, plan_damage)
