"""The odds of fire at a ship, in full for one volley."""

from collections.abc import Iterable

from ftsheet.combat.attack.engagement import Target
from ftsheet.combat.odds.fire_odds import FireOdds
from ftsheet.messages.paragraphs import Paragraph
from ftsheet.messages.text import bold, joined
from ftsheet.phrases.chances import odds_summary, percent
from ftsheet.phrases.fire import hull_word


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
