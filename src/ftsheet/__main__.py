"""The process around the `ftsheet` command."""

import gc
import os
import sys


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
    # Nor is it worth one last collection on the way out.
    gc.freeze()
    sys.exit(status)


if __name__ == "__main__":
    main()
