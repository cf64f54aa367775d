"""Each change that the page sends is made once, and changes from several players merge."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from ftsheet.web.forms import Form
from ftsheet.web.table.served_game import ServedGame

ONE_HULL = {"ship": "R1", "thing": "hull", "marked": True}


@pytest.fixture
def change_id(request):
    """The server outlives a test, and remembers ids."""
    return request.node.name[-40:]


def test_a_change_sent_many_times_at_once_is_made_once(table, change_id):
    with ThreadPoolExecutor(4) as pool:
        states = list(pool.map(lambda _: table.post("count", **ONE_HULL, change_id=change_id), range(4)))
    assert [state["steps"] for state in states] == [1] * 4


def test_a_new_server_knows_a_change_even_if_it_was_undone(table, game_file, change_id):
    table.post("count", **ONE_HULL, change_id=change_id)
    repeat = Form(ONE_HULL | {"change_id": change_id})
    assert ServedGame(game_file).mark_next(repeat)["steps"] == 1
    table.post("undo", step=1)
    assert ServedGame(game_file).mark_next(repeat)["log"] == []


def test_a_late_copy_of_a_refused_change_is_refused(table, change_id):
    clearing = ONE_HULL | {"marked": False, "change_id": change_id}
    assert table.offer("count", **clearing).status == 422
    table.post("count", **ONE_HULL)
    assert table.offer("count", **clearing).status == 422 and table.ship("R1")["marks"] == ["hull.1"]


def test_a_change_for_another_game_is_refused(table):
    assert table.offer("count", **ONE_HULL, for_game="0123").status == 409
    assert table.post("count", **ONE_HULL, for_game=table.get("game")["game"])["steps"] == 1


def test_a_turn_is_ended_once_by_two_players(table):
    seen = table.post("throw/end-turn", turn=1)["seen"]
    table.post("apply/end-turn", turn=1, seen=seen)
    for route in ("apply/end-turn", "throw/end-turn"):
        assert table.offer(route, turn=1, seen=seen).json == {"error": "turn 1 has already ended"}
