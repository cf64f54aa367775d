"""Who is let in, and what becomes of a bad request."""

import re
import socket
import subprocess
import sys
from urllib.parse import urlsplit

import pytest

from ftsheet.web.app import STATIC
from ftsheet.web.design_index import DesignIndex
from ftsheet.web.guard import Guard, Refusal
from ftsheet.web.request_queue import QUEUE_LENGTH, RequestQueue
from ftsheet.web.routes import Routes
from ftsheet.web.server import Server

JSON = {"Content-Type": "application/json"}
ODD_VALUES = [True, -1, 10**30, float("nan"), "?", "x" * 301, "\ud800", [[]], ["?"], {"?": 1}]
VOLLEY = {"firer": "B1", "target": "R1", "arc": "F", "range": 5}
REQUESTS = {
    "plan": VOLLEY | dict.fromkeys(("near", "far", "counts", "setting", "active", "target_arc", "shields", "armour")),
    "odds": {"weapons": ["B1"], "range": 5, "screen": 1, "hull": 4, "hull_damage": 1, "pds": 1, "firecons": 1},
    "throw/fire": VOLLEY | {"dice": [1], "roll": True, "aims": []},
    "apply/fire": VOLLEY | {"dice": [1], "seen": "0"},
    "throw/check": {"ship": "R1"},
    "mark": {"ship": "R1", "id": "hull.1", "marked": True},
    "count": {"ship": "R1", "thing": "hull", "marked": False},
    "active": {"ship": "R1", "shield": "screen", "projected": 0},
    "assign": {"ship": "R1", "parties": {}},
    "undo": {"step": 99},
    "preview": {"text": "class: X", "design": "nac/furious", "class": "X"},
    "pdf": {"text": "{class: X, mass: 6, hull: 1, thrust: 2}", "paper": "a4", "force": False},
}


def test_it_listens_on_loopback_and_needs_no_token():
    server = Server((), None, 0, lan=False)
    server.close()
    assert (server.host, server.token) == ("127.0.0.1", None)


@pytest.mark.parametrize("path", ["/", "/main.js", "/api/start", "/nowhere"])
def test_every_answer_has_a_content_security_policy(plain, path):
    headers = plain.send("GET", path).headers
    assert "default-src 'none'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert headers["X-Content-Type-Options"] == "nosniff"


def test_the_page_names_no_other_site_and_writes_no_markup():
    for file in STATIC.rglob("*.*"):
        assert not re.search(
            r"https?://(?!www\.w3\.org/2000/svg)|innerHTML|insertAdjacentHTML", file.read_text("utf-8")
        )


@pytest.mark.parametrize(
    "path", ["/../guard.py", "/%2e%2e/guard.py", "/app.py", "//main.js/..", "/api/", "/x%ff", "/%0a"]
)
def test_only_the_page_is_served(plain, path):
    reply = plain.send("GET", path)
    assert reply.status in (400, 404) and reply.json["error"]


@pytest.mark.parametrize("host", ["ships.example", "127.0.0.1.ships.example", "localhost@ships.example", "", "é"])
def test_a_strange_host_is_refused(plain, room, host):
    assert plain.send("GET", "/", headers={"Host": host}).status == 403
    assert room.send("GET", f"/?{urlsplit(room.url).query}", headers={"Host": host}).status == 403


def test_only_the_room_may_use_a_network_address():
    headers = {"HTTP_HOST": "192.0.2.7:8183"}
    Guard("token").admit(headers, "token")
    with pytest.raises(Refusal):
        Guard().admit(headers)
    for host in ("localhost:1", "[::1]:1", "127.0.0.1"):
        Guard().admit({"HTTP_HOST": host})


@pytest.mark.parametrize("origin", ["http://ships.example", "null", "http://127.0.0.1:1"])
def test_another_site_cannot_change_the_game(table, origin):
    body = '{"ship": "R1", "id": "hull.1", "marked": true}'
    assert table.send("POST", "/api/mark", body, JSON | {"Origin": origin}).status == 403
    assert table.send("POST", "/api/mark", body, {"Content-Type": "text/plain"}).status == 415
    assert table.send("GET", "/api/mark?ship=R1&id=hull.1&marked=true").status == 405
    assert table.ship("R1")["marks"] == []


