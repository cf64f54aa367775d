"""Reads a design's document, with those that it is based on, into a `Design`."""

import re
from collections.abc import Iterable

from ftsheet.design.documents import ENDINGS, MAX_CHAIN, Library
from ftsheet.design.house_rules import HouseRules
from ftsheet.design.kind_readers import read_kind_keys
from ftsheet.design.model import Carried, Design, Document, DocumentKey, Setting, Source
from ftsheet.design.named_files import names_file
from ftsheet.design.open_figures import Solver
from ftsheet.design.system_lists import read_systems, remove_systems
from ftsheet.kinds import find_plugin
from ftsheet.messages.english import one_line, quote, squash
from ftsheet.messages.problems import InputError, Problem, error, has_errors, refuse
from ftsheet.rules.catalogue import DEFAULT_EDITION, Catalogue
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.ratings import rating_rule
from ftsheet.rules.short_form import list_warnings, read_craft, read_short_form
from ftsheet.rules.tags import Tag
from ftsheet.source.nodes import Node

MAX_SYSTEMS = 2000
MAX_CRAFT = 1000

# Such as `6 heavy fighters`, but not `6 x fighters` or `6 groups of fighters`.
_BARE_FIGHTER_COUNT = re.compile(r"([2-9]) (?![x×*] )(?!.*(?:group|wing)).*fighters", re.IGNORECASE)


