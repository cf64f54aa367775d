"""The Shield Projector: it absorbs the first few points of damage each turn. Further projectors are spares."""

from ftsheet.combat.shields.base import Shield
from ftsheet.combat.shields.changes import Recovery, ShieldChanges
from ftsheet.combat.weapons.dice_profile import DiceProfile, Hit


class ShieldProjector(Shield[int]):
    """Its state is the damage that it has absorbed this turn."""

    @property
    def capacity(self) -> int:
        """The damage that it absorbs each turn."""
        return self.units[0].spec.play.projector_capacity

    def initial_state(self) -> int:
        # Marks may be given for each projector, but they share one capacity.
        tracks = max(1, len(self.context.marks))
        return min(self.capacity, sum(self.marks_by_generator([self.capacity] * tracks)))

    def absorb(self, shield_state: int, profile: DiceProfile, hit: Hit) -> tuple[int, int]:
        taken = min(hit.damage, self.capacity - shield_state)
        return shield_state + taken, taken

    def list_changes(self, before: int, after: int) -> ShieldChanges:
        return ShieldChanges((after,))

    def describe_changes(self, before: int, after: int) -> list[str]:
        return [f"Shield Projector: {after} of {self.capacity} used this turn."] if after > before else []

    def list_recoveries(self, shield_state: int) -> list[Recovery]:
        return [Recovery("Shield Projector", shield_state, (shield_state,))] if shield_state else []


SHIELD = ShieldProjector
