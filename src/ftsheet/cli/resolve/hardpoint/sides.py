"""Where a procedure's ships come from, and where its results go."""

from collections.abc import Mapping
from typing import Any

from ftsheet.cli.options import Command
from ftsheet.design.documents import Library
from ftsheet.hardpoint.reader import read_ship
from ftsheet.hardpoint.shot import Side
from ftsheet.hardpoint.state import State
from ftsheet.source.coercion import key_value
from ftsheet.source.problems import InputError, Problem, in_order, refuse
from ftsheet.source.validation import tidy, validate
from ftsheet.source.wording import quote, squash

_KIND = "hardpoint-ship"


def game_options(command: Command) -> Command:
    """Applied to every procedure, for the options that `side` and `commit` read."""
    return command


def side(given: Mapping[str, Any], typed: str) -> Side:
    """The ship that a path or a stock id names, undamaged."""
    node = Library().only_document(typed, None).node
    kind = key_value(node, "kind") if isinstance(node.value, dict) else None
    if kind is None or squash(kind.text) != squash(_KIND):
        raise refuse(
            "wrong-kind", f"{quote(typed)} is not for the hardpoint rules; name a `kind: {_KIND}` file", node.place
        )
    problems: list[Problem] = []
    ship = read_ship(validate(tidy(node, _KIND, problems), _KIND, problems), problems)
    if not ship.whole:
        raise InputError(*in_order(problems))
    return Side(ship, State(), typed)


def commit(given: Mapping[str, Any], title: str, changed: dict[str, State]) -> None:
    """Ships that come from design files keep no damage."""
