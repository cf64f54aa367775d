"""Where a procedure's ships come from, and where its results go."""

from collections.abc import Mapping
from typing import Any

from ftsheet.cli.resolve.asking import battle_from
from ftsheet.combat.table import Table
from ftsheet.hardpoint.shot import Side
from ftsheet.hardpoint.state import State
from ftsheet.source.problems import refuse
from ftsheet.source.wording import quote


def side(given: Mapping[str, Any], typed: str) -> Side:
    """A ship of the game as it stands, or the undamaged one that a path or a stock id names."""
    if battle := battle_from(given):
        from ftsheet.game.hardpoints import side_of

        return side_of(battle.combatant(typed))
    design = Table().any_ship(typed).design
    if design.hardpoint is None:
        message = f"{quote(typed)} is not for the hardpoint rules; name a `kind: hardpoint-ship` file"
        raise refuse("wrong-kind", message, design.origin.place)
    return Side(design.hardpoint, State(), typed)


def keep(given: Mapping[str, Any], changed: dict[str, State]) -> None:
    """Ships that come from design files keep no damage."""
    if battle := battle_from(given):
        from ftsheet.game import hardpoints

        for key, state in changed.items():
            hardpoints.keep(battle.combatant(key), state)
