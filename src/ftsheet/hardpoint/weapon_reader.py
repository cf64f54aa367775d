"""One item of `weapons`: its own figures, over those that the rules state for its name."""

import re
from typing import Any

from ftsheet.hardpoint.armoury import FAMILIES, HARDPOINT_COST, NAMED_WEAPONS, TAG_SPELLINGS, TAGS, tag_label
from ftsheet.hardpoint.model import ARCS, Weapon
from ftsheet.messages.english import listing, nearest, quote, squash, suggestion
from ftsheet.messages.problems import Problem, error, has_errors, warning
from ftsheet.source.nodes import Node

_NEEDED = {
    "family": "kinetic",
    "mount": "light",
    "arcs": "[forward]",
    "range": "medium",
    "damage": 4,
    "heat": 1,
    "power": 1,
}
_TAG_NAMES = {**{tag: tag for tag in TAGS}, **TAG_SPELLINGS}
_TAG = re.compile(r"(.*?)[\s:=-]*([0-9]{0,4})", re.DOTALL)


def british(name: str) -> str:
    """A name squashed, and in the spelling that the tables use."""
    return squash(name).replace("defense", "defence").replace("maneuvering", "manoeuvring")


def read_weapon(node: Node, problems: list[Problem]) -> Weapon | None:
    """The weapon, as yet without an id; or None, with the reasons added to `problems`."""
    found: list[Problem] = []
    kind = _type(node, found)
    named = NAMED_WEAPONS.get(kind)
    name = node.get("name") or (named.name if named else "")
    if not name and not found:
        found.append(error("missing-key", "this weapon has no name; add a line such as `name: Railgun`", node.place))
    figures: dict[str, Any] = {**(named.figures if named else {}), **node.plain()}
    if not found:
        found += _missing(name, figures, node)
    if found:
        problems += found
        return None
    for key, stated in named.figures.items() if named else ():
        if figures[key] != stated:
            message = f"the rules give {name} `{key}: {stated}`; remove this line to use their figure"
            found.append(warning("not-as-stated", message, node.place_of(key)))
    tags = _tags(node, name, figures["family"], dict(named.tags) if named else {}, found)
    arcs, mount = figures["arcs"], figures["mount"]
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
        family=figures["family"],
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
        places={"": node.place, **{key: value.place for key, value in node.value.items()}},
    )


def _type(node: Node, problems: list[Problem]) -> str:
    typed = node.get("type") or node.get("name", "")
    kind = next((kind for kind in NAMED_WEAPONS if squash(kind) == british(typed)), "")
    if node.get("type") and not kind:
        fix = suggestion(typed, list(NAMED_WEAPONS), "give it as `name`, with a `family` and its figures")
        problems.append(
            error("unknown-weapon", f"the rules name no weapon {quote(typed)}; {fix}", node.place_of("type"))
        )
    return kind


def _missing(name: str, figures: dict[str, Any], node: Node) -> list[Problem]:
    needed = dict(_NEEDED)
    if "family" in figures and FAMILIES[figures["family"]].magazine:
        needed["ammo"] = 8
    if figures.get("mount") == "capital":
        needed["hardpoints"] = 4
    missing = [key for key in needed if key not in figures]
    if not missing:
        return []
    fix = f"copy its figures from the game's tables, in lines such as `{missing[0]}: {needed[missing[0]]}`"
    if "family" in missing and (meant := nearest(name, [named.name for named in NAMED_WEAPONS.values()])):
        fix += f", or did you mean `{meant}`?"
    return [error("missing-key", f"{name} lacks {listing(f'`{key}`' for key in missing)}; {fix}", node.place)]


def _tags(node: Node, name: str, family: str, tags: dict[str, int], problems: list[Problem]) -> dict[str, int]:
    tags = dict.fromkeys(FAMILIES[family].tags, 0) | tags
    written: set[str] = set()
    for item in node.children("tags"):
        match = _TAG.fullmatch(item.value)
        assert match
        tag = next((tag for spelling, tag in _TAG_NAMES.items() if squash(spelling) == squash(match[1])), None)
        if tag is None:
            message = f"unknown tag {quote(match[1] or item.value)}; {suggestion(match[1], _TAG_NAMES)}"
            problems.append(error("unknown-tag", message, item.place))
            continue
        figure = int(match[2]) if match[2] else tags.get(tag) or None
        fault = f"`{tag}` is given twice; keep one" if tag in written else _tag_fault(tag, figure, family)
        if fault:
            problems.append(error("bad-tag", fault, item.place))
        elif tags.get(tag) not in (None, 0, figure):
            message = f"the rules give {name} {tag_label(tag, tags[tag])}; remove this tag to use their figure"
            problems.append(warning("not-as-stated", message, item.place))
        written.add(tag)
        tags[tag] = figure or 0
    if tags.get("point-defence") == 0 and "point-defence" not in written:
        message = f"{name} lacks its Interception Rating; add it as a tag, as in `tags: [point-defence 1]`"
        problems.append(error("bad-tag", message, node.place_of("tags")))
    return {tag: tags[tag] for tag in TAGS if tag in tags}


def _tag_fault(tag: str, figure: int | None, family: str) -> str:
    spec = TAGS[tag]
    if spec.families and family not in spec.families:
        return f"`{tag}` is for {listing(spec.families)} weapons, and this is {family}; remove it or change `family`"
    if spec.figures is None:
        return "" if figure is None else f"`{tag}` takes no figure; remove the {figure}"
    least, most = spec.figures
    if spec.needs_figure if figure is None else not least <= figure <= most:
        return f"`{tag}` needs a figure from {least} to {most}; write it as `{tag} {least}`"
    return ""
