"""The `dice` command's entry point."""

import gc
import os
import signal
import sys

from scorekeeper.base.errors import INTERRUPTED


def main() -> int:
    gc.set_threshold(100_000)  # imports and replays make many objects, and next to no garbage
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its threads cost more than they give
    try:
        from scorekeeper.cli import terminal
        from scorekeeper.cli.main import run

        terminal.prepare()
        return run(sys.argv[1:])
    except KeyboardInterrupt:  # before any file was touched; `run` answers the later ones
        return INTERRUPTED
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # nothing is left to interrupt
        gc.freeze()  # or the exit would walk through every object


if __name__ == "__main__":
    sys.exit(main())
