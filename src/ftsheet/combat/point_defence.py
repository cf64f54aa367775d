"""Dice that kill fighters and missiles or weaken a plasma bolt: point defence, and dogfights."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from ftsheet.combat.guns import screened
from ftsheet.dice.odds import NEGLIGIBLE, total_of
from ftsheet.dice.rolling import FACES, Ask, Dice
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import evaluate_whole

KINDS = ("salvo", "fighters", "heavy", "bolt", "missile")


class KillDie(NamedTuple):
    label: str
    scores: tuple[int, ...]
    reroll_scores: tuple[int, ...] | None = None
    is_reroll: bool = False

    @property
    def again(self) -> "KillDie | None":
        """What a natural 6 earns. A re-roll takes no modifier and meets no screen."""
        return self._replace(scores=self.reroll_scores, is_reroll=True) if self.reroll_scores else None

    @property
    def ask(self) -> Ask:
        effects = [str(score or "") for score in self.scores]
        effects[5] += " + re-roll" * bool(self.reroll_scores)
        return Ask(self.label + ", re-roll" * self.is_reroll, tuple(effects))


def kill_dice(defence: Fitting, kind: str, *, rerolls: bool = True) -> list[KillDie]:
    """All the dice of some like defences against a kind of attacker; none if they cannot fire at it."""
    tables = defence.spec.point_defence or {}
    choices = {"heavy": ("heavy", "fighters", "salvo"), "fighters": ("fighters", "salvo")}.get(kind, (kind,))
    name = next((choice for choice in choices if choice in tables), None)
    if name is None:
        return []
    table = tables[name]
    scores = tuple(table["scores"])
    # Heavy fighters count as behind a level-1 screen, unless the defence has a table for them.
    first = screened(scores, int(kind == "heavy" and name != "heavy"), table.get("modifier", 0))
    die = KillDie(defence.name, first, scores if rerolls and table.get("rerolls") else None)
    return [die] * (defence.number * evaluate_whole(tables.get("dice", 1), defence.values))


def kind_of(attacker: Fitting) -> str:
    return "heavy" if attacker.tagged("heavy") else str((attacker.spec.weapon or {}).get("intercepted", "fighters"))


def roll_kills(sides: Sequence[Sequence[KillDie]], dice: Dice) -> list[int]:
    """The kills of each side. All first dice are rolled before any re-roll."""
    kills = [0] * len(sides)
    pending = [(side, die) for side, hand in enumerate(sides) for die in hand]
    while pending:
        rolled = list(zip(pending, dice.roll_all([die.ask for _, die in pending]), strict=True))
        for (side, die), face in rolled:
            kills[side] += die.scores[face - 1]
        pending = [(side, die.again) for (side, die), face in rolled if face == 6 and die.again]
    return kills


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
