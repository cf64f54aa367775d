"""Who may speak to the server, and what a browser may do with its answers."""

import hmac
import ipaddress
import re
import socket
from collections.abc import Mapping
from typing import NamedTuple

HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9.-]+))(?::[0-9]{1,5})?")


class Refusal(Exception):
    """A request that is not served. Its message is for the player."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status, self.message = status, message


class Guard(NamedTuple):
    """Checks each request's host, origin and token."""

    token: str | None = None
    """Only a server that is open to the room has one."""

    def admit(self, environ: Mapping[str, str], *offered_tokens: str | None) -> None:
        """Raise `Refusal` unless the request is from the server's own page, with the token if there is one."""
        host = environ.get("HTTP_HOST", "").lower()
        if not self._is_own_host(host):
            raise Refusal(403, "this is not the server's address; open the one that ftsheet printed")
        if environ.get("HTTP_ORIGIN", f"http://{host}").lower() != f"http://{host}":
            raise Refusal(403, "another site may not use this server; open the address that ftsheet printed")
        if self.token and not any(map(self.is_token, offered_tokens)):
            raise Refusal(403, "the token is missing or out of date; scan the code that ftsheet printed")

    def is_token(self, offered: str | None) -> bool:
        """Whether the text is this server's token."""
        return bool(self.token and offered and offered.isascii() and hmac.compare_digest(offered, self.token))

    def _is_own_host(self, host: str) -> bool:
        """Whether the Host header is an address or this machine's name. Other names could be DNS rebinding."""
        match = _HOST.fullmatch(host)
        name = match[1] or match[2] if match else ""
        try:
            return ipaddress.ip_address(name).is_loopback or bool(self.token)
        except ValueError:
            machine = socket.gethostname().lower().partition(".")[0]
            return name == "localhost" or (bool(self.token) and name in (machine, f"{machine}.local"))
