"""A weapon as a pure function from a die's face to its hits and the dice that follow.

Rolled dice, entered dice, exact odds and the firing tables all read dice through `read`.
"""

import math
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from ftsheet.dice.rolling import FACES
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number, evaluate, evaluate_whole
from ftsheet.rules.weapon_rule import BEAM_SCORES, NUMBER_ROLLED, ArmourMode, InterceptedAs, RollKind, Scores, Trait
from ftsheet.structs import Struct

A_DIE = -1
"""Stands for `d6` where a figure may be one."""
_SCREEN_THAT_STOPS_REROLLS = 3

DamageMode = ArmourMode | Literal["internal", "from-end"]
"""How damage lands: as a weapon's does; or inside every defence; or that, marked from the last hull box backward."""
DieStep = Literal["strength", "score", "hit", "damage", "double"]
"""What a die decides: how many missiles arrive, a score from a table, a hit, its damage, or whether that doubles."""
BandFigure = Literal["dice", "to_hit", "damage", "doubles", "strength", "damage_dice", "beam_dice", "strength_less"]
"""The fields of a weapon's rule that may change with the range band."""


class DiceModifiers(Struct):
    """What a shield, or air, does to one weapon's dice."""

    screen: int = 0
    """The level of screen that the weapon's table of scores is read behind."""
    damage_reduction: int = 0
    """Taken off each damage die, or off each hit of a weapon that rolls no damage die."""
    high_faces_ignored: int = 0
    """How many of a damage die's highest faces do no damage: with 2, a 5 or a 6 does none."""
    doubling_penalty: int = 0
    """Taken off the highest roll that doubles a hit's damage."""
    added_range: int = 0
    """Added to the range, in mu, after `range_factor`."""
    scores: Scores | None = None
    """A table of scores in place of the weapon's own, for re-rolls too."""
    hides_systems: bool = False
    """Whether a needle beam is unable to pick out a system."""
    modifier: int = 0
    """Added to the face of each first die."""
    reroll_modifier: int = 0
    """Added to the face of each re-roll."""
    range_factor: Number = 1
    """What the true range is multiplied by."""
    first_scores: Scores | None = None
    """In thick air: the scores of each first die."""
    last_scores: Scores | None = None
    """In thick air: the scores of a re-roll, which earns no further one."""
    breaks_lock: bool = False
    """Whether missiles and fighters are unable to lock on."""
    stops: bool = False
    """Whether the weapon cannot be used at all."""
    no_rerolls: bool = False
    """Whether a 6 earns no re-roll."""


class DiceProfile(NamedTuple):
    """How a weapon's dice read at one range against one shield. Weapons that roll alike have equal profiles."""

    roll: RollKind = "score"
    mode: DamageMode = "plain"
    scores: Scores = BEAM_SCORES
    reroll_scores: Scores | None = None
    """None if a 6 earns no re-roll."""
    unshielded: Scores = BEAM_SCORES
    """What its first die would score with no shield."""
    to_hit: int = 0
    damage: int | None = None
    """Of each hit. None if the score itself is the damage."""
    doubles: int = 0
    """The highest roll of a further die that doubles a hit's damage."""
    doubling_penalty: int = 0
    damage_reduction: int = 0
    high_faces_ignored: int = 0
    """These three are as in `DiceModifiers`."""
    snipes: bool = False
    """A 6 also knocks out a chosen system."""
    screened: bool = False
    """Screens work against it."""
    traits: frozenset[Trait] = frozenset()
    intercepted: InterceptedAs | None = None
    dice_each: int = 1
    """For each missile, fighter or point of strength that arrives."""
    multiplier: int = 1
    """How many dice each die stands for, in focused fire."""
    damage_scores: Scores = NUMBER_ROLLED
    damage_dice: int = 1
    """Added together as one hit."""
    damage_added: int = 0
    """Added once to the total of the damage dice."""
    beam_dice: int = 0
    """Rolled by a hit, in place of its damage."""
    strength_scores: Scores = NUMBER_ROLLED
    each_hit: bool = False
    """Summed dice meet armour one by one."""
    tally: str = ""
    """What its hits are called, if they do no damage."""
    rerolls_once: bool = False

    @property
    def pools(self) -> bool:
        """Whether the damage of dice thrown together lands as one hit."""
        if self.roll == "sum" and not self.each_hit:
            return True
        return self.mode in ("plain", "reroll", "bypass", "internal") and not self.snipes

    @property
    def has_plain_total(self) -> bool:
        """Whether its dice only score damage, which lands as one sum."""
        return self.pools and self.roll == "score" and not self.tally


