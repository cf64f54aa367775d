"""Who fires what at whom, and the steps that rolled dice and exact odds both take."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ftsheet.combat import guns
from ftsheet.combat.atmosphere import under_air
from ftsheet.combat.damage import Condition, marks_from_end, next_check, standing_layers, tallied, wounded
from ftsheet.combat.guns import A_DIE, Die, Gun, Hit
from ftsheet.combat.point_defence import KillDie
from ftsheet.combat.shields.base import Shield
from ftsheet.dice.rolling import FACES, Ask, Dice
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number


class Target(NamedTuple):
    name: str
    rows: tuple[int, ...]
    """Empty if its hull never runs out."""
    shield: Shield
    condition: Condition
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
        return "intercepted" in self.weapon.as_weapon

    @property
    def is_gunboat(self) -> bool:
        return bool(self.weapon.as_weapon.get("on_gunboat"))

    @property
    def is_flown(self) -> bool:
        """The fighters themselves come in, and not a salvo that they launch."""
        return self.weapon.spec.stowed == "fighters" and self.weapon.as_weapon.get("intercepted") == "fighters"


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
        self._guns: dict[tuple[int, Hashable], Gun] = {}

    @property
    def defender_rolls(self) -> bool:
        return self.shield.rolls or any(map(self.is_opposed, self.shots))

    def is_opposed(self, shot: Shot) -> bool:
        return shot.is_ordnance and bool(shot.defences or shot.checks_morale or self.shield.thins)

    def gun(self, shot: Shot, charge: Hashable) -> Gun:
        cover = self.shield.cover(charge, shot.weapon, shot.distance)
        if (id(shot), cover) not in self._guns:
            covered = under_air(cover, shot.weapon, self.target.air)
            rerolls = "no-rerolls" not in self.options
            gun = guns.gun_for(shot.weapon, shot.band, covered, rerolls=rerolls, multiplier=shot.focused or 1)
            self._guns[id(shot), cover] = gun
        return self._guns[id(shot), cover]

    def first_dice(self, shot: Shot, charge: Hashable) -> tuple[Die, ...]:
        """What the attacker picks up, if nothing is shot down first."""
        gun = self.gun(shot, charge)
        if not shot.is_ordnance:
            return (guns.opening_die(gun),) * (1 if shot.focused else guns.figure(shot.weapon, "dice", shot.band, 1))
        strength = guns.figure(shot.weapon, "strength", shot.band)
        if strength == A_DIE:
            return (Die(gun, "strength"),) * int(shot.weapon.as_weapon.get("strength_dice", 1))
        return (guns.opening_die(gun),) * (strength * gun.dice_each)

    def strength(self, shot: Shot, charge: Hashable, dice: Dice) -> int:
        """The missiles, fighters or points of plasma that point defence faces."""
        strength = guns.figure(shot.weapon, "strength", shot.band)
        if strength != A_DIE:
            return strength
        hand = self.first_dice(shot, charge)
        faces = dice.roll_all([guns.ask_for(die, shot.label) for die in hand])
        return sum(hand[0].gun.strength_scores[face - 1] for face in faces)

    def arrival(self, shot: Shot, charge: Hashable, left: int, dice: Dice) -> tuple[Hashable, tuple[Die, ...]]:
        """The dice of what is left after point defence, once it has passed its morale and the shield."""
        gun = self.gun(shot, charge)
        if shot.checks_morale and not passes_morale(left, dice):
            return charge, ()
        charge, left = self.shield.thin(charge, gun, left, dice) if left else (charge, 0)
        return charge, (guns.opening_die(gun),) * (left * gun.dice_each)

    def land(self, condition: Condition, gun: Gun, hits: tuple[Hit, ...]) -> Condition:
        if gun.tally:
            return tallied(condition, gun.tally, sum(hit.damage for hit in hits)) if hits else condition
        for hit in hits:
            mode = gun.mode
            if mode == "internal":
                mode = "from-end" if marks_from_end(self.options) else mode
            elif mode != "from-end":
                charge, taken = self.shield.absorb(condition.charge, gun, hit)
                if taken or charge != condition.charge:
                    condition = condition._replace(charge=charge, absorbed=condition.absorbed + taken)
                    hit = hit._replace(damage=hit.damage - taken)
            if hit.damage:
                condition = wounded(condition, hit, mode)
        return condition

    def settle(self, condition: Condition, dice: Dice) -> tuple[Condition, tuple[Die, ...]]:
        """End an attack: what the shield lets through after all, and the dice of any harm that it does its ship."""
        charge, released, beam_dice = self.shield.after_attack(condition.charge, dice)
        condition = condition._replace(charge=charge, absorbed=condition.absorbed - released, positions=None)
        if released:
            condition = wounded(condition, Hit(released), "plain")
        gun = Gun(mode="internal", reroll_scores=None if "no-rerolls" in self.options else guns.BEAM_SCORES)
        return condition, (Die(gun, "score"),) * beam_dice

    def begin_attack(self, condition: Condition) -> Condition:
        """Only a shield that rolls needs the threshold level, which an earlier attack may have moved on."""
        return (
            condition._replace(next_check=next_check(self.target.rows, condition)) if self.shield.rolls else condition
        )

    def begin_group(self, condition: Condition) -> Condition:
        is_fixed = condition.positions is not None
        return condition if is_fixed else condition._replace(positions=standing_layers(condition))

    def end_group(self, condition: Condition) -> Condition:
        """The layers are counted afresh for each group of weapons, unless the edition counts them once a volley."""
        return condition if "layers-per-volley" in self.options else condition._replace(positions=None)

    def _attacks(self) -> Iterator[Attack]:
        """Like weapons are one group, and groups land in the order first named. Each salvo or bolt attacks alone."""
        groups: dict[object, list[Shot]] = {}
        for number, shot in enumerate(self.shots):
            mode = shot.weapon.as_weapon.get("armour"), shot.weapon.as_weapon.get("tally")
            groups.setdefault(number if shot.is_ordnance else (shot.weapon.type, mode), []).append(shot)
        attacks: dict[object, list[Group]] = {}
        for key, shots in groups.items():
            gun = guns.gun_for(shots[0].weapon, shots[0].band, guns.Cover())
            together = not self.shield.rolls and gun.pools and gun.mode not in ("half", "split", "pierce")
            # Each leech that hits is a leech of its own.
            together &= "after_hit" not in shots[0].weapon.as_weapon
            group = (tuple(shots),) if together else tuple((shot,) for shot in shots)
            alone = "ordnance" if "one-check-a-phase" in self.options else key
            attacks.setdefault(alone if shots[0].is_ordnance or shots[0].is_gunboat else "direct", []).append(group)
        return map(tuple, attacks.values())


def passes_morale(left: int, dice: Dice) -> bool:
    """A group that has lost craft holds its fire if a die is higher than the number left."""
    if not 0 < left < 6:
        return True
    return dice.roll(Ask("Morale", tuple("attacks" if face <= left else "holds fire" for face in FACES))) <= left
