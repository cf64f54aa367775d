"""Gaining a missile lock, and the ways of losing one. A lock is noted on the ship that it is held on."""

from ftsheet.hardpoint.design.equipment import CHAFF_BANES
from ftsheet.hardpoint.design.model import HardpointShip, Weapon
from ftsheet.hardpoint.design.terms import RANGE_BANDS, Arc, ModuleType, RangeBand, Tag
from ftsheet.hardpoint.rules import damage
from ftsheet.hardpoint.rules.outcome import DiceModifier, Outcome, OutcomeBuilder, Roll, Trial
from ftsheet.hardpoint.rules.readiness import count_shots_left, find_running_module, is_running
from ftsheet.hardpoint.rules.state import ShipInPlay, State, with_count
from ftsheet.messages.english import listing, quote
from ftsheet.messages.problems import refuse

_ECM_MODULES = (ModuleType.SCRAMBLER, ModuleType.WARFARE_SUITE, ModuleType.GHOST_ARRAY)
_UNKNOWN_BAND = len(RANGE_BANDS) + 1
"""Stands in `State.locked_by` for a lock that was gained at a range that nobody gave."""


def explain_out_of_reach(weapon: Weapon, arc: Arc | None, band: RangeBand | None) -> str:
    """Return why the weapon cannot fire at a target in this arc and range band. Empty if it can."""
    if arc and arc not in weapon.arcs:
        where = f"to {arc}" if arc in ("port", "starboard") else arc
        return f"the target is {where}, and {weapon.name} bears {weapon.bearing}"
    if band and RANGE_BANDS.index(band) > RANGE_BANDS.index(weapon.range):
        return f"{weapon.name} reaches only to {weapon.range.capitalize()} range"
    return ""


def with_lock(state: State, attacker: str, band: RangeBand | None) -> State:
    """Return a target's state once this attacker has a lock on it, in this range band if one is given."""
    number = _band_number(band) if band else state.locked_by.get(attacker, _UNKNOWN_BAND)
    return _set_missile_locks(state, attacker, locked=True)._replace(
        locked_by=with_count(state.locked_by, attacker, number)
    )


def without_lock(state: State, attacker: str) -> State:
    """Return a target's state once this attacker has no lock on it."""
    return _set_missile_locks(state, attacker, locked=False)._replace(
        locked_by=with_count(state.locked_by, attacker, 0)
    )


def _band_number(band: RangeBand) -> int:
    return RANGE_BANDS.index(band) + 1


def _set_missile_locks(state: State, attacker: str, *, locked: bool) -> State:
    flying = (each._replace(locked=locked) if each.attacker == attacker else each for each in state.missiles)
    return state._replace(missiles=tuple(flying))


def list_active_ecm(target: ShipInPlay) -> list[str]:
    """Return the names of the electronic countermeasures (ECM) that the target is using."""
    modules = (find_running_module(target.ship, target.state, kind) for kind in _ECM_MODULES)
    names = [module.name for module in modules if module]
    return [*names, "chaff"] if target.state.chaff else names


def lock_trial(target: ShipInPlay) -> Trial:
    """Return the Trial to lock on to a target that uses ECM."""
    is_scrambled = find_running_module(target.ship, target.state, ModuleType.SCRAMBLER)
    banes = (DiceModifier(1, "the target's Signal Scrambler"),) if is_scrambled else ()
    return Trial("Fire Control", "", f"to lock on through the target's {listing(list_active_ecm(target))}", banes)


def acquire_lock(
    attacker: ShipInPlay, target: ShipInPlay, band: RangeBand | None, roll: Roll | None, outcome: OutcomeBuilder
) -> State | None:
    """Return the target's state with the lock on it; or None, if that takes a Trial that has not been passed."""
    held_in = target.state.locked_by.get(attacker.key)
    if held_in and (band is None or held_in in (_band_number(band), _UNKNOWN_BAND)):
        outcome.say("The lock holds.")
        return with_lock(target.state, attacker.key, band)
    if held_in:
        outcome.say("The old lock is lost: the target is in a new range band.")
    if not list_active_ecm(target):
        outcome.say("Locked on: the target runs no ECM.")
    elif roll and roll.succeeded:
        outcome.say("Locked on.")
    else:
        outcome.say("No lock." if roll else "No lock yet: the target runs ECM.")
        return None
    return with_lock(target.state, attacker.key, band)


def seek_lock(
    attacker: ShipInPlay,
    target: ShipInPlay,
    weapon: Weapon,
    band: RangeBand | None = None,
    arc: Arc | None = None,
    roll: Roll | None = None,
) -> Outcome:
    """Try to lock a guided weapon on. Against ECM and without a roll, it says which Trial is due."""
    if Tag.LOCK_ON not in weapon.tags:
        raise refuse("bad-choice", f"{weapon.name} needs no lock; just `fire` it")
    outcome = OutcomeBuilder(locked=False)
    if why_not := explain_out_of_reach(weapon, arc, band):
        outcome.say(f"No lock: {why_not}.")
        return outcome.unsettled(attacker.state, target.state)
    if locked := acquire_lock(attacker, target, band, roll, outcome):
        outcome.facts["locked"] = True
        return outcome.settled(attacker.state, locked)
    if roll is None:
        return outcome.unsettled(attacker.state, target.state, due=lock_trial(target))
    return outcome.settled(attacker.state, without_lock(target.state, attacker.key))