class Die(NamedTuple):
    """One of a weapon's dice, waiting to be rolled."""

    profile: DiceProfile
    step: DieStep
    depth: int = 0
    """How many re-rolls led to it."""
    blocked_by: int = 0
    """The shield, counted from 1, that has already stopped its shot."""
    so_far: int = 0
    """The total of its hit's earlier damage dice."""
    rolled: int = 0
    """How many of those there were."""


class Hit(NamedTuple):
    """Damage that lands as one."""

    damage: int
    depth: int = 0
    """How many re-rolls led to it."""
    snipes: bool = False


class Reading(NamedTuple):
    """What one face of a die does."""

    hits: tuple[Hit, ...] = ()
    follow: tuple[Die, ...] = ()
    """The dice that it calls for."""
    unshielded: int = 0
    """The damage that it would have done with no shield."""
    absorbed: int = 0
    """The damage that a shield took in blocking it."""


def opening_die(profile: DiceProfile) -> Die:
    """Return the die that a weapon starts with; for ordnance, once it has arrived."""
    return Die(profile, "damage" if profile.roll == "sum" else profile.roll)


@cache
def read(die: Die, face: int) -> Reading:
    """Return what a die does when it shows a face."""
    profile = die.profile
    match die.step:
        case "strength":
            arriving = profile.strength_scores[face - 1]
            return Reading(follow=(opening_die(profile),) * (arriving * profile.dice_each))
        case "score":
            return _read_score(die, face)
        case "hit":
            return _read_to_hit(die, face)
        case "damage":
            return _read_damage(die, face)
        case "double":
            is_doubled = face < 6 and face <= profile.doubles - profile.doubling_penalty
            return _fixed_damage(die, times=2 if is_doubled else 1)


def _read_score(die: Die, face: int) -> Reading:
    profile = die.profile
    if die.depth and profile.reroll_scores:
        score = unshielded = profile.reroll_scores[face - 1]
    else:
        score, unshielded = profile.scores[face - 1], profile.unshielded[face - 1]
    reroll: tuple[Die, ...] = ()
    if face == 6 and profile.reroll_scores and not (profile.rerolls_once and die.depth):
        reroll = (Die(profile, "score", die.depth + 1),)
    if profile.damage == A_DIE:
        return Reading(follow=(die._replace(step="damage"),) * score + reroll)
    if profile.damage is None:
        sizes = [score]
    else:
        sizes, unshielded = [profile.damage] * score, unshielded * profile.damage
    return Reading(_hits(die, sizes, profile.snipes and face == 6), reroll, unshielded * profile.multiplier)


def _read_to_hit(die: Die, face: int) -> Reading:
    profile = die.profile
    if face < profile.to_hit:
        return Reading()
    if profile.beam_dice:
        return Reading(follow=(Die(profile, "score"),) * profile.beam_dice)
    if profile.damage == A_DIE:
        return Reading(follow=(die._replace(step="damage"),))
    if profile.doubles:
        return Reading(follow=(die._replace(step="double"),))
    return _fixed_damage(die, times=1)


def _read_damage(die: Die, face: int) -> Reading:
    profile = die.profile
    score, total = profile.damage_scores[face - 1], die.so_far
    if face <= 6 - profile.high_faces_ignored:
        total += max(0, score - profile.damage_reduction)
    unshielded = score * profile.multiplier
    if die.rolled + 1 < profile.damage_dice:
        return Reading(follow=(die._replace(so_far=total, rolled=die.rolled + 1),), unshielded=unshielded)
    total += profile.damage_added
    hits = (Hit(total, die.depth),) * profile.multiplier if total > 0 else ()
    return Reading(hits, unshielded=max(0, unshielded + profile.damage_added * profile.multiplier))


def _fixed_damage(die: Die, times: int) -> Reading:
    damage = (die.profile.damage or 0) * times
    return Reading(_hits(die, [damage]), unshielded=damage * die.profile.multiplier)


def _hits(die: Die, sizes: list[int], snipes: bool = False) -> tuple[Hit, ...]:
    """Return hits of these sizes, less what the shield takes off each."""
    reduction = die.profile.damage_reduction
    return (
        tuple(Hit(size - reduction, die.depth, snipes) for size in sizes if size > reduction) * die.profile.multiplier
    )


