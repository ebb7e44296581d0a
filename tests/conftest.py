import io
import json
import os
import shlex
from contextlib import ExitStack, suppress
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from scorekeeper.base.language import speaking
from tests.plugins import installing
from tests.support import Table, run_command

settings.register_profile(
    "quick", derandomize=True, max_examples=150, database=None, deadline=None,
    suppress_health_check=list(HealthCheck),
)  # fmt: skip
settings.register_profile(
    "long", settings.get_profile("quick"), derandomize=False, max_examples=30_000
)
settings.load_profile(os.environ.get("FUZZ", "quick"))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has its own folders, and starts in English."""
    for name in [name for name in os.environ if name.startswith("DICE_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("DICE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("DICE_LANG", "en")
    monkeypatch.setenv("SHELL", "/bin/sh")  # printed commands are then quoted alike everywhere
    for name in ("VISUAL", "EDITOR", "NO_COLOR", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture
def speak():
    """Call it with a language, for the rest of the test."""
    with ExitStack() as stack:
        yield lambda code: stack.enter_context(speaking(code))


@pytest.fixture
def french(speak):
    speak("fr")


@pytest.fixture
def table():
    return Table


@pytest.fixture
def symlink():
    def make(link, target):
        with suppress(OSError):
            link.symlink_to(target)
        if not link.is_symlink():
            pytest.skip("Windows lets only some accounts make symbolic links")

    return make


@pytest.fixture(scope="session")
def site_with_threes(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    installing.pip_install(installing.EXAMPLE, site)
    return site


@pytest.fixture
def threes(site_with_threes):
    """The guide's example package is installed."""
    with installing.installed(site_with_threes):
        yield


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def text(self):
        """Both streams, whatever their line breaks."""
        return " ".join((self.out + self.err).split())


class Dice:
    """The command, run in this process. A call checks the exit status."""

    def __call__(self, command="", status=0, stdin=b""):
        stdin = stdin.encode() if isinstance(stdin, str) else stdin
        out, err = io.BytesIO(), io.BytesIO()
        code = run_command(command, io.BytesIO(stdin), out, err)
        result = Result(code, out.getvalue().decode(), err.getvalue().decode())
        assert status is None or result.status == status, result.text
        return result

    def json(self, command="status", status=0, stdin=b""):
        words = shlex.split(command) if isinstance(command, str) else command
        return json.loads(self(["--json", *words], status, stdin).out)

    def scores(self, command="status"):
        return [player["score"] for player in self.json(command)["players"]]

    def all(self, *commands):
        return [self(command) for command in commands][-1]


@pytest.fixture
def dice():
    return Dice()
