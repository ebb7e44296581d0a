import ast
import re
import subprocess
import sys
import tomllib
from graphlib import TopologicalSorter

import pytest

from scorekeeper import plugin
from scorekeeper.plugin import coach, paper
from tests.support import ROOT

PACKAGE = ROOT / "scorekeeper"
LAYERS = """
    base engine notation storage coach session records contest disk present render app plugin
    web live cli
""".split()
ON_THE_PLUGIN_API = ["cee_lo", "liars_dice", "mia", "pig", "schocken", "ship_captain_crew"]
IMPORTED_AS = {"beautifulsoup4": "bs4", "markdown_it_py": "markdown_it", "text2num": "text_to_num"}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def layer_of(module):
    return module.split(".")[1] if module.startswith("scorekeeper.") else ""


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_point_down_and_name_no_game(layer):
    above = LAYERS[LAYERS.index(layer) + 1 :]
    for path in (PACKAGE / layer).rglob("*.py"):
        for module in imports(path):
            assert layer_of(module) not in above, (path, module)
            assert not re.match(
                r"scorekeeper\.games\.(?!files\.|installed\.|GameEntry$)", module
            ), (path, module)


def test_every_module_is_in_a_layer_and_no_import_goes_round_in_a_circle():
    paths = {".".join(p.relative_to(ROOT).with_suffix("").parts): p for p in PACKAGE.rglob("*.py")}
    assert {layer_of(name) for name in paths} == {*LAYERS, "games", "__init__", "__main__"}
    needs = {
        name: {m if m in paths else m.rpartition(".")[0] for m in imports(path)}
        for name, path in paths.items()
    }
    TopologicalSorter(needs).prepare()  # which names a circle, if there is one


@pytest.mark.parametrize("layer", ["coach", "records", "present"])
def test_values_and_boards_are_not_written_for_a_terminal(layer):
    paths = [*(PACKAGE / layer).rglob("*.py"), *PACKAGE.glob("games/*/*.py")]
    assert [path for path in paths if "render" in map(layer_of, imports(path))] == []


def test_a_game_imports_no_other_and_its_rules_only_the_engine():
    for path in (PACKAGE / "games").glob("*/*.py"):
        is_rules = path.stem in (
            "rules",
            "events",
            "bank",
            "card",
            "sheet",
            "filling",
            "banking",
            "writing",
            "rows",
            "scoring",
        )
        for module in imports(path):
            if layer_of(module) == "games" and path.stem != "__init__":
                assert module.split(".")[2] == path.parent.name, (path, module)
            is_below = layer_of(module) not in LAYERS[2:] or path.parent.name in ON_THE_PLUGIN_API
            assert not is_rules or is_below, (path, module)


@pytest.mark.parametrize("folder", ON_THE_PLUGIN_API)
def test_a_traditional_game_imports_only_what_a_plugin_may(folder):
    public = {
        f"{module.__name__}.{name}" for module in (plugin, coach, paper) for name in module.__all__
    }
    for path in (PACKAGE / "games" / folder).glob("*.py"):
        ours = {module for module in imports(path) if layer_of(module)}
        assert {
            m for m in ours - public if not m.startswith(f"scorekeeper.games.{folder}.")
        } == set()


@pytest.mark.parametrize(
    ("library", "homes"),
    [
        ("typer", "cli commands"),
        ("textual", "live"),
        ("starlette", "web panels"),
        ("uvicorn", "web"),
    ],
)
def test_a_framework_stays_in_its_package(library, homes):
    users = {
        p.parent.name for p in PACKAGE.rglob("*.py") for m in imports(p) if m.startswith(library)
    }
    assert users == set(homes.split())


def test_every_library_that_is_imported_is_declared():
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    declared = {re.match(r"[\w-]+", need)[0].replace("-", "_") for need in needs}
    declared = {IMPORTED_AS.get(name, name) for name in declared}
    imported = {name.split(".")[0] for path in PACKAGE.rglob("*.py") for name in imports(path)}
    assert imported - sys.stdlib_module_names - {"scorekeeper"} == declared


def modules_of(*words):
    code = (
        "import sys; from scorekeeper.__main__ import main; assert not main(); print(*sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", code, *words], capture_output=True, check=True)
    return set(done.stdout.splitlines()[-1].decode().split())


@pytest.mark.parametrize("words", [["44423", "br"], ["roll", "--lang", "fr"], ["hint"]])
def test_a_shell_move_imports_no_heavy_library_and_no_other_game(dice, words):
    dice("start yam Zoé Bruno#2 -o columns=free")
    if words == ["hint"]:
        assert "numpy" in modules_of("hint")  # to solve, once
    modules = modules_of(*words)
    assert not modules & {"numpy", "textual", "rich", "openskill", "wcwidth", "asyncio"}
    assert not modules & {"bs4", "tomlkit", "markdown_it"}
    assert ("typer" in modules) == (words == ["hint"])
    loaded = {name.split(".")[2] for name in modules if name.startswith("scorekeeper.games.")}
    assert loaded == {"entries", "index", "sheets"}
    assert "importlib.metadata" not in modules or words == ["hint"], "it would look for plug-ins"
