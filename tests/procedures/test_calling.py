"""Bad calls from Python, and procedures on a battle in memory."""

import pytest

import ftsheet
from ftsheet.battle.ships.entry import ShipEntry
from ftsheet.battle.state import BattleState
from ftsheet.combat.fire.ship_source import ShipSource
from ftsheet.procedures.base import Context
from ftsheet.procedures.calling import perform
from ftsheet.procedures.game import mark


@pytest.mark.parametrize(
    ("call", "code", "words"),
    [
        (lambda: ftsheet.run("treshold"), "unknown-procedure", "did you mean `threshold`?"),
        (lambda: ftsheet.run("fire", "B1", rnage=5), "unknown-option", "did you mean `range`?"),
        (lambda: ftsheet.run("morale", 4, 5), "bad-value", "no use for the argument `5`"),
        (lambda: ftsheet.run("morale", 4, left=5), "conflict", "give it once"),
        (lambda: ftsheet.run("meteors", velocity=5), "missing-value", "`density` is missing"),
        (lambda: ftsheet.run("emp-hits", target="nac/furious"), "missing-value", "SYSTEMS is missing"),
        (lambda: ftsheet.run("fire", "B1", screen=3), "bad-value", "`screen` cannot be `3`"),
        (lambda: ftsheet.run("fire", "B1", screen=1.5), "bad-value", "a whole number, 0 to 2"),
        (lambda: ftsheet.run("fire", "B1", range=float("nan")), "bad-value", "give a number of mu"),
        (lambda: ftsheet.run("fire", "B1", armour=1, armor=2), "conflict", "mean the same"),
        (lambda: ftsheet.run("fire", "B3", roll=True), "needs-range", "give `range`"),
        (lambda: ftsheet.run("fire"), "needs-weapons", "a ship with `firer`"),
    ],
)
def test_a_bad_call_is_explained_in_pythons_words(call, code, words):
    with pytest.raises(ftsheet.InputError) as failure:
        call()
    (problem,) = failure.value.problems
    assert problem.code == code and words in problem.message and "--" not in problem.message


def test_a_procedure_that_fails_leaves_a_battle_as_it_was():
    battle = BattleState([ShipEntry.of_ship("A", ShipSource().ship("esu/tibet"))])
    with pytest.raises(ftsheet.InputError):
        perform(mark.PROCEDURE, mark.MarkRequest("A", ["2xhull", "cloak"]), Context.of_battle(battle), None)
    assert (battle.ship_state("A").marks, battle.steps) == (frozenset(), [])
