"""Recording damage on a ship's shield, void boxes, armour and hull."""

from ftsheet.battle.outcomes.checks import record_rows_lost
from ftsheet.battle.outcomes.ftl_delay import order_shield
from ftsheet.battle.ships.fire_phase import record_lost_to_fire
from ftsheet.battle.ships.notes import OwedCheck
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.battle.ships.working_systems import unit_ids
from ftsheet.battle.state import BattleState
from ftsheet.combat.attack.engagement import Engagement
from ftsheet.combat.attack.rolled import Outcome, roll_damage
from ftsheet.combat.fire.questions import TargetQuestion
from ftsheet.combat.fire.targets import only_target, targets_for
from ftsheet.combat.shields.base import Shield, State
from ftsheet.combat.shields.choice import NO_SHIELD
from ftsheet.combat.weapons.dice_profile import DamageMode, DiceProfile
from ftsheet.dice.rolling import EnteredDice


def record_harm(ship: ShipState, outcome: Outcome) -> None:
    """Mark the boxes that an attack cost its target, and note the checks that the target now owes."""
    before, after = outcome.target.damage_state, outcome.after
    record_shield(ship, outcome.target.shield, before.shield_state, after.shield_state)
    _mark_layers(ship, "void", before.void, after.void)
    _mark_layers(ship, "armour", before.armour, after.armour)
    design = ship.built.design
    if design.kind == "settlement":
        ship.strength_lost = min(sum(ship.built.rows), after.hull_lost + after.lost_from_end)
    ship.mark_next("hull", after.hull_lost - before.hull_lost)
    ship.mark_next("hull", after.lost_from_end - before.lost_from_end, from_end=True)
    for check in outcome.checks:
        record_rows_lost(ship, check, joins="one-check-a-phase" in design.catalogue.in_force)
    if outcome.destroyed:
        ship.checks_due = ()


def record_known_damage(ship: ShipState, outcome: Outcome) -> None:
    """Record damage from an unknown source. It may have been a ship's guns, so a ship that it destroys may yet fire."""
    marks_before = ship.marks
    record_harm(ship, outcome)
    if outcome.destroyed:
        record_lost_to_fire(ship, marks_before)


def apply_damage(battle: BattleState, ship: ShipState, points: int, mode: DamageMode) -> None:
    """Do damage that no shield meets to a ship that has a hull and is in action. `mode` is how it meets armour."""
    if ship.fate or not ship.built.rows:
        return
    catalogue = ship.built.design.catalogue
    target = only_target(targets_for(TargetQuestion(ship.id, active=NO_SHIELD), battle, catalogue))
    engagement = Engagement((), target, catalogue.in_force)
    record_harm(ship, roll_damage(engagement, DiceProfile(mode=mode), points, EnteredDice(())))


def record_shield(ship: ShipState, shield: Shield[State], before: State, after: State) -> None:
    """Record what the change in a shield's state means for its ship, and that this shield is the active one."""
    if not shield.units:
        return
    ids = unit_ids(shield.units)
    kinds = [kind for kind, generators in ship.systems.generator_ids.items() if generators[0] in ids]
    if kinds and kinds[0] != ship.active_shield:
        order_shield(ship, kinds[0])
    changes = shield.list_changes(before, after)
    used: list[str] = []
    for generator, marks in zip(ids, changes.marks, strict=False):
        points = f"{generator}.shield-point"
        used += ship.mark_next(points, marks - ship.count_marked(points))
    if changes.lost:
        ship.mark(ids[index] for index in changes.lost)
    memory = shield.save(after)
    if any(memory.this_turn):
        counts = {generator: count for generator, count in zip(ids, memory.this_turn, strict=False) if count}
        ship.generator_counts = {**ship.generator_counts, **counts}
    if memory.lasting != shield.context.memory.lasting:
        ship.set_shield_memory(shield.units[0].spec.shield, memory.lasting)
    checking = [ids[index] for index in changes.checking]
    if changes.points_check:
        checking = used + checking
    if checking:
        ship.checks_due += (OwedCheck(shield.context.next_check, shield_parts=tuple(checking)),)


def _mark_layers(ship: ShipState, kind: str, before: tuple[int, ...], after: tuple[int, ...]) -> None:
    if before != after:
        for layer, (had, has) in enumerate(zip(before, after, strict=True), 1):
            ship.mark_next(f"{kind}.{layer}", had - has)
