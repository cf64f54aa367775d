"""What weapons do on average at each range: the figures of firing tables, references and firepower charts."""

from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from ftsheet.combat.attack.engagement import Engagement, Target
from ftsheet.combat.damage import DamageState
from ftsheet.combat.fire.aiming import aim
from ftsheet.combat.shields.base import Shield, ShieldContext, make_shield
from ftsheet.combat.weapons.bearing import as_it_bears
from ftsheet.combat.weapons.dice_profile import DiceProfile, Die
from ftsheet.combat.weapons.fittings import settings_to_choose
from ftsheet.combat.weapons.mean_damage import mean_damage
from ftsheet.combat.weapons.ranges import band_edges
from ftsheet.dice.odds import mean
from ftsheet.messages.problems import Reason
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting, refit
from ftsheet.rules.formula import Number
from ftsheet.rules.tags import Tag

USUAL_TARGET = {"target_speed": 12, "target_mass": 100}
"""For the few weapons whose damage depends on these."""


class Effect(NamedTuple):
    """What one weapon rolls at one range, and its mean damage."""

    roll: str
    """`3d` for three dice, `4+` to hit, or `4+, 3d` to hit and then three dice."""
    mean: float
    is_harmless: bool = False
    """The mean is of hits that do no damage."""


class FirstDice(NamedTuple):
    """What one weapon rolls at one range. It is far quicker to work out than its `Effect`."""

    text: str
    """As `Effect.roll`."""
    dice: int
    """How many dice it rolls first."""


class Firepower:
    """Works out mean damage, and remembers its answers, as a fleet has many ships and few kinds of weapon."""

    def __init__(self) -> None:
        self._effects: dict[Hashable, Effect | None] = {}
        self._rolls: dict[Hashable, FirstDice | None] = {}

    def roll(self, weapon: Fitting, distance: Number, catalogue: Catalogue) -> FirstDice | None:
        """Return what one such weapon rolls at a ship with no defences; or None if it does not reach."""
        key = (_kind_of(weapon), distance, catalogue)
        if key not in self._rolls:
            shot = _aim_one(weapon._replace(number=1), distance, catalogue, Shield())
            self._rolls[key] = FirstDice(_describe_roll(shot.profile, shot.dice), len(shot.dice)) if shot else None
        return self._rolls[key]

    def effect(
        self, weapon: Fitting, distance: Number, catalogue: Catalogue, shields: Sequence[Fitting] = ()
    ) -> Effect | None:
        """Return the effect of one such weapon, with no point defence against it; or None if it does not reach."""
        kinds_of_shield = tuple((_kind_of(shield), shield.number) for shield in shields)
        key = (_kind_of(weapon), distance, catalogue, kinds_of_shield)
        if key not in self._effects:
            self._effects[key] = _effect(weapon._replace(number=1), distance, catalogue, shields)
        return self._effects[key]

    def broadside(
        self, systems: Iterable[Fitting], power: int, bearing: int, distance: Number, catalogue: Catalogue
    ) -> float:
        """Return the mean damage of all that fires unasked. An unset pulser takes its middle setting."""
        from ftsheet.combat.fire.ship_weapons import fires_unasked

        total, best_powered = 0.0, 0.0
        for system in filter(fires_unasked, systems):
            forms = ready_forms(system, power, catalogue)
            weapon = as_it_bears(forms[len(forms) // 2], bearing, catalogue)
            if isinstance(weapon, Reason):
                continue
            effect = self.effect(weapon, distance, catalogue)
            if effect and weapon.tagged(Tag.POWERED):
                # Each is given all the power, so only one can fire.
                best_powered = max(best_powered, effect.mean)
            elif effect and not effect.is_harmless:
                total += weapon.number * effect.mean
        return total + best_powered


def ready_forms(weapon: Fitting, power: int, catalogue: Catalogue) -> list[Fitting]:
    """Return a weapon in each setting that it may fire in; a powered one, with all the ship's power."""
    if weapon.tagged(Tag.POWERED):
        return [refit(weapon, catalogue, rating=power)]
    return [refit(weapon, catalogue, flags=(name,)) for name in settings_to_choose(weapon, catalogue)] or [weapon]


def range_edges(weapons: Iterable[Fitting]) -> list[Number]:
    """Return the far end of every range band of these weapons, nearest first."""
    return sorted({edge for weapon in weapons for edge in band_edges(weapon)})


def _kind_of(system: Fitting) -> Hashable:
    """Return what like systems have in common, wherever they are mounted."""
    return system.spec, system.rating, system.variants, *system.settings.values()


class _AimedWeapon(NamedTuple):
    engagement: Engagement
    profile: DiceProfile
    dice: tuple[Die, ...]


def _aim_one(weapon: Fitting, distance: Number, catalogue: Catalogue, shield: Shield) -> _AimedWeapon | None:
    state = DamageState(shield_state=shield.initial_state())
    target = Target("", (), shield, state, mass=USUAL_TARGET["target_mass"], speed=USUAL_TARGET["target_speed"])
    shot = aim(weapon, distance, target)
    if isinstance(shot, Reason):
        return None
    engagement = Engagement([shot], target, catalogue.in_force)
    dice = engagement.first_dice(shot, state.shield_state)
    return _AimedWeapon(engagement, engagement.plan.profile(shot, state.shield_state), dice)


def _effect(weapon: Fitting, distance: Number, catalogue: Catalogue, shields: Sequence[Fitting]) -> Effect | None:
    shield = make_shield(shields, ShieldContext(area_absorbed=0)) if shields else Shield()
    aimed = _aim_one(weapon, distance, catalogue, shield)
    if aimed is None:
        return None
    engagement, profile, dice = aimed
    # It is dice that call for dice, over and over, that make the odds slow.
    if shield.only_modifies_dice and (profile.roll == "score" or profile.beam_dice):
        average = sum(map(mean_damage, dice))
    else:
        # A ship's sheet needs no means, and should not pay for loading the odds.
        from ftsheet.combat.odds.fire_odds import fire_odds

        odds = fire_odds(engagement)
        average = mean(odds.tallies.get(profile.tally, odds.damage))
    return Effect(_describe_roll(profile, dice), average, bool(profile.tally))


def _describe_roll(profile: DiceProfile, dice: tuple[Die, ...]) -> str:
    is_salvo = bool(dice) and dice[0].step == "strength"
    if profile.roll != "hit" and not (is_salvo and profile.to_hit):
        return "d6" if is_salvo else f"{len(dice)}d"
    roll = f"{profile.to_hit}+" if profile.to_hit < 6 else str(profile.to_hit)
    if len(dice) > 1:
        roll = f"{len(dice)}× {roll}"
    if profile.beam_dice:
        roll += f", {profile.beam_dice}d"
    return roll
