"""Loading between shots, and filling magazines between encounters."""

from collections.abc import Sequence

from ftsheet.hardpoint.armoury import BOONS_PER_RELOAD_ACTION
from ftsheet.hardpoint.model import HardpointShip, Weapon
from ftsheet.hardpoint.outcome import Account, Outcome
from ftsheet.hardpoint.readiness import rounds_left
from ftsheet.hardpoint.state import State, with_count
from ftsheet.messages.english import counted
from ftsheet.messages.problems import refuse


def reload(ship: HardpointShip, state: State, weapon: Weapon, *, actions: int = 0, boons: int = 0) -> Outcome:
    """With neither actions nor Boons, it says what reloading takes."""
    if "reload" not in weapon.tags:
        raise refuse("bad-choice", f"{weapon.name} needs no loading between shots; `resupply` fills a magazine")
    if rounds_left(ship, state, weapon.id) <= 0:
        raise refuse("empty", f"{weapon.name} is Empty; `resupply` it")
    needed = state.unloaded.get(weapon.id, 0)
    if boons and weapon.family != "kinetic":
        raise refuse("bad-choice", f"Boons do not load {weapon.name}; spend crew actions")
    if boons % BOONS_PER_RELOAD_ACTION:
        raise refuse("bad-choice", f"{BOONS_PER_RELOAD_ACTION} Boons do for one action; spend an even number")
    paid = actions + boons // BOONS_PER_RELOAD_ACTION
    if paid > needed > 0:
        raise refuse("overspent", f"{weapon.name} needs only {reload_cost(weapon, needed)}; spend no more")
    left = needed and needed - paid
    account = Account(loaded=not left, actions_needed=left)
    account.say(f"{weapon.name} needs {reload_cost(weapon, left)}." if left else f"{weapon.name} is loaded.")
    if not needed:
        account.say(f"After each shot it takes {reload_cost(weapon, weapon.tags['reload'])}.")
    if not paid or not needed:
        return account.leave(state)
    return account.settle(state._replace(unloaded=with_count(state.unloaded, weapon.id, left)))


def reload_cost(weapon: Weapon, actions: int) -> str:
    boons = f" or {BOONS_PER_RELOAD_ACTION * actions} Boons" if weapon.family == "kinetic" else ""
    return counted(actions, "crew action") + boons


def resupply(ship: HardpointShip, state: State, systems: Sequence[str] = (), *, in_port: bool = False) -> Outcome:
    """Fill the magazines named; else all of them in port, and otherwise those that refill between encounters."""
    weapons = {weapon.id: weapon for weapon in ship.weapons}
    named = [ship.part(typed) for typed in systems]
    for part in named:
        if not part.rounds:
            raise refuse("bad-choice", f"{part.name} has no magazine; name something that has")
    account = Account(filled=[])
    for part in ship.parts:
        weapon = weapons.get(part.id)
        if part.id not in state.spent or (named and part not in named):
            continue
        source = _source(weapon)
        if named or in_port or (weapon and _refills_itself(weapon)):
            state = state._replace(
                spent=with_count(state.spent, part.id, 0), unloaded=with_count(state.unloaded, part.id, 0)
            )
            account.facts["filled"].append(part.id)
            account.say(f"{part.name}: full, at {part.rounds}.{source}")
        else:
            account.say(f"{part.name}: still {rounds_left(ship, state, part.id)} of {part.rounds}.{source}")
    if not account.lines:
        account.say("Nothing needs filling.")
    return account.settle(state)


def _refills_itself(weapon: Weapon) -> bool:
    return weapon.family == "disruption" or (weapon.family == "kinetic" and "reload" not in weapon.tags)


def _source(weapon: Weapon | None) -> str:
    if weapon is None or weapon.family == "disruption":
        return ""
    if weapon.mount == "capital" or weapon.payload or "restricted" in weapon.tags:
        return " Supply: military, or a specialist."
    return (
        " Supply: most ports."
        if (weapon.family, weapon.mount) == ("kinetic", "light")
        else " Supply: established ports."
    )
