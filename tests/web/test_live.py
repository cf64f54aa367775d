"""Live sheets: the page and the commands keep one game."""

import re
from concurrent.futures import ThreadPoolExecutor

from ftsheet.atomic import write_atomically
from ftsheet.battle.corrections import mark_by_hand
from ftsheet.gamefile.play import play
from tests.support.served import new_game, text_of

VOLLEY = {"firer": "B1", "target": "R1", "range": 30, "dice": [6, 6, 6, 6, 1]}


def applied(table, procedure, **fields):
    shown = table.post(f"throw/{procedure}", **fields)
    table.post(f"apply/{procedure}", **fields | {"dice": shown["faces"], "seen": shown["seen"]})
    return shown["result"]


def test_a_tap_says_which_state_it_wants(table):
    for marked, marks in ((True, ["hull.2"]), (True, ["hull.2"]), (False, []), (False, [])):
        table.post("mark", ship="R1", id="hull.2", marked=marked)
        assert table.ship("R1")["marks"] == marks
    assert len(table.get("game")["log"]) == 2


def test_eight_clients_at_once_lose_nothing(table, game_file, cli):
    """They mark boxes of their own, all tap one box, and count off one track, while a command marks too."""

    def client(number):
        for box in range(3 * number + 1, 3 * number + 4):
            table.post("mark", ship="B2", id=f"hull.{box}", marked=True)
        table.post("mark", ship="R1", id="firecon.1", marked=True)
        table.post("count", ship="B1", thing="hull", marked=True)

    with ThreadPoolExecutor(8) as pool:
        clients = pool.map(client, range(8))
        for _ in range(6):
            play(game_file, lambda battle: battle.finish_step(mark_by_hand(battle, "B1", ["hull"])))
        list(clients)
    status = cli("game", "status", game_file, "--json").json
    marks = {ship["id"]: ship["marks"] for ship in status["ships"]}
    assert marks["B2"] == [f"hull.{box}" for box in range(1, 25)]
    assert (len(marks["B1"]), marks["R1"], status["steps"]) == (8 + 6, ["firecon.1"], 24 + 14 + 1)
    assert {ship["id"]: ship["marks"] for ship in table.get("game")["ships"]} == marks


def test_a_command_changes_the_stamp(table, game_file, cli):
    stamp = table.get("game")["stamp"]
    assert table.get("game", since=stamp) == {"stamp": stamp}
    cli("game", "mark", game_file, "R1", "2xarmour")
    assert table.get("game", since=stamp)["log"][0]["lines"] == ["R1 Kirov marks 2 armour."]


def test_a_volley_is_recorded_as_the_command_records_it(table, game_file, cli):
    start = game_file.read_bytes()
    table.post("throw/fire", **VOLLEY)
    assert game_file.read_bytes() == start
    assert applied(table, "fire", **VOLLEY)["checks"] == [{"ship": "R1"}]
    by_page = cli("game", "log", game_file, "--json").json
    write_atomically({game_file: start})
    cli(f"resolve --game '{game_file}' --from B1 --target R1 --arc F --range 30 --dice 6,6,6,6,1")
    (step,) = cli("game", "log", game_file, "--json").json
    assert [step] == by_page


def test_a_result_is_applied_once_and_only_as_it_was_shown(table):
    seen = table.post("throw/fire", **VOLLEY)["seen"]
    table.post("mark", ship="R2", id="hull.1", marked=True)
    table.post("apply/fire", **VOLLEY, seen=seen)
    assert table.offer("apply/fire", **VOLLEY, seen=seen).status == 409
    assert len(table.get("game")["log"]) == 2


