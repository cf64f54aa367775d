"""Fire at small craft, gunboats or fighters."""

from typing import TYPE_CHECKING, NamedTuple

from ftsheet.combat.craft.fire_at_craft import Flight, Hits, Mishap, aim_at_craft, craft_odds, roll_at_craft
from ftsheet.combat.fire.battery import Battery
from ftsheet.dice import odds
from ftsheet.dice.rolling import Dice
from ftsheet.messages.paragraphs import Heading, Paragraph
from ftsheet.messages.text import bold
from ftsheet.phrases.chances import dice_to_roll, odds_summary, percent, request_rows
from ftsheet.phrases.craft import craft_flying, describe_flight, dice_at_craft, loss_lines
from ftsheet.phrases.fire import fire_title, range_label, unfired_and_notes
from ftsheet.procedures.base import DicePlan
from ftsheet.procedures.plans.volley_parts import volley_json
from ftsheet.procedures.report import JsonObject, Report
from ftsheet.rules.formula import Number

if TYPE_CHECKING:
    from ftsheet.battle.state import BattleState


class Losses(NamedTuple):
    """The hits that each craft can still take, and what the damage did to those that survive."""

    left: Hits
    mishaps: list[Mishap]


class FireAtCraft(DicePlan[Losses]):
    """A battery's fire at a flight. `target_typed` is None for craft that are only described."""

    def __init__(
        self,
        battery: Battery,
        flight: Flight,
        target_typed: str | None,
        distance: Number | None,
        *,
        as_point_defence: bool = False,
    ) -> None:
        self._battery, self._flight, self._target_typed = battery, flight, target_typed
        self._distance = distance
        self.volley = aim_at_craft(battery, distance, flight, as_point_defence=as_point_defence)
        self.heading = Heading(fire_title(battery, self.volley.weapons, range_label(distance)), describe_flight(flight))
        self.takes_dice = bool(self.volley.weapons)

    def dice_rows(self) -> list[list[str]]:
        """What to roll, and what each face does."""
        return request_rows(dice_at_craft(self.volley, self._flight))

    def odds(self) -> Report:
        kills, all_killed = self.kill_odds()
        data = {**odds.as_json(kills), "p_destroyed": odds.rounded(all_killed), **self._volley_json()}
        chances = [*odds_summary("Craft destroyed", kills), "All destroyed: " + bold(percent(all_killed))]
        rolls = dice_to_roll(dice_at_craft(self.volley, self._flight))
        return Report({**data, "notes": self.volley.notes}, [rolls, chances], notes=self._notes())

    def roll(self, dice: Dice) -> Losses:
        has_mishaps = "small-craft-damage" in self._battery.catalogue.in_force
        return Losses(*roll_at_craft(self.volley, self._flight, dice, mishaps=has_mishaps))

    def apply(self, result: Losses, battle: "BattleState") -> None:
        from ftsheet.battle.outcomes.attacks import credit_attack
        from ftsheet.battle.outcomes.craft import record_control_on_craft, record_fire_at_craft, record_shots
        from ftsheet.battle.outcomes.fire import record_range

        record_shots(battle, self._battery.question.firer, self.volley.weapons)
        record_control_on_craft(battle, self._battery.question.firer, self._target_typed, self.volley.aimed)
        if self.volley.weapons:
            record_range(battle, self._battery, self._distance)
        if self._target_typed:
            with credit_attack(battle, [self._battery.question.firer], self._target_typed):
                record_fire_at_craft(battle, self._target_typed, self._flight, result.left, result.mishaps)

    def report(self, result: Losses) -> Report:
        flying, mishaps = craft_flying(result.left), [mishap.text for mishap in result.mishaps]
        data = {
            "kills": craft_flying(self._flight.hits) - flying,
            "left": flying,
            "hits_left": list(result.left),
            "destroyed": not flying,
            "notes": [*mishaps, *self.volley.notes],
            **self._volley_json(),
        }
        return Report(data, [loss_lines(self._flight, result.left) + mishaps], notes=self._notes())

    def kill_odds(self) -> tuple[dict[int, float], float]:
        """The chance of each number of kills, and the chance that none survive."""
        kills = craft_odds(self.volley, self._flight)
        return kills, kills.get(craft_flying(self._flight.hits), 0)

    def _volley_json(self) -> JsonObject:
        volley = self.volley
        return volley_json(len(volley.hitting) + len(volley.killing), volley.weapons, volley.unfired)

    def _notes(self) -> Paragraph:
        return unfired_and_notes(self.volley.unfired, self.volley.notes)
