"""A weapon as a pure function from a die's face to its hits and the dice that follow.

Rolled dice, entered dice, exact odds and the firing tables all read dice through `read`.
"""

import math
from functools import cache
from typing import Literal, NamedTuple

from ftsheet.dice.rolling import FACES, DieRequest
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number, evaluate, evaluate_whole
from ftsheet.rules.weapon_rule import BEAM_SCORES, NUMBER_ROLLED, ArmourMode, InterceptedAs, RollKind, Trait

A_DIE = -1
"""Stands for `d6` where a figure may be one."""

DamageMode = ArmourMode | Literal["internal", "from-end"]
"""How damage lands: as a weapon's does; or inside every defence; or that, marked from the last hull box backward."""
DieStep = Literal["strength", "score", "hit", "damage", "double"]
"""What a die decides: how many missiles arrive, a score from a table, a hit, its damage, or whether that doubles."""
BandFigure = Literal["dice", "to_hit", "damage", "doubles", "strength", "damage_dice", "beam_dice", "strength_less"]
"""The fields of a weapon's rule that may change with the range band."""


class DiceModifiers(NamedTuple):
    """What a shield does to one weapon's dice."""

    screen: int = 0
    less: int = 0
    """Off each damage die, or off a hit that has none."""
    negated: int = 0
    """How many of a damage die's highest faces score nothing."""
    doubling_less: int = 0
    added_range: int = 0
    scores: tuple[int, ...] | None = None
    """In place of the beam table, re-rolls included."""
    hides_systems: bool = False
    modifier: int = 0
    """Added to the first die."""
    reroll_modifier: int = 0
    range_factor: Number = 1
    first_scores: tuple[int, ...] | None = None
    last_scores: tuple[int, ...] | None = None
    """For air so thick that a die has these scores, and at most one re-roll with those."""
    breaks_lock: bool = False
    stops: bool = False
    """The weapon cannot be used at all."""
    no_rerolls: bool = False


class DiceProfile(NamedTuple):
    """A weapon at one range against one cover. Weapons that roll alike have equal guns."""

    roll: RollKind = "score"
    mode: DamageMode = "plain"
    scores: tuple[int, ...] = BEAM_SCORES
    reroll_scores: tuple[int, ...] | None = None
    unshielded: tuple[int, ...] = BEAM_SCORES
    to_hit: int = 0
    damage: int | None = None
    """Of each hit. None if the score itself is the damage."""
    doubles: int = 0
    doubling_less: int = 0
    less: int = 0
    negated: int = 0
    snipes: bool = False
    screened: bool = False
    """Screens work against it."""
    traits: frozenset[Trait] = frozenset()
    intercepted: InterceptedAs | None = None
    """What point defence takes it for."""
    dice_each: int = 1
    """For each missile, fighter or point of strength that arrives."""
    multiplier: int = 1
    damage_scores: tuple[int, ...] = NUMBER_ROLLED
    damage_dice: int = 1
    """Added together as one hit."""
    beam_dice: int = 0
    """Rolled by a hit, in place of its damage."""
    strength_scores: tuple[int, ...] = NUMBER_ROLLED
    each_hit: bool = False
    tally: str = ""
    """What its hits are, if they do no damage."""
    rerolls_once: bool = False

    @property
    def pools(self) -> bool:
        """Whether the damage of dice thrown together lands as one."""
        is_even = self.mode in ("plain", "reroll", "bypass", "internal") and not self.snipes
        return is_even or (self.roll == "sum" and not self.each_hit)


class Die(NamedTuple):
    profile: DiceProfile
    step: DieStep
    depth: int = 0
    """How many re-rolls led to it."""
    blocked_by: int = 0
    """The shield, counted from 1, that has already stopped its shot."""
    so_far: int = 0
    rolled: int = 0
    """The damage dice of its hit that came before it, and which made `so_far`."""


class Hit(NamedTuple):
    damage: int
    depth: int = 0
    snipes: bool = False


class Reading(NamedTuple):
    hits: tuple[Hit, ...] = ()
    follow: tuple[Die, ...] = ()
    unshielded: int = 0
    """What it would have done with no cover."""
    absorbed: int = 0


