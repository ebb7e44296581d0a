"""The secrets in a server's links, the seats that phones take, and the file that keeps them."""

import secrets
import time
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import tomli_w

from scorekeeper.base.errors import FileError
from scorekeeper.base.language import _
from scorekeeper.base.text import fold
from scorekeeper.notation.command_names import command
from scorekeeper.storage import files, places


class Seat(NamedTuple):
    player: str
    """Their folded name."""
    taken: int
    """When, in nanoseconds."""


def _secret() -> str:
    return secrets.token_urlsafe(16)


def write_privately(path: Path, text: str) -> None:
    files.make_folder(path.parent)
    with files.reporting(path, writing=True):
        path.touch(0o600)  # a replaced file keeps its mode
    files.write(path, text.encode())


class Links:
    def __init__(self, path: Path | None = None) -> None:
        """New links, which are saved at each change if they have a `path`."""
        self.path = path
        self.port = 0
        self.watch, self.play = _secret(), _secret()
        self.seats: dict[str, Seat] = {}
        """By the secret of each one's link. It is replaced, never changed: two threads read it."""

    @classmethod
    def kept(cls, renew: bool) -> "Links":
        """Those of the last time, or else new ones."""
        links = cls(path := places.data() / "links.toml")
        if renew or not path.exists():
            return links
        try:
            table = tomllib.loads(files.read(path).decode())
            links.port, links.watch, links.play = int(table["port"]), table["watch"], table["play"]
            links.seats = {secret: Seat(**seat) for secret, seat in table["seats"].items()}
        except (ValueError, KeyError, TypeError, AttributeError):
            said = _(
                "{path} is damaged. For new links, type: {command}",
                path=path,
                command=command("serve", "--new-links"),
            )
            raise FileError(said) from None
        return links

    def save(self) -> None:
        if not self.path:
            return
        seats = {secret: seat._asdict() for secret, seat in self.seats.items()}
        table = {"port": self.port, "watch": self.watch, "play": self.play, "seats": seats}
        write_privately(self.path, tomli_w.dumps(table))

    @property
    def taken(self) -> frozenset[str]:
        return frozenset(seat.player for seat in self.seats.values())

    def take(self, player: str) -> str:
        """Return the secret of the player's own link."""
        secret = _secret()
        self._set(self.seats | {secret: Seat(fold(player), time.time_ns())})
        return secret

    def leave(self, player: str) -> None:
        self._set({key: seat for key, seat in self.seats.items() if seat.player != player})

    def rename(self, old: str, new: str) -> None:
        """The seat follows its player, and replaces any that the new name had before."""
        old, new = fold(old), fold(new)
        if old != new and old in self.taken:
            self.leave(new)
            self._set(
                {
                    key: seat._replace(player=new) if seat.player == old else seat
                    for key, seat in self.seats.items()
                }
            )

    def drop_the_freed(self) -> None:
        freed = _freed() if self.seats else {}
        self._set({k: s for k, s in self.seats.items() if s.taken > freed.get(s.player, 0)})

    def _set(self, seats: dict[str, Seat]) -> None:
        if seats != self.seats:
            self.seats = seats
            self.save()


def _freed_path() -> Path:
    return places.data() / "freed-seats.toml"


def _freed() -> dict[str, int]:
    """When the computer last freed each player's seat."""
    with suppress(FileError, ValueError):
        return {
            name: int(when)
            for name, when in tomllib.loads(files.read(_freed_path()).decode()).items()
        }
    return {}


def free_the_seat(player: str) -> None:
    """The server may be another process, so it is told through a file."""
    files.make_folder(places.data())
    files.write(_freed_path(), tomli_w.dumps(_freed() | {fold(player): time.time_ns()}).encode())
