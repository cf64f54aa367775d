"""A fleet's document to a `Fleet`."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from ftsheet.design.documents import Document, Library
from ftsheet.design.model import Design, Fleet, Member
from ftsheet.design.ship_reader import Setting, ShipReader
from ftsheet.messages.english import counted, quote
from ftsheet.messages.problems import InputError, Problem, error, has_errors, refuse
from ftsheet.source.nodes import Node
from ftsheet.source.validation import tidy, validate

MAX_SHIPS = 10_000

_MOST_FAULTS = 200
_COUNTED = (
    re.compile(r"(?P<count>[0-9]{1,9})(?:\s*[x×]\s+|\s+(?=\w+[/\\][^.]+$))(?P<design>.+)", re.IGNORECASE),
    re.compile(r"(?P<design>.+)\s[x×]\s?(?P<count>[0-9]{1,9})", re.IGNORECASE),
)
"""A bare number counts only a stock id, since a file's name may begin with one."""


def read_fleet(document: Document, setting: Setting, library: Library, ships: ShipReader) -> Fleet:
    problems = list(document.problems)
    node = validate(tidy(document.node, "fleet", problems), "fleet", problems)
    setting = Setting((*node.children("options"), *setting.options), (*setting.includes, *node.children("include")))
    members: list[Member] = []
    faults = 0
    for entry, squadron in _entries(node):
        try:
            design_document = library.only_document(entry.get("design"), entry.place_of("design"))
            if design_document.kind is None:
                raise InputError(*design_document.problems)
            design = ships.read(design_document, setting._replace(craft=entry.value.get("craft")))
            members += _members(entry, design, squadron, room=MAX_SHIPS - len(members))
        except InputError as failure:
            problems += failure.at(entry.place)
            if failure.problems[0].code == "too-large" or (faults := faults + 1) == _MOST_FAULTS:
                problems.append(error("not-read", "the rest of the fleet was not read; mend the above", entry.place))
                break
    if not members and not has_errors(problems):
        problems.append(error("empty", "the fleet has no ships; list some under `ships`", node.place))
    limit = node.get("limit", {})
    print_settings = node.get("print", {})
    if "font" in print_settings:
        print_settings["font"] = str(Path(node.place.file).parent / print_settings["font"].replace("\\", "/"))
    return Fleet(
        origin=document.origin,
        name=" ".join(node.get("name", document.origin.stem).split()),
        faction=" ".join(node.get("faction", "").split()),
        description=node.get("description", ""),
        limits={"npv": limit} if isinstance(limit, int) else limit,
        limit_place=node.place_of("limit"),
        members=with_ids(members, problems),
        print_settings=print_settings,
        print_places={key: node.value["print"].place_of(key) for key in print_settings},
        problems=tuple(problems),
    )


def with_ids(members: Iterable[Member], problems: list[Problem]) -> tuple[Member, ...]:
    """The members, each with an id of its own: the one given, or its type's code and a number."""
    members = list(members)
    taken: set[str] = set()
    for member in members:
        if member.id.upper() in taken:
            problems.append(
                error("duplicate-id", f"two ships have the id {quote(member.id)}; change one", member.place)
            )
        if member.id:
            taken.add(member.id.upper())
    numbers: Counter[str] = Counter()

    def fresh_id(design: Design) -> str:
        initials = "".join(word[0] for word in re.findall(r"[A-Za-z]+", design.type))[:3].upper() or "S"
        code = design.catalogue.construction["type_codes"].get(design.type.title(), initials)
        while True:
            numbers[code] += 1
            if f"{code}{numbers[code]}" not in taken:
                return f"{code}{numbers[code]}"

    return tuple(member._replace(id=member.id or fresh_id(member.design)) for member in members)


def _entries(fleet: Node) -> Iterator[tuple[Node, str]]:
    """Each entry as a mapping, with its squadron, in the order of the file."""
    lists = [(fleet, "")] + [(squadron, squadron.get("name")) for squadron in fleet.children("squadrons")]
    entries = [(entry, name) for owner, name in lists for entry in owner.children("ships")]
    for entry, name in sorted(entries, key=lambda pair: pair[0].place):
        if isinstance(entry.value, str):
            match = _COUNTED[0].fullmatch(entry.value) or _COUNTED[1].fullmatch(entry.value)
            keys = {"count": int(match["count"]), "design": match["design"]} if match else {"design": entry.value}
            entry = entry._replace(value={key: Node(value, entry.place) for key, value in keys.items()})
        yield entry, " ".join(entry.get("squadron", name).split())


def _members(entry: Node, design: Design, squadron: str, room: int) -> list[Member]:
    names, ids = (
        [" ".join(text.split()) for text in [*filter(None, [entry.get(key)]), *entry.get(f"{key}s", [])]]
        for key in ("name", "id")
    )
    count = entry.get("count", max(len(names), len(ids), 1))
    if count < max(len(names), len(ids), 1):
        listed = counted(len(names), "name") if len(names) > count else counted(len(ids), "id")
        raise refuse("bad-count", f"a count of {count} with {listed}; raise the count, or remove it")
    if count > room:
        raise refuse("too-large", f"more than {MAX_SHIPS:,} ships; split the fleet")
    # A design's own name belongs to one ship; its sisters get a line to write on.
    names = names or [design.name]
    names, ids = (given + [""] * (count - len(given)) for given in (names, ids))
    return [Member(design, name, ship_id, squadron, entry.place) for name, ship_id in zip(names, ids, strict=True)]
