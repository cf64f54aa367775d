"""Dice that kill fighters and missiles or weaken a plasma bolt: point defence, and dogfights."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from ftsheet.combat.weapons.dice_profile import screened
from ftsheet.dice.odds import NEGLIGIBLE, total_of
from ftsheet.dice.rolling import FACES, Dice, DieRequest
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number, evaluate, evaluate_whole
from ftsheet.rules.point_defence_rule import POINT_DEFENCE_RANGE, KillTable, PointDefenceRule
from ftsheet.rules.tags import Tag
from ftsheet.rules.weapon_rule import AttackerKind, Scores

KINDS: dict[AttackerKind, str] = {
    "salvo": "a salvo",
    "fighters": "fighters",
    "heavy": "heavy fighters",
    "bolt": "a plasma bolt",
    "missile": "a heavy missile",
    "light": "light fighters",
    "gunboats": "gunboats",
    "heavy-gunboats": "heavy gunboats",
}
"""Each kind of attacker, as a sentence names it."""
_ONLY_IN_CONTINUUM = ("light", "gunboats", "heavy-gunboats")
_FALLBACKS: dict[AttackerKind, tuple[AttackerKind, ...]] = {
    "fighters": ("salvo",),
    "heavy": ("fighters", "salvo"),
    "light": ("fighters", "salvo"),
    "gunboats": ("bolt",),
    "heavy-gunboats": ("gunboats", "bolt"),
}
"""A defence that has no table for a kind uses the first of these that it has."""
_TOUGHNESS = {"heavy": 1, "heavy-gunboats": 1, "light": -1}
"""How much harder a kind is to kill on another kind's table."""


class KillDie(NamedTuple):
    """One die that is rolled at craft or missiles."""

    label: str
    scores: Scores
    """How many each face kills."""
    reroll_scores: Scores | None = None
    is_reroll: bool = False
    friendly_fire: bool = False
    """If its defence is covering a friend, a 1 does that friend 1 damage."""
    risks_craft: bool = False
    """It is a fighter's die at missiles, and each one that it kills may cost a fighter."""

    @property
    def reroll(self) -> "KillDie | None":
        """The die that a natural 6 earns, if any. It takes no modifier and meets no screen."""
        if not self.reroll_scores:
            return None
        return self._replace(scores=self.reroll_scores, is_reroll=True, friendly_fire=False)

    @property
    def request(self) -> DieRequest:
        """The die in a player's words."""
        effects = [str(score or "") for score in self.scores]
        if self.reroll_scores:
            effects[-1] = f"{effects[-1]} + re-roll" if effects[-1] else "re-roll"
        return DieRequest(f"{self.label}, re-roll" if self.is_reroll else self.label, tuple(effects))


class KillResult(NamedTuple):
    """What one side's dice did."""

    kills: int
    friend_damage: int
    """The damage done to a friend, if the dice were covering one."""
    risky_kills: int = 0
    """Those of the kills that fighters made on missiles."""


def kill_dice(
    defence: Fitting, kind: AttackerKind, options: frozenset[str] = frozenset(), distance: Number = 0, bonus: int = 0
) -> list[KillDie]:
    """Return all the dice of some like defences against a kind of attacker; none if they cannot fire at it.

    `bonus` is added to each first die.
    """
    rule = defence.as_point_defence
    table, toughness = _table_against(rule, kind)
    # A table of zeros is how a variant gives up a kind of target.
    if table is None or not any(table.scores) or distance > evaluate(rule.range, defence.values):
        return []
    modifier = table.modifier + rule.modifier + bonus
    if toughness > 0 and "modifiers-not-screens" not in options:
        scores = screened(table.scores, toughness, modifier)
    else:
        scores = screened(table.scores, 0, modifier - toughness)
    reroll_scores = table.scores if table.rerolls and "no-rerolls" not in options else None
    risks_craft = rule.risks_craft and kind in ("salvo", "missile")
    die = KillDie(defence.name, scores, reroll_scores, friendly_fire=rule.friendly_fire, risks_craft=risks_craft)
    band = 2 if distance > POINT_DEFENCE_RANGE else 1
    return [die] * (defence.number * evaluate_whole(rule.dice, {**defence.values, "band": band}))


