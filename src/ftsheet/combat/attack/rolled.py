"""Fire with real dice, rolled or entered."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from ftsheet.combat.attack.engagement import Batch, Engagement, Shot, Target
from ftsheet.combat.damage import DamageState, DueCheck, check_due, is_destroyed
from ftsheet.combat.weapons import dice_profile
from ftsheet.combat.weapons.dice_profile import DiceProfile, Die, Hit
from ftsheet.combat.weapons.point_defence import roll_kills
from ftsheet.dice.rolling import Dice
from ftsheet.rules.tags import Tag

Waves = list[tuple[Hit, ...]]
"""A weapon's hits: those of its first dice, then of the dice that they call for, and so on."""


class Sortie(NamedTuple):
    """How it went for a salvo or a group of fighters that was opposed, or that loses those which miss."""

    shot: Shot
    lost: int
    attacked: bool


class Outcome(NamedTuple):
    target: Target
    after: DamageState
    checks: tuple[DueCheck, ...] = ()
    """One for each attack that completed a row."""
    notes: tuple[str, ...] = ()
    sorties: tuple[Sortie, ...] = ()
    check_waits: bool = False
    """The check for direct fire is not made until every ship has fired."""
    leeches: int = 0
    """How many leeches hit, and stay on the target."""

    @property
    def reflected(self) -> int:
        """The damage that the target's shield sent back at the firer."""
        return self.target.shield.changes(self.target.condition.shield_state, self.after.shield_state).reflected

    @property
    def firer_notes(self) -> list[str]:
        """Those of the notes that are about the firer, which still matter if the target is destroyed."""
        if not self.reflected:
            return []
        return self.target.shield.to_mark(self.target.condition.shield_state, self.after.shield_state)

    @property
    def void(self) -> int:
        return sum(self.target.condition.void) - sum(self.after.void)

    @property
    def armour(self) -> int:
        return sum(self.target.condition.armour) - sum(self.after.armour)

    @property
    def hull(self) -> int:
        before, after = self.target.condition, self.after
        return after.hull_lost + after.lost_from_end - before.hull_lost - before.lost_from_end

    @property
    def damage(self) -> int:
        return self.void + self.armour + self.hull

    @property
    def destroyed(self) -> bool:
        return is_destroyed(self.target.rows, self.after)

    def as_json(self) -> dict[str, Any]:
        checks = () if self.destroyed else self.checks
        return {
            "damage": self.damage,
            "absorbed": self.after.absorbed,
            "void": self.void,
            "armour": self.armour,
            "hull": self.hull,
            "threshold": checks[-1].fails_on if checks else None,
            "destroyed": self.destroyed,
            "checks": [{"fails_on": check.fails_on, "rows": list(check.rows)} for check in checks],
            "knocked_out": self.after.systems_sniped,
            "tallies": dict(self.after.tallies),
            "void_left": list(self.after.void),
            "armour_left": list(self.after.armour),
            "notes": list(self.notes),
        }


def roll_fire(engagement: Engagement, dice: Dice) -> Outcome:
    target = engagement.target
    condition, checks, notes = target.condition, [], []
    thrown: dict[int, Waves] = {}
    sorties: list[Sortie] = []
    waits, leeches = False, 0
    if not engagement.defender_rolls:
        hands = [(shot.label, engagement.first_dice(shot, condition.shield_state)) for shot in engagement.shots]
        thrown = dict(zip(map(id, engagement.shots), _throw(hands, dice), strict=True))
    for attack in engagement.attacks:
        before = condition = engagement.begin_attack(condition)
        for group in attack:
            condition = engagement.begin_group(condition)
            for batch in group:
                hurt = _fire_batch(engagement, batch, condition, thrown, dice, sorties)
                after_hit = batch[0].weapon.as_weapon.after_hit
                boxes = (hurt.void, hurt.armour, hurt.hull_lost)
                if after_hit and boxes != (condition.void, condition.armour, condition.hull_lost):
                    notes.append(after_hit)
                    leeches += batch[0].weapon.tagged(Tag.LEECH)
                condition = hurt
            condition = engagement.end_group(condition)
        condition = _settle(engagement, condition, dice)
        if check := check_due(target.rows, before, condition, engagement.options):
            checks.append(check)
            first = attack[0][0][0]
            waits |= "one-check-a-phase" in engagement.options and not (first.is_ordnance or first.is_gunboat)
    return _outcome(engagement, condition, checks, notes)._replace(
        sorties=tuple(sorties), check_waits=waits, leeches=leeches
    )


