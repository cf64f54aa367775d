"""Fire as exact odds: the steps of fire_rolled.py, taken over every condition that the target may be in."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable
from functools import cache, partial, reduce
from typing import Any, NamedTuple

from ftsheet.combat.attack.engagement import Batch, Engagement
from ftsheet.combat.attack.rolled import Outcome, roll_fire
from ftsheet.combat.damage import DamageState, check_due, is_destroyed
from ftsheet.combat.odds.like_dice import are_alike, like_dice
from ftsheet.combat.odds.single_hits import Hand, Throws, thrown_singly
from ftsheet.combat.odds.summed_weapons import Conditions, can_be_summed, summed_group
from ftsheet.combat.weapons import dice_profile
from ftsheet.combat.weapons.dice_profile import DiceProfile, Die, Hit, Reading
from ftsheet.combat.weapons.point_defence import kill_odds
from ftsheet.dice import odds
from ftsheet.dice.odds import NEGLIGIBLE, mapped, outcomes, then
from ftsheet.dice.rolling import FACES, RandomDice

MOST_WORK = 10_000_000
"""About three seconds. It counts steps and not time, so that an answer is the same on every machine."""
_LANDING, _PLAIN_STEP = 20, 8
"""Their work, in steps of the shortcut."""
_SIMULATED_DICE = 500_000

_Wave = tuple[Hashable, Reading]
"""The shield's charge after some dice, and all that they did."""


class FireOdds(NamedTuple):
    damage: dict[int, float]
    hull_mean: float
    absorbed_mean: float
    p_destroyed: float
    p_threshold: float
    p_sniped: float
    mishaps: dict[str, float]
    tallies: dict[str, dict[int, float]]
    trials: int = 0
    """0 if the odds are exact."""

    @property
    def margin(self) -> float:
        """Of the mean, at 95% confidence."""
        mean = odds.mean(self.damage)
        variance = sum(chance * (damage - mean) ** 2 for damage, chance in self.damage.items())
        return 1.96 * math.sqrt(variance / self.trials) if self.trials else 0

    @property
    def chance_margin(self) -> float:
        """Of any chance, at 95% confidence."""
        return 0.98 / math.sqrt(self.trials) if self.trials else 0

    def as_json(self) -> dict[str, Any]:
        figures = {name: getattr(self, name) for name in ("hull_mean", "absorbed_mean", "p_destroyed", "p_threshold")}
        figures["p_knocked_out"] = self.p_sniped
        simulated = {"trials": self.trials, "mean_margin": self.margin, "chance_margin": self.chance_margin}
        return {
            **odds.as_json(self.damage),
            **{name: odds.rounded(figure) for name, figure in figures.items()},
            **({"tallies": {name: odds.as_json(hits) for name, hits in self.tallies.items()}} if self.tallies else {}),
            "exact": not self.trials,
            **(simulated if self.trials else {}),
        }


class _TooMuchWork(Exception):
    pass


def fire_odds(engagement: Engagement, *, shortcut: bool = True, most_work: int = MOST_WORK) -> FireOdds:
    try:
        return _summary(engagement, _Fold(engagement, shortcut, most_work).fire())
    except _TooMuchWork:
        return _simulate(engagement)


def damage_odds(engagement: Engagement, profile: DiceProfile, damage: int) -> FireOdds:
    """Known damage is a matter of odds only where the shield then rolls."""
    condition = engagement.land(engagement.target.condition, profile, (Hit(damage),) * bool(damage))
    result = _summary(engagement, _Fold(engagement, True, 100 * MOST_WORK).settle({condition: 1.0}))
    return result._replace(p_threshold=0) if profile.mode == "from-end" else result


def _simulate(engagement: Engagement) -> FireOdds:
    dice = RandomDice(seed=0)
    counts: defaultdict[DamageState, float] = defaultdict(float)
    trials = rolled = 0
    while trials < 500 or (rolled < _SIMULATED_DICE and trials < 20_000):
        counts[roll_fire(engagement, dice).after] += 1
        trials, rolled = (
            trials + 1,
            rolled + len(dice.log) * (3 if engagement.defender_rolls else 1) + len(engagement.shots),
        )
        dice.log.clear()
    return _summary(engagement, counts)._replace(trials=trials)


