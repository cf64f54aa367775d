"""The routes as they were released. A page that is already open on a phone still sends and expects just this.

samples/routes.json has each request's status and fields, and the types within each kind of reply. A reply may gain
fields and its wording may change, so the file is only ever added to, and `--refresh` leaves it alone.
"""

import json
from collections import defaultdict
from pathlib import Path
from urllib.parse import urlencode

import pytest

from ftsheet.atomic import write_atomically
from ftsheet.web.design_index import DesignIndex
from ftsheet.web.routes import Routes
from tests.support.served import serving
from tests.support.ships import design_file

SAMPLE = Path(__file__).parent / "samples" / "routes.json"
DESIGN = "class: Tern\nmass: 40\nhull: 10\nthrust: 4\nsystems: [firecon, pds, beam-2 F]\n"
OVERWEIGHT = DESIGN.replace("40", "12")
CHANGES = ("mark", "count", "active", "assign", "undo", "apply", "order", "launch", "go-active", "party", "redo")
KEYED_BY_DATA = ("names", "shields", "aims", "chances", "mendable", "working")
TYPES = {dict: "object", list: "list", str: "text", int: "number", float: "number", bool: "flag", type(None): "null"}


class Visit:
    """Sends requests, and keeps what is to be pinned of each reply."""

    def __init__(self):
        self.server, self.replies, self.types = None, {}, defaultdict(lambda: defaultdict(set))

    def get(self, route, case, /, **query):
        return self.keep(route, case, self.server.send("GET", f"/api/{route}?{urlencode(query)}"))

    def post(self, route, case, /, **fields):
        return self.keep(route, case, self.server.offer(route, **fields))

    def tray(self, procedure, case, face, /, **fields):
        """Throws `face` for each die that is due, or a 1 after a 6, and gives the request that applies the result."""
        answer, dice = self.post(f"throw/{procedure}", f"{case}, no dice", **fields, dice=[], roll=False), []
        while answer.get("asks") and not answer.get("result"):
            dice += [1 if 6 in dice else face] * (len(answer["asks"]) - len(dice))
            answer = self.post(f"throw/{procedure}", case, **fields, dice=dice, roll=False)
        return fields | {"dice": dice, "seen": answer.get("seen")}

    def keep(self, route, case, reply):
        content = reply.headers.get_content_type()
        answer = reply.json if content == "application/json" else {}
        self.replies[f"{route}: {case}"] = " ".join([str(reply.status), content, *answer])
        verb = route.partition("/")[0]
        kind = "failure" if reply.status != 200 else "game" if verb in CHANGES else verb
        for key, value in answer.items():
            for path, name in typed_paths(value, key):
                self.types[kind][path].add(name)
        return answer


def typed_paths(value, path):
    yield path, TYPES[type(value)]
    if isinstance(value, list):
        for item in value:
            yield from typed_paths(item, f"{path}[]")
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from typed_paths(item, f"{path}.{'*' if path.endswith(KEYED_BY_DATA) else key}")


def preview_a_design(page):
    page.get("start", "no game")
    page.get("designs", "stock")
    page.get("source", "stock", design="examples/resolute")
    page.get("source", "unknown", design="nac/unknown")
    page.get("source", "no design")
    page.post("preview", "legal", text=DESIGN, design="examples/resolute", isEdited=True, **{"class": "Tern"})
    page.post("preview", "overweight", text=OVERWEIGHT)
    page.post("preview", "unreadable", text="class: [")
    page.post("preview", "no text")
    page.post("preview", "too long", text="x" * 50_001)
    page.post("pdf", "forced", text=OVERWEIGHT, paper="letter", force=True)
    page.post("pdf", "overweight", text=OVERWEIGHT, paper="a4", force=False)


def use_the_designer(page, folder):
    with serving(folder, "--no-open", command="design") as page.server:
        saved = page.post("designer/save", "new", text=DESIGN, title="Tern")
        page.post("designer/save", "changed on disk", text=OVERWEIGHT, file=saved["name"], version="older")
        page.post("designer/library", "one file")
        page.post("designer/stock", "all")
        page.post("designer/import", "one ship", text="class,mass,hull,thrust\nTern,40,10,4\n")
        page.post("designer/open", "own", file=saved["name"])
        page.post("designer/rename", "own", file=saved["name"], version=saved["version"], title="Gull")
        page.post("designer/edit", "legal", text=DESIGN)
        page.post("designer/palette", "ship", text=DESIGN)
        page.post("designer/picture", "ship", text=DESIGN)
        page.post("designer/try", "ship", text=DESIGN)
        page.post("designer/enemies", "all")
        page.post("designer/simulate", "ship", text=DESIGN, enemy="nac/harrison", battles=2)
        page.post("designer/print", "sheet", text=DESIGN)