@cache
def read(die: Die, face: int) -> Reading:
    profile = die.profile
    if die.step == "strength":
        return Reading(follow=(opening_die(profile),) * (profile.strength_scores[face - 1] * profile.dice_each))
    if die.step == "score":
        score = (profile.reroll_scores or () if die.depth else profile.scores)[face - 1]
        full = (profile.reroll_scores or () if die.depth else profile.unshielded)[face - 1]
        rerolls = face == 6 and profile.reroll_scores and not (profile.rerolls_once and die.depth)
        again = (Die(profile, "score", die.depth + 1),) if rerolls else ()
        if profile.damage == A_DIE:
            return Reading(follow=(die._replace(step="damage"),) * score + again)
        sizes = [score] if profile.damage is None else [profile.damage] * score
        hits = _hits(die, sizes, profile.snipes and face == 6)
        return Reading(hits, again, full * (1 if profile.damage is None else profile.damage) * profile.multiplier)
    if die.step == "damage":
        return _read_damage(die, face)
    if die.step == "hit" and face < profile.to_hit:
        return Reading()
    if die.step == "hit" and profile.beam_dice:
        return Reading(follow=(Die(profile, "score"),) * profile.beam_dice)
    if die.step == "hit" and (profile.damage == A_DIE or profile.doubles):
        return Reading(follow=(die._replace(step="damage" if profile.damage == A_DIE else "double"),))
    damage = (profile.damage or 0) * (
        2 if die.step == "double" and face <= min(profile.doubles - profile.doubling_less, 5) else 1
    )
    return Reading(_hits(die, [damage]), unshielded=damage * profile.multiplier)


def _read_damage(die: Die, face: int) -> Reading:
    profile, full = die.profile, die.profile.damage_scores[face - 1]
    total = die.so_far + (0 if face > 6 - profile.negated else max(0, full - profile.less))
    if die.rolled + 1 < profile.damage_dice:
        return Reading(
            follow=(die._replace(so_far=total, rolled=die.rolled + 1),), unshielded=full * profile.multiplier
        )
    return Reading((Hit(total, die.depth),) * profile.multiplier * bool(total), unshielded=full * profile.multiplier)


def _hits(die: Die, sizes: list[int], snipes: bool = False) -> tuple[Hit, ...]:
    profile = die.profile
    return (
        tuple(Hit(size - profile.less, die.depth, snipes) for size in sizes if size > profile.less) * profile.multiplier
    )


def opening_die(profile: DiceProfile) -> Die:
    return Die(profile, "damage" if profile.roll == "sum" else profile.roll)


def pooled(profile: DiceProfile, hits: tuple[Hit, ...]) -> tuple[Hit, ...]:
    """The hits of dice thrown together, as they land."""
    if not profile.pools or len(hits) < 2:
        return hits
    depths = sorted({hit.depth for hit in hits})
    return tuple(Hit(sum(hit.damage for hit in hits if hit.depth == depth), depth) for depth in depths)


@cache
def die_request(die: Die, label: str) -> DieRequest:
    """The die in a player's words."""
    steps = {"strength": "missiles on target", "hit": "to hit", "damage": "damage", "double": "doubling"}
    steps |= {"strength": "through the air"} if "nuclear" in die.profile.traits else {}
    step = steps.get(die.step) or ("re-roll" if die.depth else "")
    return DieRequest(f"{label}, {step}" if step else label, tuple(_effect(die, face) for face in FACES))


def _effect(die: Die, face: int) -> str:
    reading = read(die, face)
    if die.step == "strength" and "nuclear" in die.profile.traits:
        return "arrives" if reading.follow else ""
    if die.step == "strength":
        return str(die.profile.strength_scores[face - 1] or "")
    if die.step == "damage" and die.profile.damage_dice > 1:
        return str(sum(hit.damage for hit in read(Die(die.profile._replace(damage_dice=1), "damage"), face).hits) or "")
    if die.step == "hit" and die.profile.beam_dice:
        return "hit" if reading.follow else ""
    sizes = [hit.damage for hit in reading.hits]
    words = []
    if sizes:
        words.append(
            f"{len(sizes)} hits of {sizes[0]}" if len(sizes) > 1 and not die.profile.pools else str(sum(sizes))
        )
    if any(hit.snipes for hit in reading.hits):
        words.append("knocks out")
    if hits := sum(later.step != "score" for later in reading.follow):
        words.append("hit" if hits == 1 else f"{hits} hits")
    if any(later.step == "score" for later in reading.follow):
        words.append("re-roll")
    return " + ".join(words)


