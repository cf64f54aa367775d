"""An edition's systems, options and construction figures, with any house rules merged in."""

from collections.abc import Iterable
from functools import cache, cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any

from ftsheet.kinds import PLUGINS
from ftsheet.messages.english import nearest, quote, squash, suggestion
from ftsheet.messages.problems import refuse
from ftsheet.messages.text import advice
from ftsheet.rules.formula import Number, Values, evaluate, evaluate_whole
from ftsheet.rules.spec import PlayFigures, Spec
from ftsheet.rules.spec_builder import build_spec
from ftsheet.rules.tags import Tag

if TYPE_CHECKING:
    from ftsheet.rules.entries import CatalogueData

DEFAULT_EDITION = "fleet-book"
_FLEET_BOOK = ("core", "human", "kravak", "phalon", "savasku", "shields", "modifications", "small-craft", "ground")
_CONTINUUM = (
    "continuum/hull",
    "continuum/systems",
    "continuum/weapons",
    "continuum/ordnance",
    "continuum/craft",
    "continuum/limits",
)
EDITIONS = {"fleet-book": _FLEET_BOOK, "continuum": (*_FLEET_BOOK, *_CONTINUUM)}
"""The files in data/ that make up each edition, in the order that they are merged."""

PROCEDURES = (
    *("fire", "damage", "threshold", "repair", "regenerate", "point-defence", "dogfight", "morale"),
    *("crossing", "meteors", "debris", "track", "roll", "bombard", "emp-hits", "board"),
    *(plugin.name for plugin in PLUGINS),
)
"""Words that `resolve` keeps for itself, so no system may take one as a name.

`move` and `raid` are not among them, as a club's rules from an earlier release may have systems of those names.
"""

_CRAFT = "craft-"


class Catalogue:
    """Every type of system that a design may use, and the figures that price it, under some optional rules."""

    def __init__(self, edition: str, data: "CatalogueData", chosen: frozenset[str] = frozenset()) -> None:
        self.edition = edition
        self.data = data
        self.chosen = chosen
        """The optional rules that the players have chosen."""
        self.whole = self
        """The catalogue that this one is a part of. Only `for_small_craft` differs from its whole."""
        self.systems = data["systems"]
        self.options = data["options"]
        self.chosen_options = [option for name, option in self.options.items() if name in chosen]
        self.construction: dict[str, Any] = dict(data["construction"])
        for option in self.chosen_options:
            self.construction.update(option.get("construction", {}))
        self.in_force = chosen | frozenset(self.construction.get("customs", ()))
        """The chosen options, and the names of the rules that the edition always plays by."""
        self._reprices = [each for option in self.chosen_options for each in option.get("reprice", ())]
        self._specs: dict[object, Spec] = {}
        self._with_options: dict[frozenset[str], Catalogue] = {}

    def with_options(self, names: Iterable[str]) -> "Catalogue":
        """Return the catalogue with further options chosen. Refuse options that exclude each other."""
        chosen = self.chosen | {self.option_id(name) for name in names}
        if chosen == self.chosen:
            return self
        for name in sorted(chosen):
            if excluded := sorted(chosen.intersection(self.options[name].get("excludes", ()))):
                raise refuse("conflict", f"the options `{name}` and `{excluded[0]}` exclude each other; keep one")
        if chosen not in self._with_options:
            self._with_options[chosen] = Catalogue(self.edition, self.data, chosen)
        return self._with_options[chosen]

    def option_id(self, typed: str) -> str:
        """Return the id of the option that a player names, or refuse an unknown name."""
        for name in self.options:
            if squash(name) == squash(typed):
                return name
        meant = nearest(typed, {name: name for name in self.options})
        fix = f"; did you mean `{meant}`?" if meant else advice("`ftsheet catalog options` lists them")
        raise refuse("unknown-option", f"unknown option {quote(typed)}" + fix)

    def spec(self, type_id: str, variants: tuple[str, ...], values: Values) -> Spec:
        """Return the spec of a type with some variants. `values` are its rating and settings."""
        key = (type_id, variants, *values.items())
        if key not in self._specs:
            reprices = [each for each in self._reprices if each.get("system") in (None, type_id)]
            self._specs[key] = build_spec(self.systems[type_id], variants, values, reprices, self.play)
        return self._specs[key]

    def figure(self, name: str, **values: Number) -> int:
        """Work out one of the construction formulas, and round the result."""
        return evaluate_whole(self.construction[name], values)

    def exact_figure(self, name: str, **values: Number) -> Number:
        """Work out one of the construction formulas, without rounding."""
        return evaluate(self.construction[name], values)

    @cached_property
    def play(self) -> PlayFigures:
        """The edition's figures of play, as the options in force change them."""
        figures = dict(self.data["play"])
        for option in self.chosen_options:
            figures.update(option.get("play", {}))
        return PlayFigures(**figures)

    @cached_property
    def for_small_craft(self) -> "Catalogue":
        """Just what small craft carry, by the ids that their designs use: `beam` for `craft-beam`."""
        systems = {
            name.removeprefix(_CRAFT): entry | {"aliases": [a.removeprefix(_CRAFT) for a in entry.get("aliases", ())]}
            for name, entry in self.systems.items()
            if Tag.SMALL_CRAFT in entry.get("tags", ())
        }
        view = Catalogue(self.edition, {**self.data, "systems": systems, "limits": {}}, self.chosen)
        view.whole = self
        return view

    @cached_property
    def core_systems(self) -> list[str]:
        """The types that every ship has without listing them, such as its bridge."""
        return [
            name
            for name, entry in self.systems.items()
            if Tag.CORE in entry.get("tags", ()) and entry.get("only_with") in (None, *self.chosen)
        ]

    @cached_property
    def spellings(self) -> dict[str, list[str]]:
        """The types that each id or alias may mean, by its bare letters and digits. An id means only itself."""
        found: dict[str, list[str]] = {}
        for type_id, entry in self.systems.items():
            for alias in dict.fromkeys(map(squash, entry.get("aliases", ()))):
                found.setdefault(alias, []).append(type_id)
        return found | {squash(type_id): [type_id] for type_id in self.systems}


@cache
def edition(name: str = DEFAULT_EDITION) -> Catalogue:
    """Return an edition as published, from its generated module, which loads many times faster than its YAML."""
    if name not in EDITIONS:
        raise refuse("unknown-rules", f"unknown rules {quote(name)}; {suggestion(name, EDITIONS.keys())}")
    return Catalogue(name, import_module(f"ftsheet.rules.compiled.{name.replace('-', '_')}").DATA)
