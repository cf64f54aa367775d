"""A raid played with rolled or entered dice."""

from collections.abc import Iterator, Mapping

from ftsheet.combat.attack.engagement import Engagement
from ftsheet.combat.attack.plan import Shot
from ftsheet.combat.attack.rolled import Outcome, roll_damage, roll_fire
from ftsheet.combat.raid.plan import Raid
from ftsheet.combat.weapons.dice_profile import DiceProfile
from ftsheet.dice.rolling import Dice


def roll_raid(raid: Raid, dice: Dice) -> tuple[Outcome, ...]:
    """Roll each attack on the target in turn, and then its bolts' damage to each other ship in their burst.

    Return an outcome for each of `raid.struck`.
    """
    first = raid.struck[0].engagement
    outcome = _add_friendly_fire(first, roll_fire(first, dice), dice)
    passed = {sortie.shot.number_in_raid: sortie.past_defences for sortie in outcome.sorties}
    outcomes = [outcome]
    for name, other in raid.struck[1:]:
        bolts = [_labelled(bolt, name) for bolt in _weakened(other.shots, passed)]
        outcomes.append(roll_fire(Engagement(bolts, other.target, other.options), dice))
    return tuple(outcomes)


def _labelled(bolt: Shot, ship: str) -> Shot:
    """Return a bolt whose dice say which ship they are for."""
    return bolt._replace(weapon=bolt.weapon._replace(label=f"Bolt at {ship}"))


def _weakened(bolts: tuple[Shot, ...], passed: Mapping[int, int | None]) -> Iterator[Shot]:
    """Yield the bolts at the strength that point defence has left them, so that its dice are not rolled again."""
    for bolt in bolts:
        strength = passed.get(bolt.number_in_raid)
        if strength is None:
            yield bolt
        elif strength:
            rule = bolt.weapon.as_weapon._replace(strength=strength)
            yield bolt._replace(weapon=bolt.weapon.with_weapon_rule(rule), defences=())


def _add_friendly_fire(engagement: Engagement, outcome: Outcome, dice: Dice) -> Outcome:
    """Land the damage that escorts' scatterguns have done to the ship that they covered."""
    damage = sum(sortie.friend_damage for sortie in outcome.sorties)
    if not damage or outcome.destroyed:
        return outcome
    damaged = Engagement((), engagement.target._replace(damage_state=outcome.after), engagement.options)
    harm = roll_damage(damaged, DiceProfile(), damage, dice)
    notes = (*outcome.notes, *harm.notes, f"Its escorts' own fire does {damage} of the damage.")
    return outcome._replace(after=harm.after, checks=outcome.checks + harm.checks, notes=notes)
