"""A hand of dice that kills fighters or missiles, none of which is kept on a record."""

from collections.abc import Sequence
from typing import NamedTuple

from ftsheet.combat.craft.defences import capped_kill_odds
from ftsheet.combat.fire.aimed_battery import MAX_DICE
from ftsheet.combat.weapons.interception import fighters_lost_odds, roll_fighters_lost
from ftsheet.combat.weapons.point_defence import KillDie, roll_kill_dice
from ftsheet.dice import odds
from ftsheet.dice.rolling import Dice
from ftsheet.messages.english import counted
from ftsheet.messages.paragraphs import Heading, Paragraph
from ftsheet.messages.problems import refuse
from ftsheet.messages.text import bold
from ftsheet.phrases.chances import dice_to_roll, odds_summary, percent
from ftsheet.procedures.base import DicePlan
from ftsheet.procedures.report import Report


class KillsMade(NamedTuple):
    """What the dice killed, and what that cost their own side."""

    kills: int
    friend_damage: int
    fighters_lost: int


class Kills(DicePlan[KillsMade]):
    """`attackers` is how many there are to kill, if that is known. Defences that cover a friend may hit it."""

    def __init__(
        self,
        title: str,
        hand: list[KillDie],
        attackers: int | None,
        notes: Sequence[str] = (),
        *,
        is_covering: bool = False,
    ) -> None:
        if len(hand) > MAX_DICE:
            raise refuse("too-many-dice", f"that is {len(hand):,} dice, and the limit is {MAX_DICE}; split it")
        self.heading = Heading(title)
        self._hand, self._attackers, self._notes, self._is_covering = hand, attackers, notes, is_covering
        self._risks_craft = any(die.risks_craft for die in hand)

    def odds(self) -> Report:
        kills = capped_kill_odds(self._hand, self._attackers)
        lines, all_killed = [*odds_summary("Kills", kills)], None
        if self._attackers is not None:
            all_killed = odds.rounded(kills.get(self._attackers, 0))
            lines.append("All stopped: " + bold(percent(all_killed)))
        if self._is_covering:
            risky = sorted({die.label for die in self._hand if die.friendly_fire})
            lines += [f"Each 1 from a {name.lower()} does 1 damage to the friend." for name in risky]
        rolls = dice_to_roll(die.request for die in self._hand)
        data = {**odds.as_json(kills), "p_all_killed": all_killed}
        if not self._risks_craft:
            return Report(data, [rolls, lines], notes=self._notes)
        lost = fighters_lost_odds(self._hand, self._attackers)
        risk = ["Then roll a die for each missile that a fighter kills: on a 6 a fighter is lost."]
        paragraphs: list[Paragraph] = [rolls, lines, [*risk, *odds_summary("Fighters lost", lost)]]
        return Report({**data, "fighters_lost": odds.as_json(lost)}, paragraphs, notes=self._notes)

    def roll(self, dice: Dice) -> KillsMade:
        (result,) = roll_kill_dice([self._hand], dice)
        kills = result.kills if self._attackers is None else min(result.kills, self._attackers)
        lost = roll_fighters_lost(self._hand, result, self._attackers, dice)
        return KillsMade(kills, result.friend_damage if self._is_covering else 0, lost)

    def report(self, result: KillsMade) -> Report:
        left = None if self._attackers is None else self._attackers - result.kills
        lines: list[str] = [bold(counted(result.kills, "kill")) + ("" if left is None else f", leaving {left}")]
        if result.friend_damage:
            lines.append(f"The friend takes {result.friend_damage} damage.")
        data = {"kills": result.kills, "left": left, "friend_damage": result.friend_damage}
        if self._risks_craft:
            data["fighters_lost"] = result.fighters_lost
        if result.fighters_lost:
            lines.append("Cross off " + bold(counted(result.fighters_lost, "fighter")) + ", lost in the interception.")
        return Report(data, [lines], notes=self._notes)
