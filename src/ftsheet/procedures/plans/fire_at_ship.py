"""Fire at anything that has a hull: a ship, a base, a settlement, or a target that is only described.

What only a roll or a table of odds needs is imported where it is used, so that a usual lookup starts sooner.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from ftsheet.combat.attack.engagement import Target
from ftsheet.combat.fire.battery import Battery
from ftsheet.combat.fire.targets import only_target
from ftsheet.combat.fire.volley import Volley, volley_at
from ftsheet.combat.odds.fire_odds import fire_odds
from ftsheet.dice.rolling import Dice
from ftsheet.messages.paragraphs import Heading, Table
from ftsheet.messages.problems import InputError, refuse
from ftsheet.messages.text import advice, bold, option
from ftsheet.phrases.chances import percent
from ftsheet.phrases.fire import describe_target, fire_title, odds_in_full, range_label, unfired_and_notes
from ftsheet.phrases.fire_dice import dice_rows
from ftsheet.procedures.base import Context, DicePlan
from ftsheet.procedures.plans.volley_parts import fired_json, odds_json, risk_to_tubes
from ftsheet.procedures.report import CheckToMake, Report
from ftsheet.rules.formula import Number

if TYPE_CHECKING:
    from ftsheet.battle.state import BattleState
    from ftsheet.combat.attack.rolled import Outcome
    from ftsheet.combat.fire.bands import Band

TUBE_DESTROYED = "A tube is destroyed"


class FireAtShip(DicePlan["Outcome"]):
    """A battery's fire. If the range or the active shield is left open, the odds are a table of the choices."""

    def __init__(
        self,
        context: Context,
        battery: Battery,
        targets: dict[str, Target],
        target_typed: str | None,
        distance: Number | None,
        needle_aims: Sequence[str] = (),
    ) -> None:
        self._battle, self._battery, self._targets = context.battle, battery, targets
        self._target_typed, self._needle_aims = target_typed, needle_aims
        self._distance = distance
        self._choices = {kind: _list_choices(battery, distance, target) for kind, target in targets.items()}
        self._nearest = [each if isinstance(each, Volley) else each[0].volley for each in self._choices.values()]
        self._first_target = next(iter(targets.values()))
        fullest = max(self._nearest, key=lambda volley: sum(weapon.number for weapon in volley.weapons))
        title = fire_title(battery, fullest.weapons, range_label(distance))
        self.heading = Heading(title, describe_target(self._first_target, with_shield=len(targets) == 1))
        self.takes_dice = bool(fullest.weapons)

    @cached_property
    def volley(self) -> Volley:
        """The one volley that is fired. Raises `InputError` if the shield or the range has yet to be chosen."""
        only_target(self._targets)
        (choice,) = self._choices.values()
        if not isinstance(choice, Volley):
            raise refuse("needs-range", "the dice depend on the range" + advice("give ", option("range")))
        return choice

    def dice_rows(self) -> list[list[str]]:
        """What to roll, and what each face does."""
        return dice_rows(self.volley.engagement)

    def odds(self) -> Report:
        notes = unfired_and_notes(self._nearest[0].unfired, self._nearest[0].notes)
        if choice := open_shield_choice(self._targets):
            from ftsheet.procedures.plans.odds_tables import compare_shields

            return Report(None, compare_shields(self._choices, self._targets), notes=notes, open_choice=choice)
        (bands,) = self._choices.values()
        if not isinstance(bands, Volley):
            from ftsheet.procedures.plans.odds_tables import report_by_band

            return report_by_band(bands, self._first_target)._replace(notes=notes)
        result, rolls = fire_odds(self.volley.engagement), self.dice_rows()
        paragraphs = [[Table(rolls, "><<")] if rolls else [], odds_in_full(result, self._first_target)]
        if risk := risk_to_tubes(self.volley):
            paragraphs.append([f"{TUBE_DESTROYED}: " + bold(percent(risk))])
        return Report(odds_json(self.volley, result), paragraphs, notes=notes)

    def roll(self, dice: Dice) -> "Outcome":
        from ftsheet.combat.attack.rolled import roll_fire

        return roll_fire(self.volley.engagement, dice)

    def apply(self, result: "Outcome", battle: "BattleState") -> None:
        from ftsheet.battle.outcomes.fire import record_fire, record_range

        record_fire(battle, self._battery.question.firer, self._target_typed, self.volley, result, self._needle_aims)
        if self.volley.weapons:
            record_range(battle, self._battery, self._distance)

    def report(self, result: "Outcome") -> Report:
        from ftsheet.phrases.outcome import missiles_lost, outcome_lines

        volley = self.volley
        return Report(
            {**result.as_json(), **fired_json(volley), "notes": [*result.notes, *volley.notes]},
            [[*outcome_lines(result, self._target_typed, in_battle=bool(self._battle)), *missiles_lost(result)]],
            notes=unfired_and_notes(volley.unfired, volley.notes),
            checks=self._checks_to_make(result),
        )

    def _checks_to_make(self, outcome: "Outcome") -> list[CheckToMake]:
        if outcome.check_waits or outcome.destroyed or not self._target_typed:
            return []
        if self._battle:
            return CheckToMake.owed_by(self._battle.ship_state(self._target_typed))
        return [CheckToMake(self._target_typed, check) for check in outcome.checks]


def _list_choices(battery: Battery, distance: Number | None, target: Target) -> "Volley | list[Band]":
    """Return the volley at a range. With no range, return its bands, unless range makes no difference."""
    if distance is not None:
        return volley_at(battery, distance, target)

    from ftsheet.combat.fire.bands import volley_or_bands

    return volley_or_bands(battery, target)


def open_shield_choice(targets: dict[str, Target]) -> InputError | None:
    """The error that asks which shield is active, if the question leaves that open."""
    try:
        only_target(targets)
    except InputError as failure:
        return failure
    return None
