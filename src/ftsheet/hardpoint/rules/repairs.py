"""Damage control in the field: repairs, restoring a system, and emergencies."""

from typing import Literal

from ftsheet.hardpoint.design.equipment import SCREEN_COLLAPSES_AT
from ftsheet.hardpoint.design.model import SCREEN_ID, HardpointShip, Part
from ftsheet.hardpoint.design.terms import ModuleType
from ftsheet.hardpoint.rules.outcome import DiceModifier, Outcome, OutcomeBuilder, Roll, Trial
from ftsheet.hardpoint.rules.readiness import find_running_module, has_failed
from ftsheet.hardpoint.rules.state import State, with_added, with_count
from ftsheet.messages.english import counted
from ftsheet.messages.problems import refuse

Emergency = Literal["cascade", "breach", "fire"]
EMERGENCIES: dict[Emergency, str] = {"cascade": "stopped", "breach": "sealed", "fire": "put out"}
"""Each emergency, and the word for having contained it."""
_REPAIR_BOONS = {ModuleType.REPAIR_DRONES: 1, ModuleType.DAMAGE_CONTROL_GRID: 2}


def _list_repair_boons(ship: HardpointShip, state: State) -> tuple[DiceModifier, ...]:
    """Return the Boon dice that running modules add to a repair."""
    modules = (find_running_module(ship, state, kind) for kind in _REPAIR_BOONS)
    return tuple(DiceModifier(_REPAIR_BOONS[module.type], module.name) for module in modules if module)


def remove_damage(ship: HardpointShip, state: State, part_id: str, points: int) -> State:
    """Take System Damage off a part. A collapsed screen stays down until it is restarted."""
    offline = state.offline | {part_id} if has_failed(state, part_id) else state.offline
    damage = with_added(state.damage, ship.part(part_id).id, -points)
    return state._replace(
        damage=damage, offline=offline, restarted=state.restarted and damage.get(SCREEN_ID, 0) >= SCREEN_COLLAPSES_AT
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
    """Repair 1 System Damage, or 1 for each Boon. What the system does not need goes to the `adjacent` one."""
    named = [system] if adjacent is None else [system, adjacent]
    parts = list(dict.fromkeys(_find_repairable(ship, state, typed) for typed in named))
    for part in parts:
        if part.id not in state.damage:
            fix = "`restore` it" if has_failed(state, part.id) else "name a damaged system, or say what damage it has"
            raise refuse("undamaged", f"{part.name} has no System Damage; {fix}")
    outcome = OutcomeBuilder(repaired=0)
    if roll is None:
        if catastrophic:
            difficulty, harm = "Hard", "catastrophic damage"
        elif has_failed(state, parts[0].id):
            difficulty, harm = "Average", "a disabled system"
        else:
            difficulty, harm = "Easy", "a minor fault"
        why = f"to repair {parts[0].name}, {harm}, for 1 Engineering action"
        return outcome.unsettled(state, due=Trial("Craft", difficulty, why, boons=_list_repair_boons(ship, state)))
    if not roll.succeeded:
        worse = f" The GM may spend {counted(roll.banes, 'Bane')} on more damage or lost parts." if roll.banes else ""
        outcome.say(f"The repair fails, and the action is spent.{worse}")
        return outcome.settled(state)
    points = max(1, roll.boons)
    for part in parts:
        if mended := min(points, state.damage[part.id]):
            state = remove_damage(ship, state, part.id, mended)
            points -= mended
            outcome.facts["repaired"] += mended
            still = " It is offline until restored." if has_failed(state, part.id) else ""
            outcome.say(f"{part.name}: {mended} System Damage repaired, {state.damage.get(part.id, 0)} left.{still}")
    if points and adjacent is None:
        outcome.say(f"{points} more could come off an adjacent system.")
    return outcome.settled(state)


def restore(ship: HardpointShip, state: State, system: str, roll: Roll | None = None) -> Outcome:
    """Restart a collapsed screen, or bring back a system that was disabled. Its System Damage stays."""
    part = _find_repairable(ship, state, system)
    if not has_failed(state, part.id):
        raise refuse("undamaged", f"{part.name} is not offline; name a system that is, or say that it is offline")
    if part.id in state.stunned:
        raise refuse("too-soon", f"{part.name} is disabled for this round; end the round first")
    outcome = OutcomeBuilder(restored=bool(roll and roll.succeeded))
    if roll is None:
        why = f"to {'restart' if part.id == SCREEN_ID else 'restore'} {part.name}, for 1 crew action"
        return outcome.unsettled(state, due=Trial("Craft", "Average", why, boons=_list_repair_boons(ship, state)))
    if not roll.succeeded:
        outcome.say(f"{part.name} stays offline.")
        return outcome.settled(state)
    damage = state.damage.get(part.id, 0)
    outcome.say(f"{part.name} is back, with its {damage} System Damage." if damage else f"{part.name} is back.")
    restarted = damage >= SCREEN_COLLAPSES_AT if part.id == SCREEN_ID else state.restarted
    held = with_count(state.held, part.id, 0)
    return outcome.settled(state._replace(offline=state.offline - {part.id}, restarted=restarted, held=held))


def contain(ship: HardpointShip, state: State, emergency: Emergency, roll: Roll | None = None) -> Outcome:
    """Take the Damage Control action against an emergency. Without a roll, it says which Trial is due."""
    outcome = OutcomeBuilder(contained=bool(roll and roll.succeeded))
    if emergency != "cascade" and find_running_module(ship, state, ModuleType.BULKHEADS):
        outcome.facts["contained"] = True
        outcome.say(f"The bulkheads seal off the {emergency}, with no action; crew or cargo may be trapped.")
        outcome.say("Boarders need an Average Craft Trial, or 1 more round, for each bulkhead.")
        return outcome.unsettled(state)
    if emergency == "cascade" and find_running_module(ship, state, ModuleType.DAMAGE_CONTROL_GRID):
        outcome.say("The Military Damage Control Grid makes a Calamity's cascade one step milder.")
    if roll is None:
        why = f"against the {emergency}, for 1 crew action; complications may make it harder"
        return outcome.unsettled(state, due=Trial("Craft", "Average", why))
    outcome.say(f"The {emergency} is {EMERGENCIES[emergency]}." if roll.succeeded else f"The {emergency} goes on.")
    return outcome.settled(state)


def _find_repairable(ship: HardpointShip, state: State, typed: str) -> Part:
    part = ship.part(typed)
    if part.id in state.detonated:
        raise refuse("detonated", f"{part.name} has detonated; it cannot be mended in the field")
    return part
