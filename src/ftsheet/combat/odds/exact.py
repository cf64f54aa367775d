"""Fire as exact odds: the steps of attack/rolled.py, taken over every state that the target may be in.

The shortcuts that plain beams do not need are imported where they are used, so that a usual lookup starts sooner.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable
from functools import cache, partial, reduce

from ftsheet.combat.attack.engagement import Engagement
from ftsheet.combat.attack.plan import Batch, WeaponGroup
from ftsheet.combat.damage import DamageState
from ftsheet.combat.odds.like_dice import are_alike, like_dice, reroll_of, sum_with_rerolls
from ftsheet.combat.odds.summary import Hand, HandOdds, StateOdds
from ftsheet.combat.odds.work import LANDING_WORK, OPPOSED_DIE_WORK, PLAIN_WORK, Work
from ftsheet.combat.weapons import dice_profile
from ftsheet.combat.weapons.dice_profile import DiceProfile, Die, Hit, Reading
from ftsheet.dice.odds import mapped, outcomes, then
from ftsheet.dice.rolling import FACES, Dice

_Thrown = tuple[Hashable, Reading]
"""The shield's state after some dice, and all that they did."""


class ExactFire:
    """Plays an engagement on the odds of the target's state. `opposed` means that the shield meets each die.

    Without `shortcut` the odds are found the plain way, to test the shortcuts by.
    """

    def __init__(self, engagement: Engagement, work: Work, *, shortcut: bool = True) -> None:
        self._engagement = engagement
        self._shield = engagement.shield
        self._shortcut = shortcut
        self._work = work
        self._known_die_odds: Callable[[Hashable, Die, bool], dict[_Thrown, float]] = cache(self._die_odds)
        self._known_hand_odds: Callable[[Hashable, Hand, bool], dict[_Thrown, float]] = cache(self._hand_odds)
        self._known_fighter_odds: Callable[[DamageState, Hand], StateOdds] = cache(self._fighter_odds)

    def fire(self) -> StateOdds:
        """Return the odds of the state that all the shots leave. Raises `TooMuchWork` if the steps run out."""
        engagement = self._engagement
        states = {engagement.target.damage_state: 1.0}
        for attack in engagement.plan.attacks:
            states = mapped(states, engagement.begin_attack)
            for group in attack:
                states = mapped(states, engagement.begin_group)
                states = self._fire_group(states, group)
                states = mapped(states, engagement.end_group)
            states = self.end_attack(states)
        return states

    def end_attack(self, states: StateOdds) -> StateOdds:
        """Return the odds once the shield has made any roll that follows an attack."""
        self._work.spend(LANDING_WORK * len(states))
        if self._shortcut and self._shield.only_modifies_dice:
            no_dice = Dice()
            return mapped(states, lambda state: self._engagement.end_attack(state, no_dice)[0])
        hands = then(states, lambda state: outcomes(partial(self._engagement.end_attack, state)))
        return self._throw(hands, opposed=False)

    def _fire_group(self, states: StateOdds, group: WeaponGroup) -> StateOdds:
        if self._shortcut and self._shield.sees_each_die:
            from ftsheet.combat.odds.summed_weapons import can_be_summed, fire_summed

            if can_be_summed(self._engagement, group):
                return fire_summed(self._engagement, states, group, self._fire_batch, self._work)
        return reduce(self._fire_batch, group, states)

    def _fire_batch(self, states: StateOdds, batch: Batch) -> StateOdds:
        first_hands = cache(partial(self._first_hands, batch))

        def with_first_hand(state: DamageState) -> HandOdds:
            return mapped(first_hands(state.shield_state), lambda pair: (_with_shield(state, pair[0]), pair[1]))

        @cache
        def after_weapon(shield_state: Hashable, next_check: int) -> dict[Hashable, float]:
            ends = outcomes(partial(self._shield.after_weapon, shield_state, next_check))
            return then(ends, lambda end: after_weapon(end, next_check) if self._shield.rolls_again(end) else {end: 1})

        self._work.spend(PLAIN_WORK * len(states))
        hands = then(states, with_first_hand)
        if self._shortcut and self._can_sum_fighters(batch):
            states = self._sum_fighters(hands, batch)
        else:
            states = self._throw(hands, opposed=self._shield.sees_each_die)
        if not self._shield.sees_each_die:
            return states
        return then(
            states, lambda end: mapped(after_weapon(end.shield_state, end.next_check), partial(_with_shield, end))
        )

    def _can_sum_fighters(self, batch: Batch) -> bool:
        if not self._shield.meets_fighters_singly:
            return False
        profile = self._engagement.plan.batch_profile(batch, self._engagement.plan.shield_state)
        return profile.intercepted == "fighters" and profile.has_plain_total

    def _sum_fighters(self, hands: HandOdds, batch: Batch) -> StateOdds:
        """Fire each fighter as a weapon of its own, so that the shield need not keep a queue of their dice."""
        from ftsheet.combat.odds.summed_weapons import fire_summed

        by_hand: defaultdict[Hand, StateOdds] = defaultdict(dict)
        for (state, hand), chance in hands.items():
            by_hand[hand][state] = chance
        done: defaultdict[DamageState, float] = defaultdict(float)
        for hand, states in by_hand.items():
            fire_one = partial(self._fire_fighter, hand[:1])
            ends = fire_summed(self._engagement, states, (batch,) * len(hand), fire_one, self._work) if hand else states
            for state, chance in ends.items():
                done[state] += chance
        return done

    def _fire_fighter(self, hand: Hand, states: StateOdds, _batch: Batch) -> StateOdds:
        return then(states, lambda state: self._known_fighter_odds(state, hand))

    def _fighter_odds(self, state: DamageState, hand: Hand) -> StateOdds:
        return self._throw({(state, hand): 1.0}, opposed=True)

    def _first_hands(self, batch: Batch, shield_state: Hashable) -> dict[tuple[Hashable, Hand], float]:
        """Return the odds of the shield's state and the attacker's dice, once any ordnance has arrived."""
        engagement, shot = self._engagement, batch.shots[0]
        if not engagement.plan.is_opposed(shot):
            hand = tuple(die for each in batch.shots for die in engagement.first_dice(each, shield_state))
            return {(shield_state, hand): 1.0}

        from ftsheet.combat.weapons.point_defence import kill_odds

        kills = kill_odds(shot.defences)
        strength = outcomes(partial(engagement.roll_strength, shot, shield_state))
        left = then(strength, lambda arriving: mapped(kills, lambda killed: max(0, arriving - killed)))
        return then(left, lambda count: outcomes(partial(engagement.arrive, shot, shield_state, count)))

    def _throw(self, hands: HandOdds, opposed: bool) -> StateOdds:
        """Roll each hand, land its hits, and go on with the dice that they call for."""
        profile = next((hand[0].profile for _, hand in hands if hand), None)
        # What a shield takes from an area weapon may depend on the dice that it has yet to meet.
        if self._shortcut and profile and not profile.pools and not (opposed and "area" in profile.traits):
            from ftsheet.combat.odds.single_hits import throw_singly

            throw_one = partial(self._throw_one, opposed)
            return throw_singly(hands, throw_one, self._work, in_order=opposed or profile.damage_dice > 1)
        done: defaultdict[DamageState, float] = defaultdict(float)
        while hands:
            following: HandOdds = defaultdict(float)
            alike: defaultdict[Die, dict[DamageState, dict[int, float]]] = defaultdict(lambda: defaultdict(dict))
            for (state, hand), chance in hands.items():
                if not hand:
                    done[state] += chance
                elif self._shortcut and not opposed and are_alike(hand):
                    alike[hand[0]][state][len(hand)] = chance
                else:
                    self._throw_plainly(state, hand, chance, opposed, following)
            for die, counts in alike.items():
                self._throw_alike(die, counts, done)
            hands = following
        return done

    def _throw_one(self, opposed: bool, state: DamageState, die: Die) -> HandOdds:
        results: HandOdds = defaultdict(float)
        self._throw_plainly(state, (die,), 1, opposed, results)
        return results

    def _throw_plainly(self, state: DamageState, hand: Hand, chance: float, opposed: bool, into: HandOdds) -> None:
        """Land each way that a hand may fall, and add the state and the dice that follow to `into`."""
        throws = self._known_hand_odds(state.shield_state if opposed else None, hand, opposed)
        for (shield_state, reading), further in throws.items():
            if chance * further > self._work.least_chance:
                self._work.spend(PLAIN_WORK + LANDING_WORK * len(reading.hits))
                after = state
                if opposed and (reading.absorbed or shield_state != state.shield_state):
                    after = state._replace(shield_state=shield_state, absorbed=state.absorbed + reading.absorbed)
                into[self._engagement.land(after, hand[0].profile, reading.hits), reading.follow] += chance * further

    def _hand_odds(self, shield_state: Hashable, hand: Hand, opposed: bool) -> dict[_Thrown, float]:
        def one_more(die: Die, so_far: _Thrown) -> dict[_Thrown, float]:
            shield_so_far, reading = so_far
            faces = self._known_die_odds(shield_so_far, die, opposed)
            return mapped(faces, lambda new: (new[0], _joined(die.profile, reading, new[1])))

        throws = {(shield_state, Reading()): 1.0}
        for die in hand:
            self._work.spend(len(FACES) * PLAIN_WORK * len(throws))
            throws = then(throws, partial(one_more, die))
        return throws

    def _die_odds(self, shield_state: Hashable, die: Die, opposed: bool) -> dict[_Thrown, float]:
        def showing(face: int) -> dict[_Thrown, float]:
            reading = dice_profile.read(die, face)
            if not opposed:
                return {(shield_state, reading): 1.0}
            return outcomes(partial(self._shield.intercept, shield_state, die, face, reading))

        if opposed:
            self._work.spend(OPPOSED_DIE_WORK)
        return then(dict.fromkeys(FACES, 1 / 6), showing)

    def _throw_alike(self, first: Die, counts: dict[DamageState, dict[int, float]], done: StateOdds) -> None:
        """Throw hands of like dice, given the chance of each number of them in each state, and add the ends to `done`.

        Only their total and the number of re-rolls matter.
        """

        @cache
        def land(state: DamageState, damage: int, depth: int) -> DamageState:
            return self._engagement.land(state, first.profile, (Hit(damage, depth),)) if damage else state

        die: Die | None = first
        only_modifies_dice = self._shield.only_modifies_dice
        while die and counts:
            following: defaultdict[DamageState, defaultdict[int, float]] = defaultdict(lambda: defaultdict(float))
            sums = like_dice(die)
            for state, by_count in counts.items():
                if only_modifies_dice and not state.has_layers:
                    # On a bare hull a re-roll lands as a first die does, so only the total of them all matters.
                    for damage, chance in self._total_with_rerolls(die, by_count).items():
                        done[land(state, damage, 0)] += chance
                    continue
                by_damage, steps = sums.damage_and_rerolls(by_count, self._work.least_chance)
                self._work.spend(steps + LANDING_WORK * len(by_damage))
                for damage, by_rerolls in by_damage.items():
                    after = land(state, damage, die.depth)
                    if 0 in by_rerolls:
                        done[after] += by_rerolls.pop(0)
                    if by_rerolls:
                        waiting = following[after]
                        for rerolls, chance in by_rerolls.items():
                            waiting[rerolls] += chance
            die, counts = reroll_of(die), dict(following)

    def _total_with_rerolls(self, die: Die, counts: dict[int, float]) -> dict[int, float]:
        """From the odds of the number of some like dice, return the odds of their damage with all their re-rolls."""
        least_chance = self._work.least_chance
        totals: defaultdict[int, float] = defaultdict(float)
        for count, chance in counts.items():
            sums = sum_with_rerolls(die, count)
            terms = [(damage, chance * each) for damage, each in sums.items() if chance * each > least_chance]
            self._work.spend(len(terms))
            for damage, both in terms:
                totals[damage] += both
        self._work.spend(LANDING_WORK * len(totals))
        return totals


def _with_shield(state: DamageState, shield_state: Hashable) -> DamageState:
    return state if shield_state == state.shield_state else state._replace(shield_state=shield_state)


def _joined(profile: DiceProfile, first: Reading, second: Reading) -> Reading:
    hits = dice_profile.pooled(profile, first.hits + second.hits)
    return Reading(hits, first.follow + second.follow, absorbed=first.absorbed + second.absorbed)
