"""Shield points, void boxes and regenerative armour that come back."""

from collections.abc import Iterator
from typing import NamedTuple

from ftsheet.combat.checks.regeneration import REGENERATIVE_BOX, VOID_BOX, Recovered, roll_recoveries
from ftsheet.combat.shields.base import Recovery, make_shield
from ftsheet.dice.rolling import Dice
from ftsheet.game import standing
from ftsheet.game.combatant import Combatant
from ftsheet.rules.tags import Tag


class Due(NamedTuple):
    recovery: Recovery
    marks: list[str]


def due_for(ship: Combatant, prefix: str = "") -> list[Due]:
    found = [*_shields(ship), *_boxes(ship)]
    return [Due(each._replace(name=prefix + each.name, marks=len(marks)), marks) for each, marks in found if marks]


def roll(ship: Combatant, due: list[Due], dice: Dice) -> list[Recovered]:
    """What came of each."""
    cleared = roll_recoveries([each.recovery for each in due], dice)
    for (_, marks), result in zip(due, cleared, strict=True):
        ship.clear(marks[::-1][: result.cleared])
        if result.is_lost_for_good:
            ship.add_to("for_good", marks)
    ship.note("regenerated", True)
    return cleared


def _shields(ship: Combatant) -> Iterator[Due]:
    for generators in standing.shields_of(ship).values():
        context, ids = standing.situation_of(ship, generators), standing.unit_ids(standing.singly(generators))
        shield = make_shield(generators, context)
        for each in shield.recoveries(shield.initial_state()) if context.marks else ():
            if len(each.cleared) > 1:
                yield Due(each, ship.marked(f"{ids[each.unit]}.shield-point"))
                continue
            # Points that are fresh each turn. A generator that was only just repaired starts the next one weak.
            used = [
                m for unit in ids if unit not in ship.listed("repaired") for m in ship.marked(f"{unit}.shield-point")
            ]
            used = [mark for mark in used if mark not in ship.listed("burnt_out")]
            yield Due(each._replace(cleared=(len(used),)), used)


def _boxes(ship: Combatant) -> Iterator[Due]:
    built = ship.ship
    for layer in range(1, len(built.void) + 1):
        own = [u.fitting for u in built.tagged(Tag.SELF_REPAIR) if u.fitting.settings["layer"] == layer]
        for mark in ship.marked(f"void.{layer}")[: sum(fitting.rating for fitting in own)]:
            yield Due(VOID_BOX, [mark])
    for layer in range(1, len(built.armour) + 1):
        plain = sum(built.design.armour[layer - 1 : layer])
        for mark in ship.marked(f"armour.{layer}"):
            if int(mark.rpartition(".")[2]) > plain and mark not in ship.listed("for_good"):
                yield Due(REGENERATIVE_BOX, [mark])
