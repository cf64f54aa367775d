"""`fire`, `pursue` and `lock`."""

from typing import Any

import click

from ftsheet.cli.options import together
from ftsheet.cli.resolve.hardpoint import sides
from ftsheet.cli.resolve.hardpoint.answers import answer, output_options, roll_in, roll_options, two_ships
from ftsheet.cli.resolve.hardpoint.earlier import ARC, COUNT, TARGET, Given, standing, state_options
from ftsheet.hardpoint.design.terms import RANGE_BANDS, Tag
from ftsheet.hardpoint.rules import firing, locks
from ftsheet.hardpoint.rules.shot import HitChoices, Shot
from ftsheet.hardpoint.rules.state import Missiles, ShipInPlay

_AFTER_THE_ROLL = ("extra_damage", "extra_burn", "extra_system", "extra_bane", "disable")
_TARGET_STATE = (
    "hull-damage",
    "heat",
    "overload",
    "damaged",
    "offline",
    "on",
    "off",
    "evading",
    "ghosts",
    "facing",
    "pulse",
    "chaff",
)

_weapon = click.argument("weapon")
_where = together(
    click.option("--range", "band", type=click.Choice(RANGE_BANDS, case_sensitive=False), help="The range band."),
    click.option("--arc", type=ARC, help="The attacker's arc that the target is in."),
)
_attack_options = together(
    click.option("--target-arc", type=ARC, metavar="ARC", help="The target's arc that is struck."),
    click.option("--aim", metavar="SYSTEM", help="Make a Precision attack on this system."),
    click.option("--by-sensor", is_flag=True, help="It is aimed by sensor lock, so ECM counts."),
    click.option("--small-craft", is_flag=True, help="The target is a small craft."),
    click.option("--intercepted", type=COUNT, default=0, metavar="N", help="Missiles that point defence stopped."),
    click.option("--bane-dice", type=COUNT, default=0, metavar="N", help="More from the GM, as for range."),
    click.option("--boon-dice", type=COUNT, default=0, metavar="N", help="More from the GM, as for Fire Control."),
    roll_options,
    click.option("--system", metavar="SYSTEM", help="Where the weapon's own System Damage lands."),
    click.option("--disable", multiple=True, metavar="SYSTEM", help="The core system to disable. Repeatable."),
    click.option("--extra-damage", type=COUNT, default=0, metavar="N", help="Spend N Successes on Hull Damage."),
    click.option("--extra-burn", is_flag=True, help="Spend a Success on Burn."),
    click.option("--extra-system", multiple=True, metavar="SYSTEM", help="Spend one on System Damage. Repeatable."),
    click.option("--extra-bane", type=COUNT, default=0, metavar="N", help="Spend N on the target's next defence."),
)


@click.command()
@_weapon
@two_ships
@_where
@_attack_options
@click.option("--locked", is_flag=True, help="The attacker already holds a lock.")
@click.option("--fired-last-round", is_flag=True, help="This weapon did, which matters with Cooldown.")
@state_options("heat", "spent", "offline", "on", "off", "evading", "drifting", "load")
@state_options(*_TARGET_STATE, prefix=TARGET)
@output_options
def fire(weapon: str, locked: bool, fired_last_round: bool, **given: Any) -> None:
    """Fire one weapon: arc, range, power, dice, Heat and damage.

    WEAPON is its name, or enough of it. Without --arc or --range, you vouch that it bears.

    \b
    Examples:
      ftsheet resolve hardpoint fire railgun --from hardpoint/kestrel --target hardpoint/bastion
      ftsheet resolve hardpoint fire railgun --from hardpoint/kestrel --target hardpoint/bastion \\
        --range long --successes 3 --extra-damage 1 --extra-system engines
      ftsheet resolve hardpoint fire ion --from hardpoint/wraith --target hardpoint/kestrel \\
        --successes 3 --system railgun --disable engines
      ftsheet resolve hardpoint fire plasma --from hardpoint/ember --target hardpoint/kestrel \\
        --range engaged --heat 8 --successes 1 --boons 1
    """
    roll = roll_in(given, *_AFTER_THE_ROLL)
    attacker, target = _sides(given)
    sides.require_in_action(given, attacker, target)
    shot = _shot(attacker, weapon, given)
    if locked:
        target = target._replace(state=locks.with_lock(target.state, attacker.key, shot.range))
    if fired_last_round:
        attacker = attacker._replace(
            state=attacker.state._replace(fired_before=attacker.state.fired_before | {shot.weapon.id})
        )
    outcome = firing.fire(attacker, target, shot, roll, _choices(given))
    answer(given, f"{attacker.key} fires {shot.weapon.name} at {target.key}", outcome, attacker, target)


