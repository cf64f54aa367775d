"""How a game stands, as the page shows it: each ship, the latest steps, and what has just happened."""

from collections.abc import Sequence

from ftsheet.battle.account import make_account
from ftsheet.battle.account_words import describe_losses, describe_result, describe_ship
from ftsheet.battle.movement import find_ship_move_limits, motion_at_turn_start
from ftsheet.battle.scoring import SCORING
from ftsheet.battle.ships.fire_phase import as_it_fires
from ftsheet.battle.ships.groups import CraftGroup, list_groups
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.battle.ships.stealth import can_go_active
from ftsheet.battle.state import BattleState
from ftsheet.battle.status import GroupStatus, TrackStatus, list_lost_tracks, list_to_do, ship_status
from ftsheet.battle.steps import Step, find_step_to_redo
from ftsheet.combat.fire.pick_lists import can_be_target, can_fire
from ftsheet.combat.movement.limits import takes_orders
from ftsheet.combat.movement.motion import name_course
from ftsheet.combat.shields.choice import NO_SHIELD
from ftsheet.web.forms import Answer
from ftsheet.web.table.live_sheet import make_drawing_key

_STEPS_SHOWN = 30
_STEPS_IN_A_PAGE = 100


def report_ship(ship: ShipState, battle: BattleState) -> Answer:
    """Return a ship's status, with what else its controls depend on."""
    raised = ship.shields.get(ship.active_shield or NO_SHIELD, [])
    status = ship_status(ship, battle.turn)
    report: Answer = {
        **status,
        "to_do": list_to_do([status]),
        "groups": [_describe_group(*pair, battle) for pair in zip(status["groups"], list_groups(ship), strict=True)],
        "tracks": [_describe_track(track, ship) for track in status["tracks"]],
        "can_fire": can_fire(ship.built.design) and not as_it_fires(ship).fate,
        "can_be_target": can_be_target(ship.built.design) and not ship.fate,
        "needs_order": False,
        "projected": ship.projected,
        "fired": bool(ship.fired),
        "living": ship.built.living,
        "drawing": make_drawing_key(ship),
        "shield_name": raised[0].short_name if raised else "",
        "lowering_takes_dice": ship.raised_shield.delays_ftl,
        "most_projected": max((unit.rating for unit in raised if unit.spec.can_be_projected), default=0),
        "has_stealth": ship.entry.has_stealth,
        "can_go_active": can_go_active(ship),
        "aboard": ship.entry.aboard,
        "is_launched": ship.is_launched,
        "leeches": len(ship.leeches),
        "for_good": ship.lost_for_good,
        "has_spent_loads": bool(ship.loads_spent),
        "ftl_delay": ship.ftl_delay,
    }
    if takes_orders(ship.built):
        start = motion_at_turn_start(ship)
        report |= {
            "needs_order": not (ship.order or ship.fate or ship.entry.aboard),
            "is_vector": find_ship_move_limits(ship).rules.is_vector,
            "start": {"course": name_course(start.course), "velocity": start.velocity, "facing": start.facing},
        }
    return report


def report_steps(battle: BattleState) -> Answer:
    """Return the latest steps that are not undone, what last happened, the last end of a turn, and any redo."""
    undone = find_step_to_redo(battle.steps)
    turn_end = next((step for step in reversed(battle.standing_steps) if step.ends_turn), None)
    return {
        "steps": len(battle.steps),
        "log": _newest_first(battle.standing_steps[-_STEPS_SHOWN:]),
        "has_earlier_steps": len(battle.standing_steps) > _STEPS_SHOWN,
        "news": _describe_latest(battle.steps),
        "turn_end_lines": list(turn_end.lines) if turn_end else [],
        "redo": {"step": undone.number, "title": undone.title} if undone else None,
    }


def list_earlier_steps(battle: BattleState, before: int) -> Answer:
    """Return some of the steps before a numbered one, leaving out those that were undone."""
    earlier = [step for step in battle.standing_steps if step.number < before]
    return {"log": _newest_first(earlier[-_STEPS_IN_A_PAGE:]), "has_more": len(earlier) > _STEPS_IN_A_PAGE}


def report_score(battle: BattleState) -> Answer:
    """Return who is ahead, each side's losses, and what each ship has done and suffered."""
    account = make_account(battle)
    sides = [
        {
            "name": side.name,
            "score": side.score,
            "losses": describe_losses(side),
            "ships": [
                {
                    "title": ship.entry.title,
                    "condition": ship.condition,
                    "damage_dealt": ship.damage_dealt,
                    "damage_taken": ship.damage_taken,
                    "points_given": ship.points_given,
                    "story": describe_ship(ship, account),
                }
                for ship in side.ships
            ],
        }
        for side in account.sides
    ]
    return {"result": describe_result(account), "sides": sides, "scoring": SCORING}


def _describe_track(status: TrackStatus, ship: ShipState) -> Answer:
    box = ship.boxes[ship.track(status["id"])[0]]
    return {**status, "plural": box.plural or box.name, "is_lost": status["id"] in list_lost_tracks(ship)}


def _describe_group(status: GroupStatus, group: CraftGroup, battle: BattleState) -> Answer:
    description = group.description if group.strength else ""
    return {**status, "description": description, "has_landed": battle.has_just_landed(group)}


def _newest_first(steps: Sequence[Step]) -> list[object]:
    return [step._replace(changes={}).as_json() for step in reversed(steps)]


def _describe_latest(steps: Sequence[Step]) -> str:
    if not steps:
        return "Nothing has happened yet."
    last = steps[-1]
    if last.undoes:
        return f"Undone: {_summarise(steps[last.undoes - 1])}"
    return f"Redone: {_summarise(last)}" if last.redoes else _summarise(last)


def _summarise(step: Step) -> str:
    """Return what a step marked, cleared or rolled for; or else its title. The end of a turn has both."""
    if step.ends_turn and step.lines:
        return " ".join([f"{step.title}.", *step.lines])
    has_marks = any(change.marked or change.cleared for change in step.changes.values())
    return " ".join(step.lines) if (has_marks or step.dice) and step.lines else step.title
