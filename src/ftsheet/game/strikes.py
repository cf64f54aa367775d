"""The outcome of fire, put on the records of those who gave and took it."""

from collections.abc import Hashable, Iterable, Sequence

from ftsheet.combat.attack.engagement import Engagement
from ftsheet.combat.attack.rolled import Outcome, roll_damage
from ftsheet.combat.boarding import Melee
from ftsheet.combat.checks.threshold import Part
from ftsheet.combat.craft.fire_at_craft import Flight, Hits, Mishap, flight_of
from ftsheet.combat.fire.questions import TargetQuestion
from ftsheet.combat.fire.targets import only_target, targets_for
from ftsheet.combat.fire.volley import Volley
from ftsheet.combat.shields.base import Shield
from ftsheet.combat.shields.choice import NO_SHIELD
from ftsheet.combat.weapons.dice_profile import DamageMode, DiceProfile
from ftsheet.combat.weapons.fittings import settings_to_choose
from ftsheet.dice.rolling import EnteredDice
from ftsheet.game import ammunition, checks, repairs, standing
from ftsheet.game.battle import Battle
from ftsheet.game.combatant import Combatant
from ftsheet.game.naming import boxes_named
from ftsheet.messages.problems import refuse
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.tags import Tag


def record_fire(
    battle: Battle, firer: str | None, target: str | None, volley: Volley, outcome: Outcome, aims: Sequence[str] = ()
) -> None:
    """`aims` are the systems that needles were aimed at, in order."""
    shield = outcome.target.shield
    if target:
        ship = battle.combatant(target)
        if firer and not battle.group(firer) and battle.combatant(firer) is ship:
            raise refuse("conflict", f"{ship.title} is both the firer and the target; correct one of them")
        aimed = _aimed(ship, aims)
        used = {die.label for shot in volley.engagement.shots for die in shot.defences}
        defences = [defence for defence in outcome.target.point_defence if defence.name in used]
        ammunition.spend(ship, ammunition.own_defences(ship, defences))
        record_harm(ship, outcome)
        emitters = {unit.id for unit in ship.ship.in_panel("emitters")}
        lost = emitters & (ship.marks - ship.was.marks)
        if lost and len(emitters) > 1 and shield.context.bearing is None:
            battle.events.append(f"With no target arc given, the emitter that failed is taken to be {min(lost)}.")
        _special_hits(battle, ship, volley, outcome, aimed)
    if firer and (group := battle.group(firer)):
        group.lose(sum(sortie.lost for sortie in outcome.sorties if sortie.shot.weapon.spec.stowed))
        if volley.weapons and all(sortie.attacked or not sortie.shot.weapon.spec.stowed for sortie in outcome.sorties):
            group.fire(volley.weapons)
            group.carrier.spend(f"{group.bay.id}.ammo", 1)
    elif firer:
        battle.events += ammunition.spend(battle.combatant(firer), volley.weapons)
        _keep_settings(battle, battle.combatant(firer), volley.weapons)
        if reflected := shield.changes(outcome.target.condition.shield_state, outcome.after.shield_state).reflected:
            deal(battle, battle.combatant(firer), reflected, "plain")


def record_harm(ship: Combatant, outcome: Outcome) -> None:
    before, after = outcome.target.condition, outcome.after
    record_shield(ship, outcome.target.shield, before.shield_state, after.shield_state)
    for kind, was, now in (("void", before.void, after.void), ("armour", before.armour, after.armour)):
        for layer, (had, has) in enumerate(zip(was, now, strict=True), 1):
            ship.spend(f"{kind}.{layer}", had - has)
    if ship.ship.design.kind == "settlement":
        ship.note("strength_lost", min(sum(ship.ship.rows), after.hull_lost + after.lost_from_end))
    ship.spend("hull", after.hull_lost - before.hull_lost)
    ship.spend("hull", after.lost_from_end - before.lost_from_end, from_end=True)
    for check in outcome.checks:
        checks.rows_gone(ship, check, joins="one-check-a-phase" in ship.ship.design.catalogue.in_force)
    if outcome.destroyed:
        ship.note("checks", [])


def deal(battle: Battle, ship: Combatant, points: int, mode: DamageMode) -> None:
    """Damage that no shield meets."""
    if not ship.fate and ship.ship.rows:
        catalogue = ship.ship.design.catalogue
        target = only_target(targets_for(TargetQuestion(ship.id, active=NO_SHIELD), battle, catalogue))
        engagement = Engagement((), target, catalogue.in_force)
        record_harm(ship, roll_damage(engagement, DiceProfile(mode=mode), points, EnteredDice(())))


def flight(battle: Battle, target: str, evasion: int = 0) -> Flight:
    """Small craft or a group, as fire meets them. Evasion that was paid for lasts the turn."""
    if group := battle.group(target):
        return group.as_flight()
    ship = battle.in_action(target)
    paid = ship.notes.get("evasion", 0)
    taken = [boat.hits - left for boat, left in zip(ship.ship.boats, ship.hits_left, strict=True)]
    return flight_of(standing.as_it_stands(ship), max(evasion, paid), taken, paid + len(ship.left("endurance")))


