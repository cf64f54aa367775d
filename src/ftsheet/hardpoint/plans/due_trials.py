"""Reports a Trial that a player has yet to roll, as data and in words."""

import shlex

from ftsheet.hardpoint.rules.outcome import Trial
from ftsheet.hardpoint.rules.state import ShipInPlay
from ftsheet.messages.paragraphs import Paragraph, Table
from ftsheet.messages.text import bold, dim, joined, option
from ftsheet.procedures.report import JsonObject


class DueTrial:
    """A Trial, with the ship that it falls to and the command that takes its result."""

    def __init__(self, trial: Trial, own: ShipInPlay, other: ShipInPlay | None, game_file: str | None) -> None:
        self._trial = trial
        self._other = other
        self._game_file = game_file
        self._roller = other if trial.on_target and other else own

    def as_json(self) -> JsonObject:
        """Return one item of an answer's `due`."""
        trial = self._trial
        return {
            "ship": self._roller.key,
            "skill": trial.skill,
            "difficulty": trial.difficulty or None,
            "why": trial.why,
            "bane_dice": trial.bane_dice,
            "boon_dice": trial.boon_dice,
            "banes": [modifier._asdict() for modifier in trial.banes],
            "boons": [modifier._asdict() for modifier in trial.boons],
            "command": self._follow_up_command() if trial.follow_up else None,
        }

    def describe(self, ask_again_with: str) -> Paragraph:
        """Return the Trial, its dice, and what to do next. `ask_again_with` names the field that takes its result."""
        trial = self._trial
        due = f"Due on {self._roller.ship.title}: " if self._other else "Due: "
        next_step: str
        if trial.follow_up:
            next_step = "  Then: " + self._follow_up_command() + " " + option("successes", "N")
        else:
            next_step = "  Then ask again with " + ask_again_with + "."
        return [due + bold(trial.name) + f", {trial.why}.", self._dice_table(), dim(next_step)]

    def _dice_table(self) -> Table:
        rows: list[list[str]] = []
        for kind, modifiers in (("Bane", self._trial.banes), ("Boon", self._trial.boons)):
            rows += [[f"{modifier.number:+} {kind}", modifier.why] for modifier in modifiers]
            if len(modifiers) > 1:
                total = sum(modifier.number for modifier in modifiers)
                rows.append([bold(f"{total} {kind}"), "dice in all"])
        return Table(rows, "><")

    def _follow_up_command(self) -> str:
        """Return the command that takes the Trial's result. Programs run it, so its values are quoted for a shell."""
        words = ["ftsheet resolve hardpoint", self._trial.follow_up, option("from", shlex.quote(self._roller.as_typed))]
        if self._trial.follow_up_has_target and self._other:
            words.append(option("target", shlex.quote(self._other.as_typed)))
        if self._game_file:
            words.append(option("game", shlex.quote(self._game_file)))
        return joined(" ", words)
