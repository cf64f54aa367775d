"""A legal ship as the Ship Builder's ship object, less its totals."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import zip_longest

from ftsheet.construction.berths import berthed
from ftsheet.construction.facts import layers_of
from ftsheet.construction.stowage import feeds
from ftsheet.design.model import Design
from ftsheet.exchange.item_writer import CannotHold, Item, check_is_plain, items_of, kind_of, squadron_of, wing_of
from ftsheet.messages.english import quote, squash
from ftsheet.messages.problems import InputError, Place, Problem, error, in_order
from ftsheet.rules.catalogue import edition
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.tags import Tag
from ftsheet.shipbuilder.vocabulary import SECTIONS

_MASSES = range(5, 301)
_IN_THE_FRAME = ("drive", "ftl", "tug", "stealth-hull", "streamlining", "regenerative-armour", "flawed")
_ONE_ONLY = ("streamlining", "stealth-hull")


def ship_object(design: Design) -> Item:
    """Raises an error for each thing that the format cannot hold."""
    return _Writer(design).ship()


class _Writer:
    def __init__(self, design: Design) -> None:
        self._design = design
        self._faults: list[Problem] = []
        self._lists: dict[str, list[Item]] = {key: [] for key in (*SECTIONS, "extras", "fighters", "gunboatSquadrons")}
        self._units: list[tuple[Fitting, Item]] = []
        self._ids = 0

    def ship(self) -> Item:
        design = self._design
        self._check_frame()
        self._drives()
        for system in design.systems:
            with self._trying(system.place):
                check_is_plain(system, design)
                for _ in range(system.number * (system.type not in _IN_THE_FRAME)):
                    section = kind_of(system).section
                    self._units += [(system, self._add(section, item)) for item in items_of(system, design)]
        self._craft()
        if self._faults:
            raise InputError(*in_order(self._faults))
        self._link()
        lists = {key: items for key, items in self._lists.items() if items or key != "gunboatSquadrons"}
        return self._frame() | lists

    def _fault(self, what: str, place: Place | None, fix: str = "change or remove it") -> None:
        message = f"the Ship Builder's format cannot hold {what}; {fix} to export the design"
        self._faults.append(error("cannot-export", message, place or self._design.origin.place))

    @contextmanager
    def _trying(self, place: Place | None) -> Iterator[None]:
        try:
            yield
        except CannotHold as what:
            self._fault(str(what), place)

    def _add(self, section: str, item: Item) -> Item:
        self._ids += 1
        self._lists[section].append(item | {"id": f"id{self._ids:03}"})
        return self._lists[section][-1]

    def _of_type(self, name: str) -> list[Fitting]:
        return [system for system in self._design.systems if system.type == name for _ in range(system.number)]

    def _check_frame(self) -> None:
        design, catalogue = self._design, self._design.catalogue
        if design.mass not in _MASSES:
            self._fault(f"a mass of {design.mass}", design.place_of("mass"), f"make it {_MASSES[0]} to {_MASSES[-1]}")
        # A fleet may have chosen the rules for all its ships.
        setting = design.source[1]
        options = {squash(option.value): option.place for option in setting.options}
        for name in sorted(catalogue.chosen):
            if {"construction", "reprice"} & catalogue.options[name].keys() and name != "vector":
                place = options.get(squash(name), design.place_of("options"))
                self._fault(f"the option `{name}`, which changes prices", place, "remove it")
        if catalogue.data["construction"] != edition(catalogue.edition).data["construction"]:
            included_at = design.places.get("include") or next((link.place for link in setting.includes), None)
            self._fault("house rules for construction", included_at, "remove them")
        for name in _ONE_ONLY:
            if len(alike := self._of_type(name)) > 1:
                self._fault(f"a second `{name}`", alike[-1].place, "remove it")

    def _frame(self) -> Item:
        design = self._design
        shapes = ["full" if "full" in system.variants else "partial" for system in self._of_type("streamlining")]
        layers = zip_longest(design.armour, layers_of(design, "regenerative"), fillvalue=0)
        optional = {"notes": design.description, "civilian": design.merchant, "flawed": bool(self._of_type("flawed"))}
        return {
            "name": design.class_name,
            **({"class": design.type} if "type" in design.places else {}),
            **{key: value for key, value in optional.items() if value},
            "mass": design.mass,
            "orientation": "beta" if any(s.is_broadside and s.arc_count < 6 for s in design.systems) else "alpha",
            "hull": {
                "points": design.hull.boxes_at(design.mass),
                "rows": design.hull.rows,
                "stealth": str(sum(system.rating for system in self._of_type("stealth-hull"))),
                "streamlining": shapes[0] if shapes else "none",
            },
            "armour": [list(layer) for layer in layers],
        }

    def _drives(self) -> None:
        drives = self._of_type("drive")
        thrust, is_advanced = (drives[0].rating, "advanced" in drives[0].variants) if drives else (0, False)
        self._add("systems", {"name": "drive", "thrust": thrust, "advanced": is_advanced})
        for ftl in self._of_type("ftl"):
            item = {"name": "ftl", "advanced": "advanced" in ftl.variants}
            # The builder counts a tug's load in fives, as its price does.
            towed = sum(-(-tug.rating // 5) * 5 for tug in self._of_type("tug"))
            self._add("systems", item | ({"transferMass": towed} if towed else {}))

    def _craft(self) -> None:
        design = self._design
        for entry in design.carried:
            self._fault(f"a carried design, here {quote(entry.design.class_name)}", entry.place, "remove it")
        loads, unberthed = berthed(design)
        bays = [item for system, item in self._units if system.spec.holds in ("fighters", "gunboats")]
        berths: dict[str, list[Item]] = {}
        for load, bay in zip(loads, bays, strict=False):
            berths.setdefault(_sort_of(load) if load else "", []).append(bay)
        for craft in design.craft:
            with self._trying(craft.place):
                check_is_plain(craft, design)
                if craft.spec.armament and not craft.tagged(Tag.SELF_CARRIED) and craft._replace(number=1) in unberthed:
                    raise CannotHold("gunboats that have no `gunboat-rack`")
                section, key = ("gunboatSquadrons", "rack") if craft.spec.armament else ("fighters", "hangar")
                for _ in range(craft.number):
                    free = berths.get(_sort_of(craft))
                    link = {key: free.pop(0)["id"]} if free else {}
                    self._add(section, (squadron_of(craft) if craft.spec.armament else wing_of(craft)) | link)

    def _link(self) -> None:
        for name in {system.spec.needs for system, _ in self._units} - {""}:
            magazines = [item for system, item in self._units if system.type == name]
            launchers = [item for system, item in self._units if system.spec.needs == name]
            for launcher, number in zip(launchers, feeds(self._design.systems, name), strict=True):
                launcher["magazine"] = magazines[number or 0]["id"]
        turrets = [item for system, item in self._units if system.tagged(Tag.TURRET)]
        for system, item in self._units:
            if system.turret and not system.tagged(Tag.TURRET):
                turrets[system.turret - 1]["weapons"].append(item["id"])


def _sort_of(craft: Fitting) -> str:
    return repr((craft.type, craft.variants, craft.settings))
