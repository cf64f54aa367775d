"""The checks that the ships of a battle owe: one of them, or all that are due."""

from collections import Counter
from typing import NamedTuple

from ftsheet.battle.outcomes.checks import find_next_check, record_check, system_checks
from ftsheet.battle.outcomes.racks import record_connectors, roll_connectors
from ftsheet.battle.ships.descriptions import describe_check
from ftsheet.battle.ships.notes import OwedCheck
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.battle.state import BattleState
from ftsheet.combat.checks.parts import Part
from ftsheet.combat.damage import DueCheck
from ftsheet.dice.rolling import Dice, SharedDice
from ftsheet.messages.english import counted, listing
from ftsheet.messages.paragraphs import Heading, Paragraph
from ftsheet.messages.text import advice, alarming, bold, dim, option
from ftsheet.procedures.base import Plan
from ftsheet.procedures.plans.system_checks import SystemChecks
from ftsheet.procedures.report import CheckToMake, JsonObject, Report


class CheckInBattle(SystemChecks):
    """The check that a battle's ship owes; or one that the player asks for, which stands for that of its rows."""

    def __init__(self, battle: BattleState, ship: ShipState, asked: DueCheck | None) -> None:
        self._battle, self._ship = battle, ship
        self._owed = owed = OwedCheck(asked.fails_on, asked.rows) if asked else find_next_check(ship)
        title = f"{'Shield' if owed.shield_parts else 'Threshold'} check for {ship.title}"
        super().__init__(title, owed.fails_on, system_checks(ship, owed), facts={"rows": list(owed.rows)})

    def roll(self, dice: Dice) -> list[Part]:
        return roll_connectors(self._battle, self._ship, super().roll(dice), dice)

    def apply(self, result: list[Part], battle: BattleState) -> None:
        record_check(self._ship, self._owed, result, battle.turn)
        record_connectors(battle, self._ship, result)

    def report(self, result: list[Part]) -> Report:
        return super().report(result)._replace(checks=CheckToMake.owed_by(self._ship))


class CheckMade(NamedTuple):
    """One check that was rolled among others."""

    data: JsonObject
    lines: list[str]


def roll_checks_due(battle: BattleState, ship: ShipState, dice: Dice) -> list[CheckMade]:
    """Roll and record each check that a ship owes, oldest first, for as long as it is in action."""
    made = []
    while ship.checks_due and not ship.fate:
        owed, plan = ship.checks_due[0], CheckInBattle(battle, ship, None)
        own_dice = SharedDice(dice, prefix=f"{ship.id} ")
        lost = plan.roll(own_dice)
        report = plan.settle(lost, own_dice, battle).with_data({"ship": ship.id})
        faces = [roll.face for roll in own_dice.log]
        counts = Counter(part.name for part in lost)
        losses = [f"{count}× {name}" if count > 1 else name for name, count in counts.items()]
        lines: list[str] = [
            f"{ship.title} makes {describe_check(owed)}: " + dim(" ".join(map(str, faces))),
            "  " + (alarming(f"It loses {listing(losses)}.") if lost else "Nothing is lost."),
            *(f"  {part.name}: {part.effect}" for part in lost if part.effect),
        ]
        if ship.fate:
            lines.append("  " + alarming(f"It is {ship.fate}."))
        made.append(CheckMade({"rolls": faces, **report.fields}, lines))
    return made


class AllChecks(Plan):
    """Every check that is due, ship by ship in the order of the game."""

    heading = Heading("Every check that is due")

    def __init__(self, battle: BattleState) -> None:
        self._battle = battle
        self._ships = [ship for ship in battle.everyone() if ship.checks_due and not ship.fate]

    def answer(self, dice: Dice | None, battle: BattleState | None) -> Report:
        if not self._ships:
            return Report({"checks": []}, [["No check is due."]])
        if dice is None:
            return self._list_checks()
        made: list[CheckMade] = []

        def roll_all() -> None:
            for ship in self._ships:
                made.extend(roll_checks_due(self._battle, ship, dice))
            dice.finish()

        step = self._battle.play_as_one_step(self.heading.one_line, roll_all)
        data = {"rolls": [roll.face for roll in dice.log], "checks": [check.data for check in made]}
        paragraphs: list[Paragraph] = [[line for check in made for line in check.lines]]
        if step:
            paragraphs.append([dim(f"Recorded as step {step.number}.")])
        return Report(data, paragraphs, self.heading, step=step, is_the_step=True)

    def _list_checks(self) -> Report:
        """The odds of each ship's next check. A later one depends on what that leaves."""
        data, lines = [], []
        for ship in self._ships:
            data.append({"ship": ship.id, **CheckInBattle(self._battle, ship, None).odds().fields})
            dice = counted(len(system_checks(ship, ship.checks_due[0])), "die", "dice")
            first, *later = map(describe_check, ship.checks_due)
            then = f", then {listing(later)}" if later else ""
            lines.append(bold(ship.title) + f" owes {first} ({dice}){then}.")
        hint = dim("Nothing is rolled yet" + advice("add ", option("roll"), " or ", option("dice")) + ".")
        return Report({"checks": data}, [lines], self.heading, notes=[hint])
