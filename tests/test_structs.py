"""A struct is declared, compared and copied as a named tuple is."""

import pickle

import pytest

from ftsheet.structs import Struct


class Gun(Struct):
    rating: int
    arcs: tuple[str, ...] = ("F",)


class Launcher(Struct):
    rating: int
    arcs: tuple[str, ...] = ("F",)


def test_equal_values_are_equal_keys_however_they_were_given():
    alike = [Gun(2), Gun(2, ("F",)), Gun(arcs=("F",), rating=2), pickle.loads(pickle.dumps(Gun(2)))]
    assert len({*alike, Gun(3), Gun(2, ()), Launcher(2)}) == 4


def test_a_copy_changes_only_what_is_named():
    gun = Gun(2, ("FP",))
    assert (gun._replace(rating=3), gun) == (Gun(3, ("FP",)), Gun(2, ("FP",)))


@pytest.mark.parametrize("make", [Gun, lambda: Gun(2, size=1), lambda: Gun(2)._replace(ratng=3)])
def test_a_missing_or_unknown_field_is_refused(make):
    with pytest.raises(TypeError, match="must have just the fields"):
        make()
