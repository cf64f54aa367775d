"""What `ftsheet catalog` says of one type of system: its rules, its prices, and its damage at each range."""

from textwrap import wrap

from ftsheet.cli.console import bold, columns, dim
from ftsheet.combat.fire.firepower import Firepower, range_edges, ready_forms
from ftsheet.construction.costs.pricing import price
from ftsheet.construction.price_list import Offer, example, offers
from ftsheet.messages.problems import refuse
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.entries import SystemEntry
from ftsheet.rules.fitting import Fitting, SystemRequest, find_rating_fault
from ftsheet.rules.spec import general_name
from ftsheet.rules.tags import Tag

_SUMMARY_WIDTH = 96
_HIGHEST_CLASS_SHOWN = 4
_EXAMPLE_POWER = 12
"""The power to show for a weapon that fires with as much as it is given."""


def describe_system(request: SystemRequest, catalogue: Catalogue, ship_mass: int | None) -> list[list[str]]:
    """Return paragraphs about a system, each as its lines. With a `ship_mass`, they give its price on such a ship."""
    entry = catalogue.systems[request.type]
    sample = example(request.type, catalogue, request.rating, request.flags)
    if fault := find_rating_fault(sample, catalogue):
        raise refuse("bad-rating", fault)
    prices = offers(request.type, catalogue)
    notes = _list_notes(entry, prices)
    if ship_mass:
        arc_count = len(request.arcs) or request.arc_count or sample.arc_count
        each = price(sample._replace(arc_count=arc_count), ship_mass, catalogue)
        notes.append(bold(f"One {sample.name} on mass {ship_mass}: {each.mass} mass, {each.points} points."))
    return [
        [f"{bold(general_name(entry['name']))}  {dim(request.type)}", *wrap(sample.spec.summary, _SUMMARY_WIDTH)],
        columns([[dim("Form"), dim("Mass"), dim("Points")], *prices], "<<<"),
        notes,
        _format_firing_table(_list_weapons(request, catalogue), catalogue),
    ]


def _list_notes(entry: SystemEntry, prices: list[Offer]) -> list[str]:
    """Return sentences on how to read the prices, and on how a design may write the system."""
    notes = []
    if "rating" in entry:
        notes.append(f"N is its {entry['rating']['name']}.")
    if any("%" in offer.mass for offer in prices):
        notes.append("A percentage is of the ship's mass.")
    if "variants" in entry:
        notes.append(f"Flags: {', '.join(entry['variants'])}.")
    for key, setting in entry.get("settings", {}).items():
        notes.append(f"{key}={'|'.join(setting.get('choices', ['N']))}: {setting.get('summary', 'a setting')}.")
    if "aliases" in entry:
        notes.append(f"Also called: {', '.join(entry['aliases'])}.")
    return notes


def _list_weapons(request: SystemRequest, catalogue: Catalogue) -> list[Fitting]:
    """Return the system in each way that it can fire, and in its first few classes if the request names none."""
    rule = catalogue.systems[request.type].get("rating", {})
    classes = range(0)
    if request.rating is None and rule.get("name") == "class":
        highest = min(rule.get("max", _HIGHEST_CLASS_SHOWN), _HIGHEST_CLASS_SHOWN)
        classes = range(rule.get("min", 1), highest + 1)
    weapons = []
    for rating in classes or [request.rating]:
        sample = example(request.type, catalogue, rating, request.flags)
        if sample.spec.weapon:
            weapons += ready_forms(sample, sample.rating or _EXAMPLE_POWER, catalogue)
    return weapons


def _format_firing_table(weapons: list[Fitting], catalogue: Catalogue) -> list[str]:
    firepower = Firepower()
    rows = []
    for weapon in weapons:
        bands = [
            f"to {float(edge):g}: {effect.roll} ({effect.mean:.2f})"
            for edge in range_edges([weapon])
            if (effect := firepower.effect(weapon, edge, catalogue))
        ]
        if bands:
            name = f"{weapon.name}, {weapon.rating} power" if weapon.tagged(Tag.POWERED) else weapon.name
            rows.append([name, "   ".join(bands)])
    return ["Roll (and mean damage) by range:", *columns(rows, "<<")] if rows else []
