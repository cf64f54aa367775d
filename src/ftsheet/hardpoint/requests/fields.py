"""Single fields, and kinds of value, that several hardpoint procedures have."""

import re

from ftsheet.fields.kinds import Choice, Kind, Several, Whole, Words, WrongValueError
from ftsheet.fields.requests import Field
from ftsheet.hardpoint.design.terms import ARCS, RANGE_BANDS

SystemCounts = tuple[tuple[str, int], ...]
"""Pairs of a system, as it was typed, and a number."""


class SystemAndCount(Kind[tuple[str, int]]):
    """A system and a number, typed as `engines=2`."""

    placeholder = "SYSTEM=N"

    def check(self, value: object) -> tuple[str, int]:
        match = re.fullmatch(r"(.+?)\s*[=:]\s*([0-9]{1,3})", value.strip()) if isinstance(value, str) else None
        if not match:
            raise WrongValueError(value, "give a system and a number, such as `engines=2`")
        return match[1], int(match[2])


COUNT = Whole(0, 999)
MISSILE_COUNT = Whole(1, 99)
ARC_CHOICE = Choice(ARCS, any_case=True)
SYSTEMS = Several(Words())
SYSTEM_COUNTS = Several(SystemAndCount())

ARGUMENT = Field(Words(), is_argument=True)
ONE_SHIP = Field(
    Words(), "The ship: a file or a stock id.", "SHIP", name="from", aliases=("target",), suggests="designs"
)
ATTACKER = Field(Words(), "The attacker: a file or a stock id.", "SHIP", name="from", suggests="designs")
TARGET = Field(Words(), "The ship attacked.", "SHIP", suggests="designs")
ENEMY = Field(Words(), "Whose lock it is, if there are several.", "SHIP")
RANGE_BAND = Field(Choice(RANGE_BANDS, any_case=True), "The range band.", name="range")
FIRING_ARC = Field(ARC_CHOICE, "The attacker's arc that the target is in.")
