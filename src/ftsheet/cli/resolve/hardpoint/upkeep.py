"""Damage, the Trials that it calls for, repairs, reloading and the end of a round."""

from collections import Counter
from typing import Any

import click

from ftsheet.cli.resolve.hardpoint.answers import answer, one_ship, output_options, roll_in, roll_options
from ftsheet.cli.resolve.hardpoint.earlier import COUNT, DAMAGE, Tally, standing, state_options
from ftsheet.hardpoint.design.equipment import OVERBURN_ROUNDS
from ftsheet.hardpoint.design.terms import Tag
from ftsheet.hardpoint.rules import reloading, repairs, round_end
from ftsheet.hardpoint.rules.damage import take_damage
from ftsheet.hardpoint.rules.hazards import Hazard, resolve_hazard
from ftsheet.hardpoint.rules.repairs import Emergency
from ftsheet.hardpoint.rules.state import with_count


@click.command()
@click.argument("points", type=COUNT, default=0)
@one_ship
@click.option("--internal", is_flag=True, help="It comes from within the Armour.")
@click.option("--system", "systems", type=Tally(), multiple=True, help="System Damage dealt now. Repeatable.")
@click.option("--extra-heat", type=COUNT, default=0, metavar="N", help="Heat gained now.")
@state_options(*DAMAGE)
@output_options
def damage(points: int, internal: bool, systems: tuple[tuple[str, int], ...], extra_heat: int, **given: Any) -> None:
    """Apply known damage as one hit, such as a collision's.

    Armour reduces POINTS; screens do not.

    \b
    Examples:
      ftsheet resolve hardpoint damage 8 --target hardpoint/ember
      ftsheet resolve hardpoint damage --target hardpoint/kestrel --system screen=1 --overload 2
    """
    if not (points or systems or extra_heat):
        raise click.UsageError("there is nothing to apply; give POINTS, --system SYSTEM=N or --extra-heat N")
    own = standing(given, given["ship"])
    dealt = Counter(own.ship.part(typed).id for typed, count in systems for _ in range(count))
    outcome = take_damage(own.ship, own.state, points, internal=internal, systems=dealt, heat=extra_heat)
    answer(given, f"Damage to {own.key}", outcome, own)


@click.command()
@click.argument("hazard", type=click.Choice(list(map(str, Hazard)), case_sensitive=False), metavar="HAZARD")
@click.argument("weapon", required=False)
@one_ship
@roll_options
@click.option("--extra-heat", type=COUNT, metavar="N", help="The GM's figure for the Heat of a failure.")
@click.option("--blast", type=COUNT, metavar="N", help="It detonates, for the GM's figure of Hull Damage.")
@state_options("hull-damage", "heat", "damaged")
@output_options
def trial(hazard: str, weapon: str | None, **given: Any) -> None:
    """A Craft Trial that firing, damage or overburn calls for.

    HAZARD is overheat, volatile, unstable, magazine, targeting or jury-rig, each with its WEAPON; or overburn.

    \b
    Examples:
      ftsheet resolve hardpoint trial overheat plasma --from hardpoint/ember --heat 12 --successes 0
      ftsheet resolve hardpoint trial magazine railgun --from hardpoint/kestrel --successes 0 --calamity
    """
    own, roll = standing(given, given["ship"]), roll_in(given, "extra_heat", "blast")
    gun = own.ship.weapon(weapon) if weapon else None
    outcome = resolve_hazard(
        own.ship, own.state, Hazard(hazard), gun, roll, heat=given["extra_heat"], blast=given["blast"]
    )
    answer(given, f"{own.key}'s {hazard} Trial", outcome, own)


@click.command()
@click.argument("system")
@one_ship
@click.option("--adjacent", metavar="SYSTEM", help="The system that takes any repair left over.")
@click.option("--catastrophic", is_flag=True, help="The GM rates the damage so, and the Trial is Hard.")
@roll_options
@state_options("overload", "damaged", "offline", "off")
@output_options
def repair(system: str, adjacent: str | None, catastrophic: bool, **given: Any) -> None:
    """Emergency Repair: 1 System Damage, and more for Boons.

    \b
    Examples:
      ftsheet resolve hardpoint repair engines --from hardpoint/bastion --damaged engines=3
      ftsheet resolve hardpoint repair screen --from hardpoint/kestrel --overload 2 --successes 1 --boons 2
    """
    own = standing(given, given["ship"])
    outcome = repairs.repair(own.ship, own.state, system, roll_in(given), adjacent=adjacent, catastrophic=catastrophic)
    answer(given, f"{own.key} repairs {own.ship.part(system).name}", outcome, own)


