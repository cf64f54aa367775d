"""The `crossing` procedure."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, NamedTuple

from ftsheet.combat.attack.rolled import Outcome
from ftsheet.combat.fire.questions import FIRER, TargetQuestion
from ftsheet.combat.shields.base import ShieldContext, make_shield
from ftsheet.combat.shields.ranged import RangedDamageShield
from ftsheet.combat.weapons.dice_profile import DiceProfile
from ftsheet.combat.weapons.fittings import read_in_play
from ftsheet.fields.kinds import Several, Whole, Words
from ftsheet.fields.requests import Field
from ftsheet.messages.problems import bad_request, refuse
from ftsheet.messages.text import Text, option
from ftsheet.procedures.base import Context, Procedure
from ftsheet.procedures.plans.known_damage import KnownDamage
from ftsheet.procedures.shared_fields import PassiveTarget
from ftsheet.rules.fitting import Fitting

if TYPE_CHECKING:
    from ftsheet.battle.ships.ship_state import ShipState
    from ftsheet.battle.state import BattleState

_WHO_IS_STRUCK = (
    "If several ships cross, the first takes it all: the furthest at the start of the turn, then the largest;"
    " else the closest at its end, then the largest."
)


class CrossingRequest(NamedTuple):
    """A ship that crosses the edge of a projected Ranged Damage Shield.

    Example:
      ftsheet resolve crossing ranged-damage-shield-6 --radius 3 --target esu/warsaw
    """

    generators: Annotated[
        Sequence[str], Field(Several(Words()), placeholder="[SHIELD]...", is_argument=True, suggests="systems")
    ] = ()
    firer: Annotated[
        str | None, FIRER._replace(help="With {game}: the ship whose shield it is.", placeholder="SHIP")
    ] = None
    radius: Annotated[int | None, Field(Whole(1, 1000), "How far it is projected.", "MU")] = None
    used: Annotated[int, Field(Whole(), "Its points that are already marked.")] = 0
    target: PassiveTarget = TargetQuestion()


class Crossing(KnownDamage):
    """The shield strikes with all the points that it has left, and they are marked on it."""

    def __init__(self, request: CrossingRequest, context: Context) -> None:
        battle = context.battle
        catalogue = context.ships.catalogue(request.target.target)
        self._owner = battle.in_action(request.firer) if battle and request.firer else None
        radius = request.radius or (self._owner.projected if self._owner else 0)
        if self._owner and radius and not request.generators:
            self._shield = _active_shield(self._owner, radius)
        elif request.generators and radius and not request.firer:
            generators = [read_in_play(text, catalogue) for text in request.generators]
            state = ShieldContext(marks=(request.used,), projected=radius)
            self._shield = _ranged_shield(generators, state, "name one like `ranged-damage-shield-6`")
        else:
            in_a_game = Text("or, with ", option("game"), ", the ship that projects it ", option("from"))
            raise bad_request("conflict", "give a shield and its " + option("radius") + "; " + in_a_game)
        self._state_after, points = self._shield.spend_points(self._shield.initial_state(), self._shield.rating)
        title = f"{self._shield.name} at {radius} mu strikes for {points}; mark as many on it"
        super().__init__(context, title, points, DiceProfile(), request.target, [_WHO_IS_STRUCK])

    def apply(self, result: Outcome, battle: "BattleState") -> None:
        from ftsheet.battle.outcomes.damage import record_shield

        if self._owner:
            record_shield(self._owner, self._shield, self._shield.initial_state(), self._state_after)
        super().apply(result, battle)


def _active_shield(owner: "ShipState", radius: int) -> RangedDamageShield:
    active = owner.active_shield or ""
    generators = owner.shields.get(active, [])
    state = owner.shield_context(active) if generators else ShieldContext()
    return _ranged_shield(generators, state._replace(projected=radius), "make one active with `game active`")


def _ranged_shield(generators: Sequence[Fitting], state: ShieldContext, fix: str) -> RangedDamageShield:
    rules = {generator.spec.shield for generator in generators}
    shield = make_shield(generators, state) if len(rules) == 1 and all(rules) else None
    if not isinstance(shield, RangedDamageShield):
        raise refuse("not-a-shield", f"only a Ranged Damage Shield is projected; {fix}")
    return shield


PROCEDURE = Procedure(CrossingRequest, Crossing)
