"""Some shots against one shield, before any die is rolled: the order that they land in, and their dice.

Nothing here depends on the target's armour or hull, so one plan serves for shot after shot.
"""

from collections.abc import Hashable, Sequence
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from ftsheet.combat.shields.base import Shield
from ftsheet.combat.weapons import dice_profile
from ftsheet.combat.weapons.dice_profile import A_DIE, DiceModifiers, DiceProfile, Die, Hit
from ftsheet.combat.weapons.die_wording import die_request
from ftsheet.dice.rolling import FACES
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number
from ftsheet.rules.tags import Tag
from ftsheet.structs import Struct

if TYPE_CHECKING:
    from ftsheet.combat.weapons.point_defence import KillDie


class Shot(Struct):
    """One weapon firing once."""

    weapon: Fitting
    distance: Number
    band: int
    defences: tuple["KillDie", ...] = ()
    """The point-defence dice that are rolled against it."""
    focused: int = 0
    """The number of dice that its one die stands for, if it is focused fire."""
    checks_morale: bool = False
    number_in_raid: int = 0
    """Its place among the attacks of a raid, from 1; 0 if it is in none."""

    @property
    def label(self) -> str:
        """What its dice are called."""
        if self.number_in_raid:
            return f"{self.number_in_raid}. {self._replace(number_in_raid=0).label}"
        if self.weapon.spec.stowed == "fighters":
            return self.weapon.name
        return "Focused fire" if self.focused else self.weapon.label or self.weapon.name

    @property
    def is_ordnance(self) -> bool:
        """Whether point defence can fire at it, as at missiles, plasma bolts and fighters."""
        return self.weapon.as_weapon.intercepted is not None

    @property
    def is_direct(self) -> bool:
        """Whether it is a ship's own gun, and neither ordnance nor on a gunboat."""
        return not self.is_ordnance and not self.weapon.as_weapon.on_gunboat

    @property
    def is_in_fire_phase(self) -> bool:
        """Whether it comes when ships fire at each other. Ordnance and craft come sooner, as do mines and hazards."""
        is_on_no_ship = self.weapon.tagged(Tag.IN_PLAY) and self.weapon.as_weapon.firecon == "none"
        return self.is_direct and not is_on_no_ship

    @property
    def is_flown(self) -> bool:
        """Whether fighters themselves come in, and not a salvo that they launch."""
        return self.weapon.spec.stowed == "fighters" and self.weapon.as_weapon.intercepted == "fighters"


def one_for_each_weapon(shots: Sequence[Shot]) -> list[Shot]:
    """Split shots that each stand for some like weapons into shots of a single weapon."""
    singles = []
    for shot in shots:
        singles += [shot._replace(weapon=shot.weapon._replace(number=1))] * shot.weapon.number
    return singles


class Batch(Struct):
    """Like shots whose first dice all land before any of their re-rolls."""

    shots: tuple[Shot, ...]
    number: int
    """Its place among all the batches of its plan, from 0."""


WeaponGroup = tuple[Batch, ...]
"""All the shots of one type of weapon."""
Attack = tuple[WeaponGroup, ...]
"""Fire that ends in one threshold check."""


class LabelledDie:
    """A die with its wording and its readings to hand, so that rolling it looks nothing up."""

    def __init__(self, die: Die, label: str) -> None:
        self.die = die
        self._label = label
        self.request = die_request(die, label)

    @cached_property
    def faces(self) -> "dict[int, tuple[tuple[Hit, ...], list[LabelledDie]]]":
        """For each face, its hits and the dice that it calls for. Re-rolls have no end, so this is made on demand."""
        readings = {face: dice_profile.read(self.die, face) for face in FACES}
        return {
            face: (reading.hits, [labelled_die(later, self._label) for later in reading.follow])
            for face, reading in readings.items()
        }


labelled_die = lru_cache(maxsize=4096)(LabelledDie)


