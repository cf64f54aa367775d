"""`resolve damage`, `crossing`, `meteors` and `debris`: harm that no ship's weapon rolls for."""

from typing import Any

import click

from ftsheet.cli.console import bold
from ftsheet.cli.resolve import fire_text
from ftsheet.cli.resolve.asking import (
    COUNT,
    Given,
    battle_from,
    dice_from,
    dice_options,
    table_from,
    target_from,
    target_options,
)
from ftsheet.cli.resolve.craft import answer_kills
from ftsheet.cli.resolve.fire import answer_fire
from ftsheet.cli.resolve.text import answer
from ftsheet.combat import hazards
from ftsheet.combat.attack.engagement import Engagement
from ftsheet.combat.attack.rolled import roll_damage
from ftsheet.combat.fire.questions import FireQuestion
from ftsheet.combat.fire.targets import only_target, targets_for
from ftsheet.combat.odds.fire_odds import damage_odds
from ftsheet.combat.shields.base import ShieldContext, make_shield
from ftsheet.combat.shields.choice import NO_SHIELD
from ftsheet.combat.shields.ranged import RangedDamageShield
from ftsheet.combat.weapons.dice_profile import DamageMode, DiceProfile
from ftsheet.combat.weapons.fittings import read_in_play
from ftsheet.dice.rolling import DiceError, EnteredDice
from ftsheet.messages.problems import refuse
from ftsheet.phrases import fire as phrases

_CROSSING_ORDER = (
    "If several ships cross, the first takes it all: the furthest at the start of the turn, then the largest;"
    " else the closest at its end, then the largest."
)
_velocity = click.option("--velocity", type=COUNT, metavar="V", help="The ship's velocity.")
_at_craft = click.option("--at-craft", type=click.IntRange(1, 6), metavar="N", help="Against N fighters or missiles.")


@click.command()
@click.argument("points", type=COUNT)
@click.option("--mode", type=click.Choice(["plain", "half", "pierce", "bypass"]), help="How it meets armour.")
@click.option("--internal", is_flag=True, help="It comes from within, past every shield and all armour.")
@click.option("--consume", is_flag=True, help="It is Sa'Vasku biomass, consumed from the last box backward.")
@target_options
@dice_options
def damage(points: int, mode: DamageMode | None, internal: bool, consume: bool, **given: Any) -> None:
    """Apply damage that is already known, as one hit.

    Shields that absorb take their share. Those that change a weapon's dice have already had their effect.

    \b
    Examples:
      ftsheet resolve damage 9 --target nac/victoria
      ftsheet resolve damage 5 --mode half --armour 8,4,4 --hull 24 --hull-damage 5
      ftsheet resolve damage 6 --shield 2xdamage-shield-4
    """
    if bool(mode) + internal + consume > 1:
        raise click.UsageError("--mode, --internal and --consume exclude each other; give one")
    if internal or consume:
        given |= {"active": NO_SHIELD, "marks": ()}
    profile = DiceProfile(mode="from-end" if consume else "internal" if internal else mode or "plain", screened=True)
    title = f"{points} biomass consumed" if consume else f"{points} {'internal ' * internal}damage"
    _answer_damage(points, profile, given, [bold(title)])


@click.command()
@click.argument("generators", nargs=-1, metavar="[SHIELD]...")
@click.option("--from", "firer", metavar="SHIP", help="With --game: the ship whose shield it is.")
@click.option("--radius", type=click.IntRange(1, 1000), metavar="MU", help="How far it is projected.")
@click.option("--used", type=COUNT, default=0, metavar="N", help="Its points that are already marked.")
@target_options
@dice_options
def crossing(generators: tuple[str, ...], firer: str | None, radius: int | None, used: int, **given: Any) -> None:
    """A ship that crosses the edge of a projected Ranged Damage Shield.

    \b
    Example:
      ftsheet resolve crossing ranged-damage-shield-6 --radius 3 --target esu/warsaw
    """
    battle, catalogue = battle_from(given), table_from(given).catalogue(given["target"])
    owner = battle.in_action(firer) if battle and firer else None
    radius = radius or (owner.projected if owner else None)
    if not radius or bool(owner) == bool(generators) or (firer and not owner):
        raise click.UsageError("give a shield and its --radius; or, with --game, the ship that projects it --from")
    units, context = [read_in_play(text, catalogue) for text in generators], ShieldContext(marks=(used,))
    if owner:
        from ftsheet.battle.outcomes.damage import record_shield

        units = owner.shields.get(owner.active_shield or "", [])
        context = owner.shield_context(owner.active_shield or "")
    is_ranged = len({unit.spec.shield for unit in units}) == 1 and units[0].spec.shield
    shield = make_shield(units, context._replace(projected=radius)) if is_ranged else None
    if not isinstance(shield, RangedDamageShield):
        fix = "make one active with `game active`" if owner else "name one like `ranged-damage-shield-6`"
        raise refuse("not-a-shield", f"only a Ranged Damage Shield is projected; {fix}")
    shield_state, points = shield.strike(shield.initial_state(), shield.rating)
    if owner:
        record_shield(owner, shield, shield.initial_state(), shield_state)
    title = [bold(f"{shield.name} at {radius} mu strikes for {points}; mark as many on it")]
    _answer_damage(points, DiceProfile(), given, title, [_CROSSING_ORDER])