def record_fire_at_craft(battle: Battle, target: str, before: Flight, left: Hits, mishaps: Iterable[Mishap]) -> None:
    if group := battle.group(target):
        group.lose(sum(before.hits) - sum(left))
        return
    ship = battle.combatant(target)
    ship.spend("endurance", before.evasion - ship.notes.get("evasion", 0))
    ship.note("evasion", before.evasion)
    for boat, had, has in zip(ship.ship.boats, before.hits, left, strict=True):
        ship.spend(f"{boat.id}.hit", had - has)
        ship.marks.update([boat.id] * (not has))
    for mishap in mishaps:
        ship.marks.update(filter(None, [mishap.weapon]))
        ship.note("slowed", ship.notes.get("slowed") or not mishap.weapon)


def record_shots(battle: Battle, firer: str | None, weapons: Sequence[Fitting]) -> None:
    """What a ship or a group spends in firing at craft or ordnance."""
    if firer and (group := battle.group(firer)):
        group.fire(weapons, at_craft=True)
    elif firer:
        ship = battle.combatant(firer)
        battle.events += ammunition.spend(ship, ammunition.own_defences(ship, weapons))


def marines_of(ship: Combatant) -> list[str]:
    return [unit.id for unit in ship.ship.tagged(Tag.MARINES) if unit.id not in ship.marks]


def record_boarding(battle: Battle, ship: Combatant, after: Melee, parties: int) -> None:
    """The `parties` that fought repair nothing this turn."""
    if parties > (free := repairs.parties_free(ship)):
        raise refuse("bad-parties", f"those teams take {parties} parties, and {ship.title} has {free} free; set fewer")
    ship.note("parties_used", ship.notes.get("parties_used", 0) + parties)
    ship.marks.update(marines_of(ship)[after.marines :])
    deal(battle, ship, after.hull, "bypass")
    ship.note("fate", "captured" * (not ship.hull_left))


def record_shield(ship: Combatant, shield: Shield, before: Hashable, after: Hashable) -> None:
    """A shield that met fire was the active one."""
    ids = standing.unit_ids(shield.units)
    if kind := next((k for k, units in standing.shields_of(ship).items() if units[0].ids[0] in ids), None):
        ship.note("active", kind if kind != standing.active_shield(ship) else ship.notes.get("active"))
    left = shield.changes(before, after)
    used: list[str] = []
    for unit, marks in zip(ids, left.marks, strict=False):
        used += ship.spend(f"{unit}.shield-point", max(0, marks - len(ship.marked(f"{unit}.shield-point"))))
    ship.marks.update(ids[index] for index in left.lost)
    tries = {unit: made for unit, made in zip(ids, left.tries, strict=False) if made}
    ship.note("tries", {**ship.notes.get("tries", {}), **tries})
    if parts := used * left.points_check + [ids[index] for index in left.checking]:
        ship.note("checks", [*ship.listed("checks"), {"fails_on": shield.context.next_check, "parts": parts}])


def is_safe_from_needles(part: Part) -> bool:
    return any(map(part.tagged, (Tag.CORE, Tag.MARINES, Tag.REPAIR_PARTY)))


def _keep_settings(battle: Battle, ship: Combatant, weapons: Sequence[Fitting]) -> None:
    """Weapons that the design leaves unset stay as they were last fired."""
    catalogue = ship.ship.design.catalogue
    for unit in ship.ship.units:
        choices = settings_to_choose(unit.fitting, catalogue)
        for chosen in {
            name for weapon in weapons if unit.id in weapon.ids for name in weapon.variants if name in choices
        }:
            kept = ship.listed("settings")
            if was := [name for name in kept if name in choices and name != chosen]:
                battle.events.append(f"{ship.title} changes its setting from {was[0]} to {chosen}.")
            ship.note("settings", sorted({*kept, chosen} - {*was}))


def _aimed(ship: Combatant, aims: Sequence[str]) -> list[Part]:
    parts = {part.id: part for part in checks.working_parts(ship) if part.fitting}
    aimed = [parts[mark] for text in aims for mark in boxes_named(text, ship, parts, "that works")]
    if safe := next((part for part in aimed if is_safe_from_needles(part)), None):
        raise refuse("not-fitted", f"a needle cannot pick a core system or crew, as {safe.name} is; aim at another")
    return aimed


def _special_hits(battle: Battle, ship: Combatant, volley: Volley, outcome: Outcome, aimed: Sequence[Part]) -> None:
    after = outcome.after
    checks.knock_out(ship, [part._replace(for_good=True) for part in aimed[: after.systems_sniped]], battle.turn)
    if after.systems_sniped and not aimed:
        battle.events.append("No aim was given, so mark the system that the needle struck by hand, as lost for good.")
    ship.note("leeches", [*ship.listed("leeches"), *[battle.turn] * outcome.leeches])
    tallies = ship.notes.get("tallies", {})
    ship.note("tallies", tallies | {name: tallies.get(name, 0) + hits for name, hits in after.tallies})