def fire_without_a_game(page):
    loose = {"firer": None, "target": None, "weapons": ["2x beam-2"], "shields": ["damage-shield-2"]}
    loose |= {"screen": 1, "armour": [2, 1], "hull": 8, "hull_damage": 1, "pds": 0, "target_arc": "F"}
    loose |= {"active": "screen", "area_absorbed": 1, "target_speed": 6, "target_mass": 40}
    page.post("plan", "no range", **loose)
    page.post("plan", "band", **loose, near=0, far=12)
    page.post("plan", "unknown weapon", weapons=["unknown"])
    page.post("plan", "wrong type", weapons="beam-2")
    page.post("plan", "pulsers", firer="phalon/phyaa", target="nac/tacoma", setting=["close"], range=5)
    page.post("plan", "stingers", firer="savasku/fo-kiir-tha", power=2, range=5)
    page.post("odds", "loose", **loose, range=9.5)
    page.post("odds", "at craft", firer="nac/tacoma", target="craft/wasp", evasion=1, range=4)
    page.post("odds", "no range", **loose)
    page.post("throw/fire", "rolled", **loose, range=9, dice=[], roll=True)
    page.post("throw/fire", "too many dice", weapons=["beam-1"], range=3, dice=[1, 1])
    page.post("throw/fire", "no such face", weapons=["beam-1"], range=3, dice=[7])
    shot = page.tray("fire", "loose", 5, weapons=["3x beam-2"], target="nac/tacoma", range=9)
    page.tray("check", "loose", 6, ship="nac/tacoma", fails_on=5, rows=[1, 2])
    page.post("apply/fire", "no game", **shot)
    page.post("throw/end-turn", "no game", dice=[])
    page.get("game", "no game")


def resolve_the_rest(page):
    page.get("procedures", "all")
    raid = {"ship": "R3", "attackers": ["B2:1"]}
    page.post("raid", "a group", firer="B2:1", values=raid)
    page.post("raid-odds", "a group", values=raid)
    damage = {"procedure": "damage", "values": {"points": 1, "target": "R3"}}
    page.post("working-systems", "in a game", ship="R3")
    page.post("chances", "known damage", **damage)
    page.post("apply/resolve", "as seen", **page.tray("resolve", "known damage", 1, **damage))


def send_the_wrong_thing(page):
    page.get("plan", "by GET")
    page.post("start", "by POST")
    for case, body, content in (("a list", "[]", "application/json"), ("not JSON", "{}", "text/plain")):
        page.keep("plan", case, page.server.send("POST", "/api/plan", body, {"Content-Type": content}))
    page.get("unknown", "no such route")


def play_a_turn(page):
    page.get("start", "in a game")
    page.get("game", "unchanged", since=page.get("game", "first", since="").get("stamp"))
    page.get("sheet", "shielded", ship="B1")
    page.get("sheet", "unknown", ship="Z9")
    page.post("mark", "a system", ship="R1", id="firecon.1", marked=True)
    page.post("mark", "unknown", ship="R1", id="unknown.1", marked=True)
    page.post("mark", "neither way", ship="R1", id="hull.1")
    page.post("count", "a fate", ship="R3", thing="withdrawn", marked=True)
    page.post("count", "unknown", ship="R2", thing="unknown", marked=False)
    page.post("active", "a shield", ship="B1", shield="damage-shield", projected=0)
    page.post("active", "unknown", ship="B1", shield="unknown")
    page.post("assign", "a party", ship="R1", parties={"firecon.1": 1})
    page.post("assign", "too many", ship="R1", parties={"firecon.1": 9})

    volley = {"firer": "B3", "target": "R2", "weapons": [], "shields": [], "arc": "F", "range": 9, "firecons": 1}
    weapons = page.post("plan", "in a game", **volley).get("weapons", [])
    page.post("plan", "far off", **volley | {"range": 30}, counts={each["key"]: 1 for each in weapons})
    page.post("plan", "needles", weapons=["needle-beam"], target="R2", range=4, aims=["firecon.1"])
    page.post("odds", "in a game", **volley)
    shot = page.tray("fire", "in a game", 6, **volley)
    page.post("apply/fire", "overtaken", **shot | {"seen": "stale"})
    page.post("apply/fire", "as seen", **shot)
    page.post("count", "a row", ship="R1", thing="6xhull", marked=True)
    page.post("apply/check", "as seen", **page.tray("check", "in a game", 5, ship="R1"))
    page.post("throw/check", "none due", ship="B4", dice=[])
    state = page.post("apply/end-turn", "as seen", **page.tray("end-turn", "in a game", 6))
    last = state["log"][0]["step"] if "log" in state else None
    page.post("undo", "the last step", step=last)
    page.post("undo", "overtaken", step=last)


