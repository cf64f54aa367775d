"""Who fires what at whom, and the steps that rolled dice and exact odds both take."""

from collections.abc import Hashable, Sequence

from ftsheet.combat.attack.plan import FirePlan, Shot
from ftsheet.combat.damage import DamageState, add_to_tally, apply_hit, marks_from_end, next_check, standing_layers
from ftsheet.combat.shields.base import Shield
from ftsheet.combat.weapons import dice_profile
from ftsheet.combat.weapons.dice_profile import A_DIE, DiceProfile, Die, Hit
from ftsheet.combat.weapons.die_wording import die_request
from ftsheet.combat.weapons.fittings import GROUP_SIZE
from ftsheet.dice.rolling import FACES, Dice, DieRequest
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.weapon_rule import BEAM_SCORES
from ftsheet.structs import Struct


class Target(Struct):
    """What is fired at, as it stands before the attack."""

    name: str
    rows: tuple[int, ...]
    """The boxes in each row of its hull. Empty if its hull never runs out."""
    shield: Shield
    damage_state: DamageState
    generators: tuple[int, ...] = ()
    """For a living ship, the power of the generator that ends each row."""
    point_defence: tuple[Fitting, ...] = ()
    notes: tuple[str, ...] = ()
    defence_notes: tuple[str, ...] = ()
    """Notes that matter only to ordnance and fighters."""
    kind: str = "ship"
    stealth: int = 0
    has_stealth_field: bool = False
    ecm: int = 0
    air: int = 0
    """The level of the air that is fired through."""
    nuclear_multiplier: int = 1
    mass: int | None = None
    speed: int | None = None
    """Its mass and speed matter to only a few weapons, and are None if not known."""
    chooses_defences: bool = False
    """Its point defence has other uses or one shot, so that it fires only where that is worth it."""
    nearby_pds: tuple[Fitting, ...] = ()
    """PDS that were given by number and that its shield silences. Against a plasma bolt they are other ships'."""


class Engagement:
    """Some shots at a target. Pass `plan` if one was already made for the same shots, shield and air."""

    def __init__(
        self,
        shots: Sequence[Shot],
        target: Target,
        options: frozenset[str] = frozenset(),
        plan: FirePlan | None = None,
    ) -> None:
        self.plan = plan or FirePlan(shots, target.shield, target.damage_state.shield_state, target.air, options)
        self.shots = self.plan.shots
        self.target = target
        self.shield = target.shield
        self.options = options

    def first_dice(self, shot: Shot, shield_state: Hashable) -> tuple[Die, ...]:
        """Return the dice that the attacker picks up for a shot, if nothing is shot down first."""
        return self.plan.first_dice(shot, shield_state)

    def roll_strength(self, shot: Shot, shield_state: Hashable, dice: Dice) -> int:
        """Return the missiles, fighters or points of plasma that point defence faces, rolling for them if need be."""
        strength = dice_profile.figure(shot.weapon, "strength", shot.band)
        if strength != A_DIE:
            return strength
        hand = self.first_dice(shot, shield_state)
        faces = dice.roll_all([die_request(die, shot.label) for die in hand])
        return sum(hand[0].profile.strength_scores[face - 1] for face in faces)

    def arrive(self, shot: Shot, shield_state: Hashable, left: int, dice: Dice) -> tuple[Hashable, tuple[Die, ...]]:
        """Take what point defence has left past its morale and the shield. Return the shield's state and its dice."""
        if not left or (shot.checks_morale and not passes_morale(left, dice)):
            return shield_state, ()
        profile = self.plan.profile(shot, shield_state)
        shield_state, left = self.shield.stop_ordnance(shield_state, profile, left, dice)
        return shield_state, (dice_profile.opening_die(profile),) * (left * profile.dice_each)

    def land(self, state: DamageState, profile: DiceProfile, hits: tuple[Hit, ...]) -> DamageState:
        """Return the target's state after each hit has met the shield, and what is left of it the ship."""
        if profile.tally and hits:
            return add_to_tally(state, profile.tally, sum(hit.damage for hit in hits))
        mode = profile.mode
        if mode == "internal" and marks_from_end(self.options):
            mode = "from-end"
        for hit in hits:
            if mode not in ("internal", "from-end"):
                shield_state, taken = self.shield.absorb(state.shield_state, profile, hit)
                if taken or shield_state != state.shield_state:
                    state = state._replace(shield_state=shield_state, absorbed=state.absorbed + taken)
                    hit = hit._replace(damage=hit.damage - taken)
            if hit.damage:
                state = apply_hit(state, hit, mode)
        return state

    def begin_attack(self, state: DamageState) -> DamageState:
        """Note the threshold level, which an earlier attack may have moved on. Only a shield that rolls needs it."""
        if not self.shield.sees_each_die:
            return state
        return state._replace(next_check=next_check(self.target.rows, state))

    def end_attack(self, state: DamageState, dice: Dice) -> tuple[DamageState, tuple[Die, ...]]:
        """Land what the shield lets through after all. Return the state, and the dice of any harm that it does."""
        ending = self.shield.after_attack(state.shield_state, dice)
        if ending.released or ending.shield_state != state.shield_state or state.reroll_layers is not None:
            absorbed = state.absorbed - ending.released
            state = state._replace(shield_state=ending.shield_state, absorbed=absorbed, reroll_layers=None)
        if ending.released:
            state = apply_hit(state, Hit(ending.released), "plain")
        if not ending.beam_dice:
            return state, ()
        profile = DiceProfile(mode="internal", reroll_scores=None if "no-rerolls" in self.options else BEAM_SCORES)
        return state, (Die(profile, "score"),) * ending.beam_dice

    def begin_group(self, state: DamageState) -> DamageState:
        """Note which layers of armour stand, so that re-rolls skip the same ones however the dice fall."""
        if state.reroll_layers is None and state.has_layers:
            return state._replace(reroll_layers=standing_layers(state))
        return state

    def end_group(self, state: DamageState) -> DamageState:
        """Have the layers counted afresh for the next group, unless the edition counts them once a volley."""
        if state.reroll_layers is None or "layers-per-volley" in self.options:
            return state
        return state._replace(reroll_layers=None)


def passes_morale(left: int, dice: Dice) -> bool:
    """Return whether a group attacks. One that has lost craft holds its fire if a die is over the number left."""
    if not 0 < left < GROUP_SIZE:
        return True
    return dice.roll(DieRequest("Morale", tuple("attacks" if face <= left else "holds fire" for face in FACES))) <= left
