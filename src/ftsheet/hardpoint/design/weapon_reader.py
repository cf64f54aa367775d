"""Reads one item of `weapons`: its own figures, over those that the rules state for its name."""

import re
from collections.abc import Iterator, Mapping
from typing import cast

from ftsheet.hardpoint.design.model import Weapon
from ftsheet.hardpoint.design.terms import ARCS, Family, Tag
from ftsheet.hardpoint.design.weapon_tables import (
    FAMILIES,
    HARDPOINT_COST,
    NAMED_WEAPONS,
    TAG_SPELLINGS,
    TAGS,
    NamedWeapon,
    WeaponFigures,
    tag_label,
)
from ftsheet.messages.english import listing, nearest, quote, squash, suggestion
from ftsheet.messages.problems import InputError, Problem, error, has_errors, refuse, warning
from ftsheet.source.nodes import Node

_REQUIRED_WITH_EXAMPLES = {
    "family": "kinetic",
    "mount": "light",
    "arcs": "[forward]",
    "range": "medium",
    "damage": "4",
    "heat": "1",
    "power": "1",
}
_UNNAMED = NamedWeapon("", {}, {})
_TAG_NAMES = {**{tag.value: tag for tag in TAGS}, **TAG_SPELLINGS}
_TAG_AND_FIGURE = re.compile(r"(.*?)[\s:=-]*([0-9]{0,4})", re.DOTALL)


def normalise_name(name: str) -> str:
    """Return a name without case or punctuation, and in the British spelling that the tables use."""
    return squash(name).replace("defense", "defence").replace("maneuvering", "manoeuvring")


def read_weapon(node: Node, problems: list[Problem]) -> Weapon | None:
    """Return the weapon, as yet without an id; or None, with the reasons added to `problems`."""
    try:
        kind = _read_type(node)
        named = NAMED_WEAPONS.get(kind, _UNNAMED)
        name = node.get("name") or named.name
        figures = cast(WeaponFigures, {**named.figures, **node.plain()})
        _check_complete(name, figures, node)
    except InputError as failure:
        problems += failure.problems
        return None
    found = list(_find_differences_from_rules(name, named, node))
    family, arcs, mount = Family(figures["family"]), figures["arcs"], figures["mount"]
    tags = _read_tags(node, name, family, named.tags, found)
    if "fixed-forward" in arcs and len(arcs) > 1:
        message = f"{name} is fixed, so it has one arc; keep `fixed-forward` or the others"
        found.append(error("bad-arcs", message, node.place_of("arcs")))
    cost = HARDPOINT_COST.get(mount) or figures["hardpoints"]
    if figures.get("hardpoints", cost) != cost:
        message = f"a {mount} mount costs {cost}; remove `hardpoints`, which is for capital mounts"
        found.append(error("bad-value", message, node.place_of("hardpoints")))
    problems += found
    if has_errors(found):
        return None
    return Weapon(
        id="",
        name=name,
        type=kind,
        family=family,
        mount=mount,
        hardpoints=cost,
        scale_minimum=figures.get("scale_minimum", 0),
        arcs=tuple(arc for arc in ARCS if {arc, f"fixed-{arc}", "omnidirectional", "all"} & set(arcs)),
        fixed="fixed-forward" in arcs,
        range=figures["range"],
        damage=figures["damage"],
        small_craft_damage=figures.get("small_craft_damage"),
        system_damage=figures.get("system_damage", 0),
        heat=figures["heat"],
        power=figures["power"],
        ammo=figures.get("ammo", 0),
        payload=figures.get("payload", ""),
        tags=tags,
        place=node.place,
        places={key: value.place for key, value in node.value.items()},
    )


def _read_type(node: Node) -> str:
    """Return the key in `NAMED_WEAPONS` that `type`, or else `name`, stands for. Empty for a designer's own weapon."""
    typed = node.get("type") or node.get("name", "")
    kind = next((kind for kind in NAMED_WEAPONS if squash(kind) == normalise_name(typed)), "")
    if node.get("type") and not kind:
        fix = suggestion(typed, list(NAMED_WEAPONS), "give it as `name`, with a `family` and its figures")
        raise refuse("unknown-weapon", f"the rules name no weapon {quote(typed)}; {fix}", node.place_of("type"))
    return kind


