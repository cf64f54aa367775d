"""A battery aimed at one range: what reaches, what power and fire control allow, and who shoots back.

None of this depends on the dice, or on how much armour and hull the target has left, so it is worked out once.
"""

from collections.abc import Hashable
from functools import cached_property, lru_cache

from ftsheet.combat.attack.engagement import Target
from ftsheet.combat.attack.plan import FirePlan, Shot, one_for_each_weapon
from ftsheet.combat.damage import DamageState
from ftsheet.combat.fire.aiming import aim, lock_on_range, needs_lock
from ftsheet.combat.fire.battery import FrozenBattery, share_power
from ftsheet.combat.fire.fire_control import (
    controls_needed,
    explain_no_control,
    has_control,
    has_near_tie,
    mean_damage_by_control,
)
from ftsheet.combat.weapons.dice_profile import A_DIE, DiceModifiers, figure, profile_for
from ftsheet.combat.weapons.fittings import SUPERIOR_SENSORS, UnfiredWeapon
from ftsheet.combat.weapons.ranges import reach
from ftsheet.messages.problems import Reason, refuse
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number
from ftsheet.structs import Struct

MAX_DICE = 500


class PlannedFire(Struct):
    """What a battery fires, and what it does not."""

    plan: FirePlan
    weapons: tuple[Fitting, ...]
    unfired: tuple[UnfiredWeapon, ...]
    notes: tuple[str, ...]
    has_ordnance: bool
    defences: tuple[Fitting, ...]
    """The target's point defence that fires back."""


def plan_fire(battery: FrozenBattery, distance: Number, target: Target) -> PlannedFire:
    """Return what a battery fires at a target from some range."""
    return _aimed_battery(battery, distance, _stand_in_for(target)).planned_against(target)


def check_size(dice: int) -> None:
    """Refuse a volley of too many dice."""
    if dice > MAX_DICE:
        raise refuse("too-many-dice", f"this volley has {dice:,} dice, and the limit is {MAX_DICE}; split it")


def _stand_in_for(target: Target) -> Target:
    """Return a target that is aimed at exactly as this one is, but has an endless hull and at most one armour box."""
    state = target.damage_state
    return Target(
        name="",
        rows=(),
        shield=target.shield,
        damage_state=DamageState((0,), (1 if state.has_layers else 0,), shield_state=state.shield_state),
        point_defence=target.point_defence,
        stealth=target.stealth,
        has_stealth_field=target.has_stealth_field,
        ecm=target.ecm,
        air=target.air,
        nuclear_multiplier=target.nuclear_multiplier,
        mass=target.mass,
        speed=target.speed,
        chooses_defences=target.chooses_defences,
        nearby_pds=target.nearby_pds,
    )


