"""Which of a ship's craft go in which bay, and whether they all fit.

A fighter group or a gunboat squadron takes one whole bay of its own kind. Other craft share racks and bays by size.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ftsheet.design.model import GUNBOAT_SLOTS, Design
from ftsheet.messages.english import counted
from ftsheet.messages.problems import Place, Problem, error
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.tags import Tag

_MASS_BY_SLOTS = {2: 3, 3: 5, 4: 6, 5: 8}
"""The bay space that a small craft takes, by its size."""
_SQUADRON_BOAT_MASS = 4
_MOST_IN_A_SQUADRON = 6
_MOST_PLANS = 200

_FreeSpace = tuple[int, ...]
"""The room left in each of some racks or bays."""


class Berths(NamedTuple):
    """Where a ship's fighter groups and gunboat squadrons are kept."""

    loads: list[Fitting | None]
    """The group in each bay for which `holds_one_group` is true, in the design's order."""
    unberthed: list[Fitting]
    """The groups that have no bay."""


class _Load(NamedTuple):
    """Craft that must be stowed together in one rack or bay."""

    mass: int
    gunboats: int
    """How many craft it is, if a rack can take them; otherwise 0."""
    place: Place | None


def holds_one_group(system: Fitting) -> bool:
    """Return whether the system is a bay for one fighter group or one gunboat squadron."""
    return system.spec.holds in ("fighters", "gunboats")


def assign_berths(design: Design) -> Berths:
    """Put each fighter group and gunboat squadron into a bay that takes it, while such bays last."""
    bays = [system for system in _each_unit(design.systems) if holds_one_group(system)]
    groups = [craft._replace(number=1) for craft in _each_unit(design.craft) if craft.spec.stowed != "mass"]
    loads: list[Fitting | None] = [None] * len(bays)
    # Racks that take only robots choose first, so that robots leave the other bays free.
    for index in sorted(range(len(bays)), key=lambda index: not bays[index].tagged(Tag.ROBOT_ONLY)):
        if load := next((group for group in groups if _can_take(bays[index], group)), None):
            loads[index] = load
            groups.remove(load)
    return Berths(loads, groups)


def gunboats_by_rack(design: Design, rack_capacities: Iterable[int]) -> list[list[int]]:
    """Deal a ship's groups of gunboats to its racks and small-craft bays, largest first, to the first with room.

    Return the groups in each, by their place among all that the ship carries.
    """
    sizes = [_load_of(entry.design, entry.place).gunboats for entry in design.carried for _ in range(entry.number)]
    room = list(rack_capacities)
    groups: list[list[int]] = [[] for _ in room]
    for group in sorted(range(len(sizes)), key=lambda index: -sizes[index]):
        rack = next((index for index, free in enumerate(room) if 0 < sizes[group] <= free), None)
        if rack is not None:
            room[rack] -= sizes[group]
            groups[rack].append(group)
    return groups


def count_boats(squadron: Fitting) -> int:
    """Return the number of gunboats in a squadron, or 0 for anything else."""
    return sum(squadron.settings[name] for name, _ in squadron.spec.armament)


def craft_faults(design: Design) -> Iterator[Problem]:
    """Yield an error for craft that there is no room for, and for a squadron of the wrong size."""
    unberthed = assign_berths(design).unberthed
    if fighters := [group for group in unberthed if group.spec.stowed == "fighters"]:
        yield _no_room_for_fighters(design, fighters)
    for craft in design.craft:
        if craft.spec.armament and not 1 <= count_boats(craft) <= _MOST_IN_A_SQUADRON:
            fix = f"give it 1 to {_MOST_IN_A_SQUADRON} boats, as in `gunboats beam=6`"
            yield error("bad-craft", f"a squadron of {count_boats(craft)}; {fix}", craft.place)
    # A squadron with no rack may ride in an ordinary bay.
    squadrons = [group for group in unberthed if group.spec.stowed == "gunboats" and not group.tagged(Tag.SELF_CARRIED)]
    loads = [_Load(_SQUADRON_BOAT_MASS * count_boats(squadron), 0, squadron.place) for squadron in squadrons]
    loads += [_Load(craft.rating, 0, craft.place) for craft in _each_unit(design.craft) if craft.spec.stowed == "mass"]
    loads += [_load_of(entry.design, entry.place) for entry in design.carried for _ in range(entry.number)]
    if left_over := _find_left_over(design, loads):
        yield _no_room_for_loads(design, left_over, has_squadrons=bool(squadrons))