def roll_damage(engagement: Engagement, profile: DiceProfile, damage: int, dice: Dice) -> Outcome:
    """Damage that is already known, as one hit."""
    target = engagement.target
    condition = _settle(engagement, engagement.land(target.condition, profile, (Hit(damage),) * bool(damage)), dice)
    check = (
        None if profile.mode == "from-end" else check_due(target.rows, target.condition, condition, engagement.options)
    )
    return _outcome(engagement, condition, [check] if check else [], [])


def _outcome(engagement: Engagement, after: DamageState, checks: list[DueCheck], notes: list[str]) -> Outcome:
    target = engagement.target
    return Outcome(
        target,
        after,
        tuple(checks),
        (*engagement.shield.to_mark(target.condition.shield_state, after.shield_state), *notes),
    )


def _throw(hands: Sequence[tuple[str, tuple[Die, ...]]], dice: Dice) -> list[Waves]:
    """In the order that people roll: every weapon's first dice, then the dice that those call for, and so on."""
    waves: list[Waves] = [[] for _ in hands]
    pending = [(owner, die) for owner, (_, hand) in enumerate(hands) for die in hand]
    while pending:
        faces = dice.roll_all([dice_profile.die_request(die, hands[owner][0]) for owner, die in pending])
        readings = [(owner, dice_profile.read(die, face)) for (owner, die), face in zip(pending, faces, strict=True)]
        for owner in dict.fromkeys(owner for owner, _ in pending):
            waves[owner].append(())
        for owner, reading in readings:
            waves[owner][-1] += reading.hits
        pending = [(owner, die) for owner, reading in readings for die in reading.follow]
    return waves


def _fire_batch(
    engagement: Engagement,
    batch: Batch,
    condition: DamageState,
    thrown: dict[int, Waves],
    dice: Dice,
    sorties: list[Sortie],
) -> DamageState:
    profile, all_waves = engagement.profile(batch[0], condition.shield_state), []
    for shot in batch:
        condition, waves = (
            (condition, thrown[id(shot)]) if thrown else _opposed(engagement, shot, condition, dice, sorties)
        )
        all_waves.append(waves)
        if "lost-on-miss" in profile.traits:
            flying = shot.weapon.rating - sum(sortie.lost for sortie in sorties if sortie.shot is shot)
            sorties.append(Sortie(shot, flying - sum(len(wave) for wave in waves), True))
    condition = _land(engagement, condition, profile, all_waves)
    if engagement.shield.rolls:
        condition = condition._replace(
            shield_state=engagement.shield.after_weapon(condition.shield_state, condition.next_check, dice)
        )
    return condition


def _land(engagement: Engagement, condition: DamageState, profile: DiceProfile, all_waves: list[Waves]) -> DamageState:
    for wave in zip_longest(*all_waves, fillvalue=()):
        condition = engagement.land(
            condition, profile, dice_profile.pooled(profile, tuple(hit for hits in wave for hit in hits))
        )
    return condition


def _opposed(
    engagement: Engagement, shot: Shot, condition: DamageState, dice: Dice, sorties: list[Sortie]
) -> tuple[DamageState, Waves]:
    """One weapon from start to finish, with the defender's dice as they fall due."""
    shield_state, absorbed, waves = condition.shield_state, condition.absorbed, []
    if engagement.is_opposed(shot):
        strength = engagement.strength(shot, shield_state, dice)
        left = max(0, strength - roll_kills([shot.defences], dice)[0])
        shield_state, pending = engagement.arrival(shot, shield_state, left, dice)
        if engagement.shield.kills and shield_state != condition.shield_state:
            left = len(pending) // engagement.profile(shot, shield_state).dice_each
        # Fighters that launch a salvo have made their attack, and lose nothing when it is shot down.
        is_launched = bool(shot.weapon.spec.stowed) and not shot.is_flown
        sorties.append(Sortie(shot, 0, True) if is_launched else Sortie(shot, strength - left, bool(pending)))
    else:
        pending = engagement.first_dice(shot, shield_state)
    label = shot.label
    while pending:
        readings = []
        for die, face in zip(
            pending, dice.roll_all([dice_profile.die_request(die, label) for die in pending]), strict=True
        ):
            shield_state, reading = engagement.shield.intercept(
                shield_state, die, face, dice_profile.read(die, face), dice
            )
            readings.append(reading)
        waves.append(tuple(hit for reading in readings for hit in reading.hits))
        absorbed += sum(reading.absorbed for reading in readings)
        pending = tuple(die for reading in readings for die in reading.follow)
    return condition._replace(shield_state=shield_state, absorbed=absorbed), waves


def _settle(engagement: Engagement, condition: DamageState, dice: Dice) -> DamageState:
    condition, hand = engagement.settle(condition, dice)
    return _land(engagement, condition, hand[0].profile, _throw([("Collapse", hand)], dice)) if hand else condition
