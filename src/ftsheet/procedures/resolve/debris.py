"""The `debris` procedure."""

from typing import TYPE_CHECKING, Annotated

from ftsheet.combat import hazards
from ftsheet.combat.weapons.dice_profile import DiceProfile
from ftsheet.dice.rolling import Dice, EnteredDice
from ftsheet.fields.kinds import Whole
from ftsheet.fields.requests import Field, Includes
from ftsheet.messages.paragraphs import Heading
from ftsheet.messages.problems import bad_request
from ftsheet.messages.text import advice, option
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.plans.known_damage import KnownDamage
from ftsheet.procedures.plans.swarm import Passage, plan_passage, with_known_velocity
from ftsheet.procedures.report import Report
from ftsheet.structs import Struct

if TYPE_CHECKING:
    from ftsheet.battle.state import BattleState


class DebrisRequest(Struct):
    """Work out an exploded ship's cloud of debris. With {velocity}, fly through it.

    Example:
      ftsheet resolve debris --mass 120 --turn 2 --velocity 12 --armour 3 --hull 19
    """

    mass: Annotated[int, Field(Whole(1), "The mass of the ship that exploded.", "M")]
    turn: Annotated[int, Field(Whole(1), "The cloud's age in turns; 1 is the turn of the explosion.", "T")] = 1
    passage: Annotated[Passage, Includes()] = Passage()


class Debris(Plan):
    """The cloud's size on one turn, and what it does to whatever flies through it."""

    def __init__(self, request: DebrisRequest, context: Context) -> None:
        self._passage, self._context = with_known_velocity(request.passage, context), context
        self._density = hazards.debris_density(request.mass, request.turn)
        diameter = hazards.debris_diameter(request.turn) if self._density else 0
        self._size = {"density": self._density, "diameter": diameter}
        title = f"Debris of density {self._density}, {diameter} mu across"
        self.heading = Heading(title if self._density else "The debris has dispersed")

    def answer(self, dice: Dice | None, battle: "BattleState | None") -> Report:
        passage, title = self._passage, self.heading.title
        if passage.velocity is None and passage.at_craft is None:
            if dice:
                fix = advice("give ", option("velocity"), " or ", option("at_craft"))
                raise bad_request("missing-value", "the dice need a ship or craft to strike" + fix)
            return Report(self._size, heading=self.heading)
        if not self._density:
            # The player may not have known that there is nothing to roll for.
            dice = None if isinstance(dice, EnteredDice) else dice
            harmless = KnownDamage(self._context, title, 0, DiceProfile(), passage.target)
            return harmless.answer(dice, battle).with_data(self._size)
        return plan_passage(title, self._density, passage, self._context).answer(dice, battle).with_data(self._size)


PROCEDURE = Procedure(DebrisRequest, Debris)
