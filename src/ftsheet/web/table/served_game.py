"""The game that the page is open on: how it stands, and each change that a tap makes to it."""

import os
from hashlib import sha256
from pathlib import Path
from threading import Lock

from ftsheet.battle import orders
from ftsheet.battle.state import BattleState
from ftsheet.battle.steps import find_step_to_redo
from ftsheet.combat.movement.motion import describe_motion
from ftsheet.fields.kinds import Switch, Whole
from ftsheet.fields.requests import Request
from ftsheet.gamefile.play import GameFile, open_game
from ftsheet.messages.english import quote
from ftsheet.messages.problems import InputError, refuse
from ftsheet.procedures.base import Context, Procedure
from ftsheet.procedures.calling import perform
from ftsheet.procedures.game import active, assign, clear, go_active, launch, mark, order, redo, undo
from ftsheet.procedures.resolve import move
from ftsheet.web.forms import Answer, Form
from ftsheet.web.guard import Refusal
from ftsheet.web.table import game_reports
from ftsheet.web.table.changes import Action, ChangeWriter, read_change_id, require_turn
from ftsheet.web.table.dice_tray import TrayProcedure, throw
from ftsheet.web.table.live_sheet import describe_sheet

_OVERTAKEN = "someone changed the game meanwhile, so nothing was done; look again"
_STEP_NUMBER = Whole(1, 10**9)


