"""Shield points, void boxes and regenerative armour that come back at the end of a turn."""

from collections.abc import Sequence
from typing import NamedTuple

from ftsheet.combat.shields.base import Recovery, ShieldContext, make_shield
from ftsheet.combat.shields.choice import named_type, shield_types
from ftsheet.dice.odds import outcomes
from ftsheet.dice.rolling import Dice, DieRequest
from ftsheet.messages.english import counted, listing
from ftsheet.messages.problems import refuse
from ftsheet.messages.text import advice, option
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.tags import Tag

_VOID = "void-shield"


VOID_BOX = Recovery("Void box", 1, (0, 0, 0, 0, 0, 1))


REGENERATIVE_BOX = Recovery("Regenerative box", 1, (0, 0, 0, 0, 1, 1), dies_on=1)


class Recovered(NamedTuple):
    """What came of one recovery."""

    cleared: int
    """The marks that it clears."""
    is_lost_for_good: bool = False


def recoveries(
    systems: Sequence[Fitting], active: str | None, context: ShieldContext, catalogue: Catalogue
) -> list[Recovery]:
    """The marks are those of one type of shield; for a self-repairing Void Shield, the boxes lost."""
    types = {kind: units for kind, units in shield_types(systems).items() if units[0].spec.has_shield_points}
    if void := [system for system in systems if system.tagged(Tag.SELF_REPAIR)]:
        types[_VOID] = void
    if regenerative := [system for system in systems if system.spec.panel == "regenerative"]:
        types[regenerative[0].type] = regenerative
    if not types:
        raise refuse("no-shield", "nothing here regenerates; name a shield such as `damage-shield-4`")
    if len(types) > 1 and not active:
        raise refuse("needs-active", "say whose marks these are with " + option("active") + f": {listing(types, 'or')}")
    kind = named_type(active, types, catalogue) if active else next(iter(types))
    if kind in types and not types[kind][0].spec.shield:
        lost, boxes = sum(context.marks), sum(system.number * system.rating for system in types[kind])
        if lost > boxes:
            raise refuse(
                "bad-marks", f"{lost} marks, and only {counted(boxes, 'box')}" + advice("correct ", option("marks"))
            )
        return [VOID_BOX if kind == _VOID else REGENERATIVE_BOX] * lost
    if kind not in types:
        return []
    shield = make_shield(types[kind], context)
    return shield.recoveries(shield.initial_state())


def roll_recoveries(due: Sequence[Recovery], dice: Dice) -> list[Recovered]:
    """Roll together the dice of all the recoveries that need one, and return what came of each recovery."""
    faces = iter(dice.roll_all([recovery_die(recovery) for recovery in due if len(recovery.cleared) > 1]))
    results = []
    for recovery in due:
        if len(recovery.cleared) > 1:
            face = next(faces)
            results.append(Recovered(recovery.cleared[face - 1], is_lost_for_good=face == recovery.dies_on))
        else:
            results.append(Recovered(recovery.cleared[0]))
    return results


def recovery_die(recovery: Recovery) -> DieRequest:
    effects = [f"clears {marks}" if marks else "" for marks in recovery.cleared]
    return DieRequest(
        recovery.name, tuple("gone for good" if face == recovery.dies_on else e for face, e in enumerate(effects, 1))
    )


def recovery_odds(recovery: Recovery) -> dict[int, float]:
    return outcomes(lambda dice: roll_recoveries([recovery], dice)[0].cleared)
