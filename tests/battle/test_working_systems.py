"""What a battle works out once for many sets of losses must be what each of them leaves."""

import pytest

from ftsheet.battle.ships.entry import ShipEntry
from ftsheet.combat.shields.choice import shield_types
from tests.support.ships import load


@pytest.mark.parametrize("design", ["nac/inflexible", "showcase/anvil", "showcase/prism", "phalon/voth"])
def test_the_shields_that_work_follow_each_loss(design):
    entry = ShipEntry.of_ship("S1", load(design))
    for mark in entry.icons:
        systems = entry.working_systems(frozenset([mark]))
        assert systems.shields == shield_types(systems.ship.systems)
