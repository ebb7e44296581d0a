"""A thread for slow work, so that a replay, a lock or a solve holds up no connection."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from scorekeeper import games
from scorekeeper.app.disk_workspace import DiskWorkspace
from scorekeeper.base.language import speaking

T = TypeVar("T")


class Worker:
    """It reads the session for itself, so it never sees one that another thread is changing."""

    def __init__(self, workspace: DiskWorkspace) -> None:
        self._workspace = workspace.for_another_thread()
        self._thread = ThreadPoolExecutor(1)

    async def do(self, language: str, job: Callable[[DiskWorkspace], T]) -> T:
        def in_that_language() -> T:
            with speaking(language), games.blaming_plugins():
                return job(self._workspace)

        return await asyncio.get_running_loop().run_in_executor(self._thread, in_that_language)