def test_the_room_needs_the_token(room):
    token = urlsplit(room.url).query
    assert len(token) > len("token=") + 20
    for path in ("/", "/main.js", "/api/designs", "/?token=", "/?token=wrong", "/?token=%C3%A9", f"/?{token[:-1]}"):
        assert room.send("GET", path).status == 403
    assert room.offer("plan").status == 403
    cookie = room.send("GET", f"/?{token}").headers["Set-Cookie"]
    assert "httponly" in cookie.lower() and "samesite" in cookie.lower()
    assert room.send("GET", "/api/start", headers={"Cookie": cookie.partition(";")[0]}).status == 200
    for spoilt in (cookie.partition(";")[0] + "x", 'a"b=;;=\\', "é=é", "$x=1; path=/"):
        assert room.send("GET", "/api/start", headers={"Cookie": spoilt}).status == 403


def test_the_room_is_invited_by_address_and_code(cli, monkeypatch):
    monkeypatch.setattr("ftsheet.web.server.room_addresses", lambda: ["192.0.2.7"])
    monkeypatch.setattr(Server, "run", Server.close)
    out = cli("serve --lan --port 0").out
    assert re.search(r"http://192\.0\.2\.7:\d+/\?token=\S{20}", out) and out.count("█") > 100


def test_a_port_in_use_is_explained(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, _, err = cli(f"serve --port {taken.getsockname()[1]}")
    assert status == 1 and "is in use" in err and "--port" in err


@pytest.mark.parametrize("arguments", ["missing.yaml", "--game missing.game"])
def test_a_missing_file_stops_it_from_starting(cli, arguments):
    status, out, err = cli(f"serve --port 0 {arguments}")
    assert (status, out) == (1, "") and "missing" in err


def test_help_does_not_load_the_server():
    code = "import sys; from ftsheet.cli.main import run; run(['--help']); assert 'bottle' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True, capture_output=True)


@pytest.mark.parametrize(
    "body", ["", "[]", "{", "null", b"\xff", "[" * 50_000, '{"range": ' + "9" * 5000 + "}"], ids=len
)
def test_a_body_that_is_no_object_is_refused(plain, body):
    reply = plain.send("POST", "/api/plan", body, JSON)
    assert reply.status == 400 and "JSON object" in reply.json["error"]


def test_size_and_work_are_limited(plain):
    assert plain.offer("preview", text="#" * 300_000).status == 413
    assert "characters" in plain.offer("preview", text="#" * 60_000).json["error"]
    assert "limit is 500" in plain.offer("odds", weapons=["500x B4"], range=1).json["error"]
    assert plain.offer("throw/fire", weapons=["B1"], range=1, dice=[6] * 6000).status == 400
    for text in ("{class: X, mass: 10000, hull: 9000, thrust: 0, ftl: false}", "class: X\n---\n" * 60):
        assert "too-large" in [problem["code"] for problem in plain.post("preview", text=text)["problems"]]


def test_a_full_queue_turns_work_away():
    queue = RequestQueue()
    for _ in range(QUEUE_LENGTH):
        queue._places.acquire()
    with pytest.raises(Refusal, match="busy"):
        queue.queued(print)(None)


@pytest.mark.parametrize("route", REQUESTS)
def test_no_field_can_break_a_route(table, route):
    for name in REQUESTS[route]:
        for value in (*ODD_VALUES, None):
            reply = table.offer(route, **REQUESTS[route] | {name: value})
            assert reply.status == 200 or (400 <= reply.status < 500 and reply.json["error"]), (name, value)


def test_every_route_answers_an_empty_request(plain, table):
    routes = Routes(DesignIndex(()), None)
    for server in (plain, table):
        replies = [server.offer(route) for route in routes.posts]
        replies += [server.send("GET", f"/api/{route}?ship=%ff&design=%00") for route in routes.gets]
        assert all(reply.status == 200 or (reply.status < 500 and reply.json["error"]) for reply in replies)
