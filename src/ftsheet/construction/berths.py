"""Which craft go in which bay, and whether they all fit."""

from collections.abc import Iterator
from typing import NamedTuple

from ftsheet.design.model import Design
from ftsheet.messages.english import counted
from ftsheet.messages.problems import Place, Problem, error
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.tags import Tag

_MASS_BY_SLOTS = {2: 3, 3: 5, 4: 6, 5: 8}
_GUNBOAT_SLOTS = 2
_SQUADRON_BOAT_MASS = 4
_MOST_IN_A_SQUADRON = 6
_MOST_PLANS = 200

_Rooms = tuple[int, ...]


class _Load(NamedTuple):
    """What must be stowed in one place."""

    mass: int
    gunboats: int
    """How many it is, if racks can take it."""
    place: Place | None


def berthed(design: Design) -> tuple[list[Fitting | None], list[Fitting]]:
    """What each bay for a fighter group or a squadron holds, in the design's order; and the groups that have none."""
    bays = [s for s in design.systems if s.spec.holds in ("fighters", "gunboats") for _ in range(s.number)]
    groups = [c._replace(number=1) for c in design.craft if c.spec.stowed != "mass" for _ in range(c.number)]
    loads: list[Fitting | None] = [None] * len(bays)
    # Racks that take only robots choose first, so that robots leave the other bays free.
    for index, bay in sorted(enumerate(bays), key=lambda pair: not pair[1].tagged(Tag.ROBOT_ONLY)):
        if load := next((group for group in groups if _takes(bay, group)), None):
            loads[index] = load
            groups.remove(load)
    return loads, groups


def boats_in(squadron: Fitting) -> int:
    return sum(squadron.settings[name] for name, _ in squadron.spec.armament)


def craft_faults(design: Design) -> Iterator[Problem]:
    unberthed = berthed(design)[1]
    if groups := [group for group in unberthed if group.spec.stowed == "fighters"]:
        bays = [system for system in design.systems if system.spec.holds == "fighters"]
        embarked = sum(craft.number for craft in design.craft if craft.spec.stowed == "fighters")
        message = f"{counted(embarked, 'fighter group')} and {counted(sum(bay.number for bay in bays), 'bay')}"
        message += ", where a rack takes only robots" * any(bay.tagged(Tag.ROBOT_ONLY) for bay in bays)
        yield error("no-room", f"{message}; add `{len(groups)}x fighter-bay`, or change `craft`", groups[-1].place)
    for squadron in (craft for craft in design.craft if craft.spec.armament):
        if not 1 <= boats_in(squadron) <= _MOST_IN_A_SQUADRON:
            message = (
                f"a squadron of {boats_in(squadron)}; give it 1 to {_MOST_IN_A_SQUADRON} boats, as in `gunboats beam=6`"
            )
            yield error("bad-craft", message, squadron.place)
    squadrons = [g for g in unberthed if g.spec.stowed == "gunboats" and not g.tagged(Tag.SELF_CARRIED)]
    loads = [_Load(_SQUADRON_BOAT_MASS * boats_in(squadron), 0, squadron.place) for squadron in squadrons]
    loads += [_Load(c.rating, 0, c.place) for c in design.craft if c.spec.stowed == "mass" for _ in range(c.number)]
    loads += [_load_of(entry.design, entry.place) for entry in design.carried for _ in range(entry.number)]
    yield from _stowing_faults(design, loads, bool(squadrons))


def _takes(bay: Fitting, group: Fitting) -> bool:
    is_allowed = group.tagged(Tag.ROBOT) or not bay.tagged(Tag.ROBOT_ONLY)
    return bay.spec.holds == group.spec.stowed and is_allowed and not group.tagged(Tag.SELF_CARRIED)


def _load_of(design: Design, place: Place) -> _Load:
    if design.kind != "small-craft":
        return _Load(design.mass, 0, place)
    slots = [member.mass for member in design.members] or [design.mass] * design.group
    is_gunboats = set(slots) == {_GUNBOAT_SLOTS}
    return _Load(sum(_MASS_BY_SLOTS.get(size, 0) for size in slots), len(slots) * is_gunboats, place)


def _stowing_faults(design: Design, loads: list[_Load], has_squadrons: bool) -> Iterator[Problem]:
    """The largest load goes first, each into the tightest place that holds it whole."""
    racks, bays = (
        [system.capacity for system in design.systems if system.spec.holds == holds for _ in range(system.number)]
        for holds in ("small-craft", "mass")
    )
    loads, left_over = sorted(loads, key=lambda load: (bool(load.gunboats), -load.mass)), []
    empty = (tuple(racks), tuple(bays))
    for load in loads:
        if not (load.gunboats and _stow(load.gunboats, racks)) and not _stow(load.mass, bays):
            left_over.append(load)
    if left_over and not _fits_somehow(loads, *empty):
        load, has_small_craft = left_over[0], any(entry.design.kind == "small-craft" for entry in design.carried)
        bay = "boat-bay" if has_small_craft or "hangar" not in design.catalogue.systems else "hangar"
        rack = "`gunboat-rack` or " if has_squadrons else "`small-craft-rack` or " * bool(load.gunboats)
        more = f", nor for {len(left_over) - 1} more" * (len(left_over) > 1)
        message = f"no bay has room for craft of mass {load.mass}{more}; add {rack}`{bay}-{load.mass}`, or carry less"
        yield error("no-room", message, load.place)


def _fits_somehow(loads: list[_Load], racks: _Rooms, bays: _Rooms) -> bool:
    """The tightest place is not always right: 5, 5, 3, 3 and 3 fit in bays of 9 and 10 only as 3+3+3 and 5+5."""

    def after(size: int, rooms: _Rooms) -> Iterator[_Rooms]:
        for index in (rooms.index(room) for room in set(rooms) if room >= size > 0):
            yield tuple(sorted((*rooms[:index], rooms[index] - size, *rooms[index + 1 :])))

    plans = [(racks, bays)]
    for load in loads:
        found = {(left, bays) for racks, bays in plans for left in after(load.gunboats, racks)}
        found |= {(racks, left) for racks, bays in plans for left in after(load.mass, bays)}
        plans = sorted(found)[:_MOST_PLANS]
    return bool(plans)


def _stow(size: int, rooms: list[int]) -> bool:
    tightest = min((room for room in rooms if room >= size), default=None)
    if tightest is not None:
        rooms[rooms.index(tightest)] -= size
    return tightest is not None
