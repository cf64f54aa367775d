"""`resolve point-defence`, `dogfight` and `morale`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

import click

from ftsheet.cli.console import bold, dim
from ftsheet.cli.options import Distance, complete_designs, complete_systems
from ftsheet.cli.rejoining import short_forms
from ftsheet.cli.resolve.asking import Given, battle_from, design_option, dice_from, dice_options, table_from
from ftsheet.cli.resolve.at_craft import answer_at_craft, craft_options, is_at_craft
from ftsheet.cli.resolve.text import answer, summary, what_to_roll
from ftsheet.combat.attack.engagement import passes_morale
from ftsheet.combat.fire.questions import FireQuestion
from ftsheet.combat.fire.volley import MAX_DICE
from ftsheet.combat.weapons.fittings import GROUP_SIZE, armament_of, counted_name, read_in_play
from ftsheet.combat.weapons.point_defence import (
    KINDS,
    KillDie,
    craft_kind,
    kill_dice,
    kill_odds,
    roll_kill_dice,
    roll_kills,
)
from ftsheet.dice import odds
from ftsheet.messages.english import counted, listing, quote
from ftsheet.messages.problems import refuse
from ftsheet.phrases.chances import percent
from ftsheet.phrases.fire import merged_names
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number
from ftsheet.rules.short_form import read_craft
from ftsheet.rules.tags import Tag
from ftsheet.rules.weapon_rule import AttackerKind


@click.command("point-defence")
@click.argument("defences", nargs=-1, metavar="[DEFENCE]...", shell_complete=complete_systems)
@click.option("--at", "kind", type=click.Choice(list(KINDS)), help="The attacker: fighters unless given.")
@click.option("--strength", type=click.IntRange(1, 100), metavar="N", help="How many attack. Surplus kills are wasted.")
@click.option("--from", "firer", metavar="DESIGN", shell_complete=complete_designs, help="Add this ship's PDS.")
@click.option("--covering", is_flag=True, help="They cover a friend, not their own ship.")
@click.option("--range", "-r", "distance", type=Distance(), help="For defences that reach past 6 mu.")
@design_option
@craft_options
@dice_options
def point_defence(
    defences: Sequence[str], distance: Number | None, firer: str | None, covering: bool, **given: Any
) -> None:
    """Shoot at fighters, missiles, a plasma bolt or small craft.

    For the whole attack, with its damage, use `resolve SML --pds 2`.

    \b
    Examples:
      ftsheet resolve point-defence 3xPDS 2xB1 --at salvo --strength 5
      ftsheet resolve point-defence --from nac/victoria --at heavy --roll
    """
    table, strength = table_from(given), given["strength"]
    kind: AttackerKind = given["kind"] or "fighters"
    catalogue, defences = table.catalogue(firer), short_forms(defences)
    if given["target"]:
        if not is_at_craft(given):
            raise click.UsageError("--target names small craft; for fighters, missiles or a bolt use --at")
        own_types = dict.fromkeys(u.fitting.type for u in table.ship(firer).tagged(Tag.POINT_DEFENCE)) if firer else {}
        question = FireQuestion((*own_types, *defences), firer, "F" if firer else None)
        answer_at_craft(question, distance, given, as_point_defence=True)
        return
    own = [s for s in table.ship(firer).systems if s.spec.point_defence] if firer else []
    able = [system for system in own if kill_dice(system, kind, catalogue.in_force, distance or 0)]
    unasked = [system for system in own if system.tagged(Tag.POINT_DEFENCE) or system.spec.stowed]
    firing = [system for system in unasked if system in able] or unasked * (not defences)
    firing += [defence for text in defences for defence in _defences(text, catalogue)]
    spare = listing(_typed(system for system in able if system not in unasked))
    if (
        covering
        and firer
        and not table.ship(firer).tagged(Tag.AREA_DEFENCE)
        and not table.ship(firer).boats
        and any(d.tagged(Tag.POINT_DEFENCE) or d.as_point_defence.needs_adfc for d in firing)
    ):
        raise refuse("not-fitted", "that ship has no ADFC, so its point defence covers only itself; remove --covering")
    if not firing:
        raise refuse("needs-weapons", f"nothing is firing; name defences, such as {spare or '`3xPDS`'}")
    hand: list[KillDie] = []
    for defence in firing:
        hand += (dice := kill_dice(defence, kind, catalogue.in_force, distance or 0))
        if not dice or (covering and _is_own_only(defence)):
            cannot = "cover another ship" if dice else f"fire at {KINDS[kind]}" + " at that range" * bool(distance)
            is_gun = not dice and "gunboats" in kind and defence.spec.weapon and not defence.tagged(Tag.POINT_DEFENCE)
            fix = f" as point defence; use `resolve WEAPON --at {kind}`" if is_gun else "; leave it out"
            raise refuse("not-a-defence", f"{defence.name} cannot {cannot}{fix}")
    risky = {d.name for d in firing if covering and d.as_point_defence.friendly_fire}
    notes = [dim(f"It could also use {spare}; name them to add them.")] * bool(spare and not defences and not covering)
    notes += [dim("Kills past the number attacking are wasted; --strength allows for that.")] * (
        not strength and kind != "missile"
    )
    if kind in ("salvo", "missile") and any(d.as_point_defence.risks_craft for d in firing):
        notes.append("Roll a die for each missile that a fighter kills: on a 6 a fighter is lost.")
    if (battle := battle_from(given)) and firer and (given["roll"] or given["faces"]):
        from ftsheet.battle.outcomes.craft import record_shots

        record_shots(battle, firer, firing)
    title = f"{merged_names(firing)} at {KINDS[kind]}" + f" ({strength})" * bool(strength)
    answer_kills(title, hand, strength or (1 if kind == "missile" else None), given, notes, risky)


def answer_kills(
    title: str,
    hand: list[KillDie],
    most: int | None,
    given: Given,
    notes: Sequence[str] = (),
    risky: set[str] | None = None,
) -> None:
    """`risky` names the defences whose 1 harms the friend that they cover."""
    if len(hand) > MAX_DICE:
        raise refuse("too-many-dice", f"that is {len(hand):,} dice, and the limit is {MAX_DICE}; split it")
    dice = dice_from(given)
    if dice:
        result = roll_kill_dice([hand], dice)[0]
        kills, stray = _capped(most, result.kills), result.friend_damage if risky else 0
        left = None if most is None else most - kills
        lines = [bold(counted(kills, "kill")) + ("" if left is None else f", leaving {left}")]
        lines += [f"The friend takes {stray} damage."] * bool(stray)
        answer(given, dice, {"kills": kills, "left": left, "friend_damage": stray}, [bold(title)], lines, notes)
        return
    distribution = odds.mapped(kill_odds(hand), partial(_capped, most))
    all_killed = None if most is None else odds.rounded(distribution.get(most, 0))
    lines = summary("Kills", distribution) + (
        [] if all_killed is None else [f"All stopped: {bold(percent(all_killed))}"]
    )
    lines += [f"Each 1 from a {name.lower()} does 1 damage to the friend." for name in sorted(risky or ())]
    data = {**odds.as_json(distribution), "p_all_killed": all_killed}
    answer(given, None, data, [bold(title)], what_to_roll(die.request for die in hand), lines, notes)


@click.command()
@click.argument("first")
@click.argument("second", default="fighters")
@dice_options
def dogfight(first: str, second: str, **given: Any) -> None:
    """Two fighter groups fire at each other at once.

    In a game, a group is its ship and bay, such as CV1:2. With --dice, give the first group's dice, then the
    second's, then the re-rolls in the same order.

    \b
    Examples:
      ftsheet resolve dogfight "5 standard" "6 heavy"
      ftsheet resolve dogfight "4 interceptors" "6 torpedo spent" --roll
    """
    battle, dice = battle_from(given), dice_from(given)
    own = [battle.group(text) if battle else None for text in (first, second)]
    catalogue = table_from(given).catalogue(*(group.title for group in own if group))
    groups = [
        kept.fitting if kept else _group(text, catalogue) for kept, text in zip(own, (first, second), strict=True)
    ]
    if any(group.spec.armament for group in groups):
        raise refuse("bad-craft", "gunboats do not dogfight; fire with `resolve --from GROUP --target GROUP`")
    names, enemies = [counted_name(group) for group in groups], groups[::-1]
    names = [f"{kept.title} {name}" if kept else name for kept, name in zip(own, names, strict=True)]
    labels = names if names[0] != names[1] else [f"{names[0]} (first)", f"{names[1]} (second)"]
    hands = [
        [die._replace(label=label) for die in kill_dice(group, craft_kind(enemy), catalogue.in_force)]
        for group, enemy, label in zip(groups, enemies, labels, strict=True)
    ]
    title = [bold(f"Dogfight: {listing(names, 'against')}")]
    if dice:
        kills = [min(score, enemy.rating) for score, enemy in zip(roll_kills(hands, dice), enemies, strict=True)]
        left = [group.rating - lost for group, lost in zip(groups, kills[::-1], strict=True)]
        lines = [
            f"{label}: cross off {bold(str(lost))}, leaving {n}." if lost else f"{label}: no losses."
            for label, lost, n in zip(labels, kills[::-1], left, strict=True)
        ]
        for kept, lost in zip(own, kills[::-1], strict=True):
            if kept:
                kept.record_losses(lost)
                kept.spend_endurance()
        answer(given, dice, {"kills": kills, "left": left}, title, [*lines, "Each group spends 1 endurance."])
        return
    sides = [odds.mapped(kill_odds(hand), partial(_capped, e.rating)) for hand, e in zip(hands, enemies, strict=True)]
    charts = [summary(f"Kills by {label}", side) for label, side in zip(labels, sides, strict=True)]
    rolls = what_to_roll(die.request for hand in hands for die in hand)
    answer(given, None, {"sides": [odds.as_json(side) for side in sides]}, title, rolls, *charts)


@click.command()
@click.argument("group", metavar="LEFT")
@dice_options
def morale(group: str, **given: Any) -> None:
    """Whether a fighter group with LEFT craft presses its attack.

    \b
    Example:
      ftsheet resolve morale 4 --roll
    """
    battle, dice = battle_from(given), dice_from(given)
    kept = battle.group(group) if battle else None
    left = min(GROUP_SIZE, kept.fitting.rating) if kept else click.IntRange(1, GROUP_SIZE)(group)
    if kept and kept.fitting.tagged(Tag.NO_MORALE):
        raise refuse("no-check", f"the {kept.fitting.name.lower()} of {kept.title} never check morale; let them attack")
    title = [bold(f"Morale of {counted(left, 'fighter')}")]
    if dice:
        attacks = passes_morale(left, dice)
        verdict = "It attacks." if attacks else "It holds its fire, and spends no endurance."
        answer(given, dice, {"attacks": attacks}, title, [bold(verdict)])
        return
    chance = odds.outcomes(partial(passes_morale, left))[True]
    rule = "A whole group does not check." if left == GROUP_SIZE else f"Roll 1 die: it attacks on {left} or less."
    answer(given, None, {"p_attacks": odds.rounded(chance)}, title, [rule, f"Attacks: {bold(percent(chance))}"])


def _typed(systems: Iterable[Fitting]) -> list[str]:
    """As they would be named on the command line."""
    counts = Counter(s.type + f"-{s.rating}" * bool(s.rating) for s in systems for _ in range(s.number))
    return [f"`{count}x{form}`" for form, count in counts.items()]


def _capped(most: int | None, kills: int) -> int:
    return kills if most is None else min(kills, most)


def _defences(text: str, catalogue: Catalogue) -> list[Fitting]:
    """A squadron of gunboats brings whatever point defence its boats carry."""
    named = read_in_play(text, catalogue)
    carried = armament_of(named, catalogue) if named.spec.armament else []
    return [weapon for weapon in carried if weapon.spec.point_defence and not _is_own_only(weapon)] or [named]


def _is_own_only(defence: Fitting) -> bool:
    return bool(defence.as_point_defence.own_ship_only)


def _group(text: str, catalogue: Catalogue) -> Fitting:
    if "/" in text or "." in text:
        raise refuse("bad-craft", "small craft do not dogfight; fire at them with `resolve fighters --target DESIGN`")
    group = read_craft(text, catalogue, read_in_play)
    if group.spec.stowed != "fighters" or group.number > 1:
        raise refuse("bad-craft", f'{quote(text)} is not one fighter group; write it like `"5 heavy"`')
    return group
