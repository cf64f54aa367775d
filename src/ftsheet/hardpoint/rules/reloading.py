"""Loading between shots, and filling magazines between encounters."""

from collections.abc import Sequence

from ftsheet.hardpoint.design.model import HardpointShip, Weapon
from ftsheet.hardpoint.design.terms import Family, Tag
from ftsheet.hardpoint.design.weapon_tables import BOONS_PER_RELOAD_ACTION
from ftsheet.hardpoint.rules.outcome import Outcome, OutcomeBuilder
from ftsheet.hardpoint.rules.readiness import count_shots_left
from ftsheet.hardpoint.rules.state import State, with_count
from ftsheet.messages.english import counted
from ftsheet.messages.problems import refuse


def reload(ship: HardpointShip, state: State, weapon: Weapon, *, actions: int = 0, boons: int = 0) -> Outcome:
    """Spend crew actions or Boons on loading a weapon. With neither, it says what loading takes."""
    if Tag.RELOAD not in weapon.tags:
        raise refuse("bad-choice", f"{weapon.name} needs no loading between shots; `resupply` fills a magazine")
    if count_shots_left(ship, state, weapon.id) <= 0:
        raise refuse("empty", f"{weapon.name} is Empty; `resupply` it")
    needed = state.unloaded.get(weapon.id, 0)
    if boons and weapon.family != Family.KINETIC:
        raise refuse("bad-choice", f"Boons do not load {weapon.name}; spend crew actions")
    if boons % BOONS_PER_RELOAD_ACTION:
        raise refuse("bad-choice", f"{BOONS_PER_RELOAD_ACTION} Boons do for one action; spend an even number")
    paid = actions + boons // BOONS_PER_RELOAD_ACTION
    if paid > needed > 0:
        raise refuse("overspent", f"{weapon.name} needs only {describe_reload_cost(weapon, needed)}; spend no more")
    left = max(0, needed - paid)
    outcome = OutcomeBuilder(loaded=not left, actions_needed=left)
    outcome.say(f"{weapon.name} needs {describe_reload_cost(weapon, left)}." if left else f"{weapon.name} is loaded.")
    if not needed:
        outcome.say(f"After each shot it takes {describe_reload_cost(weapon, weapon.tags[Tag.RELOAD])}.")
    if not paid or not needed:
        return outcome.unsettled(state)
    return outcome.settled(state._replace(unloaded=with_count(state.unloaded, weapon.id, left)))


def describe_reload_cost(weapon: Weapon, actions: int) -> str:
    """Return so many crew actions in words, with the Boons that a kinetic weapon can take instead."""
    boons = f" or {BOONS_PER_RELOAD_ACTION * actions} Boons" if weapon.family == Family.KINETIC else ""
    return counted(actions, "crew action") + boons


def resupply(ship: HardpointShip, state: State, systems: Sequence[str] = (), *, in_port: bool = False) -> Outcome:
    """Fill the magazines named; else all of them in port, and otherwise those that refill between encounters."""
    weapons = {weapon.id: weapon for weapon in ship.weapons}
    named = [ship.part(typed) for typed in systems]
    for part in named:
        if not part.shots:
            raise refuse("bad-choice", f"{part.name} has no magazine; name something that has")
    outcome = OutcomeBuilder(filled=[])
    for part in ship.parts:
        weapon = weapons.get(part.id)
        if part.id not in state.spent or (named and part not in named):
            continue
        supply = _describe_supply(weapon)
        if named or in_port or (weapon and _refills_itself(weapon)):
            state = state._replace(
                spent=with_count(state.spent, part.id, 0), unloaded=with_count(state.unloaded, part.id, 0)
            )
            outcome.facts["filled"].append(part.id)
            outcome.say(f"{part.name}: full, at {part.shots}.{supply}")
        else:
            outcome.say(f"{part.name}: still {count_shots_left(ship, state, part.id)} of {part.shots}.{supply}")
    if not outcome.lines:
        outcome.say("Nothing needs filling.")
    return outcome.settled(state)


def _refills_itself(weapon: Weapon) -> bool:
    return weapon.family == Family.DISRUPTION or (weapon.family == Family.KINETIC and Tag.RELOAD not in weapon.tags)


def _describe_supply(weapon: Weapon | None) -> str:
    """Return a sentence on where a weapon's ammunition can be had, to follow another. Empty if none is needed."""
    if weapon is None or weapon.family == Family.DISRUPTION:
        return ""
    if weapon.mount == "capital" or weapon.payload or Tag.RESTRICTED in weapon.tags:
        return " Supply: military, or a specialist."
    if weapon.family == Family.KINETIC and weapon.mount == "light":
        return " Supply: most ports."
    return " Supply: established ports."
