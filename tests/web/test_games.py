"""Starting, resuming and closing games from the page."""

from datetime import date
from pathlib import Path

import pytest

from ftsheet.gamefile.play import open_game
from ftsheet.messages.problems import InputError
from ftsheet.procedures.base import Context
from ftsheet.web.design_index import DesignIndex
from ftsheet.web.forms import Form
from ftsheet.web.guard import Refusal
from ftsheet.web.table.dice_tray import throw
from ftsheet.web.table.game_choice import GameChoice
from ftsheet.web.table.turn_procedures import TURN_PROCEDURES
from tests.support.served import FLEETS, new_game, text_of

BOTH = {"fleets": ["fleet:1", "fleet:2"]}


@pytest.fixture
def choice():
    Path("fleets.yaml").write_text(FLEETS, encoding="utf-8")
    return GameChoice(DesignIndex(["fleets.yaml"]), None)


def list_ships(choice):
    return {ship["id"]: ship for ship in choice.require_game().state(Form({}))["ships"]}


def test_a_game_of_served_fleets_replaces_no_file_and_is_started_once(choice):
    taken = Path(f"battle-{date.today()}.game")
    taken.write_text("mine", encoding="utf-8")
    names = {choice.start(Form(BOTH | {"change_id": "a1"}))["game"] for _ in range(2)}
    assert names == {f"{taken.stem}-2.game"} and taken.read_text(encoding="utf-8") == "mine"
    assert list(list_ships(choice)) == ["B1", "B2", "B3", "B4", "R1", "R2", "R3", "R4"]
    with pytest.raises(Refusal, match="someone has just opened"):
        choice.start(Form(BOTH | {"change_id": "b2"}))


def test_a_design_that_breaks_a_rule_is_named_and_can_be_forced():
    Path("fat.yaml").write_text("{class: Fat, mass: 10, hull: 9, thrust: 6, systems: [firecon]}", encoding="utf-8")
    choice, ships = GameChoice(DesignIndex(["fat.yaml"]), None), {"ships": {"own:1": 1}}
    with pytest.raises(InputError, match=r"in fat\.yaml, "):
        choice.start(Form(ships))
    assert not list(Path().glob("*.game"))
    choice.start(Form(ships | {"force": True}))
    assert len(list_ships(choice)) == 1


def test_one_sides_survivors_can_meet_a_fresh_fleet(choice):
    first = choice.start(Form(BOTH))["game"]
    choice.require_game().mark_next(Form({"ship": "R1", "thing": "2xhull", "marked": True}))
    _, red = choice.list_choices(Form({}))["games"][0]["survivors"]
    assert red["about"] == f"4 ships from {first}"
    with pytest.raises(InputError, match="choose one from the list"):
        choice.start(Form({"survivors": [f"{first}#Nobody"], "leaving": first}))
    choice.start(Form({"survivors": [red["id"]], "fleets": ["fleet:1"], "leaving": first}))
    ships = list_ships(choice)
    assert list(ships) == ["R1", "R2", "R3", "R4", "B1", "B2", "B3", "B4"] and ships["R1"]["hull_left"] == 12


def test_survivors_bring_their_damage_to_a_new_game(choice):
    first = choice.start(Form(BOTH))["game"]
    choice.require_game().mark_next(Form({"ship": "R1", "thing": "2xhull", "marked": True}))
    choice.start(Form({"survivors": [first], "leaving": first}))
    assert choice.served.path.name != first and list_ships(choice)["R1"]["hull_left"] == 12


def test_a_scenario_is_offered_and_started_with_its_players(choice):
    offered = {each["name"]: each for each in choice.list_choices(Form({}))["scenarios"]}
    assert offered["The Long Retreat"]["about"] == "6 players, 40 ships"
    choice.start(Form({"fleets": [offered["The Silent Buoy"]["id"]]}))
    assert (list_ships(choice)["FF3"]["player"], choice.require_game().state(Form({}))["last_turn"]) == ("Red", 8)


def test_a_scenario_is_resumed_by_its_name_and_is_over_after_its_last_turn(choice):
    [buoy] = [each["id"] for each in choice.list_choices(Form({}))["scenarios"] if each["name"] == "The Silent Buoy"]
    path = choice.start(Form({"fleets": [buoy]}))["game"]
    for turn in range(1, 9):
        assert not choice.require_game().state(Form({}))["is_over"]
        shown = throw(TURN_PROCEDURES["end-turn"], Context.of_battle(open_game(Path(path))), Form({}))
        assert ("That was the scenario's last turn." in text_of(shown["result"]["lines"])) == (turn == 8)
        choice.require_game().apply(TURN_PROCEDURES["end-turn"], Form({"seen": shown["seen"]}))
    assert choice.require_game().state(Form({}))["is_over"]
    [saved] = choice.list_choices(Form({}))["games"]
    assert (saved["scenario"], saved["about"]) == ("The Silent Buoy", "over, 8 ships")


def test_only_a_listed_game_is_resumed(choice):
    Path("inner").mkdir()
    new_game(Path("inner/other.game"))
    for name in ("inner/other.game", str(Path("inner/other.game").resolve()), "fleets.yaml"):
        with pytest.raises(InputError, match="choose one from the list"):
            choice.resume(Form({"file": name}))


def test_a_damaged_game_is_recovered_as_a_copy(choice):
    damaged = new_game(Path("old.game")) + b'{"step": 1, "tu'
    Path("old.game").write_bytes(damaged)
    choice.resume(Form({"file": "old.game", "recover": True}))
    assert len(list_ships(choice)) == 8 and Path("old.game").read_bytes() == damaged


def test_a_closed_game_is_not_reopened_by_a_page_that_was_left_open(choice):
    name = choice.start(Form(BOTH))["game"]
    choice.close(Form({"leaving": name}))
    with pytest.raises(Refusal, match="closed"):
        choice.resume(Form({"file": name, "after_restart": True}))


def test_a_server_that_was_given_its_game_offers_no_other(table):
    assert table.send("GET", "/api/games").status == table.offer("new-game", ships={"nac/furious": 1}).status == 409
