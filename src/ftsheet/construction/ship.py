"""A design of any kind, costed and checked."""

from collections import Counter
from typing import NamedTuple

from ftsheet.construction import hull
from ftsheet.construction.bill import BillLine, ship_lines, system_line, with_discounts
from ftsheet.construction.facts import all_armour, crew_of, layers_of, with_facts
from ftsheet.construction.legality import rule_faults, stated_differences
from ftsheet.construction.mounts import mounted
from ftsheet.construction.plugin_hooks import construction_hooks
from ftsheet.construction.pricing import plain
from ftsheet.construction.small_craft import Boat, boats_of, craft_bill, small_craft_faults
from ftsheet.construction.units import MAX_MARKS, Unit, is_living, units_of
from ftsheet.design.model import Design
from ftsheet.kinds import PLUGINS
from ftsheet.messages.problems import InputError, Problem, errors_in, has_errors, in_order, refuse
from ftsheet.rules import ground
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.tags import Tag

MAX_BOXES = 20_000


class Ship(NamedTuple):
    design: Design
    problems: tuple[Problem, ...] = ()
    built: bool = False
    """False if the design could not be read whole, and so has no figures and no sheet."""
    lines: tuple[BillLine, ...] = ()
    craft_lines: tuple[BillLine, ...] = ()
    """What it carries; or the rest of a group of small craft."""
    units: tuple[Unit, ...] = ()
    rows: tuple[int, ...] = ()
    """A settlement has one, of its strength; so has a ship of another game, of its hull."""
    stars: tuple[int, ...] = ()
    armour: tuple[int, ...] = ()
    """By layer, innermost first, with any regenerative boxes."""
    void: tuple[int, ...] = ()
    generators: tuple[int, ...] = ()
    boats: tuple[Boat, ...] = ()
    carried: "tuple[Ship, ...]" = ()

    @property
    def valid(self) -> bool:
        return not has_errors(self.problems)

    @property
    def mass(self) -> int:
        """0 for a kind that has none."""
        return 0 if self.boats else self.design.mass

    @property
    def mass_used(self) -> float:
        return plain(sum(line.mass for line in self.lines))

    @property
    def npv(self) -> int:
        return sum(line.points for line in self.lines)

    @property
    def cpv(self) -> int:
        return sum(line.cpv for line in self.lines)

    @property
    def total_npv(self) -> int:
        return self.npv + sum(line.points for line in self.craft_lines)

    @property
    def total_cpv(self) -> int:
        return self.cpv + sum(line.cpv for line in self.craft_lines)

    @property
    def own_price(self) -> tuple[int, int]:
        """NPV and CPV as a roster lists them: a ship with empty bays, or a whole group of small craft."""
        return (self.total_npv, self.total_cpv) if self.boats else (self.npv, self.cpv)

    @property
    def systems(self) -> list[Fitting]:
        """Its units, with like ones counted together again."""
        counts = Counter(id(unit.fitting) for unit in self.units)
        alike = {id(unit.fitting): unit.fitting for unit in self.units}
        return [fitting._replace(number=counts[key]) for key, fitting in alike.items()]

    @property
    def title(self) -> str:
        return self.design.name or self.design.class_name

    @property
    def living(self) -> bool:
        return is_living(self.design)

    @property
    def hardening(self) -> int:
        return ground.hardening(sum(self.design.armour), self.rows) if self.design.kind == "base" else 0

    @property
    def endurance(self) -> int:
        """A mixed group of small craft has that of its shortest-legged."""
        return min((boat.endurance for boat in self.boats), default=0)

    def in_panel(self, panel: str) -> list[Unit]:
        return [unit for unit in self.units if unit.fitting.spec.panel == panel]

    def tagged(self, tag: Tag) -> list[Unit]:
        return [unit for unit in self.units if unit.fitting.tagged(tag)]


def build(design: Design) -> Ship:
    """Never raises: whatever is wrong is in the ship's `problems`."""
    problems = list(design.problems)
    try:
        ship = _BUILDERS[design.kind](design, problems)
    except InputError as failure:
        return Ship(design, in_order([*problems, *failure.at(design.origin.place)]))
    if ship.built:
        problems += stated_differences(design, {name: getattr(ship, name) for name in design.stated})
    return ship._replace(problems=in_order(problems))


def require_costed(ship: Ship) -> Ship:
    """For uses that can bear a broken rule, but not a design that cannot be read."""
    if not ship.built:
        raise InputError(*errors_in(ship.problems))
    return ship


