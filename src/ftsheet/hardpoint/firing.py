"""The seven steps of firing a weapon, and the second attack of a missile that missed."""

from ftsheet.hardpoint import harm, hits, locks
from ftsheet.hardpoint.armoury import ENERGY
from ftsheet.hardpoint.interception import interceptors
from ftsheet.hardpoint.model import RANGES, HardpointShip, Weapon
from ftsheet.hardpoint.outcome import Account, Outcome, Roll, Trial, dice_of
from ftsheet.hardpoint.readiness import rounds_left, works
from ftsheet.hardpoint.reloading import reload_cost
from ftsheet.hardpoint.shot import Choices, Shot, Side, attack_trial
from ftsheet.hardpoint.state import Missiles, State, with_count
from ftsheet.messages.english import counted
from ftsheet.messages.problems import refuse

_NO_CHOICES = Choices()


def fire(attacker: Side, target: Side, shot: Shot, roll: Roll | None = None, choices: Choices = _NO_CHOICES) -> Outcome:
    """Without a roll it goes as far as step 5, and says which dice apply."""
    ship, weapon = attacker.ship, shot.weapon
    _check_ready(ship, attacker.state, weapon)
    _check_declaration(target, shot)
    if shot.range is None and {"close-range", "falloff"} & weapon.tags.keys():
        raise refuse(
            "no-range",
            f"the damage of {weapon.name} depends on the range; give one, from {RANGES[0]} to {weapon.range}",
        )
    account = _opened(attacker, target, shot)
    if why_not := locks.out_of_reach(weapon, shot.arc, shot.range):
        account.say(f"No shot: {why_not}. The action is spent; no Heat or ammunition is.")
        return account.leave(attacker.state, target.state)
    struck = target.state
    if "lock-on" in weapon.tags:
        locked = locks.acquire(attacker, target, shot.range, None, account)
        if locked is None:
            procedure = f"lock {weapon.id}" + (f" --range {shot.range}" if shot.range else "")
            return account.leave(
                attacker.state, target.state, due=locks.lock_trial(target)._replace(procedure=procedure)
            )
        struck = locked
    salvo = weapon.tags.get("salvo", 1)
    launched = min(salvo, rounds_left(ship, attacker.state, weapon.id)) if weapon.ammo else salvo
    through = _past_point_defence(target, shot, launched, roll, account)
    state = attacker.state._replace(fired=attacker.state.fired | {weapon.id})
    harm.check_power(ship, state, account)
    if "overheat" in weapon.tags and state.heat >= ship.overheat_at:
        why = f"because {weapon.name} fires at Heat {state.heat}, and overheats from {ship.overheat_at}"
        account.due.append(Trial("Craft", "", why, procedure=f"trial overheat {weapon.id}"))
    trial = attack_trial(attacker, target, shot)
    account.facts |= {"bane_dice": trial.bane_dice, "boon_dice": trial.boon_dice}
    if roll is None and through:
        return account.leave(attacker.state, target.state, due=trial)
    account.facts["fired"] = True
    state = _pay_for_shot(ship, state, weapon, launched, account)
    if roll and through:
        hits.check_choices(target.ship, weapon, roll, choices)
        if roll.succeeded:
            struck = hits.land(target._replace(state=struck), shot, roll, choices, account, hits=through)
        elif "tracking" in weapon.tags:
            account.say(f"Miss. Tracking: {counted(through, 'missile')} will attack again next round, at -1 damage.")
            struck = struck._replace(missiles=(*struck.missiles, Missiles(attacker.key, weapon.id, through)))
        else:
            account.say("Miss.")
        _complications(weapon, roll, account)
    return account.settle(state, struck)


def pursue(
    attacker: Side, target: Side, shot: Shot, roll: Roll | None = None, choices: Choices = _NO_CHOICES
) -> Outcome:
    """It costs the attacker nothing, and hit or miss the missiles are gone."""
    weapon, flying = shot.weapon, list(target.state.missiles)
    if "tracking" not in weapon.tags:
        raise refuse("no-missiles", f"{weapon.name} does not track; name a guided weapon")
    own = [missiles for missiles in flying if missiles[:2] == (attacker.key, weapon.id)]
    if not own:
        raise refuse(
            "no-missiles", f"nothing from {weapon.name} is tracking {target.ship.title}; say how many missiles missed"
        )
    missiles = max(own, key=lambda each: each.due)
    _check_declaration(target, shot)
    account = _opened(attacker, target, shot)
    if not missiles.due:
        account.say("No second attack yet: it comes in the round after the miss.")
        return account.leave(attacker.state, target.state)
    if not missiles.locked:
        account.say("No second attack: the lock is broken. Unless it is regained this round, the missiles are lost.")
        return account.leave(attacker.state, target.state)
    through = _past_point_defence(target, shot, missiles.number, roll, account)
    trial = attack_trial(attacker, target, shot, is_pursuit=True)
    account.facts |= {"bane_dice": trial.bane_dice, "boon_dice": trial.boon_dice}
    if roll is None and through:
        return account.leave(attacker.state, target.state, due=trial)
    flying.remove(missiles)
    account.facts["fired"] = True
    struck = target.state._replace(missiles=tuple(flying))
    if roll and through:
        hits.check_choices(target.ship, weapon, roll, choices)
        if roll.succeeded:
            struck = hits.land(
                target._replace(state=struck), shot, roll, choices, account, hits=through, is_pursuit=True
            )
        else:
            account.say("A second miss: the ordnance is spent.")
    return account.settle(attacker.state, struck)


