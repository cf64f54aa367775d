"""A real `ftsheet serve` on a free port, and a plain client for it."""

import json
import re
import subprocess
import sys
from contextlib import contextmanager
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

from ftsheet.cli.main import run

FLEETS = """
kind: fleet
name: Blue Force
ships:
  - {design: examples/resolute, name: Steadfast, id: B1}
  - {design: nac/inflexible, name: Inflexible, id: B2}
  - {design: nac/vandenburg, name: Resolve, id: B3}
  - {design: nac/ticonderoga, name: Lance, id: B4}
---
kind: fleet
name: Red Force
ships:
  - {design: esu/tibet, name: Kirov, id: R1}
  - {design: fse/suffren, name: Suffren, id: R2}
  - {design: esu/warsaw, name: Minsk, id: R3}
  - {design: showcase/prism, name: Spectrum, id: R4}
"""


class Reply(NamedTuple):
    status: int
    headers: object
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Served(NamedTuple):
    url: str
    process: subprocess.Popen

    @property
    def port(self):
        return urlsplit(self.url).port

    def send(self, method, path, body=None, headers=None):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=30)
        try:
            connection.request(method, path, body, headers or {})
            reply = connection.getresponse()
            return Reply(reply.status, reply.headers, reply.read())
        finally:
            connection.close()

    def offer(self, route, **fields):
        return self.send("POST", f"/api/{route}", json.dumps(fields), {"Content-Type": "application/json"})

    def post(self, route, **fields):
        return _accepted(self.offer(route, **fields))

    def get(self, route, **query):
        return _accepted(self.send("GET", f"/api/{route}?{urlencode(query)}"))

    def ship(self, key):
        return next(ship for ship in self.get("game")["ships"] if ship["id"] == key)


def _accepted(reply):
    assert reply.status == 200, reply.body
    return reply.json


@contextmanager
def serving(*arguments, folder=None, port=0, command="serve"):
    command = [sys.executable, "-m", "ftsheet", command, "--port", str(port), *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, encoding="utf-8", cwd=folder) as process:
        try:
            yield Served(re.search(r"http://\S+", process.stdout.readline())[0], process)
        finally:
            process.terminate()


def new_game(path, fleets=FLEETS, *more):
    path.with_suffix(".yaml").write_text(fleets, encoding="utf-8")
    assert run(["game", "new", str(path), str(path.with_suffix(".yaml")), *more]) == 0
    return path.read_bytes()


def text_of(phrases):
    return ["".join(run for run, _ in phrase) for phrase in phrases]