def screened(scores: tuple[int, ...], level: int, modifier: int = 0) -> tuple[int, ...]:
    """A table behind a screen: level 1 stops a 4, and level 2 also cuts a 6 to one. A modifier reads along it."""
    row = list(scores)
    if level >= 1:
        row[3] = 0
    if level >= 2:
        row[5] = min(row[5], 1)
    return tuple(row[min(max(face + modifier, 1), 6) - 1] for face in FACES)


def reach(fitting: Fitting) -> Number | None:
    weapon = fitting.as_weapon
    reaches = [evaluate(limit, fitting.values) for limit in (weapon.range, weapon.most_range) if limit is not None]
    return min(reaches, default=None)


def band_width(fitting: Fitting) -> Number | None:
    weapon = fitting.as_weapon
    return (evaluate(weapon.band, fitting.values) if weapon.band is not None else None) or reach(fitting)


def least_range(fitting: Fitting) -> Number:
    return evaluate(fitting.as_weapon.least_range, fitting.values)


def band_at(fitting: Fitting, distance: Number) -> int | None:
    """The range band, counted from 1; None if out of range. A range on a band's edge is in the nearer band."""
    furthest, width = reach(fitting), band_width(fitting)
    if furthest is not None and distance > furthest:
        return None
    return max(1, -(-distance // width)) if width else 1


def figure(fitting: Fitting, key: BandFigure, band: int) -> int:
    """One of a weapon's figures in a band."""
    value = getattr(fitting.as_weapon, key) or 0
    if isinstance(value, tuple):
        value = value[min(band, len(value)) - 1]
    if value == "d6":
        return A_DIE
    values = {**fitting.values, "band": band}
    # A dice formula may run out before the range does.
    return max(0, math.floor(evaluate(value, values))) if key == "dice" else evaluate_whole(value, values)


def _strength_scores(fitting: Fitting, band: int, to_hit: int) -> tuple[int, ...]:
    if fitting.as_weapon.strength_dice and to_hit:
        return tuple(int(face >= to_hit) for face in FACES)
    lost = figure(fitting, "strength_less", band)
    return tuple(max(0, count - lost) for count in fitting.as_weapon.strength_scores)


def profile_for(
    fitting: Fitting, band: int, cover: DiceModifiers, *, rerolls: bool = True, multiplier: int = 1
) -> DiceProfile:
    weapon = fitting.as_weapon
    plain = weapon.scores
    modifier, roll = weapon.modifier, weapon.roll
    doubles, to_hit = figure(fitting, "doubles", band), figure(fitting, "to_hit", band)
    # A modified die is still at least 1, so 1+ always hits.
    to_hit = max(1, to_hit - modifier - cover.modifier) if to_hit > 1 else to_hit
    # The beam dice that follow a hit take no modifier of the die that hit.
    on_first, on_reroll = (modifier + cover.modifier, cover.reroll_modifier) if roll == "score" else (0, 0)
    first = screened(cover.scores or plain, cover.screen, on_first)
    again = screened(cover.scores or weapon.reroll_scores or plain, 0, on_reroll)
    has_rerolls = rerolls and weapon.rerolls and cover.screen < 3 and not cover.no_rerolls
    return DiceProfile(
        roll=roll,
        mode=weapon.armour,
        scores=cover.first_scores or first,
        reroll_scores=cover.last_scores or (again if has_rerolls else None),
        rerolls_once=bool(cover.last_scores),
        unshielded=screened(plain, 0, modifier),
        to_hit=to_hit,
        damage=figure(fitting, "damage", band) if weapon.damage is not None else None,
        doubles=doubles,
        doubling_less=cover.doubling_less * bool(doubles),
        less=cover.less,
        negated=cover.negated,
        snipes=weapon.snipes and not cover.hides_systems,
        screened=bool(weapon.screens),
        traits=weapon.traits,
        intercepted=weapon.intercepted,
        dice_each=figure(fitting, "dice", band) if weapon.intercepted is not None else 1,
        multiplier=multiplier,
        damage_scores=weapon.damage_scores,
        damage_dice=figure(fitting, "damage_dice", band),
        beam_dice=figure(fitting, "beam_dice", band),
        strength_scores=_strength_scores(fitting, band, to_hit),
        each_hit=weapon.each_hit,
        tally=weapon.tally,
    )
