"""The house rules that a book's ships use, told fully enough for an opponent to play against them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ftsheet.book.content.option_rules import describe_option
from ftsheet.book.content.table import Table
from ftsheet.book.reference.point_defence import tabulate_point_defence
from ftsheet.book.reference.tables import USUAL_WIDTH, ReferenceSubject
from ftsheet.book.reference.weapons import list_fleet_weapons, tabulate_dice, tabulate_ranges
from ftsheet.combat.fire.firepower import Firepower
from ftsheet.combat.shields.choice import shield_types
from ftsheet.construction.costs.pricing import price
from ftsheet.construction.ship import Ship, house_rules_used
from ftsheet.messages.english import capitalised, counted, listing
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.spec import fill_template, general_name
from ftsheet.rules.tags import Tag

_ONE_SHIELD_AT_A_TIME = (
    "Only one type of shield works in a turn, and a screen counts as a type. A ship that has several ticks the one "
    "that is active. Generators of one type work together."
)
_MODIFICATIONS = {
    "fixed mounts": "A fixed weapon fires only within 15° of the middle of its arc. It saves half an extra arc's mass.",
    "weak arcs": "Through a weak arc, a weapon fires as one class lower. Each weak arc takes half an extra arc's mass.",
    "resizing": (
        "A mini system takes half the usual mass and costs more, and a maxi system takes twice the mass and costs "
        "less. Both work as the usual size does."
    ),
    "broadside arcs": (
        "The six arcs are turned by 30°, so that there are three on each side. No weapon fires within 30° of dead "
        "astern, unless fire to the aft is allowed."
    ),
}
"""The rule for each way of mounting a system, by its name in `house_rules_used`."""
_OTHER_HULL_ROWS = (
    "The hull is divided into this many rows, and not four. A threshold check is taken at the end of each row but the "
    "last. A box costs 3 points in three rows, and 1.5 in five."
)


class HouseRule(NamedTuple):
    """A system, option or modification that is not in the published rules."""

    name: str
    text: str
    """Its rule. A blank line starts a paragraph."""
    used_by: list[str]
    """The names of the classes that use it."""
    fitting: Fitting | None = None
    """An example of it, for its icon, if it is a system."""
    tables: Sequence[Table] = ()
    """First a system's mass and cost as it is fitted, and then a weapon's dice."""


class _Use(NamedTuple):
    ship: Ship
    system: Fitting


def list_house_rules(classes: Sequence[Ship], firepower: Firepower, width: float = USUAL_WIDTH) -> list[HouseRule]:
    """List the systems, then the options and modifications, that these classes use. Tables suit this width."""
    ships = [ship for ship in classes if not ship.design.plugin]
    uses: dict[tuple[str, str], list[_Use]] = {}
    for ship in ships:
        for system in (*ship.systems, *ship.design.craft):
            if system.tagged(Tag.HOUSE):
                name_and_text = (general_name(system.spec.name), _describe_system(system))
                uses.setdefault(name_and_text, []).append(_Use(ship, system))
    rules = []
    for (name, text), alike in sorted(uses.items(), key=lambda item: item[0]):
        tables = [_tabulate_prices(alike), *_tabulate_fire(alike, firepower, width)]
        rules.append(HouseRule(name, text, _name_classes([use.ship for use in alike]), alike[0].system, tables))
    if with_choice := [ship for ship in ships if house_rules_used(ship) and len(shield_types(ship.systems)) > 1]:
        rules.append(HouseRule("One shield at a time", _ONE_SHIELD_AT_A_TIME, _name_classes(with_choice)))
    users: dict[tuple[str, str], list[Ship]] = {}
    for ship in ships:
        for rule in _list_options_and_modifications(ship):
            users.setdefault(rule, []).append(ship)
    return rules + [HouseRule(name, text, _name_classes(using)) for (name, text), using in users.items()]


def list_rules_faced(
    fielded: Sequence[Ship], everyone: Sequence[Ship], firepower: Firepower, width: float = USUAL_WIDTH
) -> list[HouseRule]:
    """List the rules that only other players' classes use, with neither those classes nor their prices."""
    known = {(rule.name, rule.text) for rule in list_house_rules(fielded, firepower, width)}
    return [
        rule._replace(used_by=[], tables=rule.tables[1:])
        for rule in list_house_rules(everyone, firepower, width)
        if (rule.name, rule.text) not in known
    ]


def _list_options_and_modifications(ship: Ship) -> Iterator[tuple[str, str]]:
    catalogue = ship.design.catalogue
    types = {system.type for system in (*ship.design.systems, *ship.design.craft)}
    for option in catalogue.chosen_options:
        yield option["name"], describe_option(option)
    for name in house_rules_used(ship):
        if name not in types and name not in catalogue.chosen:
            yield capitalised(name), _MODIFICATIONS.get(name, _OTHER_HULL_ROWS)


def _describe_system(system: Fitting) -> str:
    spec = system.spec
    sentences = [spec.description] if spec.description else [spec.summary, spec.reminder]
    sentences += [spec.drawback, system.as_weapon.note]
    return fill_template(" ".join(filter(None, sentences)), system.values)


def _tabulate_prices(uses: Sequence[_Use]) -> Table:
    """The mass and cost of one system in each form that is fitted. They may depend on the ship."""
    users: dict[tuple[str, str, str], list[Ship]] = {}
    for ship, system in sorted(uses, key=lambda use: (use.system.rating, use.system.arc_count)):
        cost = price(system._replace(number=1), ship.design.mass, ship.design.catalogue)
        form = system.name_in_list
        if len(system.spec.arcs) > 1:
            form += f", {counted(system.arc_count, 'arc')}"
        users.setdefault((form, f"{float(cost.mass):g}", str(cost.points)), []).append(ship)
    rows = [[form, listing(_name_classes(ships)), mass, points] for (form, mass, points), ships in users.items()]
    return Table("", ["As fitted", "Classes", "Mass", "Points"], rows, word_columns=2)


def _tabulate_fire(uses: Sequence[_Use], firepower: Firepower, width: float) -> Iterator[Table]:
    """The quick reference's rows for just this system."""
    ships = [_keep_only(ship, system) for ship, system in uses]
    subject = ReferenceSubject(ships, list_fleet_weapons(ships), firepower, width)
    for tabulate in (tabulate_ranges, tabulate_dice, tabulate_point_defence):
        for table in tabulate(subject):
            yield table._replace(title="", note="")


def _keep_only(ship: Ship, system: Fitting) -> Ship:
    """Return a ship that has no systems or craft but those of one type."""
    units = tuple(unit for unit in ship.units if unit.fitting.type == system.type)
    craft = tuple(group for group in ship.design.craft if group.type == system.type)
    return ship._replace(units=units, design=ship.design._replace(craft=craft))


def _name_classes(ships: Sequence[Ship]) -> list[str]:
    return list(dict.fromkeys(ship.design.class_name for ship in ships))