class FirePlan:
    """Shots sorted into attacks, against a shield that starts in `shield_state`, through air of level `air`."""

    def __init__(
        self, shots: Sequence[Shot], shield: Shield, shield_state: Hashable, air: int, options: frozenset[str]
    ) -> None:
        self.shots = tuple(shots)
        self.shield = shield
        self.shield_state = shield_state
        self.air = air
        self.options = options
        self.defender_rolls = shield.sees_each_die or any(map(self.is_opposed, shots))
        """The defender's dice come between the attacker's, so weapons are rolled one at a time."""
        self.batches: list[Batch] = []
        self._batch_of_shot: dict[int, int] = {}
        self.attacks = self._sort_into_attacks()

    def is_opposed(self, shot: Shot) -> bool:
        """Return whether point defence, morale or the shield may stop some of a shot before it attacks."""
        return shot.is_ordnance and bool(shot.defences or shot.checks_morale or self.shield.stops_ordnance)

    def profile(self, shot: Shot, shield_state: Hashable) -> DiceProfile:
        """Return how a shot's dice read while the shield is in some state."""
        modifiers = self.shield.modify_dice(shield_state, shot.weapon, shot.distance)
        if self.air:
            from ftsheet.combat.attack.atmosphere import under_air

            modifiers = under_air(modifiers, shot.weapon, self.air)
        rerolls = "no-rerolls" not in self.options
        return dice_profile.profile_for(
            shot.weapon, shot.band, modifiers, rerolls=rerolls, multiplier=shot.focused or 1
        )

    def first_dice(self, shot: Shot, shield_state: Hashable) -> tuple[Die, ...]:
        """Return the dice that the attacker picks up for a shot, if nothing is shot down first."""
        profile = self.profile(shot, shield_state)
        if not shot.is_ordnance:
            count = 1 if shot.focused else dice_profile.figure(shot.weapon, "dice", shot.band)
            return (dice_profile.opening_die(profile),) * count
        strength = dice_profile.figure(shot.weapon, "strength", shot.band)
        if strength == A_DIE:
            return (Die(profile, "strength"),) * (shot.weapon.as_weapon.strength_dice or 1)
        return (dice_profile.opening_die(profile),) * (strength * profile.dice_each)

    @cached_property
    def first_throw(self) -> list[tuple[int, LabelledDie]]:
        """The first dice of all the shots in the order named, each after the number of its batch."""
        return [
            (self._batch_of_shot[index], labelled_die(die, shot.label))
            for index, shot in enumerate(self.shots)
            for die in self.first_dice(shot, self.shield_state)
        ]

    @cached_property
    def overloaded(self) -> list[Batch]:
        """The batches of overloaded torpedoes, each of which is one shot."""
        return [batch for batch in self.batches if batch.shots[0].weapon.tagged(Tag.OVERLOADED)]

    def batch_profile(self, batch: Batch, shield_state: Hashable) -> DiceProfile:
        """Return the profile by which a batch's hits land."""
        if shield_state == self.shield_state:
            return self._first_profiles[batch.number]
        return self.profile(batch.shots[0], shield_state)

    @cached_property
    def _first_profiles(self) -> list[DiceProfile]:
        return [self.profile(batch.shots[0], self.shield_state) for batch in self.batches]

    def _sort_into_attacks(self) -> tuple[Attack, ...]:
        """Like weapons are one group, and groups land in the order first named. Each salvo or bolt attacks alone."""
        groups: dict[Hashable, list[int]] = {}
        for index, shot in enumerate(self.shots):
            rule = shot.weapon.as_weapon
            kind = (shot.weapon.type, rule.armour, rule.tally, shot.weapon.tagged(Tag.OVERLOADED))
            key: Hashable = index if shot.is_ordnance else kind
            groups.setdefault(key, []).append(index)
        attacks: dict[Hashable, list[WeaponGroup]] = {}
        for key, indexes in groups.items():
            first = self.shots[indexes[0]]
            if first.is_direct:
                key = "direct"
            elif "one-check-a-phase" in self.options and not (first.is_flown and self.shield.strikes_each_group):
                key = "ordnance"
            batches = [indexes] if self._lands_together(first) else [[index] for index in indexes]
            attacks.setdefault(key, []).append(tuple(map(self._add_batch, batches)))
        return tuple(map(tuple, attacks.values()))

    def _lands_together(self, shot: Shot) -> bool:
        """Return whether the damage of several such shots can be added up before it lands."""
        profile = dice_profile.profile_for(shot.weapon, shot.band, DiceModifiers())
        # Something follows from each hit of a weapon with `after_hit`, such as a leech of its own.
        if self.shield.sees_each_die or shot.weapon.as_weapon.after_hit or shot.weapon.tagged(Tag.OVERLOADED):
            return False
        return profile.pools and profile.mode not in ("half", "split", "pierce")

    def _add_batch(self, indexes: list[int]) -> Batch:
        batch = Batch(tuple(self.shots[index] for index in indexes), len(self.batches))
        self.batches.append(batch)
        self._batch_of_shot |= dict.fromkeys(indexes, batch.number)
        return batch
