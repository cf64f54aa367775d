"""The `point-defence` procedure: short-range fire, as from a point-defence system (PDS), at fighters and missiles."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Annotated

from ftsheet.combat.craft.defences import Defenders, Threat, choose_defenders, list_defence_dice, needs_area_defence
from ftsheet.combat.fire.questions import AGAIN, FIRER, SHORT_FORMS, TARGET, FireQuestion, TargetQuestion
from ftsheet.combat.weapons.fittings import ALREADY_FIRED, UnfiredWeapon
from ftsheet.combat.weapons.point_defence import KINDS
from ftsheet.dice.rolling import Dice
from ftsheet.fields.kinds import Choice, Switch, Whole
from ftsheet.fields.requests import Field, Includes
from ftsheet.messages.english import listing
from ftsheet.messages.problems import bad_request, refuse
from ftsheet.messages.text import advice, dim, option
from ftsheet.phrases.fire import merged_names
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.plans.aiming import Aim
from ftsheet.procedures.plans.craft_target import check_is_at_craft
from ftsheet.procedures.plans.kills import Kills, KillsMade
from ftsheet.procedures.plans.volley_parts import unfired_json
from ftsheet.procedures.report import Report
from ftsheet.procedures.shared_fields import RANGE, SmallCraftState
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number
from ftsheet.rules.tags import Tag
from ftsheet.rules.weapon_rule import AttackerKind
from ftsheet.structs import Struct

if TYPE_CHECKING:
    from ftsheet.battle.state import BattleState


class PointDefenceRequest(Struct):
    """Shoot at fighters, missiles, a plasma bolt or small craft.

    For the whole attack, with its damage, use `resolve raid`.

    Examples:
      ftsheet resolve point-defence 3xPDS 2xB1 --at salvo --strength 5
      ftsheet resolve point-defence --from nac/victoria --at heavy --roll
    """

    defences: Annotated[Sequence[str], SHORT_FORMS._replace(placeholder="[DEFENCE]...")] = ()
    kind: Annotated[AttackerKind | None, Field(Choice(KINDS), "The attacker: fighters unless given.", name="at")] = None
    strength: Annotated[int | None, Field(Whole(1, 100), "How many attack. Surplus kills are wasted.")] = None
    firer: Annotated[str | None, FIRER._replace(help="Add this ship's PDS.")] = None
    covering: Annotated[bool, Field(Switch(), "The defences cover a friend, and not their own ship.")] = False
    distance: Annotated[Number | None, RANGE._replace(help="The range, for defences that reach past 6 mu.")] = None
    target: Annotated[str | None, TARGET] = None
    craft: Annotated[SmallCraftState, Includes()] = SmallCraftState()
    again: Annotated[bool, AGAIN] = False


class PointDefence(Kills):
    """Defences against attackers that have no design. A battle records only what the firer spends."""

    def __init__(self, request: PointDefenceRequest, context: Context) -> None:
        catalogue = context.ships.catalogue(request.firer)
        ship = context.ships.ship(request.firer) if request.firer else None
        if ship and request.firer and (cause := context.ships.silenced_defences(request.firer)):
            raise refuse("silenced", f"the point defence of {ship.title} cannot fire, as {cause}; name another ship")
        threat = Threat(request.kind or "fighters", request.distance or 0, request.covering)
        defenders = choose_defenders(ship, request.defences, threat, catalogue)
        if not defenders.firing:
            examples = _short_forms(defenders.spare) or "`3xPDS`"
            raise refuse("needs-weapons", f"nothing is firing; name defences, such as {examples}")
        _refuse_silenced(request, defenders.firing, context)
        self._firer = request.firer
        self._firing, self._unfired = _leave_out_used(request, defenders.firing, context)
        self._uses_adfc = request.covering and any(map(needs_area_defence, self._firing))
        if self._uses_adfc and not request.again:
            _require_free_adfc(request.firer, context)
        self.takes_dice = bool(self._firing)
        title = f"{merged_names(self._firing) or 'Nothing'} at {KINDS[threat.kind]}"
        if request.strength:
            title += f" ({request.strength})"
        attackers = request.strength or (1 if threat.kind == "missile" else None)
        notes: list[str] = [dim(f"Not firing: {each.name}, {each.reason.text}.") for each in self._unfired]
        notes += _notes(request, defenders, attackers)
        if context.battle and not request.again and (group := context.battle.group(request.firer)):
            notes += context.battle.warn_of_rearming(group)
        super().__init__(
            title, list_defence_dice(self._firing, threat, catalogue), attackers, notes, is_covering=request.covering
        )

    def answer(self, dice: Dice | None, battle: "BattleState | None") -> Report:
        report = super().answer(dice, battle)
        return report.with_data({"not_fired": unfired_json(self._unfired)}) if self._unfired else report

    def apply(self, result: KillsMade, battle: "BattleState") -> None:
        from ftsheet.battle.outcomes.craft import record_shots
        from ftsheet.battle.outcomes.raid import record_covering

        record_shots(battle, self._firer, self._firing)
        if group := battle.group(self._firer):
            group.record_losses(result.fighters_lost)
        elif self._firer and self._uses_adfc:
            record_covering(battle.ship_state(self._firer), "")


def plan_point_defence(request: PointDefenceRequest, context: Context) -> Plan:
    """Plan fire at a kind of attacker, or at craft that have a design or are in the battle."""
    if not request.target:
        return PointDefence(request, context)
    own = context.ships.ship(request.firer).tagged(Tag.POINT_DEFENCE) if request.firer else []
    target = TargetQuestion(request.target)
    if not check_is_at_craft(target, request.craft, request.kind, request.strength, context):
        fix = advice("for fighters, missiles or a bolt use ", option("at"))
        raise bad_request("wrong-kind", option("target") + " names small craft" + fix)
    own_types = dict.fromkeys(unit.fitting.type for unit in own)
    fire = FireQuestion(
        (*own_types, *request.defences), request.firer, arc="F" if request.firer else None, again=request.again
    )
    return Aim(context, fire, target, request.craft).plan_at_craft(request.distance, as_point_defence=True)


def _leave_out_used(
    request: PointDefenceRequest, defences: list[Fitting], context: Context
) -> tuple[list[Fitting], list[UnfiredWeapon]]:
    """Split defences into those that fire and those that a battle knows to have fired this turn."""
    if not context.battle or not request.firer or request.again:
        return defences, []
    if group := context.battle.group(request.firer):
        return ([], [UnfiredWeapon(each, ALREADY_FIRED) for each in defences]) if group.has_fought else (defences, [])

    from ftsheet.battle.ships.turn_usage import leave_out_used_defences

    return leave_out_used_defences(context.battle.ship_state(request.firer), defences)


def _require_free_adfc(firer: str | None, context: Context) -> None:
    """Refuse a battle's ship whose every area defence fire control (ADFC) covers another ship in this turn."""
    if not context.battle or not firer or context.battle.group(firer):
        return
    from ftsheet.battle.outcomes.raid import has_adfc_for

    ship = context.battle.ship_state(firer)
    if not has_adfc_for(ship, ""):
        fix = advice("if this is the ship that it already covers, add ", option("again"))
        raise refuse("not-fitted", f"{ship.title} has no ADFC left, as each covers one ship a turn" + fix)


