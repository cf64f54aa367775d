"""The `crossing` procedure."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from ftsheet.combat.attack.rolled import Outcome
from ftsheet.combat.fire.questions import FIRER, TargetQuestion
from ftsheet.combat.shields.base import ShieldContext, make_shield
from ftsheet.combat.shields.ranged import MovingShip, RangedDamageShield, pick_victim
from ftsheet.combat.weapons.dice_profile import DiceProfile
from ftsheet.combat.weapons.fittings import read_in_play
from ftsheet.dice.rolling import Dice
from ftsheet.fields.kinds import Distance, Several, Whole, Words, WrongValueError
from ftsheet.fields.requests import Field
from ftsheet.messages.english import quote
from ftsheet.messages.problems import bad_request, refuse
from ftsheet.messages.text import Text, advice, option
from ftsheet.procedures.base import Context, Procedure
from ftsheet.procedures.plans.known_damage import KnownDamage
from ftsheet.procedures.report import Report
from ftsheet.procedures.shared_fields import PassiveTarget
from ftsheet.rules.fitting import Fitting
from ftsheet.structs import Struct

if TYPE_CHECKING:
    from ftsheet.battle.ships.ship_state import ShipState
    from ftsheet.battle.state import BattleState

_WHO_IS_STRUCK = (
    "If several ships cross, one takes all the damage: the furthest at the start of the turn, then the largest,"
    " then the closest at its end"
)


class CrossingRequest(Struct):
    """Strike a ship that crosses a Ranged Damage Shield's edge.

    If several may have crossed, give each with {ship} and its range at the start and the end of the turn.

    Examples:
      ftsheet resolve crossing ranged-damage-shield-6 --radius 3 --target esu/warsaw
      ftsheet resolve crossing ranged-damage-shield-6 --radius 3 --ship esu/warsaw=8,2 --ship esu/tibet=8,1
    """

    generators: Annotated[
        Sequence[str], Field(Several(Words()), placeholder="[SHIELD]...", is_argument=True, suggests="systems")
    ] = ()
    firer: Annotated[
        str | None, FIRER._replace(help="The ship whose shield it is.", placeholder="SHIP", needs_game=True)
    ] = None
    radius: Annotated[int | None, Field(Whole(1, 1000), "How far it is projected.", "MU")] = None
    used: Annotated[int, Field(Whole(), "Its points that are already marked.")] = 0
    ships: Annotated[
        Sequence[str],
        Field(Several(Words()), "In place of {target}: a ship and its two ranges. Repeatable.", "SHIP=MU,MU", "ship"),
    ] = ()
    target: PassiveTarget = TargetQuestion()


class Crossing(KnownDamage):
    """The shield strikes with all the points that it has left, and they are marked on it."""

    def __init__(self, request: CrossingRequest, context: Context) -> None:
        battle = context.battle
        self._owner = battle.in_action(request.firer) if battle and request.firer else None
        radius = request.radius or (self._owner.projected if self._owner else 0)
        target, note = request.target, _WHO_IS_STRUCK + advice(option("ship"), " picks it") + "."
        if request.ships and radius:
            target = target._replace(target=self._find_victim(request, context, radius))
            note = Text(f"{_WHO_IS_STRUCK}.")
        catalogue = context.ships.catalogue(target.target)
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
        title = f"{self._shield.name} at {radius} mu does {points} damage; mark that many of its points"
        super().__init__(context, title, points, DiceProfile(), target, [note])

    def _find_victim(self, request: CrossingRequest, context: Context, radius: int) -> str:
        if request.target.target:
            raise bad_request("conflict", "give either " + option("target") + " or " + option("ship"))
        victim = pick_victim([_read_moving_ship(text, context) for text in request.ships], radius)
        if victim is None:
            fix = "one must start within that range and end beyond it, or the reverse"
            raise refuse("bad-value", f"none of those ships crosses the edge at {radius} mu, so none is struck; {fix}")
        return victim.name

    def answer(self, dice: Dice | None, battle: "BattleState | None") -> Report:
        return super().answer(dice, battle).with_data({"victim": self._target_typed})

    def apply(self, result: Outcome, battle: "BattleState") -> None:
        from ftsheet.battle.outcomes.damage import record_shield

        if self._owner:
            record_shield(self._owner, self._shield, self._shield.initial_state(), self._state_after)
        super().apply(result, battle)


def _read_moving_ship(text: str, context: Context) -> MovingShip:
    """Read `SHIP=START,END`."""
    typed, _, ranges = text.rpartition("=")
    distance = Distance()
    try:
        figures = [distance.check(distance.convert(figure)) for figure in ranges.split(",")]
    except WrongValueError:
        figures = []
    if not typed or len(figures) != 2:
        fix = "write a ship with its range at the start and the end of the turn, as in `esu/warsaw=8,2.5`"
        raise bad_request("bad-value", f"cannot read {quote(text)}; {fix}")
    return MovingShip(typed, context.ships.ship(typed).design.mass, *figures)


def _active_shield(owner: "ShipState", radius: int) -> RangedDamageShield:
    active = owner.active_shield or ""
    generators = owner.shields.get(active, [])
    state = owner.shield_context(active) if generators else ShieldContext()
    return _ranged_shield(generators, state._replace(projected=radius), "make one active with `game active`")


def _ranged_shield(generators: Sequence[Fitting], state: ShieldContext, fix: str) -> RangedDamageShield:
    rules = {generator.spec.shield for generator in generators}
    shield = make_shield(generators, state) if len(rules) == 1 and all(rules) else None
    if not isinstance(shield, RangedDamageShield):
        raise refuse("not-a-shield", "only a Ranged Damage Shield is projected" + advice(fix))
    return shield


PROCEDURE = Procedure(CrossingRequest, Crossing)
