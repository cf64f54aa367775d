"""The checks on a rules file that its schema cannot make: that formulas are valid, and that keys fit together."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from ftsheet.bundled import bundled_folder
from ftsheet.messages.english import quote, squash, suggestion
from ftsheet.messages.problems import InputError, Problem, error
from ftsheet.messages.text import advice
from ftsheet.rules.arcs import CENTRE
from ftsheet.rules.catalogue import PROCEDURES, Catalogue
from ftsheet.rules.damage_dice import find_dice_fault, parse_dice
from ftsheet.rules.entries import SystemEntry
from ftsheet.rules.facts import BY_BAND, TARGET_FIGURES, fact_names
from ftsheet.rules.formula import check_formula
from ftsheet.rules.tags import ALL_TAGS
from ftsheet.source.nodes import Node

_CONSTRUCTION_NAMES = {
    "basic_hull_cpv": ("combat_mass",),
    "hull_points": ("boxes", "rows"),
    "base_structure_points": ("boxes",),
    "armour_points": ("boxes", "layer"),
    "mini_rate": ("rate",),
    "maxi_rate": ("rate",),
    "node_thrust_power": ("thrust",),
    "damaged_node_thrust_power": ("thrust",),
}
"""The names that a construction formula may use besides `ship_mass`."""


def check_construction(figures: Node) -> Iterator[Problem]:
    """Yield the problems of the formulas in a `construction` section."""
    for name, node in figures.value.items():
        if not isinstance(node.value, (dict, list)) and name != "edition_name":
            yield from _check_formulas(node, ("ship_mass", *_CONSTRUCTION_NAMES.get(name, ())))


def check_entry(name: str, node: Node, catalogue: Catalogue) -> Iterator[Problem]:
    """Yield the problems of one system's entry, which has been merged into the catalogue."""
    entry = catalogue.systems[name]
    for key in ("mass", "points"):
        if key not in entry:
            yield error("missing-key", f"`{name}` has no `{key}`; add a number or a formula", node.key_place)
    yield from _check_names(name, node, catalogue)
    yield from _check_settings(node)
    yield from _check_keys(node, entry, catalogue, earlier_prices=False)
    for change in (*node.children("cases"), *node.entries("variants").values()):
        yield from _check_keys(change, entry, catalogue, earlier_prices=True)


def check_limit(node: Node, catalogue: Catalogue) -> Iterator[Problem]:
    """Yield the problems of the formulas in one entry of a `limits` section."""
    for key in ("of", "most"):
        yield from _check_formulas(node.value[key], ("ship_mass", *_list_facts(catalogue)))


def check_reprice(node: Node, catalogue: Catalogue) -> Iterator[Problem]:
    """Yield a problem if one of an option's new prices does not say which systems it is for."""
    system, variant = node.get("system"), node.get("variant")
    if system is None and "tag" not in node.value:
        yield error("missing-key", "this price has no `tag` or `system`; add one", node.place)
    elif system is not None and system not in catalogue.systems:
        fix = suggestion(system, catalogue.systems.keys(), "name a system's id")
        yield error("bad-value", f"unknown system {quote(system)}; {fix}", node.place_of("system"))
    elif system and variant and variant not in catalogue.systems[system].get("variants", ()):
        message = f"`{system}` has no variant {quote(variant)}" + advice(
            f"`ftsheet catalog {system}` lists those it has"
        )
        yield error("bad-value", message, node.place_of("variant"))


@lru_cache(maxsize=1)
def _list_facts(catalogue: Catalogue) -> list[str]:
    return fact_names((*catalogue.systems, *ALL_TAGS))


def _check_names(name: str, node: Node, catalogue: Catalogue) -> Iterator[Problem]:
    reserved = {*map(squash, PROCEDURES), *map(squash, CENTRE), "all", "weak", "x"}
    aliases = [(alias.value, alias.place) for alias in node.children("aliases")]
    for word, place in [(name, node.key_place), *aliases]:
        if squash(word) in reserved:
            yield error("reserved-name", f"{quote(word)} is an arc or a `resolve` procedure; rename it", place)
        elif name not in catalogue.spellings[squash(word)]:
            other = catalogue.spellings[squash(word)][0]
            yield error("reserved-name", f"{quote(word)} already means `{other}`; rename it", place)


