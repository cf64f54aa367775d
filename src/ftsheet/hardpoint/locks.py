"""Gaining a missile lock, and the ways of losing one. A lock is noted on the ship that it is held on."""

from ftsheet.hardpoint import harm
from ftsheet.hardpoint.equipment import CHAFF, GHOSTS, SCRAMBLER, WARFARE_SUITE
from ftsheet.hardpoint.model import RANGES, HardpointShip, Weapon
from ftsheet.hardpoint.outcome import Account, Dice, Outcome, Roll, Trial, nonzero
from ftsheet.hardpoint.readiness import is_running, rounds_left, running
from ftsheet.hardpoint.shot import Side
from ftsheet.hardpoint.state import State, with_count
from ftsheet.messages.english import listing, quote
from ftsheet.messages.problems import refuse

_UNKNOWN_BAND = len(RANGES) + 1


def out_of_reach(weapon: Weapon, arc: str | None, band: str | None) -> str:
    """Why the weapon cannot fire at a target there, if it cannot."""
    if arc and arc not in weapon.arcs:
        return f"the target is {'to ' * (arc in ('port', 'starboard'))}{arc}, and {weapon.name} bears {weapon.bearing}"
    if band and RANGES.index(band) > RANGES.index(weapon.range):
        return f"{weapon.name} reaches only to {weapon.range.capitalize()} range"
    return ""


def with_lock(state: State, attacker: str, band: str | None) -> State:
    number = RANGES.index(band) + 1 if band else state.locked_by.get(attacker, _UNKNOWN_BAND)
    return _tracked(state, attacker, locked=True)._replace(locked_by=with_count(state.locked_by, attacker, number))


def without_lock(state: State, attacker: str) -> State:
    return _tracked(state, attacker, locked=False)._replace(locked_by=with_count(state.locked_by, attacker, 0))


def _tracked(state: State, attacker: str, *, locked: bool) -> State:
    flying = (each._replace(locked=locked) if each.attacker == attacker else each for each in state.missiles)
    return state._replace(missiles=tuple(flying))


def active_ecm(target: Side) -> list[str]:
    modules = (running(target.ship, target.state, kind) for kind in (SCRAMBLER, WARFARE_SUITE, GHOSTS))
    return [module.name for module in modules if module] + ["chaff"] * target.state.chaff


def lock_trial(target: Side) -> Trial:
    banes = nonzero(Dice(int(bool(running(target.ship, target.state, SCRAMBLER))), "the target's Signal Scrambler"))
    return Trial("Fire Control", "", f"to lock on through the target's {listing(active_ecm(target))}", banes)


def acquire(attacker: Side, target: Side, band: str | None, roll: Roll | None, account: Account) -> State | None:
    """The target's state with the lock on it; or None, if that takes a Trial that has not been passed."""
    held_in = target.state.locked_by.get(attacker.key)
    if held_in and (band is None or held_in in (RANGES.index(band) + 1, _UNKNOWN_BAND)):
        account.say("The lock holds.")
        return with_lock(target.state, attacker.key, band)
    if held_in:
        account.say("The old lock is lost: the target is in a new range band.")
    if not active_ecm(target):
        account.say("Locked on: the target runs no ECM.")
    elif roll and roll.succeeded:
        account.say("Locked on.")
    else:
        account.say("No lock." if roll else "No lock yet: the target runs ECM.")
        return None
    return with_lock(target.state, attacker.key, band)


def lock(
    attacker: Side,
    target: Side,
    weapon: Weapon,
    band: str | None = None,
    arc: str | None = None,
    roll: Roll | None = None,
) -> Outcome:
    if "lock-on" not in weapon.tags:
        raise refuse("bad-choice", f"{weapon.name} needs no lock; just `fire` it")
    account = Account(locked=False)
    if why_not := out_of_reach(weapon, arc, band):
        account.say(f"No lock: {why_not}.")
        return account.leave(attacker.state, target.state)
    if locked := acquire(attacker, target, band, roll, account):
        account.facts["locked"] = True
        return account.settle(attacker.state, locked)
    if roll is None:
        return account.leave(attacker.state, target.state, due=lock_trial(target))
    return account.settle(attacker.state, without_lock(target.state, attacker.key))


