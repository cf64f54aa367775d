"""The game that the page is open on: how it stands, and each change that a tap makes to it."""

import os
from collections.abc import Callable
from pathlib import Path
from threading import Lock

from ftsheet.battle import orders
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.battle.state import BattleState
from ftsheet.battle.status import ship_status, vessel_of
from ftsheet.combat.shields.choice import shield_types
from ftsheet.dice.rolling import EnteredDice
from ftsheet.gamefile.play import GameFile, open_game, play
from ftsheet.messages.english import quote
from ftsheet.messages.problems import refuse
from ftsheet.web import sheets
from ftsheet.web.forms import Answer, Form
from ftsheet.web.guard import Refusal
from ftsheet.web.tray import Prepare, throw
from ftsheet.web.words import shield_names

_STEPS_SHOWN = 30
_OVERTAKEN = "someone changed the game meanwhile, so nothing was done; look again"


class ServedGame:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._writing, self._reading = Lock(), Lock()
        self._state: Answer = {"stamp": None}
        self._reports: dict[str, tuple[object, Answer]] = {}
        self.state(Form({}))

    def state(self, form: Form) -> Answer:
        """Just the stamp, if it is still the one that the page has seen."""
        if (stamp := self._stamp()) == form.text("since"):
            return {"stamp": stamp}
        with self._reading:
            # Taken before the file is read, a stamp may be older than its state but is never newer.
            if (stamp := self._stamp()) != self._state["stamp"]:
                self._state = self._state_of(GameFile(self.path)) | {"stamp": stamp}
            return self._state

    def sheet(self, form: Form) -> Answer:
        """Unmarked: the page draws the crosses, so that a tap shows at once."""
        ship = open_game(self.path).ship_state(form.required("ship"))
        pages, _ = sheets.svg_pages(vessel_of(ship, 0)._replace(marks=frozenset(), note=""))
        names = {
            mark: f"{box.name} {mark.rpartition('.')[2]}" if box.track else box.name for mark, box in ship.boxes.items()
        }
        types = shield_types(ship.built.systems)
        projects = [kind for kind, units in types.items() if units[0].spec.can_be_projected]
        return {"pages": pages, "names": names, "shields": shield_names(types), "projects": projects}

    def mark(self, form: Form) -> Answer:
        """It names the state that it wants, so that two taps on one box do not cancel out."""
        typed, box, is_wanted = form.required("ship"), form.required("id"), form.flag("marked", None)

        def action(battle: BattleState) -> None:
            ship = battle.ship_state(typed)
            if box not in ship.boxes:
                raise refuse("not-fitted", f"{ship.title} has no {quote(box)} on its sheet; reload the page")
            if (box in ship.marks) != is_wanted:
                battle.finish_step((orders.mark if is_wanted else orders.clear)(battle, typed, [box]))

        return self._change(action)

    def count(self, form: Form) -> Answer:
        """Mark the next box of some kind, or clear the last. `thing` is as for `game mark`."""
        ship, thing = form.required("ship"), form.required("thing")
        order = orders.mark if form.flag("marked", None) else orders.clear
        return self._change(lambda battle: battle.finish_step(order(battle, ship, [thing])))

    def active(self, form: Form) -> Answer:
        ship, shield, projected = form.required("ship"), form.required("shield"), form.number("projected") or 0
        return self._change(lambda battle: battle.finish_step(orders.set_active(battle, ship, shield, projected)))

    def assign(self, form: Form) -> Answer:
        ship, jobs = form.required("ship"), [f"{job}={n}" for job, n in form.counts("parties").items() if n]
        return self._change(lambda battle: battle.finish_step(orders.assign(battle, ship, jobs)))

    def undo(self, form: Form) -> Answer:
        """Only the step that the player saw as the last."""
        step = form.number("step", 1, 10**9)

        def action(battle: BattleState) -> None:
            if battle.standing_steps and battle.standing_steps[-1].number != step:
                raise Refusal(409, _OVERTAKEN)
            battle.undo()

        return self._change(action)

    def apply(self, prepare: Prepare, form: Form) -> Answer:
        """Record a result of the dice tray, if those dice still give what the player has `seen`."""

        def action(battle: BattleState) -> None:
            rehearsal = open_game(self.path)
            if throw(prepare(rehearsal, form), form).get("seen") != form.required("seen"):
                raise Refusal(409, _OVERTAKEN)
            # If the file changed between the two readings, this one is overtaken and all is done again.
            prepare(battle, form).run(EnteredDice(form.faces("dice")))

        return self._change(action)

    def _change(self, action: Callable[[BattleState], object]) -> Answer:
        with self._writing:
            play(self.path, action)
        return self.state(Form({}))

    def _state_of(self, game: GameFile) -> Answer:
        """A ship's report is kept until its record changes, which spares reading every design for each tap."""
        battle, setup, reports = game.battle, game.setup, {}
        for ship in battle.everyone():
            facts = (battle.turn, ship.recorded, setup)
            kept = self._reports.get(ship.id)
            reports[ship.id] = kept if kept and kept[0] == facts else (facts, _report(ship, battle.turn))
        self._reports = reports
        steps = battle.standing_steps[: -_STEPS_SHOWN - 1 : -1]
        return {
            "turn": battle.turn,
            "ships": [report for _, report in reports.values()],
            "log": [step._replace(changes={}).as_json() for step in steps],
        }

    def _stamp(self) -> str:
        try:
            stat = os.stat(self.path)
        except OSError:
            return "unreadable"
        return f"{stat.st_ino}-{stat.st_mtime_ns}-{stat.st_size}"


def _report(ship: ShipState, turn: int) -> Answer:
    more = {"projected": ship.projected, "fired": bool(ship.fired), "living": ship.built.living}
    return {**ship_status(ship, turn), **more}
