"""All about one design that holds for every battle of a run, and the answers that are remembered for it."""

from collections.abc import Callable

from ftsheet.battle.ships.entry import ShipEntry
from ftsheet.combat.checks.threshold import SystemCheck
from ftsheet.combat.fire.aiming import target_figures_used
from ftsheet.combat.fire.ship_weapons import fires_unasked
from ftsheet.combat.movement.limits import takes_orders
from ftsheet.combat.shields.base import ShieldContext, make_shield
from ftsheet.combat.weapons.bearing import as_it_bears, with_turret_arcs
from ftsheet.lab.memo import Memo
from ftsheet.lab.unused import is_fired
from ftsheet.rules import arcs
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.tags import Tag

SECTOR = 15
"""The degrees in a sector. Every edge of every kind of arc lies between two sectors."""
SECTORS = 360 // SECTOR

_AIMING_TAGS = (Tag.FIRECON, Tag.LASTING_ON_SIX, Tag.RANGING, Tag.SENSORS, Tag.TURRET)


class ShipClass:
    """A design on one side. Its sets of marks say which losses bear on what, so that answers can be cached by them."""

    def __init__(self, entry: ShipEntry) -> None:
        self.entry = entry
        """The entry of the first ship of the class."""
        self.ship = ship = entry.built
        self.catalogue = ship.design.catalogue
        self.value = max(1, ship.npv)
        self.moves = takes_orders(ship)
        self.is_living = ship.living
        self.weapons = [system for system in with_turret_arcs(ship.systems) if is_fired(system)]
        self.launchers = [weapon for weapon in self.weapons if weapon.as_weapon.intercepted]
        self.has_fighters = any(unit.load and unit.load.spec.stowed == "fighters" for unit in ship.units)
        self.gun_ids = frozenset(
            unit.id for unit in ship.units if is_fired(unit.fitting) and not unit.fitting.as_weapon.intercepted
        )
        self.has_asked_guns = any(not fires_unasked(each) and each not in self.launchers for each in self.weapons)
        self.needs_target_speed = any("target_speed" in target_figures_used(weapon) for weapon in self.weapons)
        self.needs_arc_struck = bool(ship.in_panel("emitters")) or "rear-ignores-armour" in self.catalogue.in_force
        self.checks_after_phase = "one-check-a-phase" in self.catalogue.in_force
        self.bearings = self._group_sectors()
        """For each sector, a bearing on which the same weapons fire."""
        self.settings: tuple[str, ...] = ()
        """What the captain has chosen for the weapons that the design leaves unset."""

        self.checks: Memo[list[SystemCheck]] = Memo(1024)
        """The dice of its threshold checks, by the check and by what is lost already."""

        power = frozenset(mark for mark, box in entry.boxes.items() if box.kind == "power")
        self.firing_marks = power | self._marks_of(_bears_on_fire)
        self.defence_marks = self._marks_of(_bears_on_defence)
        self.movement_marks = power | self._marks_of(
            lambda each: each.tagged(Tag.DRIVE) or each.tagged(Tag.LASTING_ON_SIX)
        )

        undamaged = entry.working_systems(frozenset())
        self.chooses_shield = bool(undamaged.shields) and (
            self.is_living or list(undamaged.shields) != [undamaged.default_shield]
        )
        self.screens = self._find_screens()
        """The generators that an enemy's captain allows for in judging its own weapons."""

    def _marks_of(self, is_wanted: Callable[[Fitting], bool]) -> frozenset[str]:
        """Return the ids of the icons and the tracks of some of its systems."""
        return self.entry.list_marks_of(unit for unit in self.ship.units if is_wanted(unit.fitting))

    def _group_sectors(self) -> list[int]:
        first_alike: dict[object, int] = {}
        bearings = []
        for degrees in range(SECTOR // 2, 360, SECTOR):
            bearing = tuple(as_it_bears(weapon, degrees, self.catalogue) for weapon in self.weapons)
            covered = tuple(arcs.covers(weapon.arcs, degrees) for weapon in self.weapons)
            bearings.append(first_alike.setdefault((bearing, covered, arcs.is_astern(degrees)), degrees))
        return bearings

    def _find_screens(self) -> list[Fitting]:
        for generators in self.entry.working_systems(frozenset()).shields.values():
            if make_shield(generators, ShieldContext()).only_modifies_dice and not generators[0].tagged(Tag.ORDERED):
                return generators
        return []


def _bears_on_fire(system: Fitting) -> bool:
    is_weapon = system.spec.weapon and not system.tagged(Tag.POINT_DEFENCE)
    is_field = system.tagged(Tag.STEALTH)
    return bool(is_weapon or is_field or system.spec.panel == "magazines" or any(map(system.tagged, _AIMING_TAGS)))


def _bears_on_defence(system: Fitting) -> bool:
    return bool(system.spec.shield or system.tagged(Tag.STEALTH) or system.tagged(Tag.JAMMER))
