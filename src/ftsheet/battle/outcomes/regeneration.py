"""The shield points, void boxes and regenerative armour that a ship of a battle gets back at the end of a turn."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ftsheet.battle.ships.boxes import count_plain_armour
from ftsheet.battle.ships.notes import with_added
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.combat.checks.regeneration import REGENERATIVE_BOX, VOID_BOX, RecoveryResult
from ftsheet.combat.shields.base import make_shield
from ftsheet.combat.shields.changes import Recovery
from ftsheet.rules.tags import Tag


class DueRecovery(NamedTuple):
    """A rule by which marks may be cleared, and the ids of the marks that it is about."""

    recovery: Recovery
    marks: list[str]


def list_recoveries_due(ship: ShipState, prefix: str = "") -> list[DueRecovery]:
    """Return all that a ship may get back this turn. `prefix` goes before each name."""
    if ship.marks.isdisjoint(ship.entry.recovering_boxes):
        return []
    return [
        DueRecovery(recovery._replace(name=prefix + recovery.name, marks=len(marks)), marks)
        for recovery, marks in (*_shield_points(ship), *_void_boxes(ship), *_regenerative_armour(ship))
        if marks
    ]


def record_regeneration(ship: ShipState, due: Sequence[DueRecovery], results: Sequence[RecoveryResult]) -> None:
    """Clear the marks that came back, the last first, and note that the ship has regenerated this turn."""
    for each, result in zip(due, results, strict=True):
        ship.clear(list(reversed(each.marks))[: result.cleared])
        if result.is_lost_for_good:
            ship.lost_for_good = with_added(ship.lost_for_good, each.marks)
    ship.has_regenerated = True


def _shield_points(ship: ShipState) -> Iterator[DueRecovery]:
    for kind, generators in ship.shields.items():
        context, ids = ship.shield_context(kind), ship.systems.generator_ids[kind]
        if not context.marks:
            continue
        shield = make_shield(generators, context)
        for recovery in shield.list_recoveries(shield.initial_state()):
            if recovery.is_rolled:
                yield DueRecovery(recovery, ship.marked(f"{ids[recovery.unit]}.shield-point"))
                continue
            # These points are fresh each turn, but a generator that was only just repaired starts the next one weak.
            used = [
                mark
                for generator in ids
                if generator not in ship.shields_repaired
                for mark in ship.marked(f"{generator}.shield-point")
                if mark not in ship.burnt_out
            ]
            yield DueRecovery(recovery._replace(cleared=(len(used),)), used)


def _void_boxes(ship: ShipState) -> Iterator[DueRecovery]:
    for layer in range(1, len(ship.built.void) + 1):
        fittings = [unit.fitting for unit in ship.built.tagged(Tag.SELF_REPAIR)]
        self_repairing = sum(fitting.rating for fitting in fittings if fitting.settings["layer"] == layer)
        for mark in ship.marked(f"void.{layer}")[:self_repairing]:
            yield DueRecovery(VOID_BOX, [mark])


def _regenerative_armour(ship: ShipState) -> Iterator[DueRecovery]:
    for layer in range(1, len(ship.built.armour) + 1):
        plain = count_plain_armour(ship.built, layer)
        for mark in ship.marked(f"armour.{layer}"):
            if int(mark.rpartition(".")[2]) > plain and mark not in ship.lost_for_good:
                yield DueRecovery(REGENERATIVE_BOX, [mark])
