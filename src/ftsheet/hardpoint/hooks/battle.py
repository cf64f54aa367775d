"""Lets a battle mark a hardpoint ship's sheet, report on it, and end its turn."""

from ftsheet.battle.plugin_hooks import BattleHooks
from ftsheet.battle.ships.boxes import Box, make_owned_box
from ftsheet.battle.ships.plugin_hooks import BoxHooks
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.design.model import Design
from ftsheet.hardpoint.hooks.design import ship_of
from ftsheet.hardpoint.record.battle_ships import read_from_battle, write_to_battle
from ftsheet.hardpoint.record.marks import mark_ids
from ftsheet.hardpoint.record.status import describe_state
from ftsheet.hardpoint.rules.round_end import end_round


class _Hooks(BoxHooks, BattleHooks):
    def boxes(self, design: Design) -> dict[str, Box]:
        ship = ship_of(design)
        names = {part.id: part.name for part in ship.parts}
        return {mark: _describe_mark(mark, names) for mark in mark_ids(ship)}

    def find_system_id(self, design: Design, typed: str) -> str:
        return ship_of(design).part(typed).id

    def end_turn(self, ship: ShipState) -> list[str]:
        own = read_from_battle(ship)
        outcome = end_round(own.ship, own.state)
        write_to_battle(ship, outcome.state)
        lines = [*outcome.lines, *(f"Due: {trial.name}, {trial.why}." for trial in outcome.due)]
        return [f"{ship.title}: {line}" for line in lines]

    def alerts(self, ship: ShipState) -> list[str]:
        own = read_from_battle(ship)
        return describe_state(own.ship, own.state)


def _describe_mark(mark: str, part_names: dict[str, str]) -> Box:
    """Return the box for an id such as `railgun`, `hull.3` or `railgun.ammo.3`."""
    track = mark.rpartition(".")[0]
    if not track:
        return Box(part_names[mark])
    part_id, _, kind = track.rpartition(".")
    return make_owned_box(track, kind, f"of {part_names[part_id]}") if part_id else Box(kind, track, kind)


HOOKS = _Hooks()
