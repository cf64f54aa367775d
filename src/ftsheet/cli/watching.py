"""`--watch`: do a job again whenever a file that it read is saved."""

import os
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import click

from ftsheet.cli.console import dim, report, say
from ftsheet.design.documents import ENDINGS
from ftsheet.design.loader import Loader
from ftsheet.messages.problems import InputError

_POLL_SECONDS = 0.2

watch_option = click.option("--watch", is_flag=True, help="Do it again each time that a file is saved.")


def run_job(job: Callable[[Loader], int], options: Sequence[str], includes: Sequence[str], watch: bool) -> int:
    """A job returns its exit status. A watched one goes on, through broken saves, until Ctrl-C."""
    if not watch:
        return job(Loader(options, includes))
    try:
        while True:
            loader, started = Loader(options, includes), time.time_ns()
            try:
                job(loader)
            except InputError as failure:
                report(failure.problems)
            seen = _snapshot(loader.library.paths)
            say(dim("Watching for changes. Press Ctrl-C to stop."), to_stderr=True)
            saved_meanwhile = any(isinstance(s, tuple) and started < s[0] <= time.time_ns() for s in seen.values())
            while not saved_meanwhile and _snapshot(loader.library.paths) == seen:
                time.sleep(_POLL_SECONDS)
            # Editors save in steps: let this one finish.
            time.sleep(_POLL_SECONDS)
    except KeyboardInterrupt:
        return 0


def _snapshot(paths: Iterable[Path]) -> dict[Path, object]:
    return {path: _state(path) for path in paths}


def _state(path: Path) -> object:
    """A folder changes only when its designs do, as the output may well be written into it."""
    try:
        if path.is_dir():
            return sorted(
                entry.name for entry in os.scandir(path) if entry.name.lower().endswith(ENDINGS) or entry.is_dir()
            )
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size
