"""A book's quick reference to just the hardpoint rules that its ships need."""

from collections.abc import Sequence

from ftsheet.book.plugin_hooks import RuleTable
from ftsheet.hardpoint.design.equipment import MODULES, SCREENS
from ftsheet.hardpoint.design.model import HardpointShip
from ftsheet.hardpoint.design.weapon_tables import FAMILIES, TAGS

_FIRING_STEPS = (
    ("Declare", "Each Gunnery action fires one weapon at one target."),
    ("Arc", "If the target is out of arc, the action is spent with no shot."),
    ("Range", "The same holds if the target is out of range."),
    ("Power", "Add its Power Load. If that is over capacity, it still fires, but the engineer has a crisis."),
    ("Roll", "Roll Gunnery or Fire Control, with Bane dice for evasion, screens and ECM."),
    ("Heat", "Add its Heat, hit or miss."),
    (
        "Hit",
        "Take the screen and then Armour off the damage, and apply System Damage and tags. Each extra Success buys"
        " 1 Hull Damage, 1 System Damage, a tag that needs a Boon, or a Bane die on the target's defence next round.",
    ),
)
_EVERY_SCREEN = (
    "It works against beams and plasma, before Armour. Each System Damage costs it 1 Bane die and 1 Reduction, and"
    " at 3 it collapses."
)


def reference_tables(ships: Sequence[HardpointShip]) -> list[RuleTable]:
    """Return the steps of firing, and the rules of the weapons and defences that these ships have."""
    steps = [[f"{number}. {name}", rule] for number, (name, rule) in enumerate(_FIRING_STEPS, 1)]
    tables = [
        RuleTable("Hardpoint rules: firing", ["Step", "Rule"], steps),
        RuleTable("Weapon families", ["Family", "Rule"], _family_rows(ships)),
        RuleTable("Weapon tags", ["Tag", "Rule"], _tag_rows(ships)),
        RuleTable("Screens and modules", ["System", "Rule"], _screen_rows(ships) + _module_rows(ships)),
    ]
    return [table for table in tables if table.rows]


def _family_rows(ships: Sequence[HardpointShip]) -> list[list[str]]:
    used = {weapon.family for ship in ships for weapon in ship.weapons}
    return [[spec.name, spec.rule] for family, spec in FAMILIES.items() if family in used]


def _tag_rows(ships: Sequence[HardpointShip]) -> list[list[str]]:
    used = {TAGS[tag] for ship in ships for weapon in ship.weapons for tag in weapon.tags}
    return sorted([f"{spec.name} N" if spec.figures else spec.name, spec.rule] for spec in used)


def _screen_rows(ships: Sequence[HardpointShip]) -> list[list[str]]:
    used = {ship.screen.type for ship in ships if ship.screen}
    return [[spec.name, f"{_EVERY_SCREEN} {spec.rule}".strip()] for kind, spec in SCREENS.items() if kind in used]


def _module_rows(ships: Sequence[HardpointShip]) -> list[list[str]]:
    used = {module.type for ship in ships for module in ship.modules}
    specs = [spec for kind, spec in MODULES.items() if kind in used]
    return [[spec.name, f"{spec.rule} Restricted." if spec.restricted else spec.rule] for spec in specs]
