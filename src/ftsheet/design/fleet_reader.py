"""Reads a fleet's document into a `Fleet`."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from ftsheet.design.documents import Library
from ftsheet.design.model import Design, Document, Fleet, Member, Setting
from ftsheet.design.named_files import named_path, names_file
from ftsheet.design.ship_reader import ShipReader
from ftsheet.messages.english import counted, one_line, quote
from ftsheet.messages.problems import InputError, Problem, error, has_errors, refuse
from ftsheet.source.nodes import Node
from ftsheet.source.validation import validate_document

MAX_SHIPS = 10_000

_MOST_FAULTY_ENTRIES = 200
_MOST_INITIALS = 3
_COVER_WORDS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False, "none": False}
# `3x cruiser.yaml`, or `3 nac/furious`. A bare number counts only a stock id, since a file's name may begin with one.
_COUNT_FIRST = re.compile(r"(?P<count>[0-9]{1,9})(?:\s*[x×]\s+|\s+(?=\w+[/\\][^.]+$))(?P<design>.+)", re.IGNORECASE)
_COUNT_LAST = re.compile(r"(?P<design>.+)\s[x×]\s?(?P<count>[0-9]{1,9})", re.IGNORECASE)


def read_fleet(document: Document, setting: Setting, library: Library, ships: ShipReader) -> Fleet:
    """Read a fleet and the designs that it lists. Whatever is wrong is in the fleet's `problems`."""
    fleet = read_fleet_without_ids(document, setting, library, ships)
    problems = list(fleet.problems)
    members = with_ids(fleet.members, problems)
    return fleet._replace(members=members, problems=tuple(problems))


def read_fleet_without_ids(document: Document, setting: Setting, library: Library, ships: ShipReader) -> Fleet:
    """Read a fleet whose ships have only the ids that its file gives them."""
    problems = list(document.problems)
    node = validate_document(document.node, "fleet", problems)
    members = read_members(node, with_rules_of(node, setting), library, ships, problems)
    if not members and not has_errors(problems):
        problems.append(error("empty", "the fleet has no ships; list some under `ships`", node.place))
    return describe_fleet(document, node, members, problems)


def with_rules_of(node: Node, setting: Setting) -> Setting:
    """Return a setting with the `options` and `include` of a fleet or a scenario added."""
    return Setting((*node.children("options"), *setting.options), (*setting.includes, *node.children("include")))


def read_limits(node: Node) -> dict[str, int]:
    """Return the points limits under a mapping's `limit`, by measure. A bare number is in NPV."""
    limit = node.get("limit", {})
    return {"npv": limit} if isinstance(limit, int) else limit


def describe_fleet(document: Document, node: Node, members: Sequence[Member], problems: Sequence[Problem]) -> Fleet:
    """Return a fleet of these members, with the name, limits and print settings of its validated `node`."""
    print_settings = node.get("print", {})
    if "font" in print_settings:
        print_settings["font"] = str(named_path(node.find(["print", "font"])))
    emblem, cover = node.value.get("emblem"), node.value.get("cover")
    has_cover = _COVER_WORDS.get(cover.value.lower(), True) if cover else None
    return Fleet(
        origin=document.origin,
        name=one_line(node.get("name", document.origin.stem)),
        faction=one_line(node.get("faction", "")),
        description=node.get("description", ""),
        limits=read_limits(node),
        limit_place=node.place_of("limit"),
        members=tuple(members),
        print_settings=print_settings,
        print_places={key: node.value["print"].place_of(key) for key in print_settings},
        problems=tuple(problems),
        description_place=node.place_of("description"),
        author=one_line(node.get("author", "")),
        emblem=emblem if emblem and names_file(emblem) else None,
        cover=cover if cover and cover.value.lower() not in _COVER_WORDS else None,
        has_cover=has_cover,
        chapters=tuple(node.children("chapters")),
    )