def _check_complete(name: str, figures: WeaponFigures, node: Node) -> None:
    """Refuse a weapon that lacks its name, or a figure that it needs."""
    if not name:
        raise refuse("missing-key", "this weapon has no name; add a line such as `name: Railgun`", node.place)
    examples = dict(_REQUIRED_WITH_EXAMPLES)
    if "family" in figures and FAMILIES[figures["family"]].magazine:
        examples["ammo"] = "8"
    if figures.get("mount") == "capital":
        examples["hardpoints"] = "4"
    missing = [key for key in examples if key not in figures]
    if not missing:
        return
    fix = f"copy its figures from the game's tables, in lines such as `{missing[0]}: {examples[missing[0]]}`"
    if "family" in missing and (meant := nearest(name, [named.name for named in NAMED_WEAPONS.values()])):
        fix += f", or did you mean `{meant}`?"
    raise refuse("missing-key", f"{name} lacks {listing(f'`{key}`' for key in missing)}; {fix}", node.place)


def _find_differences_from_rules(name: str, named: NamedWeapon, node: Node) -> Iterator[Problem]:
    for key, stated in named.figures.items():
        if node.get(key, stated) != stated:
            message = f"the rules give {name} `{key}: {stated}`; remove this line to use their figure"
            yield warning("not-as-stated", message, node.place_of(key))


def _read_tags(
    node: Node, name: str, family: Family, stated: Mapping[Tag, int], problems: list[Problem]
) -> dict[Tag, int]:
    """Return the figure of each tag: the family's, those `stated` by the rules for this weapon, and the file's own."""
    tags = {**dict.fromkeys(FAMILIES[family].tags, 0), **stated}
    written: set[Tag] = set()
    for item in node.children("tags"):
        match = _TAG_AND_FIGURE.fullmatch(item.value)
        assert match
        typed, digits = match.groups()
        tag = next((tag for spelling, tag in _TAG_NAMES.items() if squash(spelling) == squash(typed)), None)
        if tag is None:
            message = f"unknown tag {quote(typed or item.value)}; {suggestion(typed, _TAG_NAMES)}"
            problems.append(error("unknown-tag", message, item.place))
            continue
        usual = tags.get(tag) or None
        figure = int(digits) if digits else usual
        fault = f"`{tag}` is given twice; keep one" if tag in written else _find_tag_fault(tag, figure, family)
        if fault:
            problems.append(error("bad-tag", fault, item.place))
        elif usual and figure != usual:
            message = f"the rules give {name} {tag_label(tag, usual)}; remove this tag to use their figure"
            problems.append(warning("not-as-stated", message, item.place))
        written.add(tag)
        tags[tag] = figure or 0
    if tags.get(Tag.POINT_DEFENCE) == 0 and Tag.POINT_DEFENCE not in written:
        message = f"{name} lacks its Interception Rating; add it as a tag, as in `tags: [point-defence 1]`"
        problems.append(error("bad-tag", message, node.place_of("tags")))
    return {tag: tags[tag] for tag in TAGS if tag in tags}


def _find_tag_fault(tag: Tag, figure: int | None, family: Family) -> str:
    """Return why a weapon of this family cannot have this tag with this figure. Empty if it can."""
    spec = TAGS[tag]
    if spec.families and family not in spec.families:
        return f"`{tag}` is for {listing(spec.families)} weapons, and this is {family}; remove it or change `family`"
    if spec.figures is None:
        return "" if figure is None else f"`{tag}` takes no figure; remove the {figure}"
    least, most = spec.figures
    is_allowed = not spec.needs_figure if figure is None else least <= figure <= most
    return "" if is_allowed else f"`{tag}` needs a figure from {least} to {most}; write it as `{tag} {least}`"
