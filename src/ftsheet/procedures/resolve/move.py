"""The `move` procedure."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from ftsheet.combat.fire.questions import FIRER
from ftsheet.combat.movement.drive import Drive, MovementRules, thrust_after_hit
from ftsheet.combat.movement.emergency import Strain, roll_strain
from ftsheet.combat.movement.limits import MoveLimits, find_move_limits
from ftsheet.combat.movement.motion import Motion, describe_motion
from ftsheet.combat.movement.move import Move, plan_move, settle_strain
from ftsheet.combat.movement.orders import Order, format_order
from ftsheet.combat.movement.reading import read_order
from ftsheet.dice import odds
from ftsheet.dice.rolling import Dice
from ftsheet.fields.kinds import Several, SignedWords, Switch, Whole, Words
from ftsheet.fields.requests import Field, Includes
from ftsheet.messages.english import counted, quote
from ftsheet.messages.paragraphs import Heading
from ftsheet.messages.problems import bad_request
from ftsheet.messages.text import advice, alarming, bold, dim, option
from ftsheet.phrases.chances import percent
from ftsheet.phrases.movement import describe_move, describe_strain, list_reminders, move_as_json
from ftsheet.procedures.base import Context, Plan, Procedure
from ftsheet.procedures.plans.starting_motion import StartingMotion
from ftsheet.procedures.report import Report
from ftsheet.procedures.shared_fields import labels_of_given
from ftsheet.structs import Struct

if TYPE_CHECKING:
    from ftsheet.battle.state import BattleState


class MoveRequest(Struct):
    """Check a movement ORDER, and say how to move the model.

    Give the drive as {thrust}, or a design or a game's ship as {from}. Nothing is recorded: `game order` does that.
    An order with `ET` uses emergency thrust.

    Examples:
      ftsheet resolve move P2+4 --thrust 6 --velocity 8 --course 12
      ftsheet resolve move -2 S1 --from nac/furious --velocity 10 --course 3
      ftsheet resolve move TP3 MD3 --thrust 4 --velocity 10 --option vector
    """

    order: Annotated[Sequence[str], Field(Several(SignedWords()), placeholder="[ORDER]...", is_argument=True)] = ()
    thrust: Annotated[str | None, Field(Words(), "The drive's rating now; 6A is an advanced one.", "T")] = None
    advanced: Annotated[bool, Field(Switch(), "All the thrust may go on turning.")] = False
    firer: Annotated[str | None, FIRER._replace(help="The design, or the game's ship.", aliases=("ship",))] = None
    start: Annotated[StartingMotion, Includes()] = StartingMotion()
    drive_hits: Annotated[int, Field(Whole(0, 2), "How many threshold checks the drive has failed.")] = 0
    just_turned: Annotated[bool, Field(Switch(), "It turned last turn, so with thrust 1 it cannot turn now.")] = False
    emergency_uses: Annotated[int, Field(Whole(0, 20), "Earlier uses of emergency thrust in this battle.")] = 0


class MoveCheck(Plan):
    """An order's move. Only emergency thrust has dice, and without them its odds are given."""

    def __init__(self, request: MoveRequest, context: Context) -> None:
        order = read_order(" ".join(request.order))
        if context.battle and request.firer:
            title, limits, motion = _find_in_battle(request, context.battle, request.firer)
        else:
            title, limits, motion = _find_in_request(request, context, order)
        before = request.start.applied_to(motion, is_vector=limits.rules.is_vector)
        self.move = plan_move(order, limits, before)
        rating = f"{limits.drive.rating}{'A' if limits.drive.is_advanced else ''}"
        self.heading = Heading(f"Order {format_order(order)} for {title}thrust {rating}, {describe_motion(before)}")

    def answer(self, dice: Dice | None, battle: "BattleState | None") -> Report:
        move = self.move
        if dice is None:
            return self._report_odds() if move.emergency_dice else self._report(move)
        if move.emergency_dice:
            move = settle_strain(move, roll_strain(move.emergency_dice, dice))
        dice.finish()
        return self._report(move)._replace(rolls=dice.log)

    def _report(self, move: Move) -> Report:
        lines = [describe_strain(move.strain)] if move.strain else []
        if move.fault:
            lines.append(alarming(f"The order is void: {move.fault.text}."))
        lines += [bold(describe_move(move)), f"It ends on {describe_motion(move.after)}."]
        return Report(move_as_json(move), [lines], self.heading, [dim(each) for each in list_reminders(move)])

    def _report_odds(self) -> Report:
        count = self.move.emergency_dice
        scores = odds.total_of([odds.outcomes(lambda dice: roll_strain(1, dice).score)] * count)
        stands = odds.chance_that(scores, lambda score: Strain(score).order_stands)
        hurt = odds.chance_that(scores, lambda score: Strain(score).failures)
        lines = [
            f"Emergency thrust: roll {counted(count, 'die', 'dice')}. A 4 or 5 scores 1, and a 6 scores 2.",
            f"The order stands on a total of 0 or 1 ({percent(stands)}); any score hits the drive ({percent(hurt)}).",
        ]
        report = self._report(self.move).with_data({"p_stands": odds.rounded(stands), "p_hit": odds.rounded(hurt)})
        return report._replace(paragraphs=[lines, *report.paragraphs])


