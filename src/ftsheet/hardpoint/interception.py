"""Point defence against ordnance: ratings against numbers, and a Trial for each try at a torpedo."""

from collections.abc import Sequence
from typing import NamedTuple

from ftsheet.hardpoint import harm
from ftsheet.hardpoint.equipment import COUNTERMISSILES, DRONES, GRID, MODULES
from ftsheet.hardpoint.model import HardpointShip
from ftsheet.hardpoint.outcome import Account, Outcome, Trial
from ftsheet.hardpoint.readiness import is_running, rounds_left, running, works
from ftsheet.hardpoint.state import State, added
from ftsheet.messages.english import counted
from ftsheet.messages.problems import refuse


class Interceptor(NamedTuple):
    id: str
    name: str
    rating: int
    """What is left of it this round."""
    heat: int
    uses_rounds: bool
    is_weapon: bool = False
    stops_torpedoes: bool = False


def interceptors(ship: HardpointShip, state: State, arc: str | None = None) -> list[Interceptor]:
    """All that can still intercept a threat from this arc; or from any, if none is given."""
    bonus = bool(running(ship, state, GRID))
    ready = []
    for weapon in ship.weapons:
        is_ready = works(state, weapon.id) and weapon.id not in state.unloaded
        if "point-defence" in weapon.tags and is_ready and arc in (None, *weapon.arcs):
            rating = weapon.tags["point-defence"] + bonus
            ready.append(Interceptor(weapon.id, weapon.name, rating, weapon.heat, weapon.ammo > 0, is_weapon=True))
    for module in ship.modules:
        rating = MODULES[module.type].intercepts
        if module.type == DRONES:
            rating = min(rating, rounds_left(ship, state, module.id))
        if rating and is_running(ship, state, module):
            is_launcher = module.type == COUNTERMISSILES
            ready.append(Interceptor(module.id, module.name, rating, module.heat, is_launcher, False, is_launcher))
    available = []
    for each in ready:
        left = each.rating - state.intercepts.get(each.id, 0)
        left = min(left, rounds_left(ship, state, each.id)) if each.uses_rounds else left
        available += [each._replace(rating=left)] if left > 0 else []
    return available


def intercept(
    ship: HardpointShip,
    state: State,
    incoming: int,
    *,
    torpedoes: bool = False,
    arc: str | None = None,
    using: Sequence[str] = (),
    trials: Sequence[bool] = (),
) -> Outcome:
    """`trials` says whether each Trial against a torpedo was passed. If it runs out, the next one is due."""
    account = Account(incoming=incoming)
    noun = "torpedo" if torpedoes else "missile"
    left, results = incoming, list(trials)
    used: list[tuple[Interceptor, int, int]] = []
    for each in _in_order(ship, state, arc, using, torpedoes):
        tries, before = 0, left
        while left and tries < each.rating:
            needs_trial = torpedoes and not each.stops_torpedoes
            if needs_trial and not results:
                account.say(f"{incoming - left} of {incoming} stopped so far.")
                why = f"for {each.name} to stop a torpedo; this is Trial {len(trials) + 1}"
                return account.leave(state, due=Trial("Fire Control", "Average", why))
            left -= results.pop(0) if needs_trial else 1
            tries += 1
        used += [(each, tries, before - left)] if tries else []
    if results:
        taken = len(trials) - len(results)
        raise refuse("too-many", f"this takes {counted(taken, 'Trial')}, and you give {len(trials)}; remove the rest")
    for each, tries, stopped in used:
        account.say(f"{each.name} stops {stopped}{f' in {tries} Trials' if tries > max(1, stopped) else ''}.")
        if each.id not in state.intercepts:
            state = harm.gain_heat(ship, state, each.heat, each.name, account)
        state = harm.spend_rounds(ship, state, each.id, tries * each.uses_rounds, account)
        fired = state.fired | {each.id} if each.is_weapon else state.fired
        state = state._replace(intercepts=added(state.intercepts, each.id, tries), fired=fired)
    harm.check_power(ship, state, account, only_if_over=True)
    account.facts |= {"intercepted": incoming - left, "through": left}
    cause = "" if not left else " Point defence is saturated." if used else " Nothing can intercept."
    threats = counted(incoming, noun, "torpedoes" if torpedoes else "")
    account.say(f"{threats}: {incoming - left} intercepted, {left} through.{cause}")
    return account.settle(state)


def _in_order(
    ship: HardpointShip, state: State, arc: str | None, using: Sequence[str], torpedoes: bool
) -> list[Interceptor]:
    """Countermissiles are kept for last against missiles, and go first against torpedoes."""
    ready = {each.id: each for each in interceptors(ship, state, arc)}
    chosen = list(dict.fromkeys(ship.part(typed) for typed in using))
    for part in chosen:
        if part.id not in ready:
            cause = "it is not point defence, does not bear, or is offline, empty or used up this round"
            raise refuse("bad-choice", f"{part.name} cannot intercept: {cause}; choose another")
    if chosen:
        return [ready[part.id] for part in chosen]
    return sorted(ready.values(), key=lambda each: (each.stops_torpedoes != torpedoes, each.uses_rounds, each.heat))
