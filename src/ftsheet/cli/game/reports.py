"""`ftsheet game status` and `log`."""

from collections.abc import Mapping
from itertools import groupby, islice
from pathlib import Path
from typing import Any

import click

from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.battle.status import game_status
from ftsheet.cli.console import alarming, bold, columns, dim, say, say_json
from ftsheet.cli.game.group import file_argument, step_lines
from ftsheet.cli.options import json_option
from ftsheet.gamefile.play import open_game
from ftsheet.messages.english import capitalised, listing

_TOO_LONG_TO_PICTURE = 80


@click.command()
@file_argument
@click.argument("ship", required=False)
@json_option
def status(file: Path, ship: str | None, as_json: bool) -> None:
    """All ships at a glance, or one SHIP in full.

    \b
    Examples:
      ftsheet game status battle.game
      ftsheet game status battle.game steadfast
    """
    battle = open_game(file)
    one = battle.ship_state(ship) if ship else None
    report = game_status(battle, [one] if one else None)
    if as_json:
        say_json(report)
    else:
        say("\n".join(_in_full(report["ships"][0], one) if one else overview(report)))


@click.command()
@file_argument
@click.option("--last", type=click.IntRange(1), metavar="N", help="Only the last N steps.")
@json_option
def log(file: Path, last: int | None, as_json: bool) -> None:
    """Every step so far, with its dice.

    \b
    Example:
      ftsheet game log battle.game --last 5
    """
    steps = [step.as_json() for step in open_game(file).steps]
    undone = {step["undoes"] for step in steps if "undoes" in step}
    shown = [{**step, "undone": step["step"] in undone} for step in steps[-(last or len(steps)) :]]
    if as_json:
        say_json(shown)
        return
    lines: list[str] = []
    for turn, run in groupby(shown, lambda step: step.get("turn")):
        lines += [*[""] * bool(lines), bold(f"Turn {turn}")]
        for step in run:
            lines += [dim(f"Step {step['step']} (undone): {step['title']}")] if step["undone"] else step_lines(step)
    say("\n".join(lines) or "Nothing has happened yet.")


def overview(report: Mapping[str, Any]) -> list[str]:
    ships = report["ships"]
    shown = [key for key in ("hull", "armour", "void") if any(ship[key] for ship in ships)]
    has_shields = any(ship["shields"] for ship in ships)
    heads = ["Id", "Ship", *(key.capitalize() for key in shown), "Shield" * has_shields, ""]
    rows = [[dim(head) if head else "" for head in heads]]
    for ship in ships:
        figures = [_left_of(ship[f"{key}_left"], ship[key]) for key in shown]
        lost = ship["lost"] if len(ship["lost"]) <= 2 else [ship["lost"][0], f"{len(ship['lost']) - 1} more"]
        notes = [*map(alarming, ship["alerts"]), *[f"lost {listing(lost)}"] * bool(lost and not ship["fate"])]
        rows.append([ship["id"], ship["name"], *figures, _shield(ship), "; ".join(notes)])
    head, *table = columns(rows, "<<" + ">" * len(shown) + "<<")
    lines = [bold(f"Turn {report['turn']}"), head]
    for side, members in groupby(zip(ships, table, strict=True), lambda pair: pair[0]["side"]):
        lines += [bold(side), *(line for _, line in members)]
    return lines


def _left_of(left: int, whole: int) -> str:
    return "" if not whole else f"{whole:,}" if left == whole else f"{left:,}/{whole:,}"


def _shield(ship: Mapping[str, Any]) -> str:
    if ship["fate"] or not ship["shields"] or not ship["active"]:
        return ""
    points = [t for t in ship["tracks"] if t["id"].startswith(f"{ship['active']}.") and t["id"].endswith("point")]
    working = [track for track in points if track["id"].removesuffix(".shield-point") not in ship["marks"]]
    left = _left_of(sum(track["left"] for track in working), sum(track["of"] for track in points))
    return "off" if ship["active"] == "none" else f"{ship['active']} {left}".strip()


def _in_full(report: Mapping[str, Any], ship: ShipState) -> list[str]:
    rows = [
        [key.capitalize(), f"{report[f'{key}_left']:,} of {report[key]:,}"]
        for key in ("hull", "armour", "void")
        if report[key]
    ]
    if len(ship.built.rows) > 1:
        boxes = iter("x" if mark in ship.marks else "o" for mark in ship.track("hull"))
        picture = " / ".join("".join(islice(boxes, length)) for length in ship.built.rows if length)
        rows[0][1] += "  " + (dim(picture) if report["hull"] < _TOO_LONG_TO_PICTURE else "")
    rows += [["Thrust", str(report["thrust"])]] * (report["thrust"] is not None)
    shields = [bold(f"{kind} (active)") if kind == report["active"] else kind for kind in report["shields"]]
    rows += [["Shields", ", ".join(shields)]] * bool(shields)
    rows += [["Parties", str(report["parties"])]] * bool(ship.built.stars)
    rows += [[g["id"], f"{g['name']}: {g['left']} left, {g['endurance']} endurance"] for g in report["groups"]]
    systems = [
        [mark, box.name, _state(ship, mark)]
        for mark, box in ship.boxes.items()
        if not box.track and (mark in ship.marks or not mark.endswith(".hit"))
    ]
    tracks = [
        [track["id"], capitalised(track["name"]), f"{track['left']} of {track['of']} left"]
        for track in report["tracks"]
    ]
    return [
        f"{bold(ship.title)}  {dim(report['class'] + ' class, ' + report['side'])}",
        *columns(rows, "<<"),
        *(f"  {alarming(capitalised(alert))}" for alert in report["alerts"]),
        *[""] * bool(systems + tracks),
        *columns([[dim(row[0]), *row[1:]] for row in systems + tracks], "<<<"),
    ]


def _state(ship: ShipState, mark: str) -> str:
    return "" if mark not in ship.marks else alarming("lost for good" if mark in ship.lost_for_good else "lost")
