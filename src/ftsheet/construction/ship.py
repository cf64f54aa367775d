"""A design of any kind, costed and checked."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ftsheet.construction.costs.bill import BillLine, Points, apply_discounts, ship_lines, system_line
from ftsheet.construction.costs.facts import all_armour, crew_of, layers_of, with_facts
from ftsheet.construction.costs.pricing import tidy_mass
from ftsheet.construction.legality.design_rules import rule_faults, stated_differences
from ftsheet.construction.legality.mounts import check_mounts
from ftsheet.construction.plugin_hooks import construction_hooks
from ftsheet.construction.small_craft import Boat, boats_of, craft_bill, small_craft_faults
from ftsheet.construction.units import MAX_MARKS, Unit, group_like_units, is_living, units_of
from ftsheet.design.model import USUAL_HULL_ROWS, Design
from ftsheet.kinds import PLUGINS
from ftsheet.messages.problems import InputError, Problem, errors_in, has_errors, in_order, refuse
from ftsheet.rules import ground, hull
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.tags import Tag, TagName

MAX_BOXES = 20_000


class Ship(NamedTuple):
    """A design with its bill, its faults, and everything that its sheet shows. A base or a settlement is one too."""

    design: Design
    problems: tuple[Problem, ...] = ()
    built: bool = False
    """False if the design could not be read whole, and so has no figures and no sheet."""
    lines: tuple[BillLine, ...] = ()
    """Its own bill. For a group of like small craft, that of one."""
    craft_lines: tuple[BillLine, ...] = ()
    """The bill of what it carries; or of the rest of a group of small craft."""
    units: tuple[Unit, ...] = ()
    rows: tuple[int, ...] = ()
    """The hull boxes in each row. A settlement has one row, of its strength; so has a ship of another game."""
    stars: tuple[int, ...] = ()
    """The hull boxes, counted from 1, whose loss also loses a crew unit."""
    armour: tuple[int, ...] = ()
    """The boxes in each layer, innermost first, with any regenerative ones."""
    void: tuple[int, ...] = ()
    """The boxes in each layer of void shields, innermost first."""
    generators: tuple[int, ...] = ()
    """The power that is lost at the end of each row of hull."""
    boats: tuple[Boat, ...] = ()
    """Each craft, if this is a group of small craft."""
    carried: "tuple[Ship, ...]" = ()

    @property
    def valid(self) -> bool:
        """Whether it is free of errors, and so legal to field."""
        return not has_errors(self.problems)

    @property
    def mass(self) -> int:
        """Its size, or 0 for a kind that has no mass."""
        return 0 if self.boats else self.design.mass

    @property
    def mass_used(self) -> float:
        """The mass, or the slots, that its hull boxes, armour and systems take."""
        return tidy_mass(sum(line.mass for line in self.lines))

    @property
    def npv(self) -> int:
        """The nominal points value of its `lines`."""
        return sum(line.points for line in self.lines)

    @property
    def cpv(self) -> int:
        """The combat points value of its `lines`."""
        return sum(line.cpv for line in self.lines)

    @property
    def total_npv(self) -> int:
        """Its nominal points value with its craft."""
        return self.npv + sum(line.points for line in self.craft_lines)

    @property
    def total_cpv(self) -> int:
        """Its combat points value with its craft."""
        return self.cpv + sum(line.cpv for line in self.craft_lines)

    @property
    def own_price(self) -> Points:
        """Its price as a roster lists it: a ship with empty bays, or a whole group of small craft."""
        return Points(self.total_npv, self.total_cpv) if self.boats else Points(self.npv, self.cpv)

    @property
    def systems(self) -> list[Fitting]:
        """Its units, with those that come from one entry of the design counted together again."""
        return [alike[0].fitting._replace(number=len(alike)) for alike in group_like_units(self.units)]

    @property
    def title(self) -> str:
        """Its name, or else its class."""
        return self.design.name or self.design.class_name

    @property
    def living(self) -> bool:
        """Whether it is a living creature, which has no crew."""
        return is_living(self.design)

    @property
    def hardening(self) -> int:
        """A base's level of protection from nuclear strikes. 0 for anything else."""
        return ground.hardening(sum(self.design.armour), self.rows) if self.design.kind == "base" else 0

    @property
    def population(self) -> int:
        """A settlement's people: those that its design gives, or the usual number for its type."""
        if self.design.ground and self.design.ground.population:
            return self.design.ground.population
        usual_population, _ = ground.SETTLEMENTS[self.design.type]
        return usual_population

    @property
    def endurance(self) -> int:
        """The turns of combat that a group of small craft can fly, which is the least of any of them."""
        return min((boat.endurance for boat in self.boats), default=0)

    def in_panel(self, panel: str) -> list[Unit]:
        """Return the units that one part of its sheet shows."""
        return [unit for unit in self.units if unit.fitting.spec.panel == panel]

    def tagged(self, tag: TagName) -> list[Unit]:
        """Return the units that have a tag."""
        return [unit for unit in self.units if unit.fitting.tagged(tag)]


def build(design: Design) -> Ship:
    """Cost and check a design. It never raises: whatever is wrong is in the ship's `problems`."""
    problems = list(design.problems)
    try:
        ship = _BUILDERS[design.kind](design, problems)
    except InputError as failure:
        return Ship(design, in_order([*problems, *failure.at(design.origin.place)]))
    if ship.built:
        # The schema allows only names of a ship's own figures under `stated`.
        problems += stated_differences(design, {name: getattr(ship, name) for name in design.stated})
    return ship._replace(problems=in_order(problems))


