"""The figures of play that belong to an edition as a whole: the `play` section of a rules file."""

from typing import NamedTuple

from ftsheet.rules.formula import Number, divide


class PlayFigures(NamedTuple):
    """Each field is the key of the same name, which schemas/rules.schema.json describes. Ranges are in mu."""

    stealth_divisor: int
    passive_range: int
    needle_sight: int
    enhanced_astern_range: int
    superior_astern_range: int
    lock_on_range: int
    most_ecm: int
    gunboat_range: int
    heavy_missile_range: int
    area_screen_radius: int
    holofield_clear_range: int
    holofield_added_range: int
    projector_capacity: int
    leech_damage: int

    def must_go_active(self, stealth: int, distance: Number) -> bool:
        """Say whether a ship with this level of stealth must give up a level to fire so far."""
        return stealth > 1 and distance > self.passive_range

    def stealth_factor(self, level: int) -> Number:
        """Return the share of each enemy range band that is left against a ship with this level of stealth."""
        return 1 - divide(level, self.stealth_divisor)
