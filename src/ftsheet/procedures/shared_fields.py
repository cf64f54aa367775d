"""Fields that several procedures have, and checks on which of them were given together."""

from collections.abc import Collection, Sequence
from typing import Annotated

from ftsheet.combat.fire.questions import TargetQuestion
from ftsheet.fields.kinds import Distance, Several, Whole, Wholes, Words
from ftsheet.fields.rejoining import rejoin_repair_orders, rejoin_short_forms
from ftsheet.fields.requests import Field, Includes, parameters_of
from ftsheet.structs import Struct

RANGE = Field(Distance(), name="range", aliases=("r",))
SHIP = Field(Words(), is_argument=True)
THINGS_ON_A_SHEET = Field(
    Several(Words(), rejoin_short_forms), placeholder="THING...", is_argument=True, suggests="systems"
)
REPAIR_ORDERS = Field(
    Several(Words(), rejoin_repair_orders), placeholder="[SYSTEM[=PARTIES]]...", is_argument=True, suggests="systems"
)

PassiveTarget = Annotated[TargetQuestion, Includes(without=("pds", "defences"))]
"""The target of something that point defence cannot fire at."""


class SmallCraftState(Struct):
    """What small craft that are fired at are doing, and what they have suffered."""

    evasion: Annotated[int, Field(Whole(), "Endurance that small craft spend on evading.")] = 0
    hits: Annotated[Sequence[int], Field(Wholes(0, 3), "The hits already on each small craft.")] = ()


def labels_of_given(request: Struct, attributes: Collection[str]) -> list[str]:
    """For messages: the label of each of these fields that has a value."""
    chosen = (each for each in parameters_of(type(request)) if each.path[0] in attributes)
    return [each.label for each in chosen if getattr(request, each.path[0])]
