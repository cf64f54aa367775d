"""Checks and describes a hardpoint design, for `check`, title bars, rosters and bills."""

from collections.abc import Mapping

from ftsheet.construction.plugin_hooks import ConstructionHooks
from ftsheet.design.model import Design
from ftsheet.hardpoint import report
from ftsheet.hardpoint.checks import faults
from ftsheet.hardpoint.hooks.design import ship_of
from ftsheet.messages.problems import Problem


class _Hooks(ConstructionHooks):
    def check(self, design: Design) -> list[Problem]:
        return list(faults(ship_of(design)))

    def hull_boxes(self, design: Design) -> int | None:
        ship = ship_of(design)
        return ship.hull if ship.whole else None

    def report_json(self, design: Design) -> Mapping[str, object]:
        return report.as_json(ship_of(design))

    def headline_figures(self, design: Design) -> list[tuple[str, object]]:
        return report.figures(ship_of(design))

    def particulars(self, design: Design) -> list[str]:
        ship = ship_of(design)
        return [f"Scale {ship.scale}", f"{ship.hull} Hull Points", f"Armour {ship.armour}"]

    def bill_table(self, design: Design) -> tuple[list[list[str]], list[int]]:
        budget = report.budget(ship_of(design))
        return budget, [len(budget) - 4]


HOOKS = _Hooks()
