"""Checks and describes a hardpoint design, for `check`, title bars, rosters and bills."""

from collections.abc import Mapping

from ftsheet.construction.plugin_hooks import ConstructionHooks
from ftsheet.design.model import Design
from ftsheet.hardpoint.construction import summary
from ftsheet.hardpoint.construction.checks import find_faults
from ftsheet.hardpoint.hooks.design import ship_of
from ftsheet.messages.problems import Problem


class _Hooks(ConstructionHooks):
    def check(self, design: Design) -> list[Problem]:
        return list(find_faults(ship_of(design)))

    def hull_boxes(self, design: Design) -> int | None:
        ship = ship_of(design)
        return ship.hull if ship.whole else None

    def report_json(self, design: Design) -> Mapping[str, object]:
        return summary.report_json(ship_of(design))

    def headline_figures(self, design: Design) -> list[tuple[str, object]]:
        return summary.headline_figures(ship_of(design))

    def particulars(self, design: Design) -> list[str]:
        ship = ship_of(design)
        return [f"Scale {ship.scale}", f"{ship.hull} Hull Points", f"Armour {ship.armour}"]

    def bill_table(self, design: Design) -> tuple[list[list[str]], list[int]]:
        ship = ship_of(design)
        return summary.budget_table(ship), [len(summary.budget_lines(ship))]


HOOKS = _Hooks()