class ShipReader:
    """Reads designs of every kind, following their links to other designs, and remembers each result."""

    def __init__(self, library: Library, house_rules: HouseRules, solve_open_figure: Solver) -> None:
        self._library = library
        self._house_rules = house_rules
        self._solve_open_figure = solve_open_figure
        self._validated: dict[DocumentKey, tuple[Node, list[Problem]]] = {}
        self._designs: dict[tuple[object, ...], Design] = {}
        self._being_read: list[DocumentKey] = []

    def read(self, document: Document, setting: Setting) -> Design:
        """Read a design. Whatever is wrong with it is in its `problems`."""
        key = (document.key, document.origin.stem, setting.options, setting.includes, setting.craft_key)
        if key not in self._designs:
            self._being_read.append(document.key)
            self._designs[key] = self._read_design(document, setting)
            self._being_read.pop()
        return self._designs[key]

    def _read_design(self, document: Document, setting: Setting) -> Design:
        problems: list[Problem] = []
        lineage = self._read_lineage(document, problems)
        kind, own_keys, node = document.kind or "ship", lineage[-1], _merge_lineage(lineage)
        catalogue, has_broken_rules = self._read_rules(node, lineage, setting, problems)
        if kind == "small-craft":
            catalogue = catalogue.for_small_craft
        # Broken house rules may well have defined a system that now seems wrong, so such faults go unreported.
        system_problems = [] if has_broken_rules else problems
        systems = [] if find_plugin(kind) else _read_lineage_systems(lineage, catalogue, system_problems, kind)
        if setting.craft and kind not in ("ship", "base"):
            problems.append(error("bad-craft", f"a {kind} design has no bays; remove `craft`", setting.craft.place))
        craft, carried = self._read_craft(setting.craft or node.value.get("craft"), catalogue, setting, problems)
        stated = node.value["stated"].value if "stated" in node.value else {}
        design = Design(
            origin=document.origin,
            source=Source(document, setting),
            catalogue=catalogue,
            includes=_list_includes(lineage, setting),
            kind=kind,
            class_name=one_line(node.get("class", "")),
            name=one_line(node.get("name", "")),
            type=one_line(node.get("type", "")),
            faction=one_line(node.get("faction", "")),
            description=node.get("description", ""),
            credit=one_line(node.get("credit", "")),
            systems=tuple(systems),
            craft=tuple(craft),
            carried=tuple(carried),
            members=self._read_members(node, setting, problems),
            stated={key: (figure.value, figure.place) for key, figure in stated.items()},
            # A fault in an inherited figure is the variant's to mend, so it points there.
            places={key: own_keys.place_of(key if key in own_keys.value else "based_on") for key in node.value},
        )
        design = self._read_picture(design, node, problems)
        design = read_kind_keys(design, node, self._solve_open_figure, problems)
        return design._replace(problems=tuple(problems), whole=not has_errors(problems))

    def _read_picture(self, design: Design, node: Node, problems: list[Problem]) -> Design:
        """Add `silhouette` and `picture`. The picture's file is not opened until it is checked or drawn."""
        design = design._replace(silhouette=node.get("silhouette", ""))
        if "picture" not in node.value:
            return design
        if not names_file(node.value["picture"]):
            return design._replace(is_pictured=False)
        try:
            return design._replace(picture=self._library.find_picture(node.value["picture"]))
        except InputError as failure:
            problems += failure.problems
            return design

    def _read_rules(
        self, merged: Node, lineage: list[Node], setting: Setting, problems: list[Problem]
    ) -> tuple[Catalogue, bool]:
        """Return the catalogue that a design is judged by, and whether house rules failed to load into it."""
        includes = _list_includes(lineage, setting)
        options = (*merged.children("options"), *setting.options)
        found: list[Problem] = []
        catalogue = self._house_rules.catalogue(merged.get("rules", DEFAULT_EDITION), includes, options, found)
        problems += found
        return catalogue, bool(includes) and has_errors(found)

    def _read_members(self, node: Node, setting: Setting, problems: list[Problem]) -> tuple[Design, ...]:
        """Return one craft of each design that a mixed group lists."""
        if not isinstance(node.get("group"), list):
            return ()
        members = []
        for link in node.children("group"):
            try:
                member = self.read(self._follow_link(link, self._being_read, "group"), setting._replace(craft=None))
                if member.kind != "small-craft" or member.members:
                    raise refuse("wrong-kind", f"{quote(link.value)} is not the design of one small craft; name one")
                members.append(member._replace(group=1))
            except InputError as failure:
                problems += failure.at(link.place)
        return tuple(members)

    def _read_lineage(self, document: Document, problems: list[Problem]) -> list[Node]:
        """Return the documents that this is `based_on`, the furthest first, and then itself, each validated."""
        lineage: list[Node] = []
        seen: list[DocumentKey] = []
        while True:
            seen.append(document.key)
            node = self._validate(document, problems)
            lineage.insert(0, node)
            if "based_on" not in node.value:
                return lineage
            try:
                parent = self._follow_link(node.value["based_on"], seen, "based_on")
                if parent.kind != document.kind:
                    message = f"that is a {parent.kind} design; give this one `kind: {parent.kind}` too"
                    raise refuse("wrong-kind", message)
                document = parent
            except InputError as failure:
                problems += failure.at(node.place_of("based_on"))
                return lineage

    def _follow_link(self, link: Node, chain: list[DocumentKey], key: str) -> Document:
        """Return the document that a link under `key` names. `chain` holds those that led here, to catch a circle."""
        document = self._library.only_document(link.value, link.place)
        if document.key in chain:
            raise refuse("cycle", f"{quote(link.value)} leads back to this design; remove one `{key}` from the chain")
        if len(chain) > MAX_CHAIN:
            raise refuse("too-deep", f"a chain of more than {MAX_CHAIN} `{key}` links; shorten it")
        return document

    def _validate(self, document: Document, problems: list[Problem]) -> Node:
        if document.key not in self._validated:
            found = list(document.problems)
            self._validated[document.key] = (self._library.validated(document, found), found)
        node, found = self._validated[document.key]
        problems += found
        return node

    def _read_craft(
        self, items: Node | None, catalogue: Catalogue, setting: Setting, problems: list[Problem]
    ) -> tuple[list[Fitting], list[Carried]]:
        """Read a `craft` list into groups from the catalogue, and craft that have designs of their own."""
        if items is None:
            return [], []
        craft, carried = [], []
        for item in items.value:
            try:
                if isinstance(item.value, dict) and _keys_besides_count(item) == {"design"}:
                    carried.append(self._read_carried(item, setting))
                else:
                    craft.append(_read_embarked_craft(item, catalogue, problems))
            except InputError as failure:
                problems += failure.at(item.place)
        if sum(group.number for group in craft) + _count_aboard(carried) > MAX_CRAFT:
            message = f"more than {MAX_CRAFT:,} groups and ships aboard, with all that they carry; check the counts"
            problems.append(error("too-large", message, items.place))
            return [], []
        return craft, carried

    def _read_carried(self, item: Node, setting: Setting) -> Carried:
        document = self._follow_link(item.value["design"], self._being_read, "craft")
        design = self.read(document, setting._replace(craft=None))
        if design.kind not in ("ship", "small-craft"):
            raise refuse("wrong-kind", f"a {design.kind} design cannot be carried; name a ship or small craft")
        return Carried(design, item.get("count", 1), item.place)


def _list_includes(lineage: list[Node], setting: Setting) -> tuple[Node, ...]:
    return (*setting.includes, *(include for node in lineage for include in node.children("include")))