class _AimedBattery:
    """The shots that a battery could make at a stand-in, if it had fire controls enough."""

    def __init__(self, battery: FrozenBattery, distance: Number, stand_in: Target) -> None:
        self._battery = battery
        self._distance = distance
        self._stand_in = stand_in
        self._shots: list[Shot] = []
        self._unfired: list[UnfiredWeapon] = []
        self._notes: list[str] = []
        self._plans: dict[tuple[str, ...], PlannedFire] = {}
        for weapon in share_power(battery, self._unfired, self._notes):
            shot = aim(self._as_sensors_allow(weapon), distance, stand_in, battery.sensors_damaged)
            if isinstance(shot, Reason):
                self._unfired.append(UnfiredWeapon(weapon, shot))
            else:
                self._shots.append(shot)
        check_size(sum(map(_most_dice, self._shots)) + sum(defence.number for defence in stand_in.point_defence))

    def planned_against(self, target: Target) -> PlannedFire:
        """Give out the fire controls, and return what then fires."""
        ranking = self._ranking_for_any_damage
        if ranking is None:
            ranking = tuple(mean_damage_by_control(self._shots, target))
        if ranking not in self._plans:
            self._plans[ranking] = self._plan(ranking)
        return self._plans[ranking]

    @cached_property
    def _ranking_for_any_damage(self) -> tuple[str, ...] | None:
        """The fire controls that are needed, in the order that they are given out; None if the real target decides.

        Armour only moves damage about, so a mean is the same against the stand-in. The exception is a shield that
        rolls, whose checks depend on the hull.
        """
        needed = controls_needed(shot.weapon for shot in self._shots)
        firecons = self._battery.firecons
        if not firecons or len(needed) <= self._battery.controls_in_use.count_free(firecons):
            return tuple(needed)
        if self._stand_in.shield.sees_each_die:
            return None
        means = mean_damage_by_control(self._shots, self._stand_in)
        return None if has_near_tie(means) else tuple(means)

    def _plan(self, ranking: tuple[str, ...]) -> PlannedFire:
        battery, target = self._battery, self._stand_in
        firing, unfired = [], list(self._unfired)
        reason = explain_no_control(battery.firecons, battery.controls_in_use)
        for shot in self._shots:
            if battery.firecons is None or has_control(shot.weapon, battery.firecons, ranking, battery.controls_in_use):
                firing.append(shot)
            else:
                unfired.append(UnfiredWeapon(shot.weapon, reason))
        options = battery.catalogue.in_force
        shots = one_for_each_weapon(firing)
        weapons = tuple(shot.weapon for shot in firing)
        notes = [*self._notes, *self._notes_about(weapons)]
        has_ordnance = any(shot.is_ordnance for shot in firing)
        defences: tuple[Fitting, ...] = ()
        if has_ordnance:
            from ftsheet.combat.fire.default_defence import describe_chosen_defences, meet_with_defences

            shots, defences = meet_with_defences(shots, target, options)
            if target.chooses_defences and target.point_defence:
                notes.append(describe_chosen_defences(defences))
        if battery.focused:
            shots = _focused(shots)
        return PlannedFire(
            FirePlan(shots, target.shield, target.damage_state.shield_state, target.air, options),
            weapons,
            tuple(unfired),
            tuple(notes),
            has_ordnance,
            defences,
        )

    def _as_sensors_allow(self, weapon: Fitting) -> Fitting:
        """Return the weapon, less a needle's power to pick out a system if the ship's sensors do not see so far."""
        sensors = self._battery.sensors
        if not weapon.as_weapon.snipes or sensors >= SUPERIOR_SENSORS:
            return weapon
        sight = self._battery.catalogue.play.needle_sight * (1 + sensors)
        if not sight < self._distance <= (reach(weapon) or 0):
            return weapon
        self._notes.append(f"Beyond {sight} mu a needle needs better sensors to knock out a system.")
        return weapon.with_weapon_rule(weapon.as_weapon._replace(snipes=False))

    def _notes_about(self, weapons: tuple[Fitting, ...]) -> list[str]:
        """Return the reminders that a player needs when these weapons fire."""
        target, play = self._stand_in, self._battery.catalogue.play
        rules = [weapon.as_weapon for weapon in weapons]
        notes = []
        if any(rule.snipes for rule in rules) and any(unit.spec.has_shield_points for unit in target.shield.units):
            notes.append("A needle hit that the shield absorbs knocks nothing out.")
        jammed = min(play.most_ecm, target.ecm)
        lock_on = lock_on_range(target, play)
        if lock_on < play.lock_on_range and any(map(needs_lock, weapons)):
            notes.append(f"Missiles and fighters lock on only within {float(lock_on):g} mu.")
        if jammed and any(rule.on_gunboat for rule in rules):
            notes.append(f"ECM takes {jammed} mu off the gunboats' lock-on.")
        if target.air and any("nuclear" in rule.traits for rule in rules):
            times = f" × {target.nuclear_multiplier}" if target.nuclear_multiplier > 1 else ""
            notes.append(f"A heavy missile burns up on {target.air} or less; one that arrives does 2d6{times}.")
        if weapons and play.must_go_active(self._battery.stealth, self._distance):
            notes.append(
                f"At stealth 2 a ship targets only to {play.passive_range} mu. "
                "To fire further it goes active, and has stealth 1."
            )
        return notes + [rule.note for rule in rules if rule.note]


_aimed_battery = lru_cache(maxsize=4096)(_AimedBattery)


def _most_dice(shot: Shot) -> int:
    """Return the most dice that some like weapons can start with."""
    strength = figure(shot.weapon, "strength", shot.band)
    most_arriving = 6 if strength == A_DIE else max(1, strength)
    return shot.weapon.number * figure(shot.weapon, "dice", shot.band) * most_arriving


def _focused(shots: list[Shot]) -> list[Shot]:
    """Join like weapons into one die, whose result is multiplied by the dice that they would have rolled."""
    joined: dict[Hashable, Shot] = {}
    for index, shot in enumerate(shots):
        if shot.is_ordnance or shot.weapon.as_weapon.roll == "sum":
            joined[index] = shot
        else:
            key = (shot.weapon.type, profile_for(shot.weapon, shot.band, DiceModifiers()))
            first = joined.get(key, shot)
            joined[key] = first._replace(focused=first.focused + figure(shot.weapon, "dice", shot.band))
    return list(joined.values())
