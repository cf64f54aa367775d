"""Reads a scenario's document into one `Fleet` of all its ships, with the sides and players that they belong to."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, cycle, islice

from ftsheet.design.documents import Library
from ftsheet.design.fleet_reader import (
    MAX_SHIPS,
    describe_fleet,
    read_fleet_without_ids,
    read_limits,
    read_members,
    with_ids,
    with_rules_of,
)
from ftsheet.design.model import Document, Fleet, Markdown, Player, Scenario, Setting, Side
from ftsheet.design.ship_reader import ShipReader
from ftsheet.messages.english import one_line, quote
from ftsheet.messages.problems import InputError, Problem, error, has_errors, refuse
from ftsheet.source.nodes import Node
from ftsheet.source.validation import validate_document

_SIDE_COLOURS = ("blue", "red", "green", "purple", "orange", "teal", "brown", "grey")


def read_scenario(document: Document, setting: Setting, library: Library, ships: ShipReader) -> Fleet:
    """Read a scenario and the fleets that it names. Whatever is wrong is in the result's `problems`."""
    problems = list(document.problems)
    node = validate_document(document.node, "scenario", problems)
    reader = _SideReader(document, node, with_rules_of(node, setting), library, ships, problems)
    colours = choose_colours([side.get("colour", "") for side in node.children("sides")])
    sides = [reader.read_side(side, colour) for side, colour in zip(node.children("sides"), colours, strict=True)]
    players = [player for side in sides for player in side.players]
    problems += [*_find_name_faults("side", sides), *_find_name_faults("player", players)]
    members = with_ids([member for player in players for member in player.fleet.members], problems)
    left = iter(members)

    def with_own_ids(player: Player) -> Player:
        return player._replace(fleet=player.fleet._replace(members=tuple(islice(left, len(player.fleet.members)))))

    sides = [side._replace(players=tuple(map(with_own_ids, side.players))) for side in sides]
    scenario = Scenario(tuple(sides), node.get("turns"), node.get("units", "inches"))
    # The limit is each side's, and not that of all the ships together.
    return describe_fleet(document, node, members, problems)._replace(limits={}, scenario=scenario)


def choose_colours(given: Sequence[str]) -> list[str]:
    """Return a colour for each side: the one given, or else one that no other has while there are any left."""
    taken = {colour.lower() for colour in given}
    spare = chain((colour for colour in _SIDE_COLOURS if colour not in taken), cycle(_SIDE_COLOURS))
    return [colour or next(spare) for colour in given]


class _SideReader:
    """Reads the sides of one scenario, and adds what is wrong with them to `problems`."""

    def __init__(
        self,
        document: Document,
        scenario: Node,
        setting: Setting,
        library: Library,
        ships: ShipReader,
        problems: list[Problem],
    ) -> None:
        self._document, self._scenario, self._setting = document, scenario, setting
        self._library, self._ships, self._problems = library, ships, problems
        self._ship_count = 0

    def read_side(self, side: Node, colour: str) -> Side:
        """Read a side. Its ships have only the ids that are written for them."""
        limit_owner = side if "limit" in side.value else self._scenario
        return Side(
            name=one_line(side.get("name")),
            place=side.place_of("name"),
            players=tuple(self._read_player(player, side) for player in side.children("players")),
            colour=colour,
            colour_place=side.place_of("colour"),
            briefing=_read_markdown(side, "briefing"),
            victory=_read_markdown(side, "victory"),
            limits=read_limits(limit_owner),
            limit_place=limit_owner.place_of("limit"),
        )

    def _read_player(self, player: Node, side: Node) -> Player:
        name = one_line(player.get("name"))
        problems: list[Problem] = []
        fleet = describe_fleet(self._document, player, (), ())
        try:
            if self._ship_count > MAX_SHIPS:
                raise refuse("too-large", f"more than {MAX_SHIPS:,} ships before this player; split the scenario")
            fleet = self._read_ships(player, fleet, problems)
        except InputError as failure:
            problems += failure.at(player.place)
        if not fleet.members and not has_errors(problems):
            problems.append(error("empty", f"{quote(name)} has no ships; give a `fleet` or `ships`", player.place))
        self._problems += problems
        self._ship_count += len(fleet.members)
        course, velocity = (player.get(key, side.get(key)) for key in ("course", "velocity"))
        return Player(name, player.place_of("name"), fleet, _read_markdown(player, "briefing"), course, velocity)

    def _read_ships(self, player: Node, fleet: Fleet, problems: list[Problem]) -> Fleet:
        """Return the fleet file that a player names, or else `fleet`, with any further ships that the player lists."""
        entries = player.children("ships")
        if named := player.value.get("fleet"):
            if document := self._find_fleet(named):
                fleet = read_fleet_without_ids(document, self._setting, self._library, self._ships)
                problems += fleet.problems
            else:
                entries.insert(0, named)
        listed = Node({"ships": Node(entries, player.place)}, player.place)
        further = read_members(listed, self._setting, self._library, self._ships, problems)
        return fleet._replace(members=(*fleet.members, *further))

    def _find_fleet(self, named: Node) -> Document | None:
        """Return the fleet in the file that is named, or None if it holds none and so must be a design."""
        documents = self._library.documents(self._library.locate(named.value, named.place), named.place)
        fleets = [document for document in documents if document.kind == "fleet"]
        if len(fleets) > 1:
            message = f"{quote(named.value)} holds {len(fleets)} fleets; give each a file of its own"
            raise refuse("several-designs", message, named.place)
        return fleets[0] if fleets else None


def _read_markdown(owner: Node, key: str) -> Markdown:
    return Markdown(owner.get(key) or "", owner.place_of(key))


def _find_name_faults(noun: str, named: Iterable[Side | Player]) -> Iterator[Problem]:
    """Yield an error for each name that is blank, or that an earlier one has in any letter case."""
    lines: dict[str, int] = {}
    for each in named:
        key = each.name.casefold()
        if not key:
            yield error("bad-value", f"this {noun}'s `name` is blank; fill it in", each.place)
        elif key in lines:
            message = f"line {lines[key]} already has a {noun} called {quote(each.name)}; rename one"
            yield error("duplicate-name", message, each.place)
        lines.setdefault(key, each.place.line)
