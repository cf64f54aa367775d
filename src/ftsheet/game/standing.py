"""A ship as it stands: the same value that a design gives, less all that is lost or spent."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from ftsheet.combat.shields.base import ShieldContext, make_shield
from ftsheet.combat.shields.choice import NO_SHIELD, shield_types
from ftsheet.construction.ship import Ship
from ftsheet.construction.units import Unit
from ftsheet.game.combatant import Combatant
from ftsheet.rules.fitting import Fitting, refit
from ftsheet.rules.tags import Tag


def as_it_stands(ship: Combatant) -> Ship:
    built, condition = ship.ship, ship.condition
    units = [working for unit in built.units if (working := _working(ship, unit))]
    types = {unit.fitting.type for unit in units} | {""}
    units = [unit for unit in units if not unit.fitting.spec.shield or unit.fitting.spec.needs in types]
    return built._replace(
        design=built.design._replace(name=ship.title),
        units=tuple(with_ids(units)),
        void=condition.void,
        armour=condition.armour,
        generators=tuple(p * (f"power.{row}" not in ship.marks) for row, p in enumerate(built.generators, 1)),
    )


def with_ids(units: Sequence[Unit]) -> Iterator[Unit]:
    """Like units still share one fitting, which names them all."""
    alike: dict[int, list[Unit]] = {}
    for unit in units:
        alike.setdefault(id(unit.fitting), []).append(unit)
    shared = {key: group[0].fitting._replace(ids=tuple(unit.id for unit in group)) for key, group in alike.items()}
    return (unit._replace(fitting=shared[id(unit.fitting)]) for unit in units)


def unit_ids(fittings: Iterable[Fitting]) -> list[str]:
    """The unit that each of a run of single fittings is; empty for one that the ship does not carry."""
    taken: Counter[tuple[str, ...]] = Counter()
    ids = []
    for fitting in fittings:
        ids.append(next(iter(fitting.ids[taken[fitting.ids] :]), ""))
        taken[fitting.ids] += 1
    return ids


def singly(fittings: Iterable[Fitting]) -> list[Fitting]:
    return [fitting for fitting in fittings for _ in range(fitting.number)]


def is_spent(ship: Combatant, unit: Unit) -> bool:
    spec = unit.fitting.spec
    rounds = unit.marks("ammo") if spec.weapon or spec.point_defence else ()
    return bool(rounds) and ship.marks.issuperset(rounds)


def is_wrecked(ship: Combatant, unit: Unit) -> bool:
    """Knocked out, or aboard a craft that is destroyed."""
    is_adrift = any(unit in boat.units and not hits for boat, hits in zip(ship.ship.boats, ship.hits_left, strict=True))
    return is_adrift or (bool(unit.parts) and ship.marks.issuperset(unit.parts))


def shields_of(ship: Combatant) -> dict[str, list[Fitting]]:
    return shield_types(as_it_stands(ship).systems)


def situation_of(ship: Combatant, generators: Sequence[Fitting]) -> ShieldContext:
    ids = unit_ids(singly(generators))
    marks = tuple(len(ship.marked(f"{unit}.shield-point")) for unit in ids)
    tries = tuple(ship.notes.get("tries", {}).get(unit, 0) for unit in ids)
    return ShieldContext(marks if any(marks) else (), tries=tries, projected=ship.notes.get("projected", 0))


def active_shield(ship: Combatant) -> str | None:
    """None while there is a choice to make. A shield that would hamper its own ship is off until it is ordered."""
    types = shields_of(ship)
    if "active" in ship.notes:
        return str(ship.notes["active"]) if ship.notes["active"] in types else NO_SHIELD
    free = [kind for kind, generators in types.items() if not _hampers(ship.ship, generators)]
    return None if len(free) > 1 else free[0] if free else NO_SHIELD


def _hampers(ship: Ship, generators: Sequence[Fitting]) -> bool:
    shield = make_shield(generators, ShieldContext())
    return (
        shield.thrust(12) < 12
        or any(shield.forbids(system) for system in ship.systems if system.spec.weapon)
        or any(unit.tagged(Tag.ORDERED) for unit in generators)
    )


def _working(ship: Combatant, unit: Unit) -> Unit | None:
    fitting = unit.fitting
    # A turret that fails is only stuck.
    if is_spent(ship, unit) or (is_wrecked(ship, unit) and not fitting.tagged(Tag.TURRET)):
        return None
    parts = tuple(part for part in unit.parts if part not in ship.marks)
    if f"{unit.id}.hit" in ship.marks:
        fitting = fitting._replace(rating=fitting.rating // 2)
    elif 0 < len(parts) < len(unit.parts) == fitting.rating:
        fitting = refit(fitting, ship.ship.design.catalogue, rating=len(parts))
    return unit._replace(fitting=fitting, parts=parts)
