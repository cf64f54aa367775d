"""Whether one weapon can fire at a target from some range, and in which of its range bands."""

from functools import lru_cache

from ftsheet.combat.attack.engagement import Target
from ftsheet.combat.attack.plan import Shot
from ftsheet.combat.shields.weapon_effects import strikes_from_close
from ftsheet.combat.weapons import ranges
from ftsheet.combat.weapons.dice_profile import DiceModifiers, figure
from ftsheet.messages.problems import Reason, refuse
from ftsheet.messages.text import advice, option
from ftsheet.rules.facts import BY_BAND, TARGET_FIGURES
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number, divide
from ftsheet.rules.spec import PlayFigures
from ftsheet.rules.tags import Tag

OUT_OF_RANGE = Reason("out-of-range", "out of range")


def aim(weapon: Fitting, distance: Number, target: Target, sensors_damaged: bool = False) -> Shot | Reason:
    """Return the shot that some like weapons make at a target, or why they make none."""
    modifiers = target.shield.modify_dice(target.damage_state.shield_state, weapon, distance)
    if modifiers.breaks_lock and needs_lock(weapon):
        return Reason("cloaked", "it cannot lock on to a cloaked ship")
    if modifiers.stops:
        return Reason("stopped", "advanced screens stop it")
    weapon = _with_target_figures(weapon, target)
    if target.air:
        from ftsheet.combat.attack.atmosphere import through_air

        weapon = through_air(weapon, target.air, target.nuclear_multiplier)
    if distance < ranges.least_range(weapon):
        return Reason("too-close", f"too close; it starts at {ranges.least_range(weapon)} mu")
    apparent = _apparent_range(weapon, distance, target, modifiers, sensors_damaged)
    band = ranges.band_at(weapon, apparent)
    if band is None:
        counts_as = f", and this counts as {float(apparent):g}" if apparent != distance else ""
        return Reason("out-of-range", f"out of range; it reaches {float(ranges.reach(weapon) or 0):g} mu{counts_as}")
    if not figure(weapon, "dice", band):
        if weapon.tagged(Tag.POWERED):
            return Reason("no-power", "too little power for a die at this range")
        return OUT_OF_RANGE
    if modifiers.breaks_lock and figure(weapon, "to_hit", band) - modifiers.modifier - weapon.as_weapon.modifier > 6:
        return Reason("cloaked", "it cannot hit a cloaked ship at this range")
    if weapon.as_weapon.bare_hull and (protection := _protection_of(target)):
        return Reason("stopped", f"it cannot harm a ship that has {protection}")
    return Shot(weapon, distance, band)


def needs_lock(weapon: Fitting) -> bool:
    """Return whether a weapon must lock on to its target, as missiles and fighters must."""
    return strikes_from_close(weapon) and "area" not in weapon.as_weapon.traits


def lock_on_range(target: Target, play: PlayFigures) -> Number:
    """Return how near missiles and fighters must be to attack a target, after its stealth, ECM and holofield."""
    distance = play.lock_on_range * play.stealth_factor(target.stealth) - min(play.most_ecm, target.ecm)
    if any(unit.spec.shield == "holofield" for unit in target.shield.units):
        return distance - 1
    return distance


def _apparent_range(
    weapon: Fitting, distance: Number, target: Target, modifiers: DiceModifiers, sensors_damaged: bool
) -> Number:
    """Return the range that counts for a weapon's bands, after the target's shield and stealth."""
    apparent = distance * modifiers.range_factor + modifiers.added_range
    if target.stealth and not modifiers.breaks_lock and not _ignores_stealth(weapon):
        apparent = divide(apparent, weapon.spec.play.stealth_factor(target.stealth))
    width = ranges.band_width(weapon)
    if not sensors_damaged or not width:
        return apparent
    has_one_band = width == ranges.reach(weapon)
    just_over_zero = divide(1, 100)
    return 2 * apparent if has_one_band else max(apparent, just_over_zero) + width


def _ignores_stealth(weapon: Fitting) -> bool:
    traits = weapon.as_weapon.traits
    return strikes_from_close(weapon) or "area" in traits or "ignores-stealth" in traits


def _protection_of(target: Target) -> str:
    """Name what keeps the target's hull from being bare, if anything does."""
    is_screened = any(unit.spec.shield == "screen" or unit.tagged(Tag.FIELD) for unit in target.shield.units)
    if is_screened or target.air or target.damage_state.has_layers:
        return "screens or armour"
    return "a stealth field" if target.has_stealth_field else ""


def _with_target_figures(weapon: Fitting, target: Target) -> Fitting:
    """Return the weapon with the target's speed or mass given to its formulas, if they use either."""
    facts = dict(weapon.facts)
    for name in target_figures_used(weapon):
        value = {"target_speed": target.speed, "target_mass": target.mass}[name]
        if value is None:
            message = f"what {weapon.name} does depends on the target" + advice("give ", option(name))
            raise refuse("needs-figure", message)
        facts[name] = value
    return weapon if facts == weapon.facts else weapon._replace(facts=facts)


@lru_cache(maxsize=4096)
def target_figures_used(weapon: Fitting) -> list[str]:
    """Return the names of the target's figures, such as its speed, that a weapon's dice depend on."""
    formulas = " ".join(str(getattr(weapon.as_weapon, key)) for key in BY_BAND)
    return [name for name in TARGET_FIGURES if name in formulas]
