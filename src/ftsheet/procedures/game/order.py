"""The `game order` procedure."""

from collections.abc import Sequence
from typing import Annotated

from ftsheet.battle.movement import (
    find_ship_move_limits,
    motion_at_turn_start,
    must_plot_ahead,
    record_move,
    set_motion,
)
from ftsheet.battle.order_lists import Formation, read_order_list
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.battle.state import BattleState
from ftsheet.combat.movement.emergency import roll_strain
from ftsheet.combat.movement.motion import Motion, describe_motion
from ftsheet.combat.movement.move import Move, plan_move, settle_strain, void_move
from ftsheet.combat.movement.orders import Order, format_order
from ftsheet.dice.rolling import Dice, RandomDice
from ftsheet.fields.kinds import Several, SignedWords
from ftsheet.fields.requests import Field, Includes
from ftsheet.messages.english import counted, listing
from ftsheet.messages.problems import InputError, bad_request
from ftsheet.phrases.movement import describe_move, describe_strain, list_reminders, move_as_json
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.partial_setups import GameAndDiceSetup
from ftsheet.procedures.plans.change_by_hand import step_report
from ftsheet.procedures.plans.starting_motion import StartingMotion
from ftsheet.procedures.report import Report
from ftsheet.structs import Struct

_MOST_IDS_IN_TITLE = 4


class OrderRequest(Struct):
    """Give movement orders, and keep each ship's course and velocity.

    A SHIP may also be a squadron, a side or `all`, and several ships may share the ORDER after them. A second order in
    a turn replaces the first. {velocity} and {course} set what the ships start the turn with, and need no order.
    Emergency thrust, `ET`, rolls the dice unless you give yours.

    Examples:
      ftsheet game order battle.game steadfast --velocity 8 --course 12
      ftsheet game order battle.game steadfast P2+2
      ftsheet game order battle.game CH1 -2 FF1 FF2 S1+3
    """

    orders: Annotated[Sequence[str], Field(Several(SignedWords()), placeholder="SHIP [ORDER]...", is_argument=True)]
    start: Annotated[StartingMotion, Includes()] = StartingMotion()


class MovementOrders(Plan):
    """All the orders, with any dice for emergency thrust, as one step."""

    def __init__(self, request: OrderRequest, context: Context) -> None:
        self._battle, self._start = context.require_battle(), request.start
        self._moves: list[tuple[ShipState, Move]] = []
        self._placed: list[tuple[ShipState, Motion]] = []
        for formation, order in read_order_list(self._battle, request.orders):
            if order is not None:
                self._moves += self._plan_formation(formation, order)
            elif request.start == StartingMotion():
                message = (
                    f"{formation.ships[0].title} has no order; put one after it, such as `P2+4`, or `-` to carry on"
                )
                raise bad_request("missing-value", message)
            else:
                self._placed += [(ship, self._find_start(ship, Order())) for ship in formation.ships]

    def answer(self, dice: Dice | None, battle: BattleState | None) -> Report:
        dice, events = dice or RandomDice(), self._battle.events
        for ship, motion in self._placed:
            dropped = " Its order for this turn is dropped." if ship.order else ""
            events.append(f"{ship.title} starts the turn on {describe_motion(motion)}.{dropped}")
            set_motion(ship, motion)
        moves = []
        for ship, move in self._moves:
            if move.emergency_dice:
                move = settle_strain(move, roll_strain(move.emergency_dice, dice))
            events += self._describe(ship, move)
            record_move(ship, move)
            moves.append({"id": ship.id, **move_as_json(move)})
        dice.finish()
        lines = list(events)
        step = self._battle.finish_step(self._make_title(), dice)
        # An order that changes nothing still has its answer.
        report = step_report(step) if step else Report({"lines": lines}, [[*lines, "Nothing changes."]])
        only = moves[0] if len(moves) == 1 else {}
        return report.with_data({**only, "moves": moves})

    def _find_start(self, ship: ShipState, order: Order) -> Motion:
        motion = motion_at_turn_start(ship) if ship.motion else Motion(order.old_velocity or 0)
        return self._start.applied_to(motion, is_vector=find_ship_move_limits(ship).rules.is_vector)

    def _plan_formation(self, formation: Formation, order: Order) -> list[tuple[ShipState, Move]]:
        moves = [(ship, self._plan_ship(ship, order)) for ship in formation.ships]
        faults = [move.fault._replace(text=f"for {ship.id}, {move.fault.text}") for ship, move in moves if move.fault]
        if formation.is_squadron and faults:
            return [(ship, void_move(order, move.limits, move.before, faults[0])) for ship, move in moves]
        return moves

    def _plan_ship(self, ship: ShipState, order: Order) -> Move:
        limits, start = find_ship_move_limits(ship), self._find_start(ship, order)
        try:
            return plan_move(order, limits, start)
        except InputError as failure:
            problem = failure.problems[0]
            raise InputError(problem._replace(message=f"for {ship.title}, " + problem.message)) from None

    def _describe(self, ship: ShipState, move: Move) -> list[str]:
        """Return a line for a ship's move, and then one for each remark on it."""
        verdict = f" is void: {move.fault.text}." if move.fault else ":"
        order = "carrying on" if move.order == Order() else format_order(move.order)
        line = f"{ship.title}, {order}{verdict} {describe_move(move)}"
        remarks = [describe_strain(move.strain)] if move.strain else []
        if ship.order:
            remarks.append("This replaces its earlier order; move it from where it began the turn.")
        if not ship.motion and self._start == StartingMotion():
            remarks.append(f"It had no course or velocity, and so starts on {describe_motion(move.before)}.")
        if must_plot_ahead(ship):
            remarks.append("Its computer is out, so this order must have been written a turn ago.")
        remarks += list_reminders(move)
        return [f"{line} Now {describe_motion(move.after)}.", *(f"  {remark}" for remark in remarks)]

    def _make_title(self) -> str:
        ids = [ship.id for ship, _ in (*self._placed, *self._moves)]
        ships = listing(ids) if len(ids) <= _MOST_IDS_IN_TITLE else counted(len(ids), "ship")
        return f"{'Orders' if self._moves else 'Course and velocity'} for {ships}"


PROCEDURE = Procedure(OrderRequest, MovementOrders, GameAndDiceSetup)
