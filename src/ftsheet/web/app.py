"""The routes of the table page, and the replies that they give when something is wrong."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from bottle import Bottle, HTTPResponse, request

from ftsheet.dice.rolling import DiceError
from ftsheet.fields.kinds import Choice
from ftsheet.gamefile.play import open_game
from ftsheet.messages.problems import InputError
from ftsheet.procedures.base import Context
from ftsheet.rules.catalogue import EDITIONS, edition
from ftsheet.web import any_procedure, fire, forms, previews, procedure_forms, raid
from ftsheet.web.design_index import DesignIndex, IndexedShips
from ftsheet.web.designer_routes import list_designer_routes
from ftsheet.web.dice_tray import TrayProcedure, throw
from ftsheet.web.forms import Answer, Form
from ftsheet.web.game_choice import GameChoice
from ftsheet.web.guard import HEADERS, Guard, Refusal
from ftsheet.web.request_queue import Handler, RequestQueue
from ftsheet.web.served_game import GAME_POSTS, ServedGame
from ftsheet.web.tray_procedures import TRAY_PROCEDURES
from ftsheet.web.turn_procedures import TURN_PROCEDURES
from ftsheet.web.words import for_the_page

STATIC = Path(__file__).parent / "static"

_CONTENT_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_COOKIE_SECONDS = 7 * 24 * 3600


class Routes:
    """The handler of each route under /api/, by its name."""

    def __init__(self, index: DesignIndex, served: ServedGame | None) -> None:
        self._index, self._choice = index, GameChoice(index, served)
        # Drafts take turns, since a large one needs much memory.
        planning, calculating, drafting = RequestQueue(), RequestQueue(), RequestQueue(at_once=1)
        self.gets: dict[str, Handler] = {
            "start": self._start,
            "designs": lambda form: {"designs": previews.list_designs(index)},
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
            "plan": planning.queued(lambda form: fire.choices(self._dry_run(form), form)),
            "odds": calculating.queued(lambda form: fire.odds(self._dry_run(form), form)),
            "raid": planning.queued(lambda form: raid.describe_raid(self._dry_run(form), form)),
            "working-systems": planning.queued(
                lambda form: any_procedure.list_working_systems(self._dry_run(form), form)
            ),
            "chances": calculating.queued(lambda form: any_procedure.describe_odds(self._dry_run(form), form)),
            "preview": drafting.queued(partial(previews.preview, index)),
            "pdf": drafting.queued(partial(previews.make_pdf, index)),
        }
        self.posts |= list_designer_routes(index, drafting)
        for name, handler in GAME_POSTS.items():
            self.posts[name] = self._in_game(handler)
        for name, procedure in (TRAY_PROCEDURES | TURN_PROCEDURES).items():
            self.posts[f"throw/{name}"] = planning.queued(partial(self._throw, procedure))
            self.posts[f"apply/{name}"] = partial(self._apply, procedure)

    def _start(self, form: Form) -> Answer:
        served = self._choice.served
        return {
            "game": served and served.path.name,
            "can_choose_game": not self._choice.is_fixed,
            "weapons": fire.common_weapons(edition()),
        }

    def _dry_run(self, form: Form) -> Context:
        """The game as it stands, in which nothing is saved; or with no game, the designs that are served."""
        served = self._choice.served
        if served:
            return Context.of_battle(open_game(served.path))
        return Context(IndexedShips(self._index, form.optional("rules", Choice(EDITIONS))))

    def _throw(self, procedure: TrayProcedure, form: Form) -> Answer:
        return throw(procedure, self._dry_run(form), form)

    def _apply(self, procedure: TrayProcedure, form: Form) -> Answer:
        return self._game().apply(procedure, form)

    def _in_game(self, handler: Callable[[ServedGame, Form], Answer]) -> Handler:
        return lambda form: handler(self._game(), form)

    def _game(self) -> ServedGame:
        return self._choice.require_game()


def make_application(routes: Routes, guard: Guard) -> Any:
    """The WSGI application that serves the static files and the routes to those whom the guard admits."""
    files = {f"/{path.name}": path for path in STATIC.iterdir() if path.suffix in _CONTENT_TYPES} | {
        "/": STATIC / "index.html"
    }

    def serve(path: str = "") -> Any:
        # Cookies are shared by all the ports of a host, and a club may run a server for each table.
        cookie, offered = f"ftsheet-{request.environ.get('SERVER_PORT')}", request.query.get("token")
        try:
            guard.admit(request.environ, offered, *_cookie_values(cookie))
            is_file = request.path in files and request.method in ("GET", "HEAD")
            reply = _file_reply(files[request.path]) if is_file else _answer_api(routes)
        except Refusal as refusal:
            return _error_reply(refusal.status, for_the_page(refusal.message))
        except InputError as failure:
            return _error_reply(422, for_the_page(failure.problems[0].message))
        except DiceError as failure:
            return _error_reply(422, for_the_page(failure.args[0]))
        if guard.is_token(offered):
            reply.set_cookie(cookie, offered, path="/", httponly=True, samesite="lax", max_age=_COOKIE_SECONDS)
        return reply

    app = Bottle()
    app.route(["/", "/<path:path>"], "ANY", serve)
    app.default_error_handler = _unexpected_error_reply
    return app


def _cookie_values(name: str) -> list[str]:
    """The values sent for a cookie. Python's own parser gives up at the first odd cookie from another program."""
    pairs = (cookie.strip().partition("=") for cookie in request.environ.get("HTTP_COOKIE", "").split(";"))
    return [value for key, _, value in pairs if key == name]


