"""The secrets in the links of a contest's server, and the file that keeps them."""

import hmac
import secrets
import tomllib
from base64 import urlsafe_b64encode
from pathlib import Path

import tomli_w

from scorekeeper.base.errors import FileError
from scorekeeper.base.language import _
from scorekeeper.disk.links import write_privately
from scorekeeper.notation.command_names import command
from scorekeeper.storage import files, places

ROOM = 0
"""In place of a table's number, for the page to watch."""


class ContestLinks:
    """Every link comes from one key, so a table that a latecomer adds has its own at once."""

    def __init__(self, path: Path | None = None) -> None:
        """New links, which `save` keeps if they have a `path`."""
        self.path, self.key = path, secrets.token_urlsafe(32)
        self.port = 0
        self.host = ""
        """The address and port that the links start with."""

    @classmethod
    def kept(cls, contest: str, renew: bool = False) -> "ContestLinks":
        """Those of the last time, or else new ones, which have no `host` yet."""
        links = cls(path := places.contests() / f"{contest}.links")
        if renew or not path.exists():
            return links
        try:
            table = tomllib.loads(files.read(path).decode())
            links.port, links.host, links.key = int(table["port"]), table["host"], table["key"]
        except (ValueError, KeyError, TypeError):
            renewing = command("serve", "--contest", contest, "--new-links")
            said = _(
                "{path} is damaged. For new links, type: {command}", path=path, command=renewing
            )
            raise FileError(said) from None
        return links

    def save(self) -> None:
        if self.path:
            table = {"port": self.port, "host": self.host, "key": self.key}
            write_privately(self.path, tomli_w.dumps(table))

    def secret(self, table: int) -> str:
        digest = hmac.digest(str(self.key).encode(), str(table).encode(), "sha256")
        return urlsafe_b64encode(digest).decode()[:22]

    def link(self, table: int) -> str:
        return f"http://{self.host}/{self.secret(table)}/"
