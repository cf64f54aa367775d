"""The risks that firing, damage and overburn bring, and the Craft Trial that each calls for."""

from enum import StrEnum

from ftsheet.hardpoint.design.model import Weapon
from ftsheet.hardpoint.rules.outcome import Trial


class Hazard(StrEnum):
    """A risk that calls for a Craft Trial. Each is about one weapon, except overburn."""

    OVERHEAT = "overheat"
    VOLATILE = "volatile"
    UNSTABLE = "unstable"
    MAGAZINE = "magazine"
    TARGETING = "targeting"
    OVERBURN = "overburn"
    JURY_RIG = "jury-rig"


HAZARD_TRIALS = {
    Hazard.OVERHEAT: Trial("Craft", "", "or the weapon makes more Heat"),
    Hazard.VOLATILE: Trial("Craft", "", "or the weapon stops; a Calamity may detonate it"),
    Hazard.UNSTABLE: Trial("Craft", "", "or the weapon's field may invert or detonate"),
    Hazard.MAGAZINE: Trial("Craft", "Average", "or 2 Heat and 1 System Damage; a Calamity detonates the magazine"),
    Hazard.TARGETING: Trial("Craft", "Hard", "to reset targeting that has locked up"),
    Hazard.OVERBURN: Trial("Craft", "Average", "or the thrusters take 1 System Damage"),
    Hazard.JURY_RIG: Trial(
        "Craft", "Severe", "to mount it under its Scale Minimum; one Trial die becomes a Crisis die"
    ),
}


def call_for_trial(hazard: Hazard, why: str, weapon: Weapon | None = None) -> Trial:
    """Return a hazard's Trial as one that has just fallen due, with the procedure that takes its result."""
    follow_up = f"trial {hazard} {weapon.id}" if weapon else f"trial {hazard}"
    return HAZARD_TRIALS[hazard]._replace(why=why, follow_up=follow_up)