def give_orders(page):
    page.post("move", "legal", ship="B3", order=["P1+2"], velocity=8)
    page.post("order", "one ship", orders=["B3", "P1+2"], velocity=8, turn=1)
    page.post("apply/order", "emergency", **page.tray("order", "emergency", 1, orders=["B1", "+5 ET"]))
    page.post("launch", "a group", craft=["B2:1"])
    page.post("go-active", "no stealth", ship="B3")
    page.post("apply/shield", "as seen", **page.tray("shield", "lowered", 1, ship="B1", shield="none"))
    page.post("count", "a bridge", ship="B4", thing="bridge", marked=True)
    page.post("apply/timer", "as seen", **page.tray("timer", "a bridge", 2, ship="B4"))
    page.post("count", "two rows", ship="B3", thing="12xhull", marked=True)
    page.post("apply/all-checks", "as seen", **page.tray("all-checks", "one ship", 1))
    page.post("mark", "to repair", ship="B2", id="firecon.1", marked=True)
    last = page.post("party", "added", ship="B2", job="firecon.1", added=True, change_id="pinned")["steps"]
    page.post("undo", "a party", step=last)
    page.post("redo", "a party", step=last)
    page.post("log", "earlier", before=3)
    page.post("score", "in a game")


def choose_games(page, folder):
    design_file("stealth-hull-2", file=folder / "shade.yaml", name="Shade", thrust=2, rules="continuum")
    with serving("shade.yaml", folder=folder) as page.server:
        page.get("games", "none yet")
        name = page.post("new-game", "one ship", ships={"own:1": 1})["game"]
        page.post("go-active", "stealth 2", ship="Shade")
        page.post("close", "open", leaving=name)
        page.post("resume", "saved", file=name)


@pytest.fixture(scope="module")
def visited(plain, game_server, tmp_path_factory):
    page = Visit()
    page.server = plain
    preview_a_design(page)
    fire_without_a_game(page)
    send_the_wrong_thing(page)
    page.server, path, start = game_server
    write_atomically({path: start})
    play_a_turn(page)
    give_orders(page)
    write_atomically({path: start})
    resolve_the_rest(page)
    choose_games(page, tmp_path_factory.mktemp("games"))
    use_the_designer(page, tmp_path_factory.mktemp("designs"))
    return page


@pytest.fixture(scope="module")
def released():
    return json.loads(SAMPLE.read_text(encoding="utf-8"))


def test_every_request_keeps_its_status_and_fields(visited, released):
    assert visited.replies.keys() == released["replies"].keys()
    changed = {
        request: f"was {reply}; is {visited.replies[request]}"
        for request, reply in released["replies"].items()
        if not set(reply.split()) <= set(visited.replies[request].split())
    }
    assert not changed


def test_every_field_keeps_its_type(visited, released):
    now = {
        kind: {path: " or ".join(sorted(visited.types[kind][path])) for path in paths}
        for kind, paths in released["types"].items()
    }
    assert now == released["types"]


def test_every_route_is_pinned(released):
    routes = Routes(DesignIndex([]), None)
    pinned = {request.partition(":")[0] for request, reply in released["replies"].items() if reply.startswith("200")}
    assert {*routes.gets, *routes.posts} == pinned, f"send a request for each new route, and add it to {SAMPLE.name}"
