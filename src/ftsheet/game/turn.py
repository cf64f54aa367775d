"""The end of a turn, ship by ship: leeches, repairs, regeneration, and then the core systems."""

from ftsheet.combat.hazards import ONE_DIE_TABLES
from ftsheet.combat.shields.choice import NO_SHIELD
from ftsheet.dice.rolling import FACES, Dice, DieRequest
from ftsheet.game import hardpoints, regeneration, repairs, standing, strikes
from ftsheet.game.battle import Battle
from ftsheet.game.combatant import THIS_TURN, Combatant
from ftsheet.game.lines import Line
from ftsheet.game.telling import check_name
from ftsheet.messages.english import listing
from ftsheet.rules.tags import Tag

_EXPLODES = ONE_DIE_TABLES["power-core"]


def end_turn(battle: Battle, dice: Dice) -> Line:
    for ship in battle.everyone():
        # One with nothing on its record has nothing to roll for, so its design need not be read.
        if (ship.marks or ship.notes or ship.entry.get("kind") == "hardpoint-ship") and not ship.fate:
            _end_for(battle, ship, dice)
    dice.finish()
    step = battle.commit(f"End of turn {battle.turn}", dice, ends_turn=True)
    assert step
    return step


def _end_for(battle: Battle, ship: Combatant, dice: Dice) -> None:
    if ship.ship.design.hardpoint:
        battle.events += hardpoints.end_round(ship)
        return
    for _ in (turn for turn in ship.listed("leeches") if turn < battle.turn):
        battle.events.append(f"A leech burns {ship.title}.")
        strikes.deal(battle, ship, ship.ship.design.catalogue.play.leech_damage, "plain")
    if not ship.fate:
        _repair(battle, ship, dice)
        if not ship.notes.get("regenerated"):
            regeneration.roll(ship, regeneration.due_for(ship, f"{ship.id} "), dice)
        _explosions(battle, ship, dice)
        _timers(battle, ship)
    if ship.notes.get("active") not in (*standing.shields_of(ship), NO_SHIELD):
        ship.note("active", None)
    if not ship.fate and (owed := ship.was.notes.get("checks")):
        battle.events.append(f"{ship.title} still owes {listing(map(check_name, owed))}.")
    for key in THIS_TURN:
        ship.note(key, None)


def _repair(battle: Battle, ship: Combatant, dice: Dice) -> None:
    orders = repairs.as_assigned(ship)
    if sum(order["parties"] for order in orders) < sum(order["parties"] for order in ship.listed("repairs")):
        battle.events.append(f"{ship.title} has lost crew, so its last repairs go short.")
    jobs = repairs.jobs_for(ship, orders)
    for job, is_done in zip(jobs, repairs.roll(ship, orders, dice, f"{ship.id} repair of "), strict=True):
        battle.events += [f"{ship.title} fails to repair {job.name}."] * (not is_done)
        battle.events += [f"{ship.title} kills a leech."] * (is_done and job.is_leech)


def _explosions(battle: Battle, ship: Combatant, dice: Dice) -> None:
    """A power core that is marked for good has been dumped."""
    for mark in ship.lost(Tag.EXPLODES):
        name, fitting = ship.boxes[mark].name, ship.boxes[mark].fitting
        if ship.fate or not fitting or mark in ship.listed("for_good"):
            continue
        if not _EXPLODES.effects[dice.roll(_EXPLODES._replace(purpose=f"{ship.id} {name}")) - 1]:
            battle.events.append(f"The {name.lower()} of {ship.title} holds.")
            continue
        battle.events.append(f"The {name.lower()} of {ship.title} explodes.")
        if fitting.tagged(Tag.CORE):
            ship.note("fate", "destroyed")
        else:
            ship.add_to("for_good", [mark])
            blast = DieRequest(f"{ship.id} {name}, damage", tuple(map(str, FACES)))
            strikes.deal(battle, ship, sum(dice.roll_all([blast] * fitting.rating)), "bypass")


def _timers(battle: Battle, ship: Combatant) -> None:
    for mark, last_turn in ship.notes.get("timers", {}).items():
        if last_turn > battle.turn or ship.fate:
            continue
        if mark in ship.lost(Tag.LASTING_ON_SIX):
            battle.events.append(f"{ship.title} is under control again.")
            ship.clear([mark])
        else:
            battle.events.append(f"Life support fails on {ship.title}.")
            ship.note("fate", "abandoned")
