"""The fields in which players give the result of a roll."""

from collections.abc import Sequence
from typing import Annotated

from ftsheet.fields.kinds import Switch
from ftsheet.fields.requests import Field
from ftsheet.hardpoint.requests.fields import COUNT
from ftsheet.hardpoint.rules.outcome import Roll
from ftsheet.messages.problems import bad_request
from ftsheet.messages.text import advice, option
from ftsheet.procedures.shared_fields import labels_of_given
from ftsheet.structs import Struct


class RollResult(Struct):
    """What the players rolled for a Trial. Without `successes`, they have not rolled yet."""

    successes: Annotated[int | None, Field(COUNT, "Net Successes rolled; 0 is a failure.")] = None
    boons: Annotated[int, Field(COUNT, "Boons rolled.")] = 0
    banes: Annotated[int, Field(COUNT, "Banes rolled.")] = 0
    calamity: Annotated[bool, Field(Switch(), "The roll has a Calamity.")] = False

    def read_roll(self, also_given: Sequence[str] = ()) -> Roll | None:
        """Return the roll, or None if there is none yet. `also_given` labels other fields that need a roll."""
        if self.successes is not None:
            return Roll(self.successes, self.boons, self.banes, self.calamity)
        if too_soon := [*labels_of_given(self, self._fields), *also_given]:
            fix = advice("add ", option("successes", "N"), ", with 0 for a failure")
            raise bad_request("conflict", too_soon[0] + " goes with a result" + fix)
        return None
