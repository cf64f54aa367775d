"""Point defence against ordnance: each point of rating stops a missile, or makes one Trial against a torpedo."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ftsheet.hardpoint.design.equipment import MODULES
from ftsheet.hardpoint.design.model import HardpointShip
from ftsheet.hardpoint.design.terms import Arc, ModuleType, Tag
from ftsheet.hardpoint.rules import damage
from ftsheet.hardpoint.rules.outcome import Outcome, OutcomeBuilder, Trial
from ftsheet.hardpoint.rules.readiness import count_shots_left, find_running_module, is_running, is_working
from ftsheet.hardpoint.rules.state import State, with_added
from ftsheet.messages.english import counted
from ftsheet.messages.problems import refuse


class Interceptor(NamedTuple):
    """A weapon or module that can shoot down ordnance."""

    id: str
    name: str
    rating: int
    """How many more tries it has this round."""
    heat: int
    uses_shots: bool
    is_weapon: bool = False
    stops_torpedoes: bool = False
    """It needs no Trial against them."""


class _Effort(NamedTuple):
    """What one interceptor did against one attack."""

    interceptor: Interceptor
    tries: int
    stopped: int


def find_interceptors(ship: HardpointShip, state: State, arc: Arc | None = None) -> list[Interceptor]:
    """Return all that can still intercept a threat from this arc; or from any, if none is given."""
    available = []
    for interceptor in (*_list_ready_weapons(ship, state, arc), *_list_ready_modules(ship, state)):
        left = interceptor.rating - state.intercepts.get(interceptor.id, 0)
        if interceptor.uses_shots:
            left = min(left, count_shots_left(ship, state, interceptor.id))
        if left > 0:
            available.append(interceptor._replace(rating=left))
    return available


def intercept(
    ship: HardpointShip,
    state: State,
    incoming: int,
    *,
    torpedoes: bool = False,
    arc: Arc | None = None,
    using: Sequence[str] = (),
    trials: Sequence[bool] = (),
) -> Outcome:
    """Shoot at `incoming` missiles or torpedoes, with the systems in `using` or else with all that bear.

    `trials` says whether each Trial against a torpedo was passed. If it runs out, the next one is due.
    """
    outcome = OutcomeBuilder(incoming=incoming)
    left, unused_trials = incoming, list(trials)
    efforts = []
    for interceptor in _choose_firing_order(ship, state, arc, using, torpedoes):
        needs_trial = torpedoes and not interceptor.stops_torpedoes
        tries, before = 0, left
        while left and tries < interceptor.rating:
            if needs_trial and not unused_trials:
                outcome.say(f"{incoming - left} of {incoming} stopped so far.")
                why = f"for {interceptor.name} to stop a torpedo; this is Trial {len(trials) + 1}"
                return outcome.unsettled(state, due=Trial("Fire Control", "Average", why))
            is_stopped = unused_trials.pop(0) if needs_trial else True
            if is_stopped:
                left -= 1
            tries += 1
        if tries:
            efforts.append(_Effort(interceptor, tries, before - left))
    if unused_trials:
        taken = len(trials) - len(unused_trials)
        raise refuse("too-many", f"this takes {counted(taken, 'Trial')}, and you give {len(trials)}; remove the rest")
    for effort in efforts:
        state = _pay_for_effort(ship, state, effort, outcome)
    damage.report_power(ship, state, outcome, only_if_over=True)
    outcome.facts |= {"intercepted": incoming - left, "through": left}
    threats = counted(incoming, "torpedo", "torpedoes") if torpedoes else counted(incoming, "missile")
    summary = f"{threats}: {incoming - left} intercepted, {left} through."
    if left:
        summary += " Point defence is saturated." if efforts else " Nothing can intercept."
    outcome.say(summary)
    return outcome.settled(state)


def _list_ready_weapons(ship: HardpointShip, state: State, arc: Arc | None) -> Iterator[Interceptor]:
    bonus = 1 if find_running_module(ship, state, ModuleType.DEFENCE_GRID) else 0
    for weapon in ship.weapons:
        is_ready = is_working(state, weapon.id) and weapon.id not in state.unloaded
        if Tag.POINT_DEFENCE in weapon.tags and is_ready and (arc is None or arc in weapon.arcs):
            rating = weapon.tags[Tag.POINT_DEFENCE] + bonus
            yield Interceptor(weapon.id, weapon.name, rating, weapon.heat, uses_shots=weapon.ammo > 0, is_weapon=True)


def _list_ready_modules(ship: HardpointShip, state: State) -> Iterator[Interceptor]:
    for module in ship.modules:
        rating = MODULES[module.type].intercepts
        if module.type == ModuleType.DEFENCE_DRONES:
            rating = min(rating, count_shots_left(ship, state, module.id))
        if rating and is_running(ship, state, module):
            is_launcher = module.type == ModuleType.COUNTERMISSILES
            yield Interceptor(
                module.id, module.name, rating, module.heat, uses_shots=is_launcher, stops_torpedoes=is_launcher
            )


def _pay_for_effort(ship: HardpointShip, state: State, effort: _Effort, outcome: OutcomeBuilder) -> State:
    """Use up the interceptor's tries and ammunition. It makes its Heat once a round."""
    interceptor, tries, stopped = effort
    in_trials = f" in {tries} Trials" if tries > max(1, stopped) else ""
    outcome.say(f"{interceptor.name} stops {stopped}{in_trials}.")
    if interceptor.id not in state.intercepts:
        state = damage.gain_heat(ship, state, interceptor.heat, interceptor.name, outcome)
    if interceptor.uses_shots:
        state = damage.spend_shots(ship, state, interceptor.id, tries, outcome)
    if interceptor.is_weapon:
        state = state._replace(fired=state.fired | {interceptor.id})
    return state._replace(intercepts=with_added(state.intercepts, interceptor.id, tries))


def _choose_firing_order(
    ship: HardpointShip, state: State, arc: Arc | None, using: Sequence[str], torpedoes: bool
) -> list[Interceptor]:
    """Return the interceptors that `using` names, or else all of them, the cheapest first.

    Countermissiles go last against missiles, and first against torpedoes.
    """
    ready = {each.id: each for each in find_interceptors(ship, state, arc)}
    chosen = list(dict.fromkeys(ship.part(typed) for typed in using))
    for part in chosen:
        if part.id not in ready:
            cause = "it is not point defence, does not bear, or is offline, empty or used up this round"
            raise refuse("bad-choice", f"{part.name} cannot intercept: {cause}; choose another")
    if chosen:
        return [ready[part.id] for part in chosen]
    return sorted(ready.values(), key=lambda each: (each.stops_torpedoes != torpedoes, each.uses_shots, each.heat))
