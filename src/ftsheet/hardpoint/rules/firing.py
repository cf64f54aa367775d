"""Firing a weapon, and the second attack of a missile that missed."""

from ftsheet.hardpoint.design.model import HardpointShip, Weapon
from ftsheet.hardpoint.design.terms import RANGE_BANDS, Family, ScreenType, Tag
from ftsheet.hardpoint.design.weapon_tables import ENERGY_FAMILIES
from ftsheet.hardpoint.rules import damage, locks
from ftsheet.hardpoint.rules.hazard_trials import Hazard, call_for_trial
from ftsheet.hardpoint.rules.hits import Hit, apply_hit, check_choices
from ftsheet.hardpoint.rules.interception import find_interceptors
from ftsheet.hardpoint.rules.outcome import Outcome, OutcomeBuilder, Roll, Trial, describe_dice
from ftsheet.hardpoint.rules.readiness import count_shots_left, is_working
from ftsheet.hardpoint.rules.reloading import describe_reload_cost
from ftsheet.hardpoint.rules.shot import HitChoices, Shot, attack_trial
from ftsheet.hardpoint.rules.state import Missiles, ShipInPlay, State, with_count
from ftsheet.messages.english import counted
from ftsheet.messages.problems import refuse
from ftsheet.messages.text import option

_NO_CHOICES = HitChoices()


def fire(
    attacker: ShipInPlay, target: ShipInPlay, shot: Shot, roll: Roll | None = None, choices: HitChoices = _NO_CHOICES
) -> Outcome:
    """Fire one weapon. Without a roll it changes nothing, and says which Trial is due."""
    ship, weapon = attacker.ship, shot.weapon
    _check_ready(ship, attacker.state, weapon)
    _check_declaration(target, shot)
    if shot.range is None and (Tag.CLOSE_RANGE in weapon.tags or Tag.FALLOFF in weapon.tags):
        fix = f"give one, from {RANGE_BANDS[0]} to {weapon.range}"
        raise refuse("no-range", f"the damage of {weapon.name} depends on the range; {fix}")
    outcome = _begin_attack(attacker, target, shot)
    if why_not := locks.explain_out_of_reach(weapon, shot.arc, shot.range):
        outcome.say(f"No shot: {why_not}. The action is spent; no Heat or ammunition is.")
        return outcome.unsettled(attacker.state, target.state)
    target_state = target.state
    if Tag.LOCK_ON in weapon.tags:
        locked = locks.acquire_lock(attacker, target, shot.range, None, outcome)
        if locked is None:
            return outcome.unsettled(attacker.state, target.state, due=_call_for_lock_trial(target, shot))
        target_state = locked
    launched = weapon.tags.get(Tag.SALVO, 1)
    if weapon.ammo:
        launched = min(launched, count_shots_left(ship, attacker.state, weapon.id))
    through = _count_past_point_defence(target, shot, launched, roll, outcome)
    state = attacker.state._replace(fired=attacker.state.fired | {weapon.id})
    damage.report_power(ship, state, outcome)
    if Tag.OVERHEAT in weapon.tags and state.heat >= ship.overheat_at:
        why = f"because {weapon.name} fires at Heat {state.heat}, and overheats from {ship.overheat_at}"
        outcome.due.append(call_for_trial(Hazard.OVERHEAT, why, weapon))
    trial = attack_trial(attacker, target, shot)
    outcome.facts |= {"bane_dice": trial.bane_dice, "boon_dice": trial.boon_dice}
    if roll is None and through:
        return outcome.unsettled(attacker.state, target.state, due=trial)
    outcome.facts["fired"] = True
    state = _pay_for_shot(ship, state, weapon, launched, outcome)
    if roll and through:
        check_choices(target.ship, weapon, roll, choices)
        if roll.succeeded:
            target_state = apply_hit(target._replace(state=target_state), Hit(shot, roll, choices, through), outcome)
        elif Tag.TRACKING in weapon.tags:
            outcome.say(f"Miss. Tracking: {counted(through, 'missile')} will attack again next round, at -1 damage.")
            target_state = target_state._replace(
                missiles=(*target_state.missiles, Missiles(attacker.key, weapon.id, through))
            )
        else:
            outcome.say("Miss.")
        _report_complications(weapon, roll, outcome)
    return outcome.settled(state, target_state)


