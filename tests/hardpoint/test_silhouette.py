"""A hardpoint ship's silhouette shows each weapon facing the middle of its arcs."""

import pytest

from ftsheet.construction.loader import Loader
from ftsheet.hardpoint.hooks.design import ship_of
from ftsheet.hardpoint.sheet.silhouette import read_features


@pytest.mark.parametrize(
    ("arcs", "bearings"),
    [
        (("aft", "port"), [-135]),
        (("starboard", "aft", "port"), [180, -180]),
        (("forward", "aft", "port"), [-90]),
        (("forward", "aft"), [None]),
    ],
)
def test_a_turret_faces_the_middle_of_its_arcs(arcs, bearings):
    ship = ship_of(Loader().design("hardpoint/kestrel"))
    turret = ship.weapons[0]._replace(arcs=arcs, fixed=False)
    assert read_features(ship._replace(weapons=(turret,))).mounts[0].bearing in bearings
