"""`--watch`: do a job again whenever a file that it read is saved."""

import os
import time
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import NamedTuple

import click

from ftsheet.cli.console import dim, report, say
from ftsheet.construction.loader import Loader
from ftsheet.design.documents import ENDINGS
from ftsheet.messages.problems import InputError

_POLL_SECONDS = 0.2

watch_option = click.option("--watch", is_flag=True, help="Run again each time that one of the files is saved.")


class _FileState(NamedTuple):
    modified_ns: int
    size: int


_PathState = _FileState | list[str] | None
"""A file's state, the names in a folder, or None if nothing is there."""


def run_job(job: Callable[[Loader], int], options: Sequence[str], includes: Sequence[str], watch: bool) -> int:
    """Run a job and return its exit status. With `watch`, run it after each save, even a broken one, until Ctrl-C."""
    if not watch:
        return job(Loader(options, includes))
    try:
        while True:
            loader, started_ns = Loader(options, includes), time.time_ns()
            try:
                job(loader)
            except InputError as failure:
                report(failure.problems)
            _wait_for_change(loader.library.paths, started_ns)
    except KeyboardInterrupt:
        return 0


def _wait_for_change(paths: Collection[Path], started_ns: int) -> None:
    """Return when any of the paths has changed since the job started."""
    before = _snapshot(paths)
    say(dim("Watching for changes. Press Ctrl-C to stop."), to_stderr=True)
    was_saved_during_job = any(
        isinstance(state, _FileState) and started_ns < state.modified_ns <= time.time_ns() for state in before.values()
    )
    while not was_saved_during_job and _snapshot(paths) == before:
        time.sleep(_POLL_SECONDS)
    # Editors save in steps: let this one finish.
    time.sleep(_POLL_SECONDS)


def _snapshot(paths: Collection[Path]) -> dict[Path, _PathState]:
    return {path: _read_state(path) for path in paths}


def _read_state(path: Path) -> _PathState:
    try:
        if path.is_dir():
            # Only designs count, as the output may well be written into the same folder.
            return sorted(
                entry.name for entry in os.scandir(path) if entry.name.lower().endswith(ENDINGS) or entry.is_dir()
            )
        status = path.stat()
    except (OSError, ValueError):
        return None
    return _FileState(status.st_mtime_ns, status.st_size)
