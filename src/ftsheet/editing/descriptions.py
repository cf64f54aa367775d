"""All that the designer shows of a design or a fleet besides its sheet: its form's values, fields and figures."""

from collections import Counter

from ftsheet.book.options import PrintOptions
from ftsheet.construction.costs.pricing import tidy_mass
from ftsheet.construction.fleet import BuiltFleet
from ftsheet.construction.ship import Ship
from ftsheet.design.model import Design, Document
from ftsheet.drawing.colour_names import COLOURS
from ftsheet.editing.fleet_savings import list_savings
from ftsheet.editing.form_fields import list_fields
from ftsheet.editing.form_values import read_design_values, read_fleet_values
from ftsheet.editing.palette import find_section, has_palette
from ftsheet.editing.system_entries import describe_fitting, read_choices
from ftsheet.rules.catalogue import Catalogue, edition
from ftsheet.rules.tags import Tag
from ftsheet.sheet.pen import Pen


def describe_design(design: Design, pen: Pen) -> dict[str, object]:
    """Return a design's form. `inherits` and `figures` hold what applies where a key is absent or is a word."""
    catalogue, own_node = design.catalogue, design.source.document.node
    values = read_design_values(design, pen)
    own_places = {item.place for node in own_node.value.values() if isinstance(node.value, list) for item in node.value}
    # A variant that has `systems` of its own inherits none.
    is_variant = "based_on" in values and "systems" not in values
    inherited = [each for each in design.systems if each.place not in own_places and not each.tagged(Tag.BY_KEY)]
    return {
        "values": values,
        "fields": list_fields(design.source.document.schema),
        "options": _list_options(catalogue),
        "has_palette": has_palette(design),
        # The palette need be asked for again only when one of these changes.
        "palette_key": [design.kind, design.mass, catalogue.edition, sorted(catalogue.chosen), list(catalogue.systems)],
        "inherits": {"type": design.type, "rules": catalogue.edition, "class": design.class_name},
        "has_advanced_ftl": "advanced" in catalogue.systems.get("ftl", {}).get("variants", ()),
        "drives": {
            each.type: {"rating": each.rating, "is_advanced": "advanced" in each.variants}
            for each in design.systems
            if each.tagged(Tag.BY_KEY)
        },
        "figures": {
            "mass": design.mass,
            "hull": design.hull.boxes_at(design.mass),
            "armour": sum(design.armour),
            "grades": list(catalogue.construction["hull_grades"]),
        },
        "has_turrets": any(each.tagged(Tag.TURRET) for each in design.systems),
        "inherited": [
            {"choices": read_choices(each, catalogue), "detail": describe_fitting(each, design, pen)}
            for each in (inherited if is_variant else ())
        ],
    }


def measure_load(ship: Ship) -> dict[str, object]:
    """Return the mass that a ship uses, in all and in `parts`: the hull, the drives and each palette section."""
    sections = {"hull": "Hull", "basic-hull": "Hull", "armour": "Defences"}
    for system in ship.design.systems:
        sections[system.type] = "Drives" if system.tagged(Tag.BY_KEY) else find_section(system)
    masses: Counter[str] = Counter()
    for line in ship.lines:
        masses[sections.get(line.type, "Systems")] += round(100 * line.mass)
    return {
        "unit": "slots" if ship.boats else "mass",
        "used": ship.mass_used,
        "most": ship.design.mass,
        "has_open_figure": bool(ship.design.open_key),
        "parts": [[name, tidy_mass(hundredths / 100)] for name, hundredths in masses.items() if hundredths > 0],
    }


def describe_fleet(document: Document, built: BuiltFleet) -> dict[str, object]:
    """Return a fleet's form, with its price, its limits and the changes that would bring it under them."""
    return {
        "values": read_fleet_values(document, built.vessels),
        "fields": list_fields("fleet"),
        "options": _list_options(built.classes[0].design.catalogue if built.classes else edition()),
        "price": built.total_price._asdict(),
        "limits": dict(built.fleet.limits),
        "ship_count": len(built.vessels),
        "savings": list_savings(built),
        "print_defaults": PrintOptions()._asdict(),
        "colours": COLOURS,
    }


def _list_options(catalogue: Catalogue) -> list[dict[str, object]]:
    return [
        {"id": option_id, "name": option["name"], "summary": option.get("summary", "")}
        for option_id, option in catalogue.options.items()
    ]