class ServedGame:
    """A game file that the page plays. A method that takes a form answers a route; a change gives the new state."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._writer, self._reading = ChangeWriter(path), Lock()
        self._state: Answer = {"stamp": None}
        self._reports: dict[str, tuple[object, Answer]] = {}
        self.state(Form({}))

    def state(self, form: Form) -> Answer:
        """Return the turn, the ships and the latest steps; or just the file's `stamp`, if that is still `since`."""
        if (stamp := self._stamp()) == form.text("since"):
            return {"stamp": stamp}
        with self._reading:
            # Taken before the file is read, a stamp may be older than its state but is never newer.
            if (stamp := self._stamp()) != self._state["stamp"]:
                self._state = self._describe_game(GameFile(self.path)) | {"stamp": stamp}
            return self._state

    def sheet(self, form: Form) -> Answer:
        """Return one ship's sheet, and all that can be tapped on it."""
        battle = open_game(self.path)
        return describe_sheet(battle.ship_state(form.required_text("ship")), battle)

    def list_earlier_steps(self, form: Form) -> Answer:
        """Return the steps that are too old to come with the state."""
        return game_reports.list_earlier_steps(open_game(self.path), form.required("before", _STEP_NUMBER))

    def report_score(self, form: Form) -> Answer:
        """Return the score so far. It reads every step, so it does not come with the state."""
        return game_reports.report_score(open_game(self.path))

    def mark(self, form: Form) -> Answer:
        """Mark or clear one box. The form names the state that it wants, so that two taps do not cancel out."""
        typed, box, is_wanted = form.required_text("ship"), form.required_text("id"), form.required("marked", Switch())

        def action(battle: BattleState) -> None:
            ship = battle.ship_state(typed)
            if box not in ship.boxes:
                raise refuse("not-fitted", f"{ship.title} has no {quote(box)} on its sheet; reload the page")
            if (box in ship.marks) != is_wanted:
                _mark_or_clear(battle, mark.MarkRequest(typed, [box]), is_marking=is_wanted)

        return self.change(form, action)

    def mark_next(self, form: Form) -> Answer:
        """Mark the next box of some kind, or clear the last. `thing`, `for_good` and `turns` are as for `game mark`."""
        for_good, turns = form.optional("for_good", Switch()), form.optional("turns", Whole(1, 6))
        request = mark.MarkRequest(
            form.required_text("ship"), [form.required_text("thing")], bool(for_good), turns or 0
        )
        is_marking = form.required("marked", Switch())
        return self.change(form, lambda battle: _mark_or_clear(battle, request, is_marking=is_marking))

    def choose_shield(self, form: Form) -> Answer:
        """Choose a ship's active shield."""
        return self._perform_form(active.PROCEDURE, form)

    def go_active(self, form: Form) -> Answer:
        """Have a ship give up a level of stealth for this turn."""
        return self._perform_form(go_active.PROCEDURE, form)

    def launch(self, form: Form) -> Answer:
        """Launch or recover some craft."""
        return self._perform_form(launch.PROCEDURE, form)

    def check_move(self, form: Form) -> Answer:
        """Say whether a movement order is legal, and how to move the model. Nothing is recorded."""
        context = Context.of_battle(open_game(self.path))
        plan = move.MoveCheck(form.request(move.MoveRequest), context)
        return {**plan.answer(None, None).fields, "ends_on": describe_motion(plan.move.after)}

    def give_orders(self, form: Form) -> Answer:
        """Record some movement orders."""
        return self._perform_form(order.PROCEDURE, form)

    def assign(self, form: Form) -> Answer:
        """Set all of a ship's damage control parties, given as a number for each thing to repair."""
        ship = form.required_text("ship")
        jobs = [f"{job}={parties}" for job, parties in form.counts("parties").items() if parties]
        return self.change(form, lambda battle: _perform(assign.PROCEDURE, assign.AssignRequest(ship, jobs), battle))

    def move_party(self, form: Form) -> Answer:
        """Put one more party on a job, or take one off. The ship's other orders stand, whoever gave them."""
        ship, job = form.required_text("ship"), form.required_text("job")
        more = 1 if form.required("added", Switch()) else -1
        return self.change(form, lambda battle: battle.finish_step(orders.change_parties(battle, ship, job, more)))

    def undo(self, form: Form) -> Answer:
        """Take back the last step, but only if it is the one that the player saw as the last."""
        step = form.optional("step", _STEP_NUMBER)

        def action(battle: BattleState) -> None:
            if battle.standing_steps and battle.standing_steps[-1].number != step:
                raise Refusal(409, _OVERTAKEN)
            _perform(undo.PROCEDURE, undo.UndoRequest(), battle)

        return self.change(form, action)

    def redo(self, form: Form) -> Answer:
        """Put back a step that was undone, but only if it is the one that the player saw."""
        step = form.required("step", _STEP_NUMBER)

        def action(battle: BattleState) -> None:
            undone = find_step_to_redo(battle.steps)
            if not undone or undone.number != step:
                raise Refusal(409, _OVERTAKEN)
            _perform(redo.PROCEDURE, redo.RedoRequest(), battle)

        return self.change(form, action)

    def apply(self, procedure: TrayProcedure, form: Form) -> Answer:
        """Record a result of the dice tray, if those dice still give what the player has `seen`."""

        def action(battle: BattleState) -> None:
            try:
                shown = throw(procedure, Context.of_battle(battle), form)
            except InputError as failure:
                # It could be thrown when the player saw it, so the game has changed since.
                raise Refusal(409, failure.problems[0].message) from None
            if shown.get("seen") != form.required_text("seen"):
                raise Refusal(409, _OVERTAKEN)

        return self.change(form, action)

    def change(self, form: Form, action: Action) -> Answer:
        """Make a change once, by the form's `change_id`; and only in the game and the `turn` that it names, if any."""
        if form.text("for_game") not in (None, self.state(Form({}))["game"]):
            raise Refusal(409, "this was meant for another game, so nothing was done")

        def act_in_turn(battle: BattleState) -> None:
            require_turn(battle, form)
            action(battle)

        self._writer.make(read_change_id(form), act_in_turn)
        return self.state(Form({}))

    def _perform_form(self, procedure: Procedure[Request], form: Form) -> Answer:
        request = form.request(procedure.request)
        return self.change(form, lambda battle: _perform(procedure, request, battle))

    def _describe_game(self, game: GameFile) -> Answer:
        """Describe a game. A ship's report is kept until the ship changes, so a tap does not read every design."""
        battle, setup, reports = game.battle, game.setup, {}
        for ship in battle.everyone():
            facts = (battle.turn, ship.recorded, setup)
            kept = self._reports.get(ship.id)
            if kept and kept[0] == facts:
                reports[ship.id] = kept
            else:
                reports[ship.id] = (facts, game_reports.report_ship(ship, battle))
        self._reports = reports
        return {
            "game": sha256("\n".join([self.path.name, *setup]).encode(errors="replace")).hexdigest()[:16],
            "turn": battle.turn,
            "last_turn": battle.last_turn,
            "is_over": battle.is_over,
            "ships": [report for _, report in reports.values()],
            **game_reports.report_steps(battle),
        }

    def _stamp(self) -> str:
        """Return a text that changes whenever the file does."""
        try:
            stat = os.stat(self.path)
        except OSError:
            return "unreadable"
        return f"{stat.st_ino}-{stat.st_mtime_ns}-{stat.st_size}"


GAME_POSTS = {
    "log": ServedGame.list_earlier_steps,
    "score": ServedGame.report_score,
    "mark": ServedGame.mark,
    "count": ServedGame.mark_next,
    "active": ServedGame.choose_shield,
    "go-active": ServedGame.go_active,
    "launch": ServedGame.launch,
    "move": ServedGame.check_move,
    "order": ServedGame.give_orders,
    "assign": ServedGame.assign,
    "party": ServedGame.move_party,
    "undo": ServedGame.undo,
    "redo": ServedGame.redo,
}


def _perform(procedure: Procedure[Request], request: Request, battle: BattleState) -> None:
    perform(procedure, request, Context.of_battle(battle), dice=None)


def _mark_or_clear(battle: BattleState, request: mark.MarkRequest, *, is_marking: bool) -> None:
    if is_marking:
        _perform(mark.PROCEDURE, request, battle)
    else:
        _perform(clear.PROCEDURE, clear.ClearRequest(request.ship, request.things), battle)