@click.command()
@_weapon
@two_ships
@click.option("--missiles", type=click.IntRange(1, 99), metavar="N", help="How many missed last round.")
@_attack_options
@state_options(*_TARGET_STATE, prefix=TARGET)
@output_options
def pursue(weapon: str, missiles: int | None, **given: Any) -> None:
    """The second attack of missiles that missed, at -1 damage.

    \b
    Examples:
      ftsheet resolve hardpoint pursue salvo --from hardpoint/bastion --target hardpoint/kestrel \\
        --missiles 2 --target-evading
    """
    roll = roll_in(given, *_AFTER_THE_ROLL)
    attacker, target = _sides(given)
    shot = _shot(attacker, weapon, given)
    own = (attacker.key, shot.weapon.id)
    flying = target.state.missiles
    if missiles:
        others = (each for each in flying if each[:2] != own or not each.due)
        target = target._replace(state=target.state._replace(missiles=(*others, Missiles(*own, missiles, due=True))))
    elif Tag.TRACKING in shot.weapon.tags and all(each[:2] != own for each in flying):
        raise click.UsageError(
            f"no missile from {shot.weapon.name} is on record; add --missiles N, the number that missed"
        )
    outcome = firing.pursue(attacker, target, shot, roll, _choices(given))
    answer(given, f"{attacker.key}'s {shot.weapon.name} pursues {target.key}", outcome, attacker, target)


@click.command()
@_weapon
@two_ships
@_where
@roll_options
@state_options("offline", "on", "off", "ghosts", "chaff", prefix=TARGET)
@output_options
def lock(weapon: str, **given: Any) -> None:
    """Lock a guided weapon on, which takes a Trial against ECM.

    If no record is kept of the battle, tell `fire` of the lock with --locked.

    \b
    Examples:
      ftsheet resolve hardpoint lock salvo --from hardpoint/bastion --target hardpoint/kestrel
    """
    attacker, target = _sides(given)
    sides.require_in_action(given, attacker, target)
    outcome = locks.seek_lock(
        attacker, target, attacker.ship.weapon(weapon), given["band"], given["arc"], roll_in(given)
    )
    answer(given, f"{attacker.key} seeks a lock on {target.key}", outcome, attacker, target)


def _sides(given: Given) -> tuple[ShipInPlay, ShipInPlay]:
    attacker, target = standing(given, given["ship"]), standing(given, given["target"], TARGET)
    sides.require_two(given, attacker, target, "the firer and the target")
    return attacker, target


def _shot(attacker: ShipInPlay, weapon: str, given: Given) -> Shot:
    same = {key: given[key] for key in ("aim", "by_sensor", "small_craft", "intercepted", "bane_dice", "boon_dice")}
    return Shot(attacker.ship.weapon(weapon), given.get("band"), given.get("arc"), given["target_arc"], **same)


def _choices(given: Given) -> HitChoices:
    return HitChoices(
        damage=given["extra_damage"],
        burn=given["extra_burn"],
        systems=given["extra_system"],
        hinder=given["extra_bane"],
        struck=given["system"],
        disable=given["disable"],
    )
