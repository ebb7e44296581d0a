"""A move in a built-in game, with and without ten other packages' games installed.

python -m tools.benchmarks.plugins
"""

import sys

from tests.plugins.installing import smallest_game, write_package
from tools.benchmarks.timing import DICE, compare, medians, once, scratch

WITH_SITE = "import sys; sys.path.append({!r}); from scorekeeper.__main__ import main; exit(main())"

if __name__ == "__main__":
    with scratch() as folder:
        once([*DICE, "start", "yams", "Anne", "Bruno"])
        path = folder / "yams-1.toml"
        content, commands = path.read_bytes(), {}
        for count in (0, 10):
            site = folder.parent / f"site{count}"
            site.mkdir()
            for game in (f"game{number}" for number in range(count)):
                write_package(site, f"dice-{game}", game, smallest_game(game))
            dice = [sys.executable, "-c", WITH_SITE.format(str(site))]
            once([*dice, "check", "game9" if count else "mia", "65"])
            commands[f"with {count} installed"] = [*dice, "44423", "brelan"]
        compare(medians(commands, 80, lambda: path.write_bytes(content)), "with 0 installed")
