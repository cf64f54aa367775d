"""What comes of passing or failing the Craft Trial against a hazard, such as a weapon's overheating."""

from ftsheet.hardpoint.design.model import HardpointShip, Weapon
from ftsheet.hardpoint.design.terms import Family, ModuleType, Tag
from ftsheet.hardpoint.rules import damage
from ftsheet.hardpoint.rules.hazard_trials import HAZARD_TRIALS, Hazard
from ftsheet.hardpoint.rules.outcome import Outcome, OutcomeBuilder, Roll
from ftsheet.hardpoint.rules.state import State
from ftsheet.messages.problems import refuse

_THRUSTERS_ID = "thrusters"
_MAGAZINE_FAULT_HEAT = 2
_MAGAZINE_BLAST, _MAGAZINE_BLAST_HEAT = 3, 4


def resolve_hazard(
    ship: HardpointShip,
    state: State,
    hazard: Hazard,
    weapon: Weapon | None = None,
    roll: Roll | None = None,
    *,
    heat: int | None = None,
    blast: int | None = None,
) -> Outcome:
    """Apply the result of a hazard's Trial; or with no roll, say which Trial it is.

    `heat` and `blast` are the GM's figures where the rules give none. A `blast` means that the weapon detonates.
    """
    _check_applies(ship, hazard, weapon)
    outcome = OutcomeBuilder()
    if roll is None:
        return outcome.unsettled(state, due=HAZARD_TRIALS[hazard])
    outcome.facts["passed"] = roll.succeeded
    may_explode = (hazard == Hazard.VOLATILE and roll.calamity) or (hazard == Hazard.UNSTABLE and not roll.succeeded)
    takes_heat = may_explode or (hazard == Hazard.OVERHEAT and not roll.succeeded)
    if (blast is not None and not may_explode) or (heat is not None and not takes_heat):
        raise refuse("bad-choice", "this result leaves no such figure to the GM; remove it")
    if weapon is None:
        state = _strain_thrusters(ship, state, roll, outcome)
    elif hazard == Hazard.JURY_RIG:
        _describe_jury_rig(weapon, roll, outcome)
    elif hazard == Hazard.TARGETING:
        state = _reset_targeting(state, weapon, roll, outcome)
    elif hazard == Hazard.MAGAZINE and roll.calamity:
        state = _detonate(ship, state, weapon, _MAGAZINE_BLAST, _MAGAZINE_BLAST_HEAT, outcome)
    elif blast is not None:
        state = _detonate(ship, state, weapon, blast, heat or 0, outcome)
    else:
        state = _strain_weapon(ship, state, hazard, weapon, roll, heat, outcome)
        if may_explode:
            risk = "detonate or invert its field" if hazard == Hazard.UNSTABLE else "detonate"
            outcome.say(f"It may {risk}; the GM sets the Hull Damage and Heat.")
    return outcome.settled(state)


def _strain_thrusters(ship: HardpointShip, state: State, roll: Roll, outcome: OutcomeBuilder) -> State:
    if roll.succeeded:
        outcome.say("The thrusters hold.")
        return state
    strained = _THRUSTERS_ID if ship.has(_THRUSTERS_ID) else ship.modules_of(ModuleType.OVERBURN)[0].id
    return damage.damage_system(ship, state, strained, 1, outcome)


def _describe_jury_rig(weapon: Weapon, roll: Roll, outcome: OutcomeBuilder) -> None:
    outcome.say(f"{weapon.name} is {'mounted, with at least one complication' if roll.succeeded else 'not mounted'}.")
    if roll.calamity:
        outcome.say("Calamity: the mounting point may be destroyed, or crew injured.")


def _reset_targeting(state: State, weapon: Weapon, roll: Roll, outcome: OutcomeBuilder) -> State:
    if roll.succeeded:
        outcome.say(f"The targeting of {weapon.name} is reset.")
        return state._replace(offline=(state.offline - {weapon.id}) | state.detonated)
    outcome.say(f"The targeting of {weapon.name} stays locked up.")
    return state._replace(offline=state.offline | {weapon.id})


def _strain_weapon(
    ship: HardpointShip,
    state: State,
    hazard: Hazard,
    weapon: Weapon,
    roll: Roll,
    heat: int | None,
    outcome: OutcomeBuilder,
) -> State:
    """Apply a Trial after which the weapon has not detonated."""
    if roll.succeeded:
        outcome.say(f"{weapon.name} holds.")
    elif hazard == Hazard.MAGAZINE:
        state = damage.gain_heat(ship, state, _MAGAZINE_FAULT_HEAT, "a magazine fault", outcome)
        state = damage.damage_system(ship, state, weapon.id, 1, outcome)
    elif hazard == Hazard.VOLATILE:
        outcome.say(f"{weapon.name} is inoperative.")
        state = state._replace(offline=state.offline | {weapon.id})
    elif hazard == Hazard.OVERHEAT and heat is None:
        heat = weapon.tags[Tag.OVERHEAT]
        remark = "" if heat else " Its tag has no figure, so the GM sets the extra Heat."
        outcome.say(f"{weapon.name} overheats.{remark}")
    else:
        outcome.say(f"{weapon.name} fails the Trial.")
    return damage.gain_heat(ship, state, heat or 0, weapon.name, outcome)


def _detonate(
    ship: HardpointShip, state: State, weapon: Weapon, blast: int, heat: int, outcome: OutcomeBuilder
) -> State:
    outcome.say(f"{weapon.name} detonates: {blast} Hull Damage, inside the Armour. It cannot be mended in the field.")
    state = damage.lose_hull(ship, state, blast, outcome)
    state = damage.gain_heat(ship, state, heat, "the blast", outcome)
    return state._replace(offline=state.offline | {weapon.id}, detonated=state.detonated | {weapon.id})


def _check_applies(ship: HardpointShip, hazard: Hazard, weapon: Weapon | None) -> None:
    """Refuse a hazard that this ship or weapon never meets."""
    if hazard == Hazard.OVERBURN:
        if weapon or not ship.modules_of(ModuleType.OVERBURN):
            message = "this Trial is for a Combat Thruster Overburn; name a ship with one, and no weapon"
            raise refuse("bad-choice", message)
    elif weapon is None:
        raise refuse("bad-choice", f"the {hazard} Trial is for a weapon; name it after `{hazard}`")
    elif not _is_at_risk(ship, weapon, hazard):
        raise refuse("bad-choice", f"{weapon.name} never faces the {hazard} Trial; name a weapon that does")


def _is_at_risk(ship: HardpointShip, weapon: Weapon, hazard: Hazard) -> bool:
    if hazard == Hazard.MAGAZINE:
        return weapon.family == Family.KINETIC
    if hazard == Hazard.JURY_RIG:
        return weapon.scale_minimum > ship.scale
    # The rest, but for targeting, each have the name of the tag that brings them.
    return hazard == Hazard.TARGETING or Tag(hazard) in weapon.tags
