"""Who fires what at whom, and the steps that rolled dice and exact odds both take."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ftsheet.combat.attack.atmosphere import under_air
from ftsheet.combat.damage import DamageState, apply_hit, marks_from_end, next_check, standing_layers, tallied
from ftsheet.combat.shields.base import Shield
from ftsheet.combat.weapons import dice_profile
from ftsheet.combat.weapons.dice_profile import A_DIE, DiceProfile, Die, Hit
from ftsheet.combat.weapons.point_defence import KillDie
from ftsheet.dice.rolling import FACES, Dice, DieRequest
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number
from ftsheet.rules.weapon_rule import BEAM_SCORES


class Target(NamedTuple):
    name: str
    rows: tuple[int, ...]
    """Empty if its hull never runs out."""
    shield: Shield
    condition: DamageState
    generators: tuple[int, ...] = ()
    point_defence: tuple[Fitting, ...] = ()
    notes: tuple[str, ...] = ()
    defence_notes: tuple[str, ...] = ()
    """These matter only to ordnance and fighters."""
    kind: str = "ship"
    stealth: int = 0
    has_stealth_field: bool = False
    ecm: int = 0
    air: int = 0
    nuclear_multiplier: int = 1
    figures: Mapping[str, int] = {}
    """Its mass and speed, where they are known, for the weapons that depend on them."""


class Shot(NamedTuple):
    """One weapon firing once."""

    weapon: Fitting
    distance: Number
    band: int
    defences: tuple[KillDie, ...] = ()
    focused: int = 0
    """The number of dice that its one die stands for, if it is focused fire."""
    checks_morale: bool = False

    @property
    def label(self) -> str:
        if self.weapon.spec.stowed == "fighters":
            return self.weapon.name
        return "Focused fire" if self.focused else self.weapon.label or self.weapon.name

    @property
    def is_ordnance(self) -> bool:
        return self.weapon.as_weapon.intercepted is not None

    @property
    def is_gunboat(self) -> bool:
        return bool(self.weapon.as_weapon.on_gunboat)

    @property
    def is_flown(self) -> bool:
        """The fighters themselves come in, and not a salvo that they launch."""
        return self.weapon.spec.stowed == "fighters" and self.weapon.as_weapon.intercepted == "fighters"


Batch = tuple[Shot, ...]
"""Shots whose first dice all land before any of their re-rolls."""
Group = tuple[Batch, ...]
"""Like weapons."""
Attack = tuple[Group, ...]
"""Fire that ends in one threshold check."""


class Engagement:
    def __init__(self, shots: Sequence[Shot], target: Target, options: frozenset[str] = frozenset()) -> None:
        self.shots = tuple(Shot(*shot) for shot in shots)
        """Each is a distinct object, even where two are alike, so that its dice can be told by its identity."""
        self.target = target
        self.shield = target.shield
        self.options = options
        self.attacks = tuple(self._attacks())
        self._guns: dict[tuple[int, Hashable], DiceProfile] = {}

    @property
    def defender_rolls(self) -> bool:
        return self.shield.rolls or any(map(self.is_opposed, self.shots))

    def is_opposed(self, shot: Shot) -> bool:
        return shot.is_ordnance and bool(shot.defences or shot.checks_morale or self.shield.thins)

    def profile(self, shot: Shot, shield_state: Hashable) -> DiceProfile:
        cover = self.shield.cover(shield_state, shot.weapon, shot.distance)
        if (id(shot), cover) not in self._guns:
            covered = under_air(cover, shot.weapon, self.target.air)
            rerolls = "no-rerolls" not in self.options
            profile = dice_profile.profile_for(
                shot.weapon, shot.band, covered, rerolls=rerolls, multiplier=shot.focused or 1
            )
            self._guns[id(shot), cover] = profile
        return self._guns[id(shot), cover]

    def first_dice(self, shot: Shot, shield_state: Hashable) -> tuple[Die, ...]:
        """What the attacker picks up, if nothing is shot down first."""
        profile = self.profile(shot, shield_state)
        if not shot.is_ordnance:
            return (dice_profile.opening_die(profile),) * (
                1 if shot.focused else dice_profile.figure(shot.weapon, "dice", shot.band)
            )
        strength = dice_profile.figure(shot.weapon, "strength", shot.band)
        if strength == A_DIE:
            return (Die(profile, "strength"),) * (shot.weapon.as_weapon.strength_dice or 1)
        return (dice_profile.opening_die(profile),) * (strength * profile.dice_each)

    def strength(self, shot: Shot, shield_state: Hashable, dice: Dice) -> int:
        """The missiles, fighters or points of plasma that point defence faces."""
        strength = dice_profile.figure(shot.weapon, "strength", shot.band)
        if strength != A_DIE:
            return strength
        hand = self.first_dice(shot, shield_state)
        faces = dice.roll_all([dice_profile.die_request(die, shot.label) for die in hand])
        return sum(hand[0].profile.strength_scores[face - 1] for face in faces)

    def arrival(self, shot: Shot, shield_state: Hashable, left: int, dice: Dice) -> tuple[Hashable, tuple[Die, ...]]:
        """The dice of what is left after point defence, once it has passed its morale and the shield."""
        profile = self.profile(shot, shield_state)
        if shot.checks_morale and not passes_morale(left, dice):
            return shield_state, ()
        shield_state, left = self.shield.thin(shield_state, profile, left, dice) if left else (shield_state, 0)
        return shield_state, (dice_profile.opening_die(profile),) * (left * profile.dice_each)

    def land(self, condition: DamageState, profile: DiceProfile, hits: tuple[Hit, ...]) -> DamageState:
        if profile.tally:
            return tallied(condition, profile.tally, sum(hit.damage for hit in hits)) if hits else condition
        for hit in hits:
            mode = profile.mode
            if mode == "internal":
                mode = "from-end" if marks_from_end(self.options) else mode
            elif mode != "from-end":
                shield_state, taken = self.shield.absorb(condition.shield_state, profile, hit)
                if taken or shield_state != condition.shield_state:
                    condition = condition._replace(shield_state=shield_state, absorbed=condition.absorbed + taken)
                    hit = hit._replace(damage=hit.damage - taken)
            if hit.damage:
                condition = apply_hit(condition, hit, mode)
        return condition

    def settle(self, condition: DamageState, dice: Dice) -> tuple[DamageState, tuple[Die, ...]]:
        """End an attack: what the shield lets through after all, and the dice of any harm that it does its ship."""
        shield_state, released, beam_dice = self.shield.after_attack(condition.shield_state, dice)
        condition = condition._replace(
            shield_state=shield_state, absorbed=condition.absorbed - released, positions=None
        )
        if released:
            condition = apply_hit(condition, Hit(released), "plain")
        profile = DiceProfile(mode="internal", reroll_scores=None if "no-rerolls" in self.options else BEAM_SCORES)
        return condition, (Die(profile, "score"),) * beam_dice

    def begin_attack(self, condition: DamageState) -> DamageState:
        """Only a shield that rolls needs the threshold level, which an earlier attack may have moved on."""
        return (
            condition._replace(next_check=next_check(self.target.rows, condition)) if self.shield.rolls else condition
        )

    def begin_group(self, condition: DamageState) -> DamageState:
        is_fixed = condition.positions is not None
        return condition if is_fixed else condition._replace(positions=standing_layers(condition))

    def end_group(self, condition: DamageState) -> DamageState:
        """The layers are counted afresh for each group of weapons, unless the edition counts them once a volley."""
        return condition if "layers-per-volley" in self.options else condition._replace(positions=None)

    def _attacks(self) -> Iterator[Attack]:
        """Like weapons are one group, and groups land in the order first named. Each salvo or bolt attacks alone."""
        groups: dict[object, list[Shot]] = {}
        for number, shot in enumerate(self.shots):
            mode = shot.weapon.as_weapon.armour, shot.weapon.as_weapon.tally
            groups.setdefault(number if shot.is_ordnance else (shot.weapon.type, mode), []).append(shot)
        attacks: dict[object, list[Group]] = {}
        for key, shots in groups.items():
            profile = dice_profile.profile_for(shots[0].weapon, shots[0].band, dice_profile.DiceModifiers())
            together = not self.shield.rolls and profile.pools and profile.mode not in ("half", "split", "pierce")
            # Each leech that hits is a leech of its own.
            together &= not shots[0].weapon.as_weapon.after_hit
            group = (tuple(shots),) if together else tuple((shot,) for shot in shots)
            alone = "ordnance" if "one-check-a-phase" in self.options else key
            attacks.setdefault(alone if shots[0].is_ordnance or shots[0].is_gunboat else "direct", []).append(group)
        return map(tuple, attacks.values())


def passes_morale(left: int, dice: Dice) -> bool:
    """A group that has lost craft holds its fire if a die is higher than the number left."""
    if not 0 < left < 6:
        return True
    return dice.roll(DieRequest("Morale", tuple("attacks" if face <= left else "holds fire" for face in FACES))) <= left
