"""`intercept`, `break-lock`, `chaff`, `jam` and `orders`."""

from typing import Any

import click

from ftsheet.cli.resolve.hardpoint import sides
from ftsheet.cli.resolve.hardpoint.answers import answer, one_ship, output_options, roll_in, roll_options
from ftsheet.cli.resolve.hardpoint.earlier import ARC, POSTURE, orders_in, standing, state_options
from ftsheet.cli.resolve.hardpoint.plumbing import Numbers
from ftsheet.hardpoint.design.terms import Arc
from ftsheet.hardpoint.rules import interception, locks
from ftsheet.hardpoint.rules.orders import give_orders

_THREATS = click.IntRange(1, 99)
_enemy = click.option("--enemy", metavar="SHIP", help="Whose lock it is, if there are several.")


@click.command()
@one_ship
@click.option("--missiles", type=_THREATS, metavar="N", help="Incoming missiles, drones, pods or debris.")
@click.option("--torpedoes", type=_THREATS, metavar="N", help="Incoming Heavy Payload or Reload ordnance.")
@click.option("--arc", type=ARC, help="The arc that they come from. Without it, every weapon bears.")
@click.option("--using", multiple=True, metavar="SYSTEM", help="Use only these, in this order. Repeatable.")
@click.option("--trials", type=Numbers(0, 99, "a number of Successes"), help="Each Trial's Successes, in order.")
@state_options("heat", "spent", "offline", "off")
@output_options
def intercept(
    missiles: int | None, torpedoes: int | None, arc: Arc | None, using: tuple[str, ...], **given: Any
) -> None:
    """Point defence against incoming ordnance, as a free reaction.

    Give the number that it stops to `fire`, as --intercepted.

    \b
    Examples:
      ftsheet resolve hardpoint intercept --target hardpoint/kestrel --missiles 4
      ftsheet resolve hardpoint intercept --target hardpoint/kestrel --torpedoes 1 --trials 0,2
    """
    if bool(missiles) == bool(torpedoes):
        raise click.UsageError("give --missiles N or --torpedoes N, one at a time")
    own = standing(given, given["ship"])
    passed = [successes > 0 for successes in given["trials"] or ()]
    outcome = interception.intercept(
        own.ship, own.state, missiles or torpedoes or 0, torpedoes=bool(torpedoes), arc=arc, using=using, trials=passed
    )
    answer(given, f"{own.key} intercepts", outcome, own)


@click.command("break-lock")
@one_ship
@_enemy
@click.option("--ally", metavar="SHIP", help="Break a lock on this ship instead, with a warfare suite.")
@roll_options
@state_options("heat", "offline", "off")
@output_options
def break_lock(enemy: str | None, ally: str | None, **given: Any) -> None:
    """Try to break a missile lock, for an action at Sensors/Comms.

    \b
    Examples:
      ftsheet resolve hardpoint break-lock --from hardpoint/kestrel
      ftsheet resolve hardpoint break-lock --from hardpoint/wraith --ally hardpoint/ember --successes 1
    """
    own, helped = standing(given, given["ship"]), sides.side(given, ally) if ally else None
    if helped:
        sides.require_two(given, own, helped, "the helper and the ally")
    holder = sides.side(given, enemy).key if enemy else None
    outcome = locks.break_lock(own.ship, own.state, roll_in(given), enemy=holder, ally=helped)
    answer(given, f"{own.key} tries to break a lock", outcome, own, helped)


@click.command()
@one_ship
@click.option("--break-lock", "breaks_lock", is_flag=True, help="Break one lock, instead of adding Bane dice.")
@_enemy
@state_options("spent", "offline")
@output_options
def chaff(breaks_lock: bool, enemy: str | None, **given: Any) -> None:
    """Spend a charge of chaff: 2 Bane dice on ordnance, or a lock.

    \b
    Examples:
      ftsheet resolve hardpoint chaff --from hardpoint/kestrel --spent chaff=2
      ftsheet resolve hardpoint chaff --from hardpoint/kestrel --break-lock
    """
    own = standing(given, given["ship"])
    holder = sides.side(given, enemy).key if enemy else None
    outcome = locks.fire_chaff(own.ship, own.state, breaks_lock=breaks_lock or bool(enemy), enemy=holder)
    answer(given, f"{own.key} fires chaff", outcome, own)


@click.command()
@one_ship
@state_options("heat")
@output_options
def jam(**given: Any) -> None:
    """Use a warfare suite offensively, which makes Heat.

    \b
    Examples:
      ftsheet resolve hardpoint jam --from hardpoint/wraith --heat 4
    """
    own = standing(given, given["ship"])
    answer(given, f"{own.key} jams", locks.jam(own.ship, own.state), own)


@click.command()
@one_ship
@state_options(*POSTURE, "overload", "offline")
@output_options
def orders(**given: Any) -> None:
    """Set evasion, screens and modules, and see the power budget.

    \b
    Examples:
      ftsheet resolve hardpoint orders --from hardpoint/kestrel
      ftsheet resolve hardpoint orders --from hardpoint/ember --evading --on overburn --off screen
    """
    own = standing(given, given["ship"], with_posture=False)
    answer(given, f"Orders for {own.key}", give_orders(own.ship, own.state, orders_in(given)), own)
