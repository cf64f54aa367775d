"""What the fleet and ship views are told, and what their controls do."""

import re
from pathlib import Path

import pytest

from ftsheet.messages.problems import InputError
from ftsheet.web.forms import Form
from ftsheet.web.table.served_game import ServedGame
from tests.support.ships import design_file


class Game:
    def __init__(self, cli, *ships):
        assert cli("game", "new", "g.game", *ships).status == 0
        self.served = ServedGame(Path("g.game"))
        self.id = self.ship()["id"]

    def send(self, method, **fields):
        return getattr(self.served, method)(Form({"ship": self.id} | fields))

    def ship(self):
        return self.served.state(Form({}))["ships"][0]


def test_a_shield_has_its_box_on_the_sheet_and_its_name_in_the_list(cli):
    game = Game(cli, "showcase/anvil")
    assert {each["shield"] for each in game.send("sheet")["shield_boxes"]} == {"kinetic-shield", "gravitic-shield"}
    news = game.send("choose_shield", shield="kinetic-shield")["news"]
    assert news.endswith("Kinetic Shield") and game.ship()["shield_name"].endswith("Kinetic Shield")


def test_a_settlement_shows_what_is_left(cli):
    game = Game(cli, "ground/landfall")
    assert game.send("mark_next", thing="303xhull", marked=True)["news"].endswith("303× strength")
    assert ">161<" in game.send("sheet")["pages"][0]


def test_clearing_damage_leaves_consumed_biomass_consumed(cli):
    game = Game(cli, "savasku/fo-kiir-tha")
    game.send("mark", id="hull.5", marked=True)
    for is_marking in (True, False):
        game.send("mark_next", thing="hull", marked=is_marking)
    assert game.ship()["marks"] == ["hull.5"]


def test_a_shield_is_projected_no_further_than_its_points(cli):
    game = Game(cli, design_file("ranged-damage-shield-5", file="a.yaml"))
    assert game.send("choose_shield", shield="ranged-damage-shield", projected=5)["ships"][0]["projected"] == 5
    with pytest.raises(InputError, match="5 mu or less"):
        game.send("choose_shield", shield="ranged-damage-shield", projected=6)


def test_a_destroyed_gunboat_has_no_hits_left(cli):
    game = Game(cli, "craft/wasp")
    game.send("mark", id=game.send("sheet")["systems"][-1], marked=True)
    assert [track["left"] for track in game.ship()["tracks"] if track["id"].endswith(".hit")] == [2, 2, 0]


def test_the_news_says_what_was_ordered_undone_and_redone(cli):
    game = Game(cli, "nac/inflexible")
    game.send("mark", id="firecon.1", marked=True)
    for _ in range(2):
        news = game.send("move_party", job="firecon.1", added=True)["news"]
    assert news.endswith("Fire control with 2 parties")
    assert game.send("undo", step=3)["news"] == f"Undone: {news}"
    assert game.send("undo", step=2)["redo"]["step"] == 2
    game.send("redo", step=2)
    state = game.send("redo", step=3)
    assert (state["news"], state["redo"]) == (f"Redone: {news}", None)
    assert game.ship()["repairs"] == [{"id": "firecon.1", "parties": 2}]
    assert not any("firecon" in step["title"] for step in state["log"])
    game.send("undo", step=state["steps"])
    assert game.send("mark", id="hull.1", marked=True)["redo"] is None


def test_no_refusal_shows_a_flag_a_command_or_an_id(table):
    table.post("count", ship="R3", thing="withdrawn", marked=True)
    refused = [
        table.offer("plan", weapons=["beam-2"], pds=-1),
        table.offer("active", ship="R3", shield="none"),
        table.offer("count", ship="B2", thing="fighter-bay.1.endurance", marked=False),
        table.offer("count", ship="Z9", thing="hull", marked=True),
        table.offer("order", orders=["B1", "P1"], course="13"),
    ]
    for reply in refused:
        assert not re.search(r"`|--|ftsheet|game status|pds|fighter-bay", reply.json["error"])
