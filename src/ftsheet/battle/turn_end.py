"""The end of a turn, ship by ship: leeches, repairs, regeneration, and then the core systems."""

from ftsheet.battle.outcomes import checks, ftl_delay, regeneration, repairs
from ftsheet.battle.outcomes.damage import apply_damage
from ftsheet.battle.plugin_hooks import battle_hooks
from ftsheet.battle.repair_priority import choose_repairs
from ftsheet.battle.ships.descriptions import describe_check
from ftsheet.battle.ships.notes import with_added
from ftsheet.battle.ships.resting import remember_shots
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.battle.state import BattleState
from ftsheet.combat.checks.damage_control import roll_repairs
from ftsheet.combat.checks.regeneration import roll_recoveries
from ftsheet.combat.hazards import ONE_DIE_TABLES
from ftsheet.combat.shields.base import make_shield
from ftsheet.combat.shields.choice import NO_SHIELD
from ftsheet.dice.rolling import FACES, Dice, DieRequest
from ftsheet.kinds import find_plugin
from ftsheet.messages.english import listing
from ftsheet.rules.tags import Tag

_EXPLOSION = ONE_DIE_TABLES["power-core"]


def end_turn(battle: BattleState, dice: Dice, *, auto_repair: bool = False) -> str:
    """Roll and record the end of the turn for every ship. Return a title for `finish_step(..., ends_turn=True)`.

    With `auto_repair`, idle damage control parties are given work first.
    """
    for ship in battle.everyone():
        if plugin := find_plugin(ship.entry.kind):
            if not ship.fate:
                battle.events += battle_hooks(plugin).end_turn(ship)
        # A ship with nothing on its record has nothing to roll for, so its design need not be read.
        elif (ship.marks or ship.note_values) and not ship.fate:
            if auto_repair:
                ship.repair_orders = tuple(choose_repairs(ship))
            _end_ship_turn(battle, ship, dice)
        # This is for ships that are out of action too, since a lost carrier's fighters fight on.
        ship.forget_this_turn()
    dice.finish()
    return f"End of turn {battle.turn}"


def _end_ship_turn(battle: BattleState, ship: ShipState, dice: Dice) -> None:
    owed = ship.checks_due
    for turn_of_hit in ship.leeches:
        if turn_of_hit < battle.turn:
            battle.events.append(f"A leech burns {ship.title}.")
            apply_damage(battle, ship, ship.built.design.catalogue.play.leech_damage, "plain")
    if not ship.fate:
        _roll_repairs(battle, ship, dice)
        if not ship.has_regenerated:
            due = regeneration.list_recoveries_due(ship, f"{ship.id} ")
            regeneration.record_regeneration(ship, due, roll_recoveries([each.recovery for each in due], dice))
        _roll_explosions(battle, ship, dice)
        checks.roll_missing_timers(ship, battle.turn, dice)
        _run_timers(battle, ship)
    if ship.ordered_shield not in (*ship.shields, NO_SHIELD):
        ftl_delay.order_shield(ship, "")
    if not ship.fate:
        ftl_delay.count_down_ftl_delay(battle, ship)
        ftl_delay.roll_ftl_delay(battle, ship, dice)
    if owed and not ship.fate:
        battle.events.append(f"{ship.title} still owes {listing(map(describe_check, owed))}.")
    if ship.shield_memory:
        for kind, generators in ship.shields.items():
            shield = make_shield(generators, ship.shield_context(kind))
            ship.set_shield_memory(generators[0].spec.shield, shield.memory_next_turn())
    remember_shots(ship)
    ship.turned_last_turn = ship.has_turned


def _roll_repairs(battle: BattleState, ship: ShipState, dice: Dice) -> None:
    if not ship.repair_orders:
        return
    orders = repairs.list_standing_orders(ship)
    if sum(order.parties for order in orders) < sum(order.parties for order in ship.repair_orders):
        battle.events.append(f"{ship.title} has lost crew, so the repairs that were ordered last get fewer parties.")
    jobs = [
        job._replace(name=repairs.name_in_sentence(ship, order.id))
        for order, job in zip(orders, repairs.list_repair_jobs(ship, orders), strict=True)
    ]
    results = roll_repairs([job._replace(name=f"{ship.id} repair of {job.name}") for job in jobs], dice)
    for order, job, has_succeeded in zip(orders, jobs, results, strict=True):
        if not has_succeeded:
            battle.events.append(f"{ship.title} fails to repair {job.name}.")
        elif repairs.is_leech(order.id):
            battle.events.append(f"{ship.title} kills a leech.")
    repairs.record_repairs(ship, orders, results)


def _roll_explosions(battle: BattleState, ship: ShipState, dice: Dice) -> None:
    """Roll for each lost system that may explode. One that is lost for good has been dumped, and is safe."""
    for mark in ship.lost(Tag.EXPLODES):
        name, fitting = ship.boxes[mark].name, ship.boxes[mark].fitting
        if ship.fate or not fitting or mark in ship.lost_for_good:
            continue
        face = dice.roll(_EXPLOSION._replace(purpose=f"{ship.id} {name}"))
        if not _EXPLOSION.effects[face - 1]:
            battle.events.append(f"The {name.lower()} of {ship.title} holds.")
            continue
        battle.events.append(f"The {name.lower()} of {ship.title} explodes.")
        if fitting.tagged(Tag.CORE):
            ship.declared_fate = "destroyed"
        else:
            ship.lost_for_good = with_added(ship.lost_for_good, [mark])
            blast = DieRequest(f"{ship.id} {name}, damage", tuple(map(str, FACES)))
            apply_damage(battle, ship, sum(dice.roll_all([blast] * fitting.rating)), "bypass")


def _run_timers(battle: BattleState, ship: ShipState) -> None:
    """Bring back a bridge whose time is up, and abandon a ship whose life support has run out."""
    for timer in ship.timers:
        if timer.last_turn > battle.turn or ship.fate:
            continue
        if timer.id in ship.lost(Tag.LASTING_ON_SIX):
            battle.events.append(f"{ship.title} is under control again.")
            ship.clear([timer.id])
        else:
            battle.events.append(f"Life support fails on {ship.title}.")
            ship.declared_fate = "abandoned"
