"""Launching and recovering fighters, gunboats and small craft. Craft that fight are launched without an order."""

from collections.abc import Sequence

from ftsheet.battle.carried import find_carrier
from ftsheet.battle.ships.carrier import has_manoeuvred, may_launch
from ftsheet.battle.ships.groups import CraftGroup, list_groups
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.battle.state import BattleState
from ftsheet.messages.english import listing
from ftsheet.messages.problems import refuse


def launch_or_recover(battle: BattleState, names: Sequence[str], *, is_launch: bool) -> str:
    """Move craft out of their carriers or back in, and return a title for the step. A ship stands for its groups."""
    titles = []
    for typed in names:
        if group := battle.group(typed):
            _move_group(battle, group, is_launch)
            titles.append(group.title)
        elif (ship := battle.in_action(typed)).is_carried_craft:
            _move_small_craft(battle, ship, is_launch)
            titles.append(ship.id)
        else:
            for group in _groups_to_move(ship, is_launch):
                _move_group(battle, group, is_launch)
                titles.append(group.title)
    return f"{'Launched' if is_launch else 'Recovered'}: {listing(titles)}"


def _groups_to_move(carrier: ShipState, is_launch: bool) -> list[CraftGroup]:
    groups = [group for group in list_groups(carrier) if group.strength and _has_working_bay(group)]
    groups = [group for group in groups if group.is_launched != is_launch]
    if not groups:
        verb = "launch" if is_launch else "recover"
        raise refuse("not-fitted", f"{carrier.title} has no group that it can {verb}; name another ship")
    return groups


def _has_working_bay(group: CraftGroup) -> bool:
    return not (group.bay.parts and group.carrier.marks.issuperset(group.bay.parts))


def _move_group(battle: BattleState, group: CraftGroup, is_launch: bool) -> None:
    carrier = group.carrier
    carrier.require_in_action()
    group.require_in_action()
    _require_change(group.title, group.is_launched, is_launch)
    if not _has_working_bay(group):
        raise refuse("not-fitted", f"the bay of {group.title} is knocked out; repair it first")
    _record_on_carrier(carrier, is_launch)
    if is_launch:
        battle.events += battle.warn_of_rearming(group)
        group.record_launch()
    else:
        carrier.groups_launched = tuple(bay for bay in carrier.groups_launched if bay != group.bay.id)


def _move_small_craft(battle: BattleState, craft: ShipState, is_launch: bool) -> None:
    _require_change(craft.title, craft.is_launched, is_launch)
    carrier = find_carrier(battle, craft)
    if carrier and not carrier.fate:
        _record_on_carrier(carrier, is_launch)
    craft.is_launched = is_launch


def _record_on_carrier(carrier: ShipState, is_launch: bool) -> None:
    """Note a launch or a recovery, or refuse one that the carrier's order in this turn forbids."""
    is_allowed = may_launch(carrier) if is_launch else not has_manoeuvred(carrier)
    if not is_allowed:
        verb = "launch" if is_launch else "recover"
        message = f"{carrier.title} has the order {carrier.order}, and a ship that manoeuvres cannot {verb} craft"
        raise refuse("conflict", f"{message}; order it to carry on, or wait a turn")
    if is_launch:
        carrier.has_launched = True
    else:
        carrier.has_recovered = True


def _require_change(title: str, is_launched: bool, is_launch: bool) -> None:
    if is_launched == is_launch:
        raise refuse("conflict", f"{title} is {'launched' if is_launched else 'aboard'} already; leave it out")
