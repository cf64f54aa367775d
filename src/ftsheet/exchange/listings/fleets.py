"""Reads the roster that `check --text` gives for a fleet."""

import re
from collections.abc import Sequence

from ftsheet.exchange.drafts.draft import Draft, DraftLink
from ftsheet.exchange.listings.lines import ListingLine
from ftsheet.messages.problems import Place
from ftsheet.rules.catalogue import edition

_HEADING = re.compile(r"(.+): NPV (\d{1,9}), CPV \d+")
_LIMIT = re.compile(r"Limit (\d{1,9}) (NPV|CPV): .*")
_SHIPS = re.compile(r"(?:(.{1,200}?): )?(\d{1,4})x (.{1,200}?)(?: class |, a ).{1,200}?(?: \((.*)\))?, NPV \d+")


def take_fleets(lines: Sequence[ListingLine], file: str) -> tuple[list[Draft], list[ListingLine]]:
    """Return a draft for each roster, and the lines that are in none."""
    fleets: list[Draft] = []
    rest: list[ListingLine] = []
    fleet: Draft | None = None
    limits: dict[str, int] = {}
    for line, following in zip(lines, [*lines[1:], ListingLine(0, "")], strict=True):
        place = Place(file, line.number)
        heading = _HEADING.fullmatch(line.text)
        if heading and (_LIMIT.fullmatch(following.text) or _SHIPS.fullmatch(following.text)):
            fleet = Draft(place, edition(), {"kind": "fleet", "name": heading[1]}, stated={"npv": int(heading[2])})
            fleets.append(fleet)
            limits = {}
        elif fleet and (limit := _LIMIT.fullmatch(line.text)):
            limits[limit[2].lower()] = int(limit[1])
            fleet.set_key("limit", limits, place)
        elif fleet and (ships := _SHIPS.fullmatch(line.text)):
            squadron, number, class_name, names = ships.groups("")
            named = tuple(names.split(", ", int(number) - 1)) if names else ()
            fleet.links.append(DraftLink(class_name, int(number), place, named, squadron))
        else:
            fleet = None
            rest.append(line)
    return fleets, rest
