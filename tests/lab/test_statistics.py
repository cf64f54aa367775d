from random import Random

import pytest

from ftsheet.lab.equivalence import find_equivalent
from ftsheet.lab.simulation import find_interval, find_margin


def test_a_margin_of_wins_is_wilsons():
    # The published intervals are 0.404 to 0.596 for 50 of 100, and 0 to 0.037 for none.
    assert find_margin(50, 100) == pytest.approx(0.096, abs=0.001)
    assert find_margin(0, 100) == pytest.approx(0.037, abs=0.001)
    # These are two of Newcombe's examples (Statistics in Medicine, 1998).
    assert find_interval(15 / 148, 148) == pytest.approx((0.0624, 0.1605), abs=0.0001)
    assert find_interval(1 / 29, 29) == pytest.approx((0.0061, 0.1718), abs=0.0001)


@pytest.mark.parametrize("truth", [-2, 6])
def test_the_margin_of_an_equivalent_holds_the_truth_and_little_more(truth):
    random, found = Random(1), []
    for _ in range(60):
        luck = [random.gauss(0, 1) for _ in range(50)]

        def scores(boxes, luck=luck):
            return [0.05 * boxes + each + random.gauss(0, 0.2) for each in luck]

        found.append(find_equivalent(scores(truth), {boxes: scores(boxes) for boxes in (0, 4, 8, 12)}))
    assert sum(abs(each.boxes - truth) <= each.margin for each in found) >= 55
    # Without pairing the battles, the margin would be about 8.
    assert sum(each.margin for each in found) / len(found) < 2.5


def test_a_system_that_beats_all_the_armour_tried_has_no_bound():
    assert not find_equivalent([1, 1, 1], {0: [0, 0, 0], 4: [0.5, 0.4, 0.5]}).is_bounded
