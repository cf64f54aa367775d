"""`resolve fire` and `point-defence` when the target is small craft, gunboats or fighters."""

from typing import TYPE_CHECKING

import click

from ftsheet.cli.console import bold, columns, dim
from ftsheet.cli.options import Numbers, together
from ftsheet.cli.resolve.asking import COUNT, Given, battle_from, dice_from, table_from, target_from
from ftsheet.cli.resolve.text import answer, summary, what_to_roll
from ftsheet.combat.fire.answers import battery_for
from ftsheet.combat.fire.questions import FireQuestion
from ftsheet.combat.weapons.fittings import counted_name
from ftsheet.combat.weapons.point_defence import KINDS
from ftsheet.dice import odds
from ftsheet.dice.rolling import EnteredDice
from ftsheet.flags import with_flags
from ftsheet.phrases.chances import percent
from ftsheet.phrases.craft import asks_at_craft, flight_described, loss_lines
from ftsheet.phrases.fire import heading
from ftsheet.rules.formula import Number

if TYPE_CHECKING:
    from ftsheet.combat.craft.fire_at_craft import CraftVolley, Flight

CRAFT_KINDS = ("fighters", "heavy", "light", "gunboats", "heavy-gunboats")
_SHIP_DEFENCES = {"screen", "armour", "hull", "hull_rows", "hull_damage", "lost_from_end", "shields", "active", "marks"}
_SHIP_DEFENCES |= {"pds", "defences", "atmosphere", "hardening"}

craft_options = together(
    click.option("--evasion", type=COUNT, default=0, metavar="N", help="Endurance that small craft spend on evading."),
    click.option("--hits", type=Numbers(0, 3, "a number of hits"), help="The hits already on each small craft."),
)


def is_at_craft(given: Given) -> bool:
    if (battle := battle_from(given)) and given["hits"]:
        raise click.UsageError("the game knows their hits; leave out --hits")
    if battle and battle.group(given["target"]):
        return True
    is_design = bool(given["target"] and table_from(given).ship(given["target"]).boats)
    if not is_design and (given["evasion"] or given["hits"]):
        raise click.UsageError("--evasion and --hits are about small craft; name their design with --target")
    if given["target"] and given["kind"]:
        raise click.UsageError("--at and --target both name the target; give one")
    if given["strength"] and not given["kind"]:
        raise click.UsageError("--strength counts the craft of --at; for small craft already hurt, give --hits")
    return is_design or bool(given["kind"])


def answer_at_craft(
    question: FireQuestion, distance: Number | None, given: Given, *, as_point_defence: bool = False
) -> None:
    from ftsheet.combat.craft.fire_at_craft import Flight, flight_of, roll_at_craft, volley_at_craft

    for option in click.get_current_context().command.params:
        if option.name in _SHIP_DEFENCES and given.get(option.name):
            raise click.UsageError(f"craft have no use for {option.opts[0]}; leave it out")
    table, dice = table_from(given), dice_from(given)
    if battle := battle_from(given):
        from ftsheet.battle.outcomes.craft import flight_named, record_fire_at_craft, record_shots
    if battle and given["target"]:
        flight = flight_named(battle, given["target"], given["evasion"])
    elif given["target"]:
        ship = table.ship(given["target"])
        flight = flight_of(ship, given["evasion"], given["hits"] or (), ship.endurance)
    else:
        flight = Flight(KINDS[given["kind"]], given["kind"], (1,) * (given["strength"] or 6))
    battery = battery_for(question, target_from(given), table, at_craft=True)
    volley = volley_at_craft(battery, distance, flight, as_point_defence=as_point_defence)
    title = heading(battery, volley.weapons, distance, flight_described(flight))
    unfired = columns([[entry.name, with_flags(entry.reason.text)] for entry in volley.unfired], "<<")
    notes = [dim(line) for line in (*["Not firing:"] * bool(unfired), *unfired, *map(with_flags, volley.notes))]
    if dice:
        left, mishaps = roll_at_craft(volley, flight, dice, mishaps="small-craft-damage" in battery.catalogue.in_force)
        if battle:
            record_shots(battle, question.firer, volley.weapons)
        if battle and given["target"]:
            record_fire_at_craft(battle, given["target"], flight, left, mishaps)
    data, paragraphs = _rolled(flight, left, [mishap.text for mishap in mishaps]) if dice else _odds(volley, flight)
    data |= {
        "dice": len(volley.hitting) + len(volley.killing),
        "fired": [f"{counted_name(weapon)} {weapon.bearing}".strip() for weapon in volley.weapons],
        "not_fired": [{"weapon": entry.name, "reason": entry.reason.text} for entry in volley.unfired],
        "notes": [*data.get("notes", ()), *volley.notes],
    }
    # Out of range is an answer, whatever dice were offered.
    answer(given, EnteredDice(()) if dice and not volley.weapons else dice, data, title, *paragraphs, notes)


def _odds(volley: "CraftVolley", flight: "Flight") -> tuple[Given, list[list[str]]]:
    from ftsheet.combat.craft.fire_at_craft import craft_odds

    kills = craft_odds(volley, flight)
    all_killed = kills.get(sum(map(bool, flight.hits)), 0)
    rolls = what_to_roll(asks_at_craft(volley, flight))
    lines = [*summary("Craft destroyed", kills), f"All destroyed: {bold(percent(all_killed))}"]
    return {**odds.as_json(kills), "p_destroyed": odds.rounded(all_killed)}, [rolls, lines]


def _rolled(flight: "Flight", left: tuple[int, ...], harm: list[str]) -> tuple[Given, list[list[str]]]:
    killed, flying = left.count(0) - flight.hits.count(0), sum(map(bool, left))
    data = {"kills": killed, "left": flying, "hits_left": list(left), "destroyed": not flying, "notes": harm}
    return data, [loss_lines(flight, left) + harm]
