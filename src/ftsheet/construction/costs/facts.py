"""The figures of a whole design, such as `hull_boxes`, that a catalogue's prices and limits may use in formulas."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import zip_longest

from ftsheet.construction.costs.pricing import price
from ftsheet.design.model import Design
from ftsheet.messages.problems import refuse
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number
from ftsheet.rules.tags import Tag


def with_facts(design: Design) -> Design:
    """Return the design with each system holding the facts that its price depends on."""
    if not any(system.spec.facts for system in design.systems):
        return design
    systems = _number_turrets(design.systems)
    facts = Facts(design._replace(systems=systems))
    return design._replace(systems=tuple(facts.attach_to(system, system.spec.facts) for system in systems))


def crew_of(design: Design) -> int:
    """Return the number of crew units that a ship of this mass has."""
    return design.catalogue.figure("merchant_crew" if design.merchant else "crew", ship_mass=design.mass)


def layers_of(design: Design, panel: str) -> tuple[int, ...]:
    """Return the boxes that the systems of one part of the sheet add to each layer, innermost first."""
    boxes_by_layer: dict[int, int] = {}
    for system in design.systems:
        if system.spec.panel == panel:
            layer = system.settings.get("layer", 1)
            boxes_by_layer[layer] = boxes_by_layer.get(layer, 0) + system.number * system.rating
    return tuple(boxes_by_layer.get(layer, 0) for layer in range(1, max(boxes_by_layer, default=0) + 1))


def all_armour(design: Design) -> tuple[int, ...]:
    """Return the boxes of each layer of armour, innermost first, with plain and regenerative ones together."""
    layers = zip_longest(design.armour, layers_of(design, "regenerative"), fillvalue=0)
    return tuple(plain + regenerative for plain, regenerative in layers)


class Facts:
    """Works out the facts of one design, by name."""

    def __init__(self, design: Design) -> None:
        self._design = design
        self._in_progress: list[str] = []

    def attach_to(self, system: Fitting, names: Iterable[str]) -> Fitting:
        """Return the system holding the values of these facts."""
        return system._replace(facts={name: self.value(name, system) for name in names})

    def value(self, name: str, asker: Fitting | None = None) -> Number:
        """Return one fact. `asker` is the system whose formula uses it. Refuse a fact that depends on itself."""
        if name in self._in_progress:
            place = asker.place if asker else None
            raise refuse("formula", f"`{name}` depends on itself; take it out of the formula", place)
        self._in_progress.append(name)
        try:
            return self._compute(name, asker)
        finally:
            self._in_progress.pop()

    def systems_counted_by(self, name: str) -> list[Fitting]:
        """Return the systems and craft of the type or tag that ends a fact's name, as in `count_launch_tube`."""
        type_or_tag = name.partition("_")[2].replace("_", "-")
        fittings = (*self._design.systems, *self._design.craft)
        return [each for each in fittings if each.type == type_or_tag or type_or_tag in each.spec.tags]

    def _compute(self, name: str, asker: Fitting | None) -> Number:
        design = self._design
        match name:
            case "hull_boxes":
                return design.hull.boxes_at(design.mass)
            case "ship_boxes":
                return design.hull.boxes_at(design.mass) + sum(all_armour(design))
            case "ship_rows":
                return design.hull.rows
            case "ship_layers":
                return len(all_armour(design))
            case "ship_crew":
                return crew_of(design)
            case "combat_mass":
                return self._total_mass(system for system in design.systems if not system.tagged(Tag.NON_COMBAT))
            case "armed_craft":
                return sum(entry.number for entry in design.carried if _is_armed_small_craft(entry.design))
            case "turret_load":
                if asker is None:
                    return 0
                inside = (system for system in design.systems if system.turret == asker.turret)
                return self._total_mass(system for system in inside if not system.tagged(Tag.TURRET))
        systems = self.systems_counted_by(name)
        if name.startswith("mass_"):
            return self._total_mass(systems)
        if name.startswith("total_"):
            return sum(system.number * system.capacity for system in systems)
        return sum(system.number for system in systems)

    def _total_mass(self, systems: Iterable[Fitting]) -> Number:
        return sum(system.number * self._unit_mass(system) for system in systems if system.spec.mass != (0,))

    def _unit_mass(self, system: Fitting) -> Fraction:
        # Its points may depend on the very fact that is being worked out, so it gets only those that its mass uses.
        mass_formulas = " ".join(map(str, system.spec.mass))
        system = self.attach_to(system, (name for name in system.spec.facts if name in mass_formulas))
        return Fraction(price(system, self._design.mass, self._design.catalogue).mass)


def _number_turrets(systems: Iterable[Fitting]) -> tuple[Fitting, ...]:
    """Return the systems with each turret as an entry of its own, numbered from 1, since each has its own load."""
    numbered = []
    turret_count = 0
    for system in systems:
        if not system.tagged(Tag.TURRET):
            numbered.append(system)
            continue
        for _ in range(system.number):
            turret_count += 1
            numbered.append(system._replace(number=1, turret=turret_count))
    return tuple(numbered)


def _is_armed_small_craft(design: Design) -> bool:
    members = design.members or (design,)
    return design.kind == "small-craft" and any(system.spec.weapon for each in members for system in each.systems)
