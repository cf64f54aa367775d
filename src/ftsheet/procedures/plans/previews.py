"""What a page shows of a volley before it is rolled: its odds as charts, and what its needle beams may be aimed at."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ftsheet.battle.outcomes.fire import list_needle_targets
from ftsheet.combat.odds.fire_odds import fire_odds
from ftsheet.combat.raid.plan import Raid
from ftsheet.phrases.chances import percent
from ftsheet.phrases.fire import does_damage, other_chances, simulation_note
from ftsheet.phrases.raid import list_odds_caveats
from ftsheet.procedures.plans.aiming import Aim
from ftsheet.procedures.plans.fire_at_craft import FireAtCraft
from ftsheet.procedures.plans.fire_at_ship import TUBE_DESTROYED, FireAtShip
from ftsheet.procedures.plans.volley_parts import risk_to_tubes


class Forecast(NamedTuple):
    """A volley's odds, for an adapter that draws its own charts."""

    charts: Mapping[str, Mapping[int, float]]
    """Each distribution, by the noun for what it counts."""
    chances: Mapping[str, str]
    notes: Sequence[str] = ()


class NeedleChoices(NamedTuple):
    """How many needle beams fire, and the name of each system that they may pick out, by its id."""

    needles: int
    systems: dict[str, str]


def forecast_fire(plan: FireAtShip | FireAtCraft) -> Forecast:
    """Return the odds of a plan's one volley."""
    if isinstance(plan, FireAtCraft):
        kills, all_killed = plan.kill_odds()
        return Forecast({"Kills": kills}, {"All destroyed": percent(all_killed)})
    result = fire_odds(plan.volley.engagement)
    charts = {"Damage": result.damage} if does_damage(result) else {}
    charts |= {f"{name}s": hits for name, hits in result.tallies.items()}
    chances = other_chances(result, plan.volley.engagement.target)
    if risk := risk_to_tubes(plan.volley):
        chances[TUBE_DESTROYED] = percent(risk)
    return Forecast(charts, chances, simulation_note([result]))


def forecast_raid(raid: Raid) -> Forecast:
    """Return the odds of a raid against its target, with the defences as they are allotted."""
    engagement = raid.struck[0].engagement
    result = fire_odds(engagement)
    notes = [*simulation_note([result]), *list_odds_caveats(raid)]
    return Forecast({"Damage": result.damage}, other_chances(result, engagement.target), notes)


def list_needle_choices(aim: Aim, plan: FireAtShip) -> NeedleChoices | None:
    """Return what a volley's needle beams may be aimed at, if it has any and the target is in a battle."""
    needles = [shot for shot in plan.volley.engagement.shots if shot.weapon.as_weapon.snipes]
    battle, target = aim.context.battle, aim.target.target
    if not (needles and battle and target):
        return None
    parts = list_needle_targets(battle.ship_state(target))
    return NeedleChoices(len(needles), {part.id: part.name for part in parts})