@click.command()
@click.option("--density", type=click.IntRange(1, 500), required=True, metavar="D", help="An ordinary swarm is 4.")
@_velocity
@_at_craft
@target_options
@dice_options
def meteors(density: int, velocity: int | None, at_craft: int | None, **given: Any) -> None:
    """Fly through a meteor swarm.

    \b
    Examples:
      ftsheet resolve meteors --density 4 --velocity 13 --target nac/furious
      ftsheet resolve meteors --density 4 --at-craft 6 --roll
    """
    _answer_swarm(f"Meteors of density {density}", density, velocity, at_craft, given)


@click.command()
@click.option("--mass", type=click.IntRange(1, 10_000), required=True, metavar="M", help="Of the ship that exploded.")
@click.option("--turn", type=click.IntRange(1, 10_000), default=1, metavar="T", help="1 is the turn of the explosion.")
@_velocity
@_at_craft
@target_options
@dice_options
def debris(mass: int, turn: int, velocity: int | None, at_craft: int | None, **given: Any) -> None:
    """The cloud that an exploded ship leaves; with --velocity, fly through it.

    \b
    Example:
      ftsheet resolve debris --mass 120 --turn 2 --velocity 12 --armour 3 --hull 19
    """
    density, diameter = hazards.debris_density(mass, turn), hazards.debris_diameter(turn)
    title = f"Debris of density {density}, {diameter} mu across" if density else "The debris has dispersed"
    if velocity is None and at_craft is None:
        if dice_from(given):
            raise click.UsageError("the dice need a ship or craft to strike; give --velocity or --at-craft")
        answer(given, None, {"density": density, "diameter": diameter if density else 0}, [bold(title)])
    elif density:
        _answer_swarm(title, density, velocity, at_craft, given, {"density": density, "diameter": diameter})
    else:
        _answer_damage(0, DiceProfile(), given | {"faces": None}, [bold(title)], extra={"density": 0, "diameter": 0})


def _answer_swarm(
    title: str, density: int, velocity: int | None, at_craft: int | None, given: Given, extra: Given | None = None
) -> None:
    if at_craft:
        answer_kills(f"{title}, against {at_craft} craft", hazards.swarm_against_craft(density), at_craft, given)
    elif velocity is None:
        raise click.UsageError("give the ship's --velocity, or --at-craft for fighters and missiles")
    else:
        swarm = hazards.swarm(density, velocity, table_from(given).catalogue(given["target"]).chosen)
        answer_fire(FireQuestion([swarm]), 0, given, bold(f"{title}, at velocity {velocity}"), extra)


def _answer_damage(
    points: int,
    profile: DiceProfile,
    given: Given,
    title: list[str],
    notes: list[str] | None = None,
    extra: Given | None = None,
) -> None:
    """The result is certain unless the shield rolls, so it is given in full, and as odds too."""
    table, dice = table_from(given), dice_from(given)
    catalogue = table.catalogue(given["target"])
    targets = targets_for(target_from(given), table, catalogue)
    first = next(iter(targets.values()))
    described = phrases.described(first, with_shield=len(targets) == 1)
    title += [f"Target: {described}"] * bool(described)
    if len(targets) > 1 and not dice and not given["as_json"] and not battle_from(given):
        rows = [
            (t.shield.name, None, damage_odds(Engagement((), t, catalogue.in_force), profile, points))
            for t in targets.values()
        ]
        answer(
            given, None, {}, title, fire_text.odds_table("Active shield", rows, first), ["Choose one with --active."]
        )
        return
    engagement = Engagement((), only_target(targets), catalogue.in_force)
    notes, data = [*(notes or ()), *first.notes], dict(extra or {})
    if not dice:
        odds = damage_odds(engagement, profile, points)
        data |= odds.as_json()
    try:
        outcome = roll_damage(engagement, profile, points, dice or EnteredDice(()))
    except DiceError:
        if dice:
            raise
        # These are only odds, so a game takes no note of them.
        answer(given | {"battle": None}, None, data, title, fire_text.odds_lines(odds, first), notes)
        return
    if (battle := battle_from(given)) and given["target"]:
        from ftsheet.battle.outcomes.damage import record_harm

        record_harm(battle.ship_state(given["target"]), outcome)
    data = {**({} if dice else {"rolls": []}), **outcome.as_json(), **data}
    answer(given, dice, data, title, fire_text.outcome_lines(outcome, given), notes)