def pursue(
    attacker: ShipInPlay, target: ShipInPlay, shot: Shot, roll: Roll | None = None, choices: HitChoices = _NO_CHOICES
) -> Outcome:
    """Make the second attack of missiles that missed. It costs the attacker nothing, and hit or miss they are gone."""
    weapon, flying = shot.weapon, list(target.state.missiles)
    if Tag.TRACKING not in weapon.tags:
        raise refuse("no-missiles", f"{weapon.name} does not track; name a guided weapon")
    own = [missiles for missiles in flying if missiles.is_from(attacker.key, weapon.id)]
    if not own:
        message = f"nothing from {weapon.name} is tracking {target.ship.title}; say how many missiles missed"
        raise refuse("no-missiles", message)
    missiles = next((each for each in own if each.due), None)
    _check_declaration(target, shot)
    outcome = _begin_attack(attacker, target, shot)
    if missiles is None:
        outcome.say("No second attack yet: it comes in the round after the miss.")
        return outcome.unsettled(attacker.state, target.state)
    if not missiles.locked:
        outcome.say("No second attack: the lock is broken. Unless it is regained this round, the missiles are lost.")
        return outcome.unsettled(attacker.state, target.state)
    through = _count_past_point_defence(target, shot, missiles.number, roll, outcome)
    trial = attack_trial(attacker, target, shot, is_pursuit=True)
    outcome.facts |= {"bane_dice": trial.bane_dice, "boon_dice": trial.boon_dice}
    if roll is None and through:
        return outcome.unsettled(attacker.state, target.state, due=trial)
    flying.remove(missiles)
    outcome.facts["fired"] = True
    target_state = target.state._replace(missiles=tuple(flying))
    if roll and through:
        check_choices(target.ship, weapon, roll, choices)
        if roll.succeeded:
            hit = Hit(shot, roll, choices, through, is_pursuit=True)
            target_state = apply_hit(target._replace(state=target_state), hit, outcome)
        else:
            outcome.say("A second miss: the ordnance is spent.")
    return outcome.settled(attacker.state, target_state)


def _call_for_lock_trial(target: ShipInPlay, shot: Shot) -> Trial:
    """Return the Trial to lock on, which has to be passed before this shot can be fired."""
    follow_up = f"lock {shot.weapon.id}"
    if shot.range:
        follow_up += " " + option("range", shot.range)
    return locks.lock_trial(target)._replace(follow_up=follow_up, follow_up_has_target=True)


def _begin_attack(attacker: ShipInPlay, target: ShipInPlay, shot: Shot) -> OutcomeBuilder:
    """Return an outcome that so far only says who fires what at whom."""
    outcome = OutcomeBuilder(fired=False, hit=False, hull_damage=0, system_damage=0)
    payload = f" ({shot.weapon.payload})" if shot.weapon.payload else ""
    where = f", at {shot.range.capitalize()} range" if shot.range else ""
    outcome.say(f"{attacker.ship.title}'s {shot.weapon.name}{payload} against {target.ship.title}{where}.")
    return outcome


def _check_ready(ship: HardpointShip, state: State, weapon: Weapon) -> None:
    """Refuse a weapon that is offline, empty or not loaded."""
    if not is_working(state, weapon.id):
        fix = "it has detonated, so choose another" if weapon.id in state.detonated else "`restore` it first"
        raise refuse("offline", f"{weapon.name} is offline; {fix}")
    if weapon.ammo and count_shots_left(ship, state, weapon.id) <= 0:
        raise refuse("empty", f"{weapon.name} is Empty; choose another weapon, or `resupply` it")
    if actions := state.unloaded.get(weapon.id):
        raise refuse("unloaded", f"{weapon.name} is not loaded; `reload` it, for {counted(actions, 'crew action')}")


