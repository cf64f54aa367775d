"""Recording a volley at a ship: what its target suffers, and what its firer spends."""

from collections.abc import Sequence

from ftsheet.battle.outcomes import checks
from ftsheet.battle.outcomes.attacks import credit_attack
from ftsheet.battle.outcomes.damage import apply_damage, record_harm
from ftsheet.battle.ships.ammunition import list_own_defences, spend_shots
from ftsheet.battle.ships.fire_phase import record_lost_to_fire
from ftsheet.battle.ships.groups import CraftGroup
from ftsheet.battle.ships.lookup import find_boxes
from ftsheet.battle.ships.notes import with_added
from ftsheet.battle.ships.resting import record_settings_fired
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.battle.ships.turn_usage import record_controls, record_power
from ftsheet.battle.state import BattleState
from ftsheet.combat.attack.rolled import Outcome
from ftsheet.combat.checks.parts import Part
from ftsheet.combat.fire.battery import Battery
from ftsheet.combat.fire.fire_control import controls_needed
from ftsheet.combat.fire.volley import Volley
from ftsheet.combat.weapons.fittings import settings_to_choose
from ftsheet.messages.problems import refuse
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number
from ftsheet.rules.tags import Tag

_SAFE_FROM_NEEDLES = (Tag.CORE, Tag.MARINES, Tag.REPAIR_PARTY)


def record_fire(
    battle: BattleState,
    firer: str | None,
    target: str | None,
    volley: Volley,
    outcome: Outcome,
    aims: Sequence[str] = (),
) -> None:
    """Record a rolled volley on its firer and its target, either of which is None if it is not in the battle.

    `aims` name the systems that needle beams were aimed at, in order.
    """
    if target:
        ship = battle.ship_state(target)
        if firer and not battle.group(firer) and battle.ship_state(firer) is ship:
            raise refuse("conflict", f"{ship.title} is both the firer and the target; correct one of them")
        with credit_attack(battle, [firer if volley.weapons else None], target):
            _record_on_target(battle, ship, volley, outcome, aims)
    if group := battle.group(firer):
        _record_on_group(group, volley, outcome)
    elif firer:
        ship = battle.ship_state(firer)
        _record_on_firer(battle, ship, volley, outcome)
        if not ship.built.boats:
            record_controls(ship, battle.target_id(target), controls_needed(volley.weapons))


def record_range(battle: BattleState, battery: Battery, distance: Number | None) -> None:
    """Note that a ship at stealth 2 has gone active, if it has fired further than it can target while passive."""
    firer = battery.question.firer
    if firer and battery.catalogue.play.must_go_active(battery.stealth, distance or 0):
        ship = battle.ship_state(firer)
        ship.has_gone_active = True
        battle.events.append(f"{ship.title} goes active, and has stealth 1 for this turn.")


def list_needle_targets(ship: ShipState) -> list[Part]:
    """Return the systems of a ship that a needle beam may be aimed at."""
    return [part for part in checks.list_parts_left(ship) if part.fitting and not _is_safe_from_needles(part)]


def _record_on_target(
    battle: BattleState, ship: ShipState, volley: Volley, outcome: Outcome, aims: Sequence[str]
) -> None:
    aimed = find_aimed_parts(ship, aims) if aims else []
    if volley.defences:
        spend_shots(ship, list_own_defences(ship, volley.defences))
    systems_before, marks_before = ship.systems, ship.marks
    record_harm(ship, outcome)
    if ship.systems is not systems_before and outcome.target.shield.context.bearing is None:
        _explain_lost_emitter(battle, ship)
    after = outcome.after
    if after.systems_sniped:
        checks.knock_out(ship, [part._replace(for_good=True) for part in aimed[: after.systems_sniped]], battle.turn)
        if not aimed:
            advice = "mark the system that the needle struck by hand, as lost for good"
            battle.events.append(f"No aim was given, so {advice}.")
    if any(shot.is_in_fire_phase for shot in volley.engagement.shots):
        record_lost_to_fire(ship, marks_before)
    elif outcome.destroyed:
        ship.lost_to_fire = ()
    if outcome.leeches:
        ship.leeches += (battle.turn,) * outcome.leeches
    for name, hits in after.tallies:
        ship.tallies = {**ship.tallies, name: ship.tallies.get(name, 0) + hits}


def _record_on_group(group: CraftGroup, volley: Volley, outcome: Outcome) -> None:
    """Record an attacking group's losses. It spends nothing unless it pressed its attack."""
    sorties = [sortie for sortie in outcome.sorties if sortie.shot.weapon.spec.stowed]
    group.record_losses(sum(sortie.lost for sortie in sorties))
    if volley.weapons and all(sortie.attacked for sortie in sorties):
        group.record_fire(volley.weapons)
        group.carrier.mark_next(f"{group.bay.id}.ammo", 1)
    elif volley.weapons:
        group.record_breaking_off()


def _record_on_firer(battle: BattleState, ship: ShipState, volley: Volley, outcome: Outcome) -> None:
    battle.events += spend_shots(ship, volley.weapons)
    if ship.entry.is_living:
        record_power(ship, volley.weapons)
    if any(weapon.variants for weapon in volley.weapons):
        _record_settings(battle, ship, volley.weapons)
    for tube in outcome.tubes_destroyed:
        destroyed = [unit_id for unit_id in tube.ids if unit_id not in ship.lost_for_good][:1]
        ship.mark(destroyed)
        ship.lost_for_good = with_added(ship.lost_for_good, destroyed)
    if outcome.reflected:
        apply_damage(battle, ship, outcome.reflected, "plain")


def _explain_lost_emitter(battle: BattleState, ship: ShipState) -> None:
    """Say which shield emitter was crossed off, when the player gave no arc to choose it by."""
    emitters = {unit.id for unit in ship.built.in_panel("emitters")}
    lost = emitters & (ship.marks - ship.recorded.marks)
    if lost and len(emitters) > 1:
        battle.events.append(f"With no target arc given, the emitter that failed is taken to be {min(lost)}.")


def _record_settings(battle: BattleState, ship: ShipState, weapons: Sequence[Fitting]) -> None:
    """Note the settings of the weapons that the design leaves unset, which stay as they were last fired."""
    catalogue = ship.built.design.catalogue
    for weapon in weapons:
        record_settings_fired(ship, weapon)
    for unit in ship.built.units:
        variants = {name for weapon in weapons if unit.id in weapon.ids for name in weapon.variants}
        choices = settings_to_choose(unit.fitting, catalogue) if variants else []
        for chosen in variants.intersection(choices):
            replaced = [name for name in ship.weapon_settings if name in choices and name != chosen]
            if replaced:
                battle.events.append(f"{ship.title} changes its setting from {replaced[0]} to {chosen}.")
            ship.weapon_settings = tuple(sorted({*ship.weapon_settings, chosen} - {*replaced}))


def find_aimed_parts(ship: ShipState, aims: Sequence[str]) -> list[Part]:
    """Return the systems that some needle beams are aimed at, or refuse if one cannot be picked out."""
    parts = {part.id: part for part in checks.list_parts_left(ship) if part.fitting}
    aimed = [parts[mark] for text in aims for mark in find_boxes(text, ship, parts, "that works")]
    for part in aimed:
        if _is_safe_from_needles(part):
            raise refuse("not-fitted", f"a needle cannot pick a core system or crew, as {part.name} is; aim at another")
    return aimed


def _is_safe_from_needles(part: Part) -> bool:
    return any(map(part.tagged, _SAFE_FROM_NEEDLES))
