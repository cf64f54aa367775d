"""`resolve fire` and `point-defence` when the target is small craft, gunboats or fighters."""

import click

from ftsheet.cli.console import alarming, bold, columns, dim
from ftsheet.cli.options import Numbers, together
from ftsheet.cli.resolve.asking import COUNT, Given, dice_from, table_from, target_from
from ftsheet.cli.resolve.fire_text import heading
from ftsheet.cli.resolve.text import answer, percent, summary, what_to_roll
from ftsheet.combat.answers import battery_for
from ftsheet.combat.battery import FireQuestion
from ftsheet.combat.point_defence import KINDS
from ftsheet.dice import odds
from ftsheet.rules.formula import Number
from ftsheet.source.wording import counted

CRAFT_KINDS = ("fighters", "heavy", "light", "gunboats", "heavy-gunboats")
_SHIP_DEFENCES = (
    "screen",
    "armour",
    "hull",
    "hull_damage",
    "shields",
    "active",
    "marks",
    "pds",
    "defences",
    "atmosphere",
)

craft_options = together(
    click.option("--evasion", type=COUNT, default=0, metavar="N", help="Endurance that small craft spend on evading."),
    click.option("--hits", type=Numbers(0, 3, "a number of hits"), help="The hits already on each small craft."),
)


def is_at_craft(given: Given) -> bool:
    is_design = bool(given["target"] and table_from(given).ship(given["target"]).boats)
    if not is_design and (given["evasion"] or given["hits"]):
        raise click.UsageError("--evasion and --hits are about small craft; name their design with --target")
    if given["target"] and given["kind"]:
        raise click.UsageError("--at and --target both name the target; give one")
    return is_design or bool(given["kind"])


def answer_at_craft(question: FireQuestion, distance: Number | None, given: Given) -> None:
    from ftsheet.combat.craft_fire import Flight, craft_odds, flight_of, roll_at_craft, volley_at_craft

    if stray := next((name for name in _SHIP_DEFENCES if given.get(name)), None):
        raise click.UsageError(f"craft have no use for --{stray.replace('_', '-').removesuffix('s')}; leave it out")
    table, dice = table_from(given), dice_from(given)
    if given["target"]:
        ship = table.ship(given["target"])
        flight = flight_of(ship, given["evasion"], given["hits"] or (), ship.endurance)
    else:
        flight = Flight(KINDS[given["kind"]], given["kind"], (1,) * (given["strength"] or 6))
    battery = battery_for(question, target_from(given), table, at_craft=True)
    volley, flying = volley_at_craft(battery, distance, flight), sum(map(bool, flight.hits))
    about = [f"{flying} left", *[f"evading {flight.evasion}"] * bool(flight.evasion)]
    title = heading(battery, volley.weapons, distance, f"{flight.name} ({'; '.join(about)})")
    held = columns([[entry.name, entry.reason] for entry in volley.held], "<<")
    notes = [dim(line) for line in (*["Not firing:"] * bool(held), *held, *battery.notes)]
    data: Given = {"not_fired": [{"weapon": entry.name, "reason": entry.reason} for entry in volley.held]}
    if not dice:
        kills = craft_odds(volley, flight)
        hits = "hits" if flight.boats else "kills"
        asks = [die._replace(label=f"{die.label}: {hits}").ask for die in volley.hitting]
        rolls = what_to_roll([*asks, *(die._replace(label=f"{die.label}: kills").ask for die in volley.killing)])
        data |= {**odds.as_json(kills), "p_destroyed": odds.rounded(kills.get(flying, 0))}
        lines = [*summary("Craft destroyed", kills), f"All destroyed: {bold(percent(kills.get(flying, 0)))}"]
        answer(given, None, data, title, rolls, lines, notes)
        return
    left, mishaps = roll_at_craft(volley, flight, dice, mishaps="small-craft-damage" in battery.catalogue.in_force)
    killed = left.count(0) - flight.hits.count(0)
    lines = [bold(counted(killed, "kill")) + f", leaving {flying - killed}"]
    for number, (was, now) in enumerate(zip(flight.hits, left, strict=True) if flight.boats else (), 1):
        marked = f"Craft {number}: cross off {counted(was - now, 'hit')}, leaving {now}."
        lines += [marked if now else alarming(f"Craft {number} is destroyed.")] * (was > now)
    data |= {"kills": killed, "left": flying - killed, "hits_left": list(left), "destroyed": not any(left)}
    data["notes"] = [mishap.text for mishap in mishaps]
    answer(given, dice, data, title, lines + data["notes"], notes)
