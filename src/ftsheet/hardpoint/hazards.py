"""The Craft Trials that firing, damage and overburn call for, and what comes of failing them."""

from ftsheet.hardpoint import harm
from ftsheet.hardpoint.equipment import OVERBURN
from ftsheet.hardpoint.model import HardpointShip, Weapon
from ftsheet.hardpoint.outcome import Account, Outcome, Roll, Trial
from ftsheet.hardpoint.state import State
from ftsheet.messages.problems import refuse

HAZARDS = {
    "overheat": Trial("Craft", "", "or the weapon makes more Heat"),
    "volatile": Trial("Craft", "", "or the weapon stops; a Calamity may detonate it"),
    "unstable": Trial("Craft", "", "or the weapon's field may invert or detonate"),
    "magazine": Trial("Craft", "Average", "or 2 Heat and 1 System Damage; a Calamity detonates the magazine"),
    "targeting": Trial("Craft", "Hard", "to reset targeting that has locked up"),
    "overburn": Trial("Craft", "Average", "or the thrusters take 1 System Damage"),
    "jury-rig": Trial("Craft", "Severe", "to mount it under its Scale Minimum; one Trial die becomes a Crisis die"),
}
_THRUSTERS = "thrusters"


def face(
    ship: HardpointShip,
    state: State,
    hazard: str,
    weapon: Weapon | None = None,
    roll: Roll | None = None,
    *,
    heat: int | None = None,
    blast: int | None = None,
) -> Outcome:
    """`heat` and `blast` are the GM's figures where the rules give none. A `blast` means that the weapon detonates."""
    _check(ship, hazard, weapon)
    account = Account()
    if roll is None:
        return account.leave(state, due=HAZARDS[hazard])
    account.facts["passed"] = roll.succeeded
    may_explode = (hazard == "volatile" and roll.calamity) or (hazard == "unstable" and not roll.succeeded)
    takes_heat = may_explode or (hazard == "overheat" and not roll.succeeded)
    if (blast is not None and not may_explode) or (heat is not None and not takes_heat):
        raise refuse("bad-choice", "this result leaves no such figure to the GM; remove it")
    if weapon is None:
        if roll.succeeded:
            account.say("The thrusters hold.")
            return account.settle(state)
        strained = _THRUSTERS if ship.has(_THRUSTERS) else ship.modules_of(OVERBURN)[0].id
        return account.settle(harm.damage_system(ship, state, strained, 1, account))
    if hazard == "jury-rig":
        account.say(
            f"{weapon.name} is {'mounted, with at least one complication' if roll.succeeded else 'not mounted'}."
        )
        if roll.calamity:
            account.say("Calamity: the mounting point may be destroyed, or crew injured.")
    elif hazard == "targeting":
        account.say(f"The targeting of {weapon.name} {'is reset' if roll.succeeded else 'stays locked up'}.")
        state = state._replace(
            offline=state.offline - {weapon.id} | state.detonated if roll.succeeded else state.offline | {weapon.id}
        )
    elif hazard == "magazine" and roll.calamity:
        state = _detonate(ship, state, weapon, 3, 4, account)
    elif blast is not None:
        state = _detonate(ship, state, weapon, blast, heat or 0, account)
    else:
        state = _after(ship, state, hazard, weapon, roll, heat, account)
        if may_explode:
            other = " or invert its field" * (hazard == "unstable")
            account.say(f"It may detonate{other}; the GM sets the Hull Damage and Heat.")
    return account.settle(state)


def _after(
    ship: HardpointShip, state: State, hazard: str, weapon: Weapon, roll: Roll, heat: int | None, account: Account
) -> State:
    if roll.succeeded:
        account.say(f"{weapon.name} holds.")
    elif hazard == "magazine":
        state = harm.gain_heat(ship, state, 2, "a magazine fault", account)
        state = harm.damage_system(ship, state, weapon.id, 1, account)
    elif hazard == "volatile":
        account.say(f"{weapon.name} is inoperative.")
        state = state._replace(offline=state.offline | {weapon.id})
    elif hazard == "overheat" and heat is None:
        heat = weapon.tags["overheat"]
        account.say(
            f"{weapon.name} overheats.{'' if heat else ' Its tag has no figure, so the GM sets the extra Heat.'}"
        )
    else:
        account.say(f"{weapon.name} fails the Trial.")
    return harm.gain_heat(ship, state, heat or 0, weapon.name, account)


def _detonate(ship: HardpointShip, state: State, weapon: Weapon, blast: int, heat: int, account: Account) -> State:
    account.say(f"{weapon.name} detonates: {blast} Hull Damage, inside the Armour. It cannot be mended in the field.")
    state = harm.gain_heat(ship, harm.lose_hull(ship, state, blast, account), heat, "the blast", account)
    return state._replace(offline=state.offline | {weapon.id}, detonated=state.detonated | {weapon.id})


def _check(ship: HardpointShip, hazard: str, weapon: Weapon | None) -> None:
    if hazard == "overburn":
        if weapon or not ship.modules_of(OVERBURN):
            raise refuse(
                "bad-choice", "this Trial is for a Combat Thruster Overburn; name a ship with one, and no weapon"
            )
    elif weapon is None:
        raise refuse("bad-choice", f"the {hazard} Trial is for a weapon; name it after `{hazard}`")
    elif not {
        "magazine": weapon.family == "kinetic",
        "jury-rig": weapon.scale_minimum > ship.scale,
        "targeting": True,
    }.get(hazard, hazard in weapon.tags):
        raise refuse("bad-choice", f"{weapon.name} never faces the {hazard} Trial; name a weapon that does")
