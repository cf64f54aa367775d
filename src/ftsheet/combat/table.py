"""The rules and ships that one question is about."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from ftsheet.rules import arcs
from ftsheet.rules.catalogue import DEFAULT_EDITION, Catalogue, edition
from ftsheet.rules.fitting import Fitting, fit, rating_fault
from ftsheet.rules.short_form import parse_short_form
from ftsheet.source.problems import refuse
from ftsheet.source.wording import mid_sentence, quote

if TYPE_CHECKING:
    from ftsheet.combat.battery import FireQuestion
    from ftsheet.combat.targets import TargetQuestion
    from ftsheet.construction.ship import Ship
    from ftsheet.design.loader import Loader

GROUP_SIZE = 6


class Held(NamedTuple):
    """Weapons that do not fire."""

    weapon: Fitting
    reason: str

    @property
    def name(self) -> str:
        return f"{counted_name(self.weapon)} {self.weapon.bearing}".strip()


class Table:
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
        if ship.design.hardpoint:
            raise refuse("wrong-kind", f"{ship.title} is built for the hardpoint rules; use `resolve hardpoint`")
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

    def ready(self, firer: str, weapons: list[Fitting], notes: list[str]) -> tuple[list[Fitting], list[Held]]:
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


def in_play(text: str, catalogue: Catalogue) -> Fitting:
    """A short form on the command line. There `4 fighters` is one group of four, and `2x fighters` is two groups."""
    request = parse_short_form(text, catalogue)
    is_bare_count = re.match(r"\s*[0-9]+\s+(?![x×*]\s)(?!.*(group|wing))", text, re.IGNORECASE)
    if is_bare_count and request.rating is None and catalogue.systems[request.type].get("stowed") == "fighters":
        if request.number > (most := fit(request._replace(number=1), catalogue).rating):
            raise refuse("bad-count", f"a group has at most {most} fighters; for two groups write `2x fighters`")
        request = request._replace(number=1, rating=request.number)
    fitting = fit(request, catalogue)
    if fault := rating_fault(fitting, catalogue):
        raise refuse("bad-rating", fault)
    return fitting


def bearing(typed: str | None) -> int | None:
    if typed is None:
        return None
    degrees = arcs.bearing_of(typed)
    if degrees is None:
        raise refuse("bad-arcs", f"{quote(typed)} is not an arc; use one of {' '.join(arcs.STANDARD)}, or degrees")
    return degrees


def counted_name(fitting: Fitting) -> str:
    """`2× Class-3 beam`, `4 heavy fighters`."""
    name = fitting.label or fitting.name
    if fitting.spec.stowed == "fighters":
        name = f"{fitting.rating} {mid_sentence(name)}"
        name = re.sub(r"(fighter|drone|shuttle)s\b", r"\1", name) if fitting.rating == 1 else name
    return f"{fitting.number}× {name}" if fitting.number > 1 else name
