"""What all the tables of the quick reference share: what they are given, their look, and the words for a die."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ftsheet.book.flow import Flow
from ftsheet.combat.fire.firepower import Firepower
from ftsheet.construction.ship import Ship
from ftsheet.dice.rolling import FACES, DieRequest, face_runs
from ftsheet.drawing.arrange import CENTRE, START
from ftsheet.messages.english import capitalised, listing
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting
from ftsheet.sheet.pen import DETAIL_SIZE
from ftsheet.sheet.table import draw_table

TEXT_SIZE = 7.0
"""In points."""

_SHORTEST_SPLIT_TABLE = 40
"""A table that is less tall than this stays on the page of its title."""
_LEAST_UNDER_TITLE = 16
"""So much of a taller table does."""
_ROOM_FOR_NOTE = 6
_D3 = ("1", "1", "2", "2", "3", "3")


class FleetWeapon(NamedTuple):
    """One kind of weapon, with the rules that its ship is built under."""

    fitting: Fitting
    catalogue: Catalogue


class ReferenceSubject(NamedTuple):
    """The Full Thrust ships that a quick reference is for."""

    classes: Sequence[Ship]
    weapons: Sequence[FleetWeapon]
    """Each kind that they fire at ships, once."""
    firepower: Firepower


def add_reference_table(
    flow: Flow, title: str, headings: list[str], rows: list[list[str]], word_columns: int = 1, note: str = ""
) -> None:
    """Add a table under its title and note. The first `word_columns` are set to the left, and the rest centred."""
    aligns = [START if index < word_columns else CENTRE for index in range(len(headings))]
    blocks = draw_table(flow.pen, headings, rows, flow.width, size=TEXT_SIZE, aligns=aligns, leading=1)
    height = sum(block.height for block in blocks)
    kept_height = height if height < _SHORTEST_SPLIT_TABLE else _LEAST_UNDER_TITLE
    flow.add_subheading(title, keep=_ROOM_FOR_NOTE + kept_height)
    flow.add_text(note, DETAIL_SIZE, flow.pen.theme.muted, gap=0.4)
    flow.add_table(blocks, gap=0.8)


def describe_die(request: DieRequest) -> str:
    """Say briefly what each face of a die does, as in `4–5 = 1, 6 = 2`, `d3` or `the number rolled`."""
    if request.effects == _D3:
        return "d3"
    scoring = {face: effect for face, effect in zip(FACES, request.effects, strict=True) if effect}
    if not scoring:
        return "nothing"
    if any(effect != str(face) for face, effect in scoring.items()):
        return ", ".join(f"{faces} = {effect}" for faces, effect in face_runs(request))
    if len(scoring) == len(FACES):
        return "the number rolled"
    return f"{min(scoring)}–{max(scoring)} = the number rolled"


def name_shared_rows(names_by_cells: Mapping[tuple[str, ...], list[str]]) -> list[list[str]]:
    """Make a row of each set of cells, led by the names of all that share it.

    Where every class and setting of a weapon is in one row, their names are shortened to one, such as `Beam`.
    """
    families: defaultdict[str, set[str]] = defaultdict(set)
    for names in names_by_cells.values():
        for name in names:
            families[_family_name(name)].add(name)

    def shorten(name: str, names_in_row: list[str]) -> str:
        family = families[_family_name(name)]
        return _family_name(name) if len(family) > 1 and family.issubset(names_in_row) else name

    return [
        [listing(dict.fromkeys(shorten(name, names) for name in names)), *cells]
        for cells, names in names_by_cells.items()
    ]


def _family_name(name: str) -> str:
    """A name without a leading `Class-N`, or whatever follows it in brackets or after a comma."""
    return capitalised(re.sub(r"^Class-[0-9]+ | \(.*\)$|, .*$", "", name))
