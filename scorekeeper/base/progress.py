"""Long work says how far it is. The shell draws that as a bar; a Python program sees nothing."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

T = TypeVar("T")

display: Callable[[Iterable[Any], int, str], Iterable[Any]] | None = None


def track(steps: Iterable[T], count: int, label: str) -> Iterable[T]:
    return display(steps, count, label) if display else steps


def if_many(files: Sequence[T], label: str) -> Iterable[T]:
    """For steps that take a file each: a few are done before a bar could be read."""
    return track(files, len(files), label) if len(files) >= 100 else files
