import random

import pytest

from tests.fuzz import PARSERS

ROUNDS = {"short_form": 1500, "formula": 1500, "icon": 200, "design": 80, "builder_file": 30, "battle": 10}
ROUNDS |= {"listing": 30, "spreadsheet": 15, "scenario": 15, "movement_order": 30, "shot": 20, "raid": 20}


@pytest.mark.parametrize("name", PARSERS)
def test_mangled_input_is_read_or_refused(name):
    accepted = [bool(PARSERS[name](random.Random(seed))) for seed in range(ROUNDS.get(name, 200))]
    assert any(accepted) and not all(accepted)