def _answer_api(routes: Routes) -> Any:
    name = request.path.removeprefix("/api/")
    if request.method == "GET" and name in routes.gets:
        answer = routes.gets[name](Form({key: request.query.getunicode(key) for key in request.query}))
    elif request.method == "POST" and name in routes.posts:
        answer = routes.posts[name](_read_posted_form())
    elif name in routes.gets or name in routes.posts:
        raise Refusal(405, f"this takes {'GET' if name in routes.gets else 'POST'}")
    else:
        raise Refusal(404, "there is no such page; open the address that ftsheet printed")
    return _reply(200, answer, "application/pdf") if isinstance(answer, bytes) else _json_reply(200, answer)


def _read_posted_form() -> Form:
    """The request's body. Only JSON is taken, since another site could post a plain form without asking first."""
    if request.content_type.partition(";")[0].strip() != "application/json":
        raise Refusal(415, "the request must be sent as application/json")
    if request.content_length > forms.MAX_BYTES:
        raise Refusal(413, f"the request is over {forms.MAX_BYTES // 1000} kB; send less")
    return Form.from_json(request.environ["wsgi.input"].read(max(0, request.content_length)))


def _file_reply(path: Path) -> Any:
    return _reply(200, path.read_bytes(), f"{_CONTENT_TYPES[path.suffix]}; charset=utf-8")


def _error_reply(status: int, message: str) -> Any:
    """The message as JSON for the page's scripts, or as plain text for someone who opened a wrong address."""
    if "text/html" in request.environ.get("HTTP_ACCEPT", ""):
        return _reply(status, f"ftsheet: {message}\n".encode(), "text/plain; charset=utf-8")
    return _json_reply(status, {"error": message})


def _unexpected_error_reply(failure: Any) -> Any:
    """The reply to an error that Bottle caught. It has put any traceback on the server's standard error."""
    is_bug = failure.status_code >= 500
    message = "ftsheet has a bug; please report what the server printed" if is_bug else "the request is malformed"
    return _json_reply(failure.status_code, {"error": message})


def _json_reply(status: int, answer: Answer) -> Any:
    return _reply(status, json.dumps(answer, separators=(",", ":")).encode(), "application/json")


def _reply(status: int, body: bytes, content_type: str) -> Any:
    return HTTPResponse(body, status, {**HEADERS, "Content-Type": content_type})