def _summary(engagement: Engagement, conditions: Conditions) -> FireOdds:
    target, total = engagement.target, sum(conditions.values())
    before = target.condition
    ends = {condition: chance / total for condition, chance in conditions.items()}
    mishaps = mapped(
        mapped(ends, lambda c: c.shield_state),
        lambda shield_state: target.shield.mishap(before.shield_state, shield_state),
    )
    bodies = mapped(ends, lambda c: DamageState(c.void, c.armour, c.hull_lost, c.lost_from_end))
    hulls = mapped(bodies, lambda c: DamageState(hull_lost=c.hull_lost, lost_from_end=c.lost_from_end))
    tallies = mapped(ends, lambda c: c.tallies)
    return FireOdds(
        damage=mapped(bodies, lambda c: Outcome(target, c).damage),
        hull_mean=odds.mean(mapped(hulls, lambda c: Outcome(target, c).hull)),
        absorbed_mean=odds.mean(mapped(ends, lambda c: c.absorbed)),
        p_destroyed=odds.chance_that(hulls, lambda c: is_destroyed(target.rows, c)),
        p_threshold=odds.chance_that(hulls, lambda c: check_due(target.rows, before, c, engagement.options)),
        p_sniped=odds.chance_that(ends, lambda c: c.systems_sniped),
        mishaps={name: chance for name, chance in mishaps.items() if name},
        tallies={name: _tally_odds(tallies, name) for name in sorted({name for each in tallies for name, _ in each})},
    )


def _tally_odds(tallies: dict[tuple[tuple[str, int], ...], float], name: str) -> dict[int, float]:
    return mapped(tallies, lambda each: dict(each).get(name, 0))