def _find_in_battle(request: MoveRequest, battle: "BattleState", typed: str) -> tuple[str, MoveLimits, Motion]:
    from ftsheet.battle.movement import find_ship_move_limits, motion_at_turn_start

    if stray := labels_of_given(request, ("thrust", "advanced", "drive_hits", "just_turned", "emergency_uses")):
        raise bad_request("conflict", "the game knows the state of that ship's drive" + advice("leave out ", stray[0]))
    ship = battle.in_action(typed)
    return f"{ship.title}: ", find_ship_move_limits(ship), motion_at_turn_start(ship)


def _find_in_request(request: MoveRequest, context: Context, order: Order) -> tuple[str, MoveLimits, Motion]:
    title = ""
    if request.firer:
        ship = context.ships.ship(request.firer)
        title, limits = f"{ship.title}: ", find_move_limits(ship, is_drive_damaged=bool(request.drive_hits))
    elif request.thrust is None:
        raise bad_request(
            "missing-value", "the order needs a drive" + advice("give ", option("thrust"), " or ", option("from"))
        )
    else:
        # Loose figures in a game go by the rules of its ships.
        ships = list(context.battle.entries)[:1] if context.battle else []
        limits = MoveLimits(Drive(0), MovementRules.from_options(context.ships.catalogue(*ships).in_force))
    drive = limits.drive
    if request.thrust is not None:
        drive, limits = _read_drive(request.thrust, drive.is_advanced), limits._replace(power_costs=())
    if request.drive_hits == 2:
        drive = drive._replace(rating=0)
    elif request.drive_hits and not limits.power_costs:
        drive = drive._replace(rating=thrust_after_hit(drive.rating))
    drive = drive._replace(is_advanced=drive.is_advanced or request.advanced, has_just_turned=request.just_turned)
    rules = limits.rules._replace(is_vector=limits.rules.is_vector or bool(order.manoeuvres))
    if request.start.velocity is None and order.old_velocity is None:
        raise bad_request("missing-value", "the order needs the ship's velocity" + advice("give ", option("velocity")))
    limits = limits._replace(drive=drive, rules=rules, emergency_uses=request.emergency_uses)
    return title, limits, Motion(order.old_velocity or 0)


def _read_drive(typed: str, is_advanced: bool) -> Drive:
    match = re.fullmatch(r"([0-9]{1,2}) ?(A?)", typed.strip().upper())
    if not match:
        fix = "give a whole number, 0 to 99, with an A after it for an advanced drive"
        raise bad_request("bad-value", option("thrust") + f" cannot be {quote(typed)}; {fix}")
    return Drive(int(match[1]), is_advanced or bool(match[2]))


PROCEDURE = Procedure(MoveRequest, MoveCheck)
