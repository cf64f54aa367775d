"""Fills in a question about fire with what the battle knows of a ship, and sorts out the weapons that may fire."""

from ftsheet.battle.ships import ammunition
from ftsheet.battle.ships.fire_phase import as_it_fires
from ftsheet.battle.ships.groups import CraftGroup
from ftsheet.battle.ships.resting import leave_out_resting
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.battle.ships.stealth import find_stealth_level
from ftsheet.battle.ships.turn_usage import leave_out_for_lone_weapon
from ftsheet.combat.fire.questions import FireQuestion, TargetQuestion
from ftsheet.combat.weapons.fittings import ALREADY_FIRED, UnfiredWeapon, read_in_play
from ftsheet.messages.problems import Reason, refuse
from ftsheet.messages.text import advice, option
from ftsheet.rules import arcs
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.tags import Tag

KNOWN_TO_THE_BATTLE = ("armour", "hull", "hull_rows", "hull_damage", "lost_from_end", "marks", "tries")
"""The fields of a `TargetQuestion` that a player may not give for a ship of a battle."""


def fill_in_firer(question: FireQuestion, firer: ShipState) -> FireQuestion:
    """Return a question with the firer's active shield, its settings, its sensors and what it has used."""
    ship = as_it_fires(firer)
    return question._replace(
        from_active=question.from_active or ship.active_shield,
        setting=(*question.setting, *ship.weapon_settings),
        is_rolled=ship.is_rolled,
        stealth=find_stealth_level(ship) if ship.entry.has_stealth else 0,
        sensors_damaged=question.sensors_damaged or bool(ship.lost(Tag.RANGING)),
        has_fired=frozenset(() if question.again else ship.fired),
        power_spent=0 if question.again else ship.power_spent,
    )


def fill_in_target(question: TargetQuestion, ship: ShipState) -> TargetQuestion:
    """Return a question with the target's damage, its shields and the defences that it has used."""
    _refuse_description(question, ship)
    active = question.active
    if not active and question.screen is None and not question.shields:
        active = ship.active_shield
    damage, struck = ship.damage, question.target_arc
    return question._replace(
        hull_damage=damage.hull_lost,
        lost_from_end=damage.lost_from_end,
        active=active,
        projected=question.projected or ship.projected,
        target_arc=arcs.mirror(struck) if struck and ship.is_rolled else struck,
        gone_active=question.gone_active or ship.has_gone_active,
        fired=frozenset(ship.fired),
        kept={kind: ship.shield_context(kind) for kind in ship.shields},
    )


def split_group_weapons(
    group: CraftGroup, weapons: list[Fitting], notes: list[str], *, again: bool
) -> tuple[list[Fitting], list[UnfiredWeapon]]:
    """Split a group's weapons into those that can fire and those that cannot, and add any reminders to `notes`."""
    if group.has_fought and not again:
        return [], [UnfiredWeapon(weapon, ALREADY_FIRED) for weapon in weapons]
    if warning := group.launch_warning:
        notes.append(warning)
    if not group.endurance:
        notes.append(f"{group.title} has no endurance left.")
        if group.is_gunboats:
            return [], [UnfiredWeapon(weapon, Reason("no-endurance", "no endurance")) for weapon in weapons]
    return weapons, []


def split_ship_weapons(
    now: ShipState, weapons: list[Fitting], notes: list[str], *, again: bool
) -> tuple[list[Fitting], list[UnfiredWeapon]]:
    """Split a ship's weapons into those that can fire and those that cannot, and add any reminders to `notes`."""
    ship = as_it_fires(now)
    if ship is not now and (now.fate or ship.systems is not now.systems):
        notes.append(f"Fire is simultaneous, so {ship.title} fires as it stood before this turn's hits.")
    if cause := ammunition.why_unable_to_fire(ship):
        return [], [UnfiredWeapon(weapon, Reason("silenced", cause)) for weapon in weapons]
    if ship.checks_due and ship is now:
        notes.append(f"{ship.title} has a threshold check to make.")
    allowed, barred = (weapons, []) if again else leave_out_for_lone_weapon(ship, weapons)
    rested, resting = leave_out_resting(ship, allowed)
    able, unfired = ammunition.leave_out_unloaded(ship, rested)
    return able, unfired + resting + barred


def _refuse_description(question: TargetQuestion, ship: ShipState) -> None:
    """Refuse a question that describes what the battle knows. It cannot know of a friend's area screen or ECM."""
    stray = [option(name) for name in KNOWN_TO_THE_BATTLE if getattr(question, name)]
    for text in question.shields:
        system = read_in_play(text, ship.built.design.catalogue)
        if system.spec.shield != "screen" and not system.tagged(Tag.JAMMER):
            stray.append(option("shield", system.type))
    if stray:
        fix = advice("leave out ", stray[0], ", and correct the ship with `ftsheet game mark` or `clear`")
        raise refuse("conflict", f"the game knows the state of {ship.title}" + fix)