class _Fold:
    def __init__(self, engagement: Engagement, shortcut: bool, most_work: int) -> None:
        self._engagement = engagement
        self._shield = engagement.shield
        self._shortcut = shortcut
        self._work_left = most_work
        self._one_die: Callable[[Hashable, Die, bool], dict[_Wave, float]] = cache(self._die_odds)
        self._wave: Callable[[Hashable, Hand, bool], dict[_Wave, float]] = cache(self._wave_odds)

    def fire(self) -> Conditions:
        conditions = {self._engagement.target.condition: 1.0}
        for attack in self._engagement.attacks:
            conditions = mapped(conditions, self._engagement.begin_attack)
            for group in attack:
                conditions = mapped(conditions, self._engagement.begin_group)
                if self._shortcut and self._shield.rolls and can_be_summed(self._engagement, group):
                    conditions = summed_group(self._engagement, conditions, group, self._batch, self._spend)
                else:
                    conditions = reduce(self._batch, group, conditions)
                conditions = mapped(conditions, self._engagement.end_group)
            conditions = self.settle(conditions)
        return conditions

    def settle(self, conditions: Conditions) -> Conditions:
        self._spend(_LANDING * len(conditions))
        return self._throw(then(conditions, lambda c: outcomes(partial(self._engagement.settle, c))), opposed=False)

    def _spend(self, work: int) -> None:
        self._work_left -= work
        if self._work_left < 0:
            raise _TooMuchWork

    def _batch(self, conditions: Conditions, batch: Batch) -> Conditions:
        opening = cache(partial(self._opening, batch))
        self._spend(_PLAIN_STEP * len(conditions))
        hands = then(conditions, lambda c: mapped(opening(c.shield_state), lambda o: (_charged(c, o[0]), o[1])))
        conditions = self._throw(hands, opposed=self._shield.rolls)
        if not self._shield.rolls:
            return conditions
        after = cache(lambda shield_state, level: outcomes(partial(self._shield.after_weapon, shield_state, level)))
        return then(conditions, lambda c: mapped(after(c.shield_state, c.next_check), partial(_charged, c)))

    def _opening(self, batch: Batch, shield_state: Hashable) -> dict[tuple[Hashable, Hand], float]:
        engagement, shot = self._engagement, batch[0]
        if not engagement.is_opposed(shot):
            return {
                (shield_state, tuple(die for shot in batch for die in engagement.first_dice(shot, shield_state))): 1.0
            }
        kills = kill_odds(shot.defences)
        strength = outcomes(partial(engagement.strength, shot, shield_state))
        left = then(strength, lambda arriving: mapped(kills, lambda killed: max(0, arriving - killed)))
        return then(left, lambda count: outcomes(partial(engagement.arrival, shot, shield_state, count)))

    def _throw(self, hands: dict[tuple[DamageState, Hand], float], opposed: bool) -> Conditions:
        """Roll each hand, land its hits, and go on with the dice that they call for."""
        profile = next((hand[0].profile for _, hand in hands if hand), None)
        # What a shield takes from an area weapon may depend on the dice that it has yet to meet.
        if self._shortcut and profile and not profile.pools and not (opposed and "area" in profile.traits):
            one_die = partial(self._land_one, opposed)
            return thrown_singly(hands, one_die, self._spend, in_order=opposed or profile.damage_dice > 1)
        done: defaultdict[DamageState, float] = defaultdict(float)
        while hands:
            following: defaultdict[tuple[DamageState, Hand], float] = defaultdict(float)
            alike: defaultdict[Die, dict[DamageState, dict[int, float]]] = defaultdict(lambda: defaultdict(dict))
            for (condition, hand), chance in hands.items():
                if not hand:
                    done[condition] += chance
                elif self._shortcut and not opposed and are_alike(hand):
                    alike[hand[0]][condition][len(hand)] = chance
                else:
                    self._throw_plainly(condition, hand, chance, opposed, following)
            for die, counts in alike.items():
                self._throw_alike(die, counts, done)
            hands = following
        return done

    def _land_one(self, opposed: bool, condition: DamageState, die: Die) -> Throws:
        results: defaultdict[tuple[DamageState, Hand], float] = defaultdict(float)
        self._throw_plainly(condition, (die,), 1, opposed, results)
        return results

    def _throw_plainly(
        self,
        condition: DamageState,
        hand: Hand,
        chance: float,
        opposed: bool,
        into: dict[tuple[DamageState, Hand], float],
    ) -> None:
        for (shield_state, wave), further in self._wave(
            condition.shield_state if opposed else None, hand, opposed
        ).items():
            if chance * further > NEGLIGIBLE:
                self._spend(_PLAIN_STEP + _LANDING * len(wave.hits))
                after = condition
                if opposed and (wave.absorbed or shield_state != condition.shield_state):
                    after = condition._replace(shield_state=shield_state, absorbed=condition.absorbed + wave.absorbed)
                into[self._engagement.land(after, hand[0].profile, wave.hits), wave.follow] += chance * further

    def _wave_odds(self, shield_state: Hashable, hand: Hand, opposed: bool) -> dict[_Wave, float]:
        def one_more(die: Die, so_far: _Wave) -> dict[_Wave, float]:
            return mapped(self._one_die(so_far[0], die, opposed), lambda new: (new[0], _joined(die, so_far[1], new[1])))

        waves = {(shield_state, Reading()): 1.0}
        for die in hand:
            self._spend(6 * _PLAIN_STEP * len(waves))
            waves = then(waves, partial(one_more, die))
        return waves

    def _die_odds(self, shield_state: Hashable, die: Die, opposed: bool) -> dict[_Wave, float]:
        def met(face: int) -> dict[_Wave, float]:
            reading = dice_profile.read(die, face)
            if not opposed:
                return {(shield_state, reading): 1.0}
            return outcomes(partial(self._shield.intercept, shield_state, die, face, reading))

        return then(dict.fromkeys(FACES, 1 / 6), met)

    def _throw_alike(self, die: Die | None, counts: dict[DamageState, dict[int, float]], done: Conditions) -> None:
        """The shortcut for a handful of like dice: only their total and the number of re-rolls matter."""
        while die and counts:
            following: defaultdict[DamageState, defaultdict[int, float]] = defaultdict(lambda: defaultdict(float))
            table = like_dice(die)
            for condition, by_count in counts.items():
                by_damage, steps = table.mixed(by_count)
                self._spend(steps + _LANDING * len(by_damage))
                for damage, by_rerolls in by_damage.items():
                    after = (
                        self._engagement.land(condition, die.profile, (Hit(damage, die.depth),))
                        if damage
                        else condition
                    )
                    if 0 in by_rerolls:
                        done[after] += by_rerolls.pop(0)
                    if by_rerolls:
                        waiting = following[after]
                        for rerolls, chance in by_rerolls.items():
                            waiting[rerolls] += chance
            die, counts = table.reroll, dict(following)


def _charged(condition: DamageState, shield_state: Hashable) -> DamageState:
    return condition if shield_state == condition.shield_state else condition._replace(shield_state=shield_state)


def _joined(die: Die, first: Reading, second: Reading) -> Reading:
    hits = dice_profile.pooled(die.profile, first.hits + second.hits)
    return Reading(hits, first.follow + second.follow, absorbed=first.absorbed + second.absorbed)
