"""Writes a legal design as the Ship Builder's ship object, less its totals."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import zip_longest

from ftsheet.construction.costs.facts import layers_of
from ftsheet.construction.stowage.berths import assign_berths, holds_one_group
from ftsheet.construction.stowage.magazines import assign_magazines
from ftsheet.design.model import Design
from ftsheet.exchange.shipbuilder.vocabulary import ALL_ARCS, SECTIONS, TUG_LOAD_STEP, JsonObject
from ftsheet.exchange.shipbuilder.writer.craft import write_squadron, write_wing
from ftsheet.exchange.shipbuilder.writer.items import find_kind, require_unmodified, write_items
from ftsheet.exchange.shipbuilder.writer.obstacles import Obstacle, UnsupportedDesignError, UnsupportedSystemError
from ftsheet.messages.english import quote, squash
from ftsheet.messages.problems import Place
from ftsheet.rules.catalogue import edition
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.tags import Tag

_LEAST_MASS, _MOST_MASS = 5, 300
_WRITTEN_SEPARATELY = ("drive", "ftl", "tug", "stealth-hull", "streamlining", "regenerative-armour", "flawed")
"""Our systems that the builder keeps with the hull or the drives."""
_AT_MOST_ONE = ("streamlining", "stealth-hull")
_CraftType = tuple[str, tuple[str, ...], tuple[tuple[str, int], ...]]


def write_ship(design: Design) -> JsonObject:
    """Return the ship object. Raise `UnsupportedDesignError` with everything that the format cannot hold."""
    return _ShipWriter(design).write()


class _ShipWriter:
    def __init__(self, design: Design) -> None:
        self._design = design
        self._obstacles: list[Obstacle] = []
        self._sections: dict[str, list[JsonObject]] = {key: [] for key in (*SECTIONS, "extras", "fighters")}
        self._written: list[tuple[Fitting, JsonObject]] = []
        """Each item that stands for a system, with that system."""
        self._last_id = 0

    def write(self) -> JsonObject:
        self._check_whole_ship()
        self._add_drives()
        self._add_systems()
        self._add_craft()
        if self._obstacles:
            raise UnsupportedDesignError(self._obstacles)
        self._link_magazines()
        self._link_turrets()
        return {**self._write_heading_keys(), **self._write_hull_keys(), **self._sections}

    def _add_obstacle(self, what: str, place: Place | None, fix: str = "change or remove it") -> None:
        cause = f"the Ship Builder's format cannot hold {what}"
        self._obstacles.append(Obstacle(cause, f"{fix} to export the design", place or self._design.origin.place))

    @contextmanager
    def _catching_obstacles(self, place: Place | None) -> Iterator[None]:
        try:
            yield
        except UnsupportedSystemError as failure:
            self._add_obstacle(str(failure), place)

    def _add_item(self, section: str, item: JsonObject) -> JsonObject:
        """Add a copy of the item with a new id, and return that copy."""
        self._last_id += 1
        added = item | {"id": f"id{self._last_id:03}"}
        self._sections.setdefault(section, []).append(added)
        return added

    def _units_of(self, system_type: str) -> list[Fitting]:
        """Return the design's systems of one type, each repeated for its count."""
        return [system for system in self._design.systems if system.type == system_type for _ in range(system.number)]

    def _check_whole_ship(self) -> None:
        design, catalogue = self._design, self._design.catalogue
        if not _LEAST_MASS <= design.mass <= _MOST_MASS:
            fix = f"make it {_LEAST_MASS} to {_MOST_MASS}"
            self._add_obstacle(f"a mass of {design.mass}", design.place_of("mass"), fix)
        # A fleet may have chosen the rules for all its ships.
        _, inherited = design.source
        option_places = {squash(option.value): option.place for option in inherited.options}
        for name in sorted(catalogue.chosen):
            if {"construction", "reprice"} & catalogue.options[name].keys() and name != "vector":
                place = option_places.get(squash(name), design.place_of("options"))
                self._add_obstacle(f"the option `{name}`, which changes prices", place, "remove it")
        if catalogue.data["construction"] != edition(catalogue.edition).data["construction"]:
            included_at = design.places.get("include") or next((link.place for link in inherited.includes), None)
            self._add_obstacle("house rules for construction", included_at, "remove them")
        for system_type in _AT_MOST_ONE:
            units = self._units_of(system_type)
            if len(units) > 1:
                self._add_obstacle(f"a second `{system_type}`", units[-1].place, "remove it")

    def _write_heading_keys(self) -> JsonObject:
        design = self._design
        keys: JsonObject = {"name": design.class_name}
        if "type" in design.places:
            keys["class"] = design.type
        if design.description:
            keys["notes"] = design.description
        if design.merchant:
            keys["civilian"] = True
        if self._units_of("flawed"):
            keys["flawed"] = True
        return keys

    def _write_hull_keys(self) -> JsonObject:
        design = self._design
        streamlining = "none"
        for system in self._units_of("streamlining"):
            streamlining = "full" if "full" in system.variants else "partial"
        has_broadside_arcs = any(system.is_broadside and system.arc_count < ALL_ARCS for system in design.systems)
        layers = zip_longest(design.armour, layers_of(design, "regenerative"), fillvalue=0)
        return {
            "mass": design.mass,
            "orientation": "beta" if has_broadside_arcs else "alpha",
            "hull": {
                "points": design.hull.boxes_at(design.mass),
                "rows": design.hull.rows,
                "stealth": str(sum(system.rating for system in self._units_of("stealth-hull"))),
                "streamlining": streamlining,
            },
            "armour": [list(layer) for layer in layers],
        }

    def _add_drives(self) -> None:
        drive: JsonObject = {"name": "drive", "thrust": 0, "advanced": False}
        if drives := self._units_of("drive"):
            drive |= {"thrust": drives[0].rating, "advanced": "advanced" in drives[0].variants}
        self._add_item("systems", drive)
        towed_mass = sum(math.ceil(tug.rating / TUG_LOAD_STEP) * TUG_LOAD_STEP for tug in self._units_of("tug"))
        for ftl in self._units_of("ftl"):
            item: JsonObject = {"name": "ftl", "advanced": "advanced" in ftl.variants}
            if towed_mass:
                item["transferMass"] = towed_mass
            self._add_item("systems", item)

    def _add_systems(self) -> None:
        for system in self._design.systems:
            with self._catching_obstacles(system.place):
                require_unmodified(system, self._design)
                if system.type in _WRITTEN_SEPARATELY:
                    continue
                for _ in range(system.number):
                    for item in write_items(system, self._design):
                        self._written.append((system, self._add_item(find_kind(system).section, item)))

    def _add_craft(self) -> None:
        design = self._design
        for entry in design.carried:
            self._add_obstacle(f"a carried design, here {quote(entry.design.class_name)}", entry.place, "remove it")
        loads, unberthed = assign_berths(design)
        bays = [item for system, item in self._written if holds_one_group(system)]
        bays_by_craft: dict[_CraftType, list[JsonObject]] = {}
        for load, bay in zip(loads, bays, strict=False):
            if load:
                bays_by_craft.setdefault(_craft_type(load), []).append(bay)
        for craft in design.craft:
            with self._catching_obstacles(craft.place):
                require_unmodified(craft, design)
                needs_rack = craft.spec.armament and not craft.tagged(Tag.SELF_CARRIED)
                if needs_rack and craft._replace(number=1) in unberthed:
                    raise UnsupportedSystemError("gunboats that have no `gunboat-rack`")
                for _ in range(craft.number):
                    self._add_craft_group(craft, bays_by_craft.get(_craft_type(craft), []))

    def _add_craft_group(self, craft: Fitting, free_bays: list[JsonObject]) -> None:
        """Add one wing or squadron, and take the first of `free_bays` for it."""
        if craft.spec.armament:
            section, link_key, item = "gunboatSquadrons", "rack", write_squadron(craft)
        else:
            section, link_key, item = "fighters", "hangar", write_wing(craft)
        if free_bays:
            item[link_key] = free_bays.pop(0)["id"]
        self._add_item(section, item)

    def _link_magazines(self) -> None:
        for magazine_type in {system.spec.needs for system, _ in self._written if system.spec.needs}:
            magazines = [item for system, item in self._written if system.type == magazine_type]
            launchers = [item for system, item in self._written if system.spec.needs == magazine_type]
            for launcher, index in zip(launchers, assign_magazines(self._design.systems, magazine_type), strict=True):
                launcher["magazine"] = magazines[index or 0]["id"]

    def _link_turrets(self) -> None:
        turrets = [item for system, item in self._written if system.tagged(Tag.TURRET)]
        others = [(system, item) for system, item in self._written if not system.tagged(Tag.TURRET)]
        for number, turret in enumerate(turrets, 1):
            turret["weapons"] = [item["id"] for system, item in others if system.turret == number]


def _craft_type(craft: Fitting) -> _CraftType:
    """Return a key that is equal for groups of craft which are alike."""
    return craft.type, craft.variants, tuple(craft.settings.items())