def _each_unit(fittings: Iterable[Fitting]) -> list[Fitting]:
    """Return each fitting as many times as its count."""
    return [fitting for fitting in fittings for _ in range(fitting.number)]


def _can_take(bay: Fitting, group: Fitting) -> bool:
    if bay.tagged(Tag.ROBOT_ONLY) and not group.tagged(Tag.ROBOT):
        return False
    return bay.spec.holds == group.spec.stowed and not group.tagged(Tag.SELF_CARRIED)


def _load_of(design: Design, place: Place) -> _Load:
    if design.kind != "small-craft":
        return _Load(design.mass, 0, place)
    sizes = [member.mass for member in design.members] or [design.mass] * design.group
    gunboats = len(sizes) if set(sizes) == {GUNBOAT_SLOTS} else 0
    return _Load(sum(_MASS_BY_SLOTS.get(size, 0) for size in sizes), gunboats, place)


def _capacities(design: Design, holds: str) -> _FreeSpace:
    return tuple(system.capacity for system in _each_unit(design.systems) if system.spec.holds == holds)


def _find_left_over(design: Design, loads: list[_Load]) -> list[_Load]:
    """Return nothing if the loads can all be stowed. Otherwise return those that a simple packing leaves out."""
    racks, bays = _capacities(design, "small-craft"), _capacities(design, "mass")
    # Loads that only a bay can take go first, and the largest of them first.
    loads = sorted(loads, key=lambda load: (load.gunboats > 0, -load.mass))
    free_racks, free_bays = list(racks), list(bays)
    left_over = []
    for load in loads:
        is_racked = load.gunboats > 0 and _stow_in_tightest(load.gunboats, free_racks)
        if not is_racked and not _stow_in_tightest(load.mass, free_bays):
            left_over.append(load)
    if left_over and _fits_somehow(loads, racks, bays):
        return []
    return left_over


def _stow_in_tightest(size: int, free_space: list[int]) -> bool:
    """Take `size` from the smallest space that holds it whole, and return whether there was one."""
    tightest = min((space for space in free_space if space >= size), default=None)
    if tightest is None:
        return False
    free_space[free_space.index(tightest)] -= size
    return True


def _fits_somehow(loads: list[_Load], racks: _FreeSpace, bays: _FreeSpace) -> bool:
    """Search for a packing that holds every load.

    The tightest place is not always right: 5, 5, 3, 3 and 3 fit in bays of 9 and 10 only as 3+3+3 and 5+5.
    """
    plans = [(racks, bays)]
    for load in loads:
        next_plans = set()
        for free_racks, free_bays in plans:
            next_plans |= {(left, free_bays) for left in _ways_to_stow(load.gunboats, free_racks)}
            next_plans |= {(free_racks, left) for left in _ways_to_stow(load.mass, free_bays)}
        plans = sorted(next_plans)[:_MOST_PLANS]
    return bool(plans)


def _ways_to_stow(size: int, free_space: _FreeSpace) -> Iterator[_FreeSpace]:
    """Yield the space that is left after each different way of stowing `size`."""
    for space in set(free_space):
        if 0 < size <= space:
            left = list(free_space)
            left[left.index(space)] -= size
            yield tuple(sorted(left))


def _no_room_for_fighters(design: Design, unberthed: list[Fitting]) -> Problem:
    bays = [system for system in _each_unit(design.systems) if system.spec.holds == "fighters"]
    embarked = sum(craft.number for craft in design.craft if craft.spec.stowed == "fighters")
    fault = f"{counted(embarked, 'fighter group')} and {counted(len(bays), 'bay')}"
    if any(bay.tagged(Tag.ROBOT_ONLY) for bay in bays):
        fault += ", where a rack takes only robots"
    return error("no-room", f"{fault}; add `{len(unberthed)}x fighter-bay`, or change `craft`", unberthed[-1].place)


def _no_room_for_loads(design: Design, left_over: list[_Load], *, has_squadrons: bool) -> Problem:
    first, *others = left_over
    fault = f"no bay has room for craft of mass {first.mass}"
    if others:
        fault += f", nor for {len(others)} more"
    has_small_craft = any(entry.design.kind == "small-craft" for entry in design.carried)
    bay = "boat-bay" if has_small_craft or "hangar" not in design.catalogue.systems else "hangar"
    wanted = f"`{bay}-{first.mass}`"
    if has_squadrons:
        wanted = f"`gunboat-rack` or {wanted}"
    elif first.gunboats:
        wanted = f"`small-craft-rack` or {wanted}"
    return error("no-room", f"{fault}; add {wanted}, or carry less", first.place)