def test_a_check_a_repair_and_the_end_of_the_turn(table):
    applied(table, "fire", **VOLLEY)
    asks = table.post("throw/check", ship="R1")["asks"]
    result = applied(table, "check", ship="R1", dice=[1, 6] + [1] * (len(asks) - 2))
    assert text_of(result["lines"])[1].startswith("FTL drive") and not table.ship("R1")["checks_due"]
    table.post("assign", ship="R1", parties=dict.fromkeys(table.ship("R1")["mendable"], 1))
    assert "repair" in table.post("throw/end-turn")["asks"][0]["purpose"]
    seen = table.post("throw/end-turn", dice=[6])["seen"]
    assert table.post("apply/end-turn", dice=[6], seen=seen)["turn"] == 2 and not table.ship("R1")["lost"]
    assert table.offer("apply/end-turn", dice=[], seen=seen).status == 409


def test_a_shield_is_chosen(table):
    assert table.post("active", ship="R1", shield="none")["log"][0]["title"] == "Active on R1 Kirov: no shield"
    assert "screen" not in table.post("plan", firer="B1", target="R1")["target"]


def test_undo_takes_back_only_the_step_that_was_seen(table):
    for box in ("hull.1", "hull.2"):
        table.post("mark", ship="R1", id=box, marked=True)
    table.post("undo", step=2)
    assert table.offer("undo", step=2).status == 409 and table.ship("R1")["marks"] == ["hull.1"]


def test_fighters_attack_and_are_shot_at(table):
    applied(table, "fire", firer="B2:1", target="R1", roll=True)
    applied(table, "fire", firer="R1", target="B2:2", range=3, roll=True)
    assert table.ship("B2")["groups"][0]["endurance"] == 5 or table.ship("B2")["groups"][0]["left"] == 0
    assert len(table.get("game")["log"]) == 2


def test_a_damaged_game_is_reported_and_then_followed_again(table, game_file):
    start = game_file.read_bytes()
    write_atomically({game_file: start[:-9]})
    assert "damaged" in table.send("GET", "/api/game").json["error"]
    write_atomically({game_file: start})
    assert table.get("game")["turn"] == 1


def test_every_kind_of_ship_has_a_sheet_to_mark(table, game_file, tmp_path):
    fleet = (
        "{kind: fleet, name: All, ships: [{design: ground/bastion}, {design: ground/landfall}, {design: craft/wasp}]}"
    )
    game = new_game(tmp_path / "all.game", fleet, "hardpoint/kestrel", "savasku/vas-sa-rosh")
    write_atomically({game_file: game})
    for ship in table.get("game")["ships"]:
        sheet = table.get("sheet", ship=ship["id"])
        assert set(re.findall('data-id="([^"]+)"', "".join(sheet["pages"]))) == set(sheet["names"])
        for box in list(sheet["names"])[:1]:
            table.post("mark", ship=ship["id"], id=box, marked=True)
            assert box in table.ship(ship["id"])["marks"]
        if ship["kind"] != "small-craft":
            left = table.ship(ship["id"])["hull_left"]
            table.post("count", ship=ship["id"], thing="hull", marked=True)
            assert table.ship(ship["id"])["hull_left"] == left - 1


def test_a_check_that_waits_for_all_fire_is_not_offered_at_once(table, game_file, tmp_path):
    ship = "{class: X, rules: continuum, mass: 40, hull: 8, thrust: 2, systems: [firecon, B3 F]}"
    fleet = "{kind: fleet, name: Both, ships: [{design: '#X', id: B1}, {design: '#X', id: R1}]}"
    game = new_game(tmp_path / "late.game", f"{ship}\n---\n{fleet}")
    write_atomically({game_file: game})
    assert applied(table, "fire", **VOLLEY | {"dice": [6, 1]})["checks"] == [] and table.ship("R1")["checks_due"]


def test_a_needle_is_offered_only_what_it_may_aim_at(table, game_file, tmp_path):
    fleet = "kind: fleet\nname: Red\nships: [{design: continuum/nightjar, id: R1}]\n"
    write_atomically({game_file: new_game(tmp_path / "crewed.game", fleet)})
    shot = {"weapons": ["needle"], "target": "R1", "range": 5, "active": "none"}
    aims = table.post("plan", **shot)["aims"]
    assert aims
    for aim in aims:
        assert table.post("throw/fire", **shot, aims=[aim], dice=[6])["result"]
