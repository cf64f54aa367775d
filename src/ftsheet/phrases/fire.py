"""Fire at a ship in words: who fires what at whom, what is left out, and the odds of the damage."""

from collections.abc import Iterable, Sequence

from ftsheet.combat.attack.engagement import Target
from ftsheet.combat.fire.battery import Battery
from ftsheet.combat.odds.fire_odds import FireOdds
from ftsheet.combat.weapons.fittings import UnfiredWeapon, counted_name
from ftsheet.messages.paragraphs import Paragraph, Table
from ftsheet.messages.text import bold, dim, joined
from ftsheet.phrases.chances import odds_summary, percent
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number
from ftsheet.rules.ground import air_name
from ftsheet.rules.tags import Tag


def fire_title(battery: Battery, weapons: Iterable[Fitting], range_label: str) -> str:
    """`Furious fires 2× Class-2 beam at 9 mu, arc FP`. The label is a range, a band such as `12–24`, or empty."""
    names = merged_names(weapons)
    title = f"{battery.name} fires {names or 'nothing'}" if battery.name else names or "Nothing fires"
    if range_label:
        title += f" at {range_label} mu"
    if battery.arc:
        title += f", arc {battery.arc.upper()}"
    return title


def range_label(distance: Number | None) -> str:
    """A range without needless decimals; empty if none was given."""
    return "" if distance is None else f"{float(distance):g}"


def band_label(near: Number, far: Number | None) -> str:
    """`12–24`, or `over 24` for a band with no far edge."""
    return f"over {range_label(near)}" if far is None else f"{range_label(near)}–{range_label(far)}"


def merged_names(weapons: Iterable[Fitting]) -> str:
    """The weapons' names, with like ones counted together whatever their arcs."""
    counts: dict[str, int] = {}
    for weapon in weapons:
        name = counted_name(weapon._replace(number=1))
        if weapon.tagged(Tag.POWERED) and weapon.rating:
            name += f" with {weapon.rating} power"
        counts[name] = counts.get(name, 0) + weapon.number
    return ", ".join(f"{count}× {name}" if count > 1 else name for name, count in counts.items())


def describe_target(target: Target, *, with_shield: bool = True) -> str:
    """Its name, with the defences that the fire will meet: `Tibet (Level-1 screen; 14 hull)`."""
    state = target.damage_state
    parts = [target.shield.name] if with_shield and target.shield.name else []
    for name, layers in (("void", state.void), ("armour", state.armour)):
        if any(layers):
            parts.append(f"{'/'.join(map(str, layers))} {name}")
    if boxes := sum(target.rows):
        lost = state.hull_lost + state.lost_from_end
        left = f"{boxes - lost} of " if lost else ""
        parts.append(f"{left}{boxes} {hull_word(target)}")
    if target.stealth:
        parts.append(f"stealth {target.stealth}")
    if target.air:
        parts.append(air_name(target.air))
    defences = "; ".join(parts)
    return f"{target.name} ({defences})" if target.name else defences


def hull_word(target: Target) -> str:
    """What the rules call this kind of target's hull."""
    return {"base": "structure", "settlement": "strength"}.get(target.kind, "hull")


def unfired_and_notes(unfired: Sequence[UnfiredWeapon], notes: Iterable[str]) -> Paragraph:
    """The weapons that do not fire, each with its reason, and then a volley's notes."""
    lines = [dim(note) for note in notes]
    if not unfired:
        return lines
    return [dim("Not firing:"), Table([[dim(each.name), dim(each.reason.text)] for each in unfired], "<<"), *lines]


def odds_in_full(result: FireOdds, target: Target) -> Paragraph:
    """A chart of the damage, one of each kind of hit that does none, and the other chances."""
    lines = [*odds_summary("Damage", result.damage, _other_means(result, target))] if does_damage(result) else []
    for name, hits in result.tallies.items():
        lines += odds_summary(f"{name}s", hits)
    if chances := other_chances(result, target):
        lines.append(joined("   ", (f"{name}: " + bold(chance) for name, chance in chances.items())))
    return [*lines, *simulation_note([result])]


def does_damage(result: FireOdds) -> bool:
    """False for weapons whose hits are only counted, as an EMP's are."""
    return len(result.damage) > 1 or not result.tallies


def other_chances(result: FireOdds, target: Target) -> dict[str, str]:
    """The chance of each thing that may happen besides damage, as a percentage."""
    chances = dict(result.mishaps)
    if result.p_sniped:
        chances["System knocked out"] = result.p_sniped
    if makes_checks(target):
        chances["Threshold check"] = result.p_threshold
    if target.rows:
        chances["Destroyed"] = result.p_destroyed
    return {name: percent(chance) for name, chance in chances.items()}


def simulation_note(results: Iterable[FireOdds]) -> list[str]:
    """A line that gives the margin of error, if any of the odds are not exact."""
    simulated = [result for result in results if result.trials]
    if not simulated:
        return []
    trials = min(result.trials for result in simulated)
    of_mean = max(result.margin for result in simulated)
    of_chance = max(result.chance_margin for result in simulated)
    margins = f"the mean is right to ±{of_mean:.2f}, and a chance to ±{100 * of_chance:.1f}%"
    return [f"Too large for exact odds, so simulated {trials:,} times: {margins}."]


def makes_checks(target: Target) -> bool:
    """Whether damage can make a target roll threshold checks."""
    return bool(target.rows) and target.kind != "settlement"


def _other_means(result: FireOdds, target: Target) -> str:
    means = {"absorbed": result.absorbed_mean}
    if any(target.damage_state.armour + target.damage_state.void):
        means[f"to {hull_word(target)}"] = result.hull_mean
    said = ", ".join(f"{mean:.2f} {name}" for name, mean in means.items() if mean)
    return f" ({said})" if said else ""
