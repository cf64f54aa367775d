"""What a battery fires at a target from one range."""

from ftsheet.combat.attack.engagement import Engagement, Target
from ftsheet.combat.fire.aimed_battery import plan_fire
from ftsheet.combat.fire.battery import Battery
from ftsheet.combat.weapons.fittings import UnfiredWeapon
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number
from ftsheet.structs import Struct


class Volley(Struct):
    """Fire that is ready to be rolled, or to have its odds worked out."""

    engagement: Engagement
    weapons: tuple[Fitting, ...]
    """Those that fire."""
    unfired: tuple[UnfiredWeapon, ...]
    notes: tuple[str, ...]
    defences: tuple[Fitting, ...]
    """The target's point defence that fires back."""

    @property
    def first_dice(self) -> int:
        """How many dice the attacker picks up."""
        return len(self.engagement.plan.first_throw)


def volley_at(battery: Battery, distance: Number, target: Target) -> Volley:
    """Return what a battery fires at a target from some range."""
    planned = plan_fire(battery.frozen(), distance, target)
    notes = [*battery.notes, *target.notes, *planned.notes]
    if planned.has_ordnance:
        notes += target.defence_notes
    engagement = Engagement(planned.plan.shots, target, planned.plan.options, planned.plan)
    unfired = (*battery.unfired, *planned.unfired)
    return Volley(engagement, planned.weapons, unfired, tuple(dict.fromkeys(notes)), planned.defences)
