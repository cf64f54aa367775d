"""A battle needs no file, and keeps each ship as it stands until a mark changes it."""

from pathlib import Path

import pytest

from ftsheet.battle.corrections import mark_by_hand
from ftsheet.battle.ships.entry import ShipEntry
from ftsheet.battle.state import BattleState
from ftsheet.battle.status import game_status
from ftsheet.battle.turn_end import end_turn
from ftsheet.combat.fire.questions import FireQuestion, TargetQuestion
from ftsheet.dice.rolling import RandomDice
from ftsheet.gamefile.play import open_game, play
from ftsheet.messages.problems import InputError
from ftsheet.procedures.base import Context
from ftsheet.procedures.calling import perform
from ftsheet.procedures.resolve.fire import PROCEDURE, FireRequest
from tests.support.ships import load


@pytest.fixture
def battle():
    return BattleState([ShipEntry.of_ship("A", load("nac/victoria")), ShipEntry.of_ship("B", load("esu/rostov"))])


def fire(battle, firer, target, seed):
    request = FireRequest(14, FireQuestion(firer=firer, again=True), target=TargetQuestion(target))
    return perform(PROCEDURE, request, Context.of_battle(battle), RandomDice(seed)).step


def test_every_step_can_be_undone_with_no_file(battle):
    history = []
    for seed in range(3):
        history.append(game_status(battle)["ships"])
        fire(battle, "A", "B", seed)
    history.append(game_status(battle)["ships"])
    battle.finish_step(end_turn(battle, RandomDice(1)), ends_turn=True)
    assert battle.turn == 2 and history[0] != history[-1]
    for ships in reversed(history):
        battle.undo()
        assert game_status(battle)["ships"] == ships
    assert (battle.turn, len(battle.steps), battle.standing_steps, list(Path().iterdir())) == (1, 8, [], [])


def test_a_failed_order_can_be_discarded(battle):
    before = game_status(battle)
    with pytest.raises(InputError):
        mark_by_hand(battle, "A", ["3xhull", "firecon", "leech", "nonsense"])
    battle.discard_changes()
    assert game_status(battle) == before
    assert battle.finish_step("Nothing") is None


def test_only_a_lost_system_rebuilds_the_systems(battle):
    ship = battle.ship_state("A")
    whole = ship.as_it_stands
    ship.mark_next("hull", 3)
    assert ship.as_it_stands is whole
    ship.mark_next("armour.1", 2)
    assert ship.as_it_stands.units is whole.units and sum(ship.as_it_stands.armour) == sum(whole.armour) - 2
    ship.mark(["firecon.1"])
    assert len(ship.as_it_stands.units) == len(whole.units) - 1


def test_a_ship_that_is_held_across_steps_is_still_recorded(battle):
    ship = battle.ship_state("A")
    battle.finish_step("Nothing")
    ship.mark_next("hull", 1)
    assert battle.finish_step("By hand").as_json()["changes"] == {"A": {"mark": ["hull.1"]}}


def test_steps_played_together_are_saved_as_if_played_apart(game):
    game.start("nac/victoria", "esu/rostov")
    Path("apart.game").write_bytes(start := Path("g.game").read_bytes())
    actions = [
        lambda battle: fire(battle, "victoria", "rostov", 1),
        lambda battle: fire(battle, "rostov", "victoria", 2),
        lambda battle: battle.finish_step(mark_by_hand(battle, "rostov", ["bridge"], turns=2)),
        lambda battle: battle.finish_step(end_turn(battle, RandomDice(3)), ends_turn=True),
        BattleState.undo,
        lambda battle: fire(battle, "victoria", "rostov", 4),
    ]
    dry_run = open_game(Path("g.game"))
    for action in actions:
        play(Path("apart.game"), action)
        action(dry_run)
    assert Path("g.game").read_bytes() == start
    play(Path("g.game"), lambda battle: [action(battle) for action in actions])
    assert Path("g.game").read_bytes() == Path("apart.game").read_bytes()
    assert [step.as_json() for step in open_game(Path("g.game")).steps] == [step.as_json() for step in dry_run.steps]
