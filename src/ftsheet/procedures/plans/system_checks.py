"""A die for each of some systems, any of which may be knocked out: a threshold check, or the checks for EMP hits."""

from collections import Counter
from collections.abc import Sequence

from ftsheet.combat.checks.parts import Part
from ftsheet.combat.checks.threshold import SystemCheck, chance_of_core_hit, losses_odds, roll_checks
from ftsheet.dice import odds
from ftsheet.dice.rolling import Dice
from ftsheet.messages.english import roll_needed
from ftsheet.messages.paragraphs import Heading, Paragraph, Table
from ftsheet.messages.text import alarming, bold
from ftsheet.phrases.chances import dice_to_roll, odds_summary, percent
from ftsheet.procedures.base import DicePlan
from ftsheet.procedures.report import JsonObject, Report


class SystemChecks(DicePlan[list[Part]]):
    """Its result is the parts that are lost. `certain` are those lost without a roll; `facts` go into the JSON."""

    def __init__(
        self,
        title: str,
        fails_on: int,
        checks: Sequence[SystemCheck],
        certain: Sequence[Part] = (),
        facts: JsonObject | None = None,
    ) -> None:
        self.heading = Heading(f"{title}: systems fail on {roll_needed(fails_on)}")
        self._checks, self._certain = checks, certain
        self._facts = {"threshold": fails_on, **(facts or {})}

    def odds(self) -> Report:
        losses = losses_odds(self._checks)
        core = chance_of_core_hit(self._checks, critical=True)
        lesser_core = chance_of_core_hit(self._checks, critical=False)
        lines = [*odds_summary("Systems lost", losses)]
        if core:
            lines.append("A core system is hit: " + bold(percent(core)))
        if lesser_core:
            lines.append("One of the extra core systems is hit: " + bold(percent(lesser_core)))
        rolls = dice_to_roll(check.die for check in self._checks)
        paragraphs: list[Paragraph] = [rolls, lines]
        data = {
            **self._facts,
            **odds.as_json(losses),
            "p_core": odds.rounded(core),
            "p_other_core": odds.rounded(lesser_core),
            "systems": [
                {"name": check.name, "fails_on": check.fails_on, "p_lost": odds.rounded(check.chance)}
                for check in self._checks
            ],
        }
        if self._certain:
            return Report(data, [*paragraphs, ["Lost without a roll:", _losses_table(self._certain)]])
        return Report(data, paragraphs)

    def roll(self, dice: Dice) -> list[Part]:
        return [*roll_checks(self._checks, dice), *self._certain]

    def report(self, result: list[Part]) -> Report:
        data = {**self._facts, "lost": [{"id": part.id, "name": part.name, "effect": part.effect} for part in result]}
        if not result:
            return Report(data, [[bold("Nothing is lost.")]])
        return Report(data, [[alarming("Cross off:"), _losses_table(result)]])


def _losses_table(parts: Sequence[Part]) -> Table:
    counts = Counter((part.name, part.effect) for part in parts)
    rows = [[bold(f"{count}× {name}" if count > 1 else name), effect] for (name, effect), count in counts.items()]
    return Table(rows, "<<")
