"""What a class catalogue says of each class: its place in the book, its specifications and its bill."""

from collections import Counter
from collections.abc import Hashable, Iterable

from ftsheet.book.content.table import Table
from ftsheet.book.model import Book, Force, identify_class
from ftsheet.construction.ship import Ship
from ftsheet.construction.summary import bill_table, headline_figures, particulars
from ftsheet.construction.vessels import Vessel
from ftsheet.messages.english import capitalised, counted, listing, mid_sentence
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.tags import Tag

_OWN_SHIPS, _BORROWED_CRAFT = "Ships", "Carried craft"
_SYSTEM_HEADINGS = ("Drives", "Armament", "Defences", "Systems", "Stowage")
_HEADING_OF_PANEL = {
    "drives": "Drives",
    "power": "Drives",
    "weapons": "Armament",
    "magazines": "Armament",
    "shields": "Defences",
    "emitters": "Defences",
    "void": "Defences",
    "regenerative": "Defences",
    "bays": "Stowage",
    "holds": "Stowage",
}


def as_catalogue(book: Book) -> Book:
    """Return the book with one unnamed ship of each class, and the names of its ships in `ship_names`.

    A fleet's classes keep its order, and others go by faction and mass. Craft that are only carried come last.
    """
    own = [vessel for vessel in book.vessels if not vessel.aboard]
    if not book.is_ordered:
        own.sort(key=lambda vessel: (vessel.ship.design.faction, vessel.ship.design.mass))
    first_of_class: dict[Hashable, Vessel] = {}
    names: dict[Hashable, list[str]] = {}
    for vessel in (*own, *(vessel for vessel in book.vessels if vessel.aboard)):
        key = identify_class(vessel.ship)
        first_of_class.setdefault(key, vessel)
        names.setdefault(key, [])
        if vessel.name:
            names[key].append(vessel.name)
    has_borrowed = any(vessel.aboard for vessel in first_of_class.values())

    def name_section(vessel: Vessel) -> str:
        if vessel.aboard:
            return _BORROWED_CRAFT
        section = vessel.squadron if book.is_ordered else vessel.ship.design.faction
        return section or (_OWN_SHIPS if has_borrowed else "")

    has_sections = book.is_ordered or has_borrowed
    vessels = tuple(
        Vessel(vessel.ship, squadron=name_section(vessel) if has_sections else "") for vessel in first_of_class.values()
    )
    return book._replace(vessels=vessels, ship_names=list(names.values()), forces=_share_classes(book, first_of_class))


def _share_classes(book: Book, class_keys: Iterable[Hashable]) -> tuple[Force, ...]:
    """Give each class, by its place among `class_keys`, to the first force that has a ship of it."""
    unclaimed = {key: index for index, key in enumerate(class_keys)}
    forces = []
    for force in book.forces:
        keys = dict.fromkeys(identify_class(book.vessels[index].ship) for index in force.members)
        if members := sorted(unclaimed.pop(key) for key in keys if key in unclaimed):
            forces.append(force._replace(members=members))
    return tuple(forces)


def list_specifications(ship: Ship) -> list[tuple[str, str]]:
    """List a class's technical specifications, each as a label and its text."""
    design, catalogue = ship.design, ship.design.catalogue
    lines = [("Type", design.type)]
    if design.kind == "ship":
        lines += _specify_hull(ship)
    else:
        lines += [(label, str(figure)) for label, figure in headline_figures(ship)[:1]]
        lines.append(("Particulars", capitalised("; ".join(particulars(ship)))))
    systems: dict[str, list[Fitting]] = {heading: [] for heading in _SYSTEM_HEADINGS}
    for system in ship.systems:
        if system.spec.panel != "core":
            systems[_choose_heading(system)].append(system)
    lines += [(heading, _count_systems(fittings)) for heading, fittings in systems.items()]
    carried = [f"{entry.number}× {entry.design.class_name}" for entry in design.carried]
    lines.append(("Craft", ", ".join(filter(None, [_count_systems(design.craft), *carried]))))
    rules = [str(catalogue.construction.get("edition_name") or "").rstrip(".")]
    rules += [option["name"] for option in catalogue.chosen_options]
    if ship.craft_lines and not ship.boats:
        lines.append(("With craft", f"{ship.total_npv:,} NPV, {ship.total_cpv:,} CPV"))
    lines += [("Rules", ", ".join(filter(None, rules))), ("Design", design.credit)]
    return [(label, text) for label, text in lines if text]


def tabulate_bill(ship: Ship) -> Table | None:
    """Give the mass and cost of all that is in a design, or None if its kind has no price."""
    lines, totals = bill_table(ship)
    if not lines:
        return None
    headings, *rows = lines
    rows = [[item, "–" if mass == "0" else mass, *prices] for item, mass, *prices in rows]
    return Table("Mass and cost", headings, rows, totals=totals)


def describe_class(ship: Ship) -> str:
    """Make up a sentence for a class that has no description."""
    design = ship.design
    if design.kind != "ship":
        return f"{capitalised('; '.join(particulars(ship)))}."
    facts = [_describe_drive(ship), f"{counted(sum(ship.rows), 'box')} of {'biomass' if ship.living else 'hull'}"]
    if ship.armour:
        facts.append(f"{sum(ship.armour)} of armour")
    if ship.stars:
        facts.append(counted(len(ship.stars), "damage control party", "damage control parties"))
    return f"Mass {design.mass}, with {listing(facts)}."


def _specify_hull(ship: Ship) -> list[tuple[str, str]]:
    boxes = sum(ship.rows)
    hull = f"{counted(boxes, 'box')} ({boxes / ship.mass:.0%} of mass), in rows of {'/'.join(map(str, ship.rows))}"
    lines = [("Mass", str(ship.mass)), ("Biomass" if ship.living else "Hull", hull)]
    if armour := sum(ship.armour):
        layers = f", in layers of {'/'.join(map(str, ship.armour))} from the inside" if len(ship.armour) > 1 else ""
        lines.append(("Armour", counted(armour, "box") + layers))
    if ship.stars:
        lines.append(("Crew", counted(len(ship.stars), "damage control party", "damage control parties")))
    if ship.generators:
        lines.append(("Power", str(sum(ship.generators))))
    return lines


def _choose_heading(system: Fitting) -> str:
    if system.tagged(Tag.POINT_DEFENCE) or system.spec.shield:
        return "Defences"
    if system.spec.weapon:
        return "Armament"
    return _HEADING_OF_PANEL.get(system.spec.panel, "Defences" if system.spec.point_defence else "Systems")


def _count_systems(systems: Iterable[Fitting]) -> str:
    """Name some systems in a list, with like ones counted together whatever their arcs."""
    counts: Counter[str] = Counter()
    for system in systems:
        counts[system.name_in_list] += system.number
    names = [f"{count}× {mid_sentence(name)}" if count > 1 else mid_sentence(name) for name, count in counts.items()]
    return capitalised(", ".join(names))


def _describe_drive(ship: Ship) -> str:
    drives = ship.tagged(Tag.DRIVE)
    if not drives:
        return "no drive"
    thrust = drives[0].fitting.rating
    # A living ship has no fixed thrust, but buys it with power each turn.
    return f"thrust {thrust}" if thrust else f"{sum(ship.generators)} power"