def read_members(
    fleet: Node, setting: Setting, library: Library, ships: ShipReader, problems: list[Problem]
) -> list[Member]:
    """Return the ships of every entry that can be read. It gives up on a fleet that is too large or too faulty."""
    members: list[Member] = []
    faulty_entries = 0
    for entry, squadron in _list_entries(fleet):
        try:
            document = library.only_document(entry.get("design"), entry.place_of("design"))
            design = ships.read(document, setting._replace(craft=entry.value.get("craft")))
            members += _expand_entry(entry, design, squadron, room=MAX_SHIPS - len(members))
        except InputError as failure:
            problems += failure.at(entry.place)
            faulty_entries += 1
            if failure.problems[0].code == "too-large" or faulty_entries == _MOST_FAULTY_ENTRIES:
                problems.append(
                    error("not-read", "the rest of the fleet was not read; correct the errors above first", entry.place)
                )
                break
    return members


def with_ids(members: Sequence[Member], problems: list[Problem]) -> tuple[Member, ...]:
    """Return the members, each with an id of its own: the one given, or its type's code and a number."""
    taken: set[str] = set()
    for member in members:
        if member.id.upper() in taken:
            message = f"two ships have the id {quote(member.id)}; change one"
            problems.append(error("duplicate-id", message, member.place))
        if member.id:
            taken.add(member.id.upper())
    numbers: Counter[str] = Counter()

    def make_id(design: Design) -> str:
        code = _type_code(design)
        while True:
            numbers[code] += 1
            if f"{code}{numbers[code]}" not in taken:
                return f"{code}{numbers[code]}"

    return tuple(member._replace(id=member.id or make_id(member.design)) for member in members)


def _type_code(design: Design) -> str:
    """Return the letters for the design's type, such as `CH` for a heavy cruiser, or else the type's initials."""
    initials = "".join(word[0] for word in re.findall(r"[A-Za-z]+", design.type))[:_MOST_INITIALS].upper() or "S"
    codes: Mapping[str, str] = design.catalogue.construction["type_codes"]
    return codes.get(design.type.title(), initials)


def _list_entries(fleet: Node) -> Iterator[tuple[Node, str]]:
    """Yield each entry as a mapping, with its squadron, in the order of the file."""
    lists = [(fleet, "")] + [(squadron, squadron.get("name")) for squadron in fleet.children("squadrons")]
    entries = [(entry, name) for owner, name in lists for entry in owner.children("ships")]
    for entry, name in sorted(entries, key=lambda pair: pair[0].place):
        entry = expand_short_entry(entry)
        yield entry, one_line(entry.get("squadron", name))


def expand_short_entry(entry: Node) -> Node:
    """Return an entry such as `3x nac/minerva` as the mapping that it stands for, and any other as it is."""
    if not isinstance(entry.value, str):
        return entry
    match = _COUNT_FIRST.fullmatch(entry.value) or _COUNT_LAST.fullmatch(entry.value)
    keys = {"count": int(match["count"]), "design": match["design"]} if match else {"design": entry.value}
    return entry._replace(value={key: Node(value, entry.place) for key, value in keys.items()})


def _expand_entry(entry: Node, design: Design, squadron: str, room: int) -> list[Member]:
    """Return a member for each ship that an entry counts or names. `room` is how many more the fleet may have."""
    names, ids = _read_one_or_many(entry, "name"), _read_one_or_many(entry, "id")
    least = max(len(names), len(ids), 1)
    count = entry.get("count", least)
    if count < least:
        listed = counted(len(names), "name") if len(names) > count else counted(len(ids), "id")
        raise refuse("bad-count", f"a count of {count} with {listed}; raise the count, or remove it")
    if count > room:
        raise refuse("too-large", f"more than {MAX_SHIPS:,} ships; split the fleet")
    # A design's own name belongs to one ship; its sisters get a line to write on.
    names = names or [design.name]
    names += [""] * (count - len(names))
    ids += [""] * (count - len(ids))
    return [Member(design, name, ship_id, squadron, entry.place) for name, ship_id in zip(names, ids, strict=True)]


def _read_one_or_many(entry: Node, key: str) -> list[str]:
    """Return the text under a key such as `name`, followed by the list under its plural."""
    texts = [entry.get(key)] if entry.get(key) else []
    return [one_line(text) for text in (*texts, *entry.get(f"{key}s", []))]
