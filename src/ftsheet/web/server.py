"""The table page's HTTP server, for this machine alone or for the local network."""

import errno
import ipaddress
import logging
import os
import re
import secrets
import socket
from collections.abc import Sequence
from pathlib import Path

import ifaddr
from waitress.server import create_server

from ftsheet.editing.folder import DesignFolder
from ftsheet.messages.problems import refuse
from ftsheet.web import forms
from ftsheet.web.app import make_application
from ftsheet.web.design_index import DesignIndex
from ftsheet.web.guard import Guard
from ftsheet.web.request_queue import QUEUE_LENGTH
from ftsheet.web.routes import Routes
from ftsheet.web.table.served_game import ServedGame

LOOPBACK = "127.0.0.1"

_THREADS = 5 * QUEUE_LENGTH + 8
"""Enough for every request queue to be full, and for the sheets still to be marked."""
# On Unix an adapter has a short name, such as wlan0. On Windows it has its driver's description.
_VIRTUAL_ADAPTER = re.compile(
    r"^(docker|br-|bridge|veth|virbr|lx[cd]br|podman|vmnet|vbox|tun|utun|tap|ppp|wg|zt)"
    r"|virtual|hyper-v|vmware|vpn|tunnel|tap-win|wintun|wireguard|tailscale|zerotier|hamachi|nordlynx|anyconnect"
    r"|fortinet|juniper|sonicwall|miniport|loopback|bluetooth",
    re.IGNORECASE,
)
_WIRELESS_ADAPTER = re.compile(r"^wl|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)


class Server:
    """Serves designs, and a game if there is one. With `lan`, any device that has the token is let in."""

    def __init__(
        self, paths: Sequence[str], game: Path | None, port: int, *, lan: bool, folder: Path | None = None
    ) -> None:
        """Open the port. Requests are answered once `run` is called. The designer may save in any `folder`."""
        assert not (lan and folder), "other devices may never write designs"
        self.index = DesignIndex(paths, DesignFolder(folder) if folder else None)
        self.token = secrets.token_urlsafe(16) if lan else None
        app = make_application(Routes(self.index, ServedGame(game) if game else None), Guard(self.token))
        listener = _open_port("0.0.0.0" if lan else LOOPBACK, port)
        self.host, self.port = listener.getsockname()
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._server = create_server(
            app,
            sockets=[listener],
            threads=_THREADS,
            ident="ftsheet",
            max_request_body_size=10 * forms.MAX_BYTES,
            max_request_header_size=32_768,
            connection_limit=300,
            channel_timeout=30,
            # Reading on during a request is how waitress learns that its client has gone.
            channel_request_lookahead=1,
        )

    def address(self, host: str = LOOPBACK) -> str:
        """Return the URL to open."""
        return f"http://{host}:{self.port}/" + (f"?token={self.token}" if self.token else "")

    def run(self) -> None:
        """Answer requests until Ctrl+C."""
        self._server.run()

    def close(self) -> None:
        """Close the port and stop the threads."""
        self._server.close()
        self._server.task_dispatcher.shutdown()


def room_addresses() -> list[str]:
    """Return this machine's addresses on its networks, with the likeliest to be the room's first."""
    drawbacks = {}
    for adapter in ifaddr.get_adapters():
        is_virtual = bool(_VIRTUAL_ADAPTER.search(adapter.nice_name))
        is_wired = not _WIRELESS_ADAPTER.search(adapter.nice_name)
        for address in (ipaddress.ip_address(each.ip) for each in adapter.ips if isinstance(each.ip, str)):
            if not address.is_loopback:
                drawbacks[str(address)] = (address.is_link_local, is_virtual, not address.is_private, is_wired)
    return sorted(drawbacks, key=lambda address: drawbacks[address])


def _open_port(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port))
    except OSError as failure:
        if failure.errno == errno.EADDRINUSE:
            cause = "is in use, perhaps by another `ftsheet serve` or `ftsheet design`"
        else:
            cause = f"cannot be opened ({os.strerror(failure.errno or 0)})"
        raise refuse(
            "port", f"port {port} {cause}; choose another with --port, or any free one with --port 0"
        ) from None
