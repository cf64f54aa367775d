"""Times rolled whole-ship volleys in a battle in memory. benchmark.py runs it with this source and with 7f2a4f7's.

Its arguments are a game of two ships, how many duels to fight, and how many fire controls each ship has. It prints the
CPU seconds of one volley, and a checksum of all dice and marks, by which the two versions are seen to do the same.

A volley is asked, rolled, marked and logged. With this source it is the whole `fire` procedure, which also makes a
report; 7f2a4f7 is spared that.
"""

import json
import sys
import time
import zlib
from pathlib import Path

from ftsheet.dice.rolling import RandomDice

RANGES = (34, 29, 23, 18, 14, 11, 26, 8, 20)

try:
    from ftsheet.battle.state import BattleState
    from ftsheet.battle.turn_end import end_turn
    from ftsheet.combat.fire.questions import FireQuestion, TargetQuestion
    from ftsheet.gamefile.play import open_game
    from ftsheet.procedures.base import Context
    from ftsheet.procedures.calling import perform
    from ftsheet.procedures.resolve.fire import PROCEDURE, FireRequest

    class Duel:
        """A battle that can be fought again and again."""

        def __init__(self, path):
            self.entries = open_game(path).entries

        def restart(self):
            self.battle = BattleState(self.entries.values())
            return self.battle

        def fire(self, question, target, distance, dice):
            request = FireRequest(distance, question, target=target)
            return perform(PROCEDURE, request, Context.of_battle(self.battle), dice).data["destroyed"]

        def end_turn(self, dice):
            self.battle.finish_step(end_turn(self.battle, dice), dice, ends_turn=True)

        def stored_steps(self):
            steps = [step.as_json() for step in self.battle.steps]
            # 7f2a4f7 kept no record of fire controls.
            for change in (change for step in steps for change in step.get("changes", {}).values()):
                change.get("notes", {}).pop("fire_controls", None)
                if "fire_controls" in change.get("drop", ()):
                    change["drop"].remove("fire_controls")
            return steps

except ModuleNotFoundError:
    from ftsheet.combat.answers import prepare, roll_volley
    from ftsheet.combat.battery import FireQuestion
    from ftsheet.combat.targets import TargetQuestion
    from ftsheet.game.battle import Battle
    from ftsheet.game.strikes import record_fire
    from ftsheet.game.turn import end_turn

    class Duel(Battle):
        """The same at 7f2a4f7. It logs its steps but writes no file, so that the disk is timed in neither."""

        def restart(self):
            self.entries, self.turn, self.log.steps, self.log.standing = self.log.ships, 1, [], []
            return self

        def fire(self, question, target, distance, dice):
            battery, targets = prepare(question, target, self)
            volley, outcome = roll_volley(battery, distance, targets, dice)
            record_fire(self, question.firer, target.target, volley, outcome)
            self.commit("Fire", dice)
            return outcome.destroyed

        def end_turn(self, dice):
            end_turn(self, dice)

        def stored_steps(self):
            return self.log.steps

        def add_step(self, parts):
            step = {"step": len(self.log.steps) + 1, "turn": self.turn}
            step |= {key: value for key, value in parts.items() if value}
            self.log.steps.append(step)
            self.log.standing.append(step)
            self.turn, self.events, self._combatants = self.log.turn, [], {}
            return step


def fight(duel, seed, firecons):
    """Let both ships fire each turn, at a new range, until one is destroyed. Return the CPU seconds of each volley."""
    battle, dice, seconds = duel.restart(), RandomDice(seed), []
    first, second = duel.entries
    while True:
        distance = RANGES[(seed + battle.turn) % len(RANGES)]
        for firer, target in ((first, second), (second, first)):
            start = time.process_time()
            is_over = duel.fire(
                FireQuestion(firer=firer, arc="F", firecons=firecons), TargetQuestion(target), distance, dice
            )
            seconds.append(time.process_time() - start)
            dice.log.clear()
            if is_over:
                return seconds
        duel.end_turn(dice)


def list_dice_and_marks(step):
    """What both versions store alike. They word a step differently, and only this one notes what has been used."""
    marks = {ship: (change.get("mark"), change.get("clear")) for ship, change in step.get("changes", {}).items()}
    faces = [line.rpartition(": ")[2] for line in step.get("dice", ())]
    return [faces, {ship: each for ship, each in marks.items() if any(each)}]


def main(game, duels, firecons):
    duel, seconds, checksum = Duel(Path(game)), [], 0
    # The first duel reads the designs, and is not counted.
    fight(duel, 0, int(firecons))
    for seed in range(1, int(duels) + 1):
        seconds += fight(duel, seed, int(firecons))
        steps = [list_dice_and_marks(step) for step in duel.stored_steps()]
        checksum = zlib.crc32(json.dumps(steps).encode(), checksum)
    print(json.dumps({"seconds": sum(seconds) / len(seconds), "volleys": len(seconds), "checksum": checksum}))


if __name__ == "__main__":
    main(*sys.argv[1:])
