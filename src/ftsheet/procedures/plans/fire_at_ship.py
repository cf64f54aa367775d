"""Fire at anything that has a hull: a ship, a base, a settlement, or a target that is only described."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from ftsheet.combat.attack.engagement import Target
from ftsheet.combat.fire.battery import Battery
from ftsheet.combat.fire.targets import only_target
from ftsheet.combat.fire.volley import Band, Volley, volley_or_bands
from ftsheet.combat.odds.fire_odds import FireOdds, compared_odds, fire_odds
from ftsheet.dice.odds import rounded
from ftsheet.dice.rolling import Dice
from ftsheet.messages.paragraphs import Paragraph, Table
from ftsheet.messages.problems import InputError, refuse
from ftsheet.messages.text import advice, bold, option
from ftsheet.phrases.chances import percent
from ftsheet.phrases.fire import band_label, describe_target, fire_title, range_label, unfired_and_notes
from ftsheet.phrases.fire_dice import dice_rows
from ftsheet.phrases.fire_odds import OddsRow, odds_in_full, odds_table
from ftsheet.phrases.heading import Heading
from ftsheet.procedures.base import Context, DicePlan
from ftsheet.procedures.plans.volley_parts import volley_json
from ftsheet.procedures.report import CheckToMake, JsonObject, Report
from ftsheet.rules.formula import Number

if TYPE_CHECKING:
    from ftsheet.battle.state import BattleState
    from ftsheet.combat.attack.rolled import Outcome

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
        self._choices = {kind: volley_or_bands(battery, distance, target) for kind, target in targets.items()}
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
            return Report(None, self._odds_by_shield(), notes=notes, open_choice=choice)
        (bands,) = self._choices.values()
        if not isinstance(bands, Volley):
            rows = _odds_rows(_label_bands(bands))
            data = {"bands": [_band_json(band, row.odds) for band, row in zip(bands, rows, strict=True)]}
            return Report(data, [odds_table("Range", rows, self._first_target)], notes=notes)
        result, rolls = fire_odds(self.volley.engagement), self.dice_rows()
        paragraphs = [[Table(rolls, "><<")] if rolls else [], odds_in_full(result, self._first_target)]
        if risk := risk_to_tubes(self.volley):
            paragraphs.append([f"{TUBE_DESTROYED}: " + bold(percent(risk))])
        return Report(_odds_json(self.volley, result), paragraphs, notes=notes)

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
            {**result.as_json(), **_volley_json(volley), "notes": [*result.notes, *volley.notes]},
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

    def _odds_by_shield(self) -> list[Paragraph]:
        hint = ["Only one type of shield works in a turn" + advice("choose with ", option("active")) + "."]
        if all(isinstance(choice, Volley) for choice in self._choices.values()):
            rows = _odds_rows([(volley.engagement.shield.name, volley) for volley in self._nearest])
            return [odds_table("Active shield", rows, self._first_target), hint]
        tables: list[Paragraph] = []
        by_shield = {kind: _label_bands(choice) for kind, choice in self._choices.items()}
        every_row = iter(_odds_rows([labelled for volleys in by_shield.values() for labelled in volleys]))
        for kind, volleys in by_shield.items():
            rows = [next(every_row) for _ in volleys]
            tables.append([f"{self._targets[kind].shield.name}:", *odds_table("Range", rows, self._first_target)])
        return [*tables, hint]


def open_shield_choice(targets: dict[str, Target]) -> InputError | None:
    """The error that asks which shield is active, if the question leaves that open."""
    try:
        only_target(targets)
    except InputError as failure:
        return failure
    return None


def _odds_rows(labelled: Sequence[tuple[str, Volley]]) -> list[OddsRow]:
    """Return a row for each volley. Pass all that a question asks about at once, as they share one budget."""
    results = compared_odds([volley.engagement for _, volley in labelled])
    return [OddsRow(label, odds, volley.first_dice) for (label, volley), odds in zip(labelled, results, strict=True)]


def _label_bands(choice: Volley | Sequence[Band]) -> list[tuple[str, Volley]]:
    if isinstance(choice, Volley):
        return [("any", choice)]
    return [(band_label(band.near, band.far), band.volley) for band in choice]


def _band_json(band: Band, result: FireOdds) -> JsonObject:
    far = None if band.far is None else _json_number(band.far)
    return {"over": _json_number(band.near), "to": far, **_odds_json(band.volley, result)}


def _odds_json(volley: Volley, result: FireOdds) -> JsonObject:
    data = {**result.as_json(), **_volley_json(volley), "notes": list(volley.notes)}
    if risk := risk_to_tubes(volley):
        data["p_tube_destroyed"] = rounded(risk)
    return data


def risk_to_tubes(volley: Volley) -> float:
    """Return the chance that an overloaded torpedo in a volley destroys its own tube."""
    tubes = len(volley.engagement.plan.overloaded)
    if not tubes:
        return 0

    from ftsheet.combat.weapons.overload import chance_of_losing_a_tube

    return chance_of_losing_a_tube(tubes)


def _volley_json(volley: Volley) -> JsonObject:
    return volley_json(volley.first_dice, volley.weapons, volley.unfired)


def _json_number(distance: Number) -> float:
    return int(distance) if distance.denominator == 1 else float(distance)
