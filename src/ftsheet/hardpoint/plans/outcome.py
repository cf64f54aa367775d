"""The plan of every hardpoint procedure."""

from typing import TYPE_CHECKING

from ftsheet.dice.rolling import Dice
from ftsheet.hardpoint.plans.due_trials import DueTrial
from ftsheet.hardpoint.record.battle_ships import write_to_battle
from ftsheet.hardpoint.record.status import describe_state
from ftsheet.hardpoint.rules.outcome import Outcome, Roll
from ftsheet.hardpoint.rules.readiness import power_load
from ftsheet.hardpoint.rules.state import ShipInPlay
from ftsheet.messages.english import counted
from ftsheet.messages.paragraphs import Heading
from ftsheet.messages.text import option
from ftsheet.procedures.base import Context, Plan
from ftsheet.procedures.report import JsonObject, Report

if TYPE_CHECKING:
    from ftsheet.battle.state import BattleState


class OutcomePlan(Plan):
    """Records and reports what a rule has worked out. It takes no dice, since the players roll their own.

    `title` and `roll` name the step in a battle's log. `own` is the ship that acts, and `other` its target or ally.
    """

    ask_again_with: str = option("successes", "N")
    """How the player gives this procedure the result of a Trial."""

    def __init__(
        self,
        title: str,
        outcome: Outcome,
        context: Context,
        own: ShipInPlay,
        other: ShipInPlay | None = None,
        *,
        roll: Roll | None = None,
    ) -> None:
        self.heading = Heading(f"{title} ({_describe_roll(roll)})" if roll else title)
        self._outcome = outcome
        self._due = [DueTrial(trial, own, other, context.game_file) for trial in outcome.due]
        # Each ship as the rule leaves it, by its name in JSON.
        self._ships_after = {"ship": own._replace(state=outcome.state)}
        if other and outcome.target:
            self._ships_after["target"] = other._replace(state=outcome.target)

    def answer(self, dice: Dice | None, battle: "BattleState | None") -> Report:
        step = None
        if battle and self._outcome.settled:
            for ship in self._ships_after.values():
                write_to_battle(battle.ship_state(ship.key), ship.state)
            step = battle.finish_step(self.heading.one_line)
        paragraphs = [self._outcome.lines, *(trial.describe(self.ask_again_with) for trial in self._due)]
        if not any(paragraphs) and not step:
            paragraphs = [["Nothing changes."]]
        return Report(self._as_json(), paragraphs, step=step)

    def _as_json(self) -> JsonObject:
        return {
            "settled": self._outcome.settled,
            **self._outcome.facts,
            "due": [trial.as_json() for trial in self._due],
            **{role: _ship_as_json(ship) for role, ship in self._ships_after.items()},
            "lines": self._outcome.lines,
        }


def _describe_roll(roll: Roll) -> str:
    parts = [counted(roll.successes, "success", "successes")]
    if roll.boons:
        parts.append(counted(roll.boons, "boon"))
    if roll.banes:
        parts.append(counted(roll.banes, "bane"))
    return ", ".join(parts)


def _ship_as_json(in_play: ShipInPlay) -> JsonObject:
    ship, state = in_play.ship, in_play.state
    return {
        "hull_left": ship.hull - state.hull_lost,
        "heat": state.heat,
        "power_load": power_load(ship, state),
        "damage": dict(state.damage),
        "spent": dict(state.spent),
        "offline": sorted(state.offline),
        "status": describe_state(ship, state),
    }