def _opened(attacker: Side, target: Side, shot: Shot) -> Account:
    account = Account(fired=False, hit=False, hull_damage=0, system_damage=0)
    payload = f" ({shot.weapon.payload})" if shot.weapon.payload else ""
    where = f", at {shot.range.capitalize()} range" if shot.range else ""
    account.say(f"{attacker.ship.title}'s {shot.weapon.name}{payload} against {target.ship.title}{where}.")
    return account


def _check_ready(ship: HardpointShip, state: State, weapon: Weapon) -> None:
    if not works(state, weapon.id):
        fix = "it has detonated, so choose another" if weapon.id in state.detonated else "`restore` it first"
        raise refuse("offline", f"{weapon.name} is offline; {fix}")
    if weapon.ammo and rounds_left(ship, state, weapon.id) <= 0:
        raise refuse("empty", f"{weapon.name} is Empty; choose another weapon, or `resupply` it")
    if actions := state.unloaded.get(weapon.id):
        raise refuse("unloaded", f"{weapon.name} is not loaded; `reload` it, for {counted(actions, 'crew action')}")


def _check_declaration(target: Side, shot: Shot) -> None:
    weapon, screen = shot.weapon, target.ship.screen
    if shot.aim and "precision" not in weapon.tags:
        raise refuse("bad-choice", f"{weapon.name} has no Precision tag; fire it without aiming at a system")
    if shot.aim:
        target.ship.part(shot.aim)
    if shot.intercepted and "interceptable" not in weapon.tags:
        raise refuse("bad-choice", f"{weapon.name} cannot be intercepted; only guided ordnance can")
    meets_screen = weapon.family in ENERGY or "ion" in weapon.tags
    if meets_screen and screen and screen.type == "directional" and shot.facing is None:
        raise refuse(
            "no-facing", f"{target.ship.title}'s screen covers one facing; give the target's arc that is struck"
        )


def _past_point_defence(target: Side, shot: Shot, launched: int, roll: Roll | None, account: Account) -> int:
    if "interceptable" not in shot.weapon.tags:
        return launched
    if shot.intercepted > launched:
        raise refuse("bad-choice", f"the attack has {counted(launched, 'missile')}; no more can be intercepted")
    through = launched - shot.intercepted
    account.facts |= {"launched": launched, "through": through}
    rating = sum(each.rating for each in interceptors(target.ship, target.state, shot.facing))
    if shot.intercepted:
        account.say(
            f"{counted(launched, 'missile')}, {shot.intercepted} intercepted: {through or 'none'} left to attack."
        )
    elif rating and roll is None:
        account.say(
            f"{counted(launched, 'missile')}. {target.ship.title} may first `intercept`, with a rating of {rating}."
        )
    elif "salvo" in shot.weapon.tags:
        account.say(f"A salvo of {counted(launched, 'missile')}.")
    return through


def _pay_for_shot(ship: HardpointShip, state: State, weapon: Weapon, launched: int, account: Account) -> State:
    """Step 6, and all else that follows from firing, hit or miss."""
    tags = weapon.tags
    state = harm.gain_heat(ship, state, weapon.heat, "firing", account)
    if "cooldown" in tags and weapon.id in state.fired_before:
        state = harm.gain_heat(ship, state, tags["cooldown"], "firing two rounds running", account)
        if not tags["cooldown"]:
            account.say("Cooldown: it also fired last round. Its tag has no figure, so the GM sets the extra Heat.")
    state = harm.spend_rounds(ship, state, weapon.id, launched, account)
    if "reload" in tags and rounds_left(ship, state, weapon.id):
        account.say(f"Reloading takes {reload_cost(weapon, tags['reload'])}.")
        state = state._replace(unloaded=with_count(state.unloaded, weapon.id, tags["reload"]))
    if "recoil" in tags and (state.evading or state.drifting):
        account.say("Recoil: 1 Bane die on the pilot's action this round.")
    elif "recoil" in tags and weapon.is_heavy:
        account.say("Heavy recoil: the GM may put 1 Bane die on the pilot's action.")
    if bloom := tags.get("signature-bloom"):
        account.say(f"Signature Bloom: {dice_of(bloom, 'Bane')} on Signature Management, to the end of next round.")
    if "restricted" in tags:
        account.say("Restricted: a confirmed use draws Authority Heat.")
    return state


def _complications(weapon: Weapon, roll: Roll, account: Account) -> None:
    if roll.banes:
        account.say(f"The GM may spend {counted(roll.banes, 'Bane')} on complications.")
    if roll.calamity:
        risks = ["the targeting locks up"]
        risks += ["the weapon detonates"] * ("volatile" in weapon.tags)
        risks += ["the magazine starts a chain reaction"] * (weapon.family in ("kinetic", "guided"))
        account.say(f"Calamity. The GM may rule that {', or '.join(risks)}.")
        account.due.append(
            Trial("Craft", "Hard", "to reset the targeting, if it locks up", procedure=f"trial targeting {weapon.id}")
        )
