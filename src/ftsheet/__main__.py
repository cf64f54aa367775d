"""The process around the `ftsheet` command."""

import atexit
import gc
import os
import sys
from contextlib import suppress


def main() -> None:
    # A job makes millions of small values and next to no cycles; collecting as often as usual costs it a tenth.
    gc.set_threshold(200_000)
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "r+", encoding="utf-8"))  # noqa: SIM115
    status = None
    # Being the first to be registered, this runs last, once threads have ended and libraries have cleaned up.
    atexit.register(lambda: _skip_teardown(status))
    try:
        from ftsheet.cli.main import run

        status = run()
    except KeyboardInterrupt:
        # While it was still loading. Later, `run` gives this status itself.
        status = 130
    sys.exit(status)


def _skip_teardown(status: int | None) -> None:
    """End the process without freeing its modules one by one, which takes up to a tenth of a command's time.

    A command that gave no status has crashed, and Python ends it as usual.
    """
    if status is not None:
        with suppress(OSError):
            sys.stdout.flush()
            sys.stderr.flush()
        os._exit(status)


if __name__ == "__main__":
    main()
