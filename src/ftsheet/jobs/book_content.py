"""Gathers fleets, designs or the ships of a game into the content of one book."""

from collections.abc import Iterable, Iterator, Sequence

from ftsheet.book.model import OTHER_SHIPS, Book, Force
from ftsheet.construction.vessels import Vessel, as_lone_vessel, with_carried, with_unique_ids
from ftsheet.design.model import Fleet
from ftsheet.design.stock import EVERYTHING
from ftsheet.drawing.colour_names import read_colour_code
from ftsheet.exchange.file_names import FLEET_STEM
from ftsheet.jobs.printing import Printable, PrintRequest, within_group
from ftsheet.messages.english import listing, one_line

_MOST_FORCES_IN_A_TITLE = 3
_TITLES_BY_STEM = {EVERYTHING: "Stock Ships", FLEET_STEM: "Ships"}


def compose_book(printables: Sequence[Printable], title: str | None, stem: str, request: PrintRequest) -> Book:
    """Make a book of all the ships, with the ids that a new game of them would give.

    `stem` stands in for a title if none is given or found. Raises `InputError` if a fleet's colour is bad.
    """
    fleets = [printable.fleet for printable in printables if printable.fleet]
    only_fleet = fleets[0] if len(fleets) == 1 else None
    if any(printable.sides for printable in printables):
        title = title or (only_fleet.name if only_fleet else None)
        printables = [side for printable in printables for side in printable.sides or (printable,)]
        fleets = [printable.fleet for printable in printables if printable.fleet]
    runs = [list(_list_vessels(printable, fleets)) for printable in printables]
    vessels = tuple(with_unique_ids([vessel for run in runs for vessel in run]))
    faction = only_fleet.faction if only_fleet and only_fleet.faction else _common_faction(vessels)
    sides = list(dict.fromkeys(printable.side for printable in printables if printable.side))
    title = one_line(title or "") or _default_title([fleet.name for fleet in fleets] or sides, faction, stem)
    book = Book(title, vessels, "" if faction == title else faction, is_ordered=bool(fleets))
    if len(fleets) > 1 or len(sides) > 1:
        book = book._replace(forces=_list_forces(printables, [len(run) for run in runs], request))
    if only_fleet is None:
        return book
    # A fleet's limits say nothing of a book that has other ships too.
    limits = only_fleet.limits if len(printables) == 1 else {}
    return book._replace(
        description=only_fleet.description,
        description_place=only_fleet.description_place,
        limits=limits,
        author=only_fleet.author,
        emblem=only_fleet.emblem,
        cover=only_fleet.cover,
        has_cover=only_fleet.has_cover,
    )


def with_colour_of_side(request: PrintRequest, printables: Sequence[Printable]) -> PrintRequest:
    """Have ships from a game printed in their fleet's colour, if they share one and no other is asked for."""
    colours = {printable.colour for printable in printables}
    if len(colours) > 1 or "" in colours or request.settings.get("colour"):
        return request
    return request._replace(settings={**request.settings, "colour": colours.pop()})


def _list_vessels(printable: Printable, fleets: Sequence[Fleet]) -> Iterator[Vessel]:
    vessels = printable.vessels
    if fleets and not printable.fleet:
        # In a game a lone design takes an id, and so may change those of the fleets after it.
        vessels = tuple(as_lone_vessel(vessel.ship) for vessel in vessels)
    for vessel in with_carried(vessels):
        yield within_group(vessel, printable.fleet.name) if len(fleets) > 1 and printable.fleet else vessel


def _list_forces(printables: Sequence[Printable], counts: Sequence[int], request: PrintRequest) -> tuple[Force, ...]:
    """Make a force of each fleet, of each side, and of any other ships. `counts` has each printable's vessels."""
    forces: dict[int | str, Force] = {}
    start = 0
    for index, (printable, count) in enumerate(zip(printables, counts, strict=True)):
        key = index if printable.fleet else printable.side
        force = forces.get(key) or _start_force(printable, request)
        forces[key] = force._replace(members=[*force.members, *range(start, start + count)])
        start += count
    return tuple(forces.values())


def _start_force(printable: Printable, request: PrintRequest) -> Force:
    """A force with no ships yet. A colour that the request gives outranks its own."""
    fleet = printable.fleet
    colour = fleet.print_settings.get("colour") if fleet else printable.colour
    accent = ""
    if colour and not request.settings.get("colour"):
        accent = read_colour_code(str(colour), fleet.print_places.get("colour") if fleet else None)
    return Force(fleet.name, [], accent, fleet.limits) if fleet else Force(printable.side or OTHER_SHIPS, [], accent)


def _common_faction(vessels: Iterable[Vessel]) -> str:
    factions = {vessel.ship.design.faction for vessel in vessels}
    return factions.pop() if len(factions) == 1 else ""


def _default_title(names: Sequence[str], faction: str, stem: str) -> str:
    if 1 <= len(names) <= _MOST_FORCES_IN_A_TITLE:
        return listing(names)
    return faction or _TITLES_BY_STEM.get(stem) or stem.replace("-", " ").title()