def _keys_besides_count(item: Node) -> set[str]:
    return set(item.value) - {"count"}


def _count_aboard(carried: Iterable[Carried]) -> int:
    """Return how many ships are carried, counting those that they carry in turn."""
    return sum(entry.number * (1 + _count_aboard(entry.design.carried)) for entry in carried)


def _merge_lineage(lineage: list[Node]) -> Node:
    """Return one node with each variant's keys in place of its parent's, less those that describe only the parent."""
    keys = dict(lineage[0].value)
    for variant in lineage[1:]:
        keys.pop("stated", None)
        if "class" in variant.value:
            keys.pop("description", None)
        if "silhouette" in variant.value:
            keys.pop("picture", None)
        credit = keys.get("credit")
        if credit and not credit.value.startswith("after "):
            keys["credit"] = credit._replace(value=f"after {credit.value}")
        keys.update(variant.value)
    return lineage[-1]._replace(value=keys)


def _read_lineage_systems(
    lineage: list[Node], catalogue: Catalogue, problems: list[Problem], kind: str
) -> list[Fitting]:
    """Return the systems left once each variant in turn has replaced, removed from and added to its parent's."""
    parent_is_missing = "based_on" in lineage[0].value
    systems: list[Fitting] = []
    for node in lineage:
        if "systems" in node.value:
            systems = read_systems(node.value["systems"], catalogue, problems, kind)
        if "remove" in node.value and not parent_is_missing:
            systems = remove_systems(systems, node.value["remove"], catalogue, problems)
        if "add" in node.value:
            systems += read_systems(node.value["add"], catalogue, problems, kind)
    if sum(system.number for system in systems) > MAX_SYSTEMS:
        place = lineage[-1].place_of("systems")
        problems.append(error("too-large", f"more than {MAX_SYSTEMS:,} systems; check the counts", place))
        return []
    return systems


def _read_embarked_craft(item: Node, catalogue: Catalogue, problems: list[Problem]) -> Fitting:
    """Read one entry of `craft` that names fighters, a shuttle or another craft from the catalogue."""
    if isinstance(item.value, str):
        text = item.value
        _refuse_misleading_craft(text, catalogue)
    elif _keys_besides_count(item) == {"fighters"}:
        types = item.get("fighters")
        text = f"{item.get('count', 1)}x fighters {types if isinstance(types, str) else ' '.join(types)}"
    elif _keys_besides_count(item) == {"shuttle"}:
        text = f"{item.get('count', 1)}x shuttle-{item.get('shuttle')}"
    else:
        raise refuse("bad-craft", "a craft entry needs exactly one of `fighters`, `shuttle` and `design`; give one")
    # A mapping names its type, and trying it as something else first would be a slow search for advice.
    is_free_text = isinstance(item.value, str)
    craft = read_craft(text, catalogue, read_short_form) if is_free_text else read_short_form(text, catalogue)
    craft = craft._replace(place=item.place)
    problems += [problem._replace(place=item.place) for problem in list_warnings(text, catalogue)]
    rating = rating_rule(catalogue.systems[craft.type], craft.variants)
    if not craft.spec.stowed:
        raise refuse("bad-craft", f"`{craft.type}` is not a craft; list it under `systems`")
    if craft.tagged(Tag.IN_PLAY) or (rating.get("in_play") and craft.rating != rating["default"]):
        raise refuse(
            "bad-craft",
            "a design carries whole groups, with no losses or spent weapons; write it like"
            " `{fighters: heavy, count: 2}`",
        )
    return craft


def _refuse_misleading_craft(text: str, catalogue: Catalogue) -> None:
    """Refuse an entry of `craft` that seems to mean a design, or to count single fighters."""
    if "/" in text or text.lower().endswith(ENDINGS):
        entry = f"design: {text}"
        if counted := re.fullmatch(r"([0-9]+) ?[x×] (.+)", text):
            entry = f"design: {counted[2]}, count: {counted[1]}"
        raise refuse("bad-craft", f"a design is carried by name; write {quote(f'{{{entry}}}')}")
    if count := _BARE_FIGHTER_COUNT.match(text):
        fix = f"fighters embark in whole groups, so for {count[1]} of those write `{count[1]}x`"
        raise refuse("bad-craft", f"{quote(text)} could count craft or groups; {fix}")
    if squash(text).rstrip("s").endswith("gunboat") and "gunboats" not in catalogue.systems:
        raise refuse("bad-craft", "gunboats have designs of their own; write it like `{design: craft/wasp}`")
