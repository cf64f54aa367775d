"""Fire: who fires, what to roll, and what to cross off."""

from collections.abc import Callable, Iterable

import click

from ftsheet.combat.attack.engagement import Engagement, Target
from ftsheet.combat.attack.rolled import Outcome
from ftsheet.combat.damage import DueCheck, rows_completed
from ftsheet.combat.fire.battery import Battery
from ftsheet.combat.odds.fire_odds import FireOdds
from ftsheet.combat.weapons import dice_profile
from ftsheet.combat.weapons.dice_profile import Die
from ftsheet.combat.weapons.fittings import counted_name
from ftsheet.dice.rolling import FACES, DieRequest
from ftsheet.messages.english import counted, listing, mid_sentence, roll_needed
from ftsheet.phrases.chances import dice_count, faces, percent
from ftsheet.phrases.stress import alarming, bold, dim
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number
from ftsheet.rules.ground import air_name
from ftsheet.rules.tags import Tag

_MODES = {
    "half": "half to armour, half to hull",
    "split": "half of each hit to a layer, half to the next",
    "pierce": "1 to each armour layer, the rest to hull",
    "bypass": "straight to hull",
}
_AFTER_TALLY = {
    "EMP hit": " Add up the turn's hits, and assign them with `resolve emp-hits`.",
    "Transporter hit": " Each sends one party; for a raid, use `resolve roll raid`.",
}
_THEN = {"score": "re-rolls", "damage": "damage", "double": "each hit"}


def heading(battery: Battery, weapons: Iterable[Fitting], distance: Number | str | None, target: str) -> list[str]:
    """A `distance` that is text is a band, such as `12–24`."""
    shown = distance if distance is None or isinstance(distance, str) else f"{float(distance):g}"
    names = merged_names(weapons)
    where = (f" at {shown} mu" if shown else "") + (f", arc {battery.arc.upper()}" if battery.arc else "")
    firer = f"{battery.name} fires {names or 'nothing'}" if battery.name else names or "Nothing fires"
    return [bold(firer + where), *[f"Target: {target}"] * bool(target)]


def step_title(lines: Iterable[str]) -> str:
    """A heading as one plain line, for a game's log."""
    return "; ".join(map(click.unstyle, lines)).replace("; Target: ", ", against ")


def merged_names(weapons: Iterable[Fitting]) -> str:
    counts: dict[str, Fitting] = {}
    for weapon in weapons:
        power = f" with {weapon.rating} power" if weapon.tagged(Tag.POWERED) and weapon.rating else ""
        name = counted_name(weapon._replace(number=1)) + power
        number = weapon.number + (counts[name].number if name in counts else 0)
        counts[name] = weapon._replace(number=number)
    return ", ".join(f"{weapon.number}× {name}" if weapon.number > 1 else name for name, weapon in counts.items())


def described(target: Target, *, with_shield: bool = True) -> str:
    condition = target.condition
    lost, boxes = condition.hull_lost + condition.lost_from_end, sum(target.rows)
    parts = [
        target.shield.name if with_shield else "",
        f"{'/'.join(map(str, condition.void))} void" if any(condition.void) else "",
        f"{'/'.join(map(str, condition.armour))} armour" if any(condition.armour) else "",
        f"{f'{boxes - lost} of ' * bool(lost)}{boxes} {hull_word(target)}" if boxes else "",
        f"stealth {target.stealth}" if target.stealth else "",
        air_name(target.air) if target.air else "",
    ]
    defences = "; ".join(filter(None, parts))
    return f"{target.name} ({defences})" if target.name else defences


def roll_rows(engagement: Engagement) -> list[list[str]]:
    """What to roll, and what each face does. Weapons that roll alike share a line."""
    shield_state = engagement.target.condition.shield_state
    hands: dict[tuple[Die, tuple[DieRequest, ...]], tuple[int, list[str]]] = {}
    for shot in engagement.shots:
        dice = engagement.first_dice(shot, shield_state)
        for die in dice[:1]:
            key = (die, tuple(defence.request for defence in shot.defences))
            count, labels = hands.get(key, (0, []))
            hands[key] = (count + len(dice), [*labels, shot.label])
    rows: list[list[str]] = []
    for (die, defences), (count, labels) in hands.items():
        shot_down = [
            [
                dice_count(defences.count(request)),
                f"{request.purpose}{' at each' * (len(labels) > 1)}: kills",
                faces(request),
            ]
            for request in dict.fromkeys(defences)
        ]
        name = listing(dict.fromkeys(labels)) if len(set(labels)) < 3 else f"{labels[0]} and others"
        name = "" if len(hands) == 1 and not defences else name
        scores_hits = die.step == "score" and (die.profile.tally or die.profile.damage == dice_profile.A_DIE)
        step = {"hit": "to hit", "strength": "missiles on target"}.get(die.step, "hits" if scores_hits else "damage")
        step = "through the air" if die.step == "strength" and "nuclear" in die.profile.traits else step
        own = [
            bold(f"{'up to ' * (bool(defences) and die.step != 'strength')}{dice_count(count)}"),
            f"{name}: {step}" if name else step,
            _faces(die),
        ]
        rows += [own, *shot_down] if die.step == "strength" else [*shot_down, own]
        rows += _later_rows(die)
        if any(engagement.target.condition.armour + engagement.target.condition.void):
            rows[-1][2] += dim(f"  ({note})") if (note := _armour_note(die)) else ""
    return rows