def break_lock(
    ship: HardpointShip,
    state: State,
    roll: Roll | None = None,
    *,
    enemy: str | None = None,
    ally: ShipInPlay | None = None,
) -> Outcome:
    """Try to break an enemy's lock on this ship; or, with a warfare suite, on an `ally`, the outcome's target."""
    suite = find_running_module(ship, state, ModuleType.WARFARE_SUITE)
    if ally and not suite:
        raise refuse(
            "not-fitted", f"{ship.title} has no Military Electronic Warfare Suite running; only that can help an ally"
        )
    locked_ship = ally.state if ally else state
    enemy = _find_lock_holder(locked_ship, enemy)
    has_ecm = suite or find_running_module(ship, state, ModuleType.SCRAMBLER)
    outcome = OutcomeBuilder(broken=False)
    if roll is None:
        skill, difficulty = ("Electronic Warfare", "Average") if has_ecm else ("Electronic Warfare or Craft", "Hard")
        boons = (DiceModifier(1, suite.name),) if suite else ()
        trial = Trial(skill, difficulty, "to break a lock, for 1 action", boons=boons)
        return outcome.unsettled(state, ally.state if ally else None, due=trial)
    if roll.succeeded:
        locked_ship = _remove_lock(locked_ship, enemy, outcome)
    else:
        outcome.say("The lock holds.")
    if ally:
        return outcome.settled(_pay_for_offensive_use(ship, state, outcome), locked_ship)
    return outcome.settled(locked_ship)


def jam(ship: HardpointShip, state: State) -> Outcome:
    """Use a warfare suite offensively. The GM judges the effect; the rules fix only that it costs Heat."""
    if not find_running_module(ship, state, ModuleType.WARFARE_SUITE):
        raise refuse("not-fitted", f"{ship.title} has no Military Electronic Warfare Suite running; only that can jam")
    outcome = OutcomeBuilder()
    outcome.say("The suite may jam a system or attack an AI Core this round; the GM sets the Trial.")
    return outcome.settled(_pay_for_offensive_use(ship, state, outcome))


def fire_chaff(ship: HardpointShip, state: State, *, breaks_lock: bool = False, enemy: str | None = None) -> Outcome:
    """Spend a charge of chaff, to break one lock or else to add Bane dice to this round's ordnance."""
    pods = [
        pod
        for pod in ship.modules_of(ModuleType.CHAFF)
        if is_running(ship, state, pod) and count_shots_left(ship, state, pod.id) > 0
    ]
    if not pods:
        raise refuse("not-fitted", f"{ship.title} has no working Chaff and Decoy Pods with a charge; try `break-lock`")
    outcome = OutcomeBuilder(broken=False)
    if breaks_lock:
        state = _remove_lock(state, _find_lock_holder(state, enemy), outcome)
    elif state.chaff:
        raise refuse("bad-choice", "chaff is already out this round; keep the charge, or use it to break a lock")
    else:
        outcome.say(f"Chaff: {CHAFF_BANES} Bane dice on all incoming ordnance this round.")
        state = state._replace(chaff=True)
    return outcome.settled(damage.spend_shots(ship, state, pods[0].id, 1, outcome))


def _find_lock_holder(state: State, enemy: str | None) -> str | None:
    """Return the enemy whose lock is meant. None if no lock is on record, as when no battle is being kept."""
    holders = list(state.locked_by)
    is_unclear = enemy not in holders if enemy else len(holders) > 1
    if holders and is_unclear:
        raise refuse("ambiguous", f"say whose lock it is; there is one from {listing(map(quote, holders))}")
    return enemy or next(iter(holders), None)


def _remove_lock(state: State, enemy: str | None, outcome: OutcomeBuilder) -> State:
    outcome.say("The lock is broken. A tracking missile makes no second attack unless it is regained.")
    outcome.facts["broken"] = True
    return without_lock(state, enemy) if enemy else state


def _pay_for_offensive_use(ship: HardpointShip, state: State, outcome: OutcomeBuilder) -> State:
    """Add the warfare suite's Heat, once a round."""
    if state.jamming:
        return state
    suite = ship.modules_of(ModuleType.WARFARE_SUITE)[0]
    if not suite.heat:
        outcome.say("Offensive use makes Heat. The suite has no `heat` in the file, so the GM says how much.")
    return damage.gain_heat(ship, state, suite.heat, "offensive use of its suite", outcome)._replace(jamming=True)
