"""Dice that kill fighters and missiles or weaken a plasma bolt: point defence, and dogfights."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from ftsheet.combat.weapons.dice_profile import screened
from ftsheet.dice.odds import NEGLIGIBLE, total_of
from ftsheet.dice.rolling import FACES, Dice, DieRequest
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number, evaluate, evaluate_whole
from ftsheet.rules.tags import Tag
from ftsheet.rules.weapon_rule import POINT_DEFENCE_RANGE, AttackerKind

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
_TABLES: dict[AttackerKind, tuple[AttackerKind, ...]] = {
    "fighters": ("fighters", "salvo"),
    "heavy": ("heavy", "fighters", "salvo"),
    "light": ("light", "fighters", "salvo"),
    "gunboats": ("gunboats", "bolt"),
    "heavy-gunboats": ("gunboats", "bolt"),
}
"""The first of these that a defence has is the one that it uses."""
_TOUGHNESS = {"heavy": 1, "heavy-gunboats": 1, "light": -1}


class KillDie(NamedTuple):
    label: str
    scores: tuple[int, ...]
    reroll_scores: tuple[int, ...] | None = None
    is_reroll: bool = False
    friendly_fire: bool = False
    """If its defence is covering a friend, a 1 does that friend 1 damage."""

    @property
    def again(self) -> "KillDie | None":
        """What a natural 6 earns. A re-roll takes no modifier and meets no screen."""
        return (
            self._replace(scores=self.reroll_scores, is_reroll=True, friendly_fire=False)
            if self.reroll_scores
            else None
        )

    @property
    def request(self) -> DieRequest:
        effects = [str(score or "") for score in self.scores]
        effects[5] = " + ".join(filter(None, (effects[5], "re-roll" * bool(self.reroll_scores))))
        return DieRequest(self.label + ", re-roll" * self.is_reroll, tuple(effects))


class KillResult(NamedTuple):
    """What one side's dice did."""

    kills: int
    friend_damage: int
    """The damage done to a friend, if the dice were covering one."""


def kill_dice(
    defence: Fitting, kind: AttackerKind, options: frozenset[str] = frozenset(), distance: Number = 0
) -> list[KillDie]:
    """All the dice of some like defences against a kind of attacker; none if they cannot fire at it."""
    tables = defence.as_point_defence
    name = next((choice for choice in _TABLES.get(kind, (kind,)) if tables.table_for(choice)), None)
    table = tables.table_for(name) if name else None
    if table is None or distance > evaluate(tables.range, defence.values):
        return []
    scores, modifier = table.scores, table.modifier + tables.modifier
    # A defence that has a table for just this kind needs no modifier for it.
    toughness = _TOUGHNESS.get(kind, 0) * (name != kind)
    if toughness > 0 and "modifiers-not-screens" not in options:
        first = screened(scores, toughness, modifier)
    else:
        first = screened(scores, 0, modifier - toughness)
    die = KillDie(
        defence.name,
        first,
        scores if table.rerolls and "no-rerolls" not in options else None,
        friendly_fire=tables.friendly_fire,
    )
    each = evaluate_whole(tables.dice, {**defence.values, "band": 1 + (distance > POINT_DEFENCE_RANGE)})
    return [die] * (defence.number * each)


def kinds_in(options: frozenset[str]) -> list[AttackerKind]:
    """Those that an edition has."""
    return list(KINDS)[: None if "modifiers-not-screens" in options else 5]


def kind_of(attacker: Fitting) -> AttackerKind:
    """What point defence takes its attack for."""
    kind = attacker.as_weapon.intercepted or "fighters"
    return craft_kind(attacker) if kind == "fighters" else kind


def craft_kind(group: Fitting) -> AttackerKind:
    """Return what point defence takes a group of fighters or a squadron of gunboats for."""
    if group.spec.armament:
        return "heavy-gunboats" if group.tagged(Tag.HEAVY) else "gunboats"
    if group.tagged(Tag.HEAVY):
        return "heavy"
    return "light" if group.tagged(Tag.LIGHT) else "fighters"


def roll_kills(sides: Sequence[Sequence[KillDie]], dice: Dice) -> list[int]:
    """The kills of each side. All first dice are rolled before any re-roll."""
    return [result.kills for result in roll_kill_dice(sides, dice)]


def roll_kill_dice(sides: Sequence[Sequence[KillDie]], dice: Dice) -> list[KillResult]:
    """Roll each side's dice, all first dice before any re-roll, and return what each side did."""
    kills, stray = [0] * len(sides), [0] * len(sides)
    pending = [(side, die) for side, hand in enumerate(sides) for die in hand]
    while pending:
        rolled = list(zip(pending, dice.roll_all([die.request for _, die in pending]), strict=True))
        for (side, die), face in rolled:
            kills[side] += die.scores[face - 1]
            if face == 1 and die.friendly_fire:
                stray[side] += 1
        pending = [(side, die.again) for (side, die), face in rolled if face == 6 and die.again]
    return list(map(KillResult, kills, stray))


def kill_odds(hand: Iterable[KillDie]) -> dict[int, float]:
    return total_of(map(_one_die, hand))


@cache
def _one_die(die: KillDie) -> dict[int, float]:
    odds: dict[int, float] = {}
    rolling: KillDie | None = die
    so_far, chance = 0, 1 / 6
    while rolling and chance > NEGLIGIBLE:
        for face in FACES:
            if face < 6 or not rolling.again:
                kills = so_far + rolling.scores[face - 1]
                odds[kills] = odds.get(kills, 0) + chance
        so_far, chance, rolling = so_far + rolling.scores[5], chance / 6, rolling.again
    return odds
