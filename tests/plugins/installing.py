"""Packages that a test installs, and takes away again."""

import importlib
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from scorekeeper import games
from tests.support import ROOT

EXAMPLE = ROOT / "docs/dice-threes"


def pip_install(project, target):
    flags = ["--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--target", target]
    subprocess.run([sys.executable, "-m", "pip", "install", *flags, project], check=True)


def write_package(site, package, game, files):
    """As pip would leave it. `files` are those of its one folder."""
    module = package.replace("-", "_")
    info = Path(site) / f"{module}-1.0.dist-info"
    for folder in (info, Path(site) / module):
        folder.mkdir(parents=True)
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(f"[scorekeeper.games]\n{game} = {module}\n")
    for name, text in files.items():
        (Path(site) / module / name).write_text(text, encoding="utf-8")


def smallest_game(game, turn="self.table.score(player, sum(await self.throw(player)))"):
    rules = f"""from scorekeeper.plugin import Game

class Rules(Game):
    id, titles, dice = "{game}", ("The {game} game",), 2

    async def play(self, player):
        {turn}

    def over(self):
        return self.all_have_played(1)
"""
    listing = f'from scorekeeper.plugin import GameEntry\nGAMES = [GameEntry("{game}", "Rules")]'
    return {"__init__.py": listing, "rules.py": rules, f"{game}.en.md": "The higher throw wins."}


def _forget(site):
    for name, module in list(sys.modules.items()):
        if Path(getattr(module, "__file__", None) or "").is_relative_to(site):
            del sys.modules[name]
    importlib.invalidate_caches()
    games.plugins.cache_clear()
    games.entry.cache_clear()


@contextmanager
def installed(site):
    """While it lasts, this process finds the packages in that folder."""
    sys.path.insert(0, str(site))
    _forget(site)
    try:
        yield
    finally:
        sys.path.remove(str(site))
        _forget(site)
