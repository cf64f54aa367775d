"""Fire with real dice, rolled or entered, and what comes of it."""

from collections.abc import Hashable
from typing import NamedTuple

from ftsheet.combat.attack.engagement import Engagement, Target
from ftsheet.combat.attack.plan import Batch, LabelledDie, Shot, labelled_die
from ftsheet.combat.damage import DamageState, DueCheck, check_due, hull_damage, is_destroyed, total_damage
from ftsheet.combat.weapons import dice_profile
from ftsheet.combat.weapons.dice_profile import DiceProfile, Die, Hit
from ftsheet.combat.weapons.die_wording import die_request
from ftsheet.combat.weapons.interception import roll_fighters_lost
from ftsheet.combat.weapons.overload import roll_tubes_destroyed
from ftsheet.combat.weapons.point_defence import roll_kill_dice
from ftsheet.dice.odds import check_interruption
from ftsheet.dice.rolling import Dice
from ftsheet.messages.english import counted
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.tags import Tag

_Throws = list[list[Hit]]
"""The hits of some first dice, then those of the dice that they called for, and so on."""


class _OpeningRoll(NamedTuple):
    """One of the first dice of a shot, with the number of its batch and the face that it showed."""

    batch: int
    die: Die
    face: int

    @property
    def scores(self) -> bool:
        """Whether it scored, if it is a die that is read from a table."""
        return self.die.profile.scores[self.face - 1] > 0


class Sortie(NamedTuple):
    """How it went for a salvo or a group of fighters that was opposed, or that loses those which miss."""

    shot: Shot
    lost: int
    attacked: bool
    past_defences: int | None = None
    """The strength that point defence left it, if this is the record of that."""
    friend_damage: int = 0
    """The damage that the dice against it did to their own side, if they were covering a friend."""


