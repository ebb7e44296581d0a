"""The addresses by which a phone may reach this computer, and the socket that waits for it."""

import asyncio
import errno
import ipaddress
import socket
from collections.abc import Callable

import ifaddr
from uvicorn.protocols.http.h11_impl import H11Protocol

from scorekeeper.base.errors import UsageError
from scorekeeper.base.language import _

LOOPBACK = "127.0.0.1"
BACKLOG = 400
HEADER_SECONDS = 10
VIRTUAL_NAMES = (
    "docker", "br-", "bridge", "veth", "virbr", "vmnet", "vbox", "vnic", "lxc", "lxd", "podman",
    "tun", "tap", "utun", "wg", "tailscale", "zt",
)  # fmt: skip
"""How the names of virtual adapters start."""
VIRTUAL_WORDS = ("virtual", "vmware", "hyper-v", "wsl", "vpn", "wireguard", "zerotier", "loopback")
"""What Windows' descriptions of them hold."""


def lan_addresses() -> list[str]:
    """This machine's, the likeliest for a phone first: a home network's, on a real adapter."""
    found = []
    for adapter in ifaddr.get_adapters():
        for ip in (ip for ip in adapter.ips if isinstance(ip.ip, str)):
            address = ipaddress.ip_address(str(ip.ip))
            if not address.is_loopback and not address.is_link_local:
                is_virtual = _is_virtual(adapter.nice_name) or _is_virtual(ip.nice_name)
                is_of_a_home = str(address).startswith("192.168.")
                found.append((is_virtual, not address.is_private, not is_of_a_home, str(address)))
    return [address for *_order, address in sorted(found)]


def _is_virtual(name: str) -> bool:
    name = name.lower()
    return name.startswith(VIRTUAL_NAMES) or any(word in name for word in VIRTUAL_WORDS)


def listen(lan: bool, port: int, may_move: bool, remark: Callable[[str], None]) -> socket.socket:
    """With `may_move`, another port is taken if this one cannot be."""
    try:
        listening = socket.create_server(("" if lan else LOOPBACK, port), backlog=BACKLOG)
    except OSError as error:
        said = _("Port {port} cannot be opened.", port=port)
        if error.errno == errno.EADDRINUSE:
            said = _("Port {port} is in use.", port=port)
        if not may_move:
            raise UsageError(said + " " + _("--port 0 takes a free one.")) from None
        remark(said + " " + _("Another is used."))
        return listen(lan, 0, False, remark)
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # a small answer never waits
    return listening


class Impatient(H11Protocol):
    """Drops a connection whose headers never end. Uvicorn itself would wait for ever."""

    _deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._watch()

    def data_received(self, data: bytes) -> None:
        answered = self.cycle
        super().data_received(data)
        if self.cycle is not answered and self._deadline:  # a request has come
            self._deadline.cancel()
            self._deadline = None
        elif self.cycle is None or self.cycle.response_complete:
            self._watch()

    def _watch(self) -> None:
        if self._deadline is None:
            self._deadline = self.loop.call_later(HEADER_SECONDS, self.transport.close)
