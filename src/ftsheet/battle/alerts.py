"""What a player should know of a ship that the marks on its sheet do not show."""

from collections.abc import Iterator

from ftsheet.battle.outcomes import repairs
from ftsheet.battle.plugin_hooks import battle_hooks
from ftsheet.battle.ships.ammunition import why_unable_to_fire
from ftsheet.battle.ships.descriptions import describe_check
from ftsheet.battle.ships.resting import list_resting_alerts
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.messages.english import counted
from ftsheet.rules.tags import Tag


def list_alerts(ship: ShipState, turn: int, *, asks_for_shield: bool) -> Iterator[str]:
    """Yield a phrase for each thing to know. With `asks_for_shield`, a shield that is yet to be chosen is one."""
    if ship.fate:
        yield ship.fate
        return
    if plugin := ship.built.design.plugin:
        yield from battle_hooks(plugin).alerts(ship)
        return
    yield from (f"owes {describe_check(check)}" for check in ship.checks_due)
    yield from _list_core_system_alerts(ship, turn)
    if asks_for_shield and ship.active_shield is None:
        yield "no shield chosen"
    if ship.leeches:
        yield counted(len(ship.leeches), "leech", "leeches")
    yield from (f"{counted(hits, name)} this turn" for name, hits in ship.tallies.items())
    yield from list_resting_alerts(ship)
    if ship.has_gone_active:
        yield "gone active: stealth 1"
    if ship.is_rolled:
        yield "rolled"
    if ship.evasion:
        yield f"evading {ship.evasion}"
    if ship.projected:
        yield f"shield projected {ship.projected}"
    if ship.ftl_delay:
        yield f"no FTL for {counted(ship.ftl_delay, 'turn')}"
    if ship.is_launched:
        yield "launched"
    if ship.is_slowed:
        yield "half speed"
    yield from (f"repairing {name}" for name in repairs.describe_orders(ship, repairs.list_standing_orders(ship)))


def _list_core_system_alerts(ship: ShipState, turn: int) -> Iterator[str]:
    time_left = {timer.id: counted(timer.last_turn - turn + 1, "turn end") for timer in ship.timers}
    bridges = ship.lost(Tag.LASTING_ON_SIX)
    for mark in ship.lost(Tag.TIMER):
        if mark not in bridges:
            if mark in time_left:
                yield f"life support fails in {time_left[mark]}"
        elif mark in time_left:
            yield f"out of control for {time_left[mark]}"
        else:
            yield "out of control for good" if mark in ship.lost_for_good else "out of control"
    for mark in ship.lost(Tag.EXPLODES):
        if mark not in ship.lost_for_good:
            yield f"{ship.boxes[mark].name.lower()} may explode"
    if not bridges and (cause := why_unable_to_fire(ship)):
        yield cause
