"""A new shield that remembers something new is one file: this one. Nothing in ftsheet knows of it."""

import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from ftsheet.combat.shields.base import Shield, ShieldMemory
from tests.support.ships import write

RULES = """
kind: rules
systems:
  adaptive-shield: {name: Adaptive Shield, mass: 4, points: 12, panel: shields, icon: screen, shield: adaptive}
"""


class Adaptation(NamedTuple):
    mode: str = ""
    """How the last hit met armour."""
    level: int = 0
    """How many hits of that mode it has met in a row."""


class AdaptiveShield(Shield[Adaptation]):
    """Absorbs 1 more from each hit of the same mode in a row. The end of a turn takes 1 from what it has learnt."""

    def initial_state(self):
        self.refuse_marks()
        return Adaptation(*self.context.memory.lasting)

    def save(self, shield_state):
        return ShieldMemory(lasting=tuple(shield_state))

    def memory_next_turn(self):
        mode, level = self.initial_state()
        return (mode, level - 1) if level > 1 else ()

    def absorb(self, shield_state, profile, hit):
        level = shield_state.level if profile.mode == shield_state.mode else 0
        return Adaptation(profile.mode, level + 1), min(level, hit.damage)


SHIELD = AdaptiveShield


@pytest.fixture
def adaptive(game, monkeypatch):
    """A game with one such ship. This file stands in for `combat/shields/adaptive.py`."""
    monkeypatch.setitem(sys.modules, "ftsheet.combat.shields.adaptive", sys.modules[__name__])
    return game.start(a=["adaptive-shield", {"hull": 60, "include": [write("rules.yaml", RULES)]}])


def absorbed(game, mode="plain"):
    """Each shot is a command of its own, which opens the game afresh."""
    return game.resolve(f"damage 5 --mode {mode} --target a")["absorbed"]


def test_it_remembers_between_shots(adaptive):
    assert [absorbed(adaptive, mode) for mode in ("plain", "plain", "plain", "half", "half")] == [0, 1, 2, 0, 1]
    assert '"shield_memory":{"adaptive":["half",2]}' in Path("g.game").read_text(encoding="utf-8")


def test_undo_takes_its_memory_back(adaptive):
    assert [absorbed(adaptive) for _ in range(3)] == [0, 1, 2]
    adaptive.do("undo")
    adaptive.do("undo")
    assert absorbed(adaptive) == 1


def test_it_decides_what_outlasts_the_turn(adaptive):
    assert [absorbed(adaptive) for _ in range(3)] == [0, 1, 2]
    adaptive.do("end-turn")
    assert absorbed(adaptive) == 2
