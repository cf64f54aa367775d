"""The WSGI application: it admits a request, serves a static file or calls a route, and words any failure."""

import json
from pathlib import Path
from typing import Any

from bottle import Bottle, HTTPResponse, request

from ftsheet.dice.rolling import DiceError
from ftsheet.messages.problems import InputError
from ftsheet.web import forms
from ftsheet.web.forms import Answer, Form
from ftsheet.web.guard import HEADERS, Guard, Refusal
from ftsheet.web.routes import Routes
from ftsheet.web.words import word_for_page

STATIC = Path(__file__).parent / "static"

_CONTENT_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_COOKIE_SECONDS = 7 * 24 * 3600


def make_application(routes: Routes, guard: Guard) -> Any:
    """Return the WSGI application that serves the static files and the routes to those whom the guard admits."""
    paths = (path for path in STATIC.rglob("*") if path.suffix in _CONTENT_TYPES)
    files = {f"/{path.relative_to(STATIC).as_posix()}": path for path in paths}
    files["/"] = STATIC / "index.html"

    def serve(path: str = "") -> Any:
        # Cookies are shared by all the ports of a host, and a club may run a server for each table.
        cookie, offered = f"ftsheet-{request.environ.get('SERVER_PORT')}", request.query.get("token")
        try:
            guard.admit(request.environ, offered, *_read_cookie(cookie))
            is_file = request.path in files and request.method in ("GET", "HEAD")
            reply = _file_reply(files[request.path]) if is_file else _answer_api(routes)
        except Refusal as refusal:
            return _error_reply(refusal.status, word_for_page(refusal.message))
        except InputError as failure:
            return _error_reply(422, word_for_page(failure.problems[0].message))
        except DiceError as failure:
            return _error_reply(422, word_for_page(failure.args[0]))
        if guard.is_token(offered):
            reply.set_cookie(cookie, offered, path="/", httponly=True, samesite="lax", max_age=_COOKIE_SECONDS)
        return reply

    app = Bottle()
    app.route(["/", "/<path:path>"], "ANY", serve)
    app.default_error_handler = _unexpected_error_reply
    return app


def _read_cookie(name: str) -> list[str]:
    """Return the values sent for a cookie. Python's own parser gives up at any odd cookie of another program."""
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
    """Return the request's body. Only JSON is taken, since another site could post a plain form unasked."""
    if request.content_type.partition(";")[0].strip() != "application/json":
        raise Refusal(415, "the request must be sent as application/json")
    if request.content_length > forms.MAX_BYTES:
        raise Refusal(413, f"the request is over {forms.MAX_BYTES // 1000} kB; send less")
    return Form.from_json(request.environ["wsgi.input"].read(max(0, request.content_length)))


def _file_reply(path: Path) -> Any:
    return _reply(200, path.read_bytes(), f"{_CONTENT_TYPES[path.suffix]}; charset=utf-8")


def _error_reply(status: int, message: str) -> Any:
    """Return the message as JSON for the page's scripts, or as plain text for someone who opened a wrong address."""
    if "text/html" in request.environ.get("HTTP_ACCEPT", ""):
        return _reply(status, f"ftsheet: {message}\n".encode(), "text/plain; charset=utf-8")
    return _json_reply(status, {"error": message})


def _unexpected_error_reply(failure: Any) -> Any:
    """Return the reply to an error that Bottle caught. It has put any traceback on the server's standard error."""
    is_bug = failure.status_code >= 500
    message = "ftsheet has a bug; please report what the server printed" if is_bug else "the request is malformed"
    return _json_reply(failure.status_code, {"error": message})


def _json_reply(status: int, answer: Answer) -> Any:
    return _reply(status, json.dumps(answer, separators=(",", ":")).encode(), "application/json")


def _reply(status: int, body: bytes, content_type: str) -> Any:
    return HTTPResponse(body, status, {**HEADERS, "Content-Type": content_type})