def _refuse_silenced(request: PointDefenceRequest, firing: Iterable[Fitting], context: Context) -> None:
    """Refuse the point defence of a battle's ship whose own shield forbids it to fire."""
    if not context.battle or not request.firer or context.battle.group(request.firer):
        return
    ship = context.battle.ship_state(request.firer)
    if any(map(ship.raised_shield.forbids_weapon, firing)):
        fix = "lower it with `ftsheet game active`"
        raise refuse("not-a-defence", f"{ship.title} cannot fire with its {ship.raised_shield.name} up" + advice(fix))


def _notes(request: PointDefenceRequest, defenders: Defenders, attackers: int | None) -> Iterator[str]:
    if defenders.spare and not request.defences and not request.covering:
        yield dim(f"It could also use {_short_forms(defenders.spare)}; name them if you want them to fire.")
    if attackers is None:
        yield dim("Kills past the number attacking are wasted" + advice(option("strength"), " allows for that") + ".")


def _short_forms(systems: Iterable[Fitting]) -> str:
    """The systems as a player would name them: `2xbeam-1`."""
    counts: Counter[str] = Counter()
    for system in systems:
        counts[f"{system.type}-{system.rating}" if system.rating else system.type] += system.number
    return listing(f"`{count}x{form}`" for form, count in counts.items())


PROCEDURE = Procedure(PointDefenceRequest, plan_point_defence)
