"""The rules and ships that one question is about."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from ftsheet.messages.problems import refuse
from ftsheet.rules.catalogue import DEFAULT_EDITION, Catalogue, edition
from ftsheet.rules.fitting import Fitting

if TYPE_CHECKING:
    from ftsheet.combat.fire.questions import FireQuestion, TargetQuestion
    from ftsheet.construction.ship import Ship
    from ftsheet.design.loader import Loader
from ftsheet.combat.weapons.fittings import UnfiredWeapon


class ShipSource:
    """Files are read only if a question names some, so that a plain lookup loads neither YAML nor the schemas."""

    def __init__(self, rules: str | None = None, options: Sequence[str] = (), includes: Sequence[str] = ()) -> None:
        self._rules = rules
        self._options = options
        self._includes = includes
        self._ships: dict[str, Ship] = {}

    @cached_property
    def _loader(self) -> "Loader":
        from ftsheet.design.loader import Loader

        return Loader(self._options, self._includes)

    def ship(self, typed: str) -> "Ship":
        ship = self.any_ship(typed)
        if plugin := ship.design.plugin:
            raise refuse(
                "wrong-kind", f"{ship.title} is built for the {plugin.name} rules; use `resolve {plugin.name}`"
            )
        return ship

    def any_ship(self, typed: str) -> "Ship":
        """A design that breaks a construction rule can still fight; one that cannot be read cannot."""
        from ftsheet.construction.ship import build, require_costed

        if typed not in self._ships:
            self._ships[typed] = require_costed(build(self._loader.design(typed)))
        return self._ships[typed]

    def as_firer(self, question: "FireQuestion") -> "FireQuestion":
        """The question with what is on record about the firer. A design by itself has no record."""
        return question

    def as_target(self, question: "TargetQuestion") -> "TargetQuestion":
        return question

    def ready(self, firer: str, weapons: list[Fitting], notes: list[str]) -> tuple[list[Fitting], list[UnfiredWeapon]]:
        """Those of a ship's weapons that are fit to fire, and those that are not."""
        return weapons, []

    def catalogue(self, *designs: str | None) -> Catalogue:
        """That of the first design that is named, with the options of them all."""
        ships = [self.ship(design) for design in designs if design]
        if ships:
            catalogue = ships[0].design.catalogue.whole
            chosen = {option for ship in ships for option in ship.design.catalogue.chosen}
            return catalogue.with_options(chosen & catalogue.options.keys())
        if self._includes:
            return self._loader.catalogue(self._rules or DEFAULT_EDITION)
        return edition(self._rules or DEFAULT_EDITION).with_options(self._options)