class Outcome(NamedTuple):
    """What some fire did to its target."""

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
    tubes_destroyed: tuple[Fitting, ...] = ()
    """The firer's torpedo tubes that an overload destroyed."""

    @property
    def reflected(self) -> int:
        """The damage that the target's shield sent back at the firer."""
        return self.target.shield.list_changes(self.target.damage_state.shield_state, self.after.shield_state).reflected

    @property
    def firer_notes(self) -> list[str]:
        """Those of the notes that are about the firer, which still matter if the target is destroyed."""
        notes = _describe_tubes(self.tubes_destroyed)
        if self.reflected:
            notes += self.target.shield.describe_changes(self.target.damage_state.shield_state, self.after.shield_state)
        return notes

    @property
    def void(self) -> int:
        """The void boxes lost."""
        return sum(self.target.damage_state.void) - sum(self.after.void)

    @property
    def armour(self) -> int:
        """The armour boxes lost."""
        return sum(self.target.damage_state.armour) - sum(self.after.armour)

    @property
    def hull(self) -> int:
        """The damage to the hull, overkill included."""
        return hull_damage(self.target.damage_state, self.after)

    @property
    def damage(self) -> int:
        """All the damage that got past the shield."""
        return total_damage(self.target.damage_state, self.after)

    @property
    def destroyed(self) -> bool:
        """Whether the target has no hull left."""
        return is_destroyed(self.target.rows, self.after)

    def as_json(self) -> dict[str, object]:
        """Return the fields that the JSON of a rolled shot has about its outcome."""
        checks = () if self.destroyed else self.checks
        fields: dict[str, object] = {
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
        if self.tubes_destroyed:
            fields["tubes_destroyed"] = len(self.tubes_destroyed)
        return fields


def roll_fire(engagement: Engagement, dice: Dice) -> Outcome:
    """Roll every shot of an engagement, and land its hits."""
    # Simulated odds roll an engagement thousands of times.
    check_interruption()
    return _RolledFire(engagement, dice).roll()


def roll_damage(engagement: Engagement, profile: DiceProfile, damage: int, dice: Dice) -> Outcome:
    """Land damage that is already known, as one hit. The dice are for a shield that rolls afterwards."""
    target = engagement.target
    before = target.damage_state
    after = _end_attack(engagement, engagement.land(before, profile, (Hit(damage),) if damage else ()), dice)
    check = None if profile.mode == "from-end" else check_due(target.rows, before, after, engagement.options)
    notes = engagement.shield.describe_changes(before.shield_state, after.shield_state)
    return Outcome(target, after, (check,) if check else (), tuple(notes))


class _RolledFire:
    """One playing of an engagement. `state` is the target's, and changes as the hits land."""

    def __init__(self, engagement: Engagement, dice: Dice) -> None:
        self.engagement = engagement
        self.plan = engagement.plan
        self.dice = dice
        self.state = engagement.target.damage_state
        self.sorties: list[Sortie] = []
        self.notes: list[str] = []
        self.leeches = 0
        self._log_start = len(dice.log)
        self._rolled_singly: list[_OpeningRoll] = []

    def roll(self) -> Outcome:
        engagement, plan, target = self.engagement, self.plan, self.engagement.target
        # If the defender has no dice to put between them, all the attacker's are thrown before any hit lands.
        thrown = None if plan.defender_rolls else _throw(plan.first_throw, len(plan.batches), self.dice)
        checks: list[DueCheck] = []
        check_waits = was_ordnance = False
        for attack in plan.attacks:
            first_shot = attack[0][0].shots[0]
            self.state = engagement.begin_attack(self.state)
            # Ordnance that a shield meets group by group is still one phase, with one check.
            is_ordnance = "one-check-a-phase" in plan.options and not first_shot.is_direct
            if not (is_ordnance and was_ordnance):
                before, earlier_checks = self.state, len(checks)
            was_ordnance = is_ordnance
            for group in attack:
                self.state = engagement.begin_group(self.state)
                for batch in group:
                    self._fire_batch(batch, thrown[batch.number] if thrown else None)
                self.state = engagement.end_group(self.state)
            shield_before = self.state.shield_state
            self.state = _end_attack(engagement, self.state, self.dice)
            if plan.shield.strikes_each_group and first_shot.is_flown:
                self._lose_fighters_to_shield(attack[0][0], shield_before)
            if check := check_due(target.rows, before, self.state, plan.options):
                checks[earlier_checks:] = [check]
                if "one-check-a-phase" in plan.options and first_shot.is_direct:
                    check_waits = True
        tubes = self._roll_misfires() if plan.overloaded else ()
        notes = (*plan.shield.describe_changes(target.damage_state.shield_state, self.state.shield_state), *self.notes)
        return Outcome(target, self.state, tuple(checks), notes, tuple(self.sorties), check_waits, self.leeches, tubes)

    def _roll_misfires(self) -> tuple[Fitting, ...]:
        """Roll again for each overloaded torpedo that rolled a 1 to hit, and return the tubes that are destroyed."""
        ones = {roll.batch for roll in self._opening_rolls() if roll.face == 1}
        misfired = [batch.shots[0].weapon for batch in self.plan.overloaded if batch.number in ones]
        tubes = roll_tubes_destroyed(misfired, self.dice)
        self.notes += _describe_tubes(tubes)
        return tubes

    def _opening_rolls(self) -> list[_OpeningRoll]:
        """Return the first dice of the shots so far, in the order that they were rolled."""
        if self.plan.defender_rolls:
            return self._rolled_singly
        thrown = zip(self.plan.first_throw, self.dice.log[self._log_start :], strict=False)
        return [_OpeningRoll(batch, labelled.die, roll.face) for (batch, labelled), roll in thrown]

    def _lose_fighters_to_shield(self, batch: Batch, shield_before: Hashable) -> None:
        """If the shield has just struck back at a group, destroy each of its fighters that did damage."""
        shield, group = self.plan.shield, batch.shots[0]
        earlier = shield.list_changes(shield_before, shield_before).groups_struck
        if shield.list_changes(shield_before, self.state.shield_state).groups_struck > earlier:
            lost = sum(1 for roll in self._opening_rolls() if roll.batch == batch.number and roll.scores)
            self.sorties.append(Sortie(group, lost, True))
            self.notes.append(
                f"The {shield.name.lower()} destroys {counted(lost, 'fighter')}: each one that did damage."
            )

    def _fire_batch(self, batch: Batch, throws: _Throws | None) -> None:
        """Land a batch's hits, first rolling its dice if they have not been thrown."""
        before, shield, earlier_sorties = self.state, self.plan.shield, len(self.sorties)
        profile = self.plan.batch_profile(batch, before.shield_state)
        if throws is None:
            throws = []
            for shot in batch.shots:
                self._roll_shot(shot, batch.number, throws)
        if "lost-on-miss" in profile.traits:
            shot_down = sum(sortie.lost for sortie in self.sorties[earlier_sorties:])
            flying = sum(shot.weapon.rating for shot in batch.shots) - shot_down
            self.sorties.append(Sortie(batch.shots[0], flying - sum(map(len, throws)), True))
        self.state = after = _land(self.engagement, self.state, profile, throws)
        if shield.sees_each_die:
            shield_state = shield.after_weapon(after.shield_state, after.next_check, self.dice)
            while shield.rolls_again(shield_state):
                shield_state = shield.after_weapon(shield_state, after.next_check, self.dice)
            self.state = after._replace(shield_state=shield_state)
        weapon = batch.shots[0].weapon
        if weapon.as_weapon.after_hit and _lost_boxes(before, after):
            self.notes.append(weapon.as_weapon.after_hit)
            if weapon.tagged(Tag.LEECH):
                self.leeches += 1

    def _roll_shot(self, shot: Shot, batch: int, throws: _Throws) -> None:
        """Roll one shot from start to finish, with the defender's dice as they fall due. Add its hits to `throws`."""
        if self.plan.is_opposed(shot):
            pending = self._run_past_defences(shot)
        else:
            pending = self.plan.first_dice(shot, self.state.shield_state)
        shield_state, absorbed = self.state.shield_state, self.state.absorbed
        label, throw = shot.label, 0
        while pending:
            if throw == len(throws):
                throws.append([])
            faces = self.dice.roll_all([die_request(die, label) for die in pending])
            if not throw:
                self._rolled_singly += [_OpeningRoll(batch, *pair) for pair in zip(pending, faces, strict=True)]
            following: list[Die] = []
            for die, face in zip(pending, faces, strict=True):
                reading = dice_profile.read(die, face)
                shield_state, reading = self.plan.shield.intercept(shield_state, die, face, reading, self.dice)
                throws[throw] += reading.hits
                absorbed += reading.absorbed
                following += reading.follow
            pending, throw = tuple(following), throw + 1
        self.state = self.state._replace(shield_state=shield_state, absorbed=absorbed)

    def _run_past_defences(self, shot: Shot) -> tuple[Die, ...]:
        """Roll point defence, morale and the shield against ordnance, and return the dice of what gets through."""
        before = self.state.shield_state
        strength = self.engagement.roll_strength(shot, before, self.dice)
        defences = shot.defences
        if shot.number_in_raid and len(self.engagement.shots) > 1:
            defences = tuple(die._replace(label=f"{die.label} at attack {shot.number_in_raid}") for die in defences)
        (defended,) = roll_kill_dice([defences], self.dice)
        left = past_defences = max(0, strength - defended.kills)
        if defended.risky_kills and (lost := roll_fighters_lost(shot.defences, defended, strength, self.dice)):
            self.notes.append(f"The defence loses {counted(lost, 'fighter')} in shooting down missiles.")
        shield_state, hand = self.engagement.arrive(shot, before, left, self.dice)
        self.state = self.state._replace(shield_state=shield_state)
        if self.plan.shield.kills_fighters and shield_state != before:
            left = len(hand) // self.plan.profile(shot, shield_state).dice_each
        sortie = Sortie(shot, strength - left, bool(hand), past_defences, defended.friend_damage)
        if shot.weapon.spec.stowed and not shot.is_flown:
            # Fighters that launch a salvo have made their attack, and lose nothing when it is shot down.
            sortie = sortie._replace(lost=0, attacked=True)
        self.sorties.append(sortie)
        return hand


def _throw(pending: list[tuple[int, LabelledDie]], batches: int, dice: Dice) -> list[_Throws]:
    """Throw dice as people do: all the first ones, then all that those call for, and so on. Sort the hits by batch."""
    by_batch: list[_Throws] = [[] for _ in range(batches)]
    while pending:
        for throws in by_batch:
            throws.append([])
        faces = dice.roll_all([die.request for _, die in pending])
        following = []
        for (batch, die), face in zip(pending, faces, strict=True):
            hits, later_dice = die.faces[face]
            if hits:
                by_batch[batch][-1] += hits
            for later in later_dice:
                following.append((batch, later))
        pending = following
    return by_batch


def _land(engagement: Engagement, state: DamageState, profile: DiceProfile, throws: _Throws) -> DamageState:
    for hits in throws:
        if hits:
            state = engagement.land(state, profile, dice_profile.pooled(profile, tuple(hits)))
    return state


def _end_attack(engagement: Engagement, state: DamageState, dice: Dice) -> DamageState:
    """End an attack, and roll the dice of a shield that collapses on its own ship."""
    state, hand = engagement.end_attack(state, dice)
    if not hand:
        return state
    throws = _throw([(0, labelled_die(die, "Collapse")) for die in hand], 1, dice)[0]
    return _land(engagement, state, hand[0].profile, throws)


def _describe_tubes(destroyed: tuple[Fitting, ...]) -> list[str]:
    if not destroyed:
        return []
    return [f"The overload destroys {counted(len(destroyed), 'torpedo tube')} of the firer, beyond repair."]


def _lost_boxes(before: DamageState, after: DamageState) -> bool:
    return after.void != before.void or after.armour != before.armour or after.hull_lost != before.hull_lost
