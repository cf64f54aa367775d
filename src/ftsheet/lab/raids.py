"""After the ships have moved: which ship each marker and each group attacks, and the raids that this makes."""

from collections.abc import Sequence

from ftsheet.battle.outcomes.raid import has_adfc_for, record_raid
from ftsheet.combat.attack.engagement import Target
from ftsheet.combat.craft.defences import may_cover_friend
from ftsheet.combat.fire.aiming import lock_on_range, needs_lock
from ftsheet.combat.fire.battery import battery_for
from ftsheet.combat.fire.questions import FireQuestion, TargetQuestion
from ftsheet.combat.fire.targets import only_target, targets_for
from ftsheet.combat.fire.volley import volley_at
from ftsheet.combat.raid.attackers import Attacker
from ftsheet.combat.raid.defenders import is_bolt
from ftsheet.combat.raid.plan import RaidQuestion, plan_raid
from ftsheet.combat.raid.rolled import roll_raid
from ftsheet.combat.weapons.areas import BOLT_RADIUS
from ftsheet.lab.fighters import LaunchedGroup, close_in
from ftsheet.lab.ordnance import Marker
from ftsheet.lab.streams import DiceUse
from ftsheet.lab.table import Combatant, Table, measure_between
from ftsheet.lab.volleys import as_number
from ftsheet.messages.english import counted, mid_sentence
from ftsheet.rules.point_defence_rule import POINT_DEFENCE_RANGE

_FIGHTER_RANGE = 1
"""The range that a group's attack is worked out at. Its dice are the same at any range that it locks on from."""


def play_raids(table: Table, markers: Sequence[Marker], flights: Sequence[LaunchedGroup]) -> list[Marker]:
    """Play every raid of the turn, and return the markers that found no target and fly on."""
    found = {marker: _find_struck(table, marker) for marker in markers}
    for ship in table.list_in_action():
        arriving = [marker for marker, struck in found.items() if struck and struck[0] is ship]
        groups = [flight for flight in flights if flight.target is ship and not flight.group.has_fought]
        if ship.state.fate or not (arriving or groups):
            continue
        # Bolts that catch different ships in their bursts cannot be one raid.
        by_burst: dict[tuple[Combatant, ...], list[Marker]] = {(): []}
        for marker in arriving:
            by_burst.setdefault(tuple(found[marker][1:]), []).append(marker)
        table.dice.start_stream(DiceUse.RAID, ship.place, table.battle.turn)
        for burst, together in by_burst.items():
            _play_raid(table, ship, together, [] if burst else groups, [each for each in burst if not each.state.fate])
    for ship in table.list_in_action():
        table.roll_checks_due(ship)
    if table.keeps_log:
        for marker in (marker for marker, struck in found.items() if not (struck or marker.turns_left)):
            table.write(f"The shot of {marker.ship.id}'s {mid_sentence(marker.weapon.name)} finds no target")
    return [marker for marker, struck in found.items() if not struck and marker.turns_left]


def _find_struck(table: Table, marker: Marker) -> list[Combatant]:
    """Return the ship that a marker attacks, and then any others in its burst."""
    rule = marker.weapon.as_weapon
    if "unguided" in rule.traits:
        return [marker.target]
    play = marker.ship.ship_class.catalogue.play
    is_burst = rule.intercepted == "bolt"
    radius = BOLT_RADIUS if is_burst else play.lock_on_range
    if table.fixed_range is not None:
        return [marker.target] if measure_between(marker.position, marker.target.position) <= radius else []
    ships = [*table.list_enemies(marker.ship), *(table.in_action[marker.ship.side] if is_burst else ())]
    distances = {ship: measure_between(marker.position, ship.position) for ship in ships}
    near = sorted((ship for ship in ships if distances[ship] <= radius), key=distances.__getitem__)
    if needs_lock(marker.weapon):
        targets = {ship: _as_target(table, _ask_about(table, ship, marker.ship)) for ship in near}
        near = [ship for ship in near if distances[ship] <= lock_on_range(targets[ship], play)]
    return near if is_burst else near[:1]


def _play_raid(
    table: Table,
    ship: Combatant,
    markers: Sequence[Marker],
    flights: Sequence[LaunchedGroup],
    burst: Sequence[Combatant],
) -> None:
    if ship.state.fate or not (markers or flights):
        return
    source = markers[0].ship if markers else flights[0].carrier
    asked = _ask_about(table, ship, source)
    battle, target = table.battle, _as_target(table, asked)
    attackers = [Attacker(None, volley_at(each.battery, as_number(int(each.distance)), target)) for each in markers]
    reach = float(lock_on_range(target, ship.ship_class.catalogue.play))
    for flight in flights:
        if flight.can_fight and close_in(flight, ship.position, reach):
            question = FireQuestion((), flight.group.title, is_launched=True)
            battery = battery_for(question, TargetQuestion(ship.id), battle)
            attackers.append(Attacker(flight.group.title, volley_at(battery, _FIGHTER_RANGE, target)))
    attackers = [each for each in attackers if each.volley.weapons]
    if not attackers:
        return
    has_bolt = any(is_bolt(shot) for each in attackers for shot in each.volley.engagement.shots)
    escorts = [friend for friend in table.in_action[ship.side] if _can_cover(friend, ship)]
    question_of_raid = RaidQuestion(
        ship.id,
        (),
        escorts=[each.id for each in escorts],
        burst=[each.id for each in burst if has_bolt],
        target=asked,
        busy_escorts=frozenset(each.id for each in escorts if not has_adfc_for(each.state, ship.id)),
        aimed=attackers,
        others={each.id: _ask_about(table, each, source) for each in (*escorts, *burst)},
    )
    raid = plan_raid(question_of_raid, battle)
    outcomes = roll_raid(raid, table.dice)
    record_raid(battle, raid, outcomes)
    table.last_active_turn = battle.turn
    if table.keeps_log:
        table.write(f"Raid of {counted(len(raid.attacks), 'attack')} on {ship.id}: {outcomes[0].damage} damage")


def _can_cover(friend: Combatant, ship: Combatant) -> bool:
    if friend is ship or measure_between(friend.position, ship.position) > POINT_DEFENCE_RANGE or friend.state.fate:
        return False
    has_adfc = has_adfc_for(friend.state, ship.id)
    systems = (unit.fitting for unit in friend.state.as_it_stands.units)
    return any(system.spec.point_defence and may_cover_friend(system, has_adfc=has_adfc) for system in systems)


def _ask_about(table: Table, ship: Combatant, source: Combatant) -> TargetQuestion:
    """Describe a ship to a raid, which is taken to come from the side that its `source` is on."""
    struck = str(table.find_bearing(ship, source.position)) if ship.ship_class.needs_arc_struck else None
    return TargetQuestion(ship.id, target_arc=struck, area_absorbed=0, pds=0, target_speed=ship.velocity)


def _as_target(table: Table, question: TargetQuestion) -> Target:
    return only_target(targets_for(question, table.battle, table.battle.catalogue(question.target)))
