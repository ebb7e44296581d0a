"""Importing 10,000 games beside 1,000, `stats` over them, and workbooks that claim too much.

python -m tools.benchmarks.imports
"""

import os
import resource
import shutil
import subprocess
import sys
import time
import zipfile
from datetime import date, timedelta
from random import Random

import xlsxwriter

from tests.support import NAMES
from tools.benchmarks.timing import DICE, compare, medians, scratch

CAP = 500_000_000


def results(count):
    """A wide sheet: six players, of whom three or four play each game."""
    rng, lines = Random(1), ["Date," + ",".join(NAMES[:6])]
    for number in range(count):
        playing = rng.sample(range(6), rng.choice([3, 4]))
        scores = (str(rng.randint(120, 330)) if seat in playing else "" for seat in range(6))
        lines.append(f"{date(2000, 1, 1) + timedelta(number // 3)}," + ",".join(scores))
    return "\n".join(lines)


def refusals(folder):
    with xlsxwriter.Workbook(folder / "17 billion cells.xlsx") as book:
        tab = book.add_worksheet()
        tab.write("A1", 1), tab.write("XFD1048576", 1)
    with zipfile.ZipFile(folder / "200 MB unpacked.xlsx", "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("xl/workbook.xml", bytes(200_000_000))
    for path in sorted(folder.glob("*.xlsx")):
        start = time.perf_counter()
        done = subprocess.run(
            [*DICE, "import", path, "--game", "yams"],
            capture_output=True,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP)),
        )
        assert (done.returncode, b"past the limit" in done.stderr) == (3, True), done.stderr
        print(f"  {path.stem}: refused in {time.perf_counter() - start:.2f} s, under 500 MB")


def main():
    with scratch() as sessions:
        folder, commands = sessions.parent, {}
        for count in (1000, 10_000):
            (folder / f"{count}.csv").write_text(results(count))
            commands[f"{count} games"] = [
                *DICE,
                "import",
                folder / f"{count}.csv",
                "--game",
                "yams",
            ]

        def forget():
            shutil.rmtree(sessions)
            os.sync()

        print("import")
        compare(medians(commands, 3, forget), "1000 games")
        print("stats over the 10,000, once cached")
        commands = {"Python alone": [sys.executable, "-c", ""], "stats": [*DICE, "stats"]}
        compare(medians(commands, 5), "Python alone")
        print("Refusals")
        refusals(folder)


if __name__ == "__main__":
    main()
