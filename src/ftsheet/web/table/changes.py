"""Making each change that a page sends exactly once, however often it arrives.

A page gives each change an id, and sends it again until it is answered. The id is saved in the step that the change
makes, so it outlasts the server.
"""

import re
from collections.abc import Callable
from pathlib import Path
from threading import Lock

from ftsheet.battle.state import BattleState
from ftsheet.dice.rolling import DiceError
from ftsheet.fields.kinds import Whole
from ftsheet.gamefile.play import play
from ftsheet.messages.problems import InputError
from ftsheet.web.forms import Form
from ftsheet.web.guard import Refusal

Action = Callable[[BattleState], object]

_CHANGE_ID = re.compile(r"[0-9A-Za-z_-]{1,40}")
_MOST_REMEMBERED = 2_000


class ChangeWriter:
    """Makes changes to one game file, one at a time."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = Lock()
        self._answered: dict[str, Exception | None] = {}
        """How each recent change ended. One that was refused or did nothing has no step to hold its id."""

    def make(self, change_id: str, action: Action) -> None:
        """Run and save an action, unless a change with this id has been answered. One with no id is always run."""
        with self._lock:
            if not change_id:
                play(self._path, action)
                return
            if change_id not in self._answered:
                self._remember(change_id, self._attempt(change_id, action))
            if failure := self._answered[change_id]:
                raise failure.with_traceback(None)

    def _attempt(self, change_id: str, action: Action) -> Exception | None:
        def act_once(battle: BattleState) -> None:
            if any(step.change_id == change_id for step in battle.steps):
                return
            before = len(battle.steps)
            action(battle)
            battle.steps[before:] = [step._replace(change_id=change_id) for step in battle.steps[before:]]

        try:
            play(self._path, act_once)
        except (Refusal, InputError, DiceError) as failure:
            return failure.with_traceback(None)
        return None

    def _remember(self, change_id: str, failure: Exception | None) -> None:
        self._answered[change_id] = failure
        if len(self._answered) > _MOST_REMEMBERED:
            del self._answered[next(iter(self._answered))]


def read_change_id(form: Form) -> str:
    """Return the id that the page gave a change, or an empty string if it gave none."""
    change_id = form.text("change_id") or ""
    if change_id and not _CHANGE_ID.fullmatch(change_id):
        raise Refusal(400, "`change_id` must be up to 40 letters, digits and dashes")
    return change_id


def require_turn(battle: BattleState, form: Form) -> None:
    """Refuse a form that was filled in during another turn, if it names its turn."""
    turn = form.optional("turn", Whole(1, 10**9))
    if turn and turn < battle.turn:
        raise Refusal(409, f"turn {turn} has already ended")
    if turn and turn > battle.turn:
        raise Refusal(409, f"the game has gone back to turn {battle.turn}")
