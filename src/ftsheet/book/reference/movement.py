"""The quick reference's rules of movement: orders, and how far craft and ordnance go."""

from collections.abc import Iterator

from ftsheet.book.content.table import Table
from ftsheet.book.reference.tables import ReferenceSubject
from ftsheet.combat.movement import craft
from ftsheet.combat.movement.drive import MovementRules
from ftsheet.combat.movement.limits import takes_orders
from ftsheet.combat.weapons.areas import BOLT_RADIUS
from ftsheet.rules.tags import Tag


def tabulate_movement(subject: ReferenceSubject) -> Iterator[Table]:
    """Say how to write and make a move, under each kind of movement in use, and the moves of what the ships launch."""
    ships = [ship for ship in subject.classes if takes_orders(ship)]
    rule_sets = [MovementRules.from_options(ship.design.catalogue.in_force) for ship in ships]
    rows = list(dict.fromkeys(row for rules in rule_sets for row in _list_order_rows(rules)))
    rows += _list_launched_rows(subject)
    if rows:
        yield Table("Movement", ["What", "Rule"], [list(row) for row in rows], word_columns=2)


def _list_order_rows(rules: MovementRules) -> list[tuple[str, str]]:
    if rules.is_vector:
        if rules.has_separate_thrusters:
            cost = (
                "The main drive may use all its thrust. The thrusters have half as much, for one turn (1 point)"
                " and one push (1 point a mu)."
            )
        else:
            cost = (
                "A turn of any size costs 1 thrust, and so does each mu of burn or push. A standard drive can push"
                " only 1 mu each way."
            )
        move = "Drift, then follow the order. The line from start to end is the new course and velocity."
        return [("Order: TP2 MD3 PS1", cost), ("Vector move", move)]
    half = "half the new velocity" if rules.has_exact_halves else "half the new velocity (both rounded down)"
    cost = (
        "Each mu of velocity gained or lost, each step to port or starboard, and a roll costs 1 thrust. "
        "Turns may use half the thrust, or all of an advanced drive's."
    )
    return [("Order: P2+1", cost), ("Move", f"Make half the turn and move {half}. Then finish the turn and the move.")]


def _list_launched_rows(subject: ReferenceSubject) -> list[tuple[str, str]]:
    rows = []
    for weapon in subject.weapons:
        if weapon.fitting.type == "fighters":
            move = f"{craft.FIGHTER_MOVE} mu, or {craft.FAST_FIGHTER_MOVE} if fast"
            rows.append(("Fighters", _describe_craft(move, craft.SECOND_MOVE, weapon.catalogue.play.lock_on_range)))
    for ship in subject.classes:
        if any(unit.fitting.type == "gunboats" or unit.fitting.tagged(Tag.SMALL_CRAFT) for unit in ship.units):
            reach = ship.design.catalogue.play.gunboat_range
            rows.append(("Gunboats", _describe_craft(f"{craft.GUNBOAT_MOVE} mu", craft.GUNBOAT_SECOND_MOVE, reach)))
    for weapon in subject.weapons:
        rule = weapon.fitting.as_weapon
        # Rockets roll to hit a named ship, and have no marker to place.
        if rule.intercepted in ("salvo", "missile") and rule.to_hit is None:
            radius = weapon.catalogue.play.lock_on_range
            rows.append(
                ("Missiles", f"Place them before ships move. Then each attacks the nearest enemy within {radius} mu.")
            )
        elif rule.intercepted == "bolt":
            burst = f"Then each strikes everything within {BOLT_RADIUS} mu, friends too."
            rows.append(("Plasma bolts", f"Place them before ships move. {burst}"))
    return list(dict.fromkeys(rows))


def _describe_craft(move: str, second_move: int, reach: int) -> str:
    return f"They move {move}, and may spend 1 endurance to move {second_move} more. They attack within {reach} mu."