def _check_settings(node: Node) -> Iterator[Problem]:
    for setting in node.entries("settings").values():
        choices, default = setting.get("choices"), setting.get("default")
        if choices:
            is_valid, fix = default in choices, "make it one of the choices"
        else:
            is_valid, fix = isinstance(default, int), "make it a whole number, or list `choices`"
        if not is_valid:
            yield error("bad-value", f"the default cannot be {quote(default)}; {fix}", setting.place_of("default"))


def _check_keys(change: Node, entry: SystemEntry, catalogue: Catalogue, earlier_prices: bool) -> Iterator[Problem]:
    """Check the entry's own keys, or those of one of its cases or variants, which have `earlier_prices` to use."""
    own_names = ("rating", *entry.get("settings", ()))
    price_names = (*own_names, "arcs", "ship_mass", *_list_facts(catalogue))
    names = {
        "when": own_names,
        "parts": own_names,
        "capacity": own_names,
        "check": (*own_names, "ship_mass"),
        "total": ("total",),
        "mass": (*price_names, "mass") if earlier_prices else price_names,
        "points": (*price_names, "mass", "points") if earlier_prices else (*price_names, "mass"),
        "cpv": (*price_names, "mass", "points"),
    }
    for key, known in names.items():
        if key in change.value:
            yield from _check_formulas(change.value[key], known)
    for track in change.children("tracks"):
        yield from _check_formulas(track.value["count"], own_names)
        yield from _check_icon(track)
    yield from _check_icon(change)
    if change.get("weapon"):
        weapon = {**(entry.get("weapon") or {}), **change.get("weapon")}
        yield from _check_weapon(change.value["weapon"], weapon, own_names)
    if change.get("point_defence") and "dice" in change.value["point_defence"].value:
        yield from _check_formulas(change.find(("point_defence", "dice")), (*own_names, "band"))
    if "needs" in change.value and change.get("needs") not in catalogue.systems:
        fix = suggestion(change.get("needs"), catalogue.systems.keys(), "name a system's id")
        yield error("bad-value", f"unknown system {quote(change.get('needs'))}; {fix}", change.place_of("needs"))


def _check_weapon(node: Node, weapon: Mapping[str, object], own_names: tuple[str, ...]) -> Iterator[Problem]:
    """Check the `weapon` keys in a node. `weapon` has those and the ones that they add to."""
    for key, value in node.value.items():
        if key in ("range", "least_range", "most_range", "band"):
            yield from _check_formulas(value, own_names)
        elif key == "damage":
            for band in value.value if isinstance(value.value, list) else [value]:
                if not parse_dice(band.value):
                    yield from _check_formulas(band, (*own_names, "band", *TARGET_FIGURES))
        elif key in BY_BAND and value.value != "d6":
            yield from _check_formulas(value, (*own_names, "band", *TARGET_FIGURES))
    if fault := find_dice_fault(weapon):
        yield error("bad-value", fault, node.place_of("damage"))
    for key in _list_required_keys(weapon):
        if key not in weapon:
            yield error("missing-key", f"this weapon needs `{key}`; add it", node.place)
    for key in ("dice", "to_hit", "doubles"):
        if weapon.get(key) == "d6":
            yield error("bad-value", f"`{key}` cannot be `d6`; give a number or a formula", node.place_of(key))


def _list_required_keys(weapon: Mapping[str, object]) -> list[str]:
    """Return the keys that a weapon must have because of its other keys."""
    keys = []
    if weapon.get("roll") == "hit":
        keys += ["to_hit", "beam_dice" if "beam_dice" in weapon else "damage"]
    if "band" in weapon:
        keys.append("range")
    if "intercepted" in weapon:
        keys.append("strength")
    return keys


def _check_icon(node: Node) -> Iterator[Problem]:
    name = node.get("icon", "")
    if name and not name.lower().endswith(".svg"):
        icons = [path.stem for path in bundled_folder("icons").glob("*.svg")]
        if name not in icons:
            fix = suggestion(name, icons, "name a file ending in `.svg`, or remove it for a lettered stand-in")
            yield error("bad-icon", f"there is no built-in icon {quote(name)}; {fix}", node.place_of("icon"))


def _check_formulas(node: Node, names: Iterable[str]) -> Iterator[Problem]:
    """Check a formula, or a list of them with one for each range band."""
    formulas = node.value if isinstance(node.value, list) else [node]
    for formula in formulas:
        try:
            check_formula(formula.value, names)
        except InputError as failure:
            yield from failure.at(formula.place)
