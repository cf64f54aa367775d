"""The dice that a weapon meant for ships rolls at craft, where only its hits count and not their damage."""

from ftsheet.combat.fire.aiming import OUT_OF_RANGE
from ftsheet.combat.weapons import ranges
from ftsheet.combat.weapons.dice_profile import DiceModifiers, DiceProfile, figure, profile_for
from ftsheet.combat.weapons.point_defence import KillDie
from ftsheet.dice.rolling import FACES
from ftsheet.messages.problems import Reason, refuse
from ftsheet.messages.text import advice, option
from ftsheet.rules.facts import TARGET_FIGURES
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number
from ftsheet.rules.tags import Tag
from ftsheet.rules.weapon_rule import BEAM_SCORES, NUMBER_ROLLED, AttackerKind

GUNBOATS = ("gunboats", "heavy-gunboats")

_AT_FIGHTERS = (0, 0, 0, 0, 0, 1)
_AT_LIGHT_FIGHTERS = (0, 0, 0, 0, 1, 1)


def area_weapon_dice(weapon: Fitting, distance: Number | None, gunboats: int = 0) -> list[KillDie] | Reason:
    """Return the dice of a blast, each point of whose damage is a hit; or why it has none.

    `gunboats` is the number of gunboats that it catches. A plasma bolt destroys them all, whatever it rolls.
    """
    band = _band(weapon, distance)
    if band is None:
        return OUT_OF_RANGE
    if gunboats and weapon.as_weapon.intercepted == "bolt":
        return [KillDie(weapon.name, (gunboats,) * len(FACES))]
    if weapon.as_weapon.roll != "sum":
        return _dice_that_hit(weapon, band, profile_for(weapon, band, DiceModifiers()))
    each = figure(weapon, "dice", band) * figure(weapon, "strength", band)
    return [KillDie(weapon.name, NUMBER_ROLLED)] * (weapon.number * each)


def ship_weapon_dice(
    weapon: Fitting,
    distance: Number | None,
    kind: AttackerKind,
    at_fighters: bool,
    evasion: int,
    options: frozenset[str],
) -> list[KillDie] | Reason:
    """Return the dice of an aimed weapon, each of whose hits is a kill; or why it has none."""
    rule = weapon.as_weapon
    is_rocket_at_gunboats = "unguided" in rule.traits and kind in GUNBOATS
    does_no_harm = rule.tally and "kills-craft" not in rule.traits
    if (rule.intercepted or does_no_harm or rule.roll == "sum") and not is_rocket_at_gunboats:
        return Reason("wrong-target", "it cannot be aimed at craft")
    band = _band(weapon, distance)
    if band is None or not figure(weapon, "dice", band):
        return OUT_OF_RANGE
    if is_rocket_at_gunboats:
        return _rocket_dice(weapon, band, penalty=2 if kind == "heavy-gunboats" else 1)
    if at_fighters and weapon.tagged(Tag.SPINAL) and "fire-at-fighters" in options:
        # Its beam catches fighters as it does a ship.
        at_fighters = False
    if at_fighters and not weapon.tagged(Tag.SMALL_CRAFT):
        if "fire-at-fighters" not in options:
            return Reason("wrong-target", "a ship's weapon cannot fire at fighters")
        return [KillDie(weapon.name, _AT_LIGHT_FIGHTERS if kind == "light" else _AT_FIGHTERS)] * weapon.number
    penalty = evasion + 1 if at_fighters or kind == "heavy-gunboats" else evasion
    # Damage is never rolled, so whatever it depends on may be anything.
    weapon = weapon._replace(facts={**weapon.facts, **dict.fromkeys(TARGET_FIGURES, 1)})
    profile = profile_for(weapon, band, DiceModifiers(modifier=-penalty), rerolls="no-rerolls" not in options)
    return _dice_that_hit(weapon, band, profile)


def _rocket_dice(weapon: Fitting, band: int, penalty: int) -> list[KillDie]:
    needed = figure(weapon, "to_hit", band) + penalty
    die = KillDie(weapon.name, tuple(1 if face >= needed else 0 for face in FACES))
    return [die] * (weapon.number * (weapon.as_weapon.strength_dice or 1))


def _band(weapon: Fitting, distance: Number | None) -> int | None:
    """Return the range band, or None if out of range. A weapon with only one band needs no distance."""
    if distance is None:
        if ranges.band_width(weapon) != ranges.reach(weapon):
            fix = advice("give ", option("range"))
            raise refuse("needs-range", f"the dice of {weapon.name} depend on the range" + fix)
        return ranges.band_at(weapon, 0)
    return None if distance < ranges.least_range(weapon) else ranges.band_at(weapon, distance)


def _dice_that_hit(weapon: Fitting, band: int, profile: DiceProfile) -> list[KillDie]:
    count = weapon.number * figure(weapon, "dice", band)
    if profile.roll == "hit":
        return [KillDie(weapon.name, tuple(1 if face >= profile.to_hit else 0 for face in FACES))] * count
    # A beam die's 6 is two hits. A die whose score is its damage is one.
    most = 2 if weapon.as_weapon.scores == BEAM_SCORES else 1
    if "each-point-hits" in weapon.as_weapon.traits:
        most = max(weapon.as_weapon.scores)
    scores = tuple(min(score, most) for score in profile.scores)
    reroll_scores = tuple(min(score, most) for score in profile.reroll_scores or ())
    return [KillDie(weapon.name, scores, reroll_scores or None)] * count
