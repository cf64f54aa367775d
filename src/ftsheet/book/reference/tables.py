"""What all the tables of the quick reference share: what they are given, the names of rows, and the words for a die."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ftsheet.combat.fire.firepower import Firepower
from ftsheet.construction.ship import Ship
from ftsheet.dice.rolling import FACES, DieRequest, face_runs
from ftsheet.messages.english import listing
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.spec import general_name
from ftsheet.rules.tags import Tag

USUAL_WIDTH = 190.0
"""Of a table, in millimetres."""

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
    width: float = USUAL_WIDTH
    """The room for a table, which decides how many columns it may have."""


class RowName(NamedTuple):
    """What a table calls one system, and what it calls all the classes and variants of that type together."""

    full: str
    family: str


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


def name_shared_rows(names_by_cells: Mapping[tuple[str, ...], list[RowName]]) -> list[list[str]]:
    """Make a row of each set of cells, led by the names of all that share it.

    Where every class and setting of a weapon is in one row, their names are shortened to one, such as `Beam`.
    """
    families: defaultdict[str, set[RowName]] = defaultdict(set)
    for names in names_by_cells.values():
        for name in names:
            families[name.family].add(name)

    def shorten(name: RowName, names_in_row: list[RowName]) -> str:
        family = families[name.family]
        return name.family if len(family) > 1 and family.issubset(names_in_row) else name.full

    return [
        [listing(dict.fromkeys(shorten(name, names) for name in names)), *cells]
        for cells, names in names_by_cells.items()
    ]


def name_row(full_name: str, system: Fitting, catalogue: Catalogue) -> RowName:
    """Pair a system's name with that of its type in the catalogue."""
    if system.tagged(Tag.SMALL_CRAFT):
        catalogue = catalogue.whole.for_small_craft
    entry = catalogue.systems.get(system.type)
    return RowName(full_name, general_name(entry["name"]) if entry else full_name)
