"""A long print run is shared among processes, and comes out as it does from one."""

import os
from pathlib import Path

import pytest

from ftsheet.construction.loader import Loader
from ftsheet.jobs import processes
from ftsheet.jobs.printing import PrintRequest
from ftsheet.jobs.reading_ahead import load_reading_ahead
from ftsheet.jobs.sheets import render_sheets
from ftsheet.messages.text import spans_of
from tests.support.ships import design_file, write


@pytest.fixture(params=sorted({processes.START_METHOD, "spawn"}))
def eager_workers(request, monkeypatch):
    """Start workers for even a few tasks, in each way that this system can."""
    monkeypatch.setattr(processes, "START_METHOD", request.param)
    monkeypatch.setitem(processes.TASKS_PER_PROCESS, request.param, 1)


def test_two_cores_give_the_same_files_and_problems_as_one(eager_workers):
    names = [
        "esu/komarov",
        design_file(file="foreign.yaml", name="大和"),
        "nac/huron",
        design_file(file="in-the-way.yaml"),
        "showcase/fencer",
        "continuum/nightjar",
    ]
    write("out/in-the-way.svg", "The user's own.")

    def render(cores):
        loader, request = Loader(), PrintRequest({"cards": "3x5"})
        result = render_sheets(loader.load(names), loader, Path("out"), ["pdf", "svg"], request, cores=cores)
        return result, [spans_of(each.message) for each in result.problems], list(map(Path.read_bytes, result.files))

    alone = render(1)
    assert {"missing-letters", "exists", "card-too-small"} <= {problem.code for problem in alone[0].problems}
    assert render(2) == alone


def test_files_read_ahead_give_the_same_ships_and_problems(eager_workers):
    design_file("beam-2 F", file="ships/good.yaml")
    design_file(file="ships/unknown-key.yaml", colur="red")
    write("ships/a-variant.yaml", "class: Variant\nbased_on: good.yaml\nadd: [pds]")
    write("ships/broken.yaml", "a: [b")
    write("ships/fleet.yaml", "kind: fleet\nname: Home\nships: [good.yaml]\nlimt: 5")
    names, calls = ["ships", "missing.yaml", "nac/huron", "ships/good.yaml"], []

    def load(cores):
        loaded = load_reading_ahead(Loader(), names, cores, lambda: calls.append(cores), fleets_in_folders=True)
        return [(each.origin, each.problems, getattr(each, "systems", None)) for each in loaded]

    alone = load(1)
    assert [bool(problems) for _, problems, _ in alone] == [False, True, True, False, True, True, False, False]
    assert (load(2), calls) == (alone, [2])


def test_a_worker_that_dies_is_an_error_and_no_hang(eager_workers):
    with (
        pytest.raises(OSError, match="worker process"),
        processes.map_on_cores(os._exit, [1, 1], 2) as each,
    ):
        list(each)
