"""Where a question finds the ships that it names, and the rules that they fight under."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from ftsheet.combat.fire.fire_control import NONE_IN_USE, ControlsInUse
from ftsheet.combat.fire.fitted_systems import FittedSystems, fitted_systems
from ftsheet.combat.fire.questions import FireQuestion, TargetQuestion
from ftsheet.combat.weapons.fittings import UnfiredWeapon
from ftsheet.messages.problems import refuse
from ftsheet.messages.text import advice
from ftsheet.rules.catalogue import DEFAULT_EDITION, Catalogue, edition
from ftsheet.rules.fitting import Fitting

if TYPE_CHECKING:
    from ftsheet.construction.loader import Loader
    from ftsheet.construction.ship import Ship
    from ftsheet.construction.units import Unit


class ShipSource:
    """Gives undamaged ships from design files. A battle is a subclass, which gives its ships as they stand.

    Files are read only if a question names some, so that a plain lookup loads neither YAML nor the schemas.
    """

    def __init__(self, rules: str | None = None, options: Sequence[str] = (), includes: Sequence[str] = ()) -> None:
        self._rules = rules
        self._options = options
        self._includes = includes
        self._ships: dict[str, Ship] = {}
        self._systems: dict[str, tuple[tuple[Unit, ...], FittedSystems]] = {}

    @cached_property
    def _loader(self) -> "Loader":
        from ftsheet.construction.loader import Loader

        return Loader(self._options, self._includes)

    def ship(self, typed: str) -> "Ship":
        """Return the ship that a player names, or refuse if it is built for another game."""
        ship = self.any_ship(typed)
        if plugin := ship.design.plugin:
            raise refuse(
                "wrong-kind",
                f"{ship.title} is built for the {plugin.name} rules" + advice(f"use `resolve {plugin.name}`"),
            )
        return ship

    def any_ship(self, typed: str) -> "Ship":
        """Return the ship that a player names, of whatever game. It may break a construction rule and still fight."""
        from ftsheet.construction.ship import build, require_costed

        if typed not in self._ships:
            self._ships[typed] = require_costed(build(self._loader.design(typed)))
        return self._ships[typed]

    def firing_ship(self, typed: str) -> "Ship":
        """Return the ship that a player names, as it fires. In a battle it may have more than it is left with."""
        return self.ship(typed)

    def silenced_defences(self, typed: str) -> str:
        """Return why a ship's point defence cannot fire, or an empty string if it can."""
        return ""

    def systems_of(self, ship: "Ship") -> FittedSystems:
        """Return a ship's systems. They are sorted again only when its units have changed."""
        known = self._systems.get(ship.title)
        if known is None or known[0] != ship.units:
            known = self._systems[ship.title] = (ship.units, fitted_systems(tuple(ship.systems)))
        return known[1]

    def as_firer(self, question: FireQuestion) -> FireQuestion:
        """Fill in a question with what is on record about the firer. A design by itself has no record."""
        return question

    def as_target(self, question: TargetQuestion) -> TargetQuestion:
        """Fill in a question with what is on record about the target. A design by itself has no record."""
        return question

    def controls_in_use(self, firer: str, target: str | None) -> ControlsInUse:
        """Return the fire controls that a ship has given out this turn. A design by itself has given out none."""
        return NONE_IN_USE

    def ready(
        self, firer: str, weapons: list[Fitting], notes: list[str], *, again: bool = False
    ) -> tuple[list[Fitting], list[UnfiredWeapon]]:
        """Split a ship's weapons into those that can fire and those that cannot, and add any reminders to `notes`."""
        return weapons, []

    def catalogue(self, *designs: str | None) -> Catalogue:
        """Return the rules of the first design named, with the options of them all; with none, the source's own."""
        catalogues = [self.firing_ship(design).design.catalogue for design in designs if design]
        if catalogues:
            first = catalogues[0].whole
            chosen = [option for catalogue in catalogues for option in catalogue.chosen if option in first.options]
            return first if first.chosen.issuperset(chosen) else first.with_options(chosen)
        if self._includes:
            return self._loader.catalogue(self._rules or DEFAULT_EDITION)
        return edition(self._rules or DEFAULT_EDITION).with_options(self._options)
