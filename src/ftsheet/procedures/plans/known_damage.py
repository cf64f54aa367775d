"""Damage whose amount is already known, meeting a target's shield, armour and hull as one hit."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ftsheet.combat.attack.engagement import Engagement, Target
from ftsheet.combat.attack.rolled import Outcome, roll_damage
from ftsheet.combat.fire.questions import TargetQuestion
from ftsheet.combat.fire.targets import only_target, targets_for
from ftsheet.combat.odds.fire_odds import FireOdds, damage_odds
from ftsheet.combat.weapons.dice_profile import DiceProfile
from ftsheet.dice.rolling import Dice, DiceError, EnteredDice
from ftsheet.messages.paragraphs import Heading
from ftsheet.messages.text import option
from ftsheet.phrases.fire import describe_target, odds_in_full
from ftsheet.phrases.odds_table import OddsRow, odds_table
from ftsheet.phrases.outcome import outcome_lines
from ftsheet.procedures.base import Context, DicePlan
from ftsheet.procedures.plans.fire_at_ship import open_shield_choice
from ftsheet.procedures.report import Report

if TYPE_CHECKING:
    from ftsheet.battle.state import BattleState


class KnownDamage(DicePlan[Outcome]):
    """Unless the shield rolls dice, the result is certain. It is then given in full, and recorded, with no dice."""

    def __init__(
        self,
        context: Context,
        title: str,
        points: int,
        profile: DiceProfile,
        target: TargetQuestion,
        notes: Sequence[str] = (),
    ) -> None:
        catalogue = context.ships.catalogue(target.target)
        self._points, self._profile, self._target_typed = points, profile, target.target
        self._rules_in_force, self._is_in_battle = catalogue.in_force, bool(context.battle)
        self._targets = targets_for(target, context.ships, catalogue)
        self._first_target = next(iter(self._targets.values()))
        self._notes = [*notes, *self._first_target.notes]
        self.heading = Heading(title, describe_target(self._first_target, with_shield=len(self._targets) == 1))

    def answer(self, dice: Dice | None, battle: "BattleState | None") -> Report:
        is_choice_open = len(self._targets) > 1 and not battle
        if dice or is_choice_open:
            return super().answer(dice, battle)
        no_dice = EnteredDice(())
        try:
            outcome = self.roll(no_dice)
        except DiceError:
            return super().answer(None, battle)
        certain_odds = self._odds_against(self._first_target).as_json()
        return self.settle(outcome, no_dice, battle).with_data(certain_odds)

    def odds(self) -> Report:
        if choice := open_shield_choice(self._targets):
            rows = [OddsRow(target.shield.name, self._odds_against(target)) for target in self._targets.values()]
            table = odds_table("Active shield", rows, self._first_target)
            return Report(None, [table, ["Choose one with " + option("active") + "."]], open_choice=choice)
        result = self._odds_against(self._first_target)
        return Report(result.as_json(), [odds_in_full(result, self._first_target)], notes=self._notes)

    def roll(self, dice: Dice) -> Outcome:
        return roll_damage(self._engagement(only_target(self._targets)), self._profile, self._points, dice)

    def apply(self, result: Outcome, battle: "BattleState") -> None:
        from ftsheet.battle.outcomes.damage import record_known_damage

        if self._target_typed:
            record_known_damage(battle.ship_state(self._target_typed), result)

    def report(self, result: Outcome) -> Report:
        lines = outcome_lines(result, self._target_typed, in_battle=self._is_in_battle)
        return Report(result.as_json(), [lines], notes=self._notes)

    def _engagement(self, target: Target) -> Engagement:
        return Engagement((), target, self._rules_in_force)

    def _odds_against(self, target: Target) -> FireOdds:
        return damage_odds(self._engagement(target), self._profile, self._points)