def break_lock(
    ship: HardpointShip, state: State, roll: Roll | None = None, *, enemy: str | None = None, ally: Side | None = None
) -> Outcome:
    """An action at Sensors/Comms. For an `ally`, whose state is the outcome's target, it takes a warfare suite."""
    suite = running(ship, state, WARFARE_SUITE)
    if ally and not suite:
        raise refuse(
            "not-fitted", f"{ship.title} has no Military Electronic Warfare Suite running; only that can help an ally"
        )
    hunted = ally.state if ally else state
    enemy = _holder(hunted, enemy)
    has_ecm = suite or running(ship, state, SCRAMBLER)
    account = Account(broken=False)
    if roll is None:
        skill, difficulty = ("Electronic Warfare", "Average") if has_ecm else ("Electronic Warfare or Craft", "Hard")
        boons = (Dice(1, suite.name),) if suite else ()
        return account.leave(
            state, ally and ally.state, due=Trial(skill, difficulty, "to break a lock, for 1 action", (), boons)
        )
    if roll.succeeded:
        hunted = _broken(hunted, enemy, account)
    else:
        account.say("The lock holds.")
    return account.settle(_offensive_use(ship, state, account), hunted) if ally else account.settle(hunted)


def jam(ship: HardpointShip, state: State) -> Outcome:
    """Jamming and cyberattacks are for the GM to judge; what the rules fix is that they cost Heat."""
    if not running(ship, state, WARFARE_SUITE):
        raise refuse("not-fitted", f"{ship.title} has no Military Electronic Warfare Suite running; only that can jam")
    account = Account()
    account.say("The suite may jam a system or attack an AI Core this round; the GM sets the Trial.")
    return account.settle(_offensive_use(ship, state, account))


def chaff(ship: HardpointShip, state: State, *, breaks_lock: bool = False, enemy: str | None = None) -> Outcome:
    pods = [
        pod for pod in ship.modules_of(CHAFF) if is_running(ship, state, pod) and rounds_left(ship, state, pod.id) > 0
    ]
    if not pods:
        raise refuse("not-fitted", f"{ship.title} has no working Chaff and Decoy Pods with a charge; try `break-lock`")
    account = Account(broken=False)
    if breaks_lock:
        state = _broken(state, _holder(state, enemy), account)
    elif state.chaff:
        raise refuse("bad-choice", "chaff is already out this round; keep the charge, or use it to break a lock")
    else:
        account.say("Chaff: 2 Bane dice on all incoming ordnance this round.")
        state = state._replace(chaff=True)
    return account.settle(harm.spend_rounds(ship, state, pods[0].id, 1, account))


def _holder(state: State, enemy: str | None) -> str | None:
    """Whose lock is meant. None is noted when a procedure is used without a record of the battle."""
    holders = list(state.locked_by)
    if holders and (enemy not in holders if enemy else len(holders) > 1):
        raise refuse("ambiguous", f"say whose lock it is; there is one from {listing(map(quote, holders))}")
    return enemy or next(iter(holders), None)


def _broken(state: State, enemy: str | None, account: Account) -> State:
    account.say("The lock is broken. A tracking missile makes no second attack unless it is regained.")
    account.facts["broken"] = True
    return without_lock(state, enemy) if enemy else state


def _offensive_use(ship: HardpointShip, state: State, account: Account) -> State:
    if state.jamming:
        return state
    suite = ship.modules_of(WARFARE_SUITE)[0]
    if not suite.heat:
        account.say("Offensive use makes Heat. The suite has no `heat` in the file, so the GM says how much.")
    return harm.gain_heat(ship, state, suite.heat, "offensive use of its suite", account)._replace(jamming=True)
