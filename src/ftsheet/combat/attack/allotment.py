"""Which point defence fires at which attack, when the defender does not say.

Defences are given out one at a time, each to the attack whose mean damage it lowers the most. One that costs something
to use is given out after those that cost nothing, and only if it saves more than it costs.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ftsheet.combat.attack.plan import FirePlan, Shot
from ftsheet.combat.weapons import dice_profile
from ftsheet.combat.weapons.dice_profile import DiceModifiers
from ftsheet.combat.weapons.mean_damage import mean_damage
from ftsheet.combat.weapons.point_defence import KillDie, kill_dice_at, kill_odds
from ftsheet.dice.odds import mapped, total_of
from ftsheet.dice.rolling import FACES, SIDES
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.tags import Tag

Allotment = tuple[tuple[int, ...], ...]
"""For each defence, how many of its systems fire at each attack."""

_COST_OF_A_GUN, _COST_OF_ONE_SHOT, _COST_OF_BIOMASS = 0.5, 1.0, 2.0
"""In points of damage: the least that each must save to be worth using."""
_SHARE_OF_A_GUNS_BEST = 0.25
"""A gun seldom has a target in its arcs and at its best range, so it gives up only this much of its best mean."""
_PLACES = 9
"""Savings are compared to so many decimal places, so that rounding errors decide nothing."""


class Threat(NamedTuple):
    """One salvo, missile, bolt or group, as its target weighs it."""

    strength: tuple[float, ...]
    """The chance that it has 0, 1, 2 and so on missiles, fighters or points of plasma."""
    damage_each: float
    """The mean damage of each of those that is not shot down."""


class Defence(NamedTuple):
    """Some like systems that could fire at the attacks."""

    system: Fitting
    """Its `number` is how many are ready."""
    dice: tuple[tuple[KillDie, ...], ...]
    """The dice that one of them rolls at each attack; none for an attack that it cannot fire at."""
    cost: float
    """The mean damage that one of them must save to be used unasked."""


def weigh_threat(shot: Shot, plans: Sequence[FirePlan]) -> Threat:
    """Return how much harm a shot may do. There is a plan for each ship that it strikes, its own target first."""
    hand = plans[0].first_dice(shot, plans[0].shield_state)
    if hand and hand[0].step == "strength":
        scores = hand[0].profile.strength_scores
        chances = total_of([mapped(dict.fromkeys(FACES, 1 / SIDES), lambda face: scores[face - 1])] * len(hand))
    else:
        chances = {dice_profile.figure(shot.weapon, "strength", shot.band): 1.0}
    profiles = [plan.profile(shot, plan.shield_state) for plan in plans]
    damage = sum(profile.dice_each * mean_damage(dice_profile.opening_die(profile)) for profile in profiles)
    return Threat(tuple(chances.get(count, 0.0) for count in range(max(chances) + 1)), damage)


def offer_defence(system: Fitting, shots: Iterable[Shot], options: frozenset[str]) -> Defence:
    """Return some of a ship's systems as a defence against the shots at that ship."""
    dice = tuple(_dice_of_one(system, shot.weapon, options) if shot.is_ordnance else () for shot in shots)
    return Defence(system, dice, _cost_of_using(system))


@lru_cache(maxsize=4096)
def allot_defences(
    threats: tuple[Threat, ...], defences: tuple[Defence, ...], chosen: tuple[tuple[int, ...] | None, ...] = ()
) -> Allotment:
    """Return the default allotment. `chosen` has the rows that the player has fixed, and None for the others."""
    rows = [[0] * len(threats) for _ in defences]
    surviving = [threat.strength for threat in threats]
    unassigned = {index: defence.system.number for index, defence in enumerate(defences)}

    def assign(index: int, attack: int) -> None:
        rows[index][attack] += 1
        unassigned[index] -= 1
        surviving[attack] = _survivors(surviving[attack], defences[index].dice[attack])

    def merit(pair: tuple[int, int]) -> tuple[float, int]:
        defence, attack = defences[pair[0]], pair[1]
        saved = threats[attack].damage_each * _mean_kills(surviving[attack], defence.dice[attack])
        return round(saved - defence.cost, _PLACES), -sum(row[attack] for row in rows)

    for index, row in enumerate(chosen):
        if row is not None:
            for attack, count in enumerate(row):
                for _ in range(count):
                    assign(index, attack)
            unassigned[index] = 0
    for is_free in (True, False):
        pairs = [
            (index, attack)
            for index, defence in enumerate(defences)
            for attack, dice in enumerate(defence.dice)
            if dice and is_free == (defence.cost == 0)
        ]
        while pairs := [pair for pair in pairs if unassigned[pair[0]]]:
            best = max(pairs, key=merit)
            if not is_free and merit(best)[0] <= 0:
                break
            assign(*best)
    return tuple(map(tuple, rows))


def defended_shots(shots: Sequence[Shot], defences: Sequence[Defence], allotment: Allotment) -> list[Shot]:
    """Return the shots, each with the dice that an allotment rolls against it."""
    defended = []
    for attack, shot in enumerate(shots):
        hands = [defence.dice[attack] * row[attack] for defence, row in zip(defences, allotment, strict=True)]
        defended.append(shot._replace(defences=tuple(die for hand in hands for die in hand)))
    return defended


def defend_by_default(plan: FirePlan, systems: Iterable[Fitting]) -> tuple[list[Shot], tuple[Fitting, ...]]:
    """Allot a target's systems against a plan's ordnance. Return all the plan's shots, and the systems that fire."""
    threats = tuple(weigh_threat(shot, [plan]) for shot in plan.shots)
    defences = tuple(offer_defence(system, plan.shots, plan.options) for system in systems)
    allotment = allot_defences(threats, defences)
    used = [each.system._replace(number=sum(row)) for each, row in zip(defences, allotment, strict=True) if any(row)]
    return defended_shots(plan.shots, defences, allotment), tuple(used)


@lru_cache(maxsize=4096)
def _dice_of_one(system: Fitting, attacker: Fitting, options: frozenset[str]) -> tuple[KillDie, ...]:
    return tuple(kill_dice_at(system._replace(number=1), attacker, options))


@lru_cache(maxsize=4096)
def _cost_of_using(system: Fitting) -> float:
    if system.tagged(Tag.CONSUMES):
        return _COST_OF_BIOMASS
    if system.tagged(Tag.ONE_SHOT):
        return _COST_OF_ONE_SHOT
    if system.tagged(Tag.POINT_DEFENCE) or not system.spec.weapon:
        return 0
    die = dice_profile.opening_die(dice_profile.profile_for(system, 1, DiceModifiers()))
    return max(_COST_OF_A_GUN, _SHARE_OF_A_GUNS_BEST * dice_profile.figure(system, "dice", 1) * mean_damage(die))


@lru_cache(maxsize=16384)
def _survivors(strength: tuple[float, ...], hand: tuple[KillDie, ...]) -> tuple[float, ...]:
    """Return the chance of each strength after some dice have fired at it."""
    after = [0.0] * len(strength)
    for kills, kill_chance in kill_odds(hand).items():
        for count, chance in enumerate(strength):
            after[max(0, count - kills)] += chance * kill_chance
    return tuple(after)


@lru_cache(maxsize=16384)
def _mean_kills(strength: tuple[float, ...], hand: tuple[KillDie, ...]) -> float:
    """Return the mean of the kills that are not wasted."""
    changes = zip(strength, _survivors(strength, hand), strict=True)
    return sum(count * (before - after) for count, (before, after) in enumerate(changes))