def _check_declaration(target: ShipInPlay, shot: Shot) -> None:
    """Refuse a shot that asks for what the weapon cannot do, or leaves out what the target's screen needs."""
    weapon, screen = shot.weapon, target.ship.screen
    if shot.aim and Tag.PRECISION not in weapon.tags:
        raise refuse("bad-choice", f"{weapon.name} has no Precision tag; fire it without aiming at a system")
    if shot.aim:
        target.ship.part(shot.aim)
    if shot.intercepted and Tag.INTERCEPTABLE not in weapon.tags:
        raise refuse("bad-choice", f"{weapon.name} cannot be intercepted; only guided ordnance can")
    meets_screen = weapon.family in ENERGY_FAMILIES or Tag.ION in weapon.tags
    if meets_screen and screen and screen.type == ScreenType.DIRECTIONAL and shot.facing is None:
        raise refuse(
            "no-facing", f"{target.ship.title}'s screen covers one facing; give the target's arc that is target_state"
        )


def _count_past_point_defence(
    target: ShipInPlay, shot: Shot, launched: int, roll: Roll | None, outcome: OutcomeBuilder
) -> int:
    """Return how many of the shots launched were not intercepted."""
    if Tag.INTERCEPTABLE not in shot.weapon.tags:
        return launched
    if shot.intercepted > launched:
        raise refuse("bad-choice", f"the attack has {counted(launched, 'missile')}; no more can be intercepted")
    through = launched - shot.intercepted
    outcome.facts |= {"launched": launched, "through": through}
    rating = sum(each.rating for each in find_interceptors(target.ship, target.state, shot.facing))
    if shot.intercepted:
        outcome.say(
            f"{counted(launched, 'missile')}, {shot.intercepted} intercepted: {through or 'none'} left to attack."
        )
    elif rating and roll is None:
        outcome.say(
            f"{counted(launched, 'missile')}. {target.ship.title} may first `intercept`, with a rating of {rating}."
        )
    elif Tag.SALVO in shot.weapon.tags:
        outcome.say(f"A salvo of {counted(launched, 'missile')}.")
    return through


def _pay_for_shot(ship: HardpointShip, state: State, weapon: Weapon, launched: int, outcome: OutcomeBuilder) -> State:
    """Apply all that firing costs, hit or miss: Heat, ammunition, reloading and the tags' side effects."""
    tags = weapon.tags
    state = damage.gain_heat(ship, state, weapon.heat, "firing", outcome)
    if Tag.COOLDOWN in tags and weapon.id in state.fired_before:
        state = damage.gain_heat(ship, state, tags[Tag.COOLDOWN], "firing two rounds running", outcome)
        if not tags[Tag.COOLDOWN]:
            outcome.say("Cooldown: it also fired last round. Its tag has no figure, so the GM sets the extra Heat.")
    state = damage.spend_shots(ship, state, weapon.id, launched, outcome)
    if Tag.RELOAD in tags and count_shots_left(ship, state, weapon.id):
        outcome.say(f"Reloading takes {describe_reload_cost(weapon, tags[Tag.RELOAD])}.")
        state = state._replace(unloaded=with_count(state.unloaded, weapon.id, tags[Tag.RELOAD]))
    if Tag.RECOIL in tags and (state.evading or state.drifting):
        outcome.say("Recoil: 1 Bane die on the pilot's action this round.")
    elif Tag.RECOIL in tags and weapon.is_heavy:
        outcome.say("Heavy recoil: the GM may put 1 Bane die on the pilot's action.")
    if bloom := tags.get(Tag.SIGNATURE_BLOOM):
        outcome.say(
            f"Signature Bloom: {describe_dice(bloom, 'Bane')} on Signature Management, to the end of next round."
        )
    if Tag.RESTRICTED in tags:
        outcome.say("Restricted: a confirmed use draws Authority Heat.")
    return state


def _report_complications(weapon: Weapon, roll: Roll, outcome: OutcomeBuilder) -> None:
    """Say what the GM may do with the roll's Banes and Calamity."""
    if roll.banes:
        outcome.say(f"The GM may spend {counted(roll.banes, 'Bane')} on complications.")
    if roll.calamity:
        risks = ["the targeting locks up"]
        if Tag.VOLATILE in weapon.tags:
            risks.append("the weapon detonates")
        if weapon.family in (Family.KINETIC, Family.GUIDED):
            risks.append("the magazine starts a chain reaction")
        outcome.say(f"Calamity. The GM may rule that {', or '.join(risks)}.")
        outcome.due.append(call_for_trial(Hazard.TARGETING, "to reset the targeting, if it locks up", weapon))
