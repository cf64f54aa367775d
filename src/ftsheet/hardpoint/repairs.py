"""Damage control in the field: repairs, restoring a system, and emergencies."""

from ftsheet.hardpoint.equipment import BULKHEADS, COLLAPSE_AT, CONTROL_GRID, REPAIR_DRONES
from ftsheet.hardpoint.model import SCREEN, HardpointShip, Part
from ftsheet.hardpoint.outcome import Account, Dice, Outcome, Roll, Trial, nonzero
from ftsheet.hardpoint.readiness import has_failed, running
from ftsheet.hardpoint.state import State, added, with_count
from ftsheet.messages.english import counted
from ftsheet.messages.problems import refuse

EMERGENCIES = {"cascade": "stopped", "breach": "sealed", "fire": "put out"}


def repair_boons(ship: HardpointShip, state: State) -> tuple[Dice, ...]:
    helpers = ((running(ship, state, REPAIR_DRONES), 1), (running(ship, state, CONTROL_GRID), 2))
    return nonzero(*(Dice(number, module.name) for module, number in helpers if module))


def mend(ship: HardpointShip, state: State, part_id: str, points: int) -> State:
    """A collapsed screen stays down, however well it is mended, until it is restarted."""
    offline = state.offline | {part_id} if has_failed(state, part_id) else state.offline
    damage = added(state.damage, ship.part(part_id).id, -points)
    return state._replace(
        damage=damage, offline=offline, restarted=state.restarted and damage.get(SCREEN, 0) >= COLLAPSE_AT
    )


def repair(
    ship: HardpointShip,
    state: State,
    system: str,
    roll: Roll | None = None,
    *,
    adjacent: str | None = None,
    catastrophic: bool = False,
) -> Outcome:
    """What is left over once the system is whole goes to the `adjacent` one."""
    parts = list(dict.fromkeys(_repairable(ship, state, typed) for typed in (system, adjacent) if typed is not None))
    for part in parts:
        if part.id not in state.damage:
            fix = "`restore` it" if has_failed(state, part.id) else "name a damaged system, or say what damage it has"
            raise refuse("undamaged", f"{part.name} has no System Damage; {fix}")
    account = Account(repaired=0)
    if roll is None:
        if catastrophic:
            difficulty, harm = "Hard", "catastrophic damage"
        elif has_failed(state, parts[0].id):
            difficulty, harm = "Average", "a disabled system"
        else:
            difficulty, harm = "Easy", "a minor fault"
        why = f"to repair {parts[0].name}, {harm}, for 1 Engineering action"
        return account.leave(state, due=Trial("Craft", difficulty, why, boons=repair_boons(ship, state)))
    if not roll.succeeded:
        worse = f" The GM may spend {counted(roll.banes, 'Bane')} on more damage or lost parts." if roll.banes else ""
        account.say(f"The repair fails, and the action is spent.{worse}")
        return account.settle(state)
    points = max(1, roll.boons)
    for part in parts:
        if mended := min(points, state.damage[part.id]):
            state = mend(ship, state, part.id, mended)
            points -= mended
            account.facts["repaired"] += mended
            still = " It is offline until restored." if has_failed(state, part.id) else ""
            account.say(f"{part.name}: {mended} System Damage repaired, {state.damage.get(part.id, 0)} left.{still}")
    if points and adjacent is None:
        account.say(f"{points} more could come off an adjacent system.")
    return account.settle(state)


def restore(ship: HardpointShip, state: State, system: str, roll: Roll | None = None) -> Outcome:
    """Restart a collapsed screen, or bring back a system that was disabled. Its System Damage stays."""
    part = _repairable(ship, state, system)
    if not has_failed(state, part.id):
        raise refuse("undamaged", f"{part.name} is not offline; name a system that is, or say that it is offline")
    if part.id in state.stunned:
        raise refuse("too-soon", f"{part.name} is disabled for this round; end the round first")
    account = Account(restored=bool(roll and roll.succeeded))
    if roll is None:
        why = f"to {'restart' if part.id == SCREEN else 'restore'} {part.name}, for 1 crew action"
        return account.leave(state, due=Trial("Craft", "Average", why, boons=repair_boons(ship, state)))
    if not roll.succeeded:
        account.say(f"{part.name} stays offline.")
        return account.settle(state)
    damage = state.damage.get(part.id, 0)
    account.say(f"{part.name} is back{f', with its {damage} System Damage' * bool(damage)}.")
    restarted = damage >= COLLAPSE_AT if part.id == SCREEN else state.restarted
    held = with_count(state.held, part.id, 0)
    return account.settle(state._replace(offline=state.offline - {part.id}, restarted=restarted, held=held))


def contain(ship: HardpointShip, state: State, emergency: str, roll: Roll | None = None) -> Outcome:
    """The Damage Control action."""
    account = Account(contained=bool(roll and roll.succeeded))
    if emergency != "cascade" and running(ship, state, BULKHEADS):
        account.facts["contained"] = True
        account.say(f"The bulkheads seal off the {emergency}, with no action; crew or cargo may be trapped.")
        account.say("Boarders need an Average Craft Trial, or 1 more round, for each bulkhead.")
        return account.leave(state)
    if emergency == "cascade" and running(ship, state, CONTROL_GRID):
        account.say("The Military Damage Control Grid makes a Calamity's cascade one step milder.")
    if roll is None:
        why = f"against the {emergency}, for 1 crew action; complications may make it harder"
        return account.leave(state, due=Trial("Craft", "Average", why))
    account.say(f"The {emergency} {f'is {EMERGENCIES[emergency]}' if roll.succeeded else 'goes on'}.")
    return account.settle(state)


def _repairable(ship: HardpointShip, state: State, typed: str) -> Part:
    part = ship.part(typed)
    if part.id in state.detonated:
        raise refuse("detonated", f"{part.name} has detonated; it cannot be mended in the field")
    return part
