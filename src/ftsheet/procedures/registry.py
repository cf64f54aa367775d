"""Finds procedures by name. Each is one file, with a `PROCEDURE`, and is imported only when it is asked for.

A group of procedures is a folder, and the docstring of its package is the group's help.
"""

import os
from importlib import import_module
from typing import Any

from ftsheet.kinds import PLUGINS
from ftsheet.messages.english import quote, suggestion
from ftsheet.messages.problems import bad_request
from ftsheet.procedures.base import Procedure
from ftsheet.structs import Struct

AnyProcedure = Procedure[Any]

_OTHER_NAMES = {"point-defense": "point-defence", "pd": "point-defence", "regen": "regenerate"}


class ProcedureGroup(Struct):
    """The procedures in one folder. `prefix` is the word that goes before their names, if any."""

    package: str
    prefix: str = ""

    @property
    def help(self) -> str:
        return import_module(self.package).__doc__ or ""

    @property
    def names(self) -> list[str]:
        """As a player types them, without the prefix."""
        files = [file for folder in import_module(self.package).__path__ for file in os.listdir(folder)]
        return sorted(file[:-3].replace("_", "-") for file in files if file.endswith(".py") and file[0] != "_")

    def load(self, name: str) -> AnyProcedure:
        """Import the procedure with one of those names."""
        procedure: AnyProcedure = import_module(f"{self.package}.{name.replace('-', '_')}").PROCEDURE
        return procedure


RESOLVE = ProcedureGroup("ftsheet.procedures.resolve")
GAME = ProcedureGroup("ftsheet.procedures.game", "game")
OTHER_GAMES = {each.name: ProcedureGroup(f"ftsheet.{each.name}.procedures", each.name) for each in PLUGINS}


def proper_name(typed: str) -> str:
    """The usual name of a procedure that was typed in another case, or by another of its names."""
    return _OTHER_NAMES.get(typed.lower(), typed.lower())


def all_names() -> list[str]:
    """The full name of every procedure, such as `fire` and `game end-turn`."""
    groups = (RESOLVE, GAME, *OTHER_GAMES.values())
    return [f"{group.prefix} {name}".strip() for group in groups for name in group.names]


def find_procedure(full_name: str) -> AnyProcedure:
    """The procedure with a full name. Raises `RequestError` if there is none."""
    prefix, _, typed = " ".join(full_name.lower().split()).rpartition(" ")
    group = {"": RESOLVE, GAME.prefix: GAME, **OTHER_GAMES}.get(prefix)
    name = proper_name(typed.replace("_", "-"))
    if group is None or name not in group.names:
        fix = suggestion(full_name.removeprefix("ftsheet ").removeprefix("resolve "), all_names())
        raise bad_request("unknown-procedure", f"there is no procedure {quote(full_name)}; {fix}")
    return group.load(name)
