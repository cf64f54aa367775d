"""The result of fire at a ship: what to cross off, and what is due next."""

from ftsheet.combat.attack.engagement import Target
from ftsheet.combat.attack.rolled import Outcome
from ftsheet.combat.damage import DueCheck, rows_completed
from ftsheet.messages.english import counted, listing, mid_sentence, roll_needed
from ftsheet.messages.paragraphs import FollowUp, Paragraph
from ftsheet.messages.text import advice, alarming, bold, dim
from ftsheet.phrases.fire import hull_word

_AFTER_TALLY = {
    "EMP hit": " Add up the turn's hits" + advice("assign them with `resolve emp-hits`") + ".",
    "Transporter hit": " Each hit sends one party aboard" + advice("for a raid, use `resolve roll raid`") + ".",
}


def outcome_lines(outcome: Outcome, target_typed: str | None, *, in_battle: bool) -> Paragraph:
    """The damage, the boxes to cross off and the checks to make. `target_typed` names the ship in a follow-up."""
    target, after = outcome.target, outcome.after
    lines: list[str | FollowUp] = [*_total(outcome)]
    if outcome.destroyed:
        return [*lines, alarming(f"The {target.kind} is destroyed."), *outcome.firer_notes]
    lines += _to_cross_off(outcome)
    if after.systems_sniped:
        lines.append(alarming("The chosen system is knocked out, and cannot be repaired."))
    for name, hits in after.tallies:
        lines.append(bold(f"{counted(hits, mid_sentence(name))}.") + _AFTER_TALLY.get(name, ""))
    lines += outcome.notes
    if target.generators and outcome.hull:
        lines.append(f"It has {sum(target.generators[rows_completed(target.rows, after.hull_lost) :])} power.")
    for check in outcome.checks:
        lines.append(_check_due(check, target))
        if target_typed:
            # A battle knows which check is due.
            fields = {} if in_battle else _check_fields(check, outcome)
            lines.append(FollowUp("threshold", {"target": target_typed, **fields}))
    if outcome.check_waits:
        lines.append(dim("Check once, after all ships have fired and boarders have fought, for all rows lost by then."))
    return lines


def missiles_lost(outcome: Outcome) -> list[str]:
    """Return a line that says how many missiles were shot down, if any were."""
    unflown = [each for each in outcome.sorties if not each.shot.is_flown]
    lost = sum(each.lost for each in unflown if each.shot.weapon.as_weapon.intercepted != "bolt")
    return [f"Point defence shot down {counted(lost, 'missile')}."] if lost else []


def _total(outcome: Outcome) -> list[str]:
    absorbed = outcome.after.absorbed
    if outcome.after.tallies and not outcome.damage and not absorbed:
        return []
    damage = bold(f"{outcome.damage} damage" if outcome.damage else "No damage")
    return [damage + f", and {absorbed} absorbed" if absorbed else damage]


def _to_cross_off(outcome: Outcome) -> list[str]:
    target, before, after = outcome.target, outcome.target.damage_state, outcome.after
    boxes = [*_by_layer("void", before.void, after.void), *_by_layer("armour", before.armour, after.armour)]
    from_end = after.lost_from_end - before.lost_from_end
    if outcome.hull > from_end:
        boxes.append(f"{outcome.hull - from_end} {hull_word(target)}")
    if from_end:
        boxes.append(f"{from_end} hull from the last box backward")
    if boxes and target.kind == "settlement":
        return ["Write down its strength: " + bold(str(sum(target.rows) - after.hull_lost)) + "."]
    # With no hull to count down and no armour struck, the total has said it all.
    if not boxes or (not target.rows and outcome.hull == outcome.damage):
        return []
    line = "Cross off " + bold(listing(boxes)) + "."
    if target.rows and outcome.hull:
        line += f" That leaves {sum(target.rows) - after.hull_lost - after.lost_from_end} {hull_word(target)}."
    return [line]


def _by_layer(name: str, before: tuple[int, ...], after: tuple[int, ...]) -> list[str]:
    """The boxes lost from each layer, outermost first."""
    lost = []
    for layer, (was, now) in enumerate(zip(before, after, strict=True), 1):
        if was > now:
            lost.append(f"{was - now} {name} on layer {layer}" if len(before) > 1 else f"{was - now} {name}")
    return lost[::-1]


def _check_due(check: DueCheck, target: Target) -> str:
    rows = f"{'Rows' if len(check.rows) > 1 else 'Row'} {listing(check.rows)} gone"
    if target.generators:
        # A living ship has no core systems.
        core = ""
    elif check.fails_on < 6:
        core = f", core systems on {roll_needed(check.fails_on + 1)}"
    else:
        core = "; core systems are safe"
    return alarming(f"{rows}: threshold check. Systems fail on {roll_needed(check.fails_on)}{core}.")


def _check_fields(check: DueCheck, outcome: Outcome) -> dict[str, str]:
    fields = {"row": ",".join(map(str, check.rows))}
    # Rows that were lost from the end do not tell the roll that is needed.
    if outcome.after.lost_from_end > outcome.target.damage_state.lost_from_end:
        fields["on"] = str(check.fails_on)
    return fields
