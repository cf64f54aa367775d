"""What weapons do on average at each range: the figures of firing tables, references and firepower charts."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ftsheet.combat.attack.engagement import Engagement, Shot, Target
from ftsheet.combat.damage import DamageState
from ftsheet.combat.fire.battery import fires_unasked
from ftsheet.combat.fire.volley import MAX_BANDS, aim
from ftsheet.combat.odds.fire_odds import fire_odds
from ftsheet.combat.shields.base import Shield, ShieldContext, make_shield
from ftsheet.combat.weapons import dice_profile
from ftsheet.combat.weapons.bearing import as_it_bears
from ftsheet.combat.weapons.fittings import settings_to_choose
from ftsheet.dice.odds import mean
from ftsheet.dice.rolling import FACES
from ftsheet.messages.reasons import Reason
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting, refit
from ftsheet.rules.formula import Number
from ftsheet.rules.tags import Tag

USUAL_TARGET = {"target_speed": 12, "target_mass": 100}
"""For the few weapons whose damage depends on these."""
_DEEPEST = 15
"""A longer run of sixes adds nothing to the ninth place."""


class Effect(NamedTuple):
    roll: str
    """`3d` for three dice, `4+` to hit, or `4+, 3d` to hit and then three dice."""
    mean: float
    is_harmless: bool = False
    """The mean is of hits that do no damage."""


class Firepower:
    """Remembers its answers, as a fleet has many ships and few kinds of weapon."""

    def __init__(self) -> None:
        self._effects: dict[object, Effect | None] = {}
        self._asked: list[object] = []
        """Keeps alive all whose identity is in a key."""

    def effect(
        self, weapon: Fitting, distance: Number, catalogue: Catalogue, shields: Sequence[Fitting] = ()
    ) -> Effect | None:
        """Of one such weapon, with no point defence against it. None if it does not reach."""
        key = (id(weapon.spec), weapon.rating, distance, catalogue, *((id(s.spec), s.number) for s in shields))
        if key not in self._effects:
            self._asked += [weapon, *shields]
            shield = make_shield(shields, ShieldContext(area_absorbed=0)) if shields else Shield()
            target = Target("", (), shield, DamageState(shield_state=shield.initial_state()), figures=USUAL_TARGET)
            shot = aim(weapon._replace(number=1), distance, target)
            self._effects[key] = (
                _effect(Engagement([shot], target, catalogue.in_force)) if isinstance(shot, Shot) else None
            )
        return self._effects[key]

    def broadside(
        self, systems: Iterable[Fitting], power: int, bearing: int, distance: Number, catalogue: Catalogue
    ) -> float:
        """The mean damage of all that fires unasked. An unset pulser takes its middle setting."""
        total, powered = 0.0, 0.0
        for system in filter(fires_unasked, systems):
            forms = ready_forms(system, power, catalogue)
            weapon = as_it_bears(forms[len(forms) // 2], bearing, catalogue)
            if not isinstance(weapon, Reason) and (effect := self.effect(weapon, distance, catalogue)):
                if weapon.tagged(Tag.POWERED):
                    powered = max(powered, effect.mean)
                elif not effect.is_harmless:
                    total += weapon.number * effect.mean
        return total + powered


def ready_forms(weapon: Fitting, power: int, catalogue: Catalogue) -> list[Fitting]:
    """A weapon in each setting that it may fire in; a powered one, with all the ship's power."""
    if weapon.tagged(Tag.POWERED):
        return [refit(weapon, catalogue, rating=power)]
    return [refit(weapon, catalogue, flags=(name,)) for name in settings_to_choose(weapon, catalogue)] or [weapon]


def range_edges(weapons: Iterable[Fitting]) -> list[Number]:
    """The far end of every band of these weapons."""
    edges: set[Number] = set()
    for weapon in weapons:
        furthest, width = dice_profile.reach(weapon), dice_profile.band_width(weapon)
        if furthest and width:
            edges |= {furthest, *(width * n for n in range(1, min(int(furthest // width), MAX_BANDS) + 1))}
    return sorted(edges)


def _effect(engagement: Engagement) -> Effect:
    dice = engagement.first_dice(engagement.shots[0], engagement.target.condition.shield_state)
    profile = engagement.profile(engagement.shots[0], engagement.target.condition.shield_state)
    is_salvo = bool(dice) and dice[0].step == "strength"
    if profile.roll == "hit" or (is_salvo and profile.to_hit):
        roll = f"{len(dice)}× " * (len(dice) > 1) + (
            f"{profile.to_hit}+" if profile.to_hit < 6 else str(profile.to_hit)
        )
        roll += f", {profile.beam_dice}d" * bool(profile.beam_dice)
    else:
        roll = "d6" if is_salvo else f"{len(dice)}d"
    # It is dice that call for dice, over and over, that make the odds slow.
    if engagement.shield.only_covers and (profile.roll == "score" or profile.beam_dice):
        return Effect(roll, sum(map(mean_of, dice)), bool(profile.tally))
    result = fire_odds(engagement)
    return Effect(roll, mean(result.tallies.get(profile.tally, result.damage)), bool(profile.tally))


@lru_cache(maxsize=4096)
def mean_of(die: dice_profile.Die) -> float:
    """Of a die and all that it calls for. Means add, so this is far quicker than the odds."""
    if die.depth > _DEEPEST:
        return 0
    readings = [dice_profile.read(die, face) for face in FACES]
    return sum(sum(hit.damage for hit in each.hits) + sum(map(mean_of, each.follow)) for each in readings) / 6
