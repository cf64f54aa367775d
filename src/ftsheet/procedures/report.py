"""What a procedure answers: the same result as JSON data and in words."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from ftsheet.combat.damage import DueCheck
from ftsheet.dice.rolling import Roll
from ftsheet.messages.paragraphs import Heading, Paragraph
from ftsheet.messages.problems import InputError, Problem
from ftsheet.messages.text import dim
from ftsheet.phrases.chances import rolled_dice_table
from ftsheet.structs import Struct

if TYPE_CHECKING:
    from ftsheet.battle.ships.ship_state import ShipState
    from ftsheet.battle.steps import Step

JsonObject = Mapping[str, object]


class CheckToMake(Struct):
    """A threshold check that a result calls for at once."""

    ship: str
    check: DueCheck | None = None
    """None in a battle, which knows what is due."""

    @classmethod
    def owed_by(cls, ship: "ShipState") -> "list[CheckToMake]":
        """One for each check that a battle's ship has yet to make."""
        return [] if ship.fate else [cls(ship.id) for _ in ship.checks_due]


class Report(Struct):
    """An answer. A plan fills in what it knows; the dice and the step are added as the plan is carried out."""

    data: JsonObject | Sequence[JsonObject] | None
    paragraphs: Sequence[Paragraph] = ()
    heading: Heading = Heading("")
    notes: Paragraph = ()
    """What holds whatever the dice show, such as the weapons that do not fire."""
    checks: Sequence[CheckToMake] = ()
    open_choice: InputError | None = None
    """Why there is no one answer to give as JSON. The paragraphs then compare the choices."""
    rolls: Sequence[Roll] | None = None
    step: "Step | None" = None
    """The step that this result added to a battle."""
    is_the_step: bool = False
    """The paragraphs show that step in full, so there is no need to say that it was recorded."""
    warnings: Sequence[Problem] = ()
    """About how the request was typed: words that had no effect, or two readings."""

    @property
    def fields(self) -> JsonObject:
        """The data of a report that is one JSON object, to make part of a larger one."""
        assert isinstance(self.data, Mapping)
        return self.data

    def with_data(self, more: JsonObject) -> "Report":
        """The same report with further fields in its JSON."""
        return self._replace(data={**self.data, **more}) if isinstance(self.data, Mapping) else self

    def as_json(self) -> JsonObject | Sequence[JsonObject] | None:
        """The data, with the faces that were rolled and the number of the step."""
        if self.open_choice:
            raise self.open_choice
        if not isinstance(self.data, Mapping):
            return self.data
        whole: dict[str, object] = {}
        if self.rolls is not None:
            whole["rolls"] = [roll.face for roll in self.rolls]
        whole |= self.data
        if self.step:
            whole["step"] = self.step.number
        return whole

    def text(self) -> list[Paragraph]:
        """The heading, the dice, the result, the notes, and what a battle recorded."""
        dice = rolled_dice_table(self.rolls or ())
        paragraphs: list[Paragraph] = [self.heading.lines, dice, *self.paragraphs, self.notes]
        if self.step and not self.is_the_step:
            paragraphs.append([dim(line) for line in (f"Recorded as step {self.step.number}.", *self.step.lines)])
        return [paragraph for paragraph in paragraphs if paragraph]
