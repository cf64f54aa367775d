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

        sys.exit(run())
    except KeyboardInterrupt:
        # While it was still loading. Later, `run` gives this status itself.
        sys.exit(130)


if __name__ == "__main__":
    main()
