"""A new procedure is one file: it reaches the command line, its help and Python with no other change."""

import importlib
import sys

import pytest

import ftsheet
from ftsheet.procedures import resolve as folder

SOURCE = '''
from typing import Annotated

from ftsheet.structs import Struct

from ftsheet.dice import odds
from ftsheet.dice.rolling import DieRequest
from ftsheet.fields.kinds import Whole
from ftsheet.fields.requests import Field
from ftsheet.procedures.base import DicePlan, Procedure
from ftsheet.procedures.report import Report


class RamRequest(Struct):
    """Whether a captain has the nerve to ram, on a roll of {needs} or more."""

    needs: Annotated[int, Field(Whole(1, 6), "The lowest roll that succeeds.")] = 6


class Ram(DicePlan[bool]):
    def __init__(self, request, context):
        self._needs = request.needs

    def odds(self):
        return Report({"p_rams": odds.outcomes(self.roll)[True]})

    def roll(self, dice):
        return dice.roll(DieRequest("Nerve")) >= self._needs

    def report(self, result):
        return Report({"rams": result}, [["It rams." if result else "It turns away."]])


PROCEDURE = Procedure(RamRequest, Ram)
'''


@pytest.fixture(autouse=True)
def with_ramming(tmp_path, monkeypatch):
    (tmp_path / "ram.py").write_text(SOURCE)
    monkeypatch.setattr(folder, "__path__", [*folder.__path__, str(tmp_path)])
    importlib.invalidate_caches()
    yield
    sys.modules.pop(f"{folder.__name__}.ram", None)


def test_it_answers_on_the_command_line(cli):
    assert "It rams." in cli("resolve ram --dice 6").out
    assert "on a roll of --needs or more" in cli("resolve ram --help").out
    assert cli("resolve ram --needs 7").status == 2


def test_it_answers_in_python():
    assert ftsheet.run("ram", needs=5) == {"p_rams": pytest.approx(1 / 3)}
    assert ftsheet.run("ram", dice=[5]) == {"rolls": [5], "rams": False}