def _later_rows(die: Die) -> list[list[str]]:
    """The dice that this one may call for, each kind once."""
    profile, rows = die.profile, dict[str, str]()
    for follow in (follow for face in FACES for follow in dice_profile.read(die, face).follow if not follow.rolled):
        is_beam_dice = follow.step == "score" and not follow.depth
        step = f"{dice_count(profile.beam_dice)} a hit" if is_beam_dice else _THEN[follow.step]
        step += f", {dice_count(profile.dice_each)} each" * (die.step == "strength" and profile.dice_each > 1)
        if follow.step == "damage":
            step += " of each hit" * (die.step == "score") + f", {profile.damage_dice} dice added" * (
                profile.damage_dice > 1
            )
        rows[step] = _faces(follow)
    if die.step == "damage" and profile.damage_dice > 1:
        rows[f"{profile.damage_dice - 1} more, added"] = _faces(die)
    # Re-rolls come first, as they may add to the hits.
    return [["then", step, rows[step]] for step in sorted(rows, key=lambda step: step != _THEN["score"])]


def simulation_note(results: Iterable[FireOdds]) -> list[str]:
    simulated = [result for result in results if result.trials]
    if not simulated:
        return []
    mean, chance = max(r.margin for r in simulated), max(r.chance_margin for r in simulated)
    trials = min(result.trials for result in simulated)
    margins = f"the mean is right to ±{mean:.2f}, and a chance to ±{100 * chance:.1f}%"
    return [f"Too large for exact odds, so simulated {trials:,} times: {margins}."]


def result_lines(outcome: Outcome, after_check: Callable[[DueCheck], list[str]] = lambda check: []) -> list[str]:
    """What to cross off, and what is due next."""
    target, after = outcome.target, outcome.after
    absorbed = f", and {after.absorbed} absorbed" if after.absorbed else ""
    lines = [bold(f"{outcome.damage} damage" if outcome.damage else "No damage") + absorbed]
    lines *= bool(outcome.damage or absorbed or not after.tallies)
    boxes = [
        *_by_layer("void", target.condition.void, after.void),
        *_by_layer("armour", target.condition.armour, after.armour),
    ]
    from_end = after.lost_from_end - target.condition.lost_from_end
    boxes += [f"{outcome.hull - from_end} {hull_word(target)}"] * (outcome.hull > from_end)
    boxes += [f"{from_end} hull from the last box backward"] * bool(from_end)
    if outcome.destroyed:
        return [
            *lines,
            alarming(f"The {target.kind} is destroyed."),
            *outcome.firer_notes,
        ]
    if boxes and target.kind == "settlement":
        lines.append(f"Write down its strength: {bold(str(sum(target.rows) - after.hull_lost))}.")
    elif boxes and (target.rows or outcome.hull < outcome.damage):
        left = (
            f" That leaves {sum(target.rows) - after.hull_lost - after.lost_from_end} {hull_word(target)}."
            if target.rows and outcome.hull
            else ""
        )
        lines.append(f"Cross off {bold(listing(boxes))}.{left}")
    lines += [alarming("The chosen system is knocked out, and cannot be repaired.")] * bool(after.systems_sniped)
    lines += [
        bold(counted(hits, mid_sentence(name)) + ".") + _AFTER_TALLY.get(name, "") for name, hits in after.tallies
    ]
    lines += outcome.notes
    if target.generators and outcome.hull:
        lines.append(f"It has {sum(target.generators[rows_completed(target.rows, after.hull_lost) :])} power.")
    for check in outcome.checks:
        rows = f"{'Rows' if len(check.rows) > 1 else 'Row'} {listing(check.rows)} gone"
        core = (
            ""
            if target.generators
            else f", core systems on {roll_needed(check.fails_on + 1)}"
            if check.fails_on < 6
            else "; core systems are safe"
        )
        lines.append(alarming(f"{rows}: threshold check. Systems fail on {roll_needed(check.fails_on)}{core}."))
        lines += after_check(check)
    if outcome.check_waits:
        lines.append(dim("Check once, after all ships have fired and boarders have fought, for all rows lost by then."))
    return lines


def hull_word(target: Target) -> str:
    return {"base": "structure", "settlement": "strength"}.get(target.kind, "hull")


def _faces(die: Die) -> str:
    return faces(dice_profile.die_request(die, ""))


def _armour_note(die: Die) -> str:
    return (
        "these skip a layer of armour"
        if die.profile.mode == "reroll" and die.profile.reroll_scores
        else _MODES.get(die.profile.mode, "")
    )


def _by_layer(name: str, before: tuple[int, ...], after: tuple[int, ...]) -> list[str]:
    lost = [(layer, was - now) for layer, (was, now) in enumerate(zip(before, after, strict=True), 1) if was > now]
    return [f"{boxes} {name}" + f" on layer {layer}" * (len(before) > 1) for layer, boxes in reversed(lost)]


def chances_of(result: FireOdds, target: Target) -> dict[str, str]:
    """What may happen besides damage."""
    chances = {name: percent(chance) for name, chance in result.mishaps.items()}
    if result.p_sniped:
        chances["System knocked out"] = percent(result.p_sniped)
    if target.rows:
        chances |= {} if target.kind == "settlement" else {"Threshold check": percent(result.p_threshold)}
        chances["Destroyed"] = percent(result.p_destroyed)
    return chances
