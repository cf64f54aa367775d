"""The quick reference's table of screens and shields: each one's rule, and the damage that gets past it."""

from collections.abc import Iterator, Sequence

from ftsheet.book.content.table import Table
from ftsheet.book.reference.tables import FleetWeapon, ReferenceSubject
from ftsheet.combat.fire.firepower import Firepower
from ftsheet.combat.shields.base import ShieldContext, make_shield
from ftsheet.combat.shields.choice import shield_types
from ftsheet.combat.weapons.ranges import reach
from ftsheet.construction.ship import Ship
from ftsheet.messages.english import tenths
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.spec import fill_template
from ftsheet.sheet.weapon_list import weapon_name

_MOST_SAMPLE_WEAPONS = 4
_PAGE_WIDTH_FOR_EACH_WEAPON = 48
_SAMPLE_RANGE = 12
"""In mu."""
_SCREEN_RULES = {1: "A beam die's 4 does no damage.", 2: "A beam die's 4 does no damage, and its 6 only one point."}
"""By level."""


def tabulate_shields(subject: ReferenceSubject) -> Iterator[Table]:
    """Give a row for each shield that the ships have, with a column for each of a few of their weapons."""
    most_weapons = min(_MOST_SAMPLE_WEAPONS, int(subject.width / _PAGE_WIDTH_FOR_EACH_WEAPON))
    weapons = _heaviest_of_each_type(subject.weapons)[:most_weapons]
    figures_by_shield: dict[tuple[str, str], list[str]] = {}
    for ship in subject.classes:
        for name, rule, generators in list_shields(ship):
            figures_by_shield[name, rule] = _mean_damages(subject.firepower, weapons, generators)
        for unit in ship.in_panel("void"):
            figures_by_shield["Void Shield", unit.fitting.spec.reminder] = ["–"] * len(weapons)
    if not figures_by_shield:
        return
    rows = [["None", "", *_mean_damages(subject.firepower, weapons, ())]]
    rule_above = None
    for (name, rule), figures in sorted(figures_by_shield.items(), key=lambda item: _order_by_type(item[0][0])):
        rows.append([name, "As above." if rule and rule == rule_above else rule, *figures])
        rule_above = rule
    headings = ["Shield", "Rule", *(weapon_name(fitting) for fitting, _ in weapons)]
    note = "Only one type works in a turn."
    if weapons:
        note += (
            f" Each figure is the mean damage that gets past from one weapon, at {_SAMPLE_RANGE} mu or its full"
            " reach if that is less."
        )
    yield Table("Screens and shields", headings, rows, word_columns=2, note=note)


def _order_by_type(name: str) -> tuple[str, str]:
    """Sort "2× Damage Shield" after the single one, and not ahead of every other shield."""
    count, _, single = name.rpartition("× ")
    return single, count


def _heaviest_of_each_type(weapons: Sequence[FleetWeapon]) -> list[FleetWeapon]:
    """The weapons are in rising order of class, so the last of each type is its heaviest."""
    heaviest = {weapon.fitting.type: weapon for weapon in weapons}
    # Types that fire alike, such as a missile launcher and a missile rack, count as one.
    unlike = {(weapon.fitting.as_weapon, weapon.fitting.rating): weapon for weapon in heaviest.values()}
    return list(unlike.values())


def list_shields(ship: Ship) -> Iterator[tuple[str, str, list[Fitting]]]:
    """Yield the name, rule and generators of each type of shield that a ship has."""
    for fittings in shield_types(ship.systems).values():
        # What has arcs is an emitter, and makes no shield by itself.
        generators = [fitting for fitting in fittings if not fitting.spec.arcs]
        if not generators:
            continue
        spec, name = generators[0].spec, make_shield(generators, ShieldContext()).name
        if ship.living and spec.shield == "screen":
            name += " (nodes)"
        rule = spec.reminder or spec.summary
        if spec.shield == "screen" and not spec.reminder and not any(each.variants for each in generators):
            rule = _SCREEN_RULES.get(min(2, sum(each.number * max(1, each.rating) for each in generators)), rule)
        yield name, fill_template(f"{rule} {spec.drawback}", generators[0].values), generators


def _mean_damages(firepower: Firepower, weapons: Sequence[FleetWeapon], generators: Sequence[Fitting]) -> list[str]:
    """For each weapon, the mean damage that gets past the shield that these generators make."""
    figures = []
    for fitting, catalogue in weapons:
        distance = min(_SAMPLE_RANGE, reach(fitting) or _SAMPLE_RANGE)
        effect = firepower.effect(fitting, distance, catalogue, generators)
        figures.append(tenths(effect.mean) if effect else "0")
    return figures
