"""A ship's working systems, sorted by their part in a fight."""

from functools import cached_property, lru_cache

from ftsheet.combat.shields.choice import shield_types
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.hull import stealth_rows
from ftsheet.rules.spec import Panel
from ftsheet.rules.tags import Tag, TagName

_MOST_STEALTH = 2
_MOST_STEALTH_WHEN_ACTIVE = 1


class FittedSystems:
    """A ship's systems. `fitted_systems` gives one object for equal ones, which makes it a cheap key to cache by."""

    def __init__(self, systems: tuple[Fitting, ...]) -> None:
        self.all = systems

    def tagged(self, tag: TagName) -> list[Fitting]:
        """Return the systems that have a tag."""
        return [system for system in self.all if system.tagged(tag)]

    @cached_property
    def shield_types(self) -> dict[str, list[Fitting]]:
        """The generators of each type of shield, by the name that a player makes it active by."""
        return shield_types(self.all)

    @cached_property
    def defences(self) -> list[Fitting]:
        """All that can fire as point defence."""
        return [system for system in self.all if system.spec.point_defence]

    @cached_property
    def chooses_defences(self) -> bool:
        """Whether it has no PDS or the like, and relies on such weapons as scatterguns and pulsers in their place."""
        has_stand_in = any(not system.as_point_defence.own_ship_only for system in self.defences)
        return has_stand_in and not self.tagged(Tag.POINT_DEFENCE)

    @cached_property
    def ecm(self) -> int:
        """The levels of ECM."""
        return sum(system.number for system in self.tagged(Tag.JAMMER))

    @cached_property
    def has_stealth_field(self) -> bool:
        """Whether any of its stealth comes from a field, and not from its hull."""
        return any(system.tagged(Tag.FIELD) for system in self.tagged(Tag.STEALTH))

    @cached_property
    def described_boxes(self) -> list[tuple[Panel, int, int]]:
        """The void and regenerative boxes that a question adds to a target: their panel, their layer and how many."""
        return [
            (system.spec.panel, system.settings.get("layer", 1), system.number * system.rating)
            for system in self.all
            if system.spec.panel in ("void", "regenerative") and not system.place
        ]

    def stealth(self, rows_lost: int = 0, *, has_gone_active: bool = False) -> int:
        """Return the level of stealth. A stealth hull loses a level with each of certain rows."""
        level = 0
        for system in self._stealth_systems:
            if system.spec.panel == "hull":
                level += sum(row > rows_lost for row in stealth_rows(system.rating))
            else:
                level += system.number
        return min(level, _MOST_STEALTH_WHEN_ACTIVE if has_gone_active else _MOST_STEALTH)

    @cached_property
    def _stealth_systems(self) -> list[Fitting]:
        return [system for system in self.all if system.spec.panel == "hull" or system.tagged(Tag.STEALTH)]


fitted_systems = lru_cache(maxsize=1024)(FittedSystems)
