"""The reflex field: it holds all of an attack that screens would affect, and then one die decides where that goes."""

from collections.abc import Sequence
from typing import NamedTuple

from ftsheet.combat.shields.base import AttackEnd, Shield, ShieldContext
from ftsheet.combat.shields.changes import ShieldChanges
from ftsheet.combat.weapons.dice_profile import DiceProfile, Hit
from ftsheet.dice.rolling import Dice, DieRequest
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.tags import Tag

_DIE = DieRequest(
    "Reflex field", ("all lands", "half lands", "none lands", "none lands", "half goes back", "all goes back")
)
_DIE_FOR_FIGHTERS = _DIE._replace(effects=(*_DIE.effects[:4], *["fighters that hit are lost"] * 2))
_HALVES_LANDING = (2, 1, 0, 0, 0, 0)
_HALVES_REFLECTED = (0, 0, 0, 0, 1, 2)


class ReflexState(NamedTuple):
    """The damage that waits for the field's die, and that which has gone back."""

    held: int = 0
    reflected: int = 0
    is_from_fighters: bool = False
    """Whether what is held would destroy the fighters that did it, in place of going back as damage."""
    groups_struck: int = 0


class ReflexField(Shield[ReflexState]):
    """May stop an attack or send it back at the firer. Its own ship cannot fire."""

    def __init__(self, units: Sequence[Fitting], context: ShieldContext) -> None:
        super().__init__(units, context)
        self.strikes_each_group = any(unit.tagged(Tag.DESTROYS_FIGHTERS) for unit in units)

    def initial_state(self) -> ReflexState:
        self.refuse_marks()
        return ReflexState()

    def absorb(self, shield_state: ReflexState, profile: DiceProfile, hit: Hit) -> tuple[ReflexState, int]:
        taken = hit.damage if profile.screened else 0
        if taken and self.strikes_each_group and profile.intercepted == "fighters":
            shield_state = shield_state._replace(is_from_fighters=True)
        return shield_state._replace(held=shield_state.held + taken), taken

    def after_attack(self, shield_state: ReflexState, dice: Dice) -> AttackEnd[ReflexState]:
        if not shield_state.held:
            return AttackEnd(shield_state)
        face = dice.roll(_DIE_FOR_FIGHTERS if shield_state.is_from_fighters else _DIE)
        lands = _take_halves(shield_state.held, _HALVES_LANDING[face - 1])
        goes_back = _take_halves(shield_state.held, _HALVES_REFLECTED[face - 1])
        after = shield_state._replace(held=0, is_from_fighters=False)
        if goes_back and shield_state.is_from_fighters:
            return AttackEnd(after._replace(groups_struck=after.groups_struck + 1))
        return AttackEnd(after._replace(reflected=after.reflected + goes_back), released=lands)

    def list_changes(self, before: ReflexState, after: ReflexState) -> ShieldChanges:
        return ShieldChanges(reflected=after.reflected, groups_struck=after.groups_struck)

    def describe_changes(self, before: ReflexState, after: ReflexState) -> list[str]:
        return [f"The firer takes {after.reflected} damage."] if after.reflected else []

    def name_failure(self, before: ReflexState, after: ReflexState) -> str:
        if after.groups_struck and not after.reflected:
            return "Fighters are destroyed"
        return "Damage goes back" if after.reflected else ""

    def forbids_weapon(self, weapon: Fitting) -> bool:
        return True


def _take_halves(damage: int, halves: int) -> int:
    """Return none, one or both halves of some damage, rounded up."""
    return (damage * halves + 1) // 2


SHIELD = ReflexField
