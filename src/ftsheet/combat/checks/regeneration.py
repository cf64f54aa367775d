"""Shield points, void boxes and regenerative armour that come back at the end of a turn."""

from collections.abc import Sequence
from typing import NamedTuple

from ftsheet.combat.shields.base import ShieldContext, make_shield
from ftsheet.combat.shields.changes import Recovery
from ftsheet.combat.shields.choice import find_shield_type, shield_types
from ftsheet.dice.odds import outcomes
from ftsheet.dice.rolling import FACES, Dice, DieRequest
from ftsheet.messages.english import counted, listing
from ftsheet.messages.problems import refuse
from ftsheet.messages.text import advice, option
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.tags import Tag

_VOID = "void-shield"

VOID_BOX = Recovery("Void box", 1, (0, 0, 0, 0, 0, 1))
REGENERATIVE_BOX = Recovery("Regenerative box", 1, (0, 0, 0, 0, 1, 1), dies_on=1)


class RecoveryResult(NamedTuple):
    """What came of one recovery."""

    cleared: int
    """The marks that it clears."""
    is_lost_for_good: bool = False


def list_recoveries(
    systems: Sequence[Fitting], active: str | None, context: ShieldContext, catalogue: Catalogue
) -> list[Recovery]:
    """Return what may come back of the context's marks. If several types could have them, `active` names the one."""
    types = _group_regenerating(systems)
    if not types:
        raise refuse("no-shield", "nothing here regenerates; name a shield such as `damage-shield-4`")
    if len(types) > 1 and not active:
        raise refuse(
            "needs-active", "say which shield has these marks with " + option("active") + f": {listing(types, 'or')}"
        )
    kind = find_shield_type(active, types, catalogue) if active else next(iter(types))
    if kind not in types:
        return []
    if types[kind][0].spec.shield:
        shield = make_shield(types[kind], context)
        return shield.list_recoveries(shield.initial_state())
    # For a Void Shield or for armour, the marks are the boxes lost, and each box rolls by itself.
    lost, boxes = sum(context.marks), sum(system.number * system.rating for system in types[kind])
    if lost > boxes:
        fix = advice("correct ", option("marks"))
        raise refuse("bad-marks", f"{lost} marks, and only {counted(boxes, 'box')}" + fix)
    return [VOID_BOX if kind == _VOID else REGENERATIVE_BOX] * lost


def roll_recoveries(due: Sequence[Recovery], dice: Dice) -> list[RecoveryResult]:
    """Roll together the dice of all the recoveries that need one, and return what came of each recovery."""
    faces = iter(dice.roll_all([recovery_die(recovery) for recovery in due if recovery.is_rolled]))
    results = []
    for recovery in due:
        if recovery.is_rolled:
            face = next(faces)
            results.append(RecoveryResult(recovery.cleared[face - 1], is_lost_for_good=face == recovery.dies_on))
        else:
            results.append(RecoveryResult(recovery.cleared[0]))
    return results


def recovery_die(recovery: Recovery) -> DieRequest:
    """Return the die for a recovery that is rolled."""
    effects = []
    for face, cleared in zip(FACES, recovery.cleared, strict=True):
        if face == recovery.dies_on:
            effects.append("gone for good")
        else:
            effects.append(f"clears {cleared}" if cleared else "")
    return DieRequest(recovery.name, tuple(effects))


def recovery_odds(recovery: Recovery) -> dict[int, float]:
    """Return the chance that a recovery clears each number of marks."""
    return outcomes(lambda dice: roll_recoveries([recovery], dice)[0].cleared)


def _group_regenerating(systems: Sequence[Fitting]) -> dict[str, list[Fitting]]:
    """Group the systems that can regenerate, by the name that a player gives their type."""
    types = {kind: units for kind, units in shield_types(systems).items() if units[0].spec.has_shield_points}
    if void := [system for system in systems if system.tagged(Tag.SELF_REPAIR)]:
        types[_VOID] = void
    if armour := [system for system in systems if system.spec.panel == "regenerative"]:
        types[armour[0].type] = armour
    return types
