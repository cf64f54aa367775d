"""The server among other players, other programs and other systems."""

import json
import re
import socket
from threading import Event, Thread
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

import ftsheet
from ftsheet.dice.odds import Interrupted, check_interruption, interrupted_when
from ftsheet.web.app import STATIC
from ftsheet.web.server import Server, room_addresses
from ftsheet.web.table import fire
from tests.support.served import Served


@pytest.mark.parametrize("other", ["a/b=1", 'prefs={"a":1}', "bare", 'open="quote', "ftsheet-{port}=stale", "é=é"])
def test_another_programs_cookie_does_no_harm(room, plain, other):
    other = other.replace("{port}", str(room.port))
    ours = f"ftsheet-{room.port}={urlsplit(room.url).query.removeprefix('token=')}"
    cookies = [f"{other}; {ours}", f"{ours}; {other}", other]
    assert [room.send("GET", "/api/start", headers={"Cookie": each}).status for each in cookies] == [200, 200, 403]
    assert plain.send("GET", "/api/start", headers={"Cookie": other}).status == 200


@pytest.mark.parametrize("real", ["Intel(R) Wi-Fi 6 AX201 160MHz", "Realtek PCIe GbE Family Controller", "en0"])
def test_the_rooms_adapter_comes_first(monkeypatch, real):
    others = [
        *("Hyper-V Virtual Ethernet Adapter", "VirtualBox Host-Only Ethernet Adapter", "TAP-Windows Adapter V9"),
        *("Microsoft Wi-Fi Direct Virtual Adapter", "WireGuard Tunnel", "Fortinet SSL VPN", "docker0", "utun3"),
    ]
    addresses = {name: f"10.0.{number}.1" for number, name in enumerate(others)}
    addresses |= {"Unplugged Ethernet": "169.254.3.4", real: "192.168.1.20"}
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in addresses.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert room_addresses()[0] == "192.168.1.20"


def test_generated_content_has_a_form_that_older_safari_reads():
    styles = "".join(path.read_text(encoding="utf-8") for path in STATIC.rglob("*.css"))
    signs = re.findall(r'content: ("[^"]*") /', styles)
    assert signs and all(f"content: {sign};\n  content: {sign} /" in styles for sign in signs)


def test_a_slow_question_holds_up_nobody_and_stops_when_its_client_goes(monkeypatch):
    started, stopped, real_odds = Event(), Event(), fire.describe_odds

    def odds(context, form):
        if form.text("slow"):
            started.set()
            try:
                while not stopped.wait(0.01):
                    check_interruption()
            finally:
                stopped.set()
        return real_odds(context, form)

    monkeypatch.setattr(fire, "describe_odds", odds)
    server = Server((), None, 0, lan=False)
    Thread(target=server.run, daemon=True).start()
    body = json.dumps({"slow": "yes"})
    head = (
        f"POST /api/odds HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: {len(body)}"
    )
    try:
        with socket.create_connection(("127.0.0.1", server.port)) as client:
            client.sendall(f"{head}\r\n\r\n{body}".encode())
            assert started.wait(30)
            answer = Served(server.address(), None).post("odds", weapons=["B1"], range=1)
            assert (answer["charts"][0]["mean"], stopped.is_set()) == ("0.8", False)
        assert stopped.wait(30)
    finally:
        stopped.set()
        server.close()


@pytest.mark.parametrize("weapons", ["20xB1", "500xB1"])
def test_odds_can_be_interrupted_midway(weapons):
    answers = iter([False, False, True])
    with pytest.raises(Interrupted), interrupted_when(lambda: next(answers)):
        ftsheet.resolve(weapons, range=5, shield="pinpoint-shield-10", hull=300)
    assert ftsheet.resolve("B1", range=1)["mean"] == pytest.approx(0.8)