@click.command()
@click.argument("system")
@one_ship
@roll_options
@state_options("overload", "damaged", "offline", "off")
@output_options
def restore(system: str, **given: Any) -> None:
    """Restart a collapsed screen, or restore a disabled system.

    \b
    Examples:
      ftsheet resolve hardpoint restore screen --from hardpoint/kestrel --overload 3
      ftsheet resolve hardpoint restore engines --from hardpoint/kestrel --offline engines --successes 1
    """
    own = standing(given, given["ship"])
    outcome = repairs.restore(own.ship, own.state, system, roll_in(given))
    answer(given, f"{own.key} restores {own.ship.part(system).name}", outcome, own)


@click.command()
@click.argument("emergency", type=click.Choice(list(repairs.EMERGENCIES), case_sensitive=False))
@one_ship
@roll_options
@state_options("offline")
@output_options
def contain(emergency: Emergency, **given: Any) -> None:
    """Damage Control against a cascade, a breach or a fire.

    \b
    Examples:
      ftsheet resolve hardpoint contain fire --from hardpoint/kestrel --successes 1
    """
    own = standing(given, given["ship"])
    answer(
        given, f"{own.key} fights a {emergency}", repairs.contain(own.ship, own.state, emergency, roll_in(given)), own
    )


@click.command()
@click.argument("weapon")
@one_ship
@click.option("--actions", type=COUNT, default=0, metavar="N", help="Crew actions spent.")
@click.option("--boons", type=COUNT, default=0, metavar="N", help="Boons spent, for a mass driver.")
@click.option("--just-fired", is_flag=True, help="It has fired, and no loading has been done.")
@state_options("spent")
@output_options
def reload(weapon: str, actions: int, boons: int, just_fired: bool, **given: Any) -> None:
    """Load a mass driver or a torpedo launcher between shots.

    \b
    Examples:
      ftsheet resolve hardpoint reload driver --from hardpoint/bastion --just-fired --boons 2
    """
    own = standing(given, given["ship"])
    gun, state = own.ship.weapon(weapon), own.state
    if just_fired:
        state = state._replace(unloaded=with_count(state.unloaded, gun.id, gun.tags.get(Tag.RELOAD, 0)))
    answer(
        given,
        f"{own.key} reloads {gun.name}",
        reloading.reload(own.ship, state, gun, actions=actions, boons=boons),
        own,
    )


@click.command()
@click.argument("systems", nargs=-1, metavar="[SYSTEM]...")
@one_ship
@click.option("--in-port", is_flag=True, help="Fill every magazine.")
@state_options("spent")
@output_options
def resupply(systems: tuple[str, ...], in_port: bool, **given: Any) -> None:
    """Fill magazines: those named, or those that refill unaided.

    Between encounters, guns other than mass drivers reload themselves, and a capacitor recharges.

    \b
    Examples:
      ftsheet resolve hardpoint resupply --from hardpoint/kestrel --spent railgun=5 --spent chaff=2
    """
    own = standing(given, given["ship"])
    answer(given, f"{own.key} resupplies", reloading.resupply(own.ship, own.state, systems, in_port=in_port), own)


@click.command("end-round")
@one_ship
@click.option(
    "--overburn-rounds",
    type=click.IntRange(0, OVERBURN_ROUNDS - 1),
    metavar="N",
    help="Rounds of overburn just before this one.",
)
@state_options("heat", "overload", "damaged", "offline", "on", "off", "pulse")
@output_options
def end_round(overburn_rounds: int | None, **given: Any) -> None:
    """End a ship's round: Heat, charging and automatic repairs.

    \b
    Examples:
      ftsheet resolve hardpoint end-round --from hardpoint/ember --heat 9 --on overburn --overburn-rounds 2
    """
    own = standing(given, given["ship"])
    state = own.state if overburn_rounds is None else own.state._replace(overburn_rounds=overburn_rounds)
    answer(given, f"{own.key} ends the round", round_end.end_round(own.ship, state), own)