def pooled(profile: DiceProfile, hits: tuple[Hit, ...]) -> tuple[Hit, ...]:
    """Return the hits of dice thrown together as they land: if the profile pools, one for each depth of re-roll."""
    if len(hits) < 2 or not profile.pools:
        return hits
    totals: dict[int, int] = {}
    for damage, depth, _ in hits:
        totals[depth] = totals.get(depth, 0) + damage
    return tuple([Hit(totals[depth], depth) for depth in sorted(totals)])


def screened(scores: Scores, level: int, modifier: int = 0) -> Scores:
    """Return a table as it reads behind a screen, with a modifier added to the die.

    A level-1 screen stops a 4, and level 2 also cuts a 6 to one point.
    """
    by_face = dict(zip(FACES, scores, strict=True))
    if level >= 1:
        by_face[4] = 0
    if level >= 2:
        by_face[6] = min(by_face[6], 1)
    return tuple(by_face[min(max(face + modifier, 1), 6)] for face in FACES)


@lru_cache(maxsize=4096)
def figure(weapon: Fitting, key: BandFigure, band: int) -> int:
    """Work out one of a weapon's figures in a range band. It is 0 if not given, and `A_DIE` for `d6`."""
    formula = getattr(weapon.as_weapon, key) or 0
    if isinstance(formula, tuple):
        formula = formula[min(band, len(formula)) - 1]
    if formula == "d6":
        return A_DIE
    values = {**weapon.values, "band": band}
    if key == "dice":
        # The dice may run out before the range does.
        return max(0, math.floor(evaluate(formula, values)))
    return evaluate_whole(formula, values)


@lru_cache(maxsize=4096)
def profile_for(
    weapon: Fitting, band: int, modifiers: DiceModifiers, *, rerolls: bool = True, multiplier: int = 1
) -> DiceProfile:
    """Return how a weapon's dice read in a range band, under what a shield does to them."""
    rule = weapon.as_weapon
    doubles, to_hit = figure(weapon, "doubles", band), figure(weapon, "to_hit", band)
    # A modified die is still at least 1, so 1+ always hits.
    if to_hit > 1:
        to_hit = max(1, to_hit - rule.modifier - modifiers.modifier)
    # The beam dice that follow a hit take no modifier of the die that hit.
    on_first, on_reroll = (
        (rule.modifier + modifiers.modifier, modifiers.reroll_modifier) if rule.roll == "score" else (0, 0)
    )
    reroll_scores = None
    if rerolls and rule.rerolls and modifiers.screen < _SCREEN_THAT_STOPS_REROLLS and not modifiers.no_rerolls:
        reroll_scores = screened(modifiers.scores or rule.reroll_scores or rule.scores, 0, on_reroll)
    return DiceProfile(
        roll=rule.roll,
        mode=rule.armour,
        scores=modifiers.first_scores or screened(modifiers.scores or rule.scores, modifiers.screen, on_first),
        reroll_scores=modifiers.last_scores or reroll_scores,
        rerolls_once=bool(modifiers.last_scores),
        unshielded=screened(rule.scores, 0, rule.modifier),
        to_hit=to_hit,
        damage=None if rule.damage is None else figure(weapon, "damage", band),
        doubles=doubles,
        doubling_penalty=modifiers.doubling_penalty if doubles else 0,
        damage_reduction=modifiers.damage_reduction,
        high_faces_ignored=modifiers.high_faces_ignored,
        snipes=rule.snipes and not modifiers.hides_systems,
        screened=bool(rule.screens),
        traits=rule.traits,
        intercepted=rule.intercepted,
        dice_each=figure(weapon, "dice", band) if rule.intercepted else 1,
        multiplier=multiplier,
        damage_scores=rule.damage_scores,
        damage_dice=figure(weapon, "damage_dice", band),
        damage_added=rule.damage_added,
        beam_dice=figure(weapon, "beam_dice", band),
        strength_scores=_strength_scores(weapon, band, to_hit),
        each_hit=rule.each_hit,
        tally=rule.tally,
    )


def _strength_scores(weapon: Fitting, band: int, to_hit: int) -> Scores:
    """Return how many missiles each face of a salvo's die brings on target."""
    if weapon.as_weapon.strength_dice and to_hit:
        return tuple(1 if face >= to_hit else 0 for face in FACES)
    lost = figure(weapon, "strength_less", band)
    return tuple(max(0, count - lost) for count in weapon.as_weapon.strength_scores)
