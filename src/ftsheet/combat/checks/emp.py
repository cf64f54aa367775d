"""The checks that hits from an EMP weapon call for. Such a hit does no damage, but may knock out a system."""

from collections.abc import Sequence

from ftsheet.combat.checks.parts import Part
from ftsheet.combat.checks.threshold import SystemCheck
from ftsheet.messages.problems import refuse
from ftsheet.rules.tags import Tag

_VULNERABLE_TAGS = (Tag.BY_KEY, Tag.FIRECON, Tag.FIELD, Tag.TURRET, Tag.JAMMER)
"""The tags of the systems that an EMP can knock out, as it can any shield. `BY_KEY` is on the drives and FTL."""
_MOST_HITS_COUNTED = 3


def list_emp_checks(struck: Sequence[Part], rows_lost: int) -> list[SystemCheck]:
    """Return a check for each hit of a turn. `struck` has the part that the attacker assigns each hit to.

    With one hit a part fails on a 6. Each further hit that counts, and each hull row lost this turn, lowers that by 1.
    """
    for part in struck:
        if not _is_vulnerable(part):
            fix = "name a drive, FTL, fire control, screen, turret, ECM or field"
            raise refuse("not-fitted", f"an EMP cannot affect {part.name}; {fix}")
    fails_on = max(1, 7 - min(len(struck), _MOST_HITS_COUNTED) - rows_lost)
    return [SystemCheck((part,), fails_on) for part in struck]


def _is_vulnerable(part: Part) -> bool:
    if part.fitting and part.fitting.spec.shield:
        return True
    return any(part.tagged(tag) for tag in _VULNERABLE_TAGS)
