"""The result of a roll going in, and a procedure's outcome coming out."""

import shlex
from typing import Any

import click

from ftsheet.cli.console import bold, columns, dim, say, say_json
from ftsheet.cli.options import complete_designs, json_option, together
from ftsheet.cli.resolve.hardpoint import sides
from ftsheet.cli.resolve.hardpoint.earlier import COUNT, Given
from ftsheet.cli.resolve.hardpoint.plumbing import game_option, once_saved, record
from ftsheet.hardpoint.record.status import describe_state
from ftsheet.hardpoint.rules.outcome import Outcome, Roll, Trial
from ftsheet.hardpoint.rules.readiness import power_load
from ftsheet.hardpoint.rules.state import ShipInPlay, State
from ftsheet.messages.text import worded

_SHIP: dict[str, Any] = {"required": True, "metavar": "SHIP", "shell_complete": complete_designs}
one_ship = click.option("--from", "--target", "ship", help="The ship: a file or a stock id.", **_SHIP)
two_ships = together(
    click.option("--from", "ship", help="The attacker: a file or a stock id.", **_SHIP),
    click.option("--target", help="The ship attacked.", **_SHIP),
)
roll_options = together(
    click.option("--successes", type=COUNT, metavar="N", help="Net Successes rolled; 0 is a failure."),
    click.option("--boons", type=COUNT, default=0, metavar="N", help="Boons rolled."),
    click.option("--banes", type=COUNT, default=0, metavar="N", help="Banes rolled."),
    click.option("--calamity", is_flag=True, help="The roll has a Calamity."),
)
output_options = together(json_option, game_option)


def roll_in(given: Given, *follow_ups: str) -> Roll | None:
    """`follow_ups` are the keys of further options that mean nothing without a roll."""
    if given["successes"] is not None:
        return Roll(given["successes"], given["boons"], given["banes"], given["calamity"])
    for key in ("boons", "banes", "calamity", *follow_ups):
        if given[key]:
            raise click.UsageError(
                f"--{key.replace('_', '-')} goes with a result; add --successes N, with 0 for a failure"
            )
    return None


def answer(given: Given, title: str, outcome: Outcome, own: ShipInPlay, other: ShipInPlay | None = None) -> None:
    """Record an outcome that is settled, and print it."""
    states = [(own, outcome.state), *([(other, outcome.target)] if other and outcome.target else [])]
    if outcome.settled:
        sides.keep(given, {side.key: state for side, state in states})
    result = [
        f"{given[key]} {key}"
        for key in ("successes", "boons", "banes")
        if given.get(key) is not None and (given[key] or key == "successes")
    ]
    recorded, acknowledgement = record(given, [title + f" ({', '.join(result)})" * bool(result)], None)
    if given["as_json"]:
        ships = {role: _ship_json(*pair) for role, pair in zip(("ship", "target"), states, strict=False)}
        due = [_trial_json(trial, given, other if trial.on_target and other else own) for trial in outcome.due]
        data = {"settled": outcome.settled, **outcome.facts, "due": due, **ships, "lines": outcome.lines, **recorded}
        once_saved(given, lambda: say_json(data))
        return
    paragraphs = [list(outcome.lines)]
    for trial in outcome.due:
        side = other if trial.on_target and other else own
        paragraphs.append(_trial_lines(trial, given, side.ship.title if other else ""))
    text = "\n\n".join("\n".join(lines) for lines in (*paragraphs, acknowledgement) if lines)
    once_saved(given, lambda: say(text or "Nothing changes."))


def _trial_lines(trial: Trial, given: Given, whose: str) -> list[str]:
    lines = [f"Due{f' on {whose}' if whose else ''}: {bold(trial.name)}, {trial.why}."]
    rows = []
    for colour, dice in (("Bane", trial.banes), ("Boon", trial.boons)):
        rows += [[f"{each.number:+} {colour}", each.why] for each in dice]
        rows += [[bold(f"{sum(each.number for each in dice)} {colour}"), "dice in all"]] if len(dice) > 1 else []
    if trial.follow_up:
        how = f"Then: {_command(trial, given)} --successes N"
    else:
        option = "--trials, a figure for each roll so far" if "trials" in given else "--successes N"
        how = f"Then ask again with {option}."
    return [*lines, *columns(rows, "><"), dim(f"  {how}")]


def _command(trial: Trial, given: Given) -> str:
    target = f" --target {shlex.quote(given['target'])}" if trial.follow_up_has_target else ""
    typed = given.get("target", given["ship"]) if trial.on_target else given["ship"]
    game = f" --game {shlex.quote(given['game'])}" if given["game"] else ""
    follow_up = worded(trial.follow_up, lambda name, value: f"--{name} {value}")
    return f"ftsheet resolve hardpoint {follow_up} --from {shlex.quote(typed)}{target}{game}"


def _trial_json(trial: Trial, given: Given, side: ShipInPlay) -> dict[str, Any]:
    return {
        "ship": side.key,
        "skill": trial.skill,
        "difficulty": trial.difficulty or None,
        "why": trial.why,
        "bane_dice": trial.bane_dice,
        "boon_dice": trial.boon_dice,
        "banes": [dice._asdict() for dice in trial.banes],
        "boons": [dice._asdict() for dice in trial.boons],
        "command": _command(trial, given) if trial.follow_up else None,
    }


def _ship_json(side: ShipInPlay, state: State) -> dict[str, Any]:
    return {
        "hull_left": side.ship.hull - state.hull_lost,
        "heat": state.heat,
        "power_load": power_load(side.ship, state),
        "damage": dict(state.damage),
        "spent": dict(state.spent),
        "offline": sorted(state.offline),
        "status": describe_state(side.ship, state),
    }
