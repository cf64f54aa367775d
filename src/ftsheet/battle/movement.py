"""Movement in a battle: what binds a ship's order, and the course and velocity that the order leaves it with."""

from ftsheet.battle.ships.ammunition import why_unable_to_fire
from ftsheet.battle.ships.carrier import why_held_by_craft
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.combat.movement.limits import MoveLimits, find_move_limits
from ftsheet.combat.movement.motion import Motion
from ftsheet.combat.movement.move import Move
from ftsheet.combat.movement.orders import Action, format_order
from ftsheet.messages.english import counted, mid_sentence
from ftsheet.messages.problems import Reason
from ftsheet.rules.tags import Tag


def motion_at_turn_start(ship: ShipState) -> Motion:
    """Return a ship's motion before this turn's order. One that was never given any is at rest, on course 12."""
    return ship.motion_before_order or ship.motion or Motion()


def find_ship_move_limits(ship: ShipState) -> MoveLimits:
    """Return all that binds a ship's order, as the ship now stands."""
    limits = find_move_limits(ship.as_it_stands, is_drive_damaged=bool(ship.lost(Tag.DRIVE)))
    shield = ship.raised_shield
    drive = limits.drive._replace(
        rating=shield.limit_thrust(limits.drive.rating), has_just_turned=ship.turned_last_turn
    )
    held = _why_held(ship)
    barred = list(limits.barred)
    if held:
        barred.append((Action.FTL, held))
    elif limits.drive.rating and not drive.rating:
        held = Reason("shield", f"the ship has no thrust while its {shield.name} is up")
    else:
        held = why_held_by_craft(ship)
    if ship.ftl_delay or ship.owes_ftl_delay or shield.delays_ftl:
        wait = f"for {counted(ship.ftl_delay, 'turn')}" if ship.ftl_delay else "yet"
        barred.append((Action.FTL, Reason("ftl-delay", f"its shield does not let it use FTL {wait}")))
    if ship.has_strained_drive:
        barred.append((Action.EMERGENCY, Reason("emergency-used", "it has rolled for emergency thrust in this turn")))
    is_cloaked = any(each.spec.shield == "cloak" for each in ship.shields.get(ship.active_shield or "", ()))
    return limits._replace(
        drive=drive, held=held, barred=tuple(barred), emergency_uses=ship.emergency_uses, is_cloaked=is_cloaked
    )


def must_plot_ahead(ship: ShipState) -> bool:
    """Say whether a ship has lost its computer, so that its orders are written a turn early."""
    return any(unit.fitting.type == "computer" and unit.id in ship.marks for unit in ship.built.units)


def set_motion(ship: ShipState, motion: Motion) -> None:
    """Give a ship its motion at the start of this turn, and drop any order that it has had."""
    ship.motion, ship.motion_before_order = motion, None
    ship.order, ship.has_turned = "", False


def record_move(ship: ShipState, move: Move) -> None:
    """Keep a move, in place of any earlier one in this turn, and mark what emergency thrust did to the drive."""
    ship.motion, ship.motion_before_order = move.after, move.before
    ship.order = "-" if move.fault else format_order(move.order)
    ship.has_turned = bool(move.order.turns) and not move.fault
    if move.strain:
        ship.emergency_uses += 1
        ship.has_strained_drive = True
        marks = [mark for unit in ship.built.tagged(Tag.DRIVE) for mark in (f"{unit.id}.hit", unit.id)]
        ship.mark([mark for mark in marks if mark in ship.boxes and mark not in ship.marks][: move.strain.failures])


def _why_held(ship: ShipState) -> Reason | None:
    """Return why a ship can neither manoeuvre nor use FTL in this turn, whatever its drive."""
    if cause := why_unable_to_fire(ship):
        return Reason("out-of-control", cause)
    for unit in ship.built.tagged(Tag.SPINAL):
        name = mid_sentence(unit.fitting.name)
        if unit.id in ship.fired_last_turn:
            return Reason("spinal-mount", f"the ship fired its {name} last turn, and has no thrust in this one")
        if unit.id in ship.fired and unit.fitting.type == "nova-cannon":
            return Reason("nova-cannon", f"the ship has no thrust in the turn that it fires its {name}")
    return None