def house_rules_used(ship: Ship) -> list[str]:
    design, catalogue = ship.design, ship.design.catalogue
    if design.plugin:
        return []
    used = [system.type for system in (*design.systems, *design.craft) if system.tagged(Tag.HOUSE)]
    for system in design.systems:
        used += (
            ["fixed mounts"] * system.fixed + ["weak arcs"] * bool(system.weak_arcs) + ["resizing"] * bool(system.size)
        )
        used += ["broadside arcs"] * (system.is_broadside and "beta-arcs" not in catalogue.in_force)
    used += [f"{design.hull.rows} hull rows"] * (design.hull.rows != 4 and "own-rows" not in catalogue.in_force)
    used += [name for name, option in catalogue.options.items() if name in catalogue.chosen and option.get("house")]
    return list(dict.fromkeys(used))


def _parts(designs: list[Design], problems: list[Problem]) -> list[Ship]:
    """Designs within a design, whose errors are its errors."""
    ships = [build(design) for design in designs]
    problems += [problem for ship in ships for problem in errors_in(ship.problems)]
    return ships


def _design_line(ship: Ship, number: int) -> BillLine:
    name = ship.design.class_name + f", group of {len(ship.boats)}" * (len(ship.boats) > 1)
    return BillLine("design", name, number, 0, number * ship.total_npv, number * ship.total_cpv)


def _ship_or_base(design: Design, problems: list[Problem]) -> Ship:
    if not design.mass:
        return Ship(design)
    design = with_facts(mounted(design, problems))
    problems += rule_faults(design)
    carried = list(zip(_parts([entry.design for entry in design.carried], problems), design.carried, strict=True))
    if not design.whole or not all(ship.built for ship, _ in carried):
        return Ship(design)
    # Craft weigh nothing beyond their bay.
    craft_lines = [system_line(craft, design)._replace(mass=0) for craft in design.craft]
    craft_lines += [_design_line(ship, entry.number) for ship, entry in carried]
    lines, craft_lines = with_discounts(design, ship_lines(design), craft_lines)
    boxes = design.hull.boxes_at(design.mass)
    rows = hull.split_evenly(boxes, design.hull.rows)
    crew = 0 if is_living(design) else min(crew_of(design), MAX_MARKS)
    power = sum(system.number * system.rating for system in design.systems if system.spec.panel == "power")
    units, armour, void = tuple(units_of(design)), all_armour(design), layers_of(design, "void")
    tracks = sum(unit.mark_count for unit in units)
    if boxes + sum(armour) + sum(void) + tracks > MAX_BOXES:
        raise refuse("too-large", f"its sheet would have over {MAX_BOXES:,} things to cross off; check the counts")
    return Ship(
        design=design,
        built=True,
        lines=tuple(lines),
        craft_lines=tuple(craft_lines),
        units=units,
        rows=rows,
        stars=hull.crew_stars(boxes, crew, pile_up="stars-pile-up" in design.catalogue.in_force),
        armour=armour,
        void=void,
        generators=hull.generators(power, rows),
        carried=tuple(ship for ship, entry in carried for _ in range(entry.number)),
    )


def _small_craft(design: Design, problems: list[Problem]) -> Ship:
    members = _parts(list(design.members), problems)
    if design.mass:
        design = with_facts(design)
        problems += small_craft_faults(design)
    if not design.whole or not all(member.built for member in members):
        return Ship(design)
    boats = boats_of(design._replace(members=tuple(member.design for member in members)))
    ship = Ship(design, built=True, boats=boats, units=tuple(unit for boat in boats for unit in boat.units))
    if members:
        return ship._replace(lines=tuple(_design_line(member, 1) for member in members))
    one, others = ship._replace(lines=tuple(craft_bill(design))), design.group - 1
    rest = BillLine("design", "Another of the group", others, 0, others * one.npv, others * one.cpv)
    return one._replace(craft_lines=(rest,) * bool(others))


def _settlement(design: Design, problems: list[Problem]) -> Ship:
    if not design.whole or not design.ground:
        return Ship(design)
    population = design.ground.population
    strength = ground.strength_of(population) if population else ground.SETTLEMENTS[design.type][1]
    return Ship(design, built=True, rows=(strength,))


def _plugin_ship(design: Design, problems: list[Problem]) -> Ship:
    """A design of another game, checked by that game's rules."""
    assert design.plugin
    hooks = construction_hooks(design.plugin)
    problems += hooks.check(design)
    hull_boxes = hooks.hull_boxes(design)
    return Ship(design) if hull_boxes is None else Ship(design, built=True, rows=(hull_boxes,))


_BUILDERS = {
    "ship": _ship_or_base,
    "base": _ship_or_base,
    "small-craft": _small_craft,
    "settlement": _settlement,
    **{plugin.kind: _plugin_ship for plugin in PLUGINS},
}
