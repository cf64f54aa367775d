"""Which function answers each route under /api/, and which queue it waits in."""

from collections.abc import Callable
from functools import partial

from ftsheet.fields.kinds import Choice
from ftsheet.gamefile.play import open_game
from ftsheet.procedures.base import Context
from ftsheet.rules.catalogue import EDITIONS, edition
from ftsheet.web.design_index import DesignIndex, IndexedShips
from ftsheet.web.designer import previews
from ftsheet.web.designer.routes import list_designer_routes
from ftsheet.web.forms import Answer, Form
from ftsheet.web.request_queue import Handler, RequestQueue
from ftsheet.web.table import any_procedure, fire, procedure_forms, raid
from ftsheet.web.table.dice_tray import TrayProcedure, throw
from ftsheet.web.table.game_choice import GameChoice
from ftsheet.web.table.served_game import GAME_POSTS, ServedGame
from ftsheet.web.table.tray_procedures import TRAY_PROCEDURES
from ftsheet.web.table.turn_procedures import TURN_PROCEDURES


class Routes:
    """The handler of each route under /api/, by its name."""

    def __init__(self, index: DesignIndex, served: ServedGame | None) -> None:
        self._index, self._choice = index, GameChoice(index, served)
        # Drafts take turns, since a large one needs much memory.
        planning, calculating, drafting = RequestQueue(), RequestQueue(), RequestQueue(at_once=1)
        self.gets: dict[str, Handler] = {
            "start": self._start,
            "designs": partial(fire.list_designs, index),
            "source": partial(previews.read_source, index),
            "game": self._in_game(ServedGame.state),
            "sheet": self._in_game(ServedGame.sheet),
            "procedures": lambda form: procedure_forms.describe_forms(),
            "games": self._choice.list_choices,
        }
        self.posts: dict[str, Handler] = {
            "new-game": self._choice.start,
            "resume": self._choice.resume,
            "close": self._choice.close,
            "plan": planning.queued(self._as_dry_run(fire.describe_choices)),
            "odds": calculating.queued(self._as_dry_run(fire.describe_odds)),
            "raid": planning.queued(self._as_dry_run(raid.describe_raid)),
            "raid-odds": calculating.queued(self._as_dry_run(raid.describe_odds)),
            "working-systems": planning.queued(self._as_dry_run(any_procedure.list_working_systems)),
            "chances": calculating.queued(self._as_dry_run(any_procedure.describe_odds)),
            "preview": drafting.queued(partial(previews.preview, index)),
            "pdf": drafting.queued(partial(previews.make_pdf, index)),
        }
        self.posts |= list_designer_routes(index, drafting)
        for name, handler in GAME_POSTS.items():
            self.posts[name] = self._in_game(handler)
        for name, procedure in (TRAY_PROCEDURES | TURN_PROCEDURES).items():
            self.posts[f"throw/{name}"] = planning.queued(self._as_dry_run(partial(throw, procedure)))
            self.posts[f"apply/{name}"] = partial(self._apply, procedure)

    def _start(self, form: Form) -> Answer:
        served = self._choice.served
        return {
            "game": served and served.path.name,
            "can_choose_game": not self._choice.is_fixed,
            "weapons": fire.list_common_weapons(edition()),
        }

    def _as_dry_run(self, handler: Callable[[Context, Form], Answer]) -> Handler:
        """Give a handler the game as it stands, in which nothing is saved; or with no game, the served designs."""

        def run(form: Form) -> Answer:
            if served := self._choice.served:
                return handler(Context.of_battle(open_game(served.path)), form)
            return handler(Context(IndexedShips(self._index, form.optional("rules", Choice(EDITIONS)))), form)

        return run

    def _in_game(self, handler: Callable[[ServedGame, Form], Answer]) -> Handler:
        """Give a handler the game that is open. With none, the request is refused."""
        return lambda form: handler(self._choice.require_game(), form)

    def _apply(self, procedure: TrayProcedure, form: Form) -> Answer:
        return self._choice.require_game().apply(procedure, form)