def require_costed(ship: Ship) -> Ship:
    """Return the ship, even if it breaks a rule. Raise `InputError` if its design could not be read whole."""
    if not ship.built:
        raise InputError(*errors_in(ship.problems))
    return ship


def sum_prices(ships: Sequence[Ship]) -> Points:
    """Return the price of some ships with the craft that they carry."""
    return Points(sum(ship.total_npv for ship in ships), sum(ship.total_cpv for ship in ships))


def house_rules_used(ship: Ship) -> list[str]:
    """Return the unofficial systems, modifications and options that the ship uses, for an opponent to agree to."""
    design, catalogue = ship.design, ship.design.catalogue
    if design.plugin:
        return []
    used = [system.type for system in (*design.systems, *design.craft) if system.tagged(Tag.HOUSE)]
    for system in design.systems:
        if system.fixed:
            used.append("fixed mounts")
        if system.weak_arcs:
            used.append("weak arcs")
        if system.size:
            used.append("resizing")
        if system.is_broadside and "beta-arcs" not in catalogue.in_force:
            used.append("broadside arcs")
    if design.hull.rows != USUAL_HULL_ROWS and "own-rows" not in catalogue.in_force:
        used.append(f"{design.hull.rows} hull rows")
    used += [name for name, option in catalogue.options.items() if name in catalogue.chosen and option.get("house")]
    return list(dict.fromkeys(used))


def _build_nested(designs: Iterable[Design], problems: list[Problem]) -> list[Ship]:
    """Build the designs that another one carries or is made of, and add their errors to its `problems`."""
    ships = [build(design) for design in designs]
    problems += [problem for ship in ships for problem in errors_in(ship.problems)]
    return ships


def _nested_design_line(ship: Ship, number: int) -> BillLine:
    label = ship.design.class_name
    if len(ship.boats) > 1:
        label += f", group of {len(ship.boats)}"
    return BillLine("design", label, number, 0, number * ship.total_npv, number * ship.total_cpv)


def _build_ship_or_base(design: Design, problems: list[Problem]) -> Ship:
    if not design.mass:
        return Ship(design)
    design = with_facts(check_mounts(design, problems))
    problems += rule_faults(design)
    carried_ships = _build_nested((entry.design for entry in design.carried), problems)
    if not design.whole or not all(ship.built for ship in carried_ships):
        return Ship(design)
    carried = list(zip(carried_ships, design.carried, strict=True))
    # Craft weigh nothing beyond their bay.
    craft_lines = [system_line(craft, design)._replace(mass=0) for craft in design.craft]
    craft_lines += [_nested_design_line(ship, entry.number) for ship, entry in carried]
    lines, craft_lines = apply_discounts(design, ship_lines(design), craft_lines)

    boxes = design.hull.boxes_at(design.mass)
    rows = hull.split_evenly(boxes, design.hull.rows)
    crew = 0 if is_living(design) else min(crew_of(design), MAX_MARKS)
    power = sum(system.number * system.rating for system in design.systems if system.spec.panel == "power")
    units, armour, void = tuple(units_of(design)), all_armour(design), layers_of(design, "void")
    if boxes + sum(armour) + sum(void) + sum(unit.mark_count for unit in units) > MAX_BOXES:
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


def _build_small_craft(design: Design, problems: list[Problem]) -> Ship:
    members = _build_nested(design.members, problems)
    if design.mass:
        design = with_facts(design)
        problems += small_craft_faults(design)
    if not design.whole or not all(member.built for member in members):
        return Ship(design)
    boats = boats_of(design._replace(members=tuple(member.design for member in members)))
    ship = Ship(design, built=True, boats=boats, units=tuple(unit for boat in boats for unit in boat.units))
    if members:
        return ship._replace(lines=tuple(_nested_design_line(member, 1) for member in members))
    ship = ship._replace(lines=tuple(craft_bill(design)))
    others = design.group - 1
    if not others:
        return ship
    rest = BillLine("design", "Another of the group", others, 0, others * ship.npv, others * ship.cpv)
    return ship._replace(craft_lines=(rest,))


def _build_settlement(design: Design, problems: list[Problem]) -> Ship:
    if not design.whole or not design.ground:
        return Ship(design)
    if design.ground.population:
        strength = ground.strength_of(design.ground.population)
    else:
        _, strength = ground.SETTLEMENTS[design.type]
    return Ship(design, built=True, rows=(strength,))


def _build_plugin_ship(design: Design, problems: list[Problem]) -> Ship:
    """Check a design of another game by that game's rules."""
    assert design.plugin
    hooks = construction_hooks(design.plugin)
    problems += hooks.check(design)
    hull_boxes = hooks.hull_boxes(design)
    return Ship(design) if hull_boxes is None else Ship(design, built=True, rows=(hull_boxes,))


_BUILDERS = {
    "ship": _build_ship_or_base,
    "base": _build_ship_or_base,
    "small-craft": _build_small_craft,
    "settlement": _build_settlement,
    **{plugin.kind: _build_plugin_ship for plugin in PLUGINS},
}
