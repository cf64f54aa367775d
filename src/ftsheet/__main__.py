"""The process around the `ftsheet` command."""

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
    try:
        from ftsheet.cli.main import run

        status = run()
    except KeyboardInterrupt:
        # While it was still loading. Later, `run` gives this status itself.
        status = 130
    if sys.argv[1:2] in (["resolve"], ["game"]):
        _exit_at_once(status)
    # Nor is it worth one last collection on the way out.
    gc.freeze()
    sys.exit(status)


def _exit_at_once(status: int) -> None:
    """End a command that players wait for without freeing its modules one by one, which takes a tenth of its time.

    Such a command has closed its files, and has started no thread or process.
    """
    with suppress(OSError):
        sys.stdout.flush()
        sys.stderr.flush()
    os._exit(status)


if __name__ == "__main__":
    main()
