"""The `repair` procedure."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from ftsheet.combat.checks.damage_control import MOST_PARTIES, RepairJob, read_repair_orders, roll_repairs
from ftsheet.combat.fire.questions import HULL_DAMAGE, TARGET
from ftsheet.dice import odds
from ftsheet.dice.rolling import Dice
from ftsheet.fields.kinds import Whole
from ftsheet.fields.requests import Field
from ftsheet.messages.english import counted
from ftsheet.messages.paragraphs import Heading, Paragraph, Table
from ftsheet.messages.problems import bad_request
from ftsheet.messages.text import bold, dim
from ftsheet.phrases.chances import odds_summary, percent
from ftsheet.procedures.base import Context, DicePlan, Plan, Procedure
from ftsheet.procedures.report import JsonObject, Report
from ftsheet.procedures.shared_fields import REPAIR_ORDERS
from ftsheet.structs import Struct

if TYPE_CHECKING:
    from ftsheet.battle.ships.ship_state import ShipState
    from ftsheet.battle.state import BattleState


class RepairRequest(Struct):
    """Roll for damage control. Each system gets one die, and up to three parties.

    With {target}, the parties are checked against the crew stars that are left. A void box and a `leech` are
    repaired like any system.

    Examples:
      ftsheet resolve repair firecon=2 drive=1 --target nac/furious --hull-damage 6 --roll
      ftsheet resolve repair --parties 3
    """

    orders: Annotated[Sequence[str], REPAIR_ORDERS] = ()
    parties: Annotated[int, Field(Whole(1, MOST_PARTIES), "The parties on each system that gives no number.")] = 1
    target: Annotated[str | None, TARGET] = None
    hull_damage: Annotated[int, HULL_DAMAGE] = 0


class Repairs(DicePlan[list[bool]]):
    """Its result says, for each job, whether it succeeded."""

    def __init__(self, jobs: Sequence[RepairJob], title: str = "Damage control") -> None:
        self.heading = Heading(title)
        self._jobs = jobs

    def odds(self) -> Report:
        done = odds.total_of({0: 1 - job.chance, 1: job.chance} for job in self._jobs)
        repairs = [{**_job_json(job), "p_repaired": odds.rounded(job.chance)} for job in self._jobs]
        paragraphs: list[Paragraph] = [[Table([_job_row(job) for job in self._jobs], "<<<>")]]
        if len(self._jobs) > 1:
            paragraphs.append(odds_summary("Repairs", done))
        note = dim("Hull, armour, spent ammunition and systems lost to needle beams never come back.")
        return Report({**odds.as_json(done), "repairs": repairs}, paragraphs, notes=[note])

    def roll(self, dice: Dice) -> list[bool]:
        return roll_repairs(self._jobs, dice)

    def report(self, result: list[bool]) -> Report:
        tried = list(zip(self._jobs, result, strict=True))
        lines = [bold(job.name) + f": done. {job.effect}".rstrip() for job, is_done in tried if is_done]
        data = {"repairs": [{**_job_json(job), "repaired": is_done} for job, is_done in tried]}
        return Report(data, [lines or [bold("Nothing is repaired.")]])


class RepairsInBattle(Repairs):
    """Repairs to what a battle's ship has really lost. With no orders given, those that stand are rolled."""

    def __init__(self, request: RepairRequest, ship: "ShipState") -> None:
        from ftsheet.battle.outcomes.repairs import list_repair_jobs, list_standing_orders, read_orders

        self._ship = ship
        self._orders = (
            read_orders(ship, request.orders, request.parties) if request.orders else list_standing_orders(ship)
        )
        if not self._orders or request.hull_damage:
            raise bad_request("conflict", "name what to repair, such as `firecon=2`; the game knows the hull damage")
        super().__init__(list_repair_jobs(ship, self._orders), f"Damage control on {ship.title}")

    def apply(self, result: list[bool], battle: "BattleState") -> None:
        from ftsheet.battle.outcomes.repairs import record_repairs

        record_repairs(self._ship, self._orders, result)


def plan_repairs(request: RepairRequest, context: Context) -> Plan:
    """Plan repairs on a battle's ship, on a design, or on no ship in particular."""
    ship = context.ships.ship(request.target) if request.target else None
    if context.battle and request.target:
        return RepairsInBattle(request, context.battle.ship_state(request.target))
    catalogue = context.ships.catalogue(request.target)
    return Repairs(read_repair_orders(request.orders, request.parties, ship, request.hull_damage, catalogue))


def _job_json(job: RepairJob) -> JsonObject:
    return {"name": job.name, "parties": job.parties, "needs": job.needs, "faces": list(job.faces)}


def _job_row(job: RepairJob) -> list[str]:
    parties = counted(job.parties, "party", "parties") if job.parties else ""
    return [job.name, parties, f"on {job.roll}", bold(percent(job.chance))]


PROCEDURE = Procedure(RepairRequest, plan_repairs)
