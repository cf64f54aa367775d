"""What a schema cannot say about a catalogue entry: that its formulas are sound and its parts fit together."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from ftsheet.bundled import bundled_folder
from ftsheet.messages.english import quote, squash, suggestion
from ftsheet.messages.problems import InputError, Problem, error
from ftsheet.rules.arcs import CENTRE
from ftsheet.rules.catalogue import PROCEDURES, Catalogue
from ftsheet.rules.entries import SystemEntry
from ftsheet.rules.facts import BY_BAND, TARGET_FIGURES, fact_names
from ftsheet.rules.formula import check_formula
from ftsheet.rules.tags import Tag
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


def check_construction(figures: Node) -> Iterator[Problem]:
    for name, node in figures.value.items():
        if not isinstance(node.value, (dict, list)) and name != "edition_name":
            yield from _formula(node, ("ship_mass", *_CONSTRUCTION_NAMES.get(name, ())))


def check_entry(name: str, node: Node, catalogue: Catalogue) -> Iterator[Problem]:
    entry = catalogue.systems[name]
    for key in ("mass", "points"):
        if key not in entry:
            yield error("missing-key", f"`{name}` has no `{key}`; add a number or a formula", node.key_place)
    yield from _names(name, node, catalogue)
    yield from _settings(node)
    variants = node.value["variants"].value.values() if "variants" in node.value else ()
    for change in (node, *node.children("cases"), *variants):
        yield from _change(change, entry, catalogue, builds_on_mass=change is not node)


def check_limit(node: Node, catalogue: Catalogue) -> Iterator[Problem]:
    for key in ("of", "most"):
        yield from _formula(node.value[key], ("ship_mass", *_facts(catalogue)))


@lru_cache(maxsize=1)
def _facts(catalogue: Catalogue) -> list[str]:
    return fact_names((*catalogue.systems, *Tag))


def _names(name: str, node: Node, catalogue: Catalogue) -> Iterator[Problem]:
    reserved = {*map(squash, PROCEDURES), *map(squash, CENTRE), "all", "weak", "x"}
    for word, place in [(name, node.key_place), *((alias.value, alias.place) for alias in node.children("aliases"))]:
        if squash(word) in reserved:
            yield error("reserved-name", f"{quote(word)} is an arc or a `resolve` procedure; rename it", place)
        elif name not in catalogue.spellings[squash(word)]:
            other = catalogue.spellings[squash(word)][0]
            yield error("reserved-name", f"{quote(word)} already means `{other}`; rename it", place)


def _settings(node: Node) -> Iterator[Problem]:
    for setting in node.value["settings"].value.values() if "settings" in node.value else ():
        choices, default = setting.get("choices"), setting.get("default")
        if default not in choices if choices else not isinstance(default, int):
            fix = "make it one of the choices" if choices else "make it a whole number, or list `choices`"
            yield error("bad-value", f"the default cannot be {quote(default)}; {fix}", setting.place_of("default"))


def _change(change: Node, entry: SystemEntry, catalogue: Catalogue, builds_on_mass: bool) -> Iterator[Problem]:
    """Check the entry's own keys, or those of one of its cases or variants."""
    own = ("rating", *entry.get("settings", ()))
    fitted = (*own, "arcs", "ship_mass", *_facts(catalogue))
    names = {
        "when": own,
        "parts": own,
        "capacity": own,
        "check": (*own, "ship_mass"),
        "total": ("total",),
        "mass": (*fitted, *["mass"] * builds_on_mass),
        "points": (*fitted, "mass", *["points"] * builds_on_mass),
        "cpv": (*fitted, "mass", "points"),
    }
    for key, known in names.items():
        if key in change.value:
            yield from _formula(change.value[key], known)
    for track in change.children("tracks"):
        yield from _formula(track.value["count"], own)
        yield from _icon(track)
    yield from _icon(change)
    if change.get("weapon"):
        yield from _weapon(change.value["weapon"], {**(entry.get("weapon") or {}), **change.get("weapon")}, own)
    if change.get("point_defence") and "dice" in change.value["point_defence"].value:
        yield from _formula(change.find(("point_defence", "dice")), (*own, "band"))
    if "needs" in change.value and change.get("needs") not in catalogue.systems:
        fix = suggestion(change.get("needs"), catalogue.systems.keys(), "name a system's id")
        yield error("bad-value", f"unknown system {quote(change.get('needs'))}; {fix}", change.place_of("needs"))


def _weapon(node: Node, weapon: Mapping[str, object], own: tuple[str, ...]) -> Iterator[Problem]:
    for key, value in node.value.items():
        if key in ("range", "least_range", "most_range", "band") or (key in BY_BAND and value.value != "d6"):
            yield from _formula(value, (*own, "band", *TARGET_FIGURES) if key in BY_BAND else own)
    needed = {"hit": ("to_hit", "beam_dice" if "beam_dice" in weapon else "damage")}.get(
        str(weapon.get("roll", "score")), ()
    )
    for key in (*needed, *["range"] * ("band" in weapon), *["strength"] * ("intercepted" in weapon)):
        if key not in weapon:
            yield error("missing-key", f"this weapon needs `{key}`; add it", node.place)
    for key in ("dice", "to_hit", "doubles"):
        if weapon.get(key) == "d6":
            yield error("bad-value", f"`{key}` cannot be `d6`; give a number or a formula", node.place_of(key))


def _icon(node: Node) -> Iterator[Problem]:
    name = node.get("icon", "")
    if name and not name.lower().endswith(".svg"):
        icons = [path.stem for path in bundled_folder("icons").glob("*.svg")]
        if name not in icons:
            fix = suggestion(name, icons, "name a file ending in `.svg`, or remove it for a lettered stand-in")
            yield error("bad-icon", f"there is no built-in icon {quote(name)}; {fix}", node.place_of("icon"))


def _formula(node: Node, names: Iterable[str]) -> Iterator[Problem]:
    for formula in node.value if isinstance(node.value, list) else [node]:
        try:
            check_formula(formula.value, names)
        except InputError as failure:
            yield from failure.at(formula.place)
