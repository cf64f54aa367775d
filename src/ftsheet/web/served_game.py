"""The game that the page is open on: how it stands, and each change that a tap makes to it."""

import os
from hashlib import sha256
from pathlib import Path
from threading import Lock

from ftsheet.battle.ships.fire_phase import as_it_fires
from ftsheet.battle.ships.ship_state import ShipState
from ftsheet.battle.state import BattleState
from ftsheet.battle.status import ship_status, vessel_of, with_craft_of
from ftsheet.combat.shields.choice import shield_types
from ftsheet.construction.fleet import GameEntries
from ftsheet.fields.kinds import Switch, Whole
from ftsheet.fields.requests import Request
from ftsheet.gamefile.play import GameFile, open_game
from ftsheet.messages.english import quote
from ftsheet.messages.problems import refuse
from ftsheet.procedures.base import Context, Procedure
from ftsheet.procedures.calling import perform
from ftsheet.procedures.game import active, assign, clear, mark, undo
from ftsheet.web import sheets
from ftsheet.web.changes import Action, ChangeWriter, read_change_id
from ftsheet.web.dice_tray import TrayProcedure, throw
from ftsheet.web.forms import Answer, Form
from ftsheet.web.guard import Refusal
from ftsheet.web.words import shield_names

_STEPS_SHOWN = 30
_OVERTAKEN = "someone changed the game meanwhile, so nothing was done; look again"


class ServedGame:
    """Each public method answers the route of its name. Those that change the game answer with its new state."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._writer, self._reading = ChangeWriter(path), Lock()
        self._state: Answer = {"stamp": None}
        self._reports: dict[str, tuple[object, Answer]] = {}
        self.state(Form({}))

    def state(self, form: Form) -> Answer:
        """The turn, the ships and the latest steps; or just the file's stamp, if the page has seen that one."""
        if (stamp := self._stamp()) == form.text("since"):
            return {"stamp": stamp}
        with self._reading:
            # Taken before the file is read, a stamp may be older than its state but is never newer.
            if (stamp := self._stamp()) != self._state["stamp"]:
                self._state = self._state_of(GameFile(self.path)) | {"stamp": stamp}
            return self._state

    def sheet(self, form: Form) -> Answer:
        """One ship's sheet, unmarked: the page draws the crosses, so that a tap shows at once."""
        battle = open_game(self.path)
        ship = battle.ship_state(form.required_text("ship"))
        vessel = with_craft_of(vessel_of(ship, 0), battle)
        pages, _ = sheets.svg_pages(vessel._replace(marks=frozenset(), note="", entries=GameEntries()))
        names = {
            mark: f"{box.name} {mark.rpartition('.')[2]}" if box.track else box.name for mark, box in ship.boxes.items()
        }
        types = shield_types(ship.built.systems)
        projects = [kind for kind, units in types.items() if units[0].spec.can_be_projected]
        return {"pages": pages, "names": names, "shields": shield_names(types), "projects": projects}

    def mark(self, form: Form) -> Answer:
        """Mark or clear one box. The form names the state that it wants, so that two taps do not cancel out."""
        typed, box, is_wanted = form.required_text("ship"), form.required_text("id"), form.required("marked", Switch())

        def action(battle: BattleState) -> None:
            ship = battle.ship_state(typed)
            if box not in ship.boxes:
                raise refuse("not-fitted", f"{ship.title} has no {quote(box)} on its sheet; reload the page")
            if (box in ship.marks) != is_wanted:
                _mark_or_clear(battle, typed, box, is_marking=is_wanted)

        return self.change(form, action)

    def count(self, form: Form) -> Answer:
        """Mark the next box of some kind, or clear the last. `thing` is as for `game mark`."""
        ship, thing = form.required_text("ship"), form.required_text("thing")
        is_marking = form.required("marked", Switch())
        return self.change(form, lambda battle: _mark_or_clear(battle, ship, thing, is_marking=is_marking))

    def active(self, form: Form) -> Answer:
        """Choose a ship's active shield."""
        request = form.request(active.ActiveRequest)
        return self.change(form, lambda battle: _order(active.PROCEDURE, request, battle))

    def assign(self, form: Form) -> Answer:
        """Set a ship's damage control parties, given as a number for each thing to repair."""
        ship = form.required_text("ship")
        jobs = [f"{job}={parties}" for job, parties in form.counts("parties").items() if parties]
        return self.change(form, lambda battle: _order(assign.PROCEDURE, assign.AssignRequest(ship, jobs), battle))

    def undo(self, form: Form) -> Answer:
        """Take back the last step, but only if it is the one that the player saw as the last."""
        step = form.optional("step", Whole(1, 10**9))

        def action(battle: BattleState) -> None:
            if battle.standing_steps and battle.standing_steps[-1].number != step:
                raise Refusal(409, _OVERTAKEN)
            _order(undo.PROCEDURE, undo.UndoRequest(), battle)

        return self.change(form, action)

    def apply(self, procedure: TrayProcedure, form: Form) -> Answer:
        """Record a result of the dice tray, if those dice still give what the player has `seen`."""

        def action(battle: BattleState) -> None:
            if throw(procedure, Context.of_battle(battle), form).get("seen") != form.required_text("seen"):
                raise Refusal(409, _OVERTAKEN)

        return self.change(form, action)

    def change(self, form: Form, action: Action) -> Answer:
        """Make a change once, by the form's `change_id`, and only to the game that `for_game` names."""
        if form.text("for_game") not in (None, self.state(Form({}))["game"]):
            raise Refusal(409, "this was meant for another game, so nothing was done")
        self._writer.make(read_change_id(form), action)
        return self.state(Form({}))

    def _state_of(self, game: GameFile) -> Answer:
        """A ship's report is kept until its record changes, which spares reading every design for each tap."""
        battle, setup, reports = game.battle, game.setup, {}
        for ship in battle.everyone():
            facts = (battle.turn, ship.recorded, setup)
            kept = self._reports.get(ship.id)
            reports[ship.id] = kept if kept and kept[0] == facts else (facts, _report(ship, battle.turn))
        self._reports = reports
        steps = reversed(battle.standing_steps[-_STEPS_SHOWN:])
        return {
            "game": sha256("\n".join([self.path.name, *setup]).encode(errors="replace")).hexdigest()[:16],
            "steps": len(battle.steps),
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


def _order(procedure: Procedure[Request], request: Request, battle: BattleState) -> None:
    perform(procedure, request, Context.of_battle(battle), dice=None)


def _mark_or_clear(battle: BattleState, ship: str, thing: str, *, is_marking: bool) -> None:
    if is_marking:
        _order(mark.PROCEDURE, mark.MarkRequest(ship, [thing]), battle)
    else:
        _order(clear.PROCEDURE, clear.ClearRequest(ship, [thing]), battle)


def _report(ship: ShipState, turn: int) -> Answer:
    more = {"projected": ship.projected, "fired": bool(ship.fired), "living": ship.built.living}
    if ship.fate and not as_it_fires(ship).fate:
        more["fires_back"] = True
    return {**ship_status(ship, turn), **more}
