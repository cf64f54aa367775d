"""Every system and craft that a design may be given, with its price on that design's hull."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from ftsheet.construction.price_list import example, is_rated_in_design
from ftsheet.design.model import Design
from ftsheet.design.system_lists import read_systems
from ftsheet.editing.system_entries import choose_usual_arcs, describe_fitting, read_choices, write_system
from ftsheet.messages.problems import InputError, Problem
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.short_form import list_warnings, read_craft, read_short_form
from ftsheet.rules.spec import general_name
from ftsheet.rules.tags import Tag
from ftsheet.sheet.pen import Pen
from ftsheet.source.nodes import to_node

SECTIONS = ("Weapons", "Defences", "Systems", "Craft")

_DEFENCE_PANELS = ("shields", "emitters", "void", "regenerative")
_MOST_CLASSES = 5
_LEVELS = (1, 2)


def has_palette(design: Design) -> bool:
    """Return whether systems can be added to a design: it is of this game, and is no settlement or group of designs."""
    return not (design.plugin or design.members or design.kind == "settlement")


def list_palette(design: Design, pen: Pen) -> list[dict[str, object]]:
    """Return an item for each type in the design's catalogue that it can have. Its `offers` are ready to be added."""
    if not has_palette(design):
        return []
    items: list[dict[str, object]] = []
    for type_id in design.catalogue.systems:
        try:
            offers = [(label, each) for label, each in _list_offers(type_id, design) if _can_have(each, design)]
        except InputError:
            # A faulty house rule is reported when it is used.
            continue
        if offers:
            items.append(_describe_item(offers, design, pen))
    return sorted(items, key=lambda item: (SECTIONS.index(str(item["section"])), bool(item["is_carried"])))


def read_typed_item(text: str, design: Design, pen: Pen, problems: list[Problem]) -> dict[str, object] | None:
    """Return an item whose one offer is what a short form says, or None. Add the short form's faults to `problems`."""
    faults: list[Problem] = []
    fittings = read_systems(to_node([text], design.origin.place), design.catalogue, faults, design.kind)
    # A weapon that only lacks its class, as `graser` does, is not to be taken for the fighters that carry one.
    if not fittings and any(fault.code in ("unknown-system", "not-fitted") for fault in faults):
        with suppress(InputError):
            if (craft := read_craft(text, design.catalogue, read_short_form)).spec.stowed:
                fittings, faults = [craft], list(list_warnings(text, design.catalogue))
    problems += faults
    offers = [("", each if each.arcs else choose_usual_arcs(each, each.arc_count)) for each in fittings]
    return _describe_item(offers, design, pen) if offers and _can_have(offers[0][1], design) else None


def find_section(fitting: Fitting) -> str:
    """Return the one of `SECTIONS` that a system belongs in."""
    spec = fitting.spec
    if spec.stowed or spec.holds:
        return "Craft"
    if spec.shield or spec.panel in _DEFENCE_PANELS or fitting.tagged(Tag.POINT_DEFENCE):
        return "Defences"
    return "Weapons" if spec.weapon or spec.panel in ("weapons", "magazines") else "Systems"


def _describe_item(offers: Sequence[tuple[str, Fitting]], design: Design, pen: Pen) -> dict[str, object]:
    first = offers[0][1]
    entry = design.catalogue.systems[first.type]
    return {
        "type": first.type,
        "name": general_name(entry["name"]),
        "section": find_section(first),
        "is_carried": bool(first.spec.stowed),
        "notes": [*first.spec.tech, "house rule"] if first.tagged(Tag.HOUSE) else list(first.spec.tech),
        "aliases": list(entry.get("aliases", ())),
        "offers": [
            {
                "label": label,
                "choices": read_choices(fitting, design.catalogue),
                "detail": describe_fitting(fitting, design, pen),
            }
            for label, fitting in offers
        ],
    }


def _list_offers(type_id: str, design: Design) -> Iterator[tuple[str, Fitting]]:
    """Yield each class or level of a type, or each role of a craft, with its label; or else just its usual form."""
    catalogue = design.catalogue
    entry = catalogue.systems[type_id]
    rule = entry.get("rating", {})
    least, most = rule.get("min", 1), rule.get("max", _MOST_CLASSES)
    ratings: list[int] = []
    if is_rated_in_design(entry) and rule.get("name") == "class":
        ratings = list(range(least, min(most, _MOST_CLASSES) + 1))
    elif is_rated_in_design(entry) and rule.get("name") == "level":
        ratings = [level for level in _LEVELS if least <= level <= most]
    roles = [name for name, variant in entry.get("variants", {}).items() if variant.get("group") == "role"]
    if len(ratings) > 1:
        for rating in ratings:
            yield f"{rule['name']} {rating}", choose_usual_arcs(example(type_id, catalogue, rating))
    elif roles:
        for role in roles:
            yield role, example(type_id, catalogue, flags=(role,))
    else:
        yield "", choose_usual_arcs(example(type_id, catalogue))


def _can_have(fitting: Fitting, design: Design) -> bool:
    if fitting.tagged(Tag.HAZARD) or fitting.tagged(Tag.IN_PLAY):
        return False
    if fitting.spec.stowed:
        return design.kind != "small-craft"
    written = write_system(read_choices(fitting, design.catalogue), design.catalogue)
    return bool(read_systems(to_node([written], design.origin.place), design.catalogue, [], design.kind))
