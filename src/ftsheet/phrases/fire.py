"""Who fires what at whom, as a heading and as a list of what is left out."""

from collections.abc import Iterable, Sequence

from ftsheet.combat.attack.engagement import Target
from ftsheet.combat.fire.battery import Battery
from ftsheet.combat.weapons.fittings import UnfiredWeapon, counted_name
from ftsheet.messages.paragraphs import Paragraph, Table
from ftsheet.messages.text import dim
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
