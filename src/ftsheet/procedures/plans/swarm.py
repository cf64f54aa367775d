"""Flying through a swarm, of meteors or of an exploded ship's debris."""

from typing import Annotated

from ftsheet.combat import hazards
from ftsheet.combat.fire.questions import FireQuestion, TargetQuestion
from ftsheet.fields.kinds import Whole
from ftsheet.fields.requests import Field
from ftsheet.messages.problems import bad_request
from ftsheet.messages.text import option
from ftsheet.procedures.base import Context, Plan
from ftsheet.procedures.plans.aiming import Aim
from ftsheet.procedures.plans.kills import Kills
from ftsheet.procedures.shared_fields import PassiveTarget
from ftsheet.structs import Struct


class Passage(Struct):
    """What flies through: a ship at some velocity, or some craft."""

    velocity: Annotated[int | None, Field(Whole(), "The ship's velocity, unless a game keeps it.", "V")] = None
    at_craft: Annotated[
        int | None, Field(Whole(1, 6), "Roll against this many fighters or missiles, and not a ship.")
    ] = None
    target: PassiveTarget = TargetQuestion()


def with_known_velocity(passage: Passage, context: Context) -> Passage:
    """Fill in the velocity that a battle keeps for the ship, unless the player has given one."""
    battle, name = context.battle, passage.target.target
    if passage.velocity is not None or passage.at_craft or not battle or not name or battle.group(name):
        return passage
    motion = battle.ship_state(name).motion
    return passage._replace(velocity=motion.velocity) if motion else passage


def plan_passage(title: str, density: int, passage: Passage, context: Context) -> Plan:
    """The swarm kills craft with a die for each point of density, and strikes a ship as a weapon would."""
    if passage.at_craft:
        hand = hazards.swarm_against_craft(density)
        return Kills(f"{title}, against {passage.at_craft} craft", hand, passage.at_craft)
    if passage.velocity is None:
        message = "give the ship's " + option("velocity") + ", or " + option("at_craft") + " for fighters and missiles"
        raise bad_request("missing-value", message)
    swarm = hazards.swarm_short_form(density, passage.velocity, context.ships.catalogue(passage.target.target).chosen)
    plan = Aim(context, FireQuestion([swarm]), passage.target).plan_at_ship(0)
    plan.heading = plan.heading._replace(title=f"{title}, at velocity {passage.velocity}")
    return plan
