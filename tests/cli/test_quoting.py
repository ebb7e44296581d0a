"""A printed command gives `dice` the very words that were meant, in the reader's shell."""

import json
import shutil
import subprocess
import sys
from unittest import mock

import pytest

from scorekeeper.base import quoting

WORDS = [
    "Zoé: total 1; B: total 2",
    "l'oncle",
    "$HOME `x` !",
    'Bo "B" & co',
    "100%PATH%",
    "a\\\\b \\",
]
ECHO = "import json, sys; print(json.dumps(sys.argv[1:]))"


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish", "cmd"])
def test_a_real_shell_reads_them_back(shell, tmp_path, monkeypatch):
    if not shutil.which(shell) or (shell == "cmd") != (sys.platform == "win32"):
        pytest.skip(f"{shell} is not a shell of this system")
    monkeypatch.setattr(quoting, "shell", lambda: "cmd" if shell == "cmd" else "posix")
    (tmp_path / "echo.py").write_text(ECHO)
    line = " ".join(map(quoting.quote, [sys.executable, "echo.py", *WORDS]))
    run = line if shell == "cmd" else [shell, "-c", line]
    assert json.loads(subprocess.check_output(run, shell=shell == "cmd")) == WORDS


@pytest.mark.parametrize(
    ("word", "typed"),
    [
        ("yam-1", "yam-1"),
        (r"C:\Users\Zoé\a.toml", r"C:\Users\Zoé\a.toml"),
        ("A: total 1; B: total 2", '"A: total 1; B: total 2"'),
        ("l'oncle $am", "'l''oncle $am'"),
    ],
)
def test_powershell(word, typed, monkeypatch):
    monkeypatch.setattr(quoting, "shell", lambda: "powershell")
    assert quoting.quote(word) == typed


@pytest.mark.parametrize(
    ("environment", "shell"),
    [({}, "powershell"), ({"PROMPT": "$P$G"}, "cmd"), ({"SHELL": r"C:\Git\bash.exe"}, "posix")],
)
def test_which_shell_on_windows(environment, shell):
    with (
        mock.patch.dict("os.environ", environment, clear=True),
        mock.patch("sys.platform", "win32"),
    ):
        assert quoting.shell() == shell
