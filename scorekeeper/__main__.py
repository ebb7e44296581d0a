"""The `dice` command's entry point."""

import gc
import sys

from scorekeeper.errors import INTERRUPTED


def main() -> int:
    gc.set_threshold(100_000)  # imports and replays make many objects, and next to no garbage
    try:
        from scorekeeper.cli import terminal
        from scorekeeper.cli.main import run

        terminal.prepare()
        return run(sys.argv[1:])
    except KeyboardInterrupt:  # before any file was touched; `run` answers the later ones
        return INTERRUPTED
    finally:
        gc.freeze()  # or the exit would walk through all of them


if __name__ == "__main__":
    sys.exit(main())