def _table_against(rule: PointDefenceRule, kind: AttackerKind) -> tuple[KillTable | None, int]:
    """Return the table that a defence uses, and the attacker's toughness, which its own table already allows for."""
    if table := rule.table_for(kind):
        return table, 0
    for other in _FALLBACKS.get(kind, ()):
        if table := rule.table_for(other):
            return table, _TOUGHNESS.get(kind, 0)
    return None, 0


def kinds_in(options: frozenset[str]) -> list[AttackerKind]:
    """Return the kinds of attacker that exist in an edition, given its options and customs."""
    return [kind for kind in KINDS if "modifiers-not-screens" in options or kind not in _ONLY_IN_CONTINUUM]


def kind_of(attacker: Fitting) -> AttackerKind:
    """Return what point defence takes a weapon's attack for."""
    kind = attacker.as_weapon.intercepted or "fighters"
    return craft_kind(attacker) if kind == "fighters" else kind


def kill_dice_at(defence: Fitting, attacker: Fitting, options: frozenset[str]) -> list[KillDie]:
    """Return the dice of some like defences against a weapon's attack. Light fighters' missiles are easier to hit."""
    kind = kind_of(attacker)
    return kill_dice(defence, kind, options, bonus=1 if kind == "salvo" and attacker.tagged(Tag.LIGHT) else 0)


def craft_kind(group: Fitting) -> AttackerKind:
    """Return what point defence takes a group of fighters or a squadron of gunboats for."""
    if group.spec.armament:
        return "heavy-gunboats" if group.tagged(Tag.HEAVY) else "gunboats"
    if group.tagged(Tag.HEAVY):
        return "heavy"
    return "light" if group.tagged(Tag.LIGHT) else "fighters"


def roll_kills(sides: Sequence[Sequence[KillDie]], dice: Dice) -> list[int]:
    """Roll as `roll_kill_dice` does, and return just each side's kills."""
    return [result.kills for result in roll_kill_dice(sides, dice)]


def roll_kill_dice(sides: Sequence[Sequence[KillDie]], dice: Dice) -> list[KillResult]:
    """Roll each side's dice, all first dice before any re-roll, and return what each side did."""
    kills, friend_damage, risky_kills = [0] * len(sides), [0] * len(sides), [0] * len(sides)
    pending = [(side, die) for side, hand in enumerate(sides) for die in hand]
    while pending:
        faces = dice.roll_all([die.request for _, die in pending])
        rerolls = []
        for (side, die), face in zip(pending, faces, strict=True):
            kills[side] += die.scores[face - 1]
            if die.risks_craft:
                risky_kills[side] += die.scores[face - 1]
            if face == 1 and die.friendly_fire:
                friend_damage[side] += 1
            if face == 6 and die.reroll:
                rerolls.append((side, die.reroll))
        pending = rerolls
    return list(map(KillResult, kills, friend_damage, risky_kills))


def kill_odds(hand: Iterable[KillDie]) -> dict[int, float]:
    """Return the chance of each number of kills by these dice."""
    return total_of(map(_odds_of_one_die, hand))


@cache
def _odds_of_one_die(first: KillDie) -> dict[int, float]:
    odds: dict[int, float] = {}
    die: KillDie | None = first
    so_far, chance = 0, 1 / 6
    while die and chance > NEGLIGIBLE:
        for face in FACES:
            if face < 6 or not die.reroll:
                kills = so_far + die.scores[face - 1]
                odds[kills] = odds.get(kills, 0) + chance
        so_far += die.scores[-1]
        chance /= 6
        die = die.reroll
    return odds
