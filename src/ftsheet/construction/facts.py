"""What formulas and limits may ask about a whole design."""

from collections.abc import Iterable
from fractions import Fraction

from ftsheet.construction.pricing import price
from ftsheet.design.model import Design
from ftsheet.messages.problems import refuse
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number
from ftsheet.rules.tags import Tag


def with_facts(design: Design) -> Design:
    """The design with each system told what its price depends on. Each turret gets a line of its own."""
    if not any(system.spec.facts for system in design.systems):
        return design
    systems: list[Fitting] = []
    turrets = 0
    for system in design.systems:
        for each in [system._replace(number=1)] * system.number if system.tagged(Tag.TURRET) else [system]:
            turrets += each.tagged(Tag.TURRET)
            systems.append(each._replace(turret=turrets) if each.tagged(Tag.TURRET) else each)
    facts = Facts(design._replace(systems=tuple(systems)))
    return design._replace(systems=tuple(map(facts.informed, systems)))


def crew_of(design: Design) -> int:
    return design.catalogue.figure("merchant_crew" if design.merchant else "crew", ship_mass=design.mass)


def layers_of(design: Design, panel: str) -> tuple[int, ...]:
    """The boxes that one panel's systems add to each layer, innermost first."""
    boxes = [(s.settings.get("layer", 1), s.number * s.rating) for s in design.systems if s.spec.panel == panel]
    layers = range(1, max((layer for layer, _ in boxes), default=0) + 1)
    return tuple(sum(number for on, number in boxes if on == layer) for layer in layers)


def all_armour(design: Design) -> tuple[int, ...]:
    """Plain and regenerative together."""
    plain, regenerative = design.armour, layers_of(design, "regenerative")
    return tuple(sum(plain[n : n + 1] + regenerative[n : n + 1]) for n in range(max(len(plain), len(regenerative))))


class Facts:
    def __init__(self, design: Design) -> None:
        self._design = design
        self._being_asked: list[str] = []

    def informed(self, system: Fitting) -> Fitting:
        return system._replace(facts={name: self.value(name, system) for name in system.spec.facts})

    def value(self, name: str, asker: Fitting | None = None) -> Number:
        if name in self._being_asked:
            raise refuse("formula", f"`{name}` depends on itself; take it out of the formula", asker and asker.place)
        self._being_asked.append(name)
        try:
            return self._value(name, asker)
        finally:
            self._being_asked.pop()

    def systems_in(self, name: str) -> list[Fitting]:
        """Those that a name such as `count_launch_tube` is about."""
        kind = name.partition("_")[2].replace("_", "-")
        return [s for s in (*self._design.systems, *self._design.craft) if s.type == kind or kind in s.spec.tags]

    def _value(self, name: str, asker: Fitting | None) -> Number:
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
                return self._mass(s for s in design.systems if not s.tagged(Tag.NON_COMBAT))
            case "armed_craft":
                return sum(entry.number for entry in design.carried if _is_armed(entry.design))
            case "turret_load":
                inside = (s for s in design.systems if asker and s.turret == asker.turret and not s.tagged(Tag.TURRET))
                return self._mass(inside)
        if name.startswith("mass_"):
            return self._mass(self.systems_in(name))
        return sum(s.number * (s.capacity if name.startswith("total_") else 1) for s in self.systems_in(name))

    def _mass(self, systems: Iterable[Fitting]) -> Number:
        mass, catalogue = self._design.mass, self._design.catalogue
        weighed = (system for system in systems if system.spec.mass != (0,))
        return sum(s.number * Fraction(price(self._for_mass(s), mass, catalogue).mass) for s in weighed)

    def _for_mass(self, system: Fitting) -> Fitting:
        """Its points may depend on what is being asked; only what its mass depends on is needed."""
        formulas = " ".join(map(str, system.spec.mass))
        return system._replace(facts={name: self.value(name, system) for name in system.spec.facts if name in formulas})


def _is_armed(design: Design) -> bool:
    return design.kind == "small-craft" and any(s.spec.weapon for d in design.members or [design] for s in d.systems)
